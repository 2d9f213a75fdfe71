#pragma once

// The things in a game's rulebook: actions, values, rules and examples.

#include "module-format/model/components.hpp"
#include "module-format/model/kit.hpp"

#include <array>

namespace provost {

struct Setting : Named {
    Type type = Type::choice;
    Words choices;
    std::optional<std::string> initial;
    std::string text;
};

struct Value : Named {
    std::string replaces;
    Words params;
    Code base;
    std::string says; ///< its wording
    std::string why;  ///< what its base is owed to: "for the terrain"
};

struct Event : Named {
    Words params;
};

enum class Owner : std::uint8_t { any, mover, enemy };

struct Param : Named {
    Type type = Type::piece;
    bool optional = false;
    Owner owner = Owner::any;
    Words kinds;
    bool in_play = true;
    Words choices;
    std::optional<double> min;
    std::optional<double> max;
    Code of;
    Code cost;
    Code limit;
    Code among;
    bool is_secret = false;
    Code deal; ///< how many are drawn at random
    Code from;
    Code stops;              ///< of a path: whether it can go no further after a step
    bool may_repeat = false; ///< of pieces: whether one may be named more than once
    Proviso proviso;
};

/// How a standing order answers a question.
enum class Habit : std::uint8_t { ask, never, always, away, nearest, weakest, strongest };
constexpr auto habit_names = std::to_array<std::string_view>({"ask", "never", "always", "away", "near", "weakest", "strongest"});

struct Action : Named {
    std::string replaces;
    Words during; ///< phases and "decision"; empty for any phase
    bool by_any_side = false;
    double weight = 1;
    std::vector<Param> params;
    Code effect;
    std::string text;
    bool reveals = false;  ///< it shows what was hidden, so the board does not undo it
    bool is_aside = false; ///< a decision that waits stays waiting
    Proviso proviso;
    std::string says; ///< its wording
    std::optional<Habit> usually;
};

struct Clause {
    enum class Sort : std::uint8_t { require, ensure, modify, then, judgment };
    /// In the order in which they apply.
    enum class Operation : std::uint8_t { set, add, multiply, at_least, at_most };
    Origin origin;
    Sort sort = Sort::require;
    Words on; ///< actions, events, or the one value that it modifies
    Operation operation = Operation::set;
    Words during;
    bool each_step = false;
    std::string each_name;
    Code each_list;
    Code when;
    Code message;
    Code body;
    Proviso proviso;
    std::string why; ///< of a modifier: "for the river"
};

std::string_view name_of(Clause::Sort sort);

struct Rule : Named {
    std::string replaces;
    std::string cite;
    std::string text;
    Words covers;
    std::vector<Clause> clauses;
    Proviso proviso;
    std::string kit; ///< that holds it or made it
};

/// Some of a VASSAL module's counters, by what a player can tell them by.
struct CounterGroup {
    enum class By : std::uint8_t { folder, prototype, marker, name, picture };

    By by = By::folder;
    std::string name; ///< a folder with those around it, as "German/2 Pz"; a marker as "Side=Blue"; in a name, * is any text

    auto operator<=>(const CounterGroup&) const = default;
};

/// How the things in a VASSAL log are this module's.
struct VassalBinding {
    /// VASSAL's name for a property, side, phase or action.
    struct Tie {
        Origin origin;
        std::string id;
        std::string name;
        std::string setting;    ///< that holds the name instead
        bool is_needed = false; ///< of a marker: no rule covers a counter that lacks it
    };

    /// Of several that hold one counter, the last counts.
    struct Units {
        Origin origin;
        CounterGroup group;
        std::string side; ///< empty if they are no units
    };

    /// What is printed on one face.
    struct Factors {
        Origin origin;
        std::string picture;
        std::string counter; ///< the name of one that has no picture
        Assignments values;
    };

    /// The reviewer's answer to a question: such moves do not break this rule.
    struct Acceptance {
        Origin origin;
        std::string rule;
        CounterGroup group;
        std::optional<int> hexes; ///< the longest
        std::string from;         ///< with `to`, for just one move
        std::string to;
    };

    /// Makes an action of something that a log shows.
    struct Watch {
        enum class Sight : std::uint8_t { start, move, report, step, end };

        Origin origin;
        Sight sight = Sight::step;
        std::string action;
        std::string text; ///< of a report: its words, with the action's params in braces
    };

    Origin origin;
    std::string build; ///< the file that describes the VASSAL module
    Words drags;       ///< the actions that a drag may be
    std::vector<Tie> markers;
    std::vector<Tie> traits; ///< of an export: what players may keep up on a counter, and need not
    std::vector<Tie> players;
    std::vector<Tie> stages;
    std::vector<Tie> buttons;
    std::vector<Units> units;
    std::vector<Factors> factors;
    Words needs;     ///< no rule covers a counter that lacks one of these properties
    Words questions; ///< the rules that do not cover the whole game, so that to break one is no fault
    std::vector<Acceptance> acceptances;
    std::vector<Watch> watches;
    bool is_partial = false; ///< what no rule covers is taken as played
};

/// Some of what rules count on finding in the game that they are played with.
struct Need {
    struct Name {
        std::string sort; ///< "counter", "region" and so on
        std::string id;
    };

    Origin origin;
    std::string variant; ///< that has the need; empty for the module
    std::vector<Name> names;
    Words of;   ///< what has the properties, or the kinds that the counters may be
    Words rows; ///< with the columns, of the charts
    Words columns;
    Code test; ///< true as each scenario opens
    std::string text;
};

struct Deletion {
    Origin origin;
    std::string rule;
};

struct Example {
    Origin origin;
    std::string name;
    std::string rule;
    std::string scenario;
    std::optional<int> turn;
    std::string phase;
    Words variants; ///< with the one that it stands in
    Words without;
    Words settings;
    Words breaks;
    Words unchecked;
    Words covers;
    std::vector<Code> setup;
    Code moves;
    std::vector<Code> asserts;
    std::vector<KitUse> uses;    ///< amendments that hold in it alone
    bool on_drill_ground = true; ///< if the module has one
};

} // namespace provost

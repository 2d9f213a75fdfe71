#pragma once

// What a kit asks of a designer, and how a module answers.

#include "module-format/model/components.hpp"

namespace provost {

struct KitOption : Named {
    /// From `chart` on, the answer is the id of such a thing. A place is a terrain, a region or a space.
    enum class Sort : std::uint8_t {
        choice,
        boolean,
        integer,
        number,
        multiplier,
        text,
        heading, ///< of a chart's column
        cell,    ///< of a chart
        name,
        turns,
        tests,
        chart,
        factor,
        property,
        flag,
        phase,
        side,
        kind,
        counter,
        scenario,
        feature,
        place,
        space
    };
    struct Choice : Named {
        std::string text; ///< how a rule words it
    };

    Sort sort = Sort::choice;
    bool takes_several = false;
    bool is_required = false;
    std::string initial;
    std::optional<double> min;
    std::optional<double> max;
    std::vector<Choice> choices;
    std::string help;
    std::string only_if; ///< the other answers with which it matters
    std::string says;    ///< of a condition's option: how a rule words it
};

/// Something of which a module may list any number, such as modifiers.
struct KitTable : Named {
    std::string help;
    std::string key; ///< the option that tells its entries apart
    bool takes_conditions = false;
    std::vector<KitOption> options;
};

/// The answers to a kit's options, a table's or a condition's.
struct Answers {
    Origin origin;
    Assignments given;

    /// The last for this option, or null.
    [[nodiscard]] const Assignment* find(std::string_view option) const;
    /// What was given, or else the default. Empty if the option is left open.
    [[nodiscard]] std::string to(const KitOption& option) const;
};

struct KitEntry {
    std::string table;
    std::string id;
    std::string cite;
    std::string text;
    bool is_dropped = false; ///< in an amendment: it only takes its like away
    Answers answers;
    std::vector<Answers> conditions;
};

/// The module's own number and words for one of a kit's rules.
struct Wording {
    Origin origin;
    std::string rule;
    std::string cite;
    std::string text;
};

struct KitUse {
    Origin origin;
    std::string kit;
    std::optional<int> version;
    std::string cite;
    bool amends = false;
    Answers answers;
    std::vector<KitEntry> entries;
    std::vector<Wording> wordings;
};

/// What messages call the folder of the kits that come with Provost.
constexpr std::string_view shipped_kits_folder = "(Provost's kits)";

/// The kit that all others build on, and its table that describes a condition.
constexpr std::string_view basic_kit = "units";
constexpr std::string_view condition_table = "where";

/// A number as charts print it: 2, +1, 0.5, 1/2, or for a multiplier x2.
std::optional<double> parse_figure(std::string_view text, KitOption::Sort sort);

/// One word of an answer of the sort `tests`: `disrupted`, `arm=cavalry,artillery` or `strength>=4`.
struct PropertyTest {
    explicit PropertyTest(std::string_view word);

    std::string property;
    std::string sign; ///< empty if the property only has to be yes, or above 0
    Words values;
};

/// The first and last turn of `3`, `3-5` or `3+`.
std::optional<std::pair<std::int64_t, std::int64_t>> parse_turns(std::string_view word);

} // namespace provost

#pragma once

// What happened in a run of VASSAL files, step by step, as one viewer may know it. Nothing in it holds a password, or anything
// else that VASSAL would hide from him, so no report has to keep a secret of its own.

#include "module-format/vassal/dice_reports.hpp"
#include "module-format/vassal/files.hpp"
#include "module-format/vassal/places.hpp"
#include "module-format/vassal/tabletop.hpp"
#include "module-format/vassal/turn_track.hpp"

namespace provost::vassal {

struct Player {
    std::string name;
    std::string side; ///< empty for an observer, or where no file says

    /// "Alice (Blue)"
    [[nodiscard]] std::string title() const { return side.empty() ? name : name + " (" + side + ")"; }
};

struct Change {
    enum class Cause : std::uint8_t { drag, sent, carried, recentered };

    std::size_t counter = 0; ///< its place among the record's ids
    CounterState before;
    CounterState after;
    int move = 0;           ///< counts those that take a counter from one spot to another, from 1
    bool is_undone = false; ///< it is taken back later, or is what takes one back
    Cause cause = Cause::drag;
    bool may_be_sent = false;  ///< it leaves from just where it was last sent from, and a second sending would look the same
    bool touches_deck = false; ///< it leaves one or joins one
    bool leaves_trail = false;
    bool starts_afresh = false; ///< the counter's Moved mark had been cleared
    std::vector<Pixel> via;     ///< where its trail shows that it was put down on the way

    [[nodiscard]] bool is_move() const { return before.spot.is_on_map() && after.spot.is_on_map() && before.spot != after.spot; }
    [[nodiscard]] bool is_drag() const { return move > 0 && cause == Cause::drag && !is_undone; }
    /// Whether there is anything to tell of it.
    [[nodiscard]] bool shows() const;
    /// How its face changes, in words. Empty if it does not.
    [[nodiscard]] std::string difference() const;
};

struct Chat {
    enum class Sort : std::uint8_t { typed, typed_like_roll, report };

    Sort sort = Sort::typed;
    std::string text;

    bool operator==(const Chat&) const = default;
};

/// A value that belongs to no counter: a global property, a tracker other than the turn's, or a note.
struct Entry {
    std::string name;
    std::string value;
    std::string old_value;
    bool is_note = false;
    std::string holder; ///< the map that has the property; for a private note, the key of its writer
};

/// One press of VASSAL's Step button.
struct Step {
    std::optional<std::size_t> player;
    bool is_undo = false;
    std::vector<Change> changes;
    std::vector<Roll> rolls;
    std::vector<Roll> rolls_undone;
    std::vector<Chat> chat; ///< without the reports of what the step itself tells
    std::vector<Entry> entries;
    std::shared_ptr<const Moment> moment; ///< after it
    bool turns_track = false;
    bool is_track_undone = false;
    bool turns_other_clock = false; ///< a module may keep its turns and its phases on two trackers
    bool is_hidden = false;         ///< it changes only what the viewer cannot see
    std::shared_ptr<const Layout> layout;
};

using CounterStates = std::vector<std::pair<std::size_t, CounterState>>;

/// A step that repeats one of the file before, but not as it was.
struct Alteration {
    int step = 0;
    int earlier_step = 0;
    Step as_repeated;
};

struct GameFile {
    std::string name;
    std::string module_version; ///< that it was saved with, if it says
    CounterStates start;        ///< each stack from the bottom up
    CounterStates end;
    Step opening; ///< the moment, the boards and every entry at its start
    std::vector<Step> steps;
    int repeats = 0; ///< how many steps only repeat the file before. They are left empty, and `start` is what they lead to.
    std::vector<Alteration> alterations;
    std::string hash; ///< of its bytes

    [[nodiscard]] const Step& last() const { return steps.empty() ? opening : steps.back(); }
};

struct Record {
    /// What tells a counter from others where its name does not.
    struct Tag {
        std::string stand_in; ///< for one with no name
        std::string suffix;
    };

    Words ids; ///< of counters; not to be shown for a hidden one
    std::vector<Tag> tags;
    Words maps;
    std::vector<Player> players; ///< one who changes sides is there for each
    std::vector<GameFile> files;
    int moves = 0;
    std::map<std::string, int> skipped; ///< commands that were not read, by their first word

    /// Null if the file does not say who made it.
    [[nodiscard]] const Player* player_of(const Step& step) const { return step.player ? &players[*step.player] : nullptr; }
    [[nodiscard]] static const MapLayout* map_at(const Step& step, Spot spot);
    [[nodiscard]] static Location locate(const Step& step, Spot spot);
    /// In hexes or squares. Nothing unless both are on one grid.
    [[nodiscard]] static std::optional<int> distance(const Step& step, Spot from, Spot to);
    /// By its trail, if it has one.
    [[nodiscard]] static std::optional<int> length_of(const Step& step, const Change& change);
    /// The location's name, with its map if there is more than one in play, or else its pixel.
    [[nodiscard]] std::string place_name(const Step& step, Spot spot) const;
    [[nodiscard]] std::string name_of(std::size_t counter, const CounterState& state) const;
    /// By what the viewer saw of it, before or after.
    [[nodiscard]] std::string name_of(const Change& change) const;
};

struct GameBytes {
    std::string name;
    std::string bytes;
};

/// The viewer who sees all.
constexpr std::string_view all_seeing = "director";

/// The viewer is a side, a player or the director. With none, only what every side sees is kept.
/// Throws Unusable for a file that is damaged, or from another module. The build file must outlive the record.
Record read_record(const BuildFile& build, Catalog& catalog, std::vector<GameBytes> files, std::string_view viewer = "");

/// A sentence for each thing that a step does: first its changes, then its rolls.
Words words_of(const Record& record, const Step& step);
std::string words_of(const Record& record, const Step& step, const Change& change);
std::string words_of(const Entry& entry);

} // namespace provost::vassal

#pragma once

// What happened in a run of VASSAL files, step by step. Nothing in it holds a password.

#include "module-format/vassal/dice_reports.hpp"
#include "module-format/vassal/files.hpp"
#include "module-format/vassal/places.hpp"
#include "module-format/vassal/tabletop.hpp"
#include "module-format/vassal/turn_track.hpp"

namespace provost::vassal {

/// Hides the players' passwords in text that is to be shown.
class Censor {
public:
    Censor() = default;
    Censor(const std::set<std::string>& passwords, const BuildFile& build);

    /// For any text. A password that is short, or one of the module's own words, stays: to hide it would point it out.
    [[nodiscard]] std::string operator()(std::string text) const;
    /// For what players type, in which those are hidden too where they stand as words.
    [[nodiscard]] std::string typed(std::string text) const;

private:
    Words distinct_;
    Words common_;
};

struct Player {
    std::string name;
    std::string side; ///< empty for an observer, or where no file says
};

struct Change {
    std::size_t counter = 0; ///< its place among the record's ids
    Standing before;
    Standing after;
    int move = 0;           ///< counts those that take a counter from one spot to another, from 1
    bool is_undone = false; ///< it is taken back later, or is what takes one back

    [[nodiscard]] bool is_move() const { return before.spot.is_on_map() && after.spot.is_on_map() && before.spot != after.spot; }
};

/// One press of VASSAL's Step button.
struct Step {
    std::optional<std::size_t> player;
    bool is_undo = false;
    std::vector<Change> changes;
    std::vector<Roll> rolls;
    std::vector<Roll> rolls_undone;
    Words chat;                           ///< without the reports of what the step itself tells
    std::shared_ptr<const Moment> moment; ///< after it
    bool turns_track = false;
    bool is_track_undone = false;
    std::shared_ptr<const Layout> layout;
};

using Standings = std::vector<std::pair<std::size_t, Standing>>;

struct GameFile {
    std::string name;
    std::string module_version; ///< that it was saved with, if it says
    Standings start;            ///< each stack from the bottom up
    Standings end;
    Step opening; ///< the moment and the boards at its start
    std::vector<Step> steps;

    [[nodiscard]] const Step& last() const { return steps.empty() ? opening : steps.back(); }
};

struct Record {
    Words ids; ///< of counters
    Words maps;
    std::vector<Player> players; ///< one who changes sides is there for each
    std::vector<GameFile> files;
    int moves = 0;
    std::map<std::string, int> skipped; ///< commands that were not read, by their first word
    Censor censor;

    [[nodiscard]] static Location locate(const Step& step, Spot spot);
    /// The location's name, with its map if there is more than one in play, or else its pixel.
    [[nodiscard]] std::string place_name(const Step& step, Spot spot) const;
};

struct GameBytes {
    std::string name;
    std::string bytes;
};

/// Throws Unusable for a file that is damaged, or from another module. The build file must outlive the record.
Record read_record(const BuildFile& build, Catalog& catalog, std::vector<GameBytes> files);

/// Its name, or what stands for that of one that has none or is invisible.
std::string counter_name(const Face& face);

/// A sentence for each thing that a step does.
Words words_of(const Record& record, const Step& step);

} // namespace provost::vassal

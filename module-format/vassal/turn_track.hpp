#pragma once

#include "module-format/vassal/build_file.hpp"

namespace provost::vassal {

/// Where a tracker stands.
struct Moment {
    std::string text;        ///< as VASSAL shows it
    std::optional<int> turn; ///< its first counter
    std::string phase;       ///< the values of its lists below the last counter
    std::vector<int> order;  ///< within one round of the tracker, later moments sort after earlier ones
    int tops = 1;            ///< how many outermost levels take turns
    int round = 0;           ///< after how many values the outermost starts again; 0 if it never does

    bool operator==(const Moment& other) const { return order == other.order; }
};

/// The place of the tracker that tells the time. Nothing if they all seem to count something else.
std::optional<std::size_t> clock_of(const BuildFile& build);

/// Whether its words speak of turns or phases, although another may be the clock.
bool tells_time(const Tracker& tracker);
/// Whether the clock's values sound like phases, and not like months.
bool names_phases(const BuildFile& build);

/// An empty state is the start.
Moment moment_of(const Tracker& tracker, std::string_view state);

/// A tracker that goes round is taken to have gone the shorter way.
bool is_set_back(const Moment& before, const Moment& after);

/// Every `phase` that the clock can show, in the order of play.
Words phases_of(const BuildFile& build);

} // namespace provost::vassal

#pragma once

#include "module-format/vassal/build_file.hpp"

namespace provost::vassal {

/// Where the turn tracker stands.
struct Moment {
    std::string text;        ///< as VASSAL shows it
    std::optional<int> turn; ///< its first counter
    std::string phase;       ///< the values of its lists below the last counter
    std::vector<int> order;  ///< later moments sort after earlier ones

    bool operator==(const Moment& other) const { return order == other.order; }
};

/// An empty state is the start.
Moment moment_of(const std::vector<TurnLevel>& levels, std::string_view state);

/// Every `phase` that a moment can have, in the order of play.
Words phases_of(const std::vector<TurnLevel>& levels);

} // namespace provost::vassal

#pragma once

#include "checker/vassal/reading.hpp"

namespace provost {

/// The best reading of a whole record.
struct ReadGame {
    /// Two readings that part at a step, and both account for all.
    struct Fork {
        std::vector<std::size_t> ways; ///< the first step of each, with that of the best reading first
        bool matters = false;          ///< they lead to different positions
    };

    ReadSteps steps;
    Tally tally;
    std::vector<Fork> forks;
};

/// Finds legal moves that use the record's dice and bring about what it shows. Where there are none, it takes the nearest reading
/// and goes on from what the record shows. Picks are by roll, and name an attack as a log would.
ReadGame read_turns(const Evidence& evidence, TurnReading start, const std::map<std::size_t, std::string>& picks);

} // namespace provost

#pragma once

#include "checker/vassal/turn_reader.hpp"

namespace provost {

struct ReadRecord {
    const Evidence& evidence;
    const ReadGame& read;
    const std::map<std::size_t, std::string>& picks;
    bool is_whole = false; ///< it starts as a scenario does
    int step_to_explain = 0;
};

/// Plays the reading from its start, and gives the checked game its findings, what each roll was read as, what is owed, and the
/// log.
void report_reading(CheckedVassalGame& checked, const ReadRecord& record, Game start);

} // namespace provost

#pragma once

#include "module-format/vassal/record.hpp"

namespace provost::vassal {

/// The table at one place of a record. Each file has a place for its start, and then one after each step.
struct Snapshot {
    const GameFile* file = nullptr;
    int number = 0; ///< of the step; 0 at the file's start
    const Step* step = nullptr;
    CounterStates counter_states; ///< of the counters that are on show, each stack from the bottom up
};

[[nodiscard]] std::size_t last_place(const Record& record);
/// For a finding. Its file must be one of the record's.
[[nodiscard]] std::size_t place_of(const Record& record, const Origin& origin);
/// How the counters stand after so many of a file's steps, each stack from the bottom up.
[[nodiscard]] CounterStates states_after(const GameFile& file, std::size_t steps);
[[nodiscard]] Snapshot snapshot_at(const Record& record, std::size_t place);

} // namespace provost::vassal

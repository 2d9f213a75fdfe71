#pragma once

#include "checker/audit/header.hpp"
#include "checker/game/finding.hpp"

namespace provost {

/// The hash of a game so far.
class RunningHash {
public:
    explicit RunningHash(const Words& canonical_header);
    void add(const std::string& canonical_line);
    /// As an @end line shows it.
    [[nodiscard]] std::string digits() const;

private:
    std::string hash_;
};

/// One line of a game's history.
struct Entry {
    LogLine line;
    std::string canonical; ///< empty for skipped text
    int number = 0;        ///< of a move
    bool is_new = false;   ///< whether it came with the last sending
};

struct LogFile {
    std::string name;
    std::string bytes;
};

/// A game's files, made into one record.
struct History {
    Header header;
    std::shared_ptr<Ruleset> rules;
    std::vector<Entry> entries;
    Findings findings; ///< where the copies differ
    std::string hash;
};

/// Throws Unusable if the files are damaged, are not for this module, or do not join up.
History read_history(const Module& module, const std::vector<LogFile>& files);

/// Numbers the moves of a log that has no header, such as an example's.
std::vector<Entry> entries_of(std::vector<LogLine> lines);

} // namespace provost

#pragma once

#include "checker/replay/header.hpp"
#include "checker/replay/proofs.hpp"
#include "checker/replay/requests.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/state/finding.hpp"

namespace provost {

/// The hash of a game so far.
class RunningHash {
public:
    explicit RunningHash(const Words& canonical_header);
    void add(const std::string& canonical_line);
    [[nodiscard]] const std::string& whole() const { return hash_; }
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

/// Where a later copy departs from an earlier one.
struct Divergence {
    int move = 0; ///< the last that both have alike
    std::string earlier;
    std::string later;
    Origin origin;         ///< in the later copy
    std::size_t entry = 0; ///< how many entries both have alike
};

/// A game's files, made into one record.
struct History {
    Header header;
    std::shared_ptr<Ruleset> rules;
    std::vector<Entry> entries;
    Findings findings; ///< where the copies differ
    std::vector<Divergence> divergences;
    RunningHash hash{Words{}};
    std::multimap<int, std::string> comments; ///< by move number; 0 is the game's start
    std::size_t copies = 0;
    std::size_t ended = 0;   ///< how many of the entries have an @end after them
    std::string damage;      ///< what an @end says of a sealed game, for which the seals have the last word
    bool breaks_off = false; ///< it may be cut off, and that within its last line
    std::vector<Request> requests;
    Proofs proofs;

    /// Whether Provost began it, and its last lines lack the @end that Provost would have written.
    [[nodiscard]] bool may_be_cut_off() const;
};

/// Throws Unusable if the files are damaged, are not for this module, or do not join up.
History read_history(const Module& module, const std::vector<LogFile>& files);
History read_history(Rulesets& rulesets, const std::vector<LogFile>& files);

/// The line as it is hashed. Empty for skipped text, and for @end.
std::string canonical_line(const LogLine& line, const Ruleset& rules);

/// The side, or director, in whose name a line stands. Empty for an @roll or a receipt, which is anyone's.
std::string author_of(const Entry& entry);

bool is_end(const Entry& entry);

/// Null for skipped text.
const LoggedMove* words_of(const LogLine& line);

/// The dice of each move that has some, by its number, with those that came in a later @roll.
std::map<int, std::vector<int>> dice_by_move(const History& history);

/// Numbers the moves of a log that has no header, such as an example's.
std::vector<Entry> entries_of(std::vector<LogLine> lines);

} // namespace provost

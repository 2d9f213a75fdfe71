#pragma once

#include "checker/replay/check.hpp"

namespace provost {

/// How the second reading of a log differs from the one that its header asks for.
struct RuleChange {
    std::optional<Words> variants; ///< in place of the header's
    Words added;
    Words removed;
    std::map<std::string, std::string> settings;
};

/// One log, under two sets of rules.
struct Comparison {
    CheckedGame before;
    CheckedGame after;
    Findings gone;
    Findings fresh;
};

/// `other` may be another version of the module, or the module itself. Throws Unusable.
Comparison compare_rules(const Module& module, const Module& other, const std::vector<LogFile>& files, const RuleChange& change,
                         const ReplayOptions& options);

} // namespace provost

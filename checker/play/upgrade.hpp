#pragma once

// Moving a running game to another version of its rules. Its header stays, so its seals and dice hold.

#include "checker/play/match.hpp"

namespace provost {

/// The game under other rules, which its log now names.
struct MovedLog {
    std::string text;
    Words lines; ///< that have been added
};

/// Adds an @upgrade for the module, and for each variant file in force, that `newer` has in another edition.
/// Throws Unusable if there is none, or if the log cannot be read by the newer rules.
MovedLog upgraded_log(const Match& match, const Module& newer, const std::string& author);

/// Goes back on the upgrades that await this author's answer. Nothing if there is none.
std::optional<MovedLog> log_with_upgrade_refused(const Match& match, const std::string& author);

} // namespace provost

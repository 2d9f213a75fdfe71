#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace provost {

/// The reviewer's word on which attack a roll was for, as a log would have it. The roll is told by its file's hash and its step.
using Picks = std::map<std::pair<std::string, int>, std::string>;

/// Those that this user has made, in any game.
Picks remembered_picks();
/// An empty attack forgets the pick. Throws Unusable.
void remember_pick(const std::string& file_hash, int step, const std::string& attack);

} // namespace provost

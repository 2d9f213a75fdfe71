#pragma once

#include "checker/vassal/vassal_check.hpp"
#include "module-format/art/picture.hpp"

namespace provost {

/// A checked game as one HTML page that needs no other file and runs no script. The history is played again, for the position
/// at each finding.
std::string write_game_page(const Module& module, const History& history, const CheckedGame& checked, ReplayOptions options,
                            Album& album);
std::string write_game_page(const CheckedVassalGame& checked);

} // namespace provost

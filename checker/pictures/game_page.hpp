#pragma once

#include "checker/vassal/vassal_check.hpp"
#include "module-format/art/picture.hpp"

namespace provost {

/// A checked game as one HTML page that needs no other file and runs no script. The history is played again, for the position
/// at each finding. The preface is HTML.
std::string write_game_page(const Module& module, const History& history, const CheckedGame& checked, ReplayOptions options,
                            Album& album, const std::string& preface = "");
std::string write_game_page(const CheckedVassalGame& checked, const std::string& preface = "");

} // namespace provost

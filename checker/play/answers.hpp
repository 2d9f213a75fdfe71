#pragma once

#include "checker/play/match.hpp"

namespace provost {

/// Something that a player can do about a finding.
struct Answer {
    std::string label;
    std::string help;
    std::function<void(Match&)> give;
};

/// `author` is a side, or director.
std::vector<Answer> answers_to(const Finding& finding, const Match& match, const std::string& author);

/// The end of the doubt about the position, if there is one.
std::optional<Answer> answer_to_doubt(const Match& match, const std::string& author);

/// The words of a standing order to play this move, for Match::direct.
std::string order_to_play(const Move& move, const Match& match);

} // namespace provost

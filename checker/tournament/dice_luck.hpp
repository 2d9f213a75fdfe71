#pragma once

#include "module-format/base/text.hpp"

#include <map>

namespace provost {

/// How often each face came up, from 1, by player and the die's sides.
using FaceCounts = std::map<std::pair<std::string, int>, std::vector<int>>;

/// With fair dice, the chance that any player of an audit is called unusual is at most this.
constexpr double false_alarm_rate = 0.05;

struct Luck {
    enum class Reading : std::uint8_t { too_few, ordinary, unusual };

    std::string player;
    int sides = 0;
    std::vector<int> faces;
    int rolls = 0;
    Reading reading = Reading::too_few;
    double chance = 1; ///< that fair dice show something as odd in some test of the audit; an upper bound
    std::string oddest;

    [[nodiscard]] std::string in_words() const;
};

std::string_view name_of(Luck::Reading reading);

/// Exact two-sided binomial tests of each face and of the high half, with Bonferroni's correction for all that are made.
std::vector<Luck> weigh_luck(const FaceCounts& counts);

} // namespace provost

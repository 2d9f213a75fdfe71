#pragma once

#include "module-format/vassal/build_file.hpp"

#include <set>

namespace provost::vassal {

/// Hides the players' passwords in what they typed. One that is short, or could be a number, a place or one of the game's own
/// words, stays: a gap where the reader knows the word would give it away.
class Censor {
public:
    Censor(const std::set<std::string>& passwords, const BuildFile& build);

    [[nodiscard]] std::string operator()(std::string text) const;

private:
    Words passwords_;
};

} // namespace provost::vassal

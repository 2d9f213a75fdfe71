#pragma once

#include "checker/judge/game.hpp"

namespace provost {

/// It is never taken for markup.
struct Paragraph {
    enum class Style : std::uint8_t { plain, heading, quiet, quote, good, doubt, alarm };

    std::string text;
    Style style = Style::plain;
    int depth = 0;
    std::string link;            ///< what a click on it asks for
    std::size_t link_length = 0; ///< of the start of the text, which is underlined

    bool operator==(const Paragraph&) const = default;
};
using Prose = std::vector<Paragraph>;

/// A finding with its rule.
Prose prose_of(const Finding& finding, bool with_arithmetic);

/// A piece by its name and place; anything else as the checker describes it.
std::string label_of(const Datum& datum, const Game& game);

} // namespace provost

#include "checker/views/prose.hpp"

#include "checker/state/words.hpp"

#include <fmt/core.h>

namespace provost {

Prose prose_of(const Finding& finding, bool with_arithmetic)
{
    using enum Paragraph::Style;
    const auto mild = finding.kind == Finding::Kind::note ? heading : doubt;
    const auto kind = capitalised(std::string(name_of(finding.kind)));
    const auto rule = "Rule " + (finding.cite.empty() ? finding.rule : finding.cite);
    Prose prose{{fmt::format("{}: {}", kind, finding.message), finding.accuses() ? alarm : mild},
                {fmt::format("{}: {}", rule, finding.rule_text), plain, 0, finding.rule, rule.size()}};
    if (finding.move_text.starts_with('@') || (finding.move == 0 && !finding.move_text.empty()))
        prose.insert(prose.begin() + 1, {finding.move_text, quote});
    for (const auto& line : with_arithmetic ? finding.arithmetic : Words{})
        prose.push_back({line, quiet, 1});
    prose.emplace_back();
    return prose;
}

std::string label_of(const Datum& datum, const Game& game)
{
    auto name = describe(datum, game.rules(), &game.position());
    const auto at = datum.as<PieceId>() != nullptr ? game.position()[*datum.as<PieceId>()].at : std::nullopt;
    if (const auto* path = datum.as<Path>())
        return join(split(spell(list_of(path->steps), game.rules(), nullptr), ','), " ");
    // A card of a secret hand lies in the deck, for all that the log shows.
    if (!at || game.rules().contents().kinds[game.position()[*datum.as<PieceId>()].kind].shape == Kind::Shape::card)
        return name;
    const auto place = game.rules().board().title_of(*at);
    return place.ends_with(')') ? fmt::format("{}, {}", name, place) : fmt::format("{} ({})", name, place);
}

} // namespace provost

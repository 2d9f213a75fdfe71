#include "checker/play/answers.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

Answer appending(std::string label, std::string help, const Words& lines)
{
    const auto give = [lines](Match& match) {
        for (const auto& line : lines)
            match.direct(line);
    };
    return {std::move(label), std::move(help), give};
}

} // namespace

std::vector<Answer> answers_to(const Finding& finding, const Match& match, const std::string& author)
{
    using enum Finding::Kind;
    const auto line = [&](std::string_view keyword, const std::string& rest = "") {
        return std::string(trim(fmt::format("{} {} {} {}", keyword, author, finding.move, rest)));
    };
    if (match.has_skipped_text()) {
        if (finding.rule != built_in::log || finding.move != 0)
            return {};
        return {{"It Is No Move", "Drop the text that was skipped, and go on", [](Match& held) { held.drop_skipped_text(); }}};
    }
    if (finding.rule == built_in::seal && finding.kind == unchecked && fold(finding.side) == fold(author))
        return {{"I Wrote It", "Your next seal then covers it", [text = finding.move_text](Match& held) { held.trust(text); }}};
    if (finding.kind == note || finding.kind == tampered || finding.move == 0)
        return {};
    const auto rewind =
        appending("Return the Turn", "Take the game back to before this move, to be played afresh", {line("rewind")});
    if (finding.move_text.starts_with("@object"))
        return {rewind};
    if (finding.move_text.starts_with('@'))
        return {{"Trust It", "You know that its author wrote this line",
                 [text = finding.move_text](Match& held) { held.trust(text); }}};
    if (finding.rule == built_in::log && match.answered_for(finding.move) == fold(author))
        return {appending("Object", "Reject this answer, and go back to give your own", {line("object"), line("rewind")})};
    if (fold(finding.side) == fold(author) || finding.wants_unknown ||
        (finding.kind == unchecked &&
         contains(Words{built_in::log, built_in::dice, built_in::seal, built_in::secret}, finding.rule)))
        return {};
    if (finding.accuses())
        return {
            appending("Let It Stand", "Waive this fault, and play on from the position as it is", {line("waive", finding.rule)}),
            rewind};
    if (find_built_in(finding.rule) != nullptr)
        return {rewind};
    return {appending("Rule It Legal", "Settle what the checker cannot", {line("ruling", finding.rule + " legal")}),
            appending("Rule It Illegal", "Settle what the checker cannot", {line("ruling", finding.rule + " illegal")}), rewind};
}

std::optional<Answer> answer_to_doubt(const Match& match, const std::string& author)
{
    if (!match.game().progress().doubt || !match.checked().awaiting_dice.empty() || match.has_skipped_text())
        return std::nullopt;
    return appending("Accept the Position", "A move could not be played. Agree that the board is right as it stands.",
                     {fmt::format("correct {} {}", author, match.checked().moves)});
}

std::string order_to_play(const Move& move, const Match& match)
{
    const auto& rules = match.game().rules();
    const auto logged = write_move(move, rules, match.game().position());
    const auto line = canonical_form(logged, rules);
    return fmt::format("order {} {}{}", logged.side, match.checked().moves, line.substr(line.find(':') + 1));
}

} // namespace provost

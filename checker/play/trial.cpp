#include "checker/play/trial.hpp"

#include "module-format/base/encoding.hpp"

#include <fmt/core.h>

namespace provost {

Trial try_with(Game& game, const Move& move, DiceSource& dice)
{
    Trial trial;
    auto before = game.checkpoint();
    trial.findings = game.judge(move, dice, &trial.explanation);
    for (const auto& [name, datum] : trial.explanation.results) {
        Term claim{name};
        for (const auto& member : datum.members())
            claim.values.push_back(spell(member, game.rules(), &game.position()));
        trial.results.push_back(std::move(claim));
    }
    game.restore(std::move(before));
    return trial;
}

std::vector<Term> claims_for(Game& game, Move move, const std::vector<int>& dice, const std::vector<Term>& results)
{
    std::vector<Term> claims;
    for (const auto& result : results) {
        LoggedMove read;
        parse_terms(plain_punctuation(printable(canonical_outcome({.claims = {result}}, game.rules()))), read);
        move.claims = read.claims;
        LoggedDice again(dice);
        const auto findings = try_with(game, move, again).findings;
        if (read.flaw.empty() && read.claims.size() == 1 && std::ranges::count(findings, built_in::claim, &Finding::rule) == 0)
            claims.push_back(read.claims.front());
    }
    return claims;
}

std::string confession(const Findings& findings, int move)
{
    Words rules;
    for (const auto& finding : findings) {
        if (finding.accuses() && finding.move == move)
            rules.push_back(finding.rule_title());
    }
    return rules.empty()
               ? ""
               : fmt::format("Played on purpose against {} {}.", rules.size() > 1 ? "rules" : "rule", list_in_prose(rules));
}

} // namespace provost

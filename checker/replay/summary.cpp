#include "checker/replay/summary.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

std::string whose_turn(const CheckedGame& checked)
{
    const auto& game = *checked.game;
    const auto& progress = game.progress();
    const auto name = [&](const Datum& datum) { return describe(datum, game.rules(), &game.position()); };
    if (const auto& ending = progress.ending) {
        return fmt::format("The game ended in turn {}{}.{}", progress.turn,
                           ending->winner ? ", won by " + name(*ending->winner) : "",
                           ending->reason.empty() ? "" : " " + ending->reason);
    }
    auto next = progress.question() != nullptr ? describe(*progress.question(), game.rules(), game.position())
                                               : name(list_of(progress.acting)) + " to act";
    if (!checked.awaiting_dice.empty())
        next = fmt::format("move {} awaits its dice", checked.awaiting_dice.front().first);
    return fmt::format("{}: {}.", moment_of(progress, game.rules()), next);
}

} // namespace

std::string moment_of(const Progress& progress, const Ruleset& rules)
{
    return progress.ending ? "After the end"
                           : fmt::format("Turn {}, {}", progress.turn, rules.sequence().phases[progress.phase].name);
}

Words position_lines(Game& game)
{
    const auto& rules = game.rules();
    Words lines;
    const auto add = [&](const std::string& title, Holder holder) {
        Words parts;
        for (const auto& [name, datum] : properties_of(game, holder))
            parts.push_back(name + "=" + spell(datum, rules, &game.position()));
        if (!parts.empty() || holder.sort == Holder::Sort::piece)
            lines.push_back(fmt::format("{}: {}", title, join(parts, " ")));
    };
    add("game", {});
    for (std::size_t side = 0; side < rules.contents().sides.size(); ++side)
        add(rules.contents().sides[side].name, {Holder::Sort::side, side});
    for (const auto id : game.position().pieces_by_id()) {
        const auto& piece = game.position()[id];
        add(fmt::format("{} \"{}\" {}", piece.id, piece.name,
                        piece.at ? "at " + rules.board().title_of(*piece.at) : "out of play"),
            {Holder::Sort::piece, id.index()});
    }
    for (Holder space{Holder::Sort::space}; space.index < rules.board().spaces().size(); ++space.index) {
        if (game.position().properties_of(space) != rules.layout(space.sort).initial_values())
            add(rules.board().title_of(SpaceId(space.index)), space);
    }
    return lines;
}

Words position_difference(const CheckedGame& first, const CheckedGame& second)
{
    const auto others = position_lines(*second.game);
    auto lines = position_lines(*first.game);
    std::erase_if(lines, [&](const std::string& each) { return contains(others, each); });
    return lines;
}

std::vector<std::pair<std::string, Datum>> properties_of(Game& game, Holder holder)
{
    std::vector<std::pair<std::string, Datum>> properties;
    for (const auto& name : game.position().layout_of(holder).names()) {
        try {
            properties.emplace_back(name, game.property(holder, properties.size()));
        } catch (const ScriptError&) {
            properties.emplace_back(name, Datum()); // such as one that asks where a piece out of play is
        }
    }
    return properties;
}

std::string counts_of(int moves, const Findings& findings)
{
    const auto count = [&](Finding::Kind kind) {
        return static_cast<std::size_t>(std::ranges::count(findings, kind, &Finding::kind));
    };
    const auto faults = static_cast<std::size_t>(std::ranges::count_if(findings, &Finding::accuses));
    const auto notes = count(Finding::Kind::note);
    return fmt::format("{}, {}, {} unchecked{}.", counted(static_cast<std::size_t>(moves), "move"), counted(faults, "fault"),
                       count(Finding::Kind::unchecked), notes > 0 ? ", " + counted(notes, "note") : "");
}

GameSummary summary_of(const CheckedGame& checked)
{
    auto status = whose_turn(checked);
    for (const auto& debt : checked.debts)
        status += fmt::format(" Now {}.", debt.in_words());
    return {status, counts_of(checked.moves, checked.findings)};
}

} // namespace provost

#include "checker/pictures/game_scene.hpp"

#include "checker/report/report.hpp"

namespace provost {

std::vector<Token> tokens_of(const Sheet& sheet, Game& game)
{
    const auto& rules = game.rules();
    const auto& contents = rules.contents();
    std::vector<Token> tokens;
    for (const auto id : game.position().pieces_by_id()) {
        const auto& piece = game.position()[id];
        const auto at = piece.at;
        if (!at || sheet.spot_of(*at) == nullptr)
            continue;
        // A piece that was created in play has no art of its own.
        auto counter = id.index() < contents.counters.size() ? contents.counters[id.index()]
                                                             : Counter{{piece.id, piece.name}, rules.kind_ids()[piece.kind]};
        counter.side = piece.side ? contents.sides[piece.side->index()].id : "";
        counter.properties.clear();
        for (const auto& [name, datum] : properties_of(game, {Holder::Sort::piece, id.index()}))
            counter.properties.push_back({name, datum.is_nil() ? "" : spell(datum, rules, &game.position())});
        tokens.push_back({counter.id, *at, look_of(contents, counter, Showing::side_up)});
    }
    arrange(sheet, tokens);
    return tokens;
}

std::vector<SpaceId> spaces_of(const Move& move, const Position& position)
{
    std::vector<SpaceId> spaces;
    for (const auto& arg : move.args) {
        for (const auto& member : arg.members()) {
            if (const auto* space = member.as<SpaceId>())
                spaces.push_back(*space);
            else if (const auto at = member.as<PieceId>() != nullptr ? position[*member.as<PieceId>()].at : std::nullopt)
                spaces.push_back(*at);
        }
    }
    return spaces;
}

void show_move(Scene& scene, const Move& move, const Position& position)
{
    const auto pieces = pieces_among(move.args);
    for (auto& token : scene.tokens)
        token.is_selected = std::ranges::any_of(pieces, [&](PieceId piece) { return position[piece].id == token.id; });
    // To the top of their stacks.
    std::ranges::stable_sort(scene.tokens, {}, &Token::is_selected);
    for (auto& token : scene.tokens)
        token.badge.clear();
    arrange(*scene.sheet, scene.tokens);
    for (const auto& arg : move.args) {
        const auto* path = arg.as<Path>();
        if (path == nullptr)
            continue;
        auto& arrow = scene.arrows.emplace_back(path->steps);
        // A logged path does not say where it starts. That is where one of the pieces stands beside its first step.
        for (const auto start : spaces_of({.args = {list_of(pieces)}}, position)) {
            if (!arrow.empty() && arrow.size() == path->steps.size() && scene.sheet->board().is_next_to(start, arrow.front()))
                arrow.insert(arrow.begin(), start);
        }
    }
}

std::optional<SpaceId> offending_space(const Finding& finding, const Move& move, const Position& position)
{
    if (finding.space)
        return finding.space;
    for (const auto& arg : move.args) {
        if (const auto* path = arg.as<Path>(); path != nullptr && !path->steps.empty())
            return path->steps.back();
        if (const auto* space = arg.as<SpaceId>())
            return *space;
    }
    const auto spaces = spaces_of(move, position);
    return spaces.empty() ? std::nullopt : std::optional(spaces.front());
}

} // namespace provost

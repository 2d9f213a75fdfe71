#include "checker/steps/zones.hpp"

namespace provost {

bool Zones::exerts(GameReader& game, PieceId unit, SpaceId hex) const
{
    const auto& piece = game.position()[unit];
    if (!piece.at || !roster.is_unit(piece) || not_into.has(hex) || not_out_of.has(*piece.at))
        return false;
    const auto from = *piece.at;
    const bool is_cut = crosses(game.board(), from, hex, not_across) && !crosses(game.board(), from, hex, except_across);
    return !is_cut && !(is_barred && ask(is_barred, game, unit, from, hex).is_true()) && !any_holds(none, game, unit);
}

bool Zones::covers(GameReader& game, SpaceId hex, SideId side) const
{
    const auto reaches = [&](PieceId unit) { return game.position()[unit].side != side && exerts(game, unit, hex); };
    return game.position().has_stranger_beside(hex, side) && std::ranges::any_of(game.board()[hex].neighbors, [&](SpaceId next) {
               return std::ranges::any_of(game.position().pieces_at(next), reaches);
           });
}

bool Zones::hinders(GameReader& game, SpaceId hex, SideId side, std::string_view purpose, std::span<const PieceId> stack) const
{
    const auto stands_apart = [&](PieceId unit) { return !contains(stack, unit); };
    return covers(game, hex, side) &&
           !(contains(negated, purpose) && std::ranges::any_of(roster.friends(game, hex, side), stands_apart));
}

bool Zones::binds(GameReader& game, PieceId unit, SpaceId hex, std::string_view purpose, std::span<const PieceId> stack) const
{
    return hinders(game, hex, acting_side(game, unit), purpose, stack.empty() ? std::span<const PieceId>(&unit, 1) : stack) &&
           !any_holds(ignoring, game, unit, hex);
}

bool Zones::slips(GameReader& game, PieceId unit, SpaceId from, SpaceId to, std::span<const PieceId> stack) const
{
    return binds(game, unit, from, "movement", stack) && binds(game, unit, to, "movement", stack);
}

std::optional<PieceId> Zones::enemy_reaching(GameReader& game, SpaceId post, SpaceId hex, SideId side) const
{
    for (const auto unit : game.position().pieces_at(post)) {
        if (game.position()[unit].side != side && exerts(game, unit, hex))
            return unit;
    }
    return std::nullopt;
}

std::optional<Zones::Bond> Zones::bond_through(GameReader& game, SpaceId hex, SideId side) const
{
    const auto& board = game.board();
    const auto& around = board[hex].neighbors;
    const auto are_opposite = [&](SpaceId one, SpaceId other) {
        const auto& grid = board.map_of(hex).grid;
        const auto middle = board[hex].cell;
        const auto first = board[one].cell;
        const auto second = board[other].cell;
        return grid && middle && first && second && direction_to(*grid, *first, *middle) == direction_to(*grid, *middle, *second);
    };
    for (auto one = around.begin(); one != around.end() && !no_bond_in.has(hex); ++one) {
        const auto first = enemy_reaching(game, *one, hex, side);
        for (auto other = one + 1; first && other != around.end(); ++other) {
            if (const auto second = enemy_reaching(game, *other, hex, side); second && are_opposite(*one, *other))
                return Bond(*first, *second);
        }
    }
    return std::nullopt;
}

std::optional<Zones::Bond> Zones::bond_along(GameReader& game, SpaceId from, SpaceId to, SideId side) const
{
    std::optional<PieceId> first;
    for (const auto post : game.board()[to].neighbors) {
        if (game.position().pieces_at(post).empty() || !game.board().is_next_to(from, post))
            continue;
        auto unit = enemy_reaching(game, post, to, side);
        if (!unit)
            unit = enemy_reaching(game, post, from, side);
        if (first && unit)
            return Bond(*first, *unit);
        if (unit)
            first = unit;
    }
    return std::nullopt;
}

std::optional<Zones::Bond> Zones::bond_against(GameReader& game, std::span<const PieceId> stack, SpaceId from, SpaceId to) const
{
    if (stack.empty())
        return std::nullopt;
    const auto side = acting_side(game, stack.front());
    auto bond = bond_through(game, to, side);
    if (!bond)
        bond = bond_along(game, from, to, side);
    const auto is_of_stack = [&](PieceId unit) { return std::ranges::find(stack, unit) != stack.end(); };
    const auto ignores = [&](PieceId unit) { return any_holds(ignoring, game, unit, to); };
    if (!bond || !std::ranges::all_of(roster.friends(game, to, side), is_of_stack) || std::ranges::all_of(stack, ignores))
        return std::nullopt;
    return bond;
}

bool Zones::bond_cuts_supply(GameReader& game, SpaceId from, SpaceId to, SideId side) const
{
    const auto is_vacant = [&](SpaceId hex) { return roster.friends(game, hex, side).empty(); };
    return (bond_through(game, to, side) && is_vacant(to)) ||
           (bond_along(game, from, to, side) && (is_vacant(from) || is_vacant(to)));
}

} // namespace provost

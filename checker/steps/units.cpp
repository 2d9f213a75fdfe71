#include "checker/steps/units.hpp"

namespace provost {
namespace {

template <class Test>
std::vector<PieceId> pieces_that(GameReader& game, const std::vector<PieceId>& pieces, Test test)
{
    game.charge(pieces.size());
    std::vector<PieceId> found;
    found.reserve(pieces.size());
    std::ranges::copy_if(pieces, std::back_inserter(found), [&](PieceId id) { return test(game.position()[id]); });
    return found;
}

Datum printed_factor(GameReader& game, PieceId unit, std::string_view factor)
{
    const Holder holder{Holder::Sort::piece, unit.index()};
    const auto slot = game.position().layout_of(holder).find(factor);
    auto figure = slot ? game.read(holder, *slot) : Datum();
    return figure.is_true() ? figure : Datum(std::int64_t{0});
}

} // namespace

std::vector<PieceId> Roster::on_map(GameReader& game, SideId side) const
{
    return pieces_that(game, game.position().pieces_by_id(), [&](const Piece& piece) {
        return piece.side == side && piece.at && is_unit(piece) && game.board()[*piece.at].has_terrain;
    });
}

int Roster::count_on_map(const GameReader& game, SideId side) const
{
    int count = 0;
    for (std::size_t kind = 0; kind < game.rules().kind_ids().size(); ++kind)
        count += kinds_.empty() || kinds_.has(kind) ? game.position().count_on_map(side, kind) : 0;
    return count;
}

std::vector<PieceId> Roster::next_to_enemies(GameReader& game, SideId side) const
{
    return pieces_that(game, on_map(game, side),
                       [&](const Piece& unit) { return unit.at && is_next_to_enemy(game, *unit.at, side); });
}

std::vector<PieceId> Roster::in_range(GameReader& game, SideId side, const std::vector<SpaceId>& hexes, int range) const
{
    std::vector<PieceId> near;
    for (const auto hex : hexes) {
        const auto spaces = game.board().in_range(hex, range);
        game.charge(spaces.size());
        for (const auto space : spaces) {
            if (const auto& here = game.position().pieces_at(space); !here.empty() && game.board()[space].has_terrain)
                append(near, here);
        }
    }
    auto units = pieces_that(game, near, [&](const Piece& piece) { return piece.side == side && is_unit(piece); });
    std::ranges::sort(units, {}, [&](PieceId unit) -> const std::string& { return game.position()[unit].id; });
    units.erase(std::ranges::unique(units).begin(), units.end());
    return units;
}

std::vector<PieceId> Roster::friends(GameReader& game, SpaceId hex, SideId side) const
{
    return pieces_that(game, game.position().pieces_at(hex),
                       [&](const Piece& piece) { return piece.side == side && is_unit(piece); });
}

std::vector<PieceId> Roster::enemies(GameReader& game, SpaceId hex, SideId side) const
{
    return pieces_that(game, game.position().pieces_at(hex), [&](const Piece& piece) { return is_enemy(piece, side); });
}

std::vector<PieceId> Roster::enemies_beside(GameReader& game, SpaceId hex, SideId side) const
{
    std::vector<PieceId> found;
    for (const auto next : game.board()[hex].neighbors) {
        std::ranges::copy_if(game.position().pieces_at(next), std::back_inserter(found),
                             [&](PieceId id) { return is_enemy(game.position()[id], side); });
    }
    return found;
}

bool Roster::holds_enemy(GameReader& game, SpaceId hex, SideId side) const
{
    return std::ranges::any_of(game.position().pieces_at(hex), [&](PieceId id) { return is_enemy(game.position()[id], side); });
}

bool Roster::is_next_to_enemy(GameReader& game, SpaceId hex, SideId side) const
{
    return game.position().has_stranger_beside(hex, side) &&
           std::ranges::any_of(game.board()[hex].neighbors, [&](SpaceId next) { return holds_enemy(game, next, side); });
}

bool Roster::is_enemy_within(GameReader& game, SpaceId hex, SideId side, int range) const
{
    return are_within(game, hex, range, 1, [&](PieceId id) { return is_enemy(game.position()[id], side); });
}

Datum Control::holder(GameReader& game, SpaceId hex) const
{
    for (const auto id : is_by_rule ? std::span<const PieceId>() : game.position().pieces_at(hex)) {
        const auto& piece = game.position()[id];
        if (piece.side && roster.is_unit(piece) && !roster.holds_enemy(game, hex, *piece.side))
            return *piece.side;
    }
    return lasts ? game.read({Holder::Sort::space, hex.index()}, held_by) : Datum();
}

std::int64_t Places::count_held(GameReader& game, SideId side) const
{
    game.charge(hexes.size());
    return std::ranges::count_if(hexes, [&](SpaceId hex) { return control.holder(game, hex) == Datum(side); });
}

std::int64_t Places::count_units(GameReader& game, SideId side) const
{
    game.charge(hexes.size());
    std::int64_t count = 0;
    for (const auto hex : hexes) {
        count += std::ranges::count_if(game.position().pieces_at(hex), [&](PieceId id) {
            return game.position()[id].side == side && control.roster.is_unit(game.position()[id]) &&
                   game.board()[hex].has_terrain;
        });
    }
    return count;
}

std::vector<SpaceId> Places::challenged(GameReader& game) const
{
    game.charge(hexes.size());
    std::vector<SpaceId> found;
    std::ranges::copy_if(hexes, std::back_inserter(found), [&](SpaceId hex) {
        return std::ranges::any_of(game.position().pieces_at(hex), [&](PieceId id) {
            const auto& piece = game.position()[id];
            return control.roster.is_unit(piece) &&
                   game.read({Holder::Sort::space, hex.index()}, control.held_by) != or_nil(piece.side);
        });
    });
    return found;
}

Datum Factors::of(GameReader& game, PieceId unit, std::string_view factor, std::optional<double> lost) const
{
    const double gone = lost ? *lost : figure_of(steps_lost.read(game, unit));
    if (gone == 0)
        return printed_factor(game, unit, factor);
    if (factor == steps)
        return number_datum(figure_of(printed_factor(game, unit, factor)) - gone);
    const auto fits = [&](const Reduction& each) { return each.factor == factor && gone >= each.after; };
    const auto reduction = std::ranges::find_if(reductions, fits);
    return printed_factor(game, unit, reduction != reductions.end() ? reduction->becomes : factor);
}

double Factors::ceiling(GameReader& game, SideId side, std::string_view factor) const
{
    double found = 0;
    bool is_worked_out = false;
    const auto take = [&](std::string_view figure) {
        for (std::size_t kind = 0; kind < game.rules().kind_ids().size(); ++kind) {
            const auto& layout = game.rules().layout(Holder::Sort::piece, kind);
            if (const auto slot = layout.find(figure)) {
                found = std::max(found, game.position().ceiling_of(kind, *slot));
                is_worked_out = is_worked_out || layout.slots[*slot].derived || layout.slots[*slot].property->is_secret;
            }
        }
    };
    take(factor);
    for (const auto& reduction : reductions) {
        if (reduction.factor == factor)
            take(reduction.becomes);
    }
    if (!is_worked_out)
        return found;
    const auto is_in_play = [&](const Piece& piece) { return piece.side == side && piece.at; };
    for (const auto counter : pieces_that(game, game.position().pieces_by_id(), is_in_play))
        found = std::max(found, of(game, counter, factor, std::nullopt).number().value_or(0));
    return found;
}

SideId acting_side(GameReader& game, PieceId unit)
{
    const auto own = game.position()[unit].side;
    if (const auto side = own ? own : game.mover())
        return *side;
    throw ScriptError("a side is needed here, not nil");
}

} // namespace provost

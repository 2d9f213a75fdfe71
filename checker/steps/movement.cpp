#include "checker/steps/movement.hpp"

#include <cmath>

namespace provost {

const Ground& MovementCosts::ground_for(GameReader& game, PieceId unit) const
{
    const auto own = std::ranges::find_if(classes, [&](const Class& each) { return ask(each.holds, game, unit).is_true(); });
    return own != classes.end() ? *own->ground : *usual;
}

double MovementCosts::cost(GameReader& game, PieceId unit, SpaceId from, SpaceId to) const
{
    const auto taken = step(game, unit, from, to);
    return taken.takes_all ? whole_move(game, unit) : taken.cost.value_or(1);
}

double MovementCosts::points_left(GameReader& game, PieceId unit) const
{
    constexpr double margin = 1e-9;
    double points = figure_of(game.value(game.rules().values().at(movement), {unit}));
    if (rounding != Rounding::keep)
        points = rounding == Rounding::up ? std::ceil(points - margin) : std::floor(points + margin);
    return std::max(0.0, points - figure_of(spent.read(game, unit)));
}

double MovementCosts::whole_move(GameReader& game, PieceId unit) const
{
    const double whole = figure_of(game.value(game.rules().values().at(allowance), {unit})) + figure_of(spent.read(game, unit));
    return whole > 0 ? whole : 1;
}

} // namespace provost

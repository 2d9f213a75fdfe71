// A kit describes its costs, zones, stacks and supply lines once, and gets back functions that need no Lua.
#include "checker/script/query_binding.hpp"
#include "checker/steps/movement.hpp"
#include "checker/steps/stacking.hpp"
#include "checker/steps/supply.hpp"
#include "checker/steps/zones.hpp"

#include <array>

namespace provost::lua {
namespace {

std::size_t value_called(const Ruleset& rules, std::string_view id)
{
    return place_of(id, ids_of(rules.contents().values), "value");
}

Ground::Step step_of(const MovementCosts& costs, const Given& given)
{
    return costs.step(given.game, given.piece(0), given.space(1), given.space(2));
}

/// Of the units that are given first, the first whose step passes the test.
template <class Test>
Datum first_whose_step(const MovementCosts& costs, const Given& given, Test test)
{
    for (const auto unit : given.pieces(0)) {
        if (test(costs.step(given.game, unit, given.space(1), given.space(2))))
            return unit;
    }
    return {};
}

/// What concerns a path, a stack or a strategic move.
void add_whole_moves(const Functions<MovementCosts>& functions)
{
    functions.add("path_cost", 2, [](const MovementCosts& costs, const Given& given) {
        return number_datum(costs.path_cost(given.game, given.piece(0), given.spaces(1)));
    });
    functions.add("stop_along", 2, [](const MovementCosts& costs, const Given& given) {
        return or_nil(costs.stop_along(given.game, given.piece(0), given.spaces(1)));
    });
    functions.add("stop_passed", 2, [](const MovementCosts& costs, const Given& given) {
        auto left = given.spaces(1);
        if (!left.empty())
            left.pop_back();
        return or_nil(costs.stop_along(given.game, given.piece(0), left));
    });
    functions.add("stack_cost", 3, [](const MovementCosts& costs, const Given& given) {
        return number_datum(costs.stack_cost(given.game, given.pieces(0), given.space(1), given.space(2)));
    });
    functions.add("first_stopped", 3, [](const MovementCosts& costs, const Given& given) {
        return first_whose_step(costs, given, [](const Ground::Step& step) { return step.stops; });
    });
    functions.add("first_barred", 3, [](const MovementCosts& costs, const Given& given) {
        return first_whose_step(costs, given, [](const Ground::Step& step) { return !step.cost; });
    });
    functions.add("march_cost", 3, [](const MovementCosts& costs, const Given& given) {
        return number_datum(costs.march_cost(given.game, given.piece(0), given.space(1), given.space(2)));
    });
    functions.add("march_allowance", 1, [](const MovementCosts& costs, const Given& given) {
        return number_datum(costs.march_allowance(given.game, given.piece(0)));
    });
}

int describe_movement(lua_State* lua)
{
    const Description table(lua, 1, "ground classes rounding march march_bonus minimum");
    MovementCosts described{
        .usual = table.ground("ground"),
        .spent = PieceProperty(table.rules(), "spent"),
        .movement = value_called(table.rules(), "movement"),
        .allowance = value_called(table.rules(), "allowance"),
        .step_cost = value_called(table.rules(), "step-cost"),
        .rounding = static_cast<MovementCosts::Rounding>(place_of(table.text("rounding"), {"keep", "down", "up"}, "rounding")),
        .march = table.datum("march").number().value_or(1),
        .march_bonus = table.datum("march_bonus").number().value_or(0),
        .has_minimum = table.datum("minimum").is_true()};
    table.each("classes", "holds ground", [&](const Description& each) {
        if (auto holds = each.query("holds"))
            described.classes.push_back({std::move(holds), each.ground("ground")});
    });
    const Functions functions(lua, std::move(described));
    functions.add("cost", 3, [](const MovementCosts& costs, const Given& given) {
        return number_datum(costs.cost(given.game, given.piece(0), given.space(1), given.space(2)));
    });
    functions.add("can_step", 3,
                  [](const MovementCosts& costs, const Given& given) -> Datum { return step_of(costs, given).cost.has_value(); });
    functions.add("is_barred", 3,
                  [](const MovementCosts& costs, const Given& given) -> Datum { return !step_of(costs, given).cost; });
    functions.add("stops", 3,
                  [](const MovementCosts& costs, const Given& given) -> Datum { return step_of(costs, given).stops; });
    functions.add("takes_all", 3,
                  [](const MovementCosts& costs, const Given& given) -> Datum { return step_of(costs, given).takes_all; });
    functions.add("allowance", 1, [](const MovementCosts& costs, const Given& given) {
        return number_datum(costs.points_left(given.game, given.piece(0)));
    });
    functions.add("whole_move", 1, [](const MovementCosts& costs, const Given& given) {
        return number_datum(costs.whole_move(given.game, given.piece(0)));
    });
    add_whole_moves(functions);
    return 1;
}

int describe_zones(lua_State* lua)
{
    const Description table(lua, 1,
                            "kinds not_into not_out_of not_across except_across is_barred none ignoring negated no_bond_in");
    const Functions functions(lua, Zones{table.roster(), table.spaces("not_into"), table.spaces("not_out_of"),
                                         table.features("not_across"), table.features("except_across"), table.query("is_barred"),
                                         table.queries("none"), table.queries("ignoring"), table.words("negated"),
                                         table.spaces("no_bond_in")});
    functions.add("exerts", 2, [](const Zones& zones, const Given& given) -> Datum {
        return zones.exerts(given.game, given.piece(0), given.space(1));
    });
    functions.add("covers", 2, [](const Zones& zones, const Given& given) -> Datum {
        return zones.covers(given.game, given.space(0), given.side(1));
    });
    functions.add("blocks_supply", 2, [](const Zones& zones, const Given& given) -> Datum {
        return zones.hinders(given.game, given.space(0), given.side(1), "supply");
    });
    functions.add("binds", 3, [](const Zones& zones, const Given& given) -> Datum {
        return zones.binds(given.game, given.piece(0), given.space(1), given.has(2) ? given.text(2) : "movement");
    });
    functions.add("slips", 3, [](const Zones& zones, const Given& given) -> Datum {
        return zones.slips(given.game, given.piece(0), given.space(1), given.space(2));
    });
    functions.add("bond_against", 3, [](const Zones& zones, const Given& given) -> Datum {
        const auto bond = zones.bond_against(given.game, given.pieces(0), given.space(1), given.space(2));
        return bond ? Datum(list_of(std::vector{bond->first, bond->second})) : Datum();
    });
    functions.add("bond_cuts_supply", 3, [](const Zones& zones, const Given& given) -> Datum {
        return zones.bond_cuts_supply(given.game, given.space(0), given.space(1), given.side(2));
    });
    functions.add("binds_stack", 2, [](const Zones& zones, const Given& given) -> Datum {
        const auto stack = given.pieces(0);
        return std::ranges::any_of(
            stack, [&](PieceId unit) { return zones.binds(given.game, unit, given.space(1), "movement", stack); });
    });
    functions.add("stack_slips", 3, [](const Zones& zones, const Given& given) -> Datum {
        const auto stack = given.pieces(0);
        return std::ranges::any_of(
            stack, [&](PieceId unit) { return zones.slips(given.game, unit, given.space(1), given.space(2), stack); });
    });
    return 1;
}

int describe_stacking(lua_State* lua)
{
    const Description table(lua, 1, "kinds factor by free");
    if (!table.query("factor"))
        throw ScriptError("stacking needs the function that gives a factor");
    const Functions functions(lua, Stacking{table.roster(), table.query("factor"), table.text("by"), table.queries("free"),
                                            value_called(table.rules(), "stacking-limit")});
    functions.add("size", 2, [](const Stacking& stacking, const Given& given) {
        return number_datum(stacking.size(given.game, given.piece(0), given.space(1)));
    });
    functions.add("is_within_limit", 2, [](const Stacking& stacking, const Given& given) -> Datum {
        return stacking.is_within_limit(given.game, given.pieces(0), given.space(1));
    });
    functions.add("fits", 3, [](const Stacking& stacking, const Given& given) -> Datum {
        return stacking.fits(given.game, given.pieces(0), given.space(1), given.pieces(2));
    });
    functions.add("overstacked", 1, [](const Stacking& stacking, const Given& given) -> Datum {
        return list_of(stacking.overstacked(given.game, given.side(0)));
    });
    return 1;
}

int describe_supply(lua_State* lua)
{
    const Description table(lua, 1, "kinds control ground roads barriers contested is_in_zone is_cut sources");
    Supply described{.link = {.roster = table.roster(),
                              .ground = table.ground("ground"),
                              .roads = table.features("roads"),
                              .barriers = table.spaces("barriers"),
                              .contested = table.spaces("contested"),
                              .control = table.control(),
                              .is_in_zone = table.query("is_in_zone"),
                              .is_cut = table.query("is_cut")}};
    table.each("sources", "side holds places held is_depot linked ground range", [&](const Description& each) {
        auto line = described.link;
        line.ground = each.ground("ground");
        line.range = each.datum("range").number();
        if (auto holds = each.query("holds")) {
            described.sources.push_back({table.rules().find_side(each.text("side")), std::move(holds),
                                         each.list_of_spaces("places"), each.spaces("places"), each.datum("held").is_true(),
                                         each.query("is_depot"), each.datum("linked").is_true(), std::move(line)});
        }
    });
    const Functions functions(lua, std::move(described));
    functions.add("sources", 1, [](const Supply& supply, const Given& given) -> Datum {
        return list_of(supply.hexes_of_sources(given.game, given.side(0)));
    });
    functions.add("cut_off", 2, [](const Supply& supply, const Given& given) -> Datum {
        auto units = given.has(1) ? given.pieces(1) : supply.link.roster.on_map(given.game, given.side(0));
        return list_of(supply.cut_off(given.game, given.side(0), std::move(units)));
    });
    functions.add("supplied", 2, [](const Supply& supply, const Given& given) -> Datum {
        return list_of(supply.supplied(given.game, given.side(0), given.has(1) ? std::optional(given.spaces(1)) : std::nullopt));
    });
    return 1;
}

} // namespace

void add_step_natives(lua_State* lua)
{
    const auto functions = std::to_array<luaL_Reg>({{"movement", guarded<describe_movement>},
                                                    {"zones", guarded<describe_zones>},
                                                    {"stacking", guarded<describe_stacking>},
                                                    {"supply", guarded<describe_supply>},
                                                    {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace provost::lua

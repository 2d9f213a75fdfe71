// A kit describes its units, conditions, costs, zones, stacks and supply lines once, and gets back functions that need no Lua.
#include "checker/script/description.hpp"
#include "checker/state/words.hpp"
#include "checker/steps/condition.hpp"
#include "checker/steps/movement.hpp"
#include "checker/steps/stacking.hpp"
#include "checker/steps/supply_line.hpp"
#include "checker/steps/zones.hpp"

#include <fmt/core.h>

#include <array>

namespace provost::lua {
namespace {

/// A query's arguments. One of the wrong type is a ScriptError.
struct Given {
    GameReader& game;
    Arguments data;

    [[nodiscard]] bool has(std::size_t place) const { return place < data.size() && data[place].is_true(); }
    [[nodiscard]] PieceId piece(std::size_t place) const { return one<PieceId>(place, "a piece"); }
    [[nodiscard]] SpaceId space(std::size_t place) const { return one<SpaceId>(place, "a space"); }
    [[nodiscard]] SideId side(std::size_t place) const { return one<SideId>(place, "a side"); }
    [[nodiscard]] std::string_view text(std::size_t place) const { return one<std::string>(place, "a text"); }
    [[nodiscard]] std::vector<PieceId> pieces(std::size_t place) const { return several<PieceId>(place, "a piece"); }
    [[nodiscard]] std::vector<SpaceId> spaces(std::size_t place) const
    {
        const auto* path = has(place) ? data[place].as<Path>() : nullptr;
        return path != nullptr ? path->steps : several<SpaceId>(place, "a space");
    }
    [[nodiscard]] std::optional<SpaceId> space_if_any(std::size_t place) const
    {
        return has(place) ? std::optional(space(place)) : std::nullopt;
    }

    template <class Thing>
    [[nodiscard]] const Thing& one(std::size_t place, std::string_view wanted) const
    {
        if (const auto* thing = place < data.size() ? data[place].as<Thing>() : nullptr)
            return *thing;
        throw ScriptError(
            fmt::format("{} is needed here, not {}", wanted,
                        provost::describe(place < data.size() ? data[place] : Datum(), game.rules(), &game.position())));
    }

    /// A list, or one on its own.
    template <class Thing>
    [[nodiscard]] std::vector<Thing> several(std::size_t place, std::string_view wanted) const
    {
        if (!has(place))
            return {};
        const auto* list = data[place].as<Table>();
        const Given members{game, list != nullptr ? Arguments(list->items) : Arguments(data.subspan(place, 1))};
        std::vector<Thing> things;
        things.reserve(members.data.size());
        for (std::size_t index = 0; index < members.data.size(); ++index)
            things.push_back(members.one<Thing>(index, wanted));
        return things;
    }
};

template <class Answer>
Query query_from(Answer answer)
{
    return [answer = std::move(answer)](GameReader& game, Arguments data) -> Datum { return answer(Given{game, data}); };
}

/// Pushes a table, and fills it with the functions of one rule.
template <class Rule>
class Functions {
public:
    Functions(lua_State* lua, Rule rule) : lua_(lua), rule_(std::make_shared<const Rule>(std::move(rule))) { lua_newtable(lua); }

    void add(const char* name, int arguments, Datum (*answer)(const Rule&, const Given&)) const
    {
        push_query(lua_, arguments, query_from([rule = rule_, answer](const Given& given) { return answer(*rule, given); }));
        lua_setfield(lua_, -2, name);
    }

private:
    lua_State* lua_;
    std::shared_ptr<const Rule> rule_;
};

std::size_t value_called(const Ruleset& rules, std::string_view id)
{
    return place_of(id, ids_of(rules.contents().values), "value");
}

/// Any number, as a range that `Board::within` takes.
int steps_in(double range)
{
    return range >= 0 ? static_cast<int>(std::min<double>(range, Board::most_spaces)) : -1;
}

int describe_units(lua_State* lua)
{
    const Description table(lua, 1, "kinds steps reduced");
    Factors factors{PieceProperty(table.rules(), "steps_lost"), table.text("steps")};
    table.each("reduced", "factor becomes after", [&](const Description& each) {
        factors.reductions.push_back({each.text("factor"), each.text("becomes"), figure_of(each.datum("after"))});
    });
    const Functions functions(lua, table.roster());
    functions.add("is_unit", 1, [](const Roster& units, const Given& given) -> Datum {
        return units.is_unit(given.game.position()[given.piece(0)]);
    });
    functions.add("of", 1, [](const Roster& units, const Given& given) -> Datum {
        return list_of(units.on_map(given.game, given.side(0)));
    });
    functions.add("next_to_enemies", 1, [](const Roster& units, const Given& given) -> Datum {
        return list_of(units.next_to_enemies(given.game, given.side(0)));
    });
    functions.add("friends", 2, [](const Roster& units, const Given& given) -> Datum {
        return list_of(units.friends(given.game, given.space(0), given.side(1)));
    });
    functions.add("enemies", 2, [](const Roster& units, const Given& given) -> Datum {
        return list_of(units.enemies(given.game, given.space(0), given.side(1)));
    });
    functions.add("enemies_beside", 2, [](const Roster& units, const Given& given) -> Datum {
        return list_of(units.enemies_beside(given.game, given.space(0), given.side(1)));
    });
    functions.add("holds_enemy", 2, [](const Roster& units, const Given& given) -> Datum {
        return units.holds_enemy(given.game, given.space(0), given.side(1));
    });
    functions.add("is_next_to_enemy", 2, [](const Roster& units, const Given& given) -> Datum {
        return units.is_next_to_enemy(given.game, given.space(0), given.side(1));
    });
    functions.add("is_enemy_within", 3, [](const Roster& units, const Given& given) -> Datum {
        const int range = steps_in(static_cast<double>(given.one<std::int64_t>(2, "a range")));
        return units.is_enemy_within(given.game, given.space(0), given.side(1), range);
    });
    push_query(lua, 3, query_from([factors](const Given& given) {
                   return factors.of(given.game, given.piece(0), given.text(1),
                                     given.has(2) ? given.data[2].number() : std::nullopt);
               }));
    lua_setfield(lua, -2, "factor");
    return 1;
}

std::vector<Condition::Has> tests_in(const Description& table, const char* key)
{
    std::vector<Condition::Has> tests;
    table.each(key, "property sign values", [&](const Description& test) {
        tests.push_back({test.text("property"), PieceProperty(table.rules(), test.text("property")), test.text("sign"),
                         test.words("values")});
    });
    return tests;
}

int describe_condition(lua_State* lua)
{
    const Description table(lua, 1,
                            "turn scenario phase flag weather has factor side kind counter hexes across near within all unless");
    const auto& rules = table.rules();
    const auto& of_game = rules.layout(Holder::Sort::game);
    Condition condition{.scenarios = table.words("scenario"),
                        .phases = Subset(table.places("phase", ids_of(rules.sequence().phases))),
                        .flags = table.places("flag", of_game.names()),
                        .weather = of_game.find("weather"),
                        .weathers = table.words("weather"),
                        .has = tests_in(table, "has"),
                        .factor = table.query("factor"),
                        .sides = Subset(table.places("side", ids_of(rules.contents().sides))),
                        .kinds = Subset(table.places("kind", rules.kind_ids())),
                        .across = table.features("across"),
                        .near = tests_in(table, "near"),
                        .within = steps_in(table.datum("within").number().value_or(0)),
                        .others = table.queries("all"),
                        .is_negated = table.datum("unless").is_true()};
    if (table.datum("counter").is_true())
        condition.counters = Subset(table.places("counter", ids_of(rules.contents().counters)));
    if (table.datum("hexes").is_true())
        condition.hexes = table.spaces("hexes");
    table.each("turn", "first last", [&](const Description& span) {
        condition.turns.emplace_back(figure_of(span.datum("first")), figure_of(span.datum("last")));
    });
    push_query(lua, 3, query_from([condition](const Given& given) {
                   const auto unit = given.has(0) ? std::optional(given.piece(0)) : std::nullopt;
                   return condition.holds(given.game, {unit, given.space_if_any(1), given.space_if_any(2)});
               }));
    return 1;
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
    const Description table(lua, 1, "ground classes rounding march minimum");
    MovementCosts described{
        .usual = table.ground("ground"),
        .spent = PieceProperty(table.rules(), "spent"),
        .movement = value_called(table.rules(), "movement"),
        .allowance = value_called(table.rules(), "allowance"),
        .step_cost = value_called(table.rules(), "step-cost"),
        .rounding = static_cast<MovementCosts::Rounding>(place_of(table.text("rounding"), {"keep", "down", "up"}, "rounding")),
        .march = table.datum("march").number().value_or(1),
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
    const Description table(lua, 1, "kinds not_into not_out_of not_across except_across is_barred none ignoring negated");
    const Functions functions(lua, Zones{table.roster(), table.spaces("not_into"), table.spaces("not_out_of"),
                                         table.features("not_across"), table.features("except_across"), table.query("is_barred"),
                                         table.queries("none"), table.queries("ignoring"), table.words("negated")});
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

int describe_supply_line(lua_State* lua)
{
    const Description table(lua, 1, "kinds ground range roads barriers is_in_zone");
    const SupplyLine line{table.roster(),          table.ground("ground"),   table.datum("range").number(),
                          table.features("roads"), table.spaces("barriers"), table.query("is_in_zone")};
    push_query(lua, 3, query_from([line](const Given& given) {
                   const auto hexes = given.has(2) ? std::optional(given.spaces(2)) : std::nullopt;
                   return list_of(line.supplied(given.game, given.side(0), given.spaces(1), hexes));
               }));
    return 1;
}

} // namespace

void add_step_natives(lua_State* lua)
{
    const auto functions = std::to_array<luaL_Reg>({{"units", guarded<describe_units>},
                                                    {"condition", guarded<describe_condition>},
                                                    {"movement", guarded<describe_movement>},
                                                    {"zones", guarded<describe_zones>},
                                                    {"stacking", guarded<describe_stacking>},
                                                    {"supply_line", guarded<describe_supply_line>},
                                                    {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace provost::lua

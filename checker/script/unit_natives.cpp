// A kit describes its units and its conditions once, and gets back functions that need no Lua.
#include "checker/script/query_binding.hpp"
#include "checker/steps/condition.hpp"
#include "checker/steps/units.hpp"
#include "module-format/geometry/kit_answers.hpp"

#include <array>
#include <limits>

namespace provost::lua {
namespace {

/// Any number, as a range that `Board::within` takes.
int steps_in(double range)
{
    return range >= 0 ? static_cast<int>(std::min<double>(range, Board::most_spaces)) : -1;
}

int describe_units(lua_State* lua)
{
    const Description table(lua, 1, "kinds control steps reduced");
    Factors factors{PieceProperty(table.rules(), "steps_lost"), table.text("steps")};
    table.each("reduced", "factor becomes after", [&](const Description& each) {
        factors.reductions.push_back({each.text("factor"), each.text("becomes"), figure_of(each.datum("after"))});
    });
    const Functions functions(lua, table.roster());
    functions.add("is_unit", 1, [](const Roster& units, const Given& given) -> Datum {
        return units.is_unit(given.game.position()[given.piece(0)]);
    });
    functions.add("has_company", 1, [](const Roster& /*units*/, const Given& given) -> Datum {
        const auto hex = given.game.position()[given.piece(0)].at;
        return hex && given.game.position().pieces_at(*hex).size() > 1;
    });
    functions.add("of", 1, [](const Roster& units, const Given& given) -> Datum {
        return list_of(units.on_map(given.game, given.side(0)));
    });
    functions.add("marked", 2, [](const Roster& units, const Given& given) -> Datum {
        const PieceProperty mark(given.game.rules(), given.text(1));
        auto found = units.on_map(given.game, given.side(0));
        std::erase_if(found, [&](PieceId unit) { return !mark.read(given.game, unit).is_true(); });
        return list_of(found);
    });
    functions.add("headcount", 1, [](const Roster& units, const Given& given) -> Datum {
        return std::int64_t{units.count_on_map(given.game, given.side(0))};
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
        return units.is_enemy_within(given.game, given.space(0), given.side(1), steps_in(given.number(2)));
    });
    functions.add("in_range", 3, [](const Roster& units, const Given& given) -> Datum {
        return list_of(units.in_range(given.game, given.side(0), given.spaces(1), steps_in(given.number(2))));
    });
    push_query(lua, 2, query_from([factors](const Given& given) {
                   return number_datum(factors.ceiling(given.game, given.side(0), given.text(1)));
               }));
    lua_setfield(lua, -2, "ceiling");
    push_query(lua, 1, query_from([control = table.control()](const Given& given) {
                   return control.holder(given.game, given.space(0));
               }));
    lua_setfield(lua, -2, "holder");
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
        const auto property = test.text("property");
        auto values = test.words("values");
        for (const auto& word : test.words("values")) {
            if (!parse_number(word))
                append(values, texts_meant_by(word, property, table.rules().contents()));
        }
        tests.push_back({property, PieceProperty(table.rules(), property), test.text("sign"), std::move(values)});
    });
    return tests;
}

std::optional<Condition::Company> company_in(const Description& table)
{
    Condition::Company company{.has = tests_in(table, "near"),
                               .within = steps_in(table.datum("within").number().value_or(0)),
                               .number = steps_in(table.datum("number").number().value_or(1))};
    if (const auto same = table.text("same"); !same.empty())
        company.same.emplace(table.rules(), same);
    return company.same || !company.has.empty() ? std::optional(std::move(company)) : std::nullopt;
}

Condition condition_at(lua_State* lua)
{
    constexpr double unbounded = std::numeric_limits<double>::infinity();
    const Description table(lua, 1,
                            "turn scenario phase flag weather tally at_least at_most has factor side kind counter hexes across "
                            "near same number within all unless");
    const auto& rules = table.rules();
    const auto& of_game = rules.layout(Holder::Sort::game);
    Condition condition{.scenarios = table.words("scenario"),
                        .phases = Subset(table.places("phase", ids_of(rules.sequence().phases))),
                        .flags = table.places("flag", of_game.names()),
                        .weather = of_game.find("weather"),
                        .weathers = table.words("weather"),
                        .tally = table.query("tally"),
                        .at_least = table.datum("at_least").number().value_or(-unbounded),
                        .at_most = table.datum("at_most").number().value_or(unbounded),
                        .has = tests_in(table, "has"),
                        .factor = table.query("factor"),
                        .sides = Subset(table.places("side", ids_of(rules.contents().sides))),
                        .kinds = Subset(table.places("kind", rules.kind_ids())),
                        .across = table.features("across"),
                        .near = company_in(table),
                        .others = table.queries("all"),
                        .is_negated = table.datum("unless").is_true()};
    if (table.datum("counter").is_true())
        condition.counters = Subset(table.places("counter", ids_of(rules.contents().counters)));
    if (table.datum("hexes").is_true())
        condition.hexes = table.spaces("hexes");
    table.each("turn", "first last", [&](const Description& span) {
        condition.turns.emplace_back(figure_of(span.datum("first")), figure_of(span.datum("last")));
    });
    return condition;
}

int describe_condition(lua_State* lua)
{
    push_query(lua, 3, query_from([condition = condition_at(lua)](const Given& given) {
                   const auto unit = given.has(0) ? std::optional(given.piece(0)) : std::nullopt;
                   return condition.holds(given.game, {unit, given.space_if_any(1), given.space_if_any(2)});
               }));
    return 1;
}

/// Gives a function for one of a side's figures.
int describe_tally(lua_State* lua)
{
    const Description table(lua, 1, "side property");
    const Holder side{Holder::Sort::side, side_of(lua, table.datum("side")).index()};
    const auto slot = place_of(table.text("property"), table.rules().layout(side.sort).names(), "property");
    push_query(lua, 0, query_from([side, slot](const Given& given) { return given.game.read(side, slot); }));
    return 1;
}

/// Gives three functions: the hexes that are challenged, how many a side holds, and how many units a side has in them.
int describe_places(lua_State* lua)
{
    const Description table(lua, 1, "kinds control hexes");
    const Places places{table.control(), table.list_of_spaces("hexes")};
    push_query(lua, 0, query_from([places](const Given& given) { return list_of(places.challenged(given.game)); }));
    push_query(lua, 1, query_from([places](const Given& given) { return places.count_held(given.game, given.side(0)); }));
    push_query(lua, 1, query_from([places](const Given& given) { return places.count_units(given.game, given.side(0)); }));
    return 3;
}

} // namespace

void add_unit_natives(lua_State* lua)
{
    const auto functions = std::to_array<luaL_Reg>({{"units", guarded<describe_units>},
                                                    {"condition", guarded<describe_condition>},
                                                    {"tally", guarded<describe_tally>},
                                                    {"places", guarded<describe_places>},
                                                    {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace provost::lua

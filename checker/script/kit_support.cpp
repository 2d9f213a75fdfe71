// What a kit's script asks for as it loads: the game's names, a way to report a fault, and charts of costs.
#include "checker/script/description.hpp"
#include "checker/script/interpreter.hpp"
#include "checker/state/ground.hpp"
#include "checker/state/words.hpp"
#include "module-format/geometry/kit_answers.hpp"
#include "module-format/model/kit_words.hpp"

#include <fmt/core.h>

#include <array>

namespace provost::lua {
namespace {

/// (what, id): the ids of the terrains, features or regions, of the phases in which a side may act, or of a kind's properties.
int names(lua_State* lua)
{
    const auto what = text_at(lua, 1, "terrain, feature, region, phase or property");
    const auto& board = rules_of(lua).board();
    if (what == "property") {
        const auto kind = place_of(text_at(lua, 2, "a kind's id"), rules_of(lua).kind_ids(), "kind");
        return give(lua, list_of(rules_of(lua).layout(Holder::Sort::piece, kind).names()));
    }
    if (what != "phase")
        return give(lua, list_of(std::array{board.terrains(), board.features(), board.regions()}.at(
                             place_of(what, {"terrain", "feature", "region", "phase", "property"}, "sort of name"))));
    Words phases;
    for (const auto& phase : rules_of(lua).sequence().phases) {
        if (!phase.acting.empty() || contains(phase.sides, text_at(lua, 2, "a side's id")))
            phases.push_back(phase.id);
    }
    return give(lua, list_of(phases));
}

int name_on_map(lua_State* lua)
{
    return give(lua, name_on_maps(rules_of(lua).contents(), std::string(text_at(lua, 1, "an id"))));
}

int mentions_word(lua_State* lua)
{
    const auto& contents = rules_of(lua).contents();
    Sandbox::of(lua).charge(contents.rules.size() + contents.counters.size());
    return give(lua, own_logic_mentions(contents, text_at(lua, 1, "a word")));
}

/// That of the longest scenario, or nil if one has no end.
int last_turn(lua_State* lua)
{
    const auto& rules = rules_of(lua);
    std::int64_t last = 0;
    for (const auto& scenario : rules.contents().scenarios) {
        const auto own = scenario.turns ? scenario.turns : rules.sequence().turns;
        if (!own)
            return give(lua, {});
        last = std::max<std::int64_t>(last, *own);
    }
    return give(lua, last > 0 ? Datum(last) : Datum());
}

Origin origin_at(lua_State* lua, int index)
{
    if (!lua_istable(lua, index))
        refuse(lua, to_datum(lua, index), "a kit's options or one of its entries");
    const auto& contents = rules_of(lua).contents();
    if (const auto origin = entry(lua, index, "origin").number()) {
        if (*origin >= 1 && *origin <= static_cast<double>(contents.answer_origins.size()))
            return contents.answer_origins[static_cast<std::size_t>(*origin) - 1];
    }
    const auto* chart = find_id(contents.charts, describe(lua, entry(lua, index, "of")));
    if (chart == nullptr)
        throw ScriptError("a fault is in a kit's options, in an entry, or in { of = a chart's id, row = a key }");
    const auto row = std::ranges::find(chart->rows, describe(lua, entry(lua, index, "row")), &ChartRow::key);
    return row != chart->rows.end() ? row->origin : chart->origin;
}

/// (where, message, advice)
template <bool BlocksPlay>
int fault(lua_State* lua)
{
    Sandbox::of(lua).report(
        {origin_at(lua, 1), std::string(text_at(lua, 2, "a message")), std::string(text_at(lua, 3, "some advice")), BlocksPlay});
    return 0;
}

int price_step(lua_State* lua)
{
    using enum Ground::Effect::Sort;
    const auto* ground = static_cast<const Ground*>(lua_touserdata(lua, lua_upvalueindex(1)));
    const auto step = ground->step(space_at(lua, 1), space_at(lua, 2));
    push(lua, step.cost ? number_datum(*step.cost) : Datum(false));
    if (step.way == none)
        return 1;
    lua_pushstring(lua, step.way == road ? "road" : "bridge");
    return 2;
}

/// (thing, property, text): the value that the text gives the property, and else nil and what is wrong.
int read_value(lua_State* lua)
{
    const auto* thing = to_thing(lua, 1);
    if (thing == nullptr || thing->is_chart)
        throw ScriptError("a piece, a space, a side or the game is needed here");
    const auto& position = game_of(lua).position();
    const auto& layout = position.layout_of(thing->holder);
    const auto name = text_at(lua, 2, "a property's id");
    const auto text = std::string(text_at(lua, 3, "a text"));
    const auto slot = layout.find(name);
    Reading reading;
    if (!slot || layout.slots[*slot].derived) {
        reading.problem = fmt::format("There is no \"{}\" to set{}", name, did_you_mean(name, layout.names()));
    } else {
        const auto& property = *layout.slots[*slot].property;
        reading = read_words({property.type, property.choices}, property.type == Type::text ? Words{text} : split_words(text),
                             rules_of(lua), &position);
    }
    push(lua, reading.problem.empty() ? reading.datum : Datum());
    push(lua, reading.problem.empty() ? Datum() : Datum(reading.problem));
    return 2;
}

/// (count)
int excuse_dice(lua_State* lua)
{
    constexpr std::int64_t most_dice = 100;
    game_of(lua).excuse_dice(
        static_cast<std::size_t>(std::clamp<std::int64_t>(integer_at(lua, 1, "a number of dice"), 0, most_dice)));
    return 0;
}

/// (result, low, high)
int allow_claims(lua_State* lua)
{
    auto& game = game_of(lua);
    game.demand_effect();
    if (game.keeps_results)
        game.leeway[fold(text_at(lua, 1, "the result's name"))] = {figure_of(to_datum(lua, 2)), figure_of(to_datum(lua, 3))};
    return 0;
}

int count_from_zero(lua_State* lua)
{
    game_of(lua).count_next_die_from_zero();
    return 0;
}

/// (name, function, ...): what the function gives for the rest. A search for paths, which asks for each, has it run only once.
int recall(lua_State* lua)
{
    constexpr int first_argument = 3;
    const std::string name(text_at(lua, 1, "a name"));
    if (!lua_isfunction(lua, 2))
        refuse(lua, to_datum(lua, 2), "a function");
    const auto run = [lua] { lua_call(lua, lua_gettop(lua) + 1 - first_argument, 1); };
    if (!game_of(lua).stands_still()) {
        run();
        return 1;
    }
    auto args = to_data(lua, first_argument);
    args.emplace_back(name);
    return give(lua, game_of(lua).once(nullptr, args, [&] {
        run();
        return to_datum(lua, -1);
    }));
}

/// Calls `take(place, value)` for each entry of the table in a field of the first argument.
template <class Take>
void read_field(lua_State* lua, const char* field, const Words& ids, Take take)
{
    const auto datum = entry(lua, 1, field);
    const auto* table = datum.as<Table>();
    for (std::size_t index = 0; table != nullptr && index < table->keys.size(); ++index) {
        const auto& value = table->entries[index];
        if (value.is_true() && value.as<bool>() == nullptr && !(value.number().value_or(-1) >= 0))
            refuse(lua, value, "a cost of 0 or more, or false,");
        take(place_of(describe(lua, table->keys[index]), ids, field), value);
    }
}

int ground(lua_State* lua)
{
    using enum Ground::Effect::Sort;
    const Description table(lua, 1, "terrain road_only roads bridges hexsides stop_in stop_across all_in all_across");
    const auto& board = rules_of(lua).board();
    std::vector<Ground::Terrain> terrains(board.terrains().size());
    std::vector<Ground::Effect> features(board.features().size());
    read_field(lua, "terrain", board.terrains(),
               [&](std::size_t place, const Datum& cost) { terrains[place].cost = cost.number(); });
    read_field(lua, "road_only", board.terrains(),
               [&](std::size_t place, const Datum& is) { terrains[place].is_road_only = is.is_true(); });
    for (const auto& field : {std::pair("roads", road), {"bridges", bridge}, {"hexsides", hexside}}) {
        read_field(lua, field.first, board.features(), [&](std::size_t place, const Datum& cost) {
            features[place] = {cost.is_true() ? field.second : barrier, cost.number().value_or(0)};
        });
    }
    for (const auto place : table.places("stop_in", board.terrains()))
        terrains[place].stops = true;
    for (const auto place : table.places("all_in", board.terrains()))
        terrains[place].takes_all = true;
    for (const auto place : table.places("stop_across", board.features()))
        features[place].stops = true;
    for (const auto place : table.places("all_across", board.features()))
        features[place].takes_all = true;
    lua_pushlightuserdata(lua, &Sandbox::of(lua).keep(Ground(board, terrains, features)));
    lua_pushcclosure(lua, guarded<price_step>, 1);
    return 1;
}

} // namespace

const Ground* ground_of(lua_State* lua, int index)
{
    if (lua_tocfunction(lua, index) != guarded<price_step>)
        return nullptr;
    lua_getupvalue(lua, index, 1);
    const auto* found = static_cast<const Ground*>(lua_touserdata(lua, -1));
    lua_pop(lua, 1);
    return found;
}

void add_kit_natives(lua_State* lua)
{
    const auto functions = std::to_array<luaL_Reg>({{"names", guarded<names>},
                                                    {"fault", guarded<fault<true>>},
                                                    {"warn", guarded<fault<false>>},
                                                    {"ground", guarded<ground>},
                                                    {"read_value", guarded<read_value>},
                                                    {"last_turn", guarded<last_turn>},
                                                    {"excuse_dice", guarded<excuse_dice>},
                                                    {"allow_claims", guarded<allow_claims>},
                                                    {"name_on_map", guarded<name_on_map>},
                                                    {"mentions", guarded<mentions_word>},
                                                    {"count_from_zero", guarded<count_from_zero>},
                                                    {"recall", guarded<recall>},
                                                    {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace provost::lua

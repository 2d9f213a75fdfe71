// The global functions that read the game and change nothing.
#include "checker/script/binding.hpp"
#include "checker/script/interpreter.hpp"

#include <fmt/core.h>

#include <array>

namespace provost::lua {
namespace {

[[noreturn]] void refuse_id(std::string_view what, std::string_view id, const Words& known)
{
    throw ScriptError(fmt::format("there is no {} \"{}\"{}", what, id, did_you_mean(id, known)));
}

template <class Items>
std::size_t place_by_id(lua_State* lua, const Items& items, std::string_view what)
{
    const auto id = text_at(lua, 1, "an id");
    const auto* item = find_id(items, id);
    if (item == nullptr)
        refuse_id(what, id, ids_of(items));
    return static_cast<std::size_t>(item - items.data());
}

std::optional<std::size_t> id_entry(lua_State* lua, int index, const char* name, const Words& known)
{
    const bool given = lua_getfield(lua, index, name) != LUA_TNIL;
    const auto place = given ? std::optional(place_of(text_at(lua, -1, "an id"), known, name)) : std::nullopt;
    lua_pop(lua, 1);
    return place;
}

struct PieceFilter {
    std::optional<SideId> side;
    std::optional<std::size_t> kind;
    bool in_play = true;
};

PieceFilter filter_at(lua_State* lua, int index)
{
    static const Words keys{"side", "kind", "in_play"};
    if (!lua_istable(lua, index))
        check_keys(lua, index, keys);
    PieceFilter filter;
    push_contents(lua, index);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        const auto key = text_at(lua, -2, "a named entry");
        if (key == "side")
            filter.side = side_at(lua, -1);
        else if (key == "kind")
            filter.kind = place_of(text_at(lua, -1, "an id"), rules_of(lua).kind_ids(), "kind");
        else if (key == "in_play")
            filter.in_play = lua_toboolean(lua, -1) != 0;
        else
            place_of(key, keys, "entry");
    }
    lua_pop(lua, 1);
    return filter;
}

int piece(lua_State* lua)
{
    const auto id = text_at(lua, 1, "a piece's id");
    const auto* game = Sandbox::of(lua).caller();
    const auto found = game != nullptr ? game->position().find_piece(id) : rules_of(lua).find_counter(id);
    if (!found)
        refuse_id("piece", id, game != nullptr ? ids_of(game->position().pieces()) : ids_of(rules_of(lua).contents().counters));
    return give(lua, *found);
}

int space(lua_State* lua)
{
    const auto id = text_at(lua, 1, "a space's id, in quotes,");
    const auto found = rules_of(lua).board().find(id);
    if (!found)
        refuse_id("space", id, ids_of(rules_of(lua).board().spaces()));
    return give(lua, *found);
}

int side(lua_State* lua)
{
    push_thing(lua, {{Holder::Sort::side, place_by_id(lua, rules_of(lua).contents().sides, "side")}});
    return 1;
}

int chart(lua_State* lua)
{
    push_thing(lua, {{.index = place_by_id(lua, rules_of(lua).contents().charts, "chart")}, true});
    return 1;
}

int pieces(lua_State* lua)
{
    const auto& position = game_of(lua).position();
    Sandbox::of(lua).charge(position.pieces().size());
    return give_pieces(lua, position.pieces_by_id(), 1, true);
}

int spaces(lua_State* lua)
{
    static const Words keys{"map", "terrain", "region"};
    const auto& board = rules_of(lua).board();
    if (lua_isnoneornil(lua, 1)) {
        lua_settop(lua, 0);
        lua_newtable(lua);
    }
    check_keys(lua, 1, keys);
    const auto map = id_entry(lua, 1, "map", ids_of(rules_of(lua).contents().maps));
    const auto terrain = id_entry(lua, 1, "terrain", board.terrains());
    const auto region = id_entry(lua, 1, "region", board.regions());
    Sandbox::of(lua).charge(board.spaces().size());
    std::vector<SpaceId> found;
    for (std::size_t index = 0; index < board.spaces().size(); ++index) {
        const auto& each = board.spaces()[index];
        if ((!map || each.map == *map) && (!terrain || each.terrain == board.terrains()[*terrain]) &&
            (!region || contains(each.regions, *region)))
            found.emplace_back(index);
    }
    return give_ids(lua, found);
}

int sides(lua_State* lua)
{
    const auto count = rules_of(lua).contents().sides.size();
    lua_createtable(lua, static_cast<int>(count), 0);
    for (std::size_t index = 0; index < count; ++index) {
        push_thing(lua, {{Holder::Sort::side, index}});
        lua_rawseti(lua, -2, static_cast<lua_Integer>(index) + 1);
    }
    return 1;
}

int value(lua_State* lua)
{
    const auto& rules = rules_of(lua);
    auto& game = game_of(lua);
    auto& word = word_at(lua, 1, "an id");
    if (word.value == nullptr)
        word.value = &rules.values()[place_by_id(lua, rules.contents().values, "value")];
    const auto& wanted = *word.value;
    return give(lua, game.value(wanted, to_data(lua, 2)));
}

int setting(lua_State* lua)
{
    return give(lua, rules_of(lua).settings()[place_by_id(lua, rules_of(lua).contents().settings, "setting")]);
}

int variant(lua_State* lua)
{
    // An unknown id is no error, since it may be of a variant file that was not given. Lint reports it.
    return give(lua, contains(rules_of(lua).variants(), text_at(lua, 1, "a variant's id")));
}

int pending(lua_State* lua)
{
    const auto* question = game_of(lua).progress().question();
    if (question == nullptr)
        return give(lua, {});
    Table actions;
    for (const auto* action : question->actions)
        actions.items.emplace_back(action->id);
    Table table;
    table.put("side", question->side);
    table.put("action", actions.items.front());
    table.put("actions", actions);
    table.put("offer", question->is_offer);
    return give(lua, table);
}

int show(lua_State* lua)
{
    const auto label = text_at(lua, 1, "a label");
    if (auto* game = Sandbox::of(lua).caller(); game != nullptr && game->is_explaining())
        game->note(fmt::format("{}: {}", capitalised(std::string(label)), describe(lua, to_datum(lua, 2))), true);
    lua_settop(lua, 2);
    return 1;
}

} // namespace

int give_pieces(lua_State* lua, const std::vector<PieceId>& pieces, int index, bool minds_play)
{
    const auto filter = lua_isnoneornil(lua, index) ? PieceFilter() : filter_at(lua, index);
    const auto& position = game_of(lua).position();
    const auto fits = [&](PieceId id) {
        const auto& piece = position[id];
        return (!filter.kind || piece.kind == *filter.kind) && (!filter.side || piece.side == filter.side) &&
               (!minds_play || piece.at.has_value() == filter.in_play);
    };
    std::vector<PieceId> fitting;
    fitting.reserve(pieces.size());
    std::ranges::copy_if(pieces, std::back_inserter(fitting), fits);
    return give_ids(lua, fitting);
}

bool is_setting_function(lua_State* lua, int index)
{
    return lua_tocfunction(lua, index) == guarded<setting>;
}

bool is_value_function(lua_State* lua, int index)
{
    return lua_tocfunction(lua, index) == guarded<value>;
}

bool push_move_name(lua_State* lua, std::string_view name)
{
    if (name != "mover" && name != "seat" && name != "asked")
        return false;
    const auto& actor = game_of(lua).actor;
    if (name == "mover")
        push(lua, or_nil(actor.side));
    else if (name == "seat")
        push(lua, actor.seat.empty() ? Datum() : Datum(actor.seat));
    else
        push(lua, actor.asked);
    return true;
}

void open_queries(lua_State* lua)
{
    const auto functions = std::to_array<luaL_Reg>({
        {"piece", guarded<piece>},
        {"space", guarded<space>},
        {"side", guarded<side>},
        {"chart", guarded<chart>},
        {"pieces", guarded<pieces>},
        {"spaces", guarded<spaces>},
        {"sides", guarded<sides>},
        {"value", guarded<value>},
        {"setting", guarded<setting>},
        {"variant", guarded<variant>},
        {"pending", guarded<pending>},
        {"show", guarded<show>},
        {},
    });
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace provost::lua

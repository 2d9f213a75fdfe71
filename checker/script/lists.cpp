// The list helpers that call no function of the script's. Each makes its list in one piece.
#include "checker/script/binding.hpp"

#include <fmt/core.h>

#include <array>

namespace provost::lua {
namespace {

/// Puts the table that holds the list's members in its place on the stack, and gives their number.
int open_list(lua_State* lua, int index, std::string_view caller)
{
    if (!lua_istable(lua, index)) {
        throw ScriptError(fmt::format("{} needs a list, and got {}{}", caller, lua_isnoneornil(lua, index) ? "" : "a ",
                                      lua_isnone(lua, index) ? "nil" : luaL_typename(lua, index)));
    }
    if (lua_getmetatable(lua, index) != 0) {
        lua_pop(lua, 1);
        push_contents(lua, index);
        lua_replace(lua, index);
    }
    const auto length = static_cast<std::size_t>(lua_rawlen(lua, index));
    Sandbox::of(lua).charge(length);
    return static_cast<int>(length);
}

/// Whether the first so many members of a list include the value at an index.
bool has_member(lua_State* lua, int list, int length, int wanted)
{
    bool is_found = false;
    for (int place = 1; place <= length && !is_found; ++place) {
        lua_rawgeti(lua, list, place);
        is_found = lua_rawequal(lua, -1, wanted) != 0;
        lua_pop(lua, 1);
    }
    return is_found;
}

int list_contains(lua_State* lua)
{
    lua_settop(lua, 2);
    lua_pushboolean(lua, has_member(lua, 1, open_list(lua, 1, "contains"), 2) ? 1 : 0);
    return 1;
}

int lists_joined(lua_State* lua)
{
    const int lists = lua_gettop(lua);
    int total = 0;
    for (int list = 1; list <= lists; ++list) {
        if (lua_toboolean(lua, list) == 0)
            throw ScriptError("joined needs a list, and got nil");
        total += open_list(lua, list, "joined");
    }
    lua_createtable(lua, total, 0);
    for (int list = 1, count = 0; list <= lists; ++list) {
        for (lua_Integer place = 1, length = static_cast<lua_Integer>(lua_rawlen(lua, list)); place <= length; ++place) {
            if (lua_rawgeti(lua, list, place) != LUA_TNIL)
                lua_rawseti(lua, -2, ++count);
            else
                lua_pop(lua, 1);
        }
    }
    return 1;
}

int list_without(lua_State* lua)
{
    const int length = open_list(lua, 1, "without");
    const int dropped = open_list(lua, 2, "without");
    Sandbox::of(lua).charge(static_cast<std::size_t>(length) * static_cast<std::size_t>(dropped));
    lua_settop(lua, 2);
    lua_createtable(lua, length, 0);
    for (int place = 1, count = 0; place <= length; ++place, lua_settop(lua, 3)) {
        lua_rawgeti(lua, 1, place);
        if (!has_member(lua, 2, dropped, 4))
            lua_rawseti(lua, 3, ++count);
    }
    return 1;
}

int list_distinct(lua_State* lua)
{
    constexpr int short_list = 16;
    const int length = open_list(lua, 1, "distinct");
    lua_settop(lua, 1);
    // A long list is looked up in a set, and a short one in what is kept so far.
    if (length > short_list)
        lua_createtable(lua, 0, length);
    else
        lua_pushnil(lua);
    lua_createtable(lua, length, 0);
    for (int place = 1, count = 0; place <= length; ++place, lua_settop(lua, 3)) {
        if (lua_rawgeti(lua, 1, place) == LUA_TNIL || (length <= short_list && has_member(lua, 3, count, 4)))
            continue;
        if (length > short_list) {
            lua_pushvalue(lua, 4);
            if (lua_rawget(lua, 2) != LUA_TNIL)
                continue;
            lua_copy(lua, 4, 5);
            lua_pushboolean(lua, 1);
            lua_rawset(lua, 2);
        }
        lua_rawseti(lua, 3, ++count);
    }
    return 1;
}

} // namespace

bool is_contains_function(lua_State* lua, int index)
{
    return lua_tocfunction(lua, index) == guarded<list_contains>;
}

void open_lists(lua_State* lua)
{
    const auto functions = std::to_array<luaL_Reg>({{"contains", guarded<list_contains>}, {"joined", guarded<lists_joined>}, {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

void add_list_natives(lua_State* lua)
{
    const auto functions =
        std::to_array<luaL_Reg>({{"without", guarded<list_without>}, {"distinct", guarded<list_distinct>}, {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace provost::lua

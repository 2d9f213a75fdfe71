// The part of Lua's library that scripts may use: nothing that sees the machine, varies between runs or escapes the budget.
#include "checker/script/binding.hpp"
#include "checker/script/interpreter.hpp"
#include "embedded_lua.hpp"

#include <cmath>
#include <tuple>

namespace provost::lua {
namespace {

/// The order of `pairs`: booleans, numbers, text, then things by sort and id.
using KeyOrder = std::tuple<int, double, std::string>;

KeyOrder order_of(lua_State* lua, int index)
{
    if (lua_istable(lua, index) || lua_isfunction(lua, index))
        throw ScriptError("pairs cannot put keys in order that are tables or functions");
    const auto key = to_datum(lua, index);
    if (const auto number = key.number())
        return {2, *number, ""};
    const auto* game = Sandbox::of(lua).caller();
    return {static_cast<int>(key.index()), 0,
            spell(key, Sandbox::of(lua).rules(), game != nullptr ? &game->position() : nullptr)};
}

/// Pushes a list of the keys of the table at index 1, in order.
void push_sorted_keys(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    std::vector<std::pair<KeyOrder, Datum>> keys;
    push_contents(lua, 1);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        auto order = order_of(lua, -2);
        constexpr std::size_t steps_per_key = 20;
        Sandbox::of(lua).charge(steps_per_key);
        keys.emplace_back(std::move(order), to_datum(lua, -2));
    }
    lua_pop(lua, 1);
    std::ranges::sort(keys, {}, &std::pair<KeyOrder, Datum>::first);
    Table list;
    for (auto& key : keys)
        list.items.push_back(std::move(key.second));
    push(lua, list);
}

/// Finds its place from the last key and not from a counter, so that a kept iterator holds no state.
int next_pair(lua_State* lua)
{
    lua_settop(lua, 2);
    for (;;) {
        if (lua_isnil(lua, 2))
            lua_rawgeti(lua, lua_upvalueindex(1), 1);
        else {
            lua_pushvalue(lua, 2);
            lua_rawget(lua, lua_upvalueindex(2));
        }
        if (lua_isnil(lua, -1))
            return 1;
        lua_replace(lua, 2);
        lua_pushvalue(lua, 2);
        if (lua_gettable(lua, 1) != LUA_TNIL)
            return 2;
        lua_pop(lua, 1);
    }
}

int sorted_pairs(lua_State* lua)
{
    push_sorted_keys(lua);
    lua_newtable(lua); // each key's successor
    for (lua_Integer place = 1; lua_rawgeti(lua, -2, place) != LUA_TNIL; ++place) {
        lua_rawgeti(lua, -3, place + 1);
        lua_rawset(lua, -3);
    }
    lua_pop(lua, 1);
    lua_pushcclosure(lua, next_pair, 2);
    lua_pushvalue(lua, 1);
    return 2;
}

int sorted_next(lua_State* lua)
{
    lua_settop(lua, 2);
    sorted_pairs(lua);
    lua_pushvalue(lua, 2);
    lua_call(lua, 2, 2);
    return 2;
}

/// Never shows an address.
std::string plain_text(lua_State* lua, int index)
{
    return lua_isfunction(lua, index) ? "function" : describe(lua, to_datum(lua, index));
}

int plain_tostring(lua_State* lua)
{
    return give(lua, plain_text(lua, 1));
}

/// Calls the library function that this closure wraps.
int call_wrapped(lua_State* lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    Sandbox::of(lua).charge(static_cast<std::size_t>(lua_gettop(lua)));
    return lua_gettop(lua);
}

/// Lua's own `find` has patterns, which can run for minutes.
int text_contains(lua_State* lua)
{
    const auto text = text_at(lua, 1, "a text");
    const auto part = text_at(lua, 2, "a text");
    Sandbox::of(lua).charge(text.size() * (1 + part.size() / 16));
    return give(lua, text.find(part) != npos);
}

int plain_format(lua_State* lua)
{
    const auto format = text_at(lua, 1, "a format");
    for (auto at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
        at = format.find_first_not_of("-+ #.0123456789", at + 1);
        if (at == std::string_view::npos)
            break;
        if (format[at] == 'p')
            throw ScriptError("%p would show an address, which differs from run to run");
    }
    for (int index = 2; index <= lua_gettop(lua); ++index) {
        if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
            push(lua, plain_text(lua, index));
            lua_replace(lua, index);
        }
    }
    return call_wrapped(lua);
}

/// The step hook does not fire inside the library, so these pay beforehand for the work that their arguments ask for.
int metered(lua_State* lua)
{
    double work = 0;
    for (int index = 1; index <= lua_gettop(lua); ++index) {
        if (lua_istable(lua, index))
            work += static_cast<double>(luaL_len(lua, index));
        else if (lua_type(lua, index) == LUA_TSTRING)
            work += static_cast<double>(lua_rawlen(lua, index));
        if (index > 1 && lua_isnumber(lua, index) != 0)
            work += std::abs(lua_tonumber(lua, index));
    }
    Sandbox::of(lua).charge(work < Sandbox::most_steps ? static_cast<std::size_t>(work) : Sandbox::most_steps + 1);
    return call_wrapped(lua);
}

int metered_shift(lua_State* lua)
{
    // Only a place in the middle, the second of three arguments or of remove's two, shifts anything.
    if (lua_istable(lua, 1) && lua_gettop(lua) > 1 && lua_isnumber(lua, 2) != 0) {
        const auto behind = static_cast<double>(luaL_len(lua, 1)) - std::max(0.0, lua_tonumber(lua, 2));
        if (behind > 0 && (lua_gettop(lua) > 2 || lua_toboolean(lua, lua_upvalueindex(2)) != 0))
            Sandbox::of(lua).charge(static_cast<std::size_t>(std::min<double>(behind, Sandbox::most_steps + 1)));
    }
    return call_wrapped(lua);
}

/// Copies the named members of the library on top of the stack to the table below it, wrapped if asked.
void allow(lua_State* lua, std::string_view names, lua_CFunction wrapper = nullptr)
{
    for (const auto& name : split_words(names)) {
        lua_getfield(lua, -1, name.c_str());
        if (wrapper != nullptr) {
            lua_pushboolean(lua, name == "remove" ? 1 : 0);
            lua_pushcclosure(lua, wrapper, 2);
        }
        lua_setfield(lua, -3, name.c_str());
    }
}

/// Its globals are those of the table on top of the stack, whose place it takes.
void load_embedded(lua_State* lua, std::string_view source)
{
    if (!load_metered(lua, source, {}, "=<built-in>", -1, Metering::loops))
        throw std::logic_error(lua_tostring(lua, -1));
    lua_remove(lua, -2);
}

void begin_library(lua_State* lua, const char* name, lua_CFunction open)
{
    lua_newtable(lua);
    luaL_requiref(lua, name, open, 1);
}

void end_library(lua_State* lua, const char* name)
{
    lua_pop(lua, 1);
    freeze(lua, -1);
    lua_setfield(lua, -2, name);
}

} // namespace

void open_wargame_library(lua_State* lua)
{
    // It gets the globals as they are now, so a module that defines its own `count` does not break it.
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, -3) != 0;)
        lua_setfield(lua, -3, lua_tostring(lua, -2));
    load_embedded(lua, wargame_library);
    push_wargame_natives(lua);
    lua_call(lua, 1, 1);
    lua_setfield(lua, -2, "wargame");
}

void open_standard_library(lua_State* lua)
{
    const int table_of_globals = lua_gettop(lua);
    luaL_requiref(lua, "_G", luaopen_base, 1);
    allow(lua, "assert error ipairs select tonumber type");
    lua_pop(lua, 1);
    const luaL_Reg replaced[] = {// NOLINT(modernize-avoid-c-arrays): Lua takes a C array
                                 {"pairs", guarded<sorted_pairs>},
                                 {"next", guarded<sorted_next>},
                                 {"tostring", guarded<plain_tostring>},
                                 {}};
    luaL_setfuncs(lua, replaced, 0);

    begin_library(lua, "math", luaopen_math);
    allow(lua, "abs ceil floor fmod huge max min pi sqrt tointeger type");
    end_library(lua, "math");

    begin_library(lua, "string", luaopen_string);
    allow(lua, "char len lower reverse sub upper");
    allow(lua, "byte rep", metered);
    lua_pushcfunction(lua, guarded<text_contains>);
    lua_setfield(lua, -3, "contains");
    allow(lua, "format", guarded<plain_format>);
    // Every string leads to the whole library through its metatable, unless that is changed too.
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -4);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    end_library(lua, "string");

    lua_pushglobaltable(lua);
    load_embedded(lua, prelude);
    lua_call(lua, 0, 3);
    lua_rawseti(lua, LUA_REGISTRYINDEX, wariness);
    const int stable_sort = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, stable_sort - 1) != 0;)
        lua_setfield(lua, table_of_globals, lua_tostring(lua, -2));

    lua_pushvalue(lua, table_of_globals);
    begin_library(lua, "table", luaopen_table);
    allow(lua, "pack");
    allow(lua, "concat unpack", metered);
    allow(lua, "insert remove", metered_shift);
    lua_pushvalue(lua, stable_sort);
    lua_setfield(lua, -3, "sort");
    end_library(lua, "table");
    lua_settop(lua, table_of_globals);
}

} // namespace provost::lua

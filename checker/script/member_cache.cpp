// Rules read the same few members over and over. A thing that has been read gets a table of its own in front of the
// engine, in which Lua finds them again without a call. The position says which entries have gone stale.
#include "checker/script/binding.hpp"

namespace provost::lua {
namespace {

/// Its address keys a cache's own thing. No script can make such a key.
constexpr char owner_key = 0;

lua_Integer key_of(const Thing& thing)
{
    constexpr lua_Integer sorts = 5;
    return (static_cast<lua_Integer>(thing.holder.index) * sorts) +
           (thing.is_chart ? sorts - 1 : static_cast<lua_Integer>(thing.holder.sort));
}

/// Pushes a new cache, and puts it in front of the thing at index 1. The table of all caches is on top of the stack.
void push_new_cache(lua_State* lua)
{
    constexpr int usual_members = 8;
    lua_createtable(lua, 0, usual_members);
    lua_pushvalue(lua, 1);
    lua_rawsetp(lua, -2, &owner_key);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, cache_metatable);
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -3, key_of(*to_thing(lua, 1)));

    lua_createtable(lua, 0, 4);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, thing_metatable);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;)
        lua_setfield(lua, -4, lua_tostring(lua, -2));
    lua_pop(lua, 1);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, 1);
}

/// Of the cache on top of the stack.
void forget_members(lua_State* lua)
{
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        lua_pop(lua, 1);
        if (lua_type(lua, -1) == LUA_TSTRING) {
            lua_pushvalue(lua, -1);
            lua_pushnil(lua);
            lua_rawset(lua, -4);
        }
    }
}

} // namespace

void remember_member(lua_State* lua)
{
    const int value = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, caches);
    if (lua_rawgeti(lua, -1, key_of(*to_thing(lua, 1))) == LUA_TNIL && Sandbox::of(lua).admit_cache()) {
        lua_pop(lua, 1);
        push_new_cache(lua);
    }
    if (lua_istable(lua, -1)) {
        lua_pushvalue(lua, 2);
        lua_pushvalue(lua, value);
        lua_rawset(lua, -3);
    }
    lua_settop(lua, value);
}

void replace_cache_with_owner(lua_State* lua)
{
    lua_rawgetp(lua, 1, &owner_key);
    lua_replace(lua, 1);
}

void forget_stale_members(lua_State* lua, const StaleValues& stale, bool all)
{
    constexpr int slots = 8;
    luaL_checkstack(lua, slots, nullptr);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, caches);
    if (all) {
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
            forget_members(lua);
    }
    for (const auto& [holder, member] : stale.items()) {
        const bool is_cached = lua_rawgeti(lua, -1, key_of({holder})) != LUA_TNIL;
        if (is_cached && member == nullptr) {
            forget_members(lua);
        } else if (is_cached) {
            lua_pushstring(lua, member);
            lua_pushnil(lua);
            lua_rawset(lua, -3);
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

} // namespace provost::lua

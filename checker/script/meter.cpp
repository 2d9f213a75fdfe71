// Loads Lua with the meter written into it, and reads that meter.
#include "checker/script/binding.hpp"

#include <fmt/core.h>

namespace provost::lua {
namespace {

constexpr lua_Integer steps_per_reading = 1000;

int read_meter(lua_State* lua)
{
    const auto steps = steps_per_reading - lua_tointeger(lua, 1);
    if (auto& sandbox = Sandbox::of(lua); sandbox.is_wary())
        sandbox.charge(static_cast<std::size_t>(steps));
    else
        StepBudget::spend(steps);
    lua_pushinteger(lua, steps_per_reading);
    return 1;
}

bool load_text(lua_State* lua, const std::string& source, const std::string& name)
{
    return luaL_loadbufferx(lua, source.data(), source.size(), name.c_str(), "t") == LUA_OK;
}

/// Of the function on top of the stack.
void join_to_meter(lua_State* lua)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, meter);
    for (int upvalue = 1;; ++upvalue) {
        const char* name = lua_getupvalue(lua, -2, upvalue);
        if (name == nullptr)
            break;
        lua_pop(lua, 1);
        if (name == meter_name || name == meter_reader_name)
            lua_upvaluejoin(lua, -2, upvalue, -1, name == meter_name ? 1 : 2);
    }
    lua_pop(lua, 1);
}

} // namespace

void open_meter(lua_State* lua)
{
    load_text(lua, "local count, reader = ...; return function() return count, reader end", "=<meter>");
    lua_pushinteger(lua, steps_per_reading);
    lua_pushcfunction(lua, guarded<read_meter>);
    lua_call(lua, 2, 1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, meter);
}

void rewind_meter(lua_State* lua)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, meter);
    lua_pushinteger(lua, steps_per_reading);
    lua_setupvalue(lua, -2, 1);
    lua_pop(lua, 1);
}

bool load_metered(lua_State* lua, std::string_view body, const Words& params, const std::string& name, int globals_index,
                  Metering metering)
{
    globals_index = lua_absindex(lua, globals_index);
    const auto names = join(params, ", ");
    const auto metered = with_meter(body, metering);
    // Lua is slower to call a function that takes any number of values.
    const bool takes_any = body.find("...") != npos;
    const auto head = takes_any ? fmt::format("(...) {}", names.empty() ? "" : "local " + names + " = ...;") : "(" + names + ")";
    if (metered &&
        load_text(lua, fmt::format("local {}, {}; return function{} {}\nend", meter_name, meter_reader_name, head, *metered),
                  name)) {
        lua_pushvalue(lua, globals_index);
        lua_setupvalue(lua, -2, 1);
        lua_call(lua, 0, 1);
        join_to_meter(lua);
        return true;
    }
    lua_pop(lua, metered ? 1 : 0);
    // The designer is told of the Lua that he wrote.
    if (load_text(lua, std::string(body), name)) {
        lua_pop(lua, 1);
        lua_pushstring(lua, metered || body.find(meter_name) == npos ? "it is too large, or too deeply nested"
                                                                     : "it uses a name that Provost keeps for itself");
    }
    return false;
}

} // namespace provost::lua

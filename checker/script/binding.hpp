#pragma once

// What the files that talk to Lua share. Nothing outside script/ includes this.

#include "checker/script/metering.hpp"
#include "checker/script/sandbox.hpp"

#include <lua.hpp>

namespace provost::lua {

/// The engine's own tables in Lua's registry.
enum Registry : std::uint8_t {
    globals = LUA_RIDX_LAST + 2, // luaL_ref keeps its free list just after the last of Lua's own
    environment = globals + 1,
    thing_metatable = globals + 2,
    path_metatable = globals + 3,
    cache_metatable = globals + 4,
    meter = globals + 5,       // a function that has the meter and its reader as its upvalues
    wariness = globals + 6,    // a function that has the list helpers test what they are given
    known_words = globals + 7, // so that no other text takes the address of one
    registry_end = globals + 8
};

/// Restores the stack and the depth however a call ends.
class CallFrame {
public:
    CallFrame(lua_State* lua, int& depth) : lua_(lua), top_(lua_gettop(lua)), depth_(depth), outer_depth_(depth) {}
    CallFrame(const CallFrame&) = delete;
    CallFrame& operator=(const CallFrame&) = delete;
    ~CallFrame()
    {
        lua_settop(lua_, top_);
        depth_ = outer_depth_;
    }

private:
    lua_State* lua_;
    int top_;
    int& depth_;
    int outer_depth_;
};

/// Makes a Lua function of one that may throw. Lua's own errors are no std::exception, and pass through.
template <int (*Body)(lua_State*)>
int guarded(lua_State* lua)
{
    auto& sandbox = Sandbox::of(lua);
    try {
        const int results = Body(lua);
        sandbox.forget_stale();
        return results;
    } catch (ScriptError& error) {
        if (error.origin.file.empty())
            error.origin = sandbox.running_line();
        sandbox.carry(std::current_exception());
    } catch (const std::exception&) {
        sandbox.carry(std::current_exception());
    }
    lua_pushnil(lua);
    return lua_error(lua);
}

inline const Ruleset& rules_of(lua_State* lua)
{
    return Sandbox::of(lua).rules();
}

void push(lua_State* lua, const Datum& datum);
void push_new_thing(lua_State* lua, Thing thing);
inline void push_thing(lua_State* lua, Thing thing)
{
    if (const int reference = Sandbox::of(lua).things()[thing].thing; reference != 0)
        lua_rawgeti(lua, LUA_REGISTRYINDEX, reference);
    else
        push_new_thing(lua, thing);
}
inline int give(lua_State* lua, const Datum& datum)
{
    push(lua, datum);
    return 1;
}

inline Thing thing_of(PieceId piece)
{
    return {{Holder::Sort::piece, piece.index()}};
}
inline Thing thing_of(SpaceId space)
{
    return {{Holder::Sort::space, space.index()}};
}
template <class Id>
void push_id(lua_State* lua, Id id)
{
    push_thing(lua, thing_of(id));
}
template <class Id>
int give_ids(lua_State* lua, const std::vector<Id>& ids, int named_entries = 0)
{
    lua_createtable(lua, static_cast<int>(ids.size()), named_entries);
    for (lua_Integer place = 0; const auto id : ids) {
        push_id(lua, id);
        lua_rawseti(lua, -2, ++place);
    }
    return 1;
}
/// What the script's function at `index` says of a piece or a space.
template <class Id>
bool passes(lua_State* lua, int index, Id id)
{
    lua_pushvalue(lua, index);
    push_id(lua, id);
    lua_call(lua, 1, 1);
    const bool answer = lua_toboolean(lua, -1) != 0;
    lua_pop(lua, 1);
    return answer;
}

Datum to_datum(lua_State* lua, int index);
/// The arguments from `first` on.
Data to_data(lua_State* lua, int first);
const Thing* to_thing(lua_State* lua, int index);

/// These throw a ScriptError that says what was wanted.
std::string_view text_at(lua_State* lua, int index, std::string_view wanted);
/// It lasts until the next is asked for.
KnownWords::Word& word_at(lua_State* lua, int index, std::string_view wanted);
std::int64_t integer_at(lua_State* lua, int index, std::string_view wanted);
SpaceId space_at(lua_State* lua, int index);
PieceId piece_at(lua_State* lua, int index);
SideId side_at(lua_State* lua, int index);
SideId side_of(lua_State* lua, const Datum& datum);
[[noreturn]] void refuse(lua_State* lua, const Datum& got, std::string_view wanted);
/// The place of `id` among the known ones; otherwise an error with a suggestion.
std::size_t place_of(std::string_view id, const Words& known, std::string_view what);

/// A misspelt key of the table at `index` would otherwise be ignored, and the answer silently wrong.
void check_keys(lua_State* lua, int index, const Words& allowed);
Datum entry(lua_State* lua, int index, const char* name);

/// The game that is calling; an error while scripts load.
Interpreter& game_of(lua_State* lua);
std::string describe(lua_State* lua, const Datum& datum);

/// Makes the table at `index` read-only, in place.
void freeze(lua_State* lua, int index);
/// Pushes the table that really holds the entries of the one at `index`, frozen or not.
void push_contents(lua_State* lua, int index);

/// Pushes a function of these params whose work is counted against the budget, or else Lua's message and gives false.
/// Its globals are those of the table at `globals_index`.
bool load_metered(lua_State* lua, std::string_view body, const Words& params, const std::string& name, int globals_index,
                  Metering metering);
void open_meter(lua_State* lua);
/// So that what a call is charged does not hang on the calls before it.
void rewind_meter(lua_State* lua);

/// Each adds to the table of globals, which is on top of the stack.
void open_standard_library(lua_State* lua);
void open_lists(lua_State* lua);
void open_things(lua_State* lua);
void open_queries(lua_State* lua);
void open_searches(lua_State* lua);
void open_effects(lua_State* lua);
void open_wargame_library(lua_State* lua);
/// A table of what that library leaves to C++.
void push_wargame_natives(lua_State* lua);
void add_kit_natives(lua_State* lua);
void add_list_natives(lua_State* lua);
void add_step_natives(lua_State* lua);
void add_unit_natives(lua_State* lua);
/// Null unless the value at `index` is a function that the engine answers itself.
const Query* query_of(lua_State* lua, int index);
bool is_value_function(lua_State* lua, int index);
bool is_setting_function(lua_State* lua, int index);
bool is_contains_function(lua_State* lua, int index);
/// Null unless the value at `index` is a function that `wargame.ground` made.
const Ground* ground_of(lua_State* lua, int index);

/// Keeps the value on top of the stack as the member, named at index 2, of the thing at index 1.
void remember_member(lua_State* lua, const Thing& thing, bool is_of_position);
/// At index 1.
void replace_cache_with_owner(lua_State* lua);
void forget_stale_members(lua_State* lua, const StaleValues& stale, bool all);

/// Pushes `mover`, `seat` or `asked`, which may be nil, and tells whether the name was one of them.
bool push_move_name(lua_State* lua, std::string_view name);
Words thing_members();
/// Pushes the list of those that fit the filter at `index`, if there is one. Its `in_play` counts only if it `minds_play`.
int give_pieces(lua_State* lua, const std::vector<PieceId>& pieces, int index, bool minds_play);

} // namespace provost::lua

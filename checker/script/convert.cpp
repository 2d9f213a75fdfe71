// Between Lua's values and the engine's.
#include "checker/script/binding.hpp"
#include "checker/script/interpreter.hpp"

#include <fmt/core.h>

#include <new>
#include <numeric>

namespace provost::lua {
namespace {

constexpr int slots_per_level = 8;

void push_table(lua_State* lua, const Table& table)
{
    lua_checkstack(lua, slots_per_level);
    lua_createtable(lua, static_cast<int>(table.items.size()), static_cast<int>(table.keys.size()));
    lua_Integer place = 0;
    for (const auto& item : table.items) {
        push(lua, item);
        lua_rawseti(lua, -2, ++place);
    }
    for (std::size_t i = 0; i < table.keys.size(); ++i) {
        push(lua, table.keys[i]);
        push(lua, table.entries[i]);
        lua_rawset(lua, -3);
    }
}

void push_path(lua_State* lua, const Path& path)
{
    lua_checkstack(lua, slots_per_level);
    give_ids(lua, path.steps, 1);
    if (path.cost) {
        push(lua, number_datum(*path.cost));
        lua_setfield(lua, -2, "cost");
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, path_metatable);
    lua_setmetatable(lua, -2);
}

Datum thing_datum(const Thing& thing)
{
    if (thing.is_chart || thing.holder.sort == Holder::Sort::game)
        throw ScriptError("the game and its charts cannot be stored or handed on");
    if (thing.holder.sort == Holder::Sort::piece)
        return PieceId(thing.holder.index);
    return thing.holder.sort == Holder::Sort::space ? Datum(SpaceId(thing.holder.index)) : Datum(SideId(thing.holder.index));
}

/// Of a value that is neither a text nor a table.
Datum plain_datum(lua_State* lua, int index, int type)
{
    switch (type) {
    case LUA_TNONE:
    case LUA_TNIL:
        return {};
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0 ? Datum(std::int64_t{lua_tointeger(lua, index)}) : Datum(lua_tonumber(lua, index));
    case LUA_TUSERDATA:
        return thing_datum(*to_thing(lua, index));
    default:
        throw ScriptError("a function stands where a value is needed; is a call missing its brackets?");
    }
}

/// Of the text at the index.
KnownWords::Word& known_word(lua_State* lua, int index, std::string_view text)
{
    const auto place = KnownWords::place_of(text);
    auto& word = Sandbox::of(lua).words()[place];
    if (word.address != text.data()) {
        index = lua_absindex(lua, index);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, known_words);
        lua_pushvalue(lua, index);
        lua_rawseti(lua, -2, static_cast<lua_Integer>(place) + 1);
        lua_pop(lua, 1);
        word = {text.data(), std::string(text)};
    }
    return word;
}

/// Tables may share their parts, so a small one can unfold into any size; `room` bounds the whole.
class Unfolder {
public:
    explicit Unfolder(lua_State* lua) : lua_(lua) {}

    /// The `type` is Lua's, of the value at the index.
    Datum read(int index, int type, int depth = 0)
    {
        if (type == LUA_TTABLE)
            return read_table(index, depth + 1);
        return type == LUA_TSTRING ? read_text(index) : plain_datum(lua_, index, type);
    }

private:
    void use(std::size_t entries)
    {
        if (entries > room_)
            throw ScriptError("a table is too large to hand on");
        room_ -= entries;
        Sandbox::of(lua_).charge(entries);
    }

    Datum read_text(int index)
    {
        std::size_t length = 0;
        const char* text = lua_tolstring(lua_, index, &length);
        if (length < sizeof(Datum))
            return known_word(lua_, index, {text, length}).text;
        use(length / sizeof(Datum));
        return std::string(text, length);
    }

    Datum read_table(int index, int depth)
    {
        constexpr int deepest = 8;
        if (depth > deepest || lua_checkstack(lua_, slots_per_level) == 0)
            throw ScriptError("a table is nested too deeply, or holds itself");
        Table table;
        push_contents(lua_, index);
        table.items.reserve(std::min(static_cast<std::size_t>(lua_rawlen(lua_, -1)), room_));
        for (int type = 0; (type = lua_rawgeti(lua_, -1, std::ssize(table.items) + 1)) != LUA_TNIL; lua_pop(lua_, 1)) {
            use(1);
            table.items.push_back(read(-1, type, depth));
        }
        FewData keys;
        FewData entries;
        for (; lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
            const int key_type = lua_type(lua_, -2);
            const auto place = key_type == LUA_TNUMBER ? lua_tointeger(lua_, -2) : 0;
            if (place >= 1 && place <= std::ssize(table.items))
                continue;
            use(1);
            keys.push_back(read(-2, key_type, depth));
            entries.push_back(read(-1, lua_type(lua_, -1), depth));
        }
        lua_pop(lua_, 1);
        if (!keys.empty())
            put_in_order(table, keys, entries);
        return table;
    }

    /// Lua's own order of keys differs from run to run.
    void put_in_order(Table& table, FewData& keys, FewData& entries) const
    {
        boost::container::small_vector<std::size_t, FewData::static_capacity> order(keys.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(std::span(order.data(), order.size()),
                          [&](std::size_t a, std::size_t b) { return precedes(keys[a], keys[b]); });
        table.keys.reserve(order.size());
        table.entries.reserve(order.size());
        for (const auto place : order) {
            table.keys.push_back(std::move(keys[place]));
            table.entries.push_back(std::move(entries[place]));
        }
    }

    [[nodiscard]] bool precedes(const Datum& key, const Datum& other) const
    {
        if (key.index() != other.index())
            return key.index() < other.index();
        return key.as<std::string>() != nullptr ? *key.as<std::string>() < *other.as<std::string>()
                                                : spelling(key) < spelling(other);
    }

    [[nodiscard]] std::string spelling(const Datum& key) const
    {
        const auto& sandbox = Sandbox::of(lua_);
        return spell(key, sandbox.rules(), sandbox.caller() != nullptr ? &sandbox.caller()->position() : nullptr);
    }

    lua_State* lua_;
    std::size_t room_ = 300'000;
};

int refuse_change(lua_State* /*lua*/)
{
    throw ScriptError("it changes a table that is read-only; make a new one, and keep state in declared properties");
}

int frozen_length(lua_State* lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

} // namespace

void push_new_thing(lua_State* lua, Thing thing)
{
    new (lua_newuserdatauv(lua, sizeof(Thing), 0)) Thing(thing);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, thing_metatable);
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    Sandbox::of(lua).things()[thing].thing = luaL_ref(lua, LUA_REGISTRYINDEX);
}

void push(lua_State* lua, const Datum& datum)
{
    if (const auto* piece = datum.as<PieceId>())
        push_id(lua, *piece);
    else if (const auto* space = datum.as<SpaceId>())
        push_id(lua, *space);
    else if (const auto* side = datum.as<SideId>())
        push_thing(lua, {{Holder::Sort::side, side->index()}});
    else if (const auto* whole = datum.as<std::int64_t>())
        lua_pushinteger(lua, *whole);
    else if (const auto* flag = datum.as<bool>())
        lua_pushboolean(lua, *flag ? 1 : 0);
    else if (const auto* number = datum.as<double>())
        lua_pushnumber(lua, *number);
    else if (const auto* text = datum.as<std::string>())
        lua_pushlstring(lua, text->data(), text->size());
    else if (const auto* table = datum.as<Table>())
        push_table(lua, *table);
    else if (const auto* path = datum.as<Path>())
        push_path(lua, *path);
    else
        lua_pushnil(lua);
}

Datum to_datum(lua_State* lua, int index)
{
    if (const auto* thing = to_thing(lua, index))
        return thing_datum(*thing);
    const int type = lua_type(lua, index);
    return type == LUA_TTABLE || type == LUA_TSTRING ? Unfolder(lua).read(index, type) : plain_datum(lua, index, type);
}

Data to_data(lua_State* lua, int first)
{
    Data data;
    data.reserve(static_cast<std::size_t>(std::max(0, lua_gettop(lua) + 1 - first)));
    Unfolder unfolder(lua);
    for (int index = first; index <= lua_gettop(lua); ++index)
        data.push_back(unfolder.read(index, lua_type(lua, index)));
    return data;
}

const Thing* to_thing(lua_State* lua, int index)
{
    return static_cast<const Thing*>(lua_touserdata(lua, index)); // scripts can reach no other userdata
}

void refuse(lua_State* lua, const Datum& got, std::string_view wanted)
{
    const auto text = describe(lua, got);
    throw ScriptError(
        fmt::format("{} is needed here, not {}", wanted, got.as<std::string>() != nullptr ? '"' + text + '"' : text));
}

std::string_view text_at(lua_State* lua, int index, std::string_view wanted)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        refuse(lua, to_datum(lua, index), wanted);
    std::size_t length = 0;
    const char* text = lua_tolstring(lua, index, &length);
    return {text, length};
}

KnownWords::Word& word_at(lua_State* lua, int index, std::string_view wanted)
{
    return known_word(lua, index, text_at(lua, index, wanted));
}

std::int64_t integer_at(lua_State* lua, int index, std::string_view wanted)
{
    int is_whole = 0;
    const auto number = lua_tointegerx(lua, index, &is_whole);
    if (lua_type(lua, index) != LUA_TNUMBER || is_whole == 0)
        refuse(lua, to_datum(lua, index), wanted);
    return number;
}

SpaceId space_at(lua_State* lua, int index)
{
    const auto* thing = to_thing(lua, index);
    if (thing == nullptr || thing->holder.sort != Holder::Sort::space)
        refuse(lua, to_datum(lua, index), "a space");
    return SpaceId(thing->holder.index);
}

PieceId piece_at(lua_State* lua, int index)
{
    const auto* thing = to_thing(lua, index);
    if (thing == nullptr || thing->holder.sort != Holder::Sort::piece)
        refuse(lua, to_datum(lua, index), "a piece");
    return PieceId(thing->holder.index);
}

SideId side_at(lua_State* lua, int index)
{
    const auto* thing = to_thing(lua, index);
    return thing != nullptr && thing->holder.sort == Holder::Sort::side ? SideId(thing->holder.index)
                                                                        : side_of(lua, to_datum(lua, index));
}

SideId side_of(lua_State* lua, const Datum& datum)
{
    if (datum.as<SideId>() == nullptr)
        refuse(lua, datum, "a side");
    return *datum.as<SideId>();
}

std::size_t place_of(std::string_view id, const Words& known, std::string_view what)
{
    const auto found = std::ranges::find(known, id);
    if (found == known.end())
        throw ScriptError(fmt::format("there is no {} \"{}\"{}", what, id, did_you_mean(id, known)));
    return static_cast<std::size_t>(found - known.begin());
}

void check_keys(lua_State* lua, int index, const Words& allowed)
{
    if (!lua_istable(lua, index))
        refuse(lua, to_datum(lua, index), "a table such as {" + allowed.front() + " = ...}");
    push_contents(lua, index);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        place_of(text_at(lua, -2, "a named entry"), allowed, "entry");
    lua_pop(lua, 1);
}

Datum entry(lua_State* lua, int index, const char* name)
{
    lua_getfield(lua, index, name);
    auto datum = to_datum(lua, -1);
    lua_pop(lua, 1);
    return datum;
}

Interpreter& game_of(lua_State* lua)
{
    auto* game = Sandbox::of(lua).caller();
    if (game == nullptr)
        throw ScriptError("there is no position yet while scripts load; ask inside a function");
    return *game;
}

std::string describe(lua_State* lua, const Datum& datum)
{
    const auto& sandbox = Sandbox::of(lua);
    return provost::describe(datum, sandbox.rules(), sandbox.caller() != nullptr ? &sandbox.caller()->position() : nullptr);
}

void push_contents(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    const int type = luaL_getmetafield(lua, index, "__index");
    if (type == LUA_TTABLE)
        return;
    lua_pop(lua, type == LUA_TNIL ? 0 : 1);
    lua_pushvalue(lua, index);
}

void freeze(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    if (luaL_getmetafield(lua, index, "__newindex") != LUA_TNIL) {
        lua_pop(lua, 1);
        return;
    }
    lua_createtable(lua, 0, 3);
    lua_createtable(lua, static_cast<int>(lua_rawlen(lua, index)), 0);
    for (lua_pushnil(lua); lua_next(lua, index) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, index);
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(lua_rawlen(lua, -1)));
    lua_pushcclosure(lua, frozen_length, 1);
    lua_setfield(lua, -3, "__len");
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, guarded<refuse_change>);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, index);
}

} // namespace provost::lua

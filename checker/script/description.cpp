#include "checker/script/description.hpp"

#include "checker/script/interpreter.hpp"
#include "checker/steps/scoped.hpp"

#include <boost/container/static_vector.hpp>

namespace provost::lua {
namespace {

int call_query(lua_State* lua)
{
    const auto& native = *static_cast<const Native*>(lua_touserdata(lua, lua_upvalueindex(1)));
    boost::container::static_vector<Datum, most_query_arguments> args;
    for (int index = 1, count = std::min(lua_gettop(lua), native.arguments); index <= count; ++index)
        args.push_back(to_datum(lua, index));
    return give(lua, native.query(game_of(lua), {args.data(), args.size()}));
}

/// A script can chain queries to any depth, and have each ask the next many times.
Datum ask_within(const Query& query, GameReader& game, Arguments args)
{
    constexpr int deepest = 50;
    if (game.queries_open == deepest)
        throw ScriptError("it calls itself too deeply");
    game.charge(1);
    const Scoped open(game.queries_open, game.queries_open + 1);
    return query(game, args);
}

/// Of the function on top of the stack.
Query query_on_top(lua_State* lua)
{
    if (const auto* native = query_of(lua, -1))
        return [native](GameReader& game, Arguments args) { return ask_within(*native, game, args); };
    if (!lua_isfunction(lua, -1))
        refuse(lua, to_datum(lua, -1), "a function");
    return [function = Sandbox::of(lua).keep_function(lua)](GameReader& game, Arguments args) {
        return game.evaluate(function, args);
    };
}

} // namespace

Description::Description(lua_State* lua, int index, std::string_view keys) : lua_(lua), index_(lua_absindex(lua, index))
{
    check_keys(lua, index_, split_words(keys));
}

std::string Description::text(const char* key) const
{
    const auto given = datum(key);
    return given.is_true() ? describe(lua_, given) : "";
}

Words Description::words(const char* key) const
{
    Words all;
    each_member(key, [&] { all.emplace_back(text_at(lua_, -1, "a text")); });
    return all;
}

std::vector<std::size_t> Description::places(const char* key, const Words& known) const
{
    std::vector<std::size_t> all;
    each_member(key, [&] { all.push_back(place_of(text_at(lua_, -1, "an id"), known, key)); });
    return all;
}

std::vector<SpaceId> Description::list_of_spaces(const char* key) const
{
    std::vector<SpaceId> all;
    each_member(key, [&] { all.push_back(space_at(lua_, -1)); });
    return all;
}

Subset Description::spaces(const char* key) const
{
    std::vector<std::size_t> all;
    std::ranges::transform(list_of_spaces(key), std::back_inserter(all), &SpaceId::index);
    return Subset(all);
}

Control Description::control() const
{
    const bool is_by_rule = text("control") == "owner";
    return {roster(), place_of(is_by_rule ? "owner" : "held_by", rules().layout(Holder::Sort::space).names(), "property"),
            text("control") != "occupy", is_by_rule};
}

const Ground* Description::ground(const char* key) const
{
    lua_getfield(lua_, index_, key);
    const auto* found = ground_of(lua_, -1);
    if (found == nullptr)
        throw ScriptError(std::string(key) + " must be made by wargame.ground");
    lua_pop(lua_, 1);
    return found;
}

Query Description::query(const char* key) const
{
    lua_getfield(lua_, index_, key);
    auto found = lua_toboolean(lua_, -1) != 0 ? query_on_top(lua_) : Query();
    lua_pop(lua_, 1);
    return found;
}

std::vector<Query> Description::queries(const char* key) const
{
    std::vector<Query> all;
    each_member(key, [&] { all.push_back(query_on_top(lua_)); });
    return all;
}

void Description::each(const char* key, std::string_view keys, const std::function<void(const Description&)>& read) const
{
    each_member(key, [&] { read(Description(lua_, -1, keys)); });
}

/// With the member on top of the stack.
void Description::each_member(const char* key, const std::function<void()>& read) const
{
    const int top = lua_gettop(lua_);
    if (lua_getfield(lua_, index_, key) == LUA_TTABLE) {
        for (lua_Integer place = 1; lua_geti(lua_, -1, place) != LUA_TNIL; ++place, lua_pop(lua_, 1)) {
            Sandbox::of(lua_).charge(1);
            read();
        }
    } else if (lua_toboolean(lua_, -1) != 0) {
        refuse(lua_, to_datum(lua_, -1), "a list");
    }
    lua_settop(lua_, top);
}

void push_query(lua_State* lua, int arguments, Query query)
{
    lua_pushlightuserdata(lua, &Sandbox::of(lua).keep(Native{std::move(query), arguments}));
    lua_pushcclosure(lua, guarded<call_query>, 1);
}

const Query* query_of(lua_State* lua, int index)
{
    if (lua_tocfunction(lua, index) != guarded<call_query>)
        return nullptr;
    lua_getupvalue(lua, index, 1);
    const auto* found = static_cast<const Native*>(lua_touserdata(lua, -1));
    lua_pop(lua, 1);
    return &found->query;
}

} // namespace provost::lua

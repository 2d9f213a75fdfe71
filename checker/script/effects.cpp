// The global functions that change the game, which only effects, `then` clauses and set-ups may call.
#include "checker/script/binding.hpp"
#include "checker/script/interpreter.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

#include <array>

namespace provost::lua {
namespace {

Interpreter& changing_game(lua_State* lua)
{
    auto& game = game_of(lua);
    game.demand_effect();
    return game;
}

Firing firing_at(lua_State* lua, int index)
{
    const auto& rules = Sandbox::of(lua).rules();
    auto& word = word_at(lua, index, "an event's id");
    const auto& id = word.text.get<std::string>();
    if (word.event == nullptr)
        word.event = rules.find_event(id);
    const auto* event = word.event;
    if (event == nullptr)
        throw ScriptError(fmt::format("there is no event \"{}\"{}", id, did_you_mean(id, ids_of(rules.contents().events))));
    auto args = to_data(lua, index + 1);
    if (args.size() > event->params.size())
        throw ScriptError(
            fmt::format("the event {} takes {}, not {}", event->id, counted(event->params.size(), "param"), args.size()));
    args.resize(event->params.size());
    return {event, std::move(args)};
}

Datum table_at(lua_State* lua, int index)
{
    auto datum = to_datum(lua, index);
    if (!datum.is_nil() && datum.as<Table>() == nullptr)
        refuse(lua, datum, "a table of named entries");
    return datum.is_nil() ? Table{} : std::move(datum);
}

template <class Thing>
std::vector<Thing> things_at(lua_State* lua, int index, std::string_view wanted)
{
    std::vector<Thing> things;
    for (const auto& member : to_datum(lua, index).members()) {
        if (member.as<Thing>() == nullptr)
            refuse(lua, member, wanted);
        things.push_back(*member.as<Thing>());
    }
    return things;
}

int roll(lua_State* lua)
{
    constexpr std::int64_t most_sides = 1'000'000;
    const auto sides = integer_at(lua, 1, "the number of the die's sides");
    if (sides < 1 || sides > most_sides)
        refuse(lua, sides, "a die of 1 to a million sides");
    return give(lua, std::int64_t{changing_game(lua).roll(static_cast<int>(sides))});
}

int result(lua_State* lua)
{
    changing_game(lua).record_result(std::string(text_at(lua, 1, "the result's name")), to_datum(lua, 2));
    lua_settop(lua, 2);
    return 1;
}

int emit(lua_State* lua)
{
    const auto firing = firing_at(lua, 1);
    changing_game(lua).emit(*firing.event, firing.args);
    return 0;
}

int later(lua_State* lua)
{
    changing_game(lua).add_work(firing_at(lua, 1));
    return 0;
}

int schedule(lua_State* lua)
{
    auto& game = changing_game(lua);
    const auto part = [lua](const char* name) {
        lua_getfield(lua, 1, name);
        const auto number = integer_at(lua, -1, fmt::format("the {}'s number", name));
        lua_pop(lua, 1);
        return number;
    };
    const auto date = lua_istable(lua, 1) ? Date{part("turn"), part("round")} : Date{integer_at(lua, 1, "a turn's number")};
    if (date <= Date{game.progress().turn, game.progress().round})
        refuse(lua, to_datum(lua, 1), "a later turn or round");
    game.schedule(date, firing_at(lua, 2));
    return 0;
}

template <bool IsOffer>
int ask(lua_State* lua)
{
    auto& game = changing_game(lua);
    Question question{side_of(lua, to_datum(lua, 1)), {}, table_at(lua, 3), IsOffer};
    for (const auto& id : things_at<std::string>(lua, 2, "an action's id")) {
        const auto* action = find_id(game.rules().actions(), id);
        if (action == nullptr)
            throw ScriptError(fmt::format("there is no action \"{}\"{}", id, did_you_mean(id, ids_of(game.rules().actions()))));
        question.actions.push_back(action);
    }
    if (question.actions.empty())
        throw ScriptError("a decision needs at least one action to answer it with");
    game.add_work(std::move(question));
    return 0;
}

int walk(lua_State* lua)
{
    auto& game = changing_game(lua);
    Walk walk{things_at<PieceId>(lua, 1, "a piece"), things_at<SpaceId>(lua, 2, "a space")};
    if (walk.pieces.empty())
        throw ScriptError("a walk needs at least one piece");
    walk.at = game.position()[walk.pieces.front()].at;
    game.add_work(std::move(walk));
    return 0;
}

int halt(lua_State* lua)
{
    changing_game(lua).halt(piece_at(lua, 1));
    return 0;
}

int create(lua_State* lua)
{
    auto& game = changing_game(lua);
    const auto kind = place_of(text_at(lua, 1, "a kind's id"), game.rules().kind_ids(), "kind");
    const auto details = table_at(lua, 2).get<Table>();
    const auto text = [&](std::string_view key) { return details.find(key) != nullptr ? describe(lua, *details.find(key)) : ""; };
    if (details.find("id") != nullptr && (!is_id(text("id")) || game.position().find_piece(text("id"))))
        refuse(lua, text("id"), "an id that no piece has yet");
    const auto piece = game.create(kind, text("id"), text("name"));
    const Holder holder{Holder::Sort::piece, piece.index()};
    const auto& layout = game.position().layout_of(holder);
    for (std::size_t i = 0; i < details.keys.size(); ++i) {
        const auto key = describe(lua, details.keys[i]);
        if (key == "side")
            game.change_side(piece, side_of(lua, details.entries[i]));
        else if (key != "id" && key != "name" && key != "at")
            game.write(holder, place_of(key, layout.names(), "property"), details.entries[i]);
    }
    // Last, so that rules on piece-moved see the whole piece.
    if (const auto* at = details.find("at")) {
        push(lua, *at);
        game.move(piece, space_at(lua, -1));
    }
    return give(lua, piece);
}

int end_phase(lua_State* lua)
{
    changing_game(lua).progress_to_change().acting.clear();
    return 0;
}

int end_game(lua_State* lua)
{
    const auto winner = to_datum(lua, 1);
    auto& ending = changing_game(lua).progress_to_change().ending;
    // The first ending stands, unless it was only that the turns ran out.
    if (!ending || (!ending->winner && ending->reason.empty())) {
        ending = Ending{winner.is_nil() ? std::nullopt : std::optional(side_of(lua, winner)),
                        lua_isnoneornil(lua, 2) ? "" : std::string(text_at(lua, 2, "a reason"))};
    }
    return 0;
}

} // namespace

void open_effects(lua_State* lua)
{
    const auto functions = std::to_array<luaL_Reg>({
        {"roll", guarded<roll>},
        {"result", guarded<result>},
        {"emit", guarded<emit>},
        {"later", guarded<later>},
        {"schedule", guarded<schedule>},
        {"decide", guarded<ask<false>>},
        {"offer", guarded<ask<true>>},
        {"walk", guarded<walk>},
        {"halt", guarded<halt>},
        {"create", guarded<create>},
        {"end_phase", guarded<end_phase>},
        {"end_game", guarded<end_game>},
        {},
    });
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace provost::lua

// The members of pieces, spaces, sides, charts and the game.
#include "checker/script/binding.hpp"
#include "checker/script/interpreter.hpp"

#include <fmt/core.h>

#include <cmath>

namespace provost::lua {
namespace {

const Board& board_of(lua_State* lua)
{
    return rules_of(lua).board();
}

const Space& this_space(lua_State* lua)
{
    return board_of(lua)[space_at(lua, 1)];
}

const Piece& this_piece(lua_State* lua)
{
    return game_of(lua).position()[piece_at(lua, 1)];
}

const Side& this_side(lua_State* lua)
{
    return rules_of(lua).contents().sides[to_thing(lua, 1)->holder.index];
}

const Progress& progress_of(lua_State* lua)
{
    return game_of(lua).progress();
}

Datum text_or_nil(const std::string& text)
{
    return text.empty() ? Datum() : Datum(text);
}

Datum printed_number(lua_State* lua, int Cell::* number)
{
    const auto& grid = board_of(lua).map_of(space_at(lua, 1)).grid;
    const auto& cell = this_space(lua).cell;
    return grid && cell ? Datum(std::int64_t{printed_numbers(*grid, *cell).*number}) : Datum();
}

std::size_t feature_at(lua_State* lua, int index)
{
    return place_of(text_at(lua, index, "a feature's id"), board_of(lua).features(), "feature");
}

template <class Item>
Datum charged_list(lua_State* lua, const std::vector<Item>& items)
{
    Sandbox::of(lua).charge(items.size());
    return list_of(items);
}

Datum move_to(lua_State* lua)
{
    game_of(lua).move(piece_at(lua, 1), space_at(lua, 2));
    return {};
}

Datum remove(lua_State* lua)
{
    game_of(lua).move(piece_at(lua, 1), std::nullopt);
    return {};
}

Datum has_property(lua_State* lua)
{
    return game_of(lua)
        .position()
        .layout_of({Holder::Sort::piece, piece_at(lua, 1).index()})
        .find(text_at(lua, 2, "a name"))
        .has_value();
}

int pieces_here(lua_State* lua)
{
    const auto& here = game_of(lua).position().pieces_at(space_at(lua, 1));
    Sandbox::of(lua).charge(here.size());
    return give_pieces(lua, here, 2, false);
}

int neighbors(lua_State* lua)
{
    return give_ids(lua, this_space(lua).neighbors);
}

Datum is_next_to(lua_State* lua)
{
    return board_of(lua).is_next_to(space_at(lua, 1), space_at(lua, 2));
}

Datum distance_to(lua_State* lua)
{
    const auto other = space_at(lua, 2);
    if (!this_space(lua).cell || !board_of(lua)[other].cell || this_space(lua).map != board_of(lua)[other].map)
        Sandbox::of(lua).charge(board_of(lua).spaces().size());
    const auto steps = board_of(lua).distance(space_at(lua, 1), other);
    return steps ? Datum(std::int64_t{*steps}) : Datum(HUGE_VAL);
}

Datum within(lua_State* lua)
{
    const auto steps = std::clamp<std::int64_t>(integer_at(lua, 2, "a whole number of steps"), -1, Board::most_spaces);
    return charged_list(lua, board_of(lua).within(space_at(lua, 1), static_cast<int>(steps)));
}

Datum has_edge(lua_State* lua)
{
    return board_of(lua).has_edge(space_at(lua, 1), space_at(lua, 2), feature_at(lua, 3));
}

Datum has_feature(lua_State* lua)
{
    return std::ranges::count(this_space(lua).edges, feature_at(lua, 2), &Space::Edge::feature) > 0;
}

Datum in_region(lua_State* lua)
{
    return contains(this_space(lua).regions, place_of(text_at(lua, 2, "a region's id"), board_of(lua).regions(), "region"));
}

const Grid& this_grid(lua_State* lua)
{
    const auto& grid = board_of(lua).map_of(space_at(lua, 1)).grid;
    if (!grid)
        refuse(lua, space_at(lua, 1), "a cell of a grid");
    return *grid;
}

Cell cell_at(lua_State* lua, int index)
{
    const auto& space = board_of(lua)[space_at(lua, index)];
    if (!space.cell || space.map != this_space(lua).map)
        refuse(lua, space_at(lua, index), "a cell of the same grid");
    return *space.cell;
}

Datum neighbor(lua_State* lua)
{
    const auto around = cells_around(this_grid(lua), cell_at(lua, 1));
    const auto direction = integer_at(lua, 2, "a direction");
    if (direction < 1 || direction > std::ssize(around))
        refuse(lua, direction, fmt::format("a direction from 1 to {}", around.size()));
    return or_nil(board_of(lua).find_cell(space_at(lua, 1), around[static_cast<std::size_t>(direction) - 1]));
}

Datum direction(lua_State* lua)
{
    if (cell_at(lua, 1) == cell_at(lua, 2))
        return {};
    return static_cast<std::int64_t>(direction_to(this_grid(lua), cell_at(lua, 1), cell_at(lua, 2))) + 1;
}

Datum line_to(lua_State* lua)
{
    if (this_grid(lua).shape == Grid::Shape::square)
        refuse(lua, space_at(lua, 1), "a hex");
    Data steps;
    for (const auto& cells : line_between(this_grid(lua), cell_at(lua, 1), cell_at(lua, 2))) {
        Table step;
        for (const auto cell : cells)
            append(step.items, or_nil(board_of(lua).find_cell(space_at(lua, 1), cell)).members());
        if (cells.size() > 1)
            step.put("hexside", true);
        if (!step.items.empty())
            steps.emplace_back(std::move(step));
    }
    return charged_list(lua, steps);
}

std::size_t this_chart(lua_State* lua)
{
    const auto* chart = to_thing(lua, 1);
    if (chart == nullptr || !chart->is_chart)
        throw ScriptError("call a chart's methods with a colon, as in chart(...):lookup(...)");
    return chart->holder.index;
}

Datum row_keys(lua_State* lua)
{
    return charged_list(lua, ChartAxis::rows_of(rules_of(lua).contents().charts[this_chart(lua)]).texts());
}

Datum column_keys(lua_State* lua)
{
    return charged_list(lua, rules_of(lua).contents().charts[this_chart(lua)].columns);
}

/// `AsPrinted` keeps +1 from becoming the number 1.
template <bool AsPrinted>
Datum lookup(lua_State* lua)
{
    const auto row = to_datum(lua, 2);
    const auto column = to_datum(lua, 3);
    const auto& table = rules_of(lua).charts()[this_chart(lua)];
    const auto cell = table.look_up(row, column);
    auto* game = Sandbox::of(lua).caller();
    if (game == nullptr)
        Sandbox::of(lua).cells_read_at_load.emplace(this_chart(lua), cell.row, cell.column);
    else if (game->probe() != nullptr)
        game->probe()->cells_read.emplace(this_chart(lua), cell.row, cell.column);
    if (game != nullptr && game->is_explaining())
        game->note_lookup(table.describe(cell, row, column, board_of(lua)),
                          {this_chart(lua), cell.row, cell.column, row.number()});
    const auto& printed = rules_of(lua).contents().charts[this_chart(lua)].rows[cell.row].cells;
    return AsPrinted && cell.column < printed.size() ? Datum(printed[cell.column]) : *cell.content;
}

/// A member is read at once, or is a method to call.
struct Member {
    Datum (*read)(lua_State*) = nullptr;
    lua_CFunction method = nullptr;
};
using Members = ById<Member>;

template <Datum (*Body)(lua_State*)>
int giving(lua_State* lua)
{
    return give(lua, Body(lua));
}

template <Datum (*Body)(lua_State*)>
constexpr Member method{nullptr, guarded<giving<Body>>};

Members game_members()
{
    return {
        {"turn", {[](lua_State* lua) -> Datum { return std::int64_t{progress_of(lua).turn}; }}},
        {"round", {[](lua_State* lua) -> Datum { return std::int64_t{progress_of(lua).round}; }}},
        {"phase", {[](lua_State* lua) -> Datum { return rules_of(lua).sequence().phases[progress_of(lua).phase].id; }}},
        {"phases", {[](lua_State* lua) -> Datum { return list_of(ids_of(rules_of(lua).sequence().phases)); }}},
        {"side", {[](lua_State* lua) { return or_nil(progress_of(lua).phasing_side()); }}},
        {"sides", {[](lua_State* lua) -> Datum { return list_of(progress_of(lua).sides); }}},
        {"scenario", {[](lua_State* lua) -> Datum { return game_of(lua).position().scenario().id; }}},
        {"last_turn", {[](lua_State* lua) { return or_nil<std::int64_t>(game_of(lua).position().last_turn()); }}},
        {"over", {[](lua_State* lua) -> Datum { return progress_of(lua).ending.has_value(); }}},
        {"winner", {[](lua_State* lua) { return or_nil(progress_of(lua).ending.value_or(Ending{}).winner); }}},
    };
}

Members side_members()
{
    return {
        {"id", {[](lua_State* lua) -> Datum { return this_side(lua).id; }}},
        {"name", {[](lua_State* lua) -> Datum { return this_side(lua).name; }}},
        {"seats", {[](lua_State* lua) -> Datum { return list_of(this_side(lua).seats); }}},
    };
}

Members space_members()
{
    return {
        {"id", {[](lua_State* lua) -> Datum { return this_space(lua).id; }}},
        {"name",
         {[](lua_State* lua) -> Datum { return this_space(lua).name.empty() ? this_space(lua).id : this_space(lua).name; }}},
        {"map", {[](lua_State* lua) -> Datum { return board_of(lua).map_of(space_at(lua, 1)).id; }}},
        {"terrain", {[](lua_State* lua) { return text_or_nil(this_space(lua).terrain); }}},
        {"column", {[](lua_State* lua) { return printed_number(lua, &Cell::column); }}},
        {"row", {[](lua_State* lua) { return printed_number(lua, &Cell::row); }}},
        {"on_edge", {[](lua_State* lua) -> Datum { return this_space(lua).on_edge; }}},
        {"is_box", {[](lua_State* lua) -> Datum { return !this_space(lua).has_terrain; }}},
        {"pieces", {nullptr, guarded<pieces_here>}},
        {"neighbors", {nullptr, guarded<neighbors>}},
        {"is_next_to", method<is_next_to>},
        {"distance", method<distance_to>},
        {"within", method<within>},
        {"has_edge", method<has_edge>},
        {"has_feature", method<has_feature>},
        {"in_region", method<in_region>},
        {"neighbor", method<neighbor>},
        {"direction_to", method<direction>},
        {"line_to", method<line_to>},
    };
}

Members piece_members()
{
    return {
        {"id", {[](lua_State* lua) -> Datum { return this_piece(lua).id; }}},
        {"name", {[](lua_State* lua) -> Datum { return this_piece(lua).name; }}},
        {"kind", {[](lua_State* lua) -> Datum { return rules_of(lua).contents().kinds[this_piece(lua).kind].id; }}},
        {"side", {[](lua_State* lua) { return or_nil(this_piece(lua).side); }}},
        {"at", {[](lua_State* lua) { return or_nil(this_piece(lua).at); }}},
        {"move_to", method<move_to>},
        {"remove", method<remove>},
        {"has", method<has_property>},
    };
}

/// In the order of Holder::Sort, and then charts.
const std::vector<Members>& all_members()
{
    static const std::vector<Members> members{game_members(),
                                              side_members(),
                                              space_members(),
                                              piece_members(),
                                              {{"lookup", method<lookup<false>>},
                                               {"text", method<lookup<true>>},
                                               {"rows", method<row_keys>},
                                               {"columns", method<column_keys>}}};
    return members;
}

const Members& members_of(const Thing& thing)
{
    return thing.is_chart ? all_members().back() : all_members()[static_cast<std::size_t>(thing.holder.sort)];
}

const Layout& layout_of(lua_State* lua, const Thing& thing)
{
    static const Layout none;
    if (thing.is_chart)
        return none;
    return thing.holder.sort == Holder::Sort::piece ? game_of(lua).position().layout_of(thing.holder)
                                                    : rules_of(lua).layout(thing.holder.sort);
}

[[noreturn]] void refuse_member(lua_State* lua, const Thing& thing, std::string_view name)
{
    auto known = layout_of(lua, thing).names();
    for (const auto& member : members_of(thing))
        known.emplace_back(member.first);
    std::ranges::sort(known);
    const bool is_plain = thing.is_chart || thing.holder.sort == Holder::Sort::game;
    const std::string plain = thing.is_chart ? "a chart" : "the game";
    throw ScriptError(fmt::format("{} has no property \"{}\"{}", is_plain ? plain : describe(lua, to_datum(lua, 1)), name,
                                  did_you_mean(name, known)));
}

int read_member(lua_State* lua)
{
    const auto& thing = *to_thing(lua, 1);
    auto& word = word_at(lua, 2, "a property's name");
    const auto& layout = layout_of(lua, thing);
    if (const auto slot = word.slot_in(layout)) {
        push(lua, game_of(lua).read(thing.holder, *slot));
        // Otherwise table.insert(unit.list, x) would change a copy, and nobody would be told.
        if (is_list(layout.slots[*slot].property->type) && Sandbox::of(lua).is_wary())
            freeze(lua, -1);
        if (game_of(lua).is_plain(layout.slots[*slot]) && !lua_isnil(lua, -1))
            remember_member(lua, thing, true);
        return 1;
    }
    const auto name = text_at(lua, 2, "");
    const auto member = members_of(thing).find(name);
    if (member == members_of(thing).end())
        refuse_member(lua, thing, name);
    if (member->second.read != nullptr)
        push(lua, member->second.read(lua));
    else
        lua_pushcfunction(lua, member->second.method);
    // The game's own members tell of its progress, which is no part of the position. A list could be changed.
    if ((thing.is_chart || thing.holder.sort != Holder::Sort::game) && !lua_istable(lua, -1) && !lua_isnil(lua, -1))
        remember_member(lua, thing, !thing.is_chart && thing.holder.sort == Holder::Sort::piece);
    return 1;
}

int read_uncached_member(lua_State* lua)
{
    replace_cache_with_owner(lua);
    return read_member(lua);
}

int write_member(lua_State* lua)
{
    const auto& thing = *to_thing(lua, 1);
    const auto datum = to_datum(lua, 3);
    if (const auto slot = word_at(lua, 2, "a property's name").slot_in(layout_of(lua, thing)))
        game_of(lua).write(thing.holder, *slot, datum);
    else if (const auto name = text_at(lua, 2, ""); name == "side" && thing.holder.sort == Holder::Sort::piece)
        game_of(lua).change_side(piece_at(lua, 1), datum.is_nil() ? std::nullopt : std::optional(side_of(lua, datum)));
    else if (members_of(thing).contains(name))
        throw ScriptError(fmt::format("\"{}\" cannot be assigned to{}", name, name == "at" ? "; use move_to" : ""));
    else
        refuse_member(lua, thing, name);
    return 0;
}

Datum name_of_thing(lua_State* lua)
{
    return describe(lua, to_datum(lua, 1));
}

Datum joined_text(lua_State* lua)
{
    return describe(lua, to_datum(lua, 1)) + describe(lua, to_datum(lua, 2));
}

int read_missing_of_path(lua_State* lua)
{
    if (lua_type(lua, 2) != LUA_TSTRING)
        return 0;
    const auto name = text_at(lua, 2, "");
    throw ScriptError(name == "cost" ? "the path's cost could not be worked out"
                                     : fmt::format("a path has a cost, but no \"{}\"", name));
}

} // namespace

void open_things(lua_State* lua)
{
    const auto set = [lua](Registry table, const char* name, lua_CFunction function) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, table);
        lua_pushcfunction(lua, function);
        lua_setfield(lua, -2, name);
        lua_pop(lua, 1);
    };
    set(thing_metatable, "__index", guarded<read_member>);
    set(thing_metatable, "__newindex", guarded<write_member>);
    set(thing_metatable, "__tostring", method<name_of_thing>.method);
    set(thing_metatable, "__concat", method<joined_text>.method);
    set(cache_metatable, "__index", guarded<read_uncached_member>);
    set(path_metatable, "__index", guarded<read_missing_of_path>);
    push_thing(lua, {});
    lua_setfield(lua, -2, "game");
}

Words thing_members()
{
    // These belong to paths, to what pending() gives, and to table.pack.
    Words names{"cost", "action", "actions", "offer", "n"};
    for (const auto& members : all_members()) {
        for (const auto& member : members)
            names.emplace_back(member.first);
    }
    std::ranges::sort(names);
    return names;
}

} // namespace provost::lua

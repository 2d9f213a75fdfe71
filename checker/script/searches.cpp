// trace and reach, which find paths for scripts, and the questions about enemies that each of their steps may ask.
#include "checker/script/binding.hpp"
#include "checker/script/interpreter.hpp"
#include "checker/state/path_search.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace provost::lua {
namespace {

/// Where the entries of a search's table stand on the stack.
enum SearchSlot : std::uint8_t { cost_slot = 2, blocks_slot = 3, goal_slot = 4 };

/// Pops a cost.
std::optional<double> take_cost(lua_State* lua)
{
    const auto cost = to_datum(lua, -1);
    lua_pop(lua, 1);
    if (cost.is_true() && !(cost.number().value_or(-1) >= 0))
        refuse(lua, cost, "a cost of 0 or more, or false,");
    return cost.number();
}

/// The space, or list of them, at `index`.
std::vector<SpaceId> spaces_in(lua_State* lua, int index)
{
    if (!lua_istable(lua, index))
        return {space_at(lua, index)};
    std::vector<SpaceId> spaces;
    push_contents(lua, index);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING) // a path has a cost too
            spaces.push_back(space_at(lua, -1));
    }
    lua_pop(lua, 1);
    Sandbox::of(lua).charge(spaces.size());
    std::ranges::sort(spaces);
    return spaces;
}

/// What a step costs by a search's `cost`, `side` and `blocks`. Lua is called only where one of them is a function.
class StepPricer {
public:
    explicit StepPricer(lua_State* lua) : lua_(lua), sandbox_(Sandbox::of(lua)), cost_type_(lua_getfield(lua, 1, "cost"))
    {
        const bool has_blocks = lua_getfield(lua, 1, "blocks") != LUA_TNIL;
        if (const auto side = entry(lua, 1, "side"); !side.is_nil())
            side_ = side_of(lua, side);
        if (side_ || has_blocks)
            position_ = &game_of(lua).position();
        if (lua_getfield(lua, 1, "stops") != LUA_TNIL) {
            stops_.resize(rules_of(lua).board().spaces().size());
            for (const auto space : spaces_in(lua, lua_gettop(lua)))
                stops_[space.index()] = true;
        }
        lua_pop(lua, 1);
        is_backwards_ = entry(lua, 1, "backwards").is_true();
        ground_ = ground_of(lua, cost_slot);
        if (cost_type_ != LUA_TTABLE)
            return;
        const auto& terrains = rules_of(lua).board().terrains();
        push_contents(lua, cost_slot);
        for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
            const std::string_view terrain = terrains[place_of(text_at(lua, -2, "a terrain's id"), terrains, "terrain")];
            by_terrain_.emplace_back(terrain, take_cost(lua));
        }
        lua_pop(lua, 1);
    }

    std::optional<double> operator()(SpaceId from, SpaceId to) const
    {
        constexpr std::size_t steps_per_call = 10;
        sandbox_.charge(cost_type_ == LUA_TFUNCTION && ground_ == nullptr ? steps_per_call : 2);
        if (!stops_.empty() && stops_[from.index()])
            return std::nullopt;
        if (position_ != nullptr && std::ranges::any_of(position_->pieces_at(to), [this](PieceId id) { return blocks(id); }))
            return std::nullopt;
        if (cost_type_ == LUA_TNIL)
            return 1;
        if (is_backwards_)
            std::swap(from, to);
        if (ground_ != nullptr)
            return ground_->step(from, to).cost;
        if (cost_type_ == LUA_TTABLE)
            return cost_of_terrain(sandbox_.rules().board()[to].terrain);
        lua_pushvalue(lua_, cost_slot);
        push_id(lua_, from);
        push_id(lua_, to);
        lua_call(lua_, 2, 1);
        return take_cost(lua_);
    }

private:
    [[nodiscard]] bool blocks(PieceId piece) const
    {
        sandbox_.charge(1);
        if (const auto side = (*position_)[piece].side; !side || side == side_)
            return false;
        return lua_isnil(lua_, blocks_slot) || passes(lua_, blocks_slot, piece);
    }

    [[nodiscard]] std::optional<double> cost_of_terrain(std::string_view terrain) const
    {
        for (const auto& [id, cost] : by_terrain_) {
            if (id == terrain)
                return cost;
        }
        throw ScriptError(fmt::format("the table of costs has none for the terrain \"{}\"", terrain));
    }

    lua_State* lua_;
    Sandbox& sandbox_;
    int cost_type_;
    const Ground* ground_ = nullptr;
    bool is_backwards_ = false;
    std::vector<bool> stops_; ///< the spaces that are entered and not left
    std::optional<SideId> side_;
    const Position* position_ = nullptr; ///< if enemies bar the way
    std::vector<std::pair<std::string_view, std::optional<double>>> by_terrain_;
};

PathSearch search_for(lua_State* lua, const Words& keys)
{
    check_keys(lua, 1, keys);
    lua_settop(lua, 1);
    lua_getfield(lua, 1, "from");
    const auto starts = spaces_in(lua, 2);
    lua_pop(lua, 1);
    const auto limit = entry(lua, 1, "limit");
    if (!limit.is_nil() && !limit.number())
        refuse(lua, limit, "a number for the limit");
    const auto& board = rules_of(lua).board();
    constexpr std::size_t spaces_per_step = 256; // a search starts by clearing a mark for each
    Sandbox::of(lua).charge(board.spaces().size() / spaces_per_step);
    return {board, starts, StepPricer(lua), limit.number()};
}

int trace(lua_State* lua)
{
    static const Words keys{"from", "to", "cost", "limit", "side", "blocks", "stops", "backwards"};
    const Interpreter::Unexplained unexplained(Sandbox::of(lua).caller());
    const Sandbox::Searching searching(Sandbox::of(lua));
    auto search = search_for(lua, keys);
    const bool is_tested = lua_getfield(lua, 1, "to") == LUA_TFUNCTION;
    const auto goals = is_tested ? std::vector<SpaceId>() : spaces_in(lua, goal_slot);
    while (const auto reached = search.next()) {
        if (is_tested ? passes(lua, goal_slot, *reached) : std::ranges::binary_search(goals, *reached))
            return give(lua, search.path_to(*reached));
    }
    return give(lua, {});
}

int reach(lua_State* lua)
{
    static const Words keys{"from", "cost", "limit", "side", "blocks", "stops", "backwards"};
    const Interpreter::Unexplained unexplained(Sandbox::of(lua).caller());
    const Sandbox::Searching searching(Sandbox::of(lua));
    auto search = search_for(lua, keys);
    std::vector<SpaceId> found;
    while (const auto reached = search.next())
        found.push_back(*reached);
    return give_ids(lua, found);
}

/// (goals, spaces): for each space, the steps to the nearest goal. It is math.huge where there is no way.
int steps_to(lua_State* lua)
{
    const auto& board = rules_of(lua).board();
    const auto spaces = spaces_in(lua, 2);
    const auto steps = board.steps_to(spaces_in(lua, 1), spaces);
    const Sandbox::Searching searching(Sandbox::of(lua));
    Sandbox::of(lua).charge(board.spaces().size());
    lua_createtable(lua, 0, static_cast<int>(spaces.size()));
    for (auto count = steps.begin(); const auto space : spaces) {
        push_id(lua, space);
        push(lua, *count ? Datum(std::int64_t{count->value_or(0)}) : Datum(HUGE_VAL));
        lua_rawset(lua, -3);
        ++count;
    }
    return 1;
}

/// For the standard library: (space, side, test), where the test gets the enemy and, if `Beside`, the space.
template <bool Beside>
int finds_enemy(lua_State* lua)
{
    const auto space = space_at(lua, 1);
    const auto side = side_at(lua, 2);
    const auto& position = game_of(lua).position();
    const bool is_tested = lua_toboolean(lua, 3) != 0;
    const auto counts = [&](PieceId piece) {
        Sandbox::of(lua).charge(1);
        if (const auto own = position[piece].side; !own || own == side)
            return false;
        if (!is_tested || !Beside)
            return !is_tested || passes(lua, 3, piece);
        lua_pushvalue(lua, 3);
        push_id(lua, piece);
        push_id(lua, space);
        lua_call(lua, 2, 1);
        const bool answer = lua_toboolean(lua, -1) != 0;
        lua_pop(lua, 1);
        return answer;
    };
    // A copy, since the test may move pieces.
    const auto holds = [&](SpaceId each) { return std::ranges::any_of(std::vector(position.pieces_at(each)), counts); };
    const auto& around = rules_of(lua).board()[space].neighbors;
    Sandbox::of(lua).charge(Beside ? around.size() : 1);
    const bool is_found = Beside ? std::ranges::any_of(around, holds) : holds(space);
    lua_pushboolean(lua, is_found ? 1 : 0);
    return 1;
}

/// (space, side)
int enemies_beside(lua_State* lua)
{
    const auto side = side_at(lua, 2);
    const auto& position = game_of(lua).position();
    std::vector<PieceId> enemies;
    for (const auto space : rules_of(lua).board()[space_at(lua, 1)].neighbors) {
        Sandbox::of(lua).charge(1 + position.pieces_at(space).size());
        std::ranges::copy_if(position.pieces_at(space), std::back_inserter(enemies),
                             [&](PieceId piece) { return position[piece].side && position[piece].side != side; });
    }
    return give_ids(lua, enemies);
}

int demand_side(lua_State* lua)
{
    side_at(lua, 1);
    return 0;
}

} // namespace

void push_wargame_natives(lua_State* lua)
{
    const auto functions = std::to_array<luaL_Reg>({{"holds_enemy", guarded<finds_enemy<false>>},
                                                    {"in_zone", guarded<finds_enemy<true>>},
                                                    {"enemies_beside", guarded<enemies_beside>},
                                                    {"steps_to", guarded<steps_to>},
                                                    {"demand_side", guarded<demand_side>},
                                                    {}});
    lua_newtable(lua);
    luaL_setfuncs(lua, functions.data(), 0);
    add_kit_natives(lua);
    add_list_natives(lua);
    add_step_natives(lua);
    add_unit_natives(lua);
}

void open_searches(lua_State* lua)
{
    const auto functions = std::to_array<luaL_Reg>({{"trace", guarded<trace>}, {"reach", guarded<reach>}, {}});
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace provost::lua

#include "checker/script/binding.hpp"
#include "checker/script/interpreter.hpp"
#include "checker/steps/scoped.hpp"
#include "module-format/base/lua_tokens.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <functional>
#include <utility>

namespace provost {
namespace {

using namespace lua;

/// A chunk is named by its number, as in "<12>", since Lua would cut a file name short.
std::optional<std::size_t> chunk_number(std::string_view text)
{
    const auto number = text.starts_with('<') ? parse_integer(text.substr(1, text.find('>') - 1)) : std::nullopt;
    return number ? std::optional(static_cast<std::size_t>(*number)) : std::nullopt;
}

/// Takes Lua's "<12>:3: " off a message, and gives the line.
int take_line(std::string& message)
{
    const auto first = message.find(">:");
    const auto second = message.find(": ");
    if (!message.starts_with('<') || first == std::string::npos || second == std::string::npos || second < first + 2)
        return 1;
    const auto line = parse_integer(std::string_view(message).substr(first + 2, second - first - 2)).value_or(1);
    message.erase(0, second + 2);
    return static_cast<int>(std::clamp<std::int64_t>(line, 1, 1 << 24));
}

Origin line_in(const Code& code, int line)
{
    const auto last = static_cast<int>(std::ranges::count(code.text, '\n'));
    return {code.origin.file, code.origin.line + std::clamp(line - 1, 0, last)};
}

int read_unknown_global(lua_State* lua)
{
    const auto name = text_at(lua, 2, "a name");
    if (!push_move_name(lua, name))
        throw ScriptError(fmt::format("\"{}\" is not defined{}", name, did_you_mean(name, Sandbox::of(lua).global_names())));
    return 1;
}

int write_global(lua_State* lua)
{
    Sandbox::of(lua).define_global(lua);
    return 0;
}

/// Scripts see a table that reads through to the globals, so that an assignment to one that it lacks is noticed.
void make_environment(lua_State* lua)
{
    open_meter(lua);
    lua_newtable(lua);
    open_things(lua);
    open_lists(lua);
    open_standard_library(lua);
    open_queries(lua);
    open_searches(lua);
    open_effects(lua);
    open_wargame_library(lua);
    lua_newtable(lua);
    lua_pushcfunction(lua, guarded<read_unknown_global>);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, globals);

    lua_newtable(lua);
    lua_newtable(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, globals);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, guarded<write_global>);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, environment);
}

/// The text keys of the table on top of the stack.
Words key_names(lua_State* lua)
{
    Words names;
    push_contents(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING)
            names.emplace_back(lua_tostring(lua, -2));
    }
    lua_pop(lua, 1);
    std::ranges::sort(names);
    return names;
}

/// These are not handed over, which saves making a table of each list among them.
std::uint32_t unread_params(const Sandbox::Chunk& chunk)
{
    std::uint32_t unread = 0;
    const auto& text = chunk.code.text;
    for (std::uint32_t bit = 1; const auto& param : chunk.params) {
        unread |= text.find(param) == npos && text.find("...") == npos ? bit : 0;
        bit <<= 1U;
    }
    return unread;
}

} // namespace

std::string ScriptError::located() const
{
    const std::string_view cause = what();
    return fmt::format("{}{}{}{}", to_string(origin), origin.file.empty() ? "" : ": ", cause,
                       cause.ends_with('.') || cause.ends_with('?') ? "" : ".");
}

Sandbox::Sandbox(const Ruleset& ruleset) : rules_(ruleset), lua_(lua_newstate(allocate, this), lua_close)
{
    if (!lua_)
        throw std::bad_alloc();
    auto* lua = lua_.get();
    *static_cast<Sandbox**>(lua_getextraspace(lua)) = this;
    for (int place = globals; place < registry_end; ++place) {
        lua_newtable(lua);
        if (luaL_ref(lua, LUA_REGISTRYINDEX) != place)
            throw std::logic_error("this Lua lays out its registry in an unknown way");
    }
    // Debian 12's Lua 5.4.4 goes on with the old stack if it moves during a __concat. Room that is asked for here is never
    // given back, so only a script that is hundreds of calls deep can move it.
    constexpr int stack_slots = 8000;
    if (lua_checkstack(lua, stack_slots) == 0)
        throw std::bad_alloc();
    make_environment(lua);
    // The scripts last, and all else dies within a call. Collecting it early keeps it within the processor's cache.
    constexpr int growth_percent = 5;
    lua_gc(lua, LUA_GCGEN, growth_percent, 0);
}

Sandbox::~Sandbox() = default;

Sandbox& Sandbox::of(lua_State* lua)
{
    return **static_cast<Sandbox**>(lua_getextraspace(lua));
}

void Sandbox::set_caller(Interpreter* caller)
{
    caller_ = caller;
    stale_ = caller != nullptr ? &caller->position().stale_values() : nullptr;
}

void Sandbox::take_off_stale()
{
    forget_stale_members(lua_.get(), *stale_, stale_->series() != series_);
    series_ = stale_->series();
    stale_->clear();
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size)
{
    auto& self = *static_cast<Sandbox*>(sandbox);
    const auto held_before = block == nullptr ? 0 : old_size;
    if (size == 0) {
        self.held_ -= held_before;
        std::free(block);
        return nullptr;
    }
    // Counting all that is allocated, not only what is held, makes the limit independent of when garbage is collected.
    if (self.depth_ > 0 && size > held_before) {
        self.allocated_ += static_cast<std::size_t>(self.rate_) * std::min(size - held_before, most_held);
        if (size > longest_text && block == nullptr && old_size == LUA_TSTRING)
            return self.refuse_block("it made a text of over {} kB", longest_text >> 10U);
        if (self.allocated_ > most_allocated * search_discount || self.held_ + size > most_held)
            return self.refuse_block("it used more than {} MB of memory", most_allocated >> 20U);
    }
    self.held_ = self.held_ - held_before + size;
    return block == nullptr ? std::malloc(size) : std::realloc(block, size);
}

[[gnu::noinline]] void* Sandbox::refuse_block(std::string_view cause, std::size_t limit)
{
    passed_limit_ = fmt::format(fmt::runtime(cause), limit);
    return nullptr;
}

void Sandbox::open_budget()
{
    if (is_running())
        return;
    // Making and collecting takes time too.
    constexpr std::size_t bytes_per_step = 32 * search_discount;
    StepBudget::spend(static_cast<std::int64_t>(std::exchange(allocated_, 0) / bytes_per_step));
    if (StepBudget::is_used_up())
        throw ScriptError("the module's scripts have together used up the budget of one check");
    steps_ = 0;
    passed_limit_.clear();
}

void Sandbox::run_out()
{
    passed_limit_ = fmt::format("it took more than {} million steps, and may never end", most_steps / 1'000'000);
    if (depth_ == 0) {
        ScriptError error(passed_limit_);
        error.over_budget = true;
        throw ScriptError(error);
    }
    lua_pushnil(lua_.get());
    lua_error(lua_.get());
}

Origin Sandbox::running_line() const
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua_.get(), level, &frame) != 0; ++level) {
        lua_getinfo(lua_.get(), "Sl", &frame);
        if (const auto number = chunk_number(frame.short_src))
            return line_in(chunks_.at(*number).code, frame.currentline);
    }
    return {};
}

int Sandbox::locate_error(lua_State* lua)
{
    of(lua).error_line_ = of(lua).running_line();
    return 1;
}

Function Sandbox::compile(const Chunk& chunk, Faults& faults)
{
    if (chunk.code.empty())
        return {};
    if (!chunk.code.is_shipped)
        become_wary();
    auto* lua = lua_.get();
    auto params = chunk.params;
    std::ranges::replace_if(params, std::not_fn(is_lua_name), "_"); // such a name is a fault of its own
    // The brackets keep a last call from becoming a tail call, whose line Lua forgets.
    const auto source = chunk.form == Form::expression ? fmt::format("return ({}\n)", chunk.code.text) : chunk.code.text;
    const CallFrame frame(lua, depth_);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, environment);
    const auto metering = chunk.code.is_shipped ? Metering::loops : Metering::all;
    if (!load_metered(lua, source, params, fmt::format("=<{}>", chunks_.size()), -1, metering)) {
        std::string message = lua_tostring(lua, -1);
        const int line = take_line(message);
        faults.add(line_in(chunk.code, line), fmt::format("This Lua does not compile: {}.", message),
                   chunk.form == Form::expression ? "Write one expression here; Lua compares with == and ~=."
                                                  : "Look for a missing end, then, do or bracket.");
        return {};
    }
    const auto is_environment = [](const LuaToken& token) { return token.text == "_ENV"; };
    if (source.find("_ENV") != std::string::npos && std::ranges::any_of(lua_tokens(source), is_environment))
        faults.add(chunk.code.origin, "This Lua uses _ENV, with which it could keep state.", "Use a declared property.");
    if (!chunk.code.is_shipped)
        note_assignments(chunk);
    chunks_.push_back(chunk);
    Function function{luaL_ref(lua, LUA_REGISTRYINDEX), unread_params(chunk)};
    constexpr std::size_t bytes_per_step = 16;
    function.steps = static_cast<std::uint32_t>(source.size() / bytes_per_step);
    if (has_loaded_ && chunk.form == Form::expression) {
        if (auto shortcut = Shortcut::of(chunk.code, params, rules_, [this](const Data& keys) { return find_global(keys); }))
            function.shortcut = &shortcuts_.emplace_back(std::move(*shortcut));
    }
    return function;
}

Datum Sandbox::call(Function function, Arguments args)
{
    auto* lua = lua_.get();
    const CallFrame frame(lua, depth_);
    const bool outermost = depth_ == 0;
    open_budget();
    if (outermost && is_wary_)
        rewind_meter(lua);
    // That of a call which ends before the meter is first read.
    constexpr std::int64_t unread_steps = 200;
    StepBudget::spend(unread_steps + function.steps);
    steps_ += rate_ * function.steps;
    constexpr int spare_slots = 40;
    if (lua_checkstack(lua, static_cast<int>(args.size()) + spare_slots) == 0)
        throw ScriptError("it calls itself too deeply");
    lua_pushcfunction(lua, locate_error);
    const int handler = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, function.reference);
    for (auto unread = function.unread; const auto& arg : args) {
        if ((unread & 1U) != 0)
            lua_pushnil(lua);
        else
            push(lua, arg);
        unread >>= 1U;
    }
    forget_stale();
    ++depth_;
    const int status = lua_pcall(lua, static_cast<int>(args.size()), 1, handler);
    --depth_;
    if (outermost && !watched_.empty())
        check_watched();
    if (status != LUA_OK)
        rethrow();
    if (function.is_test && lua_istable(lua, -1))
        return true;
    return loading_ ? Datum() : to_datum(lua, -1);
}

const Datum* Sandbox::take_shortcut(const Shortcut& shortcut, Interpreter& game, Arguments args, Datum& room)
{
    // Only Lua notices a value that asks for itself without end.
    constexpr int deepest = 8;
    if (shortcuts_open_ == deepest)
        return nullptr;
    open_budget();
    const Scoped open(shortcuts_open_, shortcuts_open_ + 1);
    constexpr std::size_t steps = 8;
    charge(steps);
    return shortcut.evaluate(game, args, game.actor.asked, room);
}

void Sandbox::rethrow()
{
    const auto line = std::exchange(error_line_, {});
    if (carried_)
        std::rethrow_exception(std::exchange(carried_, nullptr));
    std::string message = lua_type(lua_.get(), -1) == LUA_TSTRING ? lua_tostring(lua_.get(), -1) : "it raised an error";
    take_line(message);
    ScriptError error(passed_limit_.empty() ? message : passed_limit_);
    error.origin = line;
    error.over_budget = !passed_limit_.empty();
    throw ScriptError(error);
}

Words Sandbox::global_names() const
{
    auto* lua = lua_.get();
    lua_rawgeti(lua, LUA_REGISTRYINDEX, globals);
    auto names = key_names(lua);
    lua_pop(lua, 1);
    append(names, {"mover", "seat", "asked"});
    return names;
}

Words Sandbox::built_in_members() const
{
    auto* lua = lua_.get();
    auto names = thing_members();
    lua_rawgeti(lua, LUA_REGISTRYINDEX, globals);
    for (const auto& library : key_names(lua)) {
        lua_pushstring(lua, library.c_str());
        if (lua_rawget(lua, -2) == LUA_TTABLE)
            append(names, key_names(lua));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return names;
}

} // namespace provost

#pragma once

#include "checker/script/known_things.hpp"
#include "checker/script/known_words.hpp"
#include "checker/script/shortcut.hpp"
#include "checker/script/step_budget.hpp"
#include "checker/state/ground.hpp"
#include "checker/state/script_handles.hpp"
#include "checker/state/stale_values.hpp"
#include "module-format/model/components.hpp"

#include <deque>
#include <exception>
#include <map>
#include <memory>
#include <set>
#include <utility>

struct lua_State;

namespace provost {

class Interpreter;

/// A query that scripts can call. It is given no more than so many arguments.
struct Native {
    Query query;
    int arguments = 0;
};

/// The Lua state of one ruleset. Scripts come from strangers: they get an allow-list and a budget, and can keep no state.
/// The shipped kits keep none and always end. So until other Lua comes, no table is frozen, and a call may take any number of
/// their own steps.
class Sandbox {
public:
    static constexpr std::int64_t most_steps = 10'000'000;
    static constexpr std::size_t most_allocated = std::size_t{64} << 20U;
    static constexpr std::size_t most_held = std::size_t{256} << 20U;
    static constexpr std::size_t longest_text = std::size_t{64} << 10U;

    /// A search ends by itself, and asks about hundreds of spaces. So what it costs counts only this many times less.
    static constexpr std::int64_t search_discount = 10;

    /// Gives that discount while it lives.
    class Searching {
    public:
        explicit Searching(Sandbox& sandbox) : sandbox_(sandbox), outer_(std::exchange(sandbox.rate_, 1)) {}
        Searching(const Searching&) = delete;
        Searching& operator=(const Searching&) = delete;
        ~Searching() { sandbox_.rate_ = outer_; }

    private:
        Sandbox& sandbox_;
        std::int64_t outer_;
    };

    enum class Form : std::uint8_t { expression, statements, script };

    struct Chunk {
        Code code;
        Words params;
        Form form;
    };

    explicit Sandbox(const Ruleset& ruleset);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    /// Adds a fault, and gives an empty function, if the code does not compile.
    Function compile(const Chunk& chunk, Faults& faults);

    /// Runs the scripts, and then freezes all that they made. Gives the errors of those that failed.
    std::vector<ScriptError> load_scripts(const std::vector<Code>& scripts, Faults& faults);

    /// Throws ScriptError, or whatever a binding threw.
    Datum call(Function function, Arguments args);
    /// The same, with no Lua. Null if the function must be called after all.
    const Datum* take_shortcut(const Shortcut& shortcut, Interpreter& game, Arguments args, Datum& room);

    /// All that compiled, for lint.
    [[nodiscard]] const std::vector<Chunk>& chunks() const { return chunks_; }
    /// The globals that exist now.
    [[nodiscard]] Words global_names() const;
    /// The members of things, of the libraries, and of the tables that scripts have made global.
    [[nodiscard]] Words built_in_members() const;
    [[nodiscard]] bool is_running() const { return depth_ + shortcuts_open_ > 0; }

    // The rest serves the bindings.
    static Sandbox& of(lua_State* lua);
    [[nodiscard]] const Ruleset& rules() const { return rules_; }
    /// The game that is calling; null while scripts load.
    [[nodiscard]] Interpreter* caller() const { return caller_; }
    void set_caller(Interpreter* caller);
    /// To be called before Lua runs on, whenever the position may have changed.
    void forget_stale()
    {
        if (stale_ != nullptr && (stale_->series() != series_ || !stale_->items().empty()))
            take_off_stale();
    }
    [[nodiscard]] lua::KnownThings& things() { return things_; }
    [[nodiscard]] lua::KnownWords& words() { return words_; }
    /// Counts work done outside Lua against the budget.
    void charge(std::size_t steps)
    {
        const auto counted = static_cast<std::int64_t>(std::min<std::size_t>(steps, most_steps + 1));
        StepBudget::spend(counted);
        steps_ += rate_ * counted;
        if (steps_ > most_steps * search_discount && is_running())
            run_out();
    }
    /// Keeps a C++ exception while Lua unwinds, since Lua would lose it.
    void carry(std::exception_ptr exception) { carried_ = std::move(exception); }
    /// The line of the module that is running.
    [[nodiscard]] Origin running_line() const;
    void define_global(lua_State* lua);
    /// Whether any of its Lua is a module's own.
    [[nodiscard]] bool is_wary() const { return is_wary_; }

    // These are for scripts as they load.
    void report(Fault fault);
    Ground& keep(Ground ground);
    Native& keep(Native native);
    /// The one on top of the stack.
    Function keep_function(lua_State* lua);

    std::set<std::tuple<std::size_t, std::size_t, std::size_t>> cells_read_at_load; ///< chart, row and column

private:
    /// A script's variable that a function could assign to, and its value once loaded.
    struct Watched {
        int function;
        int upvalue;
        int value;
    };

    static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
    void* refuse_block(std::string_view cause, std::size_t limit);
    static int locate_error(lua_State* lua);
    [[noreturn]] void rethrow();
    void open_budget();
    void run_out();
    void become_wary();
    void freeze_scripts();
    void show_globals();
    void note_assignments(const Chunk& chunk);
    [[nodiscard]] Shortcut::Global find_global(const Data& keys);
    void check_watched();
    void take_off_stale();

    const Ruleset& rules_;
    Interpreter* caller_ = nullptr;
    StaleValues* stale_ = nullptr; ///< the caller's
    std::uint64_t series_ = 0;     ///< of the values in the caches
    lua::KnownThings things_;
    lua::KnownWords words_;
    std::vector<Chunk> chunks_;
    std::vector<Watched> watched_;
    std::deque<Ground> grounds_;
    std::deque<Native> natives_;
    std::deque<Shortcut> shortcuts_;
    std::vector<int> kept_functions_;
    std::set<std::string, std::less<>> assigned_; ///< the scripts' variables that some function assigns to
    std::set<std::string> hidden_;                ///< the globals that Lua might assign to once loaded
    bool is_wary_ = false;
    bool has_loaded_ = false;
    std::optional<std::size_t> loading_; ///< the chunk of the script that is loading
    Faults* loading_faults_ = nullptr;
    std::map<std::string, std::size_t> definers_;
    int depth_ = 0;
    int shortcuts_open_ = 0;
    std::int64_t rate_ = search_discount; ///< what a step or a byte adds to the next two
    std::int64_t steps_ = 0;
    std::size_t allocated_ = 0;
    std::size_t held_ = 0;
    std::string passed_limit_;
    Origin error_line_;
    std::exception_ptr carried_;
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_; // last, since closing it calls allocate
};

} // namespace provost

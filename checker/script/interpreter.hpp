#pragma once

#include "checker/state/dice.hpp"
#include "checker/state/position.hpp"
#include "checker/state/progress.hpp"
#include "checker/state/words.hpp"
#include "checker/steps/game_reader.hpp"

#include <boost/container/small_vector.hpp>

#include <functional>
#include <set>
#include <unordered_set>

namespace provost {

/// The dice source has no die for a roll.
struct OutOfDice : std::exception {
    std::size_t rolled = 0;
    int sides = 0;
};

/// How tests and self-play watch and alter the rules.
struct Probe {
    std::vector<const Clause*> knocked_out;
    std::unordered_set<const CompiledClause*> reached;
    std::set<std::tuple<std::size_t, std::size_t, std::size_t>> cells_read; ///< chart, row and column
};

/// All that a game's logic runs on.
struct GameState {
    const Ruleset* rules;
    Position position;
    Progress progress;
    std::map<int, int> overruns; ///< how often each function has run out of budget
    Probe* probe = nullptr;
    std::set<const Property*> unknown;         ///< a rule that reads one of these is unchecked
    std::map<Holder, bool> secrets_read;       ///< whose secret properties have been read, and whether by an effect
    std::set<const Property*> assumed;         ///< their values are only a guess
    const Property* assumption_read = nullptr; ///< the last of those that a rule or a value has read
};

/// Such as a clause's args, which then need no allocation.
using FewData = boost::container::small_vector<Datum, 8>;

/// A move's args, and after them a step's `from`, `to` and `first`. One serves for step after step.
class StepArgs {
public:
    explicit StepArgs(Arguments args, std::optional<std::size_t> left_out = {}) : data_(args.size() + 3), from_(args.size())
    {
        std::ranges::copy(args, data_.begin());
        if (left_out)
            data_[*left_out] = Datum();
    }

    const StepArgs& at(SpaceId from, SpaceId to, bool is_first = false)
    {
        data_[from_] = from;
        data_[from_ + 1] = to;
        data_[from_ + 2] = is_first;
        return *this;
    }
    [[nodiscard]] Arguments data() const { return {data_.data(), data_.size()}; }

private:
    FewData data_;
    std::size_t from_;
};

/// Runs a module's logic on a game, for the length of one move or one question. The Lua bindings call back into it.
class Interpreter final : public GameReader {
public:
    struct Actor {
        std::optional<SideId> side;
        std::string seat;
        Datum asked;
    };

    /// Keeps the steps of a search or a message out of the explanation while it lives.
    class Unexplained {
    public:
        explicit Unexplained(Interpreter* interpreter);
        Unexplained(const Unexplained&) = delete;
        Unexplained& operator=(const Unexplained&) = delete;
        ~Unexplained();

    private:
        Interpreter* interpreter_;
        Explanation* explanation_ = nullptr;
    };

    /// Without dice, a roll is a script error.
    explicit Interpreter(GameState& state, DiceSource* dice = nullptr, Explanation* explanation = nullptr)
        : GameReader(*state.rules, state.position, state.progress), state_(state), dice_(dice), explanation_(explanation)
    {
    }

    [[nodiscard]] Progress& progress_to_change() { return state_.progress; }
    [[nodiscard]] std::optional<SideId> mover() const override { return actor.side; }
    void charge(std::size_t steps) override;
    [[nodiscard]] Probe* probe() const { return state_.probe; }
    [[nodiscard]] std::string describe(const Datum& datum) const { return provost::describe(datum, rules(), &position()); }

    // Reading. Each of these may throw ScriptError.
    Datum evaluate(Function function, Arguments args) override;
    Datum value(const CompiledValue& value, Arguments args) override;
    Datum read(Holder holder, std::size_t slot) override;
    /// Whether reading it gives what the position holds, and does no more.
    [[nodiscard]] bool is_plain(const Layout::Slot& slot) const
    {
        return !slot.derived && !slot.property->is_secret && !state_.unknown.contains(slot.property) &&
               !state_.assumed.contains(slot.property);
    }
    /// The messages of the repeats on which a require, ensure or judgment fails.
    std::optional<std::string> objection(const CompiledClause& clause, Arguments args);
    /// The same question, without the cost of a message.
    bool holds(const CompiledClause& clause, Arguments args);
    /// Asks an each="step" clause about one step.
    bool allows_step(const CompiledClause& clause, const StepArgs& step);
    std::optional<SpaceId> start_of_path(const CompiledParam& param, Arguments args);
    double step_cost(const CompiledParam& param, const StepArgs& step);

    // Changing.
    void execute(Function function, Arguments args);
    /// A set-up's moves fire no events.
    void set_up(Function function);
    /// A clause that fails is kept among the failures, and the rest still run.
    void emit(const CompiledEvent& event, Arguments args);
    void emit(std::string_view built_in_event, Arguments args = {});
    void demand_effect() const;
    void write(Holder holder, std::size_t slot, const Datum& datum);
    void move(PieceId piece, std::optional<SpaceId> to);
    /// The same, when the engine moves the piece and no script asks.
    void carry(PieceId piece, std::optional<SpaceId> to);
    void change_side(PieceId piece, std::optional<SideId> side);
    PieceId create(std::size_t kind, const std::string& id, const std::string& name);
    int roll(int sides);
    void count_next_die_from_zero();
    void excuse_dice(std::size_t count);
    void record_result(const std::string& name, const Datum& datum);
    void add_work(Work work);
    void schedule(Date date, Firing firing);
    void halt(PieceId piece);
    [[nodiscard]] bool has_started_walk() const;
    /// Puts the work added since the last call ahead of all older work.
    void file_work();

    // Explaining.
    [[nodiscard]] bool is_explaining() const { return explanation_ != nullptr; }
    void note(std::string text, bool is_arithmetic = false);
    void note_lookup(std::string text, Explanation::Cell cell);
    /// Notes a heading, and then `body` one level below it. The heading may be reworded by what `body` gives.
    void under(const std::string& heading, const std::function<std::string()>& body, bool is_arithmetic = false);

    Actor actor;
    bool minds_unknown = false;           ///< whether reading an unknown property is a ScriptError; effects must run all the same
    std::vector<Holder> confined_to;      ///< if there are any, only their secret properties may change
    bool keeps_results = true;            ///< they serve only to check claims
    std::map<std::string, Datum> results; ///< by folded name
    std::map<std::string, std::pair<double, double>> leeway; ///< the figures that may be claimed for a result, up to the second
    std::vector<ScriptError> failures;
    Words crowded_arrivals;               ///< a sentence for each reinforcement that came in on an enemy
    std::optional<SpaceId> objected_step; ///< where the last objection was first to going, if it was to a step
    std::vector<PieceId> objected_pieces; ///< that its message names

private:
    /// Calls `visit` with the args of each repeat whose guard holds, until it answers false.
    template <class Visit>
    void for_each_repeat(const CompiledClause& clause, Arguments args, Visit visit);
    [[nodiscard]] bool is_in_force(const CompiledClause& clause) const;
    Datum call(Function function, Arguments args, bool may_change);
    void note_adjustment(const Value& value, Arguments args, const Datum& amount, const std::string& reason);
    Datum modified(const CompiledValue& value, Arguments args, std::string* working);
    std::string message_of(const CompiledClause& clause, Arguments args);
    void run_reaction(const CompiledClause& clause, Arguments args);
    void count_change(bool is_secret = false);

    GameState& state_;
    DiceSource* dice_;
    Explanation* explanation_;
    int depth_ = 0;
    int values_open_ = 0;
    bool may_change_ = false;
    bool setting_up_ = false;
    std::size_t rolled_ = 0;
    std::optional<int> unused_die_; ///< the last that was rolled, until a chart is read by a number
    std::size_t changes_ = 0;
    std::vector<Work> added_;
};

} // namespace provost

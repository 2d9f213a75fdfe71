#pragma once

#include "checker/script/interpreter.hpp"

#include <set>
#include <utility>

namespace provost {

/// Where an example starts, when that is not where its scenario does.
struct Start {
    std::optional<int> turn;
    std::optional<std::size_t> phase;
    std::vector<Function> setup;
};

/// What a param may be. For a list these are its possible members; for a path, one to each space.
struct Options {
    Data candidates;
    bool is_complete = true; ///< false if a search ran out of budget or a script failed, or the param has no list of values
    std::vector<ScriptError> failures;
    std::vector<SpaceId> undecided; ///< of a path: the spaces for which the search ran out of budget
};

/// One game in progress, and its one judge.
class Game {
public:
    struct Checkpoint {
        std::size_t journal_length;
        Progress progress;
    };

    /// The rules and the probe must outlive the game.
    Game(const Ruleset& rules, const Scenario& scenario, const Start& start = {}, Probe* probe = nullptr);
    /// A game as it once stood.
    Game(const Ruleset& rules, Position position, Progress progress) : state_{&rules, std::move(position), std::move(progress)} {}

    [[nodiscard]] const Ruleset& rules() const { return *state_.rules; }
    [[nodiscard]] const Position& position() const { return state_.position; }
    [[nodiscard]] const Progress& progress() const { return state_.progress; }
    /// Scripts that failed before the first move.
    [[nodiscard]] const Findings& opening_findings() const { return opening_findings_; }

    /// Judges the move and plays it, if it can be played at all.
    Findings judge(const Move& move, DiceSource& dice, Explanation* explanation = nullptr);
    /// The same, for a caller who has just made a checkpoint.
    Findings judge_from(const Checkpoint& now, const Move& move, DiceSource& dice, Explanation* explanation);
    /// The faults that judging would find in this move up to its first die. Changes nothing.
    Findings try_out(const Move& move);

    /// A draft with no args for each action that some side may take now, from each of its seats.
    [[nodiscard]] std::vector<Move> open_actions() const;
    enum class Confirm : std::uint8_t { no, yes };
    /// For the draft's next param. Leaves out what a rule forbids on the params so far, and gives the cheapest path to each
    /// space. With Confirm::yes, where no later param is required, the judge tries each move, and paths are those of `routes`.
    Options options(const Move& draft, Confirm confirm = Confirm::yes);
    /// For a move with all its params: the cheapest path that the judge accepts to each space, going on from the steps that the
    /// param already has. With a goal, only to that.
    Options routes(const Move& move, std::size_t param, std::optional<SpaceId> goal = std::nullopt);
    /// Where no path within the limit keeps the rules on steps: whether to break those, or first the limit.
    enum class Breach : std::uint8_t { steps, limit };
    /// The cheapest way on to a space, breaking rules if it must. Nothing if the map has none.
    std::optional<Path> any_route(const Move& move, std::size_t param, SpaceId to, Breach breach = Breach::steps);
    /// Gives a path that has only its end the cheapest legal way there, or else the cheapest of any. Where the search cannot
    /// tell whether one is legal, the move gets a defect.
    void find_way(Move& move);
    struct Dealing {
        std::size_t param = 0;
        Data pool;
        std::int64_t count = 0;
    };
    /// Nothing unless one of the move's params is dealt. Throws ScriptError.
    std::optional<Dealing> deal_for(const Move& move);
    /// Since the last call.
    std::map<Holder, bool> take_secrets_read() { return std::exchange(state_.secrets_read, {}); }
    /// What a standing order answers to the question that waits.
    std::optional<Move> ordered_answer();
    /// An order to play a move serves once.
    void spend_order(const Move& answer);

    [[nodiscard]] Checkpoint checkpoint() const { return {state_.position.journal_length(), state_.progress}; }
    /// Takes back all that came after it. Later checkpoints are then void.
    void restore(Checkpoint checkpoint);

    /// Sets properties as a correction says, and ends any doubt. On a fault it changes nothing.
    void correct(Holder holder, const Assignments& assignments, Faults& faults);
    void cast_doubt(const Origin& cause);
    void add_order(StandingOrder order) { state_.progress.orders.push_back(std::move(order)); }
    void withdraw_orders(SideId side);

    // For a record that tells where the pieces are and what time it is, but not all that led there.
    [[nodiscard]] Position& position_to_set() { return state_.position; }
    void set_unknown(std::set<const Property*> properties)
    {
        state_.unknown = std::move(properties);
        state_.position.stale_values().add_all();
    }
    /// Their values are only a guess.
    void assume(std::set<const Property*> properties)
    {
        state_.assumed = std::move(properties);
        state_.position.stale_values().add_all();
    }
    void stop_assuming(const Property* property) { state_.assumed.erase(property); }
    /// The last of those that a rule or a value has read since the last call; null if none has.
    const Property* take_assumption_read() { return std::exchange(state_.assumption_read, nullptr); }
    /// Goes on as if the question that waits had not been asked. False if what follows needs more dice, or fails.
    bool pass_question(DiceSource& dice);
    void end_doubt() { state_.progress.doubt.reset(); }
    /// Opens a phase, with its resets and its start events.
    void jump_to(int turn, std::size_t phase);
    /// Forgets what waits, and any doubt.
    void drop_agenda();

    /// These throw ScriptError.
    Datum evaluate(Function function) { return Interpreter(state_).evaluate(function, {}); }
    Datum value(const CompiledValue& value, Data args = {}) { return Interpreter(state_).value(value, std::move(args)); }
    Datum property(Holder holder, std::size_t slot) { return Interpreter(state_).read(holder, slot); }

private:
    friend class Judge;
    friend class RouteSearch;

    GameState state_;
    Findings opening_findings_;
};

/// A finding under a module's rule or a built-in one, with that rule's number and text.
Finding make_finding(const Ruleset& rules, Finding::Kind kind, const std::string& rule, std::string message);

/// Who a move's rules see as moving, and what he was asked.
Interpreter::Actor actor_of(const Move& move, const Progress& progress);

/// The unchecked finding for a script that failed.
Finding make_finding(const Ruleset& rules, const ScriptError& error);

/// "Red to retreat (unit: Guards)", with the actions as a log has them or by their names.
std::string describe(const Question& question, const Ruleset& rules, const Position& position, bool by_name = false);

} // namespace provost

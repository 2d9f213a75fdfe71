#pragma once

#include "checker/game/interpreter.hpp"

namespace provost {

/// Where an example starts, when that is not where its scenario does.
struct Start {
    std::optional<int> turn;
    std::optional<std::size_t> phase;
    std::vector<Function> setup;
};

/// What the next param of a draft may be. For a list these are its possible members; for a path, the cheapest to each space.
struct Options {
    Data candidates;
    bool is_complete = true; ///< false if a search ran out of budget or a script failed, or the param has no list of values
    std::vector<ScriptError> failures;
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

    [[nodiscard]] const Ruleset& rules() const { return state_.rules; }
    [[nodiscard]] const Position& position() const { return state_.position; }
    [[nodiscard]] const Progress& progress() const { return state_.progress; }
    /// Scripts that failed before the first move.
    [[nodiscard]] const Findings& opening_findings() const { return opening_findings_; }

    /// Judges the move and plays it, if it can be played at all.
    Findings judge(const Move& move, DiceSource& dice, Explanation* explanation = nullptr);
    /// What judging would find up to the move's first die. Changes nothing.
    Findings try_out(const Move& move);

    /// A draft with no args for each action that some side may take now, from each of its seats.
    [[nodiscard]] std::vector<Move> open_actions() const;
    enum class Confirm : std::uint8_t { no, yes };
    /// Leaves out what a rule forbids on the params so far. With Confirm::yes, the judge tries each move that a candidate
    /// completes.
    Options options(const Move& draft, Confirm confirm = Confirm::yes);

    [[nodiscard]] Checkpoint checkpoint() const { return {state_.position.journal_length(), state_.progress}; }
    /// Takes back all that came after it. Later checkpoints are then void.
    void restore(Checkpoint checkpoint);

    /// Sets properties as a correction says, and ends any doubt. On a fault it changes nothing.
    void correct(Holder holder, const Assignments& assignments, Faults& faults);
    void cast_doubt(const Origin& cause);
    void add_order(StandingOrder order) { state_.progress.orders.push_back(std::move(order)); }
    void withdraw_orders(SideId side);

    /// These throw ScriptError.
    Datum evaluate(Function function) { return Interpreter(state_).evaluate(function, {}); }
    Datum property(Holder holder, std::size_t slot) { return Interpreter(state_).read(holder, slot); }

private:
    friend class Judge;

    GameState state_;
    Findings opening_findings_;
};

/// A finding under a module's rule or a built-in one, with that rule's number and text.
Finding make_finding(const Ruleset& rules, Finding::Kind kind, const std::string& rule, std::string message);

/// The unchecked finding for a script that failed.
Finding make_finding(const Ruleset& rules, const ScriptError& error);

/// "Red to retreat (unit: Guards)"
std::string describe(const Question& question, const Ruleset& rules, const Position& position);

} // namespace provost

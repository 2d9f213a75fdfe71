#include "checker/script/interpreter.hpp"

#include "checker/script/sandbox.hpp"
#include "checker/state/path_search.hpp"
#include "checker/state/wording.hpp"
#include "checker/steps/scoped.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <utility>

namespace provost {
namespace {

using Operation = Clause::Operation;

/// Lays an error at the door of the innermost rule that it passes through.
template <class Body>
auto on_behalf_of(const CompiledClause& clause, Body body)
{
    try {
        return body();
    } catch (ScriptError& error) {
        if (error.rule.empty())
            error.rule = clause.rule->id;
        if (error.origin.file.empty())
            error.origin = clause.clause->origin;
        throw;
    }
}

Datum apply(Operation operation, const Datum& total, const Datum& amount)
{
    if (operation == Operation::set)
        return amount;
    const auto a = total.number();
    const auto b = amount.number();
    if (!a || !b || std::isnan(*b))
        throw ScriptError(a ? "a modifier must give a number" : "only op=\"set\" can modify a value that is no number");
    if (operation == Operation::add || operation == Operation::multiply)
        return without_rounding_error(operation == Operation::add ? *a + *b : *a * *b);
    return operation == Operation::at_least ? std::max(*a, *b) : std::min(*a, *b);
}

std::string wording(Operation operation, const std::string& amount)
{
    if (operation == Operation::add)
        return amount.starts_with('-') ? "less " + amount.substr(1) : "plus " + amount;
    if (operation == Operation::multiply && (amount == "2" || amount == "0.5"))
        return amount == "2" ? "doubled" : "halved";
    constexpr auto words = std::to_array<std::string_view>({"made", "", "times", "at least", "at most"});
    return fmt::format("{} {}", words.at(static_cast<std::size_t>(operation)), amount);
}

/// One modifier's part in a value.
struct Modification {
    Operation operation;
    const Datum& before;
    const Datum& after;

    [[nodiscard]] bool is_idle() const
    {
        return operation != Operation::set && operation != Operation::multiply && after.number() == before.number();
    }

    /// Of a yes or a no, the last word is all that counts. Nor is a 0 that only waits to be set worth telling.
    [[nodiscard]] bool starts_afresh(bool has_begun) const
    {
        return after.as<bool>() != nullptr ||
               (operation == Operation::set && !has_begun && (before.number() == 0 || before == after));
    }
};

/// By its id, since nothing else tells what a value is for.
bool is_shift(const Value& value)
{
    return value.id.find("shift") != npos;
}

bool adjusts_roll(const Value& value)
{
    return is_shift(value) || value.id.find("modifier") != npos || value.id.find("drm") != npos;
}

/// False once there are too many to name.
bool add_offence(Words& offences, std::string message)
{
    constexpr std::size_t most_named = 50;
    if (!contains(offences, message))
        offences.push_back(offences.size() < most_named ? std::move(message) : "There are more.");
    return offences.size() <= most_named;
}

} // namespace

Interpreter::Unexplained::Unexplained(Interpreter* interpreter) : interpreter_(interpreter)
{
    if (interpreter_ != nullptr)
        explanation_ = std::exchange(interpreter_->explanation_, nullptr);
}

Interpreter::Unexplained::~Unexplained()
{
    if (interpreter_ != nullptr)
        interpreter_->explanation_ = explanation_;
}

Datum Interpreter::call(Function function, Arguments args, bool may_change)
{
    constexpr int most_overruns = 3;
    if (!function)
        return {};
    if (const auto* constant = function.shortcut != nullptr ? function.shortcut->constant() : nullptr)
        return *constant;
    if (const auto found = state_.overruns.find(function.reference);
        found != state_.overruns.end() && found->second >= most_overruns)
        throw ScriptError("it has run out of budget three times, and is not run again");
    auto& sandbox = rules().sandbox();
    const Scoped mode(may_change_, may_change);
    try {
        if (function.shortcut != nullptr && !is_explaining()) {
            Datum room;
            if (const auto* result = sandbox.take_shortcut(*function.shortcut, *this, args, room))
                return result == &room ? std::move(room) : Datum(*result);
        }
        struct CallerGuard {
            Sandbox& sandbox;
            Interpreter* outer;
            ~CallerGuard() { sandbox.set_caller(outer); }
        } const guard{sandbox, sandbox.caller()};
        sandbox.set_caller(this);
        return sandbox.call(function, args);
    } catch (ScriptError& error) {
        // Only the innermost function is at fault; those that called it may do well another time.
        if (error.over_budget && !std::exchange(error.is_counted, true))
            ++state_.overruns[function.reference];
        throw;
    }
}

Datum Interpreter::evaluate(Function function, Arguments args)
{
    return call(function, args, false);
}

void Interpreter::charge(std::size_t steps)
{
    rules().sandbox().charge(steps);
}

void Interpreter::execute(Function function, Arguments args)
{
    call(function, args, true);
}

void Interpreter::set_up(Function function)
{
    const Scoped quiet(setting_up_, true);
    execute(function, {});
}

bool Interpreter::is_in_force(const CompiledClause& clause) const
{
    return (clause.phases.empty() || clause.phases[state_.progress.phase]) &&
           (clause.when.shortcut == nullptr || !clause.when.shortcut->is_never_true()) &&
           (state_.probe == nullptr || !contains(state_.probe->knocked_out, clause.clause));
}

template <class Visit>
void Interpreter::for_each_repeat(const CompiledClause& clause, Arguments args, Visit visit)
{
    const auto guarded_visit = [&](Arguments all) {
        if (clause.when && !evaluate(clause.when, all).is_true())
            return true;
        if (state_.probe != nullptr)
            state_.probe->reached.insert(&clause);
        return visit(all);
    };
    if (!is_in_force(clause))
        return;
    if (clause.clause->each_step) {
        const auto* path = args[clause.path].as<Path>();
        if (path == nullptr || (!path->start && !path->steps.empty()))
            throw ScriptError("the start of the path is not known");
        StepArgs step(args, clause.path);
        auto from = path->start.value_or(SpaceId());
        for (const auto& to : path->steps) {
            if (!guarded_visit(step.at(std::exchange(from, to), to, &to == path->steps.data()).data()))
                return;
        }
    } else if (clause.each) {
        const auto list = evaluate(clause.each, args);
        if (list.as<Table>() == nullptr)
            throw ScriptError(fmt::format("each needs a list, not {}", describe(list)));
        FewData all(args.begin(), args.end());
        all.emplace_back();
        for (const auto& member : list.as<Table>()->items) {
            all.back() = member;
            if (!guarded_visit({all.data(), all.size()}))
                return;
        }
    } else {
        guarded_visit(args);
    }
}

void Interpreter::note_adjustment(const Value& value, Arguments args, const Datum& amount, const std::string& reason)
{
    const Explanation::Adjustment adjustment{is_shift(value), amount.number().value_or(0), reason, value.id,
                                             args.empty() ? Datum() : args.front()};
    // A rule that asks first works it out a second time.
    if (values_open_ == 1 && !minds_unknown && adjusts_roll(value) && !contains(explanation_->adjustments, adjustment))
        explanation_->adjustments.push_back(adjustment);
}

Datum Interpreter::modified(const CompiledValue& value, Arguments args, std::string* working)
{
    auto total = evaluate(value.base, args);
    std::string base;
    if (working != nullptr) {
        base = Phrasing(rules(), position()).noun(total);
        note_adjustment(*value.definition, args, total, value.definition->why);
    }
    for (const auto& modifier : value.modifiers) {
        on_behalf_of(modifier, [&] {
            for_each_repeat(modifier, args, [&](Arguments all) {
                const auto amount = evaluate(modifier.body, all);
                const auto operation = modifier.clause->operation;
                const auto before = std::exchange(total, apply(operation, total, amount));
                const Modification change{operation, before, total};
                if (working == nullptr || change.is_idle())
                    return true;
                const auto& cite = modifier.rule->cite;
                const auto why = reason_for(modifier) + (cite.empty() ? "" : " (" + cite + ")");
                const auto figure = Phrasing(rules(), position()).noun(amount);
                const bool has_begun = working->starts_with(':');
                if (change.starts_afresh(has_begun))
                    std::tie(*working, base) = std::pair(", " + why, fmt::format("{} {}", figure, why));
                else
                    *working = fmt::format("{}, {} {}", has_begun ? *working : ": " + base, wording(operation, figure), why);
                if (operation == Operation::add)
                    note_adjustment(*value.definition, args, amount, reason_for(modifier));
                return true;
            });
        });
    }
    if (const auto* number = total.as<double>())
        total = number_datum(*number);
    return total;
}

Datum Interpreter::value(const CompiledValue& value, Arguments args)
{
    const auto& definition = *value.definition;
    if (args.size() > definition.params.size())
        throw ScriptError(
            fmt::format("the value {} takes {}, not {}", definition.id, counted(definition.params.size(), "param"), args.size()));
    if (args.size() < definition.params.size()) {
        Data all(args.begin(), args.end());
        all.resize(definition.params.size());
        return this->value(value, all);
    }
    if (!is_explaining()) {
        const auto work_out = [&] { return modified(value, args, nullptr); };
        const auto* piece = args.size() == 1 ? args.front().as<PieceId>() : nullptr;
        return piece != nullptr ? once_a_move(&value, *piece, [&] { return once(&value, args, work_out); }) : work_out();
    }
    const Phrasing words(rules(), position());
    const auto told = [&](const Datum& figure) {
        const auto blanks = [&](const std::string& name) {
            const auto place = static_cast<std::size_t>(std::ranges::find(definition.params, name) - definition.params.begin());
            return place < args.size() ? args[place] : figure;
        };
        auto pattern = pattern_of(definition, figure.as<bool>() != nullptr);
        if (!contains(blanks_in(pattern), "value"))
            pattern += figure.as<bool>() != nullptr ? ": {value}" : " is {value}";
        return capitalised(words.sentence(pattern, blanks));
    };
    const bool is_prominent = values_open_ < 2;
    const Scoped open(values_open_, values_open_ + 1);
    Datum total;
    std::string working;
    const auto work_out = [&] {
        total = modified(value, args, &working);
        return told(total) + working;
    };
    const auto line = explanation_->lines.size();
    under(told(std::string("unknown")), work_out, is_prominent);
    // A yes or a no that no rule has changed is no arithmetic.
    if (total.as<bool>() != nullptr && working.empty() && line < explanation_->lines.size())
        explanation_->lines[line].is_arithmetic = false;
    return total;
}

Datum Interpreter::read(Holder holder, std::size_t slot)
{
    const auto& layout = position().layout_of(holder).slots[slot];
    if (minds_unknown && state_.unknown.contains(layout.property)) {
        ScriptError error(fmt::format("This depends on the property {}, which the log does not record.", layout.property->id));
        error.is_unknown = true;
        throw ScriptError(error);
    }
    if (!may_change_ && state_.assumed.contains(layout.property))
        state_.assumption_read = layout.property;
    if (layout.property->is_secret) {
        state_.secrets_read[holder] = state_.secrets_read[holder] || (!minds_unknown && confined_to.empty());
        if (contains(state_.progress.veiled, holder)) {
            ScriptError error(fmt::format("This depends on the {} of {}, which is secret. It is judged when that is opened.",
                                          layout.property->name, describe(datum_of(holder))));
            error.is_unknown = true;
            throw ScriptError(error);
        }
    }
    if (!layout.derived)
        return position().properties_of(holder)[slot];
    const auto datum = evaluate(layout.derived, {datum_of(holder)});
    const auto& property = *layout.property;
    // `a and b` may well give nil for no.
    auto fitted = property.type == Type::boolean ? Datum(datum.is_true()) : fit({property.type, property.choices}, datum);
    if (!fitted)
        throw ScriptError(
            fmt::format("{} is of type {}, and cannot be {}", property.id, name_of(property.type), describe(datum)));
    return std::move(*fitted);
}

std::string Interpreter::message_of(const CompiledClause& clause, Arguments args)
{
    const Unexplained unexplained(this);
    std::string message;
    for (const auto& part : clause.message) {
        message += part.text;
        try {
            if (!part.expression)
                continue;
            const auto datum = evaluate(part.expression, args);
            message += describe(datum);
            append(objected_pieces, pieces_among(std::span(&datum, 1)));
        } catch (const ScriptError& error) {
            message += fmt::format("({})", error.what()); // the rule is broken all the same
        }
    }
    if (message.empty())
        return clause.rule->text.empty() ? fmt::format("This breaks the rule {}.", clause.rule->id) : clause.rule->text;
    return message;
}

std::optional<std::string> Interpreter::objection(const CompiledClause& clause, Arguments args)
{
    if (!is_in_force(clause) && !is_explaining())
        return std::nullopt;
    Words offences;
    bool applies = false;
    objected_pieces.clear();
    const auto visit = [&](Arguments all) {
        applies = true;
        if (evaluate(clause.body, all).is_true())
            return true;
        if (offences.empty()) {
            // A step is given as from, to and first.
            const auto* to = clause.clause->each_step ? all[all.size() - 2].as<SpaceId>() : nullptr;
            objected_step = to != nullptr ? std::optional(*to) : std::nullopt;
        }
        return add_offence(offences, message_of(clause, all));
    };
    const auto ask = [&] {
        try {
            on_behalf_of(clause, [&] { for_each_repeat(clause, args, visit); });
        } catch (const ScriptError&) {
            // Once the rule is broken, a later repeat cannot mend it.
            if (offences.empty())
                throw;
        }
    };
    if (is_explaining()) {
        const auto heading = fmt::format("{} {}", name_of(clause.clause->sort), title_of(*clause.rule));
        under(heading + ": its script fails", [&] {
            ask();
            if (!offences.empty())
                return fmt::format("{}: {}. {}", heading, clause.body ? "BROKEN" : "needs a ruling", join(offences, " "));
            return heading + (applies ? ": holds" : ": does not apply");
        });
    } else {
        ask();
    }
    return offences.empty() ? std::nullopt : std::optional(join(offences, " "));
}

bool Interpreter::holds(const CompiledClause& clause, Arguments args)
{
    bool held = true;
    on_behalf_of(clause, [&] {
        for_each_repeat(clause, args, [&](Arguments all) { return held = evaluate(clause.body, all).is_true(); });
    });
    return held;
}

bool Interpreter::allows_step(const CompiledClause& clause, const StepArgs& step)
{
    const auto args = step.data();
    return !is_in_force(clause) || on_behalf_of(clause, [&] {
        return (clause.when && !evaluate(clause.when, args).is_true()) || evaluate(clause.body, args).is_true();
    });
}

std::optional<SpaceId> Interpreter::start_of_path(const CompiledParam& param, Arguments args)
{
    const auto movers = evaluate(param.of, args);
    if (movers.is_empty())
        return std::nullopt;
    if (movers.as<Table>() != nullptr)
        party = pieces_among({&movers, 1});
    const auto first = movers.as<PieceId>() != nullptr ? movers : movers.members().front();
    if (const auto* piece = first.as<PieceId>())
        return position()[*piece].at;
    if (const auto* space = first.as<SpaceId>())
        return *space;
    throw ScriptError(fmt::format("a path starts at a piece or a space, not at {}", describe(first)));
}

double Interpreter::step_cost(const CompiledParam& param, const StepArgs& step)
{
    if (!param.cost)
        return 1;
    const auto cost = evaluate(param.cost, step.data());
    if (const auto number = cost.number(); number && *number >= 0)
        return *number;
    throw ScriptError(fmt::format("a step must cost 0 or more, not {}", describe(cost)));
}

void Interpreter::run_reaction(const CompiledClause& clause, Arguments args)
{
    on_behalf_of(clause, [&] {
        for_each_repeat(clause, args, [&](Arguments all) {
            if (!is_explaining()) {
                execute(clause.body, all);
                return true;
            }
            under("then " + title_of(*clause.rule), [&] {
                execute(clause.body, all);
                return "";
            });
            return true;
        });
    });
}

void Interpreter::emit(const CompiledEvent& event, Arguments args)
{
    for (const auto& clause : event.then) {
        try {
            run_reaction(clause, args);
        } catch (const ScriptError& error) {
            // A script further out has no budget left to go on with, or would only recurse again.
            constexpr std::size_t most_failures = 20;
            if (rules().sandbox().is_running() && (error.over_budget || failures.size() >= most_failures))
                throw;
            failures.push_back(error);
        }
    }
}

void Interpreter::emit(std::string_view built_in_event, Arguments args)
{
    // A module's own event of the same name comes first and wins, and is fired by the module alone.
    const auto& event = *rules().find_event(built_in_event);
    if (!event.then.empty() && find_id(rules().contents().events, built_in_event) == nullptr)
        emit(event, args);
}

void Interpreter::note(std::string text, bool is_arithmetic)
{
    constexpr std::size_t most_lines = 20'000;
    if (is_explaining() && explanation_->lines.size() < most_lines)
        explanation_->lines.push_back({depth_, std::move(text), is_arithmetic});
}

void Interpreter::under(const std::string& heading, const std::function<std::string()>& body, bool is_arithmetic)
{
    const auto place = is_explaining() ? explanation_->lines.size() : 0;
    note(heading, is_arithmetic);
    const Scoped deeper(depth_, depth_ + 1);
    auto reworded = body();
    if (is_explaining() && place < explanation_->lines.size() && !reworded.empty())
        explanation_->lines[place].text = std::move(reworded);
}

} // namespace provost

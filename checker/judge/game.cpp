#include "checker/judge/game.hpp"

#include "checker/judge/judge.hpp"
#include "checker/script/step_budget.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {
namespace {

/// Such as "the Guards or the Hussars".
std::string one_of(const Datum& list, const Ruleset& rules, const Position& position)
{
    Words names;
    for (const auto& member : list.members())
        names.push_back(describe(member, rules, &position));
    return list_in_prose(names, "or");
}

/// What the question lists for a param, if it does.
const Datum* choices_for(const Question& question, const CompiledAction& action, const std::string& param)
{
    const auto* named = question.fixed().find(param + "s");
    return named == nullptr && action.params.size() == 1 ? question.fixed().find("from") : named;
}

} // namespace

Game::Game(const Ruleset& rules, const Scenario& scenario, const Start& start, Probe* probe)
    : state_{&rules, rules.opening_of(scenario), {.turn = start.turn.value_or(1), .phase = start.phase.value_or(0)}, {}, probe}
{
    const StepBudget budget;
    Interpreter interpreter(state_);
    interpreter.failures = rules.load_errors();
    Agenda agenda(state_, interpreter, [](const Unfinished&) {});
    try {
        for (const auto setup : rules.setup_of(scenario))
            interpreter.set_up(setup);
        interpreter.emit("game-start");
        for (const auto setup : start.setup)
            interpreter.set_up(setup);
        if (start.phase)
            agenda.start_in(*start.phase);
        agenda.run();
    } catch (const ScriptError& error) {
        interpreter.failures.push_back(error);
    }
    for (const auto& error : interpreter.failures) {
        auto& finding = opening_findings_.emplace_back(make_finding(rules, error));
        finding.origin = error.origin.file.empty() ? scenario.origin : error.origin;
        // A script that did not load has not touched the position.
        if (interpreter.failures.size() > rules.load_errors().size())
            cast_doubt(finding.origin);
    }
}

Findings Game::try_out(const Move& move)
{
    auto before = checkpoint();
    auto* probe = std::exchange(state_.probe, nullptr);
    state_.progress.doubt.reset();
    AwaitedDice dice;
    auto findings = Judge(*this, move, dice, nullptr).try_out(before);
    std::erase_if(findings,
                  [&](const Finding& finding) { return finding.rule == built_in::dice || finding.move != move.number; });
    state_.probe = probe;
    restore(std::move(before));
    return findings;
}

void Game::restore(Checkpoint checkpoint)
{
    state_.position.roll_back(checkpoint.journal_length);
    state_.progress = std::move(checkpoint.progress);
}

void Game::correct(Holder holder, const Assignments& assignments, Faults& faults)
{
    auto before = checkpoint();
    state_.position.assign(holder, assignments, faults);
    state_.progress.doubt.reset();
    if (!faults.empty())
        restore(std::move(before));
}

void Game::jump_to(int turn, std::size_t phase)
{
    const bool is_new_turn = turn != progress().turn;
    for (const auto moment : {Reset::phase, Reset::round, Reset::turn}) {
        if (moment == Reset::phase || is_new_turn)
            state_.position.reset(moment);
    }
    state_.progress = {.turn = turn};
    Interpreter interpreter(state_);
    try {
        if (is_new_turn)
            interpreter.emit("turn-start");
        Agenda(state_, interpreter, [](const Unfinished&) {}).start_in(phase);
    } catch (const ScriptError&) {
        state_.progress.sides.clear();
    }
    // Who acts may hang on what the record does not tell.
    if (state_.progress.sides.empty() || rules().phases()[phase].acting) {
        state_.progress.sides.clear();
        for (std::size_t side = 0; side < rules().contents().sides.size(); ++side)
            state_.progress.sides.emplace_back(side);
    }
    drop_agenda();
}

bool Game::pass_question(DiceSource& dice)
{
    state_.progress.agenda.pop_back();
    Interpreter interpreter(state_, &dice);
    try {
        Agenda(state_, interpreter, [](const Unfinished&) {}).run();
    } catch (const ScriptError&) {
        return false;
    } catch (const OutOfDice&) {
        return false;
    }
    return true;
}

void Game::drop_agenda()
{
    auto& progress = state_.progress;
    progress.agenda.clear();
    progress.doubt.reset();
    progress.ending.reset();
    progress.stage = Progress::Stage::play;
    progress.acting = progress.sides;
}

void Game::cast_doubt(const Origin& cause)
{
    if (!state_.progress.doubt)
        state_.progress.doubt = cause;
}

void Game::withdraw_orders(SideId side)
{
    std::erase_if(state_.progress.orders, [side](const StandingOrder& order) { return order.side == side; });
}

std::optional<Move> Game::ordered_answer()
{
    if (progress().question() == nullptr)
        return std::nullopt;
    const auto question = *progress().question();
    for (const auto& order : std::vector(progress().orders)) {
        if (order.declines(question))
            return Move{question.side, &rules().decline()};
        if (!order.answer || !order.may_answer(question))
            continue;
        auto before = checkpoint();
        state_.progress.orders.clear();
        LoggedDice none({});
        const bool is_sound = judge(*order.answer, none).empty();
        restore(std::move(before));
        if (is_sound)
            return order.answer;
    }
    return std::nullopt;
}

void Game::spend_order(const Move& answer)
{
    auto& orders = state_.progress.orders;
    const auto spent =
        std::ranges::find_if(orders, [&](const auto& order) { return order.answer && order.answer->does_same(answer); });
    if (spent != orders.end())
        orders.erase(spent);
}

Finding make_finding(const Ruleset& rules, Finding::Kind kind, const std::string& rule, std::string message)
{
    Finding finding{.kind = kind, .rule = rule, .message = std::move(message)};
    if (const auto* own = find_built_in(rule))
        finding.cite_built_in(*own);
    if (const auto* own = find_id(rules.contents().rules, rule)) {
        finding.cite = own->cite;
        finding.rule_text = own->text;
    }
    return finding;
}

Finding make_finding(const Ruleset& rules, const ScriptError& error)
{
    auto finding = make_finding(rules, Finding::Kind::unchecked, error.rule.empty() ? built_in::script : error.rule,
                                error.is_unknown ? error.what() : "The module's script failed: " + error.located());
    finding.is_script_failure = !error.is_unknown;
    finding.wants_unknown = error.is_unknown;
    return finding;
}

Interpreter::Actor actor_of(const Move& move, const Progress& progress)
{
    const auto* question = progress.question();
    const bool is_asked = question != nullptr && question->side == move.side && contains(question->actions, move.action);
    return {move.side, move.seat, is_asked ? question->asked : Datum()};
}

std::string describe(const Question& question, const Ruleset& rules, const Position& position, bool by_name)
{
    Words actions;
    Words details;
    for (const auto* action : question.actions) {
        if (action->definition->is_aside && !actions.empty())
            continue;
        actions.push_back(by_name ? action->definition->name : action->id);
        for (const auto& param : action->params) {
            const auto* fixed = question.fixed().find(param);
            const auto* open = by_name ? nullptr : choices_for(question, *action, param);
            auto detail = fixed != nullptr ? fmt::format("{}: {}", param, describe(*fixed, rules, &position)) : "";
            if (fixed == nullptr && open != nullptr && !open->members().empty())
                detail = fmt::format("{}: {}", param, one_of(*open, rules, position));
            if (!detail.empty() && !contains(details, detail))
                details.push_back(detail);
        }
    }
    if (const auto* remark = question.fixed().find("in_words"); remark != nullptr && remark->as<std::string>() != nullptr)
        details.push_back(remark->get<std::string>());
    if (question.is_offer)
        actions.emplace_back(by_name ? "Decline" : "decline");
    return fmt::format("{} to {}{}", describe(question.side, rules, &position), list_in_prose(actions, "or"),
                       details.empty() ? "" : " (" + join(details, "; ") + ")");
}

} // namespace provost

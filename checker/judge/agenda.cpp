#include "checker/judge/agenda.hpp"

#include <fmt/core.h>

namespace provost {

using Stage = Progress::Stage;

void Agenda::run()
{
    constexpr int most_items = 10'000;
    for (int settled = 0; settled < most_items; ++settled) {
        interpreter_.file_work();
        if (progress_.ending && progress_.stage != Stage::over) {
            progress_.stage = Stage::over;
            progress_.acting.clear();
            interpreter_.emit("game-end");
            interpreter_.file_work();
        }
        if (progress_.stage == Stage::over)
            progress_.agenda.clear();
        if (progress_.question() != nullptr)
            return;
        if (!progress_.agenda.empty()) {
            auto work = std::move(progress_.agenda.back());
            progress_.agenda.pop_back();
            settle(std::move(work));
        } else if (!advance()) {
            return;
        }
    }
    throw ScriptError(fmt::format("the game ran through {} events and phases without needing a player", most_items));
}

void Agenda::settle(Work work)
{
    if (const auto* firing = std::get_if<Firing>(&work))
        interpreter_.emit(*firing->event, firing->args);
    else if (auto* walk = std::get_if<Walk>(&work))
        take_step(std::move(*walk));
    else
        finish_(std::get<Unfinished>(work));
}

void Agenda::take_step(Walk walk)
{
    const auto leader = walk.pieces.front();
    const auto has_left = [&](PieceId piece) { return state_.position[piece].at != walk.at; };
    if (walk.halted || has_left(leader) || walk.steps.empty()) {
        interpreter_.emit("walk-end", {leader, walk.halted || has_left(leader)});
        return;
    }
    std::erase_if(walk.pieces, has_left);
    const auto from = walk.at;
    const auto to = walk.steps.front();
    const auto pieces = walk.pieces;
    walk.steps.erase(walk.steps.begin());
    walk.at = to;
    progress_.agenda.emplace_back(std::move(walk)); // first, so that the step's rules can halt it
    for (const auto piece : pieces)
        interpreter_.carry(piece, to);
    interpreter_.emit("step", {leader, or_nil(from), to});
}

bool Agenda::advance()
{
    switch (progress_.stage) {
    case Stage::open_turn:
        open_turn();
        return true;
    case Stage::seek_phase:
        seek_phase();
        return true;
    case Stage::play:
        if (!progress_.acting.empty())
            return false;
        progress_.stage = Stage::close_phase;
        interpreter_.emit("phase-end");
        return true;
    case Stage::close_phase:
        state_.position.reset(Reset::phase);
        leave_phase(progress_.phase);
        return true;
    case Stage::close_turn:
        close_turn();
        return true;
    default:
        return false;
    }
}

void Agenda::open_turn()
{
    if (interpreter_.is_explaining())
        interpreter_.note(fmt::format("turn {} starts", progress_.turn));
    progress_.stage = Stage::seek_phase;
    progress_.phase = 0;
    progress_.next_phase = 0;
    std::vector<PieceId> arrivals;
    for (const auto& placement : state_.position.scenario().placements) {
        const bool is_due = progress_.turn > 1 && placement.turn == progress_.turn;
        if (const auto piece = is_due ? state_.rules->find_counter(placement.counter) : std::nullopt)
            interpreter_.carry(arrivals.emplace_back(*piece), state_.rules->board().find(placement.at));
    }
    interpreter_.emit("turn-start");
    // By now the module's own rules may have moved them on.
    for (const auto piece : arrivals)
        note_if_on_enemy(state_.position[piece]);
    consult_calendar();
}

void Agenda::note_if_on_enemy(const Piece& arrival)
{
    if (!arrival.at || !arrival.side)
        return;
    Words enemies;
    for (const auto other : state_.position.pieces_at(*arrival.at)) {
        if (const auto side = state_.position[other].side; side && side != arrival.side)
            enemies.push_back(interpreter_.describe(other));
    }
    if (!enemies.empty())
        interpreter_.crowded_arrivals.push_back(fmt::format("{} arrives in {}, which it now shares with the enemy's {}.",
                                                            arrival.name, interpreter_.describe(*arrival.at),
                                                            list_in_prose(enemies)));
}

void Agenda::consult_calendar()
{
    const auto is_due = [this](const auto& entry) { return entry.first <= Date{progress_.turn, progress_.round}; };
    for (const auto& entry : progress_.calendar) {
        if (is_due(entry))
            interpreter_.add_work(entry.second);
    }
    std::erase_if(progress_.calendar, is_due);
}

Datum Agenda::evaluate_or(Function function, Datum otherwise)
{
    try {
        return interpreter_.evaluate(function, {});
    } catch (const ScriptError& error) {
        interpreter_.failures.push_back(error);
        return otherwise;
    }
}

void Agenda::seek_phase()
{
    const auto& sequence = state_.rules->sequence();
    const auto next = progress_.next_phase;
    progress_.sides.clear();
    if (next == sequence.phases.size()) {
        progress_.stage = Stage::close_turn;
        interpreter_.emit("turn-end");
        return;
    }
    const auto round = sequence.phases[next].round;
    if (round && (next == 0 || sequence.phases[next - 1].round != round)) {
        const auto times = sequence.rounds[*round].times;
        const auto condition = state_.rules->round_conditions()[*round];
        if ((times && progress_.round >= *times) || (condition && !evaluate_or(condition, false).is_true())) {
            progress_.round = 0;
            while (progress_.next_phase < sequence.phases.size() && sequence.phases[progress_.next_phase].round == round)
                ++progress_.next_phase;
            return;
        }
        ++progress_.round;
        consult_calendar();
    }
    if (const auto when = state_.rules->phases()[next].when; when && !evaluate_or(when, true).is_true())
        leave_phase(next);
    else
        open_phase(next);
}

void Agenda::start_in(std::size_t phase)
{
    progress_.round = state_.rules->sequence().phases[phase].round ? 1 : 0;
    open_phase(phase);
}

void Agenda::open_phase(std::size_t phase)
{
    const auto& compiled = state_.rules->phases()[phase];
    if (interpreter_.is_explaining())
        interpreter_.note(fmt::format("the phase {} starts", state_.rules->sequence().phases[phase].name));
    progress_.phase = phase;
    progress_.stage = Stage::play;
    progress_.sides = compiled.sides;
    for (const auto& member : evaluate_or(compiled.acting, {}).members()) {
        if (member.as<SideId>() == nullptr)
            throw ScriptError(fmt::format("a phase is acted by sides, not by {}", interpreter_.describe(member)));
        progress_.sides.push_back(*member.as<SideId>());
    }
    progress_.acting = progress_.sides;
    interpreter_.emit("phase-start");
}

void Agenda::leave_phase(std::size_t phase)
{
    const auto& phases = state_.rules->sequence().phases;
    const auto round = phases[phase].round;
    progress_.stage = Stage::seek_phase;
    progress_.next_phase = phase + 1;
    if (round && (phase + 1 == phases.size() || phases[phase + 1].round != round)) {
        state_.position.reset(Reset::round);
        progress_.next_phase = static_cast<std::size_t>(std::ranges::find(phases, round, &Phase::round) - phases.begin());
    }
}

void Agenda::close_turn()
{
    state_.position.reset(Reset::phase);
    state_.position.reset(Reset::round);
    state_.position.reset(Reset::turn);
    if (const auto last = state_.position.last_turn(); last && progress_.turn >= *last) {
        progress_.ending.emplace();
    } else {
        ++progress_.turn;
        progress_.stage = Stage::open_turn;
    }
}

} // namespace provost

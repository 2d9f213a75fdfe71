#include "checker/vassal/turn_judge.hpp"

#include "checker/vassal/move_guesses.hpp"
#include "checker/vassal/reading_report.hpp"
#include "checker/vassal/unrecorded.hpp"

namespace provost {
namespace {

/// The rules would judge other counters as if a masked one were not there, and a total does not tell the dice.
bool is_legible(const vassal::Record& record)
{
    const auto is_masked = [](const vassal::CounterState& state) {
        return state.cover == vassal::Cover::mask && state.spot.is_on_map();
    };
    const auto is_plain = [&](const vassal::Step& step) {
        return !step.is_hidden && std::ranges::none_of(step.changes, is_masked, &vassal::Change::after) &&
               std::ranges::none_of(step.rolls, [](const vassal::Roll& roll) { return roll.dice.empty(); });
    };
    return std::ranges::all_of(record.files, [&](const vassal::GameFile& file) {
        return std::ranges::all_of(file.steps, is_plain) &&
               std::ranges::none_of(file.start, is_masked, &vassal::CounterStates::value_type::second);
    });
}

bool starts_like(const Evidence& evidence, Game& game)
{
    const auto& first = evidence.clues;
    if (!first.empty() && first.front().sort == Clue::Sort::track && first.front().turn > game.progress().turn)
        return false;
    Tally none;
    const ClueMatcher matcher(evidence, game, none, 0);
    for (std::size_t index = 0; index < game.position().pieces().size(); ++index) {
        const PieceId piece(index);
        if (evidence.shows(piece) ? !matcher.lags_of(piece).empty() : place_shown(game, piece).has_value())
            return false;
    }
    return true;
}

/// Sets the game to look like the first file's start. What that does not show is taken to be as the scenario has it.
TurnReading join_in_play(Mirror& mirror, const VassalBinding& binding, const Evidence& evidence, const vassal::GameFile& file)
{
    auto& game = mirror.game();
    Tally tally{.sending = -2};
    const auto& moment = *file.opening.moment;
    const auto turn = moment.turn.value_or(1);
    for (std::size_t index = 0; index < game.position().pieces().size(); ++index) {
        const PieceId piece(index);
        if (evidence.shows(piece))
            ClueMatcher(evidence, game, tally, 0).force(piece);
        else if (place_shown(game, piece))
            game.position_to_set().move(piece, std::nullopt);
    }
    // Reinforcements that are due wait in their boxes.
    for (const auto& placement : game.position().scenario().placements) {
        const auto piece = game.rules().find_counter(placement.counter);
        const auto box = game.rules().board().find(placement.at);
        if (piece && box && !game.position()[*piece].at && placement.turn.value_or(1) <= turn &&
            game.rules().board()[*box].neighbors.empty())
            game.position_to_set().move(*piece, box);
    }
    game.jump_to(turn, mirror.phase_of(moment).value_or(0));
    TurnReading reading{game, tally};
    reading.game.assume(lasting_properties(game.rules(), binding));
    return reading;
}

std::map<std::size_t, std::string> picks_by_roll(const Evidence& evidence, const Picks& picks)
{
    std::map<std::size_t, std::string> by_roll;
    for (std::size_t place = 0; place < evidence.clues.size() && !picks.empty(); ++place) {
        const auto& happening = evidence.clues[place].happening;
        if (const auto pick = happening.roll != nullptr ? picks.find({happening.file->hash, happening.number()}) : picks.end();
            pick != picks.end())
            by_roll.emplace(place, pick->second);
    }
    return by_roll;
}

} // namespace

bool can_read_turns(const Ruleset& rules)
{
    std::set<Gesture> gestures;
    for (const auto& action : rules.contents().actions)
        gestures.insert(gesture_of(action));
    const auto& properties = rules.contents().properties;
    const bool has_moves = gestures.contains(Gesture::drag) || find_id(rules.contents().actions, plain_drag) == nullptr;
    return has_moves && gestures.contains(Gesture::attack) && !gestures.contains(Gesture::unseen) &&
           std::ranges::none_of(properties, &Property::is_secret);
}

bool judge_turns(CheckedVassalGame& checked, const Picks& picks, int step_to_explain)
{
    const auto& record = checked.record;
    const auto& rules = *checked.rules;
    if (!is_legible(record))
        return false;
    const auto scenarios = rules.rules()->contents().scenarios.size();
    // After the scenarios comes a game that is joined in play.
    for (std::size_t scenario = 0; scenario <= scenarios; ++scenario) {
        Mirror mirror(rules, record, scenario < scenarios ? std::optional(scenario) : std::nullopt);
        const auto evidence = gather_evidence(record, rules.binding(), mirror);
        if (!evidence.gap.empty()) {
            checked.findings.push_back(vassal_finding(Finding::Kind::unchecked, built_in::unmapped, {record.files.front().name},
                                                      "Only drags are judged, and no combat, since " + evidence.gap + "."));
            return false;
        }
        const bool is_whole = scenario < scenarios;
        if (is_whole && !starts_like(evidence, mirror.game()))
            continue;
        auto start =
            is_whole ? TurnReading{mirror.game()} : join_in_play(mirror, rules.binding(), evidence, record.files.front());
        start.game.position_to_set().forget_journal();
        const auto picked = picks_by_roll(evidence, picks);
        const auto read = read_turns(evidence, start, picked);
        report_reading(checked, {evidence, read, picked, is_whole, step_to_explain}, std::move(start.game));
        break;
    }
    return true;
}

} // namespace provost

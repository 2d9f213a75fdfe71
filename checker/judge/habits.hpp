#pragma once

// Standing orders that last: how a side answers each kind of question while its player is away.

#include "checker/judge/game.hpp"

namespace provost {

/// By the id of an action. One that is left out has its usual habit.
using Habits = std::map<std::string, Habit>;

/// The actions about which a side can be asked, and which can be answered for it.
std::vector<const Action*> answerable_actions(const Ruleset& rules);

/// The designer's, or else what its params suggest: away for a move, the weakest for a loss, and otherwise never.
Habit usual_habit(const Action& action);
Habit habit_for(const Action& action, const Habits& habits);
/// Those that make sense for it, the usual one first.
std::vector<Habit> habits_open_to(const Action& action);

std::string_view name_of(Habit habit);
std::optional<Habit> habit_called(std::string_view name);
/// "as far from the enemy as the rules allow"
std::string_view in_words(Habit habit, const Action& action);

/// The only legal answer to the question that waits. Nothing if there are more, or it cannot be told.
std::optional<Move> forced_answer(Game& game);
/// That, or else the one that the habits give. The same on every computer, since the opponent's checks it.
std::optional<Move> habitual_answer(Game& game, const Habits& habits);

} // namespace provost

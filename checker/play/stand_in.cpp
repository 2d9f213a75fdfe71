#include "checker/play/stand_in.hpp"

namespace provost {
namespace {

bool is_waited_for(const Progress& progress, SideId side)
{
    return progress.question() != nullptr ? progress.question()->side == side : contains(progress.acting, side);
}

/// A side whose turn it is gets the game next in any case, and would rather answer for itself.
bool goes_to_him_anyway(const OpenLog& log, const Move& answer, SideId side)
{
    auto& game = log.game();
    if (log.replay().has_waiting_moves(side))
        return false;
    auto before = game.checkpoint();
    Chance any(1);
    RandomDice dice(any);
    const bool was_acting = game.progress().stage == Progress::Stage::play && contains(game.progress().acting, side);
    game.judge(answer, dice);
    const bool is_next = is_waited_for(game.progress(), side) && contains(game.progress().acting, side);
    game.restore(std::move(before));
    // Dice that are declared for him now are drawn by the same mail.
    const bool saves_mails = log.history().header.dice == DiceMode::exchange && !dice.rolled().empty();
    return (was_acting || is_next) && !saves_mails;
}

std::optional<Move> answer_without_asking(const OpenLog& log, const std::string& holder)
{
    auto& game = log.game();
    const auto* question = game.progress().question();
    if (question == nullptr)
        return std::nullopt;
    if (question->side != game.rules().find_side(holder))
        return log.replay().ordered_answer();
    return log.replay().habits_of(question->side) != nullptr ? forced_answer(game) : std::nullopt;
}

/// Plays it as far as it goes without them.
bool asks_for_dice(Game& game, const Move& move)
{
    AwaitedDice awaited;
    return std::ranges::count(game.judge(move, awaited), built_in::dice, &Finding::rule) > 0;
}

} // namespace

std::optional<Move> automatic_answer(const OpenLog& log, const std::string& holder)
{
    auto answer = log.replay().can_go_on() ? answer_without_asking(log, holder) : std::nullopt;
    const auto side = answer ? answer->side : std::nullopt;
    if (!answer || !side || side == log.game().rules().find_side(holder) || log.game().ordered_answer())
        return answer;
    return goes_to_him_anyway(log, *answer, *side) ? std::nullopt : answer;
}

bool rolls_dice(Game& game, const Move& move)
{
    auto before = game.checkpoint();
    const bool rolls = asks_for_dice(game, move);
    game.restore(std::move(before));
    return rolls;
}

bool sets_off_dice(const OpenLog& log, const Move& move, const std::string& holder)
{
    constexpr int most_answers = 50;
    auto& game = log.game();
    // What the end of a phase sets off belongs to the next.
    if (!log.history().header.has_orders || move.action == &game.rules().end_phase())
        return false;
    auto before = game.checkpoint();
    bool rolls = false;
    std::optional next(move);
    for (int answers = 0; next && !rolls && answers < most_answers; ++answers) {
        rolls = asks_for_dice(game, *next);
        next = rolls ? std::nullopt : answer_without_asking(log, holder);
    }
    game.restore(std::move(before));
    return rolls;
}

} // namespace provost

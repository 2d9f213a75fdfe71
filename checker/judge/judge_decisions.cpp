#include "checker/judge/judge.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {

/// Ends with the move as the answer to a question, or with no question waiting. False if the move adds nothing to the game.
bool Judge::settle_questions()
{
    constexpr int most_dropped = 1000;
    bool has_implied = false;
    for (int dropped = 0; progress_.question() != nullptr; ++dropped) {
        if (could_answer(*progress_.question()) && is_needless(has_implied))
            return false;
        if (take_answered_question())
            break;
        if (dropped == most_dropped)
            throw ScriptError("each decision that lapses asks for another");
        const auto question = *progress_.question();
        const bool is_own_offer = question.is_offer && question.side == move_.side;
        if (!is_own_offer && obey_standing_order())
            continue;
        if (!is_own_offer && !has_implied && take_implied_answer()) {
            has_implied = true;
            continue;
        }
        if (is_needless(has_implied))
            return false;
        if (is_own_offer) {
            drop_question("declined");
            continue;
        }
        if (take_foregone_answer()) {
            if (is_moot())
                return false;
            continue;
        }
        has_skipped_ = true;
        if (question.side != move_.side)
            progress_.passed_over.push_back(question);
        blame(built_in::decision,
              fmt::format("Play went on while it was for {}; that lapses.", describe(question, rules_, game_.position())),
              pieces_among(question.fixed().entries));
        drop_question("lapsed");
    }
    return is_answer_ || !is_needless(has_implied);
}

bool Judge::could_answer(const Question& question) const
{
    return question.side == move_.side && contains(question.actions, move_.action);
}

/// Such a move gets a note.
bool Judge::declines_nothing()
{
    if (move_.action != &rules_.decline() || progress_.question() != nullptr)
        return false;
    add(Finding::Kind::note, built_in::decision, "Nothing was on offer, so there is nothing to decline.");
    return true;
}

bool Judge::fits_fixed_params(const Question& question) const
{
    for (std::size_t index = 0; index < move_.args.size() && !move_.defect; ++index) {
        const auto* fixed = question.fixed().find(move_.action->params[index]);
        if (fixed != nullptr && !std::ranges::is_permutation(fixed->members(), move_.args[index].members()))
            return false;
    }
    return true;
}

bool Judge::take_answered_question()
{
    auto& agenda = progress_.agenda;
    const auto& first = *progress_.question();
    const bool declines = first.is_offer && move_.action == &rules_.decline();
    if (first.side != move_.side || (!declines && !contains(first.actions, move_.action)))
        return false;
    const auto is_unlike = [&](const Work& work) {
        const auto* question = std::get_if<Question>(&work);
        return question == nullptr || question->side != first.side || question->actions != first.actions;
    };
    const auto last = std::ranges::find_if(agenda.rbegin(), agenda.rend(), is_unlike);
    auto answered =
        std::find_if(agenda.rbegin(), last, [&](const Work& work) { return fits_fixed_params(std::get<Question>(work)); });
    if (answered == last) {
        // An answer about something else passes an offer by, if a later one may be meant.
        if (first.is_offer && last != agenda.rend())
            return false;
        blame(built_in::decision,
              fmt::format("That is not what was asked: it was for {}.", describe(first, rules_, game_.position())),
              pieces_among(move_.args));
        is_misplaced_ = true;
        answered = agenda.rbegin();
    }
    const auto question = std::get<Question>(std::move(*answered));
    agenda.erase(std::next(answered).base());
    is_answer_ = true;
    interpreter_.actor.asked = question.asked;
    if (declines)
        interpreter_.emit("declined", {question.side, question.actions.front()->id});
    return true;
}

void Judge::drop_question(std::string_view event)
{
    const auto question = *progress_.question();
    progress_.agenda.pop_back();
    if (interpreter_.is_explaining())
        interpreter_.note(fmt::format("{}: {}", event, describe(question, rules_, game_.position())));
    interpreter_.actor.asked = question.asked;
    interpreter_.emit(event, {question.side, question.actions.front()->id});
    interpreter_.actor.asked = {};
    agenda_.run();
}

bool Judge::obey_standing_order()
{
    const auto answer = game_.ordered_answer();
    if (!answer)
        return false;
    if (answer->action == &rules_.decline()) {
        drop_question("declined");
        return true;
    }
    game_.spend_order(*answer);
    const auto last_move = progress_.last_move;
    auto orders = std::exchange(progress_.orders, {}); // so that the order is judged on its own
    LoggedDice none({});
    game_.judge(*answer, none);
    progress_.orders = std::move(orders);
    progress_.last_move = last_move;
    interpreter_.note("by standing order: " + answer->text);
    return true;
}

bool Judge::take_late_answer()
{
    auto& missed = progress_.passed_over;
    const auto question =
        std::ranges::find_if(missed, [this](const Question& each) { return could_answer(each) && fits_fixed_params(each); });
    if (question == missed.end())
        return false;
    add(Finding::Kind::note, built_in::decision,
        fmt::format("This answers a decision that the opponent passed over.{}",
                    progress_.ending ? " The game was ended without it, so the winner may be another." : ""));
    interpreter_.actor.asked = question->asked;
    missed.erase(question);
    return true;
}

void Judge::blame(const std::string& rule, const std::string& message, const std::vector<PieceId>& pieces)
{
    for (const auto& claim : progress_.wrong_claims) {
        const bool shares_piece = std::ranges::find_first_of(claim.pieces, pieces) != claim.pieces.end();
        const bool is_recent = claim.turn == progress_.turn && claim.phase == progress_.phase;
        // A piece that the claim spared stays on the players' board for good; a decision belongs to its moment.
        const bool follows =
            rule == built_in::in_play ? shares_piece : claim.move == progress_.last_move || (shares_piece && is_recent);
        if (follows && claim.side != move_.side) {
            add(Finding::Kind::note, rule,
                fmt::format("{} This follows the wrong claim in move {} ({}).", message, claim.move, to_string(claim.origin)));
            return;
        }
    }
    add(Finding::Kind::illegal, rule, message);
}

} // namespace provost

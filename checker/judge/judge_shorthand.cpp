#include "checker/judge/judge.hpp"

namespace provost {
namespace {

Datum path_among(Arguments args)
{
    const auto path = std::ranges::find_if(args, [](const Datum& arg) { return arg.as<Path>() != nullptr; });
    return path != args.end() ? Datum(list_of(path->get<Path>().steps)) : Datum(Table{});
}

bool is_only_an_answer(const Move& move)
{
    const auto& during = move.action->definition->during;
    return during.size() == 1 && during.front() == "decision" && !move.defect && !move.is_veiled;
}

/// An answer that is left out meets no rule, so it must be written if any but the kit that stands in for it has one.
bool can_stand_in(const CompiledEvent* event, const Question& question)
{
    if (event == nullptr || event->then.empty())
        return false;
    const auto are_own = [&](const std::vector<CompiledClause>& clauses) {
        return std::ranges::all_of(clauses,
                                   [&](const auto& clause) { return clause.rule->kit == event->then.front().rule->kit; });
    };
    const auto& action = *question.actions.front();
    return are_own(action.before) && are_own(action.then) && are_own(action.ensure);
}

} // namespace

/// Nil if the module has no such value.
Datum Judge::ask_module(std::string_view value, Arguments args)
{
    const auto* compiled = rules_.find_value(value);
    const Interpreter::Unexplained quietly(&interpreter_);
    return compiled != nullptr ? interpreter_.value(*compiled, args) : Datum();
}

/// As when a player who may lose a step or retreat just retreats.
bool Judge::take_implied_answer()
{
    const auto question = *progress_.question();
    const auto* event = rules_.find_event("answer-implied");
    if (question.side != move_.side || !is_only_an_answer(move_) || !can_stand_in(event, question))
        return false;
    const Data args{question.asked, move_.action->id, list_of(pieces_among(move_.args)), path_among(move_.args)};
    if (!ask_module("implies-answer", args).is_true())
        return false;
    progress_.agenda.pop_back();
    interpreter_.emit(*event, args);
    agenda_.run();
    return true;
}

/// As when a player does not say that the only unit he has left takes the loss.
bool Judge::take_foregone_answer()
{
    const auto question = *progress_.question();
    const auto* event = rules_.find_event("answer-foregone");
    const bool refuses = question.side == move_.side && move_.action == &rules_.decline();
    if (refuses || !can_stand_in(event, question) ||
        !ask_module("is-foregone", Data{question.asked, question.actions.front()->id}).is_true())
        return false;
    progress_.agenda.pop_back();
    interpreter_.emit(*event, {question.asked});
    agenda_.run();
    return true;
}

/// Whether a foregone answer has left nothing to decline, or ended the game. The move is then not played, and the answer stands.
bool Judge::is_moot()
{
    if (declines_nothing())
        return true;
    if (progress_.ending)
        add(Finding::Kind::illegal, built_in::phase, "The game is over.");
    return progress_.ending.has_value();
}

/// As when a player names the unit that takes a loss, though no other could. The move is then not played.
/// It gets a note, unless it has had its effect by implying an answer, or came too early.
bool Judge::is_needless(bool has_implied)
{
    if (!is_only_an_answer(move_))
        return false;
    Data open; // the fixed params of each question that it could answer
    for (const auto& question : progress_.passed_over) {
        if (could_answer(question))
            open.emplace_back(question.asked);
    }
    for (const auto& work : progress_.agenda) {
        if (const auto* question = std::get_if<Question>(&work); question != nullptr && could_answer(*question))
            open.emplace_back(question->asked);
    }
    if (open.empty())
        open.emplace_back();
    const Datum pieces = list_of(pieces_among(move_.args));
    Datum reason;
    for (const auto& asked : open) {
        reason = ask_module("why-needless", Data{asked, move_.action->id, pieces});
        if (!reason.is_true())
            return false;
    }
    if (!has_implied && !has_skipped_)
        add(Finding::Kind::note, built_in::decision, interpreter_.describe(reason));
    if (const auto* event = rules_.find_event("answer-needless"))
        interpreter_.emit(*event, {move_.action->id, pieces});
    return true;
}

} // namespace provost

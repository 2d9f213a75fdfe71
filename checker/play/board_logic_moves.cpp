// The move being made, and what gestures on the board mean for it.
#include "checker/play/answers.hpp"
#include "checker/play/board_logic.hpp"
#include "checker/state/words.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {

std::vector<Move> BoardLogic::all_actions(std::optional<SideId> side) const
{
    const auto& rules = match().game().rules();
    const auto own = held_.own_seat();
    const auto mover = held_.plays_all_sides() && side ? side : rules.find_side(author());
    std::vector<Move> actions;
    for (const auto& action : mover&& is_present() ? std::span(rules.actions()) : std::span<const CompiledAction>())
        actions.push_back({mover, &action, {}, own.post});
    return actions;
}

std::vector<Move> BoardLogic::actions_for(PieceId piece) const
{
    std::vector<Move> actions;
    std::ranges::copy_if(own_actions_, std::back_inserter(actions), [&](const Move& blank) {
        return !blank.action->params.empty() && contains(promising_options(table(), blank).candidates, Datum(piece));
    });
    return actions;
}

void BoardLogic::start_draft(std::optional<MoveDraft> draft, Purpose purpose, bool is_by_selection)
{
    draft_ = std::move(draft);
    purpose_ = purpose;
    is_by_selection_ = is_by_selection;
    comment.clear();
    own_dice.clear();
    ++draft_number_;
    weigh_draft();
}

void BoardLogic::weigh_draft()
{
    forecast_.reset();
    if (!draft_ || !draft_->is_complete() || purpose_ == Purpose::standing_order)
        return;
    if (!ahead_)
        forecast_ = match().outlook(draft_->move(), author());
    else
        forecast_ = draft_->move().action == &ahead_->rules().end_phase() ? Forecast{} : forecast_of(*ahead_, draft_->move());
}

bool BoardLogic::needs_no_second_look()
{
    if (!draft_ || !forecast_ || !forecast_->findings.empty() || forecast_->rolls() || draft_->has_guessed())
        return false;
    for (std::size_t param = 0; param < draft_->params().size(); ++param) {
        if (!draft_->is_given(param) && !draft_->options(param).candidates.empty())
            return false;
    }
    return !draft_->move().action->definition->reveals;
}

void BoardLogic::begin(const Move& blank, Purpose purpose)
{
    if (match().has_skipped_text())
        return;
    if (blank.action->is_dealt()) {
        change([logged = write_move(blank, match().game().rules(), match().game().position())](Match& held) mutable {
            logged.side = fold(logged.side);
            held.play(logged);
        });
        return;
    }
    MoveDraft fresh(table(), blank);
    if (selected_ && !fresh.params().empty() && contains(fresh.options(0).candidates, Datum(*selected_)) && !fresh.is_given(0))
        fresh.pick(std::nullopt, {*selected_});
    start_draft(std::move(fresh), purpose, false);
    if (blank.action->params.empty() && needs_no_second_look())
        play_draft();
    else
        tell(Change::draft);
}

void BoardLogic::edit_draft(const std::function<void(MoveDraft&)>& how)
{
    if (!draft_)
        return;
    how(*draft_);
    weigh_draft();
    tell(Change::draft);
}

void BoardLogic::type_path(const std::string& text)
{
    const auto& params = draft_ ? draft_->params() : std::vector<Param>();
    const auto param = static_cast<std::size_t>(std::ranges::find(params, Type::path, &Param::type) - params.begin());
    const auto& rules = match().game().rules();
    auto reading = read_words({Type::spaces}, {std::string(trim(text))}, rules, nullptr);
    if (!reading.problem.empty() && split_words(text).size() != 1)
        reading = read_words({Type::spaces}, split_words(text), rules, nullptr);
    on_message(reading.problem, Tone::refusal);
    if (param == params.size() || !reading.problem.empty())
        return;
    edit_draft([&](MoveDraft& typed) {
        typed.give(param, {});
        for (const auto& space : reading.datum.members()) {
            if (const auto longer = typed.path_to(space.get<SpaceId>(), true))
                typed.give(param, *longer);
        }
    });
}

void BoardLogic::cancel()
{
    start_draft(std::nullopt, Purpose::own_move, false);
    selected_.reset();
    inspected_.reset();
    tell(Change::draft);
}

bool BoardLogic::can_play() const
{
    // Such a move could only be rolled back, and would leave the position in doubt.
    const auto is_void = [](const Finding& finding) {
        return finding.rule == built_in::params || finding.rule == built_in::in_play;
    };
    return draft_ && draft_->is_complete() && (!forecast_ || std::ranges::none_of(forecast_->findings, is_void));
}

void BoardLogic::play_draft()
{
    if (!draft_ || !can_play())
        return;
    const auto& game = match().game();
    if (purpose_ == Purpose::standing_order) {
        change([line = order_to_play(draft_->move(), match())](Match& held) { held.direct(line); });
        return;
    }
    auto logged = write_move(draft_->move(), game.rules(), game.position());
    logged.side = fold(logged.side);
    logged.proxy = purpose_ == Purpose::for_opponent ? author() : "";
    logged.declared = is_ahead();
    if (!is_ahead() && !trim(own_dice).empty() && forecast_ && !forecast_->dice.empty()) {
        parse_terms("[" + own_dice + "]", logged);
        const auto findings = findings_with(match().game(), draft_->move(), logged.dice);
        const auto misfit = std::ranges::find(findings, built_in::dice, &Finding::rule);
        if (!logged.flaw.empty() || logged.dice.empty() || misfit != findings.end()) {
            on_message(misfit != findings.end() && logged.flaw.empty() ? misfit->message
                                                                       : "Write your dice as numbers, such as 3 5.",
                       Tone::refusal);
            return;
        }
    }
    for (const auto& arg : draft_->move().args) {
        if (const auto* path = arg.as<Path>(); path != nullptr && inspected_ && !path->steps.empty())
            inspected_ = path->steps.back();
    }
    change([&logged, remark = comment](Match& held) { held.play(logged, remark); });
}

void BoardLogic::draft_for(PieceId piece)
{
    auto& game = table();
    auto fresh = draft_to_move(game, piece, own_actions_, true);
    // Any other action starts by itself only if it is the one thing that the piece can be named for.
    if (const auto actions = fresh ? std::vector<Move>() : actions_for(piece); actions.size() == 1) {
        const bool is_list_first = is_list(actions.front().action->definition->params.front().type);
        auto blank = actions.front();
        blank.args = {is_list_first ? Datum(Table{{piece}}) : Datum(piece)};
        fresh.emplace(game, std::move(blank));
    }
    start_draft(std::move(fresh), Purpose::own_move, true);
}

void BoardLogic::select(std::optional<SpaceId> space, std::optional<PieceId> piece)
{
    inspected_ = space;
    selected_ = piece;
    if (piece && is_present())
        draft_for(*piece);
    else
        start_draft(std::nullopt, Purpose::own_move, false);
    tell(Change::draft);
}

/// A counter that is sent to an enemy whose space it cannot enter is meant to attack it, if some action takes both.
bool BoardLogic::aim(PieceId piece, SpaceId space, const std::vector<PieceId>& targets)
{
    auto& game = table();
    if (targets.empty() || game.position()[targets.front()].side == game.position()[piece].side ||
        (draft_ && draft_->can_reach(space)))
        return false;
    for (const auto& blank : own_actions_) {
        for (const bool is_target_first : {false, true}) {
            MoveDraft trial(game, blank);
            const auto takes_piece = [&] { return trial.pick_option(std::nullopt, {piece}); };
            const auto takes_target = [&] { return trial.pick_option(space, targets); };
            const bool has_path = std::ranges::count(trial.params(), Type::path, &Param::type) > 0;
            if (has_path || blank.action->definition->is_aside ||
                !(is_target_first ? takes_target() && takes_piece() : takes_piece() && takes_target()))
                continue;
            start_draft(std::move(trial), Purpose::own_move, false);
            tell(Change::draft);
            return true;
        }
    }
    return false;
}

void BoardLogic::click(std::optional<SpaceId> space, const std::vector<PieceId>& pieces, bool goes_there)
{
    const auto* path = draft_ ? draft_->path() : nullptr;
    const bool is_under_way = path != nullptr && !path->steps.empty();
    if (is_under_way && path->steps.back() == space) {
        if (forecast_ && forecast_->findings.empty() && !forecast_->rolls())
            play_draft();
        return;
    }
    if (is_present() && selected_ && space && !is_under_way && (!draft_ || is_by_selection_) && aim(*selected_, *space, pieces))
        return;
    const bool is_own_counter = !pieces.empty() && is_mine(shown().position()[pieces.front()].side) &&
                                (!draft_ || shown().position()[pieces.front()].side == draft_->move().side);
    const bool selects_another = is_by_selection_ && path != nullptr && !is_under_way && is_own_counter && !goes_there;
    if (draft_ && !selects_another && draft_->pick(space, pieces)) {
        inspected_ = pieces.empty() ? inspected_ : space;
        edit_draft([](MoveDraft& /*picked*/) {});
    } else if (draft_ && !is_by_selection_) {
        inspected_ = space;
        tell(Change::draft);
    } else {
        // Clicking a stack again takes its next counter.
        const auto last = pieces.size() > 1 ? std::ranges::find(pieces, selected_) : pieces.end();
        const auto next = last == pieces.end() || last + 1 == pieces.end() ? pieces.begin() : last + 1;
        select(space, pieces.empty() ? std::nullopt : std::optional(*next));
    }
}

/// Of a stack: the piece already chosen, or else among those that can move the one that was last named, as by an activation.
PieceId BoardLogic::likeliest_to_move(std::vector<PieceId> pieces)
{
    auto& game = table();
    const auto named = draft_ ? pieces_among(draft_->move().args) : std::vector<PieceId>();
    is_doubtful_pick_ = false;
    const auto chosen = std::ranges::find_if(pieces, [&](PieceId piece) { return contains(named, piece) || piece == selected_; });
    if (chosen != pieces.end() || pieces.size() == 1)
        return chosen != pieces.end() ? *chosen : pieces.front();
    const auto unable = std::ranges::stable_partition(pieces, [&](PieceId piece) {
        auto trial = draft_to_move(game, piece, own_actions_, true);
        const auto focus = trial ? trial->focus() : std::nullopt;
        return (trial && focus && !trial->options(*focus).candidates.empty()) || draft_to_set_out(game, piece, own_actions_);
    });
    const auto& steps = match().timeline().steps();
    const auto last_named = steps.empty() ? std::vector<PieceId>() : pieces_among(steps.back().move.args);
    const auto likely = std::find_first_of(pieces.begin(), unable.begin(), last_named.begin(), last_named.end());
    is_doubtful_pick_ = unable.begin() - pieces.begin() > 1;
    return likely != unable.begin() ? *likely : pieces.front();
}

std::optional<PieceId> BoardLogic::lift(const std::vector<PieceId>& pieces)
{
    auto& game = table();
    const auto named = draft_ ? pieces_among(draft_->move().args) : std::vector<PieceId>();
    auto own = pieces;
    std::erase_if(own, [&](PieceId piece) { return !is_mine(game.position()[piece].side) && !contains(named, piece); });
    if (!is_present() || own.empty() || match().has_skipped_text())
        return std::nullopt;
    const auto piece = likeliest_to_move(own);
    inspected_ = game.position()[piece].at;
    selected_ = piece;
    if (draft_ && !contains(named, piece) && !is_by_selection_)
        draft_->pick(std::nullopt, {piece});
    else if (!contains(named, piece))
        start_draft(draft_to_move(game, piece, own_actions_, true), Purpose::own_move, true);
    edit_draft([](MoveDraft& lifted) {
        const auto& params = lifted.params();
        if (const auto path = std::ranges::find(params, Type::path, &Param::type); path != params.end())
            lifted.give(static_cast<std::size_t>(path - params.begin()), {});
    });
    tell(Change::draft);
    return piece;
}

void BoardLogic::drop(PieceId piece, std::optional<SpaceId> space, const std::vector<PieceId>& pieces)
{
    auto& game = table();
    if (!space || space == game.position()[piece].at)
        return;
    if ((!draft_ || is_by_selection_) && aim(piece, *space, pieces))
        return;
    if (auto first = draft_ && !is_by_selection_ ? std::nullopt : draft_to_set_out(game, piece, own_actions_);
        first && (!draft_ || draft_->path() == nullptr)) {
        start_draft(std::move(first), Purpose::own_move, false);
        on_message("This comes before the path. Add whoever goes along, and then drag again.", Tone::news);
        tell(Change::draft);
        return;
    }
    if (!draft_)
        start_draft(draft_to_move(game, piece, all_actions(game.position()[piece].side), false), Purpose::own_move, true);
    edit_draft([&](MoveDraft& dropped) {
        const auto focus = dropped.focus();
        if (const auto path = dropped.path_to(*space, false); path && focus)
            dropped.give(*focus, *path);
        else if (focus && dropped.params()[*focus].owner != Owner::mover) // a friend at the end of a drag is not asked along
            dropped.pick(space, pieces);
    });
    if (!needs_no_second_look())
        return;
    if (is_doubtful_pick_)
        on_message(fmt::format("You have taken {} from the stack. Press Play, or Esc and click another counter in the list.",
                               game.position()[piece].name),
                   Tone::news);
    else
        play_draft();
}

} // namespace provost

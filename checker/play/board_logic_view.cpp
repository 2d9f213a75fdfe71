// What the board marks and offers.
#include "checker/play/board_logic.hpp"

#include <cmath>
#include <ranges>

namespace provost {
namespace {

using Meaning = BoardView::Meaning;

BoardView::Arrow arrow_along(const Path& path, Meaning meaning)
{
    BoardView::Arrow arrow{path.steps, meaning};
    if (path.start)
        arrow.spaces.insert(arrow.spaces.begin(), *path.start);
    return arrow;
}

void show_options(BoardView& view, const Options& options, std::optional<SpaceId> hovered)
{
    for (const auto& candidate : options.candidates) {
        if (const auto* path = candidate.as<Path>()) {
            view.spaces_on_offer.push_back(
                {path->steps.back(), Meaning::allowed, format_number(std::round(path->cost.value_or(0) * 100) / 100)});
            if (path->steps.back() == hovered)
                view.arrows.push_back(arrow_along(*path, Meaning::allowed));
        } else if (const auto* space = candidate.as<SpaceId>()) {
            view.spaces_on_offer.push_back({*space});
        } else if (const auto* piece = candidate.as<PieceId>()) {
            view.pieces_on_offer.push_back(*piece);
        }
    }
    for (const auto space : options.undecided)
        view.spaces_on_offer.push_back({space, Meaning::undecided, "?"});
}

void show_given(BoardView& view, const Move& move, const Forecast* forecast)
{
    for (const auto& arg : move.args) {
        if (const auto* path = arg.as<Path>())
            view.arrows.push_back(
                arrow_along(*path, forecast != nullptr && forecast->is_illegal() ? Meaning::forbidden : Meaning::chosen));
        for (const auto& member : arg.as<Path>() == nullptr ? arg.members() : Data()) {
            if (const auto* space = member.as<SpaceId>())
                view.outlines.push_back({*space, Meaning::chosen});
        }
    }
    for (const auto& finding : forecast != nullptr ? std::span(forecast->findings) : std::span<const Finding>()) {
        if (finding.space)
            view.outlines.push_back({*finding.space, Meaning::forbidden});
    }
}

} // namespace

std::vector<PieceId> BoardLogic::chosen_pieces() const
{
    return draft_ ? pieces_among(draft_->move().args) : pieces_among(Data{or_nil(selected_)});
}

void BoardLogic::mark_pieces()
{
    idle_pieces_.clear();
    bound_pieces_.clear();
    duties_.clear();
    auto& game = table();
    const auto& progress = game.progress();
    const auto side = progress.phasing_side();
    if (own_actions_.empty() || progress.question() != nullptr || !is_mine(side))
        return;
    std::set<PieceId> done;
    for (const auto& step : std::views::reverse(match().timeline().steps())) {
        if (std::tie(step.progress.turn, step.progress.round, step.progress.phase) !=
            std::tie(progress.turn, progress.round, progress.phase))
            break;
        std::ranges::copy(pieces_among(step.move.args), std::inserter(done, done.end()));
    }
    const auto add = [&](std::vector<PieceId>& marked, const std::vector<PieceId>& pieces) {
        for (const auto piece : pieces) {
            const auto& own = game.position()[piece];
            if (own.side == side && own.at && game.rules().board()[*own.at].has_terrain && done.insert(piece).second)
                marked.push_back(piece);
        }
    };
    std::ranges::copy_if(game.try_out({side, &game.rules().end_phase()}), std::back_inserter(duties_), &Finding::accuses);
    for (const auto& duty : duties_)
        add(bound_pieces_, duty.pieces);
    for (const auto& blank : own_actions_) {
        const auto& action = *blank.action->definition;
        if (!action.by_any_side && !action.params.empty() && action.params.front().owner == Owner::mover)
            add(idle_pieces_, pieces_among(game.options(blank, Game::Confirm::no).candidates));
    }
}

BoardView BoardLogic::view(std::optional<SpaceId> hovered)
{
    BoardView marks{
        .inspected = inspected_, .chosen_pieces = chosen_pieces(), .idle_pieces = idle_pieces_, .bound_pieces = bound_pieces_};
    if (!draft_)
        return marks;
    if (const auto focus = draft_->focus())
        show_options(marks, draft_->options(*focus), hovered);
    show_given(marks, draft_->move(), forecast());
    return marks;
}

bool BoardLogic::can_lift(const std::vector<PieceId>& pieces) const
{
    const auto is_movable = [this](PieceId piece) {
        return is_mine(shown().position()[piece].side) || contains(chosen_pieces(), piece);
    };
    return is_present() && std::ranges::any_of(pieces, is_movable);
}

std::vector<BoardLogic::Offer> BoardLogic::open_menu(std::optional<SpaceId> space, const std::vector<PieceId>& pieces)
{
    select(space, pieces.empty() ? std::nullopt : std::optional(pieces.front()));
    std::vector<Offer> offers;
    for (const auto piece : pieces) {
        for (const auto& blank : actions_for(piece))
            offers.push_back({blank.action->definition->name + (pieces.size() > 1 ? ": " + shown().position()[piece].name : ""),
                              piece, blank});
    }
    for (const auto& blank : offers.empty() ? own_actions_ : std::vector<Move>())
        offers.push_back({blank.action->definition->name, selected_, blank});
    return offers;
}

void BoardLogic::take_offer(const Offer& offer)
{
    select(inspected_, offer.piece);
    begin(offer.blank);
}

} // namespace provost

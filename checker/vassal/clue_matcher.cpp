#include "checker/vassal/clue_matcher.hpp"

#include <fmt/core.h>

#include <ranges>

namespace provost {

bool ClueMatcher::is_next(std::size_t clue) const
{
    const auto is_in_the_way = [&](std::size_t earlier) {
        const auto& other = evidence_.clues[earlier];
        return !tally_.has_used(earlier) && other.sort != Clue::Sort::track && other.sending < evidence_.clues[clue].sending;
    };
    return clue <= tally_.cursor || std::ranges::none_of(std::views::iota(tally_.cursor, clue), is_in_the_way);
}

std::vector<std::size_t> ClueMatcher::upcoming(PieceId piece, Clue::Sort sort, std::size_t slot) const
{
    std::vector<std::size_t> found;
    if (!evidence_.shows(piece))
        return found;
    const auto& all = evidence_.of_piece[piece.index()];
    const auto is_roll = [](const Clue& clue) { return clue.sort == Clue::Sort::roll; };
    for (const auto clue : std::span(std::ranges::lower_bound(all, tally_.cursor), all.end())) {
        const auto& own = evidence_.clues[clue];
        if (own.sort != sort || own.slot != slot || tally_.has_used(clue))
            continue;
        if (!is_in_reach(clue) ||
            (!found.empty() &&
             std::ranges::any_of(std::span(evidence_.clues).subspan(found.back(), clue - found.back()), is_roll)))
            break;
        found.push_back(clue);
    }
    return found;
}

bool ClueMatcher::has_upcoming(PieceId piece) const
{
    if (!evidence_.shows(piece))
        return false;
    const auto& all = evidence_.of_piece[piece.index()];
    const auto next = std::find_if(std::ranges::lower_bound(all, tally_.cursor), all.end(),
                                   [this](std::size_t clue) { return !tally_.has_used(clue); });
    return next != all.end() && is_in_reach(*next);
}

const Clue* ClueMatcher::last_used(PieceId piece, Clue::Sort sort, std::size_t slot) const
{
    const auto& all = evidence_.of_piece[piece.index()];
    const auto end = std::ranges::upper_bound(all, tally_.ahead.empty() ? tally_.cursor : tally_.ahead.back());
    for (const auto clue : std::views::reverse(std::span(all.begin(), end))) {
        if (const auto& own = evidence_.clues[clue]; own.sort == sort && own.slot == slot && tally_.has_used(clue))
            return &own;
    }
    return nullptr;
}

std::optional<SpaceId> ClueMatcher::place_seen(PieceId piece) const
{
    if (!evidence_.shows(piece))
        return place_shown(game_, piece);
    const auto* clue = last_used(piece, Clue::Sort::place, 0);
    return clue != nullptr ? clue->to : evidence_.start[piece.index()].value_or(Evidence::Look{}).at;
}

std::vector<std::pair<Sign, Datum>> ClueMatcher::signs_amiss(PieceId piece) const
{
    std::vector<std::pair<Sign, Datum>> amiss;
    if (!evidence_.shows(piece) || !place_shown(game_, piece))
        return amiss;
    for (const auto& [sign, first] : evidence_.start[piece.index()].value_or(Evidence::Look{}).signs) {
        const auto* clue = last_used(piece, Clue::Sort::sign, sign.slot);
        if (const auto& seen = clue != nullptr ? clue->shown : first;
            seen != game_.property({Holder::Sort::piece, piece.index()}, sign.slot))
            amiss.emplace_back(sign, seen);
    }
    return amiss;
}

template <class Test>
bool ClueMatcher::use_up_to(const std::vector<std::size_t>& clues, Test test)
{
    const auto last = std::ranges::find_if(clues, [&](std::size_t clue) { return test(evidence_.clues[clue]); });
    if (last == clues.end())
        return false;
    std::for_each(clues.begin(), last + 1, [this](std::size_t clue) { tally_.use(clue); });
    return true;
}

bool ClueMatcher::match_place(PieceId piece)
{
    const auto at = place_shown(game_, piece);
    if (place_seen(piece) == at)
        return true;
    const auto clues = upcoming(piece, Clue::Sort::place);
    if (!use_up_to(clues, [&](const Clue& clue) { return clue.to == at; }))
        return false;
    // A counter may be turned over on its way to the dead pile.
    for (const auto clue : at ? std::vector<std::size_t>() : evidence_.of_piece[piece.index()]) {
        if (evidence_.clues[clue].sort == Clue::Sort::sign && &evidence_.clues[clue] < last_used(piece, Clue::Sort::place, 0))
            tally_.use(clue);
    }
    return true;
}

bool ClueMatcher::match_signs(PieceId piece)
{
    return std::ranges::all_of(signs_amiss(piece), [&](const std::pair<Sign, Datum>& amiss) {
        const auto due = game_.property({Holder::Sort::piece, piece.index()}, amiss.first.slot);
        return use_up_to(upcoming(piece, Clue::Sort::sign, amiss.first.slot),
                         [&](const Clue& clue) { return clue.shown == due; });
    });
}

Words ClueMatcher::lags_of(PieceId piece) const
{
    const auto& name = game_.position()[piece].name;
    const Holder holder{Holder::Sort::piece, piece.index()};
    Words lags;
    if (const auto at = place_shown(game_, piece); at != place_seen(piece))
        lags.push_back(at ? fmt::format("{} goes to {}", name, game_.rules().board().title_of(*at)) : name + " leaves the map");
    for (const auto& [sign, seen] : signs_amiss(piece)) {
        const auto due = describe(game_.property(holder, sign.slot), game_.rules(), &game_.position());
        lags.push_back(sign.trait.empty()
                           ? name + " is turned over"
                           : fmt::format("{}'s {} becomes {}", name,
                                         fold(game_.position().layout_of(holder).slots[sign.slot].property->name), due));
    }
    return lags;
}

void ClueMatcher::force(PieceId piece)
{
    if (const auto seen = place_seen(piece); seen != place_shown(game_, piece))
        game_.position_to_set().move(piece, seen);
    for (const auto& [sign, seen] : signs_amiss(piece))
        make_show(game_, piece, sign.slot, seen);
    std::erase_if(tally_.owed, [&](const Owed& owed) { return owed.piece == piece; });
    tally_.spoilt.push_back(piece);
}

std::vector<PieceId> pieces_touched(const Position& position, std::size_t journal_length)
{
    std::vector<PieceId> pieces;
    for (const auto& entry : position.journal_since(journal_length)) {
        if (entry.holder.sort == Holder::Sort::piece)
            pieces.emplace_back(entry.holder.index);
    }
    std::ranges::sort(pieces);
    pieces.erase(std::ranges::unique(pieces).begin(), pieces.end());
    return pieces;
}

} // namespace provost

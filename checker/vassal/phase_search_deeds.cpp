#include "checker/vassal/move_words.hpp"
#include "checker/vassal/phase_search.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

/// The rolls of the record that nothing accounts for yet, from one of them on.
class RecordedDice final : public DiceSource {
public:
    RecordedDice(const Evidence& evidence, Tally& tally, const ClueMatcher& matcher, std::size_t first)
        : evidence_(evidence), tally_(tally), matcher_(matcher), next_(first)
    {
    }

    std::optional<int> roll(int sides) override
    {
        if (left_.empty() && !take_roll())
            return std::nullopt;
        is_impossible_ = is_impossible_ || left_.front() < 1 || left_.front() > sides;
        dice.push_back(left_.front());
        left_ = left_.subspan(1);
        return dice.back();
    }

    void excuse(std::size_t /*count*/) override
    {
        if (next_ < evidence_.clues.size() && evidence_.clues[next_].sort == Clue::Sort::roll && !tally_.has_used(next_))
            tally_.use(rolls.emplace_back(next_));
    }

    [[nodiscard]] std::optional<std::string> complaint() const override
    {
        return is_impossible_ || !left_.empty() ? std::optional<std::string>("These are other dice.") : std::nullopt;
    }

    std::vector<int> dice;
    std::vector<std::size_t> rolls;

private:
    bool take_roll()
    {
        const auto& clues = evidence_.clues;
        while (next_ < clues.size() && (clues[next_].sort != Clue::Sort::roll || tally_.has_used(next_)))
            ++next_;
        if (next_ >= clues.size() || !matcher_.is_in_reach(next_))
            return false;
        left_ = clues[next_].happening.roll->dice;
        tally_.use(rolls.emplace_back(next_));
        return !left_.empty();
    }

    const Evidence& evidence_;
    Tally& tally_;
    const ClueMatcher& matcher_;
    std::size_t next_;
    std::span<const int> left_;
    bool is_impossible_ = false;
};

bool is_unplayed(const Finding& finding)
{
    return finding.rule == built_in::dice || finding.rule == built_in::params || finding.rule == built_in::in_play;
}

} // namespace

bool PhaseSearch::begin(const Move& move, Tally tally, Deed deed, int cost_of_breach)
{
    deed.journal_length = game_.position().journal_length();
    deed.named = pieces_among(move.args);
    const auto& clue = clue_at(deed.clue);
    const auto& now = game_.progress();
    if (!deed.ends_phase) {
        if (tally.passed_over && tally.passed_over != move.side && clue.sending <= tally.sending)
            add_flaw(tally, {Flaw::Sort::passed_over, deed.clue});
        if (brief_.tolerance == Tolerance::lenient && tally.track > std::pair(now.turn, now.phase) &&
            game_.rules().sequence().rounds.empty()) {
            add_flaw(tally, {Flaw::Sort::late, deed.clue});
            ++tally.oddness;
        }
        tally.passed_over.reset();
        tally.floor = contains(now.acting, move.side) ? move.side : tally.floor;
        tally.sending = clue.sending;
        tally.turn = now.turn;
        tally.phases_ended = 0;
    }
    return play(move, std::move(tally), deed, true, cost_of_breach);
}

bool PhaseSearch::play(const Move& move, Tally tally, const Deed& deed, bool opens_deed, int cost_of_breach)
{
    if (++effort_; is_spent())
        return false;
    const auto before = game_.checkpoint();
    const auto matcher = matcher_for(tally, deed.clue);
    const auto first_roll = clue_at(deed.clue).sort == Clue::Sort::roll && !tally.has_used(deed.clue) ? deed.clue : tally.cursor;
    RecordedDice dice(brief_.evidence, tally, matcher, deed.may_roll ? first_roll : npos);
    const auto findings = game_.judge(move, dice);
    game_.end_doubt();
    const bool is_breach = std::ranges::any_of(findings, &Finding::accuses);
    if (std::ranges::any_of(findings, &Finding::is_script_failure) && !is_breach)
        found_.has_tried_all = false;
    bool has_closed = false;
    if (std::ranges::none_of(findings, is_unplayed) && (!is_breach || (cost_of_breach > 0 && may_err(tally) && !deed.must_err))) {
        // A piece that the move names is followed at once, since a later move may take it further.
        auto shown_by = deed.clue;
        for (const auto piece : pieces_among(move.args)) {
            const auto clues = matcher.upcoming(piece, Clue::Sort::place);
            if (matcher.place_seen(piece) != place_shown(game_, piece) && matcher_for(tally, deed.clue).match_place(piece) &&
                !opens_deed)
                shown_by =
                    *std::ranges::find_if(clues.rbegin(), clues.rend(), [&](std::size_t clue) { return tally.has_used(clue); });
        }
        if (is_breach)
            add_flaw(tally, {Flaw::Sort::broken_rule, shown_by}, cost_of_breach);
        add_step(tally, {.clue = shown_by, .move = move, .dice = dice.dice, .rolls = dice.rolls, .opens_deed = opens_deed});
        if (deed.ends_phase && opens_deed && !contains(game_.progress().acting, move.side) &&
            !contains(game_.progress().sides, move.side)) {
            tally.sending += move.side == tally.floor || clue_at(deed.clue).sending <= tally.sending + 1 ? 0 : 1;
            tally.floor.reset();
        }
        has_closed = carry_on(tally, deed);
    }
    game_.restore(before);
    return has_closed;
}

bool PhaseSearch::carry_on(const Tally& tally, const Deed& deed)
{
    const auto* waiting = game_.progress().question();
    const bool may_be_wrong = deed.cost_of_error > 0 && may_err(tally);
    const bool is_desperate = brief_.tolerance == Tolerance::anything;
    if (waiting == nullptr) {
        const bool is_right = !deed.must_err && close(tally, deed);
        return (may_be_wrong && close_wrongly(tally, deed)) || is_right;
    }
    const auto question = *waiting;
    auto copy = tally;
    const auto matcher = matcher_for(copy, deed.clue);
    const auto pieces = pieces_concerned(question);
    const bool has_clues =
        pieces.empty() || std::ranges::any_of(pieces, [&](PieceId piece) { return matcher.has_upcoming(piece); });
    const bool is_owed = !question.is_offer && may_be_owed(deed);
    bool has_closed = (has_clues || !is_owed) && answer(tally, deed, false);
    if (!has_closed && is_owed)
        has_closed = leave_question(tally, deed, true);
    if (!may_err(tally) || (has_closed && is_desperate))
        return has_closed;
    has_closed = (!deed.must_err && answer(tally, deed, true)) || has_closed;
    return (may_be_wrong && !question.is_offer && (!has_closed || !is_desperate) && leave_question(tally, deed, false)) ||
           has_closed;
}

bool PhaseSearch::answer(const Tally& tally, const Deed& deed, bool breaks_rules)
{
    auto copy = tally;
    const auto matcher = matcher_for(copy, deed.clue);
    bool has_closed = false;
    MoveGuesser guesser(brief_.evidence, game_, matcher, [&](const Move& move) {
        if (!breaks_rules || std::ranges::any_of(game_.try_out(move), &Finding::accuses))
            has_closed = play(move, tally, deed, false, breaks_rules ? penalty::answer : 0) || has_closed;
        return !is_spent();
    });
    guesser.follows_record = breaks_rules;
    auto drafts = game_.open_actions();
    std::erase_if(drafts, [](const Move& draft) { return draft.action->definition->is_aside; });
    // An offer whose answer would not show, such as support for a defence, was most likely declined.
    const auto is_decline = [&](const Move& draft) { return draft.action == &game_.rules().decline(); };
    const auto moves_piece = [](const Move& draft) {
        return std::ranges::count(draft.action->definition->params, Type::path, &Param::type) > 0;
    };
    if (std::ranges::none_of(drafts, moves_piece))
        std::ranges::stable_partition(drafts, is_decline);
    for (const auto& draft : drafts)
        guesser.complete(draft);
    found_.has_tried_all = found_.has_tried_all && guesser.has_tried_all;
    return has_closed;
}

/// Whether the record ends before it would be too late.
bool PhaseSearch::may_be_owed(const Deed& deed) const
{
    const auto& clues = brief_.evidence.clues;
    const auto is_too_late = [&, sending = clue_at(deed.clue).sending](const Clue& clue) {
        return clue.sort != Clue::Sort::track && clue.sending > sending + (clue.sort == Clue::Sort::roll ? 0 : 1);
    };
    return std::none_of(clues.rbegin(), clues.rend() - static_cast<std::ptrdiff_t>(deed.clue), is_too_late);
}

bool PhaseSearch::leave_question(Tally tally, Deed deed, bool is_owed)
{
    const auto before = game_.checkpoint();
    const auto question = *game_.progress().question();
    if (is_owed) {
        tally.owed.push_back({words_for(question, game_), question, std::nullopt, deed.clue});
        // A player leaves the opponent's decisions to him, and seldom his own.
        tally.oddness += question.side == clue_at(deed.clue).player && !deed.ends_phase ? 1 : 0;
    } else {
        deed.undone.push_back(fmt::format("It was for {}, and the log does not show that.", words_for(question, game_)));
        deed.must_err = true;
        append(deed.named, pieces_concerned(question));
        if (pieces_concerned(question).empty())
            tally.doubt = fmt::format("the log does not show how it was for {}", words_for(question, game_));
    }
    LoggedDice none({});
    bool has_closed = false;
    if (++effort_; !is_spent() && game_.pass_question(none)) {
        add_step(tally, {.clue = deed.clue, .passes_question = true});
        has_closed = carry_on(tally, deed);
    }
    game_.restore(before);
    return has_closed;
}

bool PhaseSearch::close(Tally tally, const Deed& deed)
{
    auto matcher = matcher_for(tally, deed.clue);
    for (const auto piece : pieces_touched(game_.position(), deed.journal_length)) {
        // A reinforcement that the rules put on the map is dragged straight to where it goes.
        const bool has_arrived = deed.ends_phase && !matcher.place_seen(piece) && place_shown(game_, piece);
        const bool is_owed = std::ranges::count(tally.owed, piece, &Owed::piece) > 0;
        if ((matcher.match_place(piece) && matcher.match_signs(piece)) || has_arrived || is_owed)
            continue;
        if (matcher.has_upcoming(piece) || !may_be_owed(deed))
            return false;
        tally.owed.push_back({list_in_prose(matcher.lags_of(piece)), std::nullopt, piece, deed.clue});
        // A retreat is often left to the opponent, and a loss seldom.
        ++tally.oddness;
    }
    if (!deed.ends_phase && (!tally.has_used(deed.clue) || (is_picky_ && leaves_loose_ends(tally, deed))))
        return false;
    go_on(std::move(tally));
    return true;
}

bool PhaseSearch::leaves_loose_ends(const Tally& tally, const Deed& deed) const
{
    const auto is_loose = [&](std::size_t clue) {
        return !tally.has_used(clue) && clue_at(clue).sending == clue_at(deed.clue).sending;
    };
    return std::ranges::count(tally.owed, deed.clue, &Owed::clue) > 0 || std::ranges::any_of(deed.named, [&](PieceId piece) {
               return brief_.evidence.shows(piece) && std::ranges::any_of(brief_.evidence.of_piece[piece.index()], is_loose);
           });
}

namespace {

Words not_shown(Words lags)
{
    for (auto& lag : lags)
        lag = fmt::format("The log does not show that {}.", lag);
    return lags;
}

} // namespace

/// Takes what was done to the deed's pieces for its result, and has the game follow.
bool PhaseSearch::close_wrongly(Tally tally, const Deed& deed)
{
    if (!deed.ends_phase && !tally.has_used(deed.clue))
        return false;
    const auto before = game_.checkpoint();
    auto matcher = matcher_for(tally, deed.clue);
    auto pieces = pieces_touched(game_.position(), deed.journal_length);
    std::ranges::copy_if(deed.named, std::back_inserter(pieces), [&](PieceId piece) { return !contains(pieces, piece); });
    Flaw flaw{.sort = Flaw::Sort::wrong_result, .clue = deed.clue, .undone = deed.undone};
    const auto clues_of = [&](PieceId piece) {
        return brief_.evidence.shows(piece) && !deed.ends_phase ? std::span(brief_.evidence.of_piece[piece.index()])
                                                                : std::span<const std::size_t>();
    };
    std::vector<PieceId> amiss;
    for (const auto piece : pieces) {
        const bool is_right =
            (matcher.match_place(piece) && matcher.match_signs(piece)) || (deed.ends_phase && !matcher.place_seen(piece));
        if (!is_right)
            append(flaw.undone, not_shown(matcher.lags_of(piece)));
        const auto strays_before = flaw.strays.size();
        for (const auto clue : clues_of(piece)) {
            if (!tally.has_used(clue) && clue_at(clue).sending == clue_at(deed.clue).sending)
                tally.use(flaw.strays.emplace_back(clue));
        }
        if (!is_right || flaw.strays.size() > strays_before)
            amiss.push_back(piece);
    }
    if (flaw.undone.empty() && flaw.strays.empty())
        return false;
    std::ranges::sort(flaw.strays);
    flaw.clue = flaw.strays.empty() ? deed.clue : flaw.strays.front();
    const auto slips = static_cast<int>(flaw.undone.size() + flaw.strays.size());
    add_flaw(tally, std::move(flaw), deed.cost_of_error + std::min(slips - 1, 2));
    for (const auto piece : amiss) {
        // A unit that stays on the map was not eliminated, whatever the rules have noted of it.
        if (matcher.place_seen(piece) && !place_shown(game_, piece))
            game_.position_to_set().take_back({Holder::Sort::piece, piece.index()}, deed.journal_length);
        matcher.force(piece);
    }
    add_step(tally, {.clue = deed.clue, .forced = game_.position().changes_since(before.journal_length)});
    go_on(std::move(tally));
    game_.restore(before);
    return true;
}

} // namespace provost

#include "checker/vassal/phase_search.hpp"

namespace provost {
namespace {

/// With each member of its last list at the head of it in turn.
std::vector<Move> with_other_leaders(const Move& attack)
{
    std::vector<Move> moves;
    const auto list = std::ranges::find_if(attack.args.rbegin(), attack.args.rend(),
                                           [](const Datum& arg) { return arg.as<Table>() != nullptr; });
    for (std::size_t leader = 1; list != attack.args.rend() && leader < list->as<Table>()->items.size(); ++leader) {
        auto pieces = list->get<Table>();
        std::swap(pieces.items.front(), pieces.items[leader]);
        moves.emplace_back(attack).args[static_cast<std::size_t>(attack.args.rend() - list) - 1] = std::move(pieces);
    }
    return moves;
}

/// Whether the order of an attack's pieces may matter, as where the first is the one to be eliminated.
bool singles_out(Game& game, const Move& attack, const std::vector<int>& rolled)
{
    const auto before = game.checkpoint();
    LoggedDice dice(rolled);
    game.judge(attack, dice);
    const auto changes = game.position().changes_since(before.journal_length);
    const auto* question = game.progress().question();
    std::set<std::size_t> fates;
    for (const auto piece : pieces_among(attack.args)) {
        const Holder holder{Holder::Sort::piece, piece.index()};
        const bool is_asked_about = question != nullptr && contains(question->fixed().entries, Datum(piece));
        if (game.position()[piece].side == attack.side)
            fates.insert(static_cast<std::size_t>(std::ranges::count(changes, holder, &Position::Entry::holder)) +
                         (is_asked_about ? 1 : 0));
    }
    game.restore(before);
    return fates.size() > 1;
}

/// Just as it was announced, if it names both sides.
std::optional<Move> as_announced(Move draft, const Declaration& declared, const Position& position)
{
    for (const auto& param : draft.action->definition->params) {
        Table pieces;
        for (const auto& mention : param.optional ? std::vector<Declaration::Mention>() : declared.mentions) {
            for (const auto piece : std::span(mention.pieces).first(mention.is_hex ? mention.pieces.size() : 1)) {
                if ((position[piece].side == draft.side) == (param.owner != Owner::enemy) &&
                    !contains(pieces.items, Datum(piece)))
                    pieces.items.emplace_back(piece);
            }
        }
        if (!param.optional && (pieces.items.empty() || (param.type != Type::piece && param.type != Type::pieces)))
            return std::nullopt;
        if (param.optional)
            draft.args.push_back(absent_value(param));
        else
            draft.args.push_back(param.type == Type::piece ? pieces.items.front() : Datum(pieces));
    }
    return draft;
}

} // namespace

void PhaseSearch::take_roll(const Tally& tally)
{
    const auto& roll = clue_at(tally.cursor);
    if (brief_.tolerance == Tolerance::anything) {
        if (drafts_for(Gesture::attack, roll.player).empty())
            end_phase(tally);
        if (found_.ways.empty())
            take_stray(tally);
        return;
    }
    if (may_err(tally) && attacks_at_start_.empty()) {
        auto copy = tally;
        const auto matcher = matcher_for(copy, tally.cursor);
        constexpr std::size_t most_listed = 600;
        MoveGuesser guesser(brief_.evidence, game_, matcher, [this](const Move& attack) {
            attacks_at_start_.push_back(attack);
            return attacks_at_start_.size() < most_listed;
        });
        for (const auto& draft : drafts_for(Gesture::attack, roll.player))
            guesser.complete(draft);
    }
    try_attacks(tally, tally.cursor);
    for (const auto& draft : drafts_for(Gesture::touch, roll.player)) {
        auto copy = tally;
        const auto matcher = matcher_for(copy, tally.cursor);
        MoveGuesser(brief_.evidence, game_, matcher, [&](const Move& move) {
            begin(move, tally, {.clue = tally.cursor, .cost_of_error = penalty::result});
            return !is_spent();
        }).complete(draft);
    }
    // Of attacks that are rolled together, one may be carried out before an earlier one.
    for (auto later = tally.cursor + 1; brief_.tolerance == Tolerance::lenient && later < brief_.evidence.clues.size(); ++later) {
        if (clue_at(later).sort != Clue::Sort::roll || clue_at(later).sending != roll.sending)
            break;
        if (!tally.has_used(later))
            try_attacks(tally, later);
    }
    end_phase(tally);
    if (may_err(tally)) {
        try_illegal_attacks(tally);
        take_stray(tally);
    }
}

/// Lowest for a piece beside which something is done straight after the rolls, and highest where that comes after later ones.
std::size_t PhaseSearch::urgency_of(PieceId piece, const Tally& tally) const
{
    const auto& clues = brief_.evidence.clues;
    const auto& board = game_.rules().board();
    const auto at = game_.position()[piece].at;
    std::size_t batches = 0;
    constexpr std::size_t horizon = 200;
    for (auto place = tally.cursor + 1; at && place < std::min(clues.size(), tally.cursor + horizon); ++place) {
        const auto& clue = clues[place];
        if (clue.sending != clues[tally.cursor].sending)
            break;
        if (clue.sort == Clue::Sort::roll && clues[place - 1].sort != Clue::Sort::roll)
            ++batches;
        if (clue.sort == Clue::Sort::roll || clue.sort == Clue::Sort::track || tally.has_used(place))
            continue;
        const auto& other = game_.position()[clue.piece];
        if (other.at && (other.at == at || (other.side != game_.position()[piece].side && board.is_next_to(*at, *other.at))))
            return batches == 0 ? place - tally.cursor : 3 * horizon - (place - tally.cursor);
    }
    return horizon;
}

/// A glance at what the roll would bring about, beside what the rest of the sending shows. It only orders the search.
PhaseSearch::Promise PhaseSearch::promise_of(const Move& attack, const Tally& tally, std::size_t roll, const ClueMatcher& matcher)
{
    const auto named = pieces_among(attack.args);
    bool has_more = false;
    std::map<PieceId, const Clue*> next;
    for (auto place = roll + 1; place < brief_.evidence.clues.size() && clue_at(place).sending == clue_at(roll).sending;
         ++place) {
        const auto& clue = clue_at(place);
        if (tally.has_used(place) || clue.sort == Clue::Sort::track)
            continue;
        if (std::ranges::any_of(named, [&](PieceId piece) { return clue.declared.names(piece); }))
            return Promise::at_odds;
        has_more = has_more || clue.sort != Clue::Sort::roll;
        if (clue.sort != Clue::Sort::roll && contains(named, clue.piece))
            next.emplace(clue.piece, &clue);
    }
    if (!has_more)
        return Promise::fits;
    const auto is_removed = [&](PieceId piece) {
        return next.contains(piece) && next.at(piece)->sort == Clue::Sort::place && !next.at(piece)->to;
    };
    const auto is_gone = [this](PieceId piece) { return !place_shown(game_, piece); };
    const auto before = game_.checkpoint();
    LoggedDice dice(clue_at(roll).happening.roll->dice);
    const bool is_unclear = !game_.judge(attack, dice).empty();
    const bool has_effect = game_.progress().question() != nullptr ||
                            std::ranges::any_of(named, [&](PieceId piece) { return !matcher.lags_of(piece).empty(); });
    const bool has_same_losses = std::ranges::equal(named, named, {}, is_gone, is_removed);
    game_.restore(before);
    if (is_unclear)
        return Promise::fits;
    if (next.empty())
        return has_effect ? Promise::unseen : Promise::idle;
    if (!has_effect)
        return Promise::at_odds;
    return has_same_losses ? Promise::fits : Promise::other_losses;
}

/// Nothing for a piece that cannot have taken part: one that was not announced, or is far from what was done.
std::optional<std::size_t> PhaseSearch::rank_of(PieceId piece, const Tally& tally, const Clue& clue,
                                                std::optional<SpaceId> near) const
{
    const auto& position = game_.position();
    const auto is_its_side = [&](const Declaration::Mention& mention) {
        return position[mention.pieces.front()].side == position[piece].side;
    };
    if (clue.declared.names(piece))
        return 0;
    if (brief_.tolerance != Tolerance::lenient && std::ranges::any_of(clue.declared.mentions, is_its_side))
        return std::nullopt;
    constexpr int widest = 4;
    if (const auto at = position[piece].at; near && at && game_.rules().board().distance(*at, *near).value_or(0) > widest)
        return std::nullopt;
    return urgency_of(piece, tally);
}

bool PhaseSearch::try_each_leader(const Move& attack, const Tally& tally, std::size_t clue)
{
    const auto* roll = clue_at(clue).happening.roll;
    bool has_closed = try_attack(attack, tally, clue);
    for (const auto& other : roll != nullptr ? with_other_leaders(attack) : std::vector<Move>()) {
        if (!singles_out(game_, attack, roll->dice))
            break;
        has_closed = try_attack(other, tally, clue) || has_closed;
    }
    return has_closed;
}

/// The clue is a roll, or else something that an attack with a fixed result may have brought about.
bool PhaseSearch::try_attacks(const Tally& tally, std::size_t clue)
{
    const auto& own = clue_at(clue);
    const bool is_roll = own.sort == Clue::Sort::roll;
    auto copy = tally;
    const auto matcher = matcher_for(copy, clue);
    bool has_closed = false;
    const auto try_each_way = [&](const Move& attack) {
        has_closed = try_each_leader(attack, tally, clue) || has_closed;
        return !is_spent();
    };
    // A roll that is given to the wrong attack may come to grief only many rolls later, so the unlikely ones wait.
    std::multimap<Promise, Move> unlikely;
    Datum spurned;
    MoveGuesser guesser(brief_.evidence, game_, matcher, [&](const Move& attack) {
        auto promise = is_roll && own.declared.empty() ? promise_of(attack, tally, clue, matcher) : Promise::fits;
        if (promise == Promise::idle && attack.args.front() == spurned)
            promise = Promise::unseen;
        if (promise <= Promise::idle)
            return try_each_way(attack);
        spurned = attack.args.front();
        unlikely.emplace(promise, attack);
        return true;
    });
    const bool is_lenient = brief_.tolerance == Tolerance::lenient;
    const auto near = is_roll ? std::nullopt : place_shown(game_, own.piece);
    guesser.rank = [&](PieceId piece) { return rank_of(piece, tally, own, near); };
    for (const auto& draft :
         is_roll || near ? drafts_for(Gesture::attack, is_lenient || !is_roll ? std::nullopt : own.player) : std::vector<Move>())
        guesser.complete(draft);
    for (auto entry = unlikely.begin(); entry != unlikely.end() && !is_spent(); ++entry) {
        if (!is_picky_ || entry->first != Promise::at_odds)
            try_each_way(entry->second);
    }
    found_.has_tried_all = found_.has_tried_all && guesser.has_tried_all;
    return has_closed;
}

bool PhaseSearch::try_attack(const Move& attack, Tally tally, std::size_t clue)
{
    using enum Declaration::Fit;
    const auto& own = clue_at(clue);
    const bool is_roll = own.sort == Clue::Sort::roll;
    Deed deed{.clue = clue, .may_roll = is_roll, .cost_of_error = is_roll ? penalty::result : 0};
    const auto fit = own.declared.fit_of(attack, game_.position());
    if (const auto pick = brief_.picks.find(clue); pick != brief_.picks.end() && brief_.tolerance != Tolerance::lenient) {
        if (pick->second != canonical_form(write_move(attack, game_.rules(), game_.position()), game_.rules()))
            return false;
    } else if (fit < partial && brief_.tolerance == Tolerance::lenient) {
        add_flaw(tally, {Flaw::Sort::other_attack, clue});
        ++tally.oddness;
    } else if (fit == none || (fit == lacking && !may_err(tally))) {
        return false;
    } else if (!own.declared.empty()) {
        tally.oddness += fit == partial ? 1 : 0;
        deed.must_err = fit == lacking;
        deed.cost_of_error = fit == lacking ? penalty::result_of_fewer : penalty::announced_result;
    }
    return begin(attack, std::move(tally), deed);
}

/// Those that were open as the phase began, and the one that was announced.
void PhaseSearch::try_illegal_attacks(const Tally& tally)
{
    const auto& roll = clue_at(tally.cursor);
    const auto attempt = [&](const Move& attack, int cost) {
        if (!is_spent() && std::ranges::any_of(game_.try_out(attack), &Finding::accuses))
            begin(attack, tally, {.clue = tally.cursor}, cost);
    };
    for (const auto& attack : attacks_at_start_) {
        if (roll.declared.fit_of(attack, game_.position()) < Declaration::Fit::partial)
            continue;
        const int cost = roll.declared.empty() ? penalty::attack : penalty::announced_attack;
        attempt(attack, cost);
        for (const auto& other : with_other_leaders(attack))
            attempt(other, cost);
    }
    for (const auto& draft : drafts_for(Gesture::attack, roll.player)) {
        const auto attack = as_announced(draft, roll.declared, game_.position());
        if (!attack)
            continue;
        attempt(*attack, penalty::attack);
        for (const auto& other : with_other_leaders(*attack))
            attempt(other, penalty::attack);
    }
}

} // namespace provost

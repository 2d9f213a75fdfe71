#include "checker/replay/replay.hpp"

#include "checker/judge/telling.hpp"
#include "checker/script/step_budget.hpp"

#include <fmt/core.h>

namespace provost {

using enum Finding::Kind;

Replay::Replay(Game& game, const History* history, ReplayOptions options)
    : game_(game), history_(history), options_(std::move(options)), findings_(game.opening_findings())
{
    options_.sender = fold(options_.sender);
    for (std::size_t side = 0; history != nullptr && history->header.has_orders && side < game.rules().contents().sides.size();
         ++side)
        habits_[SideId(side)];
}

void Replay::play(const std::vector<Entry>& entries)
{
    moves_.reserve(moves_.size() + entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index)
        take(entries[index], index + 1 < entries.size() ? &entries[index + 1] : nullptr);
    finish();
}

void Replay::play_on(const Entry& entry)
{
    take(entry, nullptr);
    finish();
}

void Replay::take(const Entry& entry, const Entry* next)
{
    if (const auto* skipped = std::get_if<SkippedText>(&entry.line))
        take_skipped(*skipped);
    else if (history_ != nullptr && is_refused(history_->requests, entry_))
        pass_over(entry);
    else if (const auto* directive = std::get_if<Directive>(&entry.line))
        take_directive(*directive, entry.is_new);
    else
        take_move(entry, next);
    ++entry_;
}

/// The move keeps its number, and is never played.
void Replay::pass_over(const Entry& entry)
{
    if (entry.number > 0)
        moves_.push_back({.logged = words_of(entry.line), .is_taken_back = true});
}

Finding Replay::finding_on(Finding::Kind kind, const LoggedMove& line, int move, std::string message) const
{
    auto finding = make_finding(game_.rules(), kind, built_in::log, std::move(message));
    finding.origin = line.origin;
    finding.move = move;
    finding.side = line.side;
    finding.move_text = line.text;
    return finding;
}

Finding& Replay::report(Finding::Kind kind, const LoggedMove& line, int move, std::string message)
{
    return findings_.emplace_back(finding_on(kind, line, move, std::move(message)));
}

void Replay::take_skipped(const SkippedText& skipped)
{
    if (!skipped.missing_turn.empty()) {
        report(unchecked, {.origin = skipped.origin, .text = skipped.text}, 0, skipped.missing_turn);
        return;
    }
    report(unchecked, {.origin = skipped.origin, .text = skipped.text}, 0,
           skipped.is_tail
               ? "This text was skipped, and could be the tail of the move before it. If it is, put the move on one line."
               : "This text was skipped, and could be a move. If it is, write it as \"side: action ...\" on a line of its own, "
                 "below the header.");
    game_.cast_doubt(skipped.origin);
}

void Replay::take_move(const Entry& entry, const Entry* next)
{
    const auto& logged = std::get<LoggedMove>(entry.line);
    const auto* tail = next != nullptr ? std::get_if<SkippedText>(&next->line) : nullptr;
    moves_.push_back({.logged = &logged, .may_lack_tail = tail != nullptr && tail->is_tail, .played_before = played_.size()});
    if (const auto side = game_.rules().find_side(logged.side); side && logged.proxy.empty())
        results_.note_move_by(*side);
    if (const auto& result = results_.result(); result && result->is_proven)
        report(note, logged, entry.number, "This move changes no result. " + result->in_words(game_.rules()));
    const auto& author = logged.proxy.empty() ? logged.side : logged.proxy;
    if (entry.is_new && !options_.sender.empty() && author != options_.sender) {
        report(logged.quotation.is_attributed ? unchecked : tampered, logged, entry.number,
               fmt::format("This move is new in a file from {}, and is in the name of {}.", options_.sender, author))
            .side = options_.sender;
    }
    if (logged.proxy.empty())
        std::erase_if(unaccepted_, [&](const auto& answer) { return answer.second == logged.side; });
    else if (logged.proxy != logged.side)
        unaccepted_.emplace(entry.number, logged.side);

    const bool answers = answers_question(logged);
    if (answers && !logged.declared) {
        judge(entry.number);
        drain(false);
    } else if (answers) {
        waiting_.push_front(entry.number);
    } else {
        waiting_.push_back(entry.number);
        // More declarations may come before the answer does; any other move has skipped it.
        drain(!logged.declared);
    }
}

bool Replay::answers_question(const LoggedMove& logged) const
{
    const auto* question = game_.progress().question();
    if (question == nullptr || question->side != game_.rules().find_side(logged.side))
        return false;
    const auto* action = game_.rules().find_action(logged.action);
    return contains(question->actions, action) || action == &game_.rules().decline();
}

bool Replay::is_awaiting_dice(int number) const
{
    const auto& move = moves_[static_cast<std::size_t>(number) - 1];
    return move.logged->declared && move.roll == nullptr && !move.is_taken_back;
}

void Replay::drain(bool past_decisions)
{
    while (!waiting_.empty()) {
        if (lapses(waiting_.front())) {
            waiting_.pop_front();
            continue;
        }
        if (is_awaiting_dice(waiting_.front()))
            return;
        auto next = waiting_.begin();
        if (game_.progress().question() != nullptr) {
            // The answer may already be waiting further back.
            next = std::ranges::find_if(waiting_, [&](int number) { return answers_question(*record(number).logged); });
            if (next == waiting_.end() && past_decisions)
                next = waiting_.begin();
            if (next == waiting_.end() || is_awaiting_dice(*next))
                return;
        }
        const int number = *next;
        waiting_.erase(next);
        judge(number);
    }
}

/// A seat that nobody has is a word that names nothing, like an unknown counter.
void Replay::check_seat(Move& move) const
{
    if (!move.side || move.seat.empty())
        return;
    const auto& side = game_.rules().contents().sides[move.side->index()];
    auto seats = side.seats;
    for (const auto& player : history_ != nullptr ? std::span(history_->header.players) : std::span<const Header::Player>()) {
        if (player.seat.side == fold(side.id) && !player.seat.post.empty())
            seats.push_back(player.seat.post);
    }
    if (!seats.empty() && !contains(seats, move.seat))
        move.defect = {unchecked, fmt::format("{} has no seat {}{}", side.name, move.seat, did_you_mean(move.seat, seats))};
}

void Replay::judge(int number)
{
    auto& entry = record(number);
    const auto& logged = *entry.logged;
    constexpr std::size_t most_guesses = 50;
    auto move = read_move(true_words(number), game_.rules(), game_.position(), findings_.size() < most_guesses);
    move.number = number;
    if (&true_words(number) != &logged)
        move.text = canonical_form(true_words(number), game_.rules());
    if (entry.roll != nullptr)
        append(move.claims, entry.roll->claims);
    check_seat(move);
    const StepBudget budget(moves_.size(), steps_spent_);
    game_.find_way(move);
    if (entry.may_lack_tail)
        game_.cast_doubt({logged.origin.file, logged.origin.line + 1});
    const auto inherited = inherited_dice(move);
    hold_to_orders(move);
    const auto& dice = entry.roll != nullptr ? entry.roll->dice : logged.dice;
    const auto* thrown = is_awaiting_dice(number) ? nullptr : &dice;
    if (options_.before_move)
        options_.before_move(game_, move, thrown);
    verify_deal(move);
    entry.before = game_.checkpoint();
    played_.push_back(number);

    if (is_out_of_budget_)
        return;
    const auto judge_once = [&](Explanation* explanation) {
        AwaitedDice awaited;
        LoggedDice written(dice);
        auto& source = is_awaiting_dice(number) ? static_cast<DiceSource&>(awaited) : written;
        auto findings = game_.judge_from(*entry.before, move, source, explanation);
        entry.sides = written.sides();
        return findings;
    };
    // Keeping the working is slow, so only a move that turns out to need it is judged again with it.
    const bool is_wanted = contains(options_.moves_to_explain, number);
    auto found = judge_once(nullptr);
    if (is_wanted || std::ranges::any_of(found, &Finding::accuses)) {
        Explanation explanation;
        game_.restore(*entry.before);
        const auto excuses = excuses_for(move, found);
        const auto sentence = is_wanted ? tell(game_, move, thrown).sentence : "";
        found = judge_once(&explanation);
        for (auto& finding : found) {
            if (finding.move == number && finding.kind == illegal && excuses.contains(finding.rule))
                finding.put_in_doubt(excuses.at(finding.rule));
        }
        if (is_wanted)
            explained_[number] = {logged.origin, logged.text, std::move(explanation), sentence};
    }
    if (options_.believes_claims && std::ranges::find(found, miscalculated, &Finding::kind) != found.end())
        play_as_claimed(move, *entry.before, dice);
    steps_spent_ = budget.spent();
    is_out_of_budget_ = StepBudget::is_used_up();
    if (is_out_of_budget_) {
        report(unchecked, logged, number,
               "This move and all later ones are not judged: the module's scripts have used up the budget of one check.")
            .cite_built_in(built_in::script);
        return;
    }
    keep_findings(move, entry.before->progress, std::move(found));
    verify_dice(number, inherited);
}

void Replay::keep_findings(const Move& move, const Progress& before, Findings found)
{
    const auto& logged = *record(move.number).logged;
    // "Red: retreat schnell" names nothing, and may be only talk.
    const bool may_be_talk = move.defect && move.defect->kind == unchecked && logged.text.find_first_of("0123456789") == npos;
    for (auto& finding : found) {
        if (may_be_talk && finding.accuses())
            finding.kind = unchecked;
        if (finding.move == move.number && !move.defect)
            finding.move_words = deed_of(move, game_.rules(), game_.position(), before) + ".";
        if (finding.move == move.number && !logged.proxy.empty())
            finding.side = logged.proxy;
        findings_.push_back(std::move(finding));
    }
}

/// A misread chart or a forgotten modifier gives what another roll would have given. The nearest such roll is taken.
void Replay::play_as_claimed(const Move& move, const Game::Checkpoint& before, std::vector<int> dice)
{
    constexpr int farthest = 99;
    const auto fits = [&](const std::vector<int>& tried) {
        game_.restore(before);
        LoggedDice source(tried);
        return std::ranges::none_of(game_.judge(move, source), [](const Finding& finding) {
            return finding.rule == built_in::claim || finding.rule == built_in::dice;
        });
    };
    for (int step = 1; step <= farthest; ++step) {
        for (auto& die : dice) {
            const int rolled = die;
            for (const int other : {rolled - step, rolled + step}) {
                die = other;
                if (other >= 1 && fits(dice))
                    return;
            }
            die = rolled;
        }
    }
    fits(dice);
}

void Replay::finish()
{
    // The first declared move can be judged up to its dice, unless it waits behind a decision.
    if (!waiting_.empty() && is_awaiting_dice(waiting_.front())) {
        if (game_.progress().question() == nullptr || answers_question(*record(waiting_.front()).logged)) {
            judge(waiting_.front());
            waiting_.pop_front();
            can_go_on_ = false;
        }
    }
}

Findings Replay::findings() const
{
    const auto logged_as = [this](int number) { return *moves_[static_cast<std::size_t>(number) - 1].logged; };
    auto findings = findings_;
    for (const int number : waiting_) {
        auto& finding = findings.emplace_back(
            finding_on(unchecked, logged_as(number), number,
                       is_awaiting_dice(number)
                           ? fmt::format("The move is declared, and awaits its dice: @roll {} [...].", number)
                           : "The move waits behind a declared move, or behind a decision that its dice brought about."));
        finding.cite_built_in(built_in::dice);
        finding.awaits_dice = true;
    }
    for (const auto& [number, side] : unaccepted_) {
        const auto logged = logged_as(number);
        findings.push_back(
            finding_on(unchecked, logged, number,
                       fmt::format("{} gave this answer for {}, who has not yet played on or objected.", logged.proxy, side)));
    }
    return findings;
}

std::vector<Replay::Die> Replay::dice() const
{
    std::vector<Die> all;
    for (int number = 1; const auto& move : moves_) {
        const auto& logged = *move.logged;
        const auto& faces = move.roll != nullptr ? move.roll->dice : logged.dice;
        for (std::size_t die = 0; die < move.sides.size(); ++die) {
            const auto roller = logged.proxy.empty() ? Seat{logged.side, logged.seat} : Seat{logged.proxy};
            if (faces[die] >= 1 && faces[die] <= move.sides[die])
                all.push_back({number, roller, move.sides[die], faces[die]});
        }
        ++number;
    }
    return all;
}

std::vector<std::pair<int, const LoggedMove*>> Replay::awaiting_dice() const
{
    std::vector<std::pair<int, const LoggedMove*>> awaited;
    for (int number = 1; number <= moves(); ++number) {
        if (is_awaiting_dice(number))
            awaited.emplace_back(number, moves_[static_cast<std::size_t>(number) - 1].logged);
    }
    return awaited;
}

} // namespace provost

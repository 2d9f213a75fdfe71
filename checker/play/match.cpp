#include "checker/play/match.hpp"

#include "checker/play/write_log.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/base/hash.hpp"

#include <fmt/core.h>

#include <chrono>
#include <ranges>
#include <utility>

namespace provost {
namespace {

/// Throws Unusable unless it is a move or an @ line that can be read whole.
LogLine read_own_line(const std::string& text, const Origin& origin)
{
    const auto plain = plain_punctuation(text);
    const auto line = trim(without_comment(plain).first);
    const auto move = line.starts_with('@') ? std::optional<LoggedMove>(parse_directive(line, origin)) : parse_move(line, origin);
    if (!move || !move->flaw.empty() || printable(text) != text)
        throw Unusable(fmt::format("This cannot be written in a log: {} {}", text, move ? move->flaw : ""));
    return line.starts_with('@') ? LogLine(Directive{*move}) : LogLine(*move);
}

struct Trial {
    Findings findings;
    Explanation explanation;
    std::vector<Term> results;
};

Trial try_with(Game& game, const Move& move, DiceSource& dice)
{
    Trial trial;
    auto before = game.checkpoint();
    trial.findings = game.judge(move, dice, &trial.explanation);
    for (const auto& [name, datum] : trial.explanation.results) {
        Term claim{name};
        for (const auto& member : datum.members())
            claim.values.push_back(spell(member, game.rules(), &game.position()));
        trial.results.push_back(std::move(claim));
    }
    game.restore(std::move(before));
    return trial;
}

/// The results, as claims for a human reader. One that a log cannot spell exactly is left out.
std::vector<Term> claims_for(Game& game, Move move, const std::vector<int>& dice, const std::vector<Term>& results)
{
    std::vector<Term> claims;
    for (const auto& result : results) {
        LoggedMove read;
        parse_terms(plain_punctuation(printable(canonical_outcome({.claims = {result}}, game.rules()))), read);
        move.claims = read.claims;
        LoggedDice again(dice);
        const auto findings = try_with(game, move, again).findings;
        if (read.flaw.empty() && read.claims.size() == 1 && std::ranges::count(findings, built_in::claim, &Finding::rule) == 0)
            claims.push_back(read.claims.front());
    }
    return claims;
}

std::string confession(const Findings& findings, int move)
{
    Words rules;
    for (const auto& finding : findings) {
        if (finding.accuses() && finding.move == move)
            rules.push_back(finding.rule_title());
    }
    return rules.empty()
               ? ""
               : fmt::format("Played on purpose against {} {}.", rules.size() > 1 ? "rules" : "rule", list_in_prose(rules));
}

} // namespace

std::string today()
{
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
    return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

Match::Match(const Module& module, std::vector<LogFile> files, Terms terms)
    : rulesets_(module), files_(std::move(files)), terms_(std::move(terms))
{
    for (auto& file : files_)
        file.bytes = decode_text(file.bytes);
    if (!text().ends_with('\n'))
        files_.front().bytes += '\n';
    history_ = read_history(rulesets_, files_);
    divergences_ = history_.divergences;
    if (!has_skipped_text() && (history_.copies > 1 || !terms_.keeps_spelling))
        drop_skipped_text();
    else
        read();
}

ReplayOptions Match::replay_options()
{
    return {
        .trust = terms_.is_playtest,
        .before_move = [this](Game& game, const Move& move, const std::vector<int>* dice) { timeline_.record(game, move, dice); },
        .after_rewind = [this] { timeline_.break_off(); },
        .trusted_lines = terms_.trusted_lines,
        .is_being_played = true};
}

void Match::read()
{
    // The replay points into the entries, so it can go on only while they have room to grow in place.
    constexpr std::size_t room = 1000;
    history_ = read_history(rulesets_, files_);
    recall_secrets();
    history_.entries.reserve(history_.entries.size() + room);
    timeline_ = {};
    checked_ = start_checking(module(), history_);
    replay_ = std::make_unique<Replay>(game(), &history_, replay_options());
    replay_->play(history_.entries);
    // Waiting for dice casts no doubt on the moves that are declared next.
    if (!replay_->can_go_on())
        game().restore({game().position().journal_length(), timeline_.steps().back().progress});
    sum_up(checked_, *replay_, history_, replay_options());
}

std::string Match::answered_for(int move) const
{
    const auto found = replay_->unaccepted().find(move);
    return found != replay_->unaccepted().end() ? found->second : "";
}

bool Match::has_skipped_text() const
{
    return std::ranges::any_of(history_.entries, [](const Entry& entry) { return words_of(entry.line) == nullptr; });
}

void Match::drop_skipped_text()
{
    files_ = {{files_.front().name, write_log(history_, module())}};
    read();
}

void Match::begin_change()
{
    if (has_skipped_text())
        throw Unusable("The log holds text that may be a damaged move. Mend it, ask for it again, or say that it is no move.");
    undo_lengths_.push_back(text().size());
    undone_.clear();
}

void Match::stop_undo(std::string reason)
{
    if (!terms_.is_playtest && !terms_.undoes_rolls)
        undo_lengths_.clear();
    undo_stop_ = std::move(reason);
    fixed_length_ = text().size();
}

void Match::all_or_nothing(const std::function<void()>& change)
{
    begin_change();
    const auto length = text().size();
    const auto undos = undo_lengths_.size();
    fixed_length_ = length;
    try {
        change();
    } catch (const std::exception&) {
        undo_lengths_.resize(std::min(undo_lengths_.size(), undos - 1));
        if (text().size() > fixed_length_) {
            files_.front().bytes.resize(fixed_length_);
            read();
        }
        throw;
    }
}

void Match::equip(std::optional<Identity> identity, std::filesystem::path secrets, RefereeLine referee)
{
    terms_.secrets = std::move(secrets);
    terms_.referee = std::move(referee);
    terms_.identity = std::move(identity);
    if (!history_.proofs.secrets.empty())
        read();
}

void Match::append_line(const std::string& text, const std::string& comment)
{
    auto& [name, log] = files_.front();
    auto line = read_own_line(text, {name, static_cast<int>(std::ranges::count(log, '\n')) + 1});
    log += text + "\n";
    auto& entries = history_.entries;
    const auto* words = words_of(line);
    const bool needs_proofs =
        words->declared || std::ranges::any_of(words->terms, is_veil) || (text.starts_with('@') && !text.starts_with("@date"));
    if (replay_->can_go_on() && entries.size() < entries.capacity() && !needs_proofs) {
        const int number = std::holds_alternative<LoggedMove>(line) ? checked_.moves + 1 : 0;
        auto canonical = canonical_line(line, *history_.rules);
        history_.hash.add(canonical);
        replay_->play_on(entries.emplace_back(Entry{std::move(line), std::move(canonical), number}));
        sum_up(checked_, *replay_, history_, replay_options());
    } else {
        read();
    }
    append_comment(checked_.moves, comment, true);
}

void Match::append_comment(int move, const std::string& text, bool is_below_it)
{
    const auto words = single_spaced(plain_punctuation(text));
    if (words.empty())
        return;
    const bool is_plain = is_below_it && subject_of_comment(words).first == 0;
    files_.front().bytes += comment_lines(words, is_plain ? std::nullopt : std::optional(move));
    history_.comments.emplace(move, printable(words));
}

/// Draws what is dealt, and declares the move if its dice must come from elsewhere.
void Match::prepare(LoggedMove& move)
{
    const auto& rules = *history_.rules;
    const auto* action = rules.find_action(move.action);
    for (const auto& param : action != nullptr ? std::span(action->definition->params) : std::span<const Param>()) {
        if (!param.deal.empty()) {
            std::erase_if(move.terms, [&](const Term& term) { return term.name == fold(param.id); });
            move.terms.push_back({fold(param.id), {"?"}});
        }
    }
    auto read = read_move(move, rules, game().position());
    if (read.is_veiled && !read.defect) {
        auto dealing = game().deal_for(read);
        if (!dealing)
            throw Unusable("Give the secret in the open. Provost keeps it, and logs a commitment to it.");
        move.terms.back().values.clear();
        for (auto& pool = dealing->pool; std::ssize(move.terms.back().values) < dealing->count; pool.pop_back()) {
            std::swap(pool[random_below(static_cast<std::uint32_t>(pool.size()))], pool.back());
            move.terms.back().values.push_back(spell(pool.back(), rules, &game().position()));
        }
    }
    if (terms_.identity || history_.header.dice != DiceMode::table)
        refuse_to_vouch();
    if (history_.header.dice == DiceMode::table)
        return;
    if (!move.dice.empty())
        throw Unusable(
            fmt::format("This game's dice mode is {}, so you cannot give dice of your own.", name_of(history_.header.dice)));
    join_game();
    AwaitedDice awaited;
    const auto findings = try_with(game(), read_move(move, rules, game().position()), awaited).findings;
    move.declared = std::ranges::count(findings, built_in::dice, &Finding::rule) > 0;
    if (!checked_.awaiting_dice.empty() && !move.declared && game().progress().question() == nullptr)
        throw Unusable(
            "This must wait until the declared moves have their dice. Declare any others that roll, and send the game.");
    if ((move.declared || read.is_veiled) && history_.header.dice == DiceMode::referee)
        refuse_before_all_have_sealed();
}

void Match::append_move(LoggedMove move, const std::string& comment)
{
    const auto& rules = *history_.rules;
    // Dice are rolled for the move as it will be read, and so only once it is known that it can be.
    auto read = read_move(std::get<LoggedMove>(read_own_line(canonical_form(move, rules), {})), rules, game().position());
    read.number = checked_.moves + 1;
    const bool is_secret = !read.defect && !secret_holders(read).empty() && !terms_.secrets.empty();
    const bool reveals = read.action != nullptr && read.action->definition->reveals;
    std::string mark;
    game().take_secrets_read();
    if (checked_.awaiting_dice.empty() && !is_secret) {
        AwaitedDice awaited;
        LoggedDice written(move.dice);
        mark = confession(try_with(game(), read, move.dice.empty() ? static_cast<DiceSource&>(awaited) : written).findings,
                          read.number);
    }
    if (checked_.awaiting_dice.empty() || game().progress().question() != nullptr) {
        TableDice table;
        LoggedDice written(move.dice);
        const bool rolls = move.dice.empty() && !move.declared;
        const auto trial = try_with(game(), read, rolls ? static_cast<DiceSource&>(table) : written);
        move.dice = rolls ? table.rolled() : move.dice;
        if (!move.dice.empty() && move.claims.empty())
            move.claims = claims_for(game(), read, move.dice, trial.results);
    }
    if (is_secret)
        veil(move, read);
    const auto secrets_read = game().take_secrets_read();
    open_what_it_shows(secrets_read);
    // Which rule it breaks would tell of the secret.
    append_line(canonical_form(move, rules), (secrets_read.empty() ? mark : "") + " " + comment);
    if (!move.dice.empty())
        stop_undo(fmt::format("Move {} rolled dice, and cannot be undone.", read.number));
    else if (reveals || (is_secret && read.action->is_dealt()))
        stop_undo(fmt::format("Move {} revealed or drew something, and cannot be undone.", read.number));
}

void Match::play(LoggedMove move, const std::string& comment)
{
    const auto author = move.proxy.empty() ? move.side : move.proxy;
    read_own_line(canonical_form(move, *history_.rules), {});
    all_or_nothing([&] {
        prepare(move);
        append_move(std::move(move), comment);
        give_ordered_answers(author);
    });
    if (history_.header.dice == DiceMode::referee && awaited_roll())
        roll_awaited();
}

void Match::give_ordered_answers(const std::string& author)
{
    const auto& rules = *history_.rules;
    constexpr int most_answers = 1000;
    for (int answers = 0; answers < most_answers; ++answers) {
        const auto ordered = replay_->can_go_on() ? game().ordered_answer() : std::nullopt;
        if (!ordered || ordered->side == rules.find_side(author))
            return;
        auto answer = write_move(*ordered, rules, game().position());
        answer.proxy = fold(author);
        append_move(std::move(answer), "By standing order.");
    }
}

std::optional<int> Match::awaited_roll() const
{
    const auto& steps = timeline_.steps();
    return !steps.empty() && !steps.back().dice && !replay_->can_go_on() ? std::optional(steps.back().move.number)
                                                                         : awaited_deal();
}

bool Match::can_roll() const
{
    const auto number = awaited_roll();
    const auto& proofs = history_.proofs;
    if (!number || history_.header.dice != DiceMode::exchange || proofs.dice.contains(*number))
        return number.has_value();
    return proofs.batch && terms_.identity && proofs.declarers.at(proofs.batch->moves.front()) == terms_.identity->signer &&
           proofs.sealed_by.contains(proofs.batch->entry);
}

bool Match::can_declare_more() const
{
    const auto number = awaited_roll();
    return number && contains(history_.proofs.undrawn, *number) && !history_.proofs.batch &&
           game().progress().question() == nullptr;
}

void Match::roll_awaited()
{
    const auto number = awaited_roll();
    if (!number)
        throw Unusable("No declared move is ready for its dice.");
    if (number == awaited_deal()) {
        all_or_nothing([&] { ask_for_deal(*number); });
        stop_undo("A deal cannot be undone.");
        return;
    }
    all_or_nothing([&] {
        const auto proven = history_.header.dice != DiceMode::table ? std::optional(proven_dice(*number)) : std::nullopt;
        auto before = timeline_.before(timeline_.steps().size() - 1);
        const auto move = timeline_.steps().back().move;
        TableDice table;
        LoggedDice given(proven.value_or(std::vector<int>()));
        const auto trial = try_with(before, move, proven ? static_cast<DiceSource&>(given) : table);
        const auto dice = proven.value_or(table.rolled());
        const LoggedMove outcome{.dice = dice, .claims = claims_for(before, move, dice, trial.results)};
        const auto roller = fold(spell(or_nil(move.side), before.rules(), nullptr));
        open_what_it_shows(before.take_secrets_read());
        append_line(fmt::format("@roll {}{}", *number, canonical_outcome(outcome, *history_.rules)));
        stop_undo(fmt::format("The dice of move {} cannot be undone.", *number));
        give_ordered_answers(terms_.identity ? side_of_signer(terms_.identity->signer) : roller);
    });
}

void Match::direct(const std::string& line)
{
    static const Words keywords{"waive", "ruling", "correct", "rewind", "object", "order", "roll", "void"};
    const auto directive = std::get<Directive>(read_own_line("@" + line, {}));
    if (!contains(keywords, directive.action))
        throw Unusable(fmt::format("@{} cannot be added to a game. {}", directive.action, suggest(directive.action, keywords)));
    if (directive.action == "roll" && history_.header.dice != DiceMode::table)
        throw Unusable(
            fmt::format("This game's dice mode is {}, so you cannot give dice of your own.", name_of(history_.header.dice)));
    begin_change();
    terms_.trusted_lines.push_back(directive.text);
    append_line(directive.text);
    const auto origin = words_of(history_.entries.back().line)->origin;
    const auto refusal = std::ranges::find_if(
        checked_.findings, [&](const Finding& finding) { return finding.origin == origin && finding.move == 0; });
    if (refusal != checked_.findings.end()) {
        const auto reason = refusal->message;
        terms_.trusted_lines.pop_back();
        undo();
        undone_.clear();
        throw Unusable(reason);
    }
    if (!directive.dice.empty())
        stop_undo("Dice cannot be undone.");
}

void Match::comment(int move, const std::string& text)
{
    if (move < 1 || move > checked_.moves)
        throw Unusable(fmt::format("There is no move {} to comment on: the game has {}.", move, checked_.moves));
    if (trim(text).empty())
        return;
    const auto& last = words_of(history_.entries.back().line)->text;
    const bool is_below_it = history_.entries.back().number == move && this->text().ends_with(last + "\n");
    begin_change();
    append_comment(move, text, is_below_it);
}

void Match::trust(const std::string& line)
{
    terms_.trusted_lines.push_back(line);
    read();
}

void Match::undo()
{
    if (!can_undo())
        throw Unusable(undo_stop_);
    undone_.push_back(text().substr(undo_lengths_.back()));
    files_.front().bytes.resize(undo_lengths_.back());
    undo_lengths_.pop_back();
    read();
}

void Match::redo()
{
    if (!can_redo())
        throw Unusable("There is nothing to redo.");
    undo_lengths_.push_back(text().size());
    files_.front().bytes += undone_.back();
    undone_.pop_back();
    read();
}

void Match::send(const std::string& author, const std::string& date)
{
    if (has_unsent())
        seal(author, date);
}

void Match::seal(const std::string& author, const std::string& date)
{
    const bool seals = terms_.identity || history_.header.dice != DiceMode::table;
    all_or_nothing([&] {
        if (seals) {
            refuse_to_vouch();
            pay_debts();
        }
        append_line(fmt::format("@date {} {} {}", seals ? side_of_signer(identity().signer) : author, checked_.moves, date));
        if (seals)
            append_seal();
    });
    close_sending();
}

void Match::close_sending()
{
    if (has_skipped_text() || history_.ended == history_.entries.size())
        return;
    files_.front().bytes += end_line(checked_.moves, history_.hash) + "\n";
    history_.ended = history_.entries.size();
    undone_.clear();
    stop_undo("What has been sent cannot be undone.");
}

std::string Match::continuation(const std::string& author) const
{
    const auto& entries = history_.entries;
    const auto other = std::ranges::find_if(std::views::reverse(entries), [&](const Entry& entry) {
        return !author_of(entry).empty() && author_of(entry) != fold(author);
    });
    if (other == entries.rend() || other == entries.rbegin() || has_skipped_text())
        return text();
    const auto last_move = std::find_if(other, entries.rend(), [](const Entry& entry) { return entry.number > 0; });
    const auto lines = split(text(), '\n');
    auto first = lines.begin() + words_of(other.base()->line)->origin.line - 1;
    while (first != lines.begin() && (trim(first[-1]).empty() || trim(first[-1]).starts_with('#')))
        --first;
    return fmt::format("@after {}{}\n\n{}\n", last_move != entries.rend() ? last_move->number : 0,
                       history_.header.game.empty() ? "" : " " + quote_if_needed(history_.header.game),
                       trim(join({first, lines.end()}, "\n")));
}

} // namespace provost

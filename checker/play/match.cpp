#include "checker/play/match.hpp"

#include "checker/play/secret_moves.hpp"
#include "checker/play/stand_in.hpp"
#include "checker/play/trial.hpp"
#include "checker/play/write_log.hpp"
#include "module-format/base/hash.hpp"

#include <fmt/core.h>

#include <ranges>

namespace provost {

Match::Match(const Module& module, std::vector<LogFile> files, MatchTerms terms)
    : terms_(std::move(terms)), log_(module, std::move(files), terms_)
{
}

std::string Match::answered_for(int move) const
{
    const auto found = log_.replay().unaccepted().find(move);
    return found != log_.replay().unaccepted().end() ? found->second : "";
}

void Match::equip(std::optional<Identity> identity, std::filesystem::path secrets, RefereeLine referee)
{
    terms_.secrets = std::move(secrets);
    terms_.referee = std::move(referee);
    terms_.identity = std::move(identity);
    if (!history().proofs.secrets.empty())
        log_.read();
}

std::vector<Request> Match::requests_to(const std::string& side) const
{
    auto requests = history().requests;
    // Two who sit at one keyboard have settled it between them.
    std::erase_if(requests, [&](const Request& request) {
        return request.answer != Request::Answer::awaited || request.asker == fold(side) || terms_.is_playtest ||
               (!terms_.identity && request.entry >= history().ended);
    });
    return requests;
}

void Match::demand_answer(const std::string& side) const
{
    if (const auto requests = requests_to(side); !requests.empty())
        throw Unusable(fmt::format("First agree or refuse: {} asks to {}.", requests.front().asker, requests.front().wish()));
}

/// Draws what is dealt, and declares the move if its dice must come from elsewhere.
void Match::prepare(LoggedMove& move)
{
    const auto& rules = *history().rules;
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
    if (terms_.identity || history().header.dice != DiceMode::table)
        signatory_.refuse_to_vouch();
    if (history().header.dice == DiceMode::table)
        return;
    if (!move.dice.empty())
        throw Unusable(
            fmt::format("This game's dice mode is {}, so you cannot give dice of your own.", name_of(history().header.dice)));
    signatory_.join_game();
    const auto whole = read_move(move, rules, game().position());
    if (auto dice = roller_.inherited_dice(whole)) {
        std::tie(move.dice, move.declared) = std::pair(std::move(*dice), false);
        return;
    }
    const bool is_ahead = move.declared && history().header.has_orders;
    move.declared =
        is_ahead || rolls_dice(game(), whole) ||
        (history().header.dice == DiceMode::exchange && sets_off_dice(log_, whole, move.proxy.empty() ? move.side : move.proxy));
    if (!checked().awaiting_dice.empty() && !move.declared && game().progress().question() == nullptr)
        throw Unusable(
            "This must wait until the declared moves have their dice. Declare any others that roll, and send the game.");
    if ((move.declared || read.is_veiled) && history().header.dice == DiceMode::referee)
        roller_.refuse_before_all_have_sealed();
}

void Match::append_move(LoggedMove move, const std::string& comment)
{
    const auto& rules = *history().rules;
    // Dice are rolled for the move as it will be read, and so only once it is known that it can be.
    auto read = read_move(std::get<LoggedMove>(read_own_line(canonical_form(move, rules), {})), rules, game().position());
    read.number = checked().moves + 1;
    const bool is_secret = !read.defect && !secret_holders(read).empty() && !terms_.secrets.empty();
    const bool reveals = read.action != nullptr && read.action->definition->reveals;
    std::string mark;
    game().take_secrets_read();
    // What is declared ahead is judged when its turn comes.
    const bool is_ahead =
        move.declared && game().progress().question() != nullptr && game().progress().question()->side != read.side;
    if (checked().awaiting_dice.empty() && !is_secret && !is_ahead) {
        AwaitedDice awaited;
        LoggedDice written(move.dice);
        mark = confession(try_with(game(), read, move.dice.empty() ? static_cast<DiceSource&>(awaited) : written).findings,
                          read.number);
    }
    if ((checked().awaiting_dice.empty() || game().progress().question() != nullptr) && !is_ahead) {
        TableDice table;
        LoggedDice written(move.dice);
        const bool rolls = move.dice.empty() && !move.declared;
        const auto trial = try_with(game(), read, rolls ? static_cast<DiceSource&>(table) : written);
        move.dice = rolls ? table.rolled() : move.dice;
        if (!move.dice.empty() && move.claims.empty())
            move.claims = claims_for(game(), read, move.dice, trial.results);
    }
    if (is_secret)
        veil(log_, move, read);
    const auto secrets_read = game().take_secrets_read();
    open_what_it_shows(log_, secrets_read);
    // Which rule it breaks would tell of the secret.
    log_.append_line(canonical_form(move, rules), (secrets_read.empty() ? mark : "") + " " + comment);
    if (!move.dice.empty())
        undo_.stop(fmt::format("Move {} rolled dice, and cannot be undone.", read.number));
    else if (reveals || (is_secret && read.action->is_dealt()))
        undo_.stop(fmt::format("Move {} revealed or drew something, and cannot be undone.", read.number));
}

Forecast Match::outlook(const Move& move, const std::string& holder) const
{
    auto own = forecast_of(game(), move);
    return own.dice.empty() && own.findings.empty() && sets_off_dice(log_, move, holder) ? forecast_of_sequel(game(), move) : own;
}

void Match::play(LoggedMove move, const std::string& comment)
{
    const auto author = move.proxy.empty() ? move.side : move.proxy;
    read_own_line(canonical_form(move, *history().rules), {});
    demand_answer(terms_.identity ? terms_.identity->seat.side : author);
    if (const auto& result = checked().result; result && result->cause != Result::Cause::rules && result->is_proven)
        throw Unusable(result->in_words(game().rules()));
    undo_.change([&] {
        prepare(move);
        append_move(std::move(move), comment);
        carry_on(author, false);
    });
    if (history().header.dice == DiceMode::referee && awaited_roll())
        roll_awaited();
}

bool Match::give_automatic_answer(const std::string& holder)
{
    const auto& rules = *history().rules;
    const auto answer = automatic_answer(log_, holder);
    if (!answer)
        return false;
    auto logged = write_move(*answer, rules, game().position());
    logged.side = fold(logged.side);
    logged.proxy = logged.side == fold(holder) ? "" : fold(holder);
    try {
        prepare(logged);
    } catch (const Unusable&) {
        return false; // the referee does not roll yet, so the question stays for its own side
    }
    const auto* remark = logged.proxy.empty() ? "The only answer." : "By standing order.";
    append_move(std::move(logged), remark);
    return true;
}

void Match::carry_on(const std::string& holder, bool has_rolled)
{
    constexpr int most_steps = 1000;
    const auto& rules = *history().rules;
    for (int steps = 0; steps < most_steps; ++steps) {
        if (give_automatic_answer(holder))
            continue;
        const auto number = awaited_roll();
        if (!number || !history().header.has_orders || !can_roll() || number == roller_.awaited_deal())
            return;
        const bool is_others = timeline().steps().back().move.side != rules.find_side(holder);
        if (!has_rolled && !is_others && history().header.dice != DiceMode::referee)
            return;
        roll_declared(*number);
    }
}

bool Match::can_declare_more() const
{
    const auto number = awaited_roll();
    return number && contains(history().proofs.undrawn, *number) && !history().proofs.batch &&
           game().progress().question() == nullptr;
}

void Match::roll_awaited()
{
    const auto number = awaited_roll();
    if (!number)
        throw Unusable("No declared move is ready for its dice.");
    if (number == roller_.awaited_deal()) {
        undo_.change([&] { roller_.ask_for_deal(*number); });
        undo_.stop("A deal cannot be undone.");
        return;
    }
    const auto roller = fold(spell(or_nil(timeline().steps().back().move.side), game().rules(), nullptr));
    undo_.change([&] {
        roll_declared(*number);
        carry_on(terms_.identity ? terms_.identity->seat.side : roller, true);
    });
}

void Match::roll_declared(int number)
{
    const auto proven = history().header.dice != DiceMode::table ? std::optional(roller_.proven_dice(number)) : std::nullopt;
    auto before = timeline().before(timeline().steps().size() - 1);
    const auto move = timeline().steps().back().move;
    TableDice table;
    LoggedDice given(proven.value_or(std::vector<int>()));
    const auto trial = try_with(before, move, proven ? static_cast<DiceSource&>(given) : table);
    const auto dice = proven.value_or(table.rolled());
    const LoggedMove outcome{.dice = dice, .claims = claims_for(before, move, dice, trial.results)};
    open_what_it_shows(log_, before.take_secrets_read());
    log_.append_line(fmt::format("@roll {}{}", number, canonical_outcome(outcome, *history().rules)));
    undo_.stop(fmt::format("The dice of move {} cannot be undone.", number));
}

std::map<int, std::string> Match::own_secrets() const
{
    return provost::own_secrets(log_);
}

void Match::reveal(int move)
{
    undo_.change([&] { open_secrets(log_, {move}); });
}

void Match::direct(const std::string& line)
{
    static const Words keywords{"waive", "ruling", "correct", "rewind", "object",  "order",      "roll",       "void",
                                "agree", "refuse", "resign",  "draw",   "forfeit", "adjudicate", "substitute", "rekey"};
    const auto directive = std::get<Directive>(read_own_line("@" + line, {}));
    if (!contains(keywords, directive.action))
        throw Unusable(fmt::format("@{} cannot be added to a game. {}", directive.action, suggest(directive.action, keywords)));
    if (directive.action == "roll" && history().header.dice != DiceMode::table)
        throw Unusable(
            fmt::format("This game's dice mode is {}, so you cannot give dice of your own.", name_of(history().header.dice)));
    // He who agrees to a line need not ask who wrote it.
    const auto agreed =
        directive.action == "agree" ? requests_to(Seat::named(word_at(directive, 0)).side) : std::vector<Request>();
    undo_.change([&] {
        for (const auto& request : agreed)
            terms_.trusted_lines.push_back(words_of(history().entries[request.entry].line)->text);
        terms_.trusted_lines.push_back(directive.text);
        log_.append_line(directive.text);
        const auto origin = words_of(history().entries.back().line)->origin;
        const auto refusal = std::ranges::find_if(
            checked().findings, [&](const Finding& finding) { return finding.origin == origin && finding.move == 0; });
        if (refusal != checked().findings.end()) {
            terms_.trusted_lines.pop_back();
            throw Unusable(refusal->message);
        }
        if (directive.action == "rekey" && history().header.dice == DiceMode::referee)
            signatory_.admit(fold(word_at(directive, 3) + word_at(directive, 4)));
    });
    if (!directive.dice.empty())
        undo_.stop("Dice cannot be undone.");
}

void Match::comment(int move, const std::string& text)
{
    if (move < 1 || move > checked().moves)
        throw Unusable(fmt::format("There is no move {} to comment on: the game has {}.", move, checked().moves));
    if (trim(text).empty())
        return;
    const auto& last = words_of(history().entries.back().line)->text;
    const bool is_below_it = history().entries.back().number == move && this->text().ends_with(last + "\n");
    undo_.change([&] { log_.append_comment(move, text, is_below_it); });
}

void Match::write_line(const std::string& keyword, const std::string& author, const Words& words)
{
    auto line = fmt::format("{} {} {}", keyword, author, checked().moves);
    for (const auto& word : words)
        line += trim(word).empty() ? "" : " " + quote_if_needed(fit_for_log(word));
    direct(line);
}

void Match::hand_over(const std::string& author, const Seat& seat, const std::string& name, const std::string& key)
{
    const auto& signers = history().proofs.signers;
    if (key.empty() && (name.empty() || history().header.dice == DiceMode::referee))
        throw Unusable("Give the new key, which its owner finds under Play, My Key.");
    if (signers.contains(seat) && (!signers.contains({author}) || !signers.at({author}).is_timely) && author != seat.side)
        throw Unusable("This game's header has no director's key, so only the player himself can hand over his seat.");
    if (!name.empty())
        write_line("substitute", author, {seat.text(), name});
    if (!key.empty()) {
        auto words = split_words(in_groups(key));
        words.insert(words.begin(), seat.text());
        write_line("rekey", author, words);
    }
}

void Match::give_orders(SideId side, const Habits& habits)
{
    const auto author = fold(spell(side, game().rules(), nullptr));
    if (habits_of(side) == nullptr)
        write_line("order", author, {"usual"});
    for (const auto* action : answerable_actions(game().rules())) {
        if (const auto habit = habit_for(*action, habits); habit != habit_for(*action, *habits_of(side)))
            direct(fmt::format("order {} {} {}={}", author, checked().moves, action->id, name_of(habit)));
    }
}

void Match::trust(const std::string& line)
{
    terms_.trusted_lines.push_back(line);
    log_.read();
}

void Match::send(const std::string& author, const std::string& date)
{
    if (has_unsent())
        seal(author, date);
}

void Match::seal(const std::string& author, const std::string& date)
{
    const bool seals = terms_.identity || history().header.dice != DiceMode::table;
    if (terms_.identity)
        demand_answer(terms_.identity->seat.side);
    undo_.change([&] {
        if (seals) {
            signatory_.refuse_to_vouch();
            signatory_.pay_debts();
            roller_.ask_for_closing();
        }
        log_.append_line(fmt::format("@date {} {} {}", seals ? signatory_.identity().seat.side : author, checked().moves, date));
        if (seals)
            signatory_.append_seal();
    });
    close_sending();
}

void Match::close_sending()
{
    if (has_skipped_text() || history().ended == history().entries.size())
        return;
    log_.append_end();
    undo_.forget_undone();
    undo_.stop("What has been sent cannot be undone.");
}

std::string Match::continuation(const std::string& author) const
{
    const auto& entries = history().entries;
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
                       history().header.game.empty() ? "" : " " + quote_if_needed(history().header.game),
                       trim(join({first, lines.end()}, "\n")));
}

} // namespace provost

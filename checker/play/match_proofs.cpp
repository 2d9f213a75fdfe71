// What a player adds to a game so that it can be trusted: his key and seals, links, receipts and secrets.
#include "checker/play/forecast.hpp"
#include "checker/play/match.hpp"
#include "checker/replay/debts.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/base/hash.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

constexpr std::size_t salt_digits = 32;

std::filesystem::path secret_file(const std::filesystem::path& folder, const std::string& commitment)
{
    return folder / hash_of(commitment).substr(0, salt_digits);
}

class ProvenDice final : public DiceSource {
public:
    ProvenDice(const Proofs::Dice& proof, int move) : proof_(proof), move_(move) {}

    std::optional<int> roll(int sides) override
    {
        const auto die = proof_.die(move_, rolled.size(), sides);
        if (die)
            rolled.push_back(*die);
        else
            lacking = sides;
        return die;
    }

    std::vector<int> rolled;
    int lacking = 0; ///< the sides of the die that it ran out at

private:
    const Proofs::Dice& proof_;
    int move_;
};

} // namespace

const Match::Identity& Match::identity() const
{
    if (!terms_.identity)
        throw Unusable(fmt::format("This game's dice mode is {}, so Provost must know which player you are.",
                                   name_of(history_.header.dice)));
    const auto& [signer, key] = *terms_.identity;
    if (const auto known = history_.proofs.signers.find(signer);
        known != history_.proofs.signers.end() && known->second.key != key.public_key())
        throw Unusable(fmt::format("In this game {} has the key {}, and yours is {}. If you are {}, use the key that you began "
                                   "with; if you never had that one, someone has written in your name.",
                                   signer, short_form(known->second.key), short_form(key.public_key()), signer));
    return *terms_.identity;
}

void Match::append_proof(const std::string& keyword, const std::string& digits)
{
    append_line(fmt::format("@{} {} {} {}", keyword, identity().signer, checked_.moves, in_groups(digits)));
}

std::string Match::own_link(int number) const
{
    if (number > chain_length)
        throw Unusable(fmt::format("A game can have no more than {} batches of dice.", chain_length));
    return link_of_chain(identity().key.derive(fmt::format("chain\n{}\n{}", history_.proofs.game, identity().signer)), number);
}

void Match::join_game()
{
    const auto [signer, key] = identity();
    if (!history_.proofs.signers.contains(signer))
        append_proof("join", key.public_key());
    if (!history_.proofs.signers.contains(signer))
        throw Unusable(fmt::format("{} cannot join this game: its header names no such player.", signer));
    const auto& own = history_.proofs.signers.at(signer);
    if (history_.header.dice != DiceMode::exchange || signer == "director")
        return;
    if (own.link.empty())
        append_proof("chain", own_link(0));
    else if (own.link != own_link(own.links))
        throw Unusable("The log commits you to a chain of dice that is not yours. Someone has written in your name.");
}

bool Match::owes_proof() const
{
    if (!terms_.identity || terms_.identity->signer == "director")
        return false;
    const auto side = side_of_signer(terms_.identity->signer);
    const auto& proofs = history_.proofs;
    const auto own = proofs.signers.find(terms_.identity->signer);
    const bool has_sealed = own != proofs.signers.end() && own->second.sealed_move;
    const auto is_own_opening = [&](const Debt& debt) { return debt.side == side && debt.kind == "opening"; };
    return owes_first_link() || std::ranges::any_of(checked_.debts, is_own_opening) ||
           (history_.header.dice != DiceMode::table && !has_sealed);
}

bool Match::owes_first_link() const
{
    const auto& proofs = history_.proofs;
    return terms_.identity && terms_.identity->signer != "director" && !proofs.batch && !proofs.undrawn.empty() &&
           side_of_signer(proofs.declarers.at(proofs.undrawn.front())) != side_of_signer(terms_.identity->signer);
}

void Match::refuse_to_vouch() const
{
    const auto& proofs = history_.proofs;
    if (proofs.broken_from)
        throw Unusable(
            fmt::format("This game is not as it was sealed, from move {} on. Go back to a copy that is.", *proofs.broken_from));
    const auto side = side_of_signer(identity().signer);
    const auto first = proofs.unsealed.find(side);
    if (first == proofs.unsealed.end() || terms_.is_playtest)
        return;
    const auto later = std::span(history_.entries).subspan(first->second);
    const auto is_others = [&](const Entry& entry) { return !author_of(entry).empty() && author_of(entry) != side; };
    const auto* line = words_of(later.front().line);
    const auto& seat = line->seat;
    const bool is_own_seat = seat.empty() || proofs.signer_for(side, seat) == identity().signer;
    if (is_own_seat && (first->second < history_.ended || std::ranges::any_of(later, is_others)) &&
        !contains(terms_.trusted_lines, line->text))
        throw Unusable(line->origin, fmt::format("This line is in your name, and came without your seal: {}\nYour seal would "
                                                 "make it yours. If you wrote it, trust it first.",
                                                 line->text));
}

void Match::pay_debts()
{
    join_game();
    give_second_link();
    if (owes_first_link())
        append_proof("link", own_link(history_.proofs.signers.at(identity().signer).links + 1));
    for (const auto& debt : std::vector(checked_.debts)) {
        if (debt.kind == "opening" && debt.side == side_of_signer(identity().signer) &&
            history_.proofs.secrets.at(debt.move).move)
            open_secret(debt.move);
    }
    const bool is_done = game().progress().ending && checked_.awaiting_dice.empty();
    try {
        if (is_done && history_.header.dice == DiceMode::referee && !history_.proofs.is_closed)
            ask_referee(
                {.question = {.move = checked_.moves, .hash = history_.hash.whole(), .wanted = std::string(Receipt::closing)}});
    } catch (const Unusable&) {
        return; // the game can be sent without it, and the report then says that its tail is unverified
    }
}

void Match::append_seal()
{
    append_proof("seal", identity().key.sign(seal_text(history_.proofs.game, identity().signer, history_.hash.whole())));
}

RefereeAnswer Match::ask_referee(RefereeRequest request)
{
    const auto& key = identity().key;
    const auto& proofs = history_.proofs;
    request.question.game = proofs.game;
    request.question.number = proofs.receipts + 1;
    for (const auto& [name, signer] : proofs.signers)
        request.players.push_back(signer.key);
    if (!terms_.referee)
        throw Unusable("The referee cannot be reached from here.");
    // The referee answers this number once, so the move that it is for must outlive a crash.
    stop_undo("The referee has been asked, so this cannot be undone.");
    if (before_asking)
        before_asking();
    auto answer = RefereeAnswer::read(terms_.referee(history_.header.referee_url, request.write(key)), request.question,
                                      history_.header.referee_key);
    if (request.deal)
        keep_secret(answer.receipt.result, key.unbox(answer.box).value_or(""));
    append_line("@" + answer.receipt.line());
    return answer;
}

void Match::refuse_before_all_have_sealed() const
{
    for (const auto& debt : checked_.debts) {
        if (debt.kind == "seal" && debt.side != identity().signer)
            throw Unusable(
                fmt::format("The referee rolls and deals once {} has sealed the game. Send it to him first.", debt.side));
    }
}

void Match::give_second_link()
{
    const auto& proofs = history_.proofs;
    const auto& signer = identity().signer;
    if (!proofs.batch || proofs.declarers.at(proofs.batch->moves.front()) != signer ||
        !proofs.sealed_by.contains(proofs.batch->entry))
        return;
    refuse_to_vouch();
    append_proof("link", own_link(proofs.signers.at(signer).links + 1));
    stop_undo("Your link is out, and cannot be undone.");
}

std::vector<int> Match::proven_dice(int number)
{
    join_game();
    const auto& proofs = history_.proofs;
    give_second_link();
    if (history_.header.dice == DiceMode::exchange && !proofs.dice.contains(number))
        throw Unusable(fmt::format("The dice are not known yet: {}. Send the game.",
                                   debts_of(history_, false).empty() ? "the links for this move were not given in order"
                                                                     : debts_of(history_, false).front().in_words()));
    for (;;) {
        auto before = timeline_.before(timeline_.steps().size() - 1);
        const auto move = timeline_.steps().back().move;
        const auto proof = proofs.dice.contains(number) ? proofs.dice.at(number) : Proofs::Dice{};
        const auto forecast = proof.granted.empty() && proof.seed.empty() ? forecast_of(before, move) : Forecast{};
        ProvenDice dice(proof, number);
        before.judge(move, dice);
        if (dice.lacking == 0)
            return dice.rolled;
        if (dice.rolled.size() < proof.granted.size())
            throw Unusable(fmt::format(
                "The referee has rolled other dice for move {} than it needs. Ask the director to return it.", number));
        refuse_before_all_have_sealed();
        Words wanted;
        for (const int sides : forecast.is_exact && !forecast.dice.empty() ? forecast.dice : std::vector{dice.lacking})
            wanted.push_back(fmt::format("d{}", sides));
        ask_referee({.question = {.move = number, .hash = proofs.hashes.at(number), .wanted = join(wanted, ",")}});
    }
}

void Match::keep_secret(const std::string& commitment, const std::string& opening) const
{
    save_files({{secret_file(terms_.secrets, commitment), opening + "\n", true}});
}

std::string Match::kept_opening(int move) const
{
    std::error_code missing;
    const auto file = secret_file(terms_.secrets, history_.proofs.secrets.at(move).commitments.front());
    return !terms_.secrets.empty() && exists(file, missing) ? std::string(trim(read_file(file))) : "";
}

void Match::recall_secrets()
{
    for (const auto& entry : history_.entries) {
        const auto secret = history_.proofs.secrets.find(entry.number);
        if (secret == history_.proofs.secrets.end() || secret->second.is_open)
            continue;
        // Two players may share a computer.
        if (terms_.identity && side_of_signer(terms_.identity->signer) != secret->second.side)
            continue;
        LoggedMove opening;
        parse_terms(kept_opening(entry.number), opening);
        history_.proofs.open(entry.number, *words_of(entry.line), opening.terms);
    }
}

void Match::open_secret(int move)
{
    const auto opening = history_.proofs.secrets.contains(move) ? kept_opening(move) : "";
    if (opening.empty() || !history_.proofs.secrets.at(move).move)
        throw Unusable(fmt::format("Move {} is no secret that is kept on this computer.", move));
    if (!history_.proofs.secrets.at(move).is_open)
        append_line(fmt::format("@open {} {} {}", history_.proofs.secrets.at(move).side, move, opening));
}

std::map<int, std::string> Match::own_secrets() const
{
    std::map<int, std::string> own;
    for (const auto& [number, secret] : history_.proofs.secrets) {
        if (secret.move && !secret.is_open && !is_taken_back(number))
            own[number] = canonical_form(secret.move.value(), *history_.rules);
    }
    return own;
}

void Match::reveal(int move)
{
    begin_change();
    open_secret(move);
}

void Match::open_what_it_shows(const std::map<Holder, bool>& secrets_read)
{
    std::vector<int> shown;
    for (const auto& step : timeline_.steps()) {
        const auto secret = history_.proofs.secrets.find(step.move.number);
        if (secret == history_.proofs.secrets.end() || secret->second.is_open || !secret->second.move ||
            is_taken_back(secret->first))
            continue;
        const auto is_shown = [&](Holder holder) { return secrets_read.contains(holder) && secrets_read.at(holder); };
        if (step.move.action != nullptr && std::ranges::any_of(secret_holders(step.move), is_shown))
            shown.push_back(secret->first);
    }
    for (const int move : shown)
        open_secret(move);
}

void Match::veil(LoggedMove& logged, const Move& move)
{
    const auto& rules = *history_.rules;
    const auto& params = move.action->definition->params;
    const bool is_refereed = history_.header.dice == DiceMode::referee && move.action->is_dealt();
    const auto salt = random_digits(salt_digits);
    Words opening{salt};
    Words commitments;
    logged.terms = write_move(move, rules, game().position()).terms;
    for (auto& term : logged.terms) {
        const auto param = std::ranges::find(params, term.name, [](const Param& each) { return fold(each.id); });
        if (!param->is_secret)
            continue;
        commitments.push_back(
            is_refereed ? "?" : commitment_to(term.values, salt, history_.proofs.game, move.number, commitments.size()));
        std::ranges::transform(term.values, term.values.begin(), quote_if_needed);
        opening.push_back(join(std::exchange(term.values, {commitments.back()}), ","));
    }
    if (!is_refereed)
        keep_secret(commitments.front(), join(opening, " "));
}

std::optional<int> Match::awaited_deal() const
{
    for (const auto& [move, secret] : history_.proofs.secrets) {
        if (secret.deal && secret.deal_digest.empty() && timeline_.step_of(move) && !is_taken_back(move))
            return move;
    }
    return std::nullopt;
}

void Match::ask_for_deal(int number)
{
    refuse_before_all_have_sealed();
    join_game();
    const auto& proofs = history_.proofs;
    if (proofs.declarers.at(number) != identity().signer)
        throw Unusable(fmt::format("Move {} is {}'s deal.", number, proofs.declarers.at(number)));
    const auto step = timeline_.step_of(number).value_or(0);
    auto before = timeline_.before(step);
    const auto dealing = before.deal_for(timeline_.steps()[step].move).value_or(Game::Dealing{});
    Deal deal{{}, dealing.count, proofs.secrets.at(number).deal.value_or(Deal{}).held, identity().key.public_key()};
    for (const auto& member : dealing.pool)
        deal.pool.push_back(spell(member, before.rules(), &before.position()));
    ask_referee({.question = {.move = number, .hash = proofs.hashes.at(number), .wanted = deal.digest()}, .deal = deal});
}

} // namespace provost

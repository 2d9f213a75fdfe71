// `key` and `seal`, and the options by which other commands learn who plays and what is pinned.
#include "checker/cli/options.hpp"
#include "checker/play/backup.hpp"
#include "checker/referee/http.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/log/saved_mail.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

namespace provost::cli {
namespace {

/// Without --as, the one for whom the game already has the user's key.
std::optional<Identity> identity_in(const History& history, const Arguments& arguments)
{
    if (!arguments.has("as") && !arguments.has("key") && !std::filesystem::exists(own_key_file()))
        return std::nullopt;
    auto key = arguments.has("key") ? SigningKey::load(arguments.text("key")) : own_key();
    std::vector<Seat> signers;
    for (const auto& [seat, signer] : history.proofs.signers) {
        if (signer.key == key.public_key())
            signers.push_back(seat);
    }
    if (!arguments.has("as"))
        return signers.size() == 1 ? std::optional(Identity{signers.front(), key}) : std::nullopt;
    const auto signer = Seat::named(arguments.text("as"));
    auto sides = ids_of(history.rules->contents().sides);
    sides.push_back(Seat::director().side);
    if (!signer.is_director() && !history.rules->find_side(signer.side))
        throw Unusable(fmt::format("--as: there is no side \"{}\". {}", signer.text(), suggest(signer.text(), sides)));
    return Identity{signer, std::move(key)};
}

} // namespace

DiceMode dice_mode_of(const Arguments& arguments)
{
    const auto mode = dice_mode_called(fold(arguments.text("dice")));
    if (arguments.has("dice") && !mode)
        throw Unusable(fmt::format("--dice takes table, exchange or referee, not \"{}\".", arguments.text("dice")));
    return mode.value_or(arguments.has("referee") ? DiceMode::referee : DiceMode::table);
}

bool has_orders(const Arguments& arguments, bool otherwise)
{
    const auto word = fold(arguments.text("orders"));
    if (arguments.has("orders") && word != "usual" && word != "none")
        throw Unusable(fmt::format("--orders takes usual or none, not \"{}\".", word));
    return arguments.has("orders") ? word == "usual" : otherwise;
}

Oversight oversight_of(const Arguments& arguments, bool with_journal)
{
    Oversight oversight;
    if (arguments.has("tournament"))
        oversight.tournament = read_tournament(arguments.text("tournament"));
    if (with_journal && arguments.has("journal"))
        oversight.journal = read_journal(arguments.text("journal"));
    return oversight;
}

void choose_dice(const Arguments& arguments, GameChoice& choice)
{
    choice.dice = dice_mode_of(arguments);
    // A script answers every question itself, and an order would answer before it.
    choice.has_orders = has_orders(arguments, is_typed_input());
    choice.referee_url = arguments.text("referee");
    choice.referee_key = arguments.has("referee-key") ? public_key_from(arguments.text("referee-key")) : "";
    if (const auto tournament = oversight_of(arguments, false).tournament) {
        if (choice.players.empty() && !tournament->players.empty())
            throw Unusable("A tournament game needs the name of each player. Give each with --player SIDE=NAME.");
        const auto asked = choice;
        tournament->apply_to(choice);
        const auto is_kept = [&](const auto& setting) {
            return choice.rules.settings.contains(setting.first) && choice.rules.settings.at(setting.first) == setting.second;
        };
        for (const auto& [option, holds] :
             {std::pair("scenario", asked.scenario == choice.scenario),
              {"variants", std::ranges::is_permutation(asked.rules.variants, choice.rules.variants)},
              {"setting", std::ranges::all_of(asked.rules.settings, is_kept)},
              {"dice", asked.dice == choice.dice},
              {"orders", asked.has_orders == choice.has_orders}}) {
            if (arguments.has(option) && !holds)
                throw Unusable({arguments.text("tournament")},
                               fmt::format("This tournament pins something else than --{} asks for. Leave that out.", option));
        }
    }
    if (choice.dice != DiceMode::table && !arguments.has("as"))
        throw Unusable("Say which player you are, with --as SIDE.");
}

std::unique_ptr<Match> open_match(const Module& module, const LogFile& log, const Arguments& arguments)
{
    if (wrapping_of(log.bytes) == Wrapping::encoded_mail)
        throw Unusable({log.name},
                       "Nothing can be added to a saved mail. Open it in the editor, or save the log in it as a file.");
    const auto history = read_history(module, {log});
    if (!history.divergences.empty())
        throw Unusable(history.divergences.front().origin, "The copies of the game in this file differ here. See provost check.");
    MatchTerms terms{.identity = identity_in(history, arguments), .secrets = user_folder() / "secrets"};
    if (!terms.identity && history.header.dice != DiceMode::table)
        throw Unusable("Say which player you are, with --as SIDE.");
    if (history.header.dice == DiceMode::referee)
        terms.referee = [moved = plain_url(arguments.text("referee"))](const std::string& url, const std::string& request) {
            return post_to_referee(moved.empty() ? url : moved, request);
        };
    for (const auto& [side, entry] : arguments.has("trust") ? history.proofs.unsealed : decltype(Proofs::unsealed)())
        terms.trusted_lines.push_back(words_of(history.entries[entry].line)->text);
    return std::make_unique<Match>(module, std::vector{log}, std::move(terms));
}

int make_key(const Arguments& arguments)
{
    const auto file = arguments.has("output") ? output_of(arguments) : own_key_file();
    const bool is_new = arguments.has("output") || !exists(file);
    if (is_new)
        SigningKey::generate().save(file);
    print(printable(
        fmt::format("{} {}. Keep a copy, and show it to nobody.\nThe public key, for your director, is in {}.pub:\n{}\n",
                    is_new ? "A new key is in" : "Your key is in", file.string(), file.string(),
                    SigningKey::load(file).public_key()),
        true));
    return 0;
}

int back_up(const Arguments& arguments)
{
    const auto& file = arguments.operands.front();
    if (std::filesystem::exists(file) && !is_backup(read_file(file)))
        throw Unusable({file}, "This exists, and is no earlier backup. Give another name.");
    save_files({{file, make_backup(user_folder()), true}});
    print(printable(fmt::format("Your key and your games are in {}. Show it to nobody.\n", file), true));
    return 0;
}

int restore(const Arguments& arguments)
{
    const auto& file = arguments.operands.front();
    print(restore_backup(read_file(file), file, user_folder()) + "\n");
    return 0;
}

int seal_game(const Arguments& arguments)
{
    const auto& file = arguments.operands.back();
    const LogFile log{file, read_file(file)};
    const auto module = module_of(arguments, {log});
    const auto match = open_match(module, log, arguments);
    const auto& identity = match->terms().identity;
    if (!identity)
        throw Unusable("Say who seals, with --as SIDE or --as director.");
    match->before_asking = [&, on_disk = log.bytes]() mutable {
        save_over(file, on_disk, match->text());
        on_disk = match->text();
    };
    match->seal(identity->seat.side, today());
    match->before_asking();
    print(printable(fmt::format("{} is sealed by {} up to move {}, with the key {}.", file, identity->seat.text(),
                                match->checked().moves, short_form(identity->key.public_key()))) +
          "\n");
    return 0;
}

} // namespace provost::cli

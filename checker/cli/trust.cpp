// `key`, `seal` and `tournament`, and the options by which other commands learn who plays and what is pinned.
#include "checker/cli/options.hpp"
#include "checker/referee/http.hpp"
#include "checker/script/rule_compiler.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/log/saved_mail.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

namespace provost::cli {
namespace {

DiceMode dice_mode_of(const Arguments& arguments)
{
    const auto mode = dice_mode_called(fold(arguments.text("dice")));
    if (arguments.has("dice") && !mode)
        throw Unusable(fmt::format("--dice takes table, exchange or referee, not \"{}\".", arguments.text("dice")));
    return mode.value_or(arguments.has("referee") ? DiceMode::referee : DiceMode::table);
}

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
              {"dice", asked.dice == choice.dice}}) {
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

int make_tournament(const Arguments& arguments)
{
    const auto output = output_of(arguments);
    if (exists(output))
        throw Unusable({output.string()}, "This exists. Edit it, or give another name.");
    const auto module = module_of(arguments);
    const auto rules = compile_rules(module, {chosen_variants(module, arguments), settings_of(arguments), module.origin});
    Tournament tournament{.name = arguments.text("name"),
                          .module = fold(module.id),
                          .scenario = arguments.text("scenario"),
                          .variants = rules->variants(),
                          .fingerprints = {{fold(module.id), module.fingerprint}},
                          .settings = settings_of(arguments),
                          .dice = dice_mode_of(arguments)};
    if (!tournament.scenario.empty())
        scenario_of({.scenario = tournament.scenario, .scenario_origin = module.origin}, *rules);
    for (const auto& variant : module.variants) {
        if (!variant.fingerprint.empty() && contains(rules->variants(), variant.id))
            tournament.fingerprints[fold(variant.id)] = variant.fingerprint;
    }
    if (const auto errors = fold(arguments.text("errors")); errors == "stand" || errors == "replay")
        tournament.errors = errors == "stand" ? Tournament::Errors::stand : Tournament::Errors::replay;
    else if (arguments.has("errors"))
        throw Unusable(fmt::format("--errors takes stand or replay, not \"{}\".", errors));
    tournament.referee_url = plain_url(arguments.text("referee"));
    if (tournament.dice == DiceMode::referee && (!is_referee_url(tournament.referee_url) || !arguments.has("referee-key")))
        throw Unusable("Give the referee's address with --referee http://HOST:PORT, and its key.pub with --referee-key.");
    tournament.referee_key = arguments.has("referee-key") ? public_key_from(arguments.text("referee-key")) : "";
    tournament.director_key = arguments.has("director") ? public_key_from(arguments.text("director")) : own_key().public_key();
    for (const auto& player : arguments.all("player")) {
        const auto sign = player.find('=');
        const std::string name(trim(player.substr(0, sign)));
        if (name.empty() || tournament.key_of(name) != nullptr)
            throw Unusable(fmt::format("--player takes NAME=KEY, with another name each time, not \"{}\".", player));
        tournament.players.emplace_back(name, sign == npos ? "" : public_key_from(player.substr(sign + 1)));
    }
    save_file(output, write_tournament(tournament));
    print(printable(fmt::format("Give {} to each player. An audit finds it as tournament.xml in the folder of games.",
                                output.string())) +
          "\n");
    return 0;
}

} // namespace provost::cli

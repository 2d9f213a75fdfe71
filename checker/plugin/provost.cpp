#include "checker/plugin/provost.h"

#include "checker/play/forecast.hpp"
#include "checker/play/match.hpp"
#include "checker/play/module_shelf.hpp"
#include "checker/play/write_log.hpp"
#include "checker/plugin/calls.hpp"
#include "checker/report/report.hpp"
#include "checker/vassal/vassal_check.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/log/saved_mail.hpp"
#include "module-format/model/variants.hpp"

#include <nlohmann/json.hpp>

#include <cstdlib>

using namespace provost;

struct provost_module {
    std::filesystem::path path;
    std::vector<std::filesystem::path> variant_files;
    std::shared_ptr<const Module> module; ///< null for VASSAL's
};

struct provost_game {
    std::shared_ptr<const Module> module;
    Match match;
};

namespace {

const std::shared_ptr<const Module>& own_module(const provost_module* handle)
{
    if (!given(handle, "The module")->module)
        throw Unusable({handle->path.string()}, "This is a VASSAL module, which serves only to check VASSAL's logs.");
    return handle->module;
}

/// The one that was opened, or the earlier edition inside it that the game was begun with.
std::shared_ptr<const Module> module_for(const provost_module* handle, const std::vector<LogFile>& logs)
{
    const auto& module = own_module(handle);
    const auto wanted = wanted_by(logs);
    const auto is_served = [&](const Variant& variant) { return wanted.is_served_by(variant.id, variant); };
    const bool variants_fit = handle->variant_files.empty() || module->corrects.empty() || wanted.version == module->version;
    if (variants_fit && wanted.is_served_by(module->id, *module) && std::ranges::all_of(module->variants, is_served))
        return module;
    return std::make_shared<const Module>(open_edition(handle->path, handle->variant_files, wanted).module);
}

std::vector<LogFile> files_of(const provost_log* logs, std::size_t count)
{
    std::vector<LogFile> files;
    for (const auto& log : std::span(given(count > 0 ? logs : nullptr, "The list of logs"), count)) {
        const auto& file =
            files.emplace_back(LogFile{log.name != nullptr ? log.name : "log", std::string(given(log.bytes, "A log"), log.size)});
        if (wrapping_of(file.bytes) == Wrapping::encoded_mail)
            throw Unusable({file.name}, "This is an encoded mail. Give the library its decoded text.");
    }
    return files;
}

GameChoice choice_in(const char* text, const Module& module)
{
    GameChoice choice{.rules = {with_requirements(module, usual_variants(module)), {}, module.origin}};
    const auto& scenarios = module.contents.scenarios;
    if (std::ranges::count(scenarios, false, &Scenario::is_drill) == 1)
        choice.scenario = std::ranges::find(scenarios, false, &Scenario::is_drill)->id;
    const auto json = nlohmann::json::parse(text != nullptr ? text : "{}");
    if (!json.is_object())
        throw Unusable("A game's choice is a JSON object.");
    for (const auto& [key, value] : json.items()) {
        if (key == "scenario")
            choice.scenario = value;
        else if (key == "variants")
            choice.rules.variants = with_requirements(module, value.get<Words>());
        else if (key != "settings" && key != "players")
            throw Unusable("A game's choice has scenario, variants, settings and players, and no " + key + ".");
    }
    using Texts = std::map<std::string, std::string>;
    for (const auto& [id, value] : json.value("settings", Texts()))
        choice.rules.settings[fold(id)] = value;
    for (const auto& [seat, name] : json.value("players", Texts()))
        choice.players.push_back({Seat::named(seat), name});
    return choice;
}

provost_game* game_of(const provost_module* handle, std::vector<LogFile> files)
{
    const auto module = module_for(handle, files);
    std::unique_ptr<provost_game> game(new provost_game{
        module, {*module, std::move(files), {.undoes_rolls = true}}}); // NOLINT(modernize-make-unique): a match cannot be moved
    if (!game->match.divergences().empty())
        throw Unusable(game->match.divergences().front().origin, "The copies of the game differ here.");
    return game.release();
}

LoggedMove move_in(std::string_view line)
{
    const auto plain = plain_punctuation(decode_text(line));
    auto move = parse_move(without_comment(plain).first, {"move"});
    if (!move)
        throw Unusable("Write a move as \"side: action ...\".");
    return *move;
}

std::string play_line(Match& match, std::string_view line, unsigned flags)
{
    const bool is_trial = (flags & PROVOST_TRY) != 0;
    if (line.starts_with('@')) {
        match.direct(std::string(line.substr(1)));
        if (is_trial)
            match.undo();
        return json_report::of_move(std::string(line), !is_trial, {});
    }
    auto& game = match.game();
    const auto logged = move_in(line);
    const auto move = read_move(logged, game.rules(), game.position());
    auto findings = logged.dice.empty() ? forecast_of(game, move).findings : findings_with(game, move, logged.dice);
    if (is_trial || (move.defect && move.defect->kind == Finding::Kind::unchecked) ||
        (verdict_of(findings) == Verdict::illegal && (flags & PROVOST_FORCE) == 0))
        return json_report::of_move(logged.text, false, findings);
    const int number = match.checked().moves + 1;
    match.play(logged);
    findings = match.checked().findings;
    std::erase_if(findings, [&](const Finding& finding) { return finding.move != number; });
    return json_report::of_move(words_of(std::ranges::find(match.history().entries, number, &Entry::number)->line)->text, true,
                                findings);
}

} // namespace

int provost_api_version(void)
{
    return PROVOST_API_VERSION;
}

const char* provost_version(void)
{
    return PROVOST_VERSION;
}

void provost_free(char* text)
{
    std::free(text);
}

provost_module* provost_open_module(const char* path, const char* const* variant_files, size_t count, char** error)
{
    return handle_or_error(error, [&] {
        auto handle = std::make_unique<provost_module>(provost_module{given(path, "The path")});
        for (const auto* file : std::span(count > 0 ? given(variant_files, "The list of variants") : nullptr, count))
            handle->variant_files.emplace_back(given(file, "A variant's path"));
        if (vassal::is_module_file(handle->path))
            const VassalRules trial(handle->path, {handle->variant_files});
        else
            handle->module = std::make_shared<const Module>(open_module(handle->path, handle->variant_files));
        return handle.release();
    });
}

void provost_close_module(provost_module* module)
{
    delete module;
}

char* provost_check(const provost_module* module, const provost_log* logs, size_t count, unsigned flags)
{
    return json_or_error([&] {
        auto files = files_of(logs, count);
        const bool with_state = (flags & PROVOST_STATE) != 0;
        if (!vassal::is_saved_game(files.front().bytes)) {
            const auto edition = module_for(module, files);
            return json_report::of_check(check_logs(*edition, files, {(flags & PROVOST_TRUST) != 0}), with_state);
        }
        std::vector<vassal::GameBytes> games;
        games.reserve(files.size());
        for (auto& file : files)
            games.push_back({file.name, std::move(file.bytes)});
        const auto rules =
            std::make_shared<const VassalRules>(given(module, "The module")->path, VassalRules::Choice{module->variant_files});
        return json_report::of_check(
            check_vassal(rules, std::move(games), std::string((flags & PROVOST_REVEAL) != 0 ? vassal::all_seeing : "")),
            with_state);
    });
}

provost_game* provost_start_game(const provost_module* module, const char* choice, char** error)
{
    return handle_or_error(error, [&] {
        return game_of(module, {{"game.plog", new_log(*own_module(module), choice_in(choice, *own_module(module)))}});
    });
}

provost_game* provost_resume_game(const provost_module* module, const provost_log* logs, size_t count, char** error)
{
    return handle_or_error(error, [&] { return game_of(module, files_of(logs, count)); });
}

void provost_close_game(provost_game* game)
{
    delete game;
}

char* provost_play(provost_game* game, const char* line, unsigned flags)
{
    return json_or_error([&] { return play_line(given(game, "The game")->match, trim(given(line, "The move")), flags); });
}

int provost_undo(provost_game* game)
{
    const auto* undone = handle_or_error(nullptr, [&] {
        given(game, "The game")->match.undo();
        return game;
    });
    return undone != nullptr ? 1 : 0;
}

char* provost_actions(provost_game* game)
{
    return json_or_error([&] { return json_report::of_actions(given(game, "The game")->match.game()); });
}

char* provost_options(provost_game* game, const char* start)
{
    return json_or_error([&] {
        auto& live = given(game, "The game")->match.game();
        auto draft = read_move(move_in(given(start, "The move")), live.rules(), live.position());
        if (draft.defect && draft.defect->kind == Finding::Kind::unchecked)
            throw Unusable(draft.defect->message);
        const auto& params = draft.action->definition->params;
        const auto is_missing = [&](std::size_t param) { return draft.args[param].members().empty(); };
        auto next = params.size();
        while (next > 0 && is_missing(next - 1))
            --next;
        draft.args.resize(next);
        draft.defect.reset();
        return json_report::of_options(live, draft);
    });
}

char* provost_report(provost_game* game, unsigned flags)
{
    return json_or_error([&] {
        const auto& match = given(game, "The game")->match;
        const bool with_state = (flags & PROVOST_STATE) != 0;
        // The match trusts the lines that were added here, as a reader of the log would not.
        if (match.terms().trusted_lines.empty() && (flags & PROVOST_TRUST) == 0 && match.history().proofs.signers.empty())
            return json_report::of_check(match.checked(), with_state);
        return json_report::of_check(check_history(match.module(), match.history(), {(flags & PROVOST_TRUST) != 0}), with_state);
    });
}

char* provost_log_text(provost_game* game)
{
    return copy_of(game != nullptr ? std::string_view(game->match.text()) : "");
}

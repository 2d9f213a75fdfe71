#include "checker/plugin/board.hpp"

#include "checker/play/vassal_shelf.hpp"
#include "checker/plugin/open_match.hpp"
#include "checker/plugin/open_vassal_game.hpp"
#include "checker/report/report.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

using namespace provost;

namespace fs = std::filesystem;

namespace {

constexpr std::string_view audited_mark = "audit/";

/// Only a file that the shelf lists.
fs::path shelved_file(const std::string& id)
{
    const fs::path name(id);
    auto path = user_folder() / name;
    if (!is_inside_tree(id) || !contains(Words{"games", "modules", "variants"}, name.parent_path().string()) ||
        !is_regular_file(path))
        throw Unusable({id}, "This is no longer among your games and modules.");
    return path;
}

std::string about(const Variant& variant)
{
    const auto& rules = variant.contents.rules;
    return single_spaced(variant.about.empty() && !rules.empty() ? rules.front().text : variant.about);
}

/// Only the audit knows the other copies, the tournament file and the journal, so a board may find no fault where it did.
std::string known_to_audit_alone(const AuditedGame& game)
{
    Words messages;
    for (const auto& finding : game.findings) {
        if (finding.kind != Finding::Kind::note && finding.move == 0 && find_built_in(finding.rule) != nullptr)
            messages.push_back(finding.message);
    }
    return game.verdict == Verdict::legal
               ? ""
               : fmt::format("The audit's verdict is: {}. {}", name_of(game.verdict), join(messages, " "));
}

} // namespace

OpenGame& provost_board::game() const
{
    if (!game_)
        throw Unusable("No game is open.");
    return *game_;
}

RefereeLine provost_board::referee() const
{
    return [this](const std::string& url, const std::string& request) {
        const auto address = url.substr(0, url.find_last_not_of('/') + 1) + referee_route;
        const char* reply = post_ != nullptr ? post_(address.c_str(), request.c_str(), context_) : nullptr;
        if (reply == nullptr)
            throw Unusable(fmt::format("The referee at {} does not answer. The move is declared, so roll for it later.", url));
        return std::string(reply);
    };
}

void provost_board::open_logs(const Intake& intake, bool keeps)
{
    auto places = intake.modules;
    append(places, usual_module_places());
    ModuleShelf shelf(places);
    const auto& logs = intake.logs;
    const bool is_whole = !wanted_by(logs.front()).module.empty();
    if (!keeps) {
        HeldGame held{shelf.open(wanted_by(logs))};
        held.match = std::make_unique<Match>(held.files->module, logs, MatchTerms{});
        game_ = std::make_unique<OpenMatch>(std::move(held), referee(), logs);
        return;
    }
    const auto kept = own_games();
    auto* open = dynamic_cast<OpenMatch*>(game_.get());
    KeptGames::Arrival arrival{{.copy = open != nullptr ? open->logic().held().copy : fs::path()}};
    std::vector<Button> extras;
    Words warnings;
    for (const auto& log : logs) {
        if (arrival.game.match)
            KeptGames::keep(arrival.game);
        arrival = kept.receive(log, shelf, arrival.game.copy);
        if (const auto divergences = arrival.game.match->divergences(); !divergences.empty()) {
            const auto& first = divergences.front();
            warnings.push_back(first_difference(first));
            if (!exists(arrival.game.copy))
                break;
            arrival.game = kept.resume(arrival.game.copy, shelf);
            extras.push_back({"Open the Other Copy Separately",
                              "If it is right, or is another game. Your own copy stays as it is.", [this, log, first] {
                                  const auto& own = dynamic_cast<OpenMatch&>(*game_).logic().held();
                                  game_->successor =
                                      std::make_unique<OpenMatch>(own_games().take_as_separate(log, own, first), referee());
                              }});
            break;
        }
        if (!arrival.is_routine || logs.size() == 1)
            append(warnings, arrival.warnings);
        if (arrival.may_be_forged) {
            arrival.game = kept.resume(arrival.game.copy, shelf);
            extras.push_back(
                {"Take It: I Made Those Moves", "They do not have your seal.", [this, log, copy = arrival.game.copy] {
                     ModuleShelf own(usual_module_places());
                     game_->successor = std::make_unique<OpenMatch>(own_games().receive(log, own, copy).game, referee());
                 }});
            break;
        }
        if (fold(log.name).ends_with(".plog"))
            arrival.game.last_file = log.name;
    }
    game_ = std::make_unique<OpenMatch>(std::move(arrival.game), referee(),
                                        is_whole && extras.empty() ? logs : std::vector<LogFile>());
    game_->extras = std::move(extras);
    game_->tell(join(warnings, "\n"), arrival.is_routine ? Tone::news : Tone::refusal);
}

void provost_board::open_vassal_logs(const Intake& intake)
{
    OpenVassalGame::Files files;
    for (const auto& log : intake.logs) {
        if (!vassal::is_saved_game(log.bytes))
            throw Unusable({log.name}, "This is no VASSAL log or save. If it is a damaged one, ask for it again.");
        files.logs.push_back({log.name, log.bytes});
    }
    const auto first = vassal::open_saved_game(files.logs.front().bytes, files.logs.front().name);
    const auto module = intake.modules.size() == 1 ? intake.modules.front()
                                                   : VassalShelf(usual_module_places()).find(first, user_folder() / "modules");
    if (!module)
        throw ModuleMissing({first.name}, first.module.empty() ? "This log does not name its module."
                                                               : fmt::format("This log needs the module {}.", first.module));
    files.module = *module;
    files.rules = intake.variants.empty() ? rules_recalled_for(*module) : VassalRules::Choice{intake.variants};
    auto fresh = std::make_unique<OpenVassalGame>(files);
    const auto* earlier = dynamic_cast<const OpenVassalGame*>(game_.get());
    if (earlier != nullptr && earlier->files().module == files.module && earlier->files().logs.back().name != first.name) {
        files.logs.insert(files.logs.begin(), earlier->files().logs.begin(), earlier->files().logs.end());
        fresh->extras.push_back({fmt::format("It Follows On from {}", earlier->files().logs.back().name),
                                 "Check that it starts where that one ended",
                                 [this, files] { game_->successor = std::make_unique<OpenVassalGame>(files); }});
    }
    game_ = std::move(fresh);
}

Json provost_board::open_files(std::vector<LogFile> files, bool keeps)
{
    const auto intake = take_in(std::move(files));
    Json json{{"news", join(intake.news, " ")}, {"missing", nullptr}, {"view", nullptr}};
    if (intake.logs.empty())
        return json;
    try {
        const auto is_vassals = [](const LogFile& log) {
            return vassal::is_saved_game(log.bytes) || fold(log.name).ends_with(".vlog");
        };
        if (std::ranges::any_of(intake.logs, is_vassals))
            open_vassal_logs(intake);
        else
            open_logs(intake, keeps);
        json["view"] = game_->view();
    } catch (const ModuleMissing& missing) {
        json["missing"] = missing.what();
    }
    return json;
}

Json provost_board::new_game(const Json& request)
{
    if (!request.contains("module") || on_offer_.empty())
        on_offer_ = ModuleShelf(usual_module_places()).items();
    Json json{{"modules", Json::array()}, {"variants", Json::array()}};
    const ModuleShelf::Item* chosen = nullptr;
    for (const auto& item : on_offer_) {
        if (!item.fits.empty())
            continue;
        json["modules"].push_back({{"id", item.path.string()}, {"name", item.name + " " + item.version}});
        const bool is_asked =
            request.contains("module") ? request.at("module") == item.path.string() : item.id == request.value("prefer", "");
        chosen = chosen == nullptr || is_asked ? &item : chosen;
    }
    if (chosen == nullptr)
        throw Unusable("You have no module yet. Open one first.");
    if (!request.contains("module") || chosen->path != new_module_ || !new_game_) {
        new_game_ = std::make_unique<NewGame>(*chosen, on_offer_);
        new_module_ = chosen->path;
    }
    const auto& module = new_game_->module();
    const auto answers = request.value("answers", Form::Answers());
    if (const auto* variant = find_id(module.variants, request.value("toggle", "")))
        new_game_->toggle(*variant);
    if (request.value("start", false)) {
        Form::Answers all;
        for (const auto& field : new_game_->questions(answers))
            all[field.key] = field.value;
        game_ = std::make_unique<OpenMatch>(new_game_->start(all, own_games()), referee());
        return {{"view", game_->view()}};
    }
    for (const auto& variant : module.variants)
        json["variants"].push_back({{"id", variant.id},
                                    {"name", variant.name},
                                    {"about", about(variant)},
                                    {"chosen", contains(new_game_->variants(), variant.id)}});
    json.update({{"module", new_module_.string()},
                 {"about", single_spaced(module.about)},
                 {"fields", json_of(new_game_->questions(answers))}});
    return json;
}

void provost_board::open_audited(std::size_t place)
{
    const auto& audited = audit_.games.at(place);
    if (!audited.error.empty())
        throw Unusable(audited_folder_->shortened(audited.error));
    std::vector<LogFile> logs;
    std::vector<vassal::GameBytes> vassal_logs;
    for (const auto& name : audited.files.checked) {
        const auto& log = logs.emplace_back(LogFile{name, read_file(audited_folder_->path() / name)});
        vassal_logs.push_back({log.name, log.bytes});
    }
    if (!audited.files.module) {
        game_ = std::make_unique<OpenVassalGame>(OpenVassalGame::Files{audited.files.vassal_module, {}, std::move(vassal_logs)});
        return;
    }
    HeldGame held{.files = audited.files.module,
                  .last_file = fs::path(logs.back().name).stem().string() + "-director.plog",
                  .seat = Seat::director()};
    held.match = std::make_unique<Match>(held.files->module, logs, MatchTerms{.keeps_spelling = false});
    game_ = std::make_unique<OpenMatch>(std::move(held), referee(), logs);
}

Json provost_board::resume(const std::string& id)
{
    if (id.starts_with(audited_mark)) {
        const auto place = std::stoul(id.substr(audited_mark.size()));
        open_audited(place);
        game_->tell(known_to_audit_alone(audit_.games.at(place)), Tone::refusal);
    } else {
        ModuleShelf shelf(usual_module_places());
        game_ = std::make_unique<OpenMatch>(own_games().resume(shelved_file(id), shelf), referee());
    }
    return {{"view", game_->view()}};
}

std::string provost_board::audit(const std::vector<LogFile>& files)
{
    auto folder = std::make_unique<ScratchFolder>();
    for (const auto& file : files)
        folder->add(file);
    AuditPlan plan{.folder = folder->path(), .module_places = usual_module_places(), .unwrap = refuse_wrapping};
    plan.on_progress = [this](const std::string& stage, std::size_t done, std::size_t all) {
        if (progress_ != nullptr)
            progress_(stage.c_str(), done, all, context_);
    };
    try {
        plan.take_folders_own_files();
        audit_ = audit_folder(plan);
        // With no tournament it is named for its folder, whose true name only the host knows.
        if (audit_.name == folder->path().filename().string())
            audit_.name.clear();
    } catch (const Unusable& error) {
        throw Unusable(folder->shortened(error.what()));
    }
    audited_folder_ = std::move(folder);
    return audited_folder_->shortened(tables_of(audit_).dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json provost_board::act(const Json& request)
{
    const auto* match = dynamic_cast<const OpenMatch*>(&game());
    if (auto newer = match != nullptr ? match->overtaken() : nullptr) {
        newer->tell("This game has gone on in another window, and is shown as it now stands.", Tone::news);
        game_ = std::move(newer);
    } else {
        game_->act(request);
    }
    if (game_->successor)
        game_ = std::exchange(game_->successor, nullptr);
    return {{"view", game_->view()}};
}

void provost_board::forget(const std::string& id)
{
    auto path = shelved_file(id);
    if (auto* match = dynamic_cast<OpenMatch*>(game_.get()); match != nullptr && match->logic().held().copy == path)
        game_.reset();
    fs::remove(path);
    if (id.starts_with("games/"))
        fs::remove(path.replace_extension(".json"));
    else
        fs::remove_all(path.parent_path() / (path.stem().string() + "_ext"));
}

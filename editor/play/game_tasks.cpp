#include "editor/play/game_tasks.hpp"

#include "checker/play/backup.hpp"
#include "checker/replay/summary.hpp"
#include "checker/workshop/compare.hpp"
#include "editor/design/tasks.hpp"
#include "editor/play/new_game_dialog.hpp"
#include "editor/play/play_window.hpp"
#include "editor/play/vassal_tasks.hpp"
#include "editor/widgets/field_form.hpp"
#include "editor/widgets/places.hpp"
#include "editor/widgets/text_list.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/log/saved_mail.hpp"
#include "module-format/mail/mail.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>
#include <wx/richmsgdlg.h>

namespace provost::editor {

namespace fs = std::filesystem;

namespace {

KeptGames kept_games()
{
    return KeptGames(user_folder() / "games");
}

std::vector<PlayWindow*> play_windows()
{
    std::vector<PlayWindow*> windows;
    for (auto* window : wxTopLevelWindows) {
        if (auto* play = dynamic_cast<PlayWindow*>(window); play != nullptr && !play->IsBeingDeleted() && play->IsShown())
            windows.push_back(play);
    }
    return windows;
}

/// A game has one window, since two would overwrite each other's copy.
PlayWindow& show_held(HeldGame held)
{
    const auto windows = play_windows();
    const auto same = std::ranges::find_if(
        windows, [&](PlayWindow* window) { return window->logic() != nullptr && window->logic()->held().copy == held.copy; });
    auto* window = same != windows.end() ? *same : new PlayWindow;
    // Showing it afresh would end what can be undone.
    if (same != windows.end() && window->logic()->match().text() == held.match->text() && !held.match->has_skipped_text())
        window->Raise();
    else
        window->show_game(std::move(held));
    return *window;
}

/// Asks for the module for as long as it is missing. False if the user gives up.
bool with_modules(wxWindow* parent, const fs::path& beside, const std::function<void(ModuleShelf&)>& action)
{
    for (auto* window : play_windows()) {
        if (window->logic() != nullptr)
            window->logic()->keep();
    }
    for (;;) {
        try {
            auto places = module_places();
            if (!beside.empty())
                append(places, {full_path(beside).parent_path(), full_path(beside).parent_path().parent_path()});
            ModuleShelf shelf(places);
            action(shelf);
            return true;
        } catch (const ModuleMissing& missing) {
            wxMessageDialog dialog(parent, "The game's rules were not found.", "Module Missing",
                                   wxOK | wxCANCEL | wxICON_WARNING);
            dialog.SetExtendedMessage(to_wx(printable(missing.what())));
            dialog.SetOKLabel(to_wx("&Find It…"));
            const auto file = dialog.ShowModal() == wxID_OK
                                  ? ask_file_to_open(parent, "Find the Module or Variant",
                                                     "Modules and variants|*.pmod;*.pvar;*.xml|All files|*")
                                  : std::nullopt;
            if (!file)
                return false;
            auto places = chosen_module_places();
            places.push_back(open_source(*file).path.string());
            choose_module_places(places);
        }
    }
}

/// wxID_YES to keep the own copy, wxID_NO to open the other as well.
int ask_about(wxWindow* parent, const Divergence& divergence, bool is_unsent)
{
    wxMessageDialog dialog(parent,
                           is_unsent ? "This file does not fit the moves that you have made since you last sent the game."
                                     : "This file changes history that you already hold.",
                           "The Copies Differ", wxYES_NO | wxICON_WARNING);
    const auto shown = [](const std::string& line) { return line.empty() ? "(nothing)" : printable(line); };
    dialog.SetExtendedMessage(
        to_wx(fmt::format("The first difference is {}, at {}.\n\nYour copy has:\n    {}\nThe file has:\n    {}\n\n"
                          "Your copy stays as it is either way. If the file is right, or is another game, open it separately.",
                          divergence.move > 0 ? fmt::format("after move {}", divergence.move) : "at the start of the game",
                          printable(to_string(divergence.origin)), shown(divergence.earlier), shown(divergence.later))));
    dialog.SetYesNoLabels("&Show My Copy", "&Open It Separately");
    return dialog.ShowModal();
}

bool owns_up(wxWindow* parent, const Words& warnings)
{
    wxMessageDialog dialog(parent, "This file has moves in your name that you have not sealed.", "The Copies Differ",
                           wxYES_NO | wxNO_DEFAULT | wxICON_WARNING);
    dialog.SetExtendedMessage(to_wx(printable(join(warnings, "\n"), true)));
    dialog.SetYesNoLabels("&Take It: I Made Them", "&Show My Copy");
    return dialog.ShowModal() == wxID_YES;
}

void receive_log(wxWindow* parent, LogFile log, const fs::path& path)
{
    log.bytes = unwrap_log(std::move(log.bytes), log.name);
    auto* own_window = dynamic_cast<PlayWindow*>(wxGetTopLevelParent(parent));
    const auto open = own_window != nullptr && own_window->logic() != nullptr ? own_window->logic()->held().copy : fs::path();
    const auto kept = kept_games();
    with_modules(parent, path, [&](ModuleShelf& shelf) {
        auto arrival = kept.receive(log, shelf, open);
        if (const auto divergences = arrival.game.match->divergences(); !divergences.empty()) {
            const auto& first = divergences.front();
            const bool is_new = !exists(arrival.game.copy);
            auto mine = is_new ? std::move(arrival.game) : kept.resume(arrival.game.copy, shelf);
            arrival.warnings = {first_difference(first)};
            if (!is_new && ask_about(parent, first, arrival.differs_only_in_unsent) == wxID_NO) {
                arrival = {kept.take_as_separate(log, mine, first)};
            } else {
                arrival.game = std::move(mine);
            }
        }
        if (arrival.may_be_forged && !owns_up(parent, arrival.warnings))
            arrival.game = kept.resume(arrival.game.copy, shelf);
        if (fold(path.extension().string()) == ".plog")
            arrival.game.last_file = full_path(path);
        show_held(std::move(arrival.game)).tell(join(arrival.warnings, "\n"), arrival.is_routine ? Tone::news : Tone::refusal);
    });
}

} // namespace

bool is_game_file(const fs::path& path)
{
    std::error_code unreadable;
    const auto extension = fold(path.extension().string());
    if (contains(Words{".plog", ".eml", ".emlx", ".mbox"}, extension))
        return true;
    if (!is_regular_file(path, unreadable) || contains(Words{".pmod", ".pvar", ".xml"}, extension))
        return false;
    const auto bytes = read_file(path);
    if (vassal::is_saved_game(bytes))
        return true;
    if (looks_zipped(bytes))
        return extension == ".zip" && bytes.find("module.xml") == npos && !looks_zipped(unwrap_log(bytes, path.string()));
    const auto text = decode_text(bytes);
    return wrapping_of(text) == Wrapping::encoded_mail || text.find("@provost") != npos || text.find("@after") != npos;
}

bool has_open_game()
{
    return !play_windows().empty();
}

void start_game(wxWindow* parent)
{
    if (auto held = ask_for_new_game(parent, kept_games()))
        show_held(std::move(*held));
}

void open_game(wxWindow* parent, const fs::path& path)
{
    if (auto bytes = read_file(path); vassal::is_saved_game(bytes))
        open_vassal_log(parent, path);
    else
        receive_log(parent, {path.filename().string(), std::move(bytes)}, path);
}

void ask_and_open_game(wxWindow* parent)
{
    if (const auto path =
            ask_file_to_open(parent, "Open a Turn",
                             "Logs and saved mail|*.plog;*.eml;*.emlx;*.mbox;*.zip;*.txt;*.vlog;*.vsav;*.log;*.sav|All files|*"))
        open_game(parent, *path);
}

void paste_game(wxWindow* parent)
{
    const auto text = clipboard_text();
    if (trim(text).empty())
        throw Unusable("The clipboard holds no text. Copy the mail first.");
    receive_log(parent, {"the pasted text", text}, {});
}

void choose_kept_game(wxWindow* parent)
{
    const auto kept = kept_games();
    const auto games = kept.list();
    if (games.empty())
        throw Unusable("You have no game yet. Start one, or open a turn that you were sent.");
    wxDialog dialog(parent, wxID_ANY, "My Games", wxDefaultPosition, parent->FromDIP(wxSize(980, 420)),
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* list =
        new TextList(&dialog, {{"Game", 280}, {"You play", 90}, {"Whose turn", 220}, {"What is awaited", 290}, {"Waited", 80}});
    std::vector<TextList::Row> rows;
    rows.reserve(games.size());
    for (const auto& [copy, title, seat, situation, days] : games)
        rows.push_back({{printable(title), printable(seat), printable(situation.who), printable(situation.what),
                         days ? counted(static_cast<std::size_t>(*days), "day") : ""},
                        wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT),
                        situation.is_own_turn});
    list->SetName("my games");
    list->show(std::move(rows), "");
    list->SetItemState(0, wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED, wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED);
    list->Bind(wxEVT_LIST_ITEM_ACTIVATED, [&](wxListEvent&) { dialog.EndModal(wxID_OK); });
    dialog.SetSizer(new wxBoxSizer(wxVERTICAL));
    dialog.GetSizer()->Add(list, wxSizerFlags(1).Expand());
    dialog.GetSizer()->Add(dialog.CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags().Expand().Border());
    dialog.CentreOnParent();
    list->SetFocus();
    if (dialog.ShowModal() != wxID_OK)
        return;
    const auto chosen = static_cast<std::size_t>(std::max(list->GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED), 0L));
    with_modules(parent, {}, [&](ModuleShelf& shelf) { show_held(kept.resume(games.at(chosen).copy, shelf)); });
}

void upgrade_game(wxWindow* parent, const HeldGame& held, const std::string& author)
{
    const auto& own = held.files->module;
    ModuleShelf shelf(module_places());
    auto others = shelf.items();
    std::erase_if(others, [&](const ModuleShelf::Item& item) {
        return item.id != own.id || !item.fits.empty() || own.has_fingerprint(item.fingerprint);
    });
    if (others.empty())
        throw Unusable(fmt::format("Your module folders hold no other version of {} than {}.", own.name, own.version));
    Words titles;
    for (const auto& item : others)
        titles.push_back(printable(fmt::format("{} {}  ({})", item.name, item.version, item.path.string())));
    wxSingleChoiceDialog choice(parent, "You will see what changes before anything does.", "Move to Another Version",
                                to_wx(titles));
    if (others.size() > 1 && choice.ShowModal() != wxID_OK)
        return;
    const auto& item = others.at(others.size() > 1 ? static_cast<std::size_t>(choice.GetSelection()) : 0);
    const auto id = fold(own.id);
    const auto newer =
        shelf.open({id, item.version, wanted_by(LogFile{"your copy", held.match->text()}).variants, {{id, item.fingerprint}}});
    const auto moved = upgraded_log(*held.match, newer->module, author);
    const auto comparison = compare_rules(own, newer->module, {{"your copy", held.match->text()}}, {},
                                          {.trusted_lines = held.match->terms().trusted_lines, .is_being_played = true});
    Words changes;
    for (const auto& [label, findings] : {std::pair("No longer", &comparison.gone), {"Now", &comparison.fresh}}) {
        for (const auto& finding : *findings)
            changes.push_back(
                printable(fmt::format("{} {} in move {}: {}", label, name_of(finding.kind), finding.move, finding.message)));
    }
    const bool is_same_position = position_difference(comparison.before, comparison.after).empty();
    wxRichMessageDialog dialog(parent,
                               to_wx(printable(fmt::format("Move this game from version {} to {}?", own.version, item.version))),
                               "Move to Another Version", wxOK | wxCANCEL | wxICON_QUESTION);
    dialog.SetExtendedMessage(
        to_wx(fmt::format("The whole game is judged again: {}, and the position {}.{}",
                          changes.empty() ? "no verdict changes" : counted(changes.size(), "verdict changes", "verdicts change"),
                          is_same_position ? "stays as it is" : "changes",
                          Seat{author}.is_director() ? "" : "\nYour opponent needs that version too, and must agree.")));
    dialog.ShowDetailedText(to_wx(join(changes, "\n")));
    dialog.SetOKLabel("&Move the Game");
    if (dialog.ShowModal() == wxID_OK)
        show_held(kept_games().moved(held, moved, shelf)).tell("The game has been moved. End your turn to send it.", Tone::news);
}

void refuse_upgrade(wxWindow* parent, const HeldGame& held, const std::string& author)
{
    if (const auto moved = log_with_upgrade_refused(*held.match, author))
        with_modules(parent, {}, [&](ModuleShelf& shelf) { show_held(kept_games().moved(held, *moved, shelf)); });
}

void show_own_key(wxWindow* parent)
{
    const auto key = own_key().public_key();
    wxMessageDialog dialog(parent, "Provost seals your turns with this key.", "My Key", wxOK | wxCANCEL);
    dialog.SetExtendedMessage(
        to_wx(fmt::format("{}\n\nA director asks for these digits, which anyone may know. The secret half is the file {}. "
                          "Keep a copy of it, and take it with you to another computer.",
                          in_groups(key), own_key_file().string())));
    dialog.SetOKCancelLabels("&Copy the Digits", "Close");
    if (dialog.ShowModal() == wxID_OK)
        set_clipboard_text(key);
}

void back_up_games(wxWindow* parent)
{
    if (const auto path = ask_file_to_save(parent, "Back Up My Games and Key", "provost-backup", "zip"))
        save_files({{*path, make_backup(user_folder()), true}});
}

void restore_games(wxWindow* parent)
{
    // An open game would write its own copy back over the restored one.
    if (has_open_game())
        throw Unusable("Close your games first. They are kept under My Games.");
    if (const auto path = ask_file_to_open(parent, "Restore a Backup", "Backups|*.zip|All files|*"))
        wxMessageBox(to_wx(restore_backup(read_file(*path), path->string(), user_folder())), "Restore a Backup", wxOK, parent);
}

void open_audited_game(wxWindow* parent, const AuditPlan& plan, const AuditedGame& game, const Finding* finding)
{
    if (!game.error.empty())
        throw Unusable(game.error);
    const auto& names = game.files.checked;
    if (!game.files.module) {
        VassalPanel::Files files{game.files.vassal_module,
                                 vassal::is_module_file(game.files.vassal_module) ? plan.vassal_rules : VassalRules::Choice{}};
        for (const auto& name : names)
            files.logs.push_back(plan.folder / name);
        auto& panel = show_vassal_game(parent, std::move(files));
        if (finding != nullptr)
            panel.go_to(
                place_of(panel.checked().record, {fs::path(finding->origin.file).filename().string(), finding->origin.line}));
        return;
    }
    constexpr std::size_t digits = 16;
    const auto last = plan.folder / names.back();
    HeldGame held{.files = game.files.module,
                  .copy =
                      user_folder() / "games" / fmt::format("audit-{}.plog", hash_of(full_path(last).string()).substr(0, digits)),
                  .last_file = last.parent_path() / (last.stem().string() + "-director.plog"),
                  .seat = Seat::director(),
                  .seen = game.moves};
    const auto windows = play_windows();
    const auto open = std::ranges::find_if(
        windows, [&](PlayWindow* each) { return each->logic() != nullptr && each->logic()->held().copy == held.copy; });
    std::vector<LogFile> logs;
    logs.reserve(names.size());
    for (const auto& name : open == windows.end() ? names : Words{})
        logs.push_back(Worker(plan).read_log_file(name));
    if (open == windows.end())
        held.match = std::make_unique<Match>(held.files->module, std::move(logs), MatchTerms{.keeps_spelling = false});
    // One that is open may have rulings that are not yet saved.
    auto& window = open != windows.end() ? **open : show_held(std::move(held));
    window.Raise();
    window.logic()->go_to(finding != nullptr ? window.logic()->place_of(*finding) : window.logic()->present());
    // Only the audit knows the other copies, the tournament file and the journal.
    if (finding != nullptr && find_built_in(finding->rule) != nullptr)
        window.tell(finding->message, Tone::refusal);
}

void edit_module_folders(wxWindow* parent)
{
    const Field field{"places", "Folders", Field::Control::log, join(chosen_module_places(), "\n"),
                      fmt::format("One folder or file to a line. {} and the samples are always searched.",
                                  (user_folder() / "modules").string())};
    ask(parent, "Module Folders", {field}, [](const Fields& answers) {
        Words places;
        for (const auto& line : split(answers.front().value, '\n')) {
            if (!trim(line).empty() && !fs::exists(places.emplace_back(trim(line))))
                throw Unusable({places.back()}, "There is no such folder or file.");
        }
        choose_module_places(places);
    });
}

} // namespace provost::editor

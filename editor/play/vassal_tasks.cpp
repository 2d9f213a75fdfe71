#include "editor/play/vassal_tasks.hpp"

#include "checker/binding/binding_file.hpp"
#include "checker/play/vassal_shelf.hpp"
#include "checker/views/vassal_review.hpp"
#include "editor/design/tasks.hpp"
#include "editor/play/play_window.hpp"
#include "editor/teach/teach_dialog.hpp"
#include "editor/widgets/field_form.hpp"
#include "editor/widgets/places.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/system/system.hpp"
#include "module-format/xml/edit.hpp"

#include <fmt/core.h>
#include <wx/config.h>

namespace provost::editor {

namespace fs = std::filesystem;

namespace {

constexpr const char* vassal_module_files = "VASSAL and Provost modules|*.vmod;*.mod;*.pmod;module.xml;buildFile*|All files|*";

// What was chosen for a module is kept by its name, for its next log.
wxString setting_key(const std::string& module, const char* what)
{
    return to_wx(fmt::format("vassal/m-{}/{}", id_from(module), what));
}

Words recalled(const std::string& module, const char* what)
{
    auto lines = split(from_wx(wxConfig::Get()->Read(setting_key(module, what))), '\n');
    std::erase(lines, "");
    return lines;
}

void remember_choice(const std::string& module, const VassalPanel::Files& files)
{
    Words settings;
    for (const auto& [id, value] : files.rules.settings)
        settings.push_back(fmt::format("{}={}", id, value));
    Words variants;
    for (const auto& file : files.rules.variant_files)
        variants.push_back(file.string());
    for (const auto& [what, lines] :
         {std::pair("module", Words{full_path(files.module).string()}), {"variants", variants}, {"settings", settings}})
        wxConfig::Get()->Write(setting_key(module, what), to_wx(join(lines, "\n")));
    wxConfig::Get()->Flush();
}

VassalPanel::Files recalled_choice(const std::string& module)
{
    VassalPanel::Files files{join(recalled(module, "module"), "")};
    for (const auto& variant : recalled(module, "variants")) {
        if (!fs::exists(files.rules.variant_files.emplace_back(variant)))
            return {files.module};
    }
    for (const auto& line : recalled(module, "settings"))
        files.rules.settings[line.substr(0, line.find('='))] = line.substr(line.find('=') + 1);
    return files;
}

PlayWindow* window_with_vassal_game(wxWindow* within)
{
    auto* window = dynamic_cast<PlayWindow*>(wxGetTopLevelParent(within));
    return window != nullptr && window->vassal_game() != nullptr ? window : nullptr;
}

std::optional<fs::path> binding_among(const std::vector<fs::path>& variants)
{
    const auto found = std::ranges::find_if(variants, [](const fs::path& path) {
        Faults faults;
        return is_binding(load_source(path, faults));
    });
    return found != variants.end() ? std::optional(*found) : std::nullopt;
}

/// At the same step.
VassalPanel& show_again(VassalPanel& panel, VassalPanel::Files files)
{
    const auto place = panel.place();
    auto& fresh = show_vassal_game(&panel, std::move(files));
    fresh.go_to(place);
    return fresh;
}

} // namespace

VassalPanel& show_vassal_game(wxWindow* parent, VassalPanel::Files files)
{
    const wxBusyCursor busy;
    auto checked = check_vassal(std::make_shared<const VassalRules>(files.module, files.rules), files.read_logs(), files.viewer,
                                0, remembered_picks());
    remember_choice(checked.rules->build().name, files);
    auto* window = window_with_vassal_game(parent);
    window = window != nullptr ? window : new PlayWindow;
    window->show_vassal_game(std::move(files), std::move(checked));
    return *window->vassal_game();
}

void open_vassal_log(wxWindow* parent, const fs::path& log)
{
    const auto game = vassal::open_saved_game(read_file(log), log.filename().string());
    if (const auto* window = window_with_vassal_game(parent);
        window != nullptr && vassal::may_be_from(game, window->vassal_game()->checked().rules->build().name)) {
        auto files = window->vassal_game()->files();
        wxMessageDialog dialog(
            parent, to_wx(printable(fmt::format("Does {} follow on from {}?", game.name, files.logs.back().filename().string()))),
            "Another Log", wxYES_NO | wxCANCEL);
        dialog.SetExtendedMessage("If it does, it is checked that it starts where that one ended.");
        dialog.SetYesNoLabels("&Add It to the Game", "&Open It Alone");
        const int answer = dialog.ShowModal();
        files.logs.resize(answer == wxID_YES ? files.logs.size() : 0);
        std::erase_if(files.logs, [&](const fs::path& earlier) { return earlier.filename() == log.filename(); });
        files.logs.push_back(log);
        if (answer != wxID_CANCEL)
            show_vassal_game(parent, std::move(files));
        return;
    }
    auto files = game.module.empty() ? VassalPanel::Files{} : recalled_choice(game.module);
    if (!fs::exists(files.module)) {
        auto places = module_places();
        places.insert(places.begin(), {full_path(log).parent_path(), full_path(log).parent_path().parent_path()});
        auto module = VassalShelf(places).find(game, full_path(log).parent_path());
        if (!module)
            module = ask_file_to_open(parent,
                                      game.module.empty() ? "Where Is This Log's Module?"
                                                          : "Where Is the Module " + printable(game.module) + "?",
                                      vassal_module_files);
        if (!module)
            return;
        // An old log does not name its module, so what was chosen for that can only now be looked up.
        const auto title = vassal::module_title(*module);
        files = title ? recalled_choice(title->first) : VassalPanel::Files{};
        files.module = *module;
    }
    files.logs = {log};
    show_vassal_game(parent, std::move(files));
}

void choose_vassal_rules(wxWindow* window, const VassalPanel& panel)
{
    auto files = panel.files();
    const auto id = id_from(panel.checked().rules->build().name);
    auto places = module_places();
    append(places, {full_path(files.module).parent_path(), full_path(files.logs.back()).parent_path()});
    auto variants = ModuleShelf(places).items();
    std::erase_if(variants, [&](const ModuleShelf::Item& item) {
        return item.fits != "*" && (item.fits != id || !goes_with(files.module, item.path));
    });
    Words choices{"No variant file"};
    for (const auto& variant : variants)
        choices.push_back(printable(fmt::format("{} {}", variant.name, variant.version)));
    append(choices, {"Another variant file…", "Another module, such as a Provost one with its own rules…"});
    wxSingleChoiceDialog dialog(window, "Judge the moves by:", "Rules", to_wx(choices));
    if (dialog.ShowModal() != wxID_OK)
        return;
    const auto place = static_cast<std::size_t>(dialog.GetSelection());
    const bool is_module = place + 1 == choices.size();
    auto file = place > 0 && place <= variants.size() ? std::optional(variants[place - 1].path) : std::nullopt;
    if (place > variants.size()) {
        file = ask_file_to_open(window, is_module ? "Choose the Module" : "Choose the Variant",
                                is_module ? vassal_module_files : "Variants|*.pvar;*.xml|All files|*");
        if (!file)
            return;
    }
    const auto earlier = std::exchange(files.rules, {}).settings;
    if (file && is_module)
        files.module = *file;
    else if (file)
        files.rules.variant_files = {full_path(*file)};
    const VassalRules rules(files.module, files.rules);
    const auto questions = fields_for(settings_of(rules, earlier));
    const auto take = [&](const Fields& answers) {
        for (const auto& answer : answers)
            files.rules.settings[answer.key] = answer.value;
        const VassalRules trial(files.module, files.rules);
    };
    if (questions.empty() || ask(window, "Settings", questions, take))
        show_vassal_game(window, std::move(files));
}

void teach_vassal_rules(VassalPanel& panel)
{
    auto files = panel.files();
    const auto old = binding_among(files.rules.variant_files);
    const BindableModule module(files.module, files.rules.extensions);
    const auto saved = teach_module(wxGetTopLevelParent(&panel), module, panel.checked().record, old);
    if (!saved)
        return;
    if (!old)
        files.rules = {{full_path(*saved)}, files.rules.extensions};
    show_again(panel, std::move(files))
        .tell(fmt::format("Saved as {}. It holds no art, so you may send it to others.", saved->string()), Tone::news);
}

void accept_vassal_moves(VassalPanel& panel, const std::vector<VassalBinding::Acceptance>& answers)
{
    const auto& files = panel.files();
    const auto path = panel.checked().rules->package() != nullptr ? binding_among(files.rules.variant_files) : std::nullopt;
    if (!path)
        throw Unusable("These rules are no binding that Teach the Rules has made. Their designer can add an <accept> to them.");
    const BindableModule module(files.module, files.rules.extensions);
    auto draft = read_binding(*path, module);
    append(draft.acceptances, answers);
    save_binding(draft, module, *path);
    const auto asked = panel.checked().questions.size();
    auto& fresh = show_again(panel, files);
    const auto left = fresh.checked().questions.size();
    fresh.tell(
        fmt::format("That answers {}, and leaves {}. Teach the Rules can take it back.", counted(asked - left, "question"), left),
        Tone::news);
}

void pick_vassal_attack(VassalPanel& panel, const ReadRoll& roll, const std::string& attack)
{
    const auto& files = panel.checked().record.files;
    remember_pick(std::ranges::find(files, roll.origin.file, &vassal::GameFile::name)->hash, roll.origin.line, attack);
    show_again(panel, panel.files())
        .tell(attack.empty() ? "Your pick is forgotten." : "Provost will remember that for this roll.", Tone::news);
}

void answer_vassal_question(VassalPanel& panel, const FactInQuestion& question, std::optional<bool> answer)
{
    remember_answer(question.key, answer);
    show_again(panel, panel.files())
        .tell(answer ? "Provost will remember that for this step." : "Your answer is forgotten.", Tone::news);
}

void save_vassal_reading(VassalPanel& panel)
{
    const auto name = fs::path(panel.checked().record.files.back().name).stem().string();
    if (const auto file = ask_file_to_save(&panel, "Save the Reading", name, "plog")) {
        save_reading(panel.checked(), *file);
        panel.tell(fmt::format("Saved as {}.", file->string()), Tone::news);
    }
}

void see_vassal_game_as(VassalPanel& panel, const std::string& viewer)
{
    auto files = panel.files();
    wxMessageDialog dialog(&panel,
                           to_wx(viewer == vassal::all_seeing ? "Show every side's secrets?"
                                                              : printable(fmt::format("Show the secrets of {}?", viewer))),
                           "Hidden Counters", wxYES_NO | wxNO_DEFAULT);
    dialog.SetExtendedMessage("Hands and hidden counters will be shown. If you play in this game, look only at your own.");
    dialog.SetYesNoLabels("&Show", "&Cancel");
    if (std::exchange(files.viewer, viewer) != viewer && (viewer.empty() || dialog.ShowModal() == wxID_YES))
        show_again(panel, std::move(files));
}

} // namespace provost::editor

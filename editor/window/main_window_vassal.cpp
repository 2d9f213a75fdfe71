#include "checker/pictures/vassal_export.hpp"
#include "checker/pictures/vassal_import.hpp"
#include "checker/script/rule_compiler.hpp"
#include "editor/design/tasks.hpp"
#include "editor/widgets/prose_box.hpp"
#include "editor/window/main_window.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/model/variants.hpp"

namespace provost::editor {
namespace {

void show_left_out(wxWindow* parent, const char* title, const std::string& news, const Words& left_out)
{
    wxDialog dialog(parent, wxID_ANY, title, wxDefaultPosition, parent->FromDIP(wxSize(640, 440)),
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    Prose prose{{news}, {}, {left_out.empty() ? "Nothing was left out." : "Left out", ProseBox::Style::heading}};
    for (const auto& item : left_out)
        append(prose, {{item, ProseBox::Style::plain, 1}, {}});
    auto* box = new ProseBox(&dialog, "left out");
    box->show(std::move(prose));
    dialog.SetSizer(new wxBoxSizer(wxVERTICAL));
    dialog.GetSizer()->Add(box, wxSizerFlags(1).Expand().Border());
    dialog.GetSizer()->Add(dialog.CreateStdDialogButtonSizer(wxOK), wxSizerFlags().Expand().Border());
    dialog.FindWindow(wxID_OK)->SetFocus();
    dialog.ShowModal();
}

} // namespace

void MainWindow::import_vassal(const std::filesystem::path& path)
{
    vassal::Import made;
    const auto work = [&](const Pulse& pulse) { made = import_from_vassal(vassal::Package(path), pulse); };
    if (!may_let_go() || !run_long(this, "Importing " + path.filename().string(), work))
        return;
    Project project(std::move(made.source));
    project.mark_modified();
    show_project(std::move(project));
    if (const auto maps = workspace_->project().children_of(workspace_->project().root(), "map"); !maps.empty())
        workspace_->select({maps.front()});
    show_left_out(this, "Imported",
                  "The module has no terrain and no rules yet. When you have added them, it checks the VASSAL module's logs.",
                  made.left_out);
}

void MainWindow::export_vassal()
{
    const auto& project = workspace_->project();
    const ModuleFiles files(project.base() != nullptr ? std::vector{*project.base(), project.source()}
                                                      : std::vector{project.source()});
    const auto& module = files.module;
    const auto path = ask_file_to_save(this, "Export for VASSAL", module.id, "vmod");
    FileTree made;
    const auto work = [&](const Pulse& pulse) {
        made = export_to_vassal(
            files, *compile_rules(module, {with_requirements(module, usual_variants(module)), {}, module.origin}), pulse);
    };
    if (!path || !run_long(this, "Exporting " + path->filename().string(), work))
        return;
    save_file(*path, zip(made));
    show_left_out(this, "Exported", "Saved as " + path->string() + ".", {left_out_of_exports});
}

} // namespace provost::editor

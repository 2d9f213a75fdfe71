#include "editor/window/main_window.hpp"

#include "editor/widgets/banner.hpp"
#include "editor/window/outline_pane.hpp"
#include "editor/window/property_pane.hpp"
#include "editor/window/report_panes.hpp"
#include "editor/window/start_page.hpp"

#include <fmt/core.h>
#include <wx/aui/auibook.h>
#include <wx/aui/dockart.h>
#include <wx/config.h>
#include <wx/wupdlock.h>

namespace provost::editor {

MainWindow::MainWindow() : wxFrame(nullptr, wxID_ANY, "Provost"), docks_(this)
{
    restore_size(*this, "");
    catch_files(this, [this](const std::filesystem::path& path) { take_file(path); });
    CreateStatusBar();
    make_menus();
    make_toolbar();
    make_panes();
    working_layout_ = wxConfig::Get()->Read("layout", first_layout_);
    hide_panes();
    Bind(wxEVT_CLOSE_WINDOW, &MainWindow::on_close, this);
}

MainWindow::~MainWindow()
{
    end_playtest();
    // The panes refer to the workspace to the last.
    outline_->attach(nullptr);
    properties_->attach(nullptr);
    docks_.UnInit();
    middle_->Destroy();
}

void MainWindow::make_panes()
{
    middle_ = new wxPanel(this);
    banner_ = new Banner(middle_);
    middle_->SetSizer(new wxBoxSizer(wxVERTICAL));
    middle_->GetSizer()->Add(banner_, wxSizerFlags().Expand());
    outline_ = new OutlinePane(this);
    outline_->on_menu = [this] { show_part_menu(); };
    properties_ = new PropertyPane(this);
    reports_ = new wxAuiNotebook(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxAUI_NB_TOP | wxBORDER_NONE);
    problems_ = new ProblemsPane(reports_, [this](const Origin& origin) { go_to(origin); });
    examples_ = new ExamplesPane(reports_, [this](const Origin& origin) { go_to(origin); }, [this] { run_examples(); });
    reports_->AddPage(problems_, "Problems", true, icon("problem", 16));
    reports_->AddPage(examples_, "Examples", false, icon("example", 16));

    auto* art = docks_.GetArtProvider();
    art->SetMetric(wxAUI_DOCKART_GRADIENT_TYPE, wxAUI_GRADIENT_NONE);
    art->SetMetric(wxAUI_DOCKART_CAPTION_SIZE, FromDIP(22));
    art->SetColour(wxAUI_DOCKART_INACTIVE_CAPTION_COLOUR, is_dark_theme() ? "#424242" : "#e3e1dd");
    art->SetColour(wxAUI_DOCKART_INACTIVE_CAPTION_TEXT_COLOUR, wxSystemSettings::GetColour(wxSYS_COLOUR_WINDOWTEXT));
    art->SetColour(wxAUI_DOCKART_BORDER_COLOUR, is_dark_theme() ? "#202020" : "#c9c6c0");
    const auto pane = [this](const char* name, int width, int height) {
        return wxAuiPaneInfo()
            .Name(name)
            .Caption(name)
            .BestSize(FromDIP(wxSize(width, height)))
            .FloatingSize(FromDIP(wxSize(width, height + 100)))
            .MinSize(FromDIP(wxSize(120, 70)));
    };
    docks_.AddPane(middle_, wxAuiPaneInfo().Name("middle").CenterPane());
    docks_.AddPane(outline_, pane("Module", 250, 500).Left().Layer(1));
    docks_.AddPane(properties_, pane("Properties", 290, 500).Right().Layer(1));
    docks_.AddPane(reports_, pane("Checks", 600, 150).Bottom());
    docks_.Update();
    first_layout_ = docks_.SavePerspective();
}

void MainWindow::show_in_middle(wxWindow* window)
{
    if (shown_ != nullptr)
        retire(shown_);
    shown_ = window;
    middle_->GetSizer()->Insert(0, window, wxSizerFlags(1).Expand());
    middle_->Layout();
}

void MainWindow::hide_panes()
{
    for (auto* pane : std::initializer_list<wxWindow*>{outline_, properties_, reports_})
        docks_.GetPane(pane).Hide();
    docks_.Update();
}

void MainWindow::show_start_page()
{
    show_in_middle(make_start_page(middle_, recent_files(),
                                   [this](const std::filesystem::path& path) { CallAfter([=, this] { take_file(path); }); }));
}

void MainWindow::show_project(std::optional<Project> project)
{
    if (workspace_)
        working_layout_ = docks_.SavePerspective();
    end_playtest();
    outline_->attach(nullptr);
    properties_->attach(nullptr);
    problems_->clear();
    examples_->clear();
    reports_->SetPageText(0, "Problems");
    banner_->tell("", Tone::news);
    view_ = nullptr;
    // The old view goes a moment later, and its workspace only after that.
    const auto old = std::exchange(workspace_, nullptr);
    if (old)
        old->detach();
    if (project) {
        const auto close_cells = [this] {
            properties_->close_cells();
            if (view_ != nullptr)
                view_->close_cells();
        };
        Workspace::Listener listener{[this](Workspace::Change change) { on_change(change); },
                                     [this](const std::string& text, Tone tone) { banner_->tell(text, tone); },
                                     [this](const std::string& text) { SetStatusText(to_wx(text)); }, close_cells};
        workspace_ = std::make_shared<Workspace>(std::move(*project), recovery_shelf(), std::move(listener));
        if (!docks_.LoadPerspective(working_layout_))
            docks_.LoadPerspective(first_layout_);
        outline_->attach(workspace_.get());
        properties_->attach(workspace_.get());
        show_view(Workspace::Change::contents);
    } else {
        hide_panes();
        show_start_page();
    }
    wxTheApp->CallAfter([old] {});
    show_title();
}

void MainWindow::show_title()
{
    if (!workspace_) {
        SetTitle("Provost");
        return;
    }
    const auto& project = workspace_->project();
    const auto file = project.source().path.filename().string();
    SetTitle(to_wx(printable(fmt::format("{}{}{} – Provost", project.is_modified() ? "*" : "",
                                         title_of(project, {project.root()}), file.empty() ? "" : " (" + file + ")"))));
}

void MainWindow::show_view(Workspace::Change change)
{
    const auto& project = workspace_->project();
    const auto subject = subject_of(project, workspace_->topic());
    const auto name = view_name(project, subject);
    if (view_ != nullptr && view_->subject() == subject && name == view_name_) {
        view_->refresh(change);
        return;
    }
    // Renaming a file makes its view anew, and typing should go on where it was.
    const auto* focus = FindFocus();
    const bool keeps_focus = view_ != nullptr && name == view_name_ && focus != nullptr && view_->IsDescendant(FindFocus());
    const auto focus_name = keeps_focus ? focus->GetName() : wxString();
    view_ = nullptr;
    view_name_ = name;
    SetStatusText("");
    view_ = make_view(middle_, *workspace_, subject);
    show_in_middle(view_);
    if (auto* twin = keeps_focus ? view_->FindWindow(focus_name) : nullptr)
        twin->SetFocus();
}

void MainWindow::on_change(Workspace::Change change)
{
    show_view(change);
    outline_->refresh(change);
    properties_->refresh(change);
    if (change == Workspace::Change::contents) {
        examples_->mark_outdated();
        show_title();
    }
    if (const auto& problems = workspace_->problems(); change == Workspace::Change::problems && problems) {
        problems_->refresh(*workspace_);
        reports_->SetPageText(0, to_wx(problems->empty() ? "Problems" : fmt::format("Problems ({})", problems->size())));
    }
}

void MainWindow::go_to(const Origin& origin)
{
    if (const auto topic = workspace_ ? topic_at(workspace_->project(), origin) : std::nullopt) {
        workspace_->select(*topic);
        view_->reveal(origin);
    }
}

void MainWindow::run_examples()
{
    workspace_->flush();
    docks_.GetPane(reports_).Show();
    docks_.Update();
    reports_->SetSelection(workspace_->attempt([this] { examples_->run(*workspace_); }) ? 1 : 0);
}

void MainWindow::report(const std::string& message)
{
    banner_->tell(message, Tone::refusal);
}

bool MainWindow::has_reported() const
{
    return banner_->IsShown();
}

void MainWindow::on_close(wxCloseEvent& event)
{
    if (event.CanVeto() && !may_let_go()) {
        event.Veto();
        return;
    }
    wxConfig::Get()->Write("layout", workspace_ ? docks_.SavePerspective() : working_layout_);
    note_size(*this, "");
    // When the system shuts down there is no asking, so unsaved work stays to be recovered.
    if (workspace_ && !event.CanVeto())
        workspace_->leave_for_recovery();
    if (workspace_)
        workspace_->detach();
    Destroy();
}

} // namespace provost::editor

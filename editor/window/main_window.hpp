#pragma once

#include "editor/design/view.hpp"
#include "editor/widgets/menus.hpp"

#include <wx/aui/framemanager.h>
#include <wx/filehistory.h>
#include <wx/weakref.h>

class wxAuiNotebook;

namespace provost::editor {

class Banner;
class ExamplesPane;
class OutlinePane;
class ProblemsPane;
class PropertyPane;

class MainWindow : public wxFrame {
public:
    MainWindow();
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    /// Opens a module, variant or game, or takes a spreadsheet or picture into the one that is open.
    void take_file(const std::filesystem::path& path);
    /// Asks about each piece of work that a crash left behind.
    void offer_recovery();
    void show_start_page();
    void report(const std::string& message);
    [[nodiscard]] bool has_reported() const;

    /// Null on the start page.
    [[nodiscard]] Workspace* workspace() const { return workspace_.get(); }

private:
    // main_window.cpp
    void make_panes();
    void hide_panes();
    void show_project(std::optional<Project> project);
    void on_change(Workspace::Change change);
    void show_view(Workspace::Change change);
    void show_in_middle(wxWindow* window);
    void show_title();
    void go_to(const Origin& origin);
    void run_examples();
    void on_close(wxCloseEvent& event);

    // main_window_menus.cpp
    void make_menus();
    void make_toolbar();
    wxMenu* make_menu(const std::vector<Command>& commands);
    std::vector<Command> file_commands();
    std::vector<Command> edit_commands();
    std::vector<Command> part_commands();
    std::vector<Command> view_commands();
    void fill_add_menu(wxMenu& menu);
    void show_part_menu();
    void perform(int command);
    void edit_topic(const std::string& name, const std::function<void(Transaction&, const Address&)>& change);
    void delete_topic();
    void change_in_variant(bool deletes);
    [[nodiscard]] bool is_own_part() const;

    // main_window_play.cpp
    std::vector<Command> play_commands();
    void playtest();
    void end_playtest();

    // main_window_vassal.cpp
    void import_vassal(const std::filesystem::path& path);
    void export_vassal();

    // main_window_files.cpp
    void create_module();
    void create_variant();
    void open(const std::filesystem::path& path);
    [[nodiscard]] std::optional<Source> choose_base(const Source& variant);
    /// These give false if the user cancels, or saving fails.
    bool save();
    bool save_as(Source::Form form);
    bool store(const std::function<void(Project&)>& how);
    bool may_let_go();
    void remember(const std::filesystem::path& path);
    [[nodiscard]] std::vector<std::filesystem::path> recent_files() const;

    wxAuiManager docks_;
    wxString first_layout_;
    wxString working_layout_; ///< of the panes, which the start page hides
    wxFileHistory history_;
    wxPanel* middle_ = nullptr;
    wxWindow* shown_ = nullptr;
    View* view_ = nullptr;
    std::string view_name_;
    Banner* banner_ = nullptr;
    OutlinePane* outline_ = nullptr;
    PropertyPane* properties_ = nullptr;
    wxAuiNotebook* reports_ = nullptr;
    ProblemsPane* problems_ = nullptr;
    ExamplesPane* examples_ = nullptr;
    std::shared_ptr<Workspace> workspace_;
    wxWeakRef<wxWindow> playtest_;
};

/// Where unsaved work is kept against a crash.
std::filesystem::path recovery_shelf();

} // namespace provost::editor

#pragma once

#include "checker/views/form.hpp"
#include "editor/play/game_panel.hpp"
#include "editor/play/vassal_panel.hpp"
#include "editor/widgets/menus.hpp"

namespace provost::editor {

/// The Play workspace: a window for one game.
class PlayWindow : public wxFrame {
public:
    PlayWindow();

    void show_game(HeldGame held);
    void show_vassal_game(VassalPanel::Files files, CheckedVassalGame checked);
    void tell(const std::string& message, Tone tone);
    /// Null unless a Provost game is shown.
    [[nodiscard]] BoardLogic* logic() const;
    /// Null unless one of VASSAL's is.
    [[nodiscard]] VassalPanel* vassal_game() const { return dynamic_cast<VassalPanel*>(panel_); }

    /// Of a playtest: puts an example into the module that is being edited.
    std::function<void(const Element&)> on_example;

private:
    // play_window.cpp
    void show_panel(ReviewPanel* panel);
    void make_menus();
    std::vector<Command> game_commands();
    std::vector<Command> move_commands();
    std::vector<Command> review_commands();
    std::vector<Command> seat_commands();
    std::function<void()> asking(Form (*form)(BoardLogic&));

    // play_window_tasks.cpp
    void end_turn();
    void mail_log();
    void save_log();
    void copy_log(bool is_whole);
    void save_page();
    void make_example();

    wxPanel* middle_;
    ReviewPanel* panel_ = nullptr;
};

} // namespace provost::editor

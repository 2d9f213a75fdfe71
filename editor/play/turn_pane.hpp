#pragma once

#include "checker/views/turn_view.hpp"
#include "editor/play/draft_form.hpp"

namespace provost::editor {

/// In the present: what may be done, or the move being made. In the past: a move, its findings and its working.
class TurnPane : public wxPanel {
public:
    TurnPane(wxWindow* parent, BoardLogic& logic);

    void refresh();

private:
    void show_seats();
    void press(const Button& button);
    void show_buttons(std::vector<Button> buttons);
    void play_through();

    BoardLogic& logic_;
    std::vector<Seat> seats_;
    wxChoice* seat_;
    wxStaticText* situation_;
    wxStaticText* moment_;
    ProseBox* prose_;
    wxPanel* buttons_ = nullptr;
    std::vector<Button> shown_buttons_;
    DraftForm* form_ = nullptr;
    wxTimer player_{this};      ///< steps through the moves
    std::size_t played_to_ = 0; ///< the place at which it left the board
    bool shows_every_rule_ = false;
};

} // namespace provost::editor

#pragma once

#include "checker/views/draft_view.hpp"
#include "editor/widgets/prose_box.hpp"

namespace provost::editor {

/// The params of the move being made, what the judge says of it, and the button that plays it.
class DraftForm : public wxPanel {
public:
    /// It serves the logic's present draft, and no later one.
    DraftForm(wxWindow* parent, BoardLogic& logic);

    [[nodiscard]] bool is_current() const { return number_ == logic_.draft_number(); }
    void refresh();

private:
    struct Row {
        wxRadioButton* focus = nullptr;
        wxWindow* control = nullptr;
        Data offered; ///< after the choice's first line, which is the value
    };

    Row make_row(std::size_t param, const DraftView::Row& shown, wxSizer& grid);
    void edit(const std::function<void(MoveDraft&)>& how) const;
    void choose(std::size_t param, int line);
    void take_typed(std::size_t param, const std::string& text) const;
    static void show_row(Row& row, DraftView::Row shown);

    BoardLogic& logic_;
    int number_;
    std::vector<Row> rows_;
    ProseBox* verdict_;
    wxTextCtrl* dice_;
    wxButton* play_;
    bool is_showing_ = false;
};

} // namespace provost::editor

#pragma once

#include "editor/design/workspace.hpp"
#include "editor/widgets/field_form.hpp"

namespace provost::editor {

/// A form for each of some parts, one above the other.
class PartCards : public wxScrolledWindow {
public:
    PartCards(wxWindow* parent, Workspace& workspace);

    /// Keeps each card that still fits, and with it the caret.
    void show(const std::vector<Part>& parts);
    void show_problems();
    /// Marks the selected topic's card, and scrolls to it.
    void show_topic();
    void reveal(const Origin& origin);

private:
    struct Card {
        Part part;
        std::string element;
        wxPanel* panel = nullptr;
        wxStaticText* title = nullptr;
        wxStaticText* help = nullptr;
        FieldForm* form = nullptr;
    };

    [[nodiscard]] Fields fields_for(const Part& part) const;
    Card make_card(const Part& part, bool is_alone);
    wxSizer* make_header(Card& card);
    Card* card_of(const wxPanel* panel);
    void on_change(const wxPanel* panel, std::size_t field, FieldForm::Haste haste);

    Workspace& workspace_;
    std::vector<Card> cards_;
    std::pair<const wxPanel*, std::size_t> typing_; ///< the field whose text is going into the module
};

} // namespace provost::editor

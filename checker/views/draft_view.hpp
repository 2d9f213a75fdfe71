#pragma once

#include "checker/play/board_logic.hpp"
#include "checker/views/prose.hpp"

namespace provost {

/// The form of the move being made: its params, what the judge says of it, and the button that plays it.
struct DraftView {
    struct Row {
        enum class Entry : std::uint8_t { path, typed, choice };

        std::string id;
        std::string name;
        Entry entry = Entry::choice;
        bool is_on_board = false;
        bool has_focus = false; ///< clicks on the map are for it
        std::string value;      ///< empty if it has none
        std::string blank;      ///< what a choice shows then
        Data offered;
        Words lines; ///< one for each that is offered
    };

    std::string heading;
    std::vector<Row> rows;
    Prose verdict;
    std::string play_label;
    bool takes_dice = false;
    bool takes_comment = false;
};

/// There must be a draft.
DraftView draft_view(BoardLogic& logic);

/// One that a row offers. A list takes it in, or lets it go.
void choose_value(MoveDraft& draft, std::size_t param, const Datum& value);
void type_value(MoveDraft& draft, std::size_t param, const std::string& text, const Ruleset& rules);

} // namespace provost

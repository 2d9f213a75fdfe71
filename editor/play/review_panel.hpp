#pragma once

#include "editor/play/board_tabs.hpp"
#include "editor/play/counter_list.hpp"
#include "editor/play/record_panes.hpp"

namespace provost::editor {

class Banner;

/// The panes with which any record of a game is gone through: its moves, the board with a scrubber, and the counters in a space.
class ReviewPanel : public wxPanel {
public:
    [[nodiscard]] const Scrubber& scrubber() const { return *scrubber_; }
    [[nodiscard]] const BoardTabs& boards() const { return *boards_; }
    [[nodiscard]] virtual std::string title() const = 0;
    /// With no text, the last message goes.
    void tell(const std::string& message, Tone tone);

protected:
    using wxPanel::wxPanel;

    using MakePane = std::function<wxWindow*(wxWindow*)>;

    /// `make_detail` makes the pane at the top right, and `make_lead` any that lies above the board.
    void lay_out(const Board& board, const std::vector<Chart>& charts, std::vector<const FileTree*> pictures,
                 const MakePane& make_detail, const MakePane& make_lead = {});
    virtual void go_to(std::size_t place) = 0;

    RecordPane* record_ = nullptr;
    BoardTabs* boards_ = nullptr;
    Scrubber* scrubber_ = nullptr;
    CounterList* counters_ = nullptr;

private:
    Banner* banner_ = nullptr;
};

} // namespace provost::editor

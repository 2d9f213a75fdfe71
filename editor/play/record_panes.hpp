#pragma once

// Going through a record of a game, whose moments are numbered places.

#include "checker/views/record_view.hpp"
#include "editor/widgets/prose_box.hpp"
#include "editor/widgets/text_list.hpp"

namespace provost::editor {

/// The verdict, the moves and the findings.
class RecordPane : public wxPanel {
public:
    using Line = RecordView::Line;

    explicit RecordPane(wxWindow* parent);

    void show(RecordView view);
    void follow(std::size_t place);

    std::function<void(std::size_t place)> on_place;

private:
    wxStaticText* verdict_;
    TextList* move_list_;
    TextList* finding_list_;
    std::vector<Line> moves_;
    std::vector<Line> findings_;
    bool is_following_ = false;
};

/// A slider with buttons to step.
class Scrubber : public wxPanel {
public:
    enum class Jump : std::uint8_t { start, back, forward, end, last_finding, next_finding };

    explicit Scrubber(wxWindow* parent);

    void show(std::size_t place, std::size_t last, std::set<std::size_t> findings);
    /// Nothing if there is nowhere to go.
    [[nodiscard]] std::optional<std::size_t> target_of(Jump jump) const;
    void jump(Jump jump) const;

    std::function<void(std::size_t place)> on_place;

private:
    wxSlider* slider_;
    std::vector<std::pair<Jump, wxButton*>> buttons_;
    std::size_t place_ = 0;
    std::size_t last_ = 0;
    std::set<std::size_t> findings_;
};

} // namespace provost::editor

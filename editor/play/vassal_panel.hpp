#pragma once

#include "checker/views/vassal_review.hpp"
#include "editor/play/review_panel.hpp"

namespace provost::editor {

/// A game that was played in VASSAL, to review on its module's own art.
class VassalPanel : public ReviewPanel {
public:
    /// What was opened.
    struct Files {
        std::filesystem::path module;
        VassalRules::Choice rules;
        std::vector<std::filesystem::path> logs;
        std::string viewer; ///< empty for what every side sees

        /// Throws Unusable.
        [[nodiscard]] std::vector<vassal::GameBytes> read_logs() const;
    };

    VassalPanel(wxWindow* parent, Files files, CheckedVassalGame checked);
    VassalPanel(const VassalPanel&) = delete;
    VassalPanel& operator=(const VassalPanel&) = delete;
    ~VassalPanel() override;

    [[nodiscard]] std::string title() const override { return review_.title(); }
    [[nodiscard]] const Files& files() const { return files_; }
    [[nodiscard]] const CheckedVassalGame& checked() const { return review_.checked(); }

    [[nodiscard]] std::size_t place() const { return review_.place(); }

    void go_to(std::size_t place) override;

private:
    wxWindow* make_detail(wxWindow* parent);
    wxWindow* make_viewer_choice(wxWindow* parent);
    /// Says why, if it fails.
    void attempt(const std::function<void()>& task);
    void accept(VassalBinding::Acceptance MoveInQuestion::* answer);
    /// Nothing forgets the answer.
    void answer(std::optional<bool> is_so);
    wxSizer* make_pick_row(wxWindow* pane);
    void show_choices();
    void show_counters(CounterView view);

    Files files_;
    VassalReview review_;
    std::vector<Chart> no_charts_;
    std::set<std::size_t> finding_places_;
    ProseBox* prose_ = nullptr;
    wxSizer* answers_ = nullptr;
    wxSizer* yes_or_no_ = nullptr;
    wxSizer* second_thoughts_ = nullptr;
    wxSizer* picking_ = nullptr;
    wxChoice* attacks_ = nullptr;
    wxWindow* pick_button_ = nullptr;
};

} // namespace provost::editor

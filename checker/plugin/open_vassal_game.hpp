#pragma once

#include "checker/plugin/open_game.hpp"
#include "checker/views/vassal_review.hpp"

namespace provost {

/// A game that was played in VASSAL, to review.
class OpenVassalGame final : public OpenGame {
public:
    struct Files {
        std::filesystem::path module;
        VassalRules::Choice rules;
        std::vector<vassal::GameBytes> logs;
        std::string viewer; ///< empty for what every side sees
    };

    /// Throws Unusable.
    explicit OpenVassalGame(Files files);

    [[nodiscard]] const Files& files() const { return files_; }
    [[nodiscard]] Json rulebook(const std::string& search) const override;
    [[nodiscard]] std::string report(bool with_state) const override;

private:
    void take(const std::string& deed, const Json& request) override;
    void fill_in(Json& view) override;
    [[nodiscard]] const Board& board() const override { return review_.stage().board(); }
    [[nodiscard]] Point bare_size(std::size_t sheet) const override { return review_.stage().size_of(sheet); }
    void dress(Scene& scene, std::size_t sheet) override { review_.dress(scene, sheet); }
    Json draw_marks(const Pen& pen, const Scene& scene, const Json& request) override;

    void go_to(std::size_t place);
    /// At the same step.
    void open_again(Files files, const std::string& news = "");
    std::vector<Button> buttons();
    Form rules_form();
    Form viewer_form();

    Files files_;
    VassalReview review_;
    CounterView counters_;
    Json digests_;
};

/// What he last chose for this VASSAL module. If he never did, the one variant file of his own that was made for it.
VassalRules::Choice rules_recalled_for(const std::filesystem::path& module);

} // namespace provost

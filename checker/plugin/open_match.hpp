#pragma once

#include "checker/plugin/open_game.hpp"

namespace provost {

KeptGames own_games();

/// One of Provost's own games, to review and to play on.
class OpenMatch final : public OpenGame {
public:
    /// `given` are the files that it came in, if they hold the whole of it.
    OpenMatch(HeldGame held, RefereeLine referee, std::vector<LogFile> given = {});

    [[nodiscard]] BoardLogic& logic() { return logic_; }
    [[nodiscard]] Json rulebook(const std::string& search) const override;
    [[nodiscard]] std::string report(bool with_state) const override;
    /// If another window has changed the kept copy, gives the game as it now is. Otherwise null.
    [[nodiscard]] std::unique_ptr<OpenMatch> overtaken() const;

private:
    void take(const std::string& deed, const Json& request) override;
    void fill_in(Json& view) override;
    [[nodiscard]] const Board& board() const override { return logic_.match().game().rules().board(); }
    [[nodiscard]] Point bare_size(std::size_t /*sheet*/) const override { return {}; }
    void dress(Scene& scene, std::size_t sheet) override;
    Json draw_marks(const Pen& pen, const Scene& scene, const Json& request) override;

    void follow(BoardLogic::Change change);
    void take_gesture(const std::string& deed, const Json& request);
    void edit_draft(const std::string& deed, const Json& request);
    void send();
    [[nodiscard]] std::string text_on_disk() const;
    std::vector<Button> turn_buttons(std::vector<Button> buttons);
    std::vector<Button> commands();
    Json json_of_draft();
    Json json_of_counters();

    RefereeLine referee_;
    BoardLogic logic_;
    std::vector<LogFile> given_;
    std::string kept_text_;
    bool shows_every_rule_ = false;
    std::optional<PieceId> lifted_;
    std::vector<Button> menu_;
    Json sending_;
};

} // namespace provost

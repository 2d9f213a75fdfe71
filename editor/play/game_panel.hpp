#pragma once

#include "checker/play/board_logic.hpp"
#include "editor/play/review_panel.hpp"

namespace provost::editor {

class RulesPage;
class TurnPane;

/// A Provost game on its board, to review and to play on.
class GamePanel : public ReviewPanel {
public:
    GamePanel(wxWindow* parent, HeldGame held);
    GamePanel(const GamePanel&) = delete;
    GamePanel& operator=(const GamePanel&) = delete;
    ~GamePanel() override;

    [[nodiscard]] BoardLogic& logic() { return logic_; }
    [[nodiscard]] std::string title() const override { return title_of(logic_.match()); }

private:
    void go_to(std::size_t place) override { logic_.go_to(place); }
    void refresh(BoardLogic::Change change);
    void keep_focus();
    void show_status();
    void show_counters();
    void show_hovered(std::optional<SpaceId> space) const;
    void on_key(wxKeyEvent& event);

    BoardLogic logic_;
    TurnPane* turn_ = nullptr;
    RulesPage* rules_ = nullptr;
    TextList* status_ = nullptr;
    std::set<std::size_t> finding_places_;
    std::vector<PieceId> listed_; ///< beside the map
};

} // namespace provost::editor

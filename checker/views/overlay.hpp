#pragma once

#include "checker/play/board_logic.hpp"
#include "module-format/art/scene.hpp"

namespace provost {

/// Gives a scene of the game's board the position that is shown, with the move that led to it.
void show_moment(Scene& scene, const BoardLogic& logic);
/// Where that move ended.
std::optional<SpaceId> space_to_look_at(const BoardLogic& logic);

/// Lies over such a scene: it tells what is at a point, and draws the board's marks.
class Overlay {
public:
    Overlay(const Scene& scene, const BoardLogic& logic) : scene_(scene), position_(logic.shown().position()) {}

    [[nodiscard]] const Token* token_at(Point point) const;
    [[nodiscard]] std::optional<SpaceId> space_at(Point point) const;
    /// From the top of the stack down. In a box, where counters lie side by side, only the one at the point.
    [[nodiscard]] std::vector<PieceId> pieces_at(Point point) const;

    void draw(const Pen& pen, Renderer& renderer, const BoardView& view) const;
    /// A counter that is being dragged.
    void draw_carried(const Pen& pen, Renderer& renderer, PieceId piece, Point pointer) const;

private:
    [[nodiscard]] const Token* token_of(PieceId piece) const;
    void shade(const Pen& pen, SpaceId space, Color color, const std::string& label) const;
    void pin(const Pen& pen, PieceId piece, Color color, const std::string& sign) const;

    const Scene& scene_;
    const Position& position_;
};

} // namespace provost

#include "module-format/art/tabletop.hpp"

#include "module-format/art/scene.hpp"
#include "module-format/vassal/space_finder.hpp"

namespace provost {
namespace {

/// For a board that has no picture.
void draw_cells(const Pen& pen, const vassal::CellGrid& grid, const Rect& area)
{
    const auto view = pen.visible().within(area);
    if (view.is_empty() || std::min(grid.dx, grid.dy) * pen.zoom() < 8)
        return;
    const auto upright = [&](double x, double y) { return grid.is_sideways ? Point{y, x} : Point{x, y}; };
    const double x = grid.dx;
    const double y = grid.dy / 2;
    const auto corners = grid.is_hex ? std::vector{upright(-x / 3, -y), upright(x / 3, -y), upright(2 * x / 3, 0),
                                                   upright(x / 3, y),   upright(-x / 3, y), upright(-2 * x / 3, 0)}
                                     : std::vector{Point{-x / 2, -y}, Point{x / 2, -y}, Point{x / 2, y}, Point{-x / 2, y}};
    const auto first = raw_cell_at(grid, {static_cast<int>(view.x), static_cast<int>(view.y)});
    const auto last = raw_cell_at(grid, {static_cast<int>(view.x + view.width), static_cast<int>(view.y + view.height)});
    const Pen::Scope scope(pen);
    pen.clip(area);
    for (int column = first.column - 1; column <= last.column + 1; ++column) {
        for (int row = first.row - 1; row <= last.row + 1; ++row)
            pen.polygon(corners, center_of(grid, {column, row})).stroke(Color::of(0xb8b09a), 1 / pen.zoom());
    }
}

void draw_bare_board(const Pen& pen, const vassal::BoardPlan& board, const Rect& area)
{
    pen.box(area).fill_and_stroke(Color::parse(board.color, Color::of(0xfffdf6)), Color::of(0x8a7f68), 1 / pen.zoom());
    if (board.pattern.grid)
        draw_cells(pen, *board.pattern.grid, area);
    for (const auto& zone : board.zones) {
        const auto [corner, size] = vassal::bounds_of(zone.outline);
        if (zone.pattern.grid)
            draw_cells(pen, *zone.pattern.grid, {1.0 * corner.x, 1.0 * corner.y, 1.0 * size.x, 1.0 * size.y});
    }
}

void draw_laid(const Pen& pen, const Tabletop::Board& board)
{
    const Pen::Scope scope(pen);
    const Rect own{0, 0, board.bounds.width, board.bounds.height};
    pen.shift({board.bounds.x, board.bounds.y});
    if (board.is_reversed) {
        pen.shift({own.width, own.height});
        pen.turn(180);
    }
    if (board.picture != nullptr)
        pen.draw(*board.picture, own);
    else
        draw_bare_board(pen, *board.plan, own);
}

void draw_laid(const Pen& pen, const Tabletop::Counter& counter)
{
    const Pen::Scope scope(pen);
    pen.shift(counter.at);
    draw_portrait(pen, *counter.portrait);
    if (const double width = std::max(4.0, 2.5 / pen.zoom()); counter.mark)
        pen.box(counter.portrait->bounds.grown(width / 2), width).stroke(*counter.mark, width);
}

} // namespace

void draw_portrait(const Pen& pen, const Portrait& portrait)
{
    for (const auto& layer : portrait.layers) {
        const Pen::Scope scope(pen);
        pen.turn(layer.angle);
        if (const auto* picture = layer.picture)
            pen.draw(*picture, Rect::around(layer.offset, picture->size().x, picture->size().y));
        pen.write(layer.text, layer.offset, layer.lettering);
    }
    if (portrait.placeholder.empty())
        return;
    pen.box(portrait.bounds, 3).fill_and_stroke(Color::of(0xe4dcc4), black, 1);
    if (portrait.bounds.width * pen.zoom() > 20)
        pen.write(portrait.placeholder, {}, {.size = 11, .room = portrait.bounds.width - 4, .wraps = true});
}

void draw_tabletop(const Pen& pen, const Tabletop& tabletop)
{
    constexpr double overhang = 60; // of a label or a mark
    const auto view = pen.visible().grown(overhang);
    for (const auto& board : tabletop.boards) {
        if (board.bounds.meets(view))
            draw_laid(pen, board);
    }
    for (const auto& counter : tabletop.counters) {
        if (const auto& size = counter.portrait->bounds; Rect::around(counter.at, size.width, size.height).meets(view))
            draw_laid(pen, counter);
    }
    for (const auto& [from, to, span, color] : tabletop.arrows) {
        const auto way = to - from;
        // Both ends stay clear of the counter.
        if (Rect::around(from, span, span).with(Rect::around(to, span, span)).meets(view))
            draw_arrow(pen, {from - way * (0.35 * span / length_of(way)), to - way * std::min(0.45, 0.5 * span / length_of(way))},
                       span, color);
    }
}

} // namespace provost

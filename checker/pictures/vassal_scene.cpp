#include "checker/pictures/vassal_scene.hpp"

#include "checker/pictures/vassal_export.hpp"
#include "module-format/vassal/space_finder.hpp"

#include <cmath>
#include <ranges>

namespace provost {
namespace {

constexpr double placeholder_size = 48;

Point center_at(vassal::Spot spot)
{
    return {1.0 * spot.at.x, 1.0 * spot.at.y};
}

Rect moved(Rect rect, Point by)
{
    return {rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

/// A counter may lie beside the boards.
VassalStage::Extents extents_of(const vassal::Record& record)
{
    std::map<int, Point> extents;
    const auto reach = [&](int map, Point point) {
        constexpr double farthest = 50'000;
        auto& extent = extents[map];
        extent = {std::clamp(point.x, extent.x, farthest), std::clamp(point.y, extent.y, farthest)};
    };
    const auto reach_counter = [&](vassal::Spot spot) {
        if (spot.is_on_map())
            reach(spot.map, center_at(spot) + Point{placeholder_size, placeholder_size});
    };
    for (const auto& file : record.files) {
        for (int map = 0; const auto& layout : *file.last().layout) {
            for (const auto& [plan, box, is_reversed] : layout.boards())
                reach(map, {1.0 * box.corner.x + box.size.x, 1.0 * box.corner.y + box.size.y});
            ++map;
        }
        for (const auto& [counter, state] : file.start)
            reach_counter(state.spot);
        for (const auto& step : file.steps)
            std::ranges::for_each(step.changes, [&](const vassal::Change& change) { reach_counter(change.after.spot); });
    }
    return {extents.begin(), extents.end()};
}

Board empty_maps(const vassal::Record& record, const VassalStage::Extents& extents)
{
    std::vector<Map> maps;
    for (const auto& [map, size] : extents) {
        auto& own = maps.emplace_back();
        own.id = std::to_string(map);
        own.name = record.maps.at(static_cast<std::size_t>(map));
    }
    Faults none;
    return {maps, none};
}

/// A Provost module has the pictures under other names if it was imported, and draws them if it was exported.
VassalArt art_of(const VassalRules& rules)
{
    if (rules.package() != nullptr)
        return VassalArt(*rules.package());
    if (rules.binding().build.empty()) {
        const auto files = std::make_shared<FileTree>(export_to_vassal(*rules.files(), *rules.rules()));
        return VassalArt([files](const std::string& name) {
            return files->contains("images/" + name) ? std::optional(files->at("images/" + name)) : std::nullopt;
        });
    }
    std::map<std::string, std::string> names;
    for (const auto& map : rules.build().maps) {
        for (const auto& board : map.boards) {
            for (const auto& own : rules.rules()->contents().maps) {
                if (own.vassal_board == vassal::board_key(map, board))
                    names.emplace(board.image, own.image);
            }
        }
    }
    for (const auto& counter : rules.rules()->contents().counters)
        names.emplace("slot " + counter.vassal_slot, counter.image);
    return VassalArt([names, album = Album(rules.files()->trees())](const std::string& name) {
        const auto* bytes = names.contains(name) ? album.bytes_of(names.at(name)) : nullptr;
        return bytes != nullptr ? std::optional(*bytes) : std::nullopt;
    });
}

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

} // namespace

VassalStage::VassalStage(const CheckedVassalGame& checked)
    : checked_(checked), extents_(extents_of(checked.record)), board_(empty_maps(checked.record, extents_)),
      art_(art_of(*checked.rules))
{
    for (const auto& finding : checked.findings) {
        if (finding.accuses() && finding.move > 0)
            faulted_.insert(finding.move);
    }
}

std::optional<std::size_t> VassalStage::sheet_of(vassal::Spot spot) const
{
    const auto found = std::ranges::find(extents_, spot.map, &Extents::value_type::first);
    return found != extents_.end() ? std::optional(static_cast<std::size_t>(found - extents_.begin())) : std::nullopt;
}

const VassalStage::Portrait& VassalStage::portrait_of(const vassal::Face& face)
{
    const auto [known, is_new] = portraits_.try_emplace(&face);
    auto& portrait = known->second;
    if (!is_new)
        return portrait;
    portrait.stickers = face.stickers();
    if (checked_.rules->package() == nullptr && !checked_.rules->binding().build.empty() &&
        !face.is_hidden(vassal::Trait::Sort::mask) && !(face.type->name + face.type->image + face.gpid).empty())
        portrait.stickers = {{"slot " + printable(checked_.rules->catalog().key_of(face))}};
    portrait.bounds = art_.bounds_of(portrait.stickers);
    if (portrait.bounds.is_empty())
        portrait = {{}, Rect::around({}, placeholder_size, placeholder_size), printable(face.name()) + " "};
    return portrait;
}

void VassalStage::draw_portrait(const Pen& pen, const Portrait& portrait)
{
    art_.draw(pen, portrait.stickers);
    if (portrait.placeholder.empty())
        return;
    pen.box(portrait.bounds, 3).fill_and_stroke(Color::of(0xe4dcc4), black, 1);
    if (placeholder_size * pen.zoom() > 20)
        pen.write(portrait.placeholder, {}, {.size = 11, .room = placeholder_size - 4, .wraps = true});
}

void VassalStage::draw_counter(const Pen& pen, const vassal::Face& face, const Rect& room)
{
    const auto& portrait = portrait_of(face);
    const Pen::Scope scope(pen);
    pen.shift(room.center(), std::min(room.width / portrait.bounds.width, room.height / portrait.bounds.height));
    draw_portrait(pen, portrait);
}

Sprite VassalStage::board_sprite(const vassal::MapLayout::LaidBoard& laid)
{
    const Rect own{0, 0, 1.0 * laid.box.size.x, 1.0 * laid.box.size.y};
    const auto bounds = moved(own, {1.0 * laid.box.corner.x, 1.0 * laid.box.corner.y});
    return {bounds, [this, laid, own, bounds](const Pen& pen) {
                pen.shift(laid.is_reversed ? Point{bounds.x + own.width, bounds.y + own.height} : Point{bounds.x, bounds.y});
                if (laid.is_reversed)
                    cairo_scale(pen.cairo(), -1, -1);
                if (const auto* picture = art_.find(laid.plan->image))
                    picture->draw(pen, own);
                else
                    draw_bare_board(pen, *laid.plan, own);
            }};
}

void VassalStage::dress(Scene& scene, std::size_t sheet, const vassal::Snapshot& snapshot)
{
    const int map = extents_.at(sheet).first;
    const auto& step = *snapshot.step;
    for (const auto& laid : map < std::ssize(*step.layout) ? std::span((*step.layout)[static_cast<std::size_t>(map)].boards())
                                                           : std::span<const vassal::MapLayout::LaidBoard>())
        scene.sprites.push_back(board_sprite(laid));
    std::map<vassal::Pixel, int> heights;
    for (const auto& [counter, state] : snapshot.counter_states) {
        if (state.spot.map != map)
            continue;
        constexpr int highest = 6;
        const auto at = center_at(state.spot) + Point{2, -4} * std::min(heights[state.spot.at]++, highest);
        const auto change = std::ranges::find(step.changes, counter, &vassal::Change::counter);
        std::optional<Color> mark;
        if (change != step.changes.end())
            mark = is_faulted(*change) ? Color::of(0xd32f2f) : Color::of(0xffd21f);
        const auto& portrait = portrait_of(*state.face);
        scene.sprites.push_back({moved(portrait.bounds, at).grown(placeholder_size), [this, &portrait, at, mark](const Pen& pen) {
                                     pen.shift(at);
                                     draw_portrait(pen, portrait);
                                     if (const double width = std::max(4.0, 2.5 / pen.zoom()); mark)
                                         pen.box(portrait.bounds.grown(width / 2), width).stroke(*mark, width);
                                 }});
    }
    for (const auto& change : step.changes) {
        if (!change.is_move() || change.before.spot.map != map || change.after.spot.map != map)
            continue;
        const std::vector ends{center_at(change.before.spot), center_at(change.after.spot)};
        const double span = 1.4 * std::clamp(portrait_of(*change.after.face).bounds.width, 30.0, 120.0);
        const auto color = is_faulted(change) ? Color::of(0xd32f2f) : Color::of(0x1f3a6e);
        scene.sprites.push_back({Rect::around(ends[0], span, span).with(Rect::around(ends[1], span, span)), [=](const Pen& pen) {
                                     const auto way = ends[1] - ends[0];
                                     // Both ends stay clear of the counter.
                                     draw_arrow(pen,
                                                {ends[0] - way * (0.35 * span / length_of(way)),
                                                 ends[1] - way * std::min(0.45, 0.5 * span / length_of(way))},
                                                span, color);
                                 }});
    }
}

std::vector<vassal::Spot> VassalStage::spots_of(const vassal::Snapshot& snapshot) const
{
    std::vector<vassal::Spot> spots;
    for (const bool faulted : {false, true}) {
        for (const auto& change : snapshot.step->changes) {
            for (const auto* state : {&change.before, &change.after}) {
                if (is_faulted(change) == faulted && state->is_on_show())
                    spots.push_back(state->spot);
            }
        }
    }
    return spots;
}

vassal::CounterStates VassalStage::stack_at(std::size_t sheet, Point point, const vassal::Snapshot& snapshot)
{
    vassal::CounterStates stack;
    for (const auto& entry : std::views::reverse(snapshot.counter_states)) {
        const auto& [spot, face, cover] = entry.second;
        if (stack.empty() ? spot.map == extents_.at(sheet).first && portrait_of(*face).bounds.holds(point - center_at(spot))
                          : spot == stack.front().second.spot)
            stack.push_back(entry);
    }
    return stack;
}

} // namespace provost

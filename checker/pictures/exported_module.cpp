#include "checker/pictures/exported_module.hpp"

#include "checker/pictures/game_scene.hpp"
#include "checker/report/derived_values.hpp"
#include "module-format/vassal/files.hpp"
#include "module-format/vassal/places.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <ranges>

namespace provost {
namespace {

Sketch board_picture(const vassal::BoardPlan& board, const std::function<void(const Pen&)>& draw)
{
    const auto size = vassal::likely_size(board);
    if (1.0 * size.x * size.y > Picture::most_pixels || std::max(size.x, size.y) > 32'000)
        throw Unusable(fmt::format("A map of {} by {} pixels is too large to draw.", size.x, size.y));
    const auto on_paper = [draw](const Pen& pen) {
        pen.flood(Color::of(0xf7f3e6));
        draw(pen);
    };
    return {{1.0 * size.x, 1.0 * size.y}, on_paper, true};
}

Sketch map_picture(const Sheet& sheet, const vassal::BoardPlan& board, Album& album)
{
    return board_picture(board, [&](const Pen& pen) {
        pen.shift(vassal::origin_of(sheet) * -1);
        Renderer(album).draw(pen, Scene{&sheet, album.find(sheet.map().image)});
    });
}

Sketch tray_picture(const vassal::BoardPlan& board)
{
    return board_picture(board, [&](const Pen& pen) {
        for (const auto& zone : board.zones) {
            if (zone.provost_turn == 0)
                continue;
            const auto [corner, size] = vassal::bounds_of(zone.outline);
            const auto box = Rect{1.0 * corner.x, 1.0 * corner.y, 1.0 * size.x, 1.0 * size.y}.grown(-5);
            pen.box(box, 6).fill_and_stroke(white, black, 1);
            pen.write(zone.name, {box.center().x, box.y + 14}, {.size = 14, .bold = true, .room = box.width - 10});
        }
    });
}

} // namespace

ExportedModule::ExportedModule(const ModuleFiles& files, const Ruleset& rules)
    : rules_(rules), contents_(rules.contents()), plan_(vassal::plan_export(files, rules.contents(), rules.board())),
      album_(files.trees()), kept_(vassal::properties_kept(rules.contents()))
{
    assign_derived_values(files.module, rules.variants(), contents_);
    auto& build = plan_.build;
    for (std::size_t map = 0; map < build.maps.size(); ++map) {
        const auto& board = build.maps[map].boards.front();
        pictures_[board.image] = map < plan_.sheets.size() ? map_picture(plan_.sheets[map], board, album_) : tray_picture(board);
    }
    for (std::size_t place = 0; place < contents_.counters.size(); ++place)
        build.slots[place] = slot_showing({&rules_.contents().counters[place], place}, contents_.counters[place]);
    for (const auto& chart : contents_.charts)
        build.charts.push_back({chart.name, "provost-chart-" + chart.id + ".png"});
    for (const auto& scenario : rules_.contents().scenarios) {
        const auto& setup = build.setups.emplace_back(vassal::Attachment{scenario.name, "provost-" + scenario.id + ".vsav"});
        setups_[setup.file] = vassal::pack_saved_game(vassal::setup_commands(plan_, pieces_of(scenario)), build);
    }
}

Rect ExportedModule::rect_for(const Look& look) const
{
    constexpr double smallest = 24;
    const double span = plan_.sheets.empty() ? 70 : plan_.sheets.front().span();
    const double side = std::max(smallest, 0.68 * span) * (look.shape == Kind::Shape::card ? 2.2 : 1);
    const double scale = side / std::min(look.size.x, look.size.y);
    return {0, 0, std::round(look.size.x * scale), std::round(look.size.y * scale)};
}

/// Counters that look alike share a picture.
std::string ExportedModule::image_of(const std::string& key, const Rect& rect, const std::function<void(const Pen&)>& draw)
{
    const auto [known, is_new] = images_.try_emplace(key, fmt::format("provost-counter-{}.png", images_.size() + 1));
    if (is_new)
        pictures_[known->second] = {{rect.width, rect.height}, draw};
    return known->second;
}

std::string ExportedModule::image_of(Look look)
{
    look.facing.reset();
    const auto rect = rect_for(look);
    return image_of(look.key(), rect, [this, look, rect](const Pen& pen) { draw_face(pen, look, rect, album_); });
}

/// One for each facing, to lie over the counter and reach a little beyond it.
Words ExportedModule::arrows_for(const Look& look)
{
    const double side = std::max(rect_for(look).width, rect_for(look).height);
    const auto rect = Rect{0, 0, std::round(1.4 * side), std::round(1.4 * side)};
    Words images;
    for (int sixths = 0; sixths < 6; ++sixths) {
        const auto at = [=](double reach, double turn) {
            const double angle = (sixths + turn) * std::numbers::pi / 3;
            return rect.center() + Point{std::sin(angle), -std::cos(angle)} * (reach * side);
        };
        images.push_back(image_of(fmt::format("arrow {} {}", side, sixths), rect, [at](const Pen& pen) {
            pen.polygon(std::array{at(0.69, 0), at(0.5, 0.28), at(0.5, -0.28)}).fill_and_stroke(Color::of(0xc62828), white, 1);
        }));
    }
    return images;
}

/// All cards have one back, so that it tells nothing.
std::string ExportedModule::card_back_for(const Look& look)
{
    const auto rect = rect_for(look);
    return image_of(fmt::format("card {} {}", rect.width, rect.height), rect,
                    [rect](const Pen& pen) { pen.box(rect.grown(-1), 6).fill_and_stroke(Color::of(0x33517a), white, 2); });
}

/// The piece has its counter's printed values, and the looks of `shown`.
vassal::Slot ExportedModule::slot_showing(vassal::PieceToExport piece, const Counter& shown, const Assignments& changes)
{
    auto front = look_of(contents_, shown, Showing::front, changes);
    auto up = look_of(contents_, shown, Showing::side_up, changes);
    front.facing = up.facing;
    piece.is_turned = front.key() != up.key();
    if (up.facing) {
        piece.facing = static_cast<int>(std::lround(*up.facing / 60 + 6)) % 6;
        piece.arrows = arrows_for(front);
    }
    piece.image = image_of(front);
    if (front.shape == Kind::Shape::card)
        piece.back_image = card_back_for(front);
    else if (has_back(contents_, shown))
        piece.back_image = image_of(look_of(contents_, shown, Showing::back, changes));
    piece.values = shown.properties;
    append(piece.values, changes);
    return vassal::slot_of(piece, rules_.contents(), kept_);
}

/// As they stand once the scenario's own script has run.
std::vector<std::pair<vassal::Slot, vassal::Spot>> ExportedModule::pieces_of(const Scenario& scenario)
{
    Game game(rules_, scenario);
    const auto& position = game.position();
    std::vector<std::pair<vassal::Slot, vassal::Spot>> pieces;
    const auto& printed = rules_.contents().counters;
    const auto order = from_the_top(position.pieces_by_id(), position);
    for (const auto id : std::views::reverse(order)) {
        const auto at = position[id].at;
        if (!at)
            continue;
        const auto shown = counter_of(game, id);
        if (id.index() < printed.size()) {
            pieces.emplace_back(slot_showing({&printed[id.index()], id.index()}, shown), plan_.spot_of(*at));
            continue;
        }
        // The script made it, so the palette lacks it.
        const Counter made{{scenario.id + "-" + shown.id, shown.name}, shown.kind, shown.side};
        plan_.build.slots.push_back(slot_showing({&made, plan_.build.slots.size()}, shown));
        pieces.emplace_back(plan_.build.slots.back(), plan_.spot_of(*at));
    }
    for (const auto& placement : scenario.placements) {
        const auto id = rules_.find_counter(placement.counter);
        const auto box = plan_.arrivals.find({placement.turn.value_or(1), placement.at});
        if (id && !position[*id].at && box != plan_.arrivals.end())
            pieces.emplace_back(
                slot_showing({&printed[id->index()], id->index()}, contents_.counters[id->index()], placement.properties),
                vassal::Spot{static_cast<int>(plan_.sheets.size()), box->second});
    }
    return pieces;
}

} // namespace provost

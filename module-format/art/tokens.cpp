#include "module-format/art/scene.hpp"

#include <fmt/core.h>

#include <cmath>

namespace provost {
namespace {

void spread_in_box(const Rect& box, double span, const std::vector<Token*>& tokens)
{
    const Rect room{box.x + 0.08 * span, box.y + 0.34 * span, box.width - 0.16 * span, box.height - 0.42 * span};
    const auto count = static_cast<double>(tokens.size());
    double pitch = 0.86 * span;
    while (std::floor(room.width / pitch) * std::floor(room.height / pitch) < count)
        pitch *= 0.95;
    const auto columns = static_cast<std::size_t>(room.width / pitch);
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const std::size_t row = place / columns;
        const Rect cell{room.x + pitch * static_cast<double>(place % columns), room.y + pitch * static_cast<double>(row), pitch,
                        pitch};
        tokens[place]->bounds = fitted(tokens[place]->look, cell.grown(-0.05 * pitch));
    }
}

void stack_up(const Sheet::Spot& spot, double span, const std::vector<Token*>& tokens)
{
    const double size = span * (spot.shape == Sheet::Spot::Shape::place ? 0.56 : 0.66);
    const auto above = static_cast<double>(tokens.size() - 1);
    const double step = std::min(0.07, 0.2 / std::max(above, 1.0)) * span;
    auto center = spot.bounds.center() + Point{-step, step} * (above / 2);
    for (auto* token : tokens) {
        token->bounds =
            fitted(token->look, Rect::around(center, size * (token->look.shape == Kind::Shape::wide ? 1.4 : 1), size));
        center = center + Point{step, -step};
    }
    if (tokens.size() > 1 && tokens.back()->badge.empty())
        tokens.back()->badge = fmt::format("×{}", tokens.size());
}

} // namespace

void arrange(const Sheet& sheet, std::vector<Token>& tokens)
{
    std::erase_if(tokens, [&](const Token& token) { return sheet.spot_of(token.space) == nullptr; });
    std::map<SpaceId, std::vector<Token*>> stacks;
    for (auto& token : tokens)
        stacks[token.space].push_back(&token);
    for (const auto& [space, stack] : stacks) {
        if (const auto& spot = *sheet.spot_of(space); spot.shape == Sheet::Spot::Shape::box)
            spread_in_box(spot.bounds, sheet.span(), stack);
        else
            stack_up(spot, sheet.span(), stack);
    }
}

std::vector<Token> tokens_of(const Sheet& sheet, const Contents& contents, const Scenario& scenario)
{
    std::unordered_map<std::string_view, const Counter*> counters;
    for (const auto& counter : contents.counters)
        counters.emplace(counter.id, &counter);
    // A variant may place a counter again, and the last word counts.
    std::unordered_map<std::string_view, const Placement*> last;
    for (const auto& placement : scenario.placements)
        last[placement.counter] = &placement;
    std::vector<Token> tokens;
    for (const auto& placement : scenario.placements) {
        const auto space = last.at(placement.counter) == &placement ? sheet.board().find(placement.at) : std::nullopt;
        if (const auto counter = counters.find(placement.counter); space && counter != counters.end()) {
            tokens.push_back({placement.counter, *space,
                              look_of(contents, *counter->second, Showing::side_up, placement.properties),
                              placement.turn ? fmt::format("T{}", *placement.turn) : ""});
        }
    }
    arrange(sheet, tokens);
    return tokens;
}

void Renderer::draw(const Pen& pen, const Look& look, const Rect& rect)
{
    constexpr double largest_stored = 300;
    constexpr std::size_t most_face_bytes = std::size_t{32} << 20U;
    const auto size = Point{rect.width, rect.height} * pen.zoom();
    if (pen.is_on_paper() || std::max(size.x, size.y) > largest_stored) {
        draw_face(pen, look, rect, album_);
        return;
    }
    if (face_bytes_ > most_face_bytes) {
        faces_.clear();
        face_bytes_ = 0;
    }
    const int width = std::max(static_cast<int>(std::lround(size.x)), 1);
    const int height = std::max(static_cast<int>(std::lround(size.y)), 1);
    // Too small to read, counters differ only by colour and picture.
    const bool is_tiny = height < 10;
    auto& face = faces_[fmt::format("{}x{}{}", width, height, is_tiny ? look.color + look.image : look.key())];
    if (!face) {
        face = pen.make_stamp(width, height, [&](const Pen& small) {
            draw_face(small, is_tiny ? Look{.color = look.color, .image = look.image} : look, {0, 0, 1.0 * width, 1.0 * height},
                      album_);
        });
        face_bytes_ += 4 * static_cast<std::size_t>(width * height) + 500;
    }
    pen.stamp(*face, {rect.x, rect.y});
}

void Renderer::draw(const Pen& pen, const Token& token)
{
    const auto rect = face_within(token.look, token.bounds, album_);
    const double size = std::min(token.bounds.width, token.bounds.height);
    const bool is_round = token.look.shape == Kind::Shape::round;
    if (token.is_selected)
        pen.box(rect.grown(0.09 * size), (is_round ? 0.59 : 0.12) * size)
            .fill_and_stroke(Color::of(0xffd21f), black, 0.02 * size);
    else if (size * pen.zoom() > 24)
        pen.box({rect.x + 0.035 * size, rect.y + 0.045 * size, rect.width, rect.height}, (is_round ? 0.5 : 0.06) * size)
            .fill(black.faded(0.35));
    draw(pen, token.look, token.bounds);
    if (token.look.facing) {
        const auto corner = [&](double x, double y) { return rect.center() + turned(Point{x, y} * size, *token.look.facing); };
        pen.polygon(std::array{corner(0, -0.76), corner(0.15, -0.55), corner(-0.15, -0.55)})
            .fill_and_stroke(Color::of(0xc62828), white, 0.02 * size);
    }
    if (!token.badge.empty()) {
        const auto badge = Rect::around({rect.x + rect.width - 0.06 * size, rect.y + 0.02 * size}, 0.5 * size, 0.3 * size);
        pen.box(badge, 0.15 * size).fill_and_stroke(Color::of(0x2b3a55), white, 0.02 * size);
        pen.write(token.badge, badge.center(), {.size = 0.22 * size, .color = white, .bold = true, .room = 0.42 * size});
    }
}

} // namespace provost

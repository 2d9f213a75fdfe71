#include "checker/views/overlay.hpp"

#include "checker/pictures/game_scene.hpp"

#include <array>
#include <ranges>

namespace provost {
namespace {

constexpr Color allowed_color = Color::of(0x1b8a3c);

Color color_for(BoardView::Meaning meaning, Color chosen)
{
    return std::array{allowed_color, Color::of(0x8a8a8a), chosen, Color::of(0xd32f2f)}.at(static_cast<std::size_t>(meaning));
}

} // namespace

void show_moment(Scene& scene, const BoardLogic& logic)
{
    show_position(scene, logic.shown());
    const auto& steps = logic.match().timeline().steps();
    for (const auto& unseen : logic.briefing() != nullptr ? std::span(steps).subspan(logic.place()) : std::span(steps).first(0)) {
        const auto place = static_cast<std::size_t>(&unseen - steps.data());
        constexpr std::size_t most_arrows = 150;
        if (steps.size() - place <= most_arrows && !logic.match().is_taken_back(unseen.move.number))
            add_paths(scene, unseen.move, logic.match().timeline().before(place).position());
    }
    const auto* step = logic.step();
    if (step == nullptr)
        return;
    const auto& before = logic.visit()->before.position();
    show_move(scene, step->move, before, logic.shown().position());
    for (const auto& finding : logic.match().checked().findings) {
        const bool is_shown = finding.move == step->move.number && finding.kind != Finding::Kind::note &&
                              finding.rule != built_in::log && !finding.awaits_dice;
        if (const auto space = is_shown ? offending_space(finding, step->move, before) : std::nullopt)
            scene.flagged.push_back(*space);
    }
}

std::optional<SpaceId> space_to_look_at(const BoardLogic& logic)
{
    const auto* step = logic.step();
    auto spaces = step != nullptr ? spaces_of(step->move, logic.visit()->before.position()) : std::vector<SpaceId>();
    const auto& board = logic.shown().rules().board();
    // A card is played from a box beside the map, and what it does is seen on the map.
    std::erase_if(spaces, [&](SpaceId space) { return !board[space].has_terrain; });
    return spaces.empty() ? std::nullopt : std::optional(spaces.back());
}

const Token* Overlay::token_of(PieceId piece) const
{
    return find_id(scene_.tokens, position_[piece].id);
}

const Token* Overlay::token_at(Point point) const
{
    const auto tokens = std::views::reverse(scene_.tokens);
    const auto top = std::ranges::find_if(tokens, [&](const Token& token) { return token.bounds.holds(point); });
    return top != tokens.end() ? &*top : nullptr;
}

std::optional<SpaceId> Overlay::space_at(Point point) const
{
    const auto* token = token_at(point);
    return token != nullptr ? token->space : scene_.sheet->space_at(point);
}

std::vector<PieceId> Overlay::pieces_at(Point point) const
{
    const auto space = space_at(point);
    const bool is_box = space && scene_.sheet->spot_of(*space)->shape == Sheet::Spot::Shape::box;
    std::vector<PieceId> pieces;
    for (const auto& token : std::views::reverse(scene_.tokens)) {
        if (const auto piece =
                token.space == space && (!is_box || token.bounds.holds(point)) ? position_.find_piece(token.id) : std::nullopt)
            pieces.push_back(*piece);
    }
    return pieces;
}

void Overlay::shade(const Pen& pen, SpaceId space, Color color, const std::string& label) const
{
    const auto& sheet = *scene_.sheet;
    const auto* spot = sheet.spot_of(space);
    if (spot == nullptr || !spot->bounds.meets(pen.visible()))
        return;
    trace_spot(pen, sheet, *spot);
    pen.fill_and_stroke(color.faded(0.2), color.faded(0.8), 1.5 / pen.zoom());
    if (label.empty() || sheet.span() * pen.zoom() < 18)
        return;
    const bool is_empty = position_.pieces_at(space).empty();
    const double size = std::max((is_empty ? 0.27 : 0.2) * sheet.span(), 11 / pen.zoom());
    pen.write(label, spot->bounds.center() + Point{0, is_empty ? 0 : 0.38 * sheet.span()},
              {.size = size, .color = color.darker(0.6), .bold = true, .halo = true});
}

void Overlay::pin(const Pen& pen, PieceId piece, Color color, const std::string& sign) const
{
    const auto at = position_[piece].at;
    const auto* spot = at ? scene_.sheet->spot_of(*at) : nullptr;
    const auto* token = spot != nullptr && spot->bounds.meets(pen.visible()) ? token_of(piece) : nullptr;
    if (token == nullptr)
        return;
    const double size = std::max((sign.empty() ? 0.24 : 0.36) * token->bounds.width, 8 / pen.zoom());
    const Point corner{token->bounds.x + 0.2 * size, token->bounds.y + 0.2 * size};
    pen.box(Rect::around(corner, size, size), size / 2).fill_and_stroke(color, white, 1.5 / pen.zoom());
    pen.write(sign, corner, {.size = 0.8 * size, .color = white, .bold = true});
}

void Overlay::draw(const Pen& pen, Renderer& renderer, const BoardView& view) const
{
    const auto& sheet = *scene_.sheet;
    if (view.inspected)
        outline_space(pen, sheet, *view.inspected, pointer_color, 2);
    for (const auto& [space, meaning, label] : view.spaces_on_offer)
        shade(pen, space, color_for(meaning, selection_color), label);
    for (const auto piece : view.idle_pieces)
        pin(pen, piece, allowed_color, "");
    for (const auto piece : view.bound_pieces)
        pin(pen, piece, Color::of(0xd32f2f), "!");
    for (const auto piece : view.pieces_on_offer) {
        if (const auto* token = token_of(piece))
            pen.box(token->bounds.grown(2 / pen.zoom()), 3 / pen.zoom()).stroke(allowed_color, 3 / pen.zoom());
    }
    for (const auto piece : view.chosen_pieces) {
        if (const auto* token = token_of(piece)) {
            auto chosen = *token;
            chosen.is_selected = true;
            renderer.draw(pen, chosen);
        }
    }
    for (const auto& [spaces, meaning] : view.arrows)
        draw_arrow(pen, sheet, spaces, color_for(meaning, pointer_color.darker(0.7)));
    for (const auto& mark : view.outlines)
        outline_space(pen, sheet, mark.space, color_for(mark.meaning, selection_color), 5);
}

void Overlay::draw_carried(const Pen& pen, Renderer& renderer, PieceId piece, Point pointer) const
{
    if (const auto* token = token_of(piece)) {
        auto carried = *token;
        carried.badge.clear();
        carried.bounds = Rect::around(pointer - Point{0, 0.3 * token->bounds.height}, token->bounds.width, token->bounds.height);
        renderer.draw(pen, carried);
    }
}

} // namespace provost

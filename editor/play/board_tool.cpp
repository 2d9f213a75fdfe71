#include "editor/play/board_tool.hpp"

#include "editor/widgets/menus.hpp"

#include <cmath>
#include <ranges>

namespace provost::editor {
namespace {

constexpr Color allowed_color = Color::of(0x1b8a3c);
constexpr Color forbidden_color = Color::of(0xd32f2f);

class BoardTool : public Tool {
public:
    BoardTool(MapCanvas& canvas, Renderer& renderer, Sitting& sitting) : canvas_(canvas), renderer_(renderer), sitting_(sitting)
    {
    }

    bool press(const Press& press) override
    {
        pressed_ = press;
        lifted_.reset();
        has_moved_ = false;
        const auto pieces = pieces_at(press.at);
        const auto is_movable = [this](PieceId piece) {
            return sitting_.is_mine(position()[piece].side) || contains(named(), piece);
        };
        return sitting_.is_present() && !press.is_second_button && token_at(press.at) != nullptr &&
               std::ranges::any_of(pieces, is_movable);
    }

    void drag(Point to) override
    {
        if (!has_moved_ && length_of(to - pressed_.at) * canvas_.viewport().zoom > canvas_.FromDIP(6)) {
            has_moved_ = true;
            lifted_ = sitting_.lift(pieces_at(pressed_.at));
        }
    }

    void release(Point at) override
    {
        if (const auto piece = std::exchange(lifted_, std::nullopt))
            sitting_.drop(*piece, canvas_.sheet().space_at(at), pieces_at(at));
        else if (!has_moved_)
            click(pressed_);
    }

    void click(const Press& press) override
    {
        const auto pieces = pieces_at(press.at);
        if (!press.is_second_button) {
            sitting_.click(space_at(press.at), pieces, press.with_shift);
            return;
        }
        sitting_.select(space_at(press.at), pieces.empty() ? std::nullopt : std::optional(pieces.front()));
        std::vector<std::pair<std::optional<PieceId>, Move>> actions;
        Words names;
        for (const auto piece : pieces) {
            for (const auto& action : sitting_.actions_for(piece)) {
                actions.emplace_back(piece, action);
                names.push_back(action.action->definition->name + (pieces.size() > 1 ? ": " + position()[piece].name : ""));
            }
        }
        for (const auto& action : actions.empty() ? sitting_.own_actions() : std::vector<Move>()) {
            actions.emplace_back(sitting_.selected(), action);
            names.push_back(action.action->definition->name);
        }
        if (const auto chosen = choose_from_menu(&canvas_, names)) {
            sitting_.select(space_at(press.at), actions[*chosen].first);
            sitting_.begin(actions[*chosen].second);
        }
    }

    [[nodiscard]] bool ignores_double_clicks() const override { return true; }
    void abandon() override { lifted_.reset(); }

    void draw(const Pen& pen, std::optional<Point> pointer) const override
    {
        if (const auto space = sitting_.inspected())
            outline_space(pen, canvas_.sheet(), *space, pointer_color, 2);
        auto* draft = sitting_.draft();
        if (const auto focus = draft != nullptr ? draft->focus() : std::nullopt)
            draw_options(pen, draft->options(*focus));
        draw_chosen(pen);
        if (draft != nullptr)
            draw_draft(pen, *draft, pointer ? canvas_.sheet().space_at(*pointer) : std::nullopt);
        if (const auto* token = lifted_ ? token_of(*lifted_) : nullptr; token != nullptr && pointer) {
            auto carried = *token;
            carried.badge.clear();
            carried.bounds =
                Rect::around(*pointer - Point{0, 0.3 * token->bounds.height}, token->bounds.width, token->bounds.height);
            renderer_.draw(pen, carried);
        }
    }

private:
    [[nodiscard]] const Position& position() const { return sitting_.shown().position(); }

    [[nodiscard]] std::vector<PieceId> named() const
    {
        return sitting_.draft() != nullptr ? pieces_among(sitting_.draft()->move().args)
                                           : pieces_among({or_nil(sitting_.selected())});
    }

    [[nodiscard]] const Token* token_of(PieceId piece) const { return find_id(canvas_.scene().tokens, position()[piece].id); }

    [[nodiscard]] const Token* token_at(Point point) const
    {
        const auto tokens = std::views::reverse(canvas_.scene().tokens);
        const auto top = std::ranges::find_if(tokens, [&](const Token& token) { return token.bounds.holds(point); });
        return top != tokens.end() ? &*top : nullptr;
    }

    [[nodiscard]] std::optional<SpaceId> space_at(Point point) const
    {
        const auto* token = token_at(point);
        return token != nullptr ? token->space : canvas_.sheet().space_at(point);
    }

    /// From the top of the stack down. In a box, where counters lie side by side, only the one at the point.
    [[nodiscard]] std::vector<PieceId> pieces_at(Point point) const
    {
        const auto space = space_at(point);
        const bool is_box = space && canvas_.sheet().spot_of(*space)->shape == Sheet::Spot::Shape::box;
        std::vector<PieceId> pieces;
        for (const auto& token : std::views::reverse(canvas_.scene().tokens)) {
            if (const auto piece = token.space == space && (!is_box || token.bounds.holds(point))
                                       ? position().find_piece(token.id)
                                       : std::nullopt)
                pieces.push_back(*piece);
        }
        return pieces;
    }

    void shade(const Pen& pen, SpaceId space, Color color, const std::string& label) const
    {
        const auto& sheet = canvas_.sheet();
        const auto* spot = sheet.spot_of(space);
        if (spot == nullptr || !spot->bounds.meets(pen.visible()))
            return;
        trace_spot(pen, sheet, *spot);
        pen.fill_and_stroke(color.faded(0.2), color.faded(0.8), 1.5 / pen.zoom());
        if (label.empty() || sheet.span() * pen.zoom() < 18)
            return;
        const bool is_empty = position().pieces_at(space).empty();
        const double size = std::max((is_empty ? 0.27 : 0.2) * sheet.span(), 11 / pen.zoom());
        pen.write(label, spot->bounds.center() + Point{0, is_empty ? 0 : 0.38 * sheet.span()},
                  {.size = size, .color = color.darker(0.6), .bold = true, .halo = true});
    }

    void draw_options(const Pen& pen, const Options& options) const
    {
        for (const auto& candidate : options.candidates) {
            if (const auto* path = candidate.as<Path>()) {
                shade(pen, path->steps.back(), allowed_color, format_number(std::round(path->cost.value_or(0) * 100) / 100));
            } else if (const auto* space = candidate.as<SpaceId>()) {
                shade(pen, *space, allowed_color, "");
            } else if (const auto* token = candidate.as<PieceId>() != nullptr ? token_of(*candidate.as<PieceId>()) : nullptr) {
                pen.box(token->bounds.grown(2 / pen.zoom()), 3 / pen.zoom()).stroke(allowed_color, 3 / pen.zoom());
            }
        }
        for (const auto space : options.undecided)
            shade(pen, space, Color::of(0x8a8a8a), "?");
    }

    void draw_chosen(const Pen& pen) const
    {
        for (const auto piece : named()) {
            if (const auto* token = token_of(piece)) {
                auto chosen = *token;
                chosen.is_selected = true;
                renderer_.draw(pen, chosen);
            }
        }
    }

    void draw_path(const Pen& pen, const Path& path, Color color) const
    {
        auto spaces = path.steps;
        if (path.start)
            spaces.insert(spaces.begin(), *path.start);
        draw_arrow(pen, canvas_.sheet(), spaces, color);
    }

    void draw_draft(const Pen& pen, MoveDraft& draft, std::optional<SpaceId> hovered) const
    {
        const auto* forecast = sitting_.forecast();
        if (const auto focus = draft.focus(); focus && draft.path() != nullptr) {
            for (const auto& candidate : draft.options(*focus).candidates) {
                if (const auto& path = std::get<Path>(candidate); path.steps.back() == hovered)
                    draw_path(pen, path, allowed_color);
            }
        }
        for (const auto& arg : draft.move().args) {
            if (const auto* path = arg.as<Path>())
                draw_path(pen, *path,
                          forecast != nullptr && forecast->is_illegal() ? forbidden_color : pointer_color.darker(0.7));
            for (const auto& member : arg.as<Path>() == nullptr ? arg.members() : Data()) {
                if (const auto* space = member.as<SpaceId>())
                    outline_space(pen, canvas_.sheet(), *space, selection_color, 5);
            }
        }
        for (const auto& finding : forecast != nullptr ? std::span(forecast->findings) : std::span<const Finding>()) {
            if (finding.space)
                outline_space(pen, canvas_.sheet(), *finding.space, forbidden_color, 5);
        }
    }

    MapCanvas& canvas_;
    Renderer& renderer_;
    Sitting& sitting_;
    Press pressed_;
    bool has_moved_ = false;
    std::optional<PieceId> lifted_;
};

} // namespace

std::shared_ptr<Tool> make_board_tool(MapCanvas& canvas, Renderer& renderer, Sitting& sitting)
{
    return std::make_shared<BoardTool>(canvas, renderer, sitting);
}

} // namespace provost::editor

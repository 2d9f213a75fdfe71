#include "editor/play/board_tool.hpp"

#include "checker/views/overlay.hpp"
#include "editor/widgets/menus.hpp"

namespace provost::editor {
namespace {

class BoardTool : public Tool {
public:
    BoardTool(MapCanvas& canvas, Renderer& renderer, BoardLogic& logic) : canvas_(canvas), renderer_(renderer), logic_(logic) {}

    bool press(const Press& press) override
    {
        pressed_ = press;
        lifted_.reset();
        has_moved_ = false;
        return !press.is_second_button && overlay().token_at(press.at) != nullptr &&
               logic_.can_lift(overlay().pieces_at(press.at));
    }

    void drag(Point to) override
    {
        if (!has_moved_ && length_of(to - pressed_.at) * canvas_.viewport().zoom > canvas_.FromDIP(6)) {
            has_moved_ = true;
            lifted_ = logic_.lift(overlay().pieces_at(pressed_.at));
        }
    }

    void release(Point at) override
    {
        if (const auto piece = std::exchange(lifted_, std::nullopt))
            logic_.drop(*piece, canvas_.sheet().space_at(at), overlay().pieces_at(at));
        else if (!has_moved_)
            click(pressed_);
    }

    void click(const Press& press) override
    {
        const auto pieces = overlay().pieces_at(press.at);
        if (!press.is_second_button) {
            logic_.click(overlay().space_at(press.at), pieces, press.with_shift);
            return;
        }
        const auto offers = logic_.open_menu(overlay().space_at(press.at), pieces);
        Words labels;
        std::ranges::transform(offers, std::back_inserter(labels), &BoardLogic::Offer::label);
        if (const auto chosen = choose_from_menu(&canvas_, labels))
            logic_.take_offer(offers[*chosen]);
    }

    [[nodiscard]] bool ignores_double_clicks() const override { return true; }
    void abandon() override { lifted_.reset(); }

    void draw(const Pen& pen, std::optional<Point> pointer) const override
    {
        overlay().draw(pen, renderer_, logic_.view(pointer ? canvas_.sheet().space_at(*pointer) : std::nullopt));
        if (lifted_ && pointer)
            overlay().draw_carried(pen, renderer_, *lifted_, *pointer);
    }

private:
    [[nodiscard]] Overlay overlay() const { return {canvas_.scene(), logic_}; }

    MapCanvas& canvas_;
    Renderer& renderer_;
    BoardLogic& logic_;
    Press pressed_;
    bool has_moved_ = false;
    std::optional<PieceId> lifted_;
};

} // namespace

std::shared_ptr<Tool> make_board_tool(MapCanvas& canvas, Renderer& renderer, BoardLogic& logic)
{
    return std::make_shared<BoardTool>(canvas, renderer, logic);
}

} // namespace provost::editor

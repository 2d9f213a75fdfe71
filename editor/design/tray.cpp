#include "editor/design/tray.hpp"

namespace provost::editor {
namespace {

constexpr int tray_pitch = 56;
constexpr int tray_rows = 2;

} // namespace

Tray::Tray(wxWindow* parent, const Workspace& workspace)
    : DrawingPanel(parent, [this](const Pen& pen, const Rect& room) { draw(pen, room); }, wxVSCROLL), workspace_(workspace)
{
    SetName("tray");
    SetMinSize({-1, FromDIP(tray_rows * tray_pitch + 4)});
    Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { on_press(event); });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { on_motion(event); });
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
        if (!HasCapture())
            return;
        ReleaseMouse();
        on_drop(ClientToScreen(event.GetPosition()));
    });
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { on_drop(std::nullopt); });
    Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) { scroll_to(first_row_ + (event.GetWheelRotation() > 0 ? -1 : 1)); });
    for (const auto& type : {wxEVT_SCROLLWIN_THUMBTRACK, wxEVT_SCROLLWIN_LINEUP, wxEVT_SCROLLWIN_LINEDOWN, wxEVT_SCROLLWIN_PAGEUP,
                             wxEVT_SCROLLWIN_PAGEDOWN})
        Bind(type, [this](wxScrollWinEvent& event) { scroll_to(event.GetPosition()); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        CallAfter([this] { scroll_to(first_row_); });
    });
}

int Tray::columns() const
{
    return std::max(ToDIP(GetClientSize().x - 4) / tray_pitch, 1);
}

void Tray::scroll_to(int row)
{
    const int rows = (static_cast<int>(tokens_.size()) + columns() - 1) / columns();
    first_row_ = std::clamp(row, 0, std::max(rows - tray_rows, 0));
    // The map gets the room of a row that is not needed.
    if (const int height = FromDIP(std::clamp(rows, 1, tray_rows) * tray_pitch + 4); height != GetMinSize().y) {
        SetMinSize({-1, height});
        GetParent()->Layout();
    }
    SetScrollbar(wxVERTICAL, first_row_, tray_rows, rows);
    Refresh();
}

void Tray::show(std::vector<Token> tokens, std::string if_empty)
{
    tokens_ = std::move(tokens);
    if_empty_ = std::move(if_empty);
    scroll_to(first_row_);
}

std::vector<Token> Tray::selected() const
{
    std::vector<Token> chosen;
    std::ranges::copy_if(tokens_, std::back_inserter(chosen), &Token::is_selected);
    return chosen;
}

void Tray::select_none()
{
    for (auto& token : tokens_)
        token.is_selected = false;
    Refresh();
}

void Tray::draw(const Pen& pen, const Rect& room)
{
    if (tokens_.empty())
        pen.write(if_empty_, room.center(),
                  {.size = 14, .color = system_color(wxSYS_COLOUR_WINDOWTEXT).faded(0.7), .room = room.width - 20});
    for (int place = 0; place < tray_rows * columns() && first_row_ * columns() + place < std::ssize(tokens_); ++place) {
        auto& token = *(tokens_.begin() + std::ptrdiff_t{first_row_} * columns() + place);
        const int row = place / columns();
        token.bounds =
            fitted(token.look, {6.0 + tray_pitch * (place % columns()), 6.0 + tray_pitch * row, tray_pitch - 8, tray_pitch - 8});
        workspace_.renderer()->draw(pen, token);
    }
}

std::optional<std::size_t> Tray::token_at(wxPoint point) const
{
    const auto cell = ToDIP(point - wxPoint(2, 2)) / tray_pitch;
    const int place = (first_row_ + cell.y) * columns() + cell.x;
    return point.x >= 0 && point.y >= 0 && cell.x < columns() && place < std::ssize(tokens_) ? std::optional<std::size_t>(place)
                                                                                             : std::nullopt;
}

void Tray::on_press(const wxMouseEvent& event)
{
    const auto place = token_at(event.GetPosition());
    if (!place || (!event.HasAnyModifiers() && !tokens_[*place].is_selected))
        select_none();
    if (!place)
        return;
    anchor_ = event.ShiftDown() ? std::min(anchor_, tokens_.size() - 1) : *place;
    for (auto each = std::min(anchor_, *place); each <= std::max(anchor_, *place); ++each)
        tokens_[each].is_selected = !event.ControlDown() || !tokens_[each].is_selected;
    if (!HasCapture())
        CaptureMouse();
    Refresh();
}

void Tray::on_motion(const wxMouseEvent& event)
{
    if (HasCapture())
        on_drag(ClientToScreen(event.GetPosition()));
    else if (const auto place = token_at(event.GetPosition()))
        workspace_.show_status(tokens_[*place].id);
}

} // namespace provost::editor

#include "editor/canvas/map_canvas.hpp"

#include <cmath>
#include <utility>

namespace provost::editor {
namespace {

Color table_color()
{
    return Color::of(is_dark_theme() ? 0x2a2c30 : 0xcfccc4);
}

Point as_point(wxPoint point)
{
    return {1.0 * point.x, 1.0 * point.y};
}

Point whole_pixels(Point point)
{
    return {std::round(point.x), std::round(point.y)};
}

} // namespace

MapCanvas::MapCanvas(wxWindow* parent)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE | wxWANTS_CHARS, "map"),
      zoom_pause_(this)
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint_window(*this, [this](const CairoPen& pen) { paint(pen); }); });
    for (const auto& type :
         {wxEVT_LEFT_DOWN, wxEVT_LEFT_UP, wxEVT_LEFT_DCLICK, wxEVT_RIGHT_DOWN, wxEVT_RIGHT_UP, wxEVT_RIGHT_DCLICK,
          wxEVT_MIDDLE_DOWN, wxEVT_MIDDLE_UP, wxEVT_MOTION, wxEVT_LEAVE_WINDOW, wxEVT_MOUSEWHEEL, wxEVT_MAGNIFY})
        Bind(type, &MapCanvas::on_mouse, this);
    Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { end_gesture(true); });
    Bind(wxEVT_CHAR, &MapCanvas::on_key, this);
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { Refresh(false); });
}

void MapCanvas::show(Scene scene, std::shared_ptr<Renderer> renderer)
{
    end_gesture(true);
    scene_ = std::move(scene);
    renderer_ = std::move(renderer);
    is_all_stale_ = true;
    Refresh(false);
}

void MapCanvas::redraw(const Rect& area)
{
    stale_ = stale_.with(area);
    Refresh(false);
}

void MapCanvas::set_tool(std::shared_ptr<Tool> tool)
{
    end_gesture(true);
    tool_ = std::move(tool);
    Refresh(false);
}

void MapCanvas::set_notice(std::string notice)
{
    notice_ = std::move(notice);
    Refresh(false);
}

Rect MapCanvas::pixel_bounds() const
{
    const auto size = GetClientSize() * GetContentScaleFactor();
    return {0, 0, std::max(1.0 * size.x, 1.0), std::max(1.0 * size.y, 1.0)};
}

double MapCanvas::fitting_zoom() const
{
    const auto window = pixel_bounds();
    const auto& extent = sheet().extent();
    return 0.97 * std::min(window.width / extent.width, window.height / extent.height);
}

void MapCanvas::set_viewport(const Viewport& view)
{
    view_ = view;
    is_fitted_ = view.zoom == 0;
    is_moved_ = !is_fitted_;
    Refresh(false);
}

void MapCanvas::zoom_to_fit()
{
    set_viewport({});
}

void MapCanvas::zoom_by(double factor, std::optional<wxPoint> about)
{
    const auto pivot = about ? as_point(*about) * GetContentScaleFactor() : pixel_bounds().center();
    const double most = std::max(900 / sheet().span(), fitting_zoom());
    const double zoom = std::clamp(view_.zoom * factor, fitting_zoom() / 2, most);
    // While the wheel turns, the old picture is stretched.
    zoom_pause_.StartOnce(120);
    if (view_.zoom > 0)
        set_viewport({whole_pixels(pivot - (pivot - view_.corner) * (zoom / view_.zoom)), zoom});
}

void MapCanvas::pan_by(Point pixels)
{
    set_viewport({whole_pixels(view_.corner + pixels), view_.zoom});
}

void MapCanvas::bring_into_view(Point point)
{
    if (const auto pixel = view_.corner + point * view_.zoom; !is_fitted_ && !pixel_bounds().holds(pixel))
        pan_by(pixel_bounds().center() - pixel);
}

Point MapCanvas::to_sheet(wxPoint point) const
{
    return (as_point(point) * GetContentScaleFactor() - view_.corner) * (view_.zoom > 0 ? 1 / view_.zoom : 0);
}

wxPoint MapCanvas::to_window(Point point) const
{
    const auto place = whole_pixels((view_.corner + point * view_.zoom) * (1 / GetContentScaleFactor()));
    return {static_cast<int>(place.x), static_cast<int>(place.y)};
}

void MapCanvas::draw_pixels(const Rect& pixels)
{
    const auto area = pixels.within(pixel_bounds());
    if (area.is_empty())
        return;
    const CairoPen pen(picture_);
    pen.clip({std::floor(area.x), std::floor(area.y), std::ceil(area.width) + 1, std::ceil(area.height) + 1});
    pen.flood(table_color());
    pen.shift(view_.corner, view_.zoom);
    renderer_->draw(pen, scene_);
}

void MapCanvas::update_picture()
{
    const auto all = pixel_bounds();
    const auto width = static_cast<int>(all.width);
    const auto height = static_cast<int>(all.height);
    if (!picture_ || cairo_image_surface_get_width(picture_.get()) != width ||
        cairo_image_surface_get_height(picture_.get()) != height) {
        picture_ = make_surface(width, height, CAIRO_FORMAT_RGB24);
        spare_ = make_surface(width, height, CAIRO_FORMAT_RGB24);
        is_all_stale_ = true;
    }
    const auto moved = view_.corner - drawn_.corner;
    if (is_all_stale_ || view_.zoom != drawn_.zoom || std::abs(moved.x) >= all.width || std::abs(moved.y) >= all.height) {
        draw_pixels(all);
    } else {
        if (moved != Point{}) {
            const CairoPen pen(spare_);
            pen.shift(moved);
            show_surface(pen, picture_, 1);
            std::swap(picture_, spare_);
            draw_pixels({moved.x > 0 ? 0 : all.width + moved.x, 0, std::abs(moved.x), all.height});
            draw_pixels({0, moved.y > 0 ? 0 : all.height + moved.y, all.width, std::abs(moved.y)});
        }
        const auto corner = view_.corner + Point{stale_.x, stale_.y} * view_.zoom;
        draw_pixels({corner.x, corner.y, stale_.width * view_.zoom, stale_.height * view_.zoom});
    }
    drawn_ = view_;
    stale_ = {};
    is_all_stale_ = false;
}

void MapCanvas::paint_map(const CairoPen& pen)
{
    if (is_fitted_)
        view_ = {whole_pixels(pixel_bounds().center() - sheet().extent().center() * fitting_zoom()), fitting_zoom()};
    const double scale = GetContentScaleFactor();
    if (zoom_pause_.IsRunning() && picture_ && drawn_.zoom > 0) {
        const Pen::Scope scope(pen);
        const double stretch = view_.zoom / drawn_.zoom;
        pen.flood(table_color());
        pen.shift((view_.corner - drawn_.corner * stretch) * (1 / scale), stretch);
        show_surface(pen, picture_, scale);
    } else {
        update_picture();
        show_surface(pen, picture_, scale);
    }
    const Pen::Scope scope(pen);
    pen.shift(view_.corner * (1 / scale), view_.zoom / scale);
    if (draw_marks)
        draw_marks(pen);
    if (tool_)
        tool_->draw(pen, gesture_ == Gesture::pan ? std::nullopt : pointer_);
}

void MapCanvas::paint(const CairoPen& pen)
{
    if (scene_.sheet != nullptr)
        paint_map(pen);
    else
        pen.flood(table_color());
    if (!notice_.empty()) {
        const Lettering lettering{.size = 1.0 * FromDIP(14),
                                  .color = white,
                                  .align = Lettering::Align::left,
                                  .rise = 0,
                                  .room = GetClientSize().x - 50.0,
                                  .wraps = true};
        const auto size = CairoPen::measure(notice_, lettering);
        pen.box({10, 10, size.x + 20, size.y + 12}, 6).fill(black.faded(0.78));
        pen.write(notice_, {20, 16}, lettering);
    }
}

void MapCanvas::on_press(const wxMouseEvent& event)
{
    SetFocus();
    if (gesture_ != Gesture::none)
        return;
    // A tool that adds to the map must not make it jump.
    is_fitted_ = false;
    last_point_ = event.GetPosition();
    press_ = {to_sheet(last_point_), event.RightIsDown(), event.ShiftDown()};
    const bool only_pans = event.MiddleIsDown() || wxGetKeyState(WXK_SPACE) || !tool_;
    gesture_ = only_pans ? Gesture::pan : Gesture::maybe_pan;
    if (const auto tool = tool_; !only_pans && tool->press(press_))
        gesture_ = Gesture::tool;
    if (!HasCapture())
        CaptureMouse();
}

void MapCanvas::on_motion(wxPoint point)
{
    const auto moved = as_point(point - last_point_);
    if (gesture_ == Gesture::maybe_pan && length_of(moved) > FromDIP(4))
        gesture_ = Gesture::pan;
    if (gesture_ == Gesture::pan) {
        pan_by(moved * GetContentScaleFactor());
        last_point_ = point;
    }
    pointer_ = to_sheet(point);
    if (gesture_ == Gesture::tool)
        tool_->drag(*pointer_);
    if (on_hover && gesture_ != Gesture::pan)
        on_hover(sheet().space_at(to_sheet(point)));
}

void MapCanvas::end_gesture(bool is_abandoned)
{
    if (HasCapture())
        ReleaseMouse();
    if (std::exchange(gesture_, Gesture::none) == Gesture::tool && is_abandoned)
        tool_->abandon();
}

void MapCanvas::on_release(wxPoint point)
{
    const auto gesture = gesture_;
    end_gesture(false);
    // The tool's edit may replace the tool.
    const auto tool = tool_;
    if (gesture == Gesture::tool)
        tool->release(to_sheet(point));
    else if (gesture == Gesture::maybe_pan)
        tool->click(press_);
}

void MapCanvas::on_mouse(wxMouseEvent& event)
{
    if (scene_.sheet == nullptr || view_.zoom == 0)
        return;
    if (event.GetEventType() == wxEVT_MAGNIFY) {
        zoom_by(1 + event.GetMagnification(), event.GetPosition());
    } else if (event.GetEventType() == wxEVT_MOUSEWHEEL) {
        const double notches = 1.0 * event.GetWheelRotation() / event.GetWheelDelta();
        if (event.GetWheelAxis() == wxMOUSE_WHEEL_HORIZONTAL)
            pan_by({-60 * notches, 0});
        else
            zoom_by(std::pow(1.2, notches), event.GetPosition());
    } else if (event.ButtonDown() || event.RightDClick()) {
        on_press(event);
    } else if (event.LeftDClick()) {
        end_gesture(true);
        if (const auto tool = tool_; tool && tool->ignores_double_clicks())
            on_press(event);
        else if (tool)
            tool->double_click(to_sheet(event.GetPosition()));
    } else if (event.ButtonUp()) {
        on_release(event.GetPosition());
    } else if (event.Leaving()) {
        pointer_.reset();
    } else {
        on_motion(event.GetPosition());
    }
    Refresh(false);
}

void MapCanvas::on_key(wxKeyEvent& event)
{
    static const std::map<int, Point> arrows{{WXK_LEFT, {1, 0}}, {WXK_RIGHT, {-1, 0}}, {WXK_UP, {0, 1}}, {WXK_DOWN, {0, -1}}};
    const int key = event.HasModifiers() ? 0 : event.GetKeyCode();
    if (arrows.contains(key))
        pan_by(arrows.at(key) * 80);
    else if (key == '+' || key == '=' || key == '-')
        zoom_by(key == '-' ? 0.8 : 1.25);
    else if (key == '0')
        zoom_to_fit();
    else if (key == WXK_ESCAPE)
        end_gesture(true);
    else if (key == WXK_TAB)
        Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
    else
        event.Skip();
    Refresh(false);
}

} // namespace provost::editor

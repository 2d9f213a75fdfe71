#include "editor/canvas/drawing_panel.hpp"

#include <wx/graphics.h>

namespace provost::editor {

void paint_window(wxWindow& window, const std::function<void(const CairoPen&)>& draw)
{
    wxPaintDC dc(&window);
#ifdef __WXGTK3__
    const CairoPen pen(static_cast<cairo_t*>(dc.GetGraphicsContext()->GetNativeContext()));
    const Pen::Scope scope(pen);
    draw(pen);
#else
    const double scale = window.GetContentScaleFactor();
    const auto size = window.GetClientSize() * scale;
    const auto surface = make_surface(size.x, size.y, CAIRO_FORMAT_RGB24);
    const CairoPen pen(surface);
    pen.shift({}, scale);
    draw(pen);
    dc.DrawBitmap(bitmap_of(surface, scale), 0, 0);
#endif
}

void show_surface(const CairoPen& pen, const Surface& surface, double scale)
{
    const Pen::Scope scope(pen);
    pen.shift({}, 1 / scale);
    cairo_set_source_surface(pen.cairo(), surface.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(pen.cairo()), CAIRO_FILTER_NEAREST);
    cairo_paint(pen.cairo());
}

DrawingPanel::DrawingPanel(wxWindow* parent, std::function<void(const Pen&, const Rect&)> draw, long style)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, style | wxFULL_REPAINT_ON_RESIZE)
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Bind(wxEVT_PAINT, [this, draw = std::move(draw)](wxPaintEvent&) {
        const double scale = GetContentScaleFactor();
        const auto pixels = GetClientSize() * scale;
        const auto surface = make_surface(pixels.x, pixels.y, CAIRO_FORMAT_RGB24);
        const CairoPen pen(surface);
        const auto size = to_drawing({GetClientSize().x, GetClientSize().y});
        pen.shift({}, pixels.x / std::max(size.x, 1.0));
        pen.flood(Color::of(is_dark_theme() ? 0x2a2c30 : 0xe4e2dc));
        draw(pen, {0, 0, size.x, size.y});
        paint_window(*this, [&](const CairoPen& window) { show_surface(window, surface, scale); });
    });
}

} // namespace provost::editor

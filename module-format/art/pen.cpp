#include "module-format/art/pen.hpp"

#include <pango/pangocairo.h>

#include <charconv>
#include <cmath>
#include <numbers>

namespace provost {
namespace {

/// All text is laid out at this size and then scaled, so that it is the same at every zoom.
constexpr double layout_size = 48;

class TextBlock {
public:
    TextBlock(const std::string& text, const Lettering& lettering)
        : layout_(pango_layout_new(context()), g_object_unref), scale_(lettering.size / layout_size)
    {
        auto* font = pango_font_description_from_string("DejaVu Sans Condensed, Arial Narrow, Sans");
        pango_font_description_set_absolute_size(font, layout_size * PANGO_SCALE);
        pango_font_description_set_weight(font, lettering.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
        pango_layout_set_font_description(layout_.get(), font);
        pango_font_description_free(font);
        pango_layout_set_text(layout_.get(), text.c_str(), -1);
        pango_layout_set_alignment(layout_.get(), static_cast<PangoAlignment>(lettering.align));
        if (lettering.wraps && lettering.room > 0)
            pango_layout_set_width(layout_.get(), static_cast<int>(std::min(lettering.room / scale_, 1e5) * PANGO_SCALE));
        pango_layout_get_pixel_extents(layout_.get(), nullptr, &extents_);
        if (lettering.room > 0 && size().x > lettering.room)
            scale_ *= lettering.room / size().x;
    }

    [[nodiscard]] Point size() const { return Point{1.0 * extents_.width, 1.0 * extents_.height} * scale_; }

    void draw(const Pen& pen, Point corner, const Lettering& lettering) const
    {
        const Pen::Scope scope(pen);
        pen.shift(corner, scale_);
        if (lettering.halo) {
            cairo_move_to(pen.cairo(), -extents_.x, -extents_.y);
            pango_cairo_layout_path(pen.cairo(), layout_.get());
            pen.stroke(white.faded(0.85), layout_size / 4);
        }
        const auto& color = lettering.color;
        cairo_set_source_rgba(pen.cairo(), color.red, color.green, color.blue, color.alpha);
        cairo_move_to(pen.cairo(), -extents_.x, -extents_.y);
        pango_cairo_show_layout(pen.cairo(), layout_.get());
        cairo_new_path(pen.cairo());
    }

private:
    static PangoContext* context()
    {
        thread_local const std::shared_ptr<PangoContext> shared = [] {
            auto* made = pango_font_map_create_context(pango_cairo_font_map_get_default());
            auto* options = cairo_font_options_create();
            cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
            cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
            cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
            pango_cairo_context_set_font_options(made, options);
            cairo_font_options_destroy(options);
            return std::shared_ptr<PangoContext>(made, g_object_unref);
        }();
        return shared.get();
    }

    std::shared_ptr<PangoLayout> layout_;
    PangoRectangle extents_{};
    double scale_;
};

} // namespace

Color Color::parse(std::string_view text, Color otherwise)
{
    std::string digits(text.starts_with('#') ? text.substr(1) : "");
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    unsigned rgb = 0;
    const auto* end = digits.data() + digits.size();
    return digits.size() == 6 && std::from_chars(digits.data(), end, rgb, 16).ptr == end ? of(rgb) : otherwise;
}

Surface make_surface(int width, int height, cairo_format_t format)
{
    return {cairo_image_surface_create(format, std::max(width, 1), std::max(height, 1)), cairo_surface_destroy};
}

std::string png_of(const Surface& surface)
{
    std::string bytes;
    const auto take = [](void* to, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(to)->append(data, data + length);
        return CAIRO_STATUS_SUCCESS;
    };
    if (const auto status = cairo_surface_write_to_png_stream(surface.get(), take, &bytes); status != CAIRO_STATUS_SUCCESS)
        throw Unusable(std::string("The picture cannot be made: ") + cairo_status_to_string(status) + ".");
    return bytes;
}

double Pen::zoom() const
{
    Point unit{1, 0};
    cairo_user_to_device_distance(cairo(), &unit.x, &unit.y);
    return length_of(unit);
}

Rect Pen::visible() const
{
    Point low;
    Point high;
    cairo_clip_extents(cairo(), &low.x, &low.y, &high.x, &high.y);
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

bool Pen::is_on_paper() const
{
    return cairo_surface_get_type(cairo_get_target(cairo())) == CAIRO_SURFACE_TYPE_PDF;
}

void Pen::shift(Point origin, double factor) const
{
    cairo_translate(cairo(), origin.x, origin.y);
    // A scale of 0 would stop all further drawing.
    cairo_scale(cairo(), std::max(factor, 1e-6), std::max(factor, 1e-6));
}

void Pen::clip(const Rect& rect) const
{
    box(rect);
    cairo_clip(cairo());
}

const Pen& Pen::line(std::initializer_list<Point> points) const
{
    cairo_new_sub_path(cairo());
    for (const auto point : points)
        cairo_line_to(cairo(), point.x, point.y);
    return *this;
}

const Pen& Pen::polygon(std::span<const Point> corners, Point offset) const
{
    cairo_new_sub_path(cairo());
    for (const auto corner : corners)
        cairo_line_to(cairo(), offset.x + corner.x, offset.y + corner.y);
    cairo_close_path(cairo());
    return *this;
}

const Pen& Pen::box(const Rect& rect, double rounding) const
{
    if (rounding <= 0) {
        cairo_rectangle(cairo(), rect.x, rect.y, rect.width, rect.height);
        return *this;
    }
    constexpr double quarter = std::numbers::pi / 2;
    const auto inner = rect.grown(-rounding);
    cairo_new_sub_path(cairo());
    cairo_arc(cairo(), inner.x + inner.width, inner.y, rounding, -quarter, 0);
    cairo_arc(cairo(), inner.x + inner.width, inner.y + inner.height, rounding, 0, quarter);
    cairo_arc(cairo(), inner.x, inner.y + inner.height, rounding, quarter, 2 * quarter);
    cairo_arc(cairo(), inner.x, inner.y, rounding, 2 * quarter, 3 * quarter);
    cairo_close_path(cairo());
    return *this;
}

const Pen& Pen::oval(const Rect& rect) const
{
    if (rect.is_empty())
        return *this;
    const Scope scope(*this);
    shift(rect.center());
    cairo_scale(cairo(), rect.width / 2, rect.height / 2);
    cairo_new_sub_path(cairo());
    cairo_arc(cairo(), 0, 0, 1, 0, 2 * std::numbers::pi);
    return *this;
}

void Pen::fill(Color color) const
{
    cairo_set_source_rgba(cairo(), color.red, color.green, color.blue, color.alpha);
    cairo_fill(cairo());
}

void Pen::stroke(Color color, double width, std::initializer_list<double> dashes) const
{
    cairo_set_source_rgba(cairo(), color.red, color.green, color.blue, color.alpha);
    cairo_set_line_width(cairo(), width);
    cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo(), dashes.size() == 0 ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cairo(), dashes.begin(), static_cast<int>(dashes.size()), 0);
    cairo_stroke(cairo());
}

void Pen::fill_and_stroke(Color inside, Color outline, double width) const
{
    cairo_set_source_rgba(cairo(), inside.red, inside.green, inside.blue, inside.alpha);
    cairo_fill_preserve(cairo());
    stroke(outline, width);
}

void Pen::flood(Color color) const
{
    cairo_set_source_rgba(cairo(), color.red, color.green, color.blue, color.alpha);
    cairo_paint(cairo());
}

void Pen::write(const std::string& text, Point at, const Lettering& lettering) const
{
    constexpr double least_legible = 3;
    if (text.empty() || (!is_on_paper() && lettering.size * zoom() < least_legible))
        return;
    const TextBlock block(text, lettering);
    const auto size = block.size();
    block.draw(*this, at - Point{size.x * static_cast<int>(lettering.align) / 2, size.y * lettering.rise}, lettering);
}

Point Pen::measure(const std::string& text, const Lettering& lettering)
{
    return TextBlock(text, lettering).size();
}

} // namespace provost

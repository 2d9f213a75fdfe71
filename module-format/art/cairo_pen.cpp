#include "module-format/art/cairo_pen.hpp"

#include "module-format/art/picture.hpp"

#include <cairo-ft.h>
#include <pango/pangocairo.h>

#include <array>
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

    void draw(const CairoPen& pen, Point corner, const Lettering& lettering) const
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
        // One for each thread. MinGW would destroy a thread_local only after it has freed its memory.
        static GPrivate own = G_PRIVATE_INIT(g_object_unref);
        if (g_private_get(&own) == nullptr) {
            auto* made = pango_font_map_create_context(pango_cairo_font_map_get_default());
            auto* options = cairo_font_options_create();
            cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
            cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
            cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
            pango_cairo_context_set_font_options(made, options);
            cairo_font_options_destroy(options);
            g_private_set(&own, made);
        }
        return static_cast<PangoContext*>(g_private_get(&own));
    }

    std::shared_ptr<PangoLayout> layout_;
    PangoRectangle extents_{};
    double scale_;
};

struct CairoStamp final : Pen::Stamp {
    Surface surface;
};

Surface tile_of(const Picture::Level& level, int left, int top, int right, int bottom)
{
    const int channels = level.channels;
    auto surface = make_surface(right - left, bottom - top, channels == 4 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24);
    auto* out = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
    for (int y = top; y < bottom; ++y) {
        for (const auto* in = level.at(left, y), *end = level.at(right, y); in != end; in += channels) {
            const unsigned alpha = channels == 4 ? in[3] : 255;
            const auto part = [&](int channel) { return alpha == 255 ? unsigned{in[channel]} : in[channel] * alpha / 255; };
            *out++ = alpha << 24U | part(0) << 16U | part(1) << 8U | part(2);
        }
    }
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

} // namespace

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

double CairoPen::zoom() const
{
    Point unit{1, 0};
    cairo_user_to_device_distance(cairo(), &unit.x, &unit.y);
    return length_of(unit);
}

Rect CairoPen::visible() const
{
    Point low;
    Point high;
    cairo_clip_extents(cairo(), &low.x, &low.y, &high.x, &high.y);
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

bool CairoPen::is_on_paper() const
{
    return cairo_surface_get_type(cairo_get_target(cairo())) == CAIRO_SURFACE_TYPE_PDF;
}

void CairoPen::transform(Point origin, double factor) const
{
    cairo_translate(cairo(), origin.x, origin.y);
    cairo_scale(cairo(), factor, factor);
}

void CairoPen::turn(double degrees) const
{
    // An exact half turn keeps a picture's pixels on those of the screen.
    if (degrees == 180)
        cairo_scale(cairo(), -1, -1);
    else
        cairo_rotate(cairo(), degrees * std::numbers::pi / 180);
}

void CairoPen::smooth(Smoothing smoothing) const
{
    constexpr std::array kinds{CAIRO_ANTIALIAS_NONE, CAIRO_ANTIALIAS_FAST, CAIRO_ANTIALIAS_DEFAULT};
    cairo_set_antialias(cairo(), kinds.at(static_cast<std::size_t>(smoothing)));
}

const Pen& CairoPen::trace(std::span<const Point> points, Point offset, bool closes) const
{
    cairo_new_sub_path(cairo());
    for (const auto point : points)
        cairo_line_to(cairo(), offset.x + point.x, offset.y + point.y);
    if (closes)
        cairo_close_path(cairo());
    return *this;
}

const Pen& CairoPen::curve(Point from, Point first_pull, Point second_pull, Point to) const
{
    cairo_move_to(cairo(), from.x, from.y);
    cairo_curve_to(cairo(), first_pull.x, first_pull.y, second_pull.x, second_pull.y, to.x, to.y);
    return *this;
}

const Pen& CairoPen::trace_box(const Rect& rect, double rounding) const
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

const Pen& CairoPen::oval(const Rect& rect) const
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

void CairoPen::fill(Color color) const
{
    cairo_set_source_rgba(cairo(), color.red, color.green, color.blue, color.alpha);
    cairo_fill(cairo());
}

void CairoPen::stroke_path(Color color, double width, std::span<const double> dashes) const
{
    cairo_set_source_rgba(cairo(), color.red, color.green, color.blue, color.alpha);
    cairo_set_line_width(cairo(), width);
    cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo(), dashes.empty() ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cairo(), dashes.data(), static_cast<int>(dashes.size()), 0);
    cairo_stroke(cairo());
}

void CairoPen::fill_and_stroke(Color inside, Color outline, double width) const
{
    cairo_set_source_rgba(cairo(), inside.red, inside.green, inside.blue, inside.alpha);
    cairo_fill_preserve(cairo());
    stroke(outline, width);
}

void CairoPen::flood(Color color) const
{
    cairo_set_source_rgba(cairo(), color.red, color.green, color.blue, color.alpha);
    cairo_paint(cairo());
}

void CairoPen::write(const std::string& text, Point at, const Lettering& lettering) const
{
    constexpr double least_legible = 3;
    if (text.empty() || (!is_on_paper() && lettering.size * zoom() < least_legible))
        return;
    const TextBlock block(text, lettering);
    const auto size = block.size();
    block.draw(*this, at - Point{size.x * static_cast<int>(lettering.align) / 2, size.y * lettering.rise}, lettering);
}

Point CairoPen::measure(const std::string& text, const Lettering& lettering)
{
    return TextBlock(text, lettering).size();
}

void CairoPen::label(std::span<const std::pair<const std::string*, Point>> labels, double size, Color color) const
{
    // Asked by name, Cairo on Windows would look only among the fonts that are installed there.
    static auto* const face = [] {
        const std::shared_ptr<FcPattern> pattern(FcNameParse(reinterpret_cast<const FcChar8*>("DejaVu Sans")), FcPatternDestroy);
        return cairo_ft_font_face_create_for_pattern(pattern.get());
    }();
    cairo_set_font_face(cairo(), face);
    cairo_set_font_size(cairo(), size);
    cairo_set_source_rgba(cairo(), color.red, color.green, color.blue, color.alpha);
    for (const auto& [text, at] : labels) {
        cairo_text_extents_t extents{};
        cairo_text_extents(cairo(), text->c_str(), &extents);
        cairo_move_to(cairo(), at.x - extents.x_advance / 2, at.y);
        cairo_show_text(cairo(), text->c_str());
    }
    cairo_new_path(cairo());
}

void CairoPen::draw(const Picture& picture, const Rect& target) const
{
    constexpr int tile_size = 512;
    constexpr double dots_to_a_point = 300.0 / 72;
    if (target.is_empty())
        return;
    const auto& level = picture.level_for(target.width * zoom() * (is_on_paper() ? dots_to_a_point : 1));
    const Scope scope(*this);
    cairo_translate(cairo(), target.x, target.y);
    cairo_scale(cairo(), target.width / level.width, target.height / level.height);
    cairo_set_antialias(cairo(), CAIRO_ANTIALIAS_NONE); // or the seams would show
    const auto seen = visible().within({0, 0, 1.0 * level.width, 1.0 * level.height});
    if (seen.is_empty())
        return;
    const auto right = static_cast<int>(std::ceil(seen.x + seen.width));
    const auto bottom = static_cast<int>(std::ceil(seen.y + seen.height));
    for (auto y = static_cast<int>(seen.y); y < bottom; y += tile_size) {
        for (auto x = static_cast<int>(seen.x); x < right; x += tile_size) {
            // Each tile has a rim of its neighbours' pixels to blend with.
            const int left = std::max(x - 1, 0);
            const int top = std::max(y - 1, 0);
            const int end_x = std::min(std::min(x + tile_size, right) + 1, level.width);
            const int end_y = std::min(std::min(y + tile_size, bottom) + 1, level.height);
            cairo_set_source_surface(cairo(), tile_of(level, left, top, end_x, end_y).get(), left, top);
            cairo_pattern_set_filter(cairo_get_source(cairo()), CAIRO_FILTER_BILINEAR);
            cairo_pattern_set_extend(cairo_get_source(cairo()), CAIRO_EXTEND_PAD);
            cairo_rectangle(cairo(), x, y, end_x - x, end_y - y);
            cairo_fill(cairo());
        }
    }
}

std::unique_ptr<Pen::Stamp> CairoPen::make_stamp(int width, int height, const std::function<void(const Pen&)>& drawing) const
{
    auto made = std::make_unique<CairoStamp>();
    made->surface = make_surface(width, height);
    drawing(CairoPen(made->surface));
    return made;
}

void CairoPen::stamp(const Stamp& stamp, Point corner) const
{
    const Scope scope(*this);
    cairo_user_to_device(cairo(), &corner.x, &corner.y);
    cairo_identity_matrix(cairo());
    cairo_set_source_surface(cairo(), dynamic_cast<const CairoStamp&>(stamp).surface.get(), std::floor(corner.x + 0.501),
                             std::floor(corner.y + 0.501));
    cairo_paint(cairo());
}

} // namespace provost

#pragma once

// The pen of the desktop and of paper: Cairo, with Pango for text.

#include "module-format/art/pen.hpp"

#include <cairo.h>

namespace provost {

using Surface = std::shared_ptr<cairo_surface_t>;

Surface make_surface(int width, int height, cairo_format_t format = CAIRO_FORMAT_ARGB32);
std::string png_of(const Surface& surface);

class CairoPen final : public Pen {
public:
    explicit CairoPen(const Surface& surface) : cairo_(cairo_create(surface.get()), cairo_destroy) {}
    explicit CairoPen(cairo_t* cairo) : cairo_(cairo_reference(cairo), cairo_destroy) {}

    [[nodiscard]] cairo_t* cairo() const { return cairo_.get(); }
    [[nodiscard]] static Point measure(const std::string& text, const Lettering& lettering);

    [[nodiscard]] double zoom() const override;
    [[nodiscard]] Rect visible() const override;
    [[nodiscard]] bool is_on_paper() const override;
    void turn(double degrees) const override;
    void smooth(Smoothing smoothing) const override;
    // NOLINTBEGIN(modernize-use-nodiscard): as in Pen
    const Pen& oval(const Rect& rect) const override;
    const Pen& curve(Point from, Point first_pull, Point second_pull, Point to) const override;
    // NOLINTEND(modernize-use-nodiscard)
    void clip_to_path() const override { cairo_clip(cairo()); }
    void fill(Color color) const override;
    void fill_and_stroke(Color inside, Color outline, double width) const override;
    void flood(Color color) const override;
    void write(const std::string& text, Point at, const Lettering& lettering) const override;
    void label(std::span<const std::pair<const std::string*, Point>> labels, double size, Color color) const override;
    void draw(const Picture& picture, const Rect& target) const override;
    [[nodiscard]] std::unique_ptr<Stamp> make_stamp(int width, int height,
                                                    const std::function<void(const Pen&)>& drawing) const override;
    void stamp(const Stamp& stamp, Point corner) const override;

private:
    void save() const override { cairo_save(cairo()); }
    void restore() const override { cairo_restore(cairo()); }
    void transform(Point origin, double factor) const override;
    [[nodiscard]] const Pen& trace(std::span<const Point> points, Point offset, bool closes) const override;
    [[nodiscard]] const Pen& trace_box(const Rect& rect, double rounding) const override;
    void stroke_path(Color color, double width, std::span<const double> dashes) const override;

    std::shared_ptr<cairo_t> cairo_;
};

} // namespace provost

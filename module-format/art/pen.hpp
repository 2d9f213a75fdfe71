#pragma once

// A thin skin on Cairo and Pango.

#include "module-format/geometry/sheet.hpp"

#include <cairo.h>

#include <memory>
#include <span>

namespace provost {

struct Color {
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 1;

    static constexpr Color of(unsigned rgb, double alpha = 1)
    {
        return {((rgb >> 16U) & 255U) / 255.0, ((rgb >> 8U) & 255U) / 255.0, (rgb & 255U) / 255.0, alpha};
    }
    /// From "#7f9fd1" or "#79d".
    static Color parse(std::string_view text, Color otherwise);

    [[nodiscard]] Color faded(double opacity) const { return {red, green, blue, alpha * opacity}; }
    [[nodiscard]] Color darker(double factor) const { return {red * factor, green * factor, blue * factor, alpha}; }
    [[nodiscard]] bool is_dark() const { return 0.299 * red + 0.587 * green + 0.114 * blue < 0.42; }
};

constexpr Color black = Color::of(0x1c1c1c);
constexpr Color white = Color::of(0xffffff);

using Surface = std::shared_ptr<cairo_surface_t>;

Surface make_surface(int width, int height, cairo_format_t format = CAIRO_FORMAT_ARGB32);
std::string png_of(const Surface& surface);

struct Lettering {
    enum class Align : std::uint8_t { left, center, right };
    double size = 12;
    Color color = black;
    bool bold = false;
    Align align = Align::center;
    double rise = 0.5;  ///< 0 hangs the text from its point, and 1 stands it there
    double room = 0;    ///< the width to which it shrinks, if not 0
    bool wraps = false; ///< whether it breaks into lines before it shrinks
    bool halo = false;
};

class Pen {
public:
    explicit Pen(const Surface& surface) : cairo_(cairo_create(surface.get()), cairo_destroy) {}
    explicit Pen(cairo_t* cairo) : cairo_(cairo_reference(cairo), cairo_destroy) {}

    /// Undoes, when it ends, each clip and transformation made since it began.
    class Scope {
    public:
        explicit Scope(const Pen& pen) : cairo_(pen.cairo()) { cairo_save(cairo_); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { cairo_restore(cairo_); }

    private:
        cairo_t* cairo_;
    };

    [[nodiscard]] cairo_t* cairo() const { return cairo_.get(); }
    /// Pixels, or points on paper, to a unit.
    [[nodiscard]] double zoom() const;
    [[nodiscard]] Rect visible() const;
    [[nodiscard]] bool is_on_paper() const;

    /// Makes `origin` the point 0, 0, and then magnifies.
    void shift(Point origin, double factor = 1) const;
    void clip(const Rect& rect) const;

    // These add to the path, which fill or stroke then uses up.
    // NOLINTBEGIN(modernize-use-nodiscard): they give the pen only so that calls can be chained
    const Pen& line(std::initializer_list<Point> points) const;
    const Pen& polygon(std::span<const Point> corners, Point offset = {}) const;
    const Pen& box(const Rect& rect, double rounding = 0) const;
    const Pen& oval(const Rect& rect) const;
    // NOLINTEND(modernize-use-nodiscard)

    void fill(Color color) const;
    void stroke(Color color, double width, std::initializer_list<double> dashes = {}) const;
    void fill_and_stroke(Color inside, Color outline, double width) const;
    void flood(Color color) const;

    /// The text is never read as markup.
    void write(const std::string& text, Point at, const Lettering& lettering) const;
    [[nodiscard]] static Point measure(const std::string& text, const Lettering& lettering);

private:
    std::shared_ptr<cairo_t> cairo_;
};

} // namespace provost

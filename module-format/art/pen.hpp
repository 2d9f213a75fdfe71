#pragma once

#include "module-format/geometry/sheet.hpp"

#include <functional>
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

class Picture;

/// All that maps, counters and charts are drawn with.
class Pen {
public:
    enum class Smoothing : std::uint8_t { none, quick, full };

    /// Undoes, when it ends, each clip, transformation and smoothing set since it began.
    class Scope {
    public:
        explicit Scope(const Pen& pen) : pen_(pen) { pen_.save(); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { pen_.restore(); }

    private:
        const Pen& pen_;
    };

    /// A small drawing in pixels, which the kind of pen that made it can repeat quickly.
    struct Stamp {
        virtual ~Stamp() = default;
    };

    virtual ~Pen() = default;

    /// Pixels, or points on paper, to a unit.
    [[nodiscard]] virtual double zoom() const = 0;
    [[nodiscard]] virtual Rect visible() const = 0;
    [[nodiscard]] virtual bool is_on_paper() const = 0;

    /// Makes `origin` the point 0, 0, and then magnifies.
    void shift(Point origin, double factor = 1) const;
    /// Clockwise.
    virtual void turn(double degrees) const = 0;
    virtual void smooth(Smoothing smoothing) const = 0;
    void clip(const Rect& rect) const { box(rect).clip_to_path(); }

    // These add to the path, which filling, stroking or clipping then uses up.
    // NOLINTBEGIN(modernize-use-nodiscard): they give the pen only so that calls can be chained
    const Pen& line(std::span<const Point> points) const { return trace(points, {}, false); }
    const Pen& line(std::initializer_list<Point> points) const { return trace(points, {}, false); }
    const Pen& polygon(std::span<const Point> corners, Point offset = {}) const { return trace(corners, offset, true); }
    const Pen& box(const Rect& rect, double rounding = 0) const { return trace_box(rect, rounding); }
    virtual const Pen& oval(const Rect& rect) const = 0;
    virtual const Pen& curve(Point from, Point first_pull, Point second_pull, Point to) const = 0;
    // NOLINTEND(modernize-use-nodiscard)

    virtual void clip_to_path() const = 0;
    virtual void fill(Color color) const = 0;
    void stroke(Color color, double width, std::initializer_list<double> dashes = {}) const { stroke_path(color, width, dashes); }
    virtual void fill_and_stroke(Color inside, Color outline, double width) const = 0;
    virtual void flood(Color color) const = 0;

    /// The text is never read as markup.
    virtual void write(const std::string& text, Point at, const Lettering& lettering) const = 0;
    /// Short ASCII texts in great numbers, each standing on the middle of its point.
    virtual void label(std::span<const std::pair<const std::string*, Point>> labels, double size, Color color) const = 0;
    virtual void draw(const Picture& picture, const Rect& target) const = 0;

    [[nodiscard]] virtual std::unique_ptr<Stamp> make_stamp(int width, int height,
                                                            const std::function<void(const Pen&)>& drawing) const = 0;
    /// With its corner on the nearest pixel.
    virtual void stamp(const Stamp& stamp, Point corner) const = 0;

private:
    virtual void save() const = 0;
    virtual void restore() const = 0;
    virtual void transform(Point origin, double factor) const = 0;
    [[nodiscard]] virtual const Pen& trace(std::span<const Point> points, Point offset, bool closes) const = 0;
    [[nodiscard]] virtual const Pen& trace_box(const Rect& rect, double rounding) const = 0;
    virtual void stroke_path(Color color, double width, std::span<const double> dashes) const = 0;
};

/// A picture that is yet to be drawn, with its size in pixels.
struct Sketch {
    Point size;
    std::function<void(const Pen&)> draw;
    bool is_opaque = false;
};

} // namespace provost

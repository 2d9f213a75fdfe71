#pragma once

#include "module-format/art/picture.hpp"

#include <nlohmann/json.hpp>

namespace provost {

using Json = nlohmann::json;

/// For what a host names by number. None is given twice, so a request that was meant for an earlier view finds nothing.
int fresh_number();

/// Numbers the pictures that drawings name, for the host to ask for.
class Gallery {
public:
    int number_of(const Picture& picture);
    /// Null if it has none such.
    [[nodiscard]] const Picture* find(int number) const;

private:
    std::map<const Picture*, int> numbers_;
};

/// A pen that writes down what it is asked, as a list of strokes that a host can draw.
class JsonPen final : public Pen {
public:
    /// It shows this much of the drawing, with so many pixels to a unit.
    JsonPen(Gallery& gallery, const Rect& view, double zoom);

    /// {"strokes", "stamps", "pictures"}
    [[nodiscard]] Json finish() const { return std::move(drawing_); }

    [[nodiscard]] double zoom() const override { return states_.back().zoom; }
    [[nodiscard]] Rect visible() const override { return states_.back().view; }
    [[nodiscard]] bool is_on_paper() const override { return false; }
    void turn(double degrees) const override;
    void smooth(Smoothing /*smoothing*/) const override {}
    // NOLINTBEGIN(modernize-use-nodiscard): as in Pen
    const Pen& oval(const Rect& rect) const override;
    const Pen& curve(Point from, Point first_pull, Point second_pull, Point to) const override;
    // NOLINTEND(modernize-use-nodiscard)
    void clip_to_path() const override;
    void fill(Color color) const override;
    void fill_and_stroke(Color inside, Color outline, double width) const override;
    void flood(Color color) const override { box(visible()).fill(color); }
    void write(const std::string& text, Point at, const Lettering& lettering) const override;
    void label(std::span<const std::pair<const std::string*, Point>> labels, double size, Color color) const override;
    void draw(const Picture& picture, const Rect& target) const override;
    [[nodiscard]] std::unique_ptr<Stamp> make_stamp(int width, int height,
                                                    const std::function<void(const Pen&)>& drawing) const override;
    void stamp(const Stamp& stamp, Point corner) const override;

private:
    struct State {
        Rect view;
        double zoom = 1;
    };

    void save() const override;
    void restore() const override;
    void transform(Point origin, double factor) const override;
    [[nodiscard]] const Pen& trace(std::span<const Point> points, Point offset, bool closes) const override;
    [[nodiscard]] const Pen& trace_box(const Rect& rect, double rounding) const override;
    void stroke_path(Color color, double width, std::span<const double> dashes) const override;

    void add(Json stroke) const { drawing_["strokes"].push_back(std::move(stroke)); }
    void add_to_path(char verb, std::initializer_list<double> numbers) const;

    Gallery& gallery_;
    // A pen's calls are const, as those of a handle to a surface.
    mutable std::vector<State> states_;
    mutable std::string path_;
    mutable Json drawing_;
};

} // namespace provost

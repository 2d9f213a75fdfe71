#include "checker/plugin/json_pen.hpp"

#include <fmt/core.h>

#include <atomic>
#include <cmath>
#include <utility>

namespace provost {
namespace {

std::string css_of(Color color)
{
    const auto byte = [](double share) { return std::lround(255 * std::clamp(share, 0.0, 1.0)); };
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", byte(color.red), byte(color.green), byte(color.blue), byte(color.alpha));
}

double in_hundredths(double number)
{
    return std::isfinite(number) ? std::round(100 * number) / 100 : 0;
}

struct JsonStamp final : Pen::Stamp {
    std::string number = std::to_string(fresh_number());
    Json drawing;
};

} // namespace

int fresh_number()
{
    static std::atomic<int> last = 0;
    return ++last;
}

int Gallery::number_of(const Picture& picture)
{
    const auto known = numbers_.find(&picture);
    return known != numbers_.end() ? known->second : numbers_[&picture] = fresh_number();
}

const Picture* Gallery::find(int number) const
{
    const auto found = std::ranges::find(numbers_, number, &decltype(numbers_)::value_type::second);
    return found != numbers_.end() ? found->first : nullptr;
}

JsonPen::JsonPen(Gallery& gallery, const Rect& view, double zoom)
    : gallery_(gallery), states_{{{0, 0, view.width * zoom, view.height * zoom}}},
      drawing_{{"width", std::ceil(view.width * zoom)},
               {"height", std::ceil(view.height * zoom)},
               {"strokes", Json::array()},
               {"stamps", Json::object()},
               {"pictures", Json::object()}}
{
    shift(Point{view.x, view.y} * -zoom, zoom);
}

void JsonPen::save() const
{
    states_.push_back(states_.back());
    add(Json::array({"save"}));
}

void JsonPen::restore() const
{
    states_.pop_back();
    add(Json::array({"restore"}));
}

void JsonPen::transform(Point origin, double factor) const
{
    auto& [view, zoom] = states_.back();
    view = {(view.x - origin.x) / factor, (view.y - origin.y) / factor, view.width / factor, view.height / factor};
    zoom *= factor;
    add({"shift", origin.x, origin.y, factor});
}

void JsonPen::turn(double degrees) const
{
    if (degrees == 0)
        return;
    auto& view = states_.back().view;
    const double across = length_of({view.width, view.height});
    view = Rect::around(turned(view.center(), -degrees), across, across);
    add({"turn", degrees});
}

/// A path is written as in SVG.
void JsonPen::add_to_path(char verb, std::initializer_list<double> numbers) const
{
    path_ += verb;
    for (const double number : numbers)
        fmt::format_to(std::back_inserter(path_), " {}", in_hundredths(number));
}

const Pen& JsonPen::trace(std::span<const Point> points, Point offset, bool closes) const
{
    for (char verb = 'M'; const auto point : points)
        add_to_path(std::exchange(verb, 'L'), {offset.x + point.x, offset.y + point.y});
    path_ += closes ? "Z" : "";
    return *this;
}

const Pen& JsonPen::trace_box(const Rect& rect, double rounding) const
{
    const double radius = std::clamp(rounding, 0.0, std::max(std::min(rect.width, rect.height) / 2, 0.0));
    const double across = rect.width - 2 * radius;
    const double down = rect.height - 2 * radius;
    const auto side = [&](char verb, double length, double x, double y) {
        add_to_path(verb, {length});
        if (radius > 0)
            add_to_path('a', {radius, radius, 0, 0, 1, x * radius, y * radius});
    };
    add_to_path('M', {rect.x + radius, rect.y});
    side('h', across, 1, 1);
    side('v', down, -1, 1);
    side('h', -across, -1, -1);
    side('v', -down, 1, -1);
    path_ += 'Z';
    return *this;
}

const Pen& JsonPen::oval(const Rect& rect) const
{
    add_to_path('M', {rect.x, rect.center().y});
    for (const double way : {1, -1})
        add_to_path('a', {rect.width / 2, rect.height / 2, 0, 0, 1, way * rect.width, 0});
    path_ += 'Z';
    return *this;
}

const Pen& JsonPen::curve(Point from, Point first_pull, Point second_pull, Point to) const
{
    add_to_path('M', {from.x, from.y});
    add_to_path('C', {first_pull.x, first_pull.y, second_pull.x, second_pull.y, to.x, to.y});
    return *this;
}

void JsonPen::clip_to_path() const
{
    add(Json::array({"clip", std::exchange(path_, {})}));
}

void JsonPen::fill(Color color) const
{
    add({"fill", std::exchange(path_, {}), css_of(color)});
}

void JsonPen::stroke_path(Color color, double width, std::span<const double> dashes) const
{
    add({"stroke", std::exchange(path_, {}), css_of(color), width, std::vector(dashes.begin(), dashes.end())});
}

void JsonPen::fill_and_stroke(Color inside, Color outline, double width) const
{
    add({"fill", path_, css_of(inside)});
    stroke(outline, width);
}

void JsonPen::write(const std::string& text, Point at, const Lettering& lettering) const
{
    constexpr double least_legible = 3;
    if (text.empty() || lettering.size * zoom() < least_legible)
        return;
    add({"text", text, in_hundredths(at.x), in_hundredths(at.y),
         Json{{"size", lettering.size},
              {"color", css_of(lettering.color)},
              {"bold", lettering.bold},
              {"align", static_cast<int>(lettering.align) / 2.0},
              {"rise", lettering.rise},
              {"room", lettering.room},
              {"wraps", lettering.wraps},
              {"halo", lettering.halo}}});
}

void JsonPen::label(std::span<const std::pair<const std::string*, Point>> labels, double size, Color color) const
{
    auto all = Json::array();
    for (const auto& [text, at] : labels)
        all.push_back({*text, in_hundredths(at.x), in_hundredths(at.y)});
    add({"labels", std::move(all), size, css_of(color)});
}

void JsonPen::draw(const Picture& picture, const Rect& target) const
{
    if (const auto& sketch = picture.sketch(); sketch.draw) {
        const Scope scope(*this);
        clip(target);
        shift({target.x, target.y}, target.width / sketch.size.x);
        sketch.draw(*this);
        return;
    }
    const int number = gallery_.number_of(picture);
    drawing_["pictures"][std::to_string(number)] = media_type_of(picture.bytes());
    add({"picture", number, target.x, target.y, target.width, target.height});
}

std::unique_ptr<Pen::Stamp> JsonPen::make_stamp(int width, int height, const std::function<void(const Pen&)>& drawing) const
{
    const JsonPen small(gallery_, {0, 0, 1.0 * width, 1.0 * height}, 1);
    drawing(small);
    auto made = std::make_unique<JsonStamp>();
    made->drawing = small.finish();
    return made;
}

void JsonPen::stamp(const Stamp& stamp, Point corner) const
{
    const auto& own = dynamic_cast<const JsonStamp&>(stamp);
    if (!drawing_["stamps"].contains(own.number)) {
        drawing_["stamps"][own.number] = own.drawing;
        drawing_["pictures"].update(own.drawing.at("pictures"));
    }
    add({"stamp", own.number, in_hundredths(corner.x), in_hundredths(corner.y)});
}

} // namespace provost

#include "module-format/art/face.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

class PropertyReader {
public:
    PropertyReader(const Contents& contents, const Counter& counter, const Assignments& changes)
        : contents_(contents), counter_(counter), changes_(changes)
    {
    }

    [[nodiscard]] const Property* definition(const std::string& id) const
    {
        const auto found = std::ranges::find_if(contents_.properties, [&](const Property& property) {
            return property.id == id && (property.of == counter_.kind || property.of == "piece");
        });
        return found == contents_.properties.end() ? nullptr : &*found;
    }

    [[nodiscard]] std::string value(const std::string& id) const
    {
        for (const auto* assignments : {&changes_, &counter_.properties}) {
            if (const auto found = std::ranges::find(*assignments, id, &Assignment::property); found != assignments->end())
                return found->value;
        }
        if (id == "name" || id == "id")
            return id == "id" ? counter_.id : counter_.name;
        if (const auto* side = id == "side" ? find_id(contents_.sides, counter_.side) : nullptr)
            return side->name;
        const auto* property = definition(id);
        if (property == nullptr || !property->derived.empty())
            return "";
        const bool is_number = property->type == Type::integer || property->type == Type::number;
        const auto* nothing = is_number ? "0" : "";
        return property->initial.value_or(property->choices.empty() ? nothing : property->choices.front());
    }

    /// A yes shows as a dot, and a no as nothing, as on printed counters.
    [[nodiscard]] std::string written(const std::string& text) const
    {
        const auto parts = split(text, '{');
        auto filled = parts.front();
        for (const auto& part : std::span(parts).subspan(1)) {
            const auto end = part.find('}');
            const auto* property = definition(part.substr(0, end));
            auto shown = value(part.substr(0, end));
            if (property != nullptr && property->type == Type::boolean)
                shown = shown == "true" ? "•" : "";
            filled += end == std::string::npos ? "{" + part : shown + part.substr(end + 1);
        }
        return filled;
    }

    /// A choice goes round in the order of its words; a number counts hexsides from 1.
    [[nodiscard]] std::optional<double> angle(const std::string& id) const
    {
        const auto* property = definition(id);
        if (property == nullptr)
            return std::nullopt;
        const auto& choices = property->choices;
        if (choices.empty())
            return (parse_number(value(id)).value_or(1) - 1) * 60;
        return 360.0 * static_cast<double>(std::ranges::find(choices, value(id)) - choices.begin()) /
               static_cast<double>(choices.size());
    }

private:
    const Contents& contents_;
    const Counter& counter_;
    const Assignments& changes_;
};

Point printed_size(const Kind& kind)
{
    const bool is_card = kind.shape == Kind::Shape::card;
    const bool is_wide = kind.shape == Kind::Shape::wide;
    // The usual five-eighths of an inch, and a poker card.
    const double width = kind.size.value_or(is_card ? 63 : 16 * (is_wide ? 2 : 1));
    return {width, is_card ? width * 88 / 63 : width / (is_wide ? 2 : 1)};
}

Rect largest_within(Point proportions, const Rect& room)
{
    const auto size = proportions * std::min(room.width / proportions.x, room.height / proportions.y);
    return Rect::around(room.center(), size.x, size.y);
}

/// A picture that is only a little out, as one cut from a scan is, is stretched to fill the face.
Rect picture_area(const Picture& picture, const Rect& face)
{
    constexpr double nearly = 0.95;
    const auto area = largest_within(picture.size(), face);
    return area.width * area.height >= nearly * face.width * face.height ? face : area;
}

/// `face` is a hundred units on its shorter side.
void draw_label(const Pen& pen, const Look& look, const Marking& label, const Rect& face, Color ink)
{
    const auto has = [&](std::string_view word) { return label.at.find(word) != std::string::npos; };
    const bool is_card = look.shape == Kind::Shape::card;
    const auto area = face.grown(-5);
    const double across = 0.5 + (has("right") ? 0.5 : 0) - (has("left") ? 0.5 : 0);
    const double down = 0.5 + (has("bottom") ? 0.5 : 0) - (has("top") ? 0.5 : 0);
    const bool is_alone =
        std::ranges::none_of(look.markings, [](const Marking& each) { return each.sort != Marking::Sort::label; });
    const bool is_central = across == 0.5 && down == 0.5;
    const bool is_short = label.text.size() <= 8;
    double size = across == 0.5 && (has("bottom") || (is_central && is_short)) ? 25 : 17;
    if (is_card)
        size = is_central && is_short ? 34 : 9 - (is_central ? 3 : 0);
    const bool is_corner_free = std::ranges::none_of(look.markings, [&](const Marking& other) {
        return &other != &label && other.sort == Marking::Sort::label && other.at.starts_with(down == 0 ? "top" : "bottom") &&
               down != 0.5;
    });
    const double share = (across == 0.5 && is_corner_free ? 1 : 0.4) * (down == 0.5 && across != 0.5 ? 0.5 : 1);
    const bool has_middle = std::ranges::any_of(
        look.markings, [&](const Marking& other) { return &other != &label && (other.at.empty() || other.at == "center"); });
    pen.write(label.text, {area.x + across * area.width, area.y + down * area.height},
              {.size = label.size.value_or(size),
               .color = Color::parse(label.color, ink),
               .bold = label.bold || size > 20 || (is_card && down == 0),
               .align = static_cast<Lettering::Align>(across * 2),
               .rise = down,
               .room = area.width * share,
               .wraps = is_card || is_central || (is_alone && !has_middle && down == 0 && label.text.size() < 26)});
}

void draw_markings(const Pen& pen, const Look& look, const Rect& face, Color ink, Album& album)
{
    for (const auto& marking : look.markings) {
        const Pen::Scope scope(pen);
        // A round counter holds the square one's design, made smaller.
        if (look.shape == Kind::Shape::round && marking.sort != Marking::Sort::image)
            pen.shift(face.center() * 0.22, 0.78);
        if (marking.sort == Marking::Sort::label) {
            draw_label(pen, look, marking, face, ink);
        } else if (marking.sort == Marking::Sort::symbol) {
            const bool crowned = !marking.echelon.empty();
            draw_symbol(pen, marking,
                        Rect::around(face.center() + Point{0, crowned ? 1.0 : -4.0}, crowned ? 46 : 52, crowned ? 29 : 34), ink);
        } else if (const auto* picture = album.find(marking.text)) {
            pen.draw(*picture, largest_within(picture->size(), face));
        }
    }
}

void trace_outline(const Pen& pen, const Look& look, const Rect& face)
{
    if (look.shape == Kind::Shape::round)
        pen.oval(face);
    else
        pen.box(face, 6);
}

} // namespace

std::string Look::key() const
{
    auto key = fmt::format("{}|{}|{}|{}|{}", static_cast<int>(shape), color, ink, image, facing.value_or(-1));
    for (const auto& m : markings)
        key += fmt::format("\n{}|{}|{}|{}|{}|{}|{}", static_cast<int>(m.sort), m.at, m.size.value_or(0), m.color, m.bold,
                           m.echelon, m.text);
    return key;
}

bool has_back(const Contents& contents, const Counter& counter)
{
    const auto* kind = find_id(contents.kinds, counter.kind);
    return !counter.back_image.empty() || (kind != nullptr && kind->back);
}

Look look_of(const Contents& contents, const Counter& counter, Showing showing, const Assignments& changes)
{
    static const Kind unknown;
    const auto* found = find_id(contents.kinds, counter.kind);
    const auto& kind = found != nullptr ? *found : unknown;
    const PropertyReader reader(contents, counter, changes);
    const auto back = kind.back.value_or(Face{});
    const bool is_turned = !back.when.empty() && reader.value(back.when) == "true";
    const bool shows_back = showing == Showing::back || (showing == Showing::side_up && is_turned);
    const auto& face = shows_back ? back : kind.front;

    Look look{kind.shape,   printed_size(kind), face.color, face.ink, shows_back ? counter.back_image : counter.image,
              face.markings};
    if (const auto* side = find_id(contents.sides, counter.side); side != nullptr && look.color.empty())
        look.color = side->color;
    if (!counter.color.empty())
        look.color = counter.color;
    if (look.markings.empty() && !shows_back)
        look.markings.push_back({.text = "{name}"});
    for (auto& marking : look.markings) {
        marking.text = marking.sort == Marking::Sort::image ? marking.text : reader.written(marking.text);
        marking.echelon = reader.written(marking.echelon);
    }
    if (showing == Showing::side_up)
        look.facing = reader.angle(kind.facing);
    return look;
}

Rect fitted(const Look& look, const Rect& room)
{
    return largest_within(look.size, room);
}

Rect face_within(const Look& look, const Rect& rect, Album& album)
{
    const auto* picture = look.shape == Kind::Shape::round ? nullptr : album.find(look.image);
    return picture != nullptr ? picture_area(*picture, rect) : rect;
}

void draw_face(const Pen& pen, const Look& look, const Rect& rect, Album& album, std::optional<double> bleed)
{
    const Pen::Scope scope(pen);
    // On a sheet the cuts are the same for all, so the colour fills what the picture leaves.
    const auto covered = bleed ? rect : face_within(look, rect, album);
    const double unit = std::min(covered.width, covered.height) / 100;
    pen.shift({covered.x, covered.y}, unit);
    const Rect face{0, 0, covered.width / unit, covered.height / unit};
    const auto color = Color::parse(look.color, Color::of(0xefe9d8));
    const auto ink = Color::parse(look.ink, color.is_dark() ? white : black);
    if (bleed)
        pen.box(face.grown(*bleed / unit));
    else
        trace_outline(pen, look, face);
    pen.clip_to_path();
    pen.flood(color);
    if (const auto* picture = album.find(look.image)) {
        const auto area = picture_area(*picture, face);
        if (bleed.value_or(0) > 0 && area.width == face.width && area.height == face.height)
            pen.draw(*picture, face.grown(bleed.value_or(0) / unit));
        pen.draw(*picture, area);
    } else {
        draw_markings(pen, look, face, ink, album);
    }
    if (!bleed) {
        trace_outline(pen, look, face);
        pen.stroke(color.darker(0.45), std::max(look.shape == Kind::Shape::card ? 1.0 : 3.0, 1.6 / pen.zoom()));
    }
}

} // namespace provost

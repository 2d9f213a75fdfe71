// How terrain and features look when the module says little about it.
#include "module-format/art/scene.hpp"

namespace provost {
namespace {

/// The first choice among whose words the id has one.
std::string guess_from_id(const std::string& id, std::initializer_list<std::pair<const char*, const char*>> choices)
{
    const auto parts = split(fold(id), '-');
    for (const auto& [choice, words] : choices) {
        const auto known = split_words(words);
        if (std::ranges::find_first_of(parts, known) != parts.end())
            return choice;
    }
    return "";
}

std::string pattern_of(const Area& terrain)
{
    return !terrain.pattern.empty() ? terrain.pattern
                                    : guess_from_id(terrain.id, {{"woods", "woods wood forest jungle orchard"},
                                                                 {"hills", "hills hill"},
                                                                 {"mountains", "mountains mountain"},
                                                                 {"marsh", "marsh swamp bog"},
                                                                 {"town", "town city village urban"},
                                                                 {"water", "water lake sea ocean"},
                                                                 {"rough", "rough broken"}});
}

Color color_for_id(const std::string& id)
{
    static constexpr std::array colors{0xe6a04bU, 0x6fa8dcU, 0xb07cc6U, 0x76b77aU, 0xe07a7aU, 0x4fb3b3U, 0xc9b037U};
    std::size_t sum = 0;
    for (const char c : id)
        sum = sum * 31 + static_cast<unsigned char>(c);
    return Color::of(colors.at(sum % colors.size()));
}

void draw_tuft(const Pen& pen, const std::string& pattern, Color color)
{
    const auto ink = color.darker(0.66);
    if (pattern == "woods") {
        pen.line({{0, 0}, {0, 9}}).stroke(ink, 1.6);
        pen.oval(Rect::around({0, -2}, 14, 14)).fill_and_stroke(color.darker(0.82), ink, 1);
    } else if (pattern == "hills") {
        pen.line({{-12, 4}, {-7, -2}, {-2, -5}, {2, -5}, {7, -2}, {12, 4}}).stroke(ink, 1.6);
    } else if (pattern == "mountains") {
        pen.polygon(std::array<Point, 3>{{{0, -10}, {11, 7}, {2, 7}}}).fill(color.darker(0.8));
        pen.line({{-11, 7}, {0, -10}, {11, 7}}).stroke(ink, 1.5);
    } else if (pattern == "marsh") {
        pen.line({{-9, 4}, {9, 4}}).line({{0, 3}, {0, -6}}).line({{-3, 3}, {-6, -4}}).line({{3, 3}, {6, -4}}).stroke(ink, 1.2);
    } else if (pattern == "town") {
        pen.polygon(std::array<Point, 5>{{{-6, 6}, {-6, -1}, {0, -7}, {6, -1}, {6, 6}}}).fill(ink);
    } else if (pattern == "water") {
        pen.line({{-10, 1}, {-5, -2}, {0, 1}, {5, -2}, {10, 1}}).stroke(color.darker(0.82), 1.4);
    } else {
        pen.oval(Rect::around({-4, 1}, 5, 4)).oval(Rect::around({4, -3}, 4, 3)).oval(Rect::around({3, 4}, 3, 3)).fill(ink);
    }
}

} // namespace

Color color_of(const Area& area)
{
    return Color::parse(area.color, area.is_default ? Color::of(0xece6cb) : color_for_id(area.id));
}

Color color_of(const Feature& feature)
{
    return Color::parse(feature.color, Color::of(feature.drawn_along ? 0x4a90c4 : 0xa5794a));
}

void draw_pattern(const Pen& pen, const Area& terrain, Point center, double span)
{
    const auto pattern = pattern_of(terrain);
    if (pattern.empty() || pattern == "plain")
        return;
    for (const auto offset : {Point{-17, -5}, Point{16, -8}, Point{1, 15}}) {
        const Pen::Scope scope(pen);
        pen.shift(center + offset * (span / 80), span / 80);
        draw_tuft(pen, pattern, color_of(terrain));
    }
}

void draw_stretch(const Pen& pen, const Sheet& sheet, const Feature& feature, const Sheet::Spot& from, const Sheet::Spot& to,
                  double lane, double weight)
{
    const double unit = sheet.span() / 80;
    const auto color = color_of(feature);
    const auto line =
        feature.line.empty()
            ? guess_from_id(feature.id,
                            {{"rail", "rail railway railroad"}, {"bridge", "bridge"}, {"dashed", "trail path ford border ferry"}})
            : feature.line;
    const bool is_along = feature.drawn_along && from.shape == Sheet::Spot::Shape::cell && to.shape == from.shape;
    auto [a, b] = is_along ? sheet.side_between(from, to) : std::pair(from.bounds.center(), to.bounds.center());
    const auto aside = turned(b - a, 90) * (unit / std::max(length_of(b - a), 1.0));
    a = a + aside * (lane * 7);
    b = b + aside * (lane * 7);
    if (line == "bridge") {
        const auto middle = (a + b) * 0.5;
        const auto along = turned(aside, 90);
        for (const double bank : {-1, 1})
            pen.line({middle - along * 13 + aside * (9 * bank), middle - along * 9 + aside * (5 * bank),
                      middle + along * 9 + aside * (5 * bank), middle + along * 13 + aside * (9 * bank)});
        pen.stroke(color, 2.6 * unit * weight);
    } else if (line == "rail") {
        pen.line({a, b}).stroke(color, 1.8 * unit * weight);
        pen.line({a, b}).stroke(color, 7 * unit, {1.4 * unit, 8.6 * unit});
    } else if (line == "dashed") {
        pen.line({a, b}).stroke(color, 3.4 * unit * weight, {8 * unit, 5 * unit});
    } else {
        pen.line({a, b}).stroke(color, (is_along ? 6.5 : 3.4) * unit * weight);
    }
}

} // namespace provost

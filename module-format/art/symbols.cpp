#include "module-format/art/face.hpp"

#include <map>

namespace provost {
namespace {

/// Draws in a box that runs from 0 to 1 each way.
class SymbolPen {
public:
    SymbolPen(const Pen& pen, const Rect& box, Color ink) : pen_(pen), box_(box), ink_(ink) {}

    void line(std::initializer_list<Point> points) const
    {
        std::vector<Point> placed;
        for (const auto point : points)
            placed.push_back(at(point));
        pen_.line(placed);
        stroke();
    }
    void arch(Point from, Point to, double rise) const
    {
        const auto a = at(from);
        const auto b = at(to);
        const Point up{0, rise * box_.height};
        pen_.curve(a, a - up, b - up, b);
        stroke();
    }
    void dot(Point center, double size) const { pen_.oval(round(center, size)).fill(ink_); }
    void ring(Point center, double size) const { pen_.oval(round(center, size)).stroke(ink_, weight()); }
    void track() const
    {
        pen_.box(Rect::around(box_.center(), box_.width * 0.68, box_.height * 0.5), box_.height / 4).stroke(ink_, weight());
    }
    void peak() const { pen_.polygon(std::array{at({0.38, 1}), at({0.5, 0.68}), at({0.62, 1})}).fill(ink_); }
    void letters(const std::string& text) const
    {
        pen_.write(text, box_.center(), {.size = box_.height * 0.6, .color = ink_, .bold = true, .room = box_.width * 0.86});
    }
    void stroke() const { pen_.stroke(ink_, weight()); }

private:
    [[nodiscard]] Point at(Point share) const { return {box_.x + share.x * box_.width, box_.y + share.y * box_.height}; }
    [[nodiscard]] Rect round(Point center, double size) const
    {
        return Rect::around(at(center), size * box_.height, size * box_.height);
    }
    [[nodiscard]] double weight() const { return box_.height / 15; }

    const Pen& pen_;
    Rect box_;
    Color ink_;
};

using Glyph = void (*)(const SymbolPen&);

const std::map<std::string, Glyph>& glyphs()
{
    using P = const SymbolPen&;
    static const std::map<std::string, Glyph> all{
        {"infantry",
         [](P p) {
             p.line({{0, 0}, {1, 1}});
             p.line({{0, 1}, {1, 0}});
         }},
        {"cavalry", [](P p) { p.line({{0, 1}, {1, 0}}); }},
        {"artillery", [](P p) { p.dot({0.5, 0.5}, 0.36); }},
        {"armor", [](P p) { p.track(); }},
        {"motorized", [](P p) { p.line({{0.5, 0}, {0.5, 1}}); }},
        {"mountain", [](P p) { p.peak(); }},
        {"airborne",
         [](P p) {
             p.arch({0.34, 0.92}, {0.5, 0.92}, 0.22);
             p.arch({0.5, 0.92}, {0.66, 0.92}, 0.22);
         }},
        {"anti-tank", [](P p) { p.line({{0, 1}, {0.5, 0}, {1, 1}}); }},
        {"anti-air", [](P p) { p.arch({0, 1}, {1, 1}, 0.6); }},
        {"engineer",
         [](P p) {
             p.line({{0.24, 0.66}, {0.24, 0.36}, {0.76, 0.36}, {0.76, 0.66}});
             p.line({{0.5, 0.36}, {0.5, 0.66}});
         }},
        {"signal", [](P p) { p.line({{0, 0}, {0.5, 0.7}, {0.5, 0.3}, {1, 1}}); }},
        {"medical",
         [](P p) {
             p.line({{0.5, 0}, {0.5, 1}});
             p.line({{0, 0.5}, {1, 0.5}});
         }},
        {"supply", [](P p) { p.line({{0, 0.72}, {1, 0.72}}); }},
        {"transport",
         [](P p) {
             p.ring({0.5, 0.5}, 0.64);
             p.line({{0.5, 0.18}, {0.5, 0.82}});
             p.line({{0.3, 0.5}, {0.7, 0.5}});
         }},
        {"air", [](P p) { p.line({{0.22, 0.3}, {0.78, 0.7}, {0.78, 0.3}, {0.22, 0.7}, {0.22, 0.3}}); }},
        {"naval",
         [](P p) {
             p.line({{0.5, 0.15}, {0.5, 0.83}});
             p.line({{0.39, 0.32}, {0.61, 0.32}});
             p.arch({0.3, 0.55}, {0.7, 0.55}, -0.38);
         }},
        {"headquarters", [](P p) { p.letters("HQ"); }},
    };
    return all;
}

std::string plain_symbol_names(const std::string& text)
{
    static const std::map<std::string, std::string> synonyms{{"armour", "armor"},
                                                             {"tank", "armor"},
                                                             {"mechanized", "armor infantry"},
                                                             {"mechanised", "armor infantry"},
                                                             {"motorised", "motorized"},
                                                             {"recon", "cavalry"},
                                                             {"hq", "headquarters"},
                                                             {"engineers", "engineer"},
                                                             {"marine", "naval"},
                                                             {"paratroop", "airborne infantry"}};
    auto words = split_words(fold(text));
    for (auto& word : words)
        word = synonyms.contains(word) ? synonyms.at(word) : word;
    return join(words, " ");
}

void draw_echelon(const Pen& pen, const std::string& echelon, const Rect& box, Color ink)
{
    static const Words marks{".", "..", "...", "i", "ii", "iii", "x", "xx", "xxx", "xxxx", "xxxxx"};
    static const std::map<std::string, std::string> synonyms{{"battery", "i"}, {"squadron", "ii"}, {"troop", "i"}};
    auto mark = synonyms.contains(fold(echelon)) ? synonyms.at(fold(echelon)) : fold(echelon);
    if (const auto named = std::ranges::find(echelon_names(), mark); named != echelon_names().end())
        mark = marks[static_cast<std::size_t>(named - echelon_names().begin())];
    const double size = box.height * 0.24;
    const Point middle{box.center().x, box.y - size * 0.85};
    if (!contains(marks, mark)) {
        pen.write(echelon, middle, {.size = size * 1.4, .color = ink, .room = box.width});
        return;
    }
    const double step = size * (mark.front() == 'x' ? 1.2 : 0.75);
    for (std::size_t place = 0; place < mark.size(); ++place) {
        const auto center = middle + Point{step * (static_cast<double>(2 * place + 1) - static_cast<double>(mark.size())) / 2, 0};
        const double lean = mark.front() == 'x' ? size * 0.4 : 0;
        if (mark.front() == '.')
            pen.oval(Rect::around(center, size * 0.6, size * 0.6)).fill(ink);
        else
            pen.line({center + Point{-lean, -size / 2}, center + Point{lean, size / 2}})
                .line({center + Point{lean, -size / 2}, center + Point{-lean, size / 2}})
                .stroke(ink, box.height / 18);
    }
}

} // namespace

const Words& symbol_names()
{
    static const auto names = [] {
        Words all{"mechanized"};
        for (const auto& glyph : glyphs())
            all.push_back(glyph.first);
        std::ranges::sort(all);
        return all;
    }();
    return names;
}

const Words& echelon_names()
{
    static const Words names =
        split_words("squad section platoon company battalion regiment brigade division corps army army-group");
    return names;
}

void draw_symbol(const Pen& pen, const Marking& symbol, const Rect& box, Color ink)
{
    const auto ground = Color::parse(symbol.color, white.faded(ink.is_dark() ? 0.55 : 0));
    const auto contrast = ground.is_dark() ? white : black;
    const SymbolPen glyph_pen(pen, box, symbol.color.empty() ? ink : contrast);
    pen.box(box).fill(ground);
    const auto names = split_words(plain_symbol_names(symbol.text));
    if (std::ranges::all_of(names, [](const std::string& name) { return glyphs().contains(name); })) {
        for (const auto& name : names)
            glyphs().at(name)(glyph_pen);
    } else {
        glyph_pen.letters(symbol.text);
    }
    pen.box(box);
    SymbolPen(pen, box, ink).stroke();
    if (!symbol.echelon.empty())
        draw_echelon(pen, symbol.echelon, box, ink);
}

} // namespace provost

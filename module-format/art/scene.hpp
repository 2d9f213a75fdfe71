#pragma once

// All that is drawn of a map, in plain data, and the one renderer that draws it.

#include "module-format/art/face.hpp"
#include "module-format/art/tabletop.hpp"

namespace provost {

struct Token {
    std::string id;
    SpaceId space;
    Look look;
    std::string badge; ///< a few letters at its corner, such as the turn on which it arrives
    bool is_selected = false;
    Rect bounds;
};

/// The counters that a scenario puts on a sheet, arranged.
std::vector<Token> tokens_of(const Sheet& sheet, const Contents& contents, const Scenario& scenario);

/// Gives each its bounds: in a stack, or side by side in a box.
void arrange(const Sheet& sheet, std::vector<Token>& tokens);

/// A property of a space. One with a colour, such as its owner's, is a small flag; the others show when zoomed in.
struct Tag {
    std::string text;
    std::optional<Color> color;
    std::string figure; ///< of one that play changes: it is drawn at any zoom, as a marker with this on it
};

struct Scene {
    const Sheet* sheet = nullptr;
    const Picture* scan = nullptr;
    /// How strongly terrain, features and the grid show through a scan, from 0 to 1. A map with no scan always shows them.
    double overlay = 0;
    bool shows_numbers = true;
    std::vector<Token> tokens;
    std::map<SpaceId, std::string> repainted; ///< terrain that a brush has laid, and the board does not yet have
    std::map<SpaceId, Color> tints;
    std::vector<std::vector<SpaceId>> arrows;
    std::vector<SpaceId> flagged;
    std::map<SpaceId, std::vector<Tag>> tags;
    Tabletop tabletop;
};

Color color_of(const Area& area);
Color color_of(const Feature& feature);

/// Adds a space's outline to the pen's path.
void trace_spot(const Pen& pen, const Sheet& sheet, const Sheet::Spot& spot);

/// A line around a space, as wide at any zoom.
void outline_space(const Pen& pen, const Sheet& sheet, SpaceId space, Color color, double pixels = 3);

constexpr Color selection_color = Color::of(0xff8a00);
constexpr Color pointer_color = Color::of(0x1a66d9);

/// One stretch of a feature, between two spaces. `lane` moves a road aside from others on the same stretch, and `weight` thickens
/// it.
void draw_stretch(const Pen& pen, const Sheet& sheet, const Feature& feature, const Sheet::Spot& from, const Sheet::Spot& to,
                  double lane = 0, double weight = 1);

/// The marks of a terrain, such as trees, in a cell of this span.
void draw_pattern(const Pen& pen, const Area& terrain, Point center, double span);

/// It starts clear of the counter that it leaves.
void draw_arrow(const Pen& pen, const Sheet& sheet, const std::vector<SpaceId>& spaces, Color color = Color::of(0x1f3a6e));
void draw_arrow(const Pen& pen, std::vector<Point> points, double span, Color color);

class Renderer {
public:
    explicit Renderer(Album& album) : album_(album) {}

    /// Draws what the pen's clip lets through, in the sheet's units.
    void draw(const Pen& pen, const Scene& scene);
    void draw(const Pen& pen, const Token& token);
    /// On a screen, from a store of faces already drawn at this size.
    void draw(const Pen& pen, const Look& look, const Rect& rect);

private:
    Album& album_;
    std::unordered_map<std::string, std::unique_ptr<Pen::Stamp>> faces_;
    std::size_t face_bytes_ = 0;
};

} // namespace provost

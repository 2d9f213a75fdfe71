#pragma once

#include "module-format/art/picture.hpp"
#include "module-format/model/module.hpp"

#include <array>

namespace provost {

/// One side of one counter, with its properties written in.
struct Look {
    Kind::Shape shape = Kind::Shape::square;
    Point size; ///< as printed, in millimetres
    std::string color;
    std::string ink;
    std::string image; ///< covers the whole face, in place of the markings
    std::vector<Marking> markings;
    std::optional<double> facing; ///< clockwise from north, in degrees

    /// The same for two that look the same.
    [[nodiscard]] std::string key() const;
};

enum class Showing : std::uint8_t { front, back, side_up };

/// A counter as it is printed, or with `changes` as a scenario has it.
Look look_of(const Contents& contents, const Counter& counter, Showing showing, const Assignments& changes = {});
bool has_back(const Contents& contents, const Counter& counter);

/// The largest rectangle of the look's proportions, in the middle of the room.
Rect fitted(const Look& look, const Rect& room);

/// The part of `rect` that the face covers, which is less than all where its picture has other proportions.
Rect face_within(const Look& look, const Rect& rect, Album& album);

/// With a bleed, the colour runs on past the edges for the knife, and no edge is drawn.
void draw_face(const Pen& pen, const Look& look, const Rect& rect, Album& album, std::optional<double> bleed = std::nullopt);

const Words& symbol_names();
const Words& echelon_names();

/// A unit's box in the manner of NATO's map symbols. Several names, such as "armor infantry", are drawn over each other.
void draw_symbol(const Pen& pen, const Marking& symbol, const Rect& box, Color ink);

} // namespace provost

#pragma once

// The things in a game's box: sides, maps, counters, charts and scenarios.

#include "module-format/base/fault.hpp"
#include "module-format/base/text.hpp"

#include <cstdint>
#include <optional>

namespace provost {

/// What every definition has.
struct Named {
    std::string id;
    std::string name; ///< the id, when none was given
    Origin origin;
};

/// Lua source, and where it starts.
struct Code {
    std::string text;
    Origin origin;
    bool is_shipped = false; ///< it is of a kit that is compiled into Provost, and so comes from no stranger

    [[nodiscard]] bool empty() const { return text.empty(); }
};

/// When a kit makes one of its parts.
struct Proviso {
    std::string only_if;  ///< tests of the kit's options
    std::string for_each; ///< the table for each of whose entries it is made
};

/// The type of a property, a setting or a param. Only a param can be a path.
enum class Type : std::uint8_t { integer, number, boolean, text, choice, piece, pieces, space, spaces, side, path };

std::string_view name_of(Type type);
constexpr bool is_list(Type type)
{
    return type == Type::pieces || type == Type::spaces || type == Type::path;
}

struct Side : Named {
    std::string color;
    Words seats;
};

enum class Reset : std::uint8_t { never, phase, round, turn };

struct Property : Named {
    std::string of; ///< game, side, space, piece or a kind
    Type type = Type::integer;
    Words choices;
    std::optional<std::string> initial;
    Reset reset = Reset::never;
    Code derived;
    bool is_secret = false;
    Proviso proviso;
    bool is_hidden = false; ///< it only keeps the rules' books, so the board does not show it
    bool is_of_kit = false;
};

/// One attribute of a <set>.
struct Assignment {
    std::string property;
    std::string value;
    Origin origin;
};
using Assignments = std::vector<Assignment>;

struct Phase : Named {
    Words sides;
    Code acting;
    Code when;
    std::optional<std::size_t> round; ///< its place in Sequence::rounds
};

struct Round : Named {
    Code condition;
    std::optional<int> times;
};

struct Sequence {
    Origin origin;
    std::optional<int> turns;
    std::vector<Phase> phases;
    std::vector<Round> rounds;
};

/// A place on a map's picture, in its pixels.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Grid {
    enum class Shape : std::uint8_t { flat_hex, pointed_hex, square };
    enum class Slant : std::uint8_t { none, rising, falling };
    Origin origin;
    Shape shape = Shape::flat_hex;
    int columns = 0;
    int rows = 0;
    bool even_shifted = true; ///< whether the even columns (or rows), by printed number, are the ones out of line
    bool diagonals = false;
    std::string numbering = "CCRR";
    std::string prefix;
    bool doubled_letters = true;
    int first_column = 1;
    int first_row = 1;
    bool columns_descend = false;
    bool rows_descend = false;
    Slant oblique = Slant::none;
    Words omitted;
    std::optional<Point> first_center; ///< of the top left cell
    std::optional<double> width;       ///< from one column to the next
    std::optional<double> height;      ///< from one row to the next
    double tilt = 0;                   ///< clockwise, in degrees
};

/// A terrain or a region.
struct Area : Named {
    std::string color;
    bool is_default = false;
    Words spaces;
    std::string pattern;
};

struct Feature : Named {
    std::string color;
    bool drawn_along = true;
    Words edges; ///< chains such as a/b/c
    std::string line;
};

struct NamedSpace : Named {
    bool is_box = false;
    std::optional<Point> center;
    Assignments properties;
};

struct Connection {
    Origin origin;
    std::string from;
    std::string to;
    std::string feature;
    bool one_way = false;
};

struct Track : Named {
    int from = 0;
    int to = 0;
    std::optional<Point> first_center;
};

struct Map : Named {
    bool amends = false;
    std::optional<Grid> grid;
    std::vector<Area> terrains;
    std::vector<Area> regions;
    std::vector<Feature> features;
    std::vector<NamedSpace> spaces;
    std::vector<Connection> connections;
    std::vector<Track> tracks;
    std::string image;
    std::string vassal_board; ///< "map/board", of one that was imported
    std::string vassal_zone;  ///< whose grid it has, if not the board's
};

/// A label, symbol or image on a counter.
struct Marking {
    enum class Sort : std::uint8_t { label, symbol, image };
    Origin origin;
    Sort sort = Sort::label;
    std::string text; ///< of an image, its file
    std::string at;
    std::optional<double> size; ///< in hundredths of the counter's shorter side
    std::string color;
    bool bold = false;
    std::string echelon;
};

struct Face {
    Origin origin;
    std::string color;
    std::string ink;
    std::string when; ///< of a back: the property that turns it up
    std::vector<Marking> markings;
};

struct Kind : Named {
    enum class Shape : std::uint8_t { square, round, wide, card };
    bool amends = false;
    Shape shape = Shape::square;
    std::optional<double> size; ///< its printed width, in millimetres
    std::string facing;         ///< the property that says which way it faces
    Face front;
    std::optional<Face> back;
};

struct Counter : Named {
    std::string kind;
    std::string side;
    Assignments properties;
    std::string color;
    std::string image;
    std::string back_image;
    std::string vassal_slot; ///< of one that was imported
};

struct ChartRow {
    Origin origin;
    std::string key;
    Words cells;
};

struct Chart : Named {
    std::string replaces;
    bool sparse = false;
    Origin columns_origin;
    Words columns;
    std::vector<ChartRow> rows;
    std::string row_heading;
    std::string column_heading;
    Words notes;
    std::string image; ///< shown in place of the table
};

struct Placement {
    Origin origin;
    std::string counter;
    std::string at;
    std::optional<int> turn;
    Assignments properties;
};

/// Opening properties of a side, a space, or with neither the game.
struct OpeningState {
    Origin origin;
    std::string side;
    std::string space;
    Assignments properties;
};

struct Scenario : Named {
    bool amends = false;
    std::optional<int> turns;
    std::vector<Placement> placements;
    std::vector<OpeningState> states;
    std::vector<Code> setup;
    bool is_drill = false; ///< a ground for examples, and no game
};

} // namespace provost

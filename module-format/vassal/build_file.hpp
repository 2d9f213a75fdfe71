#pragma once

// What Provost knows of a VASSAL module's XML. It is read for import and checking, and written for export.

#include "module-format/base/text.hpp"

#include <cmath>
#include <functional>
#include <map>

namespace provost::vassal {

struct Pixel {
    int x = 0;
    int y = 0;

    auto operator<=>(const Pixel&) const = default;
};

struct Numbering {
    /// Of the columns or of the rows.
    struct Axis {
        bool is_lettered = false;
        int leading_zeros = 1;
        int offset = 1;
        bool descends = false;
    };

    Axis columns;
    Axis rows;
    bool is_column_first = true;
    std::string separator;
    bool staggers = true;
    bool is_oblique = false;
    std::string format = "$gridLocation$";
};

/// When it is sideways, all of it is given with x and y swapped, and a column runs across the screen.
struct CellGrid {
    bool is_hex = true;
    bool is_sideways = false;
    bool has_diagonals = true;
    Pixel origin;
    double dx = 48;
    double dy = 48;
    std::optional<Numbering> numbering;

    /// Whether it has cells of the same shape and size, so that the two can join.
    [[nodiscard]] bool continues(const CellGrid& other) const
    {
        return is_hex == other.is_hex && is_sideways == other.is_sideways && std::abs(dx - other.dx) < dx / 20 &&
               std::abs(dy - other.dy) < dy / 20;
    }
};

struct Region {
    std::string name;
    Pixel at;
    std::string provost_id; ///< that an export gave it
};

/// What names the places of a board or a zone: a grid, regions or nothing.
struct Pattern {
    std::optional<CellGrid> grid;
    std::vector<Region> regions;
};

struct Zone {
    std::string name;
    std::string format = "$name$";
    std::vector<Pixel> outline;
    bool uses_parent = false;
    Pattern pattern;
    std::string provost_id;
    int provost_turn = 0; ///< of an export's zone for reinforcements, which then arrive at `provost_id`

    /// It is one of an export's boxes and holes.
    [[nodiscard]] bool is_exported() const { return !provost_id.empty() || provost_turn > 0 || name == "offboard"; }
    [[nodiscard]] bool only_names() const { return !pattern.grid && pattern.regions.empty() && !is_exported(); }
};

struct BoardPlan {
    std::string name;
    std::string image;
    std::optional<Pixel> size; ///< unknown without its image
    std::string color;
    bool is_reversible = false;
    Pattern pattern;
    std::vector<Zone> zones;
};

struct Slot {
    std::string name;
    std::string gpid;
    std::string type;
    std::string state;
    Words folders; ///< of the palette, from the outside in; or the stack or deck that it starts in
    bool is_card = false;
};

/// A deck, or a stack that is there at the start.
struct Pile {
    std::string name;
    bool is_deck = false;
    std::string board;
    Pixel at;
    std::string location; ///< if given, it stands for `at`
    std::vector<std::size_t> slots;
};

struct MapPlan {
    std::string name;
    Pixel edge;
    bool stacks = true;
    std::string layer_property;
    Words layers;
    std::string usual_boards; ///< as a command
    std::vector<BoardPlan> boards;
    std::vector<Pile> piles;
    bool is_private = false; ///< a hand, or a window that only its owners see
    Words owners;
    bool recenters = false;
    Words move_reports;   ///< the formats in which VASSAL tells of a drag
    bool is_hand = false; ///< of an export
};

struct DiceButton {
    std::string name;
    int dice = 1;
    int sides = 6;
    bool shows_total = false;
    std::string report;
    std::vector<Words> faces; ///< of each symbolic die
    int plus = 0;             ///< added to each die
    int total_plus = 0;
    bool drops_dice = false; ///< or shows faces of its own, so that its result does not tell how its dice fell
    bool asks = false;       ///< the player may change its dice for each roll
};

struct TurnLevel {
    bool is_counter = false;
    std::string property;
    std::string format = "$value$";
    int start = 1;
    Words values;
    std::vector<TurnLevel> levels;
    int step = 1;
};

/// Modules count turns with these, and also points and the weather.
struct Tracker {
    std::string name;
    std::vector<TurnLevel> levels;
    std::string report;
};

struct Attachment {
    std::string name;
    std::string file;
};

struct BuildFile {
    std::string name;
    std::string version;
    std::string description;
    Words sides;
    std::vector<MapPlan> maps;
    std::vector<Slot> slots;
    std::map<std::string, Slot> prototypes;
    std::vector<DiceButton> dice;
    std::vector<Tracker> trackers;
    std::vector<Attachment> charts;
    std::vector<Attachment> setups;
    std::map<std::string, int> skipped; ///< how many elements of each class were not read

    /// The sides without the seats that command no army, such as a referee's.
    [[nodiscard]] Words armies() const;
};

bool is_army(std::string_view side);

struct XmlFile {
    std::string name; ///< for messages
    std::string bytes;
};

/// Reads a module's XML with its extensions' put into it. Throws Unusable, naming the file and line.
BuildFile read_build_file(const XmlFile& module, const std::vector<XmlFile>& extensions = {});

std::string write_build_file(const BuildFile& build);
/// The `moduledata` beside it, or a save's `savedata`.
std::string write_metadata(const BuildFile& build);

} // namespace provost::vassal

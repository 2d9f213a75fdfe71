#pragma once

// What Provost knows of a VASSAL module's XML. It is read for import and checking, and written for export.

#include "module-format/text/text.hpp"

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
    std::string panel; ///< of the palette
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
};

struct DiceButton {
    std::string name;
    int dice = 1;
    int sides = 6;
    bool shows_total = false;
    std::string report;
    std::vector<Words> faces; ///< of each symbolic die
};

struct TurnLevel {
    bool is_counter = false;
    std::string property;
    std::string format = "$value$";
    int start = 1;
    Words values;
    std::vector<TurnLevel> levels;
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
    std::vector<TurnLevel> turn_levels; ///< of the first tracker
    std::vector<Attachment> charts;
    std::vector<Attachment> setups;
    std::map<std::string, int> skipped; ///< how many elements of each class were not read
};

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

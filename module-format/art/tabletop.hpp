#pragma once

// What lies anywhere on a sheet and not in a space, as VASSAL's boards and counters do.

#include "module-format/art/picture.hpp"

namespace provost {

namespace vassal {
struct BoardPlan;
}

/// A counter that is made of pictures and texts, around 0, 0.
struct Portrait {
    struct Layer {
        const Picture* picture = nullptr;
        Point offset;
        double angle = 0;
        std::string text;
        Lettering lettering;
    };

    std::vector<Layer> layers; ///< from the bottom up
    Rect bounds;
    std::string placeholder; ///< its name, if it has no picture
};

/// Each list runs from the bottom up.
struct Tabletop {
    struct Board {
        Rect bounds;
        bool is_reversed = false;
        const Picture* picture = nullptr;
        const vassal::BoardPlan* plan = nullptr; ///< for its colour and grids, where it has no picture
    };

    struct Counter {
        const Portrait* portrait = nullptr;
        Point at;
        std::optional<Color> mark;
    };

    struct Arrow {
        Point from;
        Point to;
        double span = 0;
        Color color;
    };

    std::vector<Board> boards;
    std::vector<Counter> counters;
    std::vector<Arrow> arrows;
};

void draw_portrait(const Pen& pen, const Portrait& portrait);
void draw_tabletop(const Pen& pen, const Tabletop& tabletop);

} // namespace provost

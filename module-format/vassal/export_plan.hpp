#pragma once

// The VASSAL module that a Provost module becomes, without its pictures. Checking makes the same plan, to read logs by.

#include "module-format/geometry/sheet.hpp"
#include "module-format/vassal/tabletop.hpp"
#include "module-format/xml/source.hpp"

namespace provost::vassal {

struct ExportPlan {
    /// A counter that waits on a map of its own for its turn.
    using Arrival = std::pair<int, std::string>;

    BuildFile build;
    VassalBinding binding;
    std::vector<Sheet> sheets;
    std::map<Arrival, Pixel> arrivals;

    [[nodiscard]] Spot spot_of(SpaceId space) const;
};

/// The contents and the board must outlive the plan.
ExportPlan plan_export(const ModuleFiles& files, const Contents& contents, const Board& board);

/// The top left corner of a map's picture.
Point origin_of(const Sheet& sheet);

struct PieceToExport {
    const Counter* counter = nullptr;
    std::size_t number = 0; ///< its place in the palette
    std::string image;
    std::string back_image; ///< empty if it has no back
    bool is_turned = false;
    std::optional<int> facing; ///< in sixths of a turn
};

Slot slot_of(const PieceToExport& piece, const Contents& contents);

/// The commands of a save with these pieces, each stack from the bottom up.
std::string setup_commands(const ExportPlan& plan, const std::vector<std::pair<Slot, Spot>>& pieces);

} // namespace provost::vassal

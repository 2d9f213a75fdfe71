#pragma once

// The VASSAL module that a Provost module becomes, without its pictures. Checking makes the same plan, to read logs by.

#include "module-format/geometry/sheet.hpp"
#include "module-format/vassal/export_traits.hpp"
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
    std::map<SpaceId, Spot> hands; ///< boxes that have windows of their own

    [[nodiscard]] Spot spot_of(SpaceId space) const;
};

/// The contents and the board must outlive the plan.
ExportPlan plan_export(const ModuleFiles& files, const Contents& contents, const Board& board);

/// The top left corner of a map's picture.
Point origin_of(const Sheet& sheet);

/// The commands of a save with these pieces, each stack from the bottom up.
std::string setup_commands(const ExportPlan& plan, const std::vector<std::pair<Slot, Spot>>& pieces);

} // namespace provost::vassal

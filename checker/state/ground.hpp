#pragma once

#include "module-format/geometry/board.hpp"

namespace provost {

/// One column of a terrain chart: what each step costs one class of unit.
class Ground {
public:
    /// What a feature does to a step along or across it.
    struct Effect {
        enum class Sort : std::uint8_t { none, road, bridge, hexside, barrier };
        Sort sort = Sort::none;
        double cost = 0;
        bool stops = false;
        bool takes_all = false;
    };

    struct Terrain {
        std::optional<double> cost = 1; ///< nothing where it is prohibited
        bool is_road_only = false;
        bool stops = false;
        bool takes_all = false; ///< of a unit's allowance
    };

    /// The lists run parallel to the board's terrains and features.
    Ground(const Board& board, const std::vector<Terrain>& terrains, std::vector<Effect> features);

    struct Step {
        std::optional<double> cost;            ///< nothing if it is barred
        Effect::Sort way = Effect::Sort::none; ///< a road or a bridge, if it takes one
        bool stops = false;
        bool takes_all = false;
    };
    [[nodiscard]] Step step(SpaceId from, SpaceId to) const;

private:
    const Board* board_;
    std::vector<Terrain> terrains_; ///< and last, for spaces that have none
    std::vector<Effect> features_;
    std::vector<std::uint16_t> terrain_of_; ///< each space
};

} // namespace provost

#pragma once

#include "checker/state/ground.hpp"
#include "checker/steps/units.hpp"

namespace provost {

/// The way from a hex to a source: across country for so far, and then for any length by road.
struct SupplyLine {
    Roster roster;
    const Ground* ground = nullptr;
    std::optional<double> range;
    Subset roads;
    Subset barriers;
    Subset contested; ///< barriers while an enemy holds them
    Control control;
    Query is_in_zone; ///< of a hex and a side, if enemy zones block a line
    Query is_cut;     ///< of a step next to an enemy and a side, if more than the hex entered may block it
};

class UsualLines;

/// One side's lines of one sort, in one position. A line may start where it could not pass.
class LineSearch {
public:
    /// Where the lines end. A search from a few hexes only asks about those that it comes to.
    struct Sources {
        std::function<bool(SpaceId)> has;
        std::function<std::vector<SpaceId>()> all;
        const UsualLines* usual = nullptr; ///< to some of them
    };

    LineSearch(const SupplyLine& line, GameReader& game, SideId side, Sources sources);

    bool has_line(SpaceId hex);
    /// Those of the hexes that have one.
    std::vector<SpaceId> with_lines(std::vector<SpaceId> hexes);
    std::vector<SpaceId> all_with_lines();

private:
    /// One whole byte with no initialisers of its own, so that a whole map's are cleared at once.
    struct Mark {
        bool is_depot : 1;
        bool is_seen : 1; ///< by a search for a source that is under way, or that found none
        bool is_known : 1;
        bool is_open : 1;
        bool is_at_front : 1; ///< next to an enemy
        std::uint8_t spare : 3;
    };

    struct Seen {
        SpaceId hex;
        std::size_t from = 0; ///< the place of the one before it
    };

    bool follows_usual_line(SpaceId start);
    void add_depot(SpaceId hex);
    bool is_depot(SpaceId hex);
    bool leads_to_source(SpaceId start);
    bool spreads_to(SpaceId hex);
    bool spread();
    void look_at(SpaceId hex);
    bool is_open(SpaceId hex)
    {
        if (!marks_[hex.index()].is_known)
            look_at(hex);
        return marks_[hex.index()].is_open;
    }
    bool is_lost(SpaceId hex);
    bool lets_pass(SpaceId from, SpaceId to);

    const SupplyLine& line_;
    GameReader& game_;
    SideId side_;
    Sources sources_;
    std::vector<Mark> marks_;     ///< for each space
    std::vector<SpaceId> depots_; ///< the sources, and where a line of any length leads from them
    std::vector<Seen> seen_;      ///< by the last search for a source
    std::size_t spread_ = 0;      ///< how many of those it has gone on from
    bool has_all_sources_ = false;
    std::size_t hexes_seen_ = 0;
    std::size_t hexes_searched_ = 0; ///< by all searches from a hex, each counted as often as it was
};

} // namespace provost

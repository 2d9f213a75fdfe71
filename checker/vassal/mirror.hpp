#pragma once

#include "checker/judge/game.hpp"
#include "checker/vassal/bound_counters.hpp"
#include "checker/vassal/vassal_check.hpp"
#include "module-format/vassal/space_finder.hpp"

namespace provost {

/// A Provost game that is kept looking like a VASSAL one: the same counters in the same places, at the same time.
class Mirror {
public:
    /// The rules must have a ruleset. They and the record must outlive it.
    Mirror(const VassalRules& rules, const vassal::Record& record, std::optional<std::size_t> scenario = {});

    [[nodiscard]] Game& game() { return game_; }
    std::optional<SpaceId> space_at(const vassal::Step& step, vassal::Spot spot);
    [[nodiscard]] std::optional<SideId> side_called(const std::string& name) const;
    /// Nothing for a side that owns no counter, such as a referee's or a solitaire player's.
    [[nodiscard]] std::optional<SideId> side_of(const vassal::Player& player) const;

    /// Makes its piece look so, and gives it. Nothing if the rules do not know it, or it is hidden.
    std::optional<PieceId> piece_for(std::size_t counter, const vassal::CounterState& state);
    /// Puts it where it stands, or takes it away if it is hidden.
    void put(std::size_t counter, const vassal::Step& step, const vassal::CounterState& state);
    /// Whether it is a unit, with every marker that the rules need.
    [[nodiscard]] bool is_covered(std::size_t counter) const { return counters_.at(counter).is_covered; }
    /// The factors that the rules need, and the binding does not give for its face.
    [[nodiscard]] const Words& factors_lacked(std::size_t counter) const { return counters_.at(counter).lacks; }
    [[nodiscard]] const Assignments& factors_of(const vassal::Face& face) const { return bound_.factors_of(face); }
    /// Whether it is a unit's, and the binding lacks a factor of it that the rules need.
    [[nodiscard]] bool lacks_factors(const vassal::Face& face) const;
    /// By counter, those on the map that the rules cannot see.
    [[nodiscard]] const std::map<std::size_t, SpaceId>& masked() const { return masked_; }

    void place(PieceId piece, std::optional<SpaceId> space);
    void show(const vassal::GameFile& file);
    std::optional<std::size_t> phase_of(const vassal::Moment& moment);
    /// False if it is none of the module's phases.
    bool go_to(const vassal::Moment& moment);
    /// Puts back whatever the rules have moved since the journal had this length.
    void undo_strays(std::size_t journal_length);

private:
    struct Double {
        std::optional<PieceId> piece;
        std::shared_ptr<const vassal::Face> face;
        bool is_covered = false;
        Words lacks;
    };

    std::optional<PieceId> cast(std::size_t counter, const vassal::Face& face);
    bool take_markers(PieceId piece, const vassal::Face& face);
    bool take_side(PieceId piece, const vassal::Face& face);
    [[nodiscard]] Words lacked_by(const vassal::Face& face) const;
    Words take_factors(PieceId piece, const vassal::Face& face);

    const VassalRules& rules_;
    const vassal::Record& record_;
    const vassal::Layout& layout_;
    std::shared_ptr<Ruleset> joined_; ///< null unless boards lie side by side
    Game game_;
    vassal::SpaceFinder finder_;
    BoundCounters bound_;
    std::map<std::pair<const vassal::Layout*, vassal::Spot>, std::optional<SpaceId>> spaces_;
    std::multimap<std::string, PieceId> by_slot_;
    std::set<PieceId> taken_;
    std::set<SideId> owners_;
    std::unordered_map<std::size_t, Double> counters_;
    std::map<std::size_t, SpaceId> masked_;
    std::vector<std::optional<SpaceId>> places_; ///< by piece, as VASSAL has them
    std::map<std::string, std::optional<std::size_t>> phases_;
};

} // namespace provost

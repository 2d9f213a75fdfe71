#pragma once

#include "checker/game/game.hpp"
#include "checker/vassal/vassal_check.hpp"
#include "module-format/vassal/space_finder.hpp"

namespace provost {

/// A Provost game that is kept looking like a VASSAL one: the same counters in the same places, at the same time.
class Mirror {
public:
    /// The rules must have a ruleset, and outlive it.
    explicit Mirror(const VassalRules& rules);

    [[nodiscard]] Game& game() { return game_; }
    std::optional<SpaceId> space_at(const vassal::Step& step, vassal::Spot spot);
    [[nodiscard]] std::optional<SideId> side_called(const std::string& name) const;
    /// Nothing for a side that owns no counter, such as a referee's or a solitaire player's.
    [[nodiscard]] std::optional<SideId> side_of(const vassal::Player& player) const;

    /// The piece that stands for a counter, with its markers' values. Nothing if the rules do not know it.
    std::optional<PieceId> piece_for(std::size_t counter, const std::shared_ptr<const vassal::Face>& face);
    /// Whether it has every marker that the rules need.
    [[nodiscard]] bool is_covered(std::size_t counter) const { return counters_.at(counter).is_covered; }

    void place(PieceId piece, std::optional<SpaceId> space);
    void show(const vassal::GameFile& file);
    /// False if it is none of the module's phases.
    bool go_to(const vassal::Moment& moment);
    /// Puts back whatever the rules have moved since the journal had this length.
    void undo_strays(std::size_t journal_length);

private:
    struct Double {
        std::optional<PieceId> piece;
        std::shared_ptr<const vassal::Face> face;
        bool is_covered = false;
    };

    std::optional<PieceId> cast(std::size_t counter, const vassal::Face& face);
    bool take_markers(PieceId piece, const vassal::Face& face);

    const VassalRules& rules_;
    Game game_;
    vassal::SpaceFinder finder_;
    std::map<std::pair<const vassal::Layout*, vassal::Spot>, std::optional<SpaceId>> spaces_;
    std::multimap<std::string, PieceId> by_slot_;
    std::set<PieceId> taken_;
    std::set<SideId> owners_;
    std::unordered_map<std::size_t, Double> counters_;
    std::vector<std::optional<SpaceId>> places_; ///< by piece, as VASSAL has them
    std::map<std::string, std::optional<std::size_t>> phases_;
};

} // namespace provost

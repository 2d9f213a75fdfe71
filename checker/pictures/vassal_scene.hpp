#pragma once

#include "checker/pictures/vassal_art.hpp"
#include "checker/vassal/vassal_check.hpp"
#include "module-format/art/scene.hpp"
#include "module-format/vassal/playback.hpp"

namespace provost {

/// Turns the places of a VASSAL game into scenes, on the module's own art.
class VassalStage {
public:
    /// By sheet: which of VASSAL's maps it is, and its size.
    using Extents = std::vector<std::pair<int, Point>>;

    /// The game must outlive it, and it must outlive its scenes.
    explicit VassalStage(const CheckedVassalGame& checked);

    /// A map with no spaces for each of VASSAL's that has a board or a counter.
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] std::optional<std::size_t> sheet_of(vassal::Spot spot) const;
    [[nodiscard]] Point size_of(std::size_t sheet) const { return extents_.at(sheet).second; }

    /// Adds the boards, the counters, and what the last step did.
    void dress(Scene& scene, std::size_t sheet, const vassal::Snapshot& snapshot);
    /// Adds an arrow from each attacker to each defender.
    void show_attack(Scene& scene, std::size_t sheet, const vassal::Snapshot& snapshot, const ReadRoll::Choice& attack);
    /// Where to look for what the last step did: the ends of its moves, with the offending one last.
    [[nodiscard]] std::vector<vassal::Spot> spots_of(const vassal::Snapshot& snapshot) const;
    /// Of the stack that is drawn at this point, from the top down.
    vassal::CounterStates stack_at(std::size_t sheet, Point point, const vassal::Snapshot& snapshot);
    void draw_counter(const Pen& pen, const vassal::Face& face, const Rect& room);

private:
    const Portrait& portrait_of(const vassal::Face& face);
    [[nodiscard]] bool is_faulted(const vassal::Change& change) const { return faulted_.contains(change.move); }

    const CheckedVassalGame& checked_;
    Extents extents_;
    Board board_;
    VassalArt art_;
    std::set<int> faulted_; ///< moves
    std::unordered_map<const vassal::Face*, Portrait> portraits_;
};

} // namespace provost

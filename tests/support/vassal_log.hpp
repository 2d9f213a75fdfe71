#pragma once

#include "checker/judge/game.hpp"
#include "module-format/vassal/export_plan.hpp"
#include "module-format/vassal/files.hpp"

namespace provost::testing {

/// Writes a log as VASSAL would, on a module's export. Each side's player has the name "SIDE player" and the password
/// "SIDE-password".
class VassalLog {
public:
    /// It starts from this game's position. The files and the game's rules must outlive it.
    VassalLog(const ModuleFiles& files, const Game& game);

    /// Starts again with the counters of a real export, which name their pictures.
    void take_counters_from(const vassal::Package& exported);
    /// A counter that is out of play lies beside the map.
    VassalLog& drag(const std::string& side, const std::string& counter, const std::string& to);
    VassalLog& undo_drag();
    VassalLog& remove(const std::string& counter);
    /// It must have come from a real export, with a back.
    VassalLog& flip(const std::string& counter);
    /// The trait is told by how its type starts.
    VassalLog& set(const std::string& counter, const std::string& trait, const std::string& state);
    VassalLog& go_to(int turn, const std::string& phase);
    VassalLog& chat(const std::string& line);
    VassalLog& roll(const std::string& side, int result);
    /// Follows a game in which a move has just been played.
    void follow(const Game& game, const std::string& side);
    /// Begins the next file, from where this one ends.
    void start_again();

    [[nodiscard]] std::optional<SpaceId> place_of(PieceId counter) const { return places_.at(counter.index()); }
    [[nodiscard]] std::string bytes() const { return vassal::pack_saved_game(commands_, plan_.build); }
    [[nodiscard]] const std::string& commands() const { return commands_; }

private:
    void log(const Words& commands);
    [[nodiscard]] std::string move_command(const std::string& side, std::size_t counter, std::optional<SpaceId> to);
    [[nodiscard]] vassal::Spot spot_of(std::size_t counter) const;

    const Ruleset& rules_;
    vassal::ExportPlan plan_;
    std::vector<std::optional<SpaceId>> places_; ///< by counter
    std::set<std::size_t> removed_;
    std::tuple<std::string, std::size_t, std::optional<SpaceId>> way_back_;
    std::string track_;
    std::string commands_;
};

} // namespace provost::testing

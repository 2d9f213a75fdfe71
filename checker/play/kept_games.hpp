#pragma once

#include "checker/play/briefing.hpp"
#include "checker/play/module_shelf.hpp"
#include "checker/play/upgrade.hpp"

namespace provost {

/// A game that is open, with what only this player knows of it.
struct HeldGame {
    std::shared_ptr<const ModuleFiles> files;
    std::unique_ptr<Match> match;
    std::filesystem::path copy;      ///< where it is kept; empty for a playtest
    std::filesystem::path last_file; ///< that it came from or went to
    std::optional<Seat> seat;        ///< with no side for one who plays all; nothing until it is known
    int seen = 0;                    ///< the last move that he has looked at
    int unrolled = 0;                ///< the first that then still awaited its dice, if one did

    [[nodiscard]] Seat own_seat() const { return seat.value_or(Seat()); }
    [[nodiscard]] bool plays_all_sides() const { return own_seat().side.empty(); }
};

/// A player's own copy of each of his games. It outlasts a crash, and tells what is new in a mail and what has been changed.
class KeptGames {
public:
    struct Arrival {
        HeldGame game;
        Words warnings;
        bool is_routine = false;             ///< whether they are only news
        bool differs_only_in_unsent = false; ///< of a divergence: whether it lies in what he has not sent
        bool may_be_forged = false;          ///< it has a move in his name without his seal, so he is asked before it is kept
    };

    struct Listing {
        std::filesystem::path copy;
        std::string title;
        std::string seat;
        Situation situation;
        std::optional<int> days; ///< since it was last sent
    };

    explicit KeptGames(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Those that wait for him first, and then the latest.
    [[nodiscard]] std::vector<Listing> list() const;
    /// These throw Unusable.
    [[nodiscard]] HeldGame resume(const std::filesystem::path& copy, ModuleShelf& shelf) const;
    /// Lays a log over the copy that is kept of its game. A continuation with no @end can be only for the game that is `open`.
    [[nodiscard]] Arrival receive(const LogFile& log, ModuleShelf& shelf, const std::filesystem::path& open = {}) const;
    /// As a game of its own, whatever else is kept.
    [[nodiscard]] HeldGame take_as_new(const LogFile& log, std::shared_ptr<const ModuleFiles> files) const;
    /// A log that departs from a kept game, as a game of its own. A continuation gets its start from the kept one.
    [[nodiscard]] HeldGame take_as_separate(const LogFile& log, const HeldGame& kept, const Divergence& divergence) const;
    /// The same game, under the rules that its log now names.
    [[nodiscard]] HeldGame moved(const HeldGame& held, const MovedLog& log, ModuleShelf& shelf) const;
    /// With a copy of its module and variant files.
    static void keep(const HeldGame& game);

private:
    std::filesystem::path folder_;
};

/// "Waterloo: Ann and Bob"
std::string title_of(const Match& match);

/// For the log that he sends, without its ending.
std::string file_name_for(const HeldGame& held);

/// What he is told of a file that departs from an earlier copy.
std::string first_difference(const Divergence& divergence);

} // namespace provost

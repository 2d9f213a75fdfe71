#pragma once

#include "checker/tournament/dice_luck.hpp"
#include "checker/tournament/game_files.hpp"

namespace provost {

/// All that is kept of a game once it has been checked.
struct AuditedGame {
    struct Player {
        std::string side;
        std::string name;                  ///< empty if the log gives none
        std::optional<int> days;           ///< that the game waited for him, by its @date lines
        std::map<std::string, int> faults; ///< by rule

        [[nodiscard]] std::string title() const;
    };

    GameFiles files;
    std::string id; ///< the hash of its header, by which a referee knows it
    std::string module;
    std::vector<Player> players;
    Verdict verdict = Verdict::unusable;
    std::string error;
    int moves = 0;
    Findings findings;
    std::string counts;
    std::string status;
    Words trust;
    Words decisions;   ///< the waivers, rulings, corrections and rewinds
    Words divergences; ///< where two copies differ
    std::vector<Request> requests;
    FaceCounts dice;

    [[nodiscard]] std::string title() const;
};

struct Audit {
    std::string name;
    std::vector<AuditedGame> games;
    std::vector<Luck> luck;
    Words passed_over;   ///< the files that hold no game
    Words not_handed_in; ///< a sentence on each game that only the referee's journal knows

    /// The gravest: illegal, then unusable, then incomplete.
    [[nodiscard]] Verdict verdict() const;
    /// "12 games: 10 legal, 2 illegal."
    [[nodiscard]] std::string counts() const;
};

/// For pages, which need the whole of a game. They are called on several threads at once.
struct AuditHooks {
    std::function<void(std::size_t, const AuditedGame&, const ModuleFiles&, const History&, const CheckedGame&)> on_game;
    std::function<void(std::size_t, const AuditedGame&, const CheckedVassalGame&)> on_vassal_game;
};

/// The same whatever the number of jobs. Throws Unusable only if the folder cannot be read.
Audit audit_folder(const AuditPlan& plan, const AuditHooks& hooks = {});

} // namespace provost

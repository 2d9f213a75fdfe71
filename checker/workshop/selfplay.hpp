#pragma once

#include "checker/replay/check.hpp"

namespace provost {

struct SelfPlayOptions {
    int games = 20;
    std::uint64_t seed = 1; ///< of the first game; each next game adds 1
    int turn_limit = 30;
    std::string scenario; ///< empty to take each in turn
    Words variants;
    bool mix = false; ///< draw variants and settings at random instead
};

struct PlayedGame {
    std::uint64_t seed = 0;
    std::string log;
    int moves = 0;
    bool is_finished = false;
    std::string winner;
    Words script_errors;
    std::string dead_end;
    std::string given_up; ///< where no move was found, though not all could be tried
    std::string recheck;  ///< what checking its log found, if that was not legal
};

struct SelfPlayReport {
    std::vector<PlayedGame> games; ///< without their logs
    std::map<std::string, int> action_uses;
    Words rules_never_reached;

    [[nodiscard]] bool passed() const;
};

/// Plays random legal games, and checks the log of each. The same seed gives the same games on every machine.
SelfPlayReport self_play(const Module& module, const SelfPlayOptions& options,
                         const std::function<void(const PlayedGame&)>& on_game);

/// Picks legal moves at random, from Game::options.
class RandomPlayer {
public:
    RandomPlayer(Game& game, Chance& chance) : game_(game), chance_(chance) {}

    /// Plays one move and gives it as it is logged; nothing if it finds none.
    std::optional<LoggedMove> play();
    /// Whether, when it last found none, there was none.
    [[nodiscard]] bool has_tried_all() const { return has_tried_all_; }
    [[nodiscard]] const std::set<std::string>& script_errors() const { return script_errors_; }
    /// The rules that only a person can decide, among those that the last move met.
    [[nodiscard]] const Words& awaiting_rulings() const { return awaiting_rulings_; }

private:
    std::vector<Move> drafts_in_random_order();
    bool complete(Move& draft);
    Data choices_for(const Move& draft);
    Data subsets_of(const Data& members);
    bool attempt(const Move& move);
    void put_other_hands_last(Data& cards, std::optional<SideId> side) const;
    /// Of a value that the module may lack.
    bool is_so(std::string_view value);

    Game& game_;
    Chance& chance_;
    int budget_ = 0;
    bool is_thorough_ = false;
    bool is_wary_ = true;
    bool has_avoided_ = false;
    bool has_tried_all_ = false;
    int moves_in_phase_ = 0;
    std::optional<LoggedMove> played_;
    std::set<std::string> script_errors_;
    Words awaiting_rulings_;
};

} // namespace provost

#pragma once

#include "checker/judge/agenda.hpp"
#include "checker/judge/game.hpp"

namespace provost {

/// The judging of one move. Only Game makes one.
class Judge {
public:
    Judge(Game& game, Move move, DiceSource& dice, Explanation* explanation);

    /// A move that cannot be played leaves the game as it was `before`.
    Findings judge(const Game::Checkpoint& before);
    /// Does no more than it takes to find the move's faults, and leaves the game to be restored.
    Findings try_out(const Game::Checkpoint& before);

private:
    // judge.cpp: the order of judging, and the module's rules.
    bool play();
    void price_paths();
    void ask_rules(const std::vector<CompiledClause>& clauses, const Move& move);
    void finish(const Unfinished& unfinished);
    void check_dice();
    void check_claims(std::size_t first_line);
    void report_missing_dice(const OutOfDice& missing);
    Finding* add(Finding finding, const Move& move);
    Finding* add(Finding::Kind kind, const std::string& rule, std::string message);
    [[nodiscard]] bool has_accusation() const;
    [[nodiscard]] std::size_t lines_so_far() const { return explanation_ != nullptr ? explanation_->lines.size() : 0; }
    [[nodiscard]] Words arithmetic_since(std::size_t first_line) const;

    // judge_decisions.cpp: the questions that wait when the move comes.
    bool settle_questions();
    bool take_answered_question();
    bool take_late_answer();
    bool obey_standing_order();
    void drop_question(std::string_view event);
    [[nodiscard]] bool could_answer(const Question& question) const;
    bool declines_nothing();
    [[nodiscard]] bool fits_fixed_params(const Question& question) const;
    /// A finding, or a note if the mover only believed the opponent's wrong claim.
    void blame(const std::string& rule, const std::string& message, const std::vector<PieceId>& pieces);

    // judge_shorthand.cpp: players leave out an answer that their next move implies, and write what was done without asking.
    bool take_implied_answer();
    bool take_foregone_answer();
    bool is_moot();
    bool is_needless(bool has_implied);
    Datum ask_module(std::string_view value, Arguments args);

    // judge_built_ins.cpp: the checks that every game has.
    /// Each is false if the move cannot be played.
    bool check_timing();
    bool check_params();
    bool check_piece(const Param& param, PieceId id);
    void check_path(const Path& path);

    // judge_secrets.cpp
    void check_deal();
    void play_veiled();

    Game& game_;
    const Ruleset& rules_;
    Progress& progress_;
    Move move_;
    DiceSource& dice_;
    Explanation* explanation_;
    Interpreter interpreter_;
    Agenda agenda_;
    Findings findings_;
    Words path_arithmetic_;
    bool is_trial_ = false;
    bool is_answer_ = false;
    bool is_misplaced_ = false; ///< it comes at a time that its rules were not written for
    bool has_skipped_ = false;
};

} // namespace provost

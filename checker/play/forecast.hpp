#pragma once

#include "checker/judge/game.hpp"

namespace provost {

/// What a move will bring, as far as that can be told before its dice.
struct Forecast {
    /// The values that one of the module's results may take, each with its probability.
    struct Chances {
        std::string result; ///< in words, after the name of a forced answer if it is of one
        std::vector<std::pair<std::string, double>> values;
    };

    /// A row or a column of a chart.
    struct Line {
        std::size_t chart = 0;
        std::optional<std::size_t> row;
        std::optional<std::size_t> column;
    };

    std::vector<Line> chart_lines; ///< within which the dice choose
    Findings findings;             ///< those that no roll avoids
    Words columns;                 ///< the same lines, in words
    Words working;                 ///< the values and modifiers that no roll changes
    std::vector<int> dice;         ///< the sides of those that it always starts with
    std::vector<Chances> chances;
    bool is_exact = true;       ///< false if there are too many rolls to try them all
    bool sets_off_dice = false; ///< it has none of its own, and answers that are given by themselves roll next

    [[nodiscard]] bool rolls() const { return !dice.empty() || sets_off_dice; }
    [[nodiscard]] bool is_illegal() const { return std::ranges::any_of(findings, &Finding::accuses); }
    /// The columns, the chances and the working, for people.
    [[nodiscard]] Words lines() const;
};

/// Judges the move with each roll in turn. Changes nothing.
Forecast forecast_of(Game& game, const Move& move);
/// The same, for a move that sets off dice, such as an attack that only opens a battle. It takes in the rolls that its side then
/// has to make.
Forecast forecast_of_sequel(Game& game, const Move& move);

/// What the move breaks with these dice. Changes nothing.
Findings findings_with(Game& game, Move move, const std::vector<int>& dice);

} // namespace provost

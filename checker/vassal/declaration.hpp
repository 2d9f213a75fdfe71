#pragma once

#include "checker/judge/game.hpp"
#include "module-format/vassal/record.hpp"

#include <deque>

namespace provost {

/// An attack as a player announced it, by counters and hexes.
struct Declaration {
    /// The pieces that a name, or a hex, may stand for.
    struct Mention {
        std::vector<PieceId> pieces;
        bool is_hex = false;
    };

    enum class Fit : std::uint8_t {
        none,
        lacking, ///< the attack is made without some who were named
        partial, ///< or without some of a hex that was named
        whole
    };

    std::vector<Mention> mentions;

    [[nodiscard]] bool empty() const { return mentions.empty(); }
    [[nodiscard]] bool names(PieceId piece) const;
    [[nodiscard]] Fit fit_of(const Move& attack, const Position& position) const;
};

/// Follows the chat for the attacks that are announced. They are rolled for in that order.
class Declarations {
public:
    using Stacks = std::function<std::vector<PieceId>(SpaceId)>;

    void hear(const vassal::Chat& chat, const Game& game, const Stacks& stack_in);
    /// Empty if none waits.
    Declaration next();

private:
    std::deque<Declaration> waiting_;
    Declaration by_menu_;
};

} // namespace provost

#pragma once

#include "module-format/base/text.hpp"

#include <compare>

namespace provost {

/// One person's place in a game: a side, a post on a side that several share, or the director's chair.
struct Seat {
    std::string side; ///< folded
    std::string post; ///< empty where one player has the whole side

    /// From "blue", "north/alice" or "director", in any letter case.
    static Seat named(std::string_view text)
    {
        const auto slash = text.find('/');
        return {fold(text.substr(0, slash)), slash == npos ? "" : fold(text.substr(slash + 1))};
    }
    static Seat director() { return {"director"}; }

    [[nodiscard]] bool is_director() const { return side == director().side; }
    /// As a log spells it.
    [[nodiscard]] std::string text() const { return post.empty() ? side : side + "/" + post; }

    auto operator<=>(const Seat&) const = default;
};

} // namespace provost

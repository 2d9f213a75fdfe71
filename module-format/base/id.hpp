#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace provost {

/// A place in one of a game's lists. The tag keeps a piece from being taken for a space.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint32_t>(index)) {}

    [[nodiscard]] constexpr std::size_t index() const { return index_; }
    auto operator<=>(const Id&) const = default;

private:
    std::uint32_t index_ = 0;
};

using SpaceId = Id<struct SpaceTag>;
using PieceId = Id<struct PieceTag>;
using SideId = Id<struct SideTag>;

} // namespace provost

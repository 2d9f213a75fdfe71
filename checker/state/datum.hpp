#pragma once

#include "module-format/base/id.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace provost {

struct Datum;

/// A Lua table: a list, named entries, or both.
struct Table {
    std::vector<Datum> items;
    std::vector<Datum> keys;
    std::vector<Datum> entries; ///< one for each key

    [[nodiscard]] const Datum* find(std::string_view key) const;
    void put(std::string key, Datum entry);
    bool operator==(const Table& other) const;
};

struct Path {
    std::vector<SpaceId> steps; ///< the spaces entered
    std::optional<SpaceId> start;
    std::optional<double> cost;

    bool operator==(const Path& other) const { return steps == other.steps; }
};

/// Anything that a property, a param or an expression can hold.
struct Datum : std::variant<std::monostate, bool, std::int64_t, double, std::string, PieceId, SpaceId, SideId, Table, Path> {
    using variant::variant;

    template <class Alternative>
    [[nodiscard]] const Alternative* as() const
    {
        return std::get_if<Alternative>(this);
    }
    [[nodiscard]] bool is_nil() const { return index() == 0; }
    /// As Lua has it: all but nil and false.
    [[nodiscard]] bool is_true() const { return !is_nil() && (as<bool>() == nullptr || *as<bool>()); }
    [[nodiscard]] std::optional<double> number() const
    {
        if (const auto* whole = as<std::int64_t>())
            return static_cast<double>(*whole);
        return as<double>() != nullptr ? std::optional(*as<double>()) : std::nullopt;
    }
    /// The members of a list or path; anything else is its own only member, and nil has none.
    [[nodiscard]] std::vector<Datum> members() const;
    /// Whether it has no members.
    [[nodiscard]] bool is_empty() const;
};

using Data = std::vector<Datum>;

/// An integer if the number is whole, so that it prints without decimals.
Datum number_datum(double number);

template <class Thing>
Datum or_nil(const std::optional<Thing>& thing)
{
    return thing ? Datum(*thing) : Datum();
}

template <class Thing>
Table list_of(const std::vector<Thing>& things)
{
    return {Data(things.begin(), things.end())};
}

/// The pieces among the data, and in their lists.
std::vector<PieceId> pieces_among(std::span<const Datum> data);

/// Whatever has properties.
struct Holder {
    enum class Sort : std::uint8_t { game, side, space, piece };
    Sort sort = Sort::game;
    std::size_t index = 0;

    auto operator<=>(const Holder&) const = default;
};

/// The piece, space or side itself; for the game, the word "game".
Datum datum_of(Holder holder);

} // namespace provost

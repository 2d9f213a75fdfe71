#pragma once

#include "module-format/base/id.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace provost {

class Datum;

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

/// Anything that a property, a param or an expression can hold. Its copies share a text, a table or a path, so none can be
/// changed.
class Datum {
    using Value = std::variant<std::monostate, bool, std::int64_t, double, const std::string*, PieceId, SpaceId, SideId,
                               const Table*, const Path*>;
    template <class Thing>
    static constexpr bool is_shared =
        std::is_same_v<Thing, std::string> || std::is_same_v<Thing, Table> || std::is_same_v<Thing, Path>;

public:
    Datum() = default;
    template <class Thing>
        requires std::is_constructible_v<std::variant<bool, std::int64_t, double, PieceId, SpaceId, SideId>, Thing>
    Datum(Thing thing) : value_(thing)
    {
    }
    template <class Thing>
        requires is_shared<Thing>
    Datum(Thing thing)
        : shared_(std::make_shared<const Thing>(std::move(thing))), value_(static_cast<const Thing*>(shared_.get()))
    {
    }
    Datum(const char* text) : Datum(std::string(text)) {}

    Datum(const Datum&) = default;
    Datum(Datum&& other) noexcept : shared_(std::move(other.shared_)), value_(std::exchange(other.value_, {})) {}
    /// By value, since the other may lie within this one's table.
    Datum& operator=(Datum other) noexcept
    {
        shared_.swap(other.shared_);
        value_ = other.value_;
        return *this;
    }
    ~Datum() = default;

    bool operator==(const Datum& other) const;

    /// Null if it holds something else.
    template <class Thing>
    [[nodiscard]] const Thing* as() const
    {
        if constexpr (is_shared<Thing>)
            return std::holds_alternative<const Thing*>(value_) ? std::get<const Thing*>(value_) : nullptr;
        else
            return std::get_if<Thing>(&value_);
    }
    /// Throws if it holds something else.
    template <class Thing>
    [[nodiscard]] const Thing& get() const
    {
        if constexpr (is_shared<Thing>)
            return *std::get<const Thing*>(value_);
        else
            return std::get<Thing>(value_);
    }
    /// The place of its type among all, by which `pairs` orders keys of several types.
    [[nodiscard]] std::size_t index() const { return value_.index(); }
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

private:
    std::shared_ptr<const void> shared_; ///< what the value points to
    Value value_;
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

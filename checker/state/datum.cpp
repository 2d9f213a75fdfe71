#include "checker/state/datum.hpp"

#include <cmath>

namespace provost {

const Datum* Table::find(std::string_view key) const
{
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (const auto* text = keys[i].as<std::string>(); text != nullptr && *text == key)
            return &entries[i];
    }
    return nullptr;
}

void Table::put(std::string key, Datum entry)
{
    keys.emplace_back(std::move(key));
    entries.push_back(std::move(entry));
}

bool Table::operator==(const Table& other) const
{
    return items == other.items && keys == other.keys && entries == other.entries;
}

bool Datum::operator==(const Datum& other) const
{
    if (!shared_ || index() != other.index())
        return value_ == other.value_;
    if (const auto* text = as<std::string>())
        return *text == other.get<std::string>();
    return as<Table>() != nullptr ? get<Table>() == other.get<Table>() : get<Path>() == other.get<Path>();
}

bool Datum::is_empty() const
{
    if (const auto* table = as<Table>())
        return table->items.empty();
    return as<Path>() != nullptr ? as<Path>()->steps.empty() : is_nil();
}

Data Datum::members() const
{
    if (const auto* table = as<Table>())
        return table->items;
    if (const auto* path = as<Path>())
        return list_of(path->steps).items;
    return is_nil() ? Data{} : Data{*this};
}

Datum number_datum(double number)
{
    constexpr double largest_exact = 9e15;
    if (std::abs(number) < largest_exact && number == std::floor(number))
        return static_cast<std::int64_t>(number);
    return number;
}

std::vector<PieceId> pieces_among(std::span<const Datum> data)
{
    std::vector<PieceId> pieces;
    for (const auto& datum : data) {
        const auto* table = datum.as<Table>();
        for (const auto& member : table != nullptr ? std::span(table->items) : std::span(&datum, 1)) {
            if (const auto* piece = member.as<PieceId>())
                pieces.push_back(*piece);
        }
    }
    return pieces;
}

Datum datum_of(Holder holder)
{
    switch (holder.sort) {
    case Holder::Sort::piece:
        return PieceId(holder.index);
    case Holder::Sort::space:
        return SpaceId(holder.index);
    case Holder::Sort::side:
        return SideId(holder.index);
    default:
        return std::string("game");
    }
}

} // namespace provost

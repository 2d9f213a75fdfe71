#include "checker/state/words.hpp"

#include "checker/state/position.hpp"

#include <fmt/core.h>

#include <cmath>

namespace provost {
namespace {

Type member_type(Type type)
{
    if (!is_list(type))
        return type;
    return type == Type::pieces ? Type::piece : Type::space;
}

/// A word that is no id may still be the name of exactly one thing.
std::optional<PieceId> piece_called(const std::string& word, const Ruleset& rules, const Position* position)
{
    if (const auto counter = rules.find_counter(word))
        return counter;
    if (const auto namesakes = rules.counters_named(word); namesakes.size() == 1)
        return rules.find_counter(namesakes.front());
    return position != nullptr ? position->find_piece(word) : std::nullopt;
}

std::optional<SpaceId> space_called(const std::string& word, const Ruleset& rules)
{
    if (const auto space = rules.board().find(word))
        return space;
    const auto namesakes = rules.spaces_named(word);
    return namesakes.size() == 1 ? rules.board().find(namesakes.front()) : std::nullopt;
}

/// Nil if it names nothing.
Datum read_word(const Shape& shape, const std::string& word, const Ruleset& rules, const Position* position)
{
    switch (member_type(shape.type)) {
    case Type::piece:
        return or_nil(piece_called(word, rules, position));
    case Type::space:
        return or_nil(space_called(word, rules));
    case Type::side:
        return or_nil(rules.find_side(word));
    case Type::integer:
        return or_nil(parse_integer(word));
    case Type::number: {
        const auto number = parse_number(word);
        return number ? number_datum(*number) : Datum();
    }
    case Type::boolean: {
        const auto folded = fold(word);
        const bool is_yes = folded == "true" || folded == "yes";
        return is_yes || folded == "false" || folded == "no" ? Datum(is_yes) : Datum();
    }
    case Type::choice: {
        const auto found = std::ranges::find(shape.choices, fold(word), fold);
        return found != shape.choices.end() ? Datum(*found) : Datum();
    }
    default:
        return word;
    }
}

template <class Thing>
std::string not_found(const std::string& word, std::string_view what, const Words& namesakes, std::span<const Thing> things)
{
    if (!namesakes.empty())
        return fmt::format("\"{}\" could be {}; write the id.", word, list_in_prose(namesakes, "or"));
    auto known = ids_of(things);
    for (const auto& thing : things) {
        if (!thing.name.empty())
            known.push_back(thing.name);
    }
    return fmt::format("There is no {} {}{}", what, word, did_you_mean(word, known));
}

std::string no_such_piece(const std::string& word, const Ruleset& rules, const Position* position, bool wants_guess)
{
    const auto& counters = rules.contents().counters;
    const auto namesakes = rules.counters_named(word);
    if (position == nullptr || !wants_guess)
        return not_found(word, "counter", namesakes, std::span(counters).first(wants_guess ? counters.size() : 0));
    auto known = position->pieces();
    for (auto index = counters.size(); index < known.size(); ++index)
        known[index].name.clear(); // a piece made in play goes by its id alone
    return not_found<Piece>(word, "counter", namesakes, known);
}

/// Of a word that names nothing.
std::string problem_with(const Shape& shape, const std::string& word, const Ruleset& rules, const Position* position)
{
    const std::span spaces = rules.board().spaces();
    switch (member_type(shape.type)) {
    case Type::piece:
        return no_such_piece(word, rules, position, shape.wants_guess);
    case Type::space:
        return not_found(word, "space", rules.spaces_named(word), spaces.first(shape.wants_guess ? spaces.size() : 0));
    case Type::side:
        return not_found<Side>(word, "side", {}, rules.contents().sides);
    case Type::integer:
        return fmt::format("\"{}\" is no whole number.", word);
    case Type::number:
        return fmt::format("\"{}\" is no number.", word);
    case Type::boolean:
        return fmt::format("\"{}\" is neither true nor false.", word);
    default:
        return fmt::format("\"{}\" is none of {}.", word, list_in_prose({shape.choices.begin(), shape.choices.end()}));
    }
}

bool is_of(Type type, const Datum& datum)
{
    if (type == Type::piece)
        return datum.as<PieceId>() != nullptr;
    return type == Type::space ? datum.as<SpaceId>() != nullptr : datum.as<SideId>() != nullptr;
}

enum class Style : std::uint8_t { prose, log };

std::string write(const Datum& datum, Style style, const Ruleset& rules, const Position* position)
{
    const auto called = [style](const auto& thing) { return style == Style::prose ? thing.name : thing.id; };
    if (const auto* piece = datum.as<PieceId>())
        return position != nullptr ? called((*position)[*piece]) : called(rules.contents().counters.at(piece->index()));
    if (const auto* space = datum.as<SpaceId>())
        return style == Style::prose ? rules.board().title_of(*space) : rules.board()[*space].id;
    if (const auto* side = datum.as<SideId>())
        return called(rules.contents().sides[side->index()]);
    if (const auto* text = datum.as<std::string>())
        return *text;
    if (const auto* whole = datum.as<std::int64_t>())
        return std::to_string(*whole);
    if (const auto* number = datum.as<double>())
        return format_number(*number);
    if (const auto* flag = datum.as<bool>())
        return *flag ? "true" : "false";
    Words parts;
    for (const auto& member : datum.members())
        parts.push_back(write(member, style, rules, position));
    if (const auto* table = datum.as<Table>(); table != nullptr && parts.empty()) {
        for (std::size_t i = 0; i < table->keys.size(); ++i)
            parts.push_back(write(table->keys[i], style, rules, position) + "=" +
                            write(table->entries[i], style, rules, position));
    }
    if (parts.empty())
        return style == Style::prose && datum.is_nil() ? "nil" : "none";
    return style == Style::prose ? list_in_prose(parts) : join(parts, ",");
}

} // namespace

Datum empty_value(const Shape& shape)
{
    if (is_list(shape.type))
        return Table{};
    if (shape.type == Type::integer || shape.type == Type::number)
        return std::int64_t{0};
    if (shape.type == Type::text || shape.type == Type::choice)
        return shape.choices.empty() ? std::string() : shape.choices.front();
    return shape.type == Type::boolean ? Datum(false) : Datum();
}

Reading read_words(const Shape& shape, const Words& words, const Ruleset& rules, const Position* position)
{
    if (!is_list(shape.type) && words.size() != 1)
        return {{}, fmt::format("Give one {}, not {}.", name_of(shape.type), words.size())};
    Table list;
    list.items.reserve(is_list(shape.type) ? words.size() : 0);
    for (const auto& word : words) {
        auto member = read_word(shape, word, rules, position);
        if (member.is_nil())
            return {is_list(shape.type) ? Datum(Table{}) : Datum(), problem_with(shape, word, rules, position)};
        if (!is_list(shape.type))
            return {std::move(member)};
        list.items.push_back(std::move(member));
    }
    return {std::move(list)};
}

void respell(const Shape& shape, Words& words, const Ruleset& rules)
{
    if (!is_list(shape.type) && words.size() != 1)
        return;
    for (auto& word : words) {
        if (const auto number = shape.type == Type::number ? parse_number(word) : std::nullopt)
            word = format_number(*number);
        else if (const auto datum = read_word(shape, word, rules, nullptr); !datum.is_nil())
            word = spell(datum, rules, nullptr);
        else
            word = fold(word);
    }
}

std::optional<Datum> fit(const Shape& shape, const Datum& datum)
{
    const auto unless = [&](bool fits) { return fits ? std::optional(datum) : std::nullopt; };
    const auto* text = datum.as<std::string>();
    switch (shape.type) {
    case Type::integer:
    case Type::number: {
        const auto number = datum.number();
        const auto tidied = number && datum.as<double>() != nullptr ? number_datum(*number) : datum;
        const bool fits = shape.type == Type::integer ? tidied.as<std::int64_t>() != nullptr : number && std::isfinite(*number);
        return fits ? std::optional(tidied) : std::nullopt;
    }
    case Type::boolean:
        return unless(datum.as<bool>() != nullptr);
    case Type::text:
        return unless(text != nullptr);
    case Type::choice:
        return unless(text != nullptr && contains(shape.choices, *text));
    case Type::piece:
    case Type::space:
    case Type::side:
        return unless(datum.is_nil() || is_of(shape.type, datum));
    default: {
        const auto* list = datum.as<Table>();
        const auto belongs = [&](const Datum& member) { return is_of(member_type(shape.type), member); };
        if (list == nullptr || !std::ranges::all_of(list->items, belongs))
            return std::nullopt;
        return list->keys.empty() ? datum : Table{list->items};
    }
    }
}

std::string describe(const Datum& datum, const Ruleset& rules, const Position* position)
{
    return write(datum, Style::prose, rules, position);
}

std::string spell(const Datum& datum, const Ruleset& rules, const Position* position)
{
    return write(datum, Style::log, rules, position);
}

} // namespace provost

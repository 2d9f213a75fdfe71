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

Reading unknown(const std::string& word, std::string problem)
{
    return {{}, {fold(word)}, std::move(problem)};
}

/// A word that is no id may still be the name of exactly one thing.
template <class Thing>
Reading not_found(const std::string& word, std::string_view what, const Words& namesakes, std::span<const Thing> things)
{
    if (!namesakes.empty())
        return unknown(word, fmt::format("\"{}\" could be {}; write the id.", word, list_in_prose(namesakes, "or")));
    auto known = ids_of(things);
    for (const auto& thing : things) {
        if (!thing.name.empty())
            known.push_back(thing.name);
    }
    return unknown(word, fmt::format("There is no {} {}{}", what, word, did_you_mean(word, known)));
}

Reading read_piece(const std::string& word, const Ruleset& rules, const Position* position, bool wants_guess)
{
    const auto& counters = rules.contents().counters;
    if (const auto counter = rules.find_counter(word))
        return {*counter, {counters[counter->index()].id}};
    const auto namesakes = rules.counters_named(word);
    if (namesakes.size() == 1)
        return read_piece(namesakes.front(), rules, position, wants_guess);
    if (const auto created = position != nullptr ? position->find_piece(word) : std::nullopt)
        return {*created, {fold(word)}};
    if (position == nullptr || !wants_guess)
        return not_found(word, "counter", namesakes, std::span(counters).first(wants_guess ? counters.size() : 0));
    auto known = position->pieces();
    for (auto index = counters.size(); index < known.size(); ++index)
        known[index].name.clear(); // a piece made in play goes by its id alone
    return not_found<Piece>(word, "counter", namesakes, known);
}

Reading read_space(const std::string& word, const Ruleset& rules, bool wants_guess)
{
    if (const auto space = rules.board().find(word))
        return {*space, {rules.board()[*space].id}};
    const auto namesakes = rules.spaces_named(word);
    const std::span spaces = rules.board().spaces();
    return namesakes.size() == 1 ? read_space(namesakes.front(), rules, wants_guess)
                                 : not_found(word, "space", namesakes, spaces.first(wants_guess ? spaces.size() : 0));
}

Reading read_choice(const std::string& word, std::span<const std::string> choices)
{
    if (const auto found = std::ranges::find(choices, fold(word), fold); found != choices.end())
        return {*found, {*found}};
    return unknown(word, fmt::format("\"{}\" is none of {}.", word, list_in_prose({choices.begin(), choices.end()})));
}

Reading read_word(const Shape& shape, const std::string& word, const Ruleset& rules, const Position* position)
{
    switch (member_type(shape.type)) {
    case Type::piece:
        return read_piece(word, rules, position, shape.wants_guess);
    case Type::space:
        return read_space(word, rules, shape.wants_guess);
    case Type::side:
        if (const auto side = rules.find_side(word))
            return {*side, {rules.contents().sides[side->index()].id}};
        return not_found<Side>(word, "side", {}, rules.contents().sides);
    case Type::integer:
        if (const auto number = parse_integer(word))
            return {*number, {std::to_string(*number)}};
        return unknown(word, fmt::format("\"{}\" is no whole number.", word));
    case Type::number:
        if (const auto number = parse_number(word))
            return {number_datum(*number), {format_number(*number)}};
        return unknown(word, fmt::format("\"{}\" is no number.", word));
    case Type::boolean:
        if (const auto folded = fold(word); folded == "true" || folded == "yes")
            return {true, {"true"}};
        else if (folded == "false" || folded == "no")
            return {false, {"false"}};
        return unknown(word, fmt::format("\"{}\" is neither true nor false.", word));
    case Type::choice:
        return read_choice(word, shape.choices);
    default:
        return {word, {word}};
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
    if (!is_list(shape.type)) {
        if (words.size() == 1)
            return read_word(shape, words.front(), rules, position);
        return {{}, words, fmt::format("Give one {}, not {}.", name_of(shape.type), words.size())};
    }
    Reading whole;
    Table list;
    list.items.reserve(words.size());
    for (const auto& word : words) {
        auto member = read_word({shape.type, shape.choices, shape.wants_guess && whole.problem.empty()}, word, rules, position);
        list.items.push_back(std::move(member.datum));
        append(whole.spelling, member.spelling);
        if (whole.problem.empty())
            whole.problem = std::move(member.problem);
    }
    whole.datum = whole.problem.empty() ? std::move(list) : Table{};
    return whole;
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
        return list != nullptr && std::ranges::all_of(list->items, belongs) ? std::optional<Datum>(Table{list->items})
                                                                            : std::nullopt;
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

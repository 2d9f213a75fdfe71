#include "module-format/csv/counters.hpp"

#include <fmt/core.h>

#include <cmath>

namespace provost {
namespace {

std::string stored_number(const Property& property, const std::string& cell)
{
    const auto number = parse_spreadsheet_number(cell);
    const bool is_whole = number && *number == std::floor(*number);
    if (number && (is_whole || property.type == Type::number))
        return parse_number(cell) && !is_whole && !cell.starts_with('+') ? cell : format_number(*number);
    throw Unusable(fmt::format("{} takes a {}, not \"{}\".{}", property.id,
                               property.type == Type::integer ? "whole number" : "number", cell,
                               !number && contains(cell, ',') ? " Write it with no mark between the thousands." : ""));
}

std::string stored_boolean(const Property& property, const std::string& cell)
{
    if (contains(split_words("true yes y x 1 wahr vrai verdadero vero ja oui"), fold(cell)))
        return "true";
    if (contains(split_words("false no n 0 falsch faux falso nein non"), fold(cell)))
        return "false";
    throw Unusable(fmt::format("{} takes yes or no, not \"{}\".", property.id, cell));
}

std::string stored_choice(const Property& property, const std::string& cell)
{
    if (contains(property.choices, cell))
        return cell;
    for (const auto& choice : property.choices) {
        if (fold(choice) == fold(cell) || choice == id_from(cell))
            return choice;
    }
    throw Unusable(fmt::format("{} cannot be \"{}\". {}", property.id, cell, suggest(cell, property.choices)));
}

} // namespace

const Words& counter_attributes()
{
    static const Words attributes{"id", "name", "kind", "side", "color", "image", "back-image"};
    return attributes;
}

std::vector<const Property*> properties_of_kind(const Contents& contents, std::string_view kind)
{
    std::vector<const Property*> found;
    for (const auto& property : contents.properties) {
        if ((property.of == kind || property.of == "piece") && property.derived.empty())
            found.push_back(&property);
    }
    return found;
}

std::string stored_value(const Property& property, const std::string& cell, const Contents& contents)
{
    switch (property.type) {
    case Type::integer:
    case Type::number:
        return stored_number(property, cell);
    case Type::boolean:
        return stored_boolean(property, cell);
    case Type::choice:
        return stored_choice(property, cell);
    case Type::side:
        if (auto id = id_named(contents.sides, cell); !id.empty() || cell == "none")
            return id.empty() ? cell : id;
        throw Unusable(fmt::format("There is no side \"{}\". {}", cell, suggest(cell, ids_of(contents.sides))));
    default:
        return cell;
    }
}

std::string ImportSummary::describe() const
{
    auto text = fmt::format("{} added, {} changed, {} unchanged.", counted(added, "counter"), changed, unchanged);
    const auto tell = [&](std::string_view what, Words ids) {
        constexpr std::size_t most_listed = 10;
        if (const auto count = ids.size(); count > most_listed + 1) {
            ids.resize(most_listed);
            ids.push_back(fmt::format("{} more", count - most_listed));
        }
        if (!ids.empty())
            text += fmt::format("\n{}: {}.", what, list_in_prose(ids));
    };
    tell(pruned ? "Deleted" : "Kept, though not in the file", missing);
    tell("New sides", new_sides);
    tell("New kinds", new_kinds);
    tell("New properties", new_properties);
    tell("Columns left out, since the rules compute them", ignored_columns);
    if (!pictures.empty())
        text += fmt::format("\n{} taken into the module.", counted(pictures.size(), "picture"));
    tell("Pictures that are neither beside the file nor in the module", lost_pictures);
    for (const auto& assumption : assumptions)
        text += "\n" + assumption;
    return text;
}

std::vector<Words> counter_rows(const Source& source, const Address& parent, const Contents& contents)
{
    const auto counters = children_of(source, parent, "counter");
    Words attributes;
    for (const auto& attribute : counter_attributes()) {
        const auto uses = [&](const Address& counter) { return element_at(source, counter).find(attribute) != nullptr; };
        if (attributes.size() < 4 || std::ranges::any_of(counters, uses))
            attributes.push_back(attribute);
    }
    Words properties;
    for (const auto& kind : contents.kinds) {
        for (const auto* property : properties_of_kind(contents, kind.id)) {
            if (!property->is_of_kit && !contains(properties, property->id))
                properties.push_back(property->id);
        }
    }
    std::vector<Words> rows{attributes};
    // A dot tells a property from the attribute or quantity that has its name.
    for (const auto& property : properties)
        rows.front().push_back(contains(counter_attributes(), property) || property == "quantity" ? "." + property : property);
    for (const auto& counter : counters) {
        const auto& element = element_at(source, counter);
        auto& row = rows.emplace_back();
        for (const auto& attribute : attributes)
            row.push_back(element.get(attribute));
        for (const auto& property : properties)
            row.push_back(assignment_of(element, property).value_or(""));
    }
    return rows;
}

} // namespace provost

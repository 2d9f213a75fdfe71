#include "editor/document/gallery.hpp"

namespace provost::editor {

Field cite_question()
{
    return {"cite", "Rulebook number", Field::Control::line, "", "Findings cite it. It may be left empty."};
}

Field property_question(const World& world, const std::string& key, const std::string& label, const Words& likely)
{
    Field field{.key = key,
                .label = label,
                .control = Field::Control::choice,
                .help = "The property of a counter that holds it.",
                .is_required = true};
    for (const auto& property : world.contents.properties) {
        const bool of_counters = property.of == "piece" || find_id(world.contents.kinds, property.of) != nullptr;
        if (of_counters && (property.type == Type::integer || property.type == Type::number) &&
            !contains(field.choices, property.id))
            field.choices.push_back(property.id);
    }
    const auto best = std::ranges::find_first_of(likely, field.choices);
    if (!field.choices.empty())
        field.value = best != likely.end() ? *best : field.choices.front();
    return field;
}

std::string lua_list(const Words& ids)
{
    return ids.empty() ? "{}" : "{ \"" + join(ids, "\", \"") + "\" }";
}

const std::vector<Recipe>& gallery()
{
    static const auto recipes = [] {
        auto all = movement_recipes();
        append(all, combat_recipes());
        return all;
    }();
    return recipes;
}

} // namespace provost::editor

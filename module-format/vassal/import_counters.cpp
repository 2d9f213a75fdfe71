#include "module-format/vassal/import_counters.hpp"

#include "module-format/base/lua_tokens.hpp"
#include "module-format/xml/edit.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost::vassal {
namespace {

/// The innermost layer that a player turns by hand, which is nearly always the counter's other side.
std::optional<std::size_t> flip_layer(const Face& face)
{
    for (auto place = face.states.size(); place-- > 0;) {
        const auto& trait = face.type->traits[place];
        if (trait.sort == Trait::Sort::layer && trait.follows.empty() && (face.level_of(place) == 0 || trait.words.size() == 2))
            return place;
    }
    return std::nullopt;
}

/// With that layer changed, or else face down.
std::optional<Face> turned_over(Face face)
{
    const auto mask = std::ranges::find(face.type->traits, Trait::Sort::mask, &Trait::sort);
    if (const auto layer = flip_layer(face))
        face.states[*layer] = face.level_of(*layer) == 1 ? "2" : "1";
    else if (mask != face.type->traits.end())
        face.states[static_cast<std::size_t>(mask - face.type->traits.begin())] = hidden;
    else
        return std::nullopt;
    return face;
}

bool is_turned(const Face& face, const Face& printed)
{
    const auto layer = flip_layer(printed);
    return layer && face.states.size() == printed.states.size() && face.type->traits[*layer].sort == Trait::Sort::layer &&
           face.level_of(*layer) != printed.level_of(*layer);
}

std::string type_of_values(const std::set<std::string>& values)
{
    if (std::ranges::all_of(values, [](const std::string& value) { return parse_integer(value).has_value(); }))
        return "integer";
    if (std::ranges::all_of(values, [](const std::string& value) { return parse_number(value).has_value(); }))
        return "number";
    return std::ranges::all_of(values, [](const std::string& value) { return value == "true" || value == "false"; }) ? "boolean"
                                                                                                                     : "text";
}

Element kind_element(const char* id, const char* name, const char* shape)
{
    auto kind = make_element("kind", {{"id", id}, {"name", name}, {"shape", shape}});
    kind.children = {make_element("face"), make_element("back", {{"when", flipped}})};
    for (auto& face : kind.children)
        face.children = {make_element("label", {}, "{name}")};
    return kind;
}

} // namespace

CounterImporter::CounterImporter(const BuildFile& build, Catalog& catalog, std::map<std::string, std::string> sides,
                                 Portray portray, Words& left_out)
    : catalog_(catalog), sides_(std::move(sides)), portray_(std::move(portray))
{
    choose_fields(build, left_out);
    std::map<std::string, int> traits;
    for (const auto& slot : build.slots) {
        const auto& face = catalog.face_of(slot);
        add_counter(face, slot.name, slot.is_card);
        for (const auto& trait : std::set(face.type->other_traits.begin(), face.type->other_traits.end()))
            ++traits[trait];
    }
    for (const auto* harmless : {"delete", "markmoved", "clone", "footprint", "", "cmt"})
        traits.erase(harmless);
    Words counts;
    for (const auto& [trait, count] : traits)
        counts.push_back(fmt::format("{} ({})", trait.substr(0, 40), count));
    if (!counts.empty())
        left_out.push_back("Traits that do things rather than show them, with how many pieces have each: " + join(counts, ", ") +
                           ".");
}

namespace {

struct MarkerUse {
    int pieces = 0;
    bool changes = false;
    std::set<std::string> values;
};

std::map<std::string, MarkerUse> uses_in(const BuildFile& build, Catalog& catalog)
{
    std::map<std::string, MarkerUse> uses;
    for (const auto& slot : build.slots) {
        const auto& face = catalog.face_of(slot);
        auto values = face.markers();
        for (const auto& trait : face.type->traits) {
            const bool is_state =
                trait.sort == Trait::Sort::property || (trait.sort == Trait::Sort::layer && trait.follows.empty());
            const auto name = trait.name + (trait.sort == Trait::Sort::layer ? "_Level" : "");
            if (is_state && !trait.name.empty() && values.emplace(name, face.property(name).value_or("")).second)
                uses[name].changes = true;
        }
        for (const auto& [name, value] : values) {
            ++uses[name].pieces;
            if (!trim(value).empty())
                uses[name].values.emplace(trim(value));
        }
    }
    return uses;
}

} // namespace

void CounterImporter::choose_fields(const BuildFile& build, Words& left_out)
{
    constexpr std::size_t most_fields = 40;
    auto uses = uses_in(build, catalog_);
    uses.erase(std::string(id_marker));
    uses.erase("");
    if (std::ranges::all_of(uses["Side"].values, [this](const std::string& value) { return sides_.contains(fold(value)); }))
        uses.erase("Side");
    std::vector<std::pair<std::string, MarkerUse>> ranked(uses.begin(), uses.end());
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) { return entry.second.pieces; });
    std::set<std::string> taken{"id", "name", "kind", "side", "at", "has", "remove", "move_to", flipped};
    Words dropped;
    for (const auto& [name, use] : ranked) {
        auto id = is_lua_name(name) && fold(name) == name ? name : join(split(id_from(name), '-'), "_");
        id = unused_id(is_lua_name(id) ? id : fmt::format("marker_{}", id), taken, '_');
        taken.insert(id);
        if (fields_.size() < most_fields)
            fields_.push_back({name, id, use.values.empty() ? "text" : type_of_values(use.values), use.changes});
        else
            dropped.push_back(name);
    }
    if (!dropped.empty())
        left_out.push_back(fmt::format("The rarer markers, properties and layers, beyond the {} commonest: {}.", most_fields,
                                       join(dropped, ", ")));
}

void CounterImporter::assign_fields(Element& element, const Face& face, const Face* printed) const
{
    for (const auto& field : fields_) {
        const std::string value(trim(face.property(field.name).value_or("")));
        const auto fits = type_of_values({value});
        // In a set-up only numbers and flags are taken, since text there is what some player typed.
        const bool is_taken =
            field.type == "text" ? printed == nullptr : fits == field.type || (fits == "integer" && field.type == "number");
        if (!value.empty() && is_taken && (printed == nullptr || printed->property(field.name) != value))
            assign(element, field.id, printable(value));
    }
}

void CounterImporter::add_counter(const Face& face, const std::string& slot_name, bool is_card)
{
    auto name = printable(trim(face.type->name.empty() ? slot_name : face.type->name));
    const auto own = face.property(id_marker).value_or("");
    const auto wanted = is_id(own) ? own : id_from(name).substr(0, 40);
    const auto id = unused_id(wanted.empty() ? "counter" : wanted, ids_);
    ids_.insert(fold(id));
    const auto side = sides_.find(fold(face.property("Side").value_or("")));
    const auto back = turned_over(face);
    const auto key = catalog_.key_of(face);
    auto counter = make_element("counter", {{"id", id},
                                            {"name", name},
                                            {"kind", is_card ? "card" : "counter"},
                                            {"side", side != sides_.end() ? side->second : ""},
                                            {"image", portray_(face.stickers())},
                                            {"back-image", back ? portray_(back->stickers()) : ""},
                                            {"vassal-slot", printable(key)}});
    assign_fields(counter, face, nullptr);
    printed_.try_emplace(key, Printed{face}).first->second.counters.push_back(counters_.size());
    counters_.push_back(std::move(counter));
}

Element CounterImporter::place(const Face& face)
{
    const auto key = catalog_.key_of(face);
    if (!printed_.contains(key)) {
        // What is printed on it must not hang on who has hidden it, or on what was typed on it.
        auto plain = face;
        for (std::size_t place = 0; place < plain.states.size(); ++place) {
            if (const auto sort = plain.type->traits[place].sort; sort != Trait::Sort::marker && sort != Trait::Sort::layer)
                plain.states[place].clear();
        }
        add_counter(plain, "", false);
    }
    auto& [printed, counters] = printed_.at(key);
    const auto number = used_[key]++;
    if (number == counters.size()) {
        auto copy = counters_[counters.front()];
        set_attribute(copy, "id", unused_id(fmt::format("{}-{}", copy.get("id"), number + 1), ids_));
        ids_.insert(fold(copy.get("id")));
        counters.push_back(counters_.size());
        counters_.push_back(std::move(copy));
    }
    auto placement = make_element("place", {{"counter", counters_[counters[number]].get("id")}});
    assign_fields(placement, face, &printed);
    if (is_turned(face, printed))
        assign(placement, flipped, "true");
    return placement;
}

std::vector<Element> CounterImporter::elements() const
{
    std::vector all{make_element("property", {{"of", "piece"}, {"id", flipped}, {"type", "boolean"}})};
    for (const auto& field : fields_)
        all.push_back(
            make_element("property", {{"of", "piece"}, {"id", field.id}, {"name", printable(field.name)}, {"type", field.type}}));
    all.push_back(kind_element("counter", "Counter", ""));
    if (std::ranges::any_of(counters_, [](const Element& counter) { return counter.get("kind") == "card"; }))
        all.push_back(kind_element("card", "Card", "card"));
    append(all, counters_);
    return all;
}

std::vector<Element> CounterImporter::markers() const
{
    std::vector<Element> all;
    for (const auto& field : fields_) {
        if (field.changes)
            all.push_back(make_element("marker", {{"property", field.id}, {"name", field.name}}));
    }
    return all;
}

} // namespace provost::vassal

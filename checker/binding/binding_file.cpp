#include "checker/binding/binding_file.hpp"

#include "checker/binding/binding_rules.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/vassal/owners.hpp"
#include "module-format/model/names.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/vassal/sequence.hpp"
#include "module-format/xml/edit.hpp"
#include "module-format/xml/fields.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

using Sort = PaintedTerrain::Sort;

bool is_factor(const std::string& id)
{
    return id.starts_with(binding_rules::factor_prefix);
}

/// The children of a binding's root that saving makes afresh.
bool is_drafted(const Element& element)
{
    return binding_rules::is_own(element) || element.name == "side" ||
           (element.name == "property" && is_factor(element.get("id")));
}

/// A terrain or a feature that the draft holds, since the chart has its cost.
bool is_painted(const Element& element, const Words& rows)
{
    return (element.name == "terrain" || element.name == "feature") && contains(rows, element.get("id"));
}

Element with_group(Element element, const CounterGroup& group)
{
    set_attribute(element, "by", std::string(group_names.at(static_cast<std::size_t>(group.by))));
    set_attribute(element, "name", printable(group.name));
    return element;
}

std::vector<Element> map_elements(const BindingDraft& draft, const BindableModule& module)
{
    const auto ids = binding_rules::terrain_ids(draft);
    std::vector<Element> maps;
    for (const auto& map : module.files.module.contents.maps) {
        auto element = make_element("map", {{"id", map.id}, {"amends", "true"}});
        for (std::size_t place = 0; place < ids.size(); ++place) {
            const auto& terrain = draft.terrains[place];
            const auto own = terrain.places.contains(map.id) ? terrain.places.at(map.id) : std::set<std::string>();
            const bool is_area = terrain.sort == Sort::hex;
            // The first map names every terrain, so that one which is not yet painted is kept.
            if (!own.empty() || maps.empty())
                element.children.push_back(make_element(is_area ? "terrain" : "feature",
                                                        {{"id", ids[place]},
                                                         {"name", printable(terrain.name)},
                                                         {"color", terrain.color},
                                                         {"drawn", terrain.sort == Sort::road ? "across" : ""},
                                                         {is_area ? "spaces" : "edges", join({own.begin(), own.end()}, " ")}}));
        }
        if (!element.children.empty())
            maps.push_back(std::move(element));
    }
    return maps;
}

class BindingWriter {
public:
    BindingWriter(const BindingDraft& draft, const BindableModule& module) : draft_(draft), module_(module) {}

    Element write()
    {
        const auto& own = module_.files.module;
        root_ = draft_.file ? element_at(*draft_.file, root_of(*draft_.file))
                            : make_element("variant", {{"format", std::to_string(module_format)},
                                                       {"id", own.id + "-binding"},
                                                       {"name", "Binding for " + own.name},
                                                       {"version", "1"},
                                                       {"module", own.id}});
        auto kept = std::exchange(root_.children, {});
        const auto old = std::ranges::find(kept, "vassal", &Element::name);
        vassal_ = old != kept.end() ? *old : make_element("vassal");
        if (old != kept.end())
            kept.erase(old);
        strip_old(kept);
        add_sides();
        add_factors();
        add_terms();
        append(root_.children, map_elements(draft_, module_));
        append(root_.children, binding_rules::elements_for(draft_));
        append(root_.children, kept);
        root_.children.push_back(std::move(vassal_));
        std::ranges::stable_partition(root_.children, [](const Element& child) { return child.name == "about"; });
        return std::move(root_);
    }

private:
    void strip_old(std::vector<Element>& kept)
    {
        Words rows;
        for (const auto& element : kept) {
            for (const auto& row : element.get("id") == binding_rules::chart ? element.children : std::vector<Element>())
                rows.push_back(row.get("key"));
        }
        for (auto& element : kept)
            std::erase_if(element.children, [&](const Element& child) { return is_painted(child, rows); });
        std::erase_if(kept, [](const Element& element) {
            return is_drafted(element) || (element.name == "map" && element.children.empty());
        });
        std::erase_if(vassal_.children,
                      [](const Element& child) { return contains(Words{"player", "units", "accept", "factors"}, child.name); });
    }

    std::string side_id(const std::string& name)
    {
        const auto& sides = module_.files.module.contents.sides;
        const auto own = std::ranges::find(sides, fold(name), [](const Side& side) { return fold(side.name); });
        if (name.empty() || own != sides.end())
            return name.empty() ? "" : own->id;
        const auto [added, is_new] = added_sides_.try_emplace(fold(name));
        if (is_new) {
            std::set<std::string> taken{"director"};
            std::ranges::transform(sides, std::inserter(taken, taken.end()), &Side::id);
            for (const auto& [other, id] : added_sides_)
                taken.insert(id);
            added->second = unused_id(id_from(name).empty() ? "side" : id_from(name), taken);
            root_.children.push_back(make_element("side", {{"id", added->second}, {"name", printable(name)}}));
        }
        return added->second;
    }

    void add_sides()
    {
        for (const auto& side : draft_.sides)
            side_id(side);
        for (const auto& [name, side] : draft_.players)
            vassal_.children.push_back(make_element("player", {{"side", side_id(side)}, {"name", printable(name)}}));
        for (const auto& units : draft_.units)
            vassal_.children.push_back(with_group(make_element("units", {{"side", side_id(units.side)}}), units.group));
        for (const auto& answer : draft_.acceptances)
            vassal_.children.push_back(
                with_group(make_element("accept", {{"rule", answer.rule},
                                                   {"hexes", answer.hexes ? std::to_string(*answer.hexes) : ""},
                                                   {"from", printable(answer.from)},
                                                   {"to", printable(answer.to)}}),
                           answer.group));
    }

    void add_factors()
    {
        Words ids;
        std::set<std::string> taken;
        for (const auto& name : draft_.factors) {
            const auto is_number = [&](const auto& entry) {
                const auto value = vassal::field(entry.second, ids.size());
                return value.empty() || parse_number(value);
            };
            const auto* type = std::ranges::all_of(draft_.values, is_number) ? "number" : "text";
            const auto wanted = binding_rules::factor_prefix + join(split(id_from(name), '-'), "_");
            ids.push_back(ids.empty() ? binding_rules::allowance : unused_id(wanted, taken, '_'));
            taken.insert(ids.back());
            root_.children.push_back(
                make_element("property", {{"of", "piece"}, {"id", ids.back()}, {"name", printable(name)}, {"type", type}}));
        }
        auto values = draft_.values;
        std::erase_if(values, [](const auto& entry) { return join(entry.second, "").empty(); });
        // A back with no factors gets an empty entry, so that the front's, which lies under it, does not count.
        for (const auto& row : values.empty() ? std::vector<FaceRow>() : face_rows(module_, draft_)) {
            if (row.face > 0)
                values.try_emplace(row.key);
        }
        for (const auto& [key, own] : values) {
            auto& element = vassal_.children.emplace_back(
                make_element("factors", {{"picture", printable(key.picture)}, {"name", printable(key.name)}}));
            for (std::size_t factor = 0; factor < own.size(); ++factor) {
                if (!own[factor].empty())
                    assign(element, ids.at(factor), printable(own[factor]));
            }
        }
    }

    /// The lists keep whatever else a designer has put in them.
    void set_list(const char* attribute, const Words& own, const Words& wanted)
    {
        auto list = split_words(vassal_.get(attribute));
        std::erase_if(list, [&](const std::string& id) { return contains(own, id); });
        list.insert(list.begin(), wanted.begin(), wanted.end());
        set_attribute(vassal_, attribute, join(list, " "));
    }

    void add_terms()
    {
        using binding_rules::action, binding_rules::allowance, binding_rules::distance, binding_rules::owner,
            binding_rules::terrain;
        Words questions;
        if (!draft_.covers_moves)
            questions.emplace_back(distance);
        if (!draft_.covers_moves && std::ranges::any_of(draft_.terrains, [](const PaintedTerrain& each) { return !each.cost; }))
            questions.emplace_back(terrain);
        if (!draft_.covers_owners)
            questions.emplace_back(owner);
        set_list("drags", {action}, {action});
        set_list("needs", {allowance}, {allowance});
        set_list("questions", {distance, terrain, owner}, questions);
    }

    const BindingDraft& draft_;
    const BindableModule& module_;
    Element root_;
    Element vassal_;
    std::map<std::string, std::string> added_sides_; ///< ids by folded name
};

void read_sides(BindingDraft& draft, const Contents& own, const BindableModule& module)
{
    auto sides = module.files.module.contents.sides;
    append(sides, own.sides);
    draft.sides = module.package.build().armies();
    const auto name_of_side = [&](const std::string& id) {
        const auto* side = find_id(sides, id);
        if (side != nullptr && !contains(draft.sides, side->name))
            draft.sides.push_back(side->name);
        return side != nullptr ? side->name : id;
    };
    for (const auto& side : own.sides)
        name_of_side(side.id);
    const auto& binding = own.bindings.front();
    for (const auto& tie : binding.players)
        draft.players[tie.name] = name_of_side(tie.id);
    for (const auto& units : binding.units)
        draft.units.push_back({.group = units.group, .side = name_of_side(units.side)});
}

void read_factors(BindingDraft& draft, const Contents& own)
{
    std::map<std::string, std::size_t> places{{binding_rules::allowance, 0}};
    for (const auto& property : own.properties) {
        if (is_factor(property.id) && places.emplace(property.id, draft.factors.size()).second)
            draft.factors.push_back(property.name);
    }
    for (const auto& factors : own.bindings.front().factors) {
        for (const auto& value : factors.values) {
            if (!places.contains(value.property))
                throw Unusable(value.origin,
                               fmt::format("This sets {}, which the table of factors cannot keep. Its id must start with {}.",
                                           value.property, binding_rules::factor_prefix));
            draft.set_value({factors.picture, factors.counter}, places.at(value.property), value.value);
        }
    }
}

void read_terrains(BindingDraft& draft, const Contents& own)
{
    const auto* chart = find_id(own.charts, binding_rules::chart);
    for (const auto& row : chart != nullptr ? std::span(chart->rows) : std::span<const ChartRow>()) {
        PaintedTerrain terrain{.cost = cost_in(std::string(vassal::field(row.cells, 0)))};
        if (row.key == binding_rules::unpainted)
            draft.best_case = terrain.cost.value_or(1);
        for (const auto& map : own.maps) {
            if (const auto* area = find_id(map.terrains, row.key)) {
                std::tie(terrain.name, terrain.color) = std::tie(area->name, area->color);
                terrain.places[map.id].insert(area->spaces.begin(), area->spaces.end());
            } else if (const auto* feature = find_id(map.features, row.key)) {
                std::tie(terrain.name, terrain.color) = std::tie(feature->name, feature->color);
                terrain.sort = feature->drawn_along ? Sort::hexside : Sort::road;
                terrain.places[map.id].insert(feature->edges.begin(), feature->edges.end());
            }
        }
        if (!terrain.name.empty())
            draft.terrains.push_back(std::move(terrain));
    }
}

/// Throws Unusable unless the rules can be played.
Module with_variant(const BindableModule& module, const Source& variant, Faults faults = {})
{
    auto whole = ModuleFiles({module.files.sources.front(), variant}, std::move(faults)).module;
    compile_rules(whole, {usual_variants(whole), {}, whole.origin});
    return whole;
}

} // namespace

bool is_binding(const Source& variant)
{
    return variant.documents.contains(variant.main_file) &&
           find_child(variant, root_of(variant), "rule", binding_rules::distance) &&
           find_child(variant, root_of(variant), "vassal");
}

BindingDraft read_binding(const std::filesystem::path& path, const BindableModule& module)
{
    Faults faults;
    BindingDraft draft{.file = load_source(path, faults)};
    faults.refuse_if_blocking();
    if (!is_binding(*draft.file))
        throw Unusable({path.string()}, "This file is no binding, so it is left as it is. Give the binding another name.");
    const auto own = with_variant(module, *draft.file).variants.back().contents;
    read_sides(draft, own, module);
    read_factors(draft, own);
    read_terrains(draft, own);
    const auto& binding = own.bindings.front();
    draft.covers_moves = !contains(binding.questions, binding_rules::distance);
    draft.covers_owners = !contains(binding.questions, binding_rules::owner);
    draft.acceptances = binding.acceptances;
    return draft;
}

void save_binding(const BindingDraft& draft, const BindableModule& module, const std::filesystem::path& path)
{
    if (std::ranges::all_of(draft.units, [](const VassalBinding::Units& units) { return units.side.empty(); }))
        throw Unusable("Say first which counters are each side's units.");
    auto source = draft.file.value_or(Source{.form = Source::Form::zip, .main_file = "variant.xml"});
    source.path = path;
    source.files[source.main_file] = write_tidy({BindingWriter(draft, module).write()});
    Faults faults;
    parse_documents(source, faults);
    with_variant(module, source, std::move(faults));
    store_source(source);
}

std::vector<Map> painted_maps(const BindingDraft& draft, const BindableModule& module)
{
    Faults faults;
    Contents painted;
    fields::read_components({.children = map_elements(draft, module)}, painted, faults);
    auto maps = module.files.module.contents.maps;
    for (const auto& more : painted.maps) {
        auto& map = *find_id(maps, more.id);
        append(map.terrains, more.terrains);
        append(map.features, more.features);
    }
    return maps;
}

} // namespace provost

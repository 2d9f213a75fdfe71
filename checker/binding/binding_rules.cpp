#include "checker/binding/binding_rules.hpp"

#include "module-format/xml/edit.hpp"

#include <fmt/core.h>

namespace provost::binding_rules {
namespace {

constexpr std::string_view owner_rule = R"xml(
<rule id="binding-owner" name="Own units">
  <text>A player moves only the units of his own side.</text>
  <require on="binding-move" message="{unit} belongs to {unit.side}, and was moved by {mover}.">unit.side == mover</require>
</rule>)xml";

// With no cost on the path, the judge crosses the grid with no search.
constexpr std::string_view on_bare_map = R"xml(
<value id="binding-hex-cost" says="a hex costs at least {value}">chart("binding-costs"):lookup("best-case", "cost")</value>
<action id="binding-move" name="Move" by="any">
  <param id="unit" type="piece"/>
  <param id="path" type="path" of="unit" limit="math.max(unit.factor_move / value('binding-hex-cost'), 1)"/>
  <effect>unit:move_to(path[#path])</effect>
</action>
<rule id="binding-distance" name="Movement allowance">
  <text>
    A unit spends no more than its movement allowance, with every hex at the least that one can cost. One that has an allowance
    may always move one hex.
  </text>
  <require on="binding-move"
           message="At best, {path.cost == 1 and 'one hex costs' or math.floor(path.cost) .. ' hexes cost'} {path.cost * value('binding-hex-cost')}, and {unit} has an allowance of {unit.factor_move}.">
    unit.factor_move >= path.cost * value("binding-hex-cost") or (path.cost == 1 and unit.factor_move > 0)
  </require>
</rule>)xml";

constexpr std::string_view on_painted_map = R"xml(
<value id="binding-hex-cost" params="unit from to" says="the step into {to} costs {value}">binding_cost_for(unit, from, to)</value>
<action id="binding-move" name="Move" by="any">
  <param id="unit" type="piece"/>
  <param id="path" type="path" of="unit" cost="value('binding-hex-cost', unit, from, to)" limit="unit.factor_move"/>
  <effect>unit:move_to(path[#path])</effect>
</action>
<rule id="binding-distance" name="Movement allowance">
  <text>
    A unit spends no more than its movement allowance. A hex costs what the chart says, but never more than the whole allowance,
    so that a unit may always move one hex.
  </text>
  <require on="binding-move" message="The move costs at least {path.cost}, and {unit} has an allowance of {unit.factor_move}.">
    unit.factor_move >= path.cost
  </require>
</rule>)xml";

constexpr std::string_view terrain_rule = R"xml(
<rule id="binding-terrain" name="Prohibited terrain">
  <text>No unit enters a hex or crosses a hexside that the chart marks P, except by a road.</text>
  <require on="binding-move" each="step" message="No unit may go from {from} to {to}.">binding_step_cost(from, to) ~= nil</require>
</rule>)xml";

constexpr std::string_view step_cost = R"lua(-- Nil where no unit may go.
function binding_step_cost(from, to)
  local function cost_of(row) return tonumber(chart("binding-costs"):lookup(row, "cost")) end
  local function lies_between(feature) return from:has_edge(to, feature) end
  local cost = cost_of(to.terrain or "best-case")
  for _, hexside in ipairs(filter({{ {} }}, lies_between)) do
    cost = cost and cost_of(hexside) and cost + cost_of(hexside)
  end
  for _, road in ipairs(filter({{ {} }}, lies_between)) do
    cost = math.min(cost or math.huge, cost_of(road))
  end
  return cost
end

function binding_cost_for(unit, from, to)
  local cost = binding_step_cost(from, to) or unit.factor_move
  return unit.factor_move > 0 and math.min(cost, unit.factor_move) or math.max(cost, 1)
end)lua";

Element chart_for(const BindingDraft& draft)
{
    auto costs = make_element("chart", {{"id", chart}, {"name", "Movement Costs"}, {"row-heading", "Terrain"}});
    costs.children.push_back(make_element("columns"));
    costs.children.back().children = {make_element("key", {}, "cost")};
    const auto add = [&](const std::string& key, std::optional<double> cost) {
        costs.children.emplace_back(make_element("row", {{"key", key}})).children = {
            make_element("cell", {}, cost ? format_number(*cost) : "P")};
    };
    add(unpainted, draft.best_case);
    for (std::size_t place = 0; const auto& id : terrain_ids(draft))
        add(id, draft.terrains[place++].cost);
    return costs;
}

std::string lua_list_of(const BindingDraft& draft, PaintedTerrain::Sort sort)
{
    Words quoted;
    for (std::size_t place = 0; const auto& id : terrain_ids(draft)) {
        if (draft.terrains[place++].sort == sort)
            quoted.push_back('"' + id + '"');
    }
    return join(quoted, ", ");
}

} // namespace

Words terrain_ids(const BindingDraft& draft)
{
    Words ids;
    std::set<std::string> taken{unpainted};
    for (const auto& each : draft.terrains) {
        // A key that starts with a digit could be read as a number or a range.
        const auto id = id_from(each.name);
        ids.push_back(
            unused_id(id.empty() || std::isdigit(static_cast<unsigned char>(id.front())) != 0 ? "terrain" + id : id, taken));
        taken.insert(ids.back());
    }
    return ids;
}

std::vector<Element> elements_for(const BindingDraft& draft)
{
    const bool has_bars = std::ranges::any_of(draft.terrains, [](const PaintedTerrain& each) { return !each.cost; });
    std::vector elements{chart_for(draft)};
    if (!draft.terrains.empty())
        elements.push_back(make_element("script", {},
                                        fmt::format(step_cost, lua_list_of(draft, PaintedTerrain::Sort::hexside),
                                                    lua_list_of(draft, PaintedTerrain::Sort::road))));
    Faults faults;
    const auto xml = fmt::format("<part>{}{}{}</part>", draft.terrains.empty() ? on_bare_map : on_painted_map,
                                 has_bars ? terrain_rule : "", owner_rule);
    append(elements, parse_xml(xml, "binding", faults).value_or(Document{}).root.children);
    faults.refuse_if_blocking();
    return elements;
}

bool is_own(const Element& element)
{
    return element.get("id").starts_with("binding-") ||
           (element.name == "script" && element.text.find("function binding_step_cost") != npos);
}

} // namespace provost::binding_rules

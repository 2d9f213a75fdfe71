#include "editor/document/gallery.hpp"
#include "editor/document/rule_writer.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

Field movement_question(const World& world)
{
    return property_question(world, "movement", "Movement allowance", split_words("movement move ma mp mf speed"));
}

Fields allowance_form(const World& world)
{
    return {movement_question(world),
            {"once", "A unit moves once in a phase", Field::Control::flag, "true"},
            {"enemy", "No unit enters an enemy's space", Field::Control::flag, "true"},
            {"minimum", "A unit may always move one space", Field::Control::flag, "false", "Whatever that space costs."},
            cite_question()};
}

void add_allowance(Transaction& transaction, const Address& parent, const Fields& answers)
{
    RuleWriter writer(transaction, parent, answers);
    writer.ensure_movement();
    writer.let("reading", writer.reading_of("movement"));
    writer.let("proviso", writer.is_on("minimum") ? ", but may always move one space" : "");
    writer.put(R"(<value id="allowance" params="unit">$reading</value>)");
    // A limit would hide the one dear step from the search for moves.
    if (!writer.is_on("minimum"))
        writer.ensure_path_uses("limit", "allowance", "value('allowance', $unit)");
    if (writer.is_on("once")) {
        writer.ensure(R"(<property of="piece" id="moved" type="boolean" reset="phase"/>)");
        writer.put(R"(
            <rule id="one-move" name="One move">
              <text>A unit moves once in a phase.</text>
              <require on="$move" message="{$unit} has already moved in this phase.">not $unit.moved</require>
              <then on="$move">$unit.moved = true</then>
            </rule>)");
    } else {
        writer.drop("one-move");
    }
    if (writer.is_on("enemy")) {
        writer.put(R"(
            <rule id="enemy-space" name="Enemy spaces">
              <text>No unit enters a space that holds an enemy.</text>
              <require on="$move" each="step" message="{to} holds an enemy.">not wargame.holds_enemy(to, $unit.side)</require>
            </rule>)");
    } else {
        writer.drop("enemy-space");
    }
    writer.put(std::string(R"(
        <rule id="allowance" name="Movement allowance">
          <text>A unit spends no more than its movement allowance$proviso.</text>
          <require on="$move" message="The path costs {$path.cost}, and {$unit} has {value('allowance', $unit)}.">
            value("allowance", $unit) >= $path.cost)") +
               (writer.is_on("minimum") ? R"( or #$path == 1 and value("allowance", $unit) > 0)" : "") + "</require></rule>");
}

std::vector<const Feature*> features_of(const World& world)
{
    std::vector<const Feature*> features;
    for (const auto& id : world.board.features()) {
        for (const auto& map : world.board.maps()) {
            if (const auto* feature = find_id(map.features, id);
                feature != nullptr && (features.empty() || features.back()->id != id))
                features.push_back(feature);
        }
    }
    return features;
}

Fields terrain_form(const World& world)
{
    Fields fields;
    for (const auto& id : world.board.terrains()) {
        const bool is_rough = contains(split_words("woods forest hills rough marsh swamp mountain mountains jungle"), id);
        const bool is_water = contains(split_words("lake sea water ocean"), id);
        fields.push_back({"terrain " + id, "Entering " + id, Field::Control::line,
                          is_water ? "no" : std::to_string(is_rough ? 2 : 1), "A number, or \"no\" if units cannot."});
    }
    for (const auto* feature : features_of(world)) {
        fields.push_back(
            {"feature " + feature->id, feature->drawn_along ? "To cross " + feature->id + ", add" : "Following " + feature->id,
             Field::Control::line, "1",
             feature->drawn_along ? "A number, or \"no\" if only a road leads over it."
                                  : "The whole cost of such a step, as in 1/2. Leave it empty if it makes no difference."});
    }
    fields.push_back(cite_question());
    return fields;
}

void add_terrain(Transaction& transaction, const Address& parent, const Fields& answers)
{
    RuleWriter writer(transaction, parent, answers);
    const auto& board = transaction.world().board;
    if (board.terrains().empty())
        throw Unusable("The module has no terrain yet. Add some to a map first.");
    writer.ensure_movement();
    std::string rows;
    const auto add_row = [&](const std::string& id, const std::string& key, bool may_bar) {
        const bool bars = may_bar && fold(value_of(answers, key)) == "no";
        rows += fmt::format(R"(<row key="{}"><cell>{}</cell></row>)", id, bars ? "no" : writer.number(key));
    };
    for (const auto& id : board.terrains())
        add_row(id, "terrain " + id, true);
    Words roads;
    Words barriers;
    for (const auto* feature : features_of(transaction.world())) {
        if (value_of(answers, "feature " + feature->id).empty())
            continue;
        if (contains(board.terrains(), feature->id))
            throw Unusable(fmt::format("A terrain and a feature are both called {}. Rename one first.", feature->id));
        add_row(feature->id, "feature " + feature->id, feature->drawn_along);
        (feature->drawn_along ? barriers : roads).push_back(feature->id);
    }
    // Where two roads run together, the first counts.
    std::ranges::stable_sort(roads, {}, [&](const std::string& id) { return parse_number(writer.number("feature " + id)); });
    writer.let("rows", rows);
    writer.let("roads", lua_list(roads));
    writer.let("barriers", lua_list(barriers));
    writer.ensure(
        R"(<value id="step-cost" params="unit from to">1</value><value id="may-enter" params="unit from to">true</value>)");
    writer.ensure_path_uses("cost", "step-cost", "value('step-cost', $unit, from, to)");
    writer.put(R"lua(
        <chart id="movement-costs" name="Movement Costs" row-heading="Terrain">
          <columns><key>cost</key></columns>$rows
          <note>A road's cost stands in place of all others. The cost of a hexside is added.</note>
        </chart>
        <rule id="closed-terrain" name="Closed terrain">
          <text>No unit enters terrain, or crosses a hexside away from a road, whose cost is "no".</text>
          <require on="$move" each="step" message="{$unit} cannot go from {from} to {to}.">value("may-enter", $unit, from, to)</require>
          <modify value="may-enter" op="set">
            chart("movement-costs"):lookup(to.terrain) ~= "no"
              and (any($roads, function(way) return from:has_edge(to, way) end)
                or all($barriers, function(barrier)
                  return not from:has_edge(to, barrier) or chart("movement-costs"):lookup(barrier) ~= "no"
                end))
          </modify>
        </rule>
        <rule id="terrain-costs" name="Terrain costs">
          <text>Each step costs what the Movement Costs chart says.</text>
          <modify value="step-cost" op="set" when="value('may-enter', unit, from, to)">
            wargame.step_cost(chart("movement-costs"), "cost", from, to, { roads = $roads, barriers = $barriers })
          </modify>
        </rule>)lua");
}

Fields zone_form(const World& /*world*/)
{
    return {{"leaving",
             "A unit that starts in a zone",
             Field::Control::choice,
             "may leave it",
             "",
             {"may leave it", "may not move straight to another", "may not move"},
             "",
             true},
            cite_question()};
}

void add_zones(Transaction& transaction, const Address& parent, const Fields& answers)
{
    RuleWriter writer(transaction, parent, answers);
    writer.ensure_movement();
    const auto leaving = value_of(answers, "leaving");
    if (leaving == "may leave it") {
        writer.drop("leaving-a-zone");
    } else {
        const bool is_locked = leaving == "may not move";
        writer.let("what", is_locked ? "does not move" : "does not move straight to another space next to an enemy");
        writer.put(std::string(R"(
            <rule id="leaving-a-zone" name="Leaving a zone">
              <text>A unit that starts next to an enemy $what.</text>
              <require on="$move" each="step" when="first" message="{$unit} starts next to an enemy, and cannot go to {to}.">
                not wargame.in_zone(from, $unit.side))") +
                   (is_locked ? "" : " or not wargame.in_zone(to, $unit.side)") + "</require></rule>");
    }
    writer.put(R"(
        <rule id="zone-of-control" name="Zones of control">
          <text>A unit stops when it enters a space next to an enemy.</text>
          <require on="$move" each="step" message="{$unit} had to stop in {from}.">first or not wargame.in_zone(from, $unit.side)</require>
        </rule>)");
}

Fields stacking_form(const World& world)
{
    auto size = property_question(world, "size", "A unit counts as", {});
    size.value = "";
    size.fallback = "one";
    size.is_required = false;
    return {{"limit", "Most in one space", Field::Control::line, "2", "Of one side's units, at the end of a move."},
            size,
            cite_question()};
}

void add_stacking(Transaction& transaction, const Address& parent, const Fields& answers)
{
    RuleWriter writer(transaction, parent, answers);
    writer.ensure_movement();
    const auto size = value_of(answers, "size");
    writer.let("limit", writer.number("limit"));
    writer.let("what", size.empty() ? "units" : "points of " + size);
    writer.let("size", size.empty() ? "" : ", function(unit) return " + writer.reading_of("size") + " end");
    writer.put(R"(
        <value id="stack-size" params="space side">wargame.stacked(space, side$size)</value>
        <rule id="stacking" name="Stacking">
          <text>At most $limit $what of a side end a move in one space.</text>
          <ensure on="$move" message="{$unit.at} would hold {value('stack-size', $unit.at, $unit.side)} $what.">
            $limit >= value("stack-size", $unit.at, $unit.side)
          </ensure>
        </rule>)");
}

} // namespace

std::vector<Recipe> movement_recipes()
{
    return {
        {"Movement allowance", "Units move along a path, and spend no more than their allowance.", allowance_form, add_allowance},
        {"Terrain costs", "Each terrain, river and road has its cost, in a chart that you can change later.", terrain_form,
         add_terrain},
        {"Zones of control", "A unit stops when it comes next to an enemy.", zone_form, add_zones},
        {"Stacking", "Only so many units may end a move in one space.", stacking_form, add_stacking},
    };
}

} // namespace provost::editor

#include "editor/document/gallery.hpp"

#include "editor/document/rule_writer.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

using enum Field::Control;

Field cite_question()
{
    return {"cite", "Rulebook number", line, "", "Findings cite it. It may be left empty."};
}

/// The first of the likely names that counters have, or else their first number.
Field property_question(const World& world, const std::string& key, const std::string& label, const Words& likely)
{
    Field field{
        .key = key, .label = label, .control = choice, .help = "The property of a counter that holds it.", .is_required = true};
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

Field movement_question(const World& world)
{
    return property_question(world, "movement", "Movement allowance", split_words("movement move ma mp mf speed"));
}

std::string lua_list(const Words& ids)
{
    return ids.empty() ? "{}" : "{ \"" + join(ids, "\", \"") + "\" }";
}

Fields allowance_form(const World& world)
{
    return {movement_question(world),
            {"once", "A unit moves once in a phase", flag, "true"},
            {"enemy", "No unit enters an enemy's space", flag, "true"},
            {"minimum", "A unit may always move one space", flag, "false", "Whatever that space costs."},
            cite_question()};
}

void add_allowance(Draft& draft, const Address& parent, const Fields& answers)
{
    RuleWriter writer(draft, parent, answers);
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
        fields.push_back({"terrain " + id, "Entering " + id, line, is_water ? "no" : std::to_string(is_rough ? 2 : 1),
                          "A number, or \"no\" if units cannot."});
    }
    for (const auto* feature : features_of(world)) {
        fields.push_back({"feature " + feature->id,
                          feature->drawn_along ? "Crossing " + feature->id + " adds" : "Following " + feature->id, line, "1",
                          feature->drawn_along
                              ? "A number, or \"no\" if only a road leads over it."
                              : "The whole cost of such a step, as in 1/2. Leave it empty if it makes no difference."});
    }
    fields.push_back(cite_question());
    return fields;
}

void add_terrain(Draft& draft, const Address& parent, const Fields& answers)
{
    RuleWriter writer(draft, parent, answers);
    const auto& board = draft.world().board;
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
    for (const auto* feature : features_of(draft.world())) {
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
             choice,
             "may leave it",
             "",
             {"may leave it", "may not move straight to another", "may not move"},
             "",
             true},
            cite_question()};
}

void add_zones(Draft& draft, const Address& parent, const Fields& answers)
{
    RuleWriter writer(draft, parent, answers);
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
    return {{"limit", "Most in one space", line, "2", "Of one side's units, at the end of a move."}, size, cite_question()};
}

void add_stacking(Draft& draft, const Address& parent, const Fields& answers)
{
    RuleWriter writer(draft, parent, answers);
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

Fields combat_form(const World& world)
{
    auto doubling = world.board.terrains();
    std::erase_if(doubling,
                  [](const std::string& id) { return !contains(split_words("town city hills mountain mountains fort"), id); });
    return {property_question(world, "attack", "Attack strength", split_words("attack strength combat cf sp")),
            property_question(world, "defence", "Defence strength", split_words("defence defense strength combat cf sp")),
            {"phases", "Combat phases", several, join(phases_like(world.contents, {"combat", "attack", "fight"}), " "), "",
             phases_like(world.contents, {}), "any phase"},
            {"chart", "Results chart", choice, "", "Columns of odds and rows for one die, with the results AE, NE, DR and DE.",
             ids_of(world.contents.charts), "a new one"},
            {"doubling", "Defence is doubled in", several, join(doubling, " "), "", world.board.terrains(), "no terrain"},
            cite_question()};
}

void check_results_chart(const Chart& chart)
{
    for (const auto& key : chart.columns) {
        if (key.find(':') == std::string::npos)
            throw Unusable(fmt::format("The column {} of {} is not odds, such as 2:1.", key, chart.name));
    }
    for (const auto& row : chart.rows) {
        for (const auto& cell : row.cells) {
            if (!contains(Words{"AE", "NE", "DR", "DE"}, cell) || chart.columns.empty())
                throw Unusable(fmt::format("{} has the result \"{}\". These rules know AE, NE, DR and DE.", chart.name, cell));
        }
    }
}

void add_combat(Draft& draft, const Address& parent, const Fields& answers)
{
    RuleWriter writer(draft, parent, answers);
    const auto* chart = find_id(draft.world().contents.charts, value_of(answers, "chart"));
    if (chart != nullptr)
        check_results_chart(*chart);
    writer.let("chart", chart != nullptr ? chart->id : "combat-results");
    writer.let("phases", value_of(answers, "phases"));
    writer.let("attack", writer.reading_of("attack"));
    writer.let("defence", writer.reading_of("defence"));
    writer.ensure(R"(
        <property of="piece" id="fought" type="boolean" reset="phase"/>
        <value id="may-enter" params="unit from to">true</value>
        <value id="attack-modifier" params="target attackers">0</value>
        <chart id="$chart" name="Combat Results" row-heading="Die" column-heading="Odds">
          <columns><key>1:2</key><key>1:1</key><key>2:1</key><key>3:1</key><key>4:1</key></columns>
          <row key="..1"><cell>AE</cell><cell>AE</cell><cell>NE</cell><cell>NE</cell><cell>DR</cell></row>
          <row key="2"><cell>AE</cell><cell>NE</cell><cell>NE</cell><cell>DR</cell><cell>DR</cell></row>
          <row key="3"><cell>AE</cell><cell>NE</cell><cell>DR</cell><cell>DR</cell><cell>DR</cell></row>
          <row key="4"><cell>NE</cell><cell>NE</cell><cell>DR</cell><cell>DR</cell><cell>DE</cell></row>
          <row key="5"><cell>NE</cell><cell>DR</cell><cell>DR</cell><cell>DE</cell><cell>DE</cell></row>
          <row key="6.."><cell>DR</cell><cell>DR</cell><cell>DE</cell><cell>DE</cell><cell>DE</cell></row>
          <note>AE: the attackers are eliminated. NE: no effect. DR: the defenders retreat. DE: the defenders are eliminated.</note>
        </chart>)");
    if (const auto doubling = split_words(value_of(answers, "doubling")); doubling.empty()) {
        writer.drop("defensive-terrain");
    } else {
        writer.let("terrains", lua_list(doubling));
        writer.let("where", list_in_prose(doubling, "or"));
        writer.put(R"lua(
            <rule id="defensive-terrain" name="Defensive terrain">
              <text>A unit that defends in $where is doubled.</text>
              <modify value="defence-strength" op="multiply" when='contains($terrains, unit.at.terrain)'>2</modify>
            </rule>)lua");
    }
    writer.put(R"lua(
        <value id="attack-strength" params="unit">$attack</value>
        <value id="defence-strength" params="unit">$defence</value>
        <value id="attack-total" params="attackers">sum(attackers, function(unit) return value("attack-strength", unit) end)</value>
        <value id="defence-total" params="target">
          sum(wargame.enemies(target, mover), function(unit) return value("defence-strength", unit) end)
        </value>
        <value id="may-retreat" params="units from to">
          from:is_next_to(to) and #to:pieces() == 0 and all(units, function(unit) return value("may-enter", unit, from, to) end)
        </value>
        <action id="attack" name="Attack" during="$phases">
          <text>Name the space attacked, and then the attackers. Roll one die.</text>
          <param id="target" type="space"/>
          <param id="attackers" type="pieces" owner="mover"/>
          <effect>
            local defenders = wargame.enemies(target, mover)
            local odds = wargame.odds_column(chart("$chart"), value("attack-total", attackers), value("defence-total", target))
            local outcome = chart("$chart"):lookup(roll(6) + value("attack-modifier", target, attackers), odds)
            result("outcome", outcome)
            for _, unit in ipairs(joined(attackers, defenders)) do unit.fought = true end
            local function is_open(to) return value("may-retreat", defenders, target, to) end
            if outcome == "DR" and #defenders > 0 and any(target:neighbors(), is_open) then
              decide(defenders[1].side, "retreat", { from = target })
            elseif outcome == "AE" or outcome == "DR" or outcome == "DE" then
              for _, unit in ipairs(outcome == "AE" and attackers or defenders) do unit:remove() end
            elseif outcome ~= "NE" then
              error("this action has no effect for the result " .. outcome)
            end
          </effect>
        </action>
        <action id="retreat" name="Retreat" during="decision">
          <text>Name the space that was attacked, and then where its defenders go.</text>
          <param id="from" type="space"/>
          <param id="to" type="space"/>
          <effect>for _, unit in ipairs(wargame.friends(from, mover)) do unit:move_to(to) end</effect>
        </action>
        <rule id="retreat-path" name="Retreat">
          <text>Defenders retreat together to an empty neighbouring space that they may enter. With none, they are eliminated.</text>
          <require on="retreat" message="There is no retreat from {from} to {to}.">value("may-retreat", wargame.friends(from, mover), from, to)</require>
        </rule>
        <rule id="one-fight" name="One fight">
          <text>A unit attacks, or is attacked, once in a phase.</text>
          <require on="attack" each="unit in wargame.enemies(target, mover)" message="{unit} has already been attacked.">not unit.fought</require>
          <require on="attack" each="unit in attackers" message="{unit} has already attacked.">not unit.fought</require>
        </rule>
        <rule id="adjacent" name="Attacking">
          <text>Units attack all the enemies in a neighbouring space. Odds are rounded down, and kept within the chart.</text>
          <require on="attack" message="{target} holds no enemy.">wargame.holds_enemy(target, mover)</require>
          <require on="attack" each="unit in attackers" message="{unit} is not next to {target}.">unit.at:is_next_to(target)</require>
        </rule>)lua");
}

Fields supply_form(const World& world)
{
    Fields fields;
    for (const auto& side : world.contents.sides)
        fields.push_back({"sources " + side.id, "Sources of " + side.name, line, "",
                          "Spaces or regions, with spaces between. With none, the side needs no supply."});
    append(fields,
           {{"length", "Longest line, in spaces", line, "6"},
            {"zones", "Enemy zones of control cut it", flag, "true", "Except where a friendly unit stands."},
            {"moves", "Out of supply halves movement", flag, "true", "It takes the movement allowance rule to enforce this."},
            {"attacks", "Out of supply halves attacks", flag, "false", "It takes the odds combat rules to enforce this."},
            cite_question()});
    return fields;
}

std::string source_test(const World& world, const Fields& answers)
{
    Words tests;
    for (const auto& side : world.contents.sides) {
        Words places;
        for (const auto& word : split_words(join(split(value_of(answers, "sources " + side.id), ','), " "))) {
            if (const auto space = world.board.find(word))
                places.push_back(fmt::format("hex == space(\"{}\")", world.board[*space].id));
            else if (contains(world.board.regions(), word))
                places.push_back(fmt::format("hex:in_region(\"{}\")", word));
            else
                throw Unusable(fmt::format("There is no space or region \"{}\".", word));
        }
        tests.push_back(fmt::format("who == side(\"{}\") and ({})", side.id, places.empty() ? "true" : join(places, " or ")));
    }
    if (std::ranges::all_of(tests, [](const std::string& test) { return test.ends_with("(true)"); }))
        throw Unusable("Give at least one side a source of supply.");
    return join(tests, "\n              or ");
}

void add_supply(Draft& draft, const Address& parent, const Fields& answers)
{
    RuleWriter writer(draft, parent, answers);
    const auto& values = draft.world().contents.values;
    Words effects;
    std::string clauses;
    for (const auto& [key, value, effect, recipe] : {std::tuple("moves", "allowance", "movement allowance", "Movement allowance"),
                                                     {"attacks", "attack-strength", "attack strength", "Odds combat"}}) {
        if (!writer.is_on(key))
            continue;
        if (const auto* found = find_id(values, value); found == nullptr || found->params != Words{"unit"})
            throw Unusable(fmt::format("There is no {} to halve yet. Add \"{}\" from the gallery first.", effect, recipe));
        effects.emplace_back(effect);
        clauses +=
            fmt::format(R"lua(<modify value="{}" op="multiply" when="not value('in-supply', unit)">1 / 2</modify>)lua", value);
    }
    if (effects.empty())
        throw Unusable("Choose what lack of supply does.");
    writer.let("sources", source_test(draft.world(), answers));
    writer.let("length", writer.number("length"));
    writer.let("cut", writer.is_on("zones")
                          ? "\n                  and (#wargame.friends(to, unit.side) > 0 or not wargame.in_zone(to, unit.side))"
                          : "");
    writer.let("zones", writer.is_on("zones") ? ", nor one next to an enemy unless a friend stands in it" : "");
    writer.let("effects", list_in_prose(effects));
    writer.let("clauses", clauses);
    writer.ensure(R"(<value id="may-enter" params="unit from to">true</value>)");
    writer.put(R"lua(
        <value id="is-supply-source" params="hex who">
            $sources
        </value>
        <value id="in-supply" params="unit">
            unit.side == nil or wargame.supply_path {
              from = unit.at,
              side = unit.side,
              limit = $length,
              source = function(hex) return value("is-supply-source", hex, unit.side) end,
              cost = function(from, to)
                return value("may-enter", unit, from, to)$cut and 1
              end,
            } ~= nil
        </value>
        <rule id="supply" name="Supply">
          <text>
            A unit that cannot trace at most $length spaces to a source of its side has half its $effects.
            The line enters no closed space, no enemy's space$zones.
          </text>
          $clauses
        </rule>)lua");
}

} // namespace

const std::vector<Recipe>& gallery()
{
    static const std::vector<Recipe> recipes{
        {"Movement allowance", "Units move along a path, and spend no more than their allowance.", allowance_form, add_allowance},
        {"Terrain costs", "Each terrain, river and road has its cost, in a chart that you can change later.", terrain_form,
         add_terrain},
        {"Zones of control", "A unit stops when it comes next to an enemy.", zone_form, add_zones},
        {"Stacking", "Only so many units may end a move in one space.", stacking_form, add_stacking},
        {"Odds combat", "Units attack a neighbouring space. The odds and one die give the result on a chart.", combat_form,
         add_combat},
        {"Supply", "A unit that cannot trace a line to a source is halved.", supply_form, add_supply},
    };
    return recipes;
}

} // namespace provost::editor

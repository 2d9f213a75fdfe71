#include "editor/document/gallery.hpp"
#include "editor/document/rule_writer.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

Fields combat_form(const World& world)
{
    auto doubling = world.board.terrains();
    std::erase_if(doubling,
                  [](const std::string& id) { return !contains(split_words("town city hills mountain mountains fort"), id); });
    return {
        property_question(world, "attack", "Attack strength", split_words("attack strength combat cf sp")),
        property_question(world, "defence", "Defence strength", split_words("defence defense strength combat cf sp")),
        {"phases", "Combat phases", Field::Control::several,
         join(phases_like(world.contents, {"combat", "attack", "fight"}), " "), "", phases_like(world.contents, {}), "any phase"},
        {"chart", "Results chart", Field::Control::choice, "",
         "Columns of odds and rows for one die, with the results AE, NE, DR and DE.", ids_of(world.contents.charts), "a new one"},
        {"doubling", "Defence is doubled in", Field::Control::several, join(doubling, " "), "", world.board.terrains(),
         "no terrain"},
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

void add_combat(Transaction& transaction, const Address& parent, const Fields& answers)
{
    RuleWriter writer(transaction, parent, answers);
    const auto* chart = find_id(transaction.world().contents.charts, value_of(answers, "chart"));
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
        fields.push_back({"sources " + side.id, "Sources of " + side.name, Field::Control::line, "",
                          "Spaces or regions, with spaces between. With none, the side needs no supply."});
    append(fields,
           {{"length", "Longest line, in spaces", Field::Control::line, "6"},
            {"zones", "Enemy zones of control cut it", Field::Control::flag, "true", "Except where a friendly unit stands."},
            {"moves", "Out of supply halves movement", Field::Control::flag, "true",
             "It takes the movement allowance rule to enforce this."},
            {"attacks", "Out of supply halves attacks", Field::Control::flag, "false",
             "It takes the odds combat rules to enforce this."},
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

void add_supply(Transaction& transaction, const Address& parent, const Fields& answers)
{
    RuleWriter writer(transaction, parent, answers);
    const auto& values = transaction.world().contents.values;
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
    writer.let("sources", source_test(transaction.world(), answers));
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

std::vector<Recipe> combat_recipes()
{
    return {
        {"Odds combat", "Units attack a neighbouring space. The odds and one die give the result on a chart.", combat_form,
         add_combat},
        {"Supply", "A unit that cannot trace a line to a source is halved.", supply_form, add_supply},
    };
}

} // namespace provost::editor

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="piece" id="fired" type="boolean" reset="turn"/>

  <!-- The unit has had its one try at opportunity fire this turn. -->
  <property of="unit" id="reacted" type="boolean" reset="turn"/>
  <property of="side" id="artillery_supply" name="Rounds of artillery supply" type="integer"/>

  <!-- Percentages are summed in fire-modifier. Anything that multiplies goes to fire-value. -->
  <value id="fire-modifier" params="unit target">0</value>

  <value id="fire-value" params="unit target sort" says="the {sort} fire of {unit} at {target} is worth {value}">
    show("firepower", firepower(unit, target.at)) * (100 + value("fire-modifier", unit, target)) / 100
  </value>

  <value id="fire-draws" says="the number of dice for fire is {value}">1</value>

  <!-- A percentage. The cause is "move" or "fire". -->
  <value id="opportunity-chance" params="target cause" says="the chance of opportunity fire at {target} is {value}">
    figure("opportunity-chance")
  </value>

  <value id="opening-supply" params="army">army.battery_rounds</value>
  <value id="ammunition-cost" params="unit">is_battery(unit) and 1 or 0</value>

  <value id="has-ammunition" params="unit">
    not is_battery(unit) or unit.side.artillery_supply >= value("ammunition-cost", unit)
  </value>

  <!-- Follows fire of any sort. The target may be out of play by then, so its hex is given too. -->
  <event id="volley" params="unit target hex losses"/>
  <event id="opportunity" params="unit target cause"/>

  <action id="fire" name="Fire" during="usa-move csa-move" weight="3" says="{unit} fire(s) at {target}">
    <text>One ten-sided die on the Casualties chart.</text>
    <param id="unit" type="piece" owner="mover" kind="unit"/>
    <param id="target" type="piece" owner="enemy" kind="unit"
           among="filter(Units.of(Units.opponent(mover)), function(enemy) return firepower(unit, enemy.at) > 0 end)"/>
    <effect>
      unit.fired = true
      shoot(unit, target, "aimed")
    </effect>
  </action>

  <action id="opportunity-fire" name="Opportunity Fire" during="decision" usually="always"
          says="{unit} take(s) opportunity fire at {target}">
    <text>A hundred-sided die. At or under the chance the unit fires, and the dice of the fire follow.</text>
    <param id="unit" type="piece" owner="mover" kind="unit"/>
    <param id="target" type="piece" owner="enemy" kind="unit"/>
    <effect>
      unit.reacted = true
      local fires = report("chance", value("opportunity-chance", target, asked and asked.cause or "move")) >= roll(100)
      result("outcome", fires and "fires" or "holds")
      if fires then shoot(unit, target, "opportunity") end
    </effect>
  </action>

  <rule id="firing" cite="B4.1">
    <text>A unit that is not routed, mounted or limbered may fire once in its movement phase, and then stays as it is.</text>
    <require on="fire" message="{unit} cannot fire while {unit.routed and 'routed' or unit.formation}.">
      is_formed_to_fire(unit)
    </require>
    <require on="fire move face form" message="{unit} has already fired this turn.">not unit.fired</require>
  </rule>

  <rule id="range" cite="B4.2">
    <text>The target is within the range of the weapon.</text>
    <require on="fire" message="{target} is {unit.at:distance(target.at)} hexes away, beyond the range of {unit}.">
      firepower(unit, target.at) > 0
    </require>
  </rule>

  <rule id="field-of-fire" cite="B4.3">
    <text>A unit fires and attacks only ahead: into hexes that a step forward would bring no further off.</text>
    <require on="fire" message="{unit} faces {unit.facing}, and {target} in {target.at} is not ahead of it.">
      is_ahead(unit, target.at)
    </require>
    <require on="melee" each="unit in attackers" message="{unit} faces {unit.facing}, and {hex} is not ahead of it.">
      is_ahead(unit, hex)
    </require>
  </rule>

  <rule id="line-of-sight" cite="B4.4">
    <text>
      Fire needs a line of sight. It reaches as far as the visibility, and is blocked by a hex that stands higher than the
      ground at both ends. Woods add to a hex's height. Along a hexside, both hexes must block.
    </text>
    <require on="fire" message="{unit} cannot see from {unit.at} to {target.at}; the visibility is {game.visibility} hexes.">
      has_line_of_sight(unit.at, target.at)
    </require>
  </rule>

  <rule id="cover" cite="B4.5">
    <text>Woods shelter the target.</text>
    <modify value="fire-modifier" op="add" when="target.at.terrain == 'woods'">figure("woods-fire")</modify>
  </rule>

  <rule id="enfilade" cite="B4.6">
    <text>Fire from outside the target's own field of fire is deadlier.</text>
    <modify value="fire-modifier" op="add" when="not is_ahead(target, unit.at)">figure("enfilade-fire")</modify>
  </rule>

  <rule id="disrupted-fire" cite="B4.7">
    <text>A disrupted unit fires at a share of its value.</text>
    <modify value="fire-value" op="multiply" when="unit.disrupted">figure("disrupted-share")</modify>
  </rule>

  <rule id="artillery-supply" cite="B4.8">
    <text>Each time a battery fires, it uses one round of its side's artillery supply.</text>
    <then on="game-start" each="army in sides()">army.artillery_supply = value("opening-supply", army)</then>
    <require on="fire" when="is_battery(unit)"
             message="{unit} needs {value('ammunition-cost', unit)} of supply, and {mover} has {mover.artillery_supply}.">
      unit.side.artillery_supply >= value("ammunition-cost", unit)
    </require>
    <then on="volley" when="is_battery(unit)">
      unit.side.artillery_supply = math.max(0, unit.side.artillery_supply - value("ammunition-cost", unit))
      result("supply", unit.side.artillery_supply)
    </then>
  </rule>

  <rule id="opportunity-fire" cite="B4.9">
    <text>
      When a spotted unit enters a hex or fires, each enemy in opportunity range that could fire at it must try to. A unit has
      one try a turn.
    </text>
    <then on="step" when="Units.is_unit(unit)">alert_enemies(unit, "move")</then>
    <then on="fire">alert_enemies(unit, "fire")</then>
    <!-- Each enemy is tested only when its turn comes, since the one before may have destroyed the target. -->
    <then on="opportunity" when="target.spotted and not unit.reacted and can_fire_at(unit, target)">
      decide(unit.side, "opportunity-fire", { unit = unit, target = target, cause = cause })
    </then>
  </rule>
</part>

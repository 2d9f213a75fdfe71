<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="movement" version="1" cite="B3.1">
    <set phases="usa-move csa-move" allowance="movement" chart="terrain" column="infantry" roads="road"/>
    <class id="horse" column="cavalry"><where has="arm=cavalry"/></class>
    <class id="leaders" column="cavalry"><where kind="leader"/></class>
    <class id="guns" column="artillery"><where has="arm=artillery"/></class>
    <modifier id="dismounted" set="12"><where has="formation=dismounted"/></modifier>
    <modifier id="disrupted" cite="B3.2" times="x1/2"><where has="disrupted"/></modifier>
    <wording rule="movement.allowance">A piece spends no more movement points (MP) in a turn than its allowance.</wording>
    <wording rule="movement.enemy" cite="B3.7">Nobody enters the hex of an enemy unit.</wording>
  </use>

  <use kit="facing" version="1" cite="B3.4">
    <set phases="usa-move csa-move" cost="1" moving="turns"/>
    <sidestep id="guns"><where has="formation=unlimbered"/></sidestep>
    <wording rule="facing.arcs">A unit faces a hexside. It has one front hex, one rear hex, and two on each flank.</wording>
  </use>

  <use kit="formations" version="1" cite="B3.5">
    <set phases="usa-move csa-move" property="formation"/>
    <change id="infantry" from="line" to="skirmishers" back="true" cost="3"/>
    <change id="cavalry" from="mounted" to="dismounted" back="true" cost="3"/>
    <change id="artillery" from="limbered" to="unlimbered" back="true" cost="3"/>
    <wording rule="formations.cost" cite="B3.1"/>
  </use>

  <use kit="stacking" version="1" cite="B3.8">
    <set limit="900" by="men" checked="step"/>
    <wording rule="stacking.step">No hex holds more men than the stacking limit, even in passing.</wording>
  </use>

  <use kit="zones-of-control" version="1" cite="B3.9">
    <set enter="free"/>
    <none id="routed"><where has="routed"/></none>
    <none id="limbered"><where has="formation=limbered"/></none>
    <wording rule="zones.extent">A unit controls the six hexes around it.</wording>
  </use>

  <value id="skirmish-cost" params="unit">figure("skirmish-cost")</value>
  <value id="bridge-minimum" params="unit">1</value>

  <!-- The kit's move goes straight to its last hex. This one can be fired on, and stopped, in each. -->
  <action id="move" replaces="move" name="Move" during="usa-move csa-move" weight="2" says="{unit} move(s) to {path}">
    <text>Moves a unit or leader hex by hex. It may move again later in the phase, while its MP last.</text>
    <param id="unit" type="piece" owner="mover" kind="unit leader"/>
    <param id="path" type="path" of="unit" cost="value('step-cost', unit, from, to)" limit="value('allowance', unit)"/>
    <effect>walk(unit, path)</effect>
  </action>

  <!-- The kit's takes any word. With a list of them, a slip of the pen leaves the position in doubt. -->
  <action id="form" replaces="form" name="Change Formation" during="usa-move csa-move" weight="0.3"
          says="{unit} change(s) formation to {formation}">
    <text>Sends out or calls in skirmishers, mounts or dismounts, limbers or unlimbers.</text>
    <param id="unit" type="piece" owner="mover" kind="unit"/>
    <param id="formation" type="choice" choices="line skirmishers mounted dismounted limbered unlimbered"/>
    <effect>Formations.change(unit, formation)</effect>
  </action>

  <action id="damage-bridge" name="Damage a Bridge" during="usa-move csa-move" weight="0.1" says="{unit} damage(s) {bridge}">
    <param id="unit" type="piece" owner="mover" kind="unit" among="units_at_bridges(mover)"/>
    <param id="bridge" type="piece" kind="bridge"/>
    <effect>
      unit.occupied = true
      bridge.strength = result("strength", math.max(0, bridge.strength - figure("bridge-damage")))
    </effect>
  </action>

  <rule id="spending" replaces="movement.once" cite="B3.1">
    <text>A piece pays for each hex as it enters, and may move and change formation for as long as its MP last.</text>
    <then on="step">unit.spent = unit.spent + value("step-cost", unit, from, to)</then>
  </rule>

  <rule id="limber-to-move" cite="B3.6">
    <text>Unlimbered artillery does not move.</text>
    <require on="move" message="{unit} must limber before it moves.">not in_formation(unit, "unlimbered")</require>
  </rule>

  <rule id="enemy-leaders" cite="B3.7">
    <text>A leader does not enter the hex of an enemy leader.</text>
    <require on="move" each="step" when="unit.kind == 'leader'" message="An enemy leader holds {to}.">
      #LeaderCasualties.leaders_in(to, Units.opponent(unit.side)) == 0
    </require>
  </rule>

  <rule id="zone-of-control" cite="B3.9">
    <text>No piece steps straight from one hex in an enemy zone of control into another.</text>
    <require on="move" each="step" message="{from} and {to} are both in an enemy zone of control.">
      not Zones.slips(unit, from, to)
    </require>
  </rule>

  <rule id="crossing" cite="B3.10">
    <text>A creek is crossed only at a ford, or by a bridge that will bear the unit.</text>
    <require on="move" each="step" message="{why_no_crossing(unit, from, to)}">can_cross(unit, from, to)</require>
    <modify value="why-no-crossing" op="set" when="not can_cross(unit, from, to)">why_no_crossing(unit, from, to)</modify>
  </rule>

  <rule id="damaging-bridges" cite="B3.11">
    <text>A unit in good order at either end of a bridge may damage it.</text>
    <require on="damage-bridge" message="{unit} is disrupted.">not unit.disrupted</require>
    <require on="damage-bridge" message="{unit} is at neither end of {bridge}.">is_end_of(bridge, unit.at)</require>
  </rule>
</part>

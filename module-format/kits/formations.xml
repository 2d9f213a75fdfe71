<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="formations" version="1" name="Formations" family="Tactical battles" needs="movement">
    <about>
      Units pay movement points to change between line, column, square and the like. The other kits say what a formation does, with conditions such as formation=square.
    </about>

    <option id="phases" name="Units change formation in" type="phase" several="true" required="true"/>

    <option id="property" name="A unit's formation is its" type="property" required="true">
      <text>A property with a choice for each formation.</text>
    </option>

    <option id="first" name="A unit changes only before it moves" type="boolean"/>
    <option id="once" name="A unit changes only once in a phase" type="boolean"/>

    <table id="change" name="Change of formation" conditions="true">
      <text>The conditions say who may make it, and where. The first that fits counts.</text>
      <option id="from" name="From" type="text" required="true"/>
      <option id="to" name="To" type="text" required="true"/>
      <option id="back" name="And back again" type="boolean"/>
      <option id="cost" name="Movement points" type="number" min="0">
        <text>If it is left empty, the change takes the unit's whole allowance.</text>
      </option>
    </table>

    <property of="piece" id="has_formed" name="Has changed formation" type="boolean" reset="phase" if="once"/>

    <script file="formations.lua"/>

    <action id="form" name="Change Formation" during="$phases" weight="0.3" says="{unit} change(s) formation to {formation}">
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <param id="formation" name="Formation" type="text" among="Formations.open_to(unit)"/>
      <effect>Formations.change(unit, formation)</effect>
    </action>

    <rule id="formations.changing" name="Changing formation">
      <text>
        A unit may change its $property in the $phases phase.| It does so before it moves$first.| It does so once in a phase$once.
      </text>
      <require on="form" when="not Formations.is_misspelt(unit, formation)" message="{Formations.complaint(unit)}">
        Formations.may_change(unit, formation)
      </require>
      <judgment on="form" when="Formations.is_misspelt(unit, formation)" message="No formation is called {formation}."/>
      <require on="form" if="first" message="{unit} has moved already.">not unit.moved</require>
      <require on="form" if="once" message="{unit} has changed formation already.">not unit.has_formed</require>
      <then on="form" if="once">unit.has_formed = true</then>
      <modify value="set-up-faults" op="set" when="#Formations.faults(placements) > 0">Formations.faults(placements)</modify>
    </rule>

    <rule id="formations.cost" name="The cost of changing formation">
      <text>
        A unit pays for a change of formation out of its movement allowance. If its formation leaves it none, it pays out of the one on its counter.
      </text>
      <require on="form"
               message="The change costs {Formations.cost(unit, formation)}, and {unit} has {Formations.points(unit)} left.">
        Formations.points(unit) >= Formations.cost(unit, formation)
      </require>
      <then on="move" when="Formations.keeps_account and unit.moved">unit.spent = unit.spent + path.cost</then>
      <then on="march" when="Formations.keeps_march_account">
        unit.spent = unit.spent + path.cost / kits.movement.options.march
      </then>
      <then on="move-stack" each="unit in units" when="Formations.keeps_account">unit.spent = unit.spent + path.cost</then>
    </rule>

    <rule id="formations.change" name="Change of formation" for="change">
      <text>A unit may change from $from to $to$where.| It may change back$back.| That costs $cost.</text>
    </rule>
  </kit>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="einhorn-moves" name="Einhorn: Two Moves a Turn" default="true">
    <about>Brandon Einhorn's limit on marches, forced marches and reactions together.</about>

    <needs events="marched" values="may-react">Marches, forced marches and reactions.</needs>

    <!-- Kept on each leader, so that the count survives stacks splitting and merging. -->
    <property of="leader" id="moves" type="integer" reset="turn" hidden="true"/>

    <rule id="two-moves" cite="Einhorn: movement" covers="FRE-17 FRE-73">
      <text>A leader moves twice in a game turn, by any mix of march, forced march and reaction. A roll alone is no move.</text>
      <then on="marched" each="unit in force">unit.moves = unit.moves + 1</then>
      <require on="march force-march react disengage" each="unit in Forces.named(leader, with)"
               message="{unit} has already moved {unit.moves} times this turn.">
        2 > unit.moves
      </require>
      <modify value="may-react" op="set" when="leader.moves >= 2">false</modify>
    </rule>
  </variant>

  <variant id="einhorn-sieges" name="Einhorn: Sieges" default="true">
    <about>Brandon Einhorn's conditions for a siege. With Kelly's in force too, a besieger must meet both.</about>

    <property of="piece" id="changed_hex" type="boolean" reset="turn" hidden="true"/>

    <rule id="siege-from-rest" cite="Einhorn: sieges" covers="FRE-74">
      <text>A force besieges a fort only if it began the game turn in that hex and has not left it.</text>
      <then on="piece-moved" when="Units.is_unit(unit) and not unit.changed_hex">unit.changed_hex = true</then>
      <require on="besiege" each="unit in Sieges.force(leader, with)"
               message="{unit} has not stood in {unit.at} since the turn began.">
        not unit.changed_hex
      </require>
    </rule>

    <rule id="too-few-besiegers" cite="Einhorn: sieges" covers="FRE-75">
      <text>Add 1 to breach and surrender rolls unless the besiegers outnumber the troops inside.</text>
      <modify value="siege-modifier" op="add" when="Forces.total(Sieges.garrison(hex)) >= Forces.total(hex.besiegers)">1</modify>
    </rule>
  </variant>
</part>

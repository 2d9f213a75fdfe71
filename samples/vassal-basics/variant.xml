<?xml version="1.0" encoding="UTF-8"?>
<variant format="1" id="vassal-basics" name="VASSAL Basics" version="1.0" module="*">
  <about>
    Three rules of movement for any VASSAL module whose counters carry a side and a movement allowance. Every hex or square costs 1.
  </about>

  <property of="piece" id="basic_allowance" name="Movement allowance" type="number"/>

  <script>
    function is_move_phase(phase, army)
      return string.contains(phase, army.id) and string.contains(phase, string.lower(setting("move-word")))
    end

    function has_move_phase(army)
      return is_move_phase(game.phase, army) or any(game.phases, function(phase) return is_move_phase(phase, army) end)
    end
  </script>

  <setting id="side-marker" name="The marker that gives a counter's side" type="text" default="Side"/>
  <setting id="move-marker" name="The marker that gives its movement allowance" type="text" default="Move"/>
  <setting id="move-word" name="The word that marks a movement phase" type="text" default="Move"/>

  <action id="drag" name="Move" by="any">
    <param id="unit" type="piece"/>
    <param id="path" type="path" of="unit" limit="unit.basic_allowance"/>
    <effect>unit:move_to(path[#path])</effect>
  </action>

  <rule id="basic-allowance" cite="B1">
    <text>In one phase a counter enters no more hexes than its movement allowance.</text>
    <require on="drag"
             message="The move takes at least {path.cost} hexes, and {unit} has an allowance of {unit.basic_allowance}.">
      unit.basic_allowance >= path.cost
    </require>
  </rule>

  <rule id="basic-owner" cite="B2">
    <text>A player moves only the counters of his own side.</text>
    <require on="drag" message="{unit} belongs to {unit.side}, and was moved by {mover}.">unit.side == mover</require>
  </rule>

  <rule id="basic-phase" cite="B3">
    <text>A side moves only in the phases whose name holds its own and "Move".</text>
    <require on="drag" message="The turn track is at {game.phase}, in which {mover} does not move.">
      is_move_phase(game.phase, mover) or not has_move_phase(mover)
    </require>
    <judgment on="drag" when="not has_move_phase(mover)"
              message="The turn track has no movement phase that is named for {mover}."/>
  </rule>

  <vassal drags="drag">
    <marker property="side" setting="side-marker" needed="true"/>
    <marker property="basic_allowance" setting="move-marker" needed="true"/>
  </vassal>
</variant>

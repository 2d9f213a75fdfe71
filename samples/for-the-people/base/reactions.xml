<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The space that the moving force has just entered, and the one that it came from. -->
  <property of="game" id="field" type="space" reset="phase" hidden="true"/>
  <property of="game" id="came_from" type="space" reset="phase" hidden="true"/>
  <property of="general" id="tried_interception" type="boolean" reset="phase" hidden="true"/>

  <value id="reaction-modifier" params="general" why="for his battle rating">general.battle</value>

  <event id="attacked" params="defender"/>

  <action id="intercept" name="Intercept" during="decision" usually="never" says="{general} tr(ies|y) to intercept[ {target}]">
    <param id="general" type="piece" owner="mover" kind="general"
           among="game.field and interceptors(filter, mover, game.field) or {}"/>
    <effect>
      if not asked then return end
      general.tried_interception = true
      if not reacts(general) then return end
      game.halted = true
      halt(asked.target)
      relocate(force_of(general), game.field)
      Cards.offer_response(mover)
      later("battle-joined", mover)
    </effect>
  </action>

  <action id="withdraw" name="Retreat before Battle" during="decision" weight="0.5" usually="never"
          says="{general} tr(ies|y) to retreat before battle to {to}">
    <param id="general" type="piece" owner="mover" kind="general" among="game.field and Units.friends(game.field, mover) or {}"/>
    <param id="to" type="space" among="refuges(filter, mover)"/>
    <effect>
      if not asked then return end
      if reacts(general) then
        relocate(force_of(general), to)
        emit("entered", to)
      end
      if strength(game.field, mover) > 0 then Cards.offer_response(mover) end
    </effect>
  </action>

  <rule id="contact" cite="B6.1">
    <text>
      A force that enters a defended space attacks it. If it enters any other with troops, one enemy force may try to intercept.
    </text>
    <then on="step">
      local enemy = enemy_of(unit.side)
      game.field, game.came_from = to, from
      if is_defended(to, unit.side) then
        emit("attacked", enemy)
      elseif unit.sp > 0 and interceptors(any, enemy, to) then
        offer(enemy, "intercept", { target = unit })
      end
      later("entered", to)
    </then>
  </rule>

  <rule id="interception" cite="B6.2">
    <text>
      A general with troops may try once a round to intercept into a neighbouring space. On a success he defends it in a battle.
    </text>
    <require on="intercept" when="asked" message="{general} is not next to {game.field} with troops and an attempt left.">
      can_intercept(general, game.field)
    </require>
  </rule>

  <rule id="withdrawal" cite="B6.3">
    <text>
      When attacked, one general with troops may try to retreat before the battle. Whoever stays may play a response card.
    </text>
    <then on="attacked">
      local choices = {}
      if any(Units.friends(game.field, defender), leads_troops) and refuges(any, defender) then choices = { "withdraw" } end
      if strength(game.field, defender) > 0 and Cards.may_respond(defender) then table.insert(choices, "respond") end
      if #choices > 0 then offer(defender, choices, { field = game.field }) end
      later("battle-joined", defender)
    </then>
    <require on="withdraw" when="asked" message="{general} leads no troops in {game.field}.">
      general.at == game.field and leads_troops(general)
    </require>
  </rule>

  <rule id="cavalry-screen" cite="B6.4">
    <text>A force with a cavalry commander adds to its rolls to intercept and to retreat before battle.</text>
    <modify value="reaction-modifier" op="add" when="any(filter(force_of(general), Units.is_unit), is_cavalry)">
      figure("cavalry-bonus")
    </modify>
  </rule>
</part>

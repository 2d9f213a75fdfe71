<?xml version="1.0" encoding="UTF-8"?>
<part>
  <value id="fee" params="type source">0</value>

  <event id="mustered" params="unit place"/>

  <action id="recruit" name="Raise a Company or Battery" during="north-day south-day" weight="0.04">
    <text>Claims: dollars, unit.</text>
    <param id="type" type="choice" choices="infantry aor-infantry cavalry aor-cavalry battery6 battery12 battery24"
           among="filter(chart('troops'):rows(), function(type) return mover[troops(type, 'weapon')] > 0 end)"/>
    <param id="place" type="space" among="towns_of(mover)"/>
    <param id="source" type="choice" optional="true" choices="volunteers drafted"/>
    <effect>
      local fee = math.floor(value("fee", type, source))
      mover.money = math.max(0, mover.money - fee)
      result("dollars", fee)
    </effect>
  </action>

  <rule id="raising-fees" cite="Recruitment" covers="BAG-06">
    <text>Each type of unit has its raising fee.</text>
    <modify value="fee" op="set">troops(type, "fee")</modify>
  </rule>

  <rule id="draftees" cite="General 9" covers="BAG-26">
    <text>A drafted unit takes 100 of the men drafted, and costs half the fee.</text>
    <modify value="fee" op="multiply" when="source == 'drafted'">0.5</modify>
    <require on="recruit" when="source == 'drafted'" message="Only {mover.conscripts} drafted men are waiting.">
      mover.conscripts >= 100
    </require>
    <then on="recruit" when="source == 'drafted'">mover.conscripts = math.max(0, mover.conscripts - 100)</then>
  </rule>

  <rule id="equipment" cite="Recruitment" covers="BAG-08">
    <text>A unit's weapons and horses come out of stock when it is ordered.</text>
    <require on="recruit"
             message="It needs {troops(type, 'weapons')} {troops(type, 'weapon')}; the stock is {mover[troops(type, 'weapon')]}.">
      mover[troops(type, "weapon")] >= troops(type, "weapons")
    </require>
    <require on="recruit" message="It needs {troops(type, 'horses')} horses, and {mover.horses} are in stock.">
      mover.horses >= troops(type, "horses")
    </require>
    <then on="recruit">
      local weapon = troops(type, "weapon")
      mover[weapon] = math.max(0, mover[weapon] - troops(type, "weapons"))
      mover.horses = math.max(0, mover.horses - troops(type, "horses"))
    </then>
  </rule>

  <rule id="training" cite="Recruitment" covers="BAG-09">
    <text>
      A company is ready in 4 days and a battery in 2. It joins an army in its town or starts one, unless the town has
      fallen.
    </text>
    <then on="recruit">
      local unit = create("unit", { side = mover, type = type, green = source == "drafted" })
      local day = game.round - 1 + troops(type, "days")
      schedule({ turn = game.turn + day // 7, round = day % 7 + 1 }, "mustered", unit, place)
      result("unit", unit.id)
    </then>
    <then on="mustered" when="place.owner == unit.side">
      unit.army = wargame.friends(place, unit.side, is_army)[1] or create("army", { side = unit.side, at = place })
      unit:move_to(place)
    </then>
  </rule>

  <rule id="upkeep" cite="Recruitment" covers="BAG-07 BAG-10">
    <text>At the end of each year every unit in service is paid its upkeep, in order of id, or disbands.</text>
    <then on="phase-start" during="accounts" each="unit in pieces { kind = 'unit' }" when="game.turn % 3 == 0"><![CDATA[
      local due = troops(unit.type, "upkeep")
      if due <= unit.side.money then unit.side.money = unit.side.money - due else disband(unit) end
    ]]></then>
  </rule>
</part>

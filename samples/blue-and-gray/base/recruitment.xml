<?xml version="1.0" encoding="UTF-8"?>
<part>
  <value id="fee" params="type source" says="the fee for {type}[ ({source})] is {value}">0</value>

  <event id="mustered" params="unit place"/>

  <action id="recruit" name="Raise Companies or Batteries" during="north-day south-day" weight="0.04"
          says="{mover} raise(s)[ {number}] {type} in {place}">
    <text>One, or so many with number=. With as= each is a whole formation.</text>
    <!-- A log may claim: dollars, unit, formation. -->
    <param id="type" type="choice" choices="infantry aor-infantry cavalry aor-cavalry battery6 battery12 battery24"
           among="filter(chart('troops'):rows(), function(type) return mover[troops(type, 'weapon')] > 0 end)"/>
    <param id="place" type="space" among="towns_of(mover)"/>
    <param id="source" type="choice" optional="true" choices="volunteers drafted"/>
    <param id="number" type="integer" optional="true" min="1" max="100" among="{ 2, 4, 10 }"/>
    <param id="as" type="choice" optional="true" choices="battalion regiment brigade division"/>
    <effect>
      local fee = levy(number, as) * math.floor(value("fee", type, source))
      draw(mover, "money", fee)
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
    <require on="recruit" when="source == 'drafted'"
             message="Only {mover.conscripts} drafted men are waiting.{first_short(mover.conscripts, 100, levy(number, as))}">
      mover.conscripts >= 100 * levy(number, as)
    </require>
    <then on="recruit" when="source == 'drafted'">draw(mover, "conscripts", 100 * levy(number, as))</then>
  </rule>

  <rule id="equipment" cite="Recruitment" covers="BAG-08">
    <text>A unit's weapons and horses come out of stock when it is ordered.</text>
    <require on="recruit" each="stock in { troops(type, 'weapon'), 'horses' }"
             message="A unit needs {equipment(type, stock)} {stock}, and the stock is {mover[stock]}.{first_short(mover[stock], equipment(type, stock), levy(number, as))}">
      mover[stock] >= equipment(type, stock) * levy(number, as)
    </require>
    <then on="recruit" each="stock in { troops(type, 'weapon'), 'horses' }">
      draw(mover, stock, equipment(type, stock) * levy(number, as))
    </then>
  </rule>

  <rule id="training" cite="Recruitment" covers="BAG-09">
    <text>
      A company is ready in 4 days and a battery in 2. It joins an army in its town or starts one, unless the town has
      fallen.
    </text>
    <then on="recruit">
      local day, days, recruits = game.round - 1 + troops(type, "days"), calendar("days"), {}
      local function new_company()
        table.insert(recruits, create("unit", { side = mover, type = type, green = source == "drafted" }))
        schedule({ turn = game.turn + day // days, round = day % days + 1 }, "mustered", recruits[#recruits], place)
        return recruits[#recruits]
      end
      local raised = map(range(1, number or 1), function() return raise(as or "company", new_company).id end)
      result("unit", map(recruits, function(unit) return unit.id end))
      if as then result("formation", raised) end
    </then>
    <then on="mustered" when="place.owner == unit.side">
      unit.army = wargame.friends(place, unit.side, is_army)[1] or create("army", { side = unit.side, at = place })
      unit:move_to(place)
      for _, formation in ipairs(chain_of(unit.parent)) do formation:move_to(space("rolls")) end
    </then>
  </rule>

  <rule id="upkeep" cite="Recruitment" covers="BAG-07 BAG-10">
    <text>At the end of each year every unit in service is paid its upkeep, in order of id, or disbands.</text>
    <then on="phase-start" during="accounts" each="unit in calendar('upkeep') == 'yes' and pieces { kind = 'unit' } or {}"><![CDATA[
      local due = troops(unit.type, "upkeep")
      if due <= unit.side.money then unit.side.money = unit.side.money - due else disband(unit) end
    ]]></then>
  </rule>
</part>

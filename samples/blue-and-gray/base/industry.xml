<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="side" id="rifles" type="integer"/>
  <property of="side" id="carbines" type="integer"/>
  <property of="side" id="horses" type="integer"/>
  <property of="side" id="wagons" type="integer"/>
  <property of="side" id="cannon6" name="6-pounders" type="integer"/>
  <property of="side" id="cannon12" name="12-pounders" type="integer"/>
  <property of="side" id="cannon24" name="24-pounders" type="integer"/>
  <property of="space" id="fort" name="Fortified" type="boolean"/>

  <!-- The currency is "ip" or "dollars". -->
  <value id="price" params="item currency" says="the price of {item} in {currency} is {value}">0</value>
  <value id="ship-price" params="type currency" says="the price of a {type} in {currency} is {value}">0</value>

  <action id="make" name="Make Goods" during="north-day south-day" weight="0.03"
          says="{mover} make(s) {amount} {item}[ in {place}]">
    <text>The town is needed only when industry is spent city by city.</text>
    <!-- A log may claim: ip, dollars. -->
    <param id="amount" type="integer" min="1" max="100000" among="{ 100, 200 }"/>
    <param id="item" type="choice" choices="rifles carbines horses wagons cannon6 cannon12 cannon24"/>
    <param id="place" type="space" optional="true" among="towns_of(mover)"/>
    <effect>
      pay(mover, place, amount * value("price", item, "ip"), amount * value("price", item, "dollars"))
      mover[item] = mover[item] + amount
    </effect>
  </action>

  <action id="fortify" name="Build a Fort" during="north-day south-day" weight="0.005" says="{mover} build(s) a fort at {place}">
    <!-- A log may claim: ip, dollars. -->
    <param id="place" type="space" among="towns_of(mover)"/>
    <effect>
      pay(mover, place, value("price", "fort", "ip"), value("price", "fort", "dollars"))
      place.fort = true
    </effect>
  </action>

  <action id="build" name="Build a Ship" during="north-day south-day" weight="0.01" says="{mover} build(s) a {type} at {place}">
    <!-- A log may claim: ip, dollars, ship. -->
    <param id="type" type="choice" choices="gunboat torpedo-boat frigate ironclad small medium large"/>
    <param id="place" type="space" among="filter(towns_of(mover), function(town) return town.coastal end)"/>
    <effect>
      pay(mover, place, value("ship-price", type, "ip"), value("ship-price", type, "dollars"))
      result("ship", create("ship", { side = mover, at = place, type = ship_type(type) }).id)
    </effect>
  </action>

  <rule id="prices" cite="Economics" covers="BAG-02">
    <text>Goods and forts cost what the chart of goods says.</text>
    <modify value="price" op="set">chart("goods"):lookup(item, currency)</modify>
  </rule>

  <rule id="ship-prices" cite="Economics, Ships" covers="BAG-03 BAG-46">
    <text>A ship is priced by its type, or under the other reading by its size.</text>
    <modify value="ship-price" op="set" when="setting('ship-prices') == 'named'">
      chart("ships"):lookup(ship_type(type), currency)
    </modify>
    <modify value="ship-price" op="set" when="setting('ship-prices') == 'generic'">
      chart("warships"):lookup(chart("ships"):lookup(ship_type(type), "size"), currency)
    </modify>
  </rule>

  <rule id="capacity" cite="Economics" covers="BAG-01">
    <text>No order may cost more industrial points than are left this turn.</text>
    <require on="make" message="It takes {amount * value('price', item, 'ip')} IP of {workshop(mover, place).ip} left."><![CDATA[
      amount * value("price", item, "ip") <= workshop(mover, place).ip
    ]]></require>
    <require on="fortify" message="It takes {value('price', 'fort', 'ip')} IP of {workshop(mover, place).ip} left."><![CDATA[
      value("price", "fort", "ip") <= workshop(mover, place).ip
    ]]></require>
    <require on="build" message="The {type} takes {value('ship-price', type, 'ip')} IP of {workshop(mover, place).ip} left."><![CDATA[
      value("ship-price", type, "ip") <= workshop(mover, place).ip
    ]]></require>
    <require on="make" when="setting('industry') == 'by-city'" message="The order must name the town that makes the {item}.">
      place ~= nil
    </require>
  </rule>

  <rule id="treasury" cite="Economics, Recruitment">
    <text>No order may cost more than the treasury holds.</text>
    <require on="make" message="It costs ${amount * value('price', item, 'dollars')}, and there is ${mover.money}."><![CDATA[
      amount * value("price", item, "dollars") <= mover.money
    ]]></require>
    <require on="fortify" message="A fort costs ${value('price', 'fort', 'dollars')}, and there is ${mover.money}."><![CDATA[
      value("price", "fort", "dollars") <= mover.money
    ]]></require>
    <require on="build" message="The {type} costs ${value('ship-price', type, 'dollars')}, and there is ${mover.money}."><![CDATA[
      value("ship-price", type, "dollars") <= mover.money
    ]]></require>
    <require on="recruit"
             message="The {type} costs ${value('fee', type, source)}, and there is ${mover.money}.{first_short(mover.money, value('fee', type, source), levy(number, as))}"><![CDATA[
      levy(number, as) * value("fee", type, source) <= mover.money
    ]]></require>
  </rule>

  <rule id="own-town" cite="Economics">
    <text>Goods, ships and troops come from a town or city that the side holds, and forts stand on its own ground.</text>
    <require on="make build recruit" when="place ~= nil" message="{place} is not a town held by {mover}.">
      contains(TOWNS, place) and place.owner == mover
    </require>
    <require on="fortify" message="{place} is not held by {mover}, or has a fort already.">
      place.owner == mover and not place.fort
    </require>
  </rule>

  <rule id="shipyards" cite="Economics, Ships" covers="BAG-04">
    <text>Ships are built only in coastal towns.</text>
    <require on="build" message="{place} is not on the coast.">place.coastal</require>
  </rule>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="BAG-O1: rifles, and a company to carry them" scenario="call-to-arms" phase="north-day"
           covers="BAG-01 BAG-02 BAG-06 BAG-08">
    <setup>side("north").ip = 100</setup>
    <moves>
      north/alice: make 100 rifles => ip=100 dollars=500
      north/alice: recruit infantry boston => dollars=5000
    </moves>
    <assert>side("north").money == 100000 - 5500 and side("north").ip == 0 and side("north").rifles == 0</assert>
  </example>

  <example name="BAG-O1: 99 rifles are too few" scenario="call-to-arms" phase="north-day" breaks="equipment" covers="BAG-08">
    <setup>side("north").ip = 100</setup>
    <moves>
      north/alice: make 99 rifles
      north/alice: recruit infantry boston
    </moves>
  </example>

  <example name="Cavalry needs 100 horses" scenario="call-to-arms" phase="north-day" breaks="equipment" covers="BAG-08">
    <setup>side("north").carbines, side("north").horses = 100, 99</setup>
    <moves>north/alice: recruit cavalry boston</moves>
  </example>

  <example name="The price list" scenario="call-to-arms" phase="north-day" covers="BAG-02">
    <setup>side("north").ip = 3000</setup>
    <moves>
      north/alice: make 1 cannon6 => ip=1 dollars=5
      north/alice: make 1 cannon12 => ip=2 dollars=15
      north/alice: make 1 cannon24 => ip=4 dollars=30
      north/alice: make 1 carbines => ip=1 dollars=5
      north/alice: make 1 wagons => ip=10 dollars=0
      north/alice: fortify annapolis => ip=2000 dollars=50000
    </moves>
  </example>

  <example name="One point short for rifles" scenario="call-to-arms" phase="north-day" breaks="capacity" covers="BAG-01">
    <setup>side("north").ip = 99</setup>
    <moves>north/alice: make 100 rifles</moves>
  </example>

  <example name="One point short for a fort" scenario="call-to-arms" phase="north-day" breaks="capacity" covers="BAG-01">
    <setup>side("north").ip = 1999</setup>
    <moves>north/alice: fortify boston</moves>
  </example>

  <example name="One point short for a gunboat" scenario="call-to-arms" phase="north-day" breaks="capacity" covers="BAG-01">
    <setup>side("north").ip = 99</setup>
    <moves>north/alice: build gunboat boston</moves>
  </example>

  <example name="City by city, Boston has 1,000 points a turn" scenario="call-to-arms" phase="revenue"
           settings="industry=by-city" covers="BAG-01">
    <moves>north/alice: make 1000 rifles boston</moves>
    <assert>space("boston").ip == 0</assert>
  </example>

  <example name="And no more" scenario="call-to-arms" phase="revenue" settings="industry=by-city" breaks="capacity"
           covers="BAG-01">
    <moves>north/alice: make 1001 rifles boston</moves>
  </example>

  <example name="And an order must name its town" scenario="call-to-arms" phase="revenue" settings="industry=by-city"
           breaks="capacity" covers="BAG-01">
    <moves>north/alice: make 1 rifles</moves>
  </example>

  <example name="A dollar short for rifles" scenario="call-to-arms" phase="north-day" breaks="treasury">
    <setup>side("north").ip, side("north").rifles, side("north").money = 2000, 100, 499</setup>
    <moves>north/alice: make 100 rifles</moves>
  </example>

  <example name="A dollar short for a fort" scenario="call-to-arms" phase="north-day" breaks="treasury">
    <setup>side("north").ip, side("north").rifles, side("north").money = 2000, 100, 49999</setup>
    <moves>north/alice: fortify boston</moves>
  </example>

  <example name="A dollar short for a gunboat" scenario="call-to-arms" phase="north-day" breaks="treasury">
    <setup>side("north").ip, side("north").rifles, side("north").money = 2000, 100, 499</setup>
    <moves>north/alice: build gunboat boston</moves>
  </example>

  <example name="A dollar short for a company" scenario="call-to-arms" phase="north-day" breaks="treasury">
    <setup>side("north").ip, side("north").rifles, side("north").money = 2000, 100, 4999</setup>
    <moves>north/alice: recruit infantry boston</moves>
  </example>

  <example name="No recruiting in an enemy town" scenario="call-to-arms" phase="north-day" breaks="own-town">
    <setup>side("north").rifles = 100</setup>
    <moves>north/alice: recruit infantry richmond</moves>
  </example>

  <example name="No fort there either" scenario="call-to-arms" phase="north-day" breaks="own-town">
    <setup>side("north").ip = 2000</setup>
    <moves>north/alice: fortify richmond</moves>
  </example>

  <example name="BAG-O7a: an ironclad and a gunboat in Boston" scenario="call-to-arms" phase="north-day" covers="BAG-04 BAG-46">
    <setup>side("north").ip = 1600</setup>
    <moves>
      north/alice: build ironclad boston => ip=1500 dollars=5000
      north/alice: build gunboat boston => ip=100 dollars=500
    </moves>
    <assert>side("north").ip == 0 and side("north").money == 100000 - 5500</assert>
  </example>

  <example name="BAG-O7b: Columbus is not coastal" scenario="call-to-arms" phase="north-day" breaks="shipyards" covers="BAG-04">
    <setup>side("north").ip = 1600</setup>
    <moves>north/alice: build gunboat columbus</moves>
  </example>

  <example name="Medium and large mean torpedo boat and frigate" scenario="call-to-arms" phase="north-day"
           covers="BAG-03 BAG-46">
    <setup>side("north").ip = 750</setup>
    <moves>
      north/alice: build medium boston => ip=250 dollars=1000
      north/alice: build large boston => ip=500 dollars=2000
    </moves>
    <assert>piece("ship-1").type == "torpedo-boat" and piece("ship-2").type == "frigate"</assert>
  </example>

  <example name="Priced by size, an ironclad is a large warship" scenario="call-to-arms" phase="north-day"
           settings="ship-prices=generic" covers="BAG-03">
    <setup>side("north").ip = 750</setup>
    <moves>
      north/alice: build ironclad boston => ip=500 dollars=2000
      north/alice: build frigate boston => ip=250 dollars=1000
    </moves>
  </example>

  <example name="Priced by size, both boats are small warships" scenario="call-to-arms" phase="north-day"
           settings="ship-prices=generic" covers="BAG-03">
    <setup>side("north").ip = 200</setup>
    <moves>
      north/alice: build gunboat boston => ip=100 dollars=500
      north/alice: build torpedo-boat boston => ip=100 dollars=500
    </moves>
  </example>

  <example name="The other raising fees" scenario="call-to-arms" phase="north-day" covers="BAG-06 BAG-08">
    <setup>side("north").rifles, side("north").carbines, side("north").horses, side("north").cannon6 = 100, 200, 202, 4</setup>
    <moves>
      north/alice: recruit aor-infantry boston => dollars=7500
      north/alice: recruit cavalry boston => dollars=7500
      north/alice: recruit aor-cavalry boston => dollars=10000
      north/alice: recruit battery6 boston => dollars=2500
    </moves>
    <assert>side("north").horses == 0 and side("north").cannon6 == 0</assert>
  </example>

  <example name="Heavier batteries cost the same, and are as soon ready" scenario="call-to-arms" phase="north-day"
           covers="BAG-06 BAG-08 BAG-09">
    <setup>side("north").horses, side("north").cannon12, side("north").cannon24 = 4, 4, 4</setup>
    <moves>
      north/alice: recruit battery12 boston => dollars=2500
      north/alice: recruit battery24 boston => dollars=2500
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
    </moves>
    <assert>side("north").horses == 0 and side("north").cannon12 == 0 and side("north").cannon24 == 0</assert>
    <assert>#space("boston"):pieces { kind = "unit" } == 2</assert>
  </example>

  <example name="Draftees cost half" scenario="call-to-arms" phase="north-day" covers="BAG-26">
    <setup>side("north").rifles, side("north").conscripts = 100, 100</setup>
    <moves>north/alice: recruit infantry boston drafted => dollars=2500</moves>
    <assert>side("north").conscripts == 0 and piece("unit-1").green</assert>
  </example>

  <example name="A company takes 100 of them" scenario="call-to-arms" phase="north-day" covers="BAG-26 BAG-36">
    <setup>side("north").rifles, side("north").conscripts = 100, 250</setup>
    <moves>north/alice: recruit infantry boston drafted</moves>
    <assert>side("north").conscripts == 150</assert>
  </example>

  <example name="No draftees without a draft" scenario="call-to-arms" phase="north-day" breaks="draftees" covers="BAG-26">
    <setup>side("north").rifles = 100</setup>
    <moves>north/alice: recruit infantry boston drafted</moves>
  </example>

  <example name="After 2 days the battery is ready" scenario="call-to-arms" phase="north-day" covers="BAG-09">
    <setup>side("north").rifles, side("north").horses, side("north").cannon6 = 100, 2, 4</setup>
    <moves>
      north/alice: recruit infantry boston
      north/alice: recruit battery6 boston
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
    </moves>
    <assert>piece("unit-1").at == nil and piece("unit-2").at == space("boston")</assert>
  </example>

  <example name="After 3 the company is still training" scenario="call-to-arms" phase="north-day" covers="BAG-09">
    <setup>side("north").rifles, side("north").horses, side("north").cannon6 = 100, 2, 4</setup>
    <moves>
      north/alice: recruit infantry boston
      north/alice: recruit battery6 boston
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
    </moves>
    <assert>piece("unit-1").at == nil</assert>
  </example>

  <example name="After 4 it joins the battery" scenario="call-to-arms" phase="north-day" covers="BAG-09">
    <setup>side("north").rifles, side("north").horses, side("north").cannon6 = 100, 2, 4</setup>
    <moves>
      north/alice: recruit infantry boston
      north/alice: recruit battery6 boston
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
    </moves>
    <assert>piece("unit-1").at == space("boston") and piece("unit-1").army == piece("unit-2").army</assert>
  </example>

  <example name="Every other company takes 4 days too" scenario="call-to-arms" phase="north-day" covers="BAG-09">
    <setup>side("north").rifles, side("north").carbines, side("north").horses = 100, 200, 200</setup>
    <moves>
      north/alice: recruit aor-infantry boston
      north/alice: recruit cavalry boston
      north/alice: recruit aor-cavalry boston
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
    </moves>
    <assert>#space("boston"):pieces { kind = "unit" } == 3</assert>
  </example>

  <example name="Ordered on day 4, a company is ready as the next week begins" scenario="call-to-arms" phase="north-day"
           covers="BAG-09 BAG-11">
    <setup>side("north").rifles = 100</setup>
    <moves>
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
      north/alice: recruit infantry boston
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
      north: end-phase
      south: end-phase
    </moves>
    <assert>game.turn == 2 and game.round == 1 and piece("unit-1").at == space("boston")</assert>
  </example>

  <example name="Upkeep at the end of the year" scenario="call-to-arms" turn="3" phase="accounts" covers="BAG-07 BAG-10">
    <setup>blue("boston", { "infantry", "aor-infantry", "cavalry", "aor-cavalry", "battery6" })</setup>
    <moves>north: end-phase</moves>
    <assert>side("north").money == 100000 - 11500 + 1441666</assert>
  </example>

  <example name="Heavier batteries have the same upkeep" scenario="call-to-arms" turn="3" phase="accounts" covers="BAG-07">
    <setup>blue("boston", { "battery12", "battery24" })</setup>
    <moves>north: end-phase</moves>
    <assert>side("north").money == 100000 - 2000 + 1441666</assert>
  </example>

  <example name="None in the middle of it" scenario="call-to-arms" turn="2" phase="accounts" covers="BAG-10">
    <setup>blue("boston", { "infantry", "aor-infantry", "cavalry", "aor-cavalry", "battery6" })</setup>
    <moves>north: end-phase</moves>
    <assert>side("north").money == 100000 + 1441666</assert>
  </example>

  <example name="An unpaid company disbands" scenario="call-to-arms" turn="3" phase="accounts" covers="BAG-10">
    <setup>
      blue("boston", companies(2))
      side("north").money = 2999
    </setup>
    <moves>north: end-phase</moves>
    <assert>piece("blue1").at ~= nil and piece("blue2").at == nil</assert>
  </example>
</part>

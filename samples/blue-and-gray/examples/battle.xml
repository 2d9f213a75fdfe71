<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="An attacker who has not won in five minutes retreats" scenario="call-to-arms" phase="north-day">
    <setup>
      blue("petersburg")
      gray("petersburg")
    </setup>
    <moves>
      north: attack blue gray
      north: hold
      south: hold
      north: hold
      south: hold
      north: hold
      south: hold
      north: hold
      south: hold
      north: hold
      south: hold
      north: retreat weldon
      north: instability [1]
    </moves>
    <assert>piece("blue1").at == space("weldon") and pending() == nil</assert>
  </example>

  <example name="A retreat goes next door" scenario="call-to-arms" phase="north-day" breaks="aftermath">
    <setup>duel()</setup>
    <moves>
      north: withdraw
      north: retreat boston
    </moves>
  </example>

  <example name="An army with no way out surrenders" scenario="call-to-arms" phase="north-day">
    <setup>
      duel(nil, nil, "dahlonega")
      muster("trap", "south", "atlanta", { "infantry" })
    </setup>
    <moves>
      north: withdraw
      north: instability [1]
    </moves>
    <assert>piece("blue").at == nil and piece("blue1").at == nil</assert>
  </example>

  <example name="No attack at a distance" scenario="call-to-arms" phase="north-day" breaks="giving-battle">
    <setup>
      blue("richmond")
      gray("petersburg")
    </setup>
    <moves>north: attack blue gray</moves>
  </example>

  <example name="One order a minute" scenario="call-to-arms" phase="north-day" breaks="one-order">
    <setup>duel()</setup>
    <moves>
      north: advance blue1 100 => at=1300
      north: advance blue1 100
    </moves>
  </example>

  <example name="No target outside the battle" scenario="call-to-arms" phase="north-day" breaks="one-order">
    <setup>
      duel()
      muster("far", "south", "atlanta", { "infantry" })
    </setup>
    <moves>north: volley blue1 far1 [1]</moves>
  </example>

  <example name="Infantry moves 100 yards" scenario="call-to-arms" phase="north-day" breaks="pace">
    <setup>duel()</setup>
    <moves>north: advance blue1 101</moves>
  </example>

  <example name="And stops 50 short of the enemy" scenario="call-to-arms" phase="north-day" breaks="pace">
    <setup>duel(100)</setup>
    <moves>north: advance blue1 51</moves>
  </example>

  <example name="24-pounders move 50" scenario="call-to-arms" phase="north-day" covers="BAG-113">
    <setup>duel(nil, "battery24")</setup>
    <moves>north: advance blue1 50</moves>
  </example>

  <example name="And no more" scenario="call-to-arms" phase="north-day" breaks="pace" covers="BAG-113">
    <setup>duel(nil, "battery24")</setup>
    <moves>north: advance blue1 51</moves>
  </example>

  <example name="A battery fires no volley" scenario="call-to-arms" phase="north-day" breaks="arms">
    <setup>duel(nil, "battery6")</setup>
    <moves>north: volley blue1 gray1 [1]</moves>
  </example>

  <example name="Infantry fires no canister" scenario="call-to-arms" phase="north-day" breaks="arms">
    <setup>
      duel()
      piece("blue").shot = 5
    </setup>
    <moves>north: fire blue1 gray1 canister [1]</moves>
  </example>

  <example name="A charge has its reach" scenario="call-to-arms" phase="north-day" breaks="arms">
    <setup>duel(201)</setup>
    <moves>north: charge blue1 gray1 [5 5]</moves>
  </example>

  <example name="A regiment calls for a ruling on the level of morale rolls" scenario="call-to-arms" phase="north-day"
           unchecked="size-of-battle" covers="BAG-79">
    <setup>
      blue("petersburg")
      gray("petersburg")
      form("rgt", "regiment", { "blue1" })
    </setup>
    <moves>north: attack blue gray regiment</moves>
    <assert>game.morale_level == "regiment"</assert>
  </example>

  <example name="A fort adds 3" scenario="call-to-arms" phase="north-day" covers="BAG-05">
    <setup>
      duel()
      space("petersburg").fort = true
    </setup>
    <moves>
      north: hold
      south: volley gray1 blue1 [10] => roll=14
    </moves>
  </example>

  <example name="Defensive skill adds to it" scenario="call-to-arms" phase="north-day" covers="BAG-15">
    <setup>
      duel()
      space("petersburg").fort = true
      enlist("ames", "lieutenant", "gray1").defensive = 1
    </setup>
    <moves>
      north: hold
      south: volley gray1 blue1 [10] => roll=15
    </moves>
  </example>

  <example name="Ambush skill counts from the woods" scenario="call-to-arms" phase="north-day" covers="BAG-15">
    <setup>
      duel(nil, nil, "shiloh")
      enlist("ames", "lieutenant", "gray1").ambush = 1
    </setup>
    <moves>
      north: hold
      south: volley gray1 blue1 [10] => roll=12
    </moves>
  </example>

  <example name="Offensive skill aids a charge" scenario="call-to-arms" phase="north-day" covers="BAG-15">
    <setup>
      duel(200)
      enlist("ames", "lieutenant", "blue1").offensive = 1
    </setup>
    <moves>north: charge blue1 gray1 [10 5] => roll=11</moves>
  </example>

  <example name="Draftees take 1 off and fire once a minute" scenario="call-to-arms" phase="north-day" covers="BAG-27 BAG-106">
    <setup>
      duel()
      piece("blue1").green = true
    </setup>
    <moves>north: volley blue1 gray1 [10] => roll=7 shots=1 hits=2</moves>
  </example>

  <example name="Or 1.8 times" scenario="call-to-arms" phase="north-day" settings="draftee-rate=divided" covers="BAG-106">
    <setup>
      duel()
      piece("blue1").green = true
    </setup>
    <moves>north: volley blue1 gray1 [10] => hits=3</moves>
    <assert><![CDATA[math.abs(piece("blue1").rounds - 38.2) < 0.001]]></assert>
  </example>

  <example name="One battle makes them regulars" scenario="call-to-arms" phase="north-day" covers="BAG-27 BAG-106">
    <setup>
      duel()
      piece("blue1").green = true
    </setup>
    <moves>north: withdraw</moves>
    <assert>not piece("blue1").green</assert>
  </example>

  <example name="The same die in Virginia" scenario="call-to-arms" phase="north-day" covers="BAG-65 BAG-67 BAG-73">
    <setup>duel()</setup>
    <moves>
      north: volley blue1 gray1 [10] => roll=8
      north: hold
      south: volley gray1 blue1 [10] => roll=11
    </moves>
  </example>

  <example name="And in Pennsylvania" scenario="call-to-arms" phase="north-day" covers="BAG-65 BAG-72">
    <setup>duel(nil, nil, "york")</setup>
    <moves>
      north: volley blue1 gray1 [10] => roll=9
      north: hold
      south: volley gray1 blue1 [10] => roll=10
    </moves>
  </example>
</part>

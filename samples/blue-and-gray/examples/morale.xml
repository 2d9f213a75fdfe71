<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Morale starts afresh" scenario="call-to-arms" phase="north-day" covers="BAG-76">
    <setup>
      blue("petersburg")
      gray("petersburg")
      piece("blue1").morale = 40
    </setup>
    <moves>north: attack blue gray</moves>
    <assert>piece("blue1").morale == 100</assert>
  </example>

  <example name="A charismatic general raises it" scenario="call-to-arms" phase="north-day" covers="BAG-77">
    <setup>
      blue("petersburg")
      gray("petersburg")
      enlist("ames", "major-general", "blue1").charisma = 2
    </setup>
    <moves>north: attack blue gray</moves>
    <assert>piece("blue1").morale == 110</assert>
  </example>

  <example name="So does a record, if the moderator agrees" scenario="call-to-arms" phase="north-day" unchecked="reputation"
           covers="BAG-78">
    <setup>
      blue("petersburg")
      gray("petersburg")
    </setup>
    <moves>
      north: distinguish 120 blue1
      north: attack blue gray
    </moves>
    <assert>piece("blue1").morale == 120</assert>
  </example>

  <example name="A colonel in the line gives 10%, once" scenario="call-to-arms" phase="north-day" covers="BAG-86">
    <setup>
      blue("petersburg")
      gray("petersburg")
      enlist("ames", "colonel", "blue1")
    </setup>
    <moves>
      north: attack blue gray
      north: advance blue1 100
    </moves>
    <assert>piece("blue1").morale == 110</assert>
  </example>

  <example name="A general must step forward to give it" scenario="call-to-arms" phase="north-day" covers="BAG-86 BAG-45">
    <setup>
      duel()
      enlist("ames", "major-general", "blue1")
    </setup>
    <moves>north: lead ames</moves>
    <assert>piece("blue1").morale == 110</assert>
  </example>

  <example name="Outfiring" scenario="call-to-arms" phase="north-day" covers="BAG-84 BAG-90">
    <setup>duel()</setup>
    <moves>
      north: volley blue1 gray1 [10]
      north: hold
      south: hold
    </moves>
    <assert>piece("blue1").morale == 105 and piece("gray1").morale == 95</assert>
  </example>

  <example name="An even exchange changes nothing" scenario="call-to-arms" phase="north-day" covers="BAG-84 BAG-90">
    <setup>
      duel()
      piece("gray1").men, piece("gray1").starting_men = 106, 106
    </setup>
    <moves>
      north: volley blue1 gray1 [10] => hits=6
      north: hold
      south: volley gray1 blue1 [7] => hits=6
      south: hold
    </moves>
    <assert>piece("blue1").morale == 100 and piece("gray1").morale == 100</assert>
  </example>

  <example name="A charge goes home" scenario="call-to-arms" phase="north-day" covers="BAG-85 BAG-91">
    <setup>duel(200)</setup>
    <moves>north: charge blue1 gray1 [12 10] => outcome=won</moves>
    <assert>piece("blue1").morale == 110 and piece("blue1").men == 95</assert>
    <assert>piece("gray1").yards == 800 and piece("gray1").men == 80 and piece("gray1").morale == 100</assert>
  </example>

  <example name="A charge is thrown back" scenario="call-to-arms" phase="north-day" covers="BAG-85 BAG-91">
    <setup>duel(200)</setup>
    <moves>north: charge blue1 gray1 [11 10] => outcome=lost</moves>
    <assert>piece("blue1").yards == 1250 and piece("gray1").morale == 100</assert>
  </example>

  <example name="Shelling costs 5% even when it misses" scenario="call-to-arms" phase="north-day" covers="BAG-89">
    <setup>duel(nil, "battery6")</setup>
    <moves>north: fire blue1 gray1 shot [1]</moves>
    <assert>piece("gray1").morale == 95</assert>
  </example>

  <example name="Or what the moderator says" scenario="call-to-arms" phase="north-day" settings="shelling=moderator"
           covers="BAG-89">
    <setup>
      blue("petersburg", { "battery6" })
      gray("petersburg")
    </setup>
    <moves>
      moderator: rate-shelling 8
      north: attack blue gray
      north: fire blue1 gray1 shot [1]
    </moves>
    <assert>piece("gray1").morale == 92</assert>
  </example>

  <example name="25 men lost leave 100%" scenario="call-to-arms" phase="north-day" covers="BAG-92">
    <setup>
      duel()
      piece("gray1").men = 81
    </setup>
    <moves>north: volley blue1 gray1 [10] => hits=6</moves>
    <assert>piece("gray1").morale == 100</assert>
  </example>

  <example name="26 men lost leave 90%" scenario="call-to-arms" phase="north-day" covers="BAG-92">
    <setup>
      duel()
      piece("gray1").men = 80
    </setup>
    <moves>north: volley blue1 gray1 [10] => hits=6</moves>
    <assert>piece("gray1").morale == 90</assert>
  </example>

  <example name="50 men lost leave 90%" scenario="call-to-arms" phase="north-day" covers="BAG-93">
    <setup>
      duel()
      piece("gray1").men = 56
    </setup>
    <moves>north: volley blue1 gray1 [10] => hits=6</moves>
    <assert>piece("gray1").morale == 90</assert>
  </example>

  <example name="51 men lost leave 65%" scenario="call-to-arms" phase="north-day" covers="BAG-93">
    <setup>
      duel()
      piece("gray1").men = 55
    </setup>
    <moves>north: volley blue1 gray1 [10] => hits=6</moves>
    <assert>piece("gray1").morale == 65</assert>
  </example>

  <example name="51 men lost leave 75%" scenario="call-to-arms" phase="north-day" settings="heavy-losses=replace"
           covers="BAG-93">
    <setup>
      duel()
      piece("gray1").men = 55
    </setup>
    <moves>north: volley blue1 gray1 [10] => hits=6</moves>
    <assert>piece("gray1").morale == 75</assert>
  </example>

  <example name="At 21% a unit holds" scenario="call-to-arms" phase="north-day" covers="BAG-82">
    <setup>
      blue("petersburg", { "battery6", "infantry" })
      gray("petersburg", companies(2))
      engage()
      piece("gray1").morale = 26
    </setup>
    <moves>north: fire blue1 gray1 shot [10]</moves>
    <assert>piece("gray1").yards == 1000 and piece("blue1").morale == 100</assert>
  </example>

  <example name="At 20% it breaks" scenario="call-to-arms" phase="north-day" covers="BAG-82 BAG-87">
    <setup>
      blue("petersburg", { "battery6", "infantry" })
      gray("petersburg", companies(2))
      engage()
      piece("gray1").morale = 25
    </setup>
    <moves>north: fire blue1 gray1 shot [10]</moves>
    <assert>piece("gray1").yards == 800 and piece("blue1").morale == 115</assert>
  </example>

  <example name="A broken unit does not fire" scenario="call-to-arms" phase="north-day" breaks="broken" covers="BAG-82">
    <setup>
      blue("petersburg", { "battery6", "infantry" })
      gray("petersburg", companies(2))
      engage()
      piece("gray1").morale = 25
    </setup>
    <moves>
      north: fire blue1 gray1 shot [10]
      north: hold
      south: volley gray1 blue1 [1]
    </moves>
  </example>

  <example name="Nor advance" scenario="call-to-arms" phase="north-day" breaks="broken" covers="BAG-82">
    <setup>
      blue("petersburg", { "battery6", "infantry" })
      gray("petersburg", companies(2))
      engage()
      piece("gray1").morale = 25
    </setup>
    <moves>
      north: fire blue1 gray1 shot [10]
      north: hold
      south: advance gray1 50
    </moves>
  </example>

  <example name="At 10% it routs" scenario="call-to-arms" phase="north-day" covers="BAG-83 BAG-88">
    <setup>
      blue("petersburg", { "battery6", "infantry" })
      gray("petersburg", companies(2))
      engage()
      piece("gray1").morale = 15
    </setup>
    <moves>north: fire blue1 gray1 shot [10]</moves>
    <assert>piece("gray1").routed and piece("blue1").morale == 125</assert>
  </example>

  <example name="The rout may count as a break too" scenario="call-to-arms" phase="north-day" settings="rout-bonus=both"
           covers="BAG-88">
    <setup>
      blue("petersburg", { "battery6", "infantry" })
      gray("petersburg", companies(2))
      engage()
      piece("gray1").morale = 15
    </setup>
    <moves>north: fire blue1 gray1 shot [10]</moves>
    <assert>piece("blue1").morale == 140</assert>
  </example>

  <example name="A routed unit takes no orders" scenario="call-to-arms" phase="north-day" breaks="routed" covers="BAG-83">
    <setup>
      blue("petersburg", { "battery6", "infantry" })
      gray("petersburg", companies(2))
      engage()
      piece("gray1").morale = 15
    </setup>
    <moves>
      north: fire blue1 gray1 shot [10]
      north: hold
      south: advance gray1 -50
    </moves>
  </example>

  <example name="An army with no unbroken unit is beaten" scenario="call-to-arms" phase="north-day">
    <setup>
      duel()
      piece("gray1").morale = 25
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      north: hold
      south: hold
      south: retreat richmond
      south: instability [1]
    </moves>
    <assert>side("north").victories == 1</assert>
  </example>

  <example name="A regiment rolls once, and a player's company for itself" scenario="call-to-arms" phase="south-day"
           covers="BAG-80">
    <setup>
      blue("petersburg", companies(3))
      gray("petersburg", companies(3))
      engage("gray")
      form("rgt", "regiment", { "blue1", "blue2", "blue3" })
      game.morale_level = "regiment"
      for _, unit in ipairs(units_of(piece("blue"))) do unit.morale = 50 end
      piece("blue3").commander = enlist("ames", "lieutenant", "blue3")
      piece("ames").player = "bob"
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      south: volley gray2 blue2 [1]
      south: volley gray3 blue3 [1]
      south: hold
      north: hold
      north: morale-roll blue1,blue2 [10] => outcome=stands
      north: morale-roll blue3 [11] => outcome=falls-back
    </moves>
    <assert>piece("blue3").yards == 800</assert>
  </example>

  <example name="The player's company is not rolled with the rest" scenario="call-to-arms" phase="south-day"
           breaks="own-morale-roll" covers="BAG-80">
    <setup>
      blue("petersburg", companies(3))
      gray("petersburg", companies(3))
      engage("gray")
      form("rgt", "regiment", { "blue1", "blue2", "blue3" })
      game.morale_level = "regiment"
      for _, unit in ipairs(units_of(piece("blue"))) do unit.morale = 50 end
      piece("blue3").commander = enlist("ames", "lieutenant", "blue3")
      piece("ames").player = "bob"
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      south: volley gray2 blue2 [1]
      south: volley gray3 blue3 [1]
      south: hold
      north: hold
      north: morale-roll blue1,blue2,blue3 [10]
    </moves>
  </example>

  <example name="Nor with one other" scenario="call-to-arms" phase="south-day" breaks="own-morale-roll" covers="BAG-80">
    <setup>
      blue("petersburg", companies(2))
      gray("petersburg", companies(2))
      engage("gray")
      form("rgt", "regiment", { "blue1", "blue2" })
      game.morale_level, piece("blue1").morale, piece("blue2").morale = "regiment", 50, 50
      piece("blue2").commander = enlist("ames", "lieutenant", "blue2")
      piece("ames").player = "bob"
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      south: volley gray2 blue2 [1]
      south: hold
      north: hold
      north: morale-roll blue1,blue2 [10]
    </moves>
  </example>

  <example name="At company level each rolls alone" scenario="call-to-arms" phase="south-day" breaks="morale-rolls"
           covers="BAG-79">
    <setup>
      blue("petersburg", companies(3))
      gray("petersburg", companies(3))
      engage("gray")
      form("rgt", "regiment", { "blue1", "blue2", "blue3" })
      game.morale_level = "company"
      for _, unit in ipairs(units_of(piece("blue"))) do unit.morale = 50 end
      piece("blue3").commander = enlist("ames", "lieutenant", "blue3")
      piece("ames").player = "bob"
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      south: volley gray2 blue2 [1]
      south: volley gray3 blue3 [1]
      south: hold
      north: hold
      north: morale-roll blue1,blue2 [10]
    </moves>
  </example>

  <example name="And only once" scenario="call-to-arms" phase="south-day" breaks="morale-rolls">
    <setup>
      blue("petersburg", companies(3))
      gray("petersburg", companies(3))
      engage("gray")
      form("rgt", "regiment", { "blue1", "blue2", "blue3" })
      game.morale_level = "company"
      for _, unit in ipairs(units_of(piece("blue"))) do unit.morale = 50 end
      piece("blue3").commander = enlist("ames", "lieutenant", "blue3")
      piece("ames").player = "bob"
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      south: volley gray2 blue2 [1]
      south: volley gray3 blue3 [1]
      south: hold
      north: hold
      north: morale-roll blue1 [10]
      north: morale-roll blue1 [10]
    </moves>
  </example>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="BAG-O8: six death rolls" scenario="call-to-arms" phase="north-day" covers="BAG-95 BAG-96">
    <setup>
      duel()
      for n = 1, 6 do enlist("p" .. n, "private", "gray1") end
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll p1 [7] => fate=unhurt
      south: death-roll p2 [8] => fate=wounded
      south: death-roll p3 [12] => fate=wounded
      south: death-roll p4 [13] => fate=maimed
      south: death-roll p5 [17] => fate=maimed
      south: death-roll p6 [18] => fate=dead
    </moves>
    <assert>piece("p6").at == nil and pending().side.id == "north"</assert>
  </example>

  <example name="Lieutenants and sergeants are behind the line" scenario="call-to-arms" phase="north-day" covers="BAG-45 BAG-95">
    <setup>
      duel()
      enlist("ames", "lieutenant", "gray1")
      enlist("burke", "sergeant", "gray1")
    </setup>
    <moves>north: volley blue1 gray1 [10]</moves>
    <assert>pending().side.id == "north"</assert>
  </example>

  <example name="One roll a minute, however many fire" scenario="call-to-arms" phase="north-day" covers="BAG-95">
    <setup>
      blue("petersburg", companies(2))
      gray("petersburg")
      engage()
      enlist("ames", "corporal", "gray1")
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames [1]
      north: volley blue2 gray1 [1]
    </moves>
    <assert>pending().side.id == "north"</assert>
  </example>

  <example name="And another the next minute" scenario="call-to-arms" phase="north-day" covers="BAG-95">
    <setup>
      duel()
      enlist("ames", "corporal", "gray1")
    </setup>
    <moves>
      north: volley blue1 gray1 [1]
      south: death-roll ames [1]
      north: hold
      south: hold
      north: volley blue1 gray1 [1]
    </moves>
    <assert>pending().action == "death-roll"</assert>
  </example>

  <example name="A colonel whose charge is thrown back makes a death roll" scenario="call-to-arms" phase="north-day"
           covers="BAG-95">
    <setup>
      duel(200)
      enlist("ames", "colonel", "blue1")
    </setup>
    <moves>north: charge blue1 gray1 [2 18] => outcome=lost</moves>
    <assert>pending().action == "death-roll"</assert>
  </example>

  <example name="Both sides of a melee roll, the winners too" scenario="call-to-arms" phase="north-day" covers="BAG-95 BAG-94">
    <setup>
      duel(200)
      enlist("ames", "captain", "blue1")
      enlist("burke", "captain", "gray1")
      enlist("cole", "lieutenant", "gray1")
    </setup>
    <moves>
      north: charge blue1 gray1 [18 2] => outcome=won
      north: death-roll ames [8] => fate=wounded
      south: death-roll burke [18] => fate=dead
    </moves>
    <assert>piece("blue1").morale == 105 and piece("gray1").morale == 95 and pending().action == "volley"</assert>
  </example>

  <example name="Fire and a melee in one minute make one roll for each man" scenario="call-to-arms" phase="north-day"
           covers="BAG-95">
    <setup>
      duel(200)
      enlist("ames", "private", "gray1")
      enlist("burke", "lieutenant", "gray1")
    </setup>
    <moves>
      north: volley blue1 gray1 [1]
      south: death-roll ames [1]
      north: hold
      south: lead burke
      south: charge gray1 blue1 [18 2]
      south: death-roll burke [1]
    </moves>
    <assert>pending().action == "volley"</assert>
  </example>

  <example name="Only a man on the field can lead" scenario="call-to-arms" phase="north-day" breaks="leading" covers="BAG-45">
    <setup>
      duel()
      enlist("ames", "major-general")
    </setup>
    <moves>north: lead ames</moves>
  </example>

  <example name="He steps back when the battle ends" scenario="call-to-arms" phase="north-day" covers="BAG-45">
    <setup>
      duel()
      enlist("ames", "major-general", "blue1")
    </setup>
    <moves>
      north: lead ames
      north: withdraw
    </moves>
    <assert>not piece("ames").leading</assert>
  </example>

  <example name="A modifier waits for the moderator" scenario="call-to-arms" phase="north-day" unchecked="hazard"
           covers="BAG-97">
    <setup>
      duel()
      enlist("ames", "private", "gray1")
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames 2 [6] => fate=wounded
    </moves>
  </example>

  <example name="Losing a lieutenant costs 3%" scenario="call-to-arms" phase="north-day" covers="BAG-94">
    <setup>
      duel()
      enlist("ames", "lieutenant", "gray1").leading = true
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames [8]
    </moves>
    <assert>piece("gray1").morale == 97</assert>
  </example>

  <example name="Losing a captain costs 5%" scenario="call-to-arms" phase="north-day" covers="BAG-94">
    <setup>
      duel()
      enlist("ames", "captain", "gray1").leading = true
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames [8]
    </moves>
    <assert>piece("gray1").morale == 95</assert>
  </example>

  <example name="Losing a major costs 7%" scenario="call-to-arms" phase="north-day" covers="BAG-94">
    <setup>
      duel()
      enlist("ames", "major", "gray1").leading = true
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames [8]
    </moves>
    <assert>piece("gray1").morale == 93</assert>
  </example>

  <example name="Losing a lieutenant-colonel costs 10%" scenario="call-to-arms" phase="north-day" covers="BAG-94">
    <setup>
      duel()
      enlist("ames", "lieutenant-colonel", "gray1").leading = true
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames [8]
    </moves>
    <assert>piece("gray1").morale == 90</assert>
  </example>

  <example name="Losing a colonel costs 10%" scenario="call-to-arms" phase="north-day" covers="BAG-94">
    <setup>
      duel()
      enlist("ames", "colonel", "gray1").leading = true
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames [8]
    </moves>
    <assert>piece("gray1").morale == 90</assert>
  </example>

  <example name="Losing a brigadier-general costs 15%" scenario="call-to-arms" phase="north-day" covers="BAG-94">
    <setup>
      duel()
      enlist("ames", "brigadier-general", "gray1").leading = true
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames [8]
    </moves>
    <assert>piece("gray1").morale == 85</assert>
  </example>

  <example name="Under the other reading a wound costs nothing" scenario="call-to-arms" phase="north-day"
           settings="officer-lost=killed" covers="BAG-94">
    <setup>
      duel()
      enlist("ames", "captain", "gray1")
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames [8]
    </moves>
    <assert>piece("gray1").morale == 100</assert>
  </example>

  <example name="The lieutenant colonel takes over" scenario="call-to-arms" phase="south-day" covers="BAG-42">
    <setup>
      blue("petersburg", companies(2))
      gray("petersburg")
      engage("gray")
      form("rgt", "regiment", { "blue1", "blue2" }).commander = enlist("ames", "colonel", "blue1")
      enlist("burke", "lieutenant-colonel", "blue2")
      enlist("cole", "major", "blue2")
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>piece("rgt").commander == piece("burke")</assert>
  </example>

  <example name="And then the major" scenario="call-to-arms" phase="south-day" covers="BAG-43">
    <setup>
      blue("petersburg", companies(2))
      gray("petersburg")
      engage("gray")
      form("rgt", "regiment", { "blue1", "blue2" }).commander = enlist("ames", "colonel", "blue1")
      enlist("burke", "lieutenant-colonel", "blue1")
      enlist("cole", "major", "blue2")
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [18]
      north: death-roll burke [8]
    </moves>
    <assert>piece("rgt").commander == piece("cole")</assert>
  </example>

  <example name="A lieutenant takes the company" scenario="call-to-arms" phase="north-day" covers="BAG-44">
    <setup>
      duel()
      piece("gray1").commander = enlist("ames", "captain", "gray1")
      enlist("burke", "lieutenant", "gray1")
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll ames [13]
    </moves>
    <assert>piece("gray1").commander == piece("burke")</assert>
  </example>

  <example name="Wounds heal by the next turn" scenario="call-to-arms" phase="accounts">
    <setup>enlist("ames", "captain").health = "wounded"</setup>
    <moves>north: end-phase</moves>
    <assert>is_fit(piece("ames"))</assert>
  </example>
</part>

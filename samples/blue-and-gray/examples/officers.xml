<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A colonel in the line gives his regiment 10%" scenario="call-to-arms" phase="north-day"
           unchecked="size-of-battle" covers="BAG-86">
    <setup>
      blue("petersburg")
      gray("petersburg", companies(10))
      form("y", "regiment", map(range(1, 10), function(i) return "gray" .. i end)).side = side("south")
      piece("y").commander = enlist("col", "colonel", "gray1")
    </setup>
    <moves>north: attack blue gray regiment</moves>
    <assert>piece("gray7").morale == 110</assert>
  </example>

  <example name="So he does at company level" scenario="call-to-arms" phase="north-day" covers="BAG-86">
    <setup>
      small_division()
      engage()
      piece("rgt").commander = enlist("ames", "colonel", "blue1")
    </setup>
    <moves>north: advance blue5 50</moves>
    <assert>morale_of("blue") == "110 110 100 100 100"</assert>
  </example>

  <example name="A lieutenant colonel gives nothing" scenario="call-to-arms" phase="north-day" covers="BAG-86">
    <setup>
      small_division()
      engage()
      piece("rgt").commander = enlist("ames", "lieutenant-colonel", "blue1")
    </setup>
    <moves>north: advance blue5 50</moves>
    <assert>morale_of("blue") == "100 100 100 100 100"</assert>
  </example>

  <example name="Nor a colonel whose company has fled" scenario="call-to-arms" phase="north-day" covers="BAG-86">
    <setup>
      small_division()
      engage()
      piece("rgt").commander = enlist("ames", "colonel", "blue1")
      piece("blue1").routed = true
    </setup>
    <moves>north: advance blue5 50</moves>
    <assert>morale_of("blue") == "100 100 100 100 100"</assert>
  </example>

  <example name="Nor one who is with another army" scenario="call-to-arms" phase="north-day" covers="BAG-86">
    <setup>
      small_division()
      engage()
      muster("far", "north", "boston", { "infantry" })
      piece("far1").parent = piece("rgt")
      piece("rgt").commander = enlist("ames", "colonel", "far1")
    </setup>
    <moves>north: advance blue5 50</moves>
    <assert>morale_of("blue") == "100 100 100 100 100"</assert>
  </example>

  <example name="A brigadier in front gives it to his brigade" scenario="call-to-arms" phase="north-day" covers="BAG-86">
    <setup>
      small_division()
      engage()
      piece("bde").commander = enlist("ames", "brigadier-general", "blue1")
    </setup>
    <moves>north: lead ames</moves>
    <assert>morale_of("blue") == "110 110 110 100 100"</assert>
  </example>

  <example name="A major general to his division" scenario="call-to-arms" phase="north-day" covers="BAG-86">
    <setup>
      small_division()
      engage()
      piece("div").commander = enlist("ames", "major-general", "blue1")
    </setup>
    <moves>north: lead ames</moves>
    <assert>morale_of("blue") == "110 110 110 110 100"</assert>
  </example>

  <example name="The senior general, with no formation, to his army" scenario="call-to-arms" phase="north-day" covers="BAG-86">
    <setup>
      small_division()
      engage()
      enlist("ames", "brigadier-general", "blue1")
    </setup>
    <moves>north: lead ames</moves>
    <assert>morale_of("blue") == "110 110 110 110 110"</assert>
  </example>

  <example name="A junior one to the regiment that he is with" scenario="call-to-arms" phase="north-day" covers="BAG-86">
    <setup>
      small_division()
      engage()
      enlist("ames", "brigadier-general", "blue1")
      enlist("burke", "major-general", "blue5")
    </setup>
    <moves>north: lead ames</moves>
    <assert>morale_of("blue") == "110 110 100 100 100"</assert>
  </example>

  <example name="A regiment at 90% loses its colonel, at regiment level: 80%" scenario="call-to-arms" phase="north-day"
           covers="BAG-94">
    <setup>
      blue("petersburg")
      gray("petersburg", companies(10))
      form("y", "regiment", map(range(1, 10), function(i) return "gray" .. i end)).side = side("south")
      piece("y").commander = enlist("col", "colonel", "gray1")
      game.morale_level = "regiment"
      engage("blue")
      for _, u in ipairs(units_of(piece("gray"))) do u.morale, u.inspired = 90, true end
    </setup>
    <moves>
      north: volley blue1 gray1 [10]
      south: death-roll col [19] => fate=dead
    </moves>
    <assert>sum(members_of(piece("y")), function(u) return u.morale end) / 10 == 80</assert>
  </example>

  <example name="At company level too, the whole regiment loses its colonel" scenario="call-to-arms" phase="south-day"
           covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      piece("rgt").commander = enlist("ames", "colonel", "blue1")
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "90 90 100 100 100"</assert>
  </example>

  <example name="And its major" scenario="call-to-arms" phase="south-day" covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      enlist("ames", "major", "blue1")
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "93 93 100 100 100"</assert>
  </example>

  <example name="But only the company loses its captain" scenario="call-to-arms" phase="south-day" covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      piece("blue1").commander = enlist("ames", "captain", "blue1")
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "95 100 100 100 100"</assert>
  </example>

  <example name="At regiment level the regiment loses him" scenario="call-to-arms" phase="south-day" covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      game.morale_level = "regiment"
      piece("blue1").commander = enlist("ames", "captain", "blue1")
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "95 95 100 100 100"</assert>
  </example>

  <example name="Unless his company is a player's, which stands apart" scenario="call-to-arms" phase="south-day" covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      game.morale_level = "regiment"
      piece("blue1").commander = enlist("ames", "captain", "blue1")
      piece("ames").player = "bob"
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "95 100 100 100 100"</assert>
  </example>

  <example name="A player's company still loses its colonel" scenario="call-to-arms" phase="south-day" covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      game.morale_level = "regiment"
      piece("rgt").commander = enlist("ames", "colonel", "blue1")
      piece("blue2").commander = enlist("burke", "captain", "blue2")
      piece("burke").player = "bob"
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "90 90 100 100 100"</assert>
  </example>

  <example name="A battalion loses its major" scenario="call-to-arms" phase="south-day" covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      form("bn", "battalion", { "blue1", "blue5" }).commander = enlist("ames", "major", "blue1")
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "93 100 100 100 93"</assert>
  </example>

  <example name="A brigade loses its brigadier" scenario="call-to-arms" phase="south-day" covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      piece("bde").commander = enlist("ames", "brigadier-general", "blue1")
      piece("ames").leading = true
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "85 85 85 100 100"</assert>
  </example>

  <example name="A division loses its major general" scenario="call-to-arms" phase="south-day" covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      piece("div").commander = enlist("ames", "major-general", "blue1")
      piece("ames").leading = true
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "85 85 85 85 100"</assert>
  </example>

  <example name="An army loses its senior general" scenario="call-to-arms" phase="south-day" covers="BAG-94">
    <setup>
      small_division()
      engage("gray")
      enlist("ames", "major-general", "blue1").leading = true
    </setup>
    <moves>
      south: volley gray1 blue1 [1]
      north: death-roll ames [8]
    </moves>
    <assert>morale_of("blue") == "85 85 85 85 85"</assert>
  </example>

  <example name="Men below lieutenant cost no morale" scenario="call-to-arms" phase="north-day" covers="BAG-94">
    <setup>
      duel()
      for n, rank in ipairs { "sergeant-major", "sergeant", "corporal", "private" } do
        enlist("p" .. n, rank, "gray1").leading = true
      end
    </setup>
    <moves>
      north: volley blue1 gray1 [1]
      south: death-roll p1 [18]
      south: death-roll p2 [18]
      south: death-roll p3 [18]
      south: death-roll p4 [18]
    </moves>
    <assert>piece("gray1").morale == 100</assert>
  </example>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Lee enters in the East" phase="csa-pulse" covers="CAV-01">
    <setup>
      clear_map()
      piece("lee").due = 1
    </setup>
    <moves>csa: enter lee 1306</moves>
    <assert>is_at("lee", "1306")</assert>
  </example>

  <example name="Lee does not enter in the West" phase="csa-pulse" breaks="lee-in-the-east" covers="CAV-01">
    <setup>
      clear_map()
      piece("lee").due = 1
    </setup>
    <moves>csa: enter lee 0909</moves>
  </example>

  <example name="Lee does not march west" phase="csa-pulse" breaks="lee-in-the-east" covers="CAV-01">
    <setup>
      clear_map()
      put("lee", "1107", { sp = 4 })
    </setup>
    <moves>
      csa: activate lee
      csa: move lee 1007
    </moves>
  </example>

  <example name="Lee may march west if only placement is barred" phase="csa-pulse" settings="lee-ban=placement" covers="CAV-01">
    <setup>
      clear_map()
      put("lee", "1107", { sp = 4 })
    </setup>
    <moves>
      csa: activate lee
      csa: move lee 1007
    </moves>
  </example>

  <example name="Lee does not react westward" phase="usa-pulse" breaks="lee-in-the-east" covers="CAV-01">
    <setup>
      clear_map()
      put("lee", "1107", { sp = 4 })
      put("thomas", "1106", { sp = 4 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 1107
      csa: react lee 1007 [6]
    </moves>
  </example>

  <example name="Lee driven west gives the Union a point" phase="usa-pulse" covers="CAV-02">
    <setup>
      clear_map()
      put("lee", "1107", { sp = 1 })
      put("thomas", "1106", { sp = 4 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 1107
      csa: decline
      usa: attack thomas [5] => outcome=-/D
      csa: retreat lee 1007
      usa: end-phase
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>side("usa").points == 1</assert>
  </example>

  <example name="A Confederate naval SP enters at a port" phase="csa-pulse" covers="CAV-03">
    <setup>
      clear_map()
      side("csa").reinforcements = 1
    </setup>
    <moves>csa: launch 0409</moves>
    <assert>#space("0409"):pieces { kind = "ship" } == 1</assert>
  </example>

  <example name="Atlanta is no port" phase="csa-pulse" breaks="either-navy" covers="CAV-03">
    <setup>
      clear_map()
      side("csa").reinforcements = 1
    </setup>
    <moves>csa: launch 0909</moves>
  </example>

  <example name="The counters and theaters that the rules name" covers="CAV-111">
    <assert>piece("lee").army and piece("stuart").cavalry and piece("sheridan").stars == 3</assert>
    <assert>
      piece("cherokee").sort == "civilized" and piece("comanche").sort == "indians" and piece("rangers").sort == "rangers"
    </assert>
    <assert>
      piece("tyler").sort == "gunboat" and piece("carondelet").sort == "ironclad" and piece("transports").sort == "transport"
    </assert>
    <assert>
      space("1306"):in_region("east") and space("0706"):in_region("west") and space("0207"):in_region("trans-mississippi")
    </assert>
    <assert>space("0704"):in_region("border")</assert>
  </example>

  <example name="A covered retreat that takes Lee west gives the Union a point" phase="usa-pulse" covers="CAV-02">
    <setup>
      clear_map()
      put("grant", "1306", { sp = 9 })
      put("lee", "1206", { sp = 2 })
      put("stuart", "1206", { horse = 2, attached_to = "lee" })
    </setup>
    <moves>
      usa: activate grant
      usa: move grant 1206
      csa: decline
      usa: attack grant [5] => outcome=-/D
      csa: retreat lee 1107
      csa: cover stuart 1007 [5]
      usa: end-phase
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>is_at("lee", "1007")</assert>
    <assert>side("usa").points == 1</assert>
  </example>

  <example name="So does a plain retreat before Grant" phase="usa-pulse" covers="CAV-02">
    <setup>
      clear_map()
      put("grant", "1206", { sp = 9 })
      put("lee", "1107", { sp = 3 })
    </setup>
    <moves>
      usa: activate grant
      usa: move grant 1107
      csa: decline
      usa: attack grant [4] => outcome=-/D
      csa: retreat lee 1007
      usa: end-phase
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>side("usa").points == 1</assert>
  </example>
</part>

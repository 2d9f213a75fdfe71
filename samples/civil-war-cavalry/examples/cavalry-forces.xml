<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="First forces by rank" phase="usa-pulse" covers="CAV-14 CAV-15 CAV-16 CAV-19">
    <setup>
      clear_map()
      put("sheridan", "0403")
      put("stoneman", "0503")
      put("grierson", "0403")
      put("dodge", "0403")
    </setup>
    <moves>
      usa: form sheridan => cavalry=4
      usa: form stoneman => cavalry=3
      usa: form grierson => cavalry=2
      usa: form dodge => cavalry=1
    </moves>
    <assert>side("usa").cp == 9 and piece("sheridan").horse == 4</assert>
  </example>

  <example name="A leader without a force commands no SP" phase="usa-pulse" breaks="leaders.limit" covers="CAV-14 CAV-17">
    <setup>
      clear_map()
      put("stoneman", "0403")
      garrison("usa", "0403", 1)
    </setup>
    <moves>
      usa: activate stoneman
      usa: pick-up stoneman 1
    </moves>
  </example>

  <example name="Only the first force is declared" phase="usa-pulse" breaks="forming" covers="CAV-14">
    <setup>
      clear_map()
      put("stoneman", "0403", { formed = true })
    </setup>
    <moves>usa: form stoneman</moves>
  </example>

  <example name="Forming may be made to need an activation" phase="usa-pulse" settings="forming=activation" breaks="forming"
           covers="CAV-14">
    <setup>
      clear_map()
      put("stoneman", "0403")
    </setup>
    <moves>usa: form stoneman</moves>
  </example>

  <example name="No forming in a border state" phase="usa-pulse" breaks="remounts" covers="CAV-15">
    <setup>
      clear_map()
      put("stoneman", "0704")
      occupy("usa", "0704")
    </setup>
    <moves>usa: form stoneman</moves>
  </example>

  <example name="No forming out of supply" phase="usa-pulse" breaks="remounts" covers="CAV-15">
    <setup>
      clear_map()
      put("stoneman", "0101")
      put("thomas", "0101", { sp = 2 })
      put("hardee", "0102", { sp = 1 })
      put("price", "0201", { sp = 1 })
    </setup>
    <moves>usa: form stoneman</moves>
  </example>

  <example name="Forming beside 2 demoralized SP" phase="csa-pulse" covers="CAV-16">
    <setup>
      clear_map()
      put("wheeler", "0609")
      put("hardee", "0610", { sp = 2, demoralized = true })
    </setup>
    <moves>csa: form wheeler</moves>
  </example>

  <example name="One SP is too few to form beside" phase="csa-pulse" breaks="remounts" covers="CAV-16 CAV-40">
    <setup>
      clear_map()
      put("wheeler", "0609")
      put("hardee", "0610", { sp = 1 })
    </setup>
    <moves>csa: form wheeler</moves>
  </example>

  <example name="Cavalry rides 6 MP for 1 CP" phase="csa-pulse" covers="CAV-17 CAV-21 CAV-23 CAV-28 CAV-30 CAV-110">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
    </setup>
    <moves>
      csa: activate wheeler [4]
      csa: move wheeler 0609 0610 0710 0709 0708 0707
    </moves>
    <assert>side("csa").cp == 8 and piece("wheeler").horse == 2 and is_at("wheeler", "0707")</assert>
  </example>

  <example name="Cavalry has no seventh MP" phase="csa-pulse" breaks="movement" covers="CAV-110">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
    </setup>
    <moves>
      csa: activate wheeler [4]
      csa: move wheeler 0609 0610 0710 0709 0708 0707 0706
    </moves>
  </example>

  <example name="Cavalry SP are not left behind" phase="csa-pulse" breaks="leaders.drop-off" covers="CAV-30">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
    </setup>
    <moves>
      csa: activate wheeler [4]
      csa: drop-off wheeler 1
    </moves>
  </example>

  <example name="Standard SP may be left behind" phase="usa-pulse" covers="CAV-30">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
    </setup>
    <moves>
      usa: activate thomas
      usa: drop-off thomas 1
    </moves>
    <assert>piece("thomas").sp == 3</assert>
  </example>

  <example name="CAV-O1: rolls of 2, 3 and 4, then a move" phase="csa-pulse" covers="CAV-21 CAV-25 CAV-26 CAV-28">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
      side("csa").cp = 3
    </setup>
    <moves>
      csa: activate wheeler [2] => orders=failed
      csa: activate wheeler [3] => orders=build-only
      csa: activate wheeler [4]
      csa: move wheeler 0609
    </moves>
    <assert>side("csa").cp == 0 and is_at("wheeler", "0609")</assert>
  </example>

  <example name="CAV-O1: no move after the 3" phase="csa-pulse" breaks="active-force" covers="CAV-26">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
      side("csa").cp = 3
    </setup>
    <moves>
      csa: activate wheeler [2]
      csa: activate wheeler [3]
      csa: move wheeler 0609
    </moves>
  </example>

  <example name="Nothing is done after a failed check" phase="csa-pulse" breaks="active-force" covers="CAV-25">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
    </setup>
    <moves>
      csa: activate wheeler [2]
      csa: move wheeler 0609
    </moves>
    <assert>side("csa").cp == 8</assert>
  </example>

  <example name="A difference point, with nothing to bring in" phase="csa-pulse" covers="CAV-22">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
      side("csa").difference = 1
    </setup>
    <moves>csa: activate wheeler pay=difference [4]</moves>
    <assert>side("csa").difference == 0 and side("csa").cp == 9</assert>
  </example>

  <example name="No difference point while SP wait" phase="csa-pulse" breaks="difference-for-cavalry" covers="CAV-22">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
      side("csa").difference, side("csa").reinforcements = 1, 1
    </setup>
    <moves>csa: activate wheeler pay=difference [4]</moves>
  </example>

  <example name="CAV-O2a: Hampton builds on a 3" phase="csa-pulse" covers="CAV-20 CAV-26 CAV-40 CAV-41">
    <setup>
      clear_map()
      put("hampton", "1207", { horse = 1 })
      place_token("csa", "depot", "1207")
    </setup>
    <moves>
      csa: activate hampton [3]
      csa: build hampton [3]
    </moves>
    <assert>piece("hampton").horse == 1</assert>
  </example>

  <example name="CAV-O2b: Hampton builds on a 4" phase="csa-pulse" covers="CAV-20 CAV-26 CAV-40 CAV-41">
    <setup>
      clear_map()
      put("hampton", "1207", { horse = 1 })
      place_token("csa", "depot", "1207")
    </setup>
    <moves>
      csa: activate hampton [3]
      csa: build hampton [4]
    </moves>
    <assert>piece("hampton").horse == 2</assert>
  </example>

  <example name="CAV-O2c: Hampton builds on a 6" phase="csa-pulse" covers="CAV-20 CAV-26 CAV-40 CAV-41">
    <setup>
      clear_map()
      put("hampton", "1207", { horse = 1 })
      place_token("csa", "depot", "1207")
    </setup>
    <moves>
      csa: activate hampton [3]
      csa: build hampton [6]
    </moves>
    <assert>piece("hampton").horse == 3</assert>
  </example>

  <example name="The activation roll may serve for building" phase="csa-pulse" settings="building-roll=same" covers="CAV-41">
    <setup>
      clear_map()
      put("hampton", "1306", { horse = 1 })
    </setup>
    <moves>
      csa: activate hampton [4]
      csa: build hampton
    </moves>
    <assert>piece("hampton").horse == 2</assert>
  </example>

  <example name="A full force does not build" phase="csa-pulse" breaks="building" covers="CAV-20">
    <setup>
      clear_map()
      put("hampton", "1306", { horse = 3 })
    </setup>
    <moves>
      csa: activate hampton [4]
      csa: build hampton [6]
    </moves>
  </example>

  <example name="No building after moving" phase="csa-pulse" breaks="building" covers="CAV-28">
    <setup>
      clear_map()
      put("hampton", "1307", { horse = 1 })
    </setup>
    <moves>
      csa: activate hampton [4]
      csa: move hampton 1306
      csa: build hampton [6]
    </moves>
  </example>

  <example name="No moving after building" phase="csa-pulse" breaks="active-force" covers="CAV-28">
    <setup>
      clear_map()
      put("hampton", "1306", { horse = 1 })
    </setup>
    <moves>
      csa: activate hampton [4]
      csa: build hampton [6]
      csa: move hampton 1307
    </moves>
  </example>

  <example name="CAV-O3: recovery at a cost" phase="csa-pulse" covers="CAV-24 CAV-26 CAV-47">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2, demoralized = true })
    </setup>
    <moves>csa: activate wheeler [4 2]</moves>
    <assert>not piece("wheeler").demoralized and piece("wheeler").horse == 1 and not Activation.may_act(piece("wheeler"))</assert>
  </example>

  <example name="Recovery on a good second check" phase="csa-pulse" covers="CAV-47">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2, demoralized = true })
    </setup>
    <moves>csa: activate wheeler [4 4]</moves>
    <assert>not piece("wheeler").demoralized and piece("wheeler").horse == 2</assert>
  </example>

  <example name="Recovery at once, even out of supply" phase="csa-pulse" covers="CAV-27 CAV-45">
    <setup>
      clear_map()
      put("wheeler", "0101", { horse = 2, demoralized = true })
    </setup>
    <moves>
      csa: activate wheeler [5]
      csa: move wheeler 0102
    </moves>
    <assert>not piece("wheeler").demoralized and piece("wheeler").horse == 2</assert>
  </example>

  <example name="Infantry does not rally out of supply" phase="csa-pulse" breaks="demoralization.rally" covers="CAV-45">
    <setup>
      clear_map()
      put("hardee", "0101", { sp = 2, demoralized = true })
    </setup>
    <moves>csa: rally hardee</moves>
  </example>

  <example name="Cavalry does not rally as infantry does" phase="csa-pulse" breaks="cavalry-recovery" covers="CAV-45">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2, demoralized = true })
    </setup>
    <moves>csa: rally wheeler</moves>
  </example>

  <example name="An initiative check is one ordinary die" phase="usa-pulse" breaks="provost/dice" covers="CAV-23">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3 })
    </setup>
    <moves>usa: activate stoneman [7]</moves>
  </example>

  <example name="A failed second check costs just 1 cavalry SP" phase="usa-pulse" covers="CAV-47">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3, demoralized = true })
    </setup>
    <moves>usa: activate stoneman [4 3]</moves>
    <assert>piece("stoneman").horse == 2 and not piece("stoneman").demoralized</assert>
  </example>

  <example name="At -1, a second check of 5 still beats a 3" phase="usa-pulse" settings="recovery-roll=minus-one"
           covers="CAV-47">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3, demoralized = true })
    </setup>
    <moves>usa: activate stoneman [4 5]</moves>
    <assert>piece("stoneman").horse == 3</assert>
  </example>

  <example name="Cavalry that equals its rating is told why it may not move" phase="csa-pulse">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
    </setup>
    <moves>csa: activate wheeler [3] => orders=build-only</moves>
    <assert>value("why-idle", piece("wheeler")):contains("equalled")</assert>
  </example>
</part>

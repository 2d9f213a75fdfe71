<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A wounded leader loses his force and builds anew" phase="usa-pulse" covers="CAV-29 CAV-30 CAV-39 CAV-59">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 2 })
      put("wheeler", "0609", { horse = 3 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: screen wheeler 0610 [1 5] => wheeler=wounded
      usa: end-phase
      csa: end-phase
      usa: end-phase
      csa: end-phase
      usa: roll-difference [3 3]
      usa: end-phase
      csa: enter wheeler 0909
      csa: activate wheeler
      csa: build wheeler [4]
    </moves>
    <assert>piece("wheeler").horse == 1</assert>
  </example>

  <example name="A leader keeps a token force, 2 hexes off" phase="usa-pulse" covers="CAV-31 CAV-32">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("wheeler", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [3 6] => outcome=-/1
      csa: keep-cadre wheeler 0607
    </moves>
    <assert>piece("wheeler").cadre and is_at("wheeler", "0607")</assert>
  </example>

  <example name="The token force may not stop next to the enemy" phase="usa-pulse" breaks="cadres" covers="CAV-32">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("wheeler", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [3 6] => outcome=-/1
      csa: keep-cadre wheeler 0610
    </moves>
  </example>

  <example name="A leader goes to the track instead" phase="usa-pulse" covers="CAV-31">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("wheeler", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [3 6] => outcome=-/1
      csa: leave-field wheeler
    </moves>
    <assert>piece("wheeler").at == nil and piece("wheeler").due == 2</assert>
  </example>

  <example name="Token cavalry fights and falls as a token" phase="usa-pulse" covers="CAV-38">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("wheeler", "0609", { cadre = true })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [2] => defence=0.25 outcome=-/D
    </moves>
    <assert>piece("wheeler").at == nil and not piece("wheeler").cadre</assert>
  </example>

  <example name="A token force disbands and its leader moves" phase="csa-pulse" covers="CAV-36">
    <setup>
      clear_map()
      put("wheeler", "0608", { cadre = true })
    </setup>
    <moves>
      csa: disband wheeler
      csa: move wheeler 0609
    </moves>
    <assert>not piece("wheeler").cadre and side("csa").cp == 8</assert>
  </example>

  <example name="Only a token force disbands so" phase="csa-pulse" breaks="disbanding-a-cadre" covers="CAV-36">
    <setup>
      clear_map()
      put("wheeler", "0608", { horse = 2 })
    </setup>
    <moves>csa: disband wheeler</moves>
  </example>

  <example name="Attrition takes a cavalry SP" phase="csa-pulse" covers="CAV-46">
    <setup>
      clear_map()
      put("wheeler", "0101", { horse = 3, demoralized = true })
    </setup>
    <moves>
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>piece("wheeler").horse == 2 and piece("wheeler").demoralized</assert>
  </example>

  <example name="Attrition read as a standard SP" phase="csa-pulse" settings="cavalry-attrition=standard" covers="CAV-46">
    <setup>
      clear_map()
      put("wheeler", "0101", { horse = 3, demoralized = true })
    </setup>
    <moves>
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>piece("wheeler").horse == 1</assert>
  </example>

  <example name="Demoralized infantry leaves cavalry steady" phase="csa-pulse" covers="CAV-48">
    <setup>
      clear_map()
      put("hardee", "0608", { sp = 2, demoralized = true })
      put("wheeler", "0609", { horse = 2 })
    </setup>
    <moves>
      csa: activate hardee
      csa: move hardee 0609
    </moves>
    <assert>not piece("wheeler").demoralized</assert>
  </example>

  <example name="Demoralized cavalry leaves infantry steady" phase="csa-pulse" covers="CAV-48">
    <setup>
      clear_map()
      put("hardee", "0608", { sp = 2 })
      put("wheeler", "0609", { horse = 2, demoralized = true })
    </setup>
    <moves>
      csa: activate hardee
      csa: move hardee 0609
    </moves>
    <assert>not piece("hardee").demoralized</assert>
  </example>

  <example name="A point of loss is 2 cavalry SP" phase="usa-pulse" covers="CAV-18">
    <setup>
      clear_map()
      put("sheridan", "0608", { horse = 4 })
      put("hardee", "0609", { sp = 2 })
    </setup>
    <moves>
      usa: activate sheridan [6]
      usa: move sheridan 0609
      usa: attack sheridan [3 6 6] => outcome=1/1
    </moves>
    <assert>piece("sheridan").horse == 2</assert>
  </example>

  <example name="Beaten cavalry with nowhere to go surrenders" phase="usa-pulse">
    <setup>
      clear_map()
      put("thomas", "0102", { sp = 4 })
      put("curtis", "0201", { sp = 1 })
      put("grant", "0202", { sp = 1 })
      put("morgan", "0101", { horse = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0101
      usa: attack thomas [2] => odds=4:1 outcome=-/D
    </moves>
    <assert>piece("morgan").horse == 0 and side("usa").victories == 1</assert>
  </example>
</part>

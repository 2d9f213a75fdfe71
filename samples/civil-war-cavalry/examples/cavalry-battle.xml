<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="CAV-O6a: 3 cavalry SP against cavalry" phase="usa-pulse" covers="CAV-18 CAV-73">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3 })
      put("wheeler", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: activate stoneman [6]
      usa: move stoneman 0609
      csa: decline
      usa: attack stoneman [5] => attack=1.5 defence=1
    </moves>
  </example>

  <example name="CAV-O6b: 3 cavalry SP against a main force" phase="usa-pulse" covers="CAV-18 CAV-72">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3 })
      put("hardee", "0609", { sp = 1 })
    </setup>
    <moves>
      usa: activate stoneman [6]
      usa: move stoneman 0609
      usa: attack stoneman [5] => attack=1
    </moves>
  </example>

  <example name="CAV-O6c: 1 cavalry SP beside 4 standard SP" phase="usa-pulse" covers="CAV-72">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 4 })
      put("wheeler", "0609", { horse = 1, attached_to = "hardee" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => defence=4
    </moves>
  </example>

  <example name="3 cavalry SP against a token" phase="usa-pulse" covers="CAV-73">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3 })
      put("rangers", "0609")
    </setup>
    <moves>
      usa: activate stoneman [6]
      usa: move stoneman 0609
      usa: attack stoneman [5] => attack=1.5 defence=0.25 odds=4:1
    </moves>
  </example>

  <example name="The 3 to 1 of the source" phase="usa-pulse" settings="token-against-cavalry=half" covers="CAV-73">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3 })
      put("rangers", "0609")
    </setup>
    <moves>
      usa: activate stoneman [6]
      usa: move stoneman 0609
      usa: attack stoneman [5] => odds=3:1
    </moves>
  </example>

  <example name="Beaten cavalry is demoralized like any force" phase="usa-pulse" covers="CAV-42">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3 })
      put("wheeler", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: activate stoneman [6]
      usa: move stoneman 0609
      csa: decline
      usa: attack stoneman [5]
      csa: retreat wheeler 0610
    </moves>
    <assert>piece("wheeler").demoralized</assert>
  </example>

  <example name="Cavalry uses its own tactical rating" phase="usa-pulse">
    <setup>
      clear_map()
      put("sheridan", "0608", { horse = 2 })
      put("wheeler", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: activate sheridan [6]
      usa: move sheridan 0609
      csa: decline
      usa: attack sheridan [4] => outcome=-/D
    </moves>
  </example>

  <example name="A token force lends an army its rating and no strength" phase="usa-pulse" covers="CAV-35">
    <setup>
      clear_map()
      put("rosecrans", "0608", { sp = 1 })
      put("sheridan", "0608", { cadre = true, attached_to = "rosecrans" })
      put("wheeler", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: activate rosecrans
      usa: move rosecrans 0609
      csa: decline
      usa: attack rosecrans [4] => attack=1 outcome=-/D
    </moves>
  </example>

  <example name="A token force helps its army react" phase="usa-pulse" covers="CAV-35">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 3 })
      put("stuart", "0609", { cadre = true, attached_to = "bragg" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: react bragg 0610 [3]
    </moves>
    <assert>is_at("bragg", "0610") and is_at("stuart", "0610")</assert>
  </example>

  <example name="Cavalry loses two columns against a fort" phase="usa-pulse" covers="CAV-81">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3 })
      place_token("csa", "fort", "0609")
    </setup>
    <moves>
      usa: activate stoneman [6]
      usa: move stoneman 0609
      usa: attack stoneman [3] => odds=2:1
    </moves>
  </example>

  <example name="An army counts no cavalry against a fort" phase="usa-pulse" covers="CAV-82">
    <setup>
      clear_map()
      put("rosecrans", "0608", { sp = 4 })
      put("stoneman", "0608", { horse = 2, attached_to = "rosecrans" })
      put("hardee", "0609", { sp = 2 })
      place_token("csa", "fort", "0609")
    </setup>
    <moves>
      usa: activate rosecrans
      usa: move rosecrans 0609
      usa: attack rosecrans [5] => attack=4
    </moves>
  </example>

  <example name="A covered retreat goes a hex further" phase="usa-pulse" covers="CAV-66 CAV-67 CAV-71">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, attached_to = "hardee" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat hardee 0610
      csa: cover wheeler 0710 [4]
    </moves>
    <assert>is_at("hardee", "0710") and is_at("wheeler", "0610") and piece("wheeler").demoralized</assert>
  </example>

  <example name="On an equal roll the army escapes though he falls" phase="usa-pulse" covers="CAV-68">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, attached_to = "hardee" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat hardee 0610
      csa: cover wheeler 0710 [3 1 5]
    </moves>
    <assert>is_at("hardee", "0710") and piece("wheeler").at == nil</assert>
  </example>

  <example name="On a low roll he risks himself for nothing" phase="usa-pulse" covers="CAV-69">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, attached_to = "hardee" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat hardee 0610
      csa: cover wheeler 0710 [2 6]
    </moves>
    <assert>is_at("hardee", "0610") and is_at("wheeler", "0610")</assert>
  </example>

  <example name="Covering against cavalry is at -1" phase="usa-pulse" covers="CAV-70">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("stoneman", "0608", { horse = 3, attached_to = "thomas" })
      put("hardee", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, attached_to = "hardee" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat hardee 0610
      csa: cover wheeler 0710 [3 6]
    </moves>
    <assert>is_at("hardee", "0610")</assert>
  </example>

  <example name="Earlier demoralization gives -1" phase="usa-pulse" covers="CAV-71">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, attached_to = "hardee", demoralized = true })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat hardee 0610
      csa: cover wheeler 0710 [3 6]
    </moves>
    <assert>is_at("hardee", "0610")</assert>
  </example>

  <example name="The retreat of a 1-star general is not covered" phase="usa-pulse" breaks="provost/decision" covers="CAV-66">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("price", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, attached_to = "price" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat price 0610
      csa: cover wheeler 0710
    </moves>
  </example>

  <example name="The extra hex is next to the first" phase="usa-pulse" breaks="covering" covers="CAV-66">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, attached_to = "hardee" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat hardee 0610
      csa: cover wheeler 0810 [4]
    </moves>
  </example>

  <example name="Only cavalry covers" phase="usa-pulse" breaks="covering" covers="CAV-66">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, attached_to = "hardee" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat hardee 0610
      csa: cover hardee [4]
    </moves>
  </example>

  <example name="Sheridan loses two columns against a fort" phase="usa-pulse" covers="CAV-81">
    <setup>
      clear_map()
      place_token("csa", "fort", "0609")
      put("hardee", "0609", { sp = 1 })
      put("curtis", "0608")
      put("sheridan", "0608", { horse = 4 })
    </setup>
    <moves>
      usa: activate sheridan [6]
      usa: move sheridan 0609
      usa: attack sheridan [3] => odds=1:3
    </moves>
  </example>

  <example name="Against cavalry a 5 still beats a 3, with no loss check" phase="usa-pulse" covers="CAV-70">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("stoneman", "0608", { horse = 3, attached_to = "thomas" })
      put("hardee", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, attached_to = "hardee" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat hardee 0610
      csa: cover wheeler 0710 [5]
    </moves>
    <assert>is_at("hardee", "0710") and is_at("wheeler", "0610")</assert>
  </example>

  <example name="So it does after earlier demoralization" phase="usa-pulse" covers="CAV-71">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 3 })
      put("wheeler", "0609", { horse = 2, demoralized = true, attached_to = "hardee" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5] => outcome=-/D
      csa: retreat hardee 0610
      csa: cover wheeler 0710 [5]
    </moves>
    <assert>is_at("hardee", "0710") and is_at("wheeler", "0610")</assert>
  </example>
</part>

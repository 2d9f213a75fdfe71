<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Cavalry that failed its check follows no general" phase="usa-pulse" covers="CAV-25">
    <setup>
      clear_map()
      put("curtis", "0602")
      put("grierson", "0602", { horse = 2 })
    </setup>
    <moves>
      usa: activate grierson [1] => orders=failed
      usa: attach grierson curtis
      usa: activate curtis
      usa: move curtis 0603 0604 0605 0606 0607 0608
    </moves>
    <assert>is_at("grierson", "0602")</assert>
  </example>

  <example name="The mules do not follow a general for 6 MP" phase="usa-pulse" covers="CAV-98">
    <setup>
      clear_map()
      put("curtis", "0602")
      put("streight", "0602", { horse = 1 })
    </setup>
    <moves>
      usa: attach streight curtis
      usa: activate curtis
      usa: move curtis 0603 0604 0605 0606 0607 0608
    </moves>
    <assert>not is_at("streight", "0608")</assert>
  </example>

  <example name="Nor does Hampton's infantry" phase="csa-pulse" covers="CAV-109">
    <setup>
      clear_map()
      put("price", "0602")
      put("hampton", "0602", { horse = 3, sp = 1 })
    </setup>
    <moves>
      csa: attach hampton price
      csa: activate price
      csa: move price 0603 0604 0605 0606 0607 0608
    </moves>
    <assert>not is_at("hampton", "0608")</assert>
  </example>

  <example name="Cavalry under a lone general loses a column against a fort" phase="usa-pulse" covers="CAV-81">
    <setup>
      clear_map()
      place_token("csa", "fort", "0609")
      put("hardee", "0609", { sp = 1 })
      put("curtis", "0608")
      put("sheridan", "0608", { horse = 4 })
    </setup>
    <moves>
      usa: attach sheridan curtis
      usa: activate curtis
      usa: move curtis 0609
      usa: attack curtis [2 6 6] => odds=1:3
    </moves>
  </example>

  <example name="Demoralized cavalry does not attack under a lone general" phase="usa-pulse" breaks="demoralization"
           covers="CAV-42">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, demoralized = true })
      put("morgan", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: attach stoneman curtis
      usa: activate curtis
      usa: move curtis 0609
      csa: decline
      usa: attack curtis [5]
    </moves>
  </example>

  <example name="A general pays his initiative to lead cavalry 6 MP" phase="usa-pulse">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, attached_to = "curtis" })
    </setup>
    <moves>
      usa: activate curtis
      usa: move curtis 0609 0610 0710 0709 0708 0707
    </moves>
    <assert>is_at("stoneman", "0707") and side("usa").cp == 6</assert>
  </example>

  <example name="The mules follow for 5 MP, and no further" phase="usa-pulse" covers="CAV-98">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("streight", "0608", { horse = 1, attached_to = "curtis" })
    </setup>
    <moves>
      usa: activate curtis
      usa: move curtis 0609 0610 0710 0709 0708
      usa: move curtis 0707
    </moves>
    <assert>is_at("streight", "0708") and piece("streight").attached_to == nil</assert>
  </example>

  <example name="Indians keep their own pace too" phase="csa-pulse">
    <setup>
      clear_map()
      put("price", "0608")
      put("cherokee", "0608", { attached_to = "price" })
    </setup>
    <moves>
      csa: activate price
      csa: move price 0609 0610 0710 0709
      csa: move price 0708
    </moves>
    <assert>is_at("cherokee", "0709")</assert>
  </example>

  <example name="Cavalry that equalled its rating stays behind an army" phase="usa-pulse" covers="CAV-26">
    <setup>
      clear_map()
      put("rosecrans", "0608", { sp = 4 })
      put("stoneman", "0608", { horse = 3, attached_to = "rosecrans" })
    </setup>
    <moves>
      usa: activate stoneman [3] => orders=build-only
      usa: activate rosecrans
      usa: move rosecrans 0609
    </moves>
    <assert>is_at("stoneman", "0608")</assert>
  </example>

  <example name="Cavalry that built stays behind" phase="usa-pulse" covers="CAV-28">
    <setup>
      clear_map()
      put("curtis", "0803")
      put("stoneman", "0803", { horse = 1, attached_to = "curtis" })
    </setup>
    <moves>
      usa: activate stoneman [6]
      usa: build stoneman [4]
      usa: activate curtis
      usa: move curtis 0802
    </moves>
    <assert>is_at("stoneman", "0803")</assert>
  </example>

  <example name="A new check lets it follow" phase="usa-pulse" covers="CAV-25">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, attached_to = "curtis" })
    </setup>
    <moves>
      usa: activate stoneman [1]
      usa: activate stoneman [4]
      usa: activate curtis
      usa: move curtis 0609
    </moves>
    <assert>is_at("stoneman", "0609")</assert>
  </example>

  <example name="Cavalry that failed its check follows nobody into battle" phase="usa-pulse" breaks="who-attacks"
           covers="CAV-25">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, attached_to = "curtis" })
      put("hardee", "0609", { sp = 1 })
    </setup>
    <moves>
      usa: activate stoneman [1]
      usa: activate curtis
      usa: move curtis 0609
    </moves>
  </example>

  <example name="Nor does it fight where it stands" phase="usa-pulse" breaks="who-attacks" covers="CAV-25">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, attached_to = "curtis" })
      place_token("csa", "depot", "0608")
    </setup>
    <moves>
      usa: activate stoneman [1]
      usa: activate curtis
      usa: attack curtis [4]
    </moves>
  </example>

  <example name="A general who has shed his infantry does not fetch cavalry" phase="usa-pulse" breaks="lone-generals">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("grierson", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: drop-off thomas 4
      usa: move thomas 0609
      usa: activate grierson [1] => orders=failed
      usa: attach grierson thomas
    </moves>
  </example>

  <example name="A general activated alone leads no newly formed cavalry" phase="usa-pulse" breaks="active-force">
    <setup>
      clear_map()
      put("curtis", "0803")
      put("stoneman", "0803", { attached_to = "curtis" })
    </setup>
    <moves>
      usa: activate curtis
      usa: form stoneman
      usa: move curtis 0802
    </moves>
  </example>

  <example name="Nor cavalry that joined him while he borrowed an SP" phase="usa-pulse" breaks="active-force">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3 })
      garrison("usa", "0608", 1)
    </setup>
    <moves>
      usa: activate curtis
      usa: pick-up curtis 1
      usa: attach stoneman curtis
      usa: drop-off curtis 1
      usa: move curtis 0609
    </moves>
  </example>

  <example name="A general with only cavalry takes no difference point while SP wait" phase="usa-pulse"
           breaks="difference-for-cavalry" covers="CAV-22">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, attached_to = "curtis" })
      side("usa").reinforcements, side("usa").difference = 1, 3
    </setup>
    <moves>usa: activate curtis pay=difference</moves>
  </example>

  <example name="Cavalry under a lone general does not ride through the enemy" phase="usa-pulse">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, attached_to = "curtis" })
      put("hardee", "0609", { sp = 1 })
    </setup>
    <moves>
      usa: activate curtis
      usa: move curtis 0609 0610
    </moves>
    <assert>is_at("stoneman", "0609") and pending().action == "attack"</assert>
  </example>

  <example name="Demoralized cavalry is not led into an enemy hex" phase="usa-pulse" breaks="demoralization" covers="CAV-42">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, demoralized = true, attached_to = "curtis" })
      put("hardee", "0609", { sp = 1 })
    </setup>
    <moves>
      usa: activate curtis
      usa: move curtis 0609
    </moves>
  </example>

  <example name="Nor against a depot" phase="usa-pulse" breaks="demoralization" covers="CAV-42">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, demoralized = true, attached_to = "curtis" })
      place_token("csa", "depot", "0608")
    </setup>
    <moves>
      usa: activate curtis
      usa: attack curtis [4]
    </moves>
  </example>

  <example name="Steady infantry attacks without its demoralized cavalry" phase="usa-pulse" covers="CAV-42">
    <setup>
      clear_map()
      put("curtis", "0608", { sp = 2 })
      put("stoneman", "0608", { horse = 3, demoralized = true, attached_to = "curtis" })
      put("hardee", "0609", { sp = 1 })
    </setup>
    <moves>
      usa: activate curtis
      usa: move curtis 0609
      usa: attack curtis [4] => attack=2
    </moves>
  </example>

  <example name="Demoralized pursuers catch nobody" phase="usa-pulse" covers="CAV-56">
    <setup>
      clear_map()
      put("curtis", "0608", { sp = 2 })
      put("stoneman", "0608", { horse = 3, demoralized = true, attached_to = "curtis" })
      put("wheeler", "0609", { horse = 2 })
    </setup>
    <moves>
      usa: activate curtis
      usa: move curtis 0609
      csa: evade wheeler 0610 [3]
    </moves>
    <assert>is_at("wheeler", "0610")</assert>
  </example>

  <example name="One infantry SP does not let cavalry storm a fort" phase="usa-pulse" covers="CAV-82">
    <setup>
      clear_map()
      put("curtis", "0608", { sp = 1 })
      put("sheridan", "0608", { horse = 4, attached_to = "curtis" })
      put("hardee", "0609", { sp = 1 })
      place_token("csa", "fort", "0609")
    </setup>
    <moves>
      usa: activate curtis
      usa: move curtis 0609
      usa: attack curtis [3] => attack=1
    </moves>
  </example>

  <example name="Cavalry under a lone general pays 1 MP to fight a marker" phase="usa-pulse" covers="CAV-80">
    <setup>
      clear_map()
      put("curtis", "0704")
      put("stoneman", "0704", { horse = 3, attached_to = "curtis" })
      occupy("csa", "0704")
    </setup>
    <moves>
      usa: activate curtis
      usa: attack curtis [4]
    </moves>
    <assert>game.spent == 1</assert>
  </example>

  <example name="After 5 MP the mules have none left to fight it" phase="usa-pulse" breaks="who-attacks" covers="CAV-80 CAV-98">
    <setup>
      clear_map()
      put("curtis", "0709")
      put("streight", "0709", { horse = 1, attached_to = "curtis" })
      occupy("csa", "0704")
    </setup>
    <moves>
      usa: activate curtis
      usa: move curtis 0708 0707 0706 0705 0704
      usa: attack curtis [4]
    </moves>
  </example>

  <example name="Cavalry under a lone general lives off a depot" phase="usa-pulse" covers="CAV-75">
    <setup>
      clear_map()
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, attached_to = "curtis" })
      place_token("csa", "depot", "0608")
    </setup>
    <moves>
      usa: activate curtis
      usa: attack curtis [4]
    </moves>
    <assert>piece("stoneman").fed</assert>
  </example>

  <example name="A token force under a lone general falls with the marker" phase="usa-pulse" covers="CAV-37">
    <setup>
      clear_map()
      put("curtis", "0704")
      put("stoneman", "0704", { cadre = true, attached_to = "curtis" })
      occupy("csa", "0704")
    </setup>
    <moves>
      usa: activate curtis
      usa: attack curtis [3] => outcome=D/D
    </moves>
    <assert>space("0704").owner == nil</assert>
  </example>

  <example name="Cavalry under a lone general may retreat before combat" phase="csa-pulse" covers="CAV-49">
    <setup>
      clear_map()
      put("hardee", "0609", { sp = 4 })
      put("curtis", "0608")
      put("stoneman", "0608", { horse = 3, attached_to = "curtis" })
    </setup>
    <moves>
      csa: activate hardee
      csa: move hardee 0608
      usa: evade stoneman 0607 [4]
    </moves>
    <assert>is_at("stoneman", "0607")</assert>
  </example>
</part>

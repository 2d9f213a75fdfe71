<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="CAV-O7a: an equal roll closes the hex" phase="usa-pulse" covers="CAV-74">
    <setup>
      clear_map()
      put("thomas", "0101", { sp = 2 })
      place_token("usa", "depot", "0301")
      put("hardee", "0102", { sp = 1 })
      put("wheeler", "0201", { horse = 2 })
    </setup>
    <moves>usa: trace-supply thomas [3] => supplied=no</moves>
    <assert>contains(side("usa").closed_hexes, space("0201"))</assert>
  </example>

  <example name="CAV-O7b: a lower roll lets supply pass" phase="usa-pulse" covers="CAV-74">
    <setup>
      clear_map()
      put("thomas", "0101", { sp = 2 })
      place_token("usa", "depot", "0301")
      put("hardee", "0102", { sp = 1 })
      put("wheeler", "0201", { horse = 2 })
    </setup>
    <moves>usa: trace-supply thomas [2] => supplied=yes</moves>
    <assert>is_supplied(piece("thomas"))</assert>
  </example>

  <example name="CAV-O7c: a token force makes no roll" phase="csa-pulse" covers="CAV-33">
    <setup>
      clear_map()
      put("thomas", "0101", { sp = 2 })
      place_token("usa", "depot", "0301")
      put("hardee", "0102", { sp = 1 })
      put("wheeler", "0201", { cadre = true })
    </setup>
    <moves>
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>not piece("thomas").demoralized</assert>
  </example>

  <example name="The roll is asked for in the supply phase" phase="csa-pulse" covers="CAV-74">
    <setup>
      clear_map()
      put("thomas", "0101", { sp = 2 })
      place_token("usa", "depot", "0301")
      put("hardee", "0102", { sp = 1 })
      put("wheeler", "0201", { horse = 2 })
    </setup>
    <moves>
      csa: end-phase
      usa: end-phase
      csa: end-phase
      usa: trace-supply thomas [5]
    </moves>
    <assert>piece("thomas").demoralized</assert>
  </example>

  <example name="A token force converts no railroad" phase="csa-pulse" breaks="cavalry-conversion" covers="CAV-33">
    <setup>
      clear_map()
      put("morgan", "0705", { cadre = true })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: convert morgan rail
    </moves>
  </example>

  <example name="Cavalry beats a depot and lives off it" phase="csa-pulse" covers="CAV-04 CAV-12 CAV-75 CAV-77">
    <setup>
      clear_map()
      put("morgan", "0101", { horse = 2 })
      place_token("usa", "depot", "0101")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: attack morgan [3] => defence=0.25
    </moves>
    <assert>not has_token("0101", "depot") and is_supplied(piece("morgan"))</assert>
  </example>

  <example name="Cavalry does not burn a depot without a fight" phase="csa-pulse" breaks="cavalry-and-depots"
           covers="CAV-04 CAV-75">
    <setup>
      clear_map()
      put("morgan", "0101", { horse = 2 })
      place_token("usa", "depot", "0101")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: burn-depot morgan
    </moves>
  </example>

  <example name="Cavalry does not convert a depot" phase="csa-pulse" breaks="cavalry-and-depots conversion.convert"
           covers="CAV-77">
    <setup>
      clear_map()
      put("morgan", "0101", { horse = 2 })
      place_token("usa", "depot", "0101")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: convert morgan depot
    </moves>
  </example>

  <example name="A guarded depot adds nothing" phase="usa-pulse" covers="CAV-76">
    <setup>
      clear_map()
      put("stoneman", "0608", { horse = 3 })
      put("hardee", "0609", { sp = 1 })
      place_token("csa", "depot", "0609")
    </setup>
    <moves>
      usa: activate stoneman [6]
      usa: move stoneman 0609
      usa: attack stoneman [5] => defence=1
    </moves>
  </example>

  <example name="Cavalry converts a neutral city and railroad" phase="csa-pulse" covers="CAV-78 CAV-79">
    <setup>
      clear_map()
      put("morgan", "0704", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: convert morgan city
      csa: convert morgan rail
    </moves>
    <assert>space("0704").owner == side("csa") and space("0704").rail_owner == side("csa") and game.spent == 2</assert>
  </example>

  <example name="Cavalry takes no Northern city" phase="csa-pulse" breaks="cavalry-conversion" covers="CAV-78 CAV-79">
    <setup>
      clear_map()
      put("morgan", "0803", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: convert morgan city
    </moves>
  </example>

  <example name="A held city takes a fight and 2 MP" phase="csa-pulse" settings="token-fight-mp=extra" covers="CAV-80">
    <setup>
      clear_map()
      put("morgan", "0706", { horse = 2 })
      occupy("usa", "0706")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: attack morgan [3]
      csa: convert morgan city
    </moves>
    <assert>space("0706").owner == side("csa") and game.spent == 2</assert>
  </example>

  <example name="A held city takes a fight and 1 MP" phase="csa-pulse" settings="token-fight-mp=same" covers="CAV-80">
    <setup>
      clear_map()
      put("morgan", "0706", { horse = 2 })
      occupy("usa", "0706")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: attack morgan [3]
      csa: convert morgan city
    </moves>
    <assert>space("0706").owner == side("csa") and game.spent == 1</assert>
  </example>

  <example name="A stockade is beaten and converted" phase="csa-pulse" covers="CAV-80">
    <setup>
      clear_map()
      put("morgan", "0105", { horse = 2 })
      place_token("usa", "stockade", "0105")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: attack morgan [3]
      csa: convert morgan stockade
    </moves>
    <assert>token_at(space("0105"), "stockade").side == side("csa") and game.spent == 2</assert>
  </example>

  <example name="The fight for a city needs its MP" phase="csa-pulse" breaks="attacking" covers="CAV-80">
    <setup>
      clear_map()
      put("morgan", "0608", { horse = 2 })
      occupy("usa", "0706")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0609 0710 0709 0708 0707 0706
      csa: attack morgan [3]
    </moves>
  </example>

  <example name="Token and marker both fall: a city at home is regained" phase="csa-pulse" covers="CAV-37">
    <setup>
      clear_map()
      put("morgan", "0706", { cadre = true })
      occupy("usa", "0706")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: attack morgan [3] => outcome=D/D
    </moves>
    <assert>space("0706").owner == side("csa") and piece("morgan").at == nil</assert>
  </example>

  <example name="Token and marker both fall: a city on the border turns neutral" phase="csa-pulse" covers="CAV-37">
    <setup>
      clear_map()
      put("morgan", "0704", { cadre = true })
      occupy("usa", "0704")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: attack morgan [3] => outcome=D/D
    </moves>
    <assert>space("0704").owner == nil and piece("morgan").at == nil</assert>
  </example>
</part>

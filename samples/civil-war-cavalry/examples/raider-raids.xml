<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A raider cuts rail for 1 MP" phase="csa-pulse" variants="raider" without="cavalry" covers="CAV-133 CAV-137">
    <setup>
      clear_map()
      put("morgan", "0705", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: cut-rail morgan
    </moves>
    <assert>space("0705").rail_cut and game.spent == 1</assert>
  </example>

  <example name="There is no railroad here" phase="csa-pulse" variants="raider" without="cavalry" breaks="cutting-rail"
           covers="CAV-137">
    <setup>
      clear_map()
      put("morgan", "0608", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: cut-rail morgan
    </moves>
  </example>

  <example name="No raiding out of supply" phase="csa-pulse" variants="raider" without="cavalry" breaks="fit-to-raid"
           covers="CAV-133">
    <setup>
      clear_map()
      put("morgan", "0601", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: cut-rail morgan
    </moves>
  </example>

  <example name="No raiding while demoralized" phase="csa-pulse" variants="raider" without="cavalry" breaks="fit-to-raid"
           covers="CAV-133">
    <setup>
      clear_map()
      put("morgan", "0705", { horse = 2, demoralized = true })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: cut-rail morgan
    </moves>
  </example>

  <example name="No fighting out of supply" phase="csa-pulse" variants="raider" without="cavalry" breaks="who-attacks"
           covers="CAV-133">
    <setup>
      clear_map()
      put("morgan", "0601", { horse = 2 })
      put("thomas", "0602", { sp = 1 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0602
    </moves>
  </example>

  <example name="A depot feeds the raid" phase="csa-pulse" variants="raider" without="cavalry" covers="CAV-134 CAV-135">
    <setup>
      clear_map()
      put("morgan", "0602", { horse = 2 })
      place_token("usa", "depot", "0601")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0601
      csa: burn-depot morgan
      csa: cut-rail morgan
    </moves>
    <assert>not has_token("0601", "depot")</assert>
  </example>

  <example name="So does one of his own" phase="csa-pulse" variants="raider" without="cavalry" covers="CAV-134">
    <setup>
      clear_map()
      put("morgan", "0601", { horse = 2 })
      place_token("csa", "depot", "0601")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: burn-depot morgan
    </moves>
    <assert>not has_token("0601", "depot")</assert>
  </example>

  <example name="The depot may have to be beaten" phase="csa-pulse" variants="raider" without="cavalry"
           settings="raided-depot=beaten" breaks="raiding-depots" covers="CAV-134">
    <setup>
      clear_map()
      put("morgan", "0705", { horse = 2 })
      place_token("usa", "depot", "0705")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: burn-depot morgan
    </moves>
  </example>

  <example name="A raider converts no depot" phase="csa-pulse" variants="raider" without="cavalry"
           breaks="raider-conversion conversion.convert" covers="CAV-135">
    <setup>
      clear_map()
      put("morgan", "0705", { horse = 2 })
      place_token("usa", "depot", "0705")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: convert morgan depot
    </moves>
  </example>

  <example name="A raider converts no railroad" phase="csa-pulse" variants="raider" without="cavalry" breaks="raider-conversion"
           covers="CAV-138">
    <setup>
      clear_map()
      put("morgan", "0705", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: convert morgan rail
    </moves>
  </example>

  <example name="A raider retakes a city of his own side" phase="csa-pulse" variants="raider" without="cavalry"
           covers="CAV-138 CAV-139 CAV-140 CAV-142">
    <setup>
      clear_map()
      put("morgan", "0706", { horse = 2 })
      space("0706").owner = side("usa")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: convert morgan city
    </moves>
    <assert>space("0706").owner == side("csa") and game.spent == 1</assert>
  </example>

  <example name="A raider takes no enemy city" phase="csa-pulse" variants="raider" without="cavalry" breaks="raider-conversion"
           covers="CAV-139 CAV-140">
    <setup>
      clear_map()
      put("morgan", "0803", { horse = 2 })
      place_token("csa", "depot", "0804")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: convert morgan city
    </moves>
  </example>

  <example name="A raider takes no border city" phase="csa-pulse" variants="raider" without="cavalry" breaks="raider-conversion"
           covers="CAV-142">
    <setup>
      clear_map()
      put("morgan", "0704", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: convert morgan city
    </moves>
  </example>

  <example name="He removes a border marker for 2 MP" phase="csa-pulse" variants="raider" without="cavalry" covers="CAV-141">
    <setup>
      clear_map()
      put("morgan", "0704", { horse = 2 })
      occupy("usa", "0704")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: remove-marker morgan
    </moves>
    <assert>space("0704").owner == nil and game.spent == 2 and not has_token("0704", "control")</assert>
  </example>

  <example name="Only in a border state" phase="csa-pulse" variants="raider" without="cavalry" breaks="removing-markers"
           covers="CAV-141">
    <setup>
      clear_map()
      put("morgan", "0706", { horse = 2 })
      occupy("usa", "0706")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: remove-marker morgan
    </moves>
  </example>

  <example name="Supply passes a raider" phase="csa-pulse" variants="raider" without="cavalry" covers="CAV-143">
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
    </moves>
    <assert>not piece("thomas").demoralized</assert>
  </example>

  <example name="A force behind an alert raider cannot rally" phase="usa-pulse" variants="raider" without="cavalry"
           breaks="demoralization.rally" covers="CAV-143 CAV-146">
    <setup>
      clear_map()
      put("thomas", "0101", { sp = 2, demoralized = true })
      place_token("usa", "depot", "0301")
      put("hardee", "0102", { sp = 1 })
      put("wheeler", "0201", { horse = 2, alert = true })
    </setup>
    <moves>usa: rally thomas</moves>
  </example>

  <example name="CAV-O8a: interdiction on a 2, with 3 MP left" phase="csa-pulse" variants="raider" without="cavalry"
           covers="CAV-118 CAV-144 CAV-145 CAV-146">
    <setup>
      clear_map()
      put("morgan", "0708", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0707 0706 0705
      csa: interdict morgan [2] => alert=no
    </moves>
    <assert>mp_left(piece("morgan")) == 3 and not value("blocks-supply", piece("morgan"))</assert>
  </example>

  <example name="CAV-O8b: interdiction on a 5, with 3 MP left" phase="csa-pulse" variants="raider" without="cavalry"
           covers="CAV-118 CAV-144 CAV-145 CAV-146">
    <setup>
      clear_map()
      put("morgan", "0708", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0707 0706 0705
      csa: interdict morgan [5] => alert=yes
    </moves>
    <assert>mp_left(piece("morgan")) == 0 and value("blocks-supply", piece("morgan"))</assert>
  </example>

  <example name="CAV-O8c: interdiction on a 6, with 3 MP left" phase="csa-pulse" variants="raider" without="cavalry"
           covers="CAV-118 CAV-144 CAV-145 CAV-146">
    <setup>
      clear_map()
      put("morgan", "0708", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0707 0706 0705
      csa: interdict morgan [6] => alert=no
    </moves>
    <assert>mp_left(piece("morgan")) == 3 and not value("blocks-supply", piece("morgan"))</assert>
  </example>

  <example name="One try for each hex entered" phase="csa-pulse" variants="raider" without="cavalry"
           breaks="raider-interdiction" covers="CAV-144">
    <setup>
      clear_map()
      put("morgan", "0706", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0705
      csa: interdict morgan [2]
      csa: interdict morgan [3]
    </moves>
  </example>

  <example name="Moving ends the alert" phase="csa-pulse" variants="raider" without="cavalry" covers="CAV-146">
    <setup>
      clear_map()
      put("morgan", "0706", { horse = 2, alert = true })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0705
    </moves>
    <assert>not piece("morgan").alert</assert>
  </example>

  <example name="His last MP cuts the railroad" phase="csa-pulse" variants="raider" without="cavalry" covers="CAV-137">
    <setup>
      clear_map()
      put("morgan", "0710", { horse = 2 })
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0709 0708 0707 0706 0705
      csa: cut-rail morgan
    </moves>
    <assert>space("0705").rail_cut</assert>
  </example>

  <example name="His last 2 MP remove a marker" phase="csa-pulse" variants="raider" without="cavalry" covers="CAV-141">
    <setup>
      clear_map()
      put("morgan", "0708", { horse = 2 })
      occupy("usa", "0704")
    </setup>
    <moves>
      csa: activate morgan [6]
      csa: move morgan 0707 0706 0705 0704
      csa: remove-marker morgan
    </moves>
    <assert>space("0704").owner == nil</assert>
  </example>
</part>

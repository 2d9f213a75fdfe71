<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Forrest has initiative 2" covers="CAV-83">
    <assert>piece("forrest").initiative == 2 and piece("forrest").cavalry and piece("forrest").side == side("csa")</assert>
  </example>

  <example name="Forrest rolls 3 before combat" phase="usa-pulse" covers="CAV-84">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("forrest", "0609", { horse = 3 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [3 3] => defence=3
    </moves>
  </example>

  <example name="Forrest rolls 2 before combat" phase="usa-pulse" covers="CAV-84">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("forrest", "0609", { horse = 3 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [2 3] => defence=1
    </moves>
  </example>

  <example name="Forrest walks out with more men" phase="usa-pulse" covers="CAV-85 CAV-86 CAV-87 CAV-88">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 3 })
      put("forrest", "0609", { horse = 2, attached_to = "bragg" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [2 5] => outcome=-/D
      csa: retreat bragg 0610
      csa: decline
      csa: steal-men [3]
      csa: storm-off 0710
    </moves>
    <assert>is_at("forrest", "0710") and piece("forrest").horse == 3 and not piece("forrest").demoralized</assert>
    <assert>piece("bragg").demoralized and piece("bragg").sp == 3 and piece("bragg").shunned</assert>
  </example>

  <example name="He blames a general for a failed attack too" phase="csa-pulse" covers="CAV-88">
    <setup>
      clear_map()
      put("pemberton", "0608", { sp = 2 })
      put("forrest", "0608", { horse = 2, attached_to = "pemberton" })
      put("thomas", "0609", { sp = 3 })
    </setup>
    <moves>
      csa: activate pemberton
      csa: move pemberton 0609
      csa: attack pemberton [2 2] => outcome=D/-
    </moves>
    <assert>piece("pemberton").shunned</assert>
  </example>

  <example name="The men may be deducted" phase="usa-pulse" settings="stolen-men=deducted" covers="CAV-86">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 3 })
      put("forrest", "0609", { horse = 2, attached_to = "bragg" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [2 5] => outcome=-/D
      csa: retreat bragg 0610
      csa: decline
      csa: steal-men [3]
    </moves>
    <assert>piece("bragg").sp == 2</assert>
  </example>

  <example name="A 1 demoralizes him" phase="usa-pulse" covers="CAV-87">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 3 })
      put("forrest", "0609", { horse = 2, attached_to = "bragg" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [2 5] => outcome=-/D
      csa: retreat bragg 0610
      csa: decline
      csa: steal-men [1]
      csa: storm-off 0710
    </moves>
    <assert>piece("forrest").demoralized</assert>
  </example>

  <example name="Not rolling may be read as demoralizing" phase="usa-pulse" settings="no-roll=demoralized" covers="CAV-87">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 3 })
      put("forrest", "0609", { horse = 2, attached_to = "bragg" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [2 5] => outcome=-/D
      csa: retreat bragg 0610
      csa: decline
      csa: decline
    </moves>
    <assert>piece("forrest").demoralized</assert>
  </example>

  <example name="He goes only one hex" phase="usa-pulse" breaks="forrest-walks-out" covers="CAV-85">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 3 })
      put("forrest", "0609", { horse = 2, attached_to = "bragg" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [2 5] => outcome=-/D
      csa: retreat bragg 0610
      csa: decline
      csa: decline
      csa: storm-off 0810
    </moves>
  </example>

  <example name="Forrest may ride past Bragg" phase="csa-pulse" covers="CAV-88">
    <setup>
      clear_map()
      put("forrest", "0608", { horse = 2 })
      put("bragg", "0609", { sp = 2, shunned = true })
    </setup>
    <moves>
      csa: activate forrest [6]
      csa: move forrest 0609 0610
    </moves>
  </example>

  <example name="Forrest does not stop with Bragg" phase="csa-pulse" breaks="forrests-grudge" covers="CAV-88">
    <setup>
      clear_map()
      put("forrest", "0608", { horse = 2 })
      put("bragg", "0609", { sp = 2, shunned = true })
    </setup>
    <moves>
      csa: activate forrest [6]
      csa: move forrest 0609
    </moves>
  </example>

  <example name="Nor Bragg with Forrest" phase="csa-pulse" breaks="forrests-grudge" covers="CAV-88">
    <setup>
      clear_map()
      put("forrest", "0609", { horse = 2 })
      put("bragg", "0608", { sp = 2, shunned = true })
    </setup>
    <moves>
      csa: activate bragg
      csa: move bragg 0609
    </moves>
  </example>

  <example name="Nor does he return to Bragg after a wound" phase="csa-pulse" breaks="forrests-grudge" covers="CAV-88">
    <setup>
      clear_map()
      put("bragg", "0909", { sp = 2, shunned = true })
      piece("forrest").due = 1
    </setup>
    <moves>csa: enter forrest 0909</moves>
  </example>

  <example name="Nor serve under him" phase="csa-pulse" breaks="forrests-grudge" covers="CAV-88">
    <setup>
      clear_map()
      put("forrest", "0609", { horse = 2 })
      put("bragg", "0609", { sp = 2, shunned = true })
    </setup>
    <moves>csa: attach forrest bragg</moves>
  </example>

  <example name="Forrest closes the Mississippi" phase="usa-pulse" covers="CAV-89">
    <setup>
      clear_map()
      put("thomas", "0410", { sp = 2 })
      put("forrest", "0406", { horse = 2 })
      put("tyler", "0403")
      put("transports", "0404")
    </setup>
    <moves>usa: trace-supply thomas [3] => supplied=no</moves>
    <assert>not is_supplied(piece("thomas"))</assert>
  </example>

  <example name="A 2 leaves it open" phase="usa-pulse" covers="CAV-89">
    <setup>
      clear_map()
      put("thomas", "0410", { sp = 2 })
      put("forrest", "0406", { horse = 2 })
      put("tyler", "0403")
      put("transports", "0404")
    </setup>
    <moves>usa: trace-supply thomas [2] => supplied=yes</moves>
  </example>

  <example name="Transports pass him" phase="usa-pulse" covers="CAV-90">
    <setup>
      clear_map()
      put("thomas", "0410", { sp = 2 })
      put("forrest", "0406", { horse = 2 })
      put("tyler", "0403")
      put("transports", "0404")
      garrison("usa", "0404", 2)
    </setup>
    <moves>
      usa: trace-supply thomas [3] => supplied=no
      usa: sail transports 0405 0406 0407 cargo=foot
    </moves>
    <assert>is_at("foot", "0407") and not is_supplied(piece("thomas"))</assert>
  </example>

  <example name="A fort does stop transports" phase="usa-pulse" breaks="river-movement" covers="CAV-90">
    <setup>
      clear_map()
      put("transports", "0405")
      place_token("csa", "fort", "0406")
    </setup>
    <moves>usa: sail transports 0406 0407</moves>
  </example>

  <example name="A gunboat reopens the river" phase="usa-pulse" covers="CAV-91">
    <setup>
      clear_map()
      put("thomas", "0410", { sp = 2 })
      put("forrest", "0406", { horse = 2 })
      put("tyler", "0403")
      put("transports", "0404")
    </setup>
    <moves>
      usa: trace-supply thomas [3] => supplied=no
      usa: sail tyler 0404 0405
    </moves>
    <assert>is_supplied(piece("thomas"))</assert>
  </example>

  <example name="Three stolen cavalry SP cost 2 SP" phase="usa-pulse" settings="stolen-men=deducted" covers="CAV-86">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 3 })
      put("forrest", "0609", { attached_to = "bragg" })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [4] => outcome=-/D
      csa: retreat bragg 0610
      csa: steal-men [5]
    </moves>
    <assert>piece("forrest").horse == 3 and piece("bragg").sp == 1</assert>
  </example>

  <example name="Forrest does not fall back on a general who has failed him" phase="usa-pulse" breaks="retreat-before-combat">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("forrest", "0609", { horse = 2 })
      put("bragg", "0610", { sp = 3, shunned = true })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: evade forrest 0610 [6]
    </moves>
  </example>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A turn opens with CP and the die difference" phase="command" without="token-forces confederate-navy">
    <setup>clear_map()</setup>
    <moves>usa: roll-difference [2 5]</moves>
    <assert>
      side("usa").cp == 7 and side("csa").cp == 6 and side("csa").difference == 3 and side("usa").reinforcements == 2
    </assert>
  </example>

  <example name="A general with troops costs his initiative" phase="usa-pulse" without="token-forces confederate-navy"
           breaks="activation.activate">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      side("usa").cp = 2
    </setup>
    <moves>usa: activate thomas</moves>
  </example>

  <example name="A depot is not activated" phase="usa-pulse" without="token-forces confederate-navy"
           breaks="activation.activate">
    <setup>
      clear_map()
      create("token", { id = "dump", side = side("usa"), at = space("0608"), sort = "depot" })
    </setup>
    <moves>usa: activate dump</moves>
  </example>

  <example name="Only the active force moves" phase="usa-pulse" without="token-forces confederate-navy" breaks="active-force">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
    </setup>
    <moves>usa: move thomas 0609</moves>
  </example>

  <example name="The Union falls short" turn="4" phase="csa-pulse" without="token-forces confederate-navy">
    <setup>clear_map()</setup>
    <moves>
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>game.over and game.winner == side("csa")</assert>
  </example>

  <example name="SP enter in friendly cities" phase="usa-pulse" without="token-forces confederate-navy" breaks="leaders.entry">
    <setup>
      clear_map()
      side("usa").reinforcements = 1
    </setup>
    <moves>usa: reinforce 0706</moves>
  </example>

  <example name="An SP costs a point" phase="usa-pulse" without="token-forces confederate-navy">
    <setup>
      clear_map()
      side("usa").reinforcements, side("usa").difference = 1, 1
    </setup>
    <moves>usa: reinforce 0403</moves>
    <assert>side("usa").difference == 0 and side("usa").cp == 9 and Leaders.troops_at(space("0403"), side("usa")).sp == 1</assert>
  </example>

  <example name="No SP is waiting" phase="usa-pulse" without="token-forces confederate-navy" breaks="leaders.waiting">
    <setup>clear_map()</setup>
    <moves>usa: reinforce 0403</moves>
  </example>

  <example name="Infantry has 4 MP" phase="usa-pulse" without="token-forces confederate-navy" breaks="movement">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609 0610 0710 0709 0708
    </moves>
  </example>

  <example name="Base cavalry rides 6 with standard SP" phase="usa-pulse" without="token-forces confederate-navy">
    <setup>
      clear_map()
      put("stoneman", "0608")
      garrison("usa", "0608", 3)
    </setup>
    <moves>
      usa: activate stoneman
      usa: pick-up stoneman 2
      usa: move stoneman 0609 0610 0710 0709 0708 0707
    </moves>
    <assert>game.spent == 6</assert>
  </example>

  <example name="Base cavalry leads 2 SP" phase="usa-pulse" without="token-forces confederate-navy" breaks="leaders.limit">
    <setup>
      clear_map()
      put("stoneman", "0608")
      garrison("usa", "0608", 3)
    </setup>
    <moves>
      usa: activate stoneman
      usa: pick-up stoneman 3
    </moves>
  </example>

  <example name="SP must be there to be picked up" phase="usa-pulse" without="token-forces confederate-navy"
           breaks="leaders.limit">
    <setup>
      clear_map()
      put("thomas", "0608")
      garrison("usa", "0608", 1)
    </setup>
    <moves>
      usa: activate thomas
      usa: pick-up thomas 2
    </moves>
  </example>

  <example name="Ships keep to the river" phase="usa-pulse" without="token-forces confederate-navy" breaks="river-movement">
    <setup>
      clear_map()
      put("tyler", "0403")
    </setup>
    <moves>usa: sail tyler 0503</moves>
  </example>

  <example name="Sailing takes a CP" phase="usa-pulse" without="token-forces confederate-navy" breaks="river-movement">
    <setup>
      clear_map()
      put("tyler", "0403")
      side("usa").cp = 0
    </setup>
    <moves>usa: sail tyler 0404</moves>
  </example>

  <example name="A gunboat carries no troops" phase="usa-pulse" without="token-forces confederate-navy" breaks="river-movement">
    <setup>
      clear_map()
      put("tyler", "0403")
      garrison("usa", "0403", 1)
    </setup>
    <moves>usa: sail tyler 0404 cargo=foot</moves>
  </example>

  <example name="A lone leader keeps out of enemy hexes" phase="usa-pulse" without="token-forces confederate-navy"
           breaks="who-attacks">
    <setup>
      clear_map()
      put("thomas", "0608")
      put("hardee", "0609", { sp = 1 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
    </moves>
  </example>

  <example name="An army reacts, and the enemy marches on" phase="usa-pulse" without="token-forces confederate-navy">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 3 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609 0709
      csa: react bragg 0610 [4]
    </moves>
    <assert>is_at("bragg", "0610") and is_at("thomas", "0709")</assert>
  </example>

  <example name="No reaction through the attacker" phase="usa-pulse" without="token-forces confederate-navy"
           breaks="contact.withdrawal">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 3 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: react bragg 0608 [4]
    </moves>
  </example>

  <example name="A battle, a fallen general and a retreat" phase="usa-pulse" without="token-forces confederate-navy">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [5 1 4] => odds=2:1 outcome=-/1 hardee=wounded
      csa: retreat infantry-1 0610
    </moves>
    <assert>piece("hardee").at == nil and piece("hardee").due == 2</assert>
    <assert>
      Leaders.troops_at(space("0610"), side("csa")).sp == 1 and Leaders.troops_at(space("0610"), side("csa")).demoralized
    </assert>
  </example>

  <example name="Bragg and a fort" phase="usa-pulse" without="token-forces confederate-navy">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("bragg", "0609", { sp = 2 })
      place_token("csa", "fort", "0609")
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      csa: decline
      usa: attack thomas [4] => odds=1:1 outcome=-/D
    </moves>
  </example>

  <example name="Demoralized troops keep out of battle" phase="usa-pulse" without="token-forces confederate-navy"
           breaks="demoralization">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4, demoralized = true })
      put("hardee", "0609", { sp = 1 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
    </moves>
  </example>

  <example name="Demoralization spreads in a stack" phase="usa-pulse" without="token-forces confederate-navy">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4, demoralized = true })
      put("curtis", "0609", { sp = 1 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
    </moves>
    <assert>piece("curtis").demoralized</assert>
  </example>

  <example name="Steady troops need no rally" phase="usa-pulse" without="token-forces confederate-navy"
           breaks="demoralization.rally">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
    </setup>
    <moves>usa: rally thomas</moves>
  </example>

  <example name="A city is taken" phase="usa-pulse" without="token-forces confederate-navy">
    <setup>
      clear_map()
      put("thomas", "0706", { sp = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: convert thomas city
    </moves>
    <assert>space("0706").owner == side("usa") and has_token("0706", "control") and game.spent == 1</assert>
  </example>

  <example name="There is no city here" phase="usa-pulse" without="token-forces confederate-navy" breaks="conversion.convert">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
    </setup>
    <moves>
      usa: activate thomas
      usa: convert thomas city
    </moves>
  </example>

  <example name="No MP is left to convert" phase="usa-pulse" without="token-forces confederate-navy" breaks="conversion.convert">
    <setup>
      clear_map()
      put("thomas", "0710", { sp = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0709 0708 0707 0706
      usa: convert thomas city
    </moves>
  </example>

  <example name="There is no depot here" phase="usa-pulse" without="token-forces confederate-navy" breaks="conversion.burn">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
    </setup>
    <moves>
      usa: activate thomas
      usa: burn-depot thomas
    </moves>
  </example>

  <example name="A whole railroad needs no repair" phase="usa-pulse" without="token-forces confederate-navy"
           breaks="conversion.repair">
    <setup>
      clear_map()
      put("thomas", "0706", { sp = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: repair thomas
    </moves>
  </example>

  <example name="An open line needs no roll" phase="usa-pulse" without="token-forces confederate-navy"
           breaks="supply-lines.line">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
    </setup>
    <moves>usa: trace-supply thomas</moves>
  </example>

  <example name="Troops out of supply waste away" phase="csa-pulse" without="token-forces confederate-navy">
    <setup>
      clear_map()
      put("hardee", "0101", { sp = 2 })
      put("price", "1501", { sp = 2, demoralized = true })
    </setup>
    <moves>
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>piece("hardee").demoralized and piece("hardee").sp == 2 and piece("price").sp == 1</assert>
  </example>

  <example name="The base Confederacy has no navy" phase="csa-pulse" without="token-forces confederate-navy" breaks="union-navy"
           covers="CAV-03">
    <setup>
      clear_map()
      side("csa").reinforcements = 1
    </setup>
    <moves>csa: launch 0409</moves>
  </example>

  <example name="Ten cities and a battle win the campaign" turn="4" phase="usa-pulse">
    <setup>
      clear_map()
      for _, hex in ipairs { "0304", "0704", "0905", "1204" } do occupy("usa", hex) end
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [4] => outcome=-/D
      csa: retreat hardee 0610
      usa: end-phase
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>game.winner == side("usa")</assert>
  </example>

  <example name="A lost battle cancels the eleventh city" turn="4" phase="usa-pulse">
    <setup>
      clear_map()
      for _, hex in ipairs { "0304", "0704", "0905", "1204" } do occupy("usa", hex) end
      occupy("usa", "0105")
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 2 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [2] => outcome=D/-
      usa: retreat thomas 0608
      usa: end-phase
      csa: end-phase
      usa: end-phase
      csa: end-phase
    </moves>
    <assert>game.winner == side("csa")</assert>
  </example>

  <example name="Beating a token is no victory" phase="usa-pulse">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      place_token("csa", "fort", "0608")
    </setup>
    <moves>
      usa: activate thomas
      usa: attack thomas [4]
    </moves>
    <assert>side("usa").victories == 0</assert>
  </example>

  <example name="A new activation brings new MP" phase="usa-pulse">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609 0610 0710 0709
      usa: activate thomas
      usa: move thomas 0708
    </moves>
    <assert>game.spent == 1</assert>
  </example>

  <example name="A naval SP takes a waiting SP and a point" phase="usa-pulse">
    <setup>
      clear_map()
      side("usa").reinforcements = 2
    </setup>
    <moves>usa: launch 0403</moves>
    <assert>side("usa").reinforcements == 1 and side("usa").cp == 8</assert>
  </example>

  <example name="No naval SP is waiting" phase="usa-pulse" breaks="reinforcements">
    <setup>
      clear_map()
      side("usa").reinforcements = 0
    </setup>
    <moves>usa: launch 0403</moves>
  </example>

  <example name="A naval SP does not enter in an enemy port" phase="usa-pulse" breaks="entry">
    <setup>
      clear_map()
      side("usa").reinforcements = 1
    </setup>
    <moves>usa: launch 0409</moves>
  </example>

  <example name="No point is left to bring in an SP" phase="usa-pulse" breaks="reinforcements">
    <setup>
      clear_map()
      side("usa").reinforcements, side("usa").cp = 1, 0
    </setup>
    <moves>usa: reinforce 0403</moves>
  </example>

  <example name="The supply sources serve as the game starts">
    <assert>SupplyRoutes.is_source(space("0501"), USA) and not SupplyRoutes.is_source(space("0403"), USA)</assert>
  </example>
</part>

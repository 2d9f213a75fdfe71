<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="The field has all that the options need" scenario="cedar-mountain" phase="usa-move" covers="CWB-40">
    <assert>piece("pa46").quality == "B" and piece("pa46").brigade == "Crawford" and piece("pa46").facing == "s"</assert>
    <assert>piece("knap").arm == "artillery" and piece("knap").guns == 6 and piece("oh29").fatigue == 60</assert>
    <assert>piece("me10").fixed and #pieces { kind = "leader" } == 6 and #pieces { kind = "bridge" } == 2</assert>
    <assert>space("1110").elevation == 3 and space("0506").terrain == "clear"</assert>
  </example>

  <example name="Each turn takes its light from the calendar" rule="daylight" scenario="drill">
    <setup>
      game.turns_gone = 3
      game.night = chart("calendar"):lookup(4, "light") == "day"
    </setup>
    <assert>game.night == (chart("calendar"):lookup(4, "light") == "night")</assert>
    <assert>game.visibility == chart("calendar"):lookup(4, "visibility")</assert>
  </example>

  <example name="A ridge blocks the line of sight" rule="fire.sight" scenario="drill" phase="usa-move" breaks="fire.sight">
    <setup>
      deploy("knap", "0505")
      deploy("va21", "0508")
      space("0506").elevation = 1
      deploy("pa46", "0607")
    </setup>
    <moves>usa: fire knap va21 [1]</moves>
  </example>

  <example name="Guns as high as the ridge see over it" rule="fire.sight" scenario="drill" phase="usa-move">
    <setup>
      deploy("knap", "0505")
      deploy("va21", "0508")
      space("0506").elevation = 1
      space("0505").elevation = 1
    </setup>
    <moves>usa: fire knap va21 [1] => value=200 losses=6</moves>
  </example>

  <example name="Woods block the line of sight" rule="fire.sight" scenario="drill" phase="usa-move" breaks="fire.sight">
    <setup>
      deploy("knap", "0305")
      deploy("va21", "0309")
      deploy("pa46", "0409")
    </setup>
    <moves>usa: fire knap va21 [1]</moves>
  </example>

  <example name="A line along a hexside is open if one hex is" rule="fire.sight" scenario="drill" phase="usa-move">
    <setup>
      deploy("knap", "0506", { facing = "se" })
      deploy("va21", "0706", { facing = "nw" })
      space("0605").elevation = 1
    </setup>
    <moves>usa: fire knap va21 [1] => value=300</moves>
  </example>

  <example name="It is blocked if both are high" rule="fire.sight" scenario="drill" phase="usa-move" breaks="fire.sight">
    <setup>
      deploy("knap", "0506", { facing = "se" })
      deploy("va21", "0706", { facing = "nw" })
      deploy("pa46", "0705")
      space("0605").elevation, space("0606").elevation = 1, 1
    </setup>
    <moves>usa: fire knap va21 [1]</moves>
  </example>

  <example name="Along the map's edge, one high hex does not block" rule="fire.sight" scenario="drill" phase="usa-move">
    <setup>
      deploy("knap", "0701", { facing = "se" })
      deploy("va21", "0901", { facing = "sw" })
      space("0801").elevation = 1
    </setup>
    <moves>usa: fire knap va21 [1] => value=300</moves>
  </example>

  <example name="By night nobody sees three hexes" rule="fire.sight" scenario="drill" phase="usa-move" breaks="fire.sight">
    <setup>
      game.night, game.visibility = true, 2
      deploy("knap", "0505")
      deploy("va21", "0508")
      deploy("pa46", "0607")
    </setup>
    <moves>usa: fire knap va21 [1]</moves>
  </example>

  <example name="A regiment in woods is hidden at two hexes" rule="spotting.spotted" scenario="drill" phase="usa-move"
           breaks="spotting.spotted">
    <setup>
      deploy("pa46", "0507", { facing = "sw" })
      deploy("va21", "0308", { facing = "ne" })
    </setup>
    <moves>usa: fire pa46 va21 [1]</moves>
  </example>

  <example name="Skirmishers find it" rule="skirmishers" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0507", { facing = "sw" })
      deploy("va21", "0308", { facing = "ne" })
    </setup>
    <moves>
      usa: form pa46 skirmishers
      usa: fire pa46 va21 [2] => value=150 losses=6
    </moves>
  </example>

  <example name="Skirmishers cost 1 MP a hex" rule="skirmishers" scenario="drill" phase="usa-move"
           variants="cavalry-skirmishers">
    <setup>deploy("pa46", "0505", { formation = "skirmishers" })</setup>
    <moves>usa: move pa46 0506 0507</moves>
    <assert>piece("pa46").spent == 8</assert>
  </example>

  <example name="Mounted cavalry finds it too" rule="cavalry-screen" scenario="drill" phase="usa-move"
           variants="cavalry-skirmishers" covers="CWB-14">
    <setup>
      deploy("pa1", "0506")
      deploy("va21", "0308", { facing = "ne" })
    </setup>
    <moves>usa: move pa1 0507</moves>
    <assert>piece("va21").spotted</assert>
  </example>

  <example name="Off: mounted cavalry does not find it" rule="spotting.spotted" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa1", "0506")
      deploy("va21", "0308", { facing = "ne" })
    </setup>
    <moves>usa: move pa1 0507</moves>
    <assert>not piece("va21").spotted</assert>
  </example>

  <example name="Dismounted cavalry does not find it" rule="cavalry-screen" scenario="drill" phase="usa-move"
           variants="cavalry-skirmishers">
    <setup>
      deploy("pa1", "0506", { formation = "dismounted" })
      deploy("va21", "0308", { facing = "ne" })
    </setup>
    <moves>usa: move pa1 0507</moves>
    <assert>not piece("va21").spotted</assert>
  </example>

  <example name="The cavalry screen costs nothing" rule="cavalry-screen-is-free" scenario="drill" phase="usa-move"
           variants="cavalry-skirmishers" covers="CWB-15">
    <setup>deploy("pa1", "0505")</setup>
    <moves>usa: move pa1 0506 0507 0508 0509 0510</moves>
    <assert>piece("pa1").spent == 15</assert>
  </example>

  <example name="CWB-O7: still Fixed at 6 hexes" rule="release-by-distance" scenario="drill" phase="usa-move"
           variants="fixed-release" covers="CWB-17">
    <setup>
      deploy("pa46", "0505")
      deploy("va33", "0512", { fixed = true, release_turn = 3 })
      space("0511").elevation = 1
    </setup>
    <moves>usa: move pa46 0506</moves>
    <assert>piece("va33").fixed</assert>
  </example>

  <example name="CWB-O7: released at 5, behind a ridge" rule="release-by-distance" scenario="drill" phase="usa-move"
           variants="fixed-release" covers="CWB-17">
    <setup>
      deploy("pa46", "0505")
      deploy("va33", "0512", { fixed = true, release_turn = 3 })
      space("0511").elevation = 1
    </setup>
    <moves>usa: move pa46 0506 0507</moves>
    <assert>not piece("va33").fixed</assert>
  </example>

  <example name="Coming near in passing releases for good" rule="release-by-distance" scenario="drill" phase="usa-move"
           variants="fixed-release">
    <setup>
      deploy("pa46", "0505")
      deploy("va33", "0512", { fixed = true, release_turn = 3 })
      space("0511").elevation = 1
    </setup>
    <moves>usa: move pa46 0506 0507 0506</moves>
    <assert>not piece("va33").fixed</assert>
  </example>

  <example name="Off: an unseen enemy at 5 hexes releases nobody" rule="spotting.fixed" scenario="drill" phase="usa-move"
           breaks="spotting.fixed">
    <setup>
      deploy("pa46", "0505")
      deploy("va33", "0512", { fixed = true, release_turn = 3 })
      space("0511").elevation = 1
    </setup>
    <moves>
      usa: move pa46 0506 0507
      usa: end-phase
      usa: end-phase
      csa: move va33 0511
    </moves>
  </example>

  <example name="An enemy in sight releases a Fixed unit" rule="spotting.fixed" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0505")
      deploy("va33", "0512", { fixed = true, release_turn = 3 })
    </setup>
    <moves>usa: move pa46 0506</moves>
    <assert>not piece("va33").fixed</assert>
  </example>

  <example name="So does its release turn" rule="spotting.fixed" scenario="drill" turn="2" phase="usa-move">
    <setup>deploy("me10", "0505", { fixed = true, release_turn = 2 })</setup>
    <moves>usa: move me10 0506</moves>
  </example>

  <example name="Firing gives a hidden unit away" rule="spotting.spotted" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0308", { facing = "ne" })
      deploy("va21", "0507")
    </setup>
    <moves>usa: fire pa46 va21 [1]</moves>
    <assert>piece("pa46").spotted</assert>
  </example>

  <example name="Fire from cover releases its target" rule="spotting.fixed" scenario="drill" phase="usa-move">
    <setup>
      deploy("knap", "0308", { facing = "se" })
      deploy("va33", "0610", { fixed = true, release_turn = 3 })
    </setup>
    <moves>usa: fire knap va33 [1]</moves>
    <assert>not piece("va33").fixed</assert>
  </example>

  <example name="A Fixed unit does not attack" rule="spotting.fixed" scenario="drill" phase="usa-melee" breaks="spotting.fixed">
    <setup>
      deploy("pa46", "0506", { fixed = true, release_turn = 3 })
      deploy("va21", "0507")
    </setup>
    <moves>usa: melee 0507 pa46</moves>
  </example>
</part>

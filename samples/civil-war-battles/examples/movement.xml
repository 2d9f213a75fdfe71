<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="CWB-O6: 9 MP is legal with the option" rule="higher-disrupted-movement" scenario="drill" phase="usa-move"
           variants="disrupted-movement" covers="CWB-16">
    <setup>deploy("pa46", "0505", { disrupted = true })</setup>
    <moves>usa: move pa46 0506 0507 0508</moves>
  </example>

  <example name="CWB-O6: 10 MP is refused with the option" rule="higher-disrupted-movement" scenario="drill" phase="usa-move"
           variants="disrupted-movement" breaks="movement.allowance" covers="CWB-16">
    <setup>
      deploy("pa46", "0505", { disrupted = true })
      space("0508").elevation = 1
    </setup>
    <moves>usa: move pa46 0506 0507 0508</moves>
  </example>

  <example name="CWB-O6: 9 MP is refused without it" rule="movement.modifier-disrupted" scenario="drill" phase="usa-move"
           breaks="movement.allowance">
    <setup>deploy("pa46", "0505", { disrupted = true })</setup>
    <moves>usa: move pa46 0506 0507 0508</moves>
  </example>

  <example name="CWB-O6: 10 MP is refused without it" rule="movement.modifier-disrupted" scenario="drill" phase="usa-move"
           breaks="movement.allowance">
    <setup>
      deploy("pa46", "0505", { disrupted = true })
      space("0508").elevation = 1
    </setup>
    <moves>usa: move pa46 0506 0507 0508</moves>
  </example>

  <example name="Off: a disrupted regiment has 6 MP" rule="movement.modifier-disrupted" scenario="drill" phase="usa-move">
    <setup>deploy("pa46", "0505", { disrupted = true })</setup>
    <moves>usa: move pa46 0506 0507</moves>
  </example>

  <example name="A unit turns the way that it marches" rule="facing.marching" scenario="drill" phase="usa-move">
    <setup>deploy("pa46", "0506")</setup>
    <moves>usa: move pa46 0606 0607 0707</moves>
    <assert>piece("pa46").facing == "ne" and piece("pa46").spent == 8</assert>
  </example>

  <example name="Turning costs a point" rule="facing.turning" scenario="drill" phase="usa-move" breaks="facing.turning">
    <setup>deploy("pa46", "0505")</setup>
    <moves>
      usa: move pa46 0506 0507 0508 0509
      usa: face pa46 n
    </moves>
  </example>

  <example name="Infantry cannot mount" rule="formations.changing" scenario="drill" phase="usa-move"
           breaks="formations.changing">
    <setup>deploy("pa46", "0505")</setup>
    <moves>usa: form pa46 mounted</moves>
  </example>

  <example name="A hex holds 900 men" rule="stacking.step" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0505", { men = 500 })
      deploy("ny28", "0506")
    </setup>
    <moves>usa: move pa46 0506</moves>
  </example>

  <example name="It does not hold 901" rule="stacking.step" scenario="drill" phase="usa-move" breaks="stacking.step">
    <setup>
      deploy("pa46", "0505", { men = 501 })
      deploy("ny28", "0506")
    </setup>
    <moves>usa: move pa46 0506</moves>
  </example>

  <example name="Nobody walks into the enemy" rule="movement.enemy" scenario="drill" phase="usa-move" breaks="movement.enemy">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0506")
    </setup>
    <moves>usa: move pa46 0506</moves>
  </example>

  <example name="Nor a leader into an enemy leader" rule="enemy-leaders" scenario="drill" phase="usa-move"
           breaks="enemy-leaders">
    <setup>
      deploy("banks", "0505")
      deploy("early", "0506")
    </setup>
    <moves>usa: move banks 0506</moves>
  </example>

  <example name="A night march tires once a turn" rule="night-march" scenario="drill" phase="usa-move" variants="night-fatigue"
           covers="CWB-13">
    <setup>
      game.night = true
      deploy("pa46", "0505")
    </setup>
    <moves>
      usa: move pa46 0506
      usa: move pa46 0507
    </moves>
    <assert>piece("pa46").fatigue == 50</assert>
  </example>

  <example name="Or once a hex" rule="night-march" scenario="drill" phase="usa-move" variants="night-fatigue"
           settings="night-penalty=per-hex" covers="CWB-13">
    <setup>
      game.night = true
      deploy("pa46", "0505")
    </setup>
    <moves>
      usa: move pa46 0506
      usa: move pa46 0507
    </moves>
    <assert>piece("pa46").fatigue == 100</assert>
  </example>

  <example name="A day march does not" rule="night-march" scenario="drill" phase="usa-move" variants="night-fatigue">
    <setup>deploy("pa46", "0505")</setup>
    <moves>
      usa: move pa46 0506
      usa: move pa46 0507
    </moves>
    <assert>piece("pa46").fatigue == 0</assert>
  </example>

  <example name="Off: nor does a night march" scenario="drill" phase="usa-move">
    <setup>
      game.night = true
      deploy("pa46", "0505")
    </setup>
    <moves>
      usa: move pa46 0506
      usa: move pa46 0507
    </moves>
    <assert>piece("pa46").fatigue == 0</assert>
  </example>

  <example name="Off: no step from zone to zone" rule="zone-of-control" scenario="drill" phase="usa-move"
           breaks="zone-of-control">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>usa: move pa46 0606</moves>
  </example>

  <example name="One step from zone to zone" rule="one-zone-step" scenario="drill" phase="usa-move" variants="weak-zoc"
           covers="CWB-25">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>usa: move pa46 0606 0706</moves>
  </example>

  <example name="But not two" rule="one-zone-step" scenario="drill" phase="usa-move" variants="weak-zoc" breaks="one-zone-step"
           covers="CWB-25">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>usa: move pa46 0606 0607</moves>
  </example>

  <example name="Nor one in each of two moves" rule="one-zone-step" scenario="drill" phase="usa-move" variants="weak-zoc"
           breaks="one-zone-step" covers="CWB-25">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: move pa46 0606
      usa: move pa46 0607
    </moves>
  </example>

  <example name="Entering a zone is not the one step" rule="one-zone-step" scenario="drill" phase="usa-move" variants="weak-zoc"
           covers="CWB-25">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0507")
    </setup>
    <moves>usa: move pa46 0506 0606</moves>
  </example>

  <example name="Two steps after entering it are one too many" rule="one-zone-step" scenario="drill" phase="usa-move"
           variants="weak-zoc" breaks="one-zone-step" covers="CWB-25">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0507")
    </setup>
    <moves>usa: move pa46 0506 0606 0607</moves>
  </example>

  <example name="The run is not crossed just anywhere" rule="crossing" scenario="drill" phase="usa-move" breaks="crossing">
    <setup>deploy("pa46", "0503")</setup>
    <moves>usa: move pa46 0504</moves>
  </example>

  <example name="A ford costs 2 more" rule="crossing" scenario="drill" phase="usa-move">
    <setup>deploy("pa46", "0403")</setup>
    <moves>usa: move pa46 0404</moves>
    <assert>piece("pa46").spent == 5</assert>
  </example>

  <example name="Off: any bridge bears guns" rule="crossing" scenario="drill" phase="usa-move">
    <setup>
      deploy("knap", "1003", { formation = "limbered" })
      piece("mitchell-bridge").strength = 1
    </setup>
    <moves>usa: move knap 1004</moves>
  </example>

  <example name="A wrecked bridge bears nobody" rule="damaging-bridges" scenario="drill" phase="usa-move" breaks="crossing">
    <setup>
      deploy("pa46", "1004")
      deploy("ny28", "1003")
    </setup>
    <moves>
      usa: damage-bridge pa46 mitchell-bridge => strength=0
      usa: move ny28 1004
    </moves>
  </example>

  <example name="Guns cross a bridge of strength 60" rule="bridge-limit" scenario="drill" phase="usa-move" variants="bridges"
           covers="CWB-31">
    <setup>
      deploy("knap", "1003", { formation = "limbered" })
      piece("mitchell-bridge").strength = 60
    </setup>
    <moves>usa: move knap 1004</moves>
  </example>

  <example name="They do not cross one of 59" rule="bridge-limit" scenario="drill" phase="usa-move" variants="bridges"
           breaks="crossing" covers="CWB-31">
    <setup>
      deploy("knap", "1003", { formation = "limbered" })
      piece("mitchell-bridge").strength = 59
    </setup>
    <moves>usa: move knap 1004</moves>
  </example>

  <example name="Infantry crosses one of 10" rule="bridge-limit" scenario="drill" phase="usa-move" variants="bridges"
           covers="CWB-31">
    <setup>
      deploy("pa46", "1003")
      piece("mitchell-bridge").strength = 10
    </setup>
    <moves>usa: move pa46 1004</moves>
  </example>

  <example name="A repair lets the guns over" rule="bridge-repair" scenario="drill" phase="usa-move" variants="bridges"
           covers="CWB-32">
    <setup>
      deploy("knap", "1003", { formation = "limbered" })
      deploy("pa46", "1004")
    </setup>
    <moves>
      usa: repair-bridge pa46 mitchell-bridge => strength=60
      usa: move knap 1004
    </moves>
  </example>

  <example name="A repair takes the whole turn" rule="fatigue.whole-turn" scenario="drill" phase="usa-move" variants="bridges"
           breaks="fatigue.whole-turn">
    <setup>deploy("pa46", "1004")</setup>
    <moves>
      usa: repair-bridge pa46 mitchell-bridge
      usa: move pa46 1005
    </moves>
  </example>

  <example name="A disrupted unit repairs nothing" rule="bridge-repair" scenario="drill" phase="usa-move" variants="bridges"
           breaks="bridge-repair" covers="CWB-32">
    <setup>deploy("pa46", "1004", { disrupted = true })</setup>
    <moves>usa: repair-bridge pa46 mitchell-bridge</moves>
  </example>

  <example name="Nor does one away from the bridge" rule="bridge-repair" scenario="drill" phase="usa-move" variants="bridges"
           breaks="bridge-repair" covers="CWB-32">
    <setup>deploy("pa46", "1005")</setup>
    <moves>usa: repair-bridge pa46 mitchell-bridge</moves>
  </example>

  <example name="Off: unlimbered guns stay put" rule="limber-to-move" scenario="drill" phase="usa-move" breaks="limber-to-move">
    <setup>deploy("knap", "0507")</setup>
    <moves>usa: move knap 0506</moves>
  </example>

  <example name="Limbered guns move" rule="limber-to-move" scenario="drill" phase="usa-move">
    <setup>deploy("knap", "0507")</setup>
    <moves>
      usa: form knap limbered
      usa: move knap 0506
    </moves>
  </example>

  <example name="A prolonge over level, clear ground" rule="prolonge" scenario="drill" phase="usa-move" variants="prolonge"
           covers="CWB-34 CWB-35 CWB-36">
    <setup>deploy("knap", "0507")</setup>
    <moves>usa: move knap 0506</moves>
    <assert>is_at("knap", "0506") and piece("knap").facing == "s" and piece("knap").spent == 12</assert>
  </example>

  <example name="A prolonge is one hex" rule="prolonge" scenario="drill" phase="usa-move" variants="prolonge" breaks="prolonge"
           covers="CWB-34">
    <setup>deploy("knap", "0507")</setup>
    <moves>usa: move knap 0506 0505</moves>
  </example>

  <example name="A prolonge is to the rear" rule="prolonge" scenario="drill" phase="usa-move" variants="prolonge"
           breaks="prolonge" covers="CWB-34">
    <setup>deploy("knap", "0507")</setup>
    <moves>usa: move knap 0606</moves>
  </example>

  <example name="A battery that has turned cannot prolonge" rule="prolonge" scenario="drill" phase="usa-move"
           variants="prolonge" breaks="prolonge" covers="CWB-34">
    <setup>deploy("knap", "0507", { facing = "n" })</setup>
    <moves>
      usa: face knap s
      usa: move knap 0506
    </moves>
  </example>

  <example name="No prolonge into woods" rule="prolonge-clear" scenario="drill" phase="usa-move" variants="prolonge"
           breaks="prolonge-clear" covers="CWB-35">
    <setup>deploy("knap", "0309")</setup>
    <moves>usa: move knap 0308</moves>
  </example>

  <example name="No prolonge out of woods" rule="prolonge-clear" scenario="drill" phase="usa-move" variants="prolonge"
           breaks="prolonge-clear" covers="CWB-35">
    <setup>deploy("knap", "0306")</setup>
    <moves>usa: move knap 0305</moves>
  </example>

  <example name="A prolonge downhill" rule="prolonge-level" scenario="drill" phase="usa-move" variants="prolonge"
           covers="CWB-36">
    <setup>deploy("knap", "0808")</setup>
    <moves>usa: move knap 0807</moves>
  </example>

  <example name="No prolonge uphill" rule="prolonge-level" scenario="drill" phase="usa-move" variants="prolonge"
           breaks="prolonge-level" covers="CWB-36">
    <setup>deploy("knap", "0809")</setup>
    <moves>usa: move knap 0808</moves>
  </example>

  <example name="Changing formation costs 3 MP" rule="formations.cost" scenario="drill" phase="usa-move"
           breaks="formations.cost">
    <setup>deploy("pa46", "0505", { spent = 10 })</setup>
    <moves>usa: form pa46 skirmishers</moves>
  </example>

  <example name="Dismounted cavalry has 12 MP" rule="movement.allowance" scenario="drill" phase="usa-move"
           breaks="movement.allowance">
    <setup>deploy("pa1", "0505", { formation = "dismounted" })</setup>
    <moves>usa: move pa1 0506 0507 0508 0509 0510</moves>
  </example>

  <example name="A disrupted unit damages no bridge" rule="damaging-bridges" scenario="drill" phase="usa-move"
           breaks="damaging-bridges">
    <setup>deploy("pa46", "1004", { disrupted = true })</setup>
    <moves>usa: damage-bridge pa46 mitchell-bridge</moves>
  </example>

  <example name="A bridge is not damaged from afar" rule="damaging-bridges" scenario="drill" phase="usa-move"
           breaks="damaging-bridges">
    <setup>deploy("pa46", "1005")</setup>
    <moves>usa: damage-bridge pa46 mitchell-bridge</moves>
  </example>

  <example name="No repair after a march" rule="bridge-repair" scenario="drill" phase="usa-move" variants="bridges"
           breaks="bridge-repair">
    <setup>deploy("pa46", "1005")</setup>
    <moves>
      usa: move pa46 1004
      usa: repair-bridge pa46 mitchell-bridge
    </moves>
  </example>

  <example name="No damage after a march" rule="whole-turn" scenario="drill" phase="usa-move" breaks="whole-turn">
    <setup>deploy("pa46", "1005")</setup>
    <moves>
      usa: move pa46 1004
      usa: damage-bridge pa46 mitchell-bridge
    </moves>
  </example>

  <example name="A sound bridge needs no repair" rule="bridge-repair" scenario="drill" phase="usa-move" variants="bridges"
           breaks="bridge-repair">
    <setup>
      deploy("pa46", "1004")
      piece("mitchell-bridge").strength = 80
    </setup>
    <moves>usa: repair-bridge pa46 mitchell-bridge</moves>
  </example>

  <example name="A prolonge never costs more than the battery has" rule="prolonge" scenario="drill" phase="usa-move"
           variants="prolonge">
    <setup>deploy("knap", "0404", { disrupted = true })</setup>
    <moves>usa: move knap 0403</moves>
  </example>

  <example name="A prolonge goes to the rear, whichever way the guns face" rule="prolonge" scenario="drill" phase="usa-move"
           variants="prolonge" covers="CWB-34">
    <setup>
      deploy("knap", "0506", { facing = "se" })
      deploy("pegram", "0706", { facing = "sw", side = side("usa") })
    </setup>
    <moves>
      usa: move knap 0405
      usa: move pegram 0805
    </moves>
  </example>

  <example name="Guns that face north-west retire to the south-east" rule="prolonge" scenario="drill" phase="usa-move"
           variants="prolonge" covers="CWB-34">
    <setup>deploy("knap", "0506", { facing = "nw" })</setup>
    <moves>usa: move knap 0606</moves>
  </example>
</part>

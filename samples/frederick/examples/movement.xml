<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Frederick's initiative adds 2, and 8 MP go four hexes by road" rule="rolled-marches.initiative"
           scenario="drill" phase="prussia-move">
    <setup>deploy("frederick", "4224", 10)</setup>
    <moves>
      prussia: march frederick [4] => roll=6 mp=8
      prussia: move frederick 4225 4226 4327 4426
    </moves>
    <assert>is_at("frederick", "4426")</assert>
  </example>

  <example name="6 MP do not go four hexes by road" rule="rolled-marches.allowance" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.allowance">
    <setup>deploy("bevern", "4224", 10)</setup>
    <moves>
      prussia: march bevern [4] => roll=4 mp=6
      prussia: move bevern 4225 4226 4327 4426
    </moves>
  </example>

  <example name="A leader cannot use another's roll" rule="rolled-marches.allowance" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.allowance">
    <setup>
      deploy("bevern", "4224", 10)
      deploy("keith", "4224", 5)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move keith 4225
    </moves>
  </example>

  <example name="Fording the Elbe costs 5, which 4 MP do not pay" rule="rolled-marches.road-roads" scenario="drill"
           phase="prussia-move" breaks="rolled-marches.allowance">
    <setup>deploy("bevern", "4226", 10)</setup>
    <moves>
      prussia: march bevern [2] => mp=4
      prussia: move bevern 4326
    </moves>
  </example>

  <example name="6 MP pay for the ford" rule="rolled-marches.road-roads" scenario="drill" phase="prussia-move">
    <setup>deploy("bevern", "4226", 10)</setup>
    <moves>
      prussia: march bevern [4] => mp=6
      prussia: move bevern 4326
    </moves>
  </example>

  <example name="No march into the Baltic" rule="rolled-marches.terrain" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.terrain">
    <setup>deploy("bevern", "4422", 10)</setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4421
    </moves>
  </example>

  <example name="Leaders in two hexes are not one force" rule="rolled-marches.force" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.force">
    <setup>
      deploy("bevern", "4224", 10)
      deploy("keith", "4225", 5)
    </setup>
    <moves>prussia: march bevern keith [4]</moves>
  </example>

  <example name="A leader off the map does not march" rule="rolled-marches.force" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.force" covers="FRE-44">
    <setup>deploy("bevern", "off-map", 10)</setup>
    <moves>prussia: march bevern [1]</moves>
  </example>

  <example name="A poor march roll cannot be rolled again" rule="rolled-marches.once" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.once">
    <setup>deploy("bevern", "4224", 10)</setup>
    <moves>
      prussia: march bevern [1] => mp=2
      prussia: march bevern [6]
    </moves>
  </example>

  <example name="Nor can a failed forced march" rule="rolled-marches.once" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.once">
    <setup>deploy("bevern", "4224", 10)</setup>
    <moves>
      prussia: force-march bevern [1] => mp=0
      prussia: force-march bevern [6]
    </moves>
  </example>

  <example name="Spörcken is too slow for a forced march" rule="rolled-marches.forced" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.forced" covers="FRE-88">
    <setup>deploy("sporcken", "3925", 4)</setup>
    <moves>prussia: force-march sporcken [5]</moves>
  </example>

  <example name="A forced march loses 1 SP on a 5" rule="rolled-marches.forced" scenario="drill" phase="prussia-move">
    <setup>deploy("bevern", "4224", 10)</setup>
    <moves>
      prussia: force-march bevern [5] => mp=4
      prussia: move bevern 4225 4226
      prussia: stragglers [5] => loss=1
    </moves>
    <assert>piece("bevern").sp == 9</assert>
  </example>

  <example name="Frederick's initiative does not help a forced march" rule="unmodified-forced-march" scenario="drill"
           phase="prussia-move" covers="FRE-18">
    <setup>deploy("frederick", "4224", 10)</setup>
    <moves>prussia: force-march frederick [5] => roll=5 mp=4</moves>
  </example>

  <example name="Without the errata it does" rule="rolled-marches.initiative" scenario="drill" phase="prussia-move"
           without="forced-march-errata">
    <setup>deploy("frederick", "4224", 10)</setup>
    <moves>prussia: force-march frederick [5] => roll=7 mp=6</moves>
  </example>

  <example name="No marching through an enemy army" rule="rolled-marches.enemy" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.enemy">
    <setup>
      deploy("bevern", "4224", 10)
      deploy("fermor", "4225", 10)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4225 4226
    </moves>
  </example>

  <example name="An empty town falls in passing" rule="forces.capture" scenario="drill" phase="prussia-move">
    <setup>deploy("bevern", "4327", 10)</setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4427 4426
    </moves>
    <assert>space("4427").held_by == side("prussia")</assert>
  </example>

  <example name="A garrison can be passed, and keeps its town" rule="forces.capture" scenario="drill" phase="prussia-move">
    <setup>
      deploy("bevern", "4327", 10)
      man("4427", "intrinsic", 1)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4427 4426
    </moves>
    <assert>space("4427").held_by == side("coalition")</assert>
  </example>

  <example name="Leaving an enemy army needs the initiative roll" rule="rolled-marches.disengage" scenario="drill"
           phase="prussia-move" breaks="rolled-marches.disengage">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>prussia: march bevern [4]</moves>
  </example>

  <example name="There is no such roll without an enemy" rule="rolled-marches.disengage" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.disengage">
    <setup>deploy("bevern", "4426", 10)</setup>
    <moves>prussia: disengage bevern [1]</moves>
  </example>

  <example name="In the base game a failure pins the leader" rule="rolled-marches.pinned" scenario="drill" phase="prussia-move"
           without="leaving-again" breaks="rolled-marches.pinned">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: disengage bevern [3] => outcome=failed
      prussia: disengage bevern [1]
    </moves>
  </example>

  <example name="He fails, passes at his second chance, and still has both marches" rule="one-roll-a-chance" scenario="drill"
           phase="prussia-move" covers="FRE-15 FRE-16 FRE-17">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: disengage bevern [3] => outcome=failed
      prussia: disengage bevern [2] => outcome=passed
      prussia: march bevern [4] => mp=6
      prussia: move bevern 4327 4226
      prussia: force-march bevern [5]
      prussia: move bevern 4225
      prussia: stragglers [1]
    </moves>
    <assert>is_at("bevern", "4225") and piece("bevern").moves == 2</assert>
  </example>

  <example name="There is no third chance in his own phase" rule="one-roll-a-chance" scenario="drill" phase="prussia-move"
           breaks="one-roll-a-chance" covers="FRE-15 FRE-16">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: disengage bevern [3]
      prussia: disengage bevern [4]
      prussia: disengage bevern [1]
    </moves>
    <assert>piece("bevern").moves == 0</assert>
  </example>

  <example name="Rolling for a march and staying put brings no third roll to leave" rule="one-roll-a-chance" scenario="drill"
           phase="prussia-move" breaks="one-roll-a-chance" covers="FRE-15 FRE-16">
    <setup>
      deploy("henry", "4226", 8)
      man("4226", "intrinsic", 2)
      deploy("loudon", "4226", 8)
    </setup>
    <moves>
      prussia: disengage henry [6]
      prussia: disengage henry [1]
      prussia: march henry [1]
      prussia: decline
      prussia: disengage henry [1]
    </moves>
  </example>

  <example name="Nor does a forced march that fails" rule="one-roll-a-chance" scenario="drill" phase="prussia-move"
           breaks="one-roll-a-chance" covers="FRE-15 FRE-16">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: disengage bevern [6]
      prussia: disengage bevern [1]
      prussia: force-march bevern [1] => mp=0
      prussia: disengage bevern [1]
    </moves>
  </example>

  <example name="Nor does rolling in another leader's force" rule="one-roll-a-chance" scenario="drill" phase="prussia-move"
           breaks="one-roll-a-chance" covers="FRE-15 FRE-16">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
      deploy("keith", "4426", 5)
    </setup>
    <moves>
      prussia: disengage bevern [6]
      prussia: disengage keith bevern [1]
      prussia: march keith bevern [1]
      prussia: decline
      prussia: disengage keith bevern [1]
    </moves>
  </example>

  <example name="One roll for the march leaves one for the forced march" rule="one-roll-a-chance" scenario="drill"
           phase="prussia-move" covers="FRE-15 FRE-16">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: disengage bevern [1]
      prussia: march bevern [1]
      prussia: decline
      prussia: disengage bevern [1]
      prussia: force-march bevern [5]
    </moves>
  </example>

  <example name="But not two" rule="one-roll-a-chance" scenario="drill" phase="prussia-move" breaks="one-roll-a-chance"
           covers="FRE-15 FRE-16">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: disengage bevern [1]
      prussia: march bevern [1]
      prussia: decline
      prussia: disengage bevern [6]
      prussia: disengage bevern [1]
    </moves>
  </example>

  <example name="A force that may not march at all has no roll to leave" rule="one-roll-a-chance" scenario="drill"
           phase="prussia-move" settings="demoralized-unsupplied=stays" breaks="one-roll-a-chance" covers="FRE-15 FRE-16">
    <setup>
      deploy("bevern", "4825", 10, { demoralized = true })
      deploy("fermor", "4825", 10)
    </setup>
    <moves>prussia: disengage bevern [1]</moves>
  </example>

  <example name="Marching into another enemy, he may roll for his unspent forced march" rule="one-roll-a-chance"
           scenario="drill" phase="prussia-move" covers="FRE-15 FRE-16">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
      deploy("ungern", "4526", 5)
    </setup>
    <moves>
      prussia: disengage bevern [3]
      prussia: disengage bevern [1]
      prussia: march bevern [4]
      prussia: move bevern 4526
      coalition: decline
      prussia: disengage bevern [1] => outcome=passed
    </moves>
  </example>

  <example name="A demoralized leader has no forced march, and so one chance" rule="one-roll-a-chance" scenario="drill"
           phase="prussia-move" breaks="one-roll-a-chance" covers="FRE-15">
    <setup>
      deploy("bevern", "4426", 10, { demoralized = true })
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: disengage bevern [3]
      prussia: disengage bevern [1]
    </moves>
  </example>

  <example name="Passing the roll and staying put uses no move" rule="two-moves" scenario="drill" phase="prussia-move"
           covers="FRE-17">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: disengage bevern [1]
      prussia: march bevern [1]
      prussia: decline
    </moves>
    <assert>piece("bevern").moves == 0</assert>
  </example>

  <example name="After two moves there is nothing to roll for" rule="two-moves" scenario="drill" phase="prussia-move"
           breaks="two-moves" covers="FRE-17">
    <setup>
      deploy("bevern", "4426", 10, { moves = 2 })
      deploy("fermor", "4426", 10)
    </setup>
    <moves>prussia: disengage bevern [1]</moves>
  </example>

  <example name="A place that is left to an enemy army falls to it" rule="rolled-marches.enemy" scenario="drill"
           phase="prussia-move">
    <setup>
      deploy("henry", "4126", 10)
      deploy("loudon", "4126", 10, { moves = 2 })
    </setup>
    <moves>
      prussia: disengage henry [1]
      prussia: march henry [4]
      prussia: move henry 4226
    </moves>
    <assert>space("4126").held_by == side("coalition")</assert>
  </example>

  <example name="The senior leader commands and the strongest straggles, whoever is named first" rule="rolled-marches.forced"
           scenario="drill" phase="prussia-move" without="forced-march-errata">
    <setup>
      deploy("bevern", "4224", 4)
      deploy("frederick", "4224", 10)
    </setup>
    <moves>
      prussia: force-march bevern frederick [3] => roll=5
      prussia: move bevern 4225
      prussia: stragglers [6] => loss=1
    </moves>
    <assert>piece("bevern").sp == 4 and piece("frederick").sp == 9</assert>
  </example>
</part>

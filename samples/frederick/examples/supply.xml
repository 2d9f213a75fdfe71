<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="FRE-O1: 10, 20 and 21 SP are left with 9, 19 and 19" rule="large-force-attrition" scenario="drill"
           phase="coalition-combat" covers="FRE-12 FRE-76 FRE-85">
    <setup>
      deploy("bevern", "4825", 10)
      deploy("keith", "4925", 20)
      deploy("henry", "5025", 21)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp == 9</assert>
    <assert>piece("keith").sp == 19</assert>
    <assert>piece("henry").sp == 19</assert>
    <assert>pending().action == "roll-replacements"</assert>
  </example>

  <example name="So they are under the house rule without Laskas" rule="large-force-attrition" scenario="drill"
           phase="coalition-combat" without="laskas-supply" covers="FRE-12">
    <setup>
      deploy("bevern", "4825", 10)
      deploy("keith", "4925", 20)
      deploy("henry", "5025", 21)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp == 9 and piece("keith").sp == 19 and piece("henry").sp == 19</assert>
  </example>

  <example name="And under Laskas without the house rule" rule="five-percent" scenario="drill" phase="coalition-combat"
           without="house-attrition" covers="FRE-76 FRE-85">
    <setup>
      deploy("bevern", "4825", 10)
      deploy("keith", "4925", 20)
      deploy("henry", "5025", 21)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp == 9 and piece("keith").sp == 19 and piece("henry").sp == 19</assert>
  </example>

  <example name="In the base game each leader loses 1" rule="depots.attrition" scenario="drill" phase="coalition-combat"
           without="house-attrition laskas-supply">
    <setup>
      deploy("bevern", "4825", 10)
      deploy("keith", "4925", 20)
      deploy("henry", "5025", 21)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp == 9 and piece("keith").sp == 19 and piece("henry").sp == 20</assert>
  </example>

  <example name="FRE-O2: on a 4, 6 SP lose 1 and 5 SP lose none" rule="small-force-attrition" scenario="drill"
           phase="coalition-combat" covers="FRE-13 FRE-14">
    <setup>
      deploy("bevern", "4825", 6)
      deploy("keith", "4925", 5)
    </setup>
    <moves>
      coalition: end-phase
      prussia: attrition bevern [4] => loss=1
      prussia: attrition keith [4] => loss=0
    </moves>
    <assert>piece("bevern").sp == 5 and piece("keith").sp == 5</assert>
  </example>

  <example name="Under 8.41 alone both lose 1, without a roll" rule="five-percent" scenario="drill" phase="coalition-combat"
           settings="laskas-attrition=alone" covers="FRE-85">
    <setup>
      deploy("bevern", "4825", 6)
      deploy("keith", "4925", 5)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp == 5 and piece("keith").sp == 4</assert>
  </example>

  <example name="9 SP lose none on a 3, and the last SP goes on a 5" rule="small-force-attrition" scenario="drill"
           phase="coalition-combat" covers="FRE-13 FRE-14">
    <setup>
      deploy("bevern", "4825", 9)
      deploy("keith", "4925", 1)
    </setup>
    <moves>
      coalition: end-phase
      prussia: attrition bevern [3] => loss=0
      prussia: attrition keith [5] => loss=1
    </moves>
    <assert>piece("keith").at == nil</assert>
  </example>

  <example name="A stack of 6 and 5 SP is measured as 11" rule="large-force-attrition" scenario="drill" phase="coalition-combat"
           covers="FRE-12">
    <setup>
      deploy("bevern", "4825", 6)
      deploy("keith", "4825", 5)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp + piece("keith").sp == 10 and pending().action == "roll-replacements"</assert>
  </example>

  <example name="On the other reading each leader rolls" rule="large-force-attrition" scenario="drill" phase="coalition-combat"
           settings="attrition-by=leader" covers="FRE-12">
    <setup>
      deploy("bevern", "4825", 6)
      deploy("keith", "4825", 5)
    </setup>
    <moves>
      coalition: end-phase
      prussia: attrition bevern [4] => loss=1
      prussia: attrition keith [5] => loss=1
    </moves>
  </example>

  <example name="A depot next door, or a wagon in the hex, spares a force" rule="wagon-supply" scenario="drill"
           phase="coalition-combat" covers="FRE-76">
    <setup>
      deploy("bevern", "4225", 10)
      deploy("keith", "4825", 10)
      park_wagons("prussia", "4825", 1)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp == 10 and piece("keith").sp == 10 and is_at("wagon-1", "4825")</assert>
  </example>

  <example name="An unsupplied march is an unmodified forced march, with stragglers" rule="unsupplied-march" scenario="drill"
           phase="prussia-move" covers="FRE-18 FRE-87">
    <setup>deploy("frederick", "4825", 10)</setup>
    <moves>
      prussia: march frederick [5] => roll=5 mp=4
      prussia: move frederick 4925
      prussia: stragglers [5] => loss=1
    </moves>
  </example>

  <example name="An unsupplied leader moves once" rule="unsupplied-moves-once" scenario="drill" phase="prussia-move"
           breaks="unsupplied-moves-once" covers="FRE-86 FRE-88">
    <setup>
      deploy("bevern", "4825", 10)
      park_wagons("prussia", "4924", 1)
    </setup>
    <moves>
      prussia: march bevern [5]
      prussia: move bevern 4925
      prussia: stragglers [1]
      prussia: force-march bevern [5]
    </moves>
  </example>

  <example name="He moves again when a wagon reaches him" rule="unsupplied-moves-once" scenario="drill" phase="prussia-move"
           covers="FRE-86 FRE-88">
    <setup>
      deploy("bevern", "4825", 10)
      park_wagons("prussia", "4924", 1)
    </setup>
    <moves>
      prussia: march bevern [5]
      prussia: move bevern 4925
      prussia: stragglers [1]
      prussia: haul wagon-1 4925
      prussia: force-march bevern [5]
    </moves>
  </example>

  <example name="Or when he has come near a depot" rule="unsupplied-moves-once" scenario="drill" phase="prussia-move"
           covers="FRE-88">
    <setup>
      deploy("bevern", "4825", 10)
      park_wagons("prussia", "4924", 1)
    </setup>
    <moves>
      prussia: march bevern [5]
      prussia: move bevern 4725
      prussia: stragglers [1]
      prussia: force-march bevern [5]
    </moves>
  </example>

  <example name="A captured city with a garrison supplies its captor" rule="captured-depots" scenario="drill"
           phase="prussia-move" covers="FRE-54">
    <setup>
      deploy("bevern", "4823", 10)
      space("4724").held_by = side("prussia")
      man("4724", "garrison", 1)
    </setup>
    <moves>
      prussia: march bevern [4] => mp=6
      prussia: move bevern 4724 4823
      prussia: force-march bevern [5]
    </moves>
  </example>

  <example name="In the base game it does not" rule="depots.home" scenario="drill" phase="prussia-move" without="depot-answers">
    <setup>
      deploy("bevern", "4823", 10)
      space("4724").held_by = side("prussia")
      man("4724", "garrison", 1)
    </setup>
    <moves>prussia: march bevern [4] => mp=3</moves>
  </example>

  <example name="Without a garrison it does not" rule="captured-depots" scenario="drill" phase="prussia-move"
           breaks="unsupplied-moves-once" covers="FRE-54">
    <setup>
      deploy("bevern", "4823", 10)
      space("4724").held_by = side("prussia")
    </setup>
    <moves>
      prussia: march bevern [4] => mp=3
      prussia: move bevern 4724
      prussia: stragglers [1]
      prussia: force-march bevern [5]
    </moves>
  </example>

  <example name="A fort with an enemy army in its hex supplies that hex" rule="own-hex-only" scenario="drill"
           phase="coalition-combat" covers="FRE-58">
    <setup>
      deploy("bevern", "4521", 10)
      deploy("fermor", "4521", 10)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp == 10</assert>
  </example>

  <example name="In the base game it supplies nobody" rule="depots.blockade" scenario="drill" phase="coalition-combat"
           without="depot-answers">
    <setup>
      deploy("bevern", "4521", 10)
      deploy("fermor", "4521", 10)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp == 9</assert>
  </example>

  <example name="It does not supply the next hex" rule="own-hex-only" scenario="drill" phase="prussia-move"
           breaks="unsupplied-moves-once" covers="FRE-58">
    <setup>
      deploy("bevern", "4721", 10)
      man("4521", "intrinsic", 2)
      deploy("fermor", "4521", 10)
    </setup>
    <moves>
      prussia: march bevern [5]
      prussia: move bevern 4621
      prussia: stragglers [1]
      coalition: decline
      prussia: force-march bevern [5]
    </moves>
  </example>

  <example name="Supply points are rolled for and drawn" rule="supply-roll" scenario="drill" phase="prussia-muster"
           without="laskas-supply">
    <setup>deploy("bevern", "4224", 10, { supply_points = 1 })</setup>
    <moves>
      prussia: roll-replacements [1]
      prussia: roll-supply [3] => points=2
      prussia: draw-supply bevern 2
    </moves>
    <assert>piece("bevern").supply_points == 3</assert>
  </example>

  <example name="A leader carries no more than 3" rule="depots.drawing" scenario="drill" phase="prussia-muster"
           without="laskas-supply" breaks="depots.drawing">
    <setup>deploy("bevern", "4224", 10, { supply_points = 1 })</setup>
    <moves>
      prussia: roll-replacements [1]
      prussia: roll-supply [5] => points=3
      prussia: draw-supply bevern 3
    </moves>
  </example>

  <example name="One supply point feeds a stack for a turn, and is not spent near a depot" rule="supply-points" scenario="drill"
           phase="coalition-combat" without="laskas-supply">
    <setup>
      deploy("bevern", "4825", 10, { supply_points = 1 })
      deploy("keith", "4825", 10, { supply_points = 1 })
      deploy("henry", "4224", 10, { supply_points = 1 })
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp + piece("keith").sp == 20</assert>
    <assert>piece("bevern").supply_points + piece("keith").supply_points == 1</assert>
    <assert>piece("henry").supply_points == 1</assert>
  </example>

  <example name="A supply point is spent for battle supply" rule="supply-points" scenario="drill" phase="prussia-combat"
           without="laskas-supply">
    <setup>
      deploy("bevern", "4825", 10, { supply_points = 2 })
      deploy("ungern", "4825", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => roll=4
    </moves>
    <assert>piece("bevern").supply_points == 1</assert>
  </example>

  <example name="5% of 101 SP is just over 5, and so 6" rule="large-force-attrition" scenario="drill" phase="coalition-combat"
           covers="FRE-12 FRE-85">
    <setup>deploy("bevern", "4825", 101)</setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("bevern").sp == 95</assert>
  </example>
</part>

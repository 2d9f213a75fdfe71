<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A wagon moves 6 MP in one go" rule="wagon-moves-once" scenario="drill" phase="prussia-move" covers="FRE-01">
    <setup>park_wagons("prussia", "4224", 1)</setup>
    <moves>prussia: haul wagon-1 4225 4226 4327</moves>
    <assert>is_at("wagon-1", "4327")</assert>
  </example>

  <example name="It does not move twice" rule="wagon-moves-once" scenario="drill" phase="prussia-move" breaks="wagon-moves-once"
           covers="FRE-01">
    <setup>park_wagons("prussia", "4224", 1)</setup>
    <moves>
      prussia: haul wagon-1 4225
      prussia: haul wagon-1 4226
    </moves>
  </example>

  <example name="Nor join a march after moving alone" rule="wagon-moves-once" scenario="drill" phase="prussia-move"
           breaks="wagon-moves-once" covers="FRE-01">
    <setup>
      park_wagons("prussia", "4224", 1)
      deploy("bevern", "4225", 10)
    </setup>
    <moves>
      prussia: haul wagon-1 4225
      prussia: march bevern wagon-1 [4]
    </moves>
  </example>

  <example name="Without the house rule it spends its 6 MP in stages, and no more" rule="wagon-allowance" scenario="drill"
           phase="prussia-move" without="wagon-moves" breaks="wagon-allowance">
    <setup>
      park_wagons("prussia", "4224", 1)
      deploy("bevern", "4224", 10)
    </setup>
    <moves>
      prussia: march bevern wagon-1 [4]
      prussia: move bevern 4225 4226
      prussia: haul wagon-1 4327 4426
    </moves>
  </example>

  <example name="A wagon whose leader stays put is finished" rule="wagon-moves-once" scenario="drill" phase="prussia-move"
           breaks="wagon-moves-once" covers="FRE-02">
    <setup>
      deploy("frederick", "4224", 10)
      park_wagons("prussia", "4224", 1)
    </setup>
    <moves>
      prussia: march frederick wagon-1 [1]
      prussia: decline
      prussia: haul wagon-1 4225
    </moves>
  </example>

  <example name="A wagon goes 6 MP with a force" rule="wagon-allowance" scenario="drill" phase="prussia-move" covers="FRE-02">
    <setup>
      deploy("frederick", "4224", 10)
      park_wagons("prussia", "4224", 1)
    </setup>
    <moves>
      prussia: march frederick wagon-1 [4] => mp=8
      prussia: move frederick 4225 4226 4327
    </moves>
    <assert>is_at("wagon-1", "4327")</assert>
  </example>

  <example name="It does not go 7" rule="wagon-allowance" scenario="drill" phase="prussia-move" breaks="wagon-allowance"
           covers="FRE-02">
    <setup>
      deploy("frederick", "4224", 10)
      park_wagons("prussia", "4224", 1)
    </setup>
    <moves>
      prussia: march frederick wagon-1 [4] => mp=8
      prussia: move frederick 4125 4025 4024
    </moves>
  </example>

  <example name="Left by a force that goes 7 MP, it may follow alone" rule="wagon-moves-once" scenario="drill"
           phase="prussia-move" covers="FRE-02">
    <setup>
      deploy("frederick", "4224", 10)
      park_wagons("prussia", "4224", 1)
    </setup>
    <moves>
      prussia: march frederick wagon-1 [4]
      prussia: move frederick 4125 4025 4024 leave=wagon-1
      prussia: haul wagon-1 4125 4025
    </moves>
  </example>

  <example name="Left by a force that goes 6 MP, it is finished" rule="wagon-moves-once" scenario="drill" phase="prussia-move"
           breaks="wagon-moves-once" covers="FRE-02">
    <setup>
      deploy("frederick", "4224", 10)
      park_wagons("prussia", "4224", 1)
    </setup>
    <moves>
      prussia: march frederick wagon-1 [4]
      prussia: move frederick 4225 4226 4327 leave=wagon-1
      prussia: haul wagon-1 4225
    </moves>
  </example>

  <example name="An untried wagon joins a forced march from its hex" rule="wagons-on-forced-marches" scenario="drill"
           phase="prussia-move" covers="FRE-03 FRE-04">
    <setup>
      deploy("bevern", "4224", 10)
      park_wagons("prussia", "4225", 1)
    </setup>
    <moves>
      prussia: march bevern [2]
      prussia: move bevern 4225
      prussia: force-march bevern wagon-1 [5]
      prussia: move bevern 4226 4327
      prussia: stragglers [1]
    </moves>
    <assert>is_at("wagon-1", "4327")</assert>
  </example>

  <example name="Not from another hex" rule="wagons-on-forced-marches" scenario="drill" phase="prussia-move"
           breaks="wagons-on-forced-marches" covers="FRE-04">
    <setup>
      deploy("bevern", "4224", 10)
      park_wagons("prussia", "4225", 1)
    </setup>
    <moves>prussia: force-march bevern wagon-1 [5]</moves>
  </example>

  <example name="Not after a failed attempt to move it" rule="wagons-on-forced-marches" scenario="drill" phase="prussia-move"
           breaks="wagons-on-forced-marches" covers="FRE-03">
    <setup>
      deploy("bevern", "4224", 10)
      deploy("keith", "4224", 5)
      park_wagons("prussia", "4224", 1)
    </setup>
    <moves>
      prussia: force-march keith wagon-1 [1] => mp=0
      prussia: force-march bevern wagon-1 [5]
    </moves>
  </example>

  <example name="Without the house rule, not at all" rule="no-forced-wagons" scenario="drill" phase="prussia-move"
           without="wagon-moves" breaks="no-forced-wagons">
    <setup>
      deploy("bevern", "4224", 10)
      deploy("keith", "4224", 5)
      park_wagons("prussia", "4224", 1)
    </setup>
    <moves>prussia: force-march bevern wagon-1 [5]</moves>
  </example>

  <example name="A wagon cannot join a march from another hex" rule="wagon-routes" scenario="drill" phase="prussia-move"
           breaks="wagon-routes">
    <setup>
      deploy("bevern", "4224", 10)
      park_wagons("prussia", "4225", 1)
    </setup>
    <moves>prussia: march bevern wagon-1 [4]</moves>
  </example>

  <example name="A wagon keeps out of the sea" rule="wagon-routes" scenario="drill" phase="prussia-move" breaks="wagon-routes">
    <setup>park_wagons("prussia", "4422", 1)</setup>
    <moves>prussia: haul wagon-1 4421</moves>
  </example>

  <example name="A wagon alone keeps away from the enemy" rule="wagon-routes" scenario="drill" phase="prussia-move"
           breaks="wagon-routes">
    <setup>
      park_wagons("prussia", "4224", 1)
      deploy("fermor", "4225", 10)
    </setup>
    <moves>prussia: haul wagon-1 4225</moves>
  </example>

  <example name="It may reach friends who face the enemy, but not pass them" rule="wagon-routes" scenario="drill"
           phase="prussia-move" breaks="wagon-routes">
    <setup>
      park_wagons("prussia", "4224", 1)
      deploy("fermor", "4225", 10)
      deploy("bevern", "4225", 10)
    </setup>
    <moves>prussia: haul wagon-1 4225 4226</moves>
  </example>

  <example name="A new wagon moves 6 MP in the same turn" rule="wagon-allowance" scenario="drill" phase="prussia-muster"
           covers="FRE-81">
    <moves>
      prussia: roll-replacements [1]
      prussia: roll-wagons [1]
      prussia: place-wagon 4224 => wagon=wagon-1
      prussia: end-phase
      prussia: haul wagon-1 4225 4226 4327
    </moves>
  </example>

  <example name="A new wagon does not move 7" rule="wagon-allowance" scenario="drill" phase="prussia-muster"
           breaks="wagon-allowance" covers="FRE-81">
    <moves>
      prussia: roll-replacements [1]
      prussia: roll-wagons [1]
      prussia: place-wagon 4224
      prussia: end-phase
      prussia: haul wagon-1 4125 4025 4024
    </moves>
  </example>

  <example name="A wagon is captured in passing, and its captor may use it" rule="wagon-capture" scenario="drill"
           phase="prussia-move" covers="FRE-84">
    <setup>
      deploy("bevern", "4224", 10)
      park_wagons("coalition", "4225", 1)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4225 4226
      prussia: haul wagon-1 4226
    </moves>
    <assert>piece("wagon-1").side == side("prussia")</assert>
  </example>

  <example name="A garrison protects a wagon" rule="wagon-capture" scenario="drill" phase="prussia-move" covers="FRE-84">
    <setup>
      deploy("bevern", "4327", 10)
      man("4427", "intrinsic", 1)
      park_wagons("coalition", "4427", 1)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4427
    </moves>
    <assert>piece("wagon-1").side == side("coalition")</assert>
  </example>

  <example name="On the other reading nothing does" rule="wagon-capture" scenario="drill" phase="prussia-move"
           settings="wagon-capture=any" covers="FRE-84">
    <setup>
      deploy("bevern", "4327", 10)
      man("4427", "intrinsic", 1)
      park_wagons("coalition", "4427", 1)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4427
    </moves>
    <assert>piece("wagon-1").side == side("prussia")</assert>
  </example>

  <example name="With wagons there are no supply points to keep" rule="wagon-supply" scenario="drill" phase="prussia-muster"
           breaks="depots.drawing" covers="FRE-79">
    <setup>
      deploy("bevern", "4224", 10)
      park_wagons("prussia", "4224", 1)
    </setup>
    <moves>
      prussia: roll-replacements [6]
      prussia: roll-wagons [6]
      prussia: draw-supply bevern 1
    </moves>
    <assert>piece("wagon-1").supply_points == 0</assert>
  </example>
</part>

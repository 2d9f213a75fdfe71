<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A retreat is one hex" rule="retreat-path" scenario="drill" phase="prussia-combat" breaks="retreat-path">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [5]
      coalition: morale [4]
      coalition: retreat ungern 4428
    </moves>
  </example>

  <example name="It is the beaten force that retreats" rule="retreating" scenario="drill" phase="prussia-combat"
           breaks="retreating">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
      deploy("fermor", "4428", 5)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [5]
      coalition: morale [4]
      coalition: retreat fermor 4529
    </moves>
  </example>

  <example name="A leader inside some other fort does not answer for it" rule="retreating" scenario="drill"
           phase="prussia-combat" breaks="retreating">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
      deploy("fermor", "4428", 5, { inside = true })
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [5]
      coalition: morale [4]
      coalition: retreat fermor 4428
    </moves>
  </example>

  <example name="Wagons go along" rule="retreating" scenario="drill" phase="prussia-combat">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
      park_wagons("coalition", "4426", 1)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [5]
      coalition: morale [4]
      coalition: retreat ungern 4427
      coalition: deplete wagon-1 [1]
    </moves>
    <assert>is_at("wagon-1", "4427")</assert>
  </example>

  <example name="There is no leaving the map from its middle" rule="retreating-off-the-map" scenario="drill"
           phase="prussia-combat" breaks="retreat-path" covers="FRE-44">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [5]
      coalition: morale [4]
      coalition: retreat ungern off-map
    </moves>
  </example>

  <example name="With its back to the sea a force is lost" rule="retreating" scenario="drill" phase="prussia-combat">
    <setup>
      deploy("bevern", "4321", 10)
      deploy("ungern", "4321", 10)
      deploy("keith", "4221", 2)
      deploy("lehwaldt", "4322", 2)
      park_wagons("prussia", "4321", 1)
      space("4221").held_by = side("prussia")
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [4] => roll=5
      coalition: morale [6]
    </moves>
    <assert>piece("ungern").at == nil</assert>
  </example>

  <example name="A beaten garrison loses its open town" rule="retreating" scenario="drill" phase="prussia-combat">
    <setup>
      deploy("bevern", "4427", 6)
      man("4427", "intrinsic", 6)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [5] => outcome=D1
      coalition: morale [3] => outcome=demoralized
    </moves>
    <assert>space("4427").intrinsic.at == nil and space("4427").held_by == side("prussia")</assert>
  </example>

  <example name="A force on the edge retreats off the map, and suffers no attrition there" rule="retreating-off-the-map"
           scenario="drill" phase="coalition-combat" covers="FRE-44">
    <setup>
      deploy("bevern", "3926", 20)
      deploy("ungern", "3926", 20)
    </setup>
    <moves>
      coalition: attack ungern
      coalition: commit [5]
      coalition: fight [4] => roll=2 outcome=A1
      coalition: morale [4]
      coalition: retreat ungern off-map
      coalition: end-phase
    </moves>
    <assert>is_at("ungern", "off-map") and piece("ungern").sp == 16 and piece("ungern").left_on_turn == 1</assert>
  </example>

  <example name="A force that is surrounded on the edge escapes off the map" rule="retreat-path" scenario="drill"
           phase="coalition-combat">
    <setup>
      deploy("bevern", "3926", 20)
      deploy("ungern", "3926", 20)
      deploy("frederick", "3925", 2)
      deploy("henry", "3927", 2)
      deploy("keith", "4025", 2)
      deploy("lehwaldt", "4026", 2)
    </setup>
    <moves>
      coalition: attack ungern
      coalition: commit [5]
      coalition: fight [4]
      coalition: morale [4]
      coalition: retreat ungern off-map
    </moves>
    <assert>is_at("ungern", "off-map")</assert>
  </example>

  <example name="It comes back two turns later, four hexes along the edge" rule="re-entry-turn" scenario="drill" turn="3"
           phase="coalition-muster" covers="FRE-45 FRE-46">
    <setup>deploy("ungern", "off-map", 8, { left_from = space("3926"), left_on_turn = 1 })</setup>
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [1]
      coalition: re-enter ungern 3922
    </moves>
    <assert>is_at("ungern", "3922")</assert>
  </example>

  <example name="Not one turn later" rule="re-entry-turn" scenario="drill" turn="2" phase="coalition-muster"
           breaks="re-entry-turn" covers="FRE-45">
    <setup>deploy("ungern", "off-map", 8, { left_from = space("3926"), left_on_turn = 1 })</setup>
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [1]
      coalition: re-enter ungern 3926
    </moves>
  </example>

  <example name="Not five hexes away" rule="re-entry-hex" scenario="drill" turn="3" phase="coalition-muster"
           breaks="re-entry-hex" covers="FRE-46">
    <setup>deploy("ungern", "off-map", 8, { left_from = space("3926"), left_on_turn = 1 })</setup>
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [1]
      coalition: re-enter ungern 4329
    </moves>
  </example>

  <example name="Not away from the edge" rule="re-entry-hex" scenario="drill" turn="3" phase="coalition-muster"
           breaks="re-entry-hex" covers="FRE-46">
    <setup>deploy("ungern", "off-map", 8, { left_from = space("3926"), left_on_turn = 1 })</setup>
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [1]
      coalition: re-enter ungern 4026
    </moves>
  </example>

  <example name="Not on top of the enemy" rule="re-entry-hex" scenario="drill" turn="3" phase="coalition-muster"
           breaks="re-entry-hex" covers="FRE-46">
    <setup>
      deploy("ungern", "off-map", 8, { left_from = space("3926"), left_on_turn = 1 })
      deploy("bevern", "3926", 10)
    </setup>
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [1]
      coalition: re-enter ungern 3926
    </moves>
  </example>

  <example name="A leader on the map cannot re-enter it" rule="re-entry-turn" scenario="drill" turn="3" phase="coalition-muster"
           breaks="re-entry-turn">
    <setup>deploy("ungern", "3927", 8)</setup>
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [1]
      coalition: re-enter ungern 3922
    </moves>
  </example>

  <example name="An unsupplied defender retreats after the first round" rule="unsupplied-retreat" scenario="drill"
           phase="prussia-combat" covers="FRE-89">
    <setup>
      deploy("bevern", "4225", 10)
      deploy("ungern", "4225", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => outcome=X
      coalition: retreat ungern 4325
    </moves>
    <assert>not piece("ungern").demoralized and pending() == nil</assert>
  </example>

  <example name="Unless the attacker is already retreating demoralized" rule="unsupplied-retreat" scenario="drill"
           phase="prussia-combat" covers="FRE-89">
    <setup>
      deploy("bevern", "4225", 10)
      deploy("ungern", "4225", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [1] => outcome=A1
      prussia: morale [4]
      prussia: retreat bevern 4224
    </moves>
    <assert>is_at("ungern", "4225") and pending() == nil</assert>
  </example>

  <example name="If both are unsupplied both retreat, attacker first" rule="unsupplied-retreat" scenario="drill"
           phase="prussia-combat" covers="FRE-89">
    <setup>
      deploy("bevern", "4825", 10)
      deploy("ungern", "4825", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => outcome=X
      prussia: retreat bevern 4726
      coalition: retreat ungern 4824
    </moves>
  </example>

  <example name="On the other reading only the attacker does" rule="unsupplied-retreat" scenario="drill" phase="prussia-combat"
           settings="both-unsupplied=attacker" covers="FRE-89">
    <setup>
      deploy("bevern", "4825", 10)
      deploy("ungern", "4825", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3]
      prussia: retreat bevern 4726
    </moves>
    <assert>pending() == nil</assert>
  </example>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Every roll is of one six-sided die. -->
  <example name="There is no 7 on the rally die" scenario="drill" breaks="provost/dice">
    <setup>man("4226", "garrison", 3, { demoralized = true })</setup>
    <moves>prussia: rally garrison-4226 [7]</moves>
  </example>

  <example name="There is no 7 on the replacement die" scenario="drill" breaks="provost/dice">
    <moves>coalition: roll-replacements [7]</moves>
  </example>

  <example name="There is no 7 on the wagon die" scenario="drill" breaks="provost/dice">
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [7]
    </moves>
  </example>

  <example name="There is no 7 on the supply point die" scenario="drill" without="laskas-supply" breaks="provost/dice">
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-supply [7]
    </moves>
  </example>

  <example name="There is no 7 on the march die" scenario="drill" phase="prussia-move" breaks="provost/dice">
    <setup>deploy("bevern", "4224", 10)</setup>
    <moves>prussia: march bevern [7]</moves>
  </example>

  <example name="There is no 7 on the straggler die" scenario="drill" phase="prussia-move" breaks="provost/dice">
    <setup>deploy("bevern", "4224", 10)</setup>
    <moves>
      prussia: force-march bevern [5]
      prussia: move bevern 4225
      prussia: stragglers [7]
    </moves>
  </example>

  <example name="There is no 7 on the initiative die" scenario="drill" phase="prussia-move" breaks="provost/dice">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>prussia: disengage bevern [7]</moves>
  </example>

  <example name="There is no 7 on the Commitment die" scenario="drill" phase="prussia-combat" breaks="provost/dice">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [7]
    </moves>
  </example>

  <example name="There is no 7 on the battle die" scenario="drill" phase="prussia-combat" breaks="provost/dice">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [7]
    </moves>
  </example>

  <example name="There is no 7 on the morale die" scenario="drill" phase="prussia-combat" breaks="provost/dice">
    <setup>
      man("4327", "garrison", 4)
      deploy("ungern", "4327", 4)
    </setup>
    <moves>
      prussia: attack garrison-4327
      prussia: fight [2]
      prussia: morale [7]
    </moves>
  </example>

  <example name="There is no 7 on the depletion die" scenario="drill" phase="prussia-combat" breaks="provost/dice">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 10)
      park_wagons("prussia", "4426", 1)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => outcome=X
      prussia: decline
      prussia: deplete wagon-1 [7]
    </moves>
  </example>

  <example name="There is no 7 on the breach die" scenario="drill" phase="coalition-combat" breaks="provost/dice">
    <setup>
      deploy("fermor", "4827", 10)
      man("4827", "intrinsic", 2)
    </setup>
    <moves>
      coalition: besiege fermor
      coalition: bombard 4827 [7]
    </moves>
  </example>

  <example name="There is no 7 on the surrender die" scenario="drill" phase="coalition-combat" breaks="provost/dice">
    <setup>
      deploy("fermor", "4827", 10)
      man("4827", "intrinsic", 2)
    </setup>
    <moves>
      coalition: besiege fermor
      coalition: bombard 4827 [1]
      coalition: summon 4827 [7]
    </moves>
  </example>

  <example name="There is no 7 on the attrition die" scenario="drill" phase="coalition-combat" breaks="provost/dice">
    <setup>deploy("bevern", "4825", 5)</setup>
    <moves>
      coalition: end-phase
      prussia: attrition bevern [7]
    </moves>
  </example>
</part>

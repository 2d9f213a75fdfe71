<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A 5 brings replacements" rule="replacement-roll" scenario="drill" phase="prussia-muster" covers="FRE-47">
    <moves>prussia: roll-replacements [5] => points=3</moves>
    <assert>side("prussia").replacements == 3</assert>
  </example>

  <example name="A 4 brings none" rule="replacement-roll" scenario="drill" phase="prussia-muster" covers="FRE-47">
    <moves>prussia: roll-replacements [4] => points=0</moves>
  </example>

  <example name="Replacements keep until a later turn" rule="replacement-points" scenario="drill" phase="prussia-muster"
           covers="FRE-48">
    <setup>deploy("bevern", "4224", 10)</setup>
    <moves>
      prussia: roll-replacements [6]
      prussia: roll-wagons [1]
      prussia: place-wagon 4224
      prussia: end-phase
      prussia: end-phase
      prussia: end-phase
      coalition: end-phase
      coalition: end-phase
      coalition: roll-replacements [1]
      coalition: roll-wagons [1]
      coalition: place-wagon 4923
      coalition: end-phase
      prussia: roll-replacements [1]
      prussia: roll-wagons [1]
      prussia: replace bevern 3
    </moves>
    <assert>piece("bevern").sp == 13 and game.turn == 2</assert>
  </example>

  <example name="No more are placed than were saved" rule="replacement-points" scenario="drill" phase="prussia-muster"
           breaks="replacement-points" covers="FRE-48">
    <setup>
      deploy("bevern", "4224", 10)
      side("prussia").replacements = 3
    </setup>
    <moves>
      prussia: roll-replacements [1]
      prussia: roll-wagons [1]
      prussia: replace bevern 4
    </moves>
  </example>

  <example name="They are placed only in the replacement phase" rule="replacement-points" scenario="drill" phase="prussia-move"
           breaks="provost/phase" covers="FRE-48">
    <setup>
      deploy("bevern", "4224", 10)
      side("prussia").replacements = 3
    </setup>
    <moves>prussia: replace bevern 3</moves>
  </example>

  <example name="In the base game they lapse" rule="replacements-lapse" scenario="drill" phase="prussia-muster"
           without="saved-replacements">
    <moves>
      prussia: roll-replacements [6]
      prussia: roll-wagons [1]
      prussia: place-wagon 4224
      prussia: end-phase
    </moves>
    <assert>side("prussia").replacements == 0</assert>
  </example>

  <example name="A besieged leader gets none" rule="nothing-for-the-besieged" scenario="drill" phase="prussia-muster"
           breaks="nothing-for-the-besieged">
    <setup>
      deploy("bevern", "4827", 5, { inside = true })
      deploy("fermor", "4827", 10)
      invest("fermor", 1)
    </setup>
    <moves>
      prussia: roll-replacements [5]
      prussia: roll-wagons [1]
      prussia: replace bevern 1
    </moves>
  </example>

  <example name="Replacements form an intrinsic garrison at home" rule="raising-garrisons" scenario="drill"
           phase="prussia-muster" covers="FRE-49">
    <moves>
      prussia: roll-replacements [5]
      prussia: roll-wagons [1]
      prussia: raise-garrison 4126 3
    </moves>
    <assert>space("4126").intrinsic.sp == 3 and side("prussia").replacements == 0</assert>
  </example>

  <example name="Not more than there are" rule="raising-garrisons" scenario="drill" phase="prussia-muster"
           breaks="raising-garrisons" covers="FRE-49">
    <moves>
      prussia: roll-replacements [5]
      prussia: roll-wagons [1]
      prussia: raise-garrison 4126 4
    </moves>
  </example>

  <example name="Not in a captured city" rule="raising-garrisons" scenario="drill" phase="prussia-muster"
           breaks="raising-garrisons" covers="FRE-49">
    <setup>space("3927").held_by = side("prussia")</setup>
    <moves>
      prussia: roll-replacements [5]
      prussia: roll-wagons [1]
      prussia: raise-garrison 3927 1
    </moves>
  </example>

  <example name="Not in a besieged fort" rule="raising-garrisons" scenario="drill" phase="prussia-muster"
           breaks="raising-garrisons" covers="FRE-49">
    <setup>
      man("4827", "intrinsic", 2)
      deploy("fermor", "4827", 10)
      invest("fermor", 1)
    </setup>
    <moves>
      prussia: roll-replacements [5]
      prussia: roll-wagons [1]
      prussia: raise-garrison 4827 1
    </moves>
  </example>

  <example name="FRE-O8 (a): a 4 gives one wagon for three nations" rule="wagon-creation" scenario="drill"
           phase="coalition-muster" covers="FRE-77 FRE-78 FRE-80 FRE-82">
    <setup>
      deploy("charles", "4428", 10)
      deploy("fermor", "4923", 10)
      deploy("ungern", "4221", 5)
    </setup>
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [4] => wagons=1
      coalition: place-wagon 4428
      coalition: end-phase
    </moves>
    <assert>#pieces { kind = "wagon" } == 1</assert>
  </example>

  <example name="FRE-O8 (b): a 5 gives two, neither for a captured city nor to be saved" rule="wagon-depot" scenario="drill"
           phase="coalition-muster" breaks="wagon-depot wagons-not-saved" covers="FRE-55 FRE-78 FRE-80 FRE-82">
    <setup>
      deploy("charles", "4428", 10)
      deploy("fermor", "4923", 10)
      deploy("ungern", "4221", 5)
      space("4126").held_by = side("coalition")
    </setup>
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [5] => wagons=2
      coalition: place-wagon 4126
      coalition: end-phase
    </moves>
  </example>

  <example name="Two wagons may go to a town and a city" rule="wagon-depot" scenario="drill" phase="coalition-muster"
           covers="FRE-55 FRE-80">
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [6]
      coalition: place-wagon 4529
      coalition: place-wagon 4724
      coalition: end-phase
    </moves>
  </example>

  <example name="There is no wagon beyond the roll" rule="wagon-creation" scenario="drill" phase="coalition-muster"
           breaks="wagon-creation" covers="FRE-77">
    <moves>
      coalition: roll-replacements [1]
      coalition: roll-wagons [4]
      coalition: place-wagon 4428
      coalition: place-wagon 4428
    </moves>
  </example>

  <example name="No wagon appears in a besieged fort" rule="wagon-depot" scenario="drill" phase="prussia-muster"
           breaks="wagon-depot" covers="FRE-80">
    <setup>
      man("4827", "intrinsic", 2)
      deploy("fermor", "4827", 10)
      invest("fermor", 1)
    </setup>
    <moves>
      prussia: roll-replacements [1]
      prussia: roll-wagons [1]
      prussia: place-wagon 4827
    </moves>
  </example>

  <example name="Nor in a home city that has been lost" rule="wagon-depot" scenario="drill" phase="prussia-muster"
           breaks="wagon-depot" covers="FRE-55">
    <setup>space("4126").held_by = side("coalition")</setup>
    <moves>
      prussia: roll-replacements [1]
      prussia: roll-wagons [1]
      prussia: place-wagon 4126
    </moves>
  </example>

  <example name="With no depot the wagons are forfeited" rule="wagons-not-saved" scenario="drill" phase="prussia-muster"
           covers="FRE-82">
    <setup>for _, hex in ipairs(Places.all) do hex.home = side("coalition") end</setup>
    <moves>
      prussia: roll-replacements [1]
      prussia: roll-wagons [1]
      prussia: end-phase
    </moves>
  </example>

  <example name="A city taken in 1757 makes wagons in 1758" rule="home-places" scenario="drill" turn="4"
           phase="coalition-combat" covers="FRE-55">
    <setup>space("4126").held_by = side("coalition")</setup>
    <moves>
      coalition: end-phase
      coalition: roll-replacements [1]
      coalition: roll-wagons [1]
      coalition: place-wagon 4126
    </moves>
  </example>

  <example name="But not in December" rule="home-places" scenario="drill" turn="3" phase="coalition-combat" breaks="wagon-depot"
           covers="FRE-55">
    <setup>space("4126").held_by = side("coalition")</setup>
    <moves>
      coalition: end-phase
      coalition: roll-replacements [1]
      coalition: roll-wagons [1]
      coalition: place-wagon 4126
    </moves>
  </example>

  <example name="A leader off the map gets no replacements" rule="one-force" scenario="drill" phase="prussia-muster"
           breaks="one-force">
    <setup>deploy("bevern", "off-map", 10)</setup>
    <moves>
      prussia: roll-replacements [6]
      prussia: roll-wagons [1]
      prussia: replace bevern 1
    </moves>
  </example>
</part>

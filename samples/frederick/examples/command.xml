<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Daun may be brought level with Charles" rule="command-cap" scenario="drill" phase="coalition-muster"
           covers="FRE-05">
    <setup>
      deploy("charles", "4428", 10)
      deploy("daun", "4529", 8)
    </setup>
    <moves>
      coalition: roll-replacements [5]
      coalition: roll-wagons [1]
      coalition: replace daun 2
    </moves>
    <assert>piece("daun").sp == 10</assert>
  </example>

  <example name="Daun may not pass Charles" rule="command-cap" scenario="drill" phase="coalition-muster" breaks="command-cap"
           covers="FRE-05">
    <setup>
      deploy("charles", "4428", 10)
      deploy("daun", "4529", 8)
    </setup>
    <moves>
      coalition: roll-replacements [5]
      coalition: roll-wagons [1]
      coalition: replace daun 3
    </moves>
  </example>

  <example name="Nor by taking up a garrison" rule="command-cap" scenario="drill" phase="coalition-move" breaks="command-cap"
           covers="FRE-05">
    <setup>
      deploy("charles", "4529", 10)
      deploy("daun", "4428", 10)
      man("4428", "garrison", 2)
    </setup>
    <moves>coalition: take-up daun garrison-4428 1</moves>
  </example>

  <example name="With Charles off the map, Daun sets the cap" rule="command-cap" scenario="drill" phase="coalition-muster"
           breaks="command-cap" covers="FRE-05">
    <setup>
      deploy("charles", "off-map", 20)
      deploy("daun", "4529", 8)
      deploy("loudon", "4428", 8)
    </setup>
    <moves>
      coalition: roll-replacements [5]
      coalition: roll-wagons [1]
      coalition: replace loudon 1
    </moves>
  </example>

  <example name="Prince Henry may pass Frederick" rule="prussian-command" scenario="drill" phase="prussia-muster"
           covers="FRE-06">
    <setup>
      deploy("frederick", "4224", 10)
      deploy("henry", "4224", 10)
    </setup>
    <moves>
      prussia: roll-replacements [5]
      prussia: roll-wagons [1]
      prussia: replace henry 3
    </moves>
  </example>

  <example name="A Hanoverian may not pass Ferdinand" rule="prussian-command" scenario="drill" phase="prussia-muster"
           breaks="command-cap" covers="FRE-06">
    <setup>
      deploy("ferdinand", "3925", 5)
      deploy("sporcken", "3925", 5)
    </setup>
    <moves>
      prussia: roll-replacements [5]
      prussia: roll-wagons [1]
      prussia: replace sporcken 1
    </moves>
  </example>

  <example name="Frederick may leave detachments" rule="prussian-command" scenario="drill" phase="prussia-move" covers="FRE-06">
    <setup>deploy("frederick", "4226", 10)</setup>
    <moves>prussia: garrison frederick 3</moves>
  </example>

  <example name="Unless the exemption lifts only the cap" rule="prussian-command" scenario="drill" phase="prussia-move"
           settings="prussian-exemption=cap-only" breaks="no-detachments" covers="FRE-06">
    <setup>deploy("frederick", "4226", 10)</setup>
    <moves>prussia: garrison frederick 3</moves>
  </example>

  <example name="Charles absorbs from Daun until he has strictly more" rule="absorption" scenario="drill" covers="FRE-08">
    <setup>
      deploy("charles", "4428", 10)
      deploy("daun", "4428", 12)
    </setup>
    <moves>coalition: roll-replacements [1]</moves>
    <assert>piece("charles").sp == 12 and piece("daun").sp == 10</assert>
  </example>

  <example name="He draws on the largest donor each time, and on no Russian" rule="absorption" scenario="drill" covers="FRE-08">
    <setup>
      deploy("charles", "4428", 6)
      deploy("daun", "4428", 12)
      deploy("loudon", "4428", 11)
      deploy("fermor", "4428", 20)
    </setup>
    <moves>coalition: roll-replacements [1]</moves>
    <assert>piece("charles").sp == 11</assert>
    <assert>piece("daun").sp == 9</assert>
    <assert>piece("loudon").sp == 9</assert>
    <assert>piece("fermor").sp == 20</assert>
  </example>

  <example name="He takes nothing from one who began the scenario no stronger" rule="absorption" scenario="drill"
           covers="FRE-08">
    <setup>
      deploy("charles", "4428", 10)
      deploy("daun", "4428", 12, { opening_sp = 10 })
    </setup>
    <moves>coalition: roll-replacements [1]</moves>
    <assert>piece("charles").sp == 10</assert>
  </example>

  <example name="A donor may be left with 1 SP" rule="absorption" scenario="drill" covers="FRE-08">
    <setup>
      deploy("charles", "4428", 1)
      deploy("daun", "4428", 2)
    </setup>
    <moves>coalition: roll-replacements [1]</moves>
    <assert>piece("charles").sp == 2 and piece("daun").sp == 1</assert>
  </example>

  <example name="Frederick does not absorb" rule="absorption" scenario="drill" covers="FRE-06 FRE-08">
    <setup>
      deploy("frederick", "4224", 10)
      deploy("henry", "4224", 12)
    </setup>
    <moves>coalition: roll-replacements [1]</moves>
    <assert>piece("frederick").sp == 10</assert>
  </example>

  <example name="Frederick absorbs if the exemption lifts only the cap" rule="absorption" scenario="drill"
           settings="prussian-exemption=cap-only" covers="FRE-06 FRE-08">
    <setup>
      deploy("frederick", "4224", 10)
      deploy("henry", "4224", 12)
    </setup>
    <moves>coalition: roll-replacements [1]</moves>
    <assert>piece("frederick").sp == 12</assert>
  </example>

  <example name="When Fermor drops below him, Rumyantsev gives up new SP as far as the cap" rule="command-correction"
           scenario="drill" phase="coalition-muster" covers="FRE-07 FRE-11">
    <setup>
      deploy("fermor", "4923", 10)
      deploy("rumyantsev", "4724", 7)
    </setup>
    <moves>
      coalition: roll-replacements [5]
      coalition: roll-wagons [1]
      coalition: replace rumyantsev 3
      coalition: place-wagon 4923
      coalition: end-phase
      prussia: roll-replacements [1]
      prussia: roll-wagons [1]
      prussia: place-wagon 3925
      prussia: end-phase
      prussia: end-phase
      prussia: end-phase
      coalition: garrison fermor 1
      coalition: end-phase
      coalition: end-phase
    </moves>
    <assert>piece("fermor").sp == 9 and piece("rumyantsev").sp == 9 and side("coalition").replacements == 1</assert>
  </example>

  <example name="A subordinate with no new SP needs no correction" rule="command-correction" scenario="drill"
           phase="coalition-combat" covers="FRE-07">
    <setup>
      deploy("fermor", "4923", 10)
      deploy("rumyantsev", "4724", 14)
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>piece("rumyantsev").sp == 14</assert>
  </example>

  <example name="But he may add no more" rule="command-correction" scenario="drill" phase="coalition-muster"
           breaks="command-cap" covers="FRE-07">
    <setup>
      deploy("fermor", "4923", 10)
      deploy("rumyantsev", "4724", 14)
    </setup>
    <moves>
      coalition: roll-replacements [5]
      coalition: roll-wagons [1]
      coalition: replace rumyantsev 1
    </moves>
  </example>

  <example name="New SP that he has already left in a garrison are not given up twice" rule="command-correction"
           scenario="drill" phase="coalition-combat" covers="FRE-07">
    <setup>
      deploy("fermor", "4923", 10)
      deploy("rumyantsev", "4724", 14, { new_sp = 2 })
    </setup>
    <moves>
      coalition: garrison rumyantsev 2
      coalition: end-phase
    </moves>
    <assert>piece("rumyantsev").sp == 12</assert>
  </example>

  <example name="One leader cannot take SP from another" rule="no-transfers" scenario="drill" phase="prussia-move"
           breaks="no-transfers" covers="FRE-09">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("keith", "4226", 5)
    </setup>
    <moves>prussia: take-up keith bevern 2</moves>
  </example>

  <example name="Nor pass them through a garrison in one turn" rule="no-transfers" scenario="drill" phase="prussia-move"
           breaks="no-transfers" covers="FRE-09">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("keith", "4226", 5)
      man("4226", "garrison", 1)
    </setup>
    <moves>
      prussia: garrison bevern 2
      prussia: take-up keith garrison-4226 2
    </moves>
  </example>

  <example name="SP that were in the garrison already may be taken up" rule="no-transfers" scenario="drill" phase="prussia-move"
           covers="FRE-09">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("keith", "4226", 5)
      man("4226", "garrison", 1)
    </setup>
    <moves>
      prussia: garrison bevern 2
      prussia: take-up keith garrison-4226 1
    </moves>
    <assert>piece("keith").sp == 6 and piece("garrison-4226").sp == 2</assert>
  </example>

  <example name="Charles may not leave 2 SP" rule="no-detachments" scenario="drill" phase="coalition-move"
           breaks="no-detachments" covers="FRE-10 FRE-11">
    <setup>
      deploy("charles", "4428", 12)
      deploy("daun", "4729", 10)
    </setup>
    <moves>coalition: garrison charles 2</moves>
  </example>

  <example name="Daun may" rule="no-detachments" scenario="drill" phase="coalition-move" covers="FRE-10">
    <setup>
      deploy("charles", "4428", 12)
      deploy("daun", "4729", 10)
    </setup>
    <moves>coalition: garrison daun 2</moves>
  </example>

  <example name="On the other reading Charles may, while he stays first" rule="no-detachments" scenario="drill"
           phase="coalition-move" settings="top-leader-detaches=while-first" covers="FRE-10">
    <setup>
      deploy("charles", "4428", 12)
      deploy("daun", "4729", 10)
    </setup>
    <moves>coalition: garrison charles 2</moves>
  </example>

  <example name="But not 3 SP, which puts him below Daun" rule="no-detachments" scenario="drill" phase="coalition-move"
           settings="top-leader-detaches=while-first" breaks="no-detachments" covers="FRE-10">
    <setup>
      deploy("charles", "4428", 12)
      deploy("daun", "4729", 10)
    </setup>
    <moves>coalition: garrison charles 3</moves>
  </example>

  <example name="Charles may leave 1 SP in an empty fort" rule="one-sp-garrison" scenario="drill" phase="coalition-move"
           covers="FRE-11">
    <setup>
      deploy("charles", "4428", 10)
      deploy("daun", "4729", 10)
    </setup>
    <moves>coalition: garrison charles 1</moves>
    <assert>piece("garrison-4428").sp == 1</assert>
  </example>

  <example name="Not in one that has a garrison" rule="one-sp-garrison" scenario="drill" phase="coalition-move"
           breaks="no-detachments" covers="FRE-11">
    <setup>
      deploy("charles", "4428", 10)
      deploy("daun", "4729", 10)
      man("4428", "intrinsic", 1)
    </setup>
    <moves>coalition: garrison charles 1</moves>
  </example>

  <example name="Nor in a town" rule="one-sp-garrison" scenario="drill" phase="coalition-move" breaks="no-detachments"
           covers="FRE-11">
    <setup>deploy("charles", "4529", 10)</setup>
    <moves>coalition: garrison charles 1</moves>
  </example>
</part>

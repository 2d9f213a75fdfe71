<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A garrison attacks alone, with no Commitment roll" rule="sortie-commitment" scenario="drill"
           phase="prussia-combat" covers="FRE-30 FRE-31">
    <setup>
      man("4327", "garrison", 4)
      deploy("ungern", "4327", 4)
    </setup>
    <moves>
      prussia: attack garrison-4327
      prussia: fight [3] => roll=3 outcome=X attacker=1 defender=1
    </moves>
  </example>

  <example name="A Commitment roll for it is out of place" rule="sortie-commitment" scenario="drill" phase="prussia-combat"
           breaks="provost/decision" covers="FRE-31">
    <setup>
      man("4327", "garrison", 4)
      deploy("ungern", "4327", 4)
    </setup>
    <moves>
      prussia: attack garrison-4327
      prussia: commit [3]
    </moves>
  </example>

  <example name="In the base game it cannot attack" rule="garrisons-do-not-attack" scenario="drill" phase="prussia-combat"
           without="sorties" breaks="garrisons-do-not-attack">
    <setup>
      man("4327", "garrison", 4)
      deploy("ungern", "4327", 4)
    </setup>
    <moves>prussia: attack garrison-4327</moves>
  </example>

  <example name="Alone it is steady on a 4" rule="sortie-morale" scenario="drill" phase="prussia-combat" covers="FRE-33">
    <setup>
      man("4327", "garrison", 4)
      deploy("ungern", "4327", 4)
    </setup>
    <moves>
      prussia: attack garrison-4327
      prussia: fight [2] => outcome=A1
      prussia: morale [4] => outcome=steady
    </moves>
  </example>

  <example name="On a 5 it is demoralized, and goes back inside" rule="sortie-morale" scenario="drill" phase="prussia-combat"
           covers="FRE-33 FRE-37">
    <setup>
      man("4327", "garrison", 4)
      deploy("ungern", "4327", 4)
    </setup>
    <moves>
      prussia: attack garrison-4327
      prussia: fight [2] => outcome=A1
      prussia: morale [5] => outcome=demoralized
    </moves>
    <assert>is_at("garrison-4327", "4327")</assert>
    <assert>piece("garrison-4327").inside</assert>
    <assert>piece("garrison-4327").demoralized</assert>
    <assert>pending() == nil</assert>
  </example>

  <example name="A demoralized garrison cannot attack" rule="sortie" scenario="drill" phase="prussia-combat"
           breaks="demoralized-attack" covers="FRE-30">
    <setup>
      man("4327", "garrison", 4, { demoralized = true })
      deploy("ungern", "4327", 4)
    </setup>
    <moves>prussia: attack garrison-4327</moves>
  </example>

  <example name="Nor can the garrison of an open city" rule="sortie" scenario="drill" phase="prussia-combat" breaks="sortie"
           covers="FRE-30">
    <setup>
      man("4224", "garrison", 4)
      deploy("ungern", "4224", 4)
    </setup>
    <moves>prussia: attack garrison-4224</moves>
  </example>

  <example name="One roll commits a joint attack, and the garrison takes its share of the loss" rule="sortie-losses"
           scenario="drill" phase="prussia-combat" covers="FRE-30 FRE-32 FRE-39">
    <setup>
      deploy("bevern", "4327", 12)
      man("4327", "garrison", 8)
      deploy("ungern", "4327", 20)
    </setup>
    <moves>
      prussia: attack bevern garrison-4327
      prussia: commit [5] => percent=100
      prussia: fight [2] => outcome=A1 attacker=4 defender=2
    </moves>
    <assert>piece("bevern").sp == 10 and piece("garrison-4327").sp == 6</assert>
  </example>

  <example name="A joint attack cannot skip the roll" rule="sortie-commitment" scenario="drill" phase="prussia-combat"
           breaks="provost/decision" covers="FRE-32">
    <setup>
      deploy("bevern", "4327", 12)
      man("4327", "garrison", 8)
      deploy("ungern", "4327", 20)
    </setup>
    <moves>
      prussia: attack bevern garrison-4327
      prussia: end-phase
    </moves>
  </example>

  <example name="On the other reading the garrison rolls for itself, and may hang back" rule="sortie-commitment"
           scenario="drill" phase="prussia-combat" settings="joint-commitment=two" covers="FRE-32">
    <setup>
      deploy("bevern", "4327", 12)
      man("4327", "garrison", 8)
      deploy("ungern", "4327", 20)
    </setup>
    <moves>
      prussia: attack bevern garrison-4327
      prussia: commit [5] => percent=100
      prussia: commit [1] => roll=2 percent=50
      prussia: fight [3] => outcome=A1
    </moves>
  </example>

  <example name="The army may retreat into the fort" rule="joint-retreat" scenario="drill" phase="prussia-combat"
           covers="FRE-38">
    <setup>
      deploy("bevern", "4327", 12)
      man("4327", "garrison", 8)
      deploy("ungern", "4327", 20)
    </setup>
    <moves>
      prussia: attack bevern garrison-4327
      prussia: commit [5]
      prussia: fight [2]
      prussia: morale [4]
      prussia: retreat bevern 4327
    </moves>
    <assert>piece("bevern").inside</assert>
  </example>

  <example name="Or out of the hex, while the garrison stays" rule="joint-retreat" scenario="drill" phase="prussia-combat"
           covers="FRE-37 FRE-38">
    <setup>
      deploy("bevern", "4327", 12)
      man("4327", "garrison", 8)
      deploy("ungern", "4327", 20)
    </setup>
    <moves>
      prussia: attack bevern garrison-4327
      prussia: commit [5]
      prussia: fight [2]
      prussia: morale [4]
      prussia: retreat bevern 4226
    </moves>
    <assert>is_at("bevern", "4226") and is_at("garrison-4327", "4327")</assert>
  </example>

  <example name="The garrison cannot retreat out of the hex" rule="sortie-retreat" scenario="drill" phase="prussia-combat"
           breaks="sortie-retreat" covers="FRE-37">
    <setup>
      deploy("bevern", "4327", 12)
      man("4327", "garrison", 8)
      deploy("ungern", "4327", 20)
    </setup>
    <moves>
      prussia: attack bevern garrison-4327
      prussia: commit [5]
      prussia: fight [2]
      prussia: morale [4]
      prussia: retreat garrison-4327 4226
    </moves>
  </example>

  <example name="An army that attacked alone cannot retreat into the fort" rule="joint-retreat" scenario="drill"
           phase="prussia-combat" breaks="retreat-path" covers="FRE-38">
    <setup>
      deploy("bevern", "4327", 12)
      man("4327", "garrison", 8)
      deploy("ungern", "4327", 20)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => outcome=A1
      prussia: morale [4]
      prussia: retreat bevern 4327
    </moves>
  </example>

  <example name="The fort saves a joint attack that is surrounded" rule="retreat-path" scenario="drill" phase="prussia-combat">
    <setup>
      deploy("bevern", "4327", 12)
      man("4327", "garrison", 8)
      deploy("ungern", "4327", 20)
      deploy("charles", "4326", 2)
      deploy("daun", "4328", 2)
      deploy("nadasdy", "4226", 2)
      deploy("loudon", "4227", 2)
      deploy("fermor", "4426", 2)
      deploy("rumyantsev", "4427", 2)
    </setup>
    <moves>
      prussia: attack bevern garrison-4327
      prussia: commit [5]
      prussia: fight [2]
      prussia: morale [4]
      prussia: retreat bevern 4327
    </moves>
    <assert>piece("bevern").inside</assert>
  </example>

  <example name="With equal shares the odd point falls on the army" rule="sortie-losses" scenario="drill" phase="prussia-combat"
           covers="FRE-39">
    <setup>
      deploy("bevern", "4327", 5)
      man("4327", "garrison", 5)
      deploy("ungern", "4327", 10)
    </setup>
    <moves>
      prussia: attack bevern garrison-4327
      prussia: commit [5]
      prussia: fight [3] => attacker=1
    </moves>
    <assert>piece("bevern").sp == 4 and piece("garrison-4327").sp == 5</assert>
  </example>
</part>

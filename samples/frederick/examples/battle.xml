<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Frederick beats Daun, who is demoralized and retreats" rule="battle-morale" scenario="drill"
           phase="prussia-combat">
    <setup>
      deploy("frederick", "4426", 20)
      deploy("daun", "4426", 20)
    </setup>
    <moves>
      prussia: attack frederick
      prussia: commit [3] => roll=6 percent=100
      prussia: fight [4] => roll=5 outcome=D1 attacker=2 defender=4
      coalition: morale [5] => outcome=demoralized
      coalition: retreat daun 4427
    </moves>
    <assert>piece("frederick").sp == 18</assert>
    <assert>piece("daun").sp == 16</assert>
    <assert>piece("daun").demoralized</assert>
    <assert>side("prussia").points == 1</assert>
    <assert>pending() == nil</assert>
  </example>

  <example name="Daun stands on a 4, and Frederick may fight on" rule="battle-morale" scenario="drill" phase="prussia-combat">
    <setup>
      deploy("frederick", "4426", 20)
      deploy("daun", "4426", 20)
    </setup>
    <moves>
      prussia: attack frederick
      prussia: commit [3]
      prussia: fight [4]
      coalition: morale [4] => outcome=steady
    </moves>
    <assert>pending().action == "fight" and pending().offer</assert>
  </example>

  <example name="A battle ends after three rounds" rule="battle-rounds" scenario="drill" phase="prussia-combat">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => outcome=X
      prussia: fight [3]
      prussia: fight [3]
    </moves>
    <assert>piece("bevern").sp == 7 and piece("ungern").sp == 7 and pending() == nil</assert>
  </example>

  <example name="A force attacks once in a phase" rule="attacking" scenario="drill" phase="prussia-combat" breaks="attacking">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3]
      prussia: decline
      prussia: attack bevern
    </moves>
  </example>

  <example name="A round cannot be intensified" rule="never-intensify" scenario="drill" phase="prussia-combat"
           breaks="never-intensify" covers="FRE-90">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3]
      prussia: intensify [3]
    </moves>
  </example>

  <example name="It can be fought as usual" rule="never-intensify" scenario="drill" phase="prussia-combat" covers="FRE-90">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3]
      prussia: fight [3] => attacker=1 defender=1
    </moves>
  </example>

  <example name="In the base game intensifying doubles the losses" rule="intensifying" scenario="drill" phase="prussia-combat"
           without="no-intensifying">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3]
      prussia: intensify [3] => attacker=2 defender=2
    </moves>
  </example>

  <example name="Troops inside a fort cannot be attacked" rule="attacking" scenario="drill" phase="prussia-combat"
           breaks="attacking">
    <setup>
      deploy("bevern", "4428", 10)
      deploy("daun", "4428", 5, { inside = true })
    </setup>
    <moves>prussia: attack bevern</moves>
  </example>

  <example name="Half of 20 SP fights 10 at 1:1" rule="commitment-initiative" scenario="drill" phase="prussia-combat">
    <setup>
      deploy("bevern", "4426", 20)
      deploy("ungern", "4426", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [1] => roll=2 percent=50
      prussia: fight [4] => outcome=X
    </moves>
  </example>

  <example name="With nothing committed there is no battle" rule="commitment-initiative" scenario="drill" phase="prussia-combat">
    <setup>
      deploy("sporcken", "4426", 10)
      deploy("ungern", "4426", 10)
    </setup>
    <moves>
      prussia: attack sporcken
      prussia: commit [1] => roll=1 percent=0
    </moves>
    <assert>pending() == nil</assert>
  </example>

  <example name="Mountains take 2 from the roll" rule="rough-ground" scenario="drill" phase="prussia-combat">
    <setup>
      deploy("bevern", "4328", 10)
      deploy("ungern", "4328", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [6] => roll=4 outcome=X
    </moves>
  </example>

  <example name="A wagon's arrival does not cost the bonus for standing still" rule="whole-stack-still" scenario="drill"
           phase="prussia-move" covers="FRE-23">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("lehwaldt", "4327", 5)
      deploy("ungern", "4426", 10)
      park_wagons("prussia", "4327", 1)
    </setup>
    <moves>
      prussia: haul wagon-1 4426
      prussia: end-phase
      prussia: attack bevern
      prussia: commit [3] => roll=4
    </moves>
  </example>

  <example name="A leader's arrival does" rule="whole-stack-still" scenario="drill" phase="prussia-move" covers="FRE-23">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("lehwaldt", "4327", 5)
      deploy("ungern", "4426", 10)
      park_wagons("prussia", "4327", 1)
    </setup>
    <moves>
      prussia: march lehwaldt [4]
      prussia: move lehwaldt 4426
      coalition: decline
      prussia: end-phase
      prussia: attack bevern lehwaldt
      prussia: commit [3] => roll=3
    </moves>
  </example>

  <example name="Claiming the bonus then is a miscalculation" rule="whole-stack-still" scenario="drill" phase="prussia-move"
           breaks="provost/claim" covers="FRE-23">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("lehwaldt", "4327", 5)
      deploy("ungern", "4426", 10)
      park_wagons("prussia", "4327", 1)
    </setup>
    <moves>
      prussia: march lehwaldt [4]
      prussia: move lehwaldt 4426
      coalition: decline
      prussia: end-phase
      prussia: attack bevern lehwaldt
      prussia: commit [3] => roll=4
    </moves>
  </example>

  <example name="In the base game only the commander need stand still" rule="standing-still" scenario="drill"
           phase="prussia-move" without="still-stacks">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("lehwaldt", "4327", 5)
      deploy("ungern", "4426", 10)
      park_wagons("prussia", "4327", 1)
    </setup>
    <moves>
      prussia: march lehwaldt [4]
      prussia: move lehwaldt 4426
      coalition: decline
      prussia: end-phase
      prussia: attack bevern lehwaldt
      prussia: commit [3] => roll=4
    </moves>
  </example>

  <example name="A depot gives the attacker battle supply" rule="depot-battle-supply" scenario="drill" phase="prussia-combat"
           covers="FRE-59">
    <setup>
      deploy("bevern", "4225", 10)
      deploy("ungern", "4225", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => roll=4
    </moves>
  </example>

  <example name="A depot two hexes away does not" rule="depot-battle-supply" scenario="drill" phase="prussia-combat"
           breaks="provost/claim" covers="FRE-59">
    <setup>
      deploy("bevern", "4825", 10)
      deploy("ungern", "4825", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => roll=4
    </moves>
  </example>

  <example name="A wagon gives the defender battle supply, and is used up on a 5" rule="depletion" scenario="drill"
           phase="prussia-combat" covers="FRE-83">
    <setup>
      deploy("bevern", "4225", 10)
      deploy("ungern", "4225", 10)
      park_wagons("coalition", "4225", 1)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => roll=3
      prussia: decline
      coalition: deplete wagon-1 [5] => outcome=lost
    </moves>
    <assert>piece("wagon-1").at == nil</assert>
  </example>

  <example name="It lasts on a 4" rule="depletion" scenario="drill" phase="prussia-combat" covers="FRE-83">
    <setup>
      deploy("bevern", "4225", 10)
      deploy("ungern", "4225", 10)
      park_wagons("coalition", "4225", 1)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3]
      prussia: decline
      coalition: deplete wagon-1 [4] => outcome=kept
    </moves>
  </example>

  <example name="A wagon at the depot is at risk too" rule="depletion-at-a-depot" scenario="drill" phase="prussia-combat"
           covers="FRE-60">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
      park_wagons("prussia", "4327", 1)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3]
      prussia: decline
      prussia: deplete wagon-1 [6] => outcome=lost
    </moves>
  </example>

  <example name="With one in both places the owner picks, and rolls once" rule="depletion-at-a-depot" scenario="drill"
           phase="prussia-combat" covers="FRE-60">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
      park_wagons("prussia", "4327", 1)
      park_wagons("prussia", "4426", 1)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3]
      prussia: decline
      prussia: deplete wagon-1 [6]
    </moves>
    <assert>is_at("wagon-2", "4426") and pending() == nil</assert>
  </example>

  <example name="He cannot pick a wagon elsewhere" rule="depletion" scenario="drill" phase="prussia-combat" breaks="depletion"
           covers="FRE-60">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("ungern", "4426", 10)
      park_wagons("prussia", "4327", 1)
      park_wagons("prussia", "4224", 1)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3]
      prussia: decline
      prussia: deplete wagon-2 [6]
    </moves>
  </example>

  <example name="Leaders in two hexes do not attack together" rule="one-force" scenario="drill" phase="prussia-combat"
           breaks="one-force">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("keith", "4425", 10)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>prussia: attack bevern keith</moves>
  </example>
</part>

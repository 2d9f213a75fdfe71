<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A force next to the end of a march may react" rule="rolled-marches.reaction" scenario="drill"
           phase="prussia-move">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("fermor", "4427", 10)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4327
      coalition: react fermor [5] => mp=3
      coalition: move fermor 4428
    </moves>
    <assert>is_at("fermor", "4428") and pending() == nil</assert>
  </example>

  <example name="A force two hexes away may not" rule="rolled-marches.reaction" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.reaction">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("fermor", "4427", 10)
      deploy("ungern", "4428", 5)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4327
      coalition: react ungern [5]
    </moves>
  </example>

  <example name="Nor may a leader inside a fort" rule="rolled-marches.reaction" scenario="drill" phase="prussia-move"
           breaks="rolled-marches.reaction">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("fermor", "4427", 10)
      deploy("daun", "4428", 5, { inside = true })
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4328
      coalition: react daun [5]
    </moves>
  </example>

  <example name="A demoralized force may react" rule="rolled-marches.reaction" scenario="drill" phase="prussia-move"
           covers="FRE-29">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("fermor", "4427", 10, { demoralized = true })
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4327
      coalition: react fermor [6] => roll=5 mp=3
      coalition: move fermor 4428
    </moves>
  </example>

  <example name="Each reaction is a new chance to leave the enemy" rule="one-roll-a-chance" scenario="drill"
           phase="prussia-move" covers="FRE-15 FRE-16">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("lehwaldt", "4327", 5)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4426
      coalition: disengage fermor [3] => outcome=failed
      prussia: march lehwaldt [4]
      prussia: move lehwaldt 4426
      coalition: disengage fermor [2] => outcome=passed
      coalition: react fermor [5]
      coalition: move fermor 4427
    </moves>
    <assert>piece("fermor").moves == 1</assert>
  </example>

  <example name="In the base game a pinned leader is offered no further reaction" rule="rolled-marches.pinned" scenario="drill"
           phase="prussia-move" without="leaving-again">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("lehwaldt", "4327", 5)
      deploy("fermor", "4426", 10)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4426
      coalition: disengage fermor [3]
      prussia: march lehwaldt [4]
      prussia: move lehwaldt 4426
    </moves>
    <assert>pending() == nil</assert>
  </example>

  <example name="FRE-O5 (first force): two reactions leave no march" rule="two-moves" scenario="drill" phase="prussia-move"
           breaks="two-moves" covers="FRE-73">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("lehwaldt", "4226", 5)
      deploy("fermor", "4427", 10)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4327
      coalition: react fermor [5]
      coalition: move fermor 4426
      prussia: march lehwaldt [4]
      prussia: move lehwaldt 4327
      coalition: react fermor [5]
      coalition: move fermor 4427
      prussia: end-phase
      prussia: end-phase
      coalition: march fermor [4]
    </moves>
  </example>

  <example name="One reaction leaves a march" rule="two-moves" scenario="drill" phase="prussia-move" covers="FRE-73">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("lehwaldt", "4226", 5)
      deploy("fermor", "4427", 10)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4327
      coalition: react fermor [5]
      coalition: move fermor 4428
      prussia: end-phase
      prussia: end-phase
      coalition: march fermor [4]
      coalition: move fermor 4529
    </moves>
    <assert>piece("fermor").moves == 2</assert>
  </example>

  <example name="FRE-O5 (second force): a march leaves one reaction, not two" rule="two-moves" scenario="drill"
           phase="prussia-move" breaks="two-moves" covers="FRE-73">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("keith", "4327", 5)
      deploy("fermor", "4428", 10)
      deploy("ungern", "4428", 5)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4327
      prussia: end-phase
      prussia: end-phase
      coalition: march fermor [4]
      coalition: move fermor 4427
      prussia: react bevern [5]
      prussia: move bevern 4426
      coalition: march ungern [4]
      coalition: move ungern 4427
      prussia: react bevern [5]
    </moves>
  </example>

  <example name="A leader with no move left is offered no reaction" rule="two-moves" scenario="drill" phase="prussia-move"
           covers="FRE-73">
    <setup>
      deploy("bevern", "4226", 10)
      deploy("fermor", "4427", 10, { moves = 2 })
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4327
    </moves>
    <assert>pending() == nil</assert>
  </example>

  <example name="Nor is an unsupplied leader who has moved in this phase" rule="unsupplied-moves-once" scenario="drill"
           phase="prussia-move" covers="FRE-86">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("fermor", "4526", 10, { moved_in = "prussia-move" })
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4426
    </moves>
    <assert>pending() == nil</assert>
  </example>
</part>

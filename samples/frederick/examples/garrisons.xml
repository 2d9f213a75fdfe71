<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A garrison is formed and enlarged, even in the enemy's phase" rule="garrison-counters.leave" scenario="drill"
           phase="coalition-move" covers="FRE-40">
    <setup>deploy("bevern", "4226", 10)</setup>
    <moves>
      prussia: garrison bevern 2
      prussia: garrison bevern 1
    </moves>
    <assert>piece("garrison-4226").sp == 3 and piece("garrison-4226").inside and piece("bevern").sp == 7</assert>
  </example>

  <example name="In the base game only in the side's own movement phase" rule="garrison-timing" scenario="drill"
           phase="coalition-move" without="forming-garrisons" breaks="garrison-timing" covers="FRE-40">
    <setup>deploy("bevern", "4226", 10)</setup>
    <moves>prussia: garrison bevern 2</moves>
  </example>

  <example name="A leader keeps at least 1 SP" rule="garrison-counters.leave" scenario="drill" phase="prussia-move"
           breaks="garrison-counters.leave" covers="FRE-40">
    <setup>deploy("bevern", "4226", 10)</setup>
    <moves>prussia: garrison bevern 10</moves>
  </example>

  <example name="There is no garrison in open country" rule="garrison-counters.leave" scenario="drill" phase="prussia-move"
           breaks="garrison-counters.leave" covers="FRE-40">
    <setup>deploy("bevern", "4225", 10)</setup>
    <moves>prussia: garrison bevern 2</moves>
  </example>

  <example name="A city has no walls to go behind" rule="garrison-counters.leave" scenario="drill" phase="prussia-move"
           breaks="sieges.inside">
    <setup>deploy("bevern", "4224", 10)</setup>
    <moves>prussia: enter-fort bevern</moves>
  </example>

  <example name="A leader enters a fort once" rule="garrison-counters.leave" scenario="drill" phase="prussia-move"
           breaks="sieges.inside">
    <setup>deploy("bevern", "4226", 10)</setup>
    <moves>
      prussia: enter-fort bevern
      prussia: enter-fort bevern
    </moves>
  </example>

  <example name="He comes out by marching away" rule="garrison-counters.leave" scenario="drill" phase="prussia-move">
    <setup>deploy("bevern", "4226", 10)</setup>
    <moves>
      prussia: enter-fort bevern
      prussia: march bevern [4]
      prussia: move bevern 4225
    </moves>
    <assert>not piece("bevern").inside</assert>
  </example>

  <example name="SP are taken up only in their own hex" rule="garrison-counters.take-up" scenario="drill" phase="prussia-move"
           breaks="garrison-counters.take-up">
    <setup>
      deploy("bevern", "4226", 10)
      man("4327", "garrison", 2)
    </setup>
    <moves>prussia: take-up bevern garrison-4327 1</moves>
  </example>

  <example name="An intrinsic garrison cannot be taken up" rule="garrison-counters.take-up" scenario="drill"
           phase="prussia-move" breaks="garrison-counters.take-up">
    <setup>
      deploy("bevern", "4226", 10)
      man("4226", "intrinsic", 2)
    </setup>
    <moves>prussia: take-up bevern intrinsic-4226 1</moves>
  </example>

  <example name="Nor more SP than a garrison has" rule="garrison-counters.take-up" scenario="drill" phase="prussia-move"
           breaks="garrison-counters.take-up">
    <setup>
      deploy("bevern", "4226", 10)
      man("4226", "garrison", 2)
    </setup>
    <moves>prussia: take-up bevern garrison-4226 3</moves>
  </example>

  <example name="No garrison is formed with an enemy army in the hex" rule="gates-shut" scenario="drill" phase="prussia-move"
           breaks="gates-shut" covers="FRE-41">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("fermor", "4327", 10)
    </setup>
    <moves>prussia: garrison bevern 2</moves>
  </example>

  <example name="Once the enemy is driven out the gates open" rule="gates-shut" scenario="drill" phase="prussia-combat"
           covers="FRE-41 FRE-57">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("fermor", "4327", 10)
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [5] => roll=5 outcome=D1
      coalition: morale [5]
      coalition: retreat fermor 4427
      prussia: enter-fort bevern
    </moves>
    <assert>piece("bevern").inside</assert>
  </example>

  <example name="A relieving force cannot join the garrison past the enemy" rule="gates-shut" scenario="drill"
           phase="prussia-move" breaks="gates-shut" covers="FRE-41 FRE-57">
    <setup>
      deploy("bevern", "4226", 10)
      man("4327", "intrinsic", 2)
      deploy("fermor", "4327", 10)
    </setup>
    <moves>
      prussia: march bevern [4]
      prussia: move bevern 4327
      coalition: decline
      prussia: enter-fort bevern
    </moves>
  </example>

  <example name="A force may go inside as the enemy enters" rule="last-moment" scenario="drill" phase="coalition-move"
           covers="FRE-42">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("fermor", "4427", 10)
    </setup>
    <moves>
      coalition: march fermor [4]
      coalition: move fermor 4327
      prussia: enter-fort bevern
    </moves>
    <assert>piece("bevern").inside and pending() == nil</assert>
  </example>

  <example name="Or leave SP there, and then react" rule="last-moment" scenario="drill" phase="coalition-move" covers="FRE-42">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("fermor", "4427", 10)
    </setup>
    <moves>
      coalition: march fermor [4]
      coalition: move fermor 4327
      prussia: garrison bevern 3
      prussia: disengage bevern [1]
      prussia: react bevern [5]
      prussia: move bevern 4226
    </moves>
    <assert>piece("garrison-4327").sp == 3 and space("4327").held_by == side("prussia")</assert>
  </example>

  <example name="Once the moment has passed it is too late" rule="last-moment" scenario="drill" phase="coalition-move"
           breaks="gates-shut" covers="FRE-42">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("fermor", "4427", 10)
    </setup>
    <moves>
      coalition: march fermor [4]
      coalition: move fermor 4327
      prussia: decline
      prussia: decline
      prussia: enter-fort bevern
    </moves>
  </example>

  <example name="A second enemy force brings no second chance" rule="last-moment" scenario="drill" phase="coalition-move"
           covers="FRE-42">
    <setup>
      deploy("bevern", "4327", 10)
      deploy("fermor", "4427", 10)
      deploy("ungern", "4327", 5)
    </setup>
    <moves>
      coalition: march fermor [4]
      coalition: move fermor 4327
    </moves>
    <assert>pending().action == "react"</assert>
  </example>

  <example name="Demoralized SP demoralize the formal garrison, but not the intrinsic one" rule="demoralized-garrison"
           scenario="drill" phase="prussia-move" covers="FRE-43">
    <setup>
      deploy("bevern", "4226", 10, { demoralized = true })
      deploy("keith", "4226", 4, { inside = true })
      man("4226", "garrison", 3)
      man("4226", "intrinsic", 2)
    </setup>
    <moves>prussia: garrison bevern 1</moves>
    <assert>piece("garrison-4226").demoralized</assert>
    <assert>piece("keith").demoralized</assert>
    <assert>not space("4226").intrinsic.demoralized</assert>
  </example>
</part>

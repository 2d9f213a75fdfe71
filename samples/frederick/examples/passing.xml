<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A demoralized garrison's SP may not attack under a fresh leader" rule="garrison-counters.states"
           scenario="drill" phase="prussia-move" breaks="demoralized-attack" covers="FRE-26 FRE-30">
    <setup>
      man("4327", "garrison", 9, { demoralized = true })
      deploy("keith", "4327", 1)
      deploy("fermor", "4327", 5)
    </setup>
    <moves>
      prussia: take-up keith garrison-4327 9
      prussia: end-phase
      prussia: attack keith
    </moves>
  </example>

  <example name="A steady garrison's SP may" rule="garrison-counters.states" scenario="drill" phase="prussia-move"
           covers="FRE-26">
    <setup>
      man("4327", "garrison", 9)
      deploy("keith", "4327", 1)
      deploy("fermor", "4327", 5)
    </setup>
    <moves>
      prussia: take-up keith garrison-4327 9
      prussia: end-phase
      prussia: attack keith
    </moves>
  </example>

  <example name="One demoralized SP keeps its new leader from a forced march" rule="garrison-counters.states" scenario="drill"
           phase="prussia-move" breaks="demoralized-forced-march" covers="FRE-28">
    <setup>
      man("4327", "garrison", 3, { demoralized = true })
      deploy("keith", "4327", 8)
    </setup>
    <moves>
      prussia: take-up keith garrison-4327 1
      prussia: force-march keith [5]
    </moves>
  </example>

  <example name="Steady SP do not rally the leader who takes them up" rule="garrison-counters.states" scenario="drill"
           phase="prussia-move">
    <setup>
      man("4327", "garrison", 9)
      deploy("keith", "4327", 1, { demoralized = true })
    </setup>
    <moves>prussia: take-up keith garrison-4327 9</moves>
    <assert>piece("keith").demoralized</assert>
  </example>

  <example name="In the base game too, SP stay demoralized in a garrison" rule="garrison-counters.states" scenario="drill"
           phase="prussia-move" without="forming-garrisons">
    <setup>deploy("keith", "4327", 9, { demoralized = true })</setup>
    <moves>prussia: garrison keith 8</moves>
    <assert>piece("garrison-4327").demoralized</assert>
    <assert>piece("keith").sp == 1</assert>
  </example>

  <example name="Charles absorbs demoralized SP, and must rally too" rule="garrison-counters.states" scenario="drill"
           covers="FRE-08">
    <setup>
      deploy("charles", "4428", 10)
      deploy("daun", "4428", 12, { demoralized = true })
    </setup>
    <moves>
      coalition: rally charles [6] => outcome=demoralized
      coalition: rally daun [1] => outcome=rallied
    </moves>
    <assert>piece("charles").sp == 12</assert>
  </example>

  <example name="A demoralized subordinate who gives him nothing leaves him steady" rule="garrison-counters.states"
           scenario="drill" covers="FRE-08">
    <setup>
      deploy("charles", "4428", 10)
      deploy("daun", "4428", 12)
      deploy("loudon", "4428", 4, { demoralized = true })
    </setup>
    <moves>coalition: rally loudon [6]</moves>
    <assert>piece("charles").sp == 12 and not piece("charles").demoralized</assert>
  </example>

  <example name="SP that a demoralized subordinate gives up demoralize the leader who gets them" rule="command-correction"
           scenario="drill" covers="FRE-07">
    <setup>
      deploy("fermor", "4923", 9)
      deploy("rumyantsev", "4724", 11, { new_sp = 2, demoralized = true })
    </setup>
    <moves>
      coalition: rally rumyantsev [6]
      coalition: roll-replacements [5]
      coalition: roll-wagons [1]
      coalition: replace fermor 4
    </moves>
    <assert>piece("fermor").demoralized</assert>
  </example>

  <example name="Or the intrinsic garrison that they form" rule="command-correction" scenario="drill" covers="FRE-07 FRE-49">
    <setup>
      deploy("fermor", "4923", 9)
      deploy("rumyantsev", "4724", 11, { new_sp = 2, demoralized = true })
    </setup>
    <moves>
      coalition: rally rumyantsev [6]
      coalition: roll-replacements [5]
      coalition: roll-wagons [1]
      coalition: raise-garrison 4428 5
    </moves>
    <assert>piece("intrinsic-4428").demoralized</assert>
  </example>

  <example name="The steady replacement points are placed first" rule="command-correction" scenario="drill" covers="FRE-07">
    <setup>
      deploy("fermor", "4923", 9)
      deploy("rumyantsev", "4724", 11, { new_sp = 2, demoralized = true })
    </setup>
    <moves>
      coalition: rally rumyantsev [6]
      coalition: roll-replacements [5]
      coalition: roll-wagons [1]
      coalition: replace fermor 3
    </moves>
    <assert>not piece("fermor").demoralized</assert>
  </example>

  <example name="Demoralized points lapse with the rest" rule="replacements-lapse" scenario="drill" without="saved-replacements">
    <setup>
      deploy("fermor", "4923", 9)
      deploy("rumyantsev", "4724", 11, { new_sp = 2, demoralized = true })
    </setup>
    <moves>
      coalition: rally rumyantsev [6]
      coalition: roll-replacements [5]
      coalition: roll-wagons [1]
      coalition: place-wagon 4923
      coalition: end-phase
    </moves>
    <assert>side("coalition").demoralized_replacements == 0</assert>
  </example>

  <example name="SP that have made a sortie make no second one as a garrison counter" rule="garrison-counters.states"
           scenario="drill" phase="prussia-combat" breaks="attacking" covers="FRE-30">
    <setup>
      deploy("keith", "4327", 9, { inside = true })
      deploy("fermor", "4327", 9)
    </setup>
    <moves>
      prussia: attack keith
      prussia: fight [3] => outcome=X
      prussia: decline
      prussia: garrison keith 7
      prussia: attack garrison-4327
    </moves>
  </example>

  <example name="A garrison that is wiped out and formed anew has not attacked" rule="garrison-counters.states" scenario="drill"
           phase="prussia-combat" covers="FRE-30">
    <setup>
      deploy("keith", "4327", 9, { inside = true })
      deploy("fermor", "4327", 9)
      man("4327", "garrison", 1)
    </setup>
    <moves>
      prussia: attack garrison-4327
      prussia: fight [1] => attacker=1
      prussia: garrison keith 7
      prussia: attack garrison-4327
    </moves>
  </example>

  <example name="SP that marched in cost the Commitment bonus, though their leader left them and marched on"
           rule="whole-stack-still" scenario="drill" phase="prussia-move" covers="FRE-23">
    <setup>
      deploy("keith", "4226", 6)
      deploy("bevern", "4327", 6)
      deploy("fermor", "4427", 6)
    </setup>
    <moves>
      prussia: march keith [4]
      prussia: move keith 4327
      coalition: decline
      prussia: garrison keith 5
      prussia: force-march keith [5]
      prussia: move keith 4426
      prussia: stragglers [1]
      coalition: react fermor [5]
      coalition: move fermor 4327
      prussia: decline
      prussia: end-phase
      prussia: attack bevern garrison-4327
      prussia: commit [3] => roll=3
    </moves>
  </example>

  <example name="SP left by a leader who stood still do not" rule="whole-stack-still" scenario="drill" phase="prussia-move"
           covers="FRE-23">
    <setup>
      deploy("bevern", "4327", 6, { inside = true })
      deploy("lehwaldt", "4327", 6)
      deploy("fermor", "4327", 6)
    </setup>
    <moves>
      prussia: garrison bevern 5
      prussia: end-phase
      prussia: attack lehwaldt garrison-4327
      prussia: commit [3] => roll=4
    </moves>
  </example>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A leader rallies on his morale rating" rule="rallying" scenario="drill">
    <setup>deploy("bevern", "4225", 10, { demoralized = true })</setup>
    <moves>prussia: rally bevern [3] => roll=3 outcome=rallied</moves>
    <assert>not piece("bevern").demoralized</assert>
  </example>

  <example name="In the open a 4 fails him" rule="rallying" scenario="drill" covers="FRE-56">
    <setup>deploy("bevern", "4225", 10, { demoralized = true })</setup>
    <moves>prussia: rally bevern [4] => roll=4 outcome=demoralized</moves>
  </example>

  <example name="At a friendly fort a 4 is enough" rule="rallying-at-a-fort" scenario="drill" covers="FRE-56">
    <setup>deploy("bevern", "4226", 10, { demoralized = true })</setup>
    <moves>prussia: rally bevern [4] => roll=3 outcome=rallied</moves>
  </example>

  <example name="FRE-O7 (a): a garrison with no leader stays demoralized on a 5" rule="garrison-recovery" scenario="drill"
           covers="FRE-34">
    <setup>man("4226", "garrison", 3, { demoralized = true })</setup>
    <moves>prussia: rally garrison-4226 [5] => roll=5 outcome=demoralized</moves>
  </example>

  <example name="FRE-O7 (b): a leader rated 2 does not help" rule="garrison-recovery" scenario="drill" covers="FRE-34 FRE-35">
    <setup>
      man("4226", "garrison", 3, { demoralized = true })
      deploy("bevern", "4226", 5)
    </setup>
    <moves>prussia: rally garrison-4226 [5] => roll=5 outcome=demoralized</moves>
  </example>

  <example name="FRE-O7 (c): a leader rated 3 makes it 6" rule="garrison-recovery" scenario="drill" covers="FRE-34 FRE-35">
    <setup>
      man("4226", "garrison", 3, { demoralized = true })
      deploy("keith", "4226", 5)
    </setup>
    <moves>prussia: rally garrison-4226 [5] => roll=6 outcome=rallied</moves>
  </example>

  <example name="A demoralized leader outside the fort does not help" rule="garrison-recovery" scenario="drill" covers="FRE-35">
    <setup>
      man("4226", "garrison", 3, { demoralized = true })
      deploy("keith", "4226", 5, { demoralized = true })
    </setup>
    <moves>
      prussia: rally garrison-4226 [5] => roll=5 outcome=demoralized
      prussia: rally keith [6]
    </moves>
  </example>

  <example name="A garrison recovers on a 6" rule="garrison-recovery" scenario="drill" covers="FRE-34">
    <setup>man("4226", "garrison", 3, { demoralized = true })</setup>
    <moves>prussia: rally garrison-4226 [6] => outcome=rallied</moves>
  </example>

  <example name="A demoralized leader inside rolls for the garrison too" rule="recovery-with-a-leader" scenario="drill"
           covers="FRE-36">
    <setup>
      man("4226", "garrison", 3, { demoralized = true })
      deploy("bevern", "4226", 5, { demoralized = true, inside = true })
      deploy("keith", "4226", 5)
    </setup>
    <moves>
      prussia: rally bevern [4] => roll=3 outcome=rallied
      coalition: roll-replacements [1]
    </moves>
    <assert>not piece("garrison-4226").demoralized</assert>
  </example>

  <example name="If he fails, so does the garrison, whoever else is there" rule="recovery-with-a-leader" scenario="drill"
           covers="FRE-36">
    <setup>
      man("4226", "garrison", 3, { demoralized = true })
      deploy("bevern", "4226", 5, { demoralized = true, inside = true })
      deploy("keith", "4226", 5)
    </setup>
    <moves>
      prussia: rally bevern [5] => roll=4 outcome=demoralized
      coalition: roll-replacements [1]
    </moves>
    <assert>piece("garrison-4226").demoralized</assert>
  </example>

  <example name="One demoralized leader slows the stack, and marks nobody else" rule="moving-with-the-demoralized"
           scenario="drill" phase="prussia-move" covers="FRE-24">
    <setup>
      deploy("frederick", "4224", 10)
      deploy("bevern", "4224", 5, { demoralized = true })
    </setup>
    <moves>
      prussia: march frederick bevern [4] => roll=5 mp=6
      prussia: move frederick 4225
    </moves>
    <assert>not piece("frederick").demoralized</assert>
  </example>

  <example name="In the base game only the commander counts" rule="demoralized-march" scenario="drill" phase="prussia-move"
           without="stack-morale">
    <setup>
      deploy("frederick", "4224", 10)
      deploy("bevern", "4224", 5, { demoralized = true })
    </setup>
    <moves>prussia: march frederick bevern [4] => roll=6 mp=8</moves>
  </example>

  <example name="A stack with a demoralized part makes no forced march" rule="demoralized-forced-march" scenario="drill"
           phase="prussia-move" breaks="demoralized-forced-march" covers="FRE-24 FRE-28 FRE-29">
    <setup>
      deploy("frederick", "4224", 10)
      deploy("bevern", "4224", 5, { demoralized = true })
    </setup>
    <moves>prussia: force-march frederick bevern [5]</moves>
  </example>

  <example name="The rest may go without it" rule="demoralized-forced-march" scenario="drill" phase="prussia-move"
           covers="FRE-28">
    <setup>
      deploy("frederick", "4224", 10)
      deploy("bevern", "4224", 5, { demoralized = true })
    </setup>
    <moves>prussia: force-march frederick [5]</moves>
  </example>

  <example name="A demoralized force out of supply still has its one march" rule="demoralized-forced-march" scenario="drill"
           phase="prussia-move" covers="FRE-28 FRE-87">
    <setup>deploy("bevern", "4825", 10, { demoralized = true })</setup>
    <moves>
      prussia: march bevern [5] => roll=5 mp=4
      prussia: move bevern 4725
      prussia: stragglers [6] => loss=1
    </moves>
  </example>

  <example name="On the other reading it has none" rule="demoralized-forced-march" scenario="drill" phase="prussia-move"
           settings="demoralized-unsupplied=stays" breaks="demoralized-forced-march" covers="FRE-28">
    <setup>deploy("bevern", "4825", 10, { demoralized = true })</setup>
    <moves>prussia: march bevern [5]</moves>
  </example>

  <example name="One demoralized leader weakens the whole defence" rule="defending-with-the-demoralized" scenario="drill"
           phase="prussia-combat" covers="FRE-25">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 8)
      deploy("rumyantsev", "4426", 2, { demoralized = true })
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => roll=5 outcome=D1
    </moves>
  </example>

  <example name="In the base game only the defending commander counts" rule="demoralized-defence" scenario="drill"
           phase="prussia-combat" without="stack-morale">
    <setup>
      deploy("bevern", "4426", 10)
      deploy("fermor", "4426", 8)
      deploy("rumyantsev", "4426", 2, { demoralized = true })
    </setup>
    <moves>
      prussia: attack bevern
      prussia: commit [5]
      prussia: fight [3] => roll=3 outcome=X
    </moves>
  </example>

  <example name="A demoralized leader cannot join an attack" rule="demoralized-attack" scenario="drill" phase="prussia-combat"
           breaks="demoralized-attack" covers="FRE-26 FRE-27">
    <setup>
      deploy("keith", "4426", 10)
      deploy("bevern", "4426", 5, { demoralized = true })
      deploy("fermor", "4426", 10)
    </setup>
    <moves>prussia: attack keith bevern</moves>
  </example>

  <example name="The rest of his stack may attack without him" rule="demoralized-attack" scenario="drill" phase="prussia-combat"
           covers="FRE-26">
    <setup>
      deploy("keith", "4426", 10)
      deploy("bevern", "4426", 5, { demoralized = true })
      deploy("fermor", "4426", 10)
    </setup>
    <moves>prussia: attack keith</moves>
  </example>

  <example name="A demoralized force may besiege" rule="demoralized-attack" scenario="drill" phase="coalition-combat"
           covers="FRE-27">
    <setup>
      deploy("fermor", "4827", 10, { demoralized = true })
      man("4827", "intrinsic", 2)
    </setup>
    <moves>
      coalition: besiege fermor
      coalition: bombard 4827 [2] => outcome=breach
    </moves>
  </example>
</part>

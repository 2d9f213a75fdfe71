<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="CWB-O3: 50, 30 and 10" rule="faster-recovery" scenario="drill" phase="usa-move" variants="fatigue-recovery"
           covers="CWB-06 CWB-07 CWB-08">
    <setup>
      deploy("pa46", "0505", { fatigue = 90 })
      deploy("ny28", "0506", { fatigue = 100 })
      deploy("me10", "0507", { fatigue = 200 })
    </setup>
    <moves>
      usa: rest pa46 => recovered=50
      usa: rest ny28 => recovered=30
      usa: rest me10 => recovered=10
    </moves>
  </example>

  <example name="Fatigue stops at 0" rule="faster-recovery" scenario="drill" phase="usa-move" variants="fatigue-recovery"
           covers="CWB-06">
    <setup>deploy("pa46", "0505", { fatigue = 20 })</setup>
    <moves>usa: rest pa46</moves>
    <assert>piece("pa46").fatigue == 0</assert>
  </example>

  <example name="Off: every band recovers 10" rule="fatigue.rest" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0505", { fatigue = 90 })
      deploy("ny28", "0506", { fatigue = 100 })
      deploy("me10", "0507", { fatigue = 200 })
    </setup>
    <moves>
      usa: rest pa46 => recovered=10
      usa: rest ny28 => recovered=10
      usa: rest me10 => recovered=10
    </moves>
  </example>

  <example name="No rest next to the enemy" rule="fatigue.quiet" scenario="drill" phase="usa-move" breaks="fatigue.quiet">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>usa: rest pa46</moves>
  </example>

  <example name="CWB-O4: without Rout Limiting each checks at 3" rule="rout-spreads" scenario="drill" phase="usa-move"
           covers="CWB-10">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507", { quality = "D" })
      deploy("va42", "0508", { quality = "D" })
      deploy("va13", "0509", { quality = "D" })
      deploy("va31", "0510", { quality = "D" })
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [6] => morale=3 outcome=routed
      csa: morale va42 [6] => morale=3 outcome=routed
      csa: morale va13 [6] => morale=3 outcome=routed
      csa: morale va31 [1] => morale=3 outcome=steady
      usa: end-phase
    </moves>
  </example>

  <example name="CWB-O4: with it they check at 4, 5 and 6" rule="rout-limiting" scenario="drill" phase="usa-move"
           variants="rout-limiting" covers="CWB-10 CWB-11">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507", { quality = "D" })
      deploy("va42", "0508", { quality = "D" })
      deploy("va13", "0509", { quality = "D" })
      deploy("va31", "0510", { quality = "D" })
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [6] => morale=3 outcome=routed
      csa: morale va42 [6] => morale=4 outcome=routed
      csa: morale va13 [6] => morale=5 outcome=routed
      csa: morale va31 [1] => morale=6 outcome=steady
      usa: end-phase
    </moves>
  </example>

  <example name="A unit that stands ends the chain" rule="rout-spreads" scenario="drill" phase="usa-move" covers="CWB-10">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507", { quality = "D" })
      deploy("va42", "0508", { quality = "D" })
      deploy("va13", "0509", { quality = "D" })
      deploy("va31", "0510", { quality = "D" })
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [6]
      csa: morale va42 [3] => outcome=disrupted
      usa: end-phase
    </moves>
  </example>

  <example name="A neighbour may not skip its check" rule="rout-spreads" scenario="drill" phase="usa-move"
           breaks="provost/decision" covers="CWB-10">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507", { quality = "D" })
      deploy("va42", "0508", { quality = "D" })
      deploy("va13", "0509", { quality = "D" })
      deploy("va31", "0510", { quality = "D" })
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [6]
      usa: end-phase
    </moves>
  </example>

  <example name="A unit next to two routs checks once, in the lower ring" rule="rout-limiting" scenario="drill" phase="usa-move"
           variants="rout-limiting" covers="CWB-10 CWB-11">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va42", "0507")
      deploy("va13", "0508")
      deploy("va31", "0607")
      deploy("va33", "0608")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [6]
      csa: morale va42 [6] => morale=5
      csa: morale va13 [6] => morale=5
      csa: morale va31 [1] => morale=5
      csa: morale va33 [1] => morale=6
      usa: end-phase
    </moves>
  </example>

  <example name="Friends on both flanks, level with the front" rule="elbow-courage" scenario="drill" phase="usa-move"
           variants="flank-morale" covers="CWB-28 CWB-29">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va42", "0406")
      deploy("va13", "0606")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=5
    </moves>
  </example>

  <example name="Friends on both flanks, level with the rear" rule="elbow-courage" scenario="drill" phase="usa-move"
           variants="flank-morale" covers="CWB-28 CWB-29">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va42", "0407")
      deploy("va13", "0607")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=5
    </moves>
  </example>

  <example name="Two friends on one flank and one behind give nothing" rule="elbow-courage" scenario="drill" phase="usa-move"
           variants="flank-morale" covers="CWB-29">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va42", "0406")
      deploy("va13", "0407")
      deploy("va31", "0508")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=4
    </moves>
  </example>

  <example name="A leader covers no flank" rule="elbow-courage" scenario="drill" phase="usa-move" variants="flank-morale"
           covers="CWB-28">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va42", "0406")
      deploy("early", "0606")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=4
    </moves>
  </example>

  <example name="Flanks do not help a rally" rule="elbow-courage" scenario="drill" phase="usa-move" variants="flank-morale">
    <setup>
      deploy("pa46", "0507", { routed = true, disrupted = true })
      deploy("ny28", "0406")
      deploy("me10", "0606")
    </setup>
    <moves>usa: rally pa46 [5] => morale=4 outcome=routed</moves>
  </example>

  <example name="Off: flanks give nothing" rule="fire.shock" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va42", "0406")
      deploy("va13", "0606")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=4
    </moves>
  </example>

  <example name="Two brigades in a hex cost 1 morale" rule="mixed-brigades" scenario="drill" phase="usa-move"
           variants="mixed-organization" covers="CWB-39">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va13", "0507")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=3
    </moves>
  </example>

  <example name="Three brigades in a hex cost 1 morale" rule="mixed-brigades" scenario="drill" phase="usa-move"
           variants="mixed-organization" covers="CWB-39">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va13", "0507", { men = 200 })
      deploy("va33", "0507", { men = 200 })
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=3
    </moves>
  </example>

  <example name="One brigade and a battery cost nothing" rule="mixed-brigades" scenario="drill" phase="usa-move"
           variants="mixed-organization" covers="CWB-39">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va42", "0507")
      deploy("pegram", "0507")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=4
    </moves>
  </example>

  <example name="Off: mixed brigades cost nothing" rule="fire.shock" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va13", "0507")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=4
    </moves>
  </example>

  <example name="A routed unit rallies, and is then reordered" rule="morale.first" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0507", { routed = true, disrupted = true })
      deploy("crawford", "0507")
    </setup>
    <moves>
      usa: rally pa46 [5] => morale=5 outcome=rallied
      usa: command crawford [4] => rating=4
    </moves>
    <assert>not piece("pa46").disrupted</assert>
  </example>

  <example name="No command check once the march has begun" rule="morale.first" scenario="drill" phase="usa-move"
           breaks="morale.first">
    <setup>
      deploy("pa46", "0507", { disrupted = true })
      deploy("crawford", "0507")
    </setup>
    <moves>
      usa: move pa46 0508
      usa: command crawford [4]
    </moves>
  </example>

  <example name="A routed unit keeps away from the enemy" rule="morale.shun" scenario="drill" phase="usa-move"
           breaks="morale.shun">
    <setup>
      deploy("pa46", "0505", { routed = true, disrupted = true })
      deploy("va21", "0507")
    </setup>
    <moves>usa: move pa46 0506</moves>
  </example>

  <example name="A brigadier killed scores 4, beside 10 for the bridge and 1 for losses" rule="leader-points" scenario="drill"
           phase="usa-move" variants="leader-points" covers="CWB-09">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("early", "0507")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: leader-fate early [1] => outcome=killed
    </moves>
    <assert>value("victory-points", side("usa")) == 15</assert>
  </example>

  <example name="An army commander wounded scores 5" rule="leader-points" scenario="drill" phase="usa-move"
           variants="leader-points" covers="CWB-09">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("jackson", "0507")
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: leader-fate jackson [2] => outcome=wounded
    </moves>
    <assert>value("victory-points", side("usa")) == 16</assert>
  </example>

  <example name="An army commander captured scores 15" rule="leader-points" scenario="drill" phase="usa-move"
           variants="leader-points" covers="CWB-09">
    <setup>
      deploy("pa46", "0506")
      deploy("jackson", "0507")
    </setup>
    <moves>usa: move pa46 0507</moves>
    <assert>value("victory-points", side("usa")) == 25</assert>
  </example>

  <example name="Off: a leader scores nothing" rule="leader-casualties.alone" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0506")
      deploy("jackson", "0507")
    </setup>
    <moves>usa: move pa46 0507</moves>
    <assert>piece("jackson").at == nil and value("victory-points", side("usa")) == 10</assert>
  </example>

  <example name="Taking the gate wins the day" rule="victory" scenario="drill" turn="2" phase="usa-move">
    <setup>deploy("pa46", "0607")</setup>
    <moves>
      usa: move pa46 0608
      usa: end-phase
      usa: end-phase
      csa: end-phase
      csa: end-phase => usa=20 csa=5
    </moves>
    <assert>game.over and game.winner == side("usa")</assert>
  </example>

  <example name="One command check a turn" rule="morale.command" scenario="drill" phase="usa-move" breaks="morale.command">
    <setup>deploy("crawford", "0507")</setup>
    <moves>
      usa: command crawford [6]
      usa: command crawford [1]
    </moves>
  </example>

  <example name="One rally a turn" rule="morale.rally" scenario="drill" phase="usa-move" breaks="morale.rally">
    <setup>deploy("pa46", "0507", { routed = true, disrupted = true })</setup>
    <moves>
      usa: rally pa46 [6]
      usa: rally pa46 [1]
    </moves>
  </example>

  <example name="Only the routed rally" rule="morale.rally" scenario="drill" phase="usa-move" breaks="morale.rally">
    <setup>deploy("pa46", "0507")</setup>
    <moves>usa: rally pa46 [1]</moves>
  </example>

  <example name="No rest after a march" rule="fatigue.whole-turn" scenario="drill" phase="usa-move" breaks="fatigue.whole-turn">
    <setup>deploy("pa46", "0507")</setup>
    <moves>
      usa: move pa46 0508
      usa: rest pa46
    </moves>
  </example>

  <example name="High Fatigue costs 2 morale" rule="fatigue-morale" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507", { fatigue = 150 })
    </setup>
    <moves>
      usa: fire pa46 va21 [5] => losses=28
      csa: morale va21 [1] => morale=2
    </moves>
  </example>
</part>

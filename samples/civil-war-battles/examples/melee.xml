<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Off: one die for each side" rule="melee.closing" scenario="drill" phase="usa-melee">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => attacker=20 defender=48 outcome=carried
      csa: retreat 0508 va21
      csa: morale va21 [1] => morale=3
    </moves>
    <assert>is_at("pa46", "0507") and is_at("va21", "0508")</assert>
  </example>

  <example name="Two dice for each side" rule="averaged-melee" scenario="drill" phase="usa-melee" variants="melee-results"
           covers="CWB-02">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 6 2 5] => attacker=30 defender=22 outcome=repulsed
      usa: morale pa46 [1]
    </moves>
  </example>

  <example name="CWB-O8a: A and B have +10%" rule="elite-melee" scenario="drill" phase="usa-melee" variants="quality-melee"
           covers="CWB-18">
    <setup>
      deploy("pa46", "0506", { men = 300, quality = "A" })
      deploy("ny28", "0506", { men = 300, quality = "B" })
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: melee 0507 pa46 ny28
      usa: resolve [10 1] => attack=660 defence=400
    </moves>
  </example>

  <example name="CWB-O8b: A and C have nothing" rule="elite-melee" scenario="drill" phase="usa-melee" variants="quality-melee"
           covers="CWB-18">
    <setup>
      deploy("pa46", "0506", { men = 300, quality = "A" })
      deploy("ny28", "0506", { men = 300, quality = "C" })
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: melee 0507 pa46 ny28
      usa: resolve [10 1] => attack=600 defence=400
    </moves>
  </example>

  <example name="CWB-O8c: A, A and F have -10%" rule="raw-melee" scenario="drill" phase="usa-melee" variants="quality-melee"
           covers="CWB-19">
    <setup>
      deploy("pa46", "0506", { men = 200, quality = "A" })
      deploy("ny28", "0506", { men = 200, quality = "A" })
      deploy("me10", "0506", { men = 200, quality = "F" })
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: melee 0507 pa46 ny28 me10
      usa: resolve [10 1] => attack=540 defence=400
    </moves>
  </example>

  <example name="The defender is judged for himself" rule="raw-melee" scenario="drill" phase="usa-melee"
           variants="quality-melee" covers="CWB-18 CWB-19">
    <setup>
      deploy("pa46", "0506", { quality = "A" })
      deploy("va21", "0507", { quality = "E" })
      deploy("va42", "0507", { quality = "F" })
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 1] => attack=440 defence=720
    </moves>
  </example>

  <example name="Off: quality does not affect melee" scenario="drill" phase="usa-melee">
    <setup>
      deploy("pa46", "0506", { quality = "A" })
      deploy("va21", "0507", { quality = "F" })
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 1] => attack=400 defence=400
    </moves>
  </example>

  <example name="A charge uphill" rule="melee.modifier-the-charge" scenario="drill" phase="usa-melee">
    <setup>
      deploy("pa1", "0807")
      deploy("va21", "0808")
    </setup>
    <moves>
      usa: melee 0808 pa1
      usa: resolve [1 1] => attack=420
    </moves>
  </example>

  <example name="A disrupted unit does not attack" rule="melee.ban-disrupted" scenario="drill" phase="usa-melee"
           breaks="melee.ban-disrupted">
    <setup>
      deploy("pa46", "0506", { disrupted = true })
      deploy("va21", "0507")
    </setup>
    <moves>usa: melee 0507 pa46</moves>
  </example>

  <example name="Off: defensive fire is halved" rule="melee.defensive-fire" scenario="drill" phase="usa-melee">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507", { defended = false })
    </setup>
    <moves>
      usa: melee 0507 pa46
      csa: defensive-fire va21 pa46 [3] => value=200 losses=10
      usa: resolve [1 1] => attack=390
    </moves>
  </example>

  <example name="Defensive fire at full strength" rule="full-defensive-fire" scenario="drill" phase="usa-melee"
           variants="full-defensive-fire" covers="CWB-30">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507", { defended = false })
    </setup>
    <moves>
      usa: melee 0507 pa46
      csa: defensive-fire va21 pa46 [3] => value=400 losses=20
      usa: resolve [1 1] => attack=380
    </moves>
  </example>

  <example name="An attacker that routs never closes" rule="melee.closing" scenario="drill" phase="usa-melee"
           variants="full-defensive-fire">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507", { defended = false })
    </setup>
    <moves>
      usa: melee 0507 pa46
      csa: defensive-fire va21 pa46 [10]
      usa: morale pa46 [6] => outcome=routed
      usa: end-phase
    </moves>
  </example>

  <example name="Off: no retreat into a zone of control" rule="melee.zones" scenario="drill" phase="usa-melee"
           breaks="melee.zones">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
      csa: retreat 0606 va21
    </moves>
  </example>

  <example name="Off: a surrounded unit is eliminated" rule="melee.retreat" scenario="drill" phase="usa-melee">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("ny28", "0509")
      deploy("oh7", "0707")
      deploy("oh29", "0408")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
    </moves>
    <assert>piece("va21").at == nil and side("csa").men_lost == 400</assert>
  </example>

  <example name="A surrounded unit retreats through the zone" rule="retreat-through-zone" scenario="drill" phase="usa-melee"
           variants="weak-zoc" covers="CWB-26">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("ny28", "0509")
      deploy("oh7", "0707")
      deploy("oh29", "0408")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
      csa: retreat 0508 va21
    </moves>
    <assert>is_at("va21", "0508")</assert>
  </example>

  <example name="It does not go a second hex" rule="retreat-through-zone" scenario="drill" phase="usa-melee" variants="weak-zoc"
           breaks="melee.retreat" covers="CWB-26">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("ny28", "0509")
      deploy("oh7", "0707")
      deploy("oh29", "0408")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
      csa: retreat 0608 va21
    </moves>
  </example>

  <example name="Off: a stack that does not fit is eliminated" rule="melee.retreat" scenario="drill" phase="usa-melee">
    <setup>
      deploy("pa46", "0506", { men = 500 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 300 })
      deploy("va13", "0508", { men = 500 })
      deploy("va31", "0607", { men = 500 })
      deploy("va33", "0407", { men = 500 })
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
    </moves>
    <assert>piece("va21").at == nil and piece("va42").at == nil</assert>
  </example>

  <example name="The unit that fits gets away" rule="partial-retreat" scenario="drill" phase="usa-melee"
           variants="partial-retreats" covers="CWB-27">
    <setup>
      deploy("pa46", "0506", { men = 500 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 300 })
      deploy("va13", "0508", { men = 500 })
      deploy("va31", "0607", { men = 500 })
      deploy("va33", "0407", { men = 500 })
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
      csa: retreat 0508 va21
    </moves>
    <assert>is_at("va21", "0508") and piece("va42").at == nil</assert>
  </example>

  <example name="A partial retreat keeps to the stacking limit" rule="melee.together" scenario="drill" phase="usa-melee"
           variants="partial-retreats" breaks="melee.together" covers="CWB-27">
    <setup>
      deploy("pa46", "0506", { men = 500 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 300 })
      deploy("va13", "0508", { men = 500 })
      deploy("va31", "0607", { men = 500 })
      deploy("va33", "0407", { men = 500 })
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
      csa: retreat 0508 va21 va42
    </moves>
  </example>

  <example name="Nobody is left behind when all fit" rule="melee.together" scenario="drill" phase="usa-melee"
           variants="partial-retreats" breaks="melee.together">
    <setup>
      deploy("pa46", "0506", { men = 500 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 300 })
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
      csa: retreat 0508 va21
    </moves>
  </example>

  <example name="Off: an overrun battery is eliminated" rule="melee.overrun" scenario="drill" phase="usa-melee">
    <setup>
      deploy("pa46", "0506")
      deploy("pegram", "0507")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
    </moves>
    <assert>piece("pegram").at == nil and is_at("pa46", "0507")</assert>
  </example>

  <example name="An overrun battery changes sides" rule="guns-captured" scenario="drill" phase="usa-melee"
           variants="artillery-capture" covers="CWB-33">
    <setup>
      deploy("pa46", "0506")
      deploy("pegram", "0507")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
    </moves>
    <assert>is_at("pegram", "0507") and piece("pegram").side == side("usa") and piece("pegram").guns == 3</assert>
  </example>

  <example name="A leader with no retreat is captured" rule="leader-casualties.left" scenario="drill" phase="usa-melee">
    <setup>
      deploy("pa46", "0506")
      deploy("pegram", "0507")
      deploy("early", "0507")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
    </moves>
    <assert>piece("early").at == nil</assert>
  </example>

  <example name="A unit that rested does not attack" rule="fatigue.whole-turn" scenario="drill" phase="usa-melee"
           breaks="fatigue.whole-turn">
    <setup>
      deploy("pa46", "0506", { occupied = true })
      deploy("va21", "0507")
    </setup>
    <moves>usa: melee 0507 pa46</moves>
  </example>

  <example name="No attack across the run" rule="melee.terrain" scenario="drill" phase="usa-melee" breaks="melee.terrain">
    <setup>
      deploy("pa46", "0503")
      deploy("va21", "0504")
    </setup>
    <moves>usa: melee 0504 pa46</moves>
  </example>

  <example name="No retreat across the run" rule="melee.terrain" scenario="drill" phase="usa-melee" variants="weak-zoc"
           breaks="melee.terrain">
    <setup>
      deploy("pa46", "0505", { facing = "n" })
      deploy("va21", "0504")
    </setup>
    <moves>
      usa: melee 0504 pa46
      usa: resolve [1 10]
      csa: retreat 0503 va21
    </moves>
  </example>

  <example name="No attack to the rear" rule="field-of-fire" scenario="drill" phase="usa-melee" breaks="field-of-fire">
    <setup>
      deploy("pa46", "0506", { facing = "n" })
      deploy("va21", "0507")
    </setup>
    <moves>usa: melee 0507 pa46</moves>
  </example>

  <example name="No attack on an empty hex" rule="melee.attacking" scenario="drill" phase="usa-melee" breaks="melee.attacking">
    <setup>deploy("pa46", "0506")</setup>
    <moves>usa: melee 0507 pa46</moves>
  </example>

  <example name="No attack from two hexes off" rule="melee.attacking" scenario="drill" phase="usa-melee"
           breaks="melee.attacking">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0507")
    </setup>
    <moves>usa: melee 0507 pa46</moves>
  </example>

  <example name="Artillery does not attack" rule="melee.ban-artillery" scenario="drill" phase="usa-melee"
           breaks="melee.ban-artillery">
    <setup>
      deploy("knap", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>usa: melee 0507 knap</moves>
  </example>

  <example name="One attack a turn" rule="melee.attacking" scenario="drill" phase="usa-melee" breaks="melee.attacking">
    <setup>
      deploy("pa46", "0506", { attacked = true })
      deploy("va21", "0507")
    </setup>
    <moves>usa: melee 0507 pa46</moves>
  </example>

  <example name="A routed unit defends at half" rule="melee.modifier-rout" scenario="drill" phase="usa-melee">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507", { routed = true, disrupted = true })
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [10 1] => defence=200
    </moves>
  </example>

  <example name="No retreat onto the enemy" rule="melee.retreat" scenario="drill" phase="usa-melee" breaks="melee.retreat">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("banks", "0508")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
      csa: retreat 0508 va21
    </moves>
  </example>

  <example name="Only the beaten retreat" rule="melee.retreat" scenario="drill" phase="usa-melee" breaks="melee.retreat">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
      deploy("va42", "0509")
    </setup>
    <moves>
      usa: melee 0507 pa46
      usa: resolve [1 10] => outcome=carried
      csa: retreat 0508 va21 va42
    </moves>
  </example>
</part>

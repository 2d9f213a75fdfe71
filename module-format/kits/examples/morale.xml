<?xml version="1.0" encoding="UTF-8"?>
<part>
  <chart id="mo-grades" name="Morale by Arm">
    <columns><key>Morale</key></columns>
    <row key="infantry"><cell>2</cell></row>
  </chart>

  <!-- Here a unit's morale is its defence: 4 for b1 and b2, 3 for bt, and 2 for b3. -->
  <example name="A roll of just its morale passes" phase="blue-move">
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [4] => morale=4 outcome=steady</moves>
    <assert>not piece("b1").disrupted and not pending()</assert>
  </example>

  <example name="A higher one disrupts" phase="blue-move">
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [5] => outcome=disrupted</moves>
    <assert>piece("b1").disrupted and not piece("b1").routed</assert>
  </example>

  <example name="It routs a unit that was disrupted" phase="blue-move">
    <setup>
      put { b1 = "0505" }
      piece("b1").disrupted = true
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [5] => outcome=routed</moves>
    <assert>piece("b1").routed</assert>
  </example>

  <example name="Or it only ever disrupts" phase="blue-move">
    <use kit="morale" amends="true">
      <set over="disrupts"/>
    </use>
    <setup>
      put { b1 = "0505" }
      piece("b1").disrupted = true
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [6] => outcome=disrupted</moves>
  </example>

  <example name="Or it routs at once" phase="blue-move">
    <use kit="morale" amends="true">
      <set over="routs"/>
    </use>
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [5]</moves>
    <assert>piece("b1").routed and piece("b1").disrupted</assert>
  </example>

  <example name="An equal roll may disrupt" phase="blue-move">
    <use kit="morale" amends="true">
      <set over="routs" equal="disrupts"/>
    </use>
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [4] => outcome=disrupted</moves>
  </example>

  <example name="An equal roll may fail" phase="blue-move">
    <use kit="morale" amends="true">
      <set over="routs" equal="fails"/>
    </use>
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [4] => outcome=routed</moves>
  </example>

  <example name="A lower one still passes" phase="blue-move">
    <use kit="morale" amends="true">
      <set equal="fails"/>
    </use>
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [3] => outcome=steady</moves>
  </example>

  <example name="Two dice of ten faces" phase="blue-move">
    <use kit="morale" amends="true">
      <set dice="2" faces="10"/>
    </use>
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [1 10] => outcome=disrupted</moves>
  </example>

  <example name="A chart turns a grade into a figure" phase="blue-move">
    <use kit="morale" amends="true">
      <set rating="arm" grades="mo-grades"/>
    </use>
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [1] => morale=2</moves>
  </example>

  <example name="A check may not be skipped" phase="blue-move" breaks="provost/decision">
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="A routed unit checks no more" phase="blue-move">
    <setup>
      put { b1 = "0505" }
      piece("b1").routed, piece("b1").disrupted = true, true
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="Morale changes where a condition holds" phase="blue-move">
    <use kit="morale" amends="true">
      <modifier add="1"><where in="clear"/></modifier>
      <modifier add="2"><where in="town"/></modifier>
      <modifier add="3" on="rally"/>
    </use>
    <setup>
      put { b1 = "0505" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [5] => morale=5</moves>
  </example>

  <example name="A unit that loses a step checks, by its reduced figure" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="reduce"/>
    </use>
    <setup>put { b1 = "0504", r1 = "0505" }</setup>
    <moves>
      blue: attack r1 b1 [6]
      red: morale r1 [3] => morale=2 outcome=disrupted
    </moves>
  </example>

  <example name="One that is eliminated does not" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <setup>put { b1 = "0504", r1 = "0505" }</setup>
    <moves>
      blue: attack r1 b1 [6]
      blue: end-phase
    </moves>
  </example>

  <example name="A rout scares nobody unless panic has a range" phase="blue-move">
    <use kit="morale" amends="true">
      <set over="routs"/>
    </use>
    <setup>
      put { b1 = "0505", b2 = "0505", bt = "0506", b3 = "0507", r1 = "0504" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [6]</moves>
    <assert>not pending()</assert>
  </example>

  <example name="A panic may keep to the hex" phase="blue-move">
    <use kit="morale" amends="true">
      <set over="routs" panic="0"/>
    </use>
    <setup>
      put { b1 = "0505", b2 = "0505", bt = "0506", b3 = "0507", r1 = "0504" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>
      blue: morale b1 [6]
      blue: morale b2 [6]
    </moves>
    <assert>not pending()</assert>
  </example>

  <example name="It may reach the next, and goes no further" phase="blue-move">
    <use kit="morale" amends="true">
      <set over="routs" panic="1"/>
    </use>
    <setup>
      put { b1 = "0505", b2 = "0505", bt = "0506", b3 = "0507", r1 = "0504" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>
      blue: morale b1 [6]
      blue: morale b2 [1]
      blue: morale bt [6]
    </moves>
    <assert>not pending()</assert>
  </example>

  <example name="In a chain it goes on, and nobody checks twice" phase="blue-move">
    <use kit="morale" amends="true">
      <set over="routs" panic="1" chain="true"/>
    </use>
    <setup>
      put { b1 = "0505", b2 = "0505", bt = "0506", b3 = "0507", r1 = "0504" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>
      blue: morale b1 [6]
      blue: morale b2 [1]
      blue: morale bt [6]
      blue: morale b3 [1]
    </moves>
    <assert>not pending()</assert>
  </example>

  <example name="Disruption starts no panic" phase="blue-move">
    <use kit="morale" amends="true">
      <set panic="1"/>
    </use>
    <setup>
      put { b1 = "0505", b2 = "0505", bt = "0506", b3 = "0507", r1 = "0504" }
      later("shaken", { piece("b1") })
    </setup>
    <moves>blue: morale b1 [6]</moves>
    <assert>not pending()</assert>
  </example>

  <example name="A routed unit keeps out of enemy zones" phase="blue-move" breaks="morale.shun">
    <use kit="morale" amends="true">
      <set shun="true"/>
    </use>
    <setup>
      put { b1 = "0505", r1 = "0503" }
      piece("b1").routed, piece("b1").disrupted = true, true
    </setup>
    <moves>blue: move b1 0504</moves>
  </example>

  <example name="It may go elsewhere, and others may go there" phase="blue-move">
    <use kit="morale" amends="true">
      <set shun="true"/>
    </use>
    <setup>
      put { b1 = "0505", b2 = "0505", r1 = "0503" }
      piece("b1").routed, piece("b1").disrupted = true, true
    </setup>
    <moves>
      blue: move b1 0506
      blue: move b2 0504
    </moves>
  </example>

  <example name="It holds its stack back" phase="blue-move" breaks="morale.shun">
    <use kit="morale" amends="true">
      <set shun="true"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>
      put { b1 = "0505", b2 = "0505", r1 = "0503" }
      piece("b1").routed, piece("b1").disrupted = true, true
    </setup>
    <moves>blue: move-stack b1,b2 0504</moves>
  </example>

  <example name="A unit that rallies is still disrupted" phase="blue-move">
    <use kit="morale" amends="true">
      <set rally-phases="blue-move"/>
    </use>
    <setup>
      put { b1 = "0505" }
      piece("b1").routed, piece("b1").disrupted = true, true
    </setup>
    <moves>blue: rally b1 [4] => morale=4 outcome=rallied</moves>
    <assert>not piece("b1").routed and piece("b1").disrupted</assert>
  </example>

  <example name="Or it is in good order" phase="blue-move">
    <use kit="morale" amends="true">
      <set rally-phases="blue-move" rallied="steady"/>
      <modifier add="1" on="rally"/>
      <modifier add="-3" on="check"/>
    </use>
    <setup>
      put { b1 = "0505" }
      piece("b1").routed, piece("b1").disrupted = true, true
    </setup>
    <moves>blue: rally b1 [5]</moves>
    <assert>not piece("b1").routed and not piece("b1").disrupted</assert>
  </example>

  <example name="A unit tries to rally once a turn" phase="blue-move" breaks="morale.rally">
    <use kit="morale" amends="true">
      <set rally-phases="blue-move"/>
    </use>
    <setup>
      put { b1 = "0505" }
      piece("b1").routed, piece("b1").disrupted = true, true
    </setup>
    <moves>
      blue: rally b1 [5] => outcome=routed
      blue: rally b1 [1]
    </moves>
  </example>

  <example name="Only a routed unit rallies" phase="blue-move" breaks="morale.rally">
    <use kit="morale" amends="true">
      <set rally-phases="blue-move"/>
    </use>
    <setup>put { b1 = "0505" }</setup>
    <moves>blue: rally b1 [1]</moves>
  </example>

  <example name="A leader who passes restores order within his reach, but not to the routed" phase="blue-move">
    <use kit="morale" amends="true">
      <set command-phases="blue-move" leaders="arm=headquarters" leader-rating="movement" radius="1"/>
    </use>
    <setup>
      put { bh = "0505", b1 = "0505", b2 = "0506", b3 = "0507" }
      piece("b1").routed, piece("b1").disrupted = true, true
      piece("b2").disrupted, piece("b3").disrupted = true, true
    </setup>
    <moves>blue: command bh [4] => rating=4 outcome=passed</moves>
    <assert>not piece("b2").disrupted and piece("b1").disrupted and piece("b3").disrupted</assert>
  </example>

  <example name="One who fails restores none" phase="blue-move">
    <use kit="morale" amends="true">
      <set command-phases="blue-move" leaders="arm=headquarters" leader-rating="movement" radius="1"/>
    </use>
    <setup>
      put { bh = "0505", b1 = "0505", b2 = "0506", b3 = "0507" }
      piece("b1").routed, piece("b1").disrupted = true, true
      piece("b2").disrupted, piece("b3").disrupted = true, true
    </setup>
    <moves>blue: command bh [5] => outcome=failed</moves>
    <assert>piece("b2").disrupted</assert>
  </example>

  <example name="He may command only those like himself" phase="blue-move">
    <use kit="morale" amends="true">
      <set command-phases="blue-move" leaders="arm=headquarters" leader-rating="movement" radius="2" formation="size"/>
    </use>
    <setup>
      put { bh = "0505", b1 = "0505", b2 = "0506", b3 = "0507" }
      piece("b1").routed, piece("b1").disrupted = true, true
      piece("b2").disrupted, piece("b3").disrupted = true, true
      piece("b2").size = 2
    </setup>
    <moves>blue: command bh [1]</moves>
    <assert>piece("b2").disrupted and not piece("b3").disrupted</assert>
  </example>

  <example name="He rolls once a turn" phase="blue-move" breaks="morale.command">
    <use kit="morale" amends="true">
      <set command-phases="blue-move" leaders="arm=headquarters" leader-rating="movement"/>
    </use>
    <setup>
      put { bh = "0505", b1 = "0505", b2 = "0506", b3 = "0507" }
      piece("b1").routed, piece("b1").disrupted = true, true
      piece("b2").disrupted, piece("b3").disrupted = true, true
    </setup>
    <moves>
      blue: command bh [5]
      blue: command bh [1]
    </moves>
  </example>

  <example name="Only a leader rolls" phase="blue-move" breaks="morale.command">
    <use kit="morale" amends="true">
      <set command-phases="blue-move" leaders="arm=headquarters" leader-rating="movement"/>
    </use>
    <setup>
      put { bh = "0505", b1 = "0505", b2 = "0506", b3 = "0507" }
      piece("b1").routed, piece("b1").disrupted = true, true
      piece("b2").disrupted, piece("b3").disrupted = true, true
    </setup>
    <moves>blue: command b2 [1]</moves>
  </example>

  <example name="Two steps of one result are one check" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 2"/>
    </use>
    <setup>
      put { b1 = "0504", r1 = "0505" }
      piece("r1").steps = 3
    </setup>
    <moves>
      blue: attack r1 b1 [6]
      red: morale r1 [1]
      blue: end-phase
    </moves>
  </example>

  <example name="A step that is lost in the retreat is another" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="zones-of-control" amends="true">
      <set retreat="step"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 1 and retreat 1"/>
    </use>
    <setup>
      put { b1 = "0504", r1 = "0505" }
      piece("r1").steps = 3
    </setup>
    <moves>
      blue: attack r1 b1 [6]
      red: morale r1 [1]
      red: retreat r1 0604
      red: morale r1 [1]
    </moves>
  </example>

  <example name="Steps of one result that are named one by one are one check too" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r4 = "0505" }
      piece("r1").steps = 3
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: morale r1 [1]
      red: lose r1
      blue: end-phase
    </moves>
  </example>

  <example name="Units that lose steps together check in any order" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="reduce"/>
    </use>
    <setup>put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }</setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: morale r2 [1]
      red: morale r1 [1]
      blue: end-phase
    </moves>
  </example>

  <example name="Steps that are taken with no choice logged are one check" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="take 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r4 = "0505" }
      piece("r1").steps = 3
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: morale r1 [1]
      red: lose r1
      blue: end-phase
    </moves>
    <assert>piece("r1").steps_lost == 2</assert>
  </example>

  <example name="A superior who is near helps a leader, and not himself" phase="blue-move">
    <use kit="morale" amends="true">
      <set command-phases="blue-move red-move" leaders="arm=artillery,headquarters" leader-rating="movement"
           commanders="arm=headquarters" commander-radius="2" commander-bonus="1"/>
    </use>
    <setup>put { bg = "0505", bh = "0503" }</setup>
    <moves>
      blue: command bg [4] => rating=4 outcome=passed
      blue: command bh [1] => rating=4
    </moves>
  </example>

  <example name="One who is further off does not" phase="blue-move">
    <use kit="morale" amends="true">
      <set command-phases="blue-move red-move" leaders="arm=artillery,headquarters" leader-rating="movement"
           commanders="arm=headquarters" commander-radius="2" commander-bonus="1"/>
    </use>
    <setup>put { bg = "0505", bh = "0502" }</setup>
    <moves>blue: command bg [4] => rating=3 outcome=failed</moves>
  </example>

  <example name="Checks may have to come before moves" phase="blue-move">
    <use kit="morale" amends="true">
      <set command-phases="blue-move red-move" leaders="arm=artillery,headquarters" leader-rating="movement"
           rally-phases="blue-move red-move" checks-first="true"/>
    </use>
    <setup>
      put { bg = "0505", b1 = "0502" }
      piece("b1").routed = true
    </setup>
    <moves>
      blue: command bg [1]
      blue: rally b1 [1]
      blue: move b1 0503
    </moves>
  </example>

  <example name="A command check then does not follow a move" phase="blue-move" breaks="morale.first">
    <use kit="morale" amends="true">
      <set command-phases="blue-move red-move" leaders="arm=artillery,headquarters" leader-rating="movement"
           rally-phases="blue-move red-move" checks-first="true"/>
    </use>
    <setup>put { bg = "0505", b1 = "0502" }</setup>
    <moves>
      blue: move b1 0503
      blue: command bg [1]
    </moves>
  </example>

  <example name="Nor does a rally" phase="blue-move" breaks="morale.first">
    <use kit="morale" amends="true">
      <set command-phases="blue-move red-move" leaders="arm=artillery,headquarters" leader-rating="movement"
           rally-phases="blue-move red-move" checks-first="true"/>
    </use>
    <setup>
      put { bg = "0505", b1 = "0502" }
      piece("b1").routed = true
    </setup>
    <moves>
      blue: move bg 0506
      blue: rally b1 [1]
    </moves>
  </example>

  <example name="No check is due between two lines of one loss" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: lose r2
      red: morale r2 [1]
      red: morale r1 [1]
      blue: end-phase
    </moves>
  </example>

  <example name="Each unit that paid checks once it is all paid" phase="blue-combat" breaks="provost/decision">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: lose r2
      red: morale r2 [1]
      blue: end-phase
    </moves>
  </example>

  <example name="One that is named on both lines checks once" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: lose r1
      red: morale r1 [1]
      blue: end-phase
    </moves>
  </example>

  <example name="One that the second line eliminates does not check" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r2
      red: lose r2
      blue: end-phase
    </moves>
  </example>

  <example name="Where a rout may start a panic, the checks wait for the whole loss too" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true" panic="0"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: lose r2
      red: morale r1 [1]
      red: morale r2 [1]
      blue: end-phase
    </moves>
  </example>

  <example name="So they do where the steps are taken with no choice logged" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="take 3"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: lose r2
      red: lose r1
      red: morale r1 [1]
      red: morale r2 [1]
      blue: end-phase
    </moves>
  </example>

  <example name="They still come before the retreat that takes the rest" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="take 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: morale r1 [1]
      red: retreat r1 0506
      red: retreat r2 0506
      blue: end-phase
    </moves>
  </example>

  <example name="That retreat may not come first" phase="blue-combat" breaks="provost/decision">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="take 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: retreat r1 0506
      red: retreat r2 0506
      blue: end-phase
    </moves>
  </example>

  <example name="Checks may be made between the lines, in any order" phase="blue-combat">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 3"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1 r2
      red: morale r2 [1]
      red: morale r1 [1]
      red: lose r1
      blue: end-phase
    </moves>
  </example>

  <example name="They are made if the rest of the loss is settled by hand" phase="blue-combat" unchecked="by-hand.unchecked">
    <use kit="morale" amends="true">
      <set losses="true"/>
    </use>
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 2"/>
    </use>
    <setup>
      put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }
      piece("r1").steps, piece("bt").attack = 4, 28
    </setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
      red: settled
      red: morale r1 [1]
      blue: end-phase
    </moves>
  </example>
</part>

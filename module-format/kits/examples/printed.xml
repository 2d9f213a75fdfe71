<?xml version="1.0" encoding="UTF-8"?>
<part>
  <chart id="pr-costs" name="Costs with Words Round Them">
    <columns><key>Words</key><key>Trails</key></columns>
    <row key="Clear"><cell>1 MP per hex</cell><cell>1</cell></row>
    <row key="Woods"><cell>2 + stop</cell><cell>3</cell></row>
    <row key="Town"><cell>½</cell><cell>1</cell></row>
    <row key="Swamp"><cell>Not allowed except via road</cell><cell>3</cell></row>
    <row key="Mountain"><cell>3, stop unless on road</cell><cell>P</cell></row>
    <row key="Lake"><cell>P</cell><cell>P</cell></row>
    <row key="Road"><cell>2/3</cell><cell>1</cell></row>
    <row key="Railway"><cell>N/A</cell><cell>-</cell></row>
    <row key="Stream"><cell>+2 + stop</cell><cell>1</cell></row>
    <row key="River"><cell>P</cell><cell>P</cell></row>
  </chart>

  <chart id="pr-effects" name="Effects that Name a Side">
    <columns><key>Effect</key></columns>
    <row key="Clear"><cell>-</cell></row>
    <row key="Woods"><cell>Defender +1 column</cell></row>
    <row key="Town"><cell>Attacker +1 column</cell></row>
    <row key="Swamp"><cell>Defender halved</cell></row>
    <row key="Mountain"><cell>-</cell></row>
    <row key="Lake"><cell>N/A</cell></row>
    <row key="Stream"><cell>Halved</cell></row>
  </chart>

  <chart id="pr-sideways" name="Effects that Name a Way">
    <columns><key>Shift</key><key>Die</key></columns>
    <row key="Clear"><cell>-</cell><cell>-</cell></row>
    <row key="Woods"><cell>1R</cell><cell>Defender +1 DRM</cell></row>
    <row key="Town"><cell>-1 column</cell><cell>-</cell></row>
    <row key="Swamp"><cell>Attacker 1L</cell><cell>-</cell></row>
    <row key="Mountain"><cell>-</cell><cell>-</cell></row>
    <row key="Lake"><cell>-</cell><cell>-</cell></row>
  </chart>

  <chart id="pr-falling" name="Results from the Best Odds Down">
    <columns><key>4-1</key><key>3-1</key><key>2-1</key><key>1-1</key><key>1-2</key></columns>
    <row key="1-6"><cell>NE</cell><cell>NE</cell><cell>NE</cell><cell>NE</cell><cell>NE</cell></row>
  </chart>

  <chart id="pr-lines" name="Lines from the Best Odds Down">
    <columns><key>a</key><key>b</key><key>c</key></columns>
    <row key="Clear, Woods, Town, Swamp, Mountain, Lake"><cell>3-1</cell><cell>2-1</cell><cell>1-1</cell></row>
    <row key="1-6"><cell>NE</cell><cell>NE</cell><cell>NE</cell></row>
  </chart>

  <example name="A + before stop adds nothing" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="pr-costs" rail="railway"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <moves>blue: move b1 0210 => mp=2</moves>
  </example>

  <example name="A unit stops there all the same" phase="blue-move" breaks="movement.stop">
    <use kit="movement" amends="true">
      <set chart="pr-costs" rail="railway"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <moves>blue: move b1 0210 0209</moves>
  </example>

  <example name="A hexside may add to the cost and stop a unit" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="pr-costs" rail="railway"/>
    </use>
    <setup>put { b1 = "0809" }</setup>
    <moves>blue: move b1 0909 => mp=3</moves>
  </example>

  <example name="A printed fraction is the cost of a terrain" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="pr-costs" rail="railway"/>
    </use>
    <setup>put { b1 = "0409" }</setup>
    <moves>blue: move b1 0410 => mp=0.5</moves>
  </example>

  <example name="A typed fraction is the cost of a road" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="pr-costs" rail="railway"/>
    </use>
    <setup>put { b1 = "0410" }</setup>
    <moves>blue: move b1 0510 0610 => mp=1.33</moves>
  </example>

  <example name="A unit on a road pays for the terrain where that is cheaper" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="pr-costs" rail="railway"/>
    </use>
    <setup>put { b1 = "0310" }</setup>
    <moves>blue: move b1 0410 => mp=0.5</moves>
  </example>

  <example name="What is not allowed except by road is road only" phase="blue-move" breaks="movement.terrain">
    <use kit="movement" amends="true">
      <set chart="pr-costs" rail="railway"/>
    </use>
    <setup>put { b1 = "0509" }</setup>
    <moves>blue: move b1 0510</moves>
  </example>

  <example name="A cost may go with a stop off the road" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="pr-costs" rail="railway"/>
    </use>
    <setup>put { b1 = "1009" }</setup>
    <moves>blue: move b1 1010 => mp=3</moves>
  </example>

  <example name="N/A on a railway does not close its hexsides" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="pr-costs" rail="railway"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>blue: move b1 0212 => mp=1</moves>
  </example>

  <example name="A trail may cost 1 in the clear and 2 in woods" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="pr-costs" column="Trails" roads="road stream"/>
      <extra add="1"><where in="woods" across="road"/></extra>
    </use>
    <setup>put { b1 = "0310" }</setup>
    <moves>blue: move b1 0210 0110 => mp=3</moves>
  </example>

  <example name="A hexside that halves does it to the attacker" phase="blue-combat">
    <use kit="combat" amends="true">
      <set terrain="pr-effects" terrain-column="Effect"/>
    </use>
    <setup>put { b1 = "0809", r3 = "0909" }</setup>
    <moves>blue: attack r3 b1 [3]</moves>
    <assert>value("total-attack") == 2 and value("total-defence") == 2</assert>
  </example>

  <example name="Terrain may halve the defender if it says so" phase="blue-combat">
    <use kit="combat" amends="true">
      <set terrain="pr-effects" terrain-column="Effect"/>
    </use>
    <setup>put { b3 = "0509", r3 = "0510" }</setup>
    <moves>blue: attack r3 b3 [2] => odds=2:1</moves>
  </example>

  <example name="A defender's column lowers the odds" phase="blue-combat">
    <use kit="combat" amends="true">
      <set terrain="pr-effects" terrain-column="Effect"/>
    </use>
    <setup>put { b1 = "0209", r3 = "0210" }</setup>
    <moves>blue: attack r3 b1 [3] => odds=1:1</moves>
  </example>

  <example name="An attacker's column raises them" phase="blue-combat">
    <use kit="combat" amends="true">
      <set terrain="pr-effects" terrain-column="Effect"/>
    </use>
    <setup>put { b1 = "0409", r3 = "0410" }</setup>
    <moves>blue: attack r3 b1 [1] => odds=3:1</moves>
  </example>

  <example name="Where the best odds are on the left, a shift to the right lowers them" phase="blue-combat">
    <use kit="combat" amends="true">
      <set chart="pr-falling" terrain="pr-sideways" terrain-column="Shift"/>
    </use>
    <setup>put { b1 = "0209", r3 = "0210" }</setup>
    <moves>blue: attack r3 b1 [3] => odds=1:1</moves>
  </example>

  <example name="A shift to the left then raises them" phase="blue-combat">
    <use kit="combat" amends="true">
      <set chart="pr-falling" terrain="pr-sideways" terrain-column="Shift"/>
    </use>
    <setup>put { b1 = "0509", r3 = "0510" }</setup>
    <moves>blue: attack r3 b1 [3] => odds=3:1</moves>
  </example>

  <example name="A column less is lower odds whichever way the chart runs" phase="blue-combat">
    <use kit="combat" amends="true">
      <set chart="pr-falling" terrain="pr-sideways" terrain-column="Shift"/>
    </use>
    <setup>put { b1 = "0409", r3 = "0410" }</setup>
    <moves>blue: attack r3 b1 [3] => odds=1:1</moves>
  </example>

  <example name="Left and right go by the lines of headings too" phase="blue-combat">
    <use kit="combat" amends="true">
      <set chart="pr-lines" lines="pr-lines" terrain="pr-sideways" terrain-column="Shift"/>
    </use>
    <setup>put { b1 = "0209", r3 = "0210" }</setup>
    <moves>blue: attack r3 b1 [3] => odds=1:1</moves>
  </example>

  <example name="What is added to a defender's own die is taken from the roll" phase="blue-combat">
    <use kit="combat" amends="true">
      <set chart="cb-margin" by="roll" opposed="true" terrain="pr-sideways" terrain-column="Die"/>
    </use>
    <setup>put { b3 = "0209", r3 = "0210" }</setup>
    <moves>blue: attack r3 b3 [3 2]</moves>
    <assert>value("die-modifier") == -1</assert>
  </example>

  <example name="Where all units lose a step, each does" phase="blue-combat">
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="all units lose 1 step"/>
    </use>
    <setup>put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }</setup>
    <moves>blue: attack r1 bt b1 [6]</moves>
    <assert>piece("r1").reduced and piece("r2").reduced</assert>
  </example>

  <example name="So it does with a step per unit" phase="blue-combat">
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 1 step per unit"/>
    </use>
    <setup>put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }</setup>
    <moves>blue: attack r1 bt b1 [6]</moves>
    <assert>piece("r1").reduced and piece("r2").reduced</assert>
  </example>

  <example name="And where a step is eliminated from each" phase="blue-combat">
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="eliminate 1 step each"/>
    </use>
    <setup>put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }</setup>
    <moves>blue: attack r1 bt b1 [6]</moves>
    <assert>piece("r1").reduced and piece("r2").reduced</assert>
  </example>

  <example name="To lose a unit is to lose all its steps" phase="blue-combat">
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose 1 unit"/>
    </use>
    <setup>put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }</setup>
    <moves>
      blue: attack r1 bt b1 [6]
      red: lose r1
    </moves>
    <assert>piece("r1").eliminated and not piece("r2").reduced</assert>
  </example>

  <example name="To lose all units is to be eliminated" phase="blue-combat">
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="lose all units"/>
    </use>
    <setup>put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }</setup>
    <moves>blue: attack r1 bt b1 [6]</moves>
    <assert>piece("r1").eliminated and piece("r2").eliminated</assert>
  </example>

  <example name="A result may say that it has no effect" phase="blue-combat">
    <use kit="results" amends="true">
      <result id="de" key="DE" defender="no effect"/>
    </use>
    <setup>put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505" }</setup>
    <moves>blue: attack r1 bt b1 [6]</moves>
    <assert>not (piece("r1").reduced or piece("r2").reduced or pending())</assert>
  </example>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Every figure here is invented. Those of the variant stand in its rules. -->
  <chart id="combat" name="Combat Results" row-heading="Die" column-heading="Odds">
    <columns><key>1:3</key><key>1:2</key><key>1:1</key><key>2:1</key><key>3:1</key><key>4:1</key></columns>
    <row key="..1"><cell>2/-</cell><cell>2/-</cell><cell>1/-</cell><cell>1/-</cell><cell>D/-</cell><cell>D/-</cell></row>
    <row key="2"><cell>1/-</cell><cell>1/-</cell><cell>D/-</cell><cell>D/-</cell><cell>D/D</cell><cell>-/D</cell></row>
    <row key="3"><cell>1/-</cell><cell>D/-</cell><cell>D/D</cell><cell>D/D</cell><cell>-/D</cell><cell>-/1</cell></row>
    <row key="4"><cell>D/-</cell><cell>D/D</cell><cell>1/1</cell><cell>-/D</cell><cell>-/1</cell><cell>-/1</cell></row>
    <row key="5"><cell>D/D</cell><cell>1/1</cell><cell>-/D</cell><cell>-/1</cell><cell>-/1</cell><cell>-/2</cell></row>
    <row key="6.."><cell>1/1</cell><cell>-/D</cell><cell>-/1</cell><cell>-/1</cell><cell>-/2</cell><cell>-/2</cell></row>
    <note>
      Attacker/defender. D: demoralized. A number: demoralized, and that many SP lost. The worse result retreats; on a tie,
      the attacker.
    </note>
  </chart>

  <chart id="terrain" name="Terrain">
    <columns><key>mp</key></columns>
    <row key="clear"><cell>1</cell></row>
    <row key="mountain"><cell>2</cell></row>
    <row key="river"><cell>1</cell></row>
  </chart>

  <chart id="conversion" name="Conversion">
    <columns><key>mp</key></columns>
    <row key="city"><cell>1</cell></row>
    <row key="rail"><cell>1</cell></row>
    <row key="stockade"><cell>1</cell></row>
    <row key="depot"><cell>0</cell></row>
  </chart>

  <chart id="works" name="Fortifications">
    <columns><key>shift</key></columns>
    <row key="fort"><cell>1</cell></row>
    <row key="fortress"><cell>2</cell></row>
  </chart>

  <chart id="command" name="Command Limits" row-heading="Stars">
    <columns><key>sp</key></columns>
    <row key="0"><cell>1</cell></row>
    <row key="1"><cell>3</cell></row>
    <row key="2"><cell>6</cell></row>
    <row key="3"><cell>12</cell></row>
  </chart>

  <chart id="size" name="Force Size" row-heading="Standard SP">
    <columns><key>size</key></columns>
    <row key="..3"><cell>small</cell></row>
    <row key="4..7"><cell>medium</cell></row>
    <row key="8.."><cell>large</cell></row>
  </chart>

  <chart id="casualty" name="Leader Casualties" row-heading="Die">
    <columns><key>fate</key></columns>
    <row key="1..3"><cell>killed</cell></row>
    <row key="4..6"><cell>wounded</cell></row>
    <note>Rolled when a loss check comes up 1.</note>
  </chart>

  <chart id="figures" name="Other Figures">
    <columns><key>figure</key></columns>
    <row key="foot-mp"><cell>4</cell></row>
    <row key="leader-mp"><cell>6</cell></row>
    <row key="base-cavalry-mp"><cell>6</cell></row>
    <row key="base-cavalry-sp"><cell>2</cell></row>
    <row key="ship-mp"><cell>6</cell></row>
    <row key="naval-range"><cell>1</cell></row>
    <row key="turns-away"><cell>1</cell></row>
    <row key="cadre-flight"><cell>4</cell></row>
  </chart>
</part>

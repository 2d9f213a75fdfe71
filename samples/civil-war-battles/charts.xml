<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Every figure here is invented. Those that the optional rules give stand in the variants, and the kits hold more. -->
  <chart id="terrain" name="Movement Costs" row-heading="Terrain">
    <columns><key>infantry</key><key>cavalry</key><key>artillery</key></columns>
    <row key="clear"><cell>3</cell><cell>3</cell><cell>3</cell></row>
    <row key="woods"><cell>5</cell><cell>7</cell><cell>9</cell></row>
    <row key="road"><cell>2</cell><cell>2</cell><cell>2</cell></row>
    <row key="ford"><cell>+2</cell><cell>+2</cell><cell>+4</cell></row>
    <row key="creek"><cell>no effect</cell><cell>no effect</cell><cell>no effect</cell></row>
    <note>
      A road replaces the cost of the hex, and a ford adds to it. Leaders pay as cavalry. A creek costs nothing, but needs a ford or a bridge.
    </note>
  </chart>

  <chart id="formations" name="Formations" row-heading="Formation">
    <columns><key>arm</key></columns>
    <row key="line"><cell>infantry</cell></row>
    <row key="skirmishers"><cell>infantry</cell></row>
    <row key="mounted"><cell>cavalry</cell></row>
    <row key="dismounted"><cell>cavalry</cell></row>
    <row key="limbered"><cell>artillery</cell></row>
    <row key="unlimbered"><cell>artillery</cell></row>
  </chart>

  <chart id="bridge-limits" name="Bridge Limits" row-heading="Arm">
    <columns><key>strength</key></columns>
    <row key="infantry"><cell>10</cell></row>
    <row key="cavalry"><cell>30</cell></row>
    <row key="artillery"><cell>60</cell></row>
    <note>The least strength that bears the arm, under the bridge limit.</note>
  </chart>

  <chart id="weapons" name="Fire Value by Range" row-heading="Hexes">
    <columns><key>man</key><key>gun</key></columns>
    <row key="..1"><cell>1</cell><cell>100</cell></row>
    <row key="2"><cell>0.5</cell><cell>75</cell></row>
    <row key="3..4"><cell>0</cell><cell>50</cell></row>
    <row key="5..6"><cell>0</cell><cell>30</cell></row>
    <row key="7.."><cell>0</cell><cell>0</cell></row>
  </chart>

  <chart id="casualties" name="Casualties" row-heading="Die">
    <columns><key>fire</key><key>attacker</key><key>defender</key></columns>
    <row key="1"><cell>3</cell><cell>5</cell><cell>3</cell></row>
    <row key="2"><cell>4</cell><cell>6</cell><cell>4</cell></row>
    <row key="3"><cell>5</cell><cell>7</cell><cell>5</cell></row>
    <row key="4"><cell>6</cell><cell>8</cell><cell>6</cell></row>
    <row key="5"><cell>7</cell><cell>9</cell><cell>7</cell></row>
    <row key="6"><cell>8</cell><cell>10</cell><cell>8</cell></row>
    <row key="7"><cell>9</cell><cell>11</cell><cell>9</cell></row>
    <row key="8"><cell>10</cell><cell>12</cell><cell>10</cell></row>
    <row key="9"><cell>11</cell><cell>13</cell><cell>11</cell></row>
    <row key="10"><cell>12</cell><cell>14</cell><cell>12</cell></row>
    <note>Men lost, as a percentage of the fire value or of the other side's melee strength. The die has ten sides.</note>
  </chart>

  <chart id="quality" name="Morale by Quality" row-heading="Quality">
    <columns><key>morale</key></columns>
    <row key="A"><cell>6</cell></row>
    <row key="B"><cell>5</cell></row>
    <row key="C"><cell>4</cell></row>
    <row key="D"><cell>3</cell></row>
    <row key="E"><cell>2</cell></row>
    <row key="F"><cell>1</cell></row>
  </chart>

  <chart id="fatigue" name="Fatigue" row-heading="Fatigue">
    <columns><key>band</key><key>morale</key></columns>
    <row key="..99"><cell>low</cell><cell>0</cell></row>
    <row key="100..199"><cell>medium</cell><cell>-1</cell></row>
    <row key="200.."><cell>high</cell><cell>-2</cell></row>
  </chart>

  <chart id="leader-fate" name="Leader Casualties" row-heading="Die">
    <columns><key>fate</key></columns>
    <row key="1"><cell>killed</cell></row>
    <row key="2"><cell>wounded</cell></row>
    <row key="3..10"><cell>unhurt</cell></row>
  </chart>

  <chart id="leader-points" name="Victory Points for Leaders" row-heading="Rank">
    <columns><key>wounded</key><key>killed</key><key>captured</key></columns>
    <row key="brigade"><cell>2</cell><cell>4</cell><cell>6</cell></row>
    <row key="army"><cell>5</cell><cell>10</cell><cell>15</cell></row>
  </chart>

  <chart id="parameters" name="Parameter Data" row-heading="Parameter">
    <columns><key>figure</key></columns>
    <row key="men-per-point"><cell>25</cell></row>
    <row key="skirmish-cost"><cell>1</cell></row>
    <row key="skirmisher-detection"><cell>2</cell></row>
    <row key="night-movement-penalty"><cell>50</cell></row>
    <row key="enfilade-fire"><cell>20</cell></row>
    <row key="low-ammo-share"><cell>0.5</cell></row>
    <row key="opportunity-stack"><cell>300</cell></row>
    <row key="ammo-risk"><cell>2</cell></row>
    <row key="bridge-damage"><cell>40</cell></row>
    <row key="bridge-repair"><cell>20</cell></row>
  </chart>
</part>

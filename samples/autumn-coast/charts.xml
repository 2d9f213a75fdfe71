<?xml version="1.0" encoding="UTF-8"?>
<part>
  <chart id="terrain" name="Terrain Effects" row-heading="Terrain">
    <columns><key>Foot</key><key>Motorised</key><key>Combat</key></columns>
    <row key="Clear"><cell>1</cell><cell>1</cell><cell>no effect</cell></row>
    <row key="Woods"><cell>1</cell><cell>2</cell><cell>1L</cell></row>
    <row key="Hills"><cell>2</cell><cell>2</cell><cell>1L</cell></row>
    <row key="Mountains"><cell>3</cell><cell>road only</cell><cell>2L</cell></row>
    <row key="Marsh"><cell>2</cell><cell>4</cell><cell>1L</cell></row>
    <row key="Town"><cell>1</cell><cell>1</cell><cell>1L</cell></row>
    <row key="City"><cell>1</cell><cell>1</cell><cell>2L</cell></row>
    <row key="Sea"><cell>P</cell><cell>P</cell><cell>P</cell></row>
    <row key="River"><cell>+1</cell><cell>+3</cell><cell>2L</cell></row>
    <row key="Road"><cell>1</cell><cell>1/2</cell><cell>no effect</cell></row>
    <row key="Bridge"><cell>no effect</cell><cell>no effect</cell><cell>1L</cell></row>
    <note>1L, 2L: the attack shifts so many columns to the left. P: prohibited.</note>
    <note>Of a hex and a hexside, only the better for the defender counts.</note>
  </chart>

  <chart id="combat" name="Combat Results" row-heading="Die" column-heading="Attack less defence">
    <columns>
      <key>-2 or less</key>
      <key>-1,0</key>
      <key>+1</key>
      <key>+2,3</key>
      <key>+4,5</key>
      <key>+6,7</key>
      <key>+8,9</key>
      <key>+10 or more</key>
    </columns>
    <row key="1">
      <cell>A2</cell>
      <cell>A2</cell>
      <cell>A1</cell>
      <cell>A1</cell>
      <cell>NE</cell>
      <cell>EX</cell>
      <cell>D1</cell>
      <cell>D2</cell>
    </row>
    <row key="2">
      <cell>A2</cell>
      <cell>A1</cell>
      <cell>A1</cell>
      <cell>NE</cell>
      <cell>EX</cell>
      <cell>D1</cell>
      <cell>D2</cell>
      <cell>D2</cell>
    </row>
    <row key="3">
      <cell>A2</cell>
      <cell>A1</cell>
      <cell>NE</cell>
      <cell>EX</cell>
      <cell>D1</cell>
      <cell>D2</cell>
      <cell>D2</cell>
      <cell>DS</cell>
    </row>
    <row key="4">
      <cell>A1</cell>
      <cell>NE</cell>
      <cell>EX</cell>
      <cell>D1</cell>
      <cell>D1</cell>
      <cell>D2</cell>
      <cell>DS</cell>
      <cell>DS</cell>
    </row>
    <row key="5">
      <cell>A1</cell>
      <cell>EX</cell>
      <cell>D1</cell>
      <cell>D1</cell>
      <cell>D2</cell>
      <cell>DS</cell>
      <cell>DS</cell>
      <cell>DE</cell>
    </row>
    <row key="6">
      <cell>NE</cell>
      <cell>D1</cell>
      <cell>D1</cell>
      <cell>D2</cell>
      <cell>DS</cell>
      <cell>DS</cell>
      <cell>DE</cell>
      <cell>DE</cell>
    </row>
    <note>
      A1, A2, D1, D2: the attackers or defenders take that number in steps lost, hexes of retreat, or a mix, as they choose.
    </note>
    <note>
      EX: each side loses a step. DS: the defenders lose a step and retreat two hexes. DE: they are eliminated. NE: no effect.
    </note>
  </chart>

  <chart id="weather" name="Weather" row-heading="Die" column-heading="Turn">
    <columns><key>1-3</key><key>4-6</key><key>7-8</key></columns>
    <row key="1-2"><cell>Dry</cell><cell>Dry</cell><cell>Dry</cell></row>
    <row key="3-4"><cell>Dry</cell><cell>Dry</cell><cell>Mud</cell></row>
    <row key="5"><cell>Dry</cell><cell>Mud</cell><cell>Mud</cell></row>
    <row key="6"><cell>Mud</cell><cell>Mud</cell><cell>Mud</cell></row>
    <note>Mud halves motorised movement, and shifts every attack one column to the left.</note>
  </chart>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <chart id="commands" name="Commands" row-heading="Led as">
    <columns><key>spaces</key><key>sp</key></columns>
    <row key="corps"><cell>3</cell><cell>6</cell></row>
    <row key="army"><cell>2</cell><cell>15</cell></row>
    <row key="cavalry"><cell>5</cell><cell>1</cell></row>
    <note>How far a force moves in one activation, and the most SP that it takes along.</note>
  </chart>

  <chart id="battle-size" name="Battle Size" row-heading="SP of both sides">
    <columns><key>size</key></columns>
    <row key="..7"><cell>small</cell></row>
    <row key="8..17"><cell>medium</cell></row>
    <row key="18.."><cell>large</cell></row>
  </chart>

  <chart id="odds" name="Odds" row-heading="Modifier">
    <columns><key>1:1</key><key>3:2</key><key>2:1</key><key>3:1</key></columns>
    <row key="bonus"><cell>0</cell><cell>1</cell><cell>2</cell><cell>3</cell></row>
    <note>Added to the roll of the stronger side.</note>
  </chart>

  <chart id="losses" name="Losses Inflicted" row-heading="Modified roll">
    <columns><key>small</key><key>medium</key><key>large</key></columns>
    <row key="..2"><cell>0</cell><cell>1</cell><cell>1</cell></row>
    <row key="3..5"><cell>1</cell><cell>1</cell><cell>2</cell></row>
    <row key="6..8"><cell>1</cell><cell>2</cell><cell>3</cell></row>
    <row key="9.."><cell>2</cell><cell>3</cell><cell>4</cell></row>
  </chart>

  <chart id="defeat" name="The Price of Defeat" row-heading="Battle">
    <columns><key>sw</key></columns>
    <row key="small"><cell>1</cell></row>
    <row key="medium"><cell>2</cell></row>
    <row key="large"><cell>4</cell></row>
  </chart>

  <chart id="figures" name="Other Figures" row-heading="Figure">
    <columns><key>number</key></columns>
    <row key="fort-ops"><cell>2</cell></row>
  </chart>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <chart id="morale" name="Morale">
    <columns><key>state</key><key>volley</key><key>charge</key></columns>
    <row key="..10"><cell>routed</cell><cell>-2</cell><cell>-2</cell></row>
    <row key="11..20"><cell>broken</cell><cell>-2</cell><cell>-2</cell></row>
    <row key="21..30"><cell>wavering</cell><cell>-2</cell><cell>-2</cell></row>
    <row key="31..40"><cell>wavering</cell><cell>-2</cell><cell>-1</cell></row>
    <row key="41..60"><cell>wavering</cell><cell>-1</cell><cell>0</cell></row>
    <row key="61..90"><cell>fine</cell><cell>0</cell><cell>0</cell></row>
    <row key="91.."><cell>fearless</cell><cell>0</cell><cell>0</cell></row>
  </chart>

  <chart id="wounds" name="Death Rolls">
    <columns><key>fate</key></columns>
    <row key="..7"><cell>unhurt</cell></row>
    <row key="8..12"><cell>wounded</cell></row>
    <row key="13..17"><cell>maimed</cell></row>
    <row key="18.."><cell>dead</cell></row>
  </chart>

  <chart id="fire" name="Fire">
    <columns><key>volley</key><key>cannon6</key><key>cannon12</key><key>cannon24</key><key>canister</key></columns>
    <row key="..5"><cell>0</cell><cell>0</cell><cell>0</cell><cell>0</cell><cell>0</cell></row>
    <row key="6..10"><cell>2</cell><cell>1</cell><cell>2</cell><cell>3</cell><cell>4</cell></row>
    <row key="11..15"><cell>4</cell><cell>2</cell><cell>4</cell><cell>6</cell><cell>8</cell></row>
    <row key="16..20"><cell>6</cell><cell>3</cell><cell>6</cell><cell>9</cell><cell>12</cell></row>
    <row key="21.."><cell>8</cell><cell>4</cell><cell>8</cell><cell>12</cell><cell>16</cell></row>
    <note>Invented. Men hit by each 100 shots of a volley, or by each round from a battery.</note>
  </chart>

  <chart id="fields" name="Battlefields">
    <columns><key>farmland</key><key>hills</key><key>woods</key><key>marsh</key><key>thickets</key></columns>
    <row key="..1099"><cell>open</cell><cell>hill</cell><cell>forest</cell><cell>open</cell><cell>brush</cell></row>
    <row key="1100..1299"><cell>open</cell><cell>open</cell><cell>forest</cell><cell>swamp</cell><cell>brush</cell></row>
    <row key="1300.."><cell>open</cell><cell>open</cell><cell>open</cell><cell>open</cell><cell>open</cell></row>
    <note>Invented. The ground by yards. The defender forms at 1,000 and the attacker at 1,400.</note>
  </chart>

  <chart id="arms" name="Arms">
    <columns><key>yards</key><key>charge</key></columns>
    <row key="infantry"><cell>100</cell><cell>200</cell></row>
    <row key="cavalry"><cell>200</cell><cell>400</cell></row>
    <row key="artillery"><cell>100</cell><cell>0</cell></row>
    <note>Invented. Yards moved in a minute, and the reach of a charge.</note>
  </chart>

  <chart id="figures" name="Invented Figures">
    <columns><key>figure</key></columns>
    <row key="defender-line"><cell>1000</cell></row>
    <row key="attacker-line"><cell>1400</cell></row>
    <row key="guns-behind"><cell>200</cell></row>
    <row key="closest-approach"><cell>50</cell></row>
    <row key="retreat-yards"><cell>200</cell></row>
    <row key="minutes"><cell>5</cell></row>
    <row key="artillery-rate"><cell>2</cell></row>
    <row key="heavy-gun-speed"><cell>0.5</cell></row>
    <row key="shelling"><cell>5</cell></row>
    <row key="charisma-morale"><cell>5</cell></row>
    <row key="melee-winner-loss"><cell>5</cell></row>
    <row key="melee-loser-loss"><cell>20</cell></row>
    <row key="morale-per-pip"><cell>5</cell></row>
    <row key="militia-per-casualty"><cell>100</cell></row>
    <row key="skill"><cell>1</cell></row>
    <row key="success"><cell>11</cell></row>
    <row key="scouted"><cell>1</cell></row>
    <row key="courier-miles"><cell>50</cell></row>
    <row key="capital-points"><cell>3</cell></row>
    <row key="battle-points"><cell>1</cell></row>
    <row key="blockade-points"><cell>1</cell></row>
  </chart>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Every figure here is invented, unless a note says otherwise. An owner of the printed game can put in the real ones. -->
  <chart id="terrain" name="Terrain Effects" row-heading="Terrain">
    <columns><key>mp</key><key>battle</key><key>points</key></columns>
    <row key="clear"><cell>3</cell><cell>0</cell><cell>0</cell></row>
    <row key="forest"><cell>4</cell><cell>-1</cell><cell>0</cell></row>
    <row key="mountain"><cell>6</cell><cell>-2</cell><cell>0</cell></row>
    <row key="sea"><cell>3</cell><cell>0</cell><cell>0</cell></row>
    <row key="town"><cell>3</cell><cell>0</cell><cell>1</cell></row>
    <row key="city"><cell>3</cell><cell>0</cell><cell>2</cell></row>
    <row key="fort"><cell>3</cell><cell>0</cell><cell>2</cell></row>
    <row key="fortress"><cell>3</cell><cell>0</cell><cell>4</cell></row>
    <note>MP to enter off the road; the modifier to battle rolls; victory points for a captured place.</note>
  </chart>

  <chart id="initiative" name="Initiative" row-heading="Rating">
    <columns><key>modifier</key></columns>
    <row key="..1"><cell>-1</cell></row>
    <row key="2"><cell>0</cell></row>
    <row key="3"><cell>1</cell></row>
    <row key="4.."><cell>2</cell></row>
    <note>Added to march and Commitment rolls.</note>
  </chart>

  <chart id="march" name="March Table" row-heading="Die" column-heading="Pace">
    <columns><key>march</key><key>forced</key><key>reaction</key></columns>
    <row key="..1"><cell>2</cell><cell>0</cell><cell>0</cell></row>
    <row key="2"><cell>4</cell><cell>0</cell><cell>0</cell></row>
    <row key="3"><cell>4</cell><cell>2</cell><cell>0</cell></row>
    <row key="4"><cell>6</cell><cell>3</cell><cell>0</cell></row>
    <row key="5"><cell>6</cell><cell>4</cell><cell>3</cell></row>
    <row key="6"><cell>8</cell><cell>4</cell><cell>3</cell></row>
    <row key="7"><cell>8</cell><cell>6</cell><cell>4</cell></row>
    <row key="8.."><cell>10</cell><cell>6</cell><cell>6</cell></row>
    <note>Movement points (MP). With 0 the attempt has failed.</note>
  </chart>

  <chart id="stragglers" name="Forced March Attrition" row-heading="Die">
    <columns><key>loss</key></columns>
    <row key="..4"><cell>0</cell></row>
    <row key="5.."><cell>1</cell></row>
  </chart>

  <chart id="commitment" name="Commitment Table" row-heading="Die">
    <columns><key>percent</key></columns>
    <row key="..1"><cell>0</cell></row>
    <row key="2..3"><cell>50</cell></row>
    <row key="4..5"><cell>75</cell></row>
    <row key="6.."><cell>100</cell></row>
    <note>The part of the attackers' SP that fights, rounded up.</note>
  </chart>

  <chart id="battle" name="Battle Table" row-heading="Die" column-heading="Odds">
    <columns><key>1:2</key><key>1:1</key><key>3:2</key><key>2:1</key><key>3:1</key></columns>
    <row key="..1"><cell>A2</cell><cell>A2</cell><cell>A1</cell><cell>A1</cell><cell>X</cell></row>
    <row key="2"><cell>A2</cell><cell>A1</cell><cell>A1</cell><cell>X</cell><cell>D1</cell></row>
    <row key="3"><cell>A1</cell><cell>X</cell><cell>X</cell><cell>D1</cell><cell>D1</cell></row>
    <row key="4"><cell>A1</cell><cell>X</cell><cell>D1</cell><cell>D1</cell><cell>D2</cell></row>
    <row key="5"><cell>X</cell><cell>D1</cell><cell>D1</cell><cell>D2</cell><cell>D2</cell></row>
    <row key="6..7"><cell>D1</cell><cell>D1</cell><cell>D2</cell><cell>D2</cell><cell>D2</cell></row>
    <row key="8.."><cell>D1</cell><cell>D2</cell><cell>D2</cell><cell>D2</cell><cell>D2</cell></row>
    <note>Worse odds count as the worst-odds of Other Figures.</note>
  </chart>

  <chart id="losses" name="Battle Results" row-heading="Result">
    <columns><key>attacker</key><key>defender</key><key>morale</key></columns>
    <row key="A2"><cell>30</cell><cell>0</cell><cell>attacker</cell></row>
    <row key="A1"><cell>20</cell><cell>10</cell><cell>attacker</cell></row>
    <row key="X"><cell>10</cell><cell>10</cell><cell>nobody</cell></row>
    <row key="D1"><cell>10</cell><cell>20</cell><cell>defender</cell></row>
    <row key="D2"><cell>0</cell><cell>30</cell><cell>defender</cell></row>
    <note>Each side's loss, as a percentage of the smaller side's fighting SP, rounded up; and who checks morale.</note>
  </chart>

  <chart id="breach" name="Breach Table" row-heading="Die" column-heading="Turn of the siege">
    <columns><key>1</key><key>2</key><key>3..</key></columns>
    <row key="..2"><cell>breach</cell><cell>breach</cell><cell>breach</cell></row>
    <row key="3"><cell>none</cell><cell>breach</cell><cell>breach</cell></row>
    <row key="4"><cell>none</cell><cell>none</cell><cell>breach</cell></row>
    <row key="5.."><cell>none</cell><cell>none</cell><cell>none</cell></row>
  </chart>

  <chart id="surrender" name="Surrender Table" row-heading="Die">
    <columns><key>outcome</key></columns>
    <row key="..2"><cell>surrender</cell></row>
    <row key="3..4"><cell>honors</cell></row>
    <row key="5.."><cell>holds</cell></row>
  </chart>

  <chart id="muster" name="Muster Table" row-heading="Die">
    <columns><key>replacements</key><key>supply-points</key></columns>
    <row key="..2"><cell>0</cell><cell>1</cell></row>
    <row key="3..4"><cell>0</cell><cell>2</cell></row>
    <row key="5.."><cell>3</cell><cell>3</cell></row>
    <note>That replacements come on a 5 or 6 is the printed game's rule.</note>
  </chart>

  <chart id="opening-garrisons" name="Opening Intrinsic Garrisons" row-heading="Place">
    <columns><key>sp</key></columns>
    <row key="town"><cell>0</cell></row>
    <row key="city"><cell>1</cell></row>
    <row key="fort"><cell>2</cell></row>
    <row key="fortress"><cell>3</cell></row>
  </chart>

  <chart id="figures" name="Other Figures" row-heading="Figure">
    <columns><key>value</key></columns>
    <row key="wagon-mp"><cell>6</cell></row>
    <row key="demoralized-march"><cell>-1</cell></row>
    <row key="standing-still"><cell>1</cell></row>
    <row key="demoralized-defender"><cell>2</cell></row>
    <row key="battle-supply"><cell>1</cell></row>
    <row key="worst-odds"><cell>0.5</cell></row>
    <row key="battle-rounds"><cell>3</cell></row>
    <row key="intensified-losses"><cell>2</cell></row>
    <row key="leaderless-morale"><cell>2</cell></row>
    <row key="fort-morale"><cell>-1</cell></row>
    <row key="battle-points"><cell>1</cell></row>
    <note>The wagon's 6 MP come from the variant's text.</note>
  </chart>
</part>

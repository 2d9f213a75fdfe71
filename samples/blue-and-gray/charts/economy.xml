<?xml version="1.0" encoding="UTF-8"?>
<part>
  <chart id="states" name="States">
    <columns><key>nation</key><key>taxes</key><key>capital</key></columns>
    <row key="georgia"><cell>south</cell><cell>550000</cell><cell>atlanta</cell></row>
    <row key="alabama"><cell>south</cell><cell>450000</cell><cell>montgomery</cell></row>
    <row key="mississippi"><cell>south</cell><cell>500000</cell><cell>jackson</cell></row>
    <row key="louisiana"><cell>south</cell><cell>300000</cell><cell>new-orleans</cell></row>
    <row key="tennessee"><cell>south</cell><cell>550000</cell><cell>nashville</cell></row>
    <row key="virginia"><cell>south</cell><cell>650000</cell><cell>richmond</cell></row>
    <row key="north-carolina"><cell>south</cell><cell>350000</cell><cell>raleigh</cell></row>
    <row key="south-carolina"><cell>south</cell><cell>400000</cell><cell>charleston</cell></row>
    <row key="arkansas"><cell>south</cell><cell>300000</cell><cell>little-rock</cell></row>
    <row key="florida"><cell>south</cell><cell>250000</cell><cell>tallahassee</cell></row>
    <row key="missouri"><cell>north</cell><cell>150000</cell><cell>jefferson-city</cell></row>
    <row key="illinois"><cell>north</cell><cell>300000</cell><cell>springfield</cell></row>
    <row key="ohio"><cell>north</cell><cell>300000</cell><cell>columbus</cell></row>
    <row key="kentucky"><cell>north</cell><cell>150000</cell><cell>frankfort</cell></row>
    <row key="michigan"><cell>north</cell><cell>350000</cell><cell>detroit</cell></row>
    <row key="indiana"><cell>north</cell><cell>350000</cell><cell>indianapolis</cell></row>
    <row key="pennsylvania"><cell>north</cell><cell>500000</cell><cell>philadelphia</cell></row>
    <row key="maryland"><cell>north</cell><cell>150000</cell><cell>annapolis</cell></row>
    <row key="delaware"><cell>north</cell><cell>75000</cell><cell>none</cell></row>
    <row key="new-jersey"><cell>north</cell><cell>150000</cell><cell>trenton</cell></row>
    <row key="new-york"><cell>north</cell><cell>500000</cell><cell>albany</cell></row>
    <row key="connecticut"><cell>north</cell><cell>50000</cell><cell>hartford</cell></row>
    <row key="rhode-island"><cell>north</cell><cell>50000</cell><cell>providence</cell></row>
    <row key="massachusetts"><cell>north</cell><cell>350000</cell><cell>boston</cell></row>
    <row key="vermont"><cell>north</cell><cell>50000</cell><cell>montpelier</cell></row>
    <row key="maine"><cell>north</cell><cell>50000</cell><cell>augusta</cell></row>
    <row key="new-hampshire"><cell>north</cell><cell>100000</cell><cell>concord</cell></row>
    <note>Taxes are yearly. The source does not mark the capitals.</note>
  </chart>

  <chart id="nations" name="Nations">
    <columns><key>taxes</key><key>ages-18-40</key><key>ages-17-45</key></columns>
    <row key="north"><cell>1441666</cell><cell>4000</cell><cell>5000</cell></row>
    <row key="south"><cell>1350000</cell><cell>3000</cell><cell>4000</cell></row>
    <note>The stated weekly taxes, and the men drafted for each pip of the die.</note>
  </chart>

  <chart id="goods" name="Goods">
    <columns><key>ip</key><key>dollars</key></columns>
    <row key="cannon6"><cell>1</cell><cell>5</cell></row>
    <row key="cannon12"><cell>2</cell><cell>15</cell></row>
    <row key="cannon24"><cell>4</cell><cell>30</cell></row>
    <row key="rifles"><cell>1</cell><cell>5</cell></row>
    <row key="carbines"><cell>1</cell><cell>5</cell></row>
    <row key="wagons"><cell>10</cell><cell>0</cell></row>
    <row key="horses"><cell>0</cell><cell>20</cell></row>
    <row key="fort"><cell>2000</cell><cell>50000</cell></row>
    <note>The price of a horse is invented.</note>
  </chart>

  <chart id="troops" name="Troops">
    <columns>
      <key>arm</key>
      <key>fee</key>
      <key>upkeep</key>
      <key>days</key>
      <key>weapon</key>
      <key>weapons</key>
      <key>horses</key>
    </columns>
    <row key="infantry">
      <cell>infantry</cell>
      <cell>5000</cell>
      <cell>1500</cell>
      <cell>4</cell>
      <cell>rifles</cell>
      <cell>100</cell>
      <cell>0</cell>
    </row>
    <row key="aor-infantry">
      <cell>infantry</cell>
      <cell>7500</cell>
      <cell>2000</cell>
      <cell>4</cell>
      <cell>rifles</cell>
      <cell>100</cell>
      <cell>0</cell>
    </row>
    <row key="cavalry">
      <cell>cavalry</cell>
      <cell>7500</cell>
      <cell>2000</cell>
      <cell>4</cell>
      <cell>carbines</cell>
      <cell>100</cell>
      <cell>100</cell>
    </row>
    <row key="aor-cavalry">
      <cell>cavalry</cell>
      <cell>10000</cell>
      <cell>5000</cell>
      <cell>4</cell>
      <cell>carbines</cell>
      <cell>100</cell>
      <cell>100</cell>
    </row>
    <row key="battery6">
      <cell>artillery</cell>
      <cell>2500</cell>
      <cell>1000</cell>
      <cell>2</cell>
      <cell>cannon6</cell>
      <cell>4</cell>
      <cell>2</cell>
    </row>
    <row key="battery12">
      <cell>artillery</cell>
      <cell>2500</cell>
      <cell>1000</cell>
      <cell>2</cell>
      <cell>cannon12</cell>
      <cell>4</cell>
      <cell>2</cell>
    </row>
    <row key="battery24">
      <cell>artillery</cell>
      <cell>2500</cell>
      <cell>1000</cell>
      <cell>2</cell>
      <cell>cannon24</cell>
      <cell>4</cell>
      <cell>2</cell>
    </row>
  </chart>

  <chart id="instability" name="Instability">
    <columns><key>outcome</key><key>people</key><key>stability</key></columns>
    <row key="..5"><cell>nothing</cell><cell>0</cell><cell>0</cell></row>
    <row key="6..10"><cell>disruption</cell><cell>0</cell><cell>0</cell></row>
    <row key="11..15"><cell>riots</cell><cell>500</cell><cell>1</cell></row>
    <row key="16.."><cell>major-riots</cell><cell>1000</cell><cell>2</cell></row>
    <note>People are per pip of a second D20. The loss of stability is invented.</note>
  </chart>

  <chart id="forage" name="Foraging">
    <columns><key>wagons</key></columns>
    <row key="countryside"><cell>10</cell></row>
    <row key="town"><cell>20</cell></row>
    <row key="city"><cell>40</cell></row>
  </chart>

  <chart id="ships" name="Ships">
    <columns>
      <key>ip</key>
      <key>dollars</key>
      <key>size</key>
      <key>hull</key>
      <key>guns</key>
      <key>pounds</key>
      <key>speed</key>
      <key>torpedoes</key>
    </columns>
    <row key="gunboat">
      <cell>100</cell>
      <cell>500</cell>
      <cell>small</cell>
      <cell>wood</cell>
      <cell>5</cell>
      <cell>6</cell>
      <cell>fast</cell>
      <cell>no</cell>
    </row>
    <row key="torpedo-boat">
      <cell>250</cell>
      <cell>1000</cell>
      <cell>small</cell>
      <cell>wood</cell>
      <cell>3</cell>
      <cell>6</cell>
      <cell>fast</cell>
      <cell>yes</cell>
    </row>
    <row key="frigate">
      <cell>500</cell>
      <cell>2000</cell>
      <cell>medium</cell>
      <cell>plated</cell>
      <cell>14</cell>
      <cell>12</cell>
      <cell>medium</cell>
      <cell>no</cell>
    </row>
    <row key="ironclad">
      <cell>1500</cell>
      <cell>5000</cell>
      <cell>large</cell>
      <cell>iron</cell>
      <cell>18</cell>
      <cell>12</cell>
      <cell>slow</cell>
      <cell>no</cell>
    </row>
    <note>Small, medium and large are the light, medium and heavy of the list of ships.</note>
  </chart>

  <chart id="warships" name="Generic Warships">
    <columns><key>ip</key><key>dollars</key><key>named</key><key>generic</key></columns>
    <row key="small"><cell>100</cell><cell>500</cell><cell>gunboat</cell><cell>gunboat</cell></row>
    <row key="medium"><cell>250</cell><cell>1000</cell><cell>torpedo-boat</cell><cell>frigate</cell></row>
    <row key="large"><cell>500</cell><cell>2000</cell><cell>frigate</cell><cell>ironclad</cell></row>
    <note>The last two columns give the ship that the word means under each reading of the prices.</note>
  </chart>

  <chart id="sea-fights" name="Ships in Action">
    <columns><key>figure</key></columns>
    <row key="fast"><cell>3</cell></row>
    <row key="medium"><cell>2</cell></row>
    <row key="slow"><cell>1</cell></row>
    <row key="wood"><cell>2</cell></row>
    <row key="plated"><cell>6</cell></row>
    <row key="iron"><cell>10</cell></row>
    <row key="pounds-per-damage"><cell>60</cell></row>
    <row key="torpedoes"><cell>2</cell></row>
    <note>Invented: lanes sailed in a day at each speed, the damage that sinks each hull, and the damage of a hit.</note>
  </chart>
</part>

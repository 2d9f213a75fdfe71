<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Modifiers by yards. The source lists single ranges; the setting range-gaps picks the column that fills the gaps. -->
  <chart id="volley-range" name="Volleys">
    <columns><key>shorter</key><key>longer</key></columns>
    <row key="..50"><cell>1</cell><cell>1</cell></row>
    <row key="51..199"><cell>0</cell><cell>-1</cell></row>
    <row key="200..300"><cell>-1</cell><cell>-1</cell></row>
    <row key="301..399"><cell>-1</cell><cell>-2</cell></row>
    <row key="400"><cell>-2</cell><cell>-2</cell></row>
    <row key="401..499"><cell>-2</cell><cell>-3</cell></row>
    <row key="500"><cell>-3</cell><cell>-3</cell></row>
    <row key="501..599"><cell>-3</cell><cell>-4</cell></row>
    <row key="600"><cell>-4</cell><cell>-4</cell></row>
    <row key="601..699"><cell>-4</cell><cell>-5</cell></row>
    <row key="700.."><cell>-5</cell><cell>-5</cell></row>
  </chart>

  <chart id="cannon6-range" name="6-pounder Shot">
    <columns><key>shorter</key><key>longer</key></columns>
    <row key="..200"><cell>1</cell><cell>1</cell></row>
    <row key="201..699"><cell>0</cell><cell>-1</cell></row>
    <row key="700"><cell>-1</cell><cell>-1</cell></row>
    <row key="701..799"><cell>-1</cell><cell>-2</cell></row>
    <row key="800"><cell>-2</cell><cell>-2</cell></row>
    <row key="801..899"><cell>-2</cell><cell>-3</cell></row>
    <row key="900"><cell>-3</cell><cell>-3</cell></row>
    <row key="901..999"><cell>-3</cell><cell>-4</cell></row>
    <row key="1000.."><cell>-4</cell><cell>-4</cell></row>
  </chart>

  <chart id="cannon12-range" name="12-pounder Shot">
    <columns><key>shorter</key><key>longer</key></columns>
    <row key="..400"><cell>1</cell><cell>1</cell></row>
    <row key="401..899"><cell>0</cell><cell>-1</cell></row>
    <row key="900"><cell>-1</cell><cell>-1</cell></row>
    <row key="901..1099"><cell>-1</cell><cell>-2</cell></row>
    <row key="1100"><cell>-2</cell><cell>-2</cell></row>
    <row key="1101..1199"><cell>-2</cell><cell>-3</cell></row>
    <row key="1200"><cell>-3</cell><cell>-3</cell></row>
    <row key="1201..1499"><cell>-3</cell><cell>-4</cell></row>
    <row key="1500.."><cell>-4</cell><cell>-4</cell></row>
  </chart>

  <chart id="cannon24-range" name="24-pounder Shot">
    <columns><key>shorter</key><key>longer</key></columns>
    <row key="..600"><cell>1</cell><cell>1</cell></row>
    <row key="601..1299"><cell>0</cell><cell>-1</cell></row>
    <row key="1300"><cell>-1</cell><cell>-1</cell></row>
    <row key="1301..1499"><cell>-1</cell><cell>-2</cell></row>
    <row key="1500"><cell>-2</cell><cell>-2</cell></row>
    <row key="1501..1699"><cell>-2</cell><cell>-3</cell></row>
    <row key="1700"><cell>-3</cell><cell>-3</cell></row>
    <row key="1701..1999"><cell>-3</cell><cell>-4</cell></row>
    <row key="2000.."><cell>-4</cell><cell>-4</cell></row>
  </chart>

  <chart id="canister-range" name="Canister">
    <columns><key>shorter</key><key>longer</key></columns>
    <row key="..100"><cell>1</cell><cell>1</cell></row>
    <row key="101..199"><cell>0</cell><cell>-2</cell></row>
    <row key="200"><cell>-2</cell><cell>-2</cell></row>
    <row key="201..299"><cell>-2</cell><cell>-3</cell></row>
    <row key="300"><cell>-3</cell><cell>-3</cell></row>
    <row key="301..399"><cell>-3</cell><cell>-5</cell></row>
    <row key="400.."><cell>-5</cell><cell>-5</cell></row>
  </chart>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <scenario id="aldbruck" name="The Bridge at Aldbruck" turns="3">
    <about>A first game. Orvania has Skarhaven and 1 point in hand, and needs a city beyond the river to win.</about>
    <place counter="o1" at="0808"/>
    <place counter="o5" at="0808"/>
    <place counter="o8" at="0909"/>
    <place counter="o9" at="1009"/>
    <place counter="o10" at="0910"/>
    <place counter="o20" at="0909"/>
    <place counter="s7" at="1109"/>
    <place counter="s8" at="1309"/>
    <place counter="s17" at="1210"/>
    <place counter="s18" at="1505"/>
    <place counter="s19" at="1612"/>
    <place counter="s21" at="1409"/>
    <place counter="s4" at="selmark-reserve" turn="2"/>
    <state side="orvania"><set points="1"/></state>
    <state space="0704"><set held_by="orvania"/></state>
  </scenario>

  <scenario id="campaign" name="The Autumn Campaign">
    <about>
      The whole invasion. Orvania may go by the coast, the highway or the pass. Selmark's armour strikes back on turn 5.
    </about>
    <!-- Orvania -->
    <place counter="o1" at="0309"/>
    <place counter="o2" at="0310"/>
    <place counter="o3" at="0306"/>
    <place counter="o4" at="0209"/>
    <place counter="o5" at="0209"/>
    <place counter="o6" at="0205"/>
    <place counter="o8" at="0305"/>
    <place counter="o9" at="0306"/>
    <place counter="o10" at="0307"/>
    <place counter="o11" at="0308"/>
    <place counter="o12" at="0309"/>
    <place counter="o13" at="0410"/>
    <place counter="o14" at="0412"/>
    <place counter="o15" at="0412"/>
    <place counter="o16" at="0313"/>
    <place counter="o20" at="0305"/>
    <place counter="o21" at="0310"/>
    <place counter="o7" at="orvanian-reserve" turn="2"/>
    <place counter="o17" at="orvanian-reserve" turn="2"/>
    <place counter="o22" at="orvanian-reserve" turn="2"/>
    <place counter="o18" at="orvanian-reserve" turn="3"/>
    <place counter="o19" at="orvanian-reserve" turn="3"/>
    <!-- Selmark -->
    <place counter="s4" at="1808"/>
    <place counter="s7" at="0704"/>
    <place counter="s8" at="0607"/>
    <place counter="s9" at="0808"/>
    <place counter="s10" at="0813"/>
    <place counter="s11" at="1309"/>
    <place counter="s12" at="1505"/>
    <place counter="s13" at="2003"/>
    <place counter="s17" at="0505"/>
    <place counter="s18" at="0509"/>
    <place counter="s19" at="0612"/>
    <place counter="s20" at="1005"/>
    <place counter="s21" at="1409"/>
    <place counter="s14" at="selmark-reserve" turn="2"/>
    <place counter="s22" at="selmark-reserve" turn="2"/>
    <place counter="s15" at="selmark-reserve" turn="3"/>
    <place counter="s16" at="selmark-reserve" turn="4"/>
    <place counter="s1" at="armoured-corps" turn="5"/>
    <place counter="s2" at="armoured-corps" turn="5"/>
    <place counter="s3" at="armoured-corps" turn="5"/>
    <place counter="s5" at="armoured-corps" turn="5"/>
    <place counter="s6" at="armoured-corps" turn="5"/>
  </scenario>
</part>

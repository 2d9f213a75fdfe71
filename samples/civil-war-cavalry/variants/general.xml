<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="lee" name="Lee Stays in the East" default="true">
    <needs counters="lee" of="leader">Robert E. Lee.</needs>
    <needs regions="east west">The theaters. A hex that is in neither counts as the Trans-Mississippi.</needs>
    <needs test="not piece('lee').at or piece('lee').at:in_region('east')">Lee starts in the East, or off the map.</needs>

    <needs properties="points retreated" actions="enter react">
      The moves that would take Lee west, and the retreats and victory points that follow him there.
    </needs>

    <setting id="lee-ban" name="What Lee is barred from" choices="movement placement" default="movement">
      <text>With placement, he may march west of his own accord.</text>
    </setting>

    <property of="game" id="lee_driven_west" type="boolean"/>

    <rule id="lee-in-the-east" cite="General" covers="CAV-01">
      <text>Lee is never sent to the West or the Trans-Mississippi. Once driven west, he may march there to get back.</text>
      <require on="enter" when="unit.id == 'lee'" message="Lee may not be placed at {to}, outside the East.">
        to:in_region("east")
      </require>
      <require on="move" each="step" when="unit.id == 'lee'" message="Lee may not march from {from} to {to}, outside the East.">
        setting("lee-ban") == "placement" or to:in_region("east") or to:in_region("west") and not from:in_region("east")
      </require>
      <require on="react" when="unit.id == 'lee' and setting('lee-ban') == 'movement' and unit.at:in_region('east')"
               message="Lee may not choose to withdraw to {to}, outside the East.">
        to:in_region("east")
      </require>
    </rule>

    <rule id="lee-driven-west" cite="General" covers="CAV-02">
      <text>After a retreat takes Lee out of the East, the Union scores 1 VP for each turn that ends with him outside it.</text>
      <!-- Any hex of the retreat counts, the one that his cavalry gains for him too. -->
      <then on="piece-moved" when="unit.id == 'lee'">
        if contains(game.retreated, unit) and not to:in_region("east") then game.lee_driven_west = true end
      </then>
      <then on="phase-end" during="supply"
            when="game.lee_driven_west and piece('lee').at and not piece('lee').at:in_region('east')">
        USA.points = USA.points + 1
      </then>
    </rule>
  </variant>

  <variant id="confederate-navy" name="Confederate Naval Reinforcements" default="true">
    <needs test="any(spaces(), function(hex) return hex:in_region('cities') and hex.port and territory_of(hex) == CSA end)">
      The South needs a port to launch ships in: a city that is marked with port.
    </needs>

    <needs properties="port" actions="launch" rules="union-navy">
      The standard rule that only the Union takes naval SP, which this one replaces, and the ports.
    </needs>

    <rule id="either-navy" replaces="union-navy" cite="General" covers="CAV-03">
      <text>Either side may take a reinforcement as a naval SP, in a port.</text>
      <require on="launch" message="{to} is not a port.">to.port</require>
    </rule>
  </variant>
</part>

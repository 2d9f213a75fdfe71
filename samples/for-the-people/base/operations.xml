<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="game" id="active" type="piece" reset="phase"/>

  <action id="activate" name="Activate a General" during="union-round confederate-round" weight="4"
          says="{mover} play(s) {card} to activate {general}">
    <param id="card" type="piece" kind="card" among="Cards.playable(mover)"/>
    <param id="general" type="piece" owner="mover" kind="general" among="Units.of(mover)"/>
    <effect>
      Cards.play(mover, card, "activate")
      game.active = general
    </effect>
  </action>

  <action id="recruit" name="Recruit" during="union-round confederate-round" weight="0.5"
          says="{mover} play(s) {card} to recruit in {city}">
    <text>Adds as many SP as the card has OPs to a city's garrison.</text>
    <param id="card" type="piece" kind="card" among="Cards.playable(mover)"/>
    <param id="city" type="space" among="cities_of(mover)"/>
    <effect>
      Cards.play(mover, card, "recruit")
      city.garrison = city.garrison + card.ops
    </effect>
  </action>

  <action id="fortify" name="Build a Fort" during="union-round confederate-round" weight="0.3"
          says="{mover} play(s) {card} to build a fort at {place}">
    <param id="card" type="piece" kind="card" among="Cards.playable(mover)"/>
    <param id="place" type="space" among="spaces { map = 'states' }"/>
    <effect>
      Cards.play(mover, card, "fortify")
      place.fort = mover
    </effect>
  </action>

  <rule id="strategy-rating" cite="B2.1">
    <text>A card activates a general on the map whose Strategy rating is no higher than its OPs.</text>
    <require on="activate" message="{general} needs {general.strategy} OPs, and {card} has {card.ops}.">
      card.ops >= general.strategy
    </require>
    <require on="activate" message="{general} is not yet on the map.">Units.is_on_map(general)</require>
  </rule>

  <rule id="recruiting" cite="B2.2">
    <text>Troops are raised in a city that the side controls.</text>
    <require on="recruit" message="{city} is not a city held by {mover}.">city.terrain == "city" and city.owner == mover</require>
  </rule>

  <rule id="fort-building" cite="B2.3">
    <text>A card with enough OPs builds a fort in a friendly space that has none.</text>
    <require on="fortify" message="A fort takes {figure('fort-ops')} OPs, and {card} has {card.ops}.">
      card.ops >= figure("fort-ops")
    </require>
    <require on="fortify" message="{place} is not an unfortified space held by {mover}.">
      place.owner == mover and place.fort == nil
    </require>
  </rule>

  <!-- The turn in which a general awaiting orders arrives, and where. -->
  <property of="general" id="due" type="integer" hidden="true"/>
  <property of="general" id="post" type="space" hidden="true"/>

  <rule id="new-generals" cite="B2.4">
    <text>A general arrives at his post as his turn starts, or at the nearest friendly city if the enemy holds it.</text>
    <then on="turn-start" each="general in space('awaiting-orders'):pieces()" when="general.post and game.turn >= general.due">
      local city = least(cities_of(general.side), function(city) return city:distance(general.post) end)
      if city then general:move_to(city) end
    </then>
  </rule>
</part>

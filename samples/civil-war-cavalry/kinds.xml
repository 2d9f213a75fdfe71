<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="game" id="points_to_win" type="integer"/>
  <property of="space" id="port" type="boolean"/>

  <!-- The site of a stockade stays when its garrison is beaten. -->
  <property of="space" id="stockade" type="boolean"/>

  <!-- Standard strength points, which a leader carries or which stand alone as infantry. -->
  <property of="piece" id="sp" type="integer"/>

  <!-- Cavalry SP, each worth half a standard one. Only the Cavalry and Raider options raise any. -->
  <property of="piece" id="horse" name="Cavalry SP" type="integer"/>

  <!-- A token cavalry force. -->
  <property of="piece" id="cadre" type="boolean"/>
  <property of="piece" id="cavalry" type="boolean"/>
  <property of="piece" id="army" type="boolean"/>

  <property of="piece" id="sort" type="choice"
            choices="none depot control stockade fort fortress civilized indians rangers gunboat ironclad transport"/>

  <kind id="leader" name="Leader">
    <!-- A brigadier has no stars. A low initiative is a good one. -->
    <property id="stars" type="integer"/>
    <property id="initiative" type="integer"/>
    <property id="tactical" type="integer"/>
    <property id="army_rating" type="integer"/>
    <property id="theater" type="choice" choices="any east west trans-mississippi"/>
    <face>
      <label at="top">{name}</label>
      <label at="bottom">{stars}* {initiative} {tactical}</label>
    </face>
  </kind>

  <kind id="infantry" name="Infantry">
    <face>
      <symbol>infantry</symbol>
      <label at="bottom">{sp} SP</label>
    </face>
  </kind>

  <kind id="token" name="Token">
    <face>
      <label at="top">{name}</label>
    </face>
  </kind>

  <kind id="ship" name="Ship">
    <face>
      <label at="top">{name}</label>
      <label at="bottom">{sort}</label>
    </face>
  </kind>
</part>

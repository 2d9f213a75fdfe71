<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- A leader stands for his troops, and leaves play with his last strength point (SP). -->
  <kind id="leader" name="Leader">
    <property id="nation" type="choice" choices="prussia hanover austria russia sweden france empire"/>
    <!-- 1 is the highest in his nation. -->
    <property id="rank" type="integer"/>
    <property id="initiative" type="integer"/>
    <property id="combat" type="integer"/>
    <property id="morale" type="integer"/>
    <property id="sp" type="integer"/>
    <!-- His SP as the scenario opened. -->
    <property id="opening_sp" type="integer" hidden="true"/>
    <property id="demoralized" type="boolean"/>
    <face>
      <label at="top">{name}</label>
      <symbol>infantry</symbol>
      <label at="bottom">{sp} SP {initiative}/+{combat}</label>
    </face>
  </kind>

  <!-- SP without a leader. A place has at most one formal and one intrinsic counter: garrison-4327 and intrinsic-4327. -->
  <kind id="garrison" name="Garrison">
    <property id="sp" type="integer"/>
    <property id="demoralized" type="boolean"/>
    <face>
      <label at="top">Garrison</label>
      <symbol>artillery</symbol>
      <label at="bottom">{sp} SP</label>
    </face>
  </kind>

  <!-- Only Laskas's supply rules make wagons. The kind is here so that the kit for marches can name it as a train. -->
  <kind id="wagon" name="Supply Wagon">
    <face>
      <label at="top">Wagon</label>
      <symbol>supply</symbol>
    </face>
  </kind>
</part>

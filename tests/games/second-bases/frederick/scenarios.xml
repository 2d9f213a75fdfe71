<?xml version="1.0" encoding="UTF-8"?>
<part>
  <scenario id="haff" name="The War on the Haff, 1759-61" turns="11">
    <about>The Russians arrive in the third turn.</about>
    <place counter="belling" at="F3"><set sp="7"/></place>
    <place counter="manteuffel" at="G5"><set sp="11"/></place>
    <place counter="wangenheim" at="B6"><set sp="8"/></place>
    <place counter="lantingshausen" at="E2"><set sp="5"/></place>
    <place counter="ehrensvard" at="E2"><set sp="8"/></place>
    <place counter="chevert" at="A5"><set sp="9"/></place>
    <place counter="totleben" at="I6" turn="3"><set sp="10"/></place>
    <setup>man_all_places()</setup>
  </scenario>

  <scenario id="blockade" name="Stralsund Blockaded" turns="6">
    <place counter="belling" at="D2"><set sp="7"/></place>
    <place counter="manteuffel" at="D2"><set sp="11"/></place>
    <place counter="wangenheim" at="B6"><set sp="8"/></place>
    <place counter="lantingshausen" at="D2"><set sp="5" inside="true"/></place>
    <place counter="ehrensvard" at="C2"><set sp="8"/></place>
    <place counter="chevert" at="A5"><set sp="9"/></place>
    <place counter="totleben" at="I6" turn="3"><set sp="10"/></place>
    <setup>GarrisonCounters.station(space("E7"), side("prussia"), "intrinsic", 4)</setup>
  </scenario>
</part>

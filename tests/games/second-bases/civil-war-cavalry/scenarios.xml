<?xml version="1.0" encoding="UTF-8"?>
<part>
  <scenario id="long-war" name="From 1861 to 1864" turns="8">
    <place counter="mcdowell" at="C8"><set sp="5"/></place>
    <place counter="averell" at="A8"/>
    <place counter="lyon" at="A3"><set sp="3"/></place>
    <place counter="essex" at="A3"/>
    <place counter="militia" at="B6"/>
    <place counter="beauregard" at="E8"><set sp="5"/></place>
    <place counter="stuart" at="F8"/>
    <place counter="polk" at="F3"><set sp="3"/></place>
    <place counter="forrest" at="F3"/>
    <place counter="creek" at="E1"/>
    <state><set points_to_win="6"/></state>
    <setup>
      open_the_war { "C8" }
      place_token("csa", "fort", "F3")
      place_token("usa", "depot", "C8")
      piece("buell").due, piece("lee").due, piece("sheridan").due = 2, 3, 6
    </setup>
  </scenario>

  <scenario id="first-year" name="The First Year" turns="2">
    <about>It ends before 1863, and leaves out Lee, Sheridan and Stuart.</about>
    <place counter="buell" at="B5"><set sp="4"/></place>
    <place counter="averell" at="B5"/>
    <place counter="polk" at="E5"><set sp="3"/></place>
    <place counter="forrest" at="E5"/>
    <state><set points_to_win="4"/></state>
  </scenario>
</part>

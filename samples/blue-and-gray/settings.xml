<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Where the source can be read two ways. The first choice is the default. -->
  <setting id="industry" name="Industrial points are spent" choices="nationally by-city" default="nationally"/>
  <setting id="ship-prices" name="List that prices ships" choices="named generic" default="named"/>

  <setting id="taxes" name="Weekly taxes" choices="stated summed" default="stated">
    <text>The stated totals less losses, or a third of the states' sum.</text>
  </setting>

  <setting id="jefferson-city" name="Jefferson City in Southern hands" choices="ignored halves" default="ignored"/>
  <setting id="generals" name="Lowest rank limited to one a player" choices="brigadier major-general" default="brigadier"/>
  <setting id="lowest-draft" name="Lowest modified draft roll" choices="zero one" default="zero"/>
  <setting id="wagon-ratio" name="Companies per wagon round" choices="up down" default="up"/>
  <setting id="morale-rows" name="Morale between two rows goes" choices="up down" default="up"/>
  <setting id="rout-bonus" name="A rout with no break before it earns" choices="rout-only both" default="rout-only"/>
  <setting id="shelling" name="Morale lost to artillery" choices="fixed moderator" default="fixed"/>
  <setting id="heavy-losses" name="The 25% for half a unit and the 10%" choices="add replace" default="add"/>
  <setting id="officer-lost" name="An officer is lost when" choices="hit killed" default="hit"/>
  <setting id="forest" name="Forest counts around" choices="target either" default="target"/>
  <setting id="gun-rounds" name="50 rounds for each" choices="battery gun" default="battery"/>
  <setting id="draftee-rate" name="66% slower means" choices="one-shot divided" default="one-shot"/>
  <setting id="range-gaps" name="A range between two entries takes the" choices="shorter longer" default="shorter"/>
  <setting id="sole-player" name="Sides played from their first seat alone" choices="none north south both" default="none"/>
</part>

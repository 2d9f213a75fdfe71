<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Three characters, invented and historical, one a general" scenario="call-to-arms" phase="north-day"
           covers="BAG-12 BAG-13 BAG-14 BAG-30 BAG-17">
    <moves>
      north/alice: register "John Reed" private
      north/alice: register "Amos Hale" captain
      north/alice: register "Joseph Hooker" brigadier-general
    </moves>
    <assert>piece("character-1").class == "foot-soldier" and piece("character-2").class == "officer"</assert>
  </example>

  <example name="A fourth is too many" scenario="call-to-arms" phase="north-day" breaks="three-characters" covers="BAG-12">
    <moves>
      north/alice: register "John Reed" private
      north/alice: register "Amos Hale" captain
      north/alice: register "Joseph Hooker" brigadier-general
      north/alice: register "Eli Ward" private
    </moves>
  </example>

  <example name="A second general at the start" scenario="call-to-arms" phase="north-day" breaks="one-general" covers="BAG-13">
    <moves>
      north/alice: register "Joseph Hooker" brigadier-general
      north/alice: register "David Farragut" commodore
    </moves>
  </example>

  <example name="Under the other reading only higher ranks are limited" scenario="call-to-arms" phase="north-day"
           settings="generals=major-general" covers="BAG-13">
    <moves>
      north/alice: register "Joseph Hooker" brigadier-general
      north/alice: register "David Farragut" commodore
    </moves>
  </example>

  <example name="Later the limit is gone" scenario="call-to-arms" turn="2" phase="north-day" covers="BAG-13">
    <moves>
      north/alice: register "Joseph Hooker" brigadier-general
      north/alice: register "David Farragut" commodore
    </moves>
  </example>

  <example name="A player with a Southern character cannot have a Northern one" scenario="call-to-arms" phase="north-day"
           breaks="one-cause" covers="BAG-14">
    <setup>enlist("lee", "colonel", nil, "south").player = "alice"</setup>
    <moves>north/alice: register "John Reed" private</moves>
  </example>

  <example name="Nobody is registered twice" scenario="call-to-arms" phase="north-day" breaks="anyone-once" covers="BAG-30">
    <moves>
      north/alice: register "Joseph Hooker" colonel
      north/bob: register "Joseph Hooker" colonel
    </moves>
  </example>

  <example name="A skill waits for the moderator" scenario="call-to-arms" phase="north-day" unchecked="back-story"
           covers="BAG-31 BAG-15">
    <moves>north/alice: register "Amos Hale" captain charisma "A preacher before the war"</moves>
    <assert>piece("character-1").charisma == 1</assert>
  </example>

  <example name="A spy has no Charisma" scenario="call-to-arms" phase="north-day" breaks="class-skills" unchecked="back-story"
           covers="BAG-15 BAG-17">
    <moves>north/alice: register "Eli Ward" civilian charisma</moves>
  </example>

  <example name="The moderator promotes a foot soldier and grants a skill" scenario="call-to-arms" phase="north-day"
           covers="BAG-17">
    <setup>enlist("reed", "sergeant")</setup>
    <moves>
      moderator: promote reed lieutenant
      moderator: grant reed ambush
    </moves>
    <assert>piece("reed").class == "officer" and piece("reed").ambush == 1</assert>
  </example>

  <example name="The ranks in order" scenario="call-to-arms" phase="north-day" covers="BAG-40 BAG-53">
    <assert>grade("major-general") > grade("brigadier-general") and grade("brigadier-general") > grade("colonel")</assert>
    <assert>grade("colonel") > grade("lieutenant-colonel") and grade("lieutenant-colonel") > grade("major")</assert>
    <assert>grade("major") > grade("captain") and grade("captain") > grade("lieutenant")</assert>
    <assert>grade("lieutenant") > grade("sergeant-major") and grade("sergeant-major") > grade("sergeant")</assert>
    <assert>grade("sergeant") > grade("corporal") and grade("corporal") > grade("private")</assert>
    <assert>grade("admiral") > grade("commodore") and grade("commodore") > grade("naval-captain")</assert>
    <assert>grade("naval-captain") > grade("naval-lieutenant") and grade("naval-lieutenant") > grade("commander")</assert>
    <assert>grade("commander") > grade("ensign") and grade("ensign") > grade("seaman")</assert>
  </example>

  <example name="A scout helps an army to aim" scenario="call-to-arms" phase="north-day" covers="BAG-15">
    <setup>
      enlist("spy", "civilian").scouting = 1
      blue("petersburg")
      gray("petersburg", nil, 9)
    </setup>
    <moves>
      north: spy spy scouting blue [10] => roll=11 outcome=success
      north: attack blue gray
      north: volley blue1 gray1 [10] => roll=9
    </moves>
  </example>

  <example name="A courier lengthens a march" scenario="call-to-arms" phase="north-day">
    <setup>
      enlist("spy", "civilian").scouting = 1
      blue("petersburg")
      gray("petersburg", nil, 9)
    </setup>
    <moves>
      north: spy spy orders blue [11]
      north: march blue weldon raleigh => miles=150
    </moves>
  </example>

  <example name="A saboteur burns wagons" scenario="call-to-arms" phase="north-day">
    <setup>
      enlist("spy", "civilian").scouting = 1
      blue("petersburg")
      gray("petersburg", nil, 9)
    </setup>
    <moves>north: spy spy sabotage gray [11]</moves>
    <assert>piece("gray").wagons == 4</assert>
  </example>

  <example name="One mission a turn" scenario="call-to-arms" phase="north-day" breaks="spies">
    <setup>
      enlist("spy", "civilian").scouting = 1
      blue("petersburg")
      gray("petersburg", nil, 9)
    </setup>
    <moves>
      north: spy spy sabotage gray [1]
      north: spy spy sabotage gray [1]
    </moves>
  </example>

  <example name="No sabotage of friends" scenario="call-to-arms" phase="north-day" breaks="spies">
    <setup>
      enlist("spy", "civilian").scouting = 1
      blue("petersburg")
      gray("petersburg", nil, 9)
    </setup>
    <moves>north: spy spy sabotage blue [1]</moves>
  </example>
</part>

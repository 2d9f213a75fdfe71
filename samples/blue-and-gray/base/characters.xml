<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="character" id="has_spied" type="boolean" reset="turn"/>
  <property of="army" id="scouted" type="boolean" reset="turn"/>
  <property of="army" id="has_courier" type="boolean" reset="phase"/>

  <value id="charisma" params="who">who.charisma</value>
  <value id="spy-roll" params="who mission die" says="the roll of {who} for {mission} counts as {value}">die</value>

  <action id="register" name="Register a Character" during="north-day south-day" weight="0.01"
          says="{mover} register(s) {name}, a {rank}">
    <text>Skills need a back story and a ruling. A spy's rank is civilian.</text>
    <!-- A log may claim: character. -->
    <param id="name" type="text" among="{ 'John Reed', 'Amos Hale', 'Eli Ward', 'Seth Cole', 'Levi Marsh' }"/>
    <param id="rank" type="choice"
           choices="major-general brigadier-general colonel lieutenant-colonel major captain lieutenant sergeant-major sergeant
                    corporal private admiral commodore naval-captain naval-lieutenant commander ensign seaman civilian"/>
    <param id="skill" type="choice" optional="true" choices="naval offensive defensive ambush charisma scouting orders sabotage"/>
    <param id="story" type="text" optional="true"/>
    <effect>
      local who = create("character", { side = mover, at = space("rolls"), name = name, rank = rank, player = seat or "" })
      if skill then who[skill] = 1 end
      result("character", who.id)
    </effect>
  </action>

  <action id="spy" name="Send a Spy" during="north-day south-day" weight="0.005"
          says="{who} go(es) as a spy to {army}, for {mission}">
    <text>Scouting and running orders help one of the side's armies; sabotage strikes an enemy's.</text>
    <!-- A log may claim: roll, outcome. -->
    <param id="who" type="piece" owner="mover" kind="character"/>
    <param id="mission" type="choice" choices="scouting orders sabotage"/>
    <param id="army" type="piece" kind="army"/>
    <effect>
      local total = value("spy-roll", who, mission, roll(20))
      local succeeds = total >= figure("success")
      who.has_spied = true
      result("roll", total)
      result("outcome", succeeds and "success" or "failure")
      if succeeds then emit("mission-done", mission, army) end
    </effect>
  </action>

  <event id="mission-done" params="mission army"/>

  <rule id="three-characters" cite="General 2" covers="BAG-12">
    <text>A player has at most three living characters.</text>
    <require on="register" when="seat ~= nil" message="{seat} already plays {characters_of(seat)}."><![CDATA[
      #characters_of(seat) < 3
    ]]></require>
  </rule>

  <rule id="one-general" cite="General 2" covers="BAG-13">
    <text>In the first turn only one of a player's characters may be a general or flag officer.</text>
    <require on="register" when="seat ~= nil and game.turn == 1 and is_top_rank(rank)" message="{seat} already has a general.">
      not any(characters_of(seat), function(who) return is_top_rank(who.rank) end)
    </require>
  </rule>

  <rule id="one-cause" cite="General 2" covers="BAG-14">
    <text>Every character has a player, and all of a player's characters serve one side.</text>
    <require on="register" message="{seat and seat .. ' has a character on the other side' or 'The move must name its seat'}.">
      seat ~= nil and all(characters_of(seat), function(who) return who.side == mover end)
    </require>
  </rule>

  <rule id="anyone-once" cite="General 11" covers="BAG-30">
    <text>A character may be historical or made up, so long as nobody plays him already.</text>
    <require on="register" message="{name} is already in the game.">
      not any(pieces { kind = "character" }, function(who) return who.name == name end)
    </require>
  </rule>

  <rule id="class-skills" cite="General 3, 4" covers="BAG-15 BAG-17">
    <text>Officers and spies each have their own skills.</text>
    <require on="register" when="skill ~= nil" message="A {rank} cannot have the skill {skill}.">
      chart("skills"):lookup(skill) == ranks(rank, "class")
    </require>
  </rule>

  <rule id="back-story" cite="General 11" covers="BAG-31">
    <text>The moderator decides whether the back story is plausible, and whether it earns the skill.</text>
    <judgment on="register" when="skill ~= nil or story ~= nil"/>
  </rule>

  <rule id="southern-gentlemen" cite="Wildcards" covers="BAG-66">
    <text>Confederate officers above colonel have 1 more Charisma.</text>
    <modify value="charisma" op="add" when="who.side.id == 'south' and is_general(who)">1</modify>
  </rule>

  <rule id="spies" cite="General 3, 4; Invented">
    <text>
      A spy tries one mission a turn. Scouting aids an army's battle rolls for the turn, running orders lengthens its march
      that day, and sabotage burns half its wagons.
    </text>
    <require on="spy" message="{who} is not a spy, or has had a mission this turn.">
      who.class == "spy" and not who.has_spied
    </require>
    <require on="spy" message="{army} is on the wrong side for {mission}.">
      (army.side == mover) == (mission ~= "sabotage")
    </require>
    <modify value="spy-roll" op="add">who[mission] * figure("skill")</modify>
    <then on="mission-done">
      if mission == "scouting" then army.scouted = true end
      if mission == "orders" then army.has_courier = true end
      if mission == "sabotage" then army.wagons = army.wagons // 2 end
    </then>
    <modify value="battle-roll" op="add" when="unit.army.scouted">figure("scouted")</modify>
    <modify value="march-miles" op="add" when="army.has_courier">figure("courier-miles")</modify>
  </rule>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="character" id="has_moved" type="boolean" reset="turn" hidden="true"/>

  <action id="organize" name="Organize a Formation" during="north-day south-day" weight="0.01"
          says="{mover} form(s) a {level} of {members}">
    <!-- A log may claim: formation. -->
    <param id="level" type="choice" choices="battalion regiment brigade division corps squadron battle-fleet fleet"/>
    <param id="members" type="pieces" owner="mover" kind="unit ship formation" among="unattached(level)"/>
    <effect>
      local formation = create("formation", { side = mover, at = space("rolls"), level = level })
      for _, member in ipairs(members) do member.parent = formation end
      result("formation", formation.id)
    </effect>
  </action>

  <action id="dissolve" name="Dissolve a Formation" during="north-day south-day" weight="0.01"
          says="{mover} dissolve(s) {formation}">
    <text>Its members stay in service, free to be organized again.</text>
    <param id="formation" type="piece" owner="mover" kind="formation"/>
    <effect>
      for _, member in ipairs(members_of(formation)) do member.parent = nil end
      disband(formation)
    </effect>
  </action>

  <action id="attach" name="Post a Character" during="north-day south-day" weight="0.005" says="{who} (is|are) posted to {post}">
    <text>Puts a character with a company or ship, without giving him its command.</text>
    <param id="who" type="piece" owner="mover" kind="character"/>
    <param id="post" type="piece" owner="mover" kind="unit ship"/>
    <effect>
      post_to(who, post)
      who.has_moved = true
    </effect>
  </action>

  <action id="appoint" name="Appoint a Commander" during="north-day south-day" weight="0.01"
          says="{who} take(s) command of {command}">
    <text>An officer who is not yet within the command joins its first company or ship.</text>
    <param id="who" type="piece" owner="mover" kind="character"/>
    <param id="command" type="piece" owner="mover" kind="unit ship formation"/>
    <effect>
      if not contains(chain_of(who.post), command) then
        post_to(who, elements_of(command)[1])
        who.has_moved = true
      end
      command.commander = who
    </effect>
  </action>

  <rule id="organization" cite="Military 4, Ships" covers="BAG-36 BAG-52">
    <text>A formation is made of the number and kind of members that the chart gives.</text>
    <require on="organize" message="It takes {establishment(level, 'least')} to {establishment(level, 'most')}, not {#members}."><![CDATA[
      #members >= establishment(level, "least") and #members <= establishment(level, "most")
    ]]></require>
    <require on="organize" each="member in members" message="{member} is not a {establishment(level, 'of')}.">
      level_of(member) == establishment(level, "of")
    </require>
    <require on="organize" each="member in members" message="{member} already belongs to {member.parent}.">
      member.parent == nil
    </require>
  </rule>

  <rule id="army-command" cite="Military 6" covers="BAG-41">
    <text>Each command has its rank. A division is of infantry, and a brigade of infantry or of cavalry.</text>
    <require on="appoint" when="not contains({ 'ship', 'squadron', 'battle-fleet', 'fleet' }, level_of(command))"
             message="{who} is a {who.rank}, and a {level_of(command)} needs a {ranks_to_command(command)}.">
      contains(ranks_to_command(command), who.rank)
    </require>
    <require on="appoint" when="contains({ 'brigade', 'division' }, level_of(command))"
             message="{command} has troops of an arm that a {who.rank} does not command.">
      all_of_arm(command, "infantry") or command.level == "brigade" and all_of_arm(command, "cavalry")
    </require>
  </rule>

  <rule id="naval-command" cite="Ships" covers="BAG-54 BAG-55">
    <text>Each naval formation has its rank. A single ship may go to a captain, lieutenant or commander.</text>
    <require on="appoint" when="contains({ 'ship', 'squadron', 'battle-fleet', 'fleet' }, level_of(command))"
             message="{who} is a {who.rank}; a {level_of(command)} is for these ranks: {ranks_to_command(command)}.">
      contains(ranks_to_command(command), who.rank)
    </require>
  </rule>

  <rule id="postings" cite="Invented">
    <text>A character changes post once a turn, within his own service. A wounded man takes no command.</text>
    <require on="attach" message="{who} has changed post this turn.">not who.has_moved</require>
    <require on="appoint" message="{who} has changed post this turn.">
      not who.has_moved or contains(chain_of(who.post), command)
    </require>
    <require on="attach" message="A {who.rank} does not serve with {post}.">
      ranks(who.rank, "service") == (post.kind == "ship" and "navy" or "army")
    </require>
    <require on="appoint" message="{who} is {who.health}.">is_fit(who)</require>
  </rule>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="armies" version="1" name="Armies" family="Generals on campaign" needs="forces">
    <about>
      A general is given an army marker, and others serve under him. The army's points are all on its commander, and it is disbanded when it has none or he leaves play. A scenario sets each general's army, and each marker's commander. Joining one takes no activation. Not together with Leaders, which has subordinates of its own.
    </about>

    <option id="phases" name="Armies are formed and joined in" type="phase" several="true" required="true"/>

    <option id="markers" name="Kind of army marker" type="kind" required="true">
      <text>It is not a kind of unit. A side has as many armies as it has markers, so give each marker a side.</text>
    </option>

    <option id="least" name="Points that a new army needs" type="integer" default="1" min="1"/>
    <option id="senior" name="No general in an army outranks its commander" type="boolean"/>
    <option id="relief" name="A commander may be relieved by a subordinate" type="boolean"/>
    <option id="cards" name="Forming an army or relieving its commander takes a card" type="boolean"/>
    <option id="form-points" name="Operations points to form an army" type="integer" min="1" if="cards"/>
    <option id="relief-points" name="Operations points to relieve" type="integer" min="1" if="cards relief"/>
    <option id="form-cost" name="Victory points that a new army costs" type="integer" default="0" min="0"/>
    <option id="relief-cost" name="Victory points that a relief costs" type="integer" default="0" min="0" if="relief"/>

    <table id="commander" name="Generals who may be given an army" conditions="true">
      <text>With none, every general may.</text>
    </table>

    <property of="piece" id="army" name="Army" type="piece"/>
    <property of="piece" id="commander" name="Commander" type="piece"/>

    <property of="piece" id="commands_army" name="Commands an army" type="boolean">
      self.army ~= nil and self.army.commander == self
    </property>

    <script file="armies.lua"/>

    <value id="army-cost" params="general staff" says="an army under {general}[ with {staff}] costs {value}">$form-cost</value>

    <value id="relief-cost" params="outgoing successor by_event"
           says="putting {successor} in the place of {outgoing} costs {value}">
      $relief-cost
    </value>

    <event id="enlisted" params="general"/>

    <!-- A module's own rule, such as a card's event, emits this to change a command. -->
    <event id="command-changed" params="outgoing successor by_event"/>

    <action id="form-army" name="Form an Army" during="$phases"
            says="{mover} form(s) an army under {general}[, with {staff}][, playing {card}]">
      <text>Gives a general the next army marker, the garrison of his space, and the generals named with all their points.</text>
      <param id="card" name="Card" type="piece" among="Cards.playable(mover)" if="cards"/>
      <param id="general" name="Commander" type="piece" owner="mover" among="Units.of(mover)"/>
      <param id="staff" name="Subordinates" type="pieces" optional="true" owner="mover" among="Units.friends(general.at, mover)"/>
    </action>

    <action id="relieve" name="Relieve a Commander" during="$phases" weight="0.4" if="relief"
            says="{mover} give(s) an army's command to {general}[, playing {card}]">
      <text>Name the successor. The outgoing commander stays with the army as a subordinate.</text>
      <param id="card" name="Card" type="piece" among="Cards.playable(mover)" if="cards"/>
      <param id="general" name="Successor" type="piece" owner="mover" among="filter(Units.of(mover), Armies.is_subordinate)"/>
    </action>

    <action id="join" name="Join an Army" during="$phases" weight="5" says="{general} join(s) {army}">
      <text>A general joins an army in his space with his points, which ends his move.</text>
      <param id="general" name="General" type="piece" owner="mover" among="Armies.could_join(mover)"/>
      <param id="army" name="Army" type="piece" owner="mover" among="Armies.markers_in(general.at)"/>
      <effect>Armies.join(general, army)</effect>
    </action>

    <rule id="armies.card" name="Cards for armies" if="cards">
      <text>The card comes from the hand, is the round's one play, and cannot put off a compulsory event.</text>
      <require on="form-army relieve" message="{Cards.hindrance(mover, card)}">not Cards.hindrance(mover, card)</require>
      <require on="form-army relieve" when="Cards.is_secret" message="{mover} did not draw {card}.">
        Cards.was_drawn(mover, card)
      </require>
      <then on="form-army">Cards.play(mover, card, "form-army")</then>
      <then on="relieve">Cards.play(mover, card, "relieve")</then>
    </rule>

    <rule id="armies.forming" name="Forming an army">
      <text>
        An army needs a spare marker and $least points. Its generals stand together on the map, and belong to no other army.| It takes a card of $form-points operations points.
      </text>
      <require on="form-army" message="{mover} has no army marker left.">Armies.spare(mover) ~= nil</require>
      <require on="form-army" message="{general} is not an independent general on the map who may be given an army.">
        Units.is_on_map(general) and general.army == nil and Armies.may_command(general)
      </require>
      <require on="form-army" each="member in staff" message="{member} is not an independent general in {general.at}.">
        Armies.may_serve(member, general.at)
      </require>
      <require on="form-army"
               message="An army needs {kits.armies.options.least} SP, and {general} has {Armies.points_for(general, staff)}.">
        Armies.points_for(general, staff) >= $least
      </require>
      <require on="form-army"
               message="An army takes {kits.armies.options.form_points} OPs, and {card} has {Cards.points_of(card)}.">
        Cards.points_of(card) >= $form-points
      </require>
      <then on="form-army">Armies.form(general, staff)</then>
    </rule>

    <rule id="armies.joining" name="Joining an army">
      <text>An independent general joins an army that is in his space.</text>
      <require on="join" message="{army} is not an army.">army.commander ~= nil</require>
      <require on="join" message="{general} is not an independent general in {army.at}, with the {army}.">
        Armies.may_serve(general, army.at)
      </require>
    </rule>

    <rule id="armies.seniority" name="Seniority" if="senior">
      <text>No general in an army outranks its commander.</text>
      <ensure on="form-army relieve join" message="{Armies.slighted(general.army)} would serve under a junior.">
        not Armies.slighted(general.army)
      </ensure>
    </rule>

    <rule id="armies.relief" name="Relief">
      <text>
        A new commander takes over the army's points.| A side may give an army to one of its subordinates$relief.| That takes a card of $relief-points operations points.
      </text>
      <require on="relieve" message="{general} is not a subordinate who may be given his army.">
        Armies.can_succeed(general, mover)
      </require>
      <require on="relieve"
               message="A relief takes {kits.armies.options.relief_points} OPs, and {card} has {Cards.points_of(card)}.">
        Cards.points_of(card) >= $relief-points
      </require>
      <then on="relieve" when="Armies.is_subordinate(general)">
        emit("command-changed", general.army.commander, general, false)
      </then>
      <then on="command-changed">Armies.hand_over(outgoing, successor, by_event)</then>
    </rule>

    <rule id="armies.disbanding" name="Disbanding">
      <text>An army is disbanded when it loses its last point or its commander. A general who is parted from it leaves it.</text>
      <then on="last-point-lost" when="unit.commands_army">Armies.disband(unit.army)</then>
      <then on="piece-removed" when="unit.army">Armies.strike_off(unit)</then>
      <then on="granted-honors" when="unit.army">Armies.strike_off(unit)</then>
      <then on="fell-back" each="unit in force" when="unit.army and unit.army.at ~= to">Armies.strike_off(unit)</then>
    </rule>

    <rule id="armies.commander" name="Who may be given an army" for="commander">
      <text>A general may be given an army$where.</text>
    </rule>
  </kit>
</part>

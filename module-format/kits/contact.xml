<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="contact" version="1" name="Contact" family="Generals on campaign" needs="forces">
    <about>
      A force that enters an enemy's space attacks it. The enemy may intercept it on the way, or retreat before the battle. It acts on the moves of Marching in legs, or a module's own that walk, and not on those of Movement. It takes Field battles, or the module's own rules, to fight the battle. With Sieges, only those who went inside before the enemy came are spared it. Rolled marches has reactions of its own.
    </about>

    <option id="interception" name="A general may try to intercept">
      <text>
        One force may try each time that enemy troops enter an undefended space next to it, even one that has other enemy troops. It goes with all its points.
      </text>
      <choice id="once" name="Once in a phase">once in a phase</choice>
      <choice id="always" name="At every chance">at every chance</choice>
    </option>

    <option id="withdrawal" name="Retreat before battle may be tried by">
      <choice id="one" name="One of the forces attacked">one general with troops</choice>
      <choice id="each" name="Each of them">each general with troops</choice>
    </option>

    <option id="logged" name="It is logged as" default="withdraw" if="withdrawal">
      <text>
        Arrivals and exits also has a move called withdraw, and Rolled marches one called react. No two may have one name.
      </text>
      <choice id="withdraw" name="withdraw"/>
      <choice id="react" name="react"/>
    </option>

    <option id="goes-on" name="A force may move on if no defender stays" type="boolean"/>
    <option id="troops-only" name="A general with no points may not enter a defended space" type="boolean"/>

    <option id="test" name="An attempt succeeds if the roll" default="total" if="interception|withdrawal">
      <choice id="total" name="With his rating, reaches a number">with his rating reaches the number needed</choice>
      <choice id="at-most" name="Is at most his rating">is at most his rating</choice>
      <choice id="above" name="Is above his rating">is above his rating</choice>
    </option>

    <option id="rating" name="His rating" type="factor" if="interception|withdrawal"/>
    <option id="needed" name="The number needed" type="integer" required="true" if="interception|withdrawal test=total"/>
    <option id="dice" name="Dice" type="integer" default="1" min="1" max="10" if="interception|withdrawal"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100" if="interception|withdrawal"/>

    <option id="responses" name="The defender is offered a response card before a battle" type="boolean">
      <text>If he is attacked, that is one question with the retreat before battle.</text>
    </option>

    <table id="modifier" name="Modifier" conditions="true">
      <text>It counts once, if any unit of the force fits the conditions.</text>
      <option id="add" name="Added to the roll" type="integer" required="true"/>
      <option id="attempt" name="Only for">
        <choice id="intercept" name="Interception">interception</choice>
        <choice id="withdraw" name="Retreat before battle">retreat before battle</choice>
      </option>
    </table>

    <table id="barred" name="Generals who may not try" conditions="true">
      <text>The conditions are asked of his step, so they may name the terrain entered or what is crossed.</text>
      <option id="attempt" name="Only for">
        <choice id="intercept" name="Interception">interception</choice>
        <choice id="withdraw" name="Retreat before battle">retreat before battle</choice>
      </option>
    </table>

    <property of="piece" id="tried_interception" name="Has tried to intercept" type="boolean" reset="phase" hidden="true"
              if="interception=once"/>

    <script file="contact.lua"/>

    <value id="reaction-modifier" params="general attempt">0</value>

    <!-- What is offered on the first is settled before the second, which joins battle with whoever has stayed. -->
    <event id="attacked" params="defender unit"/>
    <event id="forces-meet" params="unit"/>
    <event id="response-due" params="who"/>

    <!-- Where each force may try to retreat, this fires for each unit that is attacked, so that it gets its choices in turn. -->
    <event id="contact" params="defender"/>

    <action id="intercept" name="Intercept" during="decision" if="interception" usually="never"
            says="{general} tr(ies|y) to intercept[ {target}]">
      <param id="general" name="General" type="piece" owner="mover" among="asked and Contact.interceptors(mover) or {}"/>
      <effect>if asked then Contact.intercept(general, asked.target) end</effect>
    </action>

    <action id="withdraw" name="Retreat before Battle" during="decision" weight="0.5" if="withdrawal logged=withdraw"
            usually="never" says="{general} tr(ies|y) to retreat before battle to {to}">
      <param id="general" name="General" type="piece" owner="mover" among="asked and Forces.at(game.battlefield, mover) or {}"/>
      <param id="to" name="To" type="space" among="asked and Contact.ways_out(general) or {}"/>
      <effect>if asked then Contact.withdraw(general, to) end</effect>
    </action>

    <action id="react" name="React" during="decision" if="withdrawal logged=react" usually="never"
            says="{unit} tr(ies|y) to react into {to}">
      <param id="unit" name="General" type="piece" owner="mover" among="asked and Forces.at(game.battlefield, mover) or {}"/>
      <param id="to" name="To" type="space" among="asked and Contact.ways_out(unit) or {}"/>
      <effect>if asked then Contact.withdraw(unit, to) end</effect>
    </action>

    <rule id="contact.attack" name="Contact">
      <text>A force that enters a defended space stops, and attacks it.| It may move on if no defender stays$goes-on.</text>
      <require on="lead" each="step" when="not first" message="{unit} had to stop in {from}.">
        not Contact.is_sure_to_stop(from, mover)
      </require>
      <then on="step">Contact.enter(unit, from, to)</then>
      <then on="forces-meet">Contact.meet(unit)</then>
    </rule>

    <rule id="contact.troops" name="Who attacks" if="troops-only">
      <text>It takes troops to enter a defended space.</text>
      <require on="lead" each="step" when="sp == 0" message="{unit} has no SP with which to attack {to}.">
        not Forces.is_defended(to, mover)
      </require>
    </rule>

    <rule id="contact.roll" name="Reacting" if="interception|withdrawal">
      <text>
        A general who tries to react rolls $dice d$faces, and succeeds if the roll $test.| His rating is his $rating.| The number needed is $needed.
      </text>
      <modify value="reaction-modifier" op="add" if="test=total" why="for his rating">Units.factor(general, $rating)</modify>
    </rule>

    <rule id="contact.interception" name="Interception" if="interception">
      <text>
        When enemy troops enter an undefended space, one general next to it may try to intercept with his troops, $interception. On a success he defends it in a battle.
      </text>
      <require on="intercept" when="asked" message="{Contact.bar_to_interception(general)}">
        not Contact.bar_to_interception(general)
      </require>
    </rule>

    <rule id="contact.withdrawal" name="Retreat before battle" if="withdrawal|responses">
      <text>
        When a space is attacked, $withdrawal may try to retreat before the battle.| Whoever stays may play a response card$responses.
      </text>
      <then on="attacked">Contact.offer_choices(defender)</then>
      <then on="contact" if="withdrawal=each">Contact.offer_withdrawal(defender)</then>
      <then on="response-due" if="withdrawal=each responses">Contact.offer_response(who)</then>
      <require on="withdraw" when="asked" if="withdrawal logged=withdraw" message="{Contact.bar_to_withdrawal(general, to)}">
        not Contact.bar_to_withdrawal(general, to)
      </require>
      <require on="react" when="asked" if="withdrawal logged=react" message="{Contact.bar_to_withdrawal(unit, to)}">
        not Contact.bar_to_withdrawal(unit, to)
      </require>
    </rule>

    <rule id="contact.modifier" name="Modifier" for="modifier">
      <text>A force adds $add to its roll to react$where.| That is only for $attempt.</text>
      <modify value="reaction-modifier" op="add" when="Contact.applies($entry, general, attempt)">$add</modify>
    </rule>

    <rule id="contact.barred" name="Generals who may not try" for="barred">
      <text>A general may not try to react$where.| That is only for $attempt.</text>
    </rule>
  </kit>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="conversion" version="1" name="Conversion" family="Generals on campaign">
    <about>
      Troops spend movement points to take over cities, railroads and depots, and to cut and repair track. Passing through takes nothing. A place is held by its owner, for Victory, supply and every condition; one that cannot be taken over stays with its first owner. Where places fall to any force that enters, use Units alone, or Garrisons; that kit cannot be used with this one.
    </about>

    <option id="phases" name="Troops do such work in" type="phase" several="true" required="true">
      <text>
        With the kit Movement they pay out of their allowance, before or after they move but not on the way. Each phase brings a
        whole allowance. Without that kit they have no points, unless your own rules set the value points-left and listen to the
        event worked.
      </text>
    </option>

    <option id="costs" name="Chart of costs" type="chart">
      <text>It has a row for each thing that is taken over, and the movement points in its first column.</text>
    </option>

    <option id="railway" name="Railroads" type="feature">
      <text>
        Each hex of them has an owner, and may be cut. Trains use only their own side's uncut track. It is not checked that track
        which is taken over joins the side's own.
      </text>
    </option>

    <option id="marker" name="Control markers are of the kind" type="kind">
      <text>One is put on each place that a side owns outside its own territory.</text>
    </option>

    <option id="marker-has" name="And have" type="tests" several="true" if="marker">
      <text>What tells them from other counters of that kind, such as sort=control.</text>
    </option>

    <option id="depots" name="Troops may destroy enemy counters that have" type="tests" several="true">
      <text>Such as sort=depot.</text>
    </option>

    <option id="burning" name="That costs" type="number" default="0" min="0" if="depots"/>

    <table id="territory" name="A side's own territory">
      <text>
        It starts with the places and track there, and with those that Units says it holds at the start. The first entry that
        has a hex counts.
      </text>
      <option id="side" name="Side" type="side" required="true"/>
      <option id="places" name="Places" type="place" several="true">
        <text>If it is left empty, the whole map.</text>
      </option>
      <option id="except" name="Except" type="place" several="true"/>
    </table>

    <table id="prize" name="What may be taken over" key="word" conditions="true">
      <text>Name places or enemy counters, unless it is the track in a hex. The conditions say which troops may take it.</text>
      <option id="word" name="It is" required="true">
        <choice id="city" name="A city">a city</choice>
        <choice id="port" name="A port">a port</choice>
        <choice id="fort" name="A fort">a fort</choice>
        <choice id="stockade" name="A stockade">a stockade</choice>
        <choice id="depot" name="A depot">a depot</choice>
        <choice id="rail" name="The track in a hex">the track in their hex</choice>
      </option>
      <option id="places" name="Places" type="place" several="true"/>
      <option id="counters" name="Counters that have" type="tests" several="true"/>
      <option id="cost" name="Movement points" type="number" min="0">
        <text>If it is left empty, what the chart of costs says.</text>
      </option>
    </table>

    <table id="bystander" name="Units that neither work nor guard a hex" conditions="true">
      <text>Control markers, and counters that may be taken over or destroyed, never do.</text>
    </table>

    <table id="repairer" name="Troops that repair track" conditions="true">
      <text>The first that fits counts.</text>
      <option id="cost" name="Movement points" type="number" required="true" min="0"/>
    </table>

    <table id="wrecker" name="Troops that cut track" conditions="true">
      <text>The first that fits counts.</text>
      <option id="cost" name="Movement points" type="number" required="true" min="0"/>
    </table>

    <property of="space" id="owner" name="Owned by" type="side"/>
    <property of="space" id="rail_owner" name="Served by the railroad of" type="side" if="railway"/>
    <property of="space" id="rail_cut" name="Cut to trains" type="boolean" if="railway"/>
    <property of="piece" id="move_cost" name="Points spent on its move" type="number" reset="turn" hidden="true"/>
    <property of="piece" id="has_worked" name="Has paid for work" type="boolean" reset="phase" hidden="true"/>

    <script file="conversion.lua"/>

    <value id="points-left" params="unit" says="{unit} has {value} MP left">Conversion.points_left(unit)</value>
    <value id="conversion-cost" params="unit what" says="converting the {what} costs {unit} {value}">Conversion.cost(what)</value>
    <value id="is-convertible" params="unit what" says="{unit} has a {what} to convert">Conversion.is_there(unit, what)</value>
    <value id="guards" params="unit" says="what stands in the way of {unit} is {value}">Conversion.guards(unit)</value>
    <value id="may-burn-own-depot" params="unit">false</value>

    <event id="worked" params="unit mp"/>
    <event id="depot-taken" params="unit"/>

    <action id="convert" name="Convert" during="$phases" weight="6" if="prize" says="{unit} convert(s) the {what}">
      <param id="unit" name="Unit" type="piece" owner="mover" among="Conversion.acting(mover)"/>
      <param id="what" name="What" type="choice" choices="city port fort stockade depot rail" among="Conversion.words"/>
      <effect>Conversion.convert(unit, what)</effect>
    </action>

    <action id="burn-depot" name="Destroy a Depot" during="$phases" weight="3" if="depots" says="{unit} destroy(s) the depot">
      <param id="unit" name="Unit" type="piece" owner="mover" among="Conversion.acting(mover)"/>
      <effect>Conversion.burn(unit)</effect>
    </action>

    <action id="repair" name="Repair the Railroad" during="$phases" weight="8" if="railway repairer"
            says="{unit} repair(s) the railroad">
      <param id="unit" name="Unit" type="piece" owner="mover" among="Conversion.acting(mover)"/>
      <effect>Conversion.work_on_track(unit, "repairer")</effect>
    </action>

    <action id="cut-rail" name="Cut the Railroad" during="$phases" weight="2" if="railway wrecker"
            says="{unit} cut(s) the railroad">
      <param id="unit" name="Unit" type="piece" owner="mover" among="Conversion.acting(mover)"/>
      <effect>Conversion.work_on_track(unit, "wrecker")</effect>
    </action>

    <rule id="conversion.owners" name="Owners">
      <text>
        A side starts with the places and track in its own territory.| A place that it owns elsewhere has a $marker on it as a control marker.
      </text>
      <then on="game-start">Conversion.share_out()</then>
    </rule>

    <rule id="conversion.territory" name="A side's own territory" for="territory">
      <text>$side has a territory of its own.| It lies in $places.| It leaves out $except.</text>
    </rule>

    <rule id="conversion.work" name="Work">
      <text>
        Work is paid for with the movement points that a move leaves over. Where units are activated, only active ones work.
      </text>
      <require on="convert" if="prize" message="{unit} {value('why-idle', unit)}.">Conversion.may_act(unit)</require>
      <require on="burn-depot" if="depots" message="{unit} {value('why-idle', unit)}.">Conversion.may_act(unit)</require>
      <require on="repair" if="repairer" message="{unit} {value('why-idle', unit)}.">Conversion.may_act(unit)</require>
      <require on="cut-rail" if="wrecker" message="{unit} {value('why-idle', unit)}.">Conversion.may_act(unit)</require>
      <then on="move" when="kits.movement">Conversion.note_move(unit, path)</then>
      <then on="move-stack" when="kits.movement">Conversion.note_move(units, path)</then>
      <then on="march" when="kits.movement">Conversion.note_move(unit)</then>
      <then on="rail" when="Conversion.rail_takes_all">Conversion.note_move(unit)</then>
      <require on="rail" when="Conversion.rail_takes_all and unit.has_worked"
               message="{unit} has spent movement points on work, and cannot go by rail as well.">
        unit.spent == 0
      </require>
    </rule>

    <rule id="conversion.bystander" name="Units that neither work nor guard a hex" for="bystander">
      <text>A unit takes over nothing, and guards nothing$where.</text>
    </rule>

    <rule id="conversion.convert" name="Converting" if="prize">
      <text>
        Troops take over what is in their hex by paying movement points, once nothing guards it.| The chart $costs gives the cost.
      </text>
      <judgment on="convert" when="not contains(Conversion.words, what)"
                message="This game has no {what} to convert, only {Conversion.words}."/>
      <require on="convert" when="contains(Conversion.words, what)" message="{unit} cannot convert a {what}.">
        Conversion.may_take(unit, what)
      </require>
      <require on="convert" when="contains(Conversion.words, what)" message="There is no {what} to convert in {unit.at}.">
        value("is-convertible", unit, what)
      </require>
      <require on="convert" message="{value('guards', unit)} must be beaten first.">#value("guards", unit) == 0</require>
      <require on="convert"
               message="That costs {value('conversion-cost', unit, what)} MP, and {unit} has {value('points-left', unit)} left.">
        value("points-left", unit) >= value("conversion-cost", unit, what)
      </require>
    </rule>

    <rule id="conversion.prize" name="What may be taken over" for="prize">
      <text>
        Troops may take over $word$where.| That is a hex of $places.| That is an enemy counter that $counters.| It costs $cost MP.
      </text>
    </rule>

    <rule id="conversion.burn" name="Destroying depots" if="depots">
      <text>For $burning MP, troops destroy an unguarded enemy counter in their hex that $depots.</text>
      <require on="burn-depot" message="{unit} has no troops, or no unguarded depot to destroy in {unit.at}.">
        Conversion.may_burn(unit)
      </require>
      <require on="burn-depot" when="$burning > 0"
               message="That costs {kits.conversion.options.burning} MP, and {unit} has {value('points-left', unit)} left.">
        value("points-left", unit) >= $burning
      </require>
    </rule>

    <rule id="conversion.repair" name="Repairing track" if="railway repairer">
      <text>Troops repair cut track in their hex, for movement points.</text>
      <require on="repair" message="No track is cut in {unit.at}.">unit.at.rail_cut</require>
      <require on="repair" message="{Conversion.why_unable(unit, 'repairer')}">
        not Conversion.why_unable(unit, "repairer")
      </require>
    </rule>

    <rule id="conversion.repairer" name="Troops that repair track" for="repairer">
      <text>A unit repairs track for $cost MP$where.</text>
    </rule>

    <rule id="conversion.cut" name="Cutting track" if="railway wrecker">
      <text>Troops cut the track in their hex, for movement points.</text>
      <require on="cut-rail" message="There is no whole track in {unit.at}.">
        unit.at:has_feature($railway) and not unit.at.rail_cut
      </require>
      <require on="cut-rail" message="{Conversion.why_unable(unit, 'wrecker')}">
        not Conversion.why_unable(unit, "wrecker")
      </require>
    </rule>

    <rule id="conversion.wrecker" name="Troops that cut track" for="wrecker">
      <text>A unit cuts track for $cost MP$where.</text>
    </rule>

    <rule id="conversion.trains" name="Trains" if="railway">
      <text>A side uses the $railway only where it owns the track, and that is not cut.</text>
      <require on="rail" each="step" when="from:has_edge(to, $railway)"
               message="The track from {from} to {to} is cut, or does not belong to {mover}.">
        Conversion.is_open_track(from, mover) and Conversion.is_open_track(to, mover)
      </require>
    </rule>
  </kit>
</part>

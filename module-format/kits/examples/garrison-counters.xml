<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="garrison-counters" name="Garrison counters" requires="troops">
    <use kit="garrison-counters" version="1">
      <set kind="guard" phases="blue-move red-move" take-phases="blue-move red-move" states="disrupted"/>
    </use>

    <counter id="garrison-0910" name="Town Watch" kind="guard" side="red"/>

    <example name="Points take their state with them" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0303", 2).disrupted = true
        emit("sp-passed", piece("b1"), lead("b2", "0303", 2))
      </setup>
      <assert>piece("b2").disrupted</assert>
    </example>

    <example name="A leader leaves a garrison, and adds to it" scenario="campaign" phase="blue-move">
      <setup>lead("b1", "0410", 5)</setup>
      <moves>
        blue: garrison b1 1
        blue: garrison b1 3
      </moves>
      <assert>piece("b1").sp == 1 and piece("garrison-0410").sp == 4</assert>
    </example>

    <example name="He keeps a point" scenario="campaign" phase="blue-move" breaks="garrison-counters.leave">
      <setup>lead("b1", "0410", 5)</setup>
      <moves>blue: garrison b1 5</moves>
      <assert>piece("b1").sp == 1</assert>
    </example>

    <example name="Or more" scenario="campaign" phase="blue-move" breaks="garrison-counters.leave">
      <use kit="garrison-counters" amends="true">
        <set keep="2"/>
      </use>
      <setup>lead("b1", "0410", 5)</setup>
      <moves>blue: garrison b1 4</moves>
    </example>

    <example name="He leaves none in open country" scenario="campaign" phase="blue-move" breaks="garrison-counters.leave">
      <setup>lead("b1", "0303", 5)</setup>
      <moves>blue: garrison b1 1</moves>
    </example>

    <example name="Nor in an enemy place" scenario="campaign" phase="blue-move" breaks="garrison-counters.leave">
      <setup>
        lead("b1", "0910", 5)
        lead("r1", "0910", 5)
      </setup>
      <moves>blue: garrison b1 1</moves>
      <assert>not space("0910").garrison</assert>
    </example>

    <example name="Garrisons may be kept to some places" scenario="campaign" phase="blue-move" breaks="garrison-counters.leave">
      <use kit="garrison-counters" amends="true">
        <set places="0606"/>
      </use>
      <setup>lead("b1", "0410", 5)</setup>
      <moves>blue: garrison b1 1</moves>
    </example>

    <example name="A garrison leaves no garrison" scenario="campaign" phase="blue-move" breaks="garrison-counters.leave">
      <setup>
        lead("b1", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 3)
      </setup>
      <moves>blue: garrison garrison-0410 1</moves>
      <assert>piece("garrison-0410").sp == 3</assert>
    </example>

    <example name="None is left in the enemy's phase" scenario="campaign" phase="red-move" breaks="garrison-counters.leave">
      <setup>lead("b1", "0410", 5)</setup>
      <moves>blue: garrison b1 1</moves>
    </example>

    <example name="Unless that is allowed" scenario="campaign" phase="red-move">
      <use kit="garrison-counters" amends="true">
        <set out-of-turn="true"/>
      </use>
      <setup>lead("b1", "0410", 5)</setup>
      <moves>blue: garrison b1 1</moves>
      <assert>piece("garrison-0410").sp == 1</assert>
    </example>

    <example name="A place may have room for only so many" scenario="campaign" phase="blue-move">
      <use kit="garrison-counters" amends="true">
        <limit places="town" sp="3"/>
      </use>
      <setup>
        lead("b1", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "intrinsic", 1)
      </setup>
      <moves>blue: garrison b1 2</moves>
    </example>

    <example name="An intrinsic garrison takes up some of it" scenario="campaign" phase="blue-move"
             breaks="garrison-counters.limit-1">
      <use kit="garrison-counters" amends="true">
        <limit places="town" sp="3"/>
      </use>
      <setup>
        lead("b1", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "intrinsic", 1)
      </setup>
      <moves>blue: garrison b1 3</moves>
    </example>

    <example name="A garrison in a fortress is inside" scenario="campaign" phase="red-move">
      <setup>lead("r1", "0606", 5)</setup>
      <moves>red: garrison r1 2</moves>
      <assert>piece("garrison-0606").inside</assert>
    </example>

    <example name="A leader takes up a garrison, and its counter goes" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 3)
      </setup>
      <moves>blue: take-up b1 garrison-0410 3</moves>
      <assert>piece("b1").sp == 8 and not piece("garrison-0410").at</assert>
    </example>

    <example name="The counter comes back fresh" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 3).disrupted = true
        lead("b2", "0410", 5)
      </setup>
      <moves>
        blue: take-up b1 garrison-0410 3
        blue: garrison b2 1
      </moves>
      <assert>piece("b1").disrupted</assert>
      <assert>piece("garrison-0410").sp == 1 and not piece("garrison-0410").disrupted</assert>
    </example>

    <example name="He takes no more than it has" scenario="campaign" phase="blue-move" breaks="garrison-counters.take-up">
      <setup>
        lead("b1", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 3)
      </setup>
      <moves>blue: take-up b1 garrison-0410 4</moves>
      <assert>piece("b1").sp == 8</assert>
    </example>

    <example name="He takes none from another hex" scenario="campaign" phase="blue-move" breaks="garrison-counters.take-up">
      <setup>
        lead("b1", "0409", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 3)
      </setup>
      <moves>blue: take-up b1 garrison-0410 1</moves>
    </example>

    <example name="An intrinsic garrison stays" scenario="campaign" phase="blue-move" breaks="garrison-counters.take-up">
      <setup>
        lead("b1", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "intrinsic", 3)
      </setup>
      <moves>blue: take-up b1 intrinsic-0410 1</moves>
    </example>

    <example name="Only a leader takes up points" scenario="campaign" phase="blue-move" breaks="garrison-counters.take-up">
      <setup>
        lead("b1", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 3)
        GarrisonCounters.station(space("0410"), side("blue"), "intrinsic", 1)
      </setup>
      <moves>blue: take-up intrinsic-0410 garrison-0410 1</moves>
    </example>

    <example name="A counter that is neither leader nor garrison gives none" scenario="campaign" phase="blue-move"
             breaks="garrison-counters.take-up">
      <setup>
        lead("b1", "0410", 5)
        put { depot = "0410" }
      </setup>
      <moves>blue: take-up b1 depot 1</moves>
      <assert>piece("b1").sp == 5</assert>
    </example>

    <example name="A leader may fill his command" scenario="campaign" phase="blue-move">
      <use kit="garrison-counters" amends="true">
        <set command="attack"/>
      </use>
      <setup>
        lead("b1", "0410", 2)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 3)
      </setup>
      <moves>blue: take-up b1 garrison-0410 2</moves>
    </example>

    <example name="And no more" scenario="campaign" phase="blue-move" breaks="garrison-counters.take-up">
      <use kit="garrison-counters" amends="true">
        <set command="attack"/>
      </use>
      <setup>
        lead("b1", "0410", 2)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 3)
      </setup>
      <moves>blue: take-up b1 garrison-0410 3</moves>
    </example>

    <example name="Leaders pass no points" scenario="campaign" phase="blue-move" breaks="garrison-counters.transfers">
      <setup>
        lead("b1", "0410", 5)
        lead("b2", "0410", 5)
      </setup>
      <moves>blue: take-up b1 b2 1</moves>
    </example>

    <example name="Nor through a garrison" scenario="campaign" phase="blue-move" breaks="garrison-counters.transfers">
      <setup>
        lead("b1", "0410", 5)
        lead("b2", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 1)
      </setup>
      <moves>
        blue: garrison b2 2
        blue: take-up b1 garrison-0410 2
      </moves>
    </example>

    <example name="What was there before may go" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0410", 5)
        lead("b2", "0410", 5)
        GarrisonCounters.station(space("0410"), side("blue"), "garrison", 1)
      </setup>
      <moves>
        blue: garrison b2 2
        blue: take-up b1 garrison-0410 1
      </moves>
    </example>

    <example name="Transfers may be allowed" scenario="campaign" phase="blue-move">
      <use kit="garrison-counters" amends="true">
        <set transfers="true"/>
      </use>
      <setup>
        lead("b1", "0303", 5)
        lead("b2", "0303", 5)
      </setup>
      <moves>blue: take-up b1 b2 2</moves>
      <assert>piece("b1").sp == 7 and piece("b2").sp == 3</assert>
    </example>

    <example name="A counter of the module that has the garrison's id is used for it" scenario="campaign" phase="red-move">
      <setup>lead("r1", "0910", 5)</setup>
      <moves>red: garrison r1 2</moves>
      <assert>piece("garrison-0910").sp == 2 and piece("garrison-0910").name == "Town Watch"</assert>
    </example>
  </variant>
</part>

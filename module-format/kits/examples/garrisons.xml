<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="garrisons" name="Garrisons" requires="forces marching" excludes="conversion">
    <use kit="garrisons" version="1"/>

    <script>
      function garrison(hex, who, sp)
        space(hex).owner, space(hex).garrison = side(who), sp
      end
    </script>

    <example name="Troops capture what they pass, whether it has an owner or not" phase="blue-move" variants="marching">
      <setup>
        garrison("0304", "red", 0)
        post("ney", "0303", 2)
      </setup>
      <moves>blue: lead ney 2 0304 0305</moves>
      <assert>space("0304").owner == side("blue") and space("0305").owner == side("blue")</assert>
    </example>

    <example name="A general with none captures nothing" phase="blue-move" variants="marching">
      <setup>
        garrison("0304", "red", 0)
        post("ney", "0303", 0)
      </setup>
      <moves>blue: lead ney 0 0304</moves>
      <assert>space("0304").owner == side("red")</assert>
    </example>

    <example name="Places held at the start have their owner" phase="blue-move" variants="marching">
      <use kit="units" amends="true">
        <holding side="blue" places="west"/>
      </use>
      <assert>space("0101").owner == side("blue")</assert>
    </example>

    <example name="A place is the home of its first owner" phase="blue-move" variants="marching">
      <use kit="units" amends="true">
        <holding side="red" places="town"/>
      </use>
      <use kit="forces" amends="true">
        <set places="town"/>
      </use>
      <assert>Places.is_home(space("0410"), side("red"))</assert>
    </example>

    <example name="A place that is passed through changes hands for Victory too" phase="blue-move" variants="marching">
      <use kit="units" amends="true">
        <holding side="red" places="town"/>
      </use>
      <use kit="victory" amends="true">
        <objective places="town" points="1" scored="capture"/>
      </use>
      <setup>post("ney", "0409", 2)</setup>
      <moves>blue: lead ney 2 0410 0411</moves>
      <assert>Units.holder(space("0410")) == side("blue") and side("blue").points == 1</assert>
    </example>

    <example name="A general with no points takes none for Victory either" phase="blue-move" variants="marching">
      <use kit="units" amends="true">
        <holding side="red" places="town"/>
      </use>
      <use kit="victory" amends="true">
        <objective places="town" points="1" scored="capture"/>
      </use>
      <setup>post("ney", "0409", 0)</setup>
      <moves>
        blue: lead ney 0 0410
        blue: end-phase
      </moves>
      <assert>Units.holder(space("0410")) == side("red") and side("blue").points == 0</assert>
    </example>

    <example name="A capture may win the game at once" phase="blue-move" variants="marching">
      <use kit="victory" amends="true">
        <sudden-death winner="blue" checked="at-once"><where tally="places" of="blue" at-least="1" among="0410"/></sudden-death>
      </use>
      <setup>post("ney", "0409", 2)</setup>
      <moves>blue: lead ney 2 0410</moves>
      <assert>game.winner == side("blue")</assert>
    </example>

    <example name="A fortress that surrenders loses its garrison, and changes hands" phase="blue-combat">
      <use kit="sieges" amends="true">
        <set surrender="" endurance="1"/>
      </use>
      <setup>
        garrison("0606", "red", 2)
        post("ney", "0606", 2)
      </setup>
      <moves>
        blue: besiege ney
        blue: end-phase
      </moves>
      <assert>space("0606").owner == side("blue") and space("0606").garrison == 0</assert>
    </example>

    <example name="A captured fort is destroyed" phase="blue-move" variants="marching">
      <setup>
        garrison("0304", "red", 0)
        space("0304").fort = side("red")
        post("ney", "0303", 2)
      </setup>
      <moves>blue: lead ney 2 0304 0305</moves>
      <assert>space("0304").fort == nil</assert>
    </example>

    <example name="Or it changes hands" phase="blue-move" variants="marching">
      <use kit="garrisons" amends="true">
        <set forts="kept"/>
      </use>
      <setup>
        garrison("0304", "red", 0)
        space("0304").fort = side("red")
        post("ney", "0303", 2)
      </setup>
      <moves>blue: lead ney 2 0304</moves>
      <assert>space("0304").fort == side("blue")</assert>
    </example>

    <example name="A fort may stop a force" phase="blue-move" variants="marching" breaks="garrisons.forts">
      <use kit="garrisons" amends="true">
        <set forts-stop="true"/>
      </use>
      <setup>
        garrison("0304", "red", 0)
        space("0304").fort = side("red")
        post("ney", "0303", 2)
      </setup>
      <moves>blue: lead ney 2 0304 0305</moves>
      <assert>piece("ney").at == space("0304")</assert>
    </example>

    <example name="Its own does not" phase="blue-move" variants="marching">
      <use kit="garrisons" amends="true">
        <set forts-stop="true"/>
      </use>
      <setup>
        garrison("0304", "blue", 0)
        space("0304").fort = side("blue")
        post("ney", "0303", 2)
      </setup>
      <moves>blue: lead ney 2 0304 0305</moves>
      <assert>piece("ney").at == space("0305")</assert>
    </example>

    <example name="The captor may gain what a space is worth" phase="blue-move" variants="marching">
      <use kit="garrisons" amends="true">
        <set scoring="gained"/>
      </use>
      <setup>
        garrison("0304", "red", 0)
        space("0304").worth = 3
        post("ney", "0303", 2)
      </setup>
      <moves>blue: lead ney 2 0304</moves>
      <assert>side("blue").points == 3 and side("red").points == 0</assert>
    </example>

    <example name="Its owner may lose that" phase="blue-move" variants="marching">
      <use kit="garrisons" amends="true">
        <set scoring="lost"/>
      </use>
      <setup>
        garrison("0304", "red", 0)
        space("0304").worth = 3
        post("ney", "0303", 2)
      </setup>
      <moves>blue: lead ney 2 0304</moves>
      <assert>side("blue").points == 0 and side("red").points == -3</assert>
    </example>

    <example name="Or both" phase="blue-move" variants="marching">
      <use kit="garrisons" amends="true">
        <set scoring="shifted"/>
      </use>
      <setup>
        garrison("0304", "red", 0)
        space("0304").worth = 3
        post("ney", "0303", 2)
      </setup>
      <moves>blue: lead ney 2 0304</moves>
      <assert>side("blue").points == 3 and side("red").points == -3</assert>
    </example>

    <example name="The garrison takes the first of 2 losses" phase="blue-move" variants="marching contact field-battles">
      <setup>
        garrison("0304", "red", 1)
        post("ney", "0303", 4)
        post("york", "0304", 3)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
      </moves>
      <assert>space("0304").garrison == 0 and piece("york").sp == 2</assert>
    </example>

    <example name="Or it is the last to pay" phase="blue-move" variants="marching contact field-battles">
      <use kit="garrisons" amends="true">
        <set pays="last"/>
      </use>
      <setup>
        garrison("0304", "red", 1)
        post("ney", "0303", 4)
        post("york", "0304", 3)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
      </moves>
      <assert>space("0304").garrison == 1 and piece("york").sp == 1</assert>
    </example>

    <scenario id="encamped" name="Encamped">
      <place counter="ney" at="0303"><set sp="2"/></place>
      <place counter="soult" at="0304"/>
    </scenario>

    <example name="Troops own the free space in which they begin" scenario="encamped" phase="blue-move">
      <assert>space("0303").owner == side("blue") and space("0304").owner == nil</assert>
    </example>

    <example name="Troops that are left alone capture the space" phase="blue-move">
      <setup>
        garrison("0303", "blue", 0)
        post("ney", "0303", 2)
        post("york", "0303", 2)
      </setup>
      <moves>blue: lead ney 2 0304</moves>
      <assert>space("0303").owner == side("red")</assert>
    </example>

    <example name="No garrison is left under the walls of an enemy fortress" phase="blue-move" variants="contact"
             breaks="marching.troops">
      <setup>
        garrison("0606", "red", 0)
        post("ney", "0606", 2)
        post("york", "0606", 2)
        piece("york").inside = true
      </setup>
      <moves>blue: lead ney 1 0605</moves>
      <assert>space("0606").owner == side("red")</assert>
    </example>
  </variant>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="marching" name="Marching" requires="garrisons" excludes="overruns">
    <chart id="paces" name="Commands">
      <columns><key>Spaces</key><key>Points</key></columns>
      <row key="Foot"><cell>2</cell><cell>6</cell></row>
      <row key="Horse"><cell>4</cell><cell>2</cell></row>
    </chart>

    <use kit="marching" version="1">
      <set phases="blue-move red-move" allowance="3"/>
    </use>

    <use kit="movement" amends="true">
      <set phases="blue-combat red-combat"/>
    </use>

    <example name="Points are picked up and left between legs" phase="blue-move">
      <setup>
        post("ney", "0303", 2)
        garrison("0304", "blue", 3)
      </setup>
      <moves>
        blue: lead ney 2 0304
        blue: lead ney 5 0305
        blue: lead ney 1 0306
      </moves>
      <assert>space("0304").garrison == 0 and space("0305").garrison == 4 and piece("ney").sp == 1</assert>
    </example>

    <example name="The legs add up" phase="blue-move" breaks="marching.allowance">
      <setup>post("ney", "0303", 2)</setup>
      <moves>
        blue: lead ney 2 0304 0305
        blue: lead ney 2 0306 0307
      </moves>
    </example>

    <example name="He takes no points that are not there" phase="blue-move" breaks="marching.troops">
      <setup>post("ney", "0303", 2)</setup>
      <moves>blue: lead ney 3 0304</moves>
    </example>

    <example name="Nor more than the limit" phase="blue-move" breaks="marching.troops">
      <use kit="marching" amends="true">
        <set limit="1"/>
      </use>
      <setup>post("ney", "0303", 2)</setup>
      <moves>blue: lead ney 2 0304</moves>
    </example>

    <example name="He leaves none where the enemy is" phase="blue-move" breaks="marching.troops">
      <setup>
        post("ney", "0303", 2)
        post("york", "0303", 1)
      </setup>
      <moves>blue: lead ney 1 0304</moves>
    </example>

    <example name="Only a general leads" phase="blue-move" breaks="marching.once">
      <setup>put { b1 = "0303" }</setup>
      <moves>blue: lead b1 0 0304</moves>
    </example>

    <example name="Each general has his own allowance" phase="blue-move">
      <setup>
        post("ney", "0303", 2)
        post("soult", "0603", 1)
      </setup>
      <moves>
        blue: lead ney 2 0304 0305
        blue: lead soult 1 0604 0605 0606
      </moves>
      <assert>piece("soult").at == space("0606")</assert>
    </example>

    <example name="A move is over when another sets out" phase="blue-move" breaks="marching.once">
      <setup>
        post("ney", "0303", 2)
        post("soult", "0603", 1)
      </setup>
      <moves>
        blue: lead ney 2 0304
        blue: lead soult 1 0604
        blue: lead ney 2 0305
      </moves>
    </example>

    <example name="Or when it has been stopped" phase="blue-move" breaks="marching.once">
      <use kit="garrisons" amends="true">
        <set forts-stop="true"/>
      </use>
      <setup>
        garrison("0304", "red", 0)
        space("0304").fort = side("red")
        post("ney", "0303", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        blue: lead ney 2 0305
      </moves>
    </example>

    <example name="Or when he joins an army" phase="blue-move" variants="armies" breaks="marching.once">
      <setup>
        raise_army("0304", 4, "ney")
        post("soult", "0303", 2)
      </setup>
      <moves>
        blue: lead soult 2 0304
        blue: join soult first-army
        blue: lead soult 1 0305
      </moves>
      <assert>piece("soult").carried == 1</assert>
    </example>

    <example name="What he led is forgotten as he joins" phase="blue-move" variants="armies">
      <setup>
        raise_army("0304", 4, "ney")
        post("soult", "0303", 2)
      </setup>
      <moves>
        blue: lead soult 2 0304
        blue: join soult first-army
      </moves>
      <assert>piece("soult").carried == 0</assert>
    </example>

    <example name="An army marches with its marker and its generals" phase="blue-move" variants="armies">
      <setup>raise_army("0303", 4, "ney", "soult")</setup>
      <moves>blue: lead ney 4 0304</moves>
      <assert>piece("soult").at == space("0304") and piece("first-army").at == space("0304")</assert>
    </example>

    <example name="They have then had their move" phase="blue-move" variants="armies" breaks="marching.once">
      <setup>raise_army("0303", 4, "ney", "soult")</setup>
      <moves>
        blue: lead ney 4 0304
        blue: lead soult 1 0305
      </moves>
    </example>

    <example name="A new commander gives it no second move" phase="blue-move" variants="armies" breaks="marching.once">
      <setup>raise_army("0303", 4, "ney", "soult")</setup>
      <moves>
        blue: lead ney 4 0304
        blue: relieve soult
        blue: lead soult 4 0305
      </moves>
    </example>

    <example name="A general whose move is over joins no army" phase="blue-move" variants="armies" breaks="marching.once">
      <setup>
        raise_army("0304", 4, "ney")
        post("soult", "0303", 2)
        post("murat", "0303", 1)
      </setup>
      <moves>
        blue: lead soult 2 0304
        blue: lead murat 1 0302
        blue: join soult first-army
      </moves>
    </example>

    <example name="A subordinate takes all but its last point" phase="blue-move" variants="armies">
      <setup>raise_army("0303", 4, "ney", "soult")</setup>
      <moves>blue: lead soult 3 0304</moves>
      <assert>piece("ney").sp == 1 and piece("soult").sp == 3 and piece("soult").army == nil</assert>
    </example>

    <example name="An army does not march without one" phase="blue-move" variants="armies" breaks="marching.troops">
      <setup>raise_army("0303", 4, "ney", "soult")</setup>
      <moves>blue: lead ney 0 0304</moves>
    </example>

    <example name="A new activation is a new move" phase="blue-move" variants="activation">
      <use kit="activation" amends="true">
        <set again="true"/>
      </use>
      <setup>post("ney", "0303", 2)</setup>
      <moves>
        blue: activate ney
        blue: lead ney 2 0304 0305
        blue: activate ney
        blue: lead ney 2 0306 0307
      </moves>
    </example>

    <example name="A general who is not active stays" phase="blue-move" variants="activation" breaks="activation.active">
      <setup>post("ney", "0303", 2)</setup>
      <moves>blue: lead ney 2 0304</moves>
    </example>

    <example name="So does one whom no card has activated" phase="blue-move" variants="card-game" breaks="cards.activation">
      <setup>post("ney", "0303", 2)</setup>
      <moves>blue: lead ney 2 0304</moves>
    </example>

    <example name="A general alone may have to keep to his own spaces" phase="blue-move" breaks="marching.escort">
      <use kit="marching" amends="true">
        <set escort="true"/>
      </use>
      <setup>post("ney", "0303", 0)</setup>
      <moves>blue: lead ney 0 0304</moves>
    </example>

    <example name="There he may go" phase="blue-move">
      <use kit="marching" amends="true">
        <set escort="true"/>
      </use>
      <setup>
        garrison("0304", "blue", 0)
        post("ney", "0303", 0)
      </setup>
      <moves>blue: lead ney 0 0304</moves>
    </example>

    <example name="A class has its row of the chart" phase="blue-move">
      <use kit="marching" amends="true">
        <set chart="paces"/>
        <class row="Horse" up-to="1"><where has="mounted"/></class>
      </use>
      <setup>post("murat", "0303", 1)</setup>
      <moves>blue: lead murat 1 0304 0305 0306 0307 => as=horse</moves>
    </example>

    <example name="Any other general has the first" phase="blue-move" breaks="marching.allowance">
      <use kit="marching" amends="true">
        <set chart="paces"/>
        <class row="Horse" up-to="1"><where has="mounted"/></class>
      </use>
      <setup>post("ney", "0303", 1)</setup>
      <moves>blue: lead ney 1 0304 0305 0306 => as=foot</moves>
    </example>

    <example name="Leaving points on the way does not restore his pace" phase="blue-move" breaks="marching.allowance">
      <use kit="marching" amends="true">
        <set chart="paces"/>
        <class row="Horse" up-to="1"><where has="mounted"/></class>
      </use>
      <setup>post("murat", "0303", 2)</setup>
      <moves>
        blue: lead murat 2 0304
        blue: lead murat 1 0305 0306 => as=foot
      </moves>
    </example>

    <example name="An army may have its own" phase="blue-move" variants="armies">
      <use kit="marching" amends="true">
        <set chart="paces" army="Horse"/>
      </use>
      <setup>raise_army("0303", 1, "ney")</setup>
      <moves>blue: lead ney 1 0304 0305 0306 => as=horse</moves>
    </example>

    <example name="The chart limits his points" phase="blue-move" breaks="marching.troops">
      <use kit="marching" amends="true">
        <set chart="paces"/>
        <class row="Horse" up-to="1"><where has="mounted"/></class>
      </use>
      <setup>post("ney", "0303", 7)</setup>
      <moves>blue: lead ney 7 0304</moves>
    </example>

    <example name="Woods may count as two spaces" phase="blue-move" breaks="marching.allowance">
      <use kit="marching" amends="true">
        <crossing into="woods" cost="2"/>
      </use>
      <setup>post("ney", "0209", 1)</setup>
      <moves>
        blue: lead ney 1 0210
        blue: lead ney 1 0209 0208
      </moves>
    </example>

    <example name="A stream may count as four" phase="blue-move" breaks="marching.allowance">
      <use kit="marching" amends="true">
        <crossing across="stream" cost="4"/>
      </use>
      <setup>post("ney", "0809", 1)</setup>
      <moves>blue: lead ney 1 0909</moves>
    </example>

    <example name="Points that were left on the way go no further" phase="blue-move" breaks="marching.relay">
      <setup>
        post("ney", "0303", 3)
        post("soult", "0304", 1)
      </setup>
      <moves>
        blue: lead ney 3 0304
        blue: lead ney 1 0305
        blue: lead soult 2 0404
      </moves>
    </example>

    <example name="Not even after a third general has marched" phase="blue-move" breaks="marching.relay">
      <setup>
        post("ney", "0303", 3)
        post("soult", "0304", 1)
        post("murat", "0603", 1)
      </setup>
      <moves>
        blue: lead ney 3 0304
        blue: lead ney 1 0305
        blue: lead murat 1 0604
        blue: lead soult 2 0404
      </moves>
    </example>

    <example name="Unless relays are allowed" phase="blue-move">
      <use kit="marching" amends="true">
        <set relay="true"/>
      </use>
      <setup>
        post("ney", "0303", 3)
        post("soult", "0304", 1)
      </setup>
      <moves>
        blue: lead ney 3 0304
        blue: lead ney 1 0305
        blue: lead soult 3 0404
      </moves>
    </example>

    <example name="The rest of the garrison may go" phase="blue-move">
      <setup>
        post("ney", "0303", 3)
        post("soult", "0304", 1)
        garrison("0304", "blue", 2)
      </setup>
      <moves>
        blue: lead ney 3 0304
        blue: lead ney 1 0305
        blue: lead soult 3 0404
      </moves>
    </example>

    <example name="So may those that he left before he set out" phase="blue-move">
      <setup>
        post("ney", "0303", 3)
        post("soult", "0303", 1)
      </setup>
      <moves>
        blue: lead ney 1 0304
        blue: lead soult 3 0302
      </moves>
    </example>

    <example name="He may come back for his own" phase="blue-move">
      <use kit="marching" amends="true">
        <set allowance="4"/>
      </use>
      <setup>post("ney", "0303", 3)</setup>
      <moves>
        blue: lead ney 3 0304
        blue: lead ney 1 0305 0304
        blue: lead ney 3 0404
      </moves>
    </example>

    <example name="An army picks up a general, and goes on" phase="blue-move" variants="armies">
      <setup>
        raise_army("0303", 4, "ney")
        post("soult", "0304", 2)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: join soult first-army
        blue: lead ney 6 0305
      </moves>
      <assert>piece("soult").at == space("0305")</assert>
    </example>

    <example name="It carries no general further who has marched to it" phase="blue-move" variants="armies"
             breaks="marching.once">
      <setup>
        raise_army("0304", 4, "ney")
        post("soult", "0303", 2)
      </setup>
      <moves>
        blue: lead soult 2 0304
        blue: join soult first-army
        blue: lead ney 6 0305
      </moves>
    </example>

    <example name="An army that leaves points does not regain its pace" phase="blue-move" variants="armies"
             breaks="marching.allowance">
      <use kit="marching" amends="true">
        <set chart="paces"/>
        <class row="Horse" up-to="1"/>
      </use>
      <setup>raise_army("0303", 2, "ney")</setup>
      <moves>
        blue: lead ney 2 0304
        blue: lead ney 1 0305 0306 => as=foot
      </moves>
    </example>

    <example name="One activation each gives a subordinate no second move" phase="blue-move" variants="armies activation"
             breaks="marching.once">
      <setup>raise_army("0303", 4, "ney", "soult")</setup>
      <moves>
        blue: activate ney
        blue: lead ney 4 0304
        blue: activate soult
        blue: lead soult 1 0305
      </moves>
    </example>

    <example name="A new activation is a new move for all of a group" phase="blue-move" variants="activation">
      <use kit="activation" amends="true">
        <set again="true" group="stack"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 1)
      </setup>
      <moves>
        blue: activate ney
        blue: lead soult 1 0304
        blue: lead ney 2 0304
        blue: activate ney
        blue: lead soult 1 0305
      </moves>
    </example>

    <example name="A relief frees none of the army's generals to march again" phase="blue-move" variants="armies"
             breaks="marching.once">
      <setup>
        raise_army("0303", 4, "ney", "soult")
        post("murat", "0303", 0)
        piece("murat").army = piece("first-army")
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: relieve soult
        blue: lead murat 1 0305
      </moves>
    </example>

    <example name="Points that were brought to an army go no further with a subordinate" phase="blue-move" variants="armies"
             breaks="marching.relay">
      <setup>
        raise_army("0304", 4, "ney", "murat")
        post("soult", "0303", 2)
      </setup>
      <moves>
        blue: lead soult 2 0304
        blue: join soult first-army
        blue: lead murat 5 0305
      </moves>
    </example>

    <example name="He may take all the others, since the army keeps those" phase="blue-move" variants="armies">
      <setup>
        raise_army("0304", 4, "ney", "murat")
        post("soult", "0303", 2)
      </setup>
      <moves>
        blue: lead soult 2 0304
        blue: join soult first-army
        blue: lead murat 4 0305
      </moves>
    </example>

    <example name="And those of a general who joined it where he stood" phase="blue-move" variants="armies">
      <setup>
        raise_army("0304", 4, "ney", "murat")
        post("soult", "0304", 2)
      </setup>
      <moves>
        blue: join soult first-army
        blue: lead murat 5 0305
      </moves>
    </example>

    <example name="Forming an army does not freshen points" phase="blue-move" variants="armies" breaks="marching.relay">
      <setup>
        post("ney", "0304", 1)
        post("murat", "0304", 1)
        post("soult", "0303", 3)
      </setup>
      <moves>
        blue: lead soult 3 0304
        blue: form-army ney soult murat
        blue: lead murat 3 0305
      </moves>
    </example>

    <example name="Nor does a relief" phase="blue-move" variants="armies" breaks="marching.relay">
      <setup>
        raise_army("0304", 4, "ney", "murat")
        post("soult", "0303", 2)
      </setup>
      <moves>
        blue: lead soult 2 0304
        blue: join soult first-army
        blue: relieve murat
        blue: lead ney 5 0305
      </moves>
    </example>

    <example name="A general who joins an army that has marched takes none of its points" phase="blue-move" variants="armies"
             breaks="marching.relay">
      <setup>
        raise_army("0303", 4, "ney")
        post("soult", "0304", 2)
        post("murat", "0603", 1)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: lead murat 1 0604
        blue: join soult first-army
        blue: lead soult 3 0305
      </moves>
    </example>

    <example name="He may take his own again" phase="blue-move" variants="armies">
      <setup>
        raise_army("0303", 4, "ney")
        post("soult", "0304", 2)
        post("murat", "0603", 1)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: lead murat 1 0604
        blue: join soult first-army
        blue: lead soult 2 0305
      </moves>
    </example>

    <example name="A garrison that a new army takes in has not marched with its commander" phase="blue-move" variants="armies">
      <setup>
        post("ney", "0303", 2)
        post("murat", "0304", 0)
        garrison("0304", "blue", 3)
        post("soult", "0603", 1)
      </setup>
      <moves>
        blue: lead ney 2 0304
        blue: lead soult 1 0604
        blue: form-army ney murat
        blue: lead murat 3 0305
      </moves>
    </example>

    <example name="Where relays are allowed, a subordinate takes what was brought" phase="blue-move" variants="armies">
      <use kit="marching" amends="true">
        <set relay="true"/>
      </use>
      <setup>
        raise_army("0304", 4, "ney", "murat")
        post("soult", "0303", 2)
      </setup>
      <moves>
        blue: lead soult 2 0304
        blue: join soult first-army
        blue: lead murat 5 0305
      </moves>
    </example>

    <example name="A new activation lets them march again, where a general may be activated twice" phase="blue-move"
             variants="armies activation">
      <use kit="activation" amends="true">
        <set again="true"/>
      </use>
      <setup>
        raise_army("0304", 4, "ney", "murat")
        post("soult", "0303", 2)
      </setup>
      <moves>
        blue: activate soult
        blue: lead soult 2 0304
        blue: join soult first-army
        blue: activate murat
        blue: lead murat 5 0305
      </moves>
    </example>

    <example name="A point that the army loses is taken to be one that has marched" phase="blue-move" variants="armies">
      <setup>
        raise_army("0304", 4, "ney", "murat")
        piece("ney").points_marched = 2
        Forces.lose({ piece("ney") }, 1)
      </setup>
      <moves>blue: lead murat 2 0305</moves>
    </example>
  </variant>
</part>

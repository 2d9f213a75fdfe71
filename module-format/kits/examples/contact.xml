<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="contact" name="Contact" requires="marching">
    <use kit="contact" version="1"/>

    <use kit="sieges" amends="true">
      <set enter-phases="blue-move red-move"/>
    </use>

    <example name="A force attacks the space that it enters" phase="blue-move"
             variants="marching contact field-battles falling-back">
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
      </setup>
      <moves>blue: lead ney 2 0304</moves>
      <assert>pending().action == "fight"</assert>
    </example>

    <example name="Its path ends there" phase="blue-move" variants="marching contact field-battles falling-back"
             breaks="contact.attack">
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
      </setup>
      <moves>blue: lead ney 2 0304 0305</moves>
      <assert>piece("ney").at == space("0304")</assert>
    </example>

    <example name="It may take troops to attack" phase="blue-move" variants="marching contact field-battles falling-back"
             breaks="contact.troops">
      <use kit="contact" amends="true">
        <set troops-only="true"/>
      </use>
      <setup>
        post("ney", "0303", 0)
        post("york", "0304", 2)
      </setup>
      <moves>blue: lead ney 0 0304</moves>
    </example>

    <example name="One point is enough" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set troops-only="true"/>
      </use>
      <setup>
        post("ney", "0303", 1)
        post("york", "0304", 2)
      </setup>
      <moves>blue: lead ney 1 0304</moves>
      <assert>pending().action == "fight"</assert>
    </example>

    <example name="A 4 and a rating of 1 intercept" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0404", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304 0305
        red: intercept york [4] => success=true
      </moves>
      <assert>piece("ney").at == space("0304") and piece("york").at == space("0304")</assert>
      <assert>pending().action == "fight"</assert>
    </example>

    <example name="On a 3 the march goes on, and he has had his try" phase="blue-move"
             variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0404", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304 0305
        red: intercept york [3] => success=false
      </moves>
      <assert>piece("ney").at == space("0305") and pending() == nil</assert>
    </example>

    <example name="Unless he may try at every chance" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="always" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0404", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304 0305
        red: intercept york [3]
        red: intercept york [4]
      </moves>
      <assert>piece("york").at == space("0305")</assert>
    </example>

    <example name="He must be next to the space" phase="blue-move" variants="marching contact field-battles falling-back"
             breaks="contact.interception">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0404", 2)
        post("moore", "0808", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: intercept moore [1]
      </moves>
    </example>

    <example name="Nobody intercepts a general alone" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 0)
        post("york", "0404", 2)
      </setup>
      <moves>blue: lead ney 0 0304</moves>
      <assert>pending() == nil</assert>
    </example>

    <example name="The roll may have to be at most his rating" phase="blue-move"
             variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" test="at-most"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("moore", "0404", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: intercept moore [3] => success=true
      </moves>
    </example>

    <example name="Or above it, with other dice" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" test="above" dice="2" faces="8"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("moore", "0404", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: intercept moore [1 7] => success=true
      </moves>
    </example>

    <example name="An interceptor who wins captures the space" phase="blue-move"
             variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" needed="5"/>
      </use>
      <setup>
        garrison("0304", "blue", 0)
        post("ney", "0303", 2)
        post("york", "0404", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: intercept york [4]
        blue: fight [1 2]
      </moves>
      <assert>space("0304").owner == side("red")</assert>
    </example>

    <example name="Horse may add 2" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" needed="5"/>
        <modifier add="2" attempt="intercept"><where has="mounted"/></modifier>
        <modifier add="-1" attempt="withdraw"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("paget", "0404", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: intercept paget [3] => success=true
      </moves>
    </example>

    <example name="Foot then add nothing" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" needed="5"/>
        <modifier add="2" attempt="intercept"><where has="mounted"/></modifier>
        <modifier add="-1" attempt="withdraw"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0404", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: intercept york [3] => success=false
      </moves>
    </example>

    <example name="Some ways may be closed to an interception" phase="blue-move"
             variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set interception="once" rating="skill" needed="5"/>
        <barred attempt="intercept"><where across="stream"/></barred>
      </use>
      <setup>
        post("ney", "0908", 2)
        post("york", "0809", 2)
      </setup>
      <moves>blue: lead ney 2 0909</moves>
      <assert>pending() == nil</assert>
    </example>

    <example name="A general retreats before battle, and the move is over" phase="blue-move"
             variants="marching contact field-battles falling-back" breaks="marching.once">
      <use kit="contact" amends="true">
        <set withdrawal="one" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: withdraw york 0305 [4] => success=true
        blue: lead ney 2 0404
      </moves>
      <assert>piece("york").at == space("0305")</assert>
    </example>

    <example name="If he fails, he fights" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set withdrawal="one" rating="skill" needed="5"/>
        <modifier add="2" attempt="intercept"><where has="mounted"/></modifier>
        <modifier add="-1" attempt="withdraw"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: withdraw york 0305 [4] => success=false
      </moves>
      <assert>pending().action == "fight"</assert>
    </example>

    <example name="He goes only where he could retreat" phase="blue-move" variants="marching contact field-battles falling-back"
             breaks="contact.withdrawal">
      <use kit="contact" amends="true">
        <set withdrawal="one" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: withdraw york 0303 [1]
      </moves>
    </example>

    <example name="Some generals never do" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set withdrawal="one" rating="skill" needed="5"/>
        <barred attempt="withdraw"><where counter="york"/></barred>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
      </setup>
      <moves>blue: lead ney 2 0304</moves>
      <assert>pending().action == "fight"</assert>
    </example>

    <example name="Each force may have its own try" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set withdrawal="each" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
        post("moore", "0304", 1)
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: withdraw york 0305 [4]
        red: withdraw moore 0404 [2]
      </moves>
      <assert>piece("york").at == space("0305") and piece("moore").at == space("0404") and pending() == nil</assert>
    </example>

    <example name="The attacker may move on if nobody stays" phase="blue-move"
             variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set withdrawal="one" rating="skill" needed="5" goes-on="true"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304 0404
        red: withdraw york 0305 [4]
      </moves>
      <assert>piece("ney").at == space("0404")</assert>
    </example>

    <example name="If anyone does, the path ends in a battle" phase="blue-move"
             variants="marching contact field-battles falling-back">
      <use kit="contact" amends="true">
        <set withdrawal="one" rating="skill" needed="5" goes-on="true"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
      </setup>
      <moves>
        blue: lead ney 2 0304 0404
        red: decline
      </moves>
      <assert>piece("ney").at == space("0304") and pending().action == "fight"</assert>
    </example>

    <example name="The defender may be offered a response" phase="blue-move"
             variants="marching contact field-battles falling-back card-game">
      <use kit="contact" amends="true">
        <set responses="true"/>
      </use>
      <use kit="cards" amends="true">
        <set activates="own"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
        hold(3, 3)
        lay("deck", "c8")
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: respond c8
      </moves>
      <assert>pending().action == "fight"</assert>
    </example>

    <example name="Where each force has its try, that comes last" phase="blue-move"
             variants="marching contact field-battles falling-back card-game">
      <use kit="contact" amends="true">
        <set withdrawal="each" rating="skill" needed="5" responses="true"/>
      </use>
      <use kit="cards" amends="true">
        <set activates="own"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 2)
        hold(3, 3)
        lay("deck", "c8")
      </setup>
      <moves>
        blue: lead ney 2 0304
        red: decline
        red: respond c8
      </moves>
      <assert>pending().action == "fight"</assert>
    </example>

    <example name="A retreat before battle may be logged as react" phase="blue-move"
             variants="marching field-battles falling-back">
      <use kit="contact" amends="true">
        <set withdrawal="each" logged="react" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        red: react york 0305 [4]
      </moves>
      <assert>piece("york").at == space("0305")</assert>
    </example>

    <example name="It is held to the same rule" phase="blue-move" variants="marching field-battles falling-back"
             breaks="contact.withdrawal">
      <use kit="contact" amends="true">
        <set withdrawal="each" logged="react" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        red: react york 0303 [4]
      </moves>
    </example>

    <example name="So it may where only one force tries" phase="blue-move" variants="marching field-battles falling-back">
      <use kit="contact" amends="true">
        <set withdrawal="one" logged="react" rating="skill" needed="5"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        red: react york 0305 [3]
      </moves>
      <assert>pending().action == "fight"</assert>
    </example>

    <example name="A general without troops does not hold it up" phase="blue-move" variants="field-battles">
      <use kit="contact" amends="true">
        <set goes-on="true"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 0)
      </setup>
      <moves>
        blue: lead ney 2 0304 0404
        red: fall-back 0305
      </moves>
      <assert>piece("ney").at == space("0404")</assert>
    </example>

    <example name="Those inside a fortress are besieged, and not attacked" phase="blue-move" variants="field-battles">
      <setup>
        garrison("0606", "red", 0)
        post("ney", "0605", 2)
        post("york", "0606", 2)
        piece("york").inside = true
      </setup>
      <moves>blue: lead ney 2 0606</moves>
      <assert>pending() == nil and space("0606").owner == side("red")</assert>
    </example>
  </variant>
</part>

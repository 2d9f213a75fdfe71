<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="extra-leaders" name="Additional Cavalry Leaders" requires-one="cavalry raider" default="true">
    <about>Seven more cavalry leaders from 1863, for either the Cavalry or the Raider option.</about>

    <setting id="custer" name="Where Custer enters" choices="anywhere east" default="anywhere"/>

    <counter id="hampton" name="Hampton" kind="leader" side="csa">
      <set cavalry="true" stars="2" initiative="3" tactical="0" theater="east"/>
    </counter>

    <counter id="buford" name="Buford" kind="leader" side="csa">
      <set cavalry="true" stars="1" initiative="3" tactical="0" theater="west"/>
    </counter>

    <counter id="shelby" name="Shelby" kind="leader" side="csa">
      <set cavalry="true" stars="1" initiative="2" tactical="1" theater="trans-mississippi"/>
    </counter>

    <counter id="smith" name="Sooy Smith" kind="leader" side="usa">
      <set cavalry="true" stars="2" initiative="4" tactical="-2" theater="west"/>
    </counter>

    <counter id="streight" name="Streight" kind="leader" side="usa">
      <set cavalry="true" stars="0" initiative="3" tactical="1" theater="west"/>
    </counter>

    <counter id="dodge" name="Dodge" kind="leader" side="usa">
      <set cavalry="true" stars="0" initiative="3" tactical="0" theater="west"/>
    </counter>

    <counter id="custer" name="Custer" kind="leader" side="usa">
      <set cavalry="true" stars="0" initiative="3" tactical="1" theater="any"/>
    </counter>

    <rule id="leaders-of-1863" cite="Cav 13" covers="CAV-92">
      <text>The additional leaders join the pool in 1863.</text>
      <then on="game-start">
        for _, id in ipairs { "hampton", "buford", "shelby", "smith", "streight", "dodge", "custer" } do
          piece(id).due = first_turn_of(1863)
        end
        if setting("custer") == "east" then piece("custer").theater = "east" end
      </then>
    </rule>

    <rule id="mule-cavalry" cite="Cav 13" covers="CAV-98">
      <text>Streight's force rides mules, and has 5 MP.</text>
      <modify value="allowance" op="at-most" when="unit.id == 'streight' and has_troops(unit)">5</modify>
    </rule>
  </variant>

  <variant id="successors" name="Replacement Cavalry Leaders" requires-one="cavalry raider" default="true">
    <about>Brigadiers who follow Forrest, Sheridan and Stuart, for either the Cavalry or the Raider option.</about>

    <counter id="chalmers" name="Chalmers" kind="leader" side="csa">
      <set cavalry="true" stars="0" initiative="2" tactical="1" theater="west"/>
    </counter>

    <counter id="blazer" name="Blazer" kind="leader" side="usa">
      <set cavalry="true" stars="0" initiative="2" tactical="0" theater="east"/>
    </counter>

    <counter id="imboden" name="Imboden" kind="leader" side="csa">
      <set cavalry="true" stars="0" initiative="2" tactical="1" theater="east"/>
    </counter>

    <event id="succeeds" params="heir"/>

    <rule id="succession" cite="Cav 13" covers="CAV-102 CAV-103">
      <text>
        When Forrest, Sheridan or Stuart is killed, his successor is a reinforcement on the next turn, but not before 1863.
      </text>
      <then on="leader-fell" when="fate == 'killed'">
        local heir = ({ forrest = "chalmers", sheridan = "blazer", stuart = "imboden" })[unit.id]
        if heir then schedule(math.max(game.turn + 1, first_turn_of(1863)), "succeeds", piece(heir)) end
      </then>
      <then on="succeeds">heir.due = game.turn</then>
    </rule>
  </variant>
</part>

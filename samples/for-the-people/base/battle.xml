<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="forces" version="1" cite="B7.1">
    <set strength="sp" rank="p"/>
    <wording rule="forces.command" cite="B7.2">The general with the most SP directs a battle; of equals, the senior.</wording>
  </use>

  <use kit="contact" version="1" cite="B6.1">
    <set interception="once" withdrawal="one" rating="battle" needed="6" responses="true"/>
    <modifier id="cavalry" cite="B6.4" add="2">
      <text>A force with a cavalry commander adds 2 to its rolls to intercept and to retreat before battle.</text>
      <where has="role=cavalry"/>
    </modifier>
    <wording rule="contact.roll" cite="B6.2">A general reacts if a die and his battle rating come to 6.</wording>
    <wording rule="contact.interception" cite="B6.2">
      A general with troops may try once a round to intercept into a neighbouring space. On a success he defends it in a battle.
    </wording>
    <wording rule="contact.withdrawal" cite="B6.3">
      When attacked, one general with troops may try to retreat before the battle, to where he could retreat after it. Whoever stays may play a response card.
    </wording>
  </use>

  <use kit="field-battles" version="1" cite="B7.1">
    <set chart="losses" sizes="battle-size" survivor="true" rating="battle" superiority="odds" fort="2" defeat="defeat"/>
    <wording rule="field-battles.battle">
      All the troops in the space fight. The higher modified roll wins, and the defender wins a tie. Each roll inflicts losses,
      but the winner keeps his last SP.
    </wording>
    <wording rule="field-battles.modifiers" cite="B7.2">
      A side adds the battle rating of the general with the most SP, a bonus for the odds, and 2 for its own fort.
    </wording>
    <wording rule="field-battles.defeat" cite="B8.2">Losing a battle costs SW according to its size.</wording>
  </use>

  <use kit="falling-back" version="1" cite="B7.3">
    <set ground="lone" logged="retreat"/>
    <wording rule="falling-back.retreat">
      A beaten attacker goes back the way he came. A defender picks any other neighbouring space free of the enemy, a friendly one
      if he has no SP left, and surrenders if there is none.
    </wording>
  </use>
</part>

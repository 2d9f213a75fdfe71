<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="cavalry" name="Cavalry" requires="token-forces" default="true">
    <about>Cavalry is a pool of its own, cheap to activate and governed by initiative checks.</about>

    <include file="variants/cavalry/forces.xml"/>
    <include file="variants/cavalry/contact.xml"/>
    <include file="variants/cavalry/battle.xml"/>
    <include file="variants/cavalry/raids.xml"/>
  </variant>

  <variant id="mixed-forces" name="Mixed Forces" requires="cavalry" default="true">
    <rule id="mixed-forces" cite="Cav 14" covers="CAV-108">
      <text>Sheridan, Hampton and Smith may add 1 infantry SP to their cavalry.</text>
      <modify value="command-limit" op="set" when="has_horse(unit) and contains({ 'sheridan', 'hampton', 'smith' }, unit.id)">
        1
      </modify>
    </rule>

    <rule id="infantry-pace" cite="Cav 14" covers="CAV-109 CAV-110">
      <text>With the infantry the force has 4 MP. Once he drops it, the leader may ride on to his full 6.</text>
      <modify value="allowance" op="at-most" when="has_horse(unit) and has_infantry(unit)">4</modify>
      <require on="pick-up" when="has_horse(unit)" message="{unit} has spent {game.spent} MP, more than the infantry's 4.">
        4 >= game.spent
      </require>
    </rule>
  </variant>
</part>

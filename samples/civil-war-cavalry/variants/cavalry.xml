<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="cavalry" name="Cavalry" requires="token-forces" default="true">
    <about>Cavalry is a pool of its own, cheap to activate and governed by initiative checks.</about>

    <needs charts="size"
           test="all(range(0, 99), function(sp) return contains({ 'small', 'medium', 'large' }, chart('size'):lookup(sp)) end)">
      Whether a force is small, medium or large, for any number of SP. It says how much cavalry can screen it.
    </needs>

    <needs charts="figures" rows="turns-away cadre-flight">
      The turns that a leader spends on the game track, and how many hexes a new token force may flee.
    </needs>

    <needs properties="active attacker beat_token check_margin closed_hexes combatants cp has_marched orders owner
                       reinforcements retreated" actions="activate burn-depot convert drop-off rally screen"
           events="attrition contact fell-back hex-threatened unhorsed"
           values="activation-cost attack-cost battle-modifier battle-shift battle-strength blocks-supply conversion-cost
                   joins-attack keeps-up moves-on reaction-modifier spreads-demoralization threatens-hex why-idle"
           rules="base-cavalry base-screening">
      The standard rules for activation, contact, battle, supply and conversion, which this option changes for cavalry.
    </needs>

    <needs functions="best_tactical can_slip_away cavalry_limit column_of defenders_against disband enemy_of has_column
                      holds_enemy_force intruders is_cavalry_force is_cavalry_leader is_demoralized is_general is_in_the_field
                      is_leader is_main_force is_mounted is_pure_cavalry is_purely_mounted is_steady is_supplied open_hexes
                      refuges stop_the_intruder token_at total works_at">
      The scripts in scripts/ define these. Keep them if you rewrite the standard rules.
    </needs>

    <script file="scripts/cavalry.lua"/>

    <include file="variants/cavalry/forces.xml"/>
    <include file="variants/cavalry/contact.xml"/>
    <include file="variants/cavalry/battle.xml"/>
    <include file="variants/cavalry/raids.xml"/>
  </variant>

  <variant id="mixed-forces" name="Mixed Forces" requires="cavalry" default="true">
    <needs counters="sheridan" of="leader">Sheridan, who may add infantry to his cavalry.</needs>
    <needs properties="spent" actions="pick-up">The standard rule for picking up SP.</needs>

    <rule id="mixed-forces" cite="Cav 14" covers="CAV-108">
      <text>Sheridan, Hampton and Smith may add 1 infantry SP to their cavalry.</text>
      <modify value="command-limit" op="set" when="has_horse(unit) and contains({ 'sheridan', 'hampton', 'smith' }, unit.id)">
        1
      </modify>
    </rule>

    <rule id="infantry-pace" cite="Cav 14" covers="CAV-109 CAV-110">
      <text>With the infantry the force has 4 MP. Once he drops it, the leader may ride on to his full 6.</text>
      <modify value="allowance" op="at-most" when="unit.horse > 0 and unit.sp > 0">4</modify>
      <require on="pick-up" when="has_horse(unit)" message="{unit} has spent {game.spent} MP, more than the infantry's 4.">
        4 >= game.spent
      </require>
    </rule>
  </variant>
</part>

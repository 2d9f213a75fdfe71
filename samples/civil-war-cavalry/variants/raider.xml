<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="raider" name="Raiders" excludes="cavalry">
    <about>The quick alternative to the Cavalry option: a cavalry leader is alone, attached to an army, or out raiding.</about>

    <needs properties="active came_from cp orders owner rail_cut" actions="activate burn-depot convert rally"
           events="assault attrition"
           values="activation-cost attack-cost battle-modifier blocks-supply defends may-attach may-attack may-burn-own-depot
                   may-screen reaction-modifier spreads-demoralization why-idle" rules="base-cavalry">
      The standard rules for activation, contact, battle, supply and conversion, which this option changes for raiders.
    </needs>

    <needs functions="best_tactical cavalry_limit defenders_against disband enemy_of holds_enemy_force intruders
                      is_cavalry_leader is_supplied mp_left spend">
      The scripts in scripts/ define these. Keep them if you rewrite the standard rules.
    </needs>

    <script file="scripts/raider.lua"/>

    <setting id="raider-check" name="The roll that passes a raider's check" choices="above equal" default="above"/>

    <setting id="raider-size" name="A raider's strength" choices="stars cavalry" default="stars">
      <text>Standard SP equal to his stars, and a half for a brigadier; or the 1 to 4 cavalry SP of the Cavalry option.</text>
    </setting>

    <setting id="raided-depot" name="A depot, with Token Forces" choices="removed beaten" default="removed"/>

    <property of="leader" id="mode" type="choice" choices="lone attached raider">
      has_horse(self) and "raider" or Leaders.is_attached(self) and "attached" or "lone"
    </property>

    <property of="piece" id="alert" type="boolean"/>
    <property of="game" id="raid_supplied" type="boolean" reset="phase" hidden="true"/>
    <property of="game" id="interdiction_tried" type="boolean" reset="phase" hidden="true"/>
    <property of="game" id="raider_defends" type="choice" choices="first last" reset="phase"/>

    <!-- In half SP, as the horse property counts them. -->
    <value id="raider-strength" params="unit">
      setting("raider-size") == "stars" and math.max(1, 2 * unit.stars) or cavalry_limit(unit)
    </value>

    <action id="detach" name="Detach as a raider" during="usa-pulse csa-pulse" says="{unit} set(s) out as a raider">
      <param id="unit" type="piece" owner="mover" kind="leader" among="filter(pieces { side = mover }, is_cavalry_leader)"/>
    </action>

    <action id="end-raid" name="Disband a raider" during="usa-pulse csa-pulse" weight="0.05" says="{unit} end(s) the raid">
      <param id="unit" type="piece" owner="mover" kind="leader" among="filter(pieces { side = mover }, has_horse)"/>
    </action>

    <action id="cut-rail" name="Cut the railroad" during="usa-pulse csa-pulse" weight="6" says="{unit} cut(s) the railroad">
      <param id="unit" type="piece" owner="mover" among="Activation.acting()"/>
    </action>

    <action id="remove-marker" name="Remove a control marker" during="usa-pulse csa-pulse" weight="20"
            says="{unit} remove(s) the control marker">
      <param id="unit" type="piece" owner="mover" among="Activation.acting()"/>
    </action>

    <action id="interdict" name="Interdict supply" during="usa-pulse csa-pulse" says="{unit} interdict(s) supply">
      <param id="unit" type="piece" owner="mover" among="Activation.acting()"/>
    </action>

    <action id="defend" name="Choose when the raider defends" during="decision" usually="always"
            says="{mover} choose(s) when the raider defends: {order}">
      <param id="order" type="choice" choices="first last"/>
      <effect>game.raider_defends = order</effect>
    </action>

    <rule id="raiders" replaces="base-cavalry" cite="Raider" covers="CAV-112 CAV-113 CAV-117 CAV-118 CAV-121">
      <text>Cavalry leaders move no SP. A raider has strength of his own and 6 MP, and adds his tactical rating in combat.</text>
      <modify value="command-limit" op="set" when="unit.cavalry">0</modify>
      <modify value="allowance" op="set" when="has_horse(unit)">6</modify>
      <modify value="strength" op="add" when="has_horse(unit)">unit.horse / 2</modify>
      <modify value="battle-modifier" op="add" when="commander_of(force) and has_horse(commander_of(force))">
        commander_of(force).tactical
      </modify>
    </rule>

    <rule id="detaching" cite="Raider" covers="CAV-115 CAV-116 CAV-117 CAV-119">
      <text>
        A cavalry leader in supply in friendly territory becomes a raider for 1 CP and an initiative check. He stays one until
        he is disbanded or attached.
      </text>
      <require on="detach" message="Detaching takes a cavalry leader who is not yet raiding, and 1 CP.">
        unit.cavalry and not has_horse(unit) and mover.cp > 0
      </require>
      <require on="detach" message="{unit} is not in supply in friendly territory at {unit.at}.">
        territory_of(unit.at) == mover and is_supplied(unit)
      </require>
      <then on="detach">
        Activation.pay(mover, 1)
        game.orders = "finished"
        if raider_passes(unit) then unit.horse, unit.attached_to, unit.alert = value("raider-strength", unit), nil, false end
        result("mode", unit.mode)
      </then>
    </rule>

    <rule id="raider-operations" cite="Raider" covers="CAV-120">
      <text>Each operation of a raider takes 1 CP and an initiative check.</text>
      <modify value="activation-cost" op="set" when="unit.cavalry">1</modify>
      <require on="activate" when="has_horse(unit)" message="{unit} is a raider, and is paid for in CP.">
        pay ~= "difference"
      </require>
      <then on="activate" when="has_horse(unit)">
        game.raid_supplied = is_supplied(unit)
        if not raider_passes(unit) then game.orders = "failed" end
      </then>
      <require on="cut-rail remove-marker interdict"
               message="{unit} {has_horse(unit) and value('why-idle', unit) or 'is not a raider'}.">
        has_horse(unit) and Activation.may_act(unit)
      </require>
    </rule>

    <rule id="raider-morale" cite="Raider" covers="CAV-123 CAV-124 CAV-125 CAV-126">
      <text>
        Demoralization does not pass to or from a raider. To rally he must also pass an initiative check. He disbands if he
        fails it, or if attrition would cost him an SP.
      </text>
      <modify value="spreads-demoralization" op="set" when="has_horse(unit) or has_horse(other)">false</modify>
      <then on="rally" when="has_horse(unit)">if not raider_passes(unit) then disband(unit) end</then>
      <then on="attrition" when="has_horse(unit)">disband(unit)</then>
    </rule>

    <rule id="ending-a-raid" cite="Raider" covers="CAV-119 CAV-127 CAV-128">
      <text>A raider may disband and move as a leader for 1 CP, or attach to an army in his hex for nothing.</text>
      <require on="end-raid" message="Disbanding takes a raider and 1 CP.">has_horse(unit) and mover.cp > 0</require>
      <then on="end-raid">
        Activation.pay(mover, 1)
        disband(unit)
        Activation.start(unit)
      </then>
      <modify value="may-attach" op="set" when="unit.cavalry">is_army(general)</modify>
      <then on="attach" when="has_horse(unit)">disband(unit)</then>
    </rule>

    <rule id="eyes-of-the-army" cite="Raider" covers="CAV-129 CAV-130 CAV-131">
      <text>
        An attached cavalry leader adds his tactical rating to his army's reactions and battles, and no raider can screen it.
      </text>
      <modify value="reaction-modifier" op="add">best_tactical(attached_cavalry(Leaders.force(general)))</modify>
      <modify value="battle-modifier" op="add">best_tactical(attached_cavalry(force))</modify>
      <modify value="may-screen" op="set" when="#attached_cavalry(intruders()) > 0">false</modify>
    </rule>

    <rule id="separate-defence" cite="Raider" covers="CAV-132">
      <text>A raider stacked with friendly SP defends in an action of his own, before or after theirs as his owner chooses.</text>
      <then on="assault" when="shares_hex_with_raider(unit.at, enemy_of(unit.side))">decide(enemy_of(unit.side), "defend")</then>
      <modify value="defends" op="set"
              when="shares_hex_with_raider(unit.at, unit.side) and (game.raider_defends == 'first') ~= has_horse(unit)">
        false
      </modify>
    </rule>

    <rule id="fit-to-raid" cite="Raider" covers="CAV-133">
      <text>To fight, wreck, retake or interdict, a raider must be in good order and have begun his move in supply.</text>
      <require on="cut-rail remove-marker interdict convert" when="has_horse(unit) and unit == game.active"
               message="{unit} {unit.demoralized and 'is demoralized' or 'began his move out of supply'}.">
        game.raid_supplied and not unit.demoralized
      </require>
      <modify value="may-attack" op="set" when="has_horse(unit)">game.raid_supplied</modify>
    </rule>

    <rule id="raiding-depots" cite="Raider" covers="CAV-134">
      <text>A raider may consume either side's depot, and is then in supply for the rest of his move.</text>
      <modify value="may-burn-own-depot" op="set">has_horse(unit)</modify>
      <require on="burn-depot" when="has_horse(unit) and setting('raided-depot') == 'beaten'"
               message="{defenders_against(unit)} must be beaten first.">
        #defenders_against(unit) == 0
      </require>
      <then on="depot-taken">game.raid_supplied = true</then>
    </rule>

    <rule id="raider-combat" cite="Raider" covers="CAV-136">
      <text>A raider pays 1 MP to start a combat.</text>
      <modify value="attack-cost" op="add" when="has_horse(unit)">1</modify>
      <require on="move" when="has_horse(unit) and holds_enemy_force(path[#path], mover)"
               message="{unit} would reach {path[#path]} without the 1 MP to attack.">
        mp_left(unit) > path.cost
      </require>
    </rule>

    <rule id="cutting-rail" cite="Raider" covers="CAV-137">
      <text>A raider cuts the railroad in his hex for 1 MP.</text>
      <require on="cut-rail" message="Cutting takes an unbroken railroad and 1 MP; {unit} has {mp_left(unit)}.">
        unit.at:has_feature("rail") and not unit.at.rail_cut and mp_left(unit) >= 1
      </require>
      <then on="cut-rail">
        spend(1)
        unit.at.rail_cut = true
      </then>
    </rule>

    <rule id="raider-conversion" cite="Raider" covers="CAV-135 CAV-138 CAV-139 CAV-140 CAV-142">
      <text>A raider retakes a city in his own territory for 1 MP. He converts no other city, and no depot or railroad.</text>
      <require on="convert" when="has_horse(unit)" message="{unit} is a raider, and cannot convert the {what} at {unit.at}.">
        what == "city" and territory_of(unit.at) == mover
      </require>
    </rule>

    <rule id="removing-markers" cite="Raider" covers="CAV-141">
      <text>For 2 MP a raider removes the enemy's control marker from a border state city, which turns neutral.</text>
      <require on="remove-marker"
               message="This takes an enemy-held border city and 2 MP; {unit} is at {unit.at} with {mp_left(unit)}.">
        unit.at:in_region("border") and unit.at.owner == enemy_of(mover) and mp_left(unit) >= 2
      </require>
      <then on="remove-marker">
        spend(2)
        Conversion.take(unit.at, nil)
      </then>
    </rule>

    <rule id="raider-interdiction" cite="Raider" covers="CAV-143 CAV-144 CAV-145 CAV-146">
      <text>
        A raider blocks supply only when on alert. On entering a hex he may roll once: above his initiative, and if he can pay
        the difference in MP, he is on alert until he moves.
      </text>
      <modify value="blocks-supply" op="set" when="has_horse(unit)">unit.alert</modify>
      <require on="interdict" message="{unit} may roll once, on entering a hex.">
        game.came_from ~= nil and not game.interdiction_tried
      </require>
      <then on="interdict">
        local margin = initiative_check(unit)
        game.interdiction_tried = true
        unit.alert = margin > 0 and mp_left(unit) >= margin
        if unit.alert then spend(margin) end
        result("alert", unit.alert and "yes" or "no")
      </then>
      <then on="piece-moved">unit.alert, game.interdiction_tried = false, false</then>
    </rule>

    <rule id="fallen-raider" cite="Raider">
      <text>A raider's force goes when he is killed or wounded.</text>
      <then on="leader-fell">unit.horse = 0</then>
    </rule>
  </variant>
</part>

<?xml version="1.0" encoding="UTF-8"?>
<part>
  <value id="conversion-cost" params="unit what" says="converting the {what} costs {unit} {value}">
    chart("conversion"):lookup(what)
  </value>

  <value id="may-burn-own-depot" params="unit">false</value>

  <event id="depot-taken" params="unit"/>

  <action id="convert" name="Convert" during="usa-pulse csa-pulse" weight="6" says="{unit} convert(s) the {what}">
    <param id="unit" type="piece" owner="mover" among="Activation.acting()"/>
    <param id="what" type="choice" choices="city rail stockade depot"/>
    <effect>spend(value("conversion-cost", unit, what))</effect>
  </action>

  <action id="burn-depot" name="Destroy a depot" during="usa-pulse csa-pulse" weight="3" says="{unit} destroy(s) the depot">
    <param id="unit" type="piece" owner="mover" among="Activation.acting()"/>
    <effect>
      local depot = token_at(unit.at, "depot", enemy_of(mover)) or token_at(unit.at, "depot")
      if depot then depot:remove() end
      spend(0)
      emit("depot-taken", unit)
    </effect>
  </action>

  <action id="repair" name="Repair the railroad" during="usa-pulse csa-pulse" weight="8" says="{unit} repair(s) the railroad">
    <param id="unit" type="piece" owner="mover" among="Activation.acting()"/>
    <effect>
      spend(FIGURES["repair-mp"])
      unit.at.rail_cut = false
    </effect>
  </action>

  <rule id="conversion" cite="B7.1, Tokens f" covers="CAV-13">
    <text>Troops take over a city, railroad, stockade or depot in their hex by paying its MP, once nothing defends it.</text>
    <require on="convert" message="{unit} has no troops, or there is no {what} to convert in {unit.at}.">
      has_troops(unit) and can_be_converted(unit.at, what, mover)
    </require>
    <require on="convert" message="{defenders_against(unit)} must be beaten first.">#defenders_against(unit) == 0</require>
    <require on="convert"
             message="Converting costs {value('conversion-cost', unit, what)} MP, and {unit} has {mp_left(unit)} left.">
      mp_left(unit) >= value("conversion-cost", unit, what)
    </require>
    <then on="convert">
      if what == "city" then
        take_city(unit.at, mover)
      elseif what == "rail" then
        unit.at.rail_owner = mover
      elseif token_at(unit.at, what) then
        token_at(unit.at, what).side = mover
      else
        place_token(mover.id, what, unit.at.id)
      end
    </then>
  </rule>

  <rule id="burning-depots" cite="B7.2">
    <text>Troops may destroy an unguarded enemy depot in their hex.</text>
    <require on="burn-depot" message="{unit} has no depot to destroy in {unit.at}.">
      has_troops(unit) and not holds_enemy_force(unit.at, mover)
        and token_at(unit.at, "depot", not value("may-burn-own-depot", unit) and enemy_of(mover) or nil) ~= nil
    </require>
  </rule>

  <rule id="repairs" cite="B7.3">
    <text>Standard SP repair a cut railroad in their hex, for MP.</text>
    <require on="repair">unit.at.rail_cut and has_infantry(unit) and mp_left(unit) >= FIGURES["repair-mp"]</require>
  </rule>
</part>

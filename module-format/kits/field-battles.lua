-- The battle for game.battlefield: the rolls, the winner and the losses.

FieldBattles = {}

local options, modifiers = kits.field_battles.options, kits.field_battles.entries.modifier
local enemy_of, ROLES = Forces.enemy_of, { "attacker", "defender" }

Conditions.attach_all(modifiers, { unit = true })
Forces.demand_kit(options, options.fort, "A fort", kits.garrisons, "Garrisons")
Forces.demand_kit(options, options.defeat, "The price of defeat", kits.victory, "Victory")
if not (options.own or kits.contact) then
  wargame.warn(options, "Nothing brings a battle about.", "Add the kit Contact, or say that the module's own rules start one.")
end
if not (options.own_rout or kits.falling_back) then
  wargame.warn(options, "The loser of a battle would stay where he is.",
    "Add the kit Falling back, or say that the module's own rules drive him off.")
end
if kits.cards and kits.cards.options.before_combat and not kits.combat then
  wargame.warn(kits.cards.options, "No response is offered before a field battle by this answer.", "Offer it in the kit Contact.")
end

-- Victory counts only what Units takes off a counter.
local are_losses_counted = Units.have_leaders or
  (kits.units.options.steps == kits.forces.options.strength and kits.forces.entries.spent[1] and not kits.garrisons)
for _, entry in ipairs(kits.victory and not are_losses_counted and kits.victory.entries.loss or {}) do
  if entry.per ~= "unit" then
    wargame.warn(entry, "Not all the strength points lost in a field battle would score.",
      "Score units, or defeats. Points score only as the steps of units that are lost with the last, and with no garrisons.")
  end
end

local ends_events = kits.cards and any(kits.cards.entries.card_event, function(entry) return entry.lasts == "combat" end)
local may_end_game = kits.victory and kits.victory.entries.sudden_death[1] and not options.own

for _, entry in ipairs(modifiers) do
  entry.covers = #entry.places > 0 and Units.set_of(Units.hexes_in(entry.places))
  if not (entry.add or entry.shift) then wargame.fault(entry, "This modifies nothing.", "Give a number to add, or columns.") end
  if entry.shift and options.method == "opposed" then
    wargame.fault(entry, "Opposed rolls have no columns to shift.", "Give a number to add.")
  end
end

-- Modifiers

function FieldBattles.generalship(who, rating)
  local commander = Forces.commander(who.combatants)
  return commander and Units.factor(commander, rating) or 0
end

-- Any strength at all has the best odds against none.
local function ratio(own, other)
  return own > 0 and own / other or 0
end

function FieldBattles.odds(who)
  return ratio(who.battle_strength, enemy_of[who].battle_strength)
end

function FieldBattles.applies(entry, who, field)
  if entry["for"] == (who == game.attacker and "defender" or "attacker") then return false end
  if entry.covers and not entry.covers[field] then return false end
  if #entry.across > 0 and not (game.came_from and Units.crosses(game.came_from, field, entry.across)) then return false end
  return Forces.fits(entry, who.combatants)
end

-- The rolls. Each way gives the chart's loss for each role, with the role that wins.

local function higher(attacker, defender)
  return attacker > defender and "attacker" or defender > attacker and "defender" or options.tie
end

local function figure_for(id, who, field)
  return value(id, who, field, who.combatants, enemy_of[who].combatants)
end

local function roll_each(field, party, strength)
  local score, inflicts, is_fire = {}, {}, options.method == "fire"
  for _, role in ipairs(ROLES) do
    local points = is_fire and strength[role] or strength.attacker + strength.defender
    local column = BattleCharts.column(points, is_fire and figure_for("battle-shift", party[role], field) or 0)
    score[role] = show(role, Units.roll(options.dice, options.faces) + figure_for("battle-modifier", party[role], field))
    inflicts[role] = (points > 0 or not is_fire) and BattleCharts.cell(score[role], column) or 0
  end
  local merit = is_fire and inflicts or score
  return { attacker = inflicts.defender, defender = inflicts.attacker }, higher(merit.attacker, merit.defender)
end

local function roll_on_odds(field, party, strength)
  local function net(id) return figure_for(id, party.attacker, field) - figure_for(id, party.defender, field) end
  local column = BattleCharts.column(ratio(strength.attacker, strength.defender), net("battle-shift"))
  local total = show("modified roll", Units.roll(options.dice, options.faces) + net("battle-modifier"))
  local cell = BattleCharts.cell(total, column)
  result("attack", strength.attacker)
  result("defence", strength.defender)
  result("odds", column.claim)
  result("roll", total)
  result("outcome", cell.key)
  local harm = cell.harm or cell
  return cell, cell.winner or higher(harm.defender, harm.attacker)
end

-- The battle

local function in_points(figure, role, strength)
  if options.losses == "points" then return figure end
  local whole = options.losses == "own" and strength[role] or math.min(strength.attacker, strength.defender)
  return Units.round(whole * figure / 100, "up")
end

local function suffer(who, units, figure, has_won)
  local points = figure > 0 and Units.round(value("battle-loss", who, figure), "up") or 0
  local strength = Forces.strength(game.battlefield, who, units)
  local loss = math.min(points, strength - (has_won and options.survivor and 1 or 0))
  if loss > 0 then emit("points-lost", who, units, loss) end
  emit("hit", units, points, math.max(0, points - strength))
end

function FieldBattles.join(field)
  local defender = enemy_of[game.attacker]
  if Forces.can_fight(field, defender) then
    decide(game.attacker, "fight", { field = field })
  else
    emit("driven-off", defender, Forces.at(field, defender))
    if may_end_game then later("reckoning") end
  end
end

local function resolve(units, general)
  local field, party = game.battlefield, { attacker = game.attacker, defender = enemy_of[game.attacker] }
  local strength = {}
  emit("battle-begins", field)
  for _, role in ipairs(ROLES) do
    units[role] = units[role] or value("combatants", party[role], field)
    party[role].combatants = units[role]
  end
  emit("before-battle", units.attacker, units.defender)
  for _, role in ipairs(ROLES) do
    strength[role] = figure_for("battle-strength", party[role], field)
    party[role].battle_strength = strength[role]
  end
  local size = BattleCharts.size(show("SP engaged", strength.attacker + strength.defender))
  local losses, victor = (options.method == "odds" and roll_on_odds or roll_each)(field, party, strength)
  local loser = party[victor] and enemy_of[party[victor]]
  if size then result("size", size) end
  result("winner", loser and party[victor].id or "nobody")
  if loser then emit("battle-lost", loser, units[victor == "attacker" and "defender" or "attacker"], size) end
  local harm = losses.harm or losses
  emit("fought", general, units.attacker, units.defender, harm.attacker > 0, harm.defender > 0)
  for _, role in ipairs(ROLES) do
    if harm[role] > 0 then suffer(party[role], units[role], in_points(losses[role], role, strength), role == victor) end
  end
  emit("battle-ends", field, loser, losses.key)
  if ends_events then later("combat-flags-end") end
  if may_end_game then later("reckoning") end
end

function FieldBattles.fight()
  resolve {}
end

-- A battle in the general's own space, between just these units.
function FieldBattles.attack(general, attackers, defenders)
  game.battlefield, game.attacker = general.at, general.side
  resolve({ attacker = attackers, defender = defenders }, general)
end

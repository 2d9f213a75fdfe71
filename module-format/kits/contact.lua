-- What happens as a force enters a space: interception, retreat before battle, and the meeting of those who stay.

Contact = {}

local options, entries = kits.contact.options, kits.contact.entries
local enemy_of = Forces.enemy_of

Conditions.attach_all(entries.modifier, { unit = true })
Conditions.attach_all(entries.barred, { unit = true, step = true })
Forces.demand_kit(options, options.withdrawal, "Retreat before battle", kits.falling_back, "Falling back")
Forces.demand_kit(options, options.responses, "A response card", kits.cards, "Cards")
Forces.mind_movement(options, "nobody is attacked or intercepted")
if options.responses and kits.cards and not any(kits.cards.entries.card_event, function(entry) return entry.response end) then
  wargame.warn(options, "No card is a response.", "In the kit Cards, mark an event as one.")
end
if Units.can_besiege and #kits.sieges.options.enter_phases == 0 then
  wargame.warn(options, "A force that comes to relieve a fortress would be inside at once, and could not fight.",
    'In the kit Sieges, answer "Field units may go inside in".')
end
if options.test ~= "total" and not options.rating then
  wargame.fault(options, "The roll is compared with a rating, and none is named.", 'Answer "His rating".')
end

-- Attempts

local function is_for(entry, attempt)
  return (entry.attempt or attempt) == attempt
end

function Contact.applies(entry, general, attempt)
  return is_for(entry, attempt) and Forces.fits(entry, Forces.under(general))
end

local function is_barred(general, attempt, to)
  return entries.barred[1] and
    any(entries.barred, function(entry) return is_for(entry, attempt) and entry.holds(general, to, general.at) end)
end

local function leads_troops(general)
  if not (Forces.has_troops(general) and Forces.is_leader(general)) then return false end
  local serves = (kits.armies and Armies.is_subordinate(general)) or (Units.have_leaders and Leaders.is_attached(general))
  return not serves and Forces.takes_part(general)
end

local function succeeds(general, attempt)
  local total = Units.roll(options.dice, options.faces) + value("reaction-modifier", general, attempt)
  if options.test == "total" then return result("success", total >= options.needed) end
  return result("success", (total > Units.factor(general, options.rating)) == (options.test == "above"))
end

function Contact.offer_response(who)
  if options.responses and Forces.strength(game.battlefield, who) > 0 then Cards.offer_response(who) end
end

-- Interception

function Contact.bar_to_interception(general)
  local field = game.battlefield
  if not (Units.is_unit(general) and leads_troops(general) and general.at:is_next_to(field)) then
    return general .. " leads no troops next to " .. field .. "."
  end
  if options.interception == "once" and general.tried_interception then return general .. " has already tried to intercept." end
  if Forces.is_defended(general.at, general.side) then return general .. " faces the enemy in " .. general.at .. "." end
  return is_barred(general, "intercept", field) and general .. " may not intercept into " .. field .. "."
end

-- The same for a unit that is next to the space, without the words: each step of a move asks.
local function can_intercept(general, field)
  if not leads_troops(general) or (options.interception == "once" and general.tried_interception) then return false end
  local who, from = general.side, general.at
  return not (Forces.is_defended(from, who) or is_barred(general, "intercept", field)) and value("is-open", who, from, field)
end

function Contact.interceptors(who)
  local field = game.battlefield
  return filter(Units.enemies_beside(field, enemy_of[who]), function(general) return can_intercept(general, field) end)
end

local function may_be_intercepted(unit, who, place)
  local near = Units.enemies_beside(place, who)
  for i = 1, #near do
    if can_intercept(near[i], place) then return Forces.has_troops(unit) end
  end
  return false
end

function Contact.intercept(general, target)
  if options.interception == "once" then general.tried_interception = true end
  if not succeeds(general, "intercept") then return end
  Forces.stop(target)
  Forces.relocate(Forces.under(general), game.battlefield)
  Contact.offer_response(general.side)
  later("forces-meet", target)
end

-- Retreat before battle

function Contact.bar_to_withdrawal(general, to)
  local field = game.battlefield
  if general.at ~= field or not (Units.is_unit(general) and leads_troops(general)) then
    return general .. " leads no troops in " .. field .. "."
  end
  if is_barred(general, "withdraw", to) then return general .. " may not retreat before battle to " .. to .. "." end
  return FallingBack.hindrance(general.side, Forces.under(general), to)
end

function Contact.ways_out(general)
  return filter(FallingBack.refuges(general.side, Forces.under(general)), function(to)
    return not is_barred(general, "withdraw", to)
  end)
end

local function can_withdraw(general)
  if not leads_troops(general) then return false end
  if entries.barred[1] then return #Contact.ways_out(general) > 0 end
  return FallingBack.has_refuge(general.side, Forces.under(general))
end

function Contact.withdraw(general, to)
  if succeeds(general, "withdraw") then
    Forces.relocate(Forces.under(general), to)
    emit("space-entered", to)
  end
  if options.withdrawal == "one" then Contact.offer_response(general.side) end
end

function Contact.offer_withdrawal(general)
  if not can_withdraw(general) then return end
  offer(general.side, options.logged, options.logged == "react" and { unit = general } or { general = general })
end

function Contact.offer_choices(who)
  local field = game.battlefield
  if options.withdrawal == "each" then
    for _, unit in ipairs(Forces.at(field, who)) do emit("contact", unit) end
    return later("response-due", who)
  end
  local choices = options.withdrawal and any(Forces.at(field, who), can_withdraw) and { options.logged } or {}
  if options.responses and Forces.strength(field, who) > 0 and Cards.may_respond(who) then table.insert(choices, "respond") end
  if #choices > 0 then offer(who, choices, { field = field }) end
end

-- Entering

-- Where a force may move on, a path may run through defenders who could get away, and ends there if they do not.
function Contact.is_sure_to_stop(place, who)
  if not Forces.is_defended(place, who) then return false end
  return not options.goes_on or Forces.garrison(place, enemy_of[who]) > 0
end

function Contact.enter(unit, from, to)
  local who = unit.side
  local is_attack = Forces.is_defended(to, who)
  if not (is_attack or (options.interception and may_be_intercepted(unit, who, to))) then return end
  game.battlefield, game.came_from, game.attacker = to, from, who
  if not is_attack then return offer(enemy_of[who], "intercept", { target = unit }) end
  if not options.goes_on then Forces.stop(unit) end
  emit("attacked", enemy_of[who], unit)
  later("forces-meet", unit)
end

-- Field battles drives off generals without troops, and they do not hold up a force that may move on.
local brushes_aside = kits.field_battles and kits.falling_back and not kits.field_battles.options.own

function Contact.meet(unit)
  local field = game.battlefield
  if unit.at ~= field or not Forces.is_defended(field, unit.side) then return end
  if options.goes_on and (not brushes_aside or Forces.can_fight(field, enemy_of[unit.side])) then Forces.stop(unit) end
  emit("battle-joined", field)
end

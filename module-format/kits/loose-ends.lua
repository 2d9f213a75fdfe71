-- Warns of what one kit begins and none finishes: a disruption that never ends, and a level of victory that nobody can reach.
-- It keeps quiet if the module's own rules or scenarios name the thing, since those may do what the kits do not.

local function disrupts(entry)
  return any(joined({ entry.attacker }, { entry.defender }, { entry.either }), function(text) return text:contains("disrupt") end)
end

local function cause_of_disruption()
  local function answers_of(kit, id, answer) return kit and kit.options[id] == answer and kit.options end
  return (kits.results and find(kits.results.entries.result, disrupts)) or answers_of(kits.stacking, "excess", "disrupt") or
    answers_of(kits.supply_lines, "lack", "disrupted") or answers_of(kits.melee, "disrupts", "all") or
    answers_of(kits.melee, "disrupts", "loser")
end

local function has_sequel()
  local recoveries = kits.turn_conditions and kits.turn_conditions.entries.recovery or {}
  local morale = kits.morale and kits.morale.options
  local function hits_the_disrupted(entry)
    return any(entry.where, function(where) return any(where.has, function(test) return test.property == "disrupted" end) end)
  end
  -- Where a second disruption does more, the first may be meant to last.
  if kits.results and any(kits.results.entries.result, hits_the_disrupted) then return true end
  return kits.by_hand or (morale and (morale.command_phases[1] or morale.rallied == "steady")) or
    any(recoveries, function(entry) return entry.from == "disrupted" end) or wargame.mentions("disrupted")
end

local cause = cause_of_disruption()
if cause and not has_sequel() then
  wargame.warn(cause, "A unit that is disrupted never recovers.", "Add a recovery to the kit Turn conditions.")
end

-- Nil where it cannot be told.
local function most_points(who)
  local entries, turns = kits.victory.entries, wargame.last_turn()
  local sources = joined(entries.objective, entries.bonus)
  if not turns or #entries.loss + #entries.exited > 0 or any(sources, function(it) return it.per_unit or it.points < 0 end) or
    kits.cards or kits.garrisons or kits.armies or kits.casualties or kits.field_battles or kits.by_hand or
    wargame.mentions("points") or wargame.mentions("Victory") then
    return nil
  end
  return sum(filter(sources, function(it) return (it.side or who) == who end), function(it)
    return it.points * (it.places and #Units.hexes_in(it.places) or 1) * (it.scored == "turn" and turns or 1)
  end)
end

local levels = filter(kits.victory and kits.victory.options.measure ~= "ratio" and kits.victory.entries.level or {},
  function(level) return level.at_least end)
local limit = levels[1] and most_points(kits.victory.options.of)
for _, level in ipairs(limit and levels or {}) do
  if level.at_least > limit + 1e-9 then
    wargame.warn(level, string.format("This level is never reached: %s can score %g at most.", side(kits.victory.options.of).name,
      limit), "Correct the figure, or add a way to score.")
  end
end

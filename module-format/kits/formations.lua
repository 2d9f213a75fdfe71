-- Which changes of formation are open to a unit, and what they cost.

Formations = {}

local options, entries = kits.formations.options, kits.formations.entries

Conditions.attach_all(entries.change, { unit = true })
if #entries.change == 0 then wargame.fault(options, "No unit can change formation.", 'Add a "Change of formation".') end

-- The kit Movement keeps no account of a move that is over. Overruns do, and so does facing that has a cost.
Formations.keeps_march_account = not (kits.facing and kits.facing.options.cost and #kits.facing.options.phases > 0)
Formations.keeps_account = Formations.keeps_march_account and not Units.can_overrun

local function has_formation(unit)
  return Units.is_unit(unit) and unit:has(options.property)
end

-- The formation that a word of a log names, whatever its capitals, or nil.
local function named(unit, word)
  return has_formation(unit) and wargame.read_value(unit, options.property, word) or nil
end

local function is_formation(unit, name)
  return named(unit, name) == name
end

function Formations.is_misspelt(unit, word)
  return has_formation(unit) and not named(unit, word)
end

-- A formation that no unit of a scenario can take is misspelt. The answer has the form of set-up-faults.
function Formations.faults(placements)
  local units, faults = filter(map(placements, function(each) return each.counter end), has_formation), {}
  for _, entry in ipairs(units[1] and entries.change or {}) do
    for _, name in ipairs({ entry.from, entry.to }) do
      if not any(units, function(unit) return is_formation(unit, name) end) then
        faults[#faults + 1] = { "No unit here can have " .. name .. " as its " .. options.property .. ".",
          "Correct the change of formation, or add that choice to the property." }
      end
    end
  end
  return faults
end

-- The formation that the entry would give the unit, if it fits.
local function outcome_of(entry, unit)
  local now = has_formation(unit) and unit[options.property]
  local new = now == entry.from and entry.to or entry.back and now == entry.to and entry.from
  return new and is_formation(unit, new) and entry.holds(unit) and new or nil
end

function Formations.open_to(unit)
  local open = {}
  for _, entry in ipairs(entries.change) do open[#open + 1] = outcome_of(entry, unit) end
  return Units.distinct(open)
end

function Formations.complaint(unit)
  local open = Formations.open_to(unit)
  return unit .. (#open > 0 and " can change only to " .. table.concat(open, " or ") .. "." or " cannot change formation.")
end

local function entry_for(unit, word)
  local formation = named(unit, word)
  return formation and find(entries.change, function(entry) return outcome_of(entry, unit) == formation end)
end

function Formations.may_change(unit, word)
  return entry_for(unit, word) ~= nil
end

local function asks_formation(where)
  return any(where.has, function(test) return test.property == options.property end)
end

-- The changes of allowance that keep a formation from moving, such as a square or unlimbered guns.
local roots = filter(kits.movement.entries.modifier, function(entry)
  return (entry.set == 0 or entry.times == 0) and any(entry.where, asks_formation)
end)

-- What the unit has left to pay with.
function Formations.points(unit)
  if not Conditions.first(roots, unit) then return value("allowance", unit) end
  return math.max(0, Units.factor(unit, kits.movement.options.allowance) - unit.spent)
end

-- A change that the unit may not make has no price.
function Formations.cost(unit, word)
  local entry = entry_for(unit, word)
  return entry and (entry.cost or Formations.points(unit) + unit.spent) or 0
end

function Formations.change(unit, word)
  local formation, entry = named(unit, word), entry_for(unit, word)
  if not formation then return end
  unit.spent = unit.spent + Formations.cost(unit, word)
  unit[options.property] = formation
  -- The new formation may have the greater allowance.
  if entry and not entry.cost then unit.spent = unit.spent + value("allowance", unit) end
end

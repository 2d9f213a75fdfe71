-- What follows a melee that is won: the retreat, the units that are overrun, and the advance.

MeleeRetreats = {}

local options, entries = kits.melee.options, kits.melee.entries

Conditions.attach_all(entries.stand, { unit = true })

local function stands(unit)
  return Conditions.first(entries.stand, unit) ~= nil
end

function MeleeRetreats.fugitives(hex, who)
  return filter(Units.friends(hex, who), function(unit) return not stands(unit) end)
end

function MeleeRetreats.has_room(units, hex)
  return not kits.stacking or Stacking.fits(units, hex)
end

function MeleeRetreats.is_cut_off(hex, who)
  return kits.zones_of_control ~= nil and Zones.covers(hex, who) and not value("may-retreat-into-zone")
end

local is_held = options.any_counter and wargame.holds_enemy or Units.holds_enemy

local function can_all_go(units, to)
  return MeleeRetreats.has_room(units, to) and not any(units, function(unit) return Melee.obstacle(unit, to) end)
end

function MeleeRetreats.refuges(from, who)
  local stack = MeleeRetreats.fugitives(from, who)
  return filter(#stack > 0 and from:neighbors() or {}, function(to)
    if to.is_box or is_held(to, who) or MeleeRetreats.is_cut_off(to, who) then return false end
    if value("may-retreat-in-part") then return any(stack, function(unit) return can_all_go({ unit }, to) end) end
    return can_all_go(stack, to)
  end)
end

function MeleeRetreats.drive_out(hex, attackers)
  for _, who in ipairs(Units.without(sides(), { attackers[1].side })) do
    if #MeleeRetreats.refuges(hex, who) > 0 then
      Units.decide(who, "retreat", { from = hex })
    else
      for _, unit in ipairs(MeleeRetreats.fugitives(hex, who)) do Casualties.eliminate(unit) end
    end
  end
  later("hex-carried", hex, attackers)
end

-- The retreat that is being judged

local function is_follower(counter)
  return contains(options.followers, counter.kind)
end

function MeleeRetreats.why_astray(units, from, to)
  if is_held(to, mover) then return "The enemy holds " .. to .. "." end
  if to.is_box or not to:is_next_to(from) then return to .. " is not next to " .. from .. "." end
  local stranger = Units.without(units, MeleeRetreats.fugitives(from, mover))[1]
  if stranger and stranger.at == from and is_follower(stranger) then return stranger .. " goes along, and is not named." end
  return stranger and stranger .. " may not retreat from the melee in " .. from .. "."
end

function MeleeRetreats.why_apart(units, from, to)
  if not MeleeRetreats.has_room(units, to) then return Stacking.complaint(to, mover, units) end
  local stack = MeleeRetreats.fugitives(from, mover)
  local left = Units.without(stack, units)
  return #left > 0 and (not value("may-retreat-in-part") or can_all_go(stack, to)) and
    tostring(left) .. " may not be left behind."
end

-- A retreat that nobody asked for costs the units that stay nothing.
function MeleeRetreats.go(units, to)
  local from = asked and asked.from
  for _, unit in ipairs(from and Units.without(MeleeRetreats.fugitives(from, mover), units) or {}) do
    Casualties.eliminate(unit)
  end
  local followers = from and filter(from:pieces { side = mover }, is_follower) or {}
  for _, counter in ipairs(Units.distinct(joined(units, followers))) do Units.move(counter, { to }) end
end

-- Taking the hex

function MeleeRetreats.clear(hex, attackers)
  local victor = attackers[1].side
  for _, unit in ipairs(filter(Units.enemies(hex, victor), stands)) do emit("unit-overrun", unit) end
  if not Units.holds_enemy(hex, victor) then emit("hex-cleared", hex, attackers) end
end

function MeleeRetreats.advance(hex, attackers)
  local function can_advance(unit) return Units.is_on_map(unit) and MeleeRetreats.has_room({ unit }, hex) end
  if options.advance == "chosen" then
    local victors = filter(attackers, can_advance)
    return victors[1] and offer(victors[1].side, "take-hex", { hex = hex, victors = victors })
  end
  for _, unit in ipairs(options.advance == "first" and { attackers[1] } or attackers) do
    if can_advance(unit) then Units.move(unit, { hex }) end
  end
end

-- Whether one hex can be seen from another.

Sight = {}

local options, entries = kits.sight.options, kits.sight.entries

Conditions.attach_all(entries.visibility, {})
if options.climb and not kits.movement then
  wargame.fault(options, "Climbing costs movement points, and nothing moves.", "Add the kit Movement.")
end

local cover_heights = {}
for _, entry in ipairs(entries.obstacle) do
  for _, hex in ipairs(Units.hexes_in(entry.places)) do cover_heights[hex] = math.max(cover_heights[hex] or 0, entry.levels) end
end

local troops, is_sloping, needs_both = options.troops, options.blocks == "slope", options.hexside == "both"
local eye_level = options.blocks == "both" and math.max or math.min

-- The line is at that level where it starts, and rises so much with each hex.
local function blocks(hex, from, level, rise)
  local added = cover_heights[hex] or 0
  if troops and troops > added and any(hex:pieces(), Units.is_unit) then added = troops end
  return hex.elevation + added > (rise and level + rise * from:distance(hex) + 1e-9 or level)
end

-- Whether nothing blocks the line, whatever the visibility.
function Sight.is_clear(from, to, distance)
  if distance <= 1 then return true end
  if not (from.column and to.column) or from.map ~= to.map then return false end
  local near, far, line = from.elevation, to.elevation, from:line_to(to)
  local level, rise = is_sloping and near or eye_level(near, far), is_sloping and (far - near) / distance
  for i = 1, #line do
    local step = line[i]
    local is_blocked, other = blocks(step[1], from, level, rise), step[2]
    -- Along a hexside, the second hex decides unless the first has. At the map's edge, the one that is off it does not block.
    if step.hexside and is_blocked == needs_both then is_blocked = other and blocks(other, from, level, rise) end
    if is_blocked then return false end
  end
  return true
end

function Sight.sees(from, to)
  local distance = from:distance(to)
  return distance <= 1 or (distance <= value("visibility") and Sight.is_clear(from, to, distance))
end

function Sight.complaint(unit, hex)
  local visibility = value("visibility")
  return unit .. " cannot see from " .. unit.at .. " to " .. hex ..
    (unit.at:distance(hex) > visibility and ": the visibility is " .. tostring(visibility) .. "." or ": the line is blocked.")
end

local all_sides = sides()

-- All the units that a side may have to look for.
function Sight.enemies_of(who)
  if #all_sides == 2 then return Units.of(all_sides[1] == who and all_sides[2] or all_sides[1]) end
  return joined(table.unpack(map(Units.without(all_sides, { who }), Units.of)))
end

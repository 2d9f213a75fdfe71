-- Which leaders are at risk, and what becomes of them.

LeaderCasualties = {}

local options = kits.leader_casualties.options

local is_leader = Conditions.properties(options.leaders)
LeaderCasualties.is_leader = is_leader

local fates = chart(options.chart)
local rows = Printed.rolls(options.chart, fates:rows(), Units.range_of_dice(options))
for _, row in ipairs(rows) do
  row.fate = fates:text(row.heading, fates:columns()[1])
  row.is_safe = Printed.slug(row.fate) == Printed.slug(options.safe)
end
if not any(rows, function(row) return row.is_safe end) then
  wargame.fault(options, 'No roll on the chart gives "' .. options.safe .. '".', "Name the fate that leaves a leader in play.")
end
if options.fire and not kits.fire then wargame.fault(options, "Nobody fires.", "Add the kit Fire.") end
if options.melee and not kits.melee then wargame.fault(options, "There is no melee.", "Add the kit Melee.") end

function LeaderCasualties.leaders_in(hex, who)
  return filter(hex:pieces { side = who }, is_leader)
end

local function lose(leader, fate)
  emit("leader-lost", leader, fate)
  halt(leader)
  if Units.is_unit(leader) then Units.eliminate(leader) else leader:remove() end
end

-- This waits for its turn on the agenda, since what came before may have cost a leader his life already.
function LeaderCasualties.ask(leaders)
  for _, leader in ipairs(filter(leaders, Units.is_on_map)) do Units.decide(leader.side, "leader-fate", { leader = leader }) end
end

function LeaderCasualties.roll(leader)
  local row = Printed.span_for(rows, Units.roll(options.dice, options.faces, options.zero))
  result("outcome", Printed.id(row.fate))
  if not row.is_safe and is_leader(leader) then lose(leader, row.fate) end
end

function LeaderCasualties.endanger(hexes, who)
  local leaders = joined(table.unpack(map(hexes, function(hex) return LeaderCasualties.leaders_in(hex, who) end)))
  if leaders[1] then later("leaders-at-risk", leaders) end
end

function LeaderCasualties.catch(hex, captor)
  if not wargame.holds_enemy(hex, captor.side) or hex.is_box or is_leader(captor) then return end
  for _, leader in ipairs(wargame.enemies(hex, captor.side, is_leader)) do
    if all(Units.friends(hex, leader.side), is_leader) then
      if options.alone == "captured" then
        lose(leader, "captured")
      elseif all(Units.without(Units.friends(hex, captor.side), { captor }), is_leader) then
        later("leaders-at-risk", { leader })
      end
    end
  end
end

-- The kit Movement takes a unit straight to its last hex, unless it may be fired at on the way.
LeaderCasualties.hexes_skipped = kits.movement ~= nil and not Movement.is_walked

function LeaderCasualties.catch_in_passing(units, path)
  local captor = find(units, function(unit) return unit.moved and not is_leader(unit) end)
  for step = 1, captor and #path - 1 or 0 do LeaderCasualties.catch(path[step], captor) end
end

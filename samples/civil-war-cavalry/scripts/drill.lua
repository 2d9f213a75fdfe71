-- Shorthand with which the examples set out a position. No rule uses it.

-- An empty map with neutral border states, and 9 CP a side.
function clear_map()
  for _, unit in ipairs(pieces()) do
    unit.sp = 0
    unit:remove()
  end
  for _, hex in ipairs(spaces()) do hex.owner, hex.rail_owner = nil, nil end
  Conversion.share_out()
  for _, who in ipairs(sides()) do who.cp = 9 end
end

function put(id, hex, properties)
  piece(id):move_to(space(hex))
  for name, x in pairs(properties or {}) do piece(id)[name] = name == "attached_to" and piece(x) or x end
  if piece(id):has("formed") and is_cavalry_force(piece(id)) then piece(id).formed = true end
end

function garrison(who, hex, sp)
  return create("infantry", { id = "foot", side = side(who), at = space(hex), sp = sp })
end

function occupy(who, hex) Conversion.take(space(hex), side(who)) end

function is_at(id, hex) return piece(id).at == space(hex) end

function has_token(hex, sort) return token_at(space(hex), sort) ~= nil end

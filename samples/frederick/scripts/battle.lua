-- The battle in progress. Only one is fought at a time, so its state is on the game and the two sides.

function defender()
  return enemy_of(game.attacker)
end

-- The troops that an attack names: its first piece, and those that go `with` it.
function attackers_in(leader, with)
  return wargame.distinct(joined({ leader }, with))
end

function defenders_against(unit)
  return filter(Units.friends(unit.at, enemy_of(unit.side)), is_outside)
end

-- A side's troops that are still on the field.
function engaged(who)
  return filter(who.in_battle, function(unit) return unit.at == game.battlefield end)
end

function fighting_strength(who)
  return math.ceil(sum(engaged(who), function(unit) return unit.sp * unit.committed end) / 100)
end

function battle_goes_on()
  return not game.battle_decided and #engaged(game.attacker) > 0 and #engaged(defender()) > 0
end

function generalship(who)
  local leader = Forces.commander(engaged(who))
  return leader and leader.combat or 0
end

local function suffer(who, loss)
  local units = engaged(who)
  local garrison_loss = value("garrison-loss", units, loss)
  Forces.lose(filter(units, is_inside), garrison_loss)
  Forces.lose(filter(units, is_outside), loss - garrison_loss)
end

function fight_round(intensified)
  local die = roll(6)
  if not game.battlefield or not battle_goes_on() then return end
  local roles = { attacker = game.attacker, defender = defender() }
  local attack = show("attacking SP", fighting_strength(roles.attacker))
  local defence = show("defending SP", fighting_strength(roles.defender))
  local total = die + value("battle-modifier", game.battlefield)
  local outcome = chart("battle"):lookup(total, math.max(attack / defence, figure("worst-odds")))
  result("roll", total)
  result("outcome", outcome)
  for _, role in ipairs { "attacker", "defender" } do
    local loss = value("battle-loss", math.min(attack, defence), chart("losses"):lookup(outcome, role), intensified)
    loss = math.min(loss, Forces.total(engaged(roles[role])))
    result(role, loss)
    suffer(roles[role], loss)
  end
  game.battle_round = game.battle_round + 1
  local worsted = roles[chart("losses"):lookup(outcome, "morale")]
  if worsted then emit("worsted", worsted) end
  later("round-over")
  later("next-round")
end

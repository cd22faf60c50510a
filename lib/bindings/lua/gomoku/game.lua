-- A game between two seats, 1 and 2, under an opening rule.
local ffi = require("ffi")
local Board = require("gomoku.board")
local support = require("gomoku.support")

local C, check = support.C, support.check
local Game = support.class("game")
local handle, methods = Game.handle, Game.methods

function Game.create(board, opening_rule)
  opening_rule = support.text("opening_rule", opening_rule or "none")
  return Game.new(function(place)
    return C.gomoku_game_create(Board.handle(board), opening_rule, place)
  end)
end

function Game.opening_rules()
  local names = {}
  while C.gomoku_opening_rule_name(#names) ~= nil do
    names[#names + 1] = ffi.string(C.gomoku_opening_rule_name(#names))
  end
  return names
end

--- Calls `fill(buffer, capacity, count)`. Moves stay numbers, and other actions become their names.
function Game.actions(game, fill)
  local actions = support.list(fill, C.GOMOKU_MAX_ACTIONS)
  local text = ffi.new("char[?]", C.GOMOKU_ACTION_TEXT_SIZE)
  for index, action in ipairs(actions) do
    if action < C.GOMOKU_MOVE_PASS then
      check(C.gomoku_game_format_action(handle(game), action, text, ffi.sizeof(text), nil))
      actions[index] = ffi.string(text)
    end
  end
  return actions
end

for _, name in ipairs({ "offers", "legal_actions", "history" }) do
  methods[name] = function(self)
    return Game.actions(self, function(...)
      return C["gomoku_game_" .. name](handle(self), ...)
    end)
  end
end

function methods:copy()
  return Game.new(function(place)
    return C.gomoku_game_clone(handle(self), place)
  end)
end

function methods:board()
  return Board.clone(C.gomoku_game_board(handle(self)))
end

function methods:opening_rule()
  return ffi.string(C.gomoku_game_opening_rule(handle(self)))
end

function methods:duty()
  return support.name("duty", C.gomoku_game_duty(handle(self)))
end

function methods:seat_to_act()
  return C.gomoku_game_seat_to_act(handle(self)) + 1
end

function methods:colour_of(seat)
  seat = support.integer("seat", seat, 1, 2) - 1
  return support.colour_name(C.gomoku_game_colour_of(handle(self), seat))
end

function methods:stones_due()
  return C.gomoku_game_stones_due(handle(self))
end

function methods:zone()
  local bounds = ffi.new("int32_t[2]")
  check(C.gomoku_game_zone(handle(self), bounds, bounds + 1))
  return bounds[0], bounds[1] >= 0 and bounds[1] or nil
end

function methods:act(action)
  local number = type(action) == "string"
      and support.get(C.gomoku_game_parse_action, handle(self), support.text("action", action))
    or support.integer("action", action)
  check(C.gomoku_game_act(handle(self), number), action)
  return true
end

function methods:undo()
  check(C.gomoku_game_undo(handle(self)))
  return true
end

return Game.seal()

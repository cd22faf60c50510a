-- Many games stepped by one call. Games count from 0, as do the C arrays that describe them.
local ffi = require("ffi")
local Board = require("gomoku.board")
local support = require("gomoku.support")

local C, check, integer = support.C, support.check, support.integer
local Batch = support.class("batch")
local handle, methods = Batch.handle, Batch.methods

function Batch.create(start, game_count, given)
  local fields = support.options(given, { auto_reset = support.read.flag })
  local points = Board.methods.width(start) * Board.methods.height(start)
  -- The FFI makes no array of 2 GiB.
  local most_games = math.floor((2 ^ 31 - 1) / (4 * C.GOMOKU_PLANE_COUNT * points))
  integer("game_count", game_count, 1, most_games)
  local batch = Batch.new(function(place)
    local options = support.filled("gomoku_batch_options", fields)
    return C.gomoku_batch_create(Board.handle(start), game_count, options, place)
  end)
  batch.arrays = {
    planes = ffi.new("float[?]", game_count * C.GOMOKU_PLANE_COUNT * points),
    masks = ffi.new("uint8_t[?]", game_count * points),
    rewards = ffi.new("float[?]", game_count),
    ended = ffi.new("uint8_t[?]", game_count),
    statuses = ffi.new("int32_t[?]", game_count),
  }
  batch.output = support.filled("gomoku_batch_output", batch.arrays)
  batch.output.game_count, batch.output.point_count = game_count, points
  return batch
end

function methods:game_count()
  return tonumber(C.gomoku_batch_game_count(handle(self)))
end

local function game_of(self, game)
  return integer("game", game, 0, methods.game_count(self) - 1)
end

--- The caller gets a table of its own, so that changing it cannot free an array.
local function arrays_of(self)
  local arrays = {}
  for name, array in pairs(self.arrays) do
    arrays[name] = array
  end
  return arrays
end

function methods:observe()
  check(C.gomoku_batch_observe(handle(self), self.output))
  return arrays_of(self)
end

function methods:step(actions)
  local count = methods.game_count(self)
  if #support.typed("actions", actions, "table") ~= count then
    support.fail("actions must be a list of %d moves", count)
  end
  local moves = ffi.new("int32_t[?]", count)
  for index = 1, count do
    moves[index - 1] = integer("action", actions[index])
  end
  check(C.gomoku_batch_step(handle(self), moves, count, self.output))
  return arrays_of(self)
end

function methods:reset(games)
  local count = methods.game_count(self)
  local chosen = games ~= nil and ffi.new("uint8_t[?]", count) or nil
  for _, game in ipairs(chosen and support.typed("games", games, "table") or {}) do
    chosen[game_of(self, game)] = 1
  end
  check(C.gomoku_batch_reset(handle(self), chosen, count))
  return true
end

function methods:board(game)
  return Board.clone(C.gomoku_batch_board(handle(self), game_of(self, game)))
end

function methods:load(game, board)
  check(C.gomoku_batch_load(handle(self), game_of(self, game), Board.handle(board)))
  return true
end

function methods:copy_from(source)
  check(C.gomoku_batch_copy(handle(self), handle(source)))
  return true
end

function methods:gather(source, games)
  local count = methods.game_count(self)
  if #support.typed("games", games, "table") ~= count then
    support.fail("games must be a list of %d numbers", count)
  end
  local chosen = ffi.new("int32_t[?]", count)
  for index = 1, count do
    chosen[index - 1] = game_of(source, games[index])
  end
  check(C.gomoku_batch_gather(handle(self), handle(source), chosen, count))
  return true
end

return Batch.seal()

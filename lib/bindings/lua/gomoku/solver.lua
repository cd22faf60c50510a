-- The threat solver: forced wins by fours (VCF) or threats (VCT), and their defences.
local ffi = require("ffi")
local Board = require("gomoku.board")
local support = require("gomoku.support")

local C, check, read = support.C, support.check, support.read
local Solver = support.class("solver")
local handle, methods = Solver.handle, Solver.methods

local OPTIONS = {
  kind = function(_, value)
    return support.number("solve_kind", value)
  end,
  attacker = read.colour,
  time_ms = read.large_count,
  nodes = read.large_count,
  threat_depth = read.count,
  max_length = read.count,
  shortest = read.flag,
  exclude = read.as_is,
}

function Solver.create(given)
  local fields = support.options(given, { memory = read.large_count })
  return Solver.new(function(place)
    return C.gomoku_solver_create(support.filled("gomoku_solver_options", fields), place)
  end)
end

local function describe(self, raw)
  local result = {
    answer = support.name("answer", raw.answer) or "none",
    move = Board.optional(raw.move),
    is_shortest = raw.is_shortest ~= 0,
    nodes = tonumber(raw.nodes),
    time_ms = tonumber(raw.time_ms),
    line = support.list(function(...)
      return C.gomoku_solver_line(handle(self), ...)
    end),
  }
  local answers = self.defended and { refuting = "none", losing = "win", unknown = "unknown" }
  for field, answer in pairs(answers or {}) do
    result[field] = support.list(function(...)
      return C.gomoku_solver_defences(handle(self), support.number("answer", answer), ...)
    end)
  end
  return result
end

--- Makes the options for C, and keeps their list of moves alive until the next search.
local function solve_options(self, name, board, fields)
  handle(self)
  if fields.exclude ~= nil then
    if name ~= "solve" then
      support.fail("%s cannot exclude moves", name)
    end
    local moves = Board.moves(Board.handle(board), fields.exclude)
    self.excluded = ffi.new("int32_t[?]", #moves, moves)
    fields.exclude, fields.exclude_moves, fields.exclude_count = nil, self.excluded, #moves
  end
  return support.filled("gomoku_solve_options", fields)
end

for name, start in pairs({ solve = "start", reply = "start_reply", defend = "start_defend" }) do
  methods[name] = function(self, board, given)
    local fields, raw = support.options(given, OPTIONS), support.struct("gomoku_solve_result")
    fields.time_ms = fields.time_ms or not fields.nodes and 1000 or nil
    local options = solve_options(self, name, board, fields)
    check(C["gomoku_solver_" .. name](handle(self), Board.handle(board), options, raw))
    self.defended, self.pending = name == "defend", false
    return describe(self, raw)
  end

  methods[start] = function(self, board, given)
    local options = solve_options(self, name, board, support.options(given, OPTIONS))
    check(C["gomoku_solver_" .. start](handle(self), Board.handle(board), options))
    self.defended, self.pending = name == "defend", true
    return true
  end
end

function methods:is_searching()
  return C.gomoku_solver_is_searching(handle(self)) ~= 0
end

function methods:stop()
  C.gomoku_solver_stop(handle(self))
  return true
end

function methods:wait()
  handle(self)
  self.pending = false
  local raw = support.struct("gomoku_solve_result")
  check(C.gomoku_solver_wait(handle(self), raw))
  return describe(self, raw)
end

function methods:poll()
  return not methods.is_searching(self) and self.pending == true and methods.wait(self)
end

return Solver.seal()

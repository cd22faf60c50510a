-- Gomoku, renju and caro for LuaJIT. A call that fails returns `nil, message`.
local ffi = require("ffi")
local support = require("gomoku.support")
local Record = require("gomoku.record")

local C, integer = support.C, support.integer

local functions = {
  board = require("gomoku.board").create,
  game = require("gomoku.game").create,
  opening_rules = require("gomoku.game").opening_rules,
  patterns = require("gomoku.patterns").create,
  engine = require("gomoku.engine").create,
  solver = require("gomoku.solver").create,
  batch = require("gomoku.batch").create,
  record = Record.create,
  read_record = Record.read,
}

function functions.setting_bounds(name)
  local bounds = ffi.new("int64_t[3]")
  local setting = support.setting(name)
  support.check(C.gomoku_setting_bounds(setting, bounds, bounds + 1, bounds + 2))
  return tonumber(bounds[0]), tonumber(bounds[1]), tonumber(bounds[2])
end

function functions.engine_least_memory(threads)
  local least, most = functions.setting_bounds("threads")
  return tonumber(C.gomoku_engine_least_memory(integer("threads", threads or 1, least, most)))
end

function functions.level_elo(level)
  local least, most = functions.setting_bounds("level")
  return C.gomoku_level_elo(integer("level", level, least, most))
end

function functions.solver_least_memory()
  return tonumber(C.gomoku_solver_least_memory())
end

function functions.inverse_symmetry(symmetry)
  return C.gomoku_symmetry_inverse(integer("symmetry", symmetry, 0, 7))
end

function functions.status_text(status)
  return ffi.string(C.gomoku_status_text(integer("status", status)))
end

local gomoku = support.public(functions)
gomoku.version = ffi.string(C.gomoku_version_string())
gomoku.PASS = C.GOMOKU_MOVE_PASS
gomoku.SKIP = C.GOMOKU_MOVE_NONE
gomoku.C = C
return gomoku

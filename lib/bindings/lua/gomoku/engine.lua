-- The engine: search, blocking or in the background, review and openings.
local ffi = require("ffi")
local Batch = require("gomoku.batch")
local Board = require("gomoku.board")
local Game = require("gomoku.game")
local Review = require("gomoku.review")
local support = require("gomoku.support")

local C, check, read = support.C, support.check, support.read
local Engine = support.class("engine")
local handle, methods = Engine.handle, Engine.methods

local function with_limits(readers)
  for _, name in ipairs({ "time_ms", "clock_ms", "increment_ms", "nodes" }) do
    readers[name] = read.large_count
  end
  readers.depth = read.count
  return readers
end

local function setting_value(name, value)
  return support.integer(name, value, -2 ^ 53, 2 ^ 53)
end

local LIMITS = with_limits({})
local SEARCH = with_limits({
  best_count = read.count,
  analysis = read.flag,
  skip_mirror_images = read.flag,
  include = read.as_is,
  exclude = read.as_is,
})
local OPENING = with_limits({
  seed = read.large_count,
  min_moves = read.count,
  max_moves = read.count,
  score = support.integer,
})
local EVEN = with_limits({ count = read.count, score = support.integer })
local SETTINGS = {}
for name in pairs(support.enums.setting) do
  SETTINGS[name:gsub(" ", "_")] = setting_value
end

function Engine.create(given)
  local settings = support.options(given, SETTINGS)
  if settings.threads and not settings.memory then
    local memory = C.gomoku_engine_default_memory(support.integer("threads", settings.threads))
    settings.memory = memory > 0 and tonumber(memory) or nil
  end
  if settings.fine_level then
    settings.level = nil
  end
  local options = support.filled("gomoku_engine_options", { memory = settings.memory })
  local engine = Engine.new(function(place)
    return C.gomoku_engine_create(options, place)
  end)
  for name, value in pairs(settings) do
    methods.set(engine, name, value)
  end
  return engine
end

function methods:set(name, value)
  local setting = support.setting(name)
  check(C.gomoku_engine_set(handle(self), setting, setting_value(name, value)), name)
  return true
end

function methods:get(name)
  local value = ffi.new("int64_t[1]")
  check(C.gomoku_engine_get(handle(self), support.setting(name), value))
  return tonumber(value[0])
end

function methods:set_weights(weights)
  local size = weights == nil and 0 or #support.typed("weights", weights, "string")
  check(C.gomoku_engine_set_weights(handle(self), weights, size))
  Engine.lend(self, weights)
  return true
end

function methods:clear()
  check(C.gomoku_engine_clear(handle(self)))
  return true
end

function methods:evaluate(board)
  local points = Board.methods.width(board) * Board.methods.height(board)
  local score, chances, policy = ffi.new("int32_t[1]"), ffi.new("float[?]", points), {}
  check(C.gomoku_engine_evaluate(handle(self), Board.handle(board), score, chances, points, nil))
  for point = 0, points - 1 do
    policy[point] = chances[point]
  end
  return { score = score[0], win_chance = C.gomoku_score_to_win_chance(score[0]), policy = policy }
end

function methods:evaluate_batch(batch)
  local games = Batch.handle(batch)
  local count, points = tonumber(C.gomoku_batch_game_count(games)), batch.output.point_count
  local arrays = {
    scores = ffi.new("int32_t[?]", count),
    win_chances = ffi.new("float[?]", count),
    policies = ffi.new("float[?]", count * points),
  }
  local output = support.filled("gomoku_evaluate_output", arrays)
  output.game_count, output.point_count = count, points
  check(C.gomoku_engine_evaluate_batch(handle(self), games, output))
  return arrays
end

local function has_limit(fields)
  return fields.time_ms or fields.clock_ms or fields.nodes or fields.depth
end

--- Returns nil, for the library's own default, if nothing would end the search.
local function limit_options(fields)
  return has_limit(fields) and support.filled("gomoku_search_options", fields) or nil
end

--- Calls `search(options)`, and keeps the lists of moves alive meanwhile.
local function with_options(self, board, given, default_time_ms, search)
  local fields, lists = support.options(given, SEARCH), {}
  for _, name in ipairs({ "include", "exclude" }) do
    if fields[name] ~= nil then
      local moves = Board.moves(Board.handle(board), fields[name])
      check(name == "include" and #moves == 0 and C.GOMOKU_ERROR_NO_MOVES or C.GOMOKU_OK, name)
      lists[name] = ffi.new("int32_t[?]", #moves, moves)
      fields[name], fields[name .. "_moves"], fields[name .. "_count"] = nil, lists[name], #moves
    end
  end
  if not has_limit(fields) then
    fields.time_ms = default_time_ms
  end
  local pointer = handle(self)
  self.lists = lists
  check(search(pointer, Board.handle(board), support.filled("gomoku_search_options", fields)))
end

function methods:result(rank)
  local raw = support.struct("gomoku_search_result")
  local line
  rank = support.integer("rank", rank or 1, 1) - 1
  -- A running search may change its mind between the two calls.
  repeat
    check(C.gomoku_engine_result(handle(self), rank, raw))
    line = support.list(function(...)
      return C.gomoku_engine_line(handle(self), rank, ...)
    end)
  until line[1] == raw.move
  return {
    move = raw.move,
    score = raw.score,
    win_chance = C.gomoku_score_to_win_chance(raw.score),
    verdict = support.name("verdict", raw.verdict),
    distance = raw.distance,
    depth = raw.depth,
    nodes = tonumber(raw.nodes),
    time_ms = tonumber(raw.time_ms),
    best_count = raw.best_count,
    line = line,
  }
end

function methods:search(board, options)
  with_options(self, board, options, 1000, function(engine, position, chosen)
    return C.gomoku_engine_search(engine, position, chosen, support.struct("gomoku_search_result"))
  end)
  self.pending, self.read_answer = false, nil
  return methods.result(self)
end

function methods:start(board, options)
  with_options(self, board, options, nil, C.gomoku_engine_start)
  self.pending, self.read_answer = true, nil
  return true
end

function methods:begin(board, options)
  with_options(self, board, options, nil, C.gomoku_engine_begin_search)
  self.pending, self.read_answer = true, nil
  return true
end

function methods:step(nodes)
  check(C.gomoku_engine_step(handle(self), read.large_count("nodes", nodes)))
  return methods.poll(self)
end

function methods:is_searching()
  return C.gomoku_engine_is_searching(handle(self)) ~= 0
end

function methods:stop()
  C.gomoku_engine_stop(handle(self))
  return true
end

function methods:wait()
  handle(self)
  self.pending = false
  check(C.gomoku_engine_wait(handle(self), support.struct("gomoku_search_result")))
  return (self.read_answer or methods.result)(self)
end

function methods:poll()
  return not methods.is_searching(self) and self.pending == true and methods.wait(self)
end

function methods:review(board, move, limits)
  local options = limit_options(support.options(limits, LIMITS))
  local raw = support.struct("gomoku_review")
  move = Board.move(Board.handle(board), move)
  check(C.gomoku_engine_review(handle(self), Board.handle(board), move, options, raw))
  return Review.from_raw(raw)
end

function methods:begin_game_review(board, limits)
  local options = limit_options(support.options(limits, LIMITS))
  check(C.gomoku_engine_begin_game_review(handle(self), Board.handle(board), options))
  local move_count = C.gomoku_board_move_count(Board.handle(board))
  self.pending, self.read_answer = true, function(engine)
    return Review.read_game(handle(engine), move_count)
  end
  return true
end

function methods:begin_decision(game, limits)
  local options, copy = limit_options(support.options(limits, LIMITS)), Game.methods.copy(game)
  check(C.gomoku_engine_begin_decision(handle(self), Game.handle(game), options))
  self.pending, self.read_answer = true, function(engine)
    return Game.actions(copy, function(...)
      return C.gomoku_engine_opening_result(handle(engine), ...)
    end)
  end
  return true
end

-- Each of these tasks also runs in the background, and to its end in one call.
for task, blocking in pairs({ game_review = "review_game", decision = "decide" }) do
  local begin = methods["begin_" .. task]

  methods["start_" .. task] = function(self, ...)
    begin(self, ...)
    check(C.gomoku_engine_run_in_background(handle(self)))
    return true
  end

  methods[blocking] = function(self, ...)
    begin(self, ...)
    return methods.wait(self)
  end
end

function methods:game_review_progress()
  return C.gomoku_engine_game_review_progress(handle(self))
end

function methods:make_opening(board, given)
  local fields, kind = support.options(given, OPENING), support.struct("gomoku_opening_options")
  for _, name in ipairs({ "seed", "min_moves", "max_moves", "score" }) do
    kind[name], fields[name] = fields[name] or kind[name], nil
  end
  local options = limit_options(fields)
  return support.list(function(...)
    return C.gomoku_engine_make_opening(handle(self), Board.handle(board), kind, options, ...)
  end)
end

function methods:find_even_moves(board, given)
  local fields = support.options(given, EVEN)
  local count, score = fields.count or 1, fields.score or 0
  fields.count, fields.score = nil, nil
  local options, position = limit_options(fields), Board.handle(board)
  return support.list(function(...)
    return C.gomoku_engine_find_even_moves(handle(self), position, count, score, options, ...)
  end)
end

function methods:decide_swap2(board, limits)
  local options = limit_options(support.options(limits, LIMITS))
  return support.list(function(...)
    return C.gomoku_engine_decide_swap2(handle(self), Board.handle(board), options, ...)
  end)
end

return Engine.seal()

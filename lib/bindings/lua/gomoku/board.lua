-- The board: stones, rules, history and outcome.
local ffi = require("ffi")
local support = require("gomoku.support")

local C, check, integer, read = support.C, support.check, support.integer, support.read
local Board = support.class("board")
local handle, methods = Board.handle, Board.methods

local OPTIONS = {
  size = integer,
  width = integer,
  height = integer,
  rule = read.rule,
  line_length = integer,
  fouls_lose = read.flag,
}

function Board.create(given)
  local chosen = support.options(given, OPTIONS)
  local options = support.filled("gomoku_board_options", {
    width = chosen.width or chosen.size,
    height = chosen.height or chosen.size,
    rule = chosen.rule,
    line_length = chosen.line_length,
    foul_policy = chosen.fouls_lose,
  })
  return Board.new(function(place)
    return C.gomoku_board_create(options, place)
  end)
end

function Board.clone(pointer)
  return Board.new(function(place)
    return C.gomoku_board_clone(pointer, place)
  end)
end

--- Returns the number of a move that is given by its name or number.
function Board.move(pointer, move)
  if type(move) ~= "string" then
    return integer("move", move)
  end
  local number = ffi.new("int32_t[1]")
  check(C.gomoku_board_parse_move(pointer, support.text("move", move), number), move)
  return number[0]
end

--- Returns a move string or a list of moves as a list of numbers.
function Board.moves(pointer, moves)
  if type(moves) == "string" then
    local text, offset = support.text("moves", moves), ffi.new("size_t[1]")
    return support.list(function(items, capacity, count)
      local status = C.gomoku_board_parse_moves(pointer, text, items, capacity, count, offset)
      check(status, ("character %d"):format(tonumber(offset[0]) + 1))
      return status
    end, #text)
  end
  local numbers = {}
  for index, move in ipairs(support.typed("moves", moves, "table")) do
    numbers[index] = Board.move(pointer, move)
  end
  return numbers
end

function Board.optional(move)
  return move ~= C.GOMOKU_MOVE_NONE and move or nil
end

local function point_of(self, point)
  point = Board.move(handle(self), point)
  check(C.gomoku_board_stone(handle(self), point) < 0 and C.GOMOKU_ERROR_OUTSIDE or C.GOMOKU_OK)
  return point
end

function methods:renju_pattern()
  local name = C.gomoku_renju_pattern_name(C.gomoku_board_renju_pattern(handle(self)))
  return name ~= nil and ffi.string(name)
end

function methods:offers_are_symmetric(first, second)
  first, second = point_of(self, first), point_of(self, second)
  return C.gomoku_board_offers_are_symmetric(handle(self), first, second) ~= 0
end

for _, name in ipairs({
  "width", "height", "line_length", "move_count", "empty_count", "symmetry_count", "hash",
}) do
  methods[name] = function(self)
    return C["gomoku_board_" .. name](handle(self))
  end
end

for _, name in ipairs({ "legal_moves", "history", "winning_line" }) do
  methods[name] = function(self)
    return support.list(function(...)
      return C["gomoku_board_" .. name](handle(self), ...)
    end)
  end
end

function methods:rule()
  return ffi.string(C.gomoku_rule_name(C.gomoku_board_rule(handle(self))))
end

function methods:fouls_lose()
  return C.gomoku_board_foul_policy(handle(self)) == C.GOMOKU_FOULS_LOSE
end

function methods:turn()
  return support.colour_name(C.gomoku_board_turn(handle(self)))
end

function methods:last_move()
  return Board.optional(C.gomoku_board_last_move(handle(self))) or false
end

function methods:copy()
  return Board.clone(handle(self))
end

function methods:copy_from(source)
  check(C.gomoku_board_copy(handle(self), handle(source)))
  return true
end

function methods:point(x, y)
  return point_of(self, C.gomoku_board_point(handle(self), integer("x", x), integer("y", y)))
end

function methods:coordinates(point)
  point = point_of(self, point)
  return C.gomoku_board_point_x(handle(self), point), C.gomoku_board_point_y(handle(self), point)
end

function methods:stone(point)
  return support.name("stone", C.gomoku_board_stone(handle(self), point_of(self, point)))
end

function methods:stones()
  local stones, count, names = ffi.new("uint8_t[?]", C.GOMOKU_MAX_POINTS), ffi.new("size_t[1]"), {}
  check(C.gomoku_board_stones(handle(self), stones, C.GOMOKU_MAX_POINTS, count))
  for point = 0, tonumber(count[0]) - 1 do
    names[point] = support.name("stone", stones[point])
  end
  return names
end

function methods:set_stone(point, stone)
  local number = support.number("stone", type(stone) == "string" and stone:lower() or stone)
  check(C.gomoku_board_set_stone(handle(self), point_of(self, point), number))
  return true
end

function methods:set_turn(colour)
  check(C.gomoku_board_set_turn(handle(self), read.colour("colour", colour)))
  return true
end

function methods:clear()
  check(C.gomoku_board_clear(handle(self)))
  return true
end

function methods:parse_move(text)
  return Board.move(handle(self), support.text("move", text))
end

function methods:parse_moves(text)
  return Board.moves(handle(self), support.text("moves", text))
end

function methods:format_moves(moves)
  moves = moves == nil and methods.history(self) or Board.moves(handle(self), moves)
  local size = #moves * C.GOMOKU_MOVE_TEXT_SIZE + 1
  local numbers, text = ffi.new("int32_t[?]", #moves, moves), ffi.new("char[?]", size)
  check(C.gomoku_board_format_moves(handle(self), numbers, #moves, text, size, nil))
  return ffi.string(text)
end

function methods:format_move(move)
  return methods.format_moves(self, { Board.move(handle(self), move) })
end

function methods:check_move(move)
  check(C.gomoku_board_check_move(handle(self), Board.move(handle(self), move)), tostring(move))
  return true
end

function methods:play(move)
  local number = Board.move(handle(self), move)
  local status = C.gomoku_board_play(handle(self), number)
  if status == C.GOMOKU_ERROR_FORBIDDEN then
    local cause = ffi.string(C.gomoku_status_text(status))
    support.fail("%s: %s (%s)", tostring(move), cause, methods.foul(self, number))
  end
  check(status, tostring(move))
  return number
end

function methods:play_moves(moves)
  local text, offset = methods.format_moves(self, moves or false), ffi.new("size_t[1]")
  local status = C.gomoku_board_play_moves(handle(self), text, offset)
  local rest = text:sub(tonumber(offset[0]) + 1)
  check(status, rest:match("^%a+%d+") or rest:sub(1, 2))
  return true
end

function methods:undo()
  local move = methods.last_move(self)
  check(C.gomoku_board_undo(handle(self)))
  return move
end

function methods:foul(point)
  return support.name("foul", C.gomoku_board_foul(handle(self), point_of(self, point))) or false
end

function methods:is_over()
  return C.gomoku_board_ending(handle(self)) ~= C.GOMOKU_ENDING_NONE
end

function methods:outcome()
  return methods.is_over(self) and {
    ending = support.name("ending", C.gomoku_board_ending(handle(self))),
    winner = support.colour_name(C.gomoku_board_winner(handle(self))),
    foul = support.name("foul", C.gomoku_board_losing_foul(handle(self))),
    line = methods.winning_line(self),
  }
end

function Board.symmetry(self, symmetry)
  return integer("symmetry", symmetry, 0, methods.symmetry_count(self) - 1)
end

function methods:canonical_hash()
  local symmetry = ffi.new("int32_t[1]")
  local hash = C.gomoku_board_canonical_hash(handle(self), symmetry)
  return hash, symmetry[0]
end

function methods:transform(symmetry)
  check(C.gomoku_board_transform(handle(self), Board.symmetry(self, symmetry)))
  return true
end

function methods:transform_move(move, symmetry)
  move, symmetry = Board.move(handle(self), move), Board.symmetry(self, symmetry)
  local image = Board.optional(C.gomoku_board_transform_move(handle(self), move, symmetry))
  return image or check(C.GOMOKU_ERROR_OUTSIDE)
end

local function array_of(self, kind, values_per_point, fill)
  local count = methods.width(self) * methods.height(self) * values_per_point
  local array = ffi.new(kind, count)
  check(fill(handle(self), array, count, nil))
  return array, count
end

function methods:planes()
  return array_of(self, "float[?]", C.GOMOKU_PLANE_COUNT, C.gomoku_board_planes)
end

function methods:legal_mask()
  return array_of(self, "uint8_t[?]", 1, C.gomoku_board_legal_mask)
end

local VALUE_TYPES = { ["float[?]"] = 4, ["double[?]"] = 8, ["uint8_t[?]"] = 1 }

function methods:transform_planes(array, symmetry)
  symmetry = Board.symmetry(self, symmetry)
  for kind, size in pairs(VALUE_TYPES) do
    if type(array) == "cdata" and ffi.typeof(array) == ffi.typeof(kind) then
      local count = ffi.sizeof(array) / size
      check(C.gomoku_board_transform_planes(handle(self), array, count, size, symmetry), "array")
      return array
    end
  end
  support.fail("array must be a float[?], double[?] or uint8_t[?]")
end

return Board.seal(function(self)
  if not self.handle then
    return "closed board"
  end
  local text = ffi.new("char[?]", C.GOMOKU_DIAGRAM_TEXT_SIZE)
  C.gomoku_board_format_diagram(self.handle, text, ffi.sizeof(text), nil)
  return ffi.string(text)
end)

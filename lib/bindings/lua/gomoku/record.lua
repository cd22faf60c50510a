-- Game records, read from and written to strings. Games count from 1, and a node is a number.
local ffi = require("ffi")
local Board = require("gomoku.board")
local Game = require("gomoku.game")
local Review = require("gomoku.review")
local support = require("gomoku.support")

local C, check, integer = support.C, support.check, support.integer
local Record = support.class("record")
local handle, methods = Record.handle, Record.methods

local function format_of(name, value)
  local format = ffi.new("int32_t[1]")
  check(C.gomoku_format_parse(support.text(name, value), format), value)
  return format[0]
end

local OPTIONS = {
  format = format_of,
  rule = support.read.rule,
  size = integer,
  width = integer,
  height = integer,
  encoding = support.text,
}

local function check_report(status, report)
  local message = ffi.string(report.message)
  if status ~= C.GOMOKU_OK and message ~= "" then
    local place = report.line > 0 and ("line %d, column %d: "):format(report.line, report.column)
      or report.column > 0 and ("byte %d: "):format(report.column)
    support.fail("%s%s", place or "", message)
  end
  check(status)
  return status
end

--- Calls `write(text, capacity, count)` for the size, and then for the text.
local function written(write)
  local size = ffi.new("size_t[1]")
  local status = write(nil, 0, size)
  if status ~= C.GOMOKU_ERROR_BUFFER_TOO_SMALL then
    return status
  end
  local text = ffi.new("char[?]", size[0])
  return write(text, size[0], nil), ffi.string(text, size[0] - 1)
end

function Record.create()
  return Record.new(function(place)
    return C.gomoku_record_create(nil, place)
  end)
end

function Record.read(data, given)
  support.typed("data", data, "string")
  local chosen = support.options(given, OPTIONS)
  chosen.width, chosen.height = chosen.width or chosen.size, chosen.height or chosen.size
  chosen.size = nil
  local options = support.filled("gomoku_record_options", chosen)
  local report = support.struct("gomoku_record_report")
  local record = Record.new(function(place)
    return check_report(C.gomoku_record_read(data, #data, options, place, report), report)
  end)
  record.format = ffi.string(C.gomoku_format_name(report.format))
  local status, warnings = written(function(...)
    return C.gomoku_record_warnings(handle(record), ...)
  end)
  check(status)
  record.assumed = warnings ~= "" and warnings or nil
  return record
end

function methods:game_count()
  return C.gomoku_record_game_count(handle(self))
end

local function game_of(self, game)
  return integer("game", game or 1, 1, methods.game_count(self)) - 1
end

local function node_of(self, node)
  if C.gomoku_record_game(handle(self), integer("node", node)) < 0 then
    support.fail("there is no node %d", node)
  end
  return node
end

function methods:write(format, game)
  local report, omitted = support.struct("gomoku_record_report"), {}
  format = format_of("format", format or "sgf")
  game = game and game_of(self, game) or C.GOMOKU_ALL_GAMES
  local status, text = written(function(buffer, capacity, count)
    return C.gomoku_record_write(handle(self), game, format, buffer, capacity, count, report)
  end)
  check_report(status, report)
  for _, omission in pairs(support.enums.omission) do
    if bit.band(report.omissions, omission) ~= 0 then
      omitted[#omitted + 1] = ffi.string(C.gomoku_omission_name(omission))
    end
  end
  table.sort(omitted)
  return text, omitted
end

function methods:store_game(game)
  return support.get(C.gomoku_record_store_game, handle(self), Game.handle(game))
end

function methods:merge_game(game, index)
  check(C.gomoku_record_merge_game(handle(self), game_of(self, index), Game.handle(game)))
  return true
end

function methods:restore_game(node)
  return Game.new(function(place)
    return C.gomoku_record_restore_game(handle(self), node_of(self, node), place)
  end)
end

function methods:root(game)
  return C.gomoku_record_root(handle(self), game_of(self, game))
end

function methods:outcome(game)
  return support.name("outcome", C.gomoku_record_outcome(handle(self), game_of(self, game)))
end

-- Each of these gives -1 for none.
for _, name in ipairs({ "parent", "child", "sibling", "line_end", "move", "time_ms" }) do
  methods[name] = function(self, node)
    local value = tonumber(C["gomoku_record_" .. name](handle(self), node_of(self, node)))
    return value ~= -1 and value
  end
end

function methods:colour(node)
  return support.colour_name(C.gomoku_record_colour(handle(self), node_of(self, node))) or false
end

function methods:property(node, name, index)
  node, name = node_of(self, node), support.text("name", name)
  index = integer("index", index or 1, 1) - 1
  local status, text = written(function(...)
    return C.gomoku_record_property(handle(self), node, name, index, ...)
  end)
  check(status == C.GOMOKU_ERROR_NO_RESULT and C.GOMOKU_OK or status)
  return text or false
end

function methods:set_property(node, name, text)
  name, text = support.text("name", name), text ~= nil and support.text("text", text) or nil
  check(C.gomoku_record_set_property(handle(self), node_of(self, node), name, text), name)
  return true
end

function methods:property_names(node)
  local status, text = written(function(...)
    return C.gomoku_record_property_names(handle(self), node_of(self, node), ...)
  end)
  check(status)
  local names = {}
  for name in text:gmatch("%S+") do
    names[#names + 1] = name
  end
  return names
end

function methods:set_values(node, name, texts)
  node, name = node_of(self, node), support.text("name", name)
  local array = ffi.new("const char *[?]", #support.typed("texts", texts, "table"))
  for index = 1, #texts do
    array[index - 1] = support.text("text", texts[index])
  end
  check(C.gomoku_record_set_values(handle(self), node, name, array, #texts), name)
  return true
end

function methods:set_time_ms(node, time_ms)
  time_ms = time_ms == nil and -1 or support.read.large_count("time_ms", time_ms)
  check(C.gomoku_record_set_time_ms(handle(self), node_of(self, node), time_ms))
  return true
end

function methods:board(node)
  return Board.new(function(place)
    local illegal = ffi.new("int32_t[1]", node_of(self, node))
    local status = C.gomoku_record_board(handle(self), node, place, illegal)
    check(status, ("node %d"):format(illegal[0]))
    return status
  end)
end

function methods:add_game(board)
  return support.get(C.gomoku_record_add_game, handle(self), Board.handle(board))
end

function methods:legal_board(node)
  local illegal, cause = ffi.new("int32_t[1]"), ffi.new("int32_t[1]")
  local board = Board.new(function(place)
    return C.gomoku_record_legal_board(handle(self), node_of(self, node), place, illegal, cause)
  end)
  if illegal[0] == C.GOMOKU_NODE_NONE then
    return board
  end
  return board, illegal[0], ffi.string(C.gomoku_status_text(cause[0]))
end

function methods:game(node)
  return C.gomoku_record_game(handle(self), node_of(self, node)) + 1
end

function methods:rule(game)
  return ffi.string(C.gomoku_rule_name(C.gomoku_record_rule(handle(self), game_of(self, game))))
end

function methods:set_rule(game, rule)
  game, rule = game_of(self, game), support.read.rule("rule", rule)
  check(C.gomoku_record_set_rule(handle(self), game, rule))
  return true
end

function methods:copy_game(source, game)
  return support.get(C.gomoku_record_copy_game, handle(self), handle(source), game_of(source, game))
end

function methods:remove_game(game)
  check(C.gomoku_record_remove_game(handle(self), game_of(self, integer("game", game))))
  return true
end

local function move_of(self, node, move)
  if type(move) ~= "string" then
    return integer("move", move)
  end
  local start = methods.board(self, methods.root(self, methods.game(self, node)))
  return Board.methods.parse_move(start, move)
end

function methods:add_move(parent, move)
  parent, move = node_of(self, parent), move_of(self, parent, move)
  return support.get(C.gomoku_record_add_move, handle(self), parent, move)
end

function methods:add_node(parent)
  return support.get(C.gomoku_record_add_node, handle(self), node_of(self, parent))
end

function methods:add_reviews(node, reviews)
  for number, review in ipairs(support.typed("reviews", reviews, "table")) do
    local status = C.gomoku_record_add_review(
      handle(self), node_of(self, node), number - 1, Review.arguments(review))
    check(status, ("the review of move %d"):format(number))
  end
  return true
end

function methods:find_child(node, move)
  node, move = node_of(self, node), move_of(self, node, move)
  local child = C.gomoku_record_find_child(handle(self), node, move)
  return child ~= C.GOMOKU_NODE_NONE and child
end

for _, name in ipairs({ "remove_node", "promote" }) do
  methods[name] = function(self, node)
    check(C["gomoku_record_" .. name](handle(self), node_of(self, node)))
    return true
  end
end

function methods:reorder(node, index)
  check(C.gomoku_record_reorder(handle(self), node_of(self, node), integer("index", index, 1) - 1))
  return true
end

function methods:set_stone(node, point, stone)
  node, point = node_of(self, node), move_of(self, node, point)
  check(C.gomoku_record_set_stone(handle(self), node, point, support.number("stone", stone)))
  return true
end

function methods:set_turn(node, colour)
  colour = colour == nil and C.GOMOKU_EMPTY or support.read.colour("colour", colour)
  check(C.gomoku_record_set_turn(handle(self), node_of(self, node), colour))
  return true
end

return Record.seal()

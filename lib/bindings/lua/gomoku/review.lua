-- The review of a move, to and from the library's own form.
local ffi = require("ffi")
local support = require("gomoku.support")

local C, integer = support.C, support.integer
local Review = {}

function Review.from_raw(raw)
  return {
    colour = support.colour_name(raw.colour),
    move = raw.move,
    best_move = raw.best_move,
    grade = support.name("grade", raw.grade),
    win_chance = raw.win_chance,
    best_win_chance = raw.best_win_chance,
    verdict = support.name("verdict", raw.verdict),
    best_verdict = support.name("verdict", raw.best_verdict),
    missed_win = raw.missed_win ~= 0,
    allowed_win = raw.allowed_win ~= 0,
  }
end

--- Lists the reviews of a game of so many moves, each with its two lines.
function Review.read_game(engine, move_count)
  local function line(index)
    return support.list(function(...)
      return C.gomoku_engine_game_review_line(engine, index, ...)
    end)
  end
  local reviews, raw = {}, support.struct("gomoku_review")
  for number = 1, move_count do
    support.check(C.gomoku_engine_game_review_result(engine, number - 1, raw))
    reviews[number] = Review.from_raw(raw)
    reviews[number].best_line, reviews[number].refutation = line(number - 1), line(number)
  end
  return reviews
end

local function raw_line(name, moves)
  local count = #support.typed(name, moves or {}, "table")
  local array = ffi.new("int32_t[?]", count)
  for index = 1, count do
    array[index - 1] = integer(name, moves[index])
  end
  return array, count
end

--- Returns a review and its two lines, as gomoku_record_add_review takes them.
function Review.arguments(review)
  local raw = support.filled("gomoku_review", {
    colour = support.read.colour("colour", support.typed("a review", review, "table").colour),
    move = integer("move", review.move),
    best_move = integer("best_move", review.best_move),
    grade = support.number("grade", review.grade),
    win_chance = support.typed("win_chance", review.win_chance, "number"),
    best_win_chance = support.typed("best_win_chance", review.best_win_chance, "number"),
    missed_win = support.read.flag("missed_win", review.missed_win),
    allowed_win = support.read.flag("allowed_win", review.allowed_win),
  })
  local best_line, best_count = raw_line("best_line", review.best_line)
  return raw, best_line, best_count, raw_line("refutation", review.refutation)
end

return Review

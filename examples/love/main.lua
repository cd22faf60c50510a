-- You against the engine, in LÖVE. `make love` packs it and starts it.
local gomoku = require("gomoku")

local SIZE, CELL, LEVEL, THINKING_MS = 15, 36, 3, 200
local STONE_RADIUS = 0.45 * CELL
local WOOD = { 0.86, 0.7, 0.42 }
local INKS = { black = { 0, 0, 0 }, white = { 1, 1, 1 } }

local board = assert(gomoku.board({ size = SIZE }))
local engine = assert(gomoku.engine({ level = LEVEL, seed = os.time() }))

function love.load()
  love.window.setMode((SIZE + 1) * CELL, (SIZE + 1) * CELL)
  love.graphics.setBackgroundColor(WOOD)
end

function love.mousepressed(x, y)
  local point = board:point(math.floor(x / CELL - 1 / 2), math.floor(y / CELL - 1 / 2))
  if board:is_over() then
    board:clear()
  elseif board:turn() == "black" and point and board:play(point) and not board:is_over() then
    assert(engine:start(board, { time_ms = THINKING_MS })) -- on its own thread
  end
end

function love.update()
  local result = engine:poll() -- false unless it has just decided
  if result then
    assert(board:play(result.move))
  end
  local winner = board:is_over() and (board:outcome().winner or "nobody")
  local news = winner and winner .. " wins: click to play again" or board:turn() .. " to move"
  love.window.setTitle(news)
end

function love.draw()
  love.graphics.setColor(INKS.black)
  for line = 1, SIZE do
    love.graphics.line(CELL, line * CELL, SIZE * CELL, line * CELL)
    love.graphics.line(line * CELL, CELL, line * CELL, SIZE * CELL)
  end
  for _, point in ipairs(board:history()) do
    local x, y = board:coordinates(point)
    love.graphics.setColor(INKS[board:stone(point)])
    love.graphics.circle("fill", (x + 1) * CELL, (y + 1) * CELL, STONE_RADIUS)
  end
end

-- Added to the example's .love file, it clicks along the rows until the game is over.
local CELL, POINTS_A_ROW, MOST_SECONDS = 36, 15, 120

local function centre_of(point)
  return (point % POINTS_A_ROW + 1) * CELL, (math.floor(point / POINTS_A_ROW) + 1) * CELL
end

local function stone_shade(picture, point)
  local x, y = centre_of(point)
  return (picture:getPixel(x + CELL / 4, y + CELL / 4))
end

local function finish(picture)
  assert(stone_shade(picture, 0) == 0, "the first black stone is not drawn")
  local white_stones = 0
  for point = 0, POINTS_A_ROW ^ 2 - 1 do
    white_stones = white_stones + (stone_shade(picture, point) == 1 and 1 or 0)
  end
  assert(white_stones >= 5, "the winning line is not drawn")
  print(love.window.getTitle())
  love.event.quit()
end

local clicks = 0

local function play()
  assert(love.timer.getTime() < MOST_SECONDS, "the game did not end")
  local title = love.window.getTitle()
  if title:find("wins") then
    love.graphics.captureScreenshot(finish)
  elseif title == "black to move" then
    -- Every other point, so that Black makes no line in a row.
    local x, y = centre_of(2 * clicks % POINTS_A_ROW ^ 2)
    clicks = clicks + 1
    love.event.push("mousepressed", x, y, 1)
  end
end

local run = love.run

function love.run()
  local frame = run()
  return function()
    play()
    return frame()
  end
end

function love.errorhandler(message)
  print(message)
  os.exit(1)
end

function love.conf(settings)
  settings.modules.audio = false
end

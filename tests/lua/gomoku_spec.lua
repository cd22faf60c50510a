local ffi = require("ffi")
local gomoku = require("gomoku")

local function played(moves, options)
  local board = assert(gomoku.board(options))
  assert(board:play_moves(moves))
  return board
end

local function fails(cause, result, message)
  assert.is_nil(result)
  assert.matches(cause, message)
end

describe("a board", function()
  it("plays, lists and takes back moves", function()
    local board = played({ "h8", gomoku.PASS, 0 }, { rule = "renju" })
    assert.same({ 112, -2, 0 }, board:history())
    assert.equal("h8--a15", board:format_moves())
    assert.same({ "white", "renju", 223 }, { board:turn(), board:rule(), #board:legal_moves() })
    assert.same({ "black", "empty" }, { board:stone("h8"), board:stones()[1] })
    assert.same({ 112, 7, 7 }, { board:point(7, 7), board:coordinates("h8") })
    local copy = board:copy()
    assert.equal(0, board:undo())
    assert.is_true(copy:hash() ~= board:hash())
    assert(copy:copy_from(board))
    assert.is_true(copy:hash() == board:hash())
  end)

  it("tells how a game ended", function()
    assert.is_false(played("h8"):outcome())
    local line = { 112, 113, 114, 115, 116 }
    local won = played("h8a1i8a2j8a3k8a4l8")
    assert.same({ ending = "line", winner = "black", line = line }, won:outcome())
    local fouled = played("f8a1g8a3h6a5h7a7", { rule = "renju", fouls_lose = true })
    assert.equal("double three", fouled:foul("h8"))
    assert(fouled:play("h8"))
    local outcome = { ending = "foul", winner = "white", foul = "double three", line = {} }
    assert.same(outcome, fouled:outcome())
  end)

  it("is set up, drawn and transformed", function()
    local board = assert(gomoku.board({ width = 4, height = 3, line_length = 3 }))
    assert(board:set_stone("d3", "dead") and board:set_turn("white") and board:play("a1"))
    assert.equal(" 3 . . . #\n 2 . . . .\n 1 O . . .\n   a b c d", tostring(board))
    local planes = board:transform_planes(board:planes(), 1)
    assert(board:transform(1))
    assert.equal(board:transform_move("a1", 1), board:last_move())
    assert.equal(ffi.string(board:planes(), 144), ffi.string(planes, 144))
  end)

  it("names the cause of a failure, and is left as it was", function()
    local board = played("h8")
    fails("h8: .*occupied", board:play("h8"))
    fails("a1: .*occupied", board:play_moves("a1 b2 a1"))
    fails("character 4: .*expected a move", board:play_moves("a1 ?"))
    fails("whole number", board:play(2 ^ 32))
    fails("whole number", board:play(1.5))
    fails("NUL", board:play("a1\0"))
    fails("expected board", board.play("a1"))
    fails("3 to 32", gomoku.board({ size = 40 }))
    fails('no option "rules"', gomoku.board({ rules = "renju" }))
    assert.equal("h8", board:format_moves())
  end)
end)

describe("patterns", function()
  it("follow the moves", function()
    local patterns = assert(gomoku.patterns(played("h8a1i8a3")))
    assert.same({ "open three", "three" }, { patterns:shapes("j8").row, patterns:threat("j8") })
    assert.is_true(patterns:score("j8") > patterns:score("j8", "white"))
    local value = patterns:value()
    assert(patterns:play("j8"))
    assert.same({ 111, 115 }, patterns:threats("black")["open four"])
    assert.is_true(#patterns:candidates() <= 4)
    assert.equal(patterns:board():last_move(), patterns:undo())
    assert.same({ value, 4 }, { patterns:value(), patterns:board():move_count() })
  end)
end)

describe("an engine", function()
  it("plays a whole game, in which the stronger level wins", function()
    local board = played("")
    local engines = { black = gomoku.engine({ level = 1 }), white = gomoku.engine() }
    while not board:is_over() do
      assert(board:play(assert(engines[board:turn()]:search(board, { nodes = 3000 })).move))
    end
    assert.equal("white", board:outcome().winner)
  end)

  it("ranks the moves that it is given", function()
    local engine, board = gomoku.engine(), played("h8h9c3m13")
    local options = { depth = 2, best_count = 3, include = "g7 g9 i9", exclude = { "g7" } }
    assert.equal(2, assert(engine:search(board, options)).best_count)
    local moves = { engine:result(1).move, engine:result(2).move }
    table.sort(moves)
    assert.equal("g9i9", board:format_moves(moves))
    fails("time_ms must be a whole number from 0", engine:search(board, { time_ms = -1 }))
  end)

  it("thinks in the background while the caller goes on", function()
    local engine, board = gomoku.engine({ level = 10 }), played("h8h9c3m13")
    assert(engine:start(board))
    assert.is_false(engine:poll())
    fails("level: .*running", engine:set("level", 3))
    assert(engine:stop())
    assert(board:play(assert(engine:wait()).move))
    assert.same({ 10, 1, 10, 10 }, { engine:get("level"), gomoku.setting_bounds("level") })
  end)

  it("takes weights from a string, and keeps them alive", function()
    local engine, board = gomoku.engine(), played("h8h9c3m13")
    local score = engine:search(board, { depth = 3 }).score
    local file = assert(io.open("lib/eval/weights.bin", "rb"))
    assert(engine:set_weights(file:read("*a")))
    file:close()
    fails("weights", engine:set_weights("other"))
    collectgarbage()
    assert.equal(score, engine:search(board, { depth = 3 }).score)
  end)

  it("plays between two levels", function()
    local engine = gomoku.engine({ level = 9, fine_level = 350 })
    assert.same({ 3, 350 }, { engine:get("level"), engine:get("fine_level") })
    assert.is_true(gomoku.level_elo(2) > gomoku.level_elo(1))
  end)

  it("reviews a game at once, in slices and in the background, into its record", function()
    local engine, board, limits = gomoku.engine(), played("h8a1i8a3j8a5o15a7"), { nodes = 1000 }
    local reviews = assert(engine:review_game(board, limits))
    assert.equal(8, #reviews)
    assert.equal(reviews[7].best_move, reviews[7].best_line[1])
    assert(engine:begin_game_review(board, limits))
    assert.is_true(engine:game_review_progress() < 1)
    local sliced
    repeat
      sliced = engine:step(1000)
    until sliced ~= false
    assert.same(reviews, sliced)
    assert(engine:start_game_review(board, limits))
    assert.same(reviews, engine:wait())
    assert(engine:start(board, limits))
    assert.is_number(engine:wait().move)

    local record = gomoku.record()
    local root = record:add_game(board)
    assert(record:add_reviews(root, reviews))
    assert.matches("It misses a forced win", record:write())
    assert.matches("the review of move 1", select(2, record:add_reviews(root, { reviews[2] })))
  end)

  it("reviews moves and makes openings", function()
    local engine = gomoku.engine()
    assert.is_true(engine:review(played("h8a1i8a3j8a5"), "o15", { nodes = 2000 }).missed_win)
    assert.equal(4, #engine:make_opening(played(""), { seed = 1, min_moves = 4, max_moves = 4 }))
    assert.equal(3, #engine:decide_swap2(played(""), { nodes = 2000 }))
  end)
end)

describe("an evaluation", function()
  it("has a chance and a policy, alone and in a batch", function()
    local engine, board = gomoku.engine(), played("h8i9")
    local found, sum = assert(engine:evaluate(board)), 0
    for point = 0, 224 do
      sum = sum + found.policy[point]
    end
    assert.near(1, sum, 1e-5)
    assert.equal(0, found.policy[board:parse_move("h8")])

    local source, batch = gomoku.batch(gomoku.board(), 3), gomoku.batch(gomoku.board(), 2)
    assert(source:load(2, board) and batch:gather(source, { 0, 2 }))
    local rows = assert(engine:evaluate_batch(batch))
    assert.same({ found.score, found.policy[113] }, { rows.scores[1], rows.policies[225 + 113] })
    assert.near(found.win_chance, rows.win_chances[1], 1e-6)
    assert.is_nil(batch:gather(source, { 0, 3 }))
  end)
end)

describe("a solver", function()
  it("leaves out first moves", function()
    local solver, board = gomoku.solver(), played("h8a1i8a3j8a5")
    assert.equal(111, solver:solve(board, { kind = "vcf", exclude = { "k8" } }).move)
    assert(solver:start(board, { kind = "vcf", exclude = "g8k8" }))
    assert.equal("none", solver:wait().answer)
    assert.matches("cannot exclude", select(2, solver:defend(board, { exclude = "g8" })))
  end)

  it("finds wins, replies and defences", function()
    local solver, board = gomoku.solver(), played("h8a1i8a3j8")
    assert.equal("none", solver:solve(board, { kind = "vcf" }).answer)
    assert(solver:start_defend(board, { kind = "vcf" }))
    assert.same({ 111, 115 }, solver:wait().refuting)
    assert(board:play("a5"))
    local result = assert(solver:solve(board, { shortest = true }))
    assert.same({ "win", 3, true }, { result.answer, #result.line, result.is_shortest })
    assert(board:play_moves({ result.move, "o15" }))
    assert(board:play(solver:reply(board).move))
    assert.equal("black", board:outcome().winner)
  end)
end)

describe("a record", function()
  it("keeps a tree through writing and reading", function()
    local record = gomoku.record()
    local root = assert(record:add_game(played("h8i9", { rule = "renju" })))
    local node = assert(record:add_move(record:child(root), "g7"))
    assert(record:set_property(node, "C", "a ] b") and record:set_time_ms(node, 1500))
    local _, omitted = assert(record:write("moves"))
    assert.matches("variations", table.concat(omitted, ","))

    local copy = assert(gomoku.read_record((record:write())))
    node = copy:sibling(copy:line_end(copy:root()))
    assert.same({ "sgf", 1, "unknown" }, { copy.format, copy:game_count(), copy:outcome() })
    assert.same({ "a ] b", false }, { copy:property(node, "C"), copy:property(node, "C", 2) })
    assert.same({ 1500, "white" }, { copy:time_ms(node), copy:colour(node) })
    assert.equal("h8g7", copy:board(node):format_moves())
  end)

  it("is edited", function()
    local record = assert(gomoku.read_record("(;SZ[5]RU[ours](;B[aa];W[bb])(;B[cc];W[cc]))"))
    assert.matches("RU%[ours%].*assuming freestyle", record.assumed)
    local root = record:root()
    local first, second = record:find_child(root, "a5"), record:find_child(root, "c3")
    assert(record:promote(second) and record:set_rule(1, "caro"))
    local board, illegal, cause = record:legal_board(record:line_end(root))
    assert.same({ "c3", record:child(second) }, { board:format_moves(), illegal })
    assert.matches("occupied", cause)
    assert(record:reorder(second, 2) and record:remove_node(record:child(first)))
    local node = assert(record:add_node(first))
    assert(record:set_stone(node, "e1", "dead") and record:set_turn(node, "black"))
    assert(record:set_values(node, "LB", { "aa:1", "bb:]" }) and record:remove_node(second))
    assert.same({ "AD", "PL", "LB" }, record:property_names(node))
    fails("no node", record:move(second))

    local other = assert(gomoku.read_record("h8", { encoding = "GBK" }))
    assert.equal("GBK", other:property(other:root(), "CA"))
    assert.equal(2, other:game(assert(other:copy_game(record, 1))))
    assert(other:remove_game(1))
    assert.equal("caro", other:rule())
    assert.equal("(;SZ[5]RU[caro]\n;B[aa];AD[ee]PL[B]LB[aa:1][bb:\\]])\n", (other:write()))
    assert.is_true(played("a1"):canonical_hash() == played("o15"):canonical_hash())
  end)

  it("gives the place of a fault", function()
    fails("^line 2, column", gomoku.read_record("(;GM[4]SZ[15]\n;B[zz])"))
    fails("no node 5", gomoku.record():child(5))
  end)
end)

describe("a batch", function()
  it("steps each game on its own", function()
    local batch = assert(gomoku.batch(played("a6a1b6b1c6c1", { size = 6, line_length = 4 }), 3))
    local arrays = assert(batch:step({ 3, 0, 4 }))
    assert.same({ 1, 1, 0 }, { arrays.rewards[0], arrays.ended[0], arrays.masks[2 * 36 + 4] })
    assert.matches("occupied", gomoku.status_text(arrays.statuses[1]))
    assert(batch:load(1, batch:board(0)) and batch:reset({ 0 }))
    arrays = batch:observe()
    assert.same({ 0, 1 }, { arrays.ended[0], arrays.ended[1] })
    fails("list of 3", batch:step({ 1 }))
  end)
end)

describe("every handle", function()
  local function one_of_each()
    local board = played("h8")
    return {
      board,
      gomoku.patterns(board),
      gomoku.engine(),
      gomoku.solver(),
      (gomoku.read_record("h8i9")),
      gomoku.batch(board, 1),
    }
  end

  it("answers any arguments without throwing, open or closed", function()
    local values = { -1, 0, 2 ^ 40, 0 / 0, "", "h8", {}, { {} }, false, played("----"), 1LL }
    local count = #values + 1 -- and nil
    for _, object in ipairs(one_of_each()) do
      for _ = 1, 2 do
        for name, method in pairs(getmetatable(object).__index) do
          for pair = 0, name == "close" and -1 or count ^ 2 - 1 do
            local result, message =
              method(object, values[pair % count + 1], values[math.floor(pair / count) + 1])
            if result == nil then
              assert.is_string(message, name)
            end
          end
        end
        assert(object:close())
      end
    end
  end)

  it("is freed by the collector, which ends a running search", function()
    local stopped
    do
      local engine = gomoku.engine()
      assert(engine:start(played("h8h9")))
      stopped = setmetatable({ engine }, { __mode = "v" })
    end
    collectgarbage()
    collectgarbage()
    assert.is_nil(stopped[1])
    local status = io.open("/proc/self/status")
    if status then
      assert.matches("Threads:%s+1\n", status:read("*a"))
      status:close()
    end
  end)
end)

describe("the documentation", function()
  local function read(path)
    local file = assert(io.open(path))
    local text = file:read("*a")
    file:close()
    return text
  end

  local function moves_played_by(source)
    local finish = "while engine:is_searching() do end update() return board:move_count()"
    return assert(load("local print = tostring\n" .. source .. finish))()
  end

  it("has code that runs", function()
    local blocks = {}
    for block in read("docs/lua.md"):gmatch("```lua\n(.-)```") do
      blocks[#blocks + 1] = block
    end
    assert.equal(3, moves_played_by(table.concat(blocks)))
  end)

  it("of each release has code that still runs", function()
    local releases = require("pl.dir").getdirectories("tests/compatibility")
    assert.is_true(#releases > 0)
    for _, release in ipairs(releases) do
      assert.equal(3, moves_played_by(read(release .. "/lua-programs.txt")))
    end
  end)

  it("takes a record's size, and a stone's name in any case", function()
    local record = assert(gomoku.read_record("a1", { size = 9 }))
    local board = assert(record:board(record:root(1)))
    assert(board:set_stone("b2", "Dead"))
    assert.same({ 9, 9, "dead" }, { board:width(), board:height(), board:stone("b2") })
  end)

  it("gives a background result to poll only once", function()
    for _, searcher in ipairs({ gomoku.engine(), gomoku.solver() }) do
      assert.is_false(searcher:poll())
      assert(searcher:start(played("h8a1i8a3j8a5"), { nodes = 500 }))
      repeat
      until not searcher:is_searching()
      assert.is_number(searcher:poll().move)
      assert.is_false(searcher:poll())
    end
  end)

  it("thinks in slices, with the result of one search", function()
    local board, engine = played("h8h9c3m13"), gomoku.engine()
    local whole, slices = gomoku.engine():search(board, { nodes = 5000 }), 0
    assert(engine:begin(board, { nodes = 5000 }))
    local found
    repeat
      found, slices = engine:step(1000), slices + 1
    until found
    assert.same({ whole.line, whole.score, true }, { found.line, found.score, slices >= 5 })
  end)

  it("decides a step of an opening alike in one call, in slices and in the background", function()
    local game, limits = gomoku.game(played("h8h9a1"), "swap2"), { nodes = 3000 }
    local whole = assert(gomoku.engine():decide(game, limits))
    local sliced, threaded = gomoku.engine(), gomoku.engine()
    assert(sliced:begin_decision(game, limits))
    assert(threaded:start_decision(game, limits))
    game:close()
    local found
    repeat
      found = sliced:step(500)
    until found ~= false
    assert.is_string(whole[1])
    assert.same({ whole, whole }, { found, threaded:wait() })
  end)

  it("analyses a forced move in full, and sizes its memory for its threads", function()
    local board = played("h8i9j6h7f9i7i8j8k7k9l10i5f7f8h6i6l9g11l8l7n10")
    assert.equal("loss", gomoku.engine():search(board, { nodes = 1e6, analysis = true }).verdict)
    assert.equal(40, gomoku.engine({ threads = 40 }):get("threads"))
  end)

  it("names the foul of a forbidden point", function()
    local board = assert(gomoku.board({ rule = "renju" }))
    assert(board:play_moves("f8a1g8a3h6a5h7a7"))
    fails("h8: .*double three", board:play("h8"))
  end)

  it("has an example that plays a game from its update loop", function()
    local command = "LUA_PATH='lib/bindings/lua/?.lua' luajit examples/lua/frame_loop.lua 1"
    local example = assert(io.popen(command))
    assert.matches("wins after %d+ frames", example:read("*a"))
    example:close()
  end)
end)

describe("a game", function()
  it("says what comes next, and refuses the rest", function()
    local game = assert(gomoku.game(gomoku.board({ rule = "renju" }), "rif"))
    assert.same({ nil, "a1: the point is outside the zone for this stone" }, { game:act("a1") })
    for _, action in ipairs({ "h8", "h9", "i9", "black", "i8", "g9" }) do
      assert(game:act(action))
    end
    assert.same({ "offer", 2, "black" }, { game:duty(), game:seat_to_act(), game:colour_of(2) })
    assert.equal("D4 Kagetsu", game:board():renju_pattern())
    assert.is_true(game:board():offers_are_symmetric("g9", "i7"))
    assert(game:undo())
    assert.same({ {}, 2 }, { game:offers(), game:stones_due() })
  end)

  it("is opened by the engine under every rule, and kept by a record", function()
    local engine = gomoku.engine()
    for _, rule in ipairs(gomoku.opening_rules()) do
      local game, record = gomoku.game(gomoku.board(), rule), gomoku.record()
      while game:board():move_count() < 7 do
        for _, action in ipairs(assert(engine:decide(game, { nodes = 200 }))) do
          assert(game:act(action))
        end
      end
      local root = record:store_game(game)
      assert(game:act("pass"))
      assert(record:merge_game(game))
      local restored = assert(record:restore_game(record:line_end(root)))
      assert.same({ rule, game:history() }, { restored:opening_rule(), restored:history() })
    end
    assert.equal(2, #engine:find_even_moves(gomoku.board(), { count = 2, nodes = 500 }))
  end)
end)

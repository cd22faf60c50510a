import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, Engine, Game, GameRecord, Solver } from "./library.js";

const quiet = () => new Board({ moves: "h8k11" });
const endless = { timeMs: Infinity };

test("a search by nodes repeats after a clear, on a copy of its board", async () => {
  const [engine, board] = [new Engine({ seed: 7 }), quiet()];
  const pending = engine.search(board, { nodes: 20000, bestCount: 2 });
  board.play("a1");
  const first = await pending;
  await engine.clear();
  const second = await engine.search(quiet(), { nodes: 20000, bestCount: 2 });
  assert.deepEqual([second.line, second.score], [first.line, first.score]);
  assert.equal(first.alternatives.length, 1);
  assert.equal((await engine.search(board, { depth: 2, include: ["b2"] })).move, "b2");
});

test("an abort rejects, a stop answers, and the table survives both", async () => {
  const [engine, control] = [new Engine(), new AbortController()];
  const fresh = await new Engine().search(quiet(), { depth: 5 });
  const onProgress = ({ depth }) => depth > 5 && control.abort();
  const aborted = engine.search(quiet(), { ...endless, signal: control.signal, onProgress });
  await assert.rejects(aborted, { name: "AbortError" });
  const stopped = [engine.search(quiet(), endless), engine.search(quiet(), endless)];
  engine.stop();
  for (const { move } of await Promise.all(stopped)) assert.ok(quiet().legalMoves.includes(move));
  assert.ok((await engine.search(quiet(), { depth: 5 })).nodes < fresh.nodes);
});

test("analysis deepens, ends with its loop, and throws what went wrong", async () => {
  const engine = new Engine();
  const depths = [];
  for await (const { depth } of engine.analysis(quiet())) if (depths.push(depth) === 3) break;
  assert.ok(depths[0] < depths[1] && depths[1] < depths[2]);
  let last;
  for await (last of engine.analysis(new Board({ moves: "h8a1i8a3j8o1" })));
  assert.deepEqual([last.verdict, last.distance, last.winChance], ["win", 3, 1]);
  await assert.rejects(engine.analysis(quiet(), { time: 1 }).next(), /no option time/);
  const signal = AbortSignal.abort("enough");
  await assert.rejects(engine.analysis(quiet(), { signal }).next(), /enough/);
});

test("an error crosses from the worker, and closing rejects what waits", async () => {
  const engine = new Engine();
  const over = new Board({ moves: "----" });
  await assert.rejects(engine.search(over), { name: "GomokuError", code: "game over" });
  await assert.rejects(engine.search(quiet(), { nodes: -5 }), RangeError);
  assert.throws(() => (engine.level = 11), /level must be from 1 to 10/);
  const waiting = engine.search(quiet(), endless);
  engine.close();
  await assert.rejects(waiting, { name: "AbortError" });
});

test("a bare value in place of options is refused", async () => {
  const record = GameRecord.parse("h8");
  for (const mistake of [
    () => new Board(19),
    () => new Engine(5),
    () => new Solver(1e6),
    () => new Engine().search(quiet(), 100),
    () => new Engine().analysis(quiet(), 100).next(),
    () => new Solver().solve(quiet(), "vcf"),
    () => GameRecord.parse("h8", "sgf"),
    () => record.write("psq"),
  ])
    await assert.rejects(async () => mistake(), /^TypeError: the options must be an object/);
});

test("the engine takes both seats through an opening", async () => {
  const [engine, game] = [new Engine({ level: 3 }), new Game({ rule: "renju" }, "soosyrv-3")];
  while (game.duty !== "play") game.act(await engine.decide(game, { nodes: 2000 }));
  assert.ok(game.offers.includes(game.board.history[4]));
});

test("the fine level lies between the levels, and reaches the worker", async () => {
  const engine = new Engine({ fineLevel: 350 });
  assert.deepEqual([engine.level, new Engine({ level: 4 }).fineLevel], [3, 400]);
  assert.throws(() => (engine.fineLevel = 5), /fineLevel must be from 100 to 1000/);
  assert.throws(() => new Engine({ level: 3, fineLevel: 350 }), TypeError);
  const effortAt = async (fineLevel) => {
    let nodes = 0;
    engine.fineLevel = fineLevel;
    for (engine.seed = 0; engine.seed < 16; engine.seed++) {
      await engine.clear();
      nodes += (await engine.search(quiet(), endless)).nodes;
    }
    return nodes;
  };
  const between = await effortAt(750);
  assert.ok((await effortAt(700)) < between && between < (await effortAt(800)));
});

test("each level is rated above the one below", () => {
  assert.equal(Engine.levelElo(1), 0);
  assert.ok(Engine.levelElo(10) > Engine.levelElo(9));
  assert.throws(() => Engine.levelElo(11), RangeError);
});

test("the network's policy is by point", async () => {
  const board = new Board({ moves: "h8g8i8a1j8a3k8" });
  const { policy } = await new Engine().evaluate(board);
  assert.equal(policy[board.points.indexOf("l8")], 1);
});

test("a review finds the missed win, and goes into the record", async () => {
  const root = GameRecord.parse("h8h9i8i9j8j9a1").root();
  const fractions = [];
  const onProgress = (fraction) => fractions.push(fraction);
  const reviews = await new Engine().reviewGame(root.end.board(), { nodes: 5000, onProgress });
  const { move, grade, missedWin, bestLine } = reviews.at(-1);
  assert.deepEqual([move, grade, missedWin], ["a1", "blunder", true]);
  assert.ok(fractions[0] < fractions.at(-1));
  root.addReviews(reviews);
  assert.match(root.end.comment, /blunder/);
  assert.equal(root.end.parent.children[1].move, bestLine[0]);
});

test("the solver wins against any defence, and finds defences", async () => {
  const [solver, board] = [new Solver(), new Board({ moves: "h8a1i8a3j9a15j10o1" })];
  const limit = { nodes: 1e6 };
  board.play((await solver.solve(board, limit)).move);
  while (!board.outcome) {
    board.play(board.legalMoves.findLast((move) => move.startsWith("g")));
    board.play((await solver.reply(board, limit)).move);
  }
  assert.equal(board.outcome.winner, "black");

  const three = new Board({ moves: "h8a1i8a15j8" });
  const fours = { kind: "vcf", ...limit };
  assert.deepEqual((await solver.defend(three, fours)).refuting, ["g8", "k8"]);
  const others = { ...fours, attacker: "black", maxLength: 3, exclude: ["g8"] };
  assert.equal((await solver.solve(three, others)).move, "k8");
});

test("the solver keeps to its nodes over many slices, and can be stopped", async () => {
  const [solver, board] = [new Solver(), new Board({ moves: "h8h9i9g7j8i7" })];
  const limited = await solver.solve(board, { nodes: 70000 });
  assert.ok(limited.nodes >= 70000 && limited.nodes < 71000, `${limited.nodes}`);
  const stopped = solver.solve(board, endless);
  solver.stop();
  assert.ok((await stopped).nodes < limited.nodes);
});

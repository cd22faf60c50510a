import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord } from "./library.js";

const textOf = (record, options) => new TextDecoder().decode(record.write(options).bytes);
const movesOf = (nodes) => nodes.map((node) => node.move);

test("a tree is walked and edited", () => {
  const record = GameRecord.parse("(;SZ[9]RU[renju]RE[W+R]LB[aa:x:y][?]TR[ba:ca];B[ee];W[dd])");
  const root = record.root();
  assert.deepEqual([record.format, root.rule, root.result], ["sgf", "renju", "white"]);
  assert.deepEqual([...root.labels()], [["a9", "x:y"]]);
  assert.deepEqual(root.points("TR"), ["b9", "c9"]);
  const [first] = root.children;
  const variation = first.addMove("a1");
  variation.comment = "a ] é";
  assert.equal(first.find("a1"), variation);
  assert.equal(variation.colour, "white");
  variation.promote();
  assert.deepEqual(movesOf(first.children), ["a1", "d6"]);
  assert.match(textOf(record), /\(;W\[ai\]C\[a \\\] é\]\)\s*\(;W\[dd\]\)/);
  assert.ok(record.write({ format: "moves" }).omitted.includes("variations"));
  variation.remove();
  assert.throws(() => variation.move, /removed/);
  assert.throws(() => first.addMove("e5").board(), { code: "occupied", message: /^e5: / });
});

test("the reader's warnings and faults are passed on", () => {
  assert.match(GameRecord.parse("h8i9").warnings, /assuming freestyle/);
  assert.equal(GameRecord.parse("h8i9", { rule: "caro" }).root().rule, "caro");
  assert.throws(() => GameRecord.parse("(;B[hh]\n;W[?])"), /^GomokuError: line 2, column \d: /);
  assert.throws(() => GameRecord.parse("h8i9").root(1), RangeError);
});

test("text keeps its bytes until Unicode is written into the game", () => {
  const bytes = Buffer.from("(;PB[\xb0\xd7];B[hh]C[\xba\xda])", "latin1");
  const record = GameRecord.parse(bytes);
  const root = record.root();
  assert.match(root.get("PB"), /^\uFFFD+$/);
  root.encoding = "GBK";
  root.set("PW", "Bo");
  assert.equal(root.get("PB"), "白");
  assert.ok(Buffer.from(record.write().bytes).includes("PB[\xb0\xd7]", "latin1"));
  root.set("PW", "Åsa");
  assert.match(textOf(record), /CA\[UTF-8\].*\n;B\[hh\]C\[黑\]/);
  assert.deepEqual([root.get("PB"), root.get("PW")], ["白", "Åsa"]);
});

test("a game is stored with its opening", () => {
  const game = new Game({}, "swap2");
  game.act("h8", "h9", "k10", "black");
  const record = new GameRecord();
  record.addGame(game);
  game.act("g7");
  record.mergeGame(game);
  assert.deepEqual(GameRecord.parse(record.write().bytes).root().end.game().history, game.history);
});

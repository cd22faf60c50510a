import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, Game, GameRecord, GomokuError, openingRules, PASS } from "./library.js";

test("a board plays to a win, and takes it back", () => {
  const board = new Board({ size: 9, moves: "a1b1a2b2" });
  board.play("a3b3", "a4", [PASS, "A5"]);
  const line = ["a5", "a4", "a3", "a2", "a1"];
  assert.deepEqual(board.outcome, { ending: "line", winner: "black", foul: null, line });
  assert.throws(() => board.play("e5"), { code: "game over" });
  board.undo();
  assert.equal(board.outcome, null);
  assert.equal(board.history.at(-1), PASS);
  assert.equal(board.legalMoves.length, 81 - 7);
});

test("points, stones and coordinates agree on an oblong board", () => {
  const board = new Board({ width: 28, height: 4, setUp: { white: "ab4", dead: ["a1"] } });
  assert.equal(board.point(27, 0), "ab4");
  assert.deepEqual(board.coordinates("a1"), { x: 0, y: 3 });
  assert.equal(board.stones[board.points.indexOf("ab4")], "white");
  assert.equal(board.stone("a1"), "dead");
  assert.equal(board.stone("b1"), null);
  assert.deepEqual(GameRecord.parse(`${board}`).root().end.board().stones, board.stones);
});

test("JSON makes the same board again", () => {
  const board = new Board({ lineLength: 4, setUp: { black: "c3" }, first: "white", moves: "d4--" });
  const again = new Board(JSON.parse(JSON.stringify(board)));
  assert.deepEqual([again.hash, again.history, again.lineLength], [board.hash, ["d4", PASS], 4]);
  assert.notEqual(again.hash, new Board().hash);
});

test("a refusal names its cause, and changes nothing", () => {
  const board = new Board({ rule: "renju", moves: "g8a1i8a15h7o1h9o15" });
  assert.equal(board.foul("h8"), "double three");
  assert.throws(() => board.play("h8"), GomokuError);
  assert.throws(() => board.play("c3c4c3"), { message: "c3: the point is occupied" });
  assert.throws(() => board.play("c3z99c4"), { code: "outside", message: /^z99: / });
  assert.throws(() => board.play("c3\0"), RangeError);
  assert.throws(() => board.play(112), TypeError);
  assert.equal(board.history.length, 8);
  assert.throws(() => new Board({ rules: "renju" }), /no option rules/);
  assert.throws(() => new Board({ size: 2 ** 32 + 15 }), RangeError);
  assert.throws(() => new Board({ size: 33 }), { code: "board size" });
  board.close();
  assert.throws(() => board.turn, /Board has been closed/);
});

test("a game follows its opening rule", () => {
  assert.ok(openingRules().includes("swap2"));
  const game = new Game(new Board({ rule: "renju" }), "rif");
  assert.throws(() => game.act("h8", "a1"), { code: "zone", message: /^a1: / });
  assert.deepEqual(game.history, []);
  game.act("h8", "h9", "i9");
  assert.deepEqual([game.duty, game.legalActions], ["choose", ["black", "white"]]);
  game.act("black", "i8", "g9");
  assert.deepEqual([game.colourOf(1), game.seatToAct, game.duty], ["black", 1, "offer"]);
  assert.deepEqual([game.offers, game.stonesDue, game.allows(PASS)], [["g9"], 1, false]);
  assert.deepEqual(game.board.history, ["h8", "h9", "i9", "i8"]);
});

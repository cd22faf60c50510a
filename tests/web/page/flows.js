// The main flows, which every browser must pass.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startSite } from "./player.js";

const NOTES =
  "(;SZ[9]PB[Ann]PW[Bo]RE[W+R]XY[ours];B[ee]C[Centre]LB[dd:good](;W[dd];B[cc])(;W[ff]))";

export function testMainFlows(name, browserName, options) {
  let site;
  before(async () => (site = await startSite(browserName)));
  after(() => site.stop());
  const flow = (title, fragment, use) =>
    test(`${name}: ${title}`, () => site.visit(fragment, use, options));

  flow("a game against the engine is played, saved and opened", "#level=6", async (player) => {
    await player.play("a1");
    await player.sees("#deed", /^The engine played [a-o]\d+\.$/);
    await player.press("Undo");
    assert.equal(await player.count(".stone"), 0);
    await player.press("Redo");
    assert.equal(await player.count(".stone"), 2);

    // Black's stones stay apart, on the edge, so the engine must win.
    for (const point of [..."cegikmo"].flatMap((column) => [`${column}15`, `${column}1`])) {
      await player.play(point);
      const [status] = await player.sees("#status", /Your move|White wins/);
      if (status === "White wins") break;
    }
    const line = await player.points(".winning");
    const sgf = await player.save();
    assert.match(sgf, /PW\[libgomoku, Level 6\].*RE\[W\+\]\n;B\[ao\];W/);

    await player.press("New game", "Play");
    assert.equal(await player.count(".stone"), 0);
    await player.open("game.sgf", sgf);
    await player.sees("#status", /White wins/);
    assert.deepEqual(await player.points(".winning"), line);
  });

  flow("a tree is walked and edited, and reload and Save keep it all", "", async (player) => {
    await player.open("notes.sgf", NOTES);
    await player.press("Next move");
    assert.deepEqual(await player.points(".branch"), ["d6", "f4"]);
    await player.sees("#board .label text", /good/);
    await player.play("a1");
    await player.page.getByLabel("Comment").fill("Mine ] é");
    await player.press("Promote");
    await player.reload();
    await player.sees("#detail", /^Move 2: a1/);
    await player.sees("#black-name", /Ann/);
    await player.press("2 f4", "Delete");
    const sgf = (await player.save()).replaceAll("\n", "");
    assert.match(sgf, /PB\[Ann\]PW\[Bo\]XY\[ours\];B\[ee\]C\[Centre\]LB\[dd:good\]/);
    assert.match(sgf, /\(;W\[ai\]C\[Mine \\\] é\]\)\(;W\[dd\];B\[cc\]RE\[W\+R\]\)\)$/);
    await player.page.evaluate(() => history.back());
    await player.sees("#detail", /^Move 2: f4/);
  });

  flow("a game is analysed and reviewed", "#play=both&moves=h8h9i8i9j8j9a1", async (player) => {
    await player.press("Analyse");
    await player.sees("#analysis-title", /^White's best moves and chances/);
    await player.sees("#lines li:first-child", /^win[gk]9/);
    await player.press("Previous move");
    await player.sees("#lines li:first-child", /^win[gk]8/);
    assert.match((await player.points(".rank-0"))[0], /^[gk]8$/);
    await player.press("Analyse", "Next move", "Review");
    await player.sees("#verdict", /^7\. a1: blunder\..* misses a forced win\..* Better is [gk]8/);
    assert.ok((await player.count("#graph .blunder")) >= 1);
    await player.reload();
    assert.match((await player.points(".advice"))[0], /^[gk]8$/);
    assert.match(await player.save(), /B\[ao\]C\[Review: blunder/);
  });

  flow(
    "a forced win answers any defence",
    "#play=both&moves=h8a1i8a3j9a15j10o1",
    async (player) => {
      await player.press("Find a forced win");
      await player.sees("#proof-text", /^Black wins in 3 moves/);
      assert.equal((await player.points(".ghost")).length, 5);
      await player.press("Try to defend");
      await player.play("c3");
      await player.sees("#detail", /^Move 11:/);
      await player.play("c13");
      await player.sees("#proof-text", /Black has won/);
    },
  );
}

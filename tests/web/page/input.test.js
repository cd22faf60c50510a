// Links, files, pasted text and set-up positions, good and bad.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startSite } from "./player.js";

let site;
before(async () => (site = await startSite("chromium")));
after(() => site.stop());

/** A RenLib library in which h8 has `width` answers, each of those as many, and so on. */
function library(width, depth) {
  const [HAS_SIBLING, IS_LEAF] = [0x80, 0x40];
  const bytes = [...Buffer.from("\xffRenLib\xff\x03\x00".padEnd(20, "\xff"), "latin1"), 0x78, 0];
  const grow = (row) => {
    for (let column = 1; column <= width; column++) {
      const flags = (column < width ? HAS_SIBLING : 0) | (row === depth ? IS_LEAF : 0);
      bytes.push(16 * row + column, flags);
      if (row < depth) grow(row + 1);
    }
  };
  grow(1);
  return Buffer.from(bytes);
}

test("a library of 41,000 branches is walked, with little drawn, under any rule", () =>
  site.visit("", async (player) => {
    const { page } = player;
    await player.open("large.lib", library(14, 4));
    await player.sees("#warnings", /does not state the rule: assuming renju/);
    await player.choose("Rule", "freestyle");
    await player.choose("Rule", "renju");
    await player.play("h8", "c14");
    assert.equal((await player.points(".branch")).length, 14);
    for (const key of ["ArrowRight", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    await page.waitForURL(/at=4$/);
    await player.reload();
    await player.sees("#detail", /^Move 4 of 5: a12/);
    assert.deepEqual(await player.points(".stone.black"), ["b13", "h8"]);
    assert.ok((await player.count("#moves button")) < 150);
    const sgf = await player.save();
    assert.match(sgf, /RU\[renju\]/i);
    assert.equal(sgf.match(/;[BW]\[/g).length, 1 + 14 + 14 ** 2 + 14 ** 3 + 14 ** 4);
  }));

test("every field of an address of version 1.0 is read, and written the same", async () => {
  const fragment =
    "#rule=standard&size=9x7&play=both&level=8&line=4&black=a1b1&white=c3&dead=e5&first=white&moves=d4--";
  await site.visit(fragment, async (player) => {
    assert.deepEqual(await player.points(".stone.white"), ["d4", "c3"]);
    assert.deepEqual(await player.points(".dead"), ["e5"]);
    assert.equal(new URL(player.page.url()).hash, fragment);
  });
  await site.visit("#rule=RENJU&moves=g8a1i8a15h7o1h9o15h8", (player) =>
    player.sees(".situation", /White wins.*Black's double three is forbidden/s),
  );
});

test("a faulty link is named and kept", () =>
  site.visit("#rules=renju&move=h8i9", async (player) => {
    const { page } = player;
    await player.sees("#notice", /^A link has no field “rules” or “move”\. The fields are rule,/);
    await player.reload();
    assert.match(page.url(), /#rules=renju&move=h8i9$/);
    for (const [fragment, message] of [
      ["#moves=h8i9h8", /at move 3, h8: the point is occupied/],
      ["#moves=h8z99", /in moves, z99: the point is outside the board/],
      ["#level=11", /level must be from 1 to 10/],
    ]) {
      await page.evaluate((hash) => (location.hash = hash), fragment);
      await player.sees("#notice", message);
      assert.ok(page.url().endsWith(fragment));
    }
    await player.play("h8");
    await page.waitForURL(/moves=h8/);
    await page.goBack();
    await player.sees("#notice", /level must be from 1 to 10/);
    await page.waitForURL(/#level=11$/);
  }));

test("a failure to load the library or the engine is shown, and can be retried", () =>
  site.visit("#play=both&moves=h8", async (player) => {
    const { page } = player;
    await page.route("**/*.wasm", (route) => route.abort());
    await page.reload();
    await player.sees(".situation", /could not be loaded.*gomoku\.wasm could not be fetched/s);
    await page.unrouteAll();
    await player.press("Try again");
    await player.sees("#detail", /^Move 1: h8/);

    await page.route("**/worker.js", (route) => route.abort());
    await player.press("Black");
    await player.sees("#notice", /^The engine failed: the worker could not be loaded/);
    await page.unrouteAll();
    await player.press("Engine move");
    await player.sees("#detail", /^Move 2:/);
  }));

test("text from a record or the URL stays text, and a bad file loses nothing", () =>
  site.visit("#moves=<b>h8</b>", async (player) => {
    await player.sees("#notice", /<b>h8<\/b>: expected a move/);
    const properties = "PB[<b>Ann</b>]AB[aa]PL[W]LB[bb:<b>]C[<b>a \\] note</b>]";
    await player.open("two.sgf", `(;${properties})(;PW[Bo];B[hh];W[hh])`);
    await player.sees("#black-name", /^<b>Ann<\/b>$/);
    await player.sees("#moves .comment", /^<b>a ] note<\/b>$/);
    await player.open("<b>.sgf", "(;B[hh]\n;W[?])");
    await player.sees("#notice", /^Cannot open <b>\.sgf: line 2, column \d: expected a point/);
    assert.equal(await player.count("b"), 0);

    await player.page.locator("#game-number").fill("2");
    await player.sees(".situation", /Illegal move.*h8: the point is occupied/s);
    assert.match(await player.save(), /PB\[<b>Ann.*PW\[Bo\]/s);
  }));

test("the encoding changes without losing an edit, and Save keeps the file's bytes", () =>
  site.visit("", async (player) => {
    await player.open("bare.sgf", Buffer.from("(;PB[\xb0\xd7];B[hh])", "latin1"));
    await player.sees("#warnings", /assuming freestyle.*name its encoding/);
    await player.play("a1");
    await player.reload();
    await player.choose("Encoding", "GBK");
    await player.sees("#black-name", /^白$/);
    assert.match(await player.save("latin1"), /CA\[gbk\].*PB\[\xb0\xd7\].*;W\[ao\]/s);
  }));

test("a position is pasted as moves or as a diagram", () =>
  site.visit("", async (player) => {
    const text = player.page.locator("#pasted");
    await player.press("Paste…");
    await text.fill("my best game");
    await player.press("Show");
    await player.sees("#paste-error", /this is not SGF/);
    await text.fill("1. h8 i9 2. j10");
    await player.press("Show");
    await player.sees("#detail", /^Move 3: j10/);
    await player.press("Paste…");
    await text.fill(". . . . .\n. X O . .\n. . X . .\n. . . . .\n. . . . .");
    await player.press("Show");
    await player.sees("#facts", /5 × 5/);
    assert.deepEqual(await player.points(".stone.black"), ["b4", "c3"]);
    await player.sees("#warnings", /assuming/);
  }));

test("a position is set up, and Back returns to the game", () =>
  site.visit("#play=both&moves=h8i9", async (player) => {
    const pick = (group, name) =>
      player.page.getByRole("group", { name: group }).getByRole("button", { name }).click();
    await player.press("Set up");
    await player.play("h8", "a1");
    await pick("Stone", "White");
    await player.play("b2");
    await pick("To move", "White");
    await player.press("Done");
    await player.page.waitForURL(/black=a1&white=i9b2&first=white$/);
    await player.page.goBack();
    await player.sees("#detail", /^Move 2: i9/);
  }));

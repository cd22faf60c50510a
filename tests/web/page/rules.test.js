// Opening rules, passes, and lines that do not win.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startSite } from "./player.js";

let site;
before(async () => (site = await startSite("chromium")));
after(() => site.stop());

test("two people open by Soosyrv, and another choice keeps the first game", () =>
  site.visit("#play=both", async (player) => {
    await player.press("New game");
    await player.choose("Rule", "renju");
    await player.choose("Opening rule", "soosyrv-8");
    await player.press("Play");
    assert.ok(await player.button("Pass").isDisabled());
    await player.play("a1");
    await player.sees("#notice", /^a1: the point is outside the zone/);
    await player.play("h8", "h9", "i9");
    await player.press("Take Black");
    await player.play("i8");
    await player.press("2", "Take White");
    await player.play("g9");
    await player.reload();
    await player.sees("#status", /^Black must offer 1 more fifth move$/);
    await player.play("g7");
    await player.page.waitForURL(/g9_g7/);
    await site.visit(new URL(player.page.url()).hash, async (other) =>
      assert.deepEqual(await other.points(".offer"), ["g9", "g7"]),
    );
    await player.play("g7", "j10");
    await player.sees("#status", /^Black to move$/);

    await player.press("3 i9", "Undo", "Take White");
    await player.sees("#notice", /The old one stays, as game 1/);
    const sgf = await player.save();
    assert.match(sgf, /OA\[h8\]\[h9\]\[i9\]\[black\]\[i8\]\[2\]\[white\]\[g9\]\[g7\]\[g7\]\[j10\]/);
    assert.match(sgf, /OA\[h8\]\[h9\]\[i9\]\[white\]\n/);
  }));

test("after a swap, the engine plays its new colour", () =>
  site.visit("#opening=swap2&play=white", async (player) => {
    await player.sees("#status", /^Choose$/);
    assert.equal(await player.count(".stone"), 3);
    await player.press("Take Black");
    await player.sees("#detail", /^Move 4:/);
    await player.sees("#status", /^Your move$/);
    await player.sees("#black-name", /^You$/);
    await player.sees("#play-controls [aria-pressed=true]", /^Black$/);
  }));

test("two passes draw", () =>
  site.visit("#play=both&moves=h8", async (player) => {
    await player.press("Pass", "Pass");
    await player.sees(".situation", /Draw.*Both players passed/s);
  }));

test("a line that does not win is explained", async () => {
  await site.visit("#rule=standard&play=both&moves=c8a1d8a3e8a5g8a7h8a9f8", async (player) => {
    await player.sees("#detail", /6 in a row does not win: standard needs exactly 5/);
    assert.deepEqual(await player.points(".idle"), ["c8", "d8", "e8", "f8", "g8", "h8"]);
    await player.choose("Rule", "freestyle");
    await player.sees("#status", /^Black wins$/);
  });
  await site.visit("#rule=caro&play=both&moves=c8b8d8h8e8a1f8a3g8", (player) =>
    player.sees("#detail", /blocked at both ends does not win/),
  );
});

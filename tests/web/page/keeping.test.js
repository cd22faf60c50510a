// Nothing is lost, and nothing is played that was not asked for.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startSite } from "./player.js";

let site;
before(async () => (site = await startSite("chromium")));
after(() => site.stop());

const FINISHED = "(;PB[Ann]PW[Bo]RE[W+R];B[hh];W[ii];B[gg]C[Bold];W[jj])";

test("the review's ring plays the better move in place of the bad one, as a variation", () =>
  site.visit("#play=black&moves=h8e5i9k11g9i11g7h11a1j11b1g11", async (player) => {
    await player.press("Review");
    await player.page.getByRole("button", { name: /^9 a1\?/ }).click();
    const [ring] = await player.points(".advice");
    await player.holdEngine();
    await player.play(ring);
    await player.sees(".variation [aria-current]", new RegExp(`^9 ${ring}$`));
    assert.ok((await player.points(".stone.black")).includes(ring));
    assert.equal(await player.count('.stone[data-point="a1"]'), 0);
    await player.sees("#moves > :nth-last-child(1 of .move)", /^12 g11/);
  }));

test("reload, Back and Forward keep the whole game and the move on view", () =>
  site.visit("", async (player) => {
    const isWhole = async () => {
      await player.sees("#detail", /^Move 2 of 4: i7/);
      await player.sees("#black-name", /^Ann$/);
      assert.match(await player.save(), /RE\[W\+R\].*C\[Bold\];W\[jj\]/s);
    };
    await player.open("first.sgf", FINISHED);
    await player.press("Undo", "Undo");
    await player.reload();
    await isWhole();
    await player.open("second.sgf", "(;PB[Cy];B[aa])");
    await player.sees("#black-name", /^Cy$/);
    await player.page.goBack();
    await isWhole();
    await player.page.goForward();
    await player.sees("#black-name", /^Cy$/);
  }));

test("the address holds the line and the move on view", () =>
  site.visit("#play=both&moves=h8i9j10", async (player) => {
    await player.press("Undo");
    await player.page.waitForURL(/at=2$/);
    await site.visit(new URL(player.page.url()).hash, (other) =>
      other.sees("#detail", /^Move 2 of 3: i9/),
    );
  }));

test("choosing sides leaves a finished game's names and result alone", () =>
  site.visit("", async (player) => {
    await player.open("game.sgf", FINISHED);
    await player.sees("#status", /^White wins by resignation$/);
    const saved = await player.save();
    await player.press("White", "Black", "White");
    await player.sees("#status", /^White wins by resignation$/);
    assert.equal(await player.save(), saved);
    assert.match(saved, /PB\[Ann\]PW\[Bo\]/);
  }));

test("switching sides after a win keeps the winner", () =>
  site.visit("#play=black&moves=h8a1i8a3j8a5k8a7", async (player) => {
    await player.play("l8");
    await player.press("White");
    await player.sees("#status", /^Black wins$/);
    await player.sees(".players .active", /^You$/);
    await player.sees("#white-name", /^Level 3$/);
  }));

test("keys on the settings play and clear nothing", () =>
  site.visit("#play=black&moves=h8i9", async (player) => {
    const { page } = player;
    await player.holdEngine();
    await player.button("Black").focus();
    for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "White");
    await page.locator("#rule").press("r");
    await page.waitForURL(/rule=renju.*play=black.*moves=h8i9$/);
    await player.sees("#status", /^Your move$/);
  }));

test("the engine moves when it is handed the turn in an earlier position", () =>
  site.visit("#play=white&moves=h8i9g7", async (player) => {
    await player.press("Undo");
    await player.sees("#detail", /^Move 1 of 3/);
    await player.press("Black");
    await player.sees("[role=status] #deed", /^The engine played/);
    await player.sees("#status", /^Your move$/);
    assert.equal(await player.count(".stone.white"), 1);
  }));

test("a review that is asked for while the engine thinks stays", () =>
  site.visit("#play=black&moves=h8i9", async (player) => {
    const release = await player.holdEngine();
    await player.play("g7");
    await player.sees("#status", /Thinking/);
    await player.press("Review");
    await player.sees("#verdict", /^3\. g7/);
    await release();
    await player.sees("#detail", /^Move 4:/);
    assert.ok(await player.page.locator("#graph").isVisible());
  }));

test("the engine can be hurried, and Undo calls it off", () =>
  site.visit("#level=10&moves=h8k11", async (player) => {
    let release = await player.holdEngine();
    await player.play("e5", "a1");
    await player.press("Move now");
    await release();
    await player.sees("#detail", /^Move 4:/);
    assert.equal(await player.count(".stone"), 4);
    release = await player.holdEngine();
    await player.play("a1");
    await player.press("Undo");
    await release();
    await player.press("Hint");
    await player.sees("#detail", /^Hint: [a-o]\d/);
    await player.sees("#moves > .move:last-child", /^5 a1$/);
  }));

test("a notice never moves the board", () =>
  site.visit(
    "#rule=renju&play=both&moves=g8a1i8a15h7o1h9o15",
    async (player) => {
      const { page } = player;
      const [box, place] = [await page.locator("#board").boundingBox(), await player.placeOf("h8")];
      for (let click = 0; click < 2; click++) {
        await page.mouse.click(...place);
        await player.sees("#notice", /^h8 is forbidden to Black: double three\.$/);
        assert.deepEqual(await page.locator("#board").boundingBox(), box);
      }
      assert.equal(await player.count(".stone"), 8);
    },
    { viewport: { width: 900, height: 800 } },
  ));

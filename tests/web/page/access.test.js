// The page serves keyboards, screen readers and small screens.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, startSite } from "./player.js";

let site;
before(async () => (site = await startSite("chromium")));
after(() => site.stop());

const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff of the Northern Renju Club";
const STUDY = `(;PB[${LONG_NAME}]LB[aa:A rather long label];B[hh]C[Note];W[hg];B[ih];W[ig];B[jh];W[jg];B[ao])`;

async function check({ page }) {
  const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
    [],
  );
  const clipped = await page.evaluate(() =>
    [...document.querySelectorAll("html, header, section, button, .players span")]
      .filter((box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth)
      .map((box) => box.id || box.tagName),
  );
  assert.deepEqual(clipped, []);
}

for (const [size, options, colorScheme] of [
  ["desktop", DESKTOP, "light"],
  ["phone", PHONE, "dark"],
])
  test(`the accessibility checker finds nothing, and nothing is clipped: ${size}, ${colorScheme}`, () =>
    site.visit(
      "",
      async (player) => {
        await player.open("study.sgf", STUDY);
        await check(player);
        await player.press("Review", "Analyse", "Find a forced win");
        await player.sees("#verdict", /blunder/);
        await player.sees("#proof-text", /White wins/);
        await check(player);
        await player.press("First move", "Analyse");
        const [label, board] = await Promise.all(
          [".label", "#board"].map((selector) => player.page.locator(selector).boundingBox()),
        );
        assert.ok(label.x > board.x && label.width < board.width / 15);
        await player.press("Set up", "New game");
        await check(player);
      },
      { ...options, colorScheme },
    ));

test("coordinates can be read on a phone", async () => {
  for (const size of [15, 20])
    await site.visit(
      `#size=${size}`,
      async ({ page }) => {
        const pixels = await page.evaluate(() => {
          const text = document.querySelector("#grid text");
          return parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
        });
        assert.ok(pixels >= 10, `${pixels}`);
      },
      PHONE,
    );
});

test("on a phone, the board and the move on view stay in sight of the study tools", () =>
  site.visit(
    "#play=both&moves=h8h9i8i9j8j9a1",
    async (player) => {
      const box = (selector) => player.page.locator(selector).boundingBox();
      await player.press("Review");
      await player.sees("#verdict", /blunder/);
      await player.page.locator("#moves").evaluate((list) => list.scrollIntoView(false));
      const [board, list, move] = await Promise.all(
        ["#board", "#moves", "[aria-current]"].map(box),
      );
      assert.ok(board.y >= 0 && board.y + board.height < list.y);
      assert.ok(move.y >= list.y && move.y + move.height <= list.y + list.height);
    },
    PHONE,
  ));

test("two people play by keyboard", () =>
  site.visit("#play=both&size=9", async (player) => {
    const { page } = player;
    await page.locator("#board").focus();
    for (const key of ["ArrowUp", "Enter", "ArrowRight", "ArrowUp", " ", "ArrowUp", "Enter", "u"])
      await page.keyboard.press(key);
    await player.sees("#cursor-name", /^f7, empty$/);
    await page.waitForURL(/moves=e5f6f7&at=2$/);
    await player.button("2 f6").press("ArrowLeft");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "1 e5");
  }));

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startBrowser } from "./browser.js";

let browser;
before(async () => (browser = await startBrowser()));
after(() => browser.stop());

test("a whole game against the engine, with mouse, undo, save and load", () =>
  browser.visit("#level=5", async (player) => {
    await player.page.evaluate(() => (Math.random = () => 0.5)); // the engine's seed
    await player.page.mouse.move(...(await player.placeOf("a1")));
    assert.equal(await player.count(".preview.black"), 1);
    await player.click("a1");
    await player.sees("#detail", /^Move 2:/);
    await player.press("Undo");
    assert.equal(await player.count(".stone"), 0);
    await player.press("Redo");
    assert.equal(await player.count(".stone"), 2);
    await player.press("Undo");
    await player.click("a1");
    await player.sees("#detail", /^Move 2:/);

    // Black's stones stay apart, on the edge, so the engine must win.
    const points = [..."acegikmo"].flatMap((column) => [`${column}15`, `${column}1`]);
    for (const point of points) {
      await player.click(point);
      const [status] = await player.sees("#status", /Your move|White wins/);
      if (status === "White wins") break;
    }
    await player.sees("#status", /White wins/);
    assert.ok((await player.count(".winning")) >= 5);
    const stones = await player.count(".stone");
    const sgf = await player.save();
    assert.match(sgf, /RE\[W\+\]PW\[libgomoku, Level 5\]\n;B\[ao\];W/);

    await player.press("New game");
    assert.equal(await player.count(".stone"), 0);
    await player.open("game.sgf", sgf);
    await player.sees("#status", /White wins/);
    assert.equal(await player.count(".stone"), stones);
  }));

test("the page answers while the engine thinks, and can hurry or cancel it", () =>
  browser.visit("#level=10&moves=h8k11", async (player) => {
    // The worker's last word is withheld, so that no machine is fast enough to finish first.
    await player.page.evaluate(() => {
      const listen = Worker.prototype.addEventListener;
      Worker.prototype.addEventListener = function (type, listener) {
        listen.call(this, type, (event) => event.data?.done || listener(event));
      };
    });
    await player.click("e5");
    await player.sees("#detail", /depth \d/);
    await player.page.getByLabel("Move numbers").check();
    assert.deepEqual(await player.page.locator(".stone text").allTextContents(), ["2", "1", "3"]);
    await player.sees("#status", /Thinking/);
    await player.press("Move now");
    await player.sees("#detail", /^Move 4:/);

    await player.click("a1");
    await player.sees("#status", /Thinking/);
    await player.press("Undo");
    await player.sees("#detail", /^Move 4 of 5/);
    await player.press("Hint");
    await player.sees("#detail", /^Hint: [a-o]\d/);
    assert.equal(await player.count(".stone"), 4);
  }));

test("two people play by keyboard, and the URL holds the position", () =>
  browser.visit("#play=both&size=9", async (player) => {
    const { page } = player;
    for (const key of [
      "Tab",
      "ArrowUp",
      "Enter",
      "ArrowRight",
      "ArrowUp",
      " ",
      "ArrowUp",
      "Enter",
      "u",
    ])
      await page.keyboard.press(key);
    await page.waitForURL(/size=9.*moves=e5f6$/);
    await page.reload();
    await player.sees("#detail", /^Move 2: f6/);
    await page.getByLabel("Size").selectOption("19");
    assert.equal(await player.count("#grid text"), 2 * 19);
    await page.goBack();
    await player.sees("#detail", /^Move 2: f6/);
  }));

test("on a phone the board fits, a tap plays, and a forbidden point is refused", () =>
  browser.visit(
    "#rule=renju&play=both&moves=g8a1i8a15h7o1h9o15",
    async (player) => {
      const { page } = player;
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      assert.ok((await page.locator("#board").boundingBox()).width > 320);
      assert.equal(await player.count(".forbidden"), 1);
      await page.touchscreen.tap(...(await player.placeOf("h8")));
      await player.sees("#notice", /h8 is forbidden to Black: double three/);
      await page.touchscreen.tap(...(await player.placeOf("c12")));
      await player.sees("#detail", /^Move 9: c12/);
    },
    { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  ));

test("the review draws a graph and finds the missed win", () =>
  browser.visit("#play=both&moves=h8h9i8i9j8j9a1", async (player) => {
    await player.press("Review");
    await player.sees("#verdict", /7\. a1: blunder\. It missed a forced win\..* Better was [gk]8/);
    assert.ok((await player.count("#graph .blunder")) >= 1);
    await player.page.locator("#timeline").press("ArrowLeft");
    await player.sees("#verdict", /^6\. j9/);
    assert.equal(await player.count(".stone"), 6);
  }));

test("text from a record or the URL stays text, and a bad file loses nothing", () =>
  browser.visit("#moves=<b>h8</b>", async (player) => {
    await player.sees("#notice", /Cannot open this link: expected a move/);
    const properties = "PB[<b>Ann</b>]AB[aa]PL[W]C[<b>a \\] note</b>]";
    await player.open("two.sgf", `(;${properties})(;PW[Bo];B[hh];W[hh])`);
    await player.sees("#black-name", /^<b>Ann<\/b>$/);
    await player.sees("#comment", /^<b>a ] note<\/b>$/);
    assert.match(await player.save(), /AB\[aa\]PL\[W\]PB\[<b>Ann<\/b>\]C\[<b>a \\\] note<\/b>\]/);

    await player.open("<b>.sgf", "(;B[hh]\n;W[?])");
    await player.sees("#notice", /^Cannot open <b>\.sgf: line 2: expected a point/);
    assert.equal(await player.count("b"), 0);
    await player.page.waitForURL(/black=a15&first=white/);

    await player.page.locator("#game-number").fill("2");
    await player.page.keyboard.press("Enter");
    await player.sees("#notice", /stops being legal at move 2: the point is occupied/);
    await player.sees("#white-name", /^Bo$/);
  }));

test("a record's text is read in the encoding that it states, or that the user picks", () =>
  browser.visit("", async (player) => {
    const game = (root) => Buffer.from(`(;${root}PB[\xb0\xd7];B[hh])`, "latin1");
    await player.open("stated.sgf", game("CA[GBK]RU[ours]"));
    await player.sees("#black-name", /^白$/);
    await player.sees("#notice", /RU\[ours\] names an unknown rule/);

    await player.open("bare.sgf", game(""));
    await player.sees("#notice", /assuming freestyle.*name its encoding/);
    await player.sees("#black-name", /^\uFFFD+$/);
    await player.page.getByLabel("Encoding").selectOption("GBK");
    await player.sees("#black-name", /^白$/);
    assert.match(await player.save(), /CA\[UTF-8\].*PB\[白\]/);
  }));

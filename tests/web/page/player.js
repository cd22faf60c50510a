// Opens the built page, and uses it as a person does.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, serve } from "../browser.js";

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const DOWNLOAD = { polls: 600, pollMs: 50 };

export async function startSite(browserName) {
  const folder = mkdtempSync(`${tmpdir()}/gomoku-files-`);
  mkdirSync(`${folder}/downloads`);
  const browser = await launch(browserName, { downloadsPath: `${folder}/downloads` });
  const server = await serve(`${process.env.GOMOKU_BUILD}/wasm/web`);
  return {
    /** Runs `use` on a fresh page, and fails if the page throws. */
    async visit(fragment, use, options = DESKTOP) {
      const page = await browser.newPage(options);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      try {
        await page.goto(server.address + fragment);
        await page.waitForSelector("body:not(.loading)");
        await use(new Player(page, folder, options.hasTouch));
        assert.deepEqual(errors, []);
      } finally {
        await page.close();
      }
    },
    async stop() {
      server.stop();
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}

class Player {
  constructor(page, folder, hasTouch) {
    Object.assign(this, { page, folder, hasTouch });
  }

  /** A place on the screen near a point such as "h8", found by the coordinates that are drawn. */
  async placeOf(name) {
    await this.page.locator("#board").scrollIntoViewIfNeeded();
    return this.page.evaluate(
      ([column, row]) => {
        const middle = (label) => {
          const labels = [...document.querySelectorAll("#grid text")];
          const box = labels.find((text) => text.textContent === label).getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2];
        };
        const step = middle("b")[0] - middle("a")[0];
        return [middle(column)[0] + 0.3 * step, middle(row)[1] - 0.3 * step].map(Math.round);
      },
      [name[0], name.slice(1)],
    );
  }

  async play(...names) {
    for (const name of names) {
      const place = await this.placeOf(name);
      await (this.hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
    }
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name)[this.hasTouch ? "tap" : "click"]();
  }

  choose(label, option) {
    return this.page
      .getByRole("combobox", { name: label, exact: true })
      .last()
      .selectOption(option);
  }

  /** Waits until an element's text matches, and returns the match. */
  async sees(selector, pattern) {
    const element = this.page.locator(selector);
    await element
      .filter({ hasText: pattern })
      .waitFor({ state: "attached" })
      .catch(async () => assert.match(await element.textContent(), pattern));
    return pattern.exec(await element.textContent());
  }

  /** The points of the things on the board that match, once there is one. */
  async points(selector) {
    const things = this.page.locator(`#board ${selector}`);
    await things.first().waitFor({ state: "attached" });
    return things.evaluateAll((all) => all.map((thing) => thing.dataset.point));
  }

  count(selector) {
    return this.page.locator(selector).count();
  }

  /** Writes a file to the disk, and opens it through the browser's chooser. */
  async open(name, content) {
    const path = `${this.folder}/${name}`;
    writeFileSync(path, content);
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press("Open…"),
    ]);
    await chooser.setFiles(path);
    await this.page.waitForFunction(() => !document.getElementById("file").value);
  }

  /** Downloads the record. Firefox tells Playwright of no such download, so the disk is watched. */
  async save(encoding = "utf8") {
    const folder = `${this.folder}/downloads`;
    const earlier = readdirSync(folder);
    await this.press("Save");
    for (let poll = 0; poll < DOWNLOAD.polls; poll++) {
      await sleep(DOWNLOAD.pollMs);
      const name = readdirSync(folder).find(
        (file) => !earlier.includes(file) && !/\.(part|crdownload)$/.test(file),
      );
      const content = name && readFileSync(`${folder}/${name}`, encoding);
      if (content) return content;
    }
    assert.fail("nothing was downloaded");
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("body:not(.loading)");
  }

  /** The engine answers nothing until the function that this returns is called. */
  async holdEngine() {
    await this.page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      const held = [];
      Worker.prototype.postMessage = function (order) {
        if (order.task === "decide" || held.some(([worker]) => worker === this))
          held.push([this, order]);
        else post.call(this, order);
      };
      window.release = () => {
        Worker.prototype.postMessage = post;
        for (const [worker, order] of held) worker.postMessage(order);
      };
    });
    return () => this.page.evaluate(() => window.release());
  }
}

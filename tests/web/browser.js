// Serves the built page as `make web` does, and opens it in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { chromium } from "playwright-core";

export function launch(name) {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

export async function serve(folder) {
  const server = spawn("python3", ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [greeting] = await once(server.stdout, "data");
  return {
    address: `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/`,
    stop: () => server.kill(),
  };
}

export async function startBrowser() {
  const browser = await launch("chromium");
  const { address, stop } = await serve(`${process.env.GOMOKU_BUILD}/wasm/web`);
  return {
    /** Runs `use` on a fresh page, and fails if the page throws. */
    async visit(fragment, use, options = { viewport: { width: 1100, height: 720 } }) {
      const page = await browser.newPage(options);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      try {
        await page.goto(address + fragment);
        await page.waitForSelector("#grid text");
        await use(new Player(page));
        assert.deepEqual(errors, []);
      } finally {
        await page.close();
      }
    },
    async stop() {
      stop();
      await browser.close();
    },
  };
}

/** Uses the page as a person does. */
class Player {
  constructor(page) {
    this.page = page;
  }

  /** A place on the screen near a point such as "h8", found by the labels and the grid. */
  placeOf(name) {
    return this.page.evaluate(
      ([column, row]) => {
        const middle = (label) => {
          const labels = [...document.querySelectorAll("#grid text")];
          const box = labels.find((text) => text.textContent === label).getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2];
        };
        const step = middle("b")[0] - middle("a")[0];
        return [middle(column)[0] + 0.35 * step, middle(row)[1] - 0.35 * step];
      },
      [name[0], name.slice(1)],
    );
  }

  async click(name) {
    await this.page.mouse.click(...(await this.placeOf(name)));
  }

  press(label) {
    return this.page.getByRole("button", { name: label, exact: true }).click();
  }

  /** Waits until an element's text matches, and returns the match. */
  async sees(selector, pattern) {
    const element = this.page.locator(selector);
    await element.filter({ hasText: pattern }).waitFor();
    return pattern.exec(await element.textContent());
  }

  count(selector) {
    return this.page.locator(selector).count();
  }

  async open(name, content) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open…");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async save() {
    const download = this.page.waitForEvent("download");
    await this.press("Save SGF");
    return readFile(await (await download).path(), "utf8");
  }
}

// Usage: GOMOKU_BUILD=build node bench/speed/web_page.mjs RECORD, after `make test-web`.
// Times the web page in Chromium: opening a record, and steps on random walks through its tree.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { startSite } from "../../tests/web/page/player.js";

const OPENINGS = 5;
const STEPS = 300;

/** In the page: times from the choice of a file to the end of the frame that shows it. */
function timeOpening() {
  const { promise, resolve } = Promise.withResolvers();
  window.openingMs = promise;
  document.getElementById("file").addEventListener("change", ({ timeStamp }) => {
    const finish = () => setTimeout(() => resolve(performance.now() - timeStamp));
    const observer = new MutationObserver(() => requestAnimationFrame(finish));
    observer.observe(document.getElementById("facts"), { childList: true });
  });
}

/** In the page: times each key at the start of a frame, up to the end of that frame's drawing. */
async function timeSteps(count) {
  const HELD_KEY_MS = 33;
  const KEYS = ["ArrowRight", "ArrowRight", "ArrowDown"];
  const times = [];
  for (let seed = 1; times.length < count; seed = (seed * 48271) % 2147483647) {
    const isAtEnd = document.getElementById("forward").disabled;
    const key = isAtEnd ? "Home" : KEYS[seed % KEYS.length];
    const before = document.querySelector("[aria-current]");
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), HELD_KEY_MS));
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    if (before !== document.querySelector("[aria-current]")) times.push(performance.now() - start);
  }
  return times;
}

/** The CPU time of the page's thread, which other programs disturb less than they do the clock. */
async function startCpuClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
}

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.round(share * (sorted.length - 1))].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95% within ${at(0.95)} ms, longest ${at(1)} ms`);
}

const path = process.argv[2];
const site = await startSite("chromium");
try {
  const openings = [];
  while (openings.length < OPENINGS)
    await site.visit("", async (player) => {
      const { page } = player;
      const busyMs = await startCpuClock(page);
      await page.evaluate(timeOpening);
      await player.open(basename(path), readFileSync(path));
      if (openings.push(await page.evaluate(() => window.openingMs)) < OPENINGS) return;
      report("Opening", openings);
      const before = await busyMs();
      report("A step", await page.evaluate(timeSteps, STEPS));
      console.log(
        `The page's CPU time: ${before.toFixed(0)} ms to open, ${(((await busyMs()) - before) / STEPS).toFixed(1)} ms a step`,
      );
    });
} finally {
  await site.stop();
}

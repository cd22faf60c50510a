// The packed package, in a project of its own outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, serve } from "../browser.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const project = mkdtempSync(`${tmpdir()}/libgomoku-`);
const run = (...command) =>
  execFileSync(command[0], command.slice(1), { cwd: project, encoding: "utf8", timeout: 120000 });

const manual = readFileSync(path("../../../docs/javascript.md"), "utf8");
const examples = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code], index) => {
  writeFileSync(`${project}/example${index}.js`, code);
  return `example${index}.js`;
});

before(() => {
  const build = process.env.GOMOKU_BUILD;
  const packed = readdirSync(build).find((name) => /^libgomoku-.*\.tgz$/.test(name));
  cpSync(path("bundled"), project, { recursive: true });
  writeFileSync(`${project}/package.json`, '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `${build}/${packed}`);
});
after(() => rmSync(project, { recursive: true }));

test("the manual's examples run under Node.js, and end by themselves", () => {
  const outputs = examples.map((example) => run(process.execPath, example));
  assert.match(outputs[0], /^\[ 'h8', '[a-o]\d+' \] null/);
  assert.match(outputs.at(-1), /PB\[Ann\].*blunder/s);
});

test("those of each release's manual still run", () => {
  const folder = path("../../compatibility");
  const programs = readdirSync(folder)
    .map((release) => `${folder}/${release}/javascript-programs.txt`)
    .filter((file) => existsSync(file))
    .flatMap((file) => readFileSync(file, "utf8").split(/^(?=\/\/ From )/m));
  assert.ok(programs.length > 0);
  for (const program of programs) {
    assert.notEqual(run(process.execPath, "--input-type=module", "--eval", program), "");
  }
});

test("today's examples and a TypeScript program pass a strict type check", () => {
  const flags = "--noEmit --strict --checkJs --target es2022 --module nodenext".split(" ");
  assert.equal(run(path("../node_modules/.bin/tsc"), ...flags, "main.ts", ...examples), "");
});

test("a page built with Vite plays a game in Chromium, and fetches nothing twice", async (t) => {
  run(path("../node_modules/.bin/vite"), "build");
  const [site, browser] = await Promise.all([serve(`${project}/dist`), launch("chromium")]);
  t.after(() => Promise.all([site.stop(), browser.close()]));
  const page = await browser.newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(site.address);
  await page.getByText(/^ended by (line|full board)$/).waitFor();
  assert.equal(requests.filter((url) => url.endsWith(".wasm")).length, 1);
  assert.equal(requests.filter((url) => url.includes("worker")).length, 2);
});

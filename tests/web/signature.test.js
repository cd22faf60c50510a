import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the WebAssembly build has the native search signature", () => {
  const bench = `${process.env.GOMOKU_BUILD}/wasm/bin/gomoku-bench.js`;
  const expected = readFileSync(
    new URL("../../bench/speed/signature.txt", import.meta.url),
    "utf8",
  );
  assert.equal(
    execFileSync(process.execPath, [bench, "signature"], { encoding: "utf8" }),
    expected,
  );
});

// The entry for Node.js.
import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { start } from "./thread.js";

export * from "./api.js";

await start(await readFile(new URL("./gomoku.wasm", import.meta.url)), (onReport, onFailure) =>
  // The host's own flags, such as --input-type, are not meant for this worker.
  new Worker(new URL("./worker_node.js", import.meta.url), { execArgv: [] })
    .on("message", onReport)
    .on("error", onFailure),
);

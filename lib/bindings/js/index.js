// The entry for browsers and bundlers, which find the other files by these two `new URL`.
import { start } from "./thread.js";

export * from "./api.js";

const response = await fetch(new URL("./gomoku.wasm", import.meta.url)).catch((cause) => {
  throw new Error("gomoku.wasm could not be fetched", { cause });
});
if (!response.ok) throw new Error(`gomoku.wasm could not be fetched: status ${response.status}`);

await start(await response.arrayBuffer(), (onReport, onFailure) => {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", (event) => onReport(event.data));
  worker.addEventListener("error", (event) =>
    onFailure(new Error(event.message ?? "the worker could not be loaded")),
  );
  return worker;
});

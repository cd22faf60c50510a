// A worker of Node.js.
import { parentPort } from "node:worker_threads";
import { serve } from "./serve.js";

parentPort?.on(
  "message",
  serve((report) => parentPort?.postMessage(report), setImmediate),
);

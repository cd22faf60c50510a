// The page's end of the worker. A busy worker cannot be told to stop, so it is replaced.

/** @import { Choice, Game, Review } from "./game.js" */

/**
 * A search, or without one a review of the game.
 * @typedef {{ level: number, seed: number, timeMs: number, analysis: boolean }} Search
 * @typedef {{ game: Game, search?: Search }} Task
 */

/**
 * A task ends with `done` or `error`.
 * @typedef {{ choice?: Choice, review?: Review, done?: boolean, error?: string }} Report
 */

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((report: Report) => void) | null} */
  #listener = null;

  /**
   * Gives up any task, and starts this one.
   * @param {Task} task
   * @param {(report: Report) => void} listener
   */
  start(task, listener) {
    this.cancel();
    this.#worker ??= this.#hire();
    this.#listener = listener;
    this.#worker.postMessage(task);
  }

  /** After this, the listener hears nothing more. */
  cancel() {
    if (this.#listener) this.#dismiss();
    this.#listener = null;
  }

  #dismiss() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  /** @returns {Worker} */
  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @param {Report} report */
    const relay = (report) => {
      if (worker !== this.#worker) return;
      const listener = this.#listener;
      if (report.error) this.#dismiss();
      if (report.done || report.error) this.#listener = null;
      listener?.(report);
    };
    worker.addEventListener("message", (event) => relay(event.data));
    worker.addEventListener("error", () => relay({ error: "it could not be loaded" }));
    return worker;
  }
}

// The best moves in the position on view: live analysis, or a hint, which is a short one.
import { Engine } from "libgomoku";
import { Job } from "./job.js";

/** @import { SearchResult } from "libgomoku" */
/** @import { Listener } from "./job.js" */
/** @import { Position } from "./position.js" */

const LIVE = { bestCount: 3, timeMs: 60000 }; // a forgotten tab must not drain the battery
const HINT = { bestCount: 1, timeMs: 1000 };

export class Analysis {
  isLive = false;
  /** @type {SearchResult[]} Best first. */
  best = [];
  /** @type {Position | null} */
  #request = null;
  #engine = new Engine();
  #job;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#job = new Job(listener);
    this.#listener = listener;
  }

  /** @returns {boolean} */
  get isHinting() {
    return !this.isLive && this.#request !== null;
  }

  toggle() {
    this.isLive = !this.isLive;
    this.#ask(null);
  }

  /** @param {Position} position */
  hint(position) {
    this.#ask(position);
  }

  /** @param {Position | null} position */
  follow(position) {
    if (this.#request?.game !== position?.game)
      this.#ask(this.isLive && position?.isOpen ? position : null);
    this.#job.want(this.#request, async ({ board, game }, signal) => {
      const isRestricted = ["place", "offer", "keep"].includes(game.duty);
      const options = {
        ...(this.isLive ? LIVE : HINT),
        include: isRestricted ? game.legalActions : undefined,
        skipMirrorImages: !isRestricted,
        signal,
      };
      for await (const result of this.#engine.analysis(board, options)) {
        this.best = [result, ...result.alternatives];
        this.#listener.changed();
      }
    });
  }

  /** @param {Position | null} position */
  #ask(position) {
    this.#request = position && { ...position };
    this.best = [];
  }
}

// Reviews a line, whatever else goes on meanwhile, and writes the review into its study.
import { Engine } from "libgomoku";
import { Job } from "./job.js";
import { lastLegal } from "./position.js";

/** @import { Listener } from "./job.js" */
/** @import { Position } from "./position.js" */
/** @import { Study } from "./study.js" */

export class Reviewer {
  /** From 0 to 1. */
  progress = 0;
  /** @type {{ study: Study, index: number, end: Position } | null} */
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
  get isRunning() {
    return this.#job.isRunning;
  }

  /** @param {Study} study Starts on its line, or stops, or puts the review away. */
  toggle(study) {
    const isWanted = !this.isRunning && !study.review;
    const end = lastLegal(study.lineEnd);
    if (isWanted && end.board.history.length === 0) throw new Error("There is no move to review");
    this.#request = isWanted ? { study, index: study.index, end } : null;
    this.progress = 0;
    study.review = null;
  }

  /** @param {Study} study */
  follow(study) {
    const request = this.#request;
    const isSameGame = request?.study === study && request.index === study.index;
    if (!isSameGame || request.end.board.rule !== study.root.rule) this.#request = null;
    this.#job.want(this.#request, async ({ end }, signal) => {
      /** @param {number} fraction */
      const onProgress = (fraction) => {
        this.progress = fraction;
        this.#listener.changed();
      };
      study.addReviews(end.node, await this.#engine.reviewGame(end.board, { signal, onProgress }));
    });
  }
}

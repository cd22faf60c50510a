// The engine, as its caller sees it. engine_tasks.js does the work, in a worker.
import { instance, integer, object, refuseOthers } from "./arguments.js";
import { Board } from "./board.js";
import { packGame } from "./game.js";
import { c, check, Scratch, view } from "./native.js";
import { settingNumber } from "./notation.js";
import { Thread } from "./thread.js";

/** @import { Game } from "./game.js" */
/** @import { Colour } from "./notation.js" */

/**
 * @typedef {object} EngineOptions
 * @property {number} [level] From 1 to 10, which is full strength and the default.
 * @property {number} [fineLevel] In place of `level`, the same in hundredths: 350 is between 3 and 4.
 * @property {number} [seed] Varies the choice among near-equal moves. Equal seeds repeat a game.
 * @property {number} [memory] The cap on the engine's memory, in bytes; 32 MiB by default.
 */

/**
 * The first limit that is reached ends the work. Infinity is no limit.
 * @typedef {object} Limits
 * @property {number} [timeMs] The most time for this move.
 * @property {number} [clockMs] The time left for the game; the engine budgets it.
 * @property {number} [incrementMs] The time that each move adds to the clock.
 * @property {number} [nodes] The most positions to visit.
 * @property {number} [depth]
 * @property {AbortSignal} [signal] Gives the work up, and rejects with the signal's reason.
 */

/**
 * @typedef {object} MoveChoice
 * @property {number} [bestCount] How many of the best moves to rank; 1 by default.
 * @property {readonly string[]} [include] Only these moves are searched.
 * @property {readonly string[]} [exclude] These moves are not searched.
 * @property {boolean} [skipMirrorImages] Searches one of each set of symmetric moves.
 */

/** @typedef {Limits & MoveChoice} SearchOptions */
/** @typedef {"unknown" | "win" | "loss" | "draw"} Verdict What is proven, for the mover. */

/**
 * @typedef {object} SearchResult
 * @property {string} move
 * @property {string[]} line The expected play, starting with the move.
 * @property {number} score From the mover's side.
 * @property {number} winChance The mover's expected share of the point, from 0 to 1.
 * @property {Verdict} verdict
 * @property {number} distance For a win or loss, the moves of both sides up to the five.
 * @property {number} depth
 * @property {number} nodes
 * @property {number} timeMs
 * @property {SearchResult[]} alternatives The next best moves, if `bestCount` asked for them.
 */

/**
 * @typedef {object} Evaluation
 * @property {number} score From the mover's side.
 * @property {number} winChance
 * @property {Float32Array} policy The chance of each of the board's `points` to be the best move.
 */

/**
 * One move, from the side that made it.
 * @typedef {object} Review
 * @property {Colour} colour
 * @property {string} move
 * @property {string} bestMove A better move, or `move` if none was found.
 * @property {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} grade
 * @property {number} winChance After `move`.
 * @property {number} bestWinChance After `bestMove`.
 * @property {Verdict} verdict
 * @property {Verdict} bestVerdict
 * @property {boolean} missedWin
 * @property {boolean} allowedWin
 * @property {string[]} bestLine The best play, starting with `bestMove`.
 * @property {string[]} refutation The best play after `move`.
 */

/** @typedef {keyof EngineOptions} Setting */

const FINE_STEPS = 100; // to a level

/**
 * @param {Setting} name
 * @param {number} [value]
 * @returns {number} The value if it is within the setting's bounds, or without one the default.
 */
function checkedSetting(name, value) {
  const [least, most, initial] = Scratch.during((scratch) => {
    const outputs = [0, 1, 2].map(() => scratch.allocate(BigInt64Array.BYTES_PER_ELEMENT));
    check(c.setting_bounds(settingNumber(name), ...outputs));
    return outputs.map((output) => Number(view().getBigInt64(output, true)));
  });
  if (value === undefined) return initial;
  const safe = Number.MAX_SAFE_INTEGER;
  return integer(value, name, Math.max(least, -safe), Math.min(most, safe));
}

/** Thinks in a worker of its own. Requests take their turns, each on a copy of its board. */
export class Engine {
  #thread = new Thread(this);
  #settings;

  /** @param {EngineOptions} [options] */
  constructor(options = {}) {
    const { level, fineLevel, seed, memory, ...others } = object(options);
    refuseOthers(others);
    if (level !== undefined && fineLevel !== undefined)
      throw new TypeError("give level or fineLevel, not both");
    this.#settings = {
      fineLevel: checkedSetting("fineLevel", fineLevel),
      seed: checkedSetting("seed", seed),
      memory: checkedSetting("memory", memory),
    };
    if (level !== undefined) this.level = level;
  }

  /**
   * @param {number} level
   * @returns {number} Its rating on the ladder of levels, where level 1 has 0.
   */
  static levelElo(level) {
    return c.level_elo(checkedSetting("level", level));
  }

  /** @returns {number} Playing strength, from 1 to 10. A change applies to later requests. */
  get level() {
    return Math.floor(this.fineLevel / FINE_STEPS);
  }

  set level(level) {
    this.fineLevel = checkedSetting("level", level) * FINE_STEPS;
  }

  /** @returns {number} The level in hundredths, from 100 to 1000. */
  get fineLevel() {
    return this.#settings.fineLevel;
  }

  set fineLevel(fineLevel) {
    this.#settings.fineLevel = checkedSetting("fineLevel", fineLevel);
  }

  /** @returns {number} */
  get seed() {
    return this.#settings.seed;
  }

  set seed(seed) {
    this.#settings.seed = checkedSetting("seed", seed);
  }

  /**
   * Finds a move to play. With no limit it thinks for up to a second.
   * @param {Board} board
   * @param {SearchOptions & { onProgress?: (result: SearchResult) => void }} [options]
   * @returns {Promise<SearchResult>}
   */
  async search(board, options = {}) {
    return this.#request("search", { board: instance(board, Board).toJSON() }, options);
  }

  /**
   * Yields ever deeper results, the last of them final. With no limit it goes on until the result
   * is proven or the loop is left. A slow loop gets the latest result, and skips the others.
   * @param {Board} board
   * @param {SearchOptions} [options]
   * @returns {AsyncGenerator<SearchResult, void>}
   */
  async *analysis(board, options = {}) {
    const { signal } = object(options);
    const leaving = new AbortController();
    /** @type {SearchResult[]} */
    let unread = [];
    let isOver = false;
    let wake = () => {};
    /** @param {SearchResult} result */
    const onProgress = (result) => {
      unread = [result];
      wake();
    };
    const input = { board: instance(board, Board).toJSON(), isAnalysis: true };
    const either = AbortSignal.any(signal ? [signal, leaving.signal] : [leaving.signal]);
    const search = this.#request("search", input, { ...options, signal: either, onProgress })
      .then(onProgress)
      .finally(() => {
        isOver = true;
        wake();
      });
    search.catch(() => {}); // a failure is thrown below, unless the loop was left
    try {
      while (!isOver || unread.length > 0) {
        signal?.throwIfAborted();
        if (unread.length > 0) yield* unread.splice(0);
        else await new Promise((resolve) => (wake = () => resolve(null)));
      }
      await search;
    } finally {
      leaving.abort();
    }
  }

  /**
   * Decides the next step of a game, in its opening or after. With no limit it takes up to a second.
   * @param {Game} game
   * @param {Limits} [limits]
   * @returns {Promise<string[]>} The actions to take, in order.
   */
  async decide(game, limits = {}) {
    return this.#request("decide", { game: packGame(game) }, limits);
  }

  /**
   * Judges a position by the network alone, with no search.
   * @param {Board} board
   * @returns {Promise<Evaluation>}
   */
  async evaluate(board) {
    return this.#request("evaluate", { board: instance(board, Board).toJSON() }, {});
  }

  /**
   * Reviews every move in the board's history, at full strength. The limits are the average for a
   * move; with none, 20,000 nodes.
   * @param {Board} board
   * @param {Limits & { onProgress?: (fraction: number) => void }} [options]
   * @returns {Promise<Review[]>}
   */
  async reviewGame(board, options = {}) {
    return this.#request("reviewGame", { board: instance(board, Board).toJSON() }, options);
  }

  /**
   * Forgets what earlier searches learned, so that a search by nodes or depth repeats exactly.
   * @returns {Promise<void>}
   */
  async clear() {
    return this.#request("clear", {}, {});
  }

  /** Makes the requests so far end soon, each with its best answer: "move now". */
  stop() {
    this.#thread.stop();
  }

  /** Ends the worker, and rejects any requests. An idle engine does not keep Node.js running. */
  close() {
    this.#thread.close();
  }

  /**
   * @param {string} task
   * @param {object} input
   * @param {{ signal?: AbortSignal, onProgress?: (progress: any) => void }} given
   * @returns {Promise<any>}
   */
  #request(task, input, given) {
    const { signal, onProgress, ...options } = object(given);
    const whole = { ...input, options, settings: this.#settings };
    return this.#thread.request(task, whole, signal, onProgress);
  }
}

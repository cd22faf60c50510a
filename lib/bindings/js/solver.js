// The solver, as its caller sees it. solver_tasks.js does the work, in a worker.
import { instance, integer, object, refuseOthers } from "./arguments.js";
import { Board } from "./board.js";
import { c } from "./native.js";
import { Thread } from "./thread.js";

/** @import { Colour } from "./notation.js" */

/**
 * With neither `timeMs` nor `nodes`, the solver takes up to a second. Infinity is no limit.
 * @typedef {object} SolveOptions
 * @property {"vcf" | "vct"} [kind] A win by fours alone, or by any threats, the default.
 * @property {Colour} [attacker] The side to move by default. The attacker always moves first.
 * @property {number} [timeMs]
 * @property {number} [nodes]
 * @property {number} [threatDepth] The most fours of the win that a quiet move may threaten.
 * @property {number} [maxLength] The most moves of both sides, up to the five.
 * @property {boolean} [shortest] Asks for the shortest win.
 * @property {readonly string[]} [exclude] The win may not start with these points.
 * @property {AbortSignal} [signal] Gives the work up, and rejects with the signal's reason.
 */

/**
 * @typedef {object} Solution
 * @property {"win" | "none" | "unknown"} answer Unknown if a limit came first.
 * @property {string | null} move The attacker's first move.
 * @property {string[]} line The win against one defence: the moves of both sides.
 * @property {boolean} isShortest
 * @property {number} nodes
 * @property {number} timeMs
 */

/**
 * @typedef {object} Defences
 * @property {Solution} attack The opponent's win, had the side to move passed.
 * @property {string[]} refuting The moves that stop it.
 * @property {string[]} losing
 * @property {string[]} unknown The moves that the limits left open.
 */

/** Proves forced wins, in a worker of its own. Requests take their turns. */
export class Solver {
  #thread = new Thread(this);
  #memory;

  /** @param {{ memory?: number }} [options] The cap on its memory, in bytes; 32 MiB by default. */
  constructor(options = {}) {
    const { memory, ...others } = object(options);
    refuseOthers(others);
    if (memory !== undefined) integer(memory, "memory", Number(c.solver_least_memory()));
    this.#memory = memory;
  }

  /**
   * Looks for a forced win.
   * @param {Board} board
   * @param {SolveOptions} [options]
   * @returns {Promise<Solution>}
   */
  async solve(board, options = {}) {
    return this.#request("solve", board, options);
  }

  /**
   * Goes on with the last win: gives the attacker's reply, after its moves and any defences.
   * @param {Board} board
   * @param {Omit<SolveOptions, "kind" | "attacker" | "threatDepth" | "exclude">} [options]
   * @returns {Promise<Solution>}
   */
  async reply(board, options = {}) {
    return this.#request("solve", board, options, true);
  }

  /**
   * Looks for the moves that stop the opponent's forced win. It cannot pause: even when stopped or
   * aborted it works on to its limit, and later requests wait for that.
   * @param {Board} board
   * @param {Omit<SolveOptions, "attacker" | "exclude">} [options]
   * @returns {Promise<Defences>}
   */
  async defend(board, options = {}) {
    return this.#request("defend", board, options);
  }

  /** Makes the requests so far end soon, with what they have found. */
  stop() {
    this.#thread.stop();
  }

  /** Ends the worker, and rejects any requests. An idle solver does not keep Node.js running. */
  close() {
    this.#thread.close();
  }

  /**
   * @param {string} task
   * @param {Board} board
   * @param {SolveOptions} given
   * @returns {Promise<any>}
   */
  #request(task, board, given, isReply = false) {
    const { signal, ...options } = object(given);
    const input = { board: instance(board, Board).toJSON(), memory: this.#memory };
    return this.#thread.request(task, { ...input, options, isReply }, signal);
  }
}

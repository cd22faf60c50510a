// A forced win: finds it, and then answers whatever defence the user tries.
import { Solver } from "libgomoku";
import { Job } from "./job.js";
import { pathTo } from "./position.js";

/** @import { Colour, RecordNode, Solution } from "libgomoku" */
/** @import { Listener } from "./job.js" */
/** @import { Position } from "./position.js" */
/** @import { Study } from "./study.js" */

export const SEARCH_SECONDS = 10;
const SEARCH = { timeMs: SEARCH_SECONDS * 1000 };
const SHORTEN = { timeMs: 400, shortest: true };

export class Proof {
  /** @type {{ start: RecordNode, attacker: Colour, isProven: boolean } | null} */
  attack = null;
  /** @type {{ position: Position, answer: Solution["answer"], line: string[] } | null} */
  finding = null;
  /** @type {Position | null} Where the user has just defended. */
  #defendedAt = null;
  #solver = new Solver();
  #job;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#job = new Job(listener);
  }

  /** @returns {boolean} */
  get isSearching() {
    return this.#job.isRunning;
  }

  /** @param {Position} position */
  begin({ node, board }) {
    this.attack = { start: node, attacker: board.turn, isProven: false };
  }

  end() {
    this.attack = null;
  }

  /** @param {Position} position The user's move has led there. */
  expectReply(position) {
    this.#defendedAt = position;
  }

  /** @param {Study} study Plays the attacker's next move. */
  strike(study) {
    if (this.finding?.position !== study.position) return;
    const [move, ...line] = this.finding.line;
    study.act(move);
    this.finding = { position: study.position, answer: "win", line };
  }

  /**
   * @param {Study} study
   * @param {Position | null} position
   */
  follow(study, position) {
    const { attack } = this;
    const way = position ? pathTo(position.node) : [];
    if (!attack || !way.slice(attack.isProven ? 0 : -1).includes(attack.start)) this.end();
    if (!this.attack || this.finding?.position !== position) this.finding = null;
    const isDue = position?.isOpen && position.board.turn === this.attack?.attacker;
    this.#job.want(isDue ? position : null, async (subject, signal) => {
      const [solver, { board }] = [this.#solver, subject];
      const first = await solver[attack?.isProven ? "reply" : "solve"](board, {
        ...SEARCH,
        signal,
      });
      const isWin = first.answer === "win";
      const shorter = isWin ? await solver.reply(board, { ...SHORTEN, signal }) : first;
      const { line } = shorter.answer === "win" ? shorter : first;
      this.finding = { position: subject, answer: first.answer, line };
      if (attack && isWin) attack.isProven = true;
      if (isWin && subject === this.#defendedAt) this.strike(study);
    });
  }
}

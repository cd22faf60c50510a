// What happens on the page, apart from how it looks: whose move it is, and what the engine does.
import { DEFAULT_SEATS } from "./address.js";
import { BLACK, emptyGame, FULL_STRENGTH, turnAfter, upTo } from "./game.js";
import { moveNames, positionOf } from "./library.js";
import { Thinker } from "./thinker.js";

/** @import { Seats } from "./address.js" */
/** @import { Choice, Game, Review } from "./game.js" */
/** @import { Report, Task } from "./thinker.js" */

const NO_LIMIT = -1;
const FULL_STRENGTH_MS = 3000;
const HINT_MS = 1000;
const LEAST_REPLY_MS = 250; // an instant reply is easy to miss

export class Session {
  game = emptyGame();
  seats = DEFAULT_SEATS;
  /** How many of the game's moves are on the board; the rest can be redone. */
  shown = 0;
  position = positionOf(this.game);
  /** @type {"" | "move" | "hint" | "review"} */
  task = "";
  /** @type {Choice | null} The best move so far of the engine's search, or the hint. */
  choice = null;
  /** @type {Review[] | null} By move, with gaps while a review runs. */
  reviews = null;
  /** A warning or error, which lasts until the next step. */
  notice = "";

  #thinker = new Thinker();
  #replyTimer = 0;
  #hurried = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {number} colour
   * @returns {boolean}
   */
  isEngine(colour) {
    return this.seats.play === (colour === BLACK ? "white" : "black");
  }

  /** @returns {boolean} */
  isEnginesTurn() {
    return !this.position.isOver && this.isEngine(this.position.turn);
  }

  /**
   * @param {Game} game
   * @param {Seats} seats
   */
  begin(game, seats) {
    this.#stop();
    this.game = game;
    this.seats = seats;
    this.reviews = null;
    this.show(game.moves.length);
  }

  /** @param {Seats} seats */
  reseat(seats) {
    this.seats = seats;
    this.show(this.shown);
  }

  /** @param {string} notice */
  warn(notice) {
    this.notice = notice;
    this.#onChange();
  }

  /**
   * Goes to the position after so many moves. At the end of the game so far, the engine plays on.
   * @param {number} count
   */
  show(count) {
    this.shown = count;
    this.position = positionOf(upTo(this.game, count));
    this.notice = "";
    if (this.task !== "review") this.#stop();
    if (!this.task && count === this.game.moves.length && this.isEnginesTurn()) this.#think();
    this.#onChange();
  }

  /**
   * @param {number} point
   * @returns {boolean}
   */
  mayPlay(point) {
    const { isOver, stones, forbidden } = this.position;
    return this.task !== "move" && !isOver && !stones[point] && !forbidden.has(point);
  }

  /**
   * A person's move.
   * @param {number} point
   */
  choose(point) {
    const foul = this.position.forbidden.get(point);
    if (this.mayPlay(point)) this.#play(point);
    else if (foul) this.warn(`${moveNames(this.game, [point])} is forbidden to Black: ${foul}.`);
  }

  /**
   * Where undo (-1) or redo (1) leads: to the next turn of a person, or the end. Else null.
   * @param {number} direction
   * @returns {number | null}
   */
  stepTarget(direction) {
    const last = this.game.moves.length;
    let count = this.shown + direction;
    if (count !== last && !this.reviews && this.isEngine(turnAfter(this.game, count)))
      count += direction;
    return count >= 0 && count <= last ? count : null;
  }

  /** @param {number} direction */
  step(direction) {
    const count = this.stepTarget(direction);
    if (count !== null) this.show(count);
  }

  hint() {
    this.#search("hint", FULL_STRENGTH, HINT_MS);
    this.#onChange();
  }

  /** Plays the engine's best move so far, or its first if it has none yet, or sets it thinking. */
  moveNow() {
    if (this.task !== "move") this.#think();
    else if (this.choice) this.#play(this.choice.move);
    else this.#hurried = true;
    this.#onChange();
  }

  toggleReview() {
    if (this.reviews) {
      this.#stop();
      this.reviews = null;
      this.show(this.shown);
      return;
    }
    /** @type {Review[]} */
    const reviews = [];
    let next = this.game.moves.length;
    this.reviews = reviews;
    this.#start("review", { game: this.game }, ({ review, done }) => {
      if (review) reviews[--next] = review;
      if (!done) return;
      this.#stop();
      this.show(this.shown);
    });
    this.#onChange();
  }

  /** @param {number} move */
  #play(move) {
    this.#stop();
    this.game = upTo(this.game, this.shown);
    this.game.moves.push(move);
    this.reviews = null;
    this.show(this.shown + 1);
  }

  #think() {
    const { level } = this.seats;
    this.#search("move", level, level === FULL_STRENGTH ? FULL_STRENGTH_MS : NO_LIMIT);
  }

  /**
   * @param {"move" | "hint"} task
   * @param {number} level
   * @param {number} timeMs
   */
  #search(task, level, timeMs) {
    const seed = Math.floor(Math.random() * 2 ** 31);
    const search = { level, timeMs, seed, analysis: task === "hint" };
    const replyTime = performance.now() + LEAST_REPLY_MS;
    this.#start(task, { game: upTo(this.game, this.shown), search }, ({ choice, done }) => {
      this.choice = choice ?? this.choice;
      if (this.#hurried) this.moveNow();
      else if (done && task === "hint") this.task = "";
      else if (done)
        this.#replyTimer = setTimeout(() => this.moveNow(), replyTime - performance.now());
    });
  }

  /**
   * @param {"move" | "hint" | "review"} name
   * @param {Task} task
   * @param {(report: Report) => void} listener
   */
  #start(name, task, listener) {
    this.#stop();
    this.task = name;
    this.#thinker.start(task, (report) => {
      if (report.error) {
        this.#stop();
        this.notice = `The engine failed: ${report.error}.`;
      } else {
        listener(report);
      }
      this.#onChange();
    });
  }

  #stop() {
    this.#thinker.cancel();
    clearTimeout(this.#replyTimer);
    this.task = "";
    this.choice = null;
    this.#hurried = false;
  }
}

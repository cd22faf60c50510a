// The engine as a player. It moves only where play stands, so looking around never sets it off.
import { Engine } from "libgomoku";
import { Job } from "./job.js";
import { previous } from "./position.js";
import { deedText } from "./words.js";

/** @import { Colour, RecordNode } from "libgomoku" */
/** @import { Listener } from "./job.js" */
/** @import { Position } from "./position.js" */
/** @import { Study } from "./study.js" */

/**
 * `play` is the colour with which the person begins, which a swap may change, or "both".
 * @typedef {{ play: Colour | "both", level: number }} Seats
 */

export const FULL_STRENGTH = 10;
export const ENGINE_NAME = "libgomoku, ";
/** @type {Seats} */
export const DEFAULT_SEATS = { play: "black", level: 3 };
/** @type {Record<Colour, string>} */
export const NAME_PROPERTIES = { black: "PB", white: "PW" };

/** @type {Colour[]} */
const FIRST_COLOURS = ["black", "white"];
const FULL_STRENGTH_MS = 3000;
const OPENING_MS = 1500;
const LEAST_REPLY_MS = 250; // an instant reply is easy to miss
const SEEDS = 2 ** 31;

export class Opponent {
  seats = DEFAULT_SEATS;
  /** @type {RecordNode | null} Where play stands. */
  playsAt = null;
  /** @type {{ position: Position, text: string } | null} What the engine did to get there. */
  deed = null;
  /** @type {Position | null} Where it was asked for one move, whoever's turn it is. */
  #askedAt = null;
  #engine = new Engine();
  #job;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#job = new Job(listener);
  }

  /** @returns {boolean} */
  get isThinking() {
    return this.#job.isRunning;
  }

  /** @type {(position: Position) => boolean} */
  isToAct({ game, isOpen }) {
    return isOpen && this.seats.play === FIRST_COLOURS[1 - game.seatToAct];
  }

  /** @type {(position: Position) => Colour | "both"} The colour that the person holds now. */
  personsColour({ game }) {
    const { play } = this.seats;
    return play === "both" ? play : game.colourOf(FIRST_COLOURS.indexOf(play));
  }

  /** @type {(study: Study, colour: Colour | "both") => void} Seats the person, and plays on. */
  seatPerson(study, colour) {
    const play =
      colour === "both"
        ? colour
        : FIRST_COLOURS[study.position.game.colourOf(0) === colour ? 0 : 1];
    this.seats = { ...this.seats, play };
    this.playOn(study);
  }

  /** @param {Study} study Play goes on from its view, unless the game ended there. */
  playOn(study) {
    const { node, isOpen } = study.position;
    this.playsAt = isOpen && !study.statedResult ? node : null;
    if (this.playsAt === study.root.end) this.#signIn(study);
  }

  /** @param {Position} position */
  moveNow(position) {
    if (this.isThinking) this.#engine.stop();
    else this.#askedAt = { ...position }; // a new subject, even where the last attempt failed
  }

  /**
   * @param {Study} study
   * @param {number} direction
   * @returns {Position | null} Where undo (-1) or redo (1) leads: the person's turn, or the end.
   */
  turnAway(study, direction) {
    const step = direction < 0 ? previous : (/** @type {Position} */ from) => study.next(from);
    let position = step(study.position);
    for (let further; position && this.isToAct(position); position = further)
      if (!(further = step(position)) && direction > 0) break;
    return position;
  }

  /**
   * @param {Study} study
   * @param {Position | null} position
   */
  follow(study, position) {
    if (this.#askedAt?.game !== position?.game) this.#askedAt = null;
    const isDue = position?.node === this.playsAt && this.isToAct(position);
    this.#job.want(this.#askedAt ?? (isDue ? position : null), async ({ game }, signal) => {
      const engine = this.#engine;
      engine.level = this.seats.level;
      engine.seed = Math.floor(Math.random() * SEEDS);
      const playMs = engine.level === FULL_STRENGTH ? FULL_STRENGTH_MS : Infinity;
      const [actions] = await Promise.all([
        engine.decide(game, { timeMs: game.duty === "play" ? playMs : OPENING_MS, signal }),
        new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS)),
      ]);
      signal.throwIfAborted();
      this.#act(study, actions);
    });
  }

  /**
   * @param {Study} study
   * @param {string[]} actions
   */
  #act(study, actions) {
    const earlier = this.deed?.position === study.position ? [this.deed.text] : [];
    const deeds = actions.map((action) => {
      const { duty } = study.position.game;
      study.act(action);
      return deedText(duty, action);
    });
    this.deed = { position: study.position, text: [...earlier, ...deeds].join(", ") };
    this.playOn(study);
  }

  /**
   * Puts the engine's name on its colour, unless the players have names of their own.
   * @param {Study} study
   */
  #signIn(study) {
    const person = this.personsColour(study.position);
    const names = Object.values(NAME_PROPERTIES).map((property) => study.root.get(property));
    if (person === "both" || names.some((name) => name && !name.startsWith(ENGINE_NAME))) return;
    const name = `${ENGINE_NAME}Level ${this.seats.level}`;
    for (const [colour, property] of Object.entries(NAME_PROPERTIES))
      study.setText(study.root, property, colour === person ? "" : name);
  }
}

// The board: stones, rules, history and outcome.
import { integer, object, refuseOthers, string } from "./arguments.js";
import { enums } from "./declarations.js";
import { adopt, closing, Handle } from "./handle.js";
import {
  c,
  call,
  check,
  fetchBytes,
  fetchNumbers,
  fetchText,
  nameOf,
  numberAt,
  receive,
  Scratch,
} from "./native.js";
import * as notation from "./notation.js";
import { makeStruct } from "./struct.js";

/** @import { Colour, Rule, Stone } from "./notation.js" */

/** @typedef {"overline" | "double four" | "double three"} Foul */

/**
 * @typedef {object} BoardOptions
 * @property {Rule} [rule] Freestyle by default.
 * @property {number} [size] The width and height, from 3 to 32; 15 by default.
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [lineLength] How many in a row win: 3, 4 or 5, the default.
 * @property {boolean} [foulsLose] Whether a forbidden point can be played, and loses.
 * @property {{ [stone in Stone]?: string | readonly string[] }} [setUp] Stones before any move.
 * @property {Colour} [first] Who makes the first move; Black by default.
 * @property {string | readonly string[]} [moves] Moves to play.
 */

/**
 * @typedef {object} Outcome
 * @property {"line" | "foul" | "full board" | "passes"} ending
 * @property {Colour | null} winner
 * @property {Foul | null} foul The foul that lost.
 * @property {string[]} line The points of the line that won.
 */

/** @type {readonly Stone[]} */
const STONES = ["black", "white", "dead"];
const QUOTED_LENGTH = 12;

/** @type {(foul: number) => Foul | null} */
const foulName = (foul) => (foul ? nameOf(enums.foul, foul) : null);

/** @type {(board: Handle, list: import("./native.js").CFunction) => string[]} */
const listMoves = (board, list) => notation.moveNames(board, fetchNumbers(list, board));

/** A position, with its rules and the moves that led to it. A move is a name such as "h8". */
export class Board extends Handle {
  /** @param {BoardOptions} [options] */
  constructor(options = {}) {
    super();
    const { rule, size, width, height, lineLength, foulsLose, setUp, first, moves, ...others } =
      object(options);
    refuseOthers(others);
    const fields = {
      rule: notation.ruleNumber(rule ?? "freestyle"),
      width: width ?? size,
      height: height ?? size ?? width,
      lineLength,
      foulPolicy: enums.foul_policy[foulsLose ? "lose" : "refused"],
    };
    const pointer = Scratch.during((scratch) =>
      receive((output) => c.board_create(makeStruct(scratch, "board_options", fields), output)),
    );
    adopt(this, pointer, c.board_destroy);
    for (const [stone, points] of Object.entries(setUp ?? {}))
      for (const point of this.parseMoves(points))
        this.setStone(point, /** @type {Stone} */ (stone));
    if (first) this.setTurn(first);
    if (moves) this.play(moves);
  }

  /** @returns {Rule} */
  get rule() {
    return notation.ruleName(call(c.board_rule, this));
  }

  /** @returns {number} */
  get width() {
    return call(c.board_width, this);
  }

  /** @returns {number} */
  get height() {
    return call(c.board_height, this);
  }

  /** @returns {number} */
  get lineLength() {
    return call(c.board_line_length, this);
  }

  /** @returns {readonly string[]} Every point, row by row from the top left. */
  get points() {
    return notation.pointNames(this);
  }

  /** @returns {(Stone | null)[]} What stands on each of `points`. */
  get stones() {
    return Array.from(fetchBytes(1, c.board_stones, this), notation.stoneName);
  }

  /** @returns {Colour} */
  get turn() {
    return notation.colourName(call(c.board_turn, this));
  }

  /** @returns {string[]} The moves played, oldest first. */
  get history() {
    return listMoves(this, c.board_history);
  }

  /** @returns {string[]} The points that `play` accepts. A pass is not listed. */
  get legalMoves() {
    return listMoves(this, c.board_legal_moves);
  }

  /** @returns {Outcome | null} How the game ended, if it has. */
  get outcome() {
    const ending = call(c.board_ending, this);
    if (!ending) return null;
    const winner = call(c.board_winner, this);
    return {
      ending: nameOf(enums.ending, ending),
      winner: winner ? notation.colourName(winner) : null,
      foul: foulName(call(c.board_losing_foul, this)),
      line: listMoves(this, c.board_winning_line),
    };
  }

  /** @returns {bigint} A hash of the stones, the side to move, the rule and the size. */
  get hash() {
    return BigUint64Array.of(BigInt(call(c.board_hash, this)))[0];
  }

  /**
   * @param {number} x The column, from 0 at the left.
   * @param {number} y The row, from 0 at the top.
   * @returns {string}
   */
  point(x, y) {
    const { width, height } = this;
    return this.points[integer(y, "y", 0, height - 1) * width + integer(x, "x", 0, width - 1)];
  }

  /**
   * @param {string} point
   * @returns {{ x: number, y: number }}
   */
  coordinates(point) {
    const number = this.#pointNumber(point);
    return { x: call(c.board_point_x, this, number), y: call(c.board_point_y, this, number) };
  }

  /**
   * @param {string} point
   * @returns {Stone | null}
   */
  stone(point) {
    return notation.stoneName(call(c.board_stone, this, this.#pointNumber(point)));
  }

  /**
   * @param {string} point
   * @returns {Foul | null} Why renju forbids Black the point, if it does.
   */
  foul(point) {
    return foulName(call(c.board_foul, this, this.#pointNumber(point)));
  }

  /**
   * @param {string} point
   * @returns {string[]} The longest unbroken line through the stone there, winning or not.
   */
  longestLine(point) {
    const line = fetchNumbers(c.board_longest_line, this, this.#pointNumber(point));
    return notation.moveNames(this, line);
  }

  /**
   * Reads moves without playing them.
   * @param {string | readonly string[]} moves Such as "h8i9", or a list.
   * @returns {string[]}
   */
  parseMoves(moves) {
    if (typeof moves !== "string")
      return notation.moveNames(this, [...notation.moveNumbers(this, moves)]);
    const text = new TextEncoder().encode(string(moves, "moves"));
    const numbers = Scratch.during((scratch) => {
      const offset = scratch.allocate();
      const status = call(c.board_parse_moves, this, text, 0, 0, 0, offset);
      if (status !== enums.status_code["error buffer too small"] && status) {
        const rest = new TextDecoder().decode(text.subarray(numberAt(offset)));
        check(status, (/^[a-z]+\d+/i.exec(rest)?.[0] ?? rest).slice(0, QUOTED_LENGTH));
      }
      return fetchNumbers((...values) => c.board_parse_moves(...values, 0), this, text);
    });
    return notation.moveNames(this, numbers);
  }

  /**
   * Plays all the moves, or throws and plays none.
   * @param {...(string | readonly string[])} moves Each is one move, several as in "h8i9", or a list.
   */
  play(...moves) {
    const names = moves.flatMap((some) => this.parseMoves(some));
    closing(this.copy(), (trial) => {
      for (const name of names)
        check(call(c.board_play, trial, notation.moveNumber(this, name)), name);
      check(call(c.board_copy, this, trial));
    });
  }

  /** Takes back the last move. */
  undo() {
    check(call(c.board_undo, this));
  }

  /**
   * Sets up a stone, or with null removes one. This starts a new game from the position.
   * @param {string} point
   * @param {Stone | null} stone
   */
  setStone(point, stone) {
    check(call(c.board_set_stone, this, this.#pointNumber(point), notation.stoneNumber(stone)));
  }

  /**
   * Sets up the side to move. This starts a new game from the position.
   * @param {Colour} colour
   */
  setTurn(colour) {
    check(call(c.board_set_turn, this, notation.colourNumber(colour)));
  }

  /** @returns {Board} */
  copy() {
    return boardOwning(receive((output) => call(c.board_clone, this, output)));
  }

  /** @returns {string} A diagram, in which X is Black and O White. */
  toString() {
    return fetchText(c.board_format_diagram, this);
  }

  /** @returns {BoardOptions} The options that make this board again. */
  toJSON() {
    const { rule, width, height, lineLength, points, history: moves } = this;
    const foulsLose = call(c.board_foul_policy, this) === enums.foul_policy.lose;
    return closing(this.copy(), (start) => {
      moves.forEach(() => start.undo());
      const { stones, turn: first } = start;
      const setUp = Object.fromEntries(
        STONES.map((stone) => [stone, points.filter((_, point) => stones[point] === stone)]),
      );
      return { rule, width, height, lineLength, foulsLose, setUp, first, moves };
    });
  }

  /**
   * @param {string} point
   * @returns {number}
   */
  #pointNumber(point) {
    const number = notation.moveNumber(this, point);
    if (number < 0) check(enums.status_code["error outside"], point);
    return number;
  }
}

/** @type {(pointer: number) => Board} */
export const boardOwning = (pointer) => adopt(new Board(), pointer, c.board_destroy);

// A game between two seats under an opening rule.
import { instance, integer, string } from "./arguments.js";
import { Board, boardOwning } from "./board.js";
import { enums } from "./declarations.js";
import { adopt, closing, Handle } from "./handle.js";
import { c, call, check, fetchNumbers, fetchText, nameOf, receive, textAt } from "./native.js";
import { colourName } from "./notation.js";

/** @import { BoardOptions } from "./board.js" */
/** @import { Colour } from "./notation.js" */

/** @typedef {"over" | "play" | "place" | "choose" | "declare" | "offer" | "keep"} Duty */

/** @returns {string[]} The names of the opening rules, as they are played today. */
export function openingRules() {
  const names = [];
  for (let name; (name = textAt(c.opening_rule_name(names.length)));) names.push(name);
  return names;
}

/** @type {(game: Game, actions: number[]) => string[]} */
export const actionNames = (game, actions) =>
  actions.map((action) => fetchText(c.game_format_action, game, action));

/**
 * Says who must do what next. Seat 0 begins as Black, and seat 1 as White. An action is a move; a
 * choice, "black", "white", "add" or "offer"; or a declared number of offers, such as "3".
 */
export class Game extends Handle {
  /**
   * @param {Board | BoardOptions} [board] It is copied.
   * @param {string} [openingRule] Such as "swap2" or "soosyrv-8".
   */
  constructor(board = {}, openingRule = "none") {
    super();
    const pointer = closing(board instanceof Board ? board.copy() : new Board(board), (copy) =>
      receive((output) => call(c.game_create, copy, string(openingRule, "openingRule"), output)),
    );
    adopt(this, pointer, c.game_destroy);
  }

  /** @returns {Board} A copy of the board as it stands. */
  get board() {
    return boardOwning(receive((output) => c.board_clone(call(c.game_board, this), output)));
  }

  /** @returns {string} */
  get openingRule() {
    return textAt(call(c.game_opening_rule, this));
  }

  /** @returns {Duty} What the seat to act must do. */
  get duty() {
    return nameOf(enums.duty, call(c.game_duty, this));
  }

  /** @returns {number} 0 or 1. */
  get seatToAct() {
    return call(c.game_seat_to_act, this);
  }

  /** @returns {number} How many stones the seat to act has yet to place in a row, or to offer. */
  get stonesDue() {
    return call(c.game_stones_due, this);
  }

  /** @returns {string[]} The fifth moves offered so far, the kept one included. */
  get offers() {
    return actionNames(this, fetchNumbers(c.game_offers, this));
  }

  /** @returns {string[]} All that `act` accepts, but for a pass. */
  get legalActions() {
    return actionNames(this, fetchNumbers(c.game_legal_actions, this));
  }

  /** @returns {string[]} The actions taken, oldest first. */
  get history() {
    return actionNames(this, fetchNumbers(c.game_history, this));
  }

  /**
   * @param {number} seat
   * @returns {Colour} The colour that the seat holds now.
   */
  colourOf(seat) {
    return colourName(call(c.game_colour_of, this, integer(seat, "seat", 0, 1)));
  }

  /**
   * @param {string} action
   * @returns {boolean} Whether `act` accepts it.
   */
  allows(action) {
    return call(c.game_check_action, this, this.#number(action)) === enums.status_code.ok;
  }

  /**
   * Takes all the actions in order, or throws and takes none.
   * @param {...(string | readonly string[])} given Each is an action, or a list.
   */
  act(...given) {
    const actions = given.flat();
    const numbers = actions.map((action) => this.#number(action));
    numbers.forEach((number, index) => {
      const status = call(c.game_act, this, number);
      for (let taken = status ? index : 0; taken > 0; taken--) this.undo();
      check(status, actions[index]);
    });
  }

  /** Takes back the last action. */
  undo() {
    check(call(c.game_undo, this));
  }

  /** @returns {Game} */
  copy() {
    return gameOwning(receive((output) => call(c.game_clone, this, output)));
  }

  /**
   * @param {string} action
   * @returns {number}
   */
  #number(action) {
    const text = string(action, "an action");
    return receive((output) => call(c.game_parse_action, this, text, output), action);
  }
}

/** @type {(pointer: number) => Game} */
export const gameOwning = (pointer) => adopt(new Game(), pointer, c.game_destroy);

/** @typedef {{ start: BoardOptions, openingRule: string, actions: string[] }} PackedGame */

/** @type {(game: Game) => PackedGame} A game as data that can be sent to a worker. */
export const packGame = (game) => ({
  start: { ...closing(instance(game, Game).board, (board) => board.toJSON()), moves: [] },
  openingRule: game.openingRule,
  actions: game.history,
});

/** @type {(packed: PackedGame) => Game} */
export function unpackGame({ start, openingRule, actions }) {
  const game = new Game(start, openingRule);
  game.act(...actions);
  return game;
}

// Between the names that JavaScript uses and the numbers that C does.
import { string } from "./arguments.js";
import { enums } from "./declarations.js";
import { c, call, fetchText, nameOf, numberOf, receive, textAt } from "./native.js";

/** @import { Handle } from "./handle.js" */

/** @typedef {"black" | "white"} Colour */
/** @typedef {Colour | "dead"} Stone A dead stone is nobody's, and acts like the edge. */
/** @typedef {"freestyle" | "standard" | "renju" | "caro" | "caro-overline"} Rule */

/** The move that passes. */
export const PASS = "--";

/** @type {Map<string, readonly string[]>} */
const pointsBySize = new Map();

/**
 * @param {Handle | number} board
 * @returns {readonly string[]} The name of each point, by its number.
 */
export function pointNames(board) {
  const [width, height] = [call(c.board_width, board), call(c.board_height, board)];
  const size = `${width}x${height}`;
  let names = pointsBySize.get(size);
  if (!names) {
    names = Array.from({ length: width * height }, (_, point) =>
      fetchText(c.board_format_move, board, point),
    );
    pointsBySize.set(size, Object.freeze(names));
  }
  return names;
}

/** @type {(points: readonly string[], move: number) => string} */
export const moveName = (points, move) => (move === enums.special_move.pass ? PASS : points[move]);

/** @type {(board: Handle | number, moves: number[]) => string[]} */
export function moveNames(board, moves) {
  const points = pointNames(board);
  return moves.map((move) => moveName(points, move));
}

/** @type {(board: Handle, move: string) => number} */
export const moveNumber = (board, move) =>
  receive((output) => call(c.board_parse_move, board, string(move, "a move"), output), move);

/** @type {(board: Handle, moves?: readonly string[]) => Int32Array} */
export function moveNumbers(board, moves = []) {
  if (!Array.isArray(moves)) throw new TypeError(`expected a list of moves, not ${typeof moves}`);
  return Int32Array.from(moves, (move) => moveNumber(board, move));
}

/** @type {(rule: Rule) => number} */
export const ruleNumber = (rule) =>
  receive((output) => call(c.rule_parse, string(rule, "rule"), output));

/** @type {(rule: number) => Rule} */
export const ruleName = (rule) => /** @type {Rule} */ (textAt(c.rule_name(rule)));

/** @type {(colour: Colour) => number} */
export const colourNumber = (colour) =>
  receive((output) => call(c.colour_parse, string(colour, "a colour"), output));

/** @type {(colour: number) => Colour} */
export const colourName = (colour) => nameOf(enums.stone, colour);

/** @type {(stone: Stone | null) => number} */
export const stoneNumber = (stone) => numberOf(enums.stone, stone ?? "empty", "a stone");

/** @type {(stone: number) => Stone | null} */
export const stoneName = (stone) => (stone ? nameOf(enums.stone, stone) : null);

/** @type {(name: string) => number} From the name of an engine's option, such as "fineLevel". */
export const settingNumber = (name) =>
  numberOf(enums.setting, name.replace(/[A-Z]/g, " $&").toLowerCase(), "setting");

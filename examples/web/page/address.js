// A line in the URL's fragment: #rule=renju&size=15&play=black&level=3&moves=h8i9
import { Board, Game } from "libgomoku";
import { DEFAULT_SEATS, FULL_STRENGTH } from "./opponent.js";
import { lastLegal } from "./position.js";
import { Study } from "./study.js";
import { causeOf, sizeName } from "./words.js";

/** @import { Colour, Rule } from "libgomoku" */
/** @import { Seats } from "./opponent.js" */

const STONES = ["black", "white", "dead"];
const FIELDS = [
  ...["rule", "size", "line", "play", "level", "moves", "at", "opening", "actions", "first"],
  ...STONES,
];
const USUAL_LINE_LENGTH = 5;
const ACTION_SEPARATOR = "_";

/** @type {(study: Study, seats: Seats) => string} */
export function toFragment(study, { play, level }) {
  const { node, board: shown } = study.position;
  const ahead = study.line.slice(study.line.indexOf(node) + 1);
  const { board, game } = lastLegal(ahead.every(({ move }) => move) ? study.lineEnd : node);
  const { rule, lineLength, setUp = {}, first } = board.toJSON();
  const hasOpening = game.openingRule !== "none";
  const fields = {
    rule,
    size: sizeName(board),
    play,
    level,
    line: lineLength !== USUAL_LINE_LENGTH && lineLength,
    ...Object.fromEntries(
      Object.entries(setUp).map(([stone, at]) => [stone, [at].flat().join("")]),
    ),
    first: first === "white" && first,
    opening: hasOpening && game.openingRule,
    actions: hasOpening && study.root.values("OA").join(ACTION_SEPARATOR),
    moves: board.history.join(""),
    at: shown.history.length < board.history.length && `${shown.history.length}`,
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

/**
 * @template T
 * @param {string} place
 * @param {() => T} read
 * @returns {T}
 */
function naming(place, read) {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${place}, ${causeOf(cause)}`, { cause });
  }
}

/** @type {(fields: URLSearchParams, name: string, form: RegExp, expected: string) => string | undefined} */
function checked(fields, name, form, expected) {
  const value = fields.get(name)?.trim().toLowerCase();
  if (value !== undefined && !form.test(value)) throw new Error(`${name} must be ${expected}`);
  return value;
}

/** @type {(fields: URLSearchParams) => Board} */
function readBoard(fields) {
  const size = checked(fields, "size", /^\d\d?(x\d\d?)?$/, "like 15 or 20x15");
  const [width, height] = size?.split("x").map(Number) ?? [];
  const board = new Board({
    rule: /** @type {Rule} */ (fields.get("rule") ?? undefined),
    width,
    height,
    lineLength: Number(checked(fields, "line", /^\d$/, "3, 4 or 5") ?? USUAL_LINE_LENGTH),
    first: /** @type {Colour} */ (checked(fields, "first", /^(black|white)$/, "black or white")),
    foulsLose: true,
  });
  for (const stone of /** @type {Colour[]} */ (STONES))
    for (const point of naming(`in ${stone}`, () => board.parseMoves(fields.get(stone) ?? "")))
      board.setStone(point, stone);
  const moves = naming("in moves", () => board.parseMoves(fields.get("moves") ?? ""));
  moves.forEach((move, index) => naming(`at move ${index + 1}`, () => board.play(move)));
  return board;
}

/** @type {(fields: URLSearchParams, board: Board) => Study} */
function readOpening(fields, board) {
  const game = new Game({ ...board.toJSON(), moves: [] }, fields.get("opening") ?? "");
  const actions = fields.get("actions")?.split(ACTION_SEPARATOR) ?? [];
  naming("in actions", () => game.act(...actions));
  const study = Study.of(game);
  const end = board.history.reduce(
    (node, move) => node.find(move) ?? node.addMove(move),
    study.root,
  );
  study.record.mergeGame(naming("in moves", () => end.game()));
  study.show(end);
  return study;
}

/**
 * Throws, with the cause, unless the fragment is a legal game.
 * @param {string} fragment
 * @returns {{ study: Study, seats: Seats, warning: string }}
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const board = readBoard(fields);
  const study = fields.has("opening") ? readOpening(fields, board) : Study.of(board);
  const count = board.history.length;
  const at = Number(checked(fields, "at", /^\d+$/, "a move's number") ?? count);
  if (at > count) throw new Error(`at must be from 0 to ${count}`);
  study.show(study.line[at]);

  const play = checked(fields, "play", /^(black|white|both)$/, "black, white or both");
  const level = checked(fields, "level", /^([1-9]|10)$/, `from 1 to ${FULL_STRENGTH}`);
  const seats = {
    play: /** @type {Seats["play"]} */ (play ?? DEFAULT_SEATS.play),
    level: Number(level ?? DEFAULT_SEATS.level),
  };
  const unknown = [...fields.keys()].filter((name) => !FIELDS.includes(name));
  const names = unknown.map((name) => `“${name}”`).join(" or ");
  const warning = names && `A link has no field ${names}. The fields are ${FIELDS.join(", ")}.`;
  return { study, seats, warning };
}

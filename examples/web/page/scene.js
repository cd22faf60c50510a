// What is to be drawn on the board, by the names of its points.
import { chanceText } from "./words.js";

/** @import { Board } from "libgomoku" */
/** @import { Position } from "./position.js" */
/** @import { Session } from "./session.js" */

/**
 * `kind` is the classes that board.css draws it by.
 * @typedef {{ point: string, kind: string, text?: string }} Mark
 */

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Mark[]} marks
 * @property {(point: string) => string} stoneFor The stone that a click would put there, if any.
 */

const SHAPES = { MA: "×", CR: "○", SQ: "□", TR: "△" };

/** @type {(points: Iterable<string>, kind: string, text?: string) => Mark[]} */
const marksOn = (points, kind, text) => Array.from(points, (point) => ({ point, kind, text }));

/** @type {(position: Position) => string[]} The last move's line, if it is long enough but no win. */
export function idleLine({ board, isOpen }) {
  const last = board.history.at(-1);
  const line = isOpen && last && last !== "--" ? board.longestLine(last) : [];
  return line.length >= board.lineLength ? line : [];
}

/** @type {(position: Position) => Mark[]} Where the rules bar or ask for a stone. */
function ruleMarks({ board, game, isOpen }) {
  if (!isOpen) return [];
  const { stones, points, rule, turn } = board;
  const empty = points.filter((_, index) => !stones[index]);
  const hasFouls = rule === "renju" && turn === "black";
  const allowed = ["place", "offer"].includes(game.duty) ? new Set(game.legalActions) : null;
  const offers = game.offers.filter((point) => !board.stone(point));
  const isOffering = game.duty === "offer" || game.duty === "keep";
  return [
    ...marksOn(allowed ? empty.filter((point) => !allowed.has(point)) : [], "barred"),
    ...marksOn(hasFouls ? empty.filter((point) => board.foul(point)) : [], "forbidden"),
    ...marksOn(isOffering ? offers : [], "ghost black offer"),
  ];
}

/** @type {(position: Position) => Mark[]} The record's variations, marks and labels. */
function recordMarks({ node }) {
  const { children } = node;
  const branches = children.length > 1 ? children : [];
  return [
    ...branches.map(({ move, colour }) => ({ point: move ?? "", kind: `branch ${colour}` })),
    ...Object.entries(SHAPES).flatMap(([name, sign]) => marksOn(node.points(name), "label", sign)),
    ...Array.from(node.labels(), ([point, text]) => ({ point, kind: "label", text })),
  ];
}

/** @type {(session: Session) => Mark[]} What the engines have to say. */
function engineMarks({ study, analysis, proof, betterMove }) {
  const { turn } = study.position.board;
  const colours = turn === "black" ? ["black", "white"] : ["white", "black"];
  const line = turn === proof.attack?.attacker ? (proof.finding?.line ?? []) : [];
  if (line.length > 0)
    return line.map((point, ply) => ({
      point,
      kind: `ghost ${colours[ply % 2]}`,
      text: `${ply + 1}`,
    }));
  if (betterMove) return marksOn([betterMove], "advice");
  return analysis.best.map((result, rank) => ({
    point: result.move,
    kind: analysis.isLive ? `candidate rank-${rank}` : "advice",
    text: analysis.isLive ? chanceText(result).replace("%", "") : undefined,
  }));
}

/** @type {(session: Session) => Scene} */
export function sceneOf(session) {
  const { study, setUp, opponent, betterMove } = session;
  if (setUp) return { board: setUp.board, marks: [], stoneFor: () => setUp.stone };
  const { position } = study;
  const { board, game, isOpen } = position;
  return {
    board,
    marks: [
      ...ruleMarks(position),
      ...marksOn(idleLine(position), "idle"),
      ...recordMarks(position),
      ...engineMarks(session),
    ],
    stoneFor(point) {
      if (point === betterMove) return position.node.colour ?? "";
      return isOpen && !opponent.isThinking && game.allows(point) ? board.turn : "";
    },
  };
}

// A place in a record, with all that the page needs to know about it.
import { Game, GomokuError } from "libgomoku";

/** @import { Board, RecordNode } from "libgomoku" */

/**
 * It never changes, so a new object means that something is to be drawn or thought about anew.
 * @typedef {object} Position
 * @property {RecordNode} node
 * @property {Game} game A node has several, if a swap or an offer follows its stone.
 * @property {Board} board
 * @property {string} fault Why the way to the node is illegal, if it is. The board stops there.
 * @property {boolean} isOpen Whether play can go on.
 */

/**
 * @template T
 * @param {() => T} attempt
 * @returns {T | GomokuError}
 */
function orRefusal(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof GomokuError) return error;
    throw error;
  }
}

/**
 * @param {RecordNode} node
 * @param {Game} [given] By default, the game up to the next stone.
 * @returns {Position}
 */
export function positionAt(node, given) {
  const found = orRefusal(() => node.board());
  const fault = found instanceof GomokuError ? found.message : "";
  const board = found instanceof GomokuError ? node.legalBoard() : found;
  // A file may name an opening rule that is unknown, or that its moves break.
  const restored = given ?? orRefusal(() => node.game());
  const game = restored instanceof GomokuError ? new Game(board) : restored;
  return { node, game, board, fault, isOpen: !fault && !board.outcome };
}

/**
 * @param {Position} position
 * @returns {Position | null} The position before the last action.
 */
export function previous({ node, game, board, fault }) {
  if (!fault && node.move && game.history.length > board.history.length) {
    const earlier = game.copy();
    earlier.undo();
    if (earlier.board.hash === board.hash) return positionAt(node, earlier);
  }
  return node.parent && positionAt(node.parent);
}

/** @type {(node: RecordNode) => RecordNode[]} The nodes from the root to this one. */
export function pathTo(node) {
  const path = [node];
  for (let above = node.parent; above; above = above.parent) path.push(above);
  return path.reverse();
}

/** @type {(node: RecordNode) => Position} The last legal position on the way to a node. */
export function lastLegal(node) {
  const position = positionAt(node);
  return position.fault && node.parent ? lastLegal(node.parent) : position;
}

/** @type {(node: RecordNode) => number[]} Which child to take at each step from the root. */
export const routeTo = (node) =>
  pathTo(node).flatMap((step) => step.parent?.children.indexOf(step) ?? []);

/** @type {(root: RecordNode, route: number[]) => RecordNode} */
export const follow = (root, route) => route.reduce((node, child) => node.children[child], root);

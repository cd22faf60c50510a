// The nodes of a record's games.
import { integer } from "./arguments.js";
import { boardOwning } from "./board.js";
import { enums } from "./declarations.js";
import { gameOwning } from "./game.js";
import { c, call, check, fetchNumbers, numberAt, numberOf, receive, Scratch } from "./native.js";
import * as notation from "./notation.js";
import { decoderOf, propertyNames, readValues, rootNumber, writeValues } from "./record_text.js";
import { makeStruct } from "./struct.js";

/** @import { Board } from "./board.js" */
/** @import { Review } from "./engine.js" */
/** @import { Game } from "./game.js" */
/** @import { Handle } from "./handle.js" */
/** @import { Argument, CFunction } from "./native.js" */
/** @import { Colour, Rule } from "./notation.js" */

/**
 * What the nodes of one game share. Each node is made once, so that nodes compare with ===.
 * @typedef {{ record: Handle, start: Board, nodes: Map<number, RecordNode> }} Tree
 */

/** @type {WeakMap<Handle, Map<number, RecordNode>>} */
const nodesByRecord = new WeakMap();

/** @type {(record: Handle, root: number) => RecordNode} */
export function rootOf(record, root) {
  const nodes = nodesByRecord.get(record) ?? new Map();
  nodesByRecord.set(record, nodes);
  const start = () => boardOwning(receive((out) => call(c.record_board, record, root, out, 0)));
  return nodes.get(root) ?? new RecordNode({ record, nodes, start: start() }, root);
}

/**
 * A place in a game's tree. Its first child continues the main line, and the others are variations.
 * All but its move is held in SGF properties: "C" is the comment, and the root's "PB" names Black.
 */
export class RecordNode {
  #tree;
  #number;

  /**
   * Nodes come from `GameRecord.root`, and from each other.
   * @param {Tree} tree
   * @param {number} number
   */
  constructor(tree, number) {
    this.#tree = tree;
    this.#number = number;
    tree.nodes.set(number, this);
  }

  /** @returns {RecordNode | null} */
  get parent() {
    return this.#follow(c.record_parent);
  }

  /** @returns {RecordNode[]} */
  get children() {
    const nodes = [];
    for (let node = this.#follow(c.record_child); node; node = node.#follow(c.record_sibling))
      nodes.push(node);
    return nodes;
  }

  /** @returns {RecordNode} The last node of the main line that goes on from here. */
  get end() {
    return this.#node(this.#call(c.record_line_end));
  }

  /** @returns {string | null} Null for a root, or a node that only sets up stones or comments. */
  get move() {
    const move = this.#call(c.record_move);
    return move === enums.special_move.none
      ? null
      : notation.moveNames(this.#tree.start, [move])[0];
  }

  /** @returns {Colour | null} Who made the move. */
  get colour() {
    const colour = this.#call(c.record_colour);
    return colour ? notation.colourName(colour) : null;
  }

  /** @returns {string} */
  get comment() {
    return this.values("C").join("\n");
  }

  set comment(text) {
    this.set("C", text || null);
  }

  /** @returns {Rule} The rule of the node's game. Changing it leaves the moves and the result. */
  get rule() {
    return notation.ruleName(call(c.record_rule, this.#tree.record, this.#call(c.record_game)));
  }

  set rule(rule) {
    const number = notation.ruleNumber(rule);
    check(call(c.record_set_rule, this.#tree.record, this.#call(c.record_game), number));
  }

  /**
   * The encoding in which the text of the node's game is read. Changing it converts nothing.
   * Setting text beyond ASCII converts the game to UTF-8.
   * @returns {string}
   */
  get encoding() {
    return decoderOf(this.#tree.record, this.#checked).encoding;
  }

  set encoding(name) {
    const { record } = this.#tree;
    new TextDecoder(name); // it throws unless it knows the name
    writeValues(record, rootNumber(record, this.#checked), "CA", [name]);
  }

  /** @returns {Colour | "draw" | null} The winner that the node's game states. */
  get result() {
    const outcome = call(c.record_outcome, this.#tree.record, this.#call(c.record_game));
    if (outcome === enums.outcome.draw) return "draw";
    return outcome ? notation.colourName(outcome) : null;
  }

  /** @returns {string[]} The names of the node's properties. */
  keys() {
    return propertyNames(this.#tree.record, this.#checked);
  }

  /**
   * @param {string} name
   * @returns {string[]}
   */
  values(name) {
    return readValues(this.#tree.record, this.#checked, name);
  }

  /**
   * @param {string} name
   * @returns {string | null} The property's first value.
   */
  get(name) {
    return this.values(name)[0] ?? null;
  }

  /**
   * @param {string} name
   * @param {string | readonly string[] | null} values Null removes the property.
   */
  set(name, values) {
    writeValues(this.#tree.record, this.#checked, name, [values ?? []].flat());
  }

  /**
   * @param {string} name A property that marks points, such as "TR".
   * @returns {string[]}
   */
  points(name) {
    return this.values(name).flatMap((_, index) => this.#pointsOf(name, index));
  }

  /** @returns {Map<string, string>} The text of the label on each point, from "LB". */
  labels() {
    const labels = new Map();
    this.values("LB").forEach((value, index) => {
      for (const point of this.#pointsOf("LB", index))
        labels.set(point, value.slice(value.indexOf(":") + 1));
    });
    return labels;
  }

  /** @returns {Board} The position after this node. An illegal move on the way throws. */
  board() {
    return Scratch.during((scratch) => {
      const [board, illegal] = [scratch.allocate(), scratch.lend(Int32Array.of(this.#number))];
      const status = this.#call(c.record_board, board, illegal);
      if (status) check(status, this.#node(numberAt(Number(illegal))).move ?? undefined);
      return boardOwning(numberAt(board));
    });
  }

  /** @returns {Board} The last legal position on the way to this node. */
  legalBoard() {
    return boardOwning(receive((output) => this.#call(c.record_legal_board, output, 0, 0)));
  }

  /** @returns {Game} The game after this node, with its swaps and offers up to the next stone. */
  game() {
    return gameOwning(receive((output) => this.#call(c.record_restore_game, output)));
  }

  /**
   * @param {string} move
   * @returns {RecordNode | null} The child that has the move.
   */
  find(move) {
    return this.#follow(c.record_find_child, notation.moveNumber(this.#tree.start, move));
  }

  /**
   * Adds a move, legal or not, as the last child.
   * @param {string} move
   * @returns {RecordNode}
   */
  addMove(move) {
    const number = notation.moveNumber(this.#tree.start, move);
    return this.#node(receive((output) => this.#call(c.record_add_move, number, output)));
  }

  /**
   * Writes a review of the line through this node into it, as comments and variations.
   * @param {readonly Review[]} reviews
   */
  addReviews(reviews) {
    const { start } = this.#tree;
    reviews.forEach((review, index) => {
      const fields = {
        colour: notation.colourNumber(review.colour),
        move: notation.moveNumber(start, review.move),
        bestMove: notation.moveNumber(start, review.bestMove),
        grade: numberOf(enums.grade, review.grade, "grade"),
        winChance: review.winChance,
        bestWinChance: review.bestWinChance,
        verdict: numberOf(enums.verdict, review.verdict, "verdict"),
        bestVerdict: numberOf(enums.verdict, review.bestVerdict, "bestVerdict"),
        missedWin: Number(review.missedWin),
        allowedWin: Number(review.allowedWin),
      };
      const lines = [review.bestLine, review.refutation].flatMap((line) => [
        notation.moveNumbers(start, line),
        line.length,
      ]);
      const status = Scratch.during((scratch) =>
        this.#call(c.record_add_review, index, makeStruct(scratch, "review", fields), ...lines),
      );
      check(status, `move ${index + 1}`);
    });
  }

  /** Makes the way to this node the game's main line. */
  promote() {
    check(this.#call(c.record_promote));
  }

  /** @param {number} index The node's new place among its parent's children. */
  reorder(index) {
    check(this.#call(c.record_reorder, integer(index, "index")));
  }

  /** Removes this node, which may not be a root, and all that follows it. */
  remove() {
    check(this.#call(c.record_remove_node));
  }

  /**
   * @param {string} name
   * @param {number} index
   * @returns {string[]} None for a damaged value, of which real files have many.
   */
  #pointsOf(name, index) {
    const status = this.#call(c.record_property_points, name, index, 0, 0, 0);
    if (status !== enums.status_code["error buffer too small"]) return [];
    const { record, start } = this.#tree;
    const points = fetchNumbers(c.record_property_points, record, this.#number, name, index);
    return notation.moveNames(start, points);
  }

  /** @returns {number} */
  get #checked() {
    if (call(c.record_game, this.#tree.record, this.#number) < 0)
      throw new TypeError("the node has been removed");
    return this.#number;
  }

  /**
   * @param {CFunction} action
   * @param {...Argument} values
   * @returns {number}
   */
  #call(action, ...values) {
    return call(action, this.#tree.record, this.#checked, ...values);
  }

  /**
   * @param {CFunction} link
   * @param {...Argument} values
   * @returns {RecordNode | null}
   */
  #follow(link, ...values) {
    const number = this.#call(link, ...values);
    return number === enums.record_constant["node none"] ? null : this.#node(number);
  }

  /**
   * @param {number} number
   * @returns {RecordNode}
   */
  #node(number) {
    return this.#tree.nodes.get(number) ?? new RecordNode(this.#tree, number);
  }
}

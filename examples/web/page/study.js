// The document: a record, the place in it that is on view, and the ways to change either.
import { GameRecord } from "libgomoku";
import { follow, pathTo, positionAt, routeTo } from "./position.js";

/** @import { Board, Game, RecordNode, Review, Rule } from "libgomoku" */
/** @import { Position } from "./position.js" */

/** @typedef {{ name: string, warnings: string }} Source The file that was opened. */

/**
 * A study as plain data.
 * @typedef {object} SavedStudy
 * @property {Uint8Array} sgf
 * @property {Source | null} source
 * @property {number} index
 * @property {number[]} route To the end of the line.
 * @property {number} depth Of the node on view.
 * @property {number} actionCount
 * @property {{ route: number[], reviews: Review[] } | null} review
 */

/** @type {(start: string[], whole: string[]) => boolean} */
const isStartOf = (start, whole) => start.every((action, index) => action === whole[index]);

export class Study {
  /** Which of the record's games is on view. */
  index = 0;
  /** @type {RecordNode[]} The line on view, from the root to its end. Forward steps keep to it. */
  line = [];
  /** @type {{ nodes: RecordNode[], reviews: Review[] } | null} The reviewed moves. */
  review = null;
  /** It rises with every edit. */
  revision = 0;
  #written = { revision: -1, sgf: new Uint8Array() };

  /**
   * A single line opens at its end, and a library at its start.
   * @param {GameRecord} record
   * @param {Source | null} source
   */
  constructor(record, source = null) {
    this.record = record;
    this.source = source;
    this.position = positionAt(this.root);
    this.showGame(0);
  }

  /** @type {(game: Board | Game) => Study} */
  static of(game) {
    const record = new GameRecord();
    record.addGame(game);
    return new Study(record);
  }

  /** @type {(saved: SavedStudy) => Study} */
  static restore({ sgf, source, index, route, depth, actionCount, review }) {
    const study = new Study(GameRecord.parse(sgf, { format: "sgf" }), source);
    study.index = index;
    study.line = pathTo(follow(study.root, route));
    const { node, game } = positionAt(study.line[depth]);
    while (game.history.length > actionCount) game.undo();
    study.show(node, game);
    if (review) study.#keepReview(follow(study.root, review.route), review.reviews);
    return study;
  }

  /** @returns {SavedStudy} */
  save() {
    const { sgf, source, index, line, position, review } = this;
    return {
      ...{ sgf, source, index },
      route: routeTo(line[line.length - 1]),
      depth: line.indexOf(position.node),
      actionCount: position.game.history.length,
      review: review && {
        route: routeTo(review.nodes[review.nodes.length - 1]),
        reviews: review.reviews,
      },
    };
  }

  /** @returns {Uint8Array<ArrayBuffer>} The whole record. */
  get sgf() {
    if (this.#written.revision !== this.revision)
      this.#written = { revision: this.revision, sgf: this.record.write().bytes };
    return this.#written.sgf;
  }

  /** @returns {RecordNode} */
  get root() {
    return this.record.root(this.index);
  }

  /** @returns {RecordNode} */
  get lineEnd() {
    return this.line[this.line.length - 1];
  }

  /** @returns {boolean} */
  get isOnMainLine() {
    return this.position.node.end === this.root.end;
  }

  /** @returns {string} The result that the record states for the node on view, such as "W+R". */
  get statedResult() {
    const { node } = this.position;
    const isMainEnd = node === this.root.end;
    return ((node.parent && node.get("RE")) || (isMainEnd && this.root.get("RE")) || "").trim();
  }

  /** @returns {Review | undefined} Of the move on view. */
  get moveReview() {
    return this.review?.reviews[this.review.nodes.indexOf(this.position.node)];
  }

  /**
   * @param {RecordNode} node
   * @param {Game} [game]
   */
  show(node, game) {
    this.line = pathTo((this.line.includes(node) ? this.lineEnd : node).end);
    this.position = positionAt(node, game);
  }

  /** @param {number} index */
  showGame(index) {
    const root = this.record.root(index);
    this.index = index;
    this.review = null;
    const isLibrary = pathTo(root.end).some((node) => node.children.length > 1);
    this.show(isLibrary ? root : root.end);
  }

  /**
   * @param {Position} position One on the line.
   * @returns {Position | null} The position after the next stone, or the choices before it.
   */
  next({ node, game }) {
    const settled = positionAt(node);
    if (settled.game.history.length > game.history.length) return settled;
    const after = this.line[this.line.indexOf(node) + 1];
    return after ? positionAt(after) : null;
  }

  /**
   * Takes an action where the view stands. What the record held stays: a new move is a variation,
   * and since a game has one opening, another opening is a new game.
   * @param {string} action
   */
  act(action) {
    const { node, board, game: before, fault } = this.position;
    if (fault) throw new Error(`Play cannot go on after an illegal move, ${fault}`);
    const game = before.copy();
    game.act(action);
    const isMove = game.board.hash !== board.hash;
    const move = game.board.history.at(-1) ?? action;
    const stored = before.duty === "play" ? null : positionAt(this.root.end).game.history;
    if (stored && !isStartOf(stored, game.history) && !isStartOf(game.history, stored)) {
      this.record.addGame(game);
      this.showGame(this.record.gameCount - 1);
    } else if (node === this.root.end && !(stored && isStartOf(game.history, stored))) {
      this.show(this.record.mergeGame(game, this.index).end);
    } else if (isMove) {
      this.show(node.find(move) ?? node.addMove(move));
    }
    this.show(this.position.node, game);
    this.revision++;
  }

  /**
   * Adds a line of moves from the view, and shows its last.
   * @param {string[]} moves
   */
  addLine(moves) {
    for (const move of moves) this.act(move);
  }

  /** Makes the line on view the main line. */
  promote() {
    const { game, fault } = positionAt(this.lineEnd);
    // A merge also sends the result with the line that it belongs to, but knows only legal moves.
    const isPlain = !fault && this.line.slice(1).every((node) => node.move);
    if (isPlain) this.record.mergeGame(game, this.index);
    else this.lineEnd.promote();
    this.#refresh();
  }

  /** Removes the move on view, and all that follows it. */
  remove() {
    const { node } = this.position;
    const parent = node.parent ?? node;
    if (this.isOnMainLine) this.root.set("RE", null);
    if (this.review?.nodes.includes(node)) this.review = null;
    node.remove();
    this.line = [];
    this.show(parent);
    this.revision++;
  }

  /** @param {Rule} rule */
  setRule(rule) {
    this.root.rule = rule;
    this.review = null;
    this.#refresh();
  }

  /** @param {string} encoding */
  setEncoding(encoding) {
    for (let index = 0; index < this.record.gameCount; index++)
      this.record.root(index).encoding = encoding;
    this.revision++;
  }

  /**
   * @param {RecordNode} node
   * @param {string} name
   * @param {string} text
   */
  setText(node, name, text) {
    if (text === (node.get(name) ?? "")) return;
    node.set(name, text || null);
    this.revision++;
  }

  /**
   * @param {RecordNode} end
   * @param {Review[]} reviews
   */
  addReviews(end, reviews) {
    end.addReviews(reviews);
    this.#keepReview(end, reviews);
    this.revision++;
  }

  /**
   * @param {RecordNode} end
   * @param {Review[]} reviews
   */
  #keepReview(end, reviews) {
    const moves = pathTo(end).filter((node) => node.move);
    this.review = { nodes: moves.slice(-reviews.length), reviews };
  }

  #refresh() {
    this.show(this.position.node);
    this.revision++;
  }
}

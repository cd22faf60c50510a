// The moves as a tree. However large that is, little is drawn: the main line, the line on view, and
// the start of the variations that leave them.
import * as dom from "./dom.js";
import { notesOf } from "./remarks.js";
import { moveText } from "./words.js";

/** @import { RecordNode } from "libgomoku" */
/** @import { Session } from "./session.js" */

const PREVIEW_MOVES = 4;
const SHOWN_VARIATIONS = 2;
const COMMENT_LENGTH = 80;
/** @type {Record<string, string | undefined>} */
const GRADE_SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** One revision of a study. Its elements are made once, so a step changes only a few. */
class TreeDrawing {
  #session;
  #study;
  #revision;
  /** @type {RecordNode | null} */
  #current = null;
  /** @type {Set<RecordNode>} */
  #line = new Set();
  /** @type {Map<RecordNode, Record<string, any>>} */
  #kept = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#study = session.study;
    this.#revision = session.study.revision;
  }

  /** @returns {boolean} */
  get isStale() {
    return this.#study !== this.#session.study || this.#revision !== this.#study.revision;
  }

  /**
   * @param {HTMLElement} into
   * @returns {boolean} Whether the move on view is another.
   */
  draw(into) {
    const { position, line, root } = this.#study;
    if (position.node === this.#current) return false;
    this.#markCurrent(false);
    this.#current = position.node;
    this.#line = new Set(line);
    dom.setChildren(into, this.#moves(root, 0, true));
    this.#markCurrent(true);
    return true;
  }

  /** @param {boolean} isCurrent */
  #markCurrent(isCurrent) {
    const link = this.#current && this.#kept.get(this.#current)?.move[0];
    if (!link) return;
    link.tabIndex = isCurrent ? 0 : -1;
    link.ariaCurrent = isCurrent ? "step" : null;
  }

  /**
   * @template T
   * @param {RecordNode} node
   * @param {string} part
   * @param {() => T} make
   * @returns {T}
   */
  #once(node, part, make) {
    const parts = this.#kept.get(node) ?? {};
    this.#kept.set(node, parts);
    return (parts[part] ??= make());
  }

  /**
   * The moves from a node on. Off the line on view, only the main line is drawn to its end.
   * @param {RecordNode} first
   * @param {number} number That of the move before.
   * @param {boolean} isMain
   * @returns {HTMLElement[]}
   */
  #moves(first, number, isMain) {
    const parts = [];
    let room = isMain ? Infinity : PREVIEW_MOVES;
    /** @type {RecordNode[]} The node to draw, and the variations beside it. */
    let choices = [first];
    while (choices.length > 0) {
      const [node, ...others] = choices;
      const isNear = isMain || this.#line.has(node);
      if (!isNear && room-- === 0)
        return [...parts, this.#once(node, "dots", () => dom.html("span", "more", "…"))];
      const before = number;
      if (this.#once(node, "hasMove", () => node.move !== null)) number++;
      const [link, ...comment] = this.#once(node, "move", () => this.#move(node, number));
      parts.push(link, ...(isNear ? comment : []));
      if (others.length > 0) parts.push(this.#variations(others, before));
      const children = this.#once(node, "children", () => node.children);
      choices = isNear ? children : children.slice(0, 1);
    }
    return parts;
  }

  /**
   * All of them where the view stands, and elsewhere the first few.
   * @param {RecordNode[]} nodes
   * @param {number} number
   * @returns {HTMLElement}
   */
  #variations(nodes, number) {
    const parent = nodes[0].parent ?? nodes[0];
    const shown = nodes.filter(
      (node, index) => parent === this.#current || index < SHOWN_VARIATIONS || this.#line.has(node),
    );
    /** @type {(node: RecordNode, className: string, children: HTMLElement[]) => HTMLElement} */
    const box = (node, className, children) =>
      dom.setChildren(
        this.#once(node, className, () => dom.html("div", className)),
        children,
      );
    const rows = shown.map((node) => box(node, "variation", this.#moves(node, number, false)));
    const rest = `${nodes.length - shown.length} more`;
    if (shown.length < nodes.length)
      rows.push(this.#once(parent, rest, () => this.#link(parent, "more", rest)));
    return box(parent, "variations", rows);
  }

  /**
   * @param {RecordNode} node
   * @param {number} number
   * @returns {HTMLElement[]} Its button, and any comment.
   */
  #move(node, number) {
    const { move, colour, parent } = node;
    const { text, grade } = notesOf(node);
    const name = move ? `${moveText(move)}${GRADE_SIGNS[grade] ?? ""}` : parent ? "…" : "Start";
    const link = this.#link(node, `move ${colour ?? ""} ${grade}`, name);
    if (move) link.prepend(dom.html("i", "", `${number}`), " ");
    const label = move && parent && this.#once(parent, "labels", () => parent.labels()).get(move);
    if (label) link.append(" ", dom.html("em", "", label));
    if (!text) return [link];
    const excerpt = text.length > COMMENT_LENGTH ? `${text.slice(0, COMMENT_LENGTH)}…` : text;
    return [link, dom.html("span", "comment", excerpt)];
  }

  /** @type {(node: RecordNode, className: string, text: string) => HTMLElement} */
  #link(node, className, text) {
    const session = this.#session;
    const link = dom.button(className, () => session.run(() => session.study.show(node)), text);
    link.tabIndex = -1;
    return link;
  }
}

/** @type {TreeDrawing | undefined} */
let drawing;
const list = dom.byId("moves", HTMLElement);
const currentMove = () => /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));

/** Scrolls the list, but never the page, which would move the board under the pointer. */
function revealCurrentMove() {
  const move = currentMove();
  if (!move) return;
  const top = move.offsetTop - list.scrollTop;
  if (top < 0 || top + 2 * move.offsetHeight > list.clientHeight)
    list.scrollTop = move.offsetTop - (list.clientHeight - move.offsetHeight) / 2;
}

new ResizeObserver(revealCurrentMove).observe(list);

/** @param {Session} session */
export function drawMoves(session) {
  const { study } = session;
  const { node } = study.position;
  dom.setValue("comment", notesOf(node).text);
  dom.setEnabled({
    first: node !== study.root,
    back: node !== study.root,
    forward: node !== study.lineEnd,
    last: node !== study.lineEnd,
    promote: !study.isOnMainLine,
    delete: node !== study.root,
  });
  const hadFocus = list.contains(document.activeElement);
  if (!drawing || drawing.isStale) drawing = new TreeDrawing(session);
  if (!drawing.draw(list)) return;
  revealCurrentMove();
  if (hadFocus) currentMove()?.focus({ preventScroll: true });
}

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

class TreeDrawing {
  #session;
  #current;
  #line;
  /** @type {Map<RecordNode, Map<string, string>>} */
  #labels = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#current = session.study.position.node;
    this.#line = new Set(session.study.line);
  }

  /**
   * The moves from a node on. Off the line on view, only the main line is drawn to its end.
   * @param {RecordNode} first
   * @param {number} number That of the move before.
   * @param {boolean} isMain
   * @returns {HTMLElement[]}
   */
  line(first, number, isMain) {
    const parts = [];
    let room = isMain ? Infinity : PREVIEW_MOVES;
    /** @type {RecordNode[]} The node to draw, and the variations beside it. */
    let choices = [first];
    while (choices.length > 0) {
      const [node, ...others] = choices;
      const isNear = isMain || this.#line.has(node);
      if (!isNear && room-- === 0) return [...parts, dom.html("span", "more", "…")];
      const before = number;
      if (node.move) number++;
      parts.push(...this.#move(node, number, isNear));
      if (others.length > 0) parts.push(this.#variations(others, before));
      const { children } = node;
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
    const parent = nodes[0].parent ?? this.#current;
    const shown = nodes.filter(
      (node, index) => parent === this.#current || index < SHOWN_VARIATIONS || this.#line.has(node),
    );
    const rows = shown.map((node) =>
      dom.html("div", "variation", ...this.line(node, number, false)),
    );
    const rest = nodes.length - shown.length;
    if (rest > 0) rows.push(dom.html("div", "", this.#link(parent, "more", `${rest} more`)));
    return dom.html("div", "variations", ...rows);
  }

  /**
   * @param {RecordNode} node
   * @param {number} number
   * @param {boolean} hasComment
   * @returns {HTMLElement[]}
   */
  #move(node, number, hasComment) {
    const { move, colour, parent } = node;
    const { text, grade } = notesOf(node);
    const name = move ? `${moveText(move)}${GRADE_SIGNS[grade] ?? ""}` : parent ? "…" : "Start";
    const link = this.#link(node, `move ${colour ?? ""} ${grade}`, name);
    if (move) link.prepend(dom.html("i", "", `${number}`), " ");
    const label = move && parent && this.#labelsOf(parent).get(move);
    if (label) link.append(" ", dom.html("em", "", label));
    if (node === this.#current) {
      link.tabIndex = 0;
      link.setAttribute("aria-current", "step");
    }
    if (!text || !hasComment) return [link];
    const excerpt = text.length > COMMENT_LENGTH ? `${text.slice(0, COMMENT_LENGTH)}…` : text;
    return [link, dom.html("span", "comment", excerpt)];
  }

  /** @type {(node: RecordNode) => Map<string, string>} */
  #labelsOf(node) {
    const labels = this.#labels.get(node) ?? node.labels();
    this.#labels.set(node, labels);
    return labels;
  }

  /** @type {(node: RecordNode, className: string, text: string) => HTMLElement} */
  #link(node, className, text) {
    const session = this.#session;
    const link = dom.button(className, () => session.run(() => session.study.show(node)), text);
    link.tabIndex = -1;
    return link;
  }
}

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
  const draw = () => new TreeDrawing(session).line(study.root, 0, true);
  if (!dom.redraw("moves", [node, study.revision], draw)) return;
  revealCurrentMove();
  if (hadFocus) currentMove()?.focus({ preventScroll: true });
}

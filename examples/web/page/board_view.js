// The board on the page: shows a scene, and takes a point from the pointer or the keyboard.
import { drawGrid, drawMark, drawStones, MARGINS } from "./board_drawing.js";
import { byId, redraw, setText } from "./dom.js";
import { sizeName } from "./words.js";

/** @import { Scene } from "./scene.js" */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(value: number, count: number) => number} */
const clamp = (value, count) => Math.min(Math.max(Math.round(value), 0), count - 1);

export class BoardView {
  #element = byId("board", SVGSVGElement);
  #scene;
  #onChoose;
  /** The point under the mouse or the keyboard's cursor. */
  #cursor = "";

  /**
   * @param {Scene} scene
   * @param {(point: string) => void} onChoose
   */
  constructor(scene, onChoose) {
    this.#scene = scene;
    this.#onChoose = onChoose;
    const element = this.#element;
    element.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") this.#moveCursor(this.#nearestPoint(event));
    });
    element.addEventListener("pointerleave", () => this.#moveCursor(""));
    element.addEventListener("blur", () => this.#moveCursor(""));
    // A click must not take the focus, or the arrow keys would stop walking through the moves.
    element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    // The press names the point, since the page may move as a phone's keyboard closes.
    let pressed = "";
    element.addEventListener("pointerdown", (event) => (pressed = this.#nearestPoint(event)));
    element.addEventListener("click", () => pressed && onChoose(pressed));
    element.addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => this.#measure()).observe(byId("wood", HTMLElement));
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isNumbered
   */
  draw(scene, isNumbered) {
    this.#scene = scene;
    const { board } = scene;
    if (redraw("grid", [sizeName(board)], () => drawGrid(board))) {
      const { coordinates, plain } = MARGINS;
      const [across, down] = [board.width, board.height].map((n) => n - 1 + coordinates + plain);
      this.#element.setAttribute("viewBox", `${-coordinates} ${-plain} ${across} ${down}`);
      document.body.style.setProperty("--shape", `${across / down}`);
      this.#cursor = "";
      this.#measure();
    }
    redraw("stones", [board, isNumbered], () => drawStones(board, isNumbered));
    const marks = scene.marks.filter(({ point }) => board.points.includes(point));
    redraw("marks", [board, JSON.stringify(marks)], () =>
      marks.map((mark) => drawMark(board, mark)),
    );
    this.#drawCursor();
  }

  /** Tells the style sheet how large a pixel is, so that small boards get readable text. */
  #measure() {
    const { viewBox, clientWidth, style } = this.#element;
    style.setProperty("--pixel", `${viewBox.baseVal.width / (clientWidth || 1)}`);
  }

  /** @type {(x: number, y: number) => string} */
  #pointNear(x, y) {
    const { board } = this.#scene;
    return board.point(clamp(x, board.width), clamp(y, board.height));
  }

  /** @type {(event: MouseEvent) => string} */
  #nearestPoint({ clientX, clientY }) {
    const toBoard = this.#element.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    return this.#pointNear(x, y);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { board, marks } = this.#scene;
    const arrow = ARROWS[event.key];
    if ((!arrow && event.key !== "Enter" && event.key !== " ") || event.altKey || event.metaKey)
      return;
    event.preventDefault();
    if (!this.#cursor) {
      this.#moveCursor(board.point(board.width >> 1, board.height >> 1));
    } else if (arrow) {
      const { x, y } = board.coordinates(this.#cursor);
      this.#moveCursor(this.#pointNear(x + arrow[0], y + arrow[1]));
    } else {
      this.#onChoose(this.#cursor);
      return;
    }
    const point = this.#cursor;
    const notes = marks.flatMap((mark) =>
      mark.point === point ? (mark.text ?? mark.kind.split(" ")[0]) : [],
    );
    setText("cursor-name", [point, board.stone(point) ?? "empty", ...notes].join(", "));
  }

  /** @param {string} point */
  #moveCursor(point) {
    this.#cursor = point;
    this.#drawCursor();
  }

  #drawCursor() {
    const { board, stoneFor } = this.#scene;
    const point = this.#cursor;
    const stone = point && stoneFor(point);
    const kinds = [stone && `preview ${stone}`, point && "cursor"].filter(Boolean);
    redraw("pointer", [point, stone], () => kinds.map((kind) => drawMark(board, { point, kind })));
  }
}

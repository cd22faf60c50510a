// The parts of the board's picture, in SVG with one unit between lines.
import { svg } from "./dom.js";

/** @import { Board } from "libgomoku" */
/** @import { Mark } from "./scene.js" */

/** The room around the grid: more where the coordinates stand. */
export const MARGINS = { coordinates: 1.3, plain: 0.85 };

const COORDINATE_OFFSET = 0.86;
const STONE_RADIUS = 0.47;
const STAR_RADIUS = 0.09;
const SHADOW = { cx: 0.05, cy: 0.09, r: 0.56 };
const LAST_MOVE_RADII = { dot: 0.13, ring: 0.38 };
/** @type {Record<string, number | undefined>} */
const MARK_RADII = { branch: 0.2, advice: 0.3, cursor: 0.55, label: 0.4 };
const STAR_INSETS = [
  { leastSize: 13, inset: 3 },
  { leastSize: 9, inset: 2 },
];
const TEXT_SCALE = 0.01;
const LABEL = { room: 0.92, largest: 0.5, lineHeight: 1.1, letterWidth: 0.62, rowWidth: 3 };

/**
 * Browsers misplace or enlarge text of under a pixel, so it is set large and scaled down.
 * @type {(x: number, y: number, text: string) => SVGElement}
 */
const textAt = (x, y, text) =>
  svg("text", { transform: `translate(${x} ${y}) scale(${TEXT_SCALE})` }, text);

/** @type {(text: string) => number} Its width in ems, roughly: Chinese characters are square. */
const widthOf = (text) =>
  [...text].reduce((sum, sign) => sum + (/\p{ASCII}/u.test(sign) ? LABEL.letterWidth : 1), 0);

/** @type {(text: string) => SVGElement[]} A label of any length, in rows that fit its point. */
function fitLabel(text) {
  const signs = [...text];
  const count = Math.ceil(Math.sqrt(widthOf(text) / LABEL.rowWidth));
  const length = Math.ceil(signs.length / count);
  const rows = Array.from({ length: count }, (_, row) =>
    signs.slice(row * length, (row + 1) * length).join(""),
  );
  const size = Math.min(LABEL.largest, LABEL.room / Math.max(...rows.map(widthOf), count));
  return rows.map((row, index) => {
    const element = textAt(0, (index - (count - 1) / 2) * size * LABEL.lineHeight, row);
    element.style.fontSize = `${size / TEXT_SCALE}px`;
    return element;
  });
}

/** @type {(board: Board) => number[][]} */
function starPoints({ width, height }) {
  const stars = STAR_INSETS.find(({ leastSize }) => Math.min(width, height) >= leastSize);
  const centre = width % 2 && height % 2 ? [[(width - 1) / 2, (height - 1) / 2]] : [];
  if (!stars) return centre;
  const ends = (/** @type {number} */ size) => [stars.inset, size - 1 - stars.inset];
  return [...ends(width).flatMap((x) => ends(height).map((y) => [x, y])), ...centre];
}

/** @type {(board: Board) => SVGElement[]} */
export function drawGrid(board) {
  const { width, height, points } = board;
  const columns = [...Array(width).keys()];
  const rows = [...Array(height).keys()];
  const lines = [
    ...columns.map((x) => `M${x} 0V${height - 1}`),
    ...rows.map((y) => `M0 ${y}H${width - 1}`),
  ];
  return [
    svg("path", { class: "lines", d: lines.join("") }),
    svg("rect", { class: "edge", width: width - 1, height: height - 1 }),
    ...starPoints(board).map(([cx, cy]) => svg("circle", { cx, cy, r: STAR_RADIUS })),
    ...columns.map((x) => textAt(x, height - 1 + COORDINATE_OFFSET, points[x].replace(/\d+/, ""))),
    ...rows.map((y) => textAt(-COORDINATE_OFFSET, y, `${height - y}`)),
  ];
}

/** @type {(board: Board, point: string, className: string, ...parts: SVGElement[]) => SVGElement} */
function groupAt(board, point, className, ...parts) {
  const { x, y } = board.coordinates(point);
  const attributes = { class: className, "data-point": point, transform: `translate(${x} ${y})` };
  return svg("g", attributes, ...parts);
}

/** @type {(board: Board, isNumbered: boolean) => SVGElement[]} */
export function drawStones(board, isNumbered) {
  const { stones, points, history } = board;
  const taken = points.flatMap((point, index) => (stones[index] ? { point, index } : []));
  const lastMark = isNumbered ? "ring" : "dot";
  const line = board.outcome?.line ?? [];
  const path = line.map((point) => Object.values(board.coordinates(point))).join(" ");
  return [
    ...taken.map(({ point }) => groupAt(board, point, "shadow", svg("circle", SHADOW))),
    svg("polyline", { class: "winning-line", points: path }),
    ...taken.map(({ point, index }) => {
      const number = history.indexOf(point) + 1;
      const parts = [svg("circle", { r: STONE_RADIUS })];
      if (isNumbered && number > 0) parts.push(textAt(0, 0, `${number}`));
      if (point === history.at(-1))
        parts.push(svg("circle", { class: lastMark, r: LAST_MOVE_RADII[lastMark] }));
      return groupAt(board, point, `stone ${stones[index]}`, ...parts);
    }),
    ...line.map((point) => drawMark(board, { point, kind: "winning" })),
  ];
}

/** @type {(board: Board, mark: Mark) => SVGElement} */
export function drawMark(board, { point, kind, text }) {
  const [shape] = kind.split(" ");
  if (shape === "forbidden")
    return groupAt(board, point, kind, svg("path", { d: "M-.2-.2l.4.4M.2-.2l-.4.4" }));
  if (shape === "barred") return groupAt(board, point, kind, svg("path", { d: "M-.5-.5h1v1h-1z" }));
  const disc = svg("circle", { r: MARK_RADII[shape] ?? STONE_RADIUS });
  if (shape !== "label")
    return groupAt(board, point, kind, disc, ...(text ? [textAt(0, 0, text)] : []));
  const ground = `on-${board.stone(point) ?? "wood"}`;
  const words = text ? [svg("title", {}, text), ...fitLabel(text)] : [];
  return groupAt(board, point, `${kind} ${ground}`, disc, ...words);
}

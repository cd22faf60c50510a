// Connects the controls, the address bar and files to the session.
import { DEFAULT_SEATS, fromFragment, toFragment } from "./address.js";
import { BoardView } from "./board_view.js";
import { byId } from "./dom.js";
import { BLACK, emptyGame, upTo, WHITE } from "./game.js";
import { readRecord, writeSgf } from "./library.js";
import { drawPanel, playerName } from "./panel_view.js";
import { drawReview } from "./review_view.js";
import { Session } from "./session.js";

/** @import { Seats } from "./address.js" */
/** @import { Game } from "./game.js" */

const ADDRESS_DELAY_MS = 100; // browsers refuse a flood of history changes

const session = new Session(draw);
const boardView = new BoardView(session);
const numbers = byId("numbers", HTMLInputElement);
const picker = byId("file", HTMLInputElement);
const gameNumber = byId("game-number", HTMLInputElement);
const timeline = byId("timeline", HTMLInputElement);

/** @type {File | undefined} */
let openedFile;
let addressTimer = 0;

/** @type {(id: string) => string} */
const chosen = (id) => byId(id, HTMLSelectElement).value;

/** @type {(error: unknown) => string} */
const causeOf = (error) => (error instanceof Error ? error.message : String(error));

function draw() {
  boardView.draw(numbers.checked);
  drawPanel(session);
  drawReview(session);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(updateAddress, ADDRESS_DELAY_MS);
}

function hideFileControls() {
  for (const id of ["games", "encodings"]) byId(id, HTMLElement).hidden = true;
}

function updateAddress() {
  const fragment = toFragment(upTo(session.game, session.shown), session.seats);
  if (fragment !== location.hash) history.replaceState(null, "", fragment);
}

/**
 * Leaves the old game in the browser's history, so that Back returns to it.
 * @param {Game} game
 * @param {Seats} seats
 */
function replaceGame(game, seats) {
  updateAddress();
  history.pushState(null, "", toFragment(game, seats));
  hideFileControls();
  session.begin(game, seats);
}

function newGame() {
  const [width, height] = chosen("size").split("x").map(Number);
  replaceGame(emptyGame(chosen("rule"), width, height), session.seats);
}

function followAddress() {
  hideFileControls();
  try {
    const { game, seats } = fromFragment(location.hash);
    session.begin(game, seats);
  } catch (error) {
    session.begin(emptyGame(), DEFAULT_SEATS);
    session.warn(`Cannot open this link: ${causeOf(error)}.`);
    clearTimeout(addressTimer); // the link stays, to be mended
  }
}

/**
 * @param {File | undefined} file
 * @param {number} number
 * @param {string} encoding
 */
async function openFile(file, number, encoding) {
  if (!file) return;
  try {
    if (file.size > 2 ** 28) throw new Error("it is larger than 256 MiB");
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { game, gameCount, warning } = readRecord(bytes, number - 1, encoding);
    replaceGame(game, { ...session.seats, play: "both" });
    openedFile = file;
    gameNumber.max = `${gameCount}`;
    gameNumber.value = `${number}`;
    byId("game-count", HTMLElement).textContent = `${gameCount}`;
    byId("games", HTMLElement).hidden = gameCount === 1;
    byId("encoding", HTMLSelectElement).value = encoding;
    byId("encodings", HTMLElement).hidden = false;
    if (warning) session.warn(`${file.name}: ${warning}.`);
  } catch (error) {
    session.warn(`Cannot open ${file.name}: ${causeOf(error)}.`);
  }
}

function reopenFile() {
  if (gameNumber.reportValidity())
    openFile(openedFile, gameNumber.valueAsNumber, chosen("encoding"));
}

function saveFile() {
  const names = [BLACK, WHITE].map((colour, index) =>
    session.isEngine(colour)
      ? `libgomoku, ${playerName(session, colour)}`
      : session.game.names[index],
  );
  const text = writeSgf({ ...session.game, names });
  const link = document.createElement("a");
  link.href = `data:application/x-go-sgf;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = "game.sgf";
  link.click();
}

function reseat() {
  session.reseat({ play: chosen("play"), level: Number(chosen("level")) });
}

/** @type {Record<string, () => void>} */
const clicks = {
  undo: () => session.step(-1),
  redo: () => session.step(1),
  hint: () => session.hint(),
  "move-now": () => session.moveNow(),
  review: () => session.toggleReview(),
  "new-game": newGame,
  open: () => picker.click(),
  save: saveFile,
};

/** @type {Record<string, () => void>} */
const changes = {
  play: reseat,
  level: reseat,
  rule: newGame,
  size: newGame,
  numbers: draw,
  file: () => openFile(picker.files?.[0], 1, "").then(() => (picker.value = "")),
  "game-number": reopenFile,
  encoding: reopenFile,
};

for (const [id, action] of Object.entries(clicks))
  byId(id, HTMLElement).addEventListener("click", action);
for (const [id, action] of Object.entries(changes))
  byId(id, HTMLElement).addEventListener("change", action);
timeline.addEventListener("input", () => session.show(timeline.valueAsNumber));

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement)
    return;
  for (const button of document.querySelectorAll("button"))
    if (button.getAttribute("aria-keyshortcuts") === event.key.toUpperCase()) button.click();
});
addEventListener("popstate", followAddress);
followAddress();

// Connects the controls to the session, and the session to the views.
import { Game, openingRules, PASS } from "libgomoku";
import { BoardView } from "./board_view.js";
import { drawDetails } from "./details_view.js";
import { byId, field, setText, setValue } from "./dom.js";
import { download, readFile, readStudy } from "./files.js";
import { History } from "./history.js";
import { listenForKeys } from "./keys.js";
import { drawMoves } from "./moves_view.js";
import { NAME_PROPERTIES } from "./opponent.js";
import { drawPlay, drawSetUp } from "./play_view.js";
import { commentWith } from "./remarks.js";
import { sceneOf } from "./scene.js";
import { Session } from "./session.js";
import { SetUp } from "./set_up.js";
import { Study } from "./study.js";
import { drawTools } from "./tools_view.js";
import { capital, causeOf, sizeName } from "./words.js";

/** @import { Colour, Rule, Stone } from "libgomoku" */

/** @typedef {Record<string, () => unknown>} Commands By the id of their control. */

const session = new Session((isCommand) => {
  pastGames.noteChange(isCommand);
  boardView.draw(sceneOf(session), field("numbers").checked);
  drawPlay(session);
  drawSetUp(session);
  drawDetails(session.study);
  drawTools(session);
  drawMoves(session);
});
const { opponent, analysis, proof, reviewer } = session;
const pastGames = new History(session);
const boardView = new BoardView(sceneOf(session), (at) => session.run(() => session.choose(at)));

/** @type {(id: string) => HTMLDialogElement} */
const dialog = (id) => byId(id, HTMLDialogElement);

/** @type {(study: Study, play?: Colour | "both") => void} */
function replaceStudy(study, play = "both") {
  pastGames.branch();
  session.begin(study, { ...opponent.seats, play });
  const { name, warnings } = study.source ?? {};
  if (warnings) session.tell(`${name || "Pasted"}: ${warnings}.`);
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  await readFile(file).then(
    (study) => session.run(() => replaceStudy(study)),
    (error) => session.run(() => session.tell(`Cannot open ${file.name}: ${causeOf(error)}.`)),
  );
  field("file").value = "";
}

function offerNewGame() {
  const { board, game } = session.study.position;
  setValue("new-rule", board.rule);
  setValue("new-size", sizeName(board), `${board.width} × ${board.height}`);
  setValue("new-opening", game.openingRule, capital(game.openingRule));
  setValue("new-play", opponent.seats.play);
  dialog("new-dialog").showModal();
}

function startNewGame() {
  const [width, height] = field("new-size").value.split("x").map(Number);
  const rule = /** @type {Rule} */ (field("new-rule").value);
  const game = new Game({ rule, width, height }, field("new-opening").value);
  replaceStudy(Study.of(game), /** @type {Colour} */ (field("new-play").value));
}

/** @param {number} direction */
function takeTurns(direction) {
  const position = opponent.turnAway(session.study, direction);
  if (!position) return;
  session.study.show(position.node, position.game);
  opponent.playOn(session.study);
}

/** @param {number} steps */
function walk(steps) {
  const { line, position } = session.study;
  session.study.show(line[line.indexOf(position.node) + steps]);
}

/** @param {number} steps */
function switchVariation(steps) {
  const { node } = session.study.position;
  const choices = node.parent?.children ?? [];
  const other = choices[choices.indexOf(node) + steps];
  if (other) session.study.show(other);
}

function deleteMove() {
  pastGames.branch();
  session.restore(session.save()); // a copy, in which nothing is at work on the moves that go
  session.study.remove();
  session.tell("The move and all after it are deleted. The browser's Back button restores them.");
}

/** @type {(names: string[], prefix: string, command: (name: any) => unknown) => Commands} */
const forEach = (names, prefix, command) =>
  Object.fromEntries(names.map((name) => [`${prefix}-${name}`, () => command(name)]));

/** @type {Commands} */
const clicks = {
  "new-game": offerNewGame,
  open: () => field("file").click(),
  paste: () => dialog("paste-dialog").showModal(),
  save: () => download(session.study),
  "set-up": () => (session.setUp ??= new SetUp(session.study.position.board)),

  ...forEach(["black", "white", "dead"], "put", (/** @type {Stone} */ stone) => {
    if (session.setUp) session.setUp.stone = stone;
  }),
  ...forEach(["black", "white"], "turn", (colour) => session.setUp?.setTurn(colour)),
  "set-up-clear": () => session.setUp?.clear(),
  "set-up-cancel": () => (session.setUp = null),
  "set-up-done": () => session.setUp && replaceStudy(Study.of(session.setUp.board)),

  ...forEach(["black", "white", "both"], "play", (colour) => {
    proof.end();
    opponent.seatPerson(session.study, colour);
  }),
  undo: () => takeTurns(-1),
  redo: () => takeTurns(1),
  pass: () => session.act(PASS),
  hint: () => analysis.hint(session.study.position),
  "move-now": () => opponent.moveNow(session.study.position),

  analyse: () => analysis.toggle(),
  review: () => reviewer.toggle(session.study),
  solve: () => (proof.attack ? proof.end() : proof.begin(session.study.position)),
  defend: () => proof.strike(session.study),
  first: () => session.study.show(session.study.root),
  back: () => walk(-1),
  forward: () => walk(1),
  last: () => session.study.show(session.study.lineEnd),
  promote: () => session.study.promote(),
  delete: deleteMove,
};

/** @type {Commands} */
const inputs = {
  numbers: () => {},
  level() {
    opponent.seats = { ...opponent.seats, level: Number(field("level").value) };
  },
  rule: () => session.study.setRule(/** @type {Rule} */ (field("rule").value)),
  encoding: () => session.study.setEncoding(field("encoding").value),
  "game-number"() {
    const input = field("game-number");
    if (input.checkValidity()) session.study.showGame(input.valueAsNumber - 1);
  },
  timeline() {
    const nodes = session.study.review?.nodes ?? [];
    const node = nodes[field("timeline").valueAsNumber - 1] ?? nodes[0].parent;
    session.study.show(node);
  },
  comment() {
    const { node } = session.study.position;
    session.study.setText(node, "C", commentWith(node, field("comment").value));
  },
};
for (const [colour, property] of Object.entries(NAME_PROPERTIES))
  inputs[`${colour}-input`] = () =>
    session.study.setText(session.study.root, property, field(`${colour}-input`).value);

for (const [id, command] of Object.entries(clicks))
  byId(id, HTMLElement).addEventListener("click", () => session.run(command));
for (const [id, command] of Object.entries(inputs))
  byId(id, HTMLElement).addEventListener("input", () => session.run(command));
listenForKeys((steps) => session.run(() => switchVariation(steps)));

field("file").addEventListener("change", () => openFile(field("file").files?.[0]));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  openFile(file);
});

byId("new-form", HTMLFormElement).addEventListener("submit", () => session.run(startNewGame));
byId("paste-form", HTMLFormElement).addEventListener("submit", (event) => {
  try {
    const study = readStudy(field("pasted").value, "");
    session.run(() => replaceStudy(study));
    field("pasted").value = "";
    setText("paste-error", "");
  } catch (error) {
    event.preventDefault(); // the text stays, to be mended
    setText("paste-error", `${capital(causeOf(error))}.`);
  }
});
for (const cancel of document.querySelectorAll("dialog .cancel"))
  cancel.addEventListener("click", () => cancel.closest("dialog")?.close());
for (const rule of openingRules())
  byId("new-opening", HTMLSelectElement).add(new Option(capital(rule), rule));

pastGames.load();

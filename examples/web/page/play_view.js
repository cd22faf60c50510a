// The card for playing: the players, what is to be done, and the buttons to do it.
import { PASS } from "libgomoku";
import * as dom from "./dom.js";
import { ENGINE_NAME, NAME_PROPERTIES } from "./opponent.js";
import { idleLine } from "./scene.js";
import { capital, chanceText, choiceText, counted, moveText, resultText } from "./words.js";

/** @import { Position } from "./position.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<string, string | undefined>} */
const DRAWS = { passes: "Both players passed.", "full board": "The board is full." };

/**
 * Names come from the record alone, so that choosing sides never rewrites who played.
 * @param {Session} session
 */
function drawPlayers({ study }) {
  const { board, isOpen } = study.position;
  const names = Object.values(NAME_PROPERTIES).map((name) => study.root.get(name)?.trim() ?? "");
  Object.keys(NAME_PROPERTIES).forEach((colour, index) => {
    const standIn = names[1 - index].startsWith(ENGINE_NAME) ? "You" : capital(colour);
    dom.setText(`${colour}-name`, names[index].replace(ENGINE_NAME, "") || standIn);
    const isActive = colour === (isOpen ? board.turn : board.outcome?.winner);
    dom.byId(`${colour}-player`, HTMLElement).classList.toggle("active", isActive);
  });
}

/** @type {(position: Position) => string} What an opening asks for, after "must". */
function dutyText({ game, board }) {
  const due = game.stonesDue;
  const texts = {
    place: `place a ${board.turn} stone${due > 1 ? `, then ${due - 1} more` : ""}`,
    choose: "choose",
    declare: "say how many fifth moves Black offers",
    offer: `offer ${counted(due, game.offers.length > 0 ? "more fifth move" : "fifth move")}`,
    keep: "keep one of the offers",
  };
  return game.duty === "play" || game.duty === "over" ? "" : texts[game.duty];
}

/** @type {(session: Session) => string} */
function headline({ study, opponent, proof }) {
  const { position, statedResult } = study;
  const { board, game, fault, node } = position;
  const { outcome } = board;
  if (fault) return "Illegal move";
  if (outcome) return outcome.winner ? `${capital(outcome.winner)} wins` : "Draw";
  if (opponent.isThinking) return "Thinking…";
  if (statedResult) return resultText(statedResult);
  const isPlaying = opponent.seats.play !== "both" && node === opponent.playsAt && !proof.attack;
  const isYours = isPlaying && !opponent.isToAct(position);
  const actor = capital(game.colourOf(game.seatToAct));
  if (game.duty === "play") return isYours ? "Your move" : `${actor} to move`;
  return capital(isYours ? dutyText(position) : `${actor} must ${dutyText(position)}`);
}

/** @type {(position: Position) => string} Why a line that looks like a win is none. */
function idleLineText(position) {
  const { lineLength, rule } = position.board;
  const { length } = idleLine(position);
  if (length > lineLength)
    return `${length} in a row does not win: ${rule} needs exactly ${lineLength}.`;
  return length > 0 ? `A five that is blocked at both ends does not win in caro.` : "";
}

/** @type {(session: Session) => string} */
function detail({ study, analysis }) {
  const { position, line } = study;
  const { board, node, fault } = position;
  if (fault) return `${fault}. The board shows the position before it.`;
  if (analysis.isHinting) {
    const [best] = analysis.best;
    if (!best) return "Looking for a hint…";
    return `Hint: ${moveText(best.move)}. ${capital(board.turn)}'s chances: ${chanceText(best)}.`;
  }
  const { history, outcome } = board;
  const last = history.at(-1);
  if (!last) return `Get ${board.lineLength} in a row to win.`;
  const ahead = line.slice(line.indexOf(node) + 1).filter(({ move }) => move).length;
  const total = ahead > 0 ? ` of ${history.length + ahead}` : "";
  const sentences = [
    `Move ${history.length}${total}: ${moveText(last)}.`,
    outcome?.foul && `Black's ${outcome.foul} is forbidden.`,
    outcome && DRAWS[outcome.ending],
    idleLineText(position),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Session} session */
function drawChoices(session) {
  const { study, opponent } = session;
  const { game } = study.position;
  const isAsked = !opponent.isThinking && ["choose", "declare"].includes(game.duty);
  dom.redraw("choices", [game, isAsked], () =>
    (isAsked ? game.legalActions : []).map((action) =>
      dom.button("primary", () => session.run(() => session.act(action)), choiceText(action)),
    ),
  );
}

/** @param {Session} session */
export function drawPlay(session) {
  const { study, opponent, analysis, proof, notice } = session;
  const { position } = study;
  const { isThinking, deed, seats } = opponent;
  drawPlayers(session);
  drawChoices(session);
  dom.setText("status", headline(session));
  dom.setText("detail", detail(session));
  dom.setText("deed", deed?.position === position ? `The engine ${deed.text}.` : "");
  dom.redraw("notice", [notice], () => (notice ? [dom.html("p", "", notice.text)] : []));
  dom.setText("move-now", isThinking ? "Move now" : "Engine move");
  dom.setValue("level", `${seats.level}`);
  const person = opponent.personsColour(position);
  for (const colour of ["black", "white", "both"])
    dom.setPressed({ [`play-${colour}`]: person === colour });
  dom.setEnabled({
    undo: opponent.turnAway(study, -1) !== null,
    redo: study.next(position) !== null,
    hint: position.isOpen && !isThinking && !analysis.isLive,
    pass: position.isOpen && !isThinking && position.game.allows(PASS),
    "move-now": position.isOpen && !proof.attack,
  });
  document.body.classList.toggle("thinking", isThinking);
}

/** @param {Session} session */
export function drawSetUp({ setUp }) {
  dom.setShown({ "set-up-controls": setUp !== null, "play-controls": !setUp });
  for (const id of ["walk", "study", "details"]) dom.byId(id, HTMLElement).inert = setUp !== null;
  if (!setUp) return;
  dom.setText("status", "Set up a position");
  dom.setText("detail", "Click a point to put a stone there, and again to take it away.");
  for (const stone of ["black", "white", "dead"])
    dom.setPressed({ [`put-${stone}`]: setUp.stone === stone });
  for (const colour of ["black", "white"])
    dom.setPressed({ [`turn-${colour}`]: setUp.board.turn === colour });
}

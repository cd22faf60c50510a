// How the page puts things into words.

/** @import { Board, SearchResult } from "libgomoku" */

/** @type {Record<string, string | undefined>} */
const REASONS = { r: " by resignation", t: " on time", f: " by forfeit" };

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(error: unknown) => string} */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(move: string) => string} */
export const moveText = (move) => (move === "--" ? "pass" : move);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(board: Board) => string} */
export const sizeName = ({ width, height }) =>
  width === height ? `${width}` : `${width}x${height}`;

/**
 * Rounds towards even, so that only a certain result reads 0% or 100%.
 * @type {(chance: number) => string}
 */
export const percent = (chance) => `${50 + Math.trunc(100 * chance - 50)}%`;

/** @type {(result: SearchResult) => string} */
export const chanceText = ({ verdict, winChance }) =>
  verdict === "unknown" ? percent(winChance) : verdict;

/** @type {(code: string) => string} From a result as SGF has it, such as "W+R". */
export function resultText(code) {
  const [, winner, reason] = /^([bw])\+(.?)/.exec(code.toLowerCase()) ?? [];
  if (winner) return `${winner === "b" ? "Black" : "White"} wins${REASONS[reason] ?? ""}`;
  if (/^(0|draw|jigo)$/i.test(code)) return "Draw";
  return /^(\?|void)$/i.test(code) ? "No result" : `Result: ${code}`;
}

/** @type {(action: string) => string} What a button for an opening's action says. */
export function choiceText(action) {
  if (action === "add") return "Add two stones";
  if (action === "offer") return "Offer fifth moves";
  return Number(action) ? action : `Take ${capital(action)}`;
}

/** @type {(duty: string, action: string) => string} What a seat did. */
export function deedText(duty, action) {
  if (duty === "choose")
    return `chose to ${choiceText(action).replace(/^./, (first) => first.toLowerCase())}`;
  if (duty === "declare") return `declared ${counted(Number(action), "offer")}`;
  if (duty === "offer") return `offered ${action}`;
  if (duty === "keep") return `kept ${action}`;
  return action === "--" ? "passed" : `played ${action}`;
}

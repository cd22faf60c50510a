// A user's program, which is type-checked and bundled outside the checkout.
import { Board, Engine, type Outcome } from "libgomoku";

const board = new Board({ size: 9 });
const engines = { black: new Engine({ level: 4 }), white: new Engine({ level: 1 }) };

// An abort must cost neither the worker nor another fetch.
const signal = AbortSignal.timeout(1);
await engines.black.search(board, { timeMs: Infinity, signal }).catch(() => {});

let outcome: Outcome | null = null;
for (; !outcome; outcome = board.outcome)
  board.play((await engines[board.turn].search(board)).move);
document.querySelector("output")!.textContent = `ended by ${outcome.ending}`;

// @ts-expect-error The types know the rules.
export const misspelt = () => new Board({ rule: "renjuu" });

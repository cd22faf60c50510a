// The solver's tasks, which run in its worker.
import { refuseOthers } from "./arguments.js";
import { Board } from "./board.js";
import { enums } from "./declarations.js";
import { c, call, check, fetchNumbers, nameOf, numberOf, receive, Scratch } from "./native.js";
import { colourNumber, moveNames, moveNumbers } from "./notation.js";
import { limitFields, makeStruct, readStruct } from "./struct.js";

/** @import { BoardOptions } from "./board.js" */
/** @import { CFunction } from "./native.js" */
/** @import { Task } from "./serve.js" */
/** @import { Defences, Solution, SolveOptions } from "./solver.js" */
/** @import { Fields } from "./struct.js" */

/** @typedef {{ board: BoardOptions, memory?: number, options: SolveOptions, isReply: boolean }} Input */

const DEFAULT_TIME_MS = 1000;
const FIRST_SLICE_NODES = 20000;
const SLICE_GROWTH = 1.25; // so that a step which no slice can finish does not repeat for ever

let solver = 0;

/**
 * @param {Input} input
 * @returns {{ board: Board, fields: Fields, timeMs: number, nodes: number }}
 */
function prepare({ board: position, memory, options }) {
  solver ||= Scratch.during((scratch) =>
    receive((output) => c.solver_create(makeStruct(scratch, "solver_options", { memory }), output)),
  );
  const { kind, attacker, timeMs, nodes, threatDepth, maxLength, shortest, exclude, ...others } =
    options;
  refuseOthers(others);
  const board = new Board(position);
  const time = timeMs ?? (nodes === undefined ? DEFAULT_TIME_MS : Infinity);
  const fields = {
    ...limitFields({ timeMs: time, nodes, threatDepth, maxLength }),
    kind: numberOf(enums.solve_kind, kind ?? "vct", "kind"),
    attacker: attacker && colourNumber(attacker),
    shortest: shortest ? 1 : 0,
    excludeMoves: moveNumbers(board, exclude),
    excludeCount: exclude?.length,
  };
  return { board, fields, timeMs: time, nodes: nodes ?? Infinity };
}

/** @type {(question: CFunction, board: Board, fields: Fields) => Solution} */
const ask = (question, board, fields) =>
  Scratch.during((scratch) => {
    const result = makeStruct(scratch, "solve_result");
    check(call(question, solver, board, makeStruct(scratch, "solve_options", fields), result));
    const { answer, isShortest, nodes, timeMs } = readStruct("solve_result", result);
    const line = moveNames(board, fetchNumbers(c.solver_line, solver));
    return {
      answer: nameOf(enums.answer, answer),
      move: line[0] ?? null,
      isShortest: Boolean(isShortest),
      ...{ line, nodes, timeMs },
    };
  });

/**
 * Each slice after the first asks for the reply in the same position, which goes on with the proof.
 * @param {Input} input
 * @returns {Task<Solution>}
 */
export function* solve(input) {
  const { board, fields, timeMs, nodes } = prepare(input);
  const { attacker, shortest } = input.options;
  const start = performance.now();
  let question = input.isReply ? c.solver_reply : c.solver_solve;
  let spent = 0;
  /** @type {Solution | undefined} */
  let win;
  for (let slice = FIRST_SLICE_NODES; ; slice = Math.ceil(slice * SLICE_GROWTH)) {
    const left = limitFields({
      nodes: Math.min(slice, nodes - spent),
      timeMs: Math.max(timeMs - (performance.now() - start), 0),
    });
    const found = ask(question, board, { ...fields, ...left });
    if (found.answer === "win") win = found;
    spent += found.nodes;
    const isOpen = found.answer === "unknown" || (win && shortest && !found.isShortest);
    if (!isOpen || found.nodes < slice || spent >= nodes || (yield))
      return { ...(win ?? found), nodes: spent, timeMs: Math.round(performance.now() - start) };
    question = c.solver_reply;
    if (attacker && attacker !== board.turn) board.setTurn(attacker);
  }
}

/** @type {(input: Input) => Defences} */
export function defend(input) {
  const { board, fields } = prepare(input);
  const attack = ask(c.solver_defend, board, fields);
  const [refuting, losing, unknown] = [
    enums.answer.none,
    enums.answer.win,
    enums.answer.unknown,
  ].map((answer) => moveNames(board, fetchNumbers(c.solver_defences, solver, answer)));
  return { attack, refuting, losing, unknown };
}

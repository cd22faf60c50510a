// The engine's tasks, which run in its worker.
import { refuseOthers } from "./arguments.js";
import { Board } from "./board.js";
import { enums } from "./declarations.js";
import { actionNames, unpackGame } from "./game.js";
import {
  bytesAt,
  c,
  call,
  check,
  fetchNumbers,
  nameOf,
  numberAt,
  receive,
  Scratch,
} from "./native.js";
import { colourName, moveNames, moveNumbers, settingNumber } from "./notation.js";
import { limitFields, makeStruct, readStruct } from "./struct.js";

/** @import { BoardOptions } from "./board.js" */
/** @import { Evaluation, Limits, Review, SearchOptions, SearchResult } from "./engine.js" */
/** @import { PackedGame } from "./game.js" */
/** @import { Task } from "./serve.js" */
/** @import { Fields, StructName } from "./struct.js" */

/** @typedef {Record<string, number>} Settings */

const SLICE_NODES = 2000n; // a few milliseconds
const DEFAULT_TIME_MS = 1000;
const PROGRESS_STEPS = 100;

let engine = 0;
/** @type {Settings} */
const applied = {};

/** @param {Settings} settings */
function configure(settings) {
  engine ||= Scratch.during((scratch) => {
    const options = makeStruct(scratch, "engine_options", { memory: settings.memory });
    applied.memory = settings.memory;
    return receive((output) => c.engine_create(options, output));
  });
  for (const [name, value] of Object.entries(settings)) {
    if (applied[name] === value) continue;
    check(c.engine_set(engine, settingNumber(name), BigInt(value)), name);
    applied[name] = value;
  }
}

/** @type {(limits: Limits) => Settings} */
function limitsOf({ timeMs, clockMs, incrementMs, nodes, depth, ...others }) {
  refuseOthers(others);
  return limitFields({ timeMs, clockMs, incrementMs, nodes, depth });
}

/** @type {(limits: Settings) => boolean} */
const hasLimit = (limits) => Object.keys(limits).some((name) => name !== "incrementMs");

/**
 * Begins a task, and steps it to its end.
 * @param {(options: number) => number} begin
 * @param {Fields | null} fields The search options, or null for the task's defaults.
 * @param {() => unknown} [newProgress]
 * @returns {Task<void>}
 */
function* drive(begin, fields, newProgress) {
  check(
    Scratch.during((scratch) => begin(fields ? makeStruct(scratch, "search_options", fields) : 0)),
  );
  while (c.engine_is_searching(engine)) {
    check(c.engine_step(engine, SLICE_NODES));
    if (c.engine_is_searching(engine) && (yield newProgress?.())) c.engine_stop(engine);
  }
}

/**
 * @param {StructName} name
 * @param {import("./native.js").CFunction} read
 * @param {number} index
 * @returns {Record<string, number> | null} Null if there is none yet.
 */
const resultOf = (name, read, index) =>
  Scratch.during((scratch) => {
    const result = makeStruct(scratch, name);
    const status = read(engine, index, result);
    if (status === enums.status_code["error no result"]) return null;
    check(status);
    return readStruct(name, result);
  });

/** @type {(board: Board) => SearchResult | undefined} */
function searchResult(board) {
  const ranks = [];
  for (let found; (found = resultOf("search_result", c.engine_result, ranks.length));) {
    const { move, score, verdict, distance, depth, nodes, timeMs } = found;
    ranks.push({
      move: moveNames(board, [move])[0],
      line: moveNames(board, fetchNumbers(c.engine_line, engine, ranks.length)),
      winChance: c.score_to_win_chance(score),
      verdict: nameOf(enums.verdict, verdict),
      ...{ score, distance, depth, nodes, timeMs, alternatives: [] },
    });
  }
  return ranks[0] && { ...ranks[0], alternatives: ranks.slice(1) };
}

/**
 * @param {{ board: BoardOptions, settings: Settings, options: SearchOptions, isAnalysis?: true }} input
 * @returns {Task<SearchResult | undefined>}
 */
export function* search({ board: position, settings, options, isAnalysis }) {
  configure(settings);
  const { bestCount, include, exclude, skipMirrorImages, ...given } = options;
  const board = new Board(position);
  const limits = limitsOf(given);
  if (include?.length === 0) check(enums.status_code["error no moves"]);
  const fields = {
    ...limits,
    ...(!isAnalysis && !hasLimit(limits) && { timeMs: DEFAULT_TIME_MS }),
    bestCount,
    includeMoves: moveNumbers(board, include),
    includeCount: include?.length,
    excludeMoves: moveNumbers(board, exclude),
    excludeCount: exclude?.length,
    analysis: isAnalysis ? 1 : 0,
    skipMirrorImages: skipMirrorImages ? 1 : 0,
  };
  let depth = 0;
  const newDepth = () => {
    const reached = resultOf("search_result", c.engine_result, 0)?.depth ?? 0;
    if (reached === depth) return undefined;
    depth = reached;
    return searchResult(board);
  };
  yield* drive((struct) => call(c.engine_begin_search, engine, board, struct), fields, newDepth);
  return searchResult(board);
}

/**
 * @param {{ game: PackedGame, settings: Settings, options: Limits }} input
 * @returns {Task<string[]>}
 */
export function* decide({ game: packed, settings, options }) {
  configure(settings);
  const game = unpackGame(packed);
  const limits = limitsOf(options);
  yield* drive(
    (struct) => call(c.engine_begin_decision, engine, game, struct),
    hasLimit(limits) ? limits : null,
  );
  return actionNames(game, fetchNumbers(c.engine_opening_result, engine));
}

/**
 * @param {{ board: BoardOptions, settings: Settings, options: Limits }} input
 * @returns {Task<Review[]>}
 */
export function* reviewGame({ board: position, settings, options }) {
  configure(settings);
  const board = new Board(position);
  const limits = limitsOf(options);
  let reported = 0;
  const newFraction = () => {
    const steps = Math.floor(c.engine_game_review_progress(engine) * PROGRESS_STEPS);
    return steps > reported ? (reported = steps) / PROGRESS_STEPS : undefined;
  };
  yield* drive(
    (struct) => call(c.engine_begin_game_review, engine, board, struct),
    hasLimit(limits) ? limits : null,
    newFraction,
  );
  /** @type {(index: number) => string[]} */
  const line = (index) => moveNames(board, fetchNumbers(c.engine_game_review_line, engine, index));
  return board.history.map((move, index) => {
    const found = resultOf("review", c.engine_game_review_result, index);
    if (!found) throw new DOMException("the review was stopped too soon", "AbortError");
    return {
      colour: colourName(found.colour),
      move,
      bestMove: moveNames(board, [found.bestMove])[0],
      grade: nameOf(enums.grade, found.grade),
      winChance: found.winChance,
      bestWinChance: found.bestWinChance,
      verdict: nameOf(enums.verdict, found.verdict),
      bestVerdict: nameOf(enums.verdict, found.bestVerdict),
      missedWin: Boolean(found.missedWin),
      allowedWin: Boolean(found.allowedWin),
      bestLine: line(index),
      refutation: line(index + 1),
    };
  });
}

/**
 * @param {{ board: BoardOptions, settings: Settings }} input
 * @returns {Evaluation}
 */
export function evaluate({ board: position, settings }) {
  configure(settings);
  const board = new Board(position);
  const count = board.points.length;
  const size = count * Float32Array.BYTES_PER_ELEMENT;
  return Scratch.during((scratch) => {
    const [output, policy] = [scratch.allocate(), scratch.allocate(size)];
    check(call(c.engine_evaluate, engine, board, output, policy, count, 0));
    const score = numberAt(output);
    const winChance = c.score_to_win_chance(score);
    return { score, winChance, policy: new Float32Array(bytesAt(policy, size).buffer) };
  });
}

/** @param {{ settings: Settings }} input */
export function clear({ settings }) {
  configure(settings);
  check(c.engine_clear(engine));
}

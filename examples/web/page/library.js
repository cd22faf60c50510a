// The C library, on plain data. The page and the worker each load their own copy.
import createModule from "./gomoku.js";
import { BLACK, emptyGame } from "./game.js";

/** @import { Choice, Game, Position, Review } from "./game.js" */

const NONE = -1;
const BUFFER_TOO_SMALL = 4;
const NO_RESULT = 19;
const SGF = 1;
const SLOT = 4; // the bytes of a pointer, a size_t or an int32_t
const OUT_SLOTS = 3;

const wasm = await createModule();

/** Room for three results that C gives through pointers. */
const firstOut = wasm._malloc(OUT_SLOTS * SLOT);
const secondOut = firstOut + SLOT;
const thirdOut = secondOut + SLOT;

/** @type {(pointer: number) => number} */
const load = (pointer) => wasm.HEAP32[pointer / SLOT];

/** @type {(status: number) => string} */
const statusText = (status) => wasm.UTF8ToString(wasm._gomoku_status_text(status));

/** @param {number} status */
function check(status) {
  if (status !== 0) throw new Error(statusText(status));
}

/**
 * @template T
 * @param {number} pointer
 * @param {(pointer: number) => unknown} release
 * @param {(pointer: number) => T} use
 * @returns {T}
 */
function borrow(pointer, release, use) {
  if (pointer === 0) throw new Error("out of memory");
  try {
    return use(pointer);
  } finally {
    release(pointer);
  }
}

/**
 * Lends a copy, with a NUL after it, in the module's memory.
 * @template T
 * @param {string | Uint8Array} data
 * @param {(pointer: number) => T} use
 * @returns {T}
 */
function withBytes(data, use) {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  return borrow(wasm._malloc(bytes.length + 1), wasm._free, (pointer) => {
    wasm.HEAPU8.set(bytes, pointer);
    wasm.HEAPU8[pointer + bytes.length] = 0;
    return use(pointer);
  });
}

/** @typedef {(buffer: number, capacity: number, count: number) => number} BufferCall */

/**
 * Asks a call for its size and then for its content. No result gives no bytes.
 * @param {BufferCall} call
 * @param {number} itemSize
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fetchBytes(call, itemSize) {
  const status = call(0, 0, firstOut);
  if (status !== BUFFER_TOO_SMALL) {
    if (status !== NO_RESULT) check(status);
    return new Uint8Array();
  }
  const count = load(firstOut);
  return borrow(wasm._malloc(count * itemSize), wasm._free, (buffer) => {
    check(call(buffer, count, 0));
    return wasm.HEAPU8.slice(buffer, buffer + count * itemSize);
  });
}

/** @type {(call: BufferCall) => number[]} */
const fetchNumbers = (call) => [...new Int32Array(fetchBytes(call, SLOT).buffer)];

/** @type {(call: BufferCall) => string} */
const fetchText = (call) => new TextDecoder().decode(fetchBytes(call, 1).subarray(0, -1));

/** @type {(board: number) => number[]} */
const stonesOf = (board) => [
  ...fetchBytes((...out) => wasm._gomoku_board_stones(board, ...out), 1),
];

/**
 * Lends a board with the game played on it. An illegal game throws.
 * @template T
 * @param {Game} game
 * @param {(board: number) => T} use
 * @returns {T}
 */
function withBoard(game, use) {
  check(withBytes(game.rule, (name) => wasm._gomoku_rule_parse(name, firstOut)));
  check(wasm._web_create_board(load(firstOut), game.width, game.height, game.lineLength, firstOut));
  return borrow(load(firstOut), wasm._gomoku_board_destroy, (board) => {
    game.setUp.forEach((points, index) => {
      for (const point of points) check(wasm._gomoku_board_set_stone(board, point, BLACK + index));
    });
    check(wasm._gomoku_board_set_turn(board, game.firstTurn));
    game.moves.forEach((move, index) => {
      const status = wasm._gomoku_board_play(board, move);
      if (status !== 0) throw new Error(`at move ${index + 1}, ${statusText(status)}`);
    });
    return use(board);
  });
}

/** @type {(foul: number) => string} */
const foulName = (foul) => wasm.UTF8ToString(wasm._gomoku_foul_name(foul));

/**
 * @param {Game} game
 * @returns {Position}
 */
export function positionOf(game) {
  return withBoard(game, (board) => {
    const stones = stonesOf(board);
    const turn = wasm._gomoku_board_turn(board);
    const isOver = wasm._gomoku_board_ending(board) !== 0;
    const forbidden = new Map();
    for (const point of turn === BLACK && !isOver ? stones.keys() : []) {
      const foul = wasm._gomoku_board_foul(board, point);
      if (foul !== 0) forbidden.set(point, foulName(foul));
    }
    return {
      stones,
      turn,
      isOver,
      forbidden,
      winner: wasm._gomoku_board_winner(board),
      losingFoul: foulName(wasm._gomoku_board_losing_foul(board)),
      winningLine: fetchNumbers((...out) => wasm._gomoku_board_winning_line(board, ...out)),
    };
  });
}

/**
 * The name, such as "h8", of each move on the game's board.
 * @param {Game} game
 * @param {number[]} moves
 * @returns {string[]}
 */
export function moveNames(game, moves) {
  return withBoard(game, (board) =>
    moves.map((move) => fetchText((...out) => wasm._gomoku_board_format_move(board, move, ...out))),
  );
}

/**
 * @param {Game} game
 * @param {string} text
 * @returns {number[]}
 */
export function parseMoves(game, text) {
  return withBoard(game, (board) =>
    withBytes(text, (moves) =>
      fetchNumbers((...out) => wasm._gomoku_board_parse_moves(board, moves, ...out, 0)),
    ),
  );
}

/**
 * @param {Game} game
 * @returns {string}
 */
export function writeSgf(game) {
  check(wasm._gomoku_record_create(0, firstOut));
  return borrow(load(firstOut), wasm._gomoku_record_destroy, (record) => {
    /** @type {(node: number, name: string, text?: string) => void} */
    const set = (node, name, text) => {
      if (!text) return;
      withBytes(name, (key) =>
        check(
          withBytes(text, (value) => wasm._gomoku_record_set_property(record, node, key, value)),
        ),
      );
    };
    withBoard(game, (board) => check(wasm._gomoku_record_add_game(record, board, 0)));
    let node = wasm._gomoku_record_root(record, 0);
    set(node, "PB", game.names[0]);
    set(node, "PW", game.names[1]);
    set(node, "RE", game.result);
    for (const comment of game.comments) {
      set(node, "C", comment);
      node = wasm._gomoku_record_child(record, node);
    }
    return fetchText((...out) => wasm._gomoku_record_write(record, 0, SGF, ...out, 0));
  });
}

/** @type {(record: number, node: number, name: string) => Uint8Array} */
const propertyBytes = (record, node, name) =>
  withBytes(name, (key) =>
    fetchBytes((...out) => wasm._gomoku_record_property(record, node, key, 0, ...out), 1),
  ).subarray(0, -1);

/**
 * @param {string} encoding
 * @returns {{ decoder: TextDecoder, warning: string }}
 */
function decoderFor(encoding) {
  try {
    return { decoder: new TextDecoder(encoding || "utf-8"), warning: "" };
  } catch {
    return { decoder: new TextDecoder(), warning: `the encoding ${encoding} is unknown` };
  }
}

/**
 * Takes a board apart, which leaves it at the start of its game.
 * @param {number} board
 * @returns {Game}
 */
function gameOn(board) {
  const game = emptyGame(
    wasm.UTF8ToString(wasm._gomoku_rule_name(wasm._gomoku_board_rule(board))),
    wasm._gomoku_board_width(board),
    wasm._gomoku_board_height(board),
    wasm._gomoku_board_line_length(board),
  );
  game.moves = fetchNumbers((...out) => wasm._gomoku_board_history(board, ...out));
  game.moves.forEach(() => wasm._gomoku_board_undo(board));
  game.firstTurn = wasm._gomoku_board_turn(board);
  stonesOf(board).forEach((stone, point) => game.setUp[stone - BLACK]?.push(point));
  return game;
}

/**
 * @param {number} record
 * @param {number} index
 * @param {string} encoding
 * @returns {{ game: Game, warnings: string[] }}
 */
function readMainLine(record, index, encoding) {
  const root = wasm._gomoku_record_root(record, index);
  let end = wasm._gomoku_record_line_end(record, root);
  check(wasm._gomoku_record_legal_board(record, end, firstOut, secondOut, thirdOut));
  const status = load(thirdOut);
  if (status !== 0) end = wasm._gomoku_record_parent(record, load(secondOut));
  const game = borrow(load(firstOut), wasm._gomoku_board_destroy, gameOn);

  const stated = new TextDecoder().decode(propertyBytes(record, root, "CA"));
  const { decoder, warning } = decoderFor(encoding || stated.trim());
  /** @type {(node: number, name: string) => string} */
  const text = (node, name) => decoder.decode(propertyBytes(record, node, name));
  game.names = ["PB", "PW"].map((name) => text(root, name).trim());
  game.result = text(root, "RE");
  for (let node = end, count = game.moves.length; node !== NONE && count >= 0;) {
    const comments = [text(node, "C"), game.comments[count]];
    game.comments[count] = comments.filter(Boolean).join("\n");
    if (wasm._gomoku_record_move(record, node) !== NONE) count--;
    node = wasm._gomoku_record_parent(record, node);
  }
  const stop = `play stops being legal at move ${game.moves.length + 1}: ${statusText(status)}`;
  return { game, warnings: [status === 0 ? "" : stop, warning] };
}

/**
 * Reads the main line of one game, from 0, of a record in any format.
 * @param {Uint8Array} bytes
 * @param {number} index
 * @param {string} encoding in place of the one that the file states, unless it is ""
 * @returns {{ game: Game, gameCount: number, warning: string }}
 */
export function readRecord(bytes, index, encoding) {
  const record = withBytes(bytes, (data) =>
    wasm._web_read_record(data, bytes.length, firstOut, secondOut),
  );
  const line = load(secondOut);
  const message = (line > 0 ? `line ${line}: ` : "") + wasm.UTF8ToString(load(firstOut));
  if (record === 0) throw new Error(message);
  return borrow(record, wasm._gomoku_record_destroy, () => {
    const { game, warnings } = readMainLine(record, index, encoding);
    warnings.push(fetchText((...out) => wasm._gomoku_record_warnings(record, ...out)));
    const gameCount = wasm._gomoku_record_game_count(record);
    return { game, gameCount, warning: warnings.filter(Boolean).join("; ") };
  });
}

/** An engine lasts as long as its worker. Its calls block. */
export class Engine {
  #handle;
  #moveListener;
  #reviewListener;

  /**
   * @param {(choice: Choice) => void} onChoice
   * @param {(review: Review) => void} onReview
   */
  constructor(onChoice, onReview) {
    check(wasm._gomoku_engine_create(0, firstOut));
    this.#handle = load(firstOut);
    this.#moveListener = wasm.addFunction(
      (move, depth, winChance) => onChoice({ move, depth, winChance }),
      "viid",
    );
    this.#reviewListener = wasm.addFunction(
      (colour, winChance, bestMove, grade, missed, allowed) =>
        onReview({
          colour,
          winChance,
          bestMove,
          grade: wasm.UTF8ToString(grade),
          missedWin: missed !== 0,
          allowedWin: allowed !== 0,
        }),
      "vidiiii",
    );
  }

  /**
   * Reports each new best move; the last is the one to play.
   * @param {Game} game
   * @param {{ level: number, seed: number, timeMs: number, analysis: boolean }} settings
   */
  search(game, { level, seed, timeMs, analysis }) {
    withBoard(game, (board) =>
      check(
        wasm._web_search(this.#handle, board, level, seed, timeMs, +analysis, this.#moveListener),
      ),
    );
  }

  /**
   * Reports on each move, from the last to the first.
   * @param {Game} game
   */
  review(game) {
    withBoard(game, (board) => {
      for (const move of [...game.moves].reverse()) {
        check(wasm._gomoku_board_undo(board));
        check(wasm._web_review(this.#handle, board, move, this.#reviewListener));
      }
    });
  }
}

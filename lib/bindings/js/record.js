// Game records: reading and writing them, and their lists of games.
import { instance, integer, object, refuseOthers, string } from "./arguments.js";
import { Board } from "./board.js";
import { enums } from "./declarations.js";
import { Game } from "./game.js";
import { adopt, Handle } from "./handle.js";
import {
  c,
  call,
  check,
  errorOf,
  fetchBytes,
  fetchText,
  numberAt,
  receive,
  Scratch,
  textAt,
} from "./native.js";
import { ruleNumber } from "./notation.js";
import { rootOf } from "./record_node.js";
import { makeStruct, readStruct } from "./struct.js";

/** @import { Rule } from "./notation.js" */
/** @import { RecordNode } from "./record_node.js" */

/** @typedef {"sgf" | "psq" | "rec" | "moves" | "offsets"} WritableFormat */
/** @typedef {WritableFormat | "renlib" | "playok" | "rif" | "sav" | "pos" | "c5" | "diagram"} Format */

/**
 * @typedef {object} ReadOptions
 * @property {Format} [format] Told from the content by default.
 * @property {Rule} [rule] For a file that states none.
 * @property {number} [size] For a file that states none.
 * @property {number} [width]
 * @property {number} [height]
 * @property {string} [encoding] Such as "GBK", in place of the one that the file states.
 */

/** @type {(format: Format) => number} */
const formatNumber = (format) =>
  receive((output) => call(c.format_parse, string(format, "format"), output), format);

/**
 * @param {number} status
 * @param {number} report
 * @returns {Record<string, number>} The report, unless it tells of a failure.
 */
function checkReport(status, report) {
  const fields = readStruct("record_report", report);
  const { line, column, message } = fields;
  const place = line ? `line ${line}, column ${column}` : column ? `byte ${column}` : "";
  if (status) throw errorOf(status, place, textAt(message) || undefined);
  return fields;
}

/** A list of games, each a tree of moves. */
export class GameRecord extends Handle {
  /** @type {Format | null} The format that the record was read from. */
  format = null;
  /** All that the reader had to assume or found amiss, as one line to show to the user. */
  warnings = "";

  constructor() {
    super();
    const pointer = receive((output) => c.record_create(0, output));
    adopt(this, pointer, c.record_destroy);
  }

  /**
   * Reads a record of any format. Give a file as bytes, so that its own encoding is used.
   * @param {string | Uint8Array | ArrayBuffer} data
   * @param {ReadOptions} [options]
   * @returns {GameRecord}
   */
  static parse(data, options = {}) {
    const { format, rule, size, width, height, encoding, ...others } = object(options);
    refuseOthers(others);
    const isText = typeof data === "string";
    const bytes = isText
      ? new TextEncoder().encode(data)
      : instance(data instanceof ArrayBuffer ? new Uint8Array(data) : data, Uint8Array);
    if (encoding) new TextDecoder(encoding); // it throws unless it knows the name
    const fields = {
      format: format && formatNumber(format),
      rule: rule && ruleNumber(rule),
      width: width ?? size,
      height: height ?? size,
      encoding: isText ? "UTF-8" : encoding || undefined,
    };
    return Scratch.during((scratch) => {
      const struct = makeStruct(scratch, "record_options", fields);
      const [output, report] = [scratch.allocate(), makeStruct(scratch, "record_report")];
      const status = call(c.record_read, bytes, bytes.length, struct, output, report);
      const found = checkReport(status, report).format;
      const record = adopt(new GameRecord(), numberAt(output), c.record_destroy);
      record.format = /** @type {Format} */ (textAt(c.format_name(found)));
      record.warnings = fetchText(c.record_warnings, record);
      return record;
    });
  }

  /** @returns {number} */
  get gameCount() {
    return call(c.record_game_count, this);
  }

  /**
   * @param {number} [index] The game, from 0.
   * @returns {RecordNode} The start of the game, which has no move.
   */
  root(index = 0) {
    return rootOf(this, call(c.record_root, this, this.#index(index)));
  }

  /**
   * Appends a game: its rule, size, set-up stones, moves, result and any opening.
   * @param {Board | Game} game
   * @returns {RecordNode} Its root.
   */
  addGame(game) {
    const add = game instanceof Game ? c.record_store_game : c.record_add_game;
    const source = game instanceof Game ? game : instance(game, Board);
    const root = receive((output) => call(add, this, source, output));
    return rootOf(this, root);
  }

  /**
   * Makes a game, with its opening, the main line of one that is here, and keeps the old moves.
   * @param {Game} game
   * @param {number} [index]
   * @returns {RecordNode} Its root.
   */
  mergeGame(game, index = 0) {
    check(call(c.record_merge_game, this, this.#index(index), instance(game, Game)));
    return this.root(index);
  }

  /** @param {number} index */
  removeGame(index) {
    check(call(c.record_remove_game, this, this.#index(index)));
  }

  /**
   * Writes all games, or one. SGF holds everything; the other formats take the main line.
   * @param {object} [options]
   * @param {WritableFormat} [options.format] SGF by default.
   * @param {number} [options.game]
   * @returns {{ bytes: Uint8Array<ArrayBuffer>, omitted: string[] }} The file, and what it lacks.
   */
  write(options = {}) {
    const { format = "sgf", game, ...others } = object(options);
    refuseOthers(others);
    const chosen = game === undefined ? enums.record_constant["all games"] : this.#index(game);
    return Scratch.during((scratch) => {
      const report = makeStruct(scratch, "record_report");
      /** @type {import("./native.js").CFunction} */
      const write = (...values) => {
        const status = c.record_write(...values, report);
        if (status !== enums.status_code["error buffer too small"]) checkReport(status, report);
        return status;
      };
      const bytes = fetchBytes(1, write, this, chosen, formatNumber(format)).slice(0, -1);
      const { omissions } = readStruct("record_report", report);
      const omitted = Object.values(enums.omission).filter((bit) => bit & omissions);
      return { bytes, omitted: omitted.map((bit) => textAt(c.omission_name(bit))) };
    });
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  #index(index) {
    if (this.gameCount === 0) throw new RangeError("the record has no game");
    return integer(index, "the game", 0, this.gameCount - 1);
  }
}

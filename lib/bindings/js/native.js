// Calls into the WebAssembly module: its memory, its conventions and its errors.
import { enums } from "./declarations.js";
import { Handle, pointerOf } from "./handle.js";

/** @typedef {(...values: (number | bigint)[]) => number} CFunction */

/**
 * Text and arrays are lent to C as copies, and a handle as its pointer.
 * @typedef {number | bigint | string | Uint8Array | Int32Array | Handle} Argument
 */

const POINTER_SIZE = 4;
const NANOSECONDS_PER_MS = 1e6;

/** @type {Record<string, CFunction>} The C API without its prefix. */
export const c = {};

/** @type {WebAssembly.Memory} */
let memory;

/** The memory moves when it grows, so a view lasts only until the next call. */
export const view = () => new DataView(memory.buffer);

/** @param {WebAssembly.Module} module */
export async function instantiate(module) {
  const { exports } = await WebAssembly.instantiate(module, {
    env: { emscripten_notify_memory_growth() {} },
    wasi_snapshot_preview1: {
      /** @type {(clock: number, precision: bigint, time: number) => number} */
      clock_time_get(_clock, _precision, time) {
        view().setBigInt64(time, BigInt(Math.round(performance.now() * NANOSECONDS_PER_MS)), true);
        return 0;
      },
    },
  });
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  for (const [name, value] of Object.entries(exports))
    c[name.replace("gomoku_", "")] = /** @type {CFunction} */ (value);
  c._initialize();
}

/** The library refused a call, and changed nothing. */
export class GomokuError extends Error {
  name = "GomokuError";

  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code) {
    super(message);
    /** The cause in a word or two, such as "occupied" or "game over". */
    this.code = code;
  }
}

/**
 * @param {Record<string, number>} names
 * @param {number} value
 * @returns {any} The name of an enum's value, whose type the caller knows.
 */
export const nameOf = (names, value) => Object.keys(names).find((name) => names[name] === value);

/**
 * @param {Record<string, number>} names
 * @param {string} name
 * @param {string} subject
 * @returns {number}
 */
export function numberOf(names, name, subject) {
  if (Object.hasOwn(names, name)) return names[name];
  throw new RangeError(`${subject} must be one of ${Object.keys(names).join(", ")}, not ${name}`);
}

/**
 * @param {number} status
 * @param {string} [subject] What the message is about, such as a move.
 * @param {string} [cause] In place of the status's own text.
 * @returns {GomokuError}
 */
export function errorOf(status, subject, cause = textAt(c.status_text(status))) {
  return new GomokuError(
    subject ? `${subject}: ${cause}` : cause,
    nameOf(enums.status_code, status).replace("error ", ""),
  );
}

/**
 * @param {number} status
 * @param {string} [subject]
 */
export function check(status, subject) {
  if (status !== enums.status_code.ok) throw errorOf(status, subject);
}

/**
 * @param {number} pointer
 * @returns {string} Empty for NULL.
 */
export function textAt(pointer) {
  const bytes = new Uint8Array(memory.buffer, pointer);
  return pointer ? new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))) : "";
}

/**
 * @param {number} pointer
 * @param {number} size
 * @returns {Uint8Array<ArrayBuffer>}
 */
export const bytesAt = (pointer, size) => new Uint8Array(memory.buffer, pointer, size).slice();

/** @type {(pointer: number) => number} */
export const numberAt = (pointer) => view().getInt32(pointer, true);

/** The memory that one call borrows. */
export class Scratch {
  /** @type {number[]} */
  #blocks = [];

  /**
   * @template T
   * @param {(scratch: Scratch) => T} use
   * @returns {T}
   */
  static during(use) {
    const scratch = new Scratch();
    try {
      return use(scratch);
    } finally {
      for (const block of scratch.#blocks) c.free(block);
    }
  }

  /** @returns {number} */
  allocate(size = POINTER_SIZE) {
    const block = c.malloc(size);
    if (!block) check(enums.status_code["error out of memory"]);
    this.#blocks.push(block);
    return block;
  }

  /**
   * @param {Argument} value
   * @returns {number | bigint}
   */
  lend(value) {
    if (typeof value === "number" || typeof value === "bigint") return value;
    if (value instanceof Handle) return pointerOf(value);
    const data = typeof value === "string" ? new TextEncoder().encode(value) : value;
    const block = this.allocate(data.byteLength + 1);
    const copy = new Uint8Array(memory.buffer, block, data.byteLength + 1);
    copy.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    copy[data.byteLength] = 0;
    return block;
  }
}

/**
 * @param {CFunction} action
 * @param {...Argument} values
 * @returns {number}
 */
export const call = (action, ...values) =>
  Scratch.during((scratch) => action(...values.map((value) => scratch.lend(value))));

/**
 * Makes a call whose last parameter receives a number or a pointer.
 * @param {(output: number) => number} action
 * @param {string} [subject]
 * @returns {number}
 */
export const receive = (action, subject) =>
  Scratch.during((scratch) => {
    const output = scratch.allocate();
    check(action(output), subject);
    return numberAt(output);
  });

/**
 * Asks a call that ends in a buffer, its capacity and a count for its size, and then its content.
 * @param {number} itemSize
 * @param {CFunction} action
 * @param {...Argument} values
 * @returns {Uint8Array<ArrayBuffer>}
 */
export const fetchBytes = (itemSize, action, ...values) =>
  Scratch.during((scratch) => {
    const lent = values.map((value) => scratch.lend(value));
    const output = scratch.allocate();
    const status = action(...lent, 0, 0, output);
    if (status !== enums.status_code["error buffer too small"]) check(status);
    const count = numberAt(output);
    const buffer = scratch.allocate(count * itemSize);
    check(action(...lent, buffer, count, 0));
    return bytesAt(buffer, count * itemSize);
  });

/** @type {(action: CFunction, ...values: Argument[]) => number[]} */
export const fetchNumbers = (action, ...values) => [
  ...new Int32Array(fetchBytes(Int32Array.BYTES_PER_ELEMENT, action, ...values).buffer),
];

/** @type {(action: CFunction, ...values: Argument[]) => string} */
export const fetchText = (action, ...values) =>
  new TextDecoder().decode(fetchBytes(1, action, ...values).subarray(0, -1));

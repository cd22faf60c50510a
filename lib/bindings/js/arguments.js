// Checks on what a caller gives, since WebAssembly would silently turn anything into a number.

const INT32_BOUND = 2 ** 31;

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
export function integer(value, name, least = -INT32_BOUND, most = INT32_BOUND - 1) {
  if (typeof value !== "number" || !Number.isInteger(value))
    throw new TypeError(`${name} must be a whole number, not ${typeof value} ${String(value)}`);
  if (value < least || value > most)
    throw new RangeError(`${name} must be from ${least} to ${most}, not ${value}`);
  return value;
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {string}
 */
export function string(value, name) {
  if (typeof value !== "string") throw new TypeError(`${name} must be text, not ${typeof value}`);
  if (value.includes("\0")) throw new RangeError(`${name} must not hold a NUL character`);
  return value;
}

/**
 * @template T
 * @param {unknown} value
 * @param {new (...values: any[]) => T} type
 * @returns {T}
 */
export function instance(value, type) {
  if (value instanceof type) return value;
  throw new TypeError(`expected a ${type.name}, not ${value?.constructor?.name ?? value}`);
}

/**
 * A number has no fields, so taking options out of one would silently give the defaults.
 * @template {object} T
 * @param {T} value
 * @returns {T}
 */
export function object(value) {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new TypeError(`the options must be an object of named fields, not ${String(value)}`);
}

/** @param {object} unknown What is left of the options when the known ones are taken out. */
export function refuseOthers(unknown) {
  const [name] = Object.keys(unknown);
  if (name) throw new TypeError(`there is no option ${name}`);
}

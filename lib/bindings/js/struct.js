// The C API's structs, as plain objects.
import { integer } from "./arguments.js";
import { enums, structs } from "./declarations.js";
import { c, check, view } from "./native.js";

/** @import { Argument, Scratch } from "./native.js" */

/** @typedef {keyof typeof structs} StructName */
/** @typedef {Record<string, Argument | undefined>} Fields */

/** @type {(name: StructName) => Record<string, { type: string, offset: number }>} */
const fieldsOf = (name) => structs[name].fields;

/**
 * Makes a struct with its defaults, and then the values that are defined.
 * @param {Scratch} scratch
 * @param {StructName} name
 * @param {Fields} values
 * @returns {number}
 */
export function makeStruct(scratch, name, values = {}) {
  const pointer = scratch.allocate(structs[name].size);
  check(c[`${name}_init`](pointer, structs[name].size));
  for (const [field, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const { type, offset } = fieldsOf(name)[field];
    const place = pointer + offset;
    if (type === "int64") {
      const most = Number.MAX_SAFE_INTEGER;
      view().setBigInt64(place, BigInt(integer(value, field, -most, most)), true);
    } else if (type === "double") {
      view().setFloat64(place, Number(value), true);
    } else {
      const number = type === "pointer" ? Number(scratch.lend(value)) : integer(value, field);
      view().setInt32(place, number, true);
    }
  }
  return pointer;
}

/**
 * @param {StructName} name
 * @param {number} pointer
 * @returns {Record<string, number>}
 */
export function readStruct(name, pointer) {
  const memory = view();
  /** @type {(type: string, place: number) => number} */
  const read = (type, place) => {
    if (type === "int64") return Number(memory.getBigInt64(place, true));
    return type === "double" ? memory.getFloat64(place, true) : memory.getInt32(place, true);
  };
  const fields = Object.entries(fieldsOf(name));
  return Object.fromEntries(
    fields.map(([field, { type, offset }]) => [field, read(type, pointer + offset)]),
  );
}

/**
 * Limits as C takes them. Times may have a fraction, and Infinity is no limit.
 * @param {Record<string, number | undefined>} limits
 * @returns {Record<string, number>} Those that are defined.
 */
export function limitFields(limits) {
  /** @type {Record<string, number>} */
  const fields = {};
  for (const [name, limit] of Object.entries(limits)) {
    if (limit === undefined) continue;
    const whole = typeof limit === "number" && name.endsWith("Ms") ? Math.floor(limit) : limit;
    fields[name] =
      limit === Infinity
        ? enums.special_limit["no limit"]
        : integer(whole, name, 0, Number.MAX_SAFE_INTEGER);
  }
  return fields;
}

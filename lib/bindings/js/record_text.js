// The text of a record's properties. C keeps it as bytes, in the encoding that a game's root states.
import { string } from "./arguments.js";
import { enums } from "./declarations.js";
import { c, call, check, fetchBytes, fetchText, Scratch } from "./native.js";

/** @import { Handle } from "./handle.js" */

const NO_NODE = enums.record_constant["node none"];

/** @type {(record: Handle, node: number) => string[]} */
export const propertyNames = (record, node) =>
  fetchText(c.record_property_names, record, node).split(" ").filter(Boolean);

/** @type {(record: Handle, node: number, name: string) => Uint8Array[]} */
function rawValues(record, node, name) {
  const values = [];
  const none = enums.status_code["error no result"];
  while (call(c.record_property, record, node, name, values.length, 0, 0, 0) !== none)
    values.push(fetchBytes(1, c.record_property, record, node, name, values.length).slice(0, -1));
  return values;
}

/** @type {(record: Handle, node: number) => number} */
export const rootNumber = (record, node) =>
  call(c.record_root, record, call(c.record_game, record, node));

/**
 * @param {Handle} record
 * @param {number} node
 * @returns {TextDecoder} For the stated encoding, or UTF-8 if that is not known here.
 */
export function decoderOf(record, node) {
  const [stated] = rawValues(record, rootNumber(record, node), "CA");
  try {
    return new TextDecoder(new TextDecoder().decode(stated));
  } catch {
    return new TextDecoder();
  }
}

/** @type {(record: Handle, node: number, name: string, decoder?: TextDecoder) => string[]} */
export function readValues(record, node, name, decoder) {
  const values = rawValues(record, node, string(name, "a property's name"));
  return values.map((value) => (decoder ??= decoderOf(record, node)).decode(value));
}

/** @type {(record: Handle, node: number, name: string, texts: readonly string[]) => void} */
const store = (record, node, name, texts) =>
  Scratch.during((scratch) => {
    const pointers = Int32Array.from(texts, (text) => Number(scratch.lend(text)));
    check(
      call(c.record_set_values, record, node, name, pointers, texts.length),
      `property ${name}`,
    );
  });

/** @type {(text: string) => boolean} */
const isAscii = (text) => /^\p{ASCII}*$/u.test(text);

/**
 * JavaScript can write no encoding but UTF-8, so a game in another is converted whole.
 * @type {(record: Handle, root: number) => void}
 */
function convertToUtf8(record, root) {
  const decoder = decoderOf(record, root);
  if (decoder.encoding === "utf-8") return;
  const converted = [];
  for (const waiting = [root]; waiting.length > 0;) {
    const node = waiting.pop() ?? NO_NODE;
    if (node === NO_NODE) continue;
    for (const name of propertyNames(record, node)) {
      const texts = readValues(record, node, name, decoder);
      // RU cannot be set as text, and the library has already understood it.
      if (name !== "RU" && !texts.every(isAscii)) converted.push({ node, name, texts });
    }
    waiting.push(call(c.record_sibling, record, node), call(c.record_child, record, node));
  }
  store(record, root, "CA", ["UTF-8"]);
  for (const { node, name, texts } of converted) store(record, node, name, texts);
}

/** @type {(record: Handle, node: number, name: string, texts: readonly string[]) => void} */
export function writeValues(record, node, name, texts) {
  for (const text of texts) string(text, `the value of ${name}`);
  if (!texts.every(isAscii)) convertToUtf8(record, rootNumber(record, node));
  store(record, node, string(name, "a property's name"), texts);
}

// Objects that own memory in the WebAssembly module.

/** @typedef {{ pointer: number, destroy: (pointer: number) => unknown }} Owned */

/** @type {WeakMap<Handle, Owned>} */
const owned = new WeakMap();

/** @type {FinalizationRegistry<Owned>} */
const collector = new FinalizationRegistry(({ pointer, destroy }) => destroy(pointer));

export class Handle {
  /** Frees the object now. The garbage collector would do so, but only between tasks. */
  close() {
    const held = owned.get(this);
    owned.delete(this);
    collector.unregister(this);
    held?.destroy(held.pointer);
  }
}

/**
 * Makes a handle own a pointer, in place of any other.
 * @template {Handle} T
 * @param {T} handle
 * @param {number} pointer
 * @param {Owned["destroy"]} destroy
 * @returns {T}
 */
export function adopt(handle, pointer, destroy) {
  if (owned.has(handle)) handle.close();
  owned.set(handle, { pointer, destroy });
  collector.register(handle, { pointer, destroy }, handle);
  return handle;
}

/**
 * @param {Handle} handle
 * @returns {number}
 */
export function pointerOf(handle) {
  const held = owned.get(handle);
  if (!held) throw new TypeError(`the ${handle.constructor.name} has been closed`);
  return held.pointer;
}

/**
 * Closes a temporary handle after its use.
 * @template {Handle} H
 * @template T
 * @param {H} handle
 * @param {(handle: H) => T} use
 * @returns {T}
 */
export function closing(handle, use) {
  try {
    return use(handle);
  } finally {
    handle.close();
  }
}

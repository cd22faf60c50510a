// The caller's end of a worker, which takes one request at a time.
import { GomokuError, instantiate } from "./native.js";

/** @import { Failure, Order, Report } from "./serve.js" */

/**
 * @typedef {object} Worker
 * @property {(order: Order) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref] Node.js keeps running while a worker is referenced.
 * @property {() => void} [unref]
 */

/** @typedef {(onReport: (report: Report) => void, onFailure: (error: Error) => void) => Worker} Spawn */

/**
 * @typedef {object} Request
 * @property {Order} order
 * @property {(value: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {(progress: any) => void} [onProgress]
 * @property {boolean} [isStopped]
 */

/** @type {{ module: WebAssembly.Module, spawn: Spawn }} */
let host;

/**
 * Compiles the library once, for this thread and for every worker.
 * @param {BufferSource} wasm
 * @param {Spawn} spawn
 */
export async function start(wasm, spawn) {
  host = { module: await WebAssembly.compile(wasm), spawn };
  await instantiate(host.module);
}

/** @type {(failure: Failure) => Error} */
const errorFrom = ({ error, code }) => (code ? new GomokuError(error.message, code) : error);

/** @type {FinalizationRegistry<Thread>} */
const collector = new FinalizationRegistry((thread) => thread.closeWhenIdle());

export class Thread {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Request[]} The worker has the first, and the others wait. */
  #queue = [];
  #isWanted = true;
  #isClosed = false;

  /** @param {object} owner The worker ends when this is collected. */
  constructor(owner) {
    collector.register(owner, this);
  }

  /**
   * @param {string} task
   * @param {object} input
   * @param {AbortSignal} [signal]
   * @param {(progress: any) => void} [onProgress]
   * @returns {Promise<any>}
   */
  async request(task, input, signal, onProgress) {
    if (this.#isClosed) throw new TypeError("it has been closed");
    signal?.throwIfAborted();
    const order = structuredClone({ task, input, wantsProgress: Boolean(onProgress) });
    let abort = () => {};
    try {
      return await new Promise((resolve, reject) => {
        const request = { order, resolve, reject, onProgress };
        abort = () => this.#abandon(request, signal?.reason);
        signal?.addEventListener("abort", abort);
        if (this.#queue.push(request) === 1) this.#sendNext();
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  /** Makes every request so far end with its best answer. */
  stop() {
    for (const request of this.#queue) request.isStopped = true;
    this.#worker?.postMessage({ stop: true });
  }

  close() {
    this.#isClosed = true;
    for (const { reject } of this.#queue.splice(0))
      reject(new DOMException("it has been closed", "AbortError"));
    this.#dismiss();
  }

  closeWhenIdle() {
    this.#isWanted = false;
    if (this.#queue.length === 0) this.close();
  }

  #dismiss() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  /**
   * @param {Request} request
   * @param {unknown} reason
   */
  #abandon(request, reason) {
    request.reject(reason);
    request.onProgress = undefined;
    const place = this.#queue.indexOf(request);
    if (place === 0) this.#worker?.postMessage({ stop: true });
    else if (place > 0) this.#queue.splice(place, 1);
  }

  #sendNext() {
    const [request] = this.#queue;
    if (!request) {
      this.#worker?.unref?.();
      if (!this.#isWanted) this.close();
      return;
    }
    try {
      this.#worker ??= this.#hire();
    } catch (error) {
      this.#fail(error);
      return;
    }
    this.#worker.ref?.();
    this.#worker.postMessage({ ...request.order, stop: request.isStopped });
  }

  /** @returns {Worker} */
  #hire() {
    const worker = host.spawn(
      (report) => worker === this.#worker && this.#hear(report),
      (error) => worker === this.#worker && this.#fail(error),
    );
    worker.postMessage({ module: host.module });
    return worker;
  }

  /** @param {Report} report */
  #hear(report) {
    const [request] = this.#queue;
    if ("progress" in report) {
      try {
        request.onProgress?.(report.progress);
      } catch (error) {
        this.#abandon(request, error);
      }
      return;
    }
    if ("error" in report) request.reject(errorFrom(report));
    else request.resolve(report.value);
    this.#queue.shift();
    this.#sendNext();
  }

  /**
   * The next request gets a new worker.
   * @param {unknown} error
   */
  #fail(error) {
    this.#dismiss();
    this.#queue.shift()?.reject(error);
    this.#sendNext();
  }
}

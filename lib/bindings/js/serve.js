// The worker's end. A task is a generator that yields after each slice of work, and between slices
// the worker hears messages. So a task can be stopped, and the worker and its tables survive.
import { clear, decide, evaluate, reviewGame, search } from "./engine_tasks.js";
import { GomokuError, instantiate } from "./native.js";
import { defend, solve } from "./solver_tasks.js";

/**
 * @typedef {object} Order
 * @property {WebAssembly.Module} [module] The first order brings the library.
 * @property {string} [task]
 * @property {object} [input]
 * @property {boolean} [wantsProgress]
 * @property {boolean} [stop]
 */

/** @typedef {{ error: Error, code?: string }} Failure */
/** @typedef {{ progress: unknown } | { value: unknown } | Failure} Report */

/**
 * It yields any new progress, is told whether to stop, and returns its answer.
 * @template T
 * @typedef {Generator<unknown, T, boolean>} Task
 */

/** @type {Record<string, (input: any) => Task<unknown>>} */
const tasks = { search, decide, reviewGame, solve };

/** @type {Record<string, (input: any) => unknown>} These cannot pause. */
const calls = { evaluate, clear, defend };

/**
 * @param {(report: Report) => void} post
 * @param {(resume: () => void) => unknown} pause Calls back once waiting messages have been heard.
 * @returns {(order: Order) => void} The listener for messages.
 */
export function serve(post, pause) {
  /** @type {Promise<void> | undefined} */
  let ready;
  let isStopped = false;

  /** @type {(task: string, order: Order) => Promise<unknown>} */
  async function run(task, { input, wantsProgress }) {
    await ready;
    if (task in calls) return calls[task](input);
    const slices = tasks[task](input);
    for (;;) {
      const { done, value } = slices.next(isStopped);
      if (done) return value;
      if (wantsProgress && value !== undefined) post({ progress: value });
      await new Promise((resolve) => pause(() => resolve(null)));
    }
  }

  return (order) => {
    isStopped = order.stop ?? false;
    if (order.module) ready = instantiate(order.module);
    if (order.task)
      run(order.task, order).then(
        (value) => post({ value }),
        (error) => post({ error, code: error instanceof GomokuError ? error.code : undefined }),
      );
  };
}

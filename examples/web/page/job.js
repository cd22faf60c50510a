// Work that lasts only as long as its subject is wanted, so that no late answer can arrive.

/** @typedef {{ changed: () => void, failed: (error: unknown) => void }} Listener */

export class Job {
  isRunning = false;
  /** @type {object | null} */
  #subject = null;
  #control = new AbortController();
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * Works on a subject once. Another subject, or null, aborts the work.
   * @template {object} T
   * @param {T | null} subject
   * @param {(subject: T, signal: AbortSignal) => Promise<void>} work
   */
  want(subject, work) {
    if (subject === this.#subject) return;
    this.#control.abort();
    this.#subject = subject;
    this.isRunning = subject !== null;
    if (subject === null) return;
    const { signal } = (this.#control = new AbortController());
    work(subject, signal)
      .catch((error) => signal.aborted || this.#listener.failed(error))
      .finally(() => {
        if (signal.aborted) return;
        this.isRunning = false;
        this.#listener.changed();
      });
  }
}

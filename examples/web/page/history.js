// Keeps the whole session in the browser's history entry, so that reload, Back and Forward lose
// nothing, and the line on view in the address, so that it can be shared.
import { fromFragment, toFragment } from "./address.js";
import { causeOf } from "./words.js";

/** @import { Position } from "./position.js" */
/** @import { Session } from "./session.js" */

// Browsers refuse a flood of history changes, so after a burst the writes are spaced out.
const GAP_MS = 200;
const BURST_MS = 4000;
// A write copies the whole record, which for a library takes longer than a frame. So there, steps
// that change nothing but the view are written when the user rests.
const LIBRARY_BYTES = 50000;
const REST_MS = 300;

export class History {
  #session;
  #timer = 0;
  #nextWriteTime = -Infinity;
  /** @type {unknown[]} What is written, or waits to be, apart from the view. */
  #content = [];
  /** @type {Position | null} */
  #view = null;
  /** The fragment of the entry. */
  #fragment = "";
  /** A link that was not understood stays as it is, to be mended, until the user goes on. */
  #isHeld = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    addEventListener("popstate", () => this.load());
    addEventListener("beforeunload", () => this.#flush());
  }

  /** Shows what the current entry holds. */
  load() {
    const session = this.#session;
    // Pressing Enter on the address gives an entry with no state, but means no other game.
    const isSameGame = !history.state && location.hash === this.#fragment && location.hash;
    session.notice = null;
    try {
      if (history.state) session.restore(history.state);
      else if (!isSameGame) this.#followLink();
    } catch (error) {
      const { study, seats } = fromFragment("");
      session.begin(study, seats);
      session.tell(`Cannot open this link: ${causeOf(error)}.`);
    }
    this.#isHeld = session.notice !== null;
    this.#content = [];
    this.#fragment = "";
    session.update();
  }

  /** Leaves what is there for Back to return to, and makes a new entry for what comes next. */
  branch() {
    this.#flush();
    history.pushState(null, "");
    this.#isHeld = false;
    this.#content = [];
  }

  /** @param {boolean} isCommand Whether the user made the change. */
  noteChange(isCommand) {
    if (this.#isHeld && isCommand) this.branch();
    const { study, opponent } = this.#session;
    const content = [study, study.revision, study.review, opponent.seats];
    const isEdit = content.some((part, index) => part !== this.#content[index]);
    if (!isEdit && study.position === this.#view) return;
    this.#content = content;
    this.#view = study.position;
    const canWait = !isEdit && study.sgf.length > LIBRARY_BYTES;
    const delay = Math.max(this.#nextWriteTime - performance.now(), canWait ? REST_MS : 0);
    clearTimeout(this.#timer);
    if (delay > 0) this.#timer = setTimeout(() => this.#write(), delay);
    else this.#write();
  }

  #flush() {
    if (this.#timer) this.#write();
  }

  #followLink() {
    const { study, seats, warning } = fromFragment(location.hash);
    this.#session.begin(study, seats);
    if (warning) this.#session.tell(warning);
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#isHeld) return;
    const session = this.#session;
    this.#nextWriteTime = Math.max(this.#nextWriteTime, performance.now() - BURST_MS) + GAP_MS;
    this.#fragment = toFragment(session.study, session.opponent.seats);
    try {
      history.replaceState(session.save(), "", this.#fragment);
    } catch (error) {
      session.tell(`A reload would lose this record, so save it: ${causeOf(error)}.`);
    }
  }
}

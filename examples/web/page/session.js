// All that the page shows: a study, and the engines at work on it. A command changes the state, and
// then each engine follows the position on view. None of them is started or stopped by hand.
import { Board } from "libgomoku";
import { Analysis } from "./analysis.js";
import { Opponent } from "./opponent.js";
import { follow, routeTo } from "./position.js";
import { Proof } from "./proof.js";
import { Reviewer } from "./reviewer.js";
import { Study } from "./study.js";
import { causeOf } from "./words.js";

/** @import { Seats } from "./opponent.js" */
/** @import { SetUp } from "./set_up.js" */
/** @import { SavedStudy } from "./study.js" */

/** @typedef {{ study: SavedStudy, seats: Seats, isPlaying: boolean, playsAt: number[] }} SavedSession */

export class Session {
  study = Study.of(new Board());
  /** @type {SetUp | null} */
  setUp = null;
  /** @type {{ text: string } | null} It lasts until the next command. */
  notice = null;
  #onChange;

  /** @param {(isCommand: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    const listener = {
      changed: () => this.update(),
      failed: (/** @type {unknown} */ error) => this.tell(`The engine failed: ${causeOf(error)}.`),
    };
    this.opponent = new Opponent(listener);
    this.analysis = new Analysis(listener);
    this.proof = new Proof(listener);
    this.reviewer = new Reviewer(listener);
  }

  /** @param {() => unknown} command Something that the user does. If it throws, they are told. */
  run(command) {
    this.notice = null;
    try {
      command();
    } catch (error) {
      this.tell(`${causeOf(error)}.`);
    }
    this.update(true);
  }

  update(isCommand = false) {
    const { study } = this;
    const position = this.setUp ? null : study.position;
    this.proof.follow(study, position);
    this.opponent.follow(study, this.proof.attack ? null : position);
    this.analysis.follow(position);
    this.reviewer.follow(study);
    this.#onChange(isCommand);
  }

  /** @param {string} text */
  tell(text) {
    this.notice = { text };
  }

  /**
   * @param {Study} study
   * @param {Seats} seats
   */
  begin(study, seats) {
    this.study = study;
    this.setUp = null;
    this.opponent.seats = seats;
    this.opponent.playsAt = null;
    if (study.position.node === study.lineEnd) this.opponent.playOn(study);
  }

  /** @returns {SavedSession} */
  save() {
    const { seats, playsAt } = this.opponent;
    const isPlaying = playsAt !== null && this.study.line.includes(playsAt);
    return {
      study: this.study.save(),
      seats,
      isPlaying,
      playsAt: isPlaying ? routeTo(playsAt) : [],
    };
  }

  /** @param {SavedSession} saved */
  restore({ study, seats, isPlaying, playsAt }) {
    this.study = Study.restore(study);
    this.setUp = null;
    this.opponent.seats = seats;
    this.opponent.playsAt = isPlaying ? follow(this.study.root, playsAt) : null;
  }

  /** @returns {string | undefined} The review's better move, in place of the one on view. */
  get betterMove() {
    const review = this.study.moveReview;
    const isOffered = !this.analysis.isLive && !this.analysis.isHinting && !this.proof.attack;
    return isOffered && review?.grade !== "best" ? review?.bestMove : undefined;
  }

  /** @param {string} point It was clicked. */
  choose(point) {
    const { study } = this;
    const { node, board, isOpen } = study.position;
    if (this.setUp) {
      this.setUp.toggle(point);
    } else if (point === this.betterMove && node.parent) {
      study.show(node.parent);
      this.act(point);
    } else if (!this.opponent.isThinking && !board.stone(point)) {
      const foul = isOpen && board.turn === "black" && board.foul(point);
      if (foul) throw new Error(`${point} is forbidden to Black: ${foul}`);
      this.act(point);
    }
  }

  /** @param {string} action The person's. */
  act(action) {
    const { study } = this;
    const { index } = study;
    study.act(action);
    if (study.index !== index)
      this.tell(`Another opening makes a new game. The old one stays, as game ${index + 1}.`);
    if (this.proof.attack?.isProven) this.proof.expectReply(study.position);
    else this.opponent.playOn(study);
  }
}

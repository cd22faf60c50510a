// A position that is being set up. The study is untouched until it is done.
import { Board } from "libgomoku";

/** @import { Colour, Stone } from "libgomoku" */

export class SetUp {
  /** @type {Stone} What a click puts down. */
  stone = "black";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.setTurn(board.turn);
  }

  /** @param {string} point Gets the stone, or loses it if it has one like it. */
  toggle(point) {
    const stone = this.board.stone(point) === this.stone ? null : this.stone;
    this.board = this.board.copy();
    this.board.setStone(point, stone);
  }

  /** @param {Colour} colour */
  setTurn(colour) {
    this.board = this.board.copy();
    this.board.setTurn(colour);
  }

  clear() {
    this.board = new Board({ ...this.board.toJSON(), setUp: {} });
  }
}

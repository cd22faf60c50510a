"""The review of a move, to and from the library's own form."""

import ctypes
from dataclasses import dataclass, fields, replace

from . import capi
from ._handle import Owner, listed
from .board import Board
from .constants import Grade, Stone, Verdict
from .errors import WrongTypeError
from .move import Move


@dataclass(frozen=True)
class Review:
    """What a move did to the chances of the side that made it, and what was better."""

    colour: Stone
    move: Move
    best_move: Move
    grade: Grade
    win_chance: float
    best_win_chance: float
    verdict: Verdict
    best_verdict: Verdict
    missed_win: bool
    allowed_win: bool
    best_line: tuple[Move, ...] = ()
    """From a game review, the best play from `best_move` on."""
    refutation: tuple[Move, ...] = ()
    """From a game review, the best play after `move`."""


def _review_from(raw: capi.Review, board: Board) -> Review:
    return Review(
        Stone(raw.colour),
        board.move(raw.move),
        board.move(raw.best_move),
        Grade(raw.grade),
        raw.win_chance,
        raw.best_win_chance,
        Verdict(raw.verdict),
        Verdict(raw.best_verdict),
        bool(raw.missed_win),
        bool(raw.allowed_win),
    )


def _read_game_review(engine: Owner, board: Board) -> list[Review]:
    def line(index: int) -> tuple[Move, ...]:
        return tuple(board._named(listed(capi.engine_game_review_line, engine, index)))

    reviews, raw = [], capi.Review.defaults()
    for index in range(board.move_count):
        capi.engine_game_review_result(engine, index, raw)
        review = _review_from(raw, board)
        reviews.append(replace(review, best_line=line(index), refutation=line(index + 1)))
    return reviews


def _review_arguments(review: Review) -> list[object]:
    """Returns a review and its two lines, as `capi.record_add_review` takes them."""
    if not isinstance(review, Review):
        raise WrongTypeError(f"a review must be a Review, not {type(review).__name__}")
    values = {field.name: getattr(review, field.name) for field in fields(Review)}
    lines = values.pop("best_line"), values.pop("refutation")
    arguments: list[object] = [capi.Review.defaults(**values)]
    for line in lines:
        arguments += (ctypes.c_int32 * len(line))(*line), len(line)
    return arguments

"""Monte Carlo tree search for your network, on many games at once. Needs the `numpy` extra."""

import ctypes
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import capi
from ._handle import Handle, Owner
from ._native import integer, real
from .batch import Batch, _address, _array, _checked_batch
from .constants import PLANE_COUNT, StatusCode
from .engine import Engine
from .errors import InputError, WrongTypeError

__all__ = ["MCTS", "Evaluator", "Leaves", "Result"]

Evaluator: TypeAlias = Callable[
    [NDArray[np.float32], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]
]
"""Takes the planes and masks of some leaves, and returns their values and policies."""

_BAD_OPTIONS = (
    "exploration must be from 0 to a million, noise from 0 to 1, noise_alpha from 0.001 to 100, "
    "and leaves_per_game from 1 to 4096"
)


class Leaves(NamedTuple):
    """Positions that need judging, one in each row, laid out as in a batch's `Step`."""

    planes: NDArray[np.float32]
    masks: NDArray[np.bool_]


class Result(NamedTuple):
    """What a search has found, with one row for each game."""

    moves: NDArray[np.int32]
    """(games,): the best actions. A game that is over has `SKIP`."""
    values: NDArray[np.float32]
    """(games,): for the side to move, from -1 to 1."""
    verdicts: NDArray[np.int32]
    """(games,): the `Verdict` that has been proven."""
    visits: NDArray[np.int32]
    """(games, height * width): how often each move was tried."""
    policies: NDArray[np.float32]
    """(games, height * width): the visits as shares of 1, corrected by what has been proven."""


def _floats(name: str, values: ArrayLike, *shapes: tuple[int, ...]) -> NDArray[np.float32]:
    array = _array(name, values)
    if array.dtype.kind not in "biuf":
        raise WrongTypeError(f"{name} must hold real numbers, not {array.dtype}")
    if array.shape not in shapes:
        raise InputError(f"{name} must have shape {shapes[0]}, not {array.shape}")
    return np.require(array, np.float32, ("C", "ALIGNED", "WRITEABLE"))


class MCTS(Handle):
    """A search tree for each game of a batch, or of any batch of its length, rules and size.

    `search` does a whole search. To drive one yourself, call `begin`, then `ask` and `tell` until
    there are no leaves, then `result`. See `gomoku_mcts_options` for the options.
    """

    def __init__(
        self,
        batch: Batch,
        *,
        exploration: float = 1.5,
        noise: float = 0,
        noise_alpha: float = 0.3,
        leaves_per_game: int = 1,
        memory: int | None = None,
        seed: int = 0,
    ) -> None:
        options = capi.MctsOptions.defaults(
            exploration=real("exploration", exploration),
            noise=real("noise", noise),
            noise_alpha=real("noise_alpha", noise_alpha),
            leaves_per_game=leaves_per_game,
            memory=memory,
            seed=seed,
        )
        owner = Owner(capi.mcts_destroy)
        try:
            _checked_batch("batch", batch)._call(capi.mcts_create, options, owner)
        except InputError as error:
            if error.status == StatusCode.ERROR_OUT_OF_RANGE:
                error.args = (_BAD_OPTIONS,)
            if error.status == StatusCode.ERROR_MEMORY_CAP:
                least = batch._call(capi.mcts_least_memory, leaves_per_game)
                error.args = (f"memory must be at least {least} bytes for these games",)
            raise
        self._adopt(owner)
        self._start, self._game_count = batch._start, len(batch)
        self._grid = self._start.height, self._start.width
        self._point_count = self._start.height * self._start.width
        self._most_leaves = self._game_count * options.leaves_per_game

    def search(self, batch: Batch, evaluator: Evaluator | Engine, simulations: int) -> Result:
        """Searches each game of the batch. The evaluator is your function, or an engine."""
        if not (isinstance(evaluator, Engine) or callable(evaluator)):
            kind = type(evaluator).__name__
            raise WrongTypeError(f"evaluator must be a function or an Engine, not {kind}")
        self.begin(batch, simulations)
        while leaves := self.ask():
            if isinstance(evaluator, Engine):
                judged = evaluator.evaluate_batch(self.leaves())
                self.tell(2 * judged.win_chances - 1, judged.policies)
            else:
                answer = evaluator(*leaves)
                if not (isinstance(answer, tuple | list) and len(answer) == 2):
                    raise WrongTypeError("the evaluator must return a pair: values and policies")
                self.tell(*answer)
        return self.result()

    def begin(self, batch: Batch, simulations: int) -> None:
        """Begins so many more simulations. A game that has gone on keeps its subtree."""
        simulations = integer("simulations", simulations, range(2**31))
        if len(_checked_batch("batch", batch)) != self._game_count:
            raise InputError(f"batch must have {self._game_count} games, not {len(batch)}")
        pointer = self._pointer()
        with self._lock:
            batch._copy(lambda games: capi.mcts_begin(pointer, games, simulations))

    def ask(self) -> Leaves | None:
        """Returns the leaves that need judging, in new arrays, or None once the search is over."""
        planes = np.empty((self._most_leaves, PLANE_COUNT, *self._grid), np.float32)
        masks = np.empty((self._most_leaves, self._point_count), np.bool_)
        count = ctypes.c_size_t()
        self._call(capi.mcts_ask, _address(planes), _address(masks), len(planes), count)
        return Leaves(planes[: count.value], masks[: count.value]) if count else None

    def _waiting_count(self) -> int:
        with self._lock:
            count = capi.batch_game_count(self._call(capi.mcts_leaves))
        if not count:
            raise InputError("no leaves are waiting: call ask() first")
        return count

    def leaves(self) -> Batch:
        """Returns the games of the leaves that `ask` gave, for planes of your own."""
        with self._lock:
            copy = Batch(self._waiting_count(), self._start)
            copy._call(capi.batch_copy, self._call(capi.mcts_leaves))
        return copy

    def tell(self, values: ArrayLike, policies: ArrayLike) -> None:
        """Takes each leaf's value, from -1 to 1 for its side to move, and its policy.

        A policy is probabilities, not logits. It is scaled to sum to 1 over the legal moves.
        """
        count = self._waiting_count()
        values = _floats("values", values, (count,), (count, 1))
        policies = _floats("policies", policies, (count, self._point_count), (count, *self._grid))
        try:
            self._call(capi.mcts_tell, _address(values), _address(policies), count)
        except InputError as error:
            if error.status == StatusCode.ERROR_OUT_OF_RANGE:
                error.args = (
                    "policies must be finite and at least 0: give probabilities, not logits"
                    if (abs(values) <= 1).all()
                    else "values must be from -1 to 1",
                )
            raise

    def result(self) -> Result:
        """Returns what has been found so far."""
        column, table = (self._game_count,), (self._game_count, self._point_count)
        result = Result(
            np.empty(column, np.int32),
            np.empty(column, np.float32),
            np.empty(column, np.int32),
            np.empty(table, np.int32),
            np.empty(table, np.float32),
        )
        addresses = {name: _address(array) for name, array in result._asdict().items()}
        output = capi.MctsOutput.defaults(**addresses)
        output.game_count, output.point_count = table
        self._call(capi.mcts_result, output)
        return result

    def clear(self) -> None:
        """Forgets the trees. Call it when the network has changed."""
        self._call(capi.mcts_clear)

"""Positions as NumPy arrays, and many games stepped by one call. Needs the `numpy` extra."""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import capi
from ._handle import Handle, Owner
from ._native import integer, position
from .board import Board, snapshot
from .constants import PLANE_COUNT, Bound, SpecialMove, StatusCode
from .errors import InputError, NoSuchItemError, WrongTypeError

SKIP = int(SpecialMove.NONE)
"""The action that leaves a game as it is."""

Scalar = TypeVar("Scalar", bound=np.generic)


class Step(NamedTuple):
    """The arrays that a step fills, with one row for each game."""

    planes: NDArray[np.float32]
    """(games, 3, height, width): the mover's stones, the opponent's, and ones if Black moves."""
    masks: NDArray[np.bool_]
    """(games, height * width): the legal actions."""
    rewards: NDArray[np.float32]
    """(games,): for the side that acted, 1 if that won, -1 if it lost, else 0."""
    ended: NDArray[np.bool_]
    """(games,): whether the game is over, or was ended and restarted by this step."""
    statuses: NDArray[np.int32]
    """(games,): 0, or the `StatusCode` with which the action was refused."""


class Evaluations(NamedTuple):
    """What the network thinks of some games, from the side of the mover, with a row for each."""

    scores: NDArray[np.int32]
    win_chances: NDArray[np.float32]
    policies: NDArray[np.float32]
    """(games, height * width). A game that is over has zeros."""


_ITEMS: dict[type, Any] = {
    np.float32: ctypes.c_float,
    np.int32: ctypes.c_int32,
    np.bool_: ctypes.c_uint8,
}


def _address(array: NDArray[Any]) -> Any:
    return ctypes.pointer(_ITEMS[array.dtype.type].from_buffer(array))


def _check_output(name: str, array: object, shape: tuple[int, ...], dtype: type) -> None:
    if not isinstance(array, np.ndarray):
        raise WrongTypeError(f"{name} must be a NumPy array, not {type(array).__name__}")
    if array.shape != shape or array.dtype != dtype:
        wanted = f"{np.dtype(dtype)} of shape {shape}"
        raise InputError(f"{name} must be {wanted}, not {array.dtype} of shape {array.shape}")
    if not (array.flags.c_contiguous and array.flags.aligned and array.flags.writeable):
        raise InputError(f"{name} must be contiguous, aligned and writeable")


def _array(name: str, values: ArrayLike) -> NDArray[Any]:
    try:
        return np.asarray(values)
    except ValueError as error:
        raise InputError(f"{name} is not an array: {error}") from None


def _column(name: str, values: ArrayLike, length: int, dtype: type) -> NDArray[Any]:
    array = _array(name, values)
    if not issubclass(array.dtype.type, dtype):
        raise WrongTypeError(f"{name} must hold {dtype.__name__} values, not {array.dtype}")
    if array.shape != (length,):
        raise InputError(f"{name} must have shape ({length},), not {array.shape}")
    return array


class Batch(Handle):
    """Games that start, and restart, as copies of a board: by default an empty 15x15 one.

    With `auto_reset`, the step that ends a game also restarts it, and observes the new game.
    """

    def __init__(
        self, game_count: int, start: Board | None = None, *, auto_reset: bool = False
    ) -> None:
        self._start = Board() if start is None else snapshot(start)
        self._auto_reset = bool(auto_reset)
        options = capi.BatchOptions.defaults(auto_reset=self._auto_reset)
        owner = Owner(capi.batch_destroy)
        game_count = integer("game_count", game_count, range(1, 2**31))
        capi.batch_create(self._start._pointer(), game_count, options, owner)
        self._adopt(owner)
        self._checked: tuple[Step, capi.BatchOutput] | None = None
        height, width = self._start.height, self._start.width
        self._layout: list[tuple[tuple[int, ...], type]] = [
            ((game_count, PLANE_COUNT, height, width), np.float32),
            ((game_count, height * width), np.bool_),
            ((game_count,), np.float32),
            ((game_count,), np.bool_),
            ((game_count,), np.int32),
        ]

    @classmethod
    def from_boards(cls, boards: Iterable[Board]) -> "Batch":
        """Returns copies of boards of one rule and size. Games restart from the first's root."""
        games = _snapshots(boards)
        if not games:
            raise InputError("there are no boards")
        batch = cls(len(games), games[0].root())
        for game, board in enumerate(games):
            batch[game] = board
        return batch

    def __len__(self) -> int:
        return self._call(capi.batch_game_count)

    def _output(self, out: Step | None) -> tuple[Step, capi.BatchOutput]:
        if out is None:
            return self._point_at(Step._make(np.empty(s, dtype) for s, dtype in self._layout))
        # A loop passes the same arrays every time, and checking them costs as much as 100 moves.
        checked = self._checked
        if checked is None or checked[0] is not out:
            checked = self._checked = self._point_at(out)
        return checked

    def _point_at(self, out: Step) -> tuple[Step, capi.BatchOutput]:
        if not isinstance(out, Step):
            raise WrongTypeError(f"out must be a Step, not {type(out).__name__}")
        output = capi.BatchOutput.defaults()
        output.game_count, output.point_count = self._layout[1][0]
        for name, array, (shape, dtype) in zip(Step._fields, out, self._layout, strict=True):
            _check_output(name, array, shape, dtype)
            setattr(output, name, _address(array))
        return out, output

    def observe(self, out: Step | None = None) -> Step:
        """Returns the current positions, in new arrays or written straight into those of `out`."""
        out, output = self._output(out)
        self._call(capi.batch_observe, output)
        return out

    def step(self, actions: ArrayLike, out: Step | None = None) -> Step:
        """Plays one action in each game, then does as `observe`.

        `SKIP` leaves a game as it is. So does an illegal action, which shows in `statuses`.
        """
        given = _column("actions", actions, len(self), np.integer)
        moves = given.astype(np.int32)
        # A number too wide for C must not wrap round to a legal move.
        moves[moves != given] = Bound.MAX_POINTS
        out, output = self._output(out)
        self._call(capi.batch_step, _address(moves), len(moves), output)
        return out

    def reset(self, chosen: ArrayLike | None = None) -> None:
        """Restarts all games, or those chosen by an array of booleans such as `ended`."""
        if chosen is None:
            self._call(capi.batch_reset, None, 0)
        else:
            flags = _column("chosen", chosen, len(self), np.bool_).copy()
            self._call(capi.batch_reset, _address(flags), len(flags))

    def __getitem__(self, game: int) -> Board:
        """Returns a copy of one game."""
        pointer = self._pointer()
        with self._lock:
            return Board._cloned_from(capi.batch_board(pointer, position("game", game, len(self))))

    def __setitem__(self, game: int, board: Board) -> None:
        """Makes one game a copy of a board with the same rules and size."""
        self._copy(capi.batch_load, position("game", game, len(self)), snapshot(board)._pointer())

    def _copy(self, function: Callable[..., None], *arguments: Any) -> None:
        pointer = self._pointer()
        try:
            with self._lock:
                function(pointer, *arguments)
        except InputError as error:
            if error.status == StatusCode.ERROR_POSITION:
                error.args = ("all games of a batch must have the same rules and size",)
            raise

    def __iter__(self) -> Iterator[Board]:
        return (self[game] for game in range(len(self)))

    def copy_from(self, source: "Batch") -> None:
        """Makes each game a copy of the same game in a batch of equal length, rules and size."""
        if len(_checked_batch("source", source)) != len(self):
            raise InputError(f"source must have {len(self)} games, not {len(source)}")
        self._copy_games(capi.batch_copy, source)

    def gather(self, source: "Batch", games: ArrayLike) -> None:
        """Makes game i a copy of `source[games[i]]`. The source may be this batch itself."""
        count = len(_checked_batch("source", source))
        given = _column("games", games, len(self), np.integer)
        for extreme in int(given.min()), int(given.max()):
            if not -count <= extreme < count:
                raise NoSuchItemError(f"there is no game {extreme} among {count}")
        chosen = given.astype(np.int32) % count
        self._copy_games(capi.batch_gather, source, _address(chosen), len(chosen))

    def _copy_games(self, function: Callable[..., None], source: "Batch", *rest: Any) -> None:
        # A fixed order keeps two opposite copies from waiting for each other.
        first, second = sorted((self, source), key=id)
        with first._lock, second._lock:
            self._copy(function, source._pointer(), *rest)

    def copy(self) -> "Batch":
        """Returns an independent batch with the same games."""
        copy = Batch(len(self), self._start, auto_reset=self._auto_reset)
        copy.copy_from(self)
        return copy

    __copy__ = copy

    def __getstate__(self) -> tuple[Board, bool, list[Board]]:
        return self._start, self._auto_reset, list(self)

    def __setstate__(self, state: tuple[Board, bool, list[Board]]) -> None:
        start, auto_reset, games = state
        Batch.__init__(self, len(games), start, auto_reset=auto_reset)
        for game, board in enumerate(games):
            self[game] = board


def _checked_batch(name: str, batch: object) -> Batch:
    if not isinstance(batch, Batch):
        raise WrongTypeError(f"{name} must be a Batch, not {type(batch).__name__}")
    return batch


def _snapshots(boards: Iterable[Board]) -> list[Board]:
    if isinstance(boards, Board) or not isinstance(boards, Iterable):
        raise WrongTypeError(f"boards must be a list or a Batch, not {type(boards).__name__}")
    return [snapshot(board) for board in boards]


def _evaluate(engine: Owner, boards: Batch | Iterable[Board]) -> Evaluations:
    batch = boards if isinstance(boards, Batch) else Batch.from_boards(boards)
    count, points = len(batch), batch._start.width * batch._start.height
    found = Evaluations(
        np.empty(count, np.int32),
        np.empty(count, np.float32),
        np.empty((count, points), np.float32),
    )
    addresses = {name: _address(array) for name, array in found._asdict().items()}
    output = capi.EvaluateOutput.defaults(game_count=count, point_count=points, **addresses)
    with batch._lock:
        capi.engine_evaluate_batch(engine, batch._pointer(), output)
    return found


def planes(board: Board) -> NDArray[np.float32]:
    """Returns one row of `Step.planes` for a single board."""
    board = snapshot(board)
    array = np.empty((PLANE_COUNT, board.height, board.width), np.float32)
    board._call(capi.board_planes, _address(array), array.size, None)
    return array


def legal_mask(board: Board) -> NDArray[np.bool_]:
    """Returns one row of `Step.masks` for a single board."""
    board = snapshot(board)
    array = np.empty(board.height * board.width, np.bool_)
    board._call(capi.board_legal_mask, _address(array), array.size, None)
    return array


def transform(board: Board, values: NDArray[Scalar], symmetry: int) -> NDArray[Scalar]:
    """Returns planes, masks or policies for boards of this size under a symmetry.

    The shape must end in (height, width) or in (height * width,), and is kept.
    """
    board, image = snapshot(board), np.array(values, order="C")
    grid = (board.height, board.width)
    if image.dtype.kind not in "biuf" or image.itemsize > 8:
        raise WrongTypeError(f"values must be real numbers of up to 64 bits, not {image.dtype}")
    if image.shape[-2:] != grid and image.shape[-1:] != (grid[0] * grid[1],):
        raise InputError(f"values of shape {image.shape} do not end in {grid} or its product")
    arguments = image.ctypes.data, image.size, image.itemsize, board._symmetry(symmetry)
    board._call(capi.board_transform_planes, *arguments)
    return image

"""What the package raises."""

from .constants import StatusCode


class GomokuError(Exception):
    """Any error of this package. `status` is the library's code, if it gave one."""

    status: StatusCode | None = None


class InputError(GomokuError, ValueError):
    """An argument that cannot be used, or a call that does not apply to the position."""


class WrongTypeError(InputError, TypeError):
    """An argument of the wrong type."""


class NotationError(InputError):
    """Text that is not a move."""


class IllegalMoveError(InputError):
    """A move that the board or the opening rule refuses, or one out of turn."""


class NoSuchItemError(InputError, IndexError):
    """There is no game with this index, or no move to take back."""


class RecordError(InputError):
    """A record that cannot be read or written. The place counts from 1, and is 0 if unknown."""

    line = 0
    column = 0


class ClosedError(InputError):
    """The object has been closed."""


class BusyError(GomokuError, RuntimeError):
    """The engine or solver is already at work."""


class OutOfMemoryError(GomokuError, MemoryError):
    """The library could not get memory."""


class BrainError(GomokuError):
    """An outside engine failed: it did not start, crashed, or gave no legal move."""


class BrainTimeoutError(BrainError, TimeoutError):
    """An outside engine did not answer in time."""


_CLASSES: dict[int, type[GomokuError]] = {
    StatusCode.ERROR_NOTATION: NotationError,
    StatusCode.ERROR_OUTSIDE: IllegalMoveError,
    StatusCode.ERROR_OCCUPIED: IllegalMoveError,
    StatusCode.ERROR_FORBIDDEN: IllegalMoveError,
    StatusCode.ERROR_GAME_OVER: IllegalMoveError,
    StatusCode.ERROR_OUT_OF_TURN: IllegalMoveError,
    StatusCode.ERROR_WRONG_ACTION: IllegalMoveError,
    StatusCode.ERROR_EARLY_PASS: IllegalMoveError,
    StatusCode.ERROR_ZONE: IllegalMoveError,
    StatusCode.ERROR_OFFER_COUNT: IllegalMoveError,
    StatusCode.ERROR_SYMMETRIC_OFFER: IllegalMoveError,
    StatusCode.ERROR_NOT_OFFERED: IllegalMoveError,
    StatusCode.ERROR_NOTHING_TO_UNDO: NoSuchItemError,
    StatusCode.ERROR_FORMAT: RecordError,
    StatusCode.ERROR_BUSY: BusyError,
    StatusCode.ERROR_OUT_OF_MEMORY: OutOfMemoryError,
    StatusCode.ERROR_THREAD: GomokuError,
    StatusCode.ERROR_UNSUPPORTED: GomokuError,
}


def _from_status(status: int, text: str) -> GomokuError:
    error = _CLASSES.get(status, InputError)(text)
    error.status = StatusCode(status)
    return error


def _about(subject: str, error: GomokuError) -> GomokuError:
    """Puts what the error concerns in front of its message."""
    error.args = (f"{subject}: {error}",)
    return error

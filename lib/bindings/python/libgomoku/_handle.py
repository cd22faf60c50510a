"""Owning C objects, so that no order of calls from any threads can touch freed memory."""

import ctypes
import functools
import operator
import threading
from collections.abc import Callable
from typing import Any, Self, TypeVar

from ._native import Function
from .constants import GameBound, StatusCode
from .errors import ClosedError

T = TypeVar("T")

MoveBuffer = ctypes.c_int32 * GameBound.MAX_ACTIONS


def listed(function: Function[None], *arguments: Any) -> list[int]:
    """Calls a function that ends in a buffer of moves."""
    items, count = MoveBuffer(), ctypes.c_size_t()
    function(*arguments, items, len(items), count)
    return items[: count.value]


class Owner(ctypes.c_void_p):
    """A pointer that frees its object with the last reference, which a running call holds."""

    lent: bytes | None = None
    """Memory that the object reads in place, and that must outlive it."""

    def __init__(self, destroy: Function[None]) -> None:
        super().__init__()
        # A view of the pointer, since a reference to `self` would make a cycle.
        view = ctypes.c_void_p.from_address(ctypes.addressof(self))
        self._free: Callable[[], object] = functools.partial(destroy.unchecked, view)

    def disown(self) -> None:
        """Leaves the object unfreed for good."""
        self._free = lambda: None

    # No Python code may run here: a Ctrl-C that struck it would be swallowed, and the object leak.
    __del__ = property(operator.attrgetter("_free"))


class Handle:
    """A C object whose calls take turns."""

    _owner: Owner | None = None

    def _adopt(self, owner: Owner) -> None:
        self._lock = threading.RLock()
        self._owner = owner

    def _pointer(self) -> Owner:
        owner = self._owner
        if owner is None:
            raise ClosedError(f"the {type(self).__name__} is closed")
        return owner

    def _call(self, function: Function[T], *arguments: Any) -> T:
        pointer = self._pointer()
        with self._lock:
            return function(pointer, *arguments)

    def _get(self, function: Function[None], *arguments: Any) -> int:
        """Calls a function that ends in a pointer to an int32_t."""
        value = ctypes.c_int32()
        self._call(function, *arguments, value)
        return value.value

    def _list(self, function: Function[None], *arguments: Any) -> list[int]:
        pointer = self._pointer()
        with self._lock:
            return listed(function, pointer, *arguments)

    def _text(self, function: Function[None], *arguments: Any) -> bytes | None:
        """Calls a function that ends in a buffer of text. None stands for no such result."""
        pointer, size = self._pointer(), ctypes.c_size_t()
        with self._lock:
            if function.unchecked(pointer, *arguments, None, 0, size) == StatusCode.ERROR_NO_RESULT:
                return None
            text = ctypes.create_string_buffer(size.value)
            function(pointer, *arguments, text, len(text), None)
        return text.value

    def close(self) -> None:
        """Frees the memory now, and not when the object is collected."""
        self._owner = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

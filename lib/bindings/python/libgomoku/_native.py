"""Loading the library, and calling it without ctypes' silent conversions."""

import ctypes
import functools
import operator
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, SupportsFloat, TypeVar

from .errors import GomokuError, InputError, NoSuchItemError, WrongTypeError, _from_status

T = TypeVar("T")

STATUS = object()
"""Stands for the result type `gomoku_status`."""

_RANGES: dict[Any, range] = {
    kind: range(-(256 ** ctypes.sizeof(kind)) // 2, 256 ** ctypes.sizeof(kind) // 2)
    for kind in (ctypes.c_int8, ctypes.c_int16, ctypes.c_int32, ctypes.c_int64)
} | {
    kind: range(256 ** ctypes.sizeof(kind))
    for kind in (ctypes.c_uint8, ctypes.c_uint16, ctypes.c_uint32, ctypes.c_uint64, ctypes.c_size_t)
}


def _load() -> ctypes.CDLL:
    bundled = Path(__file__).with_name("_library.dll" if sys.platform == "win32" else "_library.so")
    path = os.environ.get("GOMOKU_LIBRARY") or str(bundled)
    try:
        return ctypes.CDLL(path)
    except OSError as error:
        advice = "install the package with pip, or set GOMOKU_LIBRARY to the shared library"
        raise ImportError(f"{error}: {advice}") from error


library = _load()
library.gomoku_status_text.restype = ctypes.c_char_p


def integer(name: str, value: Any, bounds: range = _RANGES[ctypes.c_int32]) -> int:
    """Returns the value as a plain int, which must be within the bounds."""
    try:
        number = operator.index(value)
    except TypeError:
        raise WrongTypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not bounds.start <= number < bounds.stop:
        raise InputError(f"{name} must be from {bounds.start} to {bounds.stop - 1}")
    return number


def real(name: str, value: Any) -> float:
    """Returns the value as a plain float."""
    if not isinstance(value, SupportsFloat):
        raise WrongTypeError(f"{name} must be a number, not {type(value).__name__}")
    try:
        return float(value)
    except (OverflowError, TypeError) as error:
        raise InputError(f"{name} is no float: {error}") from None


def position(name: str, index: int, length: int) -> int:
    """Returns the place of an index, which counts from the end if negative, as in a list."""
    index = integer(name, index)
    if not -length <= index < length:
        raise NoSuchItemError(f"there is no {name} {index} among {length}")
    return index % length


def encoded(name: str, text: str, encoding: str = "utf-8") -> bytes:
    """Returns the text as a C string."""
    if not isinstance(text, str):
        raise WrongTypeError(f"{name} must be text, not {type(text).__name__}")
    if "\0" in text:
        raise InputError(f"{name} holds a NUL character")
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        raise InputError(f"{name} cannot be written in {encoding}: {error.reason}") from None


def decoded(text: bytes | None) -> str:
    """Returns one of the library's own strings."""
    return (text or b"").decode()


def error_for(status: int) -> GomokuError:
    return _from_status(status, decoded(library.gomoku_status_text(status)))


def raise_for(status: int) -> None:
    if status:
        raise error_for(status)


class Function(Generic[T]):
    """A C function that refuses integers which do not fit, and raises on a failing status."""

    def __init__(self, name: str, result: Any, /, **parameters: Any) -> None:
        self.name = name
        self._result = result
        self._types = list(parameters.values())
        self._integers = [
            (place, parameter, _RANGES[kind])
            for place, (parameter, kind) in enumerate(parameters.items())
            if kind in _RANGES
        ]

    @functools.cached_property
    def unchecked(self) -> Callable[..., Any]:
        """The ctypes function itself, which returns its status."""
        function = library[self.name]
        function.restype = ctypes.c_int32 if self._result is STATUS else self._result
        function.argtypes = self._types
        return function

    def __call__(self, *arguments: Any) -> T:
        if len(arguments) != len(self._types):
            raise TypeError(f"{self.name} takes {len(self._types)} arguments")
        for place, name, bounds in self._integers:
            integer(name, arguments[place], bounds)
        result = self.unchecked(*arguments)
        if self._result is STATUS:
            raise_for(result)
            result = None
        return result  # type: ignore[no-any-return]


class Struct(ctypes.Structure):
    """A C struct that refuses integers which do not fit."""

    c_name: ClassVar[str]

    @classmethod
    def defaults(cls, **fields: Any) -> Self:
        """Returns a struct filled by its init call, then with the fields that are not None."""
        struct = cls()
        init = getattr(library, f"{cls.c_name}_init")
        raise_for(init(ctypes.byref(struct), ctypes.c_size_t(ctypes.sizeof(struct))))
        for name, value in fields.items():
            if value is not None:
                setattr(struct, name, value)
        return struct

    def __setattr__(self, name: str, value: Any) -> None:
        for field in self._fields_:
            if field[0] == name and field[1] in _RANGES:
                value = integer(name, value, _RANGES[field[1]])
        super().__setattr__(name, value)

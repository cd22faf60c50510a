"""One line on the terminal that counts finished work."""

import math
import sys
import time
from typing import Self

REDRAW_SECONDS = 0.1


class ProgressLine:
    """It is drawn on standard error: by default, only if that is a terminal."""

    def __init__(self, unit: str, total: int, is_wanted: bool | None) -> None:
        is_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._is_shown = is_terminal if is_wanted is None else is_wanted
        self._unit, self._total, self._done = unit, total, 0
        self._started, self._drawn = time.monotonic(), -math.inf

    def _draw(self, end: str) -> None:
        self._drawn = time.monotonic()
        if self._is_shown:
            seconds = self._drawn - self._started
            text = f"\r{self._done:,} of {self._total:,} {self._unit} in {seconds:.0f} s"
            print(text, end=end, file=sys.stderr, flush=True)

    def show(self, done: int) -> None:
        self._done = done
        if time.monotonic() - self._drawn >= REDRAW_SECONDS:
            self._draw("")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self._draw("\n")

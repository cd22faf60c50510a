"""What the engine and the solver share: one search at a time, which can always be stopped.

Ctrl-C raises in the main thread after any call, even one inside `finally`. So this module keeps to
locks that are written in C, takes them by `with`, and lets go of a claim with no call at all.
"""

import _thread
import os
import signal
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from types import FrameType
from typing import Any, ClassVar, Generic, Self, TypeVar

from ._handle import Handle, Owner
from ._native import Function, integer
from .errors import BusyError, ClosedError, GomokuError, WrongTypeError

T = TypeVar("T")

POLL_SECONDS = 0.002
WAIT_SECONDS = 0.05
"""The longest single wait, since Windows delivers no signal during one."""


def _on_main_thread() -> bool:
    return threading.get_ident() == threading.main_thread().ident


def _read_limits(given: Mapping[str, Any], known: type) -> dict[str, int]:
    """Drops what is None. A negative limit is refused, since C takes -1 for no limit at all."""
    for name in given.keys() - known.__optional_keys__:  # type: ignore[attr-defined]
        raise WrongTypeError(f"unexpected keyword argument {name!r}")
    return {k: integer(k, value, range(2**63)) for k, value in given.items() if value is not None}


class _Callbacks:
    """Carries the first exception of a search's callbacks past the C code, which would drop it."""

    def __init__(self) -> None:
        self._error: BaseException | None = None
        self._inside = False

    def guard(self, function: Callable[..., object]) -> Callable[..., int]:
        def guarded(_context: int | None, *arguments: Any) -> int:
            try:
                self._inside = True
                return int(self._error is not None or bool(function(*arguments)))
            except BaseException as error:  # noqa: BLE001 - raised again by reraising()
                self._error = error
                return 1
            finally:
                self._inside = False

        return guarded

    @contextmanager
    def reraising(self) -> Iterator[None]:
        previous = signal.getsignal(signal.SIGINT)
        handler = previous if callable(previous) and _on_main_thread() else None

        # Ctrl-C mostly strikes as a callback is entered, before its `try`.
        def interrupted(number: int, frame: FrameType | None) -> None:
            try:
                if handler:
                    handler(number, frame)
            except BaseException as error:
                self._error = error
                if self._inside:
                    raise

        if handler:
            signal.signal(signal.SIGINT, interrupted)
        try:
            yield
        finally:
            if handler:
                signal.signal(signal.SIGINT, handler)
            if self._error is not None:
                raise self._error from self._error.__cause__


class _Claim:
    """One call's hold on a searcher."""

    pointer: Owner | None = None
    thread: int | None = None
    is_abandoned = False
    """Its caller was interrupted, and wants no result."""


class Searcher(Handle):
    """An engine or a solver. Asking for a second search while one runs raises `BusyError`."""

    _stop: ClassVar[Function[None]]
    _wait: ClassVar[Function[None]]
    _is_searching: ClassVar[Function[int]]
    _claim: _Claim | None = None
    _was_forked = False

    def _adopt(self, owner: Owner) -> None:
        super()._adopt(owner)
        self._background: Callable[[], Background[Any] | None] = lambda: None
        _SEARCHERS.add(self)

    def _pointer(self) -> Owner:
        if self._was_forked:
            name = type(self).__name__
            raise ClosedError(f"the {name} was at work when this process was forked: make another")
        return super()._pointer()

    def _end_task(self, pointer: Owner) -> None:
        self._stop(pointer)
        self._wait.unchecked(pointer, None)

    def _take(self, claim: _Claim) -> Owner:
        """Claims the searcher, once any work that nobody wants any more has been stopped."""
        while True:
            with self._lock:
                pointer, holder, background = self._pointer(), self._claim, self._background()
                claim.pointer, claim.thread = pointer, threading.get_ident()
                if (
                    claim.is_abandoned
                    or (holder and (not holder.is_abandoned or holder.thread == claim.thread))
                    or (background and background.is_searching())
                ):
                    name = type(self).__name__
                    raise BusyError(f"the {name} is busy: stop its search, or use another")
                if not holder:
                    if self._is_searching(pointer):
                        self._end_task(pointer)
                    self._claim = claim
                    return pointer
                self._stop(pointer)
            time.sleep(POLL_SECONDS)

    def _alone(self, work: Callable[[Owner], T], claim: _Claim | None = None) -> T:
        """Does some work on this thread, with the searcher claimed."""
        claim = claim or _Claim()
        try:
            return work(self._take(claim))
        finally:
            if self._claim is claim:
                self._claim = None

    def _run(self, work: Callable[[Owner], T]) -> T:
        """Runs a long C call. The main thread delegates it, since it must be free for Ctrl-C."""
        if not _on_main_thread():
            return self._alone(work)
        claim, running = _Claim(), threading.Lock()
        results: list[T] = []
        errors: list[BaseException] = []

        def run() -> None:
            try:
                results.append(self._alone(work, claim))
            except BaseException as error:  # noqa: BLE001 - raised again on the main thread
                errors.append(error)
            running.release()

        running.acquire()
        try:
            # `threading.Thread.start` waits on a lock that Ctrl-C can leave held.
            _thread.start_new_thread(run, ())
            while not running.acquire(timeout=WAIT_SECONDS):
                pass
        except BaseException:
            claim.is_abandoned = True
            self._wait_out(claim)
            raise
        if errors:
            raise errors.pop()
        return results[0]

    def _wait_out(self, claim: _Claim) -> None:
        # A single stop could come before the search starts, or between two searches.
        while True:
            with self._lock:
                if self._claim is not claim:
                    return
                self._stop(claim.pointer)
            time.sleep(POLL_SECONDS / 10)

    def _leave_to_parent(self) -> None:
        """A fork copies no threads, so a search that was under way can never end in the child."""
        self._lock, background = threading.RLock(), self._background()
        busy = self._claim.pointer if self._claim else background._held if background else None
        if busy is not None:
            busy.disown()
            self._owner, self._was_forked = None, True
        if background:
            background._held = None

    def is_searching(self) -> bool:
        """Returns whether a search is running."""
        return bool(self._is_searching(self._pointer()))

    def stop(self) -> None:
        """Asks the running search, if any, to end with what it has. Any thread may call it."""
        self._stop(self._owner)

    def close(self) -> None:
        """Stops any search, and frees the memory as soon as that has ended."""
        self.stop()
        super().close()


_SEARCHERS: weakref.WeakSet[Searcher] = weakref.WeakSet()


def _after_fork() -> None:
    for searcher in _SEARCHERS:
        searcher._leave_to_parent()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


class Background(Generic[T]):
    """A search on the library's own thread. It is stopped if it is dropped or its `with` ends."""

    _held: Owner | None = None
    """The searcher, until the search has ended and its outcome has been collected."""
    _outcome: tuple[T] | GomokuError | None = None

    def __init__(
        self, searcher: Searcher, start: Callable[[Owner], None], collect: Callable[[Owner], T]
    ) -> None:
        self._searcher, self._collect = searcher, collect

        def launch(pointer: Owner) -> None:
            with searcher._lock:
                self._held, searcher._background = pointer, weakref.ref(self)
                start(pointer)

        try:
            searcher._alone(launch)
        except BaseException:
            self._end()
            raise

    def _result(self) -> T:
        if self._outcome is None:
            raise ClosedError("the search was left to the parent when this process was forked")
        if isinstance(self._outcome, GomokuError):
            raise self._outcome
        return self._outcome[0]

    def is_searching(self) -> bool:
        """Returns whether the search is still going on."""
        with self._searcher._lock:
            if self._held is not None and not self._searcher._is_searching(self._held):
                # A failure belongs to this search, and must not keep the searcher from the next.
                try:
                    self._outcome = (self._collect(self._held),)
                except GomokuError as error:
                    self._outcome = error
                self._held = None
            return self._held is not None

    def _end(self) -> None:
        with self._searcher._lock:
            if self._held is not None:
                self._searcher._end_task(self._held)
                self.is_searching()

    def wait(self) -> T:
        """Waits for the search to end, and returns its result. Ctrl-C stops the search."""
        try:
            while self.is_searching():
                time.sleep(POLL_SECONDS)
        finally:
            self._end()
        return self._result()

    def stop(self) -> T:
        """Ends the search, and returns its result."""
        self._end()
        return self._result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        # In a forked child there is no result, and that must not keep it from exiting.
        with suppress(ClosedError):
            self.stop()

    def __del__(self) -> None:
        if self._held is not None:
            self._end()

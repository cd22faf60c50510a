"""A brain's process: lines in and out, with a deadline on every wait."""

import os
import queue
import re
import signal
import subprocess
import sys
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO

from .errors import BrainError, BrainTimeoutError
from .searcher import WAIT_SECONDS

END_SECONDS = 0.5
LONGEST_LINE = 1 << 16
MOST_UNREAD_LINES = 1000
KEPT_MESSAGES = 1000


def _read_lines(stream: IO[bytes], take: Callable[[str | None], object]) -> None:
    """Passes on each line that is not blank, and None at the end. A true result ends it."""
    with stream:
        rest = b""
        while chunk := stream.read(LONGEST_LINE):
            *lines, rest = re.split(rb"[\r\n]", rest + chunk)
            if len(rest) > LONGEST_LINE:
                lines, rest = [*lines, rest], b""
            if any(take(line.decode(errors="replace").strip()) for line in lines if line.strip()):
                break
        if rest.strip():
            take(rest.decode(errors="replace").strip())
    take(None)


def _kill(process: subprocess.Popen[bytes], parent: int) -> None:
    """Ends a brain and all that it started. A forked child leaves its parent's brain alone."""
    if os.getpid() != parent:
        return
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    with suppress(subprocess.TimeoutExpired):
        process.wait(END_SECONDS)
    if process.stdin:
        process.stdin.close()


class BrainProcess:
    """It is killed when it is collected, and when the interpreter exits."""

    def __init__(self, command: Sequence[str], folder: str | os.PathLike[str] | None) -> None:
        self._program, self._parent = command[0], os.getpid()
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command, 0, None, pipe, pipe, pipe, cwd=folder, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise BrainError(f"{self._program} could not be started: {error}") from None
        self.kill = weakref.finalize(self, _kill, self._process, self._parent)

        # The threads must not hold `self`, or it would never be collected.
        replies: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        messages: deque[str] = deque(maxlen=KEPT_MESSAGES)
        complaints: deque[str] = deque(maxlen=1)

        def sort_line(line: str | None) -> bool:
            word, _, text = (line or "").partition(" ")
            if word.upper() == "MESSAGE":
                messages.append(text)
            elif word.upper() != "DEBUG":
                replies.put(line)
            return replies.qsize() > MOST_UNREAD_LINES

        def keep_complaint(line: str | None) -> None:
            if line:
                complaints.append(line)

        self._replies, self.messages, self._complaints = replies, messages, complaints
        self._readers = [
            threading.Thread(target=_read_lines, args=arguments, daemon=True)
            for arguments in (
                (self._process.stdout, sort_line),
                (self._process.stderr, keep_complaint),
            )
        ]
        for reader in self._readers:
            reader.start()

    def is_usable(self) -> bool:
        """Returns whether it is ours and running, and has said nothing out of turn."""
        return os.getpid() == self._parent and self.kill.alive and self._replies.empty()

    def error(self, cause: str) -> BrainError:
        return BrainError(f"{self._program} {cause}")

    def _explain_end(self) -> BrainError:
        try:
            status = self._process.wait(END_SECONDS)
        except subprocess.TimeoutExpired:
            return self.error("closed its output, or flooded it")
        self.kill()
        for reader in self._readers:
            reader.join(END_SECONDS)
        cause = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return self.error(cause + "".join(f", saying {line[:200]!r}" for line in self._complaints))

    def send(self, *lines: str) -> None:
        """Writes the lines in one piece. If the brain has died, the next read says so."""
        if self._process.stdin:
            with suppress(OSError, ValueError):
                self._process.stdin.write("".join(f"{line}\r\n" for line in lines).encode())

    def read(self, wanted: str, since: float, limit_ms: int) -> str:
        """Returns the next line that is not a message, within a time from `time.monotonic()`."""
        while (left := since + limit_ms / 1000 - time.monotonic()) > 0 or not self._replies.empty():
            try:
                line = self._replies.get(timeout=min(max(left, 0), WAIT_SECONDS))
            except queue.Empty:
                # What it started may hold the pipe open after its death.
                if self._process.poll() is None or not self._replies.empty():
                    continue
                line = None
            if line is None:
                raise self._explain_end()
            if left < -END_SECONDS:
                break
            return line
        raise BrainTimeoutError(f"{self._program} gave no {wanted} within {limit_ms} ms")

    def end(self) -> None:
        """Asks it to end, and after a moment kills what is left."""
        try:
            if self.is_usable():
                self.send("END")
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(END_SECONDS)
        finally:
            self.kill()

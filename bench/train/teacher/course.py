"""The C side of teaching: the games, the sheets of sheets.h, and the student."""

import ctypes
from pathlib import Path

import torch
from torch import Tensor

# The columns of a token and of an entry.
FEATURES, LINES, MARKS = slice(0, 8), slice(8, 12), slice(12, 18)
ENTRY, CELL, IS_CANDIDATE, TAKER, TOKEN_COLUMNS = range(18, 23)
FIRST_TOKEN, BEST_TOKEN, CHANCE, SCORE, ENTRY_COLUMNS = range(5)


class Sheet(ctypes.Structure):
    """A batch of positions, in memory that the GPU can copy while the processor goes on."""

    _fields_ = (
        ("addresses", ctypes.c_void_p * 3),
        ("token_room", ctypes.c_int),
        ("entry_count", ctypes.c_int),
    )

    def __init__(self, entry_count: int, token_room: int) -> None:
        def zeros(dtype: torch.dtype, *shape: int) -> Tensor:
            return torch.zeros(shape, dtype=dtype, device="cpu", pin_memory=True)

        self.tokens = zeros(torch.int16, token_room, TOKEN_COLUMNS)
        self.entries = zeros(torch.float32, entry_count, ENTRY_COLUMNS)
        self.logits = zeros(torch.float32, token_room)
        self.copied = torch.cuda.Event()
        addresses = self.tokens.data_ptr(), self.entries.data_ptr(), self.logits.data_ptr()
        super().__init__(addresses, token_room, entry_count)


class Losses(ctypes.Structure):
    """The student's losses, summed over examples."""

    _fields_ = tuple(
        (name, ctypes.c_double)
        for name in ("value", "swing", "policy", "values_seen", "policies_seen", "best_first")
    )

    def __str__(self) -> str:
        values, policies = max(self.values_seen, 1), max(self.policies_seen, 1)
        return (
            f"value {self.value / values:.4f} swing {self.swing / values:.4f} "
            f"policy {self.policy / policies:.4f} first {self.best_first / policies:.1%}"
        )


class Course:
    """The functions of course.c. A process can hold only one."""

    def __init__(self, module: Path, start: Path, shards: Path, walk_count: int) -> None:
        self.c = ctypes.CDLL(str(module))
        self.c.course_open.restype = self.c.course_add_shard.restype = ctypes.c_char_p
        self.c.course_use_threads.restype = ctypes.c_bool
        self.c.course_sample_count.restype = ctypes.c_size_t
        self.c.course_feature_parts.restype = ctypes.c_void_p
        self.shards = shards
        self.shards_read: set[Path] = set()
        weights = start.read_bytes()
        self.weights_size = len(weights)
        if fault := self.c.course_open(
            weights, ctypes.c_size_t(len(weights)), ctypes.c_size_t(walk_count)
        ):
            raise RuntimeError(f"{start}: {fault.decode()}")

    def use_threads(self, threads: int) -> None:
        """Share later work among so many cores."""
        if not self.c.course_use_threads(threads):
            raise MemoryError

    def read_new_shards(self) -> None:
        """Add the games that have been played since the last call."""
        for path in sorted(set(self.shards.glob("*.games")) - self.shards_read):
            line = ctypes.c_size_t()
            if fault := self.c.course_add_shard(bytes(path), ctypes.byref(line)):
                raise RuntimeError(f"{path}: line {line.value}: {fault.decode()}")
            self.shards_read.add(path)

    def sample_count(self, held_out: bool) -> int:
        """Count the positions to learn from, or those that are held out."""
        return int(self.c.course_sample_count(held_out))

    def feature_parts(self) -> tuple[Tensor, Tensor, Tensor]:
        """Return each feature's near line, shape and ruling."""
        count = ctypes.c_int()
        address = self.c.course_feature_parts(ctypes.byref(count))
        data = bytearray(ctypes.string_at(address, 4 * count.value))
        low, high, shape, ruling = torch.frombuffer(data, dtype=torch.uint8).long().view(-1, 4).T
        return low + 256 * high, shape, ruling

    def pose_samples(self, held_out: bool, indices: Tensor, sheet: Sheet) -> int:
        """Fill a sheet with labelled positions of the games, and return the tokens used."""
        address = ctypes.c_void_p(indices.data_ptr())
        return int(self.c.course_pose_samples(held_out, address, ctypes.byref(sheet)))

    def pose_walks(self, first: int, sheet: Sheet) -> int:
        """Fill a sheet with the positions of the walks from this one on."""
        return int(self.c.course_pose_walks(ctypes.c_size_t(first), ctypes.byref(sheet)))

    def teach(self, first: int, sheet: Sheet, rate: float, total: Losses) -> None:
        """Move the student one step towards what the teacher wrote on that sheet."""
        self.c.course_teach(
            ctypes.c_size_t(first), ctypes.byref(sheet), ctypes.c_float(rate), ctypes.byref(total)
        )

    def examine(self, most_samples: int) -> Losses:
        """Measure the student on the first held-out positions."""
        total = Losses()
        self.c.course_examine(ctypes.c_size_t(most_samples), ctypes.byref(total))
        return total

    def weights(self) -> bytes:
        """Return the student as a weights file."""
        weights = ctypes.create_string_buffer(self.weights_size)
        self.c.course_quantise(weights)
        return weights.raw

#!/usr/bin/env python3
"""Train a large teacher on a GPU, then let it label new positions for the engine's network.

It reads the shards of FOLDER, also those that arrive meanwhile, and writes teacher.pt and
student.bin there. If teacher.pt exists, the teacher goes on from it.
"""

import argparse
import itertools
import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from torch import Tensor

from course import CHANCE, SCORE, Course, Losses, Sheet
from optimiser import Optimiser
from teacher import QUANTILES, Size, Teacher, score

ROOT = Path(__file__).resolve().parents[3]
TEACHER_BATCH, STUDENT_BATCH = 1024, 4096
POSING_THREADS = 3  # enough to feed the GPU, which leaves the other cores to self-play
WALK_GROUPS = 64  # so that a walk's positions, which are alike, come many steps apart
HELD_OUT_POSITIONS = 48 * TEACHER_BATCH
WARM_UP_STEPS = 200
REPORTS = 10


def record(work: Callable[[], object]) -> Callable[[], None]:
    """Capture work as a CUDA graph, since its many kernels take longer to launch than to run."""
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        work()
        work()
    with torch.cuda.graph(graph, stream=stream):
        work()
    return graph.replay


def schedule(minutes: float, rate: float, report: Callable[[str], None]) -> Iterator[float]:
    """Yield each step's learning rate, which falls to zero as the time runs out."""
    started, reports = time.monotonic(), 0
    for step in itertools.count():
        progress = min((time.monotonic() - started) / (60 * minutes), 1)
        if int(progress * REPORTS) > reports:
            reports = int(progress * REPORTS)
            report(f"{progress:4.0%} step {step}")
        if progress == 1:
            return
        yield rate * min((step + 1) / WARM_UP_STEPS, 1 - progress)


def make_sheets(course: Course, entry_count: int) -> list[Sheet]:
    """Return two sheets that usual positions just fill: the GPU reads one as the other is posed."""
    trial = Sheet(TEACHER_BATCH, TEACHER_BATCH * 32 * 32)
    indices = torch.linspace(0, course.sample_count(False) - 1, TEACHER_BATCH, device="cpu").long()
    each = round(course.pose_samples(False, indices, trial) / TEACHER_BATCH / 8) * 8
    return [Sheet(entry_count, each * entry_count) for _ in range(2)]


def shuffled_batches(course: Course) -> Iterator[Tensor]:
    """Yield indices of samples, epoch after epoch, each time with the newest games."""
    while True:
        order = torch.randperm(course.sample_count(False)).cpu()
        yield from order.unfold(0, TEACHER_BATCH, TEACHER_BATCH)
        course.read_new_shards()


def train_teacher(teacher: Teacher, course: Course, options: argparse.Namespace) -> None:
    """Fit the teacher to the games."""
    course.use_threads(min(options.jobs, POSING_THREADS))
    sheets, batches = make_sheets(course, TEACHER_BATCH), shuffled_batches(course)
    course.pose_samples(False, next(batches), sheets[0])
    tokens, entries = sheets[0].tokens.cuda(), sheets[0].entries.cuda()
    optimiser, recent = Optimiser(teacher), torch.zeros(len(Losses._fields_), dtype=torch.float64)
    turns = itertools.cycle(sheets)

    def load(held_out: bool, indices: Tensor) -> None:
        sheet = next(turns)
        sheet.copied.synchronize()
        course.pose_samples(held_out, indices, sheet)
        tokens.copy_(sheet.tokens, non_blocking=True)
        entries.copy_(sheet.entries, non_blocking=True)
        sheet.copied.record()

    def learn() -> None:
        teacher.zero_grad()
        loss, sums = score(teacher(tokens, TEACHER_BATCH), tokens, entries)
        loss.backward()
        optimiser.step()
        recent.add_(sums)

    def report(when: str) -> None:
        unseen = torch.zeros_like(recent)
        for first in range(0, held_out_count(course), TEACHER_BATCH):
            load(True, torch.arange(first, first + TEACHER_BATCH, device="cpu"))
            unseen += score(teacher(tokens, TEACHER_BATCH), tokens, entries)[1]
        trained, held_out = Losses(*recent.tolist()), Losses(*unseen.tolist())
        print(f"teacher {when}  trained {trained}  held out {held_out}", flush=True)
        recent.zero_()
        torch.save(teacher.state_dict(), options.folder / "teacher.pt")

    step = record(learn)
    for rate in schedule(options.teacher_minutes, options.teacher_rate / 1e6, report):
        load(False, next(batches))
        optimiser.rate.fill_(rate)
        step()


def held_out_count(course: Course) -> int:
    """Count the held-out positions that reports use: whole batches of the first ones."""
    return min(course.sample_count(True) // TEACHER_BATCH * TEACHER_BATCH, HELD_OUT_POSITIONS)


@torch.no_grad()
def teach_student(teacher: Teacher, course: Course, options: argparse.Namespace) -> None:
    """Fit the engine's network to the teacher, which labels a sheet while the last is learned."""
    course.use_threads(options.jobs)
    sheets, recent = make_sheets(course, STUDENT_BATCH), Losses()
    course.pose_walks(0, sheets[0])
    tokens, entries = sheets[0].tokens.cuda(), sheets[0].entries.cuda()
    logits = sheets[0].logits.cuda()

    def label() -> None:
        policy, _, value, quantiles = teacher(tokens, STUDENT_BATCH)
        logits.copy_(policy)
        entries[:, CHANCE] = value.sigmoid()
        # A quantile at random is as good as a search's score to learn the swings from.
        entries[:, SCORE] = quantiles.gather(1, torch.randint(QUANTILES, (STUDENT_BATCH, 1)))[:, 0]

    run = record(label)

    def submit(step: int) -> None:
        sheet = sheets[step % 2]
        course.pose_walks(step % WALK_GROUPS * STUDENT_BATCH, sheet)
        tokens.copy_(sheet.tokens, non_blocking=True)
        entries.copy_(sheet.entries, non_blocking=True)
        run()
        sheet.entries.copy_(entries, non_blocking=True)
        sheet.logits.copy_(logits, non_blocking=True)
        sheet.copied.record()

    def report(when: str) -> None:
        nonlocal recent
        held_out = course.examine(held_out_count(course))
        print(f"student {when}  taught {recent}  held out {held_out}", flush=True)
        recent = Losses()
        (options.folder / "student.bin").write_bytes(course.weights())

    print("student begins", flush=True)
    submit(0)
    for step, rate in enumerate(
        schedule(options.student_minutes, options.student_rate / 1e6, report)
    ):
        submit(step + 1)
        sheets[step % 2].copied.synchronize()
        course.teach(step % WALK_GROUPS * STUDENT_BATCH, sheets[step % 2], rate, recent)


def parse_options() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--programs", type=Path, default=ROOT / "build/bin", help="their folder")
    parser.add_argument(
        "--start", type=Path, default=ROOT / "lib/eval/weights.bin", help="the student's weights"
    )
    for name, default, meaning in (
        ("jobs", os.cpu_count(), "cores for the student"),
        ("teacher-minutes", 6.5, "time to train the teacher"),
        ("student-minutes", 17.0, "time to teach the student"),
        ("teacher-rate", 5000, "its learning rate in millionths"),
        ("student-rate", 3000, "its learning rate in millionths"),
        ("blocks", Size.blocks, "the teacher's depth"),
        ("cell", Size.cell, "the teacher's channels for a cell"),
    ):
        parser.add_argument(
            f"--{name}", type=type(default), default=default, metavar="N", help=meaning
        )
    return parser.parse_args()


def distil(options: argparse.Namespace) -> None:
    """Run the stages that have been given time."""
    torch.set_default_device("cuda")
    torch.set_float32_matmul_precision("high")
    module, shards = options.programs / "gomoku-course.so", options.folder / "shards"
    course = Course(module.resolve(), options.start, shards, WALK_GROUPS * STUDENT_BATCH)
    course.read_new_shards()
    if course.sample_count(False) < TEACHER_BATCH:
        raise RuntimeError(f"{shards} has too few positions to learn from")
    print(f"{course.sample_count(False)} positions  start {course.examine(held_out_count(course))}")
    teacher = Teacher(Size(options.blocks, options.cell), course.feature_parts())
    saved = options.folder / "teacher.pt"
    if saved.exists() or options.teacher_minutes <= 0:
        teacher.load_state_dict(torch.load(saved))
    if options.teacher_minutes > 0:
        train_teacher(teacher, course, options)
    if options.student_minutes > 0:
        course.read_new_shards()
        teach_student(teacher, course, options)


if __name__ == "__main__":
    try:
        distil(parse_options())
    except (OSError, RuntimeError) as error:
        sys.exit(f"distil.py: {error}")

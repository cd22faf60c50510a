#!/usr/bin/env python3
"""Play, fit, match and promote, generation after generation. Run it again to resume.

FOLDER holds all the state: shards/, a file of weights for each generation, best.bin, history.tsv,
and seconds.log, with the processor time of every program that has finished.
"""

import argparse
import csv
import os
import re
import secrets
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COLUMNS = ("generation", "core_hours", "shards", "result", "gain", "promoted", "elo")
SEED_BITS = 48  # so that machines which share a folder never play the same shard
POLL_SECONDS = 0.2
LOWEST_PRIORITY = 19
MATCH_RESULT = re.compile(r"challenger vs best: (\+\d+ -\d+ =\d+), [\d.]+%, Elo ([-+]?\d+|[-+]inf)")


class Trainer:
    """One machine's part in the training that a folder holds."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.folder: Path = options.folder
        self.best = self.folder / "best.bin"
        self.history = self.folder / "history.tsv"
        self.seconds = self.folder / "seconds.log"
        self.needs_a_core = threading.Event()
        self.ending = threading.Event()
        self.running: set[subprocess.Popen[bytes]] = set()
        (self.folder / "shards").mkdir(parents=True, exist_ok=True)
        if not self.best.exists():
            self.promote(options.start)

    def promote(self, weights: Path) -> None:
        """Replace the best weights at a stroke, since players may be reading them."""
        partial = self.folder / f"best.{os.getpid()}.part"
        shutil.copyfile(weights, partial)
        partial.replace(self.best)

    def run(self, program: str, *arguments: object) -> str:
        """Run one of the project's programs, note its processor time, and return its output."""
        command = [str(self.options.programs / program), *map(str, arguments)]
        with tempfile.TemporaryFile("w+") as output:
            process = subprocess.Popen(command, stdout=output, stderr=output)
            self.running.add(process)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            self.running.discard(process)
            output.seek(0)
            text = output.read()
        with self.seconds.open("a") as log:
            print(f"{usage.ru_utime + usage.ru_stime:.2f}", program, file=log)
        if process.returncode != 0:
            raise RuntimeError(f"{program} failed: {text.strip()}")
        return text

    def play(self, core: int) -> None:
        """Play shards with the best weights. The first core makes way for fits and matches."""
        while not self.ending.is_set():
            if core == 0 and self.needs_a_core.is_set():
                time.sleep(POLL_SECONDS)
                continue
            self.run(
                "gomoku-self-play",
                self.folder / "shards",
                f"--first={secrets.randbits(SEED_BITS)}",
                f"--games={self.options.shard_games}",
                f"--nodes={self.options.nodes}",
                f"--weights={self.best}",
            )

    def shards(self) -> list[Path]:
        """List the finished shards, oldest first."""
        return sorted(self.folder.glob("shards/*.games"), key=lambda path: path.stat().st_mtime)

    def past(self) -> list[dict[str, str]]:
        """Read the generations so far."""
        if not self.history.exists():
            return []
        with self.history.open(newline="") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def match(self, challenger: Path, seed: int) -> tuple[str, float]:
        """Return the challenger's result against the best weights, and its lead in Elo."""
        adapter = self.options.programs / "pbrain-libgomoku"
        with tempfile.TemporaryDirectory() as scratch:
            report = self.run(
                "gomoku-match",
                shlex.join([str(adapter), f"--weights={challenger}"]),
                "name=challenger",
                shlex.join([str(adapter), f"--weights={self.best}"]),
                "name=best",
                f"--nodes={self.options.nodes}",
                f"--opening-nodes={self.options.nodes}",
                f"--games={self.options.match_games}",
                f"--seed={seed}",
                f"--results={scratch}/results.tsv",
            )
        found = MATCH_RESULT.search(report)
        if not found:
            raise RuntimeError(f"gomoku-match gave no result: {report.strip()}")
        return found[1], float(found[2])

    def breed(self, past: list[dict[str, str]]) -> None:
        """Fit a challenger on the newest games, and promote it if it wins its match."""
        generation, shards = len(past) + 1, self.shards()
        challenger = self.folder / f"{generation}.bin"
        # Even a challenger that lost has learned more than the best weights.
        start = self.folder / f"{generation - 1}.bin"
        if not challenger.exists():
            losses = self.run(
                "gomoku-fit",
                *shards[-self.options.window :],
                f"--start={start if start.exists() else self.best}",
                f"--epochs={self.options.epochs}",
                f"--rate={self.options.rate}",
                f"--seed={generation}",
                f"--output={challenger}",
            )
            print(losses.splitlines()[-1], flush=True)
        result, gain = self.match(challenger, generation)
        elo = (float(past[-1]["elo"]) if past else 0) + max(gain, 0)
        seconds = sum(float(line.split()[0]) for line in self.seconds.read_text().splitlines())
        row = generation, f"{seconds / 3600:.2f}", len(shards), result, gain, int(gain > 0), elo
        if gain > 0:
            self.promote(challenger)
        with self.history.open("a", newline="") as file:
            csv.writer(file, delimiter="\t").writerows([row] if past else [COLUMNS, row])
        print(*map("{} {}".format, COLUMNS, row), sep=", ", flush=True)

    def lead(self, players: list[Future[None]]) -> None:
        """Breed a generation whenever enough new shards are in, until a player fails."""
        while len(past := self.past()) < self.options.generations:
            for player in players:
                if player.done():
                    player.result()
            wanted = (int(past[-1]["shards"]) if past else 0) + self.options.new_shards
            if self.options.play_only or len(self.shards()) < wanted:
                self.needs_a_core.clear()
                time.sleep(POLL_SECONDS)
            else:
                self.needs_a_core.set()
                self.breed(past)

    def train(self) -> None:
        """Keep every core busy until the last generation or a signal."""
        with ThreadPoolExecutor(self.options.jobs) as pool:
            players = [pool.submit(self.play, core) for core in range(self.options.jobs)]
            try:
                self.lead(players)
            finally:
                self.ending.set()
                for process in list(self.running):
                    process.terminate()


def parse_options() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--programs", type=Path, default=ROOT / "build/bin", help="their folder")
    parser.add_argument(
        "--start", type=Path, default=ROOT / "lib/eval/weights.bin", help="the first best weights"
    )
    parser.add_argument("--play-only", action="store_true", help="only add shards to the folder")
    for name, default, meaning in (
        ("jobs", os.cpu_count(), "cores to use"),
        ("generations", 1000, "stop once the folder has so many"),
        ("nodes", 3000, "nodes a move"),
        ("shard-games", 250, "games in a shard"),
        ("new-shards", 200, "new shards for each generation"),
        ("window", 1000, "the newest shards that a fit learns from"),
        ("epochs", 2, "passes of a fit"),
        ("rate", 200, "a fit's learning rate in millionths; more suits young weights"),
        ("match-games", 1000, "games of a challenger's match"),
    ):
        parser.add_argument(f"--{name}", type=int, default=default, metavar="N", help=meaning)
    return parser.parse_args()


def main() -> None:
    """Train at the lowest priority, and end on a signal with every program stopped."""
    options = parse_options()
    os.nice(LOWEST_PRIORITY)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        Trainer(options).train()
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command resumes.")
    except (OSError, RuntimeError) as error:
        sys.exit(f"train.py: {error}")


if __name__ == "__main__":
    main()

import csv
import os
import signal
import subprocess
import sys
import time

import pytest

PROGRAMS = os.environ.get("GOMOKU_PROGRAMS")
pytestmark = pytest.mark.skipif(not PROGRAMS, reason="GOMOKU_PROGRAMS names no folder")


def command(folder, *options):
    small = "--nodes=100 --shard-games=60 --new-shards=2 --epochs=1 --match-games=20 --jobs=2"
    return ["bench/train/train.py", folder, f"--programs={PROGRAMS}", *small.split(), *options]


def test_the_loop_resumes_after_a_kill_and_promotes_only_winners(python, root, tmp_path):
    first = subprocess.Popen([sys.executable, *command(tmp_path)], cwd=root, start_new_session=True)
    while not (tmp_path / "2.bin").exists():
        assert first.poll() is None
        time.sleep(0.01)
    os.killpg(first.pid, signal.SIGKILL)
    first.wait()
    kept = {path: path.read_bytes() for path in tmp_path.glob("shards/*.games")}

    python(*command(tmp_path, "--generations=3"))
    with (tmp_path / "history.tsv").open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert [row["generation"] for row in rows] == ["1", "2", "3"]
    assert all(path.read_bytes() == games for path, games in kept.items())
    winners = [tmp_path / f"{row['generation']}.bin" for row in rows if float(row["gain"]) > 0]
    best = winners[-1] if winners else root / "lib/eval/weights.bin"
    assert (tmp_path / "best.bin").read_bytes() == best.read_bytes()


def test_a_program_that_fails_ends_the_loop_with_its_message(python, tmp_path):
    assert "damaged" in python(*command(tmp_path, "--start=README.md"), status=1)

import os
import re

import pytest
from distributed import LocalCluster

from libgomoku import Record


def test_mcts_learns(python):
    output = python("examples/python/mcts.py", "--rounds", 4, "--games", 64)
    # Without learning, both sides play the same games, and it cannot win more than half.
    assert float(re.search(r"won ([\d.]+)% of 128 games", output)[1]) > 60
    assert re.search(r"Against the levels: .*\d Elo", output)


def test_dask_plays_the_same_games_locally_and_on_a_scheduler(python, tmp_path):
    command = "examples/python/dask_self_play.py", "--games", 3, "--nodes", 300, "--size", 9
    local, remote = tmp_path / "local.sgf", tmp_path / "remote.sgf"
    python(*command, local)
    with LocalCluster(
        processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        python(*command, remote, "--scheduler", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks == 3
    assert "must be a new file" in python(*command, local, status=2)
    assert local.read_bytes() == remote.read_bytes()
    boards = [game.end().board() for game in Record.read(local)]
    assert len({board.format_moves() for board in boards if board.is_game_over()}) == 3


def test_the_benchmark_does_the_same_work_on_both_sides(python):
    output = python("bench/speed/batch_rate.py", "--games", 2, "--steps", 150)
    assert output.count("steps/s") == 3


def test_the_research_benchmark_reports_and_the_search_beats_the_bare_policy(python):
    output = python("bench/speed/research_rates.py", "--percent", 5)
    assert (output.count("simulations/s"), output.count("positions/s")) == (4, 2)
    assert float(re.search(r"([\d.]+)% won", output)[1]) > 50


@pytest.mark.filterwarnings("ignore::libgomoku.RecordWarning")
@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/research.md"])
def test_the_manual_runs(root, page, tmp_path, monkeypatch):
    programs = os.path.abspath(os.environ.get("GOMOKU_PROGRAMS", "build/bin"))
    monkeypatch.setenv("PATH", programs, prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (root / page).read_text(), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})

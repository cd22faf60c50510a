import os
import sys
import time
from pathlib import Path

import psutil
import pytest

import libgomoku
from libgomoku import Board, Brain, BrainError, BrainTimeoutError, Verdict
from libgomoku.brain import _read_result

PROGRAMS = Path(os.environ.get("GOMOKU_PROGRAMS", "build/bin"))
OURS, MOCK = PROGRAMS / "pbrain-libgomoku", PROGRAMS / "mock-brain"
HOUR = 3_600_000

RECORDER = """
import sys
with open(sys.argv[1], "a", buffering=1) as log:
    for count, line in enumerate(map(str.strip, sys.stdin)):
        print(line, file=log)
        word = line.split()[0]
        if word == "END":
            break
        if "START" in word or word == "ABOUT":
            print("OK", flush=True)
        if word in ("BEGIN", "TURN", "DONE"):
            print(f"{count % 7},{count // 7 % 5}", flush=True)
"""


def runs_in_group(process, group):
    """Orphans may stay as zombies, where nothing reaps them."""
    try:
        return os.getpgid(process.pid) == group and process.status() != psutil.STATUS_ZOMBIE
    except (ProcessLookupError, psutil.NoSuchProcess):
        return False


def assert_group_ends(group):
    deadline = time.monotonic() + 30
    while any(runs_in_group(process, group) for process in psutil.process_iter()):
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("start", [Board(9), Board(9, "renju"), Board((10, 7), "caro")], ids=repr)
def test_a_brain_plays_a_whole_game_against_the_engine(start):
    board = start.copy()
    with Brain(OURS, info={"seed": 1}) as brain:
        players = [brain, libgomoku.Engine(level=1)]
        while not board.is_game_over():
            board.push(players[board.move_count % 2].search(board, nodes=2000).move)
        assert brain.name == "libgomoku"
    assert board.outcome().winner == libgomoku.BLACK
    with pytest.raises(libgomoku.ClosedError):
        brain.search(start)


def test_it_follows_any_position_and_reads_the_figures():
    with Brain(str(OURS)) as brain:
        for moves, wins in ("h8a1i8a3j8a5", ("g8", "k8")), ("a1c4a3c5a5c6o15", ("c3", "c7")):
            found = brain.search(Board(moves=moves), depth=3)
            assert str(found.move) in wins
            assert (found.verdict, found.distance, found.win_chance) == (Verdict.WIN, 3, 1)
        found = brain.search(Board(9, moves="e5a1"), depth=2)
        assert (found.depth, found.line) == (2, (found.move,))
        assert found.nodes > 0
        assert brain.messages


def test_figures_are_read_in_other_brains_words():
    messages = ["Depth 3-5 | Eval 7", "Speed 1K | Depth 12-20 | Eval -35 | Node 1.5M | Time 1s"]
    found = _read_result(libgomoku.PASS, messages, 0)
    assert (found.depth, found.score, found.nodes) == (12, -35, 1_500_000)
    found = _read_result(libgomoku.PASS, ["good luck"], 0)
    assert (found.depth, found.score, found.nodes, found.verdict) == (0, 0, 0, Verdict.UNKNOWN)


def test_what_the_brain_is_told(tmp_path):
    log, board = tmp_path / "log", Board((9, 7), "standard")
    board["a1"], board["b1"], board["c1"], board["d1"] = "white", "black", "black", "dead"
    board.turn = "white"
    with Brain([sys.executable, "-c", RECORDER, log], info={"thread_num": 2}) as brain:
        board.push_moves([brain.search(board, time_ms=5000, nodes=9).move, "i1"])
        brain.search(board, time_ms=6000, nodes=9)
        brain.search(Board((9, 7)), clock_ms=7000)
    assert log.read_text().replace("INFO ", "").replace("\n", "|") == (
        "RECTSTART 9,7|rule 1|timeout_turn 5000|timeout_match 0|max_node 9|thread_num 2|ABOUT|"
        "time_left 2147483647|BOARD|1,6,2|0,6,1|3,6,3|2,6,2|DONE|"
        "time_left 2147483647|timeout_turn 6000|TURN 8,6|"
        "RECTSTART 9,7|rule 0|timeout_turn 7000|timeout_match 7000|thread_num 2|ABOUT|"
        "time_left 7000|BEGIN|END|"
    )


@pytest.mark.parametrize("trait", ["--chatty", "--suggest", "--no-restart"])
def test_odd_but_lawful_brains_are_served(trait):
    with Brain([MOCK, trait]) as brain:
        for _ in range(2):
            assert Board().is_legal(brain.search(Board()).move)


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        ("abort", "killed by signal 9, saying 'out of cheese'"),
        ("exit", "exited with status 3"),
        ("orphan", "exited with status 4"),
        ("close", "closed its output"),
        ("--refuse", "refused START 15: 'ERROR unsupported size'"),
        ("hello", "said 'hello' instead of a move"),
        ("7,7", "played 7,7, which is illegal: h8: the point is occupied"),
        ("15,0", "played 15,0, which is illegal"),
        ("flood-line", "instead of a move"),
    ],
)
def test_a_failure_names_its_cause(behaviour, cause):
    with Brain([MOCK, behaviour]) as brain, pytest.raises(BrainError, match=cause):
        brain.search(Board(moves="h8"), time_ms=HOUR)


@pytest.mark.parametrize("behaviour", ["hang", "flood-messages", "flood-errors"])
def test_a_late_brain_is_killed_and_the_next_search_starts_another(behaviour):
    with Brain([MOCK, "--spawn", "0,0", behaviour], tolerance_ms=0) as brain:
        board = Board()
        board.push_moves([brain.search(board, time_ms=HOUR).move, "h8"])
        group = brain._process._process.pid
        with pytest.raises(BrainTimeoutError, match="no move within 50 ms"):
            brain.search(board, time_ms=50)
        assert_group_ends(group)
        assert brain.search(Board(), time_ms=HOUR).move == 0


def test_a_path_alone_runs_in_its_own_folder(tmp_path, monkeypatch):
    script = tmp_path / "my brain" / "pbrain"
    script.parent.mkdir()
    script.write_text(f"#!{sys.executable}\nimport sys\nsys.argv[1:] = ['log']\n{RECORDER}")
    script.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    for command, options, folder in (
        ("my brain/pbrain", {}, script.parent),
        (["my brain/pbrain"], {}, script.parent),
        ("my brain/pbrain", {"folder": "."}, tmp_path),
        ([script, "--flag"], {}, tmp_path),
    ):
        with Brain(command, **options) as brain:
            brain.search(Board())
        assert list(tmp_path.rglob("log")) == [folder / "log"]
        (folder / "log").unlink()


def test_what_cannot_work_is_refused():
    with pytest.raises(BrainError, match="no-such-brain could not be started"):
        Brain("./no-such-brain").search(Board())
    with pytest.raises(BrainTimeoutError, match="no answer to START 15"):
        Brain([MOCK, "--mute"], timeout_ms=50).search(Board())
    with pytest.raises(libgomoku.InputError, match="only five in a row"):
        Brain(MOCK).search(Board(6, line_length=4))
    with pytest.raises(libgomoku.InputError, match="counting stones"):
        Brain(MOCK).search(Board(rule="renju", moves="h8--"))
    with pytest.raises(libgomoku.InputError, match="one line"):
        Brain(MOCK, info={"folder": "x\nEND"})


@pytest.mark.parametrize(
    "ending",
    [
        "brain.close(); os._exit(0)",
        "del brain; os._exit(0)",
        "pass",
        "signal.signal(signal.SIGALRM, signal.default_int_handler)\n"
        "try:\n"
        "    signal.setitimer(signal.ITIMER_REAL, 0.1)\n"
        "    brain.search(Board(moves='a15h8'), time_ms=3_600_000)\n"
        "except KeyboardInterrupt:\n"
        "    os._exit(0)",
    ],
    ids=["close", "dropped", "exit", "ctrl-c"],
)
def test_no_process_is_left_behind(python, ending):
    script = f"""
import os, signal
from libgomoku import Board, Brain
brain = Brain([{str(MOCK.resolve())!r}, "--spawn", "--linger", "0,0", "hang"])
brain.search(Board(), time_ms=3_600_000)
print(brain._process._process.pid, flush=True)
{ending}
"""
    assert_group_ends(int(python("-c", script)))

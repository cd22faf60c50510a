import operator
import os

import pytest

import libgomoku.batch
import libgomoku.gymnasium_env
import libgomoku.labelling
import libgomoku.mcts
import libgomoku.pettingzoo_env


def test_every_name_of_each_release_is_still_there(root):
    lists = list(root.glob("tests/compatibility/*/python-names.txt"))
    assert lists
    for path in lists:
        operator.attrgetter(*path.read_text().split())(libgomoku)


@pytest.mark.filterwarnings("ignore::libgomoku.RecordWarning")
def test_the_programs_of_each_releases_manual_still_run(root, tmp_path, monkeypatch):
    binaries = os.path.abspath(os.environ.get("GOMOKU_PROGRAMS", "build/bin"))
    monkeypatch.setenv("PATH", binaries, prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    programs = list(root.glob("tests/compatibility/*/python-programs.txt"))
    assert programs
    for path in programs:
        exec(compile(path.read_text(), path, "exec"), {})

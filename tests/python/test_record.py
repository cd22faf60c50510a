import pickle
import resource
import sys

import pytest

import libgomoku
from libgomoku import WHITE, Board, Record, RecordWarning

SGF = "(;GM[4]SZ[15]RU[renju]PB[Åsa]RE[W+R]LB[aa:1][bb:2];B[hh]C[a \\] b](;W[ih];B[gg])(;W[ii]))"


def test_reading_a_tree():
    record = Record.parse(SGF)
    (game,) = record
    assert (record.format, game["PB"], game["PW"], game.result()) == ("sgf", "Åsa", None, "0-1")
    assert game.values("LB") == ["aa:1", "bb:2"]
    first, second, third = game.mainline()
    assert (first.comment, first.parent, game.parent, game.move) == ("a ] b", game, None, None)
    assert [str(node.move) for node in first.variations] == ["i8", "i7"]
    assert (second.colour, game.end()) == (WHITE, third)
    assert third.board() == Board(rule="renju", moves="h8i8g9")


def test_building_saving_and_pickling(tmp_path):
    record, board = Record(), Board((9, 7), line_length=4, moves="a1b2")
    node = record.add_game(board).end().add_move("c3")
    node.comment, node.time_ms = "五子棋 \\];B[aa]", 1500
    record.save(tmp_path / "game.sgf")
    board.push("c3")
    for copy in Record.read(tmp_path / "game.sgf"), pickle.loads(pickle.dumps(record)):
        end = copy[-1].end()
        assert (end.comment, end.time_ms, end.board()) == (node.comment, 1500, board)


def test_a_lossy_format_warns_and_a_failed_save_loses_nothing(tmp_path):
    path, record = tmp_path / "game.psq", Record.parse(SGF)
    with pytest.warns(RecordWarning, match="variations, comments"):
        record.save(path)
    saved = path.read_bytes()
    assert Record.read(path, rule="renju")[0].end().board() == record[0].end().board()
    record.add_game(Board())
    with pytest.raises(libgomoku.RecordError):
        record.save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (saved, [path])


def test_encodings():
    text = "(;GM[4]SZ[15]RU[renju]{}PB[五子])"
    assert Record.parse(text.format("CA[GBK]").encode("gbk"))[0]["PB"] == "五子"
    assert Record.parse(text.format("CA[GBK]"))[0]["PB"] == "五子"
    assert Record.parse(text.format("").encode("utf-16"))[0]["PB"] == "五子"
    assert Record.parse(text.format("").encode("big5"), encoding="big5")[0]["PB"] == "五子"
    assert b"CA[UTF-8]" in Record.parse(text.format("")).to_bytes()
    with pytest.warns(RecordWarning, match="name its encoding"):
        assert Record.parse(SGF.encode("latin-1"))[0]["PB"] == "\ufffdsa"
    with pytest.raises(libgomoku.InputError, match="encoding"):
        Record().encoding = "utf-16"


def test_a_named_encoding_is_read_and_written():
    record = Record.parse("(;RU[renju]CA[latin1]PB[五子])".encode("gbk"))
    record.encoding = "gbk"
    record[0]["PW"] = "考慮]"
    other = Record()
    other.copy_game(record[0])
    for copy in record, other, Record.parse(record.to_bytes()):
        assert (copy[0]["PB"], copy[0]["PW"]) == ("五子", "考慮]")


def test_an_assumed_rule_is_told():
    with pytest.warns(RecordWarning, match=r"RU\[ours\].*assuming freestyle"):
        Record.parse("(;RU[ours])")
    with pytest.warns(RecordWarning, match="assuming freestyle"):
        record = Record.parse(str(Board(9, moves="a1e5c3")))
    assert record[0].board().position_hash() == Board(9, moves="a1e5c3").position_hash()


def test_editing():
    record = Record.parse(SGF + "(;SZ[5]RU[caro])")
    game, puzzle = record
    first = game.find("h8")
    main, other = first.variations
    assert (first.find("i7"), first.find("a1")) == (other, None)
    other.add_move("i7").promote()
    assert game.end().legal_board() == Board(rule="renju", moves="h8i7")
    other.reorder(-1)
    assert first.variations == [main, other]
    main.remove()
    game.set_values("LB", ["cc:x", "dd:]"])
    assert (game.keys()[-1], game.values("LB")) == ("LB", ["cc:x", "dd:]"])

    record.copy_game(game).rule = "standard"
    game.remove()
    puzzle.set_stone("a5", "black")
    puzzle.add_node().set_turn("black")
    assert (record[0], record[1].rule) == (puzzle, libgomoku.Rule.STANDARD)
    assert record.to_bytes(game=0) == b"(;SZ[5]RU[caro]AB[aa]\n;PL[B])\n"
    for removed in main, game:
        with pytest.raises(libgomoku.InputError, match="removed"):
            removed.end()
    for each in record:
        each.remove()
    assert len(record) == 0


def test_a_pickled_node_is_the_same_node():
    record = Record.parse(SGF + SGF)
    del record[0]
    node = record[0].find("h8").find("i8").add_move("a1")
    node.comment = "this one"
    record[0].find("h8").add_move("b1").parent.variations[0].add_move("c1")
    copy, copied_record = pickle.loads(pickle.dumps((node, record)))
    assert (copy.comment, copy.board()) == ("this one", node.board())
    assert copy == copied_record[0].find("h8").find("i8").find("a1")


@pytest.mark.skipif(sys.platform != "linux", reason="needs files without a name")
def test_a_killed_save_leaves_no_draft(tmp_path, python):
    script = f"""import os, libgomoku
os.fsync = lambda _: os._exit(9)
libgomoku.Record.parse("h8", rule="renju").save({str(tmp_path / "game.sgf")!r})"""
    python("-c", script, status=9)
    assert not list(tmp_path.iterdir())


def test_faults_name_their_place():
    with pytest.raises(libgomoku.RecordError, match="line 2, column") as caught:
        Record.parse("(;GM[4]SZ[15]\n;B[zz])")
    assert caught.value.line == 2
    game = Record.parse("(;GM[4]SZ[15]RU[renju];B[hh];W[hh])")[0]
    with pytest.raises(libgomoku.IllegalMoveError, match=r"h8: .*occupied"):
        game.end().board()
    with pytest.raises(libgomoku.InputError, match="'SZ'"):
        game["SZ"] = "9"
    with pytest.raises(IndexError):
        Record()[0]


def test_a_full_disk_leaves_the_old_file(tmp_path):
    path = tmp_path / "game.sgf"
    path.write_text("old")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    record = Record.parse(SGF)
    resource.setrlimit(resource.RLIMIT_FSIZE, (8, usual[1]))
    try:
        with pytest.raises(OSError, match=r"game\.sgf"):
            record.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_stated_encoding_outranks_the_assumed_one():
    record = Record()
    record.encoding = "gbk"
    record.add_game(Board())["PB"] = "五子"
    assert Record.parse(record.to_bytes())[0]["PB"] == "五子"


def test_a_warning_names_the_callers_line(tmp_path):
    with pytest.warns(RecordWarning) as caught:
        Record.parse(SGF).save(tmp_path / "game.psq")
    assert {warning.filename for warning in caught} == {__file__}


def test_the_values_of_a_property_take_one_pass(monkeypatch):
    game, texts = Record().add_game(Board()), ["", "]", *map(str, range(1000))]
    game.set_values("XY", texts)
    calls, by_index = [], libgomoku.capi.record_property.unchecked
    monkeypatch.setattr(
        libgomoku.capi.record_property, "unchecked", lambda *a: calls.append(a) or by_index(*a)
    )
    assert game.values("XY") == texts
    assert len(calls) < 10

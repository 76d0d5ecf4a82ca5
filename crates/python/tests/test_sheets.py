import json
import os
import subprocess

import pytest

import scorekeep
from scorekeep import bowling

LEAGUE = """Week,Bowler,Game,Score
1,Ana,X 7/ 9- X -8 8/ -6 X X X81,191
1,Zoë,,150
""".encode()


def command(*arguments):
    ran = subprocess.run(
        [os.environ["SCOREKEEP"], "bowling", *arguments, "--json"],
        input=LEAGUE,
        capture_output=True,
        check=True,
    )
    return [json.loads(line) for line in ran.stdout.splitlines()]


def test_a_path_and_bytes_give_the_commands_games(tmp_path):
    path = tmp_path / "league.csv"
    path.write_bytes(LEAGUE)
    games = [{**game, "sheet": None} for game in command("sheet")]
    assert len(games) == 2
    for file in [path, str(path), LEAGUE]:
        assert bowling.sheet(file).rows == games


def test_the_figures_are_the_commands():
    figures = bowling.stats(LEAGUE, handicap="90%230")
    assert figures.rows == command("stats", "--handicap", "90%230")
    assert figures.notes[0] == bowling.Note(
        "the written total is 191, but the balls make 167", None, 2
    )


def test_a_note_names_the_keyword_that_settles_it():
    file = "Name,Score\n前田,100\n".encode("shift_jis")
    assert "`encoding`" in bowling.sheet(file).notes[0].message
    assert bowling.sheet(file, encoding="shift_jis").rows[0]["bowler"] == "前田"


def test_what_cannot_be_read_says_why():
    with pytest.raises(
        scorekeep.Error, match="row 2: cell D2: the written total is 191"
    ) as refusal:
        bowling.stats(LEAGUE, strict=True)
    assert refusal.value.code == "mismatch"
    with pytest.raises(FileNotFoundError, match="nowhere"):
        bowling.sheet("nowhere.csv")
    with pytest.raises(OSError, match="damaged"):
        bowling.sheet(b"PK\x03\x04")
    with pytest.raises(TypeError, match="a path or bytes"):
        bowling.sheet(7)

import json
import os
import subprocess
from pathlib import Path

import pytest

import scorekeep
from scorekeep import bowling

LEAGUE = Path(__file__).parents[3] / "examples" / "league.csv"


def command(*arguments):
    ran = subprocess.run(
        [os.environ["SCOREKEEP"], "bowling", *arguments, "--json", LEAGUE],
        capture_output=True,
        check=True,
    )
    return [json.loads(line) for line in ran.stdout.splitlines()]


def test_a_path_and_bytes_give_the_commands_games():
    games = [{**game, "sheet": None} for game in command("sheet")]
    assert len(games) == 9
    for file in [LEAGUE, str(LEAGUE), LEAGUE.read_bytes()]:
        assert bowling.sheet(file).rows == games


def test_the_figures_are_the_commands():
    figures = bowling.stats(LEAGUE, handicap="90%230")
    assert figures.rows == command("stats", "--handicap", "90%230")
    assert figures.notes[0] == bowling.Note(
        "the written total is 191, but the balls make 201", None, 12
    )


def test_a_note_names_the_keyword_that_settles_it():
    file = "Name,Score\n前田,100\n".encode("shift_jis")
    assert "`encoding`" in bowling.sheet(file).notes[0].message
    assert bowling.sheet(file, encoding="shift_jis").rows[0]["bowler"] == "前田"


def test_what_cannot_be_read_says_why():
    with pytest.raises(scorekeep.Error, match="row 12: cell .*191") as refusal:
        bowling.stats(LEAGUE, strict=True)
    assert refusal.value.code == "mismatch"
    with pytest.raises(FileNotFoundError, match="nowhere.csv"):
        bowling.sheet("nowhere.csv")
    with pytest.raises(OSError, match="damaged"):
        bowling.sheet(b"PK\x03\x04")
    with pytest.raises(TypeError, match="a path or bytes"):
        bowling.sheet(7)

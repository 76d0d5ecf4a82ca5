import io
import json
import zipfile

import pytest

import scorekeep
from scorekeep import bowling

WEEKS = {
    "week1.csv": "Lane,Team,Bowler,Entering,Score\n1,Owls,Zoë,180,150\n2,Bats,Ben,,160\n",
    "week2.csv": "Lane,Team,Bowler,Score\n1,Owls,Zoe,170\n2,Bats,Ben,a\n",
}
RULES = 'handicap = "90%220"\nnegative_handicap = true\nhalves = [1]\n[points]\ngame = 0.5\n'
RULES += '[[adjustments]]\nweek = 1\nteam = "Owls"\nwon = -0.5\nwhy = "Late"\n'
KEYS = {
    "handicap": "90%220",
    "negative_handicap": True,
    "halves": (1,),
    "points": {"game": 0.5},
    "adjustments": [{"week": 1, "team": "Owls", "won": -0.5, "why": "Late"}],
}


@pytest.fixture
def files(tmp_path):
    for name, text in {**WEEKS, "rules.toml": RULES}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_every_form_of_the_season_is_the_commands(files, command):
    weeks = sorted(files.glob("*.csv"))
    season = bowling.league(iter(weeks), rules=files / "rules.toml")

    def printed(*options):
        return command(
            "bowling", "league", "--rules", files / "rules.toml", *weeks, *options
        )

    assert season.to_dict() == json.loads(printed("--json"))
    assert (season.week, season.teams) == (2, season.to_dict()["teams"])
    assert season.sheet() == printed().rstrip()
    assert season.html() == printed("--html")
    assert season.csv() == printed("--csv")
    assert season.explain() == printed("--explain").rstrip()
    assert season.explain("ben") == printed("--only", "Ben").rstrip()
    assert season.sheet("recaps") == printed("--recaps").rstrip()
    assert season.csv("season_end") == printed("--season-end", "--csv")
    assert season.html("record", bowler="ben") == printed("--record", "Ben", "--html")
    with zipfile.ZipFile(io.BytesIO(season.xlsx())) as workbook:
        assert b">Late<" in workbook.read("xl/sharedStrings.xml")
    for kind, bowler in [("record", None), ("record", "Nobody"), ("final", None)]:
        with pytest.raises(scorekeep.Error):
            season.sheet(kind, bowler=bowler)
    first = bowling.league(weeks, rules=KEYS, week=1)
    assert first.to_dict() == json.loads(printed("--json", "--week", 1))


def test_rules_are_a_file_or_its_keys(files, command):
    printed = command(
        "bowling", "league", "--print-rules", "--rules", files / "rules.toml"
    )
    assert bowling.league_rules(KEYS) == printed
    with pytest.raises(scorekeep.Error, match="`handicap` is a key"):
        bowling.league_rules({"handicp": "none"})
    with pytest.raises(scorekeep.Error, match=r"adjustments\[0\]: .* no `team`"):
        bowling.league_rules({"adjustments": [{"week": 1}]})
    (files / "bad.toml").write_text("games = 3\nvacancy = 999")
    with pytest.raises(scorekeep.Error, match=r"bad\.toml, line 2: `vacancy`"):
        bowling.league_rules(files / "bad.toml")


def test_notes_and_errors_name_the_file_and_row(files):
    [note] = bowling.league(sorted(files.glob("*.csv"))).notes
    assert (note.file, note.row) == (str(files / "week2.csv"), 2)
    assert "one letter from `Zoë`" in note.message
    [note] = bowling.league([files / "week1.csv"] * 2).notes
    assert "given twice" in note.message
    copy = files / "copy of week1.csv"
    copy.write_bytes((files / "week1.csv").read_bytes())
    with pytest.raises(
        scorekeep.Error, match=r"week1\.csv, row 2: this game is in another file"
    ):
        bowling.league([files / "week1.csv", copy])
    with pytest.raises(scorekeep.Error, match=r"row 2: .* have no week"):
        bowling.league(WEEKS["week1.csv"].encode())


def test_the_schedule_is_the_commands(command):
    lines = command("bowling", "schedule", 7, "--weeks", 9, "--json").splitlines()
    assert bowling.schedule(7, 9) == [json.loads(line) for line in lines]
    for teams, weeks in [(1, 1), (-4, 1), (4, 0)]:
        with pytest.raises(scorekeep.Error):
            bowling.schedule(teams, weeks)

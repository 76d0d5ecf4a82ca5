import json

import pytest

import scorekeep
from scorekeep import riichi

NIGHT = "Cup\nGame,Ana,Ben,Cy,Dee,Eve\n1,40,30,20,10,\n2,18,,12,25,45\n"


def test_every_form_of_the_standings_is_the_commands(tmp_path, command):
    path = tmp_path / "night.csv"
    path.write_text(NIGHT, encoding="utf-8")
    standings = riichi.standings([path, path], rules="m-league", best=1, min_games=2)

    def printed(*options):
        counting = ["--rules", "m-league", "--best", 1, "--min-games", 2]
        return command("riichi", "standings", path, *counting, *options)

    assert standings.to_dict() == json.loads(printed("--json"))
    assert standings.sheet("Cup") == printed("--title", "Cup").rstrip()
    assert standings.explain("ana") == printed("--only", "Ana").rstrip()
    assert (standings.csv(), standings.html()) == (printed("--csv"), printed("--html"))
    assert (standings.games, standings.players[0]["sum"]) == (2, 60.0)
    assert ["twice" in note.message for note in standings.notes] == [False, True]


def test_every_form_of_a_seating_is_the_commands(command):
    seating = riichi.seating(18, 4)

    def printed(*options):
        return command("riichi", "seating", 18, "--rounds", 4, *options)

    assert seating.rounds == [
        json.loads(line) for line in printed("--json").splitlines()
    ]
    assert (seating.csv(), seating.html()) == (printed("--csv"), printed("--html"))
    assert (seating.sheet(), seating.repeats) == (printed().rstrip(), 0)
    assert (
        riichi.seating(list("ABCD"), 2).rounds
        == riichi.seating(b"A\nB\nC\nD", 2).rounds
    )


def test_a_round_after_the_standings_warns_of_a_newcomer():
    standings = riichi.standings(NIGHT.encode())
    assert riichi.seating(after=standings).rounds[0]["out"] == ["Cy"]
    with pytest.warns(
        UserWarning, match="`Fay` has played no game|leaves out `Dee` and `Eve`"
    ):
        riichi.seating(["Ana", "Ben", "Cy", "Fay"], after=standings)


def test_what_is_wrong_is_refused():
    with pytest.raises(scorekeep.Error, match="row 3: the scores add up to 99000"):
        riichi.standings(NIGHT.replace("10,", "9,").encode())
    with pytest.raises(scorekeep.Error, match="two players are called"):
        riichi.seating(["Ana", "Ben", "Cy", "ANA"], 1)
    with pytest.raises(scorekeep.Error, match="best"):
        riichi.standings(NIGHT.encode(), best=0)
    with pytest.raises(TypeError):
        riichi.seating(16)

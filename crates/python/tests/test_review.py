import dataclasses
import json

import pytest

import scorekeep
from scorekeep import riichi

# Ana could be ready, but throws the 5s that she has just drawn, and Ben wins on it.
LOG = """{"name": ["Ana", "Ben", "Cy", "Dee"], "log": [[
    [0, 0, 0], [25000, 25000, 25000, 25000], [41], [],
    [12, 13, 14, 15, 16, 17, 22, 22, 23, 24, 36, 37, 43], [35], [60],
    [12, 13, 14, 15, 16, 17, 22, 22, 23, 24, 25, 36, 37], [], [],
    [11, 11, 18, 18, 19, 21, 21, 28, 28, 29, 31, 31, 39], [], [],
    [19, 19, 29, 29, 39, 39, 41, 41, 46, 46, 47, 47, 33], [], [],
    ["和了", [-2000, 2000, 0, 0], [1, 0, 1]]]]}"""


def test_a_review_is_the_commands(command):
    def said(*options):
        return command("riichi", "review", "--player", "Ana", *options, stdin=LOG)

    review, written = riichi.review(LOG, "ana"), json.loads(said("--json"))
    assert review.to_dict() == written
    assert [dataclasses.asdict(slip) for slip in review.slips] == written["slips"]
    assert (review.player, review.judged, review.slips[0].better) == ("Ana", 1, "3z")
    assert (f"{review}\n", review.html()) == (said(), said("--html"))
    assert f"{review.explain()}\n" == said("--explain")


def test_without_a_player_everyone_is_reviewed():
    assert [review.discards for review in riichi.review(LOG)] == [1, 0, 0, 0]


def test_a_log_is_audited_under_its_rules():
    with pytest.raises(scorekeep.Error, match="E1, event 3") as refusal:
        riichi.review(LOG.replace("2000", "3900"), "Ana")
    assert refusal.value.code == "mismatch"
    with pytest.raises(scorekeep.Error, match="scores"):
        riichi.review(LOG, rules="wrc-2025")
    with pytest.raises(scorekeep.Error, match="not at this table"):
        riichi.review(LOG, "Eve")


def test_a_log_that_stops_short_gives_a_warning():
    with pytest.warns(UserWarning, match="stops here"):
        riichi.review(LOG.replace('"和了"', '"不明"'), "Ana")

import json
from functools import partial

import pytest
from test_like_the_command import assert_alike

from scorekeep import riichi

HAND = "2367m13458p22679s"
REQUESTS = [
    {"hand": HAND, "against": "9m1z4p8s5m", "passed": "3s", "dora": "1z"},
    {"hand": HAND, "against": ["9m1z", ["4p", "5sr"]], "passed": ["", "2m"]},
    {"hand": "119m2340p66789s44z", "against": "1s", "rules": "tenhou-3p", "kita": 1},
    {"hand": HAND, "against": "222s"},
    {"hand": HAND, "against": ["1z", "2z"], "passed": "3z"},
]


@pytest.mark.parametrize(
    ("function", "question"),
    [(riichi.danger, "danger"), (riichi.discards, "discard"), (riichi.odds, "odds")],
)
def test_the_danger_is_the_commands(answers, function, question):
    calls = [partial(function, **request) for request in REQUESTS]
    assert_alike(calls, answers(f"riichi {question}", map(json.dumps, REQUESTS)), 3)


def test_a_batch_takes_its_players_from_the_item_or_the_keywords():
    batch = riichi.danger_many([HAND, {"hand": HAND, "against": "9s"}], against="4p")
    assert [each.tiles[0].tile for each in batch] == ["4p", "9s"]


def test_only_what_chooses_a_discard_takes_a_riichi():
    with pytest.raises(TypeError):
        riichi.waits("2s", against="1z")
    with pytest.raises(TypeError, match="against"):
        riichi.danger(HAND, against=5)

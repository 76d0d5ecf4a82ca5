import json
import multiprocessing
import warnings
from functools import partial

import pytest
from test_like_the_command import assert_alike

from scorekeep import Error, riichi

READY = "234567m22345p67s"
REQUESTS = [
    {"hand": READY},
    {"hand": "234067m22345p679s", "dora": "8s", "seat": "e", "honba": 1},
    {"hand": "2356m4478p1z6s (777z)", "seen": ["1m", "5mr"], "draws": 7, "detours": 0},
    {"hand": "119m2340p66789s44z", "rules": "tenhou-3p", "kita": 1, "draws": 27},
    {"hand": READY, "detours": 3},
    {"hand": READY, "draws": 19},
    {"hand": "22345p67s"},
]


def test_the_odds_are_the_commands(answers):
    calls = [partial(riichi.odds, **request) for request in REQUESTS]
    assert_alike(calls, answers("riichi odds", map(json.dumps, REQUESTS)), 4)


def test_a_batch_keeps_its_order_and_stops_at_its_first_bad_item():
    requests = [{"id": 1, "hand": READY, "draws": 1 + at % 18} for at in range(100)]
    expected = [riichi.odds(READY, draws=each["draws"], detours=0) for each in requests]
    assert riichi.odds_many(requests, detours=0) == expected
    with pytest.raises(Error) as refusal:
        riichi.odds_many([*requests, "147m258p369s1234z", "1x"], detours=0)
    assert (refusal.value.code, refusal.value.index) == ("too_far", 100)


@pytest.mark.skipif(
    "fork" not in multiprocessing.get_all_start_methods(), reason="no fork"
)
def test_a_batch_works_in_a_process_that_was_forked_after_one():
    expected = riichi.odds_many([READY])
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(riichi.odds_many, ([READY],)).get(60) == expected


def test_the_odds_take_no_yaku():
    with pytest.raises(TypeError):
        riichi.odds(READY, riichi=True)


def test_pasted_tiles():
    assert riichi.waits(["4s", "5sr", "P", "P"], dora=("3s",), seen=[]) == riichi.waits(
        "40s55z", dora="3s"
    )
    assert (
        riichi.score(["2m", "3m", "4m", "5mr", "67m", "22345p", "678s"]).points == 3900
    )
    with pytest.raises(Error, match="item 1"):
        riichi.shanten(["1", "P"])
    with pytest.warns(UserWarning, match="comment"):
        riichi.waits("23m456p789s11z # 444m")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        riichi.waits("23m456p789s11z # my hand")


def test_a_red_five_and_a_dora_are_told():
    assert riichi.waits(READY).tiles[0].red == riichi.RedFive(1, 3900, 5200)
    assert riichi.discards(READY + "9s", dora="8s").discards[0].dora == 1


def test_limits_by_name(command):
    for size, options in [("mangan", {}), ("2x yakuman", {"pao": True}), ("3 30", {})]:
        flags = [f"--{name}" for name in options]
        expected = json.loads(command("riichi", "points", size, *flags, "--json"))
        assert_alike([partial(riichi.points, size, **options)], [expected], 1)


def test_plain_counts_are_read_like_any_others():
    class Count(int):
        pass

    counts = [3, 1, 1, 1, 4, 1, 1, 0, 2] + [0] * 25
    others = [Count(count) for count in counts]
    assert (
        riichi.shanten(counts)
        == riichi.shanten(tuple(counts))
        == riichi.shanten(others)
    )
    for wrong, refusal in [
        (True, TypeError),
        (1.0, TypeError),
        (5, Error),
        (-1, Error),
    ]:
        with pytest.raises(refusal):
            riichi.shanten([3, wrong, *counts[2:]])
    with pytest.raises(Error):
        riichi.shanten([*counts, 0])


def test_furiten_and_a_missing_yaku_are_told():
    found = riichi.odds("2345m123789p5678s", river="2m", seen="58s", detours=0)
    furiten = {choice.tile: choice.furiten for choice in found.discards}
    assert furiten == {"2m": False, "5m": False, "5s": True, "8s": True}
    assert not found.lacks_yaku
    assert riichi.odds("2356m44p55z19s (789p)", detours=0).lacks_yaku

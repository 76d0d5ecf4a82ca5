import itertools
import signal
import sys
import threading

import deals
import numpy as np
import pytest

from scorekeep import Error, bowling, mahjong, riichi, shelf

WIN = "234567m22345p678s"
READY = "234567m22345p67s"

BATCHES = [
    (bowling.score_many, bowling.score, ["X 5/ 9-", [10, 7, 3]]),
    (mahjong.score_many, mahjong.score, ["22233355777888", "12344556678889"]),
    (mahjong.waits_many, mahjong.waits, ["1223334455678", "1112345678999"]),
    (riichi.score_many, riichi.score, [WIN, "11223344556677z"]),
    (riichi.shanten_many, riichi.shanten, [WIN, deals.counts(READY)]),
    (riichi.waits_many, riichi.waits, [READY, deals.counts("1112p")]),
    (riichi.discards_many, riichi.discards, [WIN, deals.counts("11125p")]),
]


@pytest.mark.parametrize(("many", "one", "items"), BATCHES)
def test_a_batch_is_each_call_in_order(many, one, items):
    assert many(items) == many(iter(items)) == [one(item) for item in items]
    assert many(items) != many(items[::-1])
    assert many([]) == []


@pytest.mark.parametrize(("many", "one", "items"), BATCHES)
def test_an_error_names_the_first_bad_item(many, one, items):
    with pytest.raises(Error, match=r"^item 2: ") as raised:
        many([*items, "?", None])
    assert raised.value.index == 2
    with pytest.raises(TypeError, match=r"^item 2: "):
        many([*items, None, "?"])
    with pytest.raises(TypeError, match="must be a list"):
        many(items[0])


@pytest.mark.parametrize("length", [16_383, 16_384, 16_385, 40_000])
def test_a_long_batch_keeps_its_count(length):
    assert riichi.shanten_many([READY] * length + [WIN]) == [0] * length + [-1]
    for bad in "?", None:
        with pytest.raises((Error, TypeError), match=f"^item {length}: "):
            riichi.shanten_many([READY] * length + [bad])


def test_an_items_keywords_replace_the_calls():
    items = [
        WIN,
        {"hand": WIN, "riichi": False},
        {"hand": WIN, "flags": []},
        {"hand": WIN, "ippatsu": True, "dora": "9m", "flags": ["double_riichi"]},
        {"hand": WIN, "dora": None},
    ]
    scores = riichi.score_many(items, riichi=True, dora="1m")
    assert [score.han for score in scores] == [4, 3, 3, 5, 4]


@pytest.mark.parametrize("item", [{"hand": WIN, "seen": "1m"}, {"tsumo": True}, {1: 2}])
def test_an_item_has_a_hand_and_only_the_calls_keywords(item):
    with pytest.raises(TypeError, match=r"^item 0: "):
        riichi.score_many([item])


@pytest.mark.parametrize(
    ("call", "items"),
    [
        *[(many, items * 5000) for many, _, items in BATCHES],
        (riichi.shanten_many, np.array([deals.counts(WIN)] * 100_000, np.uint8)),
        (shelf.taken, [1, 3] * 100_000),
    ],
)
def test_other_threads_run_meanwhile(call, items):
    """With no switch by the clock, the other thread runs only if the call lets go of the GIL."""
    call(items)
    started, ran = threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(started.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        started.set()
        assert any(call(items) is not None and ran for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.parametrize(
    ("batch", "hand", "count"),
    [
        (riichi.odds_many, "1249m37p2235s5567z", 10**9),
        (riichi.discards_many, "245568m245568p77s", 10**9),
    ],
)
def test_a_signal_ends_a_batch_that_would_take_minutes(batch, hand, count):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGALRM, interrupt)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        with pytest.raises(KeyboardInterrupt):
            batch(itertools.repeat(hand, count))
    finally:
        signal.signal(signal.SIGALRM, before)

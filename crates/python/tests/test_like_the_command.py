"""Each answer is the command's: as a dict, as attributes, once pickled, and explained."""

import dataclasses
import itertools
import json
import pickle
import random
from functools import partial

import deals
import pytest

from scorekeep import Error, bowling, mahjong, riichi, shelf


def assert_fields(result, expected):
    """What the JSON leaves out is None."""
    if isinstance(expected, list):
        assert isinstance(result, list)
        for item, expected_item in zip(result, expected, strict=True):
            assert_fields(item, expected_item)
    elif isinstance(expected, dict) and not isinstance(result, dict):
        if dataclasses.is_dataclass(result):
            names = {field.name for field in dataclasses.fields(result)}
        else:
            names = {name for name in dir(result) if not name.startswith("_")}
            names -= {"to_dict", "explain"}
        assert names >= expected.keys()
        for name in names:
            assert_fields(getattr(result, name), expected.get(name))
    else:
        assert (type(result), result) == (type(expected), expected)


def assert_alike(calls, expected, least_answered):
    answered = 0
    for call, answer in zip(calls, expected, strict=True):
        if "error" in answer:
            with pytest.raises(Error) as refusal:
                call()
            assert refusal.value.code == answer["error"]["code"], call
            continue
        result = call()
        assert result.to_dict() == answer, call
        assert_fields(result, answer)
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, hash(copy), repr(copy)) == (result, hash(result), repr(result))
        assert copy.explain() == result.explain()
        answered += 1
    assert answered >= least_answered


@pytest.mark.parametrize(
    ("options", "keywords"),
    [
        ("", {}),
        ("--strict", {"strict": True}),
        ("--variant candlepin", {"variant": "candlepin"}),
        ("--variant duckpin", {"variant": "duckpin"}),
        ("--variant fivepin", {"variant": "fivepin"}),
        ("--variant current-frame", {"variant": "current-frame"}),
        ("--no-tap 8", {"no_tap": 8}),
    ],
)
def test_games(answers, options, keywords):
    deal = random.Random(10)
    frames = [
        "X",
        "X",
        "7/",
        "9-",
        "(8)1",
        "G/",
        "F5",
        "--",
        "8",
        "9",
        "532",
        "H/",
        "L--",
        "A22",
        "55-",
        "73",
    ]
    games = [" ".join(deal.choices(frames, k=deal.randint(2, 5))) for _ in range(500)]
    games += ["X " * strikes for strikes in range(1, 14)]
    expected = answers(f"bowling --notation marks {options}", games)
    score = partial(bowling.score, notation="marks", **keywords)
    least = 1 if "strict" in keywords else 30
    assert_alike([partial(score, game) for game in games], expected, least)

    pins = [
        deal.choices([0, 0, 0, 2, 3, 5, 8, 10], k=deal.randint(2, 22))
        for _ in range(500)
    ]
    pins += [[0] * balls for balls in range(19, 32)]
    expected = answers(f"bowling --notation pins {options}", pins)
    assert_alike(
        [partial(bowling.score, game, **keywords) for game in pins], expected, least
    )


def test_every_leave(answers):
    leaves = [
        list(pins)
        for size in range(1, 11)
        for pins in itertools.combinations(range(1, 11), size)
    ]
    calls = [partial(bowling.leave, pins) for pins in leaves]
    assert_alike(calls, answers("bowling leave", leaves), 1023)


@pytest.mark.parametrize("idle", ["use", "keep"])
def test_shelves(answers, idle):
    for commands in ["1 3 2 1 4", "3 1 3", "4 4", "2 1 4 4 3 2 " * 20]:
        expected = answers(f"shelf --no-count --idle {idle}", [commands])
        assert_alike([partial(shelf.run, commands, idle=idle)], expected, 1)
        numbers = [int(word) for word in commands.split()]
        assert shelf.taken(numbers, idle=idle) == expected[0]["taken"]


@pytest.mark.parametrize(
    ("arguments", "ask", "size"),
    [("mahjong", mahjong.score, 14), ("mahjong waits", mahjong.waits, 13)],
)
def test_one_suit_hands(answers, arguments, ask, size):
    hands = deals.closed_hands(1000, size, list("123456789"))
    expected = answers(arguments, hands)
    assert_alike([partial(ask, hand) for hand in hands], expected, 50)
    assert_alike([partial(ask, list(map(int, hand))) for hand in hands], expected, 50)


def test_waits_in_three_suits(answers):
    hands = ["11123m555p78999s", "19m19p123456789s"]
    calls = [partial(mahjong.waits, hand) for hand in hands]
    assert_alike(calls, answers("mahjong waits", hands), 2)


@pytest.mark.parametrize(
    ("arguments", "ask", "dealt", "more"),
    [
        ("riichi", riichi.score, "whole", {}),
        ("riichi", riichi.score, "whole", {"tsumo": True}),
        ("riichi", riichi.score, "liable", {"pao": True}),
        ("riichi", riichi.score, "win apart", {}),
        ("riichi waits", riichi.waits, "ready", {}),
        ("riichi waits", riichi.waits, "ready", {"seen": "19p", "river": "25p17z"}),
        ("riichi discard", riichi.discards, "whole", {"river": "3s"}),
    ],
)
def test_riichi_requests(answers, arguments, ask, dealt, more):
    requests = [request | more for request in deals.requests(1500, dealt)]
    expected = answers(arguments, map(json.dumps, requests))
    assert_alike([partial(ask, **request) for request in requests], expected, 400)


@pytest.mark.parametrize("size", [1, 5, 13, 14])
def test_shanten(answers, size):
    hands = deals.closed_hands(300, size)
    expected = answers("riichi shanten", hands)
    counts = [deals.counts(hand) for hand in hands]
    for given in hands, counts:
        assert_alike(
            [partial(riichi.shanten_by_shape, hand) for hand in given], expected, 300
        )
        assert [riichi.shanten(hand) for hand in given] == [
            each["shanten"] for each in expected
        ]


@pytest.mark.parametrize("han", [1, 3, 4, 13, 30])
def test_points(answers, han):
    for fu, tsumo in itertools.product([None, 20, 30, 110], [False, True]):
        options = f"{han} {fu or ''} {'--tsumo' * tsumo} --honba 2 --sticks 1 --seat w"
        call = partial(riichi.points, han, fu, tsumo=tsumo, honba=2, sticks=1, seat="w")
        assert_alike([call], answers(f"riichi points {options}", []), int(fu == 30))


@pytest.mark.parametrize("flag", ["riichi", *deals.FLAGS])
def test_each_flag_is_a_keyword(answers, flag):
    hands = ["234567m22345p678s", "234567m22p678s [1111z]"]
    ways = itertools.product(hands, [False, True], ["east", "west"])
    table = {"rules": "wrc-2025", "flags": ["riichi"] * (flag == "ippatsu")}
    requests = [
        {"hand": hand, "tsumo": tsumo, "seat": seat, **table}
        for hand, tsumo, seat in ways
    ]
    flagged = [each | {"flags": [*each["flags"], flag]} for each in requests]
    calls = [partial(riichi.score, **each, **{flag: True}) for each in requests]
    assert_alike(calls, answers("riichi", map(json.dumps, flagged)), 1)


@pytest.mark.parametrize(
    ("arguments", "ask", "record"),
    [
        ("bowling", bowling.score, "X 7/ 9- X"),
        ("bowling leave", bowling.leave, "7-10"),
        ("shelf", partial(shelf.run, counted=True), "5 1 3 2 1 4"),
        ("mahjong", mahjong.score, "22233355777888"),
        ("mahjong waits", mahjong.waits, "1223334455678"),
        ("riichi --dora 1m", partial(riichi.score, dora="1m"), "234067m22345p678s"),
        ("riichi points", riichi.points, 6),
        ("riichi shanten", riichi.shanten_by_shape, "123456789m1111p"),
        ("riichi waits", riichi.waits, "234567m22p78s (345p)"),
        ("riichi discard", riichi.discards, "234567m22345p679s"),
    ],
)
def test_explanations(command, arguments, ask, record):
    expected = command(*arguments.split(), record, "--explain")
    assert ask(record).explain() == expected.rstrip() != ""

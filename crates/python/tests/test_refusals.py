import itertools
import pickle
from functools import partial

import pytest
from deals import counts

from scorekeep import Error, bowling, mahjong, riichi, shelf

WIN = "234567m22345p678s"
ONE_SUIT = [2, 2, 2, 3, 3, 3, 5, 5, 7, 7, 7, 8, 8, 8]
READY = counts("234567m22345p67s")

# Each takes a number, and has an answer for the one beside it.
NUMBERS = {
    "pins": (lambda n: bowling.score([n]), 10),
    "no_tap": (lambda n: bowling.score("X", no_tap=n), 9),
    "leave": (lambda n: bowling.leave([n]), 7),
    "command": (lambda n: shelf.taken([n]), 1),
    "tile": (lambda n: mahjong.score([*ONE_SUIT[:-1], n]), 8),
    "waiting tile": (lambda n: mahjong.waits([*ONE_SUIT[:-2], n]), 8),
    "count": (lambda n: riichi.shanten([*READY[:-1], n]), 1),
    "count to discard": (lambda n: riichi.discards([*READY[:-1], n]), 1),
    "honba": (lambda n: riichi.score(WIN, honba=n), 1),
    "sticks": (lambda n: riichi.points(5, sticks=n), 1),
    "kita": (lambda n: riichi.waits("1z", kita=n, rules="tenhou-3p"), 1),
    "han": (lambda n: riichi.points(n, 30), 1),
    "fu": (lambda n: riichi.points(1, n), 30),
}


def refusal(call, *arguments, **keywords):
    with pytest.raises(Error) as raised:
        call(*arguments, **keywords)
    return raised.value


@pytest.mark.parametrize("name", NUMBERS)
def test_numbers_never_wrap(name):
    call, good = NUMBERS[name]
    call(good)
    for turn in [2**8, 2**16, 2**32, 2**64, 2**128, 256**3000]:
        assert refusal(call, good + turn).code == "illegal"
        assert refusal(call, good - turn).code == "illegal"
    assert refusal(call, -1).code == "illegal"


@pytest.mark.parametrize("name", NUMBERS)
def test_only_an_int_is_a_number(name):
    call, good = NUMBERS[name]
    for number in [float(good), str(good), True, [good]]:
        with pytest.raises(TypeError, match="must be an int"):
            call(number)


@pytest.mark.parametrize("game", [b"\x01\x02", bytearray(2), {1, 2}, {1: 2}, 7, None])
def test_what_only_looks_like_a_list_is_refused(game):
    with pytest.raises(TypeError, match="a game must be a str or a list of ints"):
        bowling.score(game)


def test_an_endless_hand_is_refused():
    assert refusal(mahjong.score, itertools.repeat(1)).code == "illegal"


def test_an_error_has_the_place_and_the_help():
    error = refusal(bowling.score, "X 78 9-")
    assert isinstance(error, ValueError)
    assert error.message == "frame 2: 7 then 8 is more than the 10 pins standing"
    assert error.help == "after 7, the next ball can knock down 3 at most"
    assert (error.code, error.span, error.index) == ("illegal", (2, 4), None)
    assert str(error) == f"{error.message}\nhelp: {error.help}"


@pytest.mark.parametrize(
    ("call", "given", "at_fault"),
    [
        (riichi.score, "🀇🀈🀉 456x", "x"),
        (bowling.score, [10, 7, 8], [8]),
        (bowling.score, [10, 266], [266]),
        (shelf.taken, [1, 5, 2], [5]),
        (shelf.taken, "1\N{IDEOGRAPHIC SPACE}5 2", "5"),
        (riichi.shanten, [0, 2**70], [2**70]),
    ],
)
def test_a_span_is_a_slice_of_what_was_given(call, given, at_fault):
    assert given[slice(*refusal(call, given).span)] == at_fault


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (partial(bowling.score, "X X", strict=True), "unfinished", "frame 3"),
        (partial(bowling.score, "X", variant="ninepin"), "syntax", "candlepin"),
        (
            partial(bowling.score, "X", variant="duckpin", no_tap=9),
            "illegal",
            "ten-pin only",
        ),
        (
            partial(bowling.score, "X", notation="mark"),
            "syntax",
            "counted, pins, marks",
        ),
        (partial(bowling.score, "\ud800"), "syntax", "surrogate"),
        (partial(bowling.leave, []), "syntax", "no pins"),
        (partial(shelf.taken, "1 3 2", counted=True), "illegal", "leave out `counted`"),
        (partial(mahjong.score, "11224455778899"), "not_winning", "seven pairs"),
        (partial(mahjong.score, "1223334455678"), "illegal", "`mahjong.waits`"),
        (partial(mahjong.waits, ONE_SUIT), "illegal", "`mahjong.score`"),
        (partial(riichi.score, "234567m99p678s (123p)"), "no_yaku", "no yaku"),
        (partial(riichi.score, WIN, dora="1x"), "syntax", "dora: `x`"),
        (partial(riichi.score, WIN, flags=["richi"]), "syntax", "double_riichi"),
        (partial(riichi.score, WIN, rules="club.toml"), "syntax", "Rules.load"),
        (partial(riichi.waits, WIN), "illegal", "`riichi.discards`"),
        (partial(riichi.discards, READY), "illegal", "`riichi.waits`"),
        (partial(riichi.shanten, counts("11111z")), "illegal", "5 of 1z"),
        (partial(riichi.shanten, READY[:-1]), "illegal", "33 counts"),
        (partial(riichi.shanten, READY, rules="tenhou-3p"), "illegal", "no 2m"),
    ],
)
def test_refusals_say_what_is_wrong(call, code, words):
    error = refusal(call)
    assert error.code == code
    assert words in str(error)


@pytest.mark.parametrize(
    "call",
    [
        partial(riichi.score, WIN, tsumo="no"),
        partial(riichi.score, WIN, riichi=1),
        partial(riichi.score, WIN, flags="riichi"),
        partial(riichi.score, WIN, seen="1m"),
        partial(riichi.score, WIN, rules=3),
        partial(riichi.score, counts(WIN)),
        partial(bowling.score, [1, 2], notation="marks"),
        partial(shelf.taken, [1, 3], counted=True),
    ],
)
def test_nothing_is_guessed_or_ignored(call):
    with pytest.raises(TypeError):
        call()


def test_an_error_survives_pickling():
    error = refusal(bowling.score_many, ["X", "X 78"])
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), vars(copy), str(copy)) == (Error, vars(error), str(error))


def test_a_slip_among_pin_counts_is_never_read_as_marks_in_silence():
    with pytest.raises(Error, match="`12` is not a pin count"):
        bowling.score("3 4 12 3 4")
    with pytest.warns(UserWarning, match="`-1` is no pin count"):
        assert bowling.score_many(["3 4 -1 3 4"])[0].total == 15

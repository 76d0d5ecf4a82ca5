import deals
import numpy as np
import pytest

from scorekeep import Error, bowling, riichi

HANDS = deals.closed_hands(100, 14) + deals.closed_hands(100, 7, deals.TILES[:9])
COUNTS = np.array([deals.counts(hand) for hand in HANDS])
SHANTEN = [riichi.shanten(hand) for hand in HANDS]


class Frame:
    """Like a data frame, it iterates over the names of its columns."""

    def __array__(self, dtype=None, copy=None):
        return COUNTS

    def __iter__(self):
        return iter(deals.TILES)


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(
        array.shape
    )


@pytest.mark.parametrize(
    "array",
    [
        *(
            COUNTS.astype(kind)
            for kind in [*np.typecodes["AllInteger"], ">i2", ">u8", "O"]
        ),
        np.asfortranarray(COUNTS),
        np.repeat(COUNTS, 2, axis=1)[:, ::2],
        COUNTS[::-1, ::-1].copy()[::-1, ::-1],
        unaligned(COUNTS),
        np.ma.array(COUNTS),
        np.array(HANDS),
        Frame(),
    ],
)
def test_any_array_of_hands_gives_an_array(array):
    answers = riichi.shanten_many(array)
    assert (answers.dtype, answers.tolist()) == (np.int8, SHANTEN)


def test_an_array_may_be_empty():
    assert riichi.shanten_many(COUNTS[:0]).shape == (0,)


@pytest.mark.parametrize(
    ("kind", "change"),
    [("u1", 5), ("i1", -128), ("i2", 256), ("i4", -256), ("i8", 2**32), ("u8", 2**63)],
)
def test_a_bad_row_is_named(kind, change):
    array = COUNTS.astype(kind)
    array[150, 33] += change
    with pytest.raises(Error) as raised:
        riichi.shanten_many(array)
    assert (raised.value.code, raised.value.index) == ("illegal", 150)


def test_an_array_follows_the_rules():
    with pytest.raises(Error, match="a game of three"):
        riichi.shanten_many(COUNTS, rules="tenhou-3p")


@pytest.mark.parametrize("array", [COUNTS[:, :33], COUNTS.T, COUNTS.reshape(-1, 68)])
def test_a_row_has_34_counts(array):
    with pytest.raises(Error, match="34 kinds of tile"):
        riichi.shanten_many(array)


@pytest.mark.parametrize(
    "array",
    [
        *(COUNTS.astype(kind) for kind in ["f8", "f2", "c8", "?", "m8[s]"]),
        np.ma.masked_equal(COUNTS, 2),
        COUNTS[0],
        COUNTS.reshape(2, -1, 34),
        np.array(1),
    ],
)
def test_other_arrays_are_refused(array):
    with pytest.raises(TypeError):
        riichi.shanten_many(array)


def test_an_array_of_text_holds_tiles_and_never_counts():
    with pytest.raises(Error, match="no suit letter"):
        riichi.shanten_many(COUNTS.astype("U1"))


def test_numpy_values_do_for_python_ones():
    assert riichi.shanten(COUNTS[0]) == SHANTEN[0]
    assert bowling.score([np.int64(10), np.uint8(7)]).total == 24
    score = riichi.score(
        np.str_("234567m22345p678s"), riichi=np.True_, honba=np.int8(1)
    )
    assert score.points == 4200
    assert riichi.Rules(honba_points=np.int64(300)) == riichi.Rules()
    with pytest.raises(TypeError):
        bowling.score([np.True_])

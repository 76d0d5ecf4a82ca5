"""Uses every public name of the module as it was in 902c5f8. Never edit this file."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import scorekeep
from scorekeep import bowling, mahjong, riichi, shelf

WIN = "234567m22345p678s"
READY = "234567m22p78s (345p)"
DRAWN = "234567m22345p679s"
PLAY = {"seat": "west", "round": "s", "dora": "1m", "ura": "1z", "honba": 1}
PLAY |= {"sticks": 2, "kita": 0, "rules": "majsoul", "flags": ["riichi"]}
NO_FLAGS = dict.fromkeys(["double_riichi", "ippatsu", "rinshan", "chankan"], False)
NO_FLAGS |= dict.fromkeys(["haitei", "houtei", "tenhou", "chiihou", "renhou"], False)


def fields(result, names):
    return [getattr(result, name) for name in names.split()]


def results():
    club = riichi.Rules("majsoul", open_tanyao=False)
    return [
        bowling.score("X 5/ 9-", variant="current-frame"),
        bowling.leave("7-10"),
        shelf.run([3, 1, 3], idle="keep"),
        mahjong.score("22233355777888"),
        mahjong.waits("1223334455678"),
        riichi.score(WIN, tsumo=True, **PLAY),
        riichi.points(3, 30, seat="east", rules=club),
        riichi.shanten_by_shape(DRAWN),
        riichi.waits(READY, seen="66s", river="1z"),
        riichi.discards(DRAWN),
    ]


def test_every_result_is_a_value():
    for result in results():
        assert pickle.loads(pickle.dumps(result)) in {result}
        assert result.explain() and repr(result)
        assert all(hasattr(result, name) for name in result.to_dict())


def test_the_releases_pickles_load():
    stored = Path(__file__).with_name("902c5f8.pickle").read_bytes()
    assert pickle.loads(stored) == results()


def test_bowling():
    options = {"variant": "tenpin", "no_tap": 9, "notation": "pins", "strict": False}
    game = bowling.score(game="9 7 3 8", **options)
    assert isinstance(game, bowling.Game)
    assert bowling.score_many(games=[[9, 7, 3, 8]], **options) == [game]
    assert fields(game, "total complete max") == [46, False, 268]
    assert game.frames[1] == bowling.Frame(balls=[7, 3], marks="7/", score=38)
    leave = bowling.leave(pins={10, 7})
    assert isinstance(leave, bowling.Leave)
    assert fields(leave, "pins split name") == [[7, 10], True, "bedposts"]


def test_shelf():
    assert shelf.taken(commands="3\n3 1 3", idle="keep", counted=True) == [1]
    run = shelf.run(commands=[1, 3, 2, 1, 4], idle="use", counted=False)
    assert isinstance(run, shelf.Shelf)
    assert fields(run, "taken shelf") == [[1, 3], [4, 2, 5]]


def test_one_suit():
    score = mahjong.score(hand="22233355777888")
    assert isinstance(score, mahjong.Score)
    assert mahjong.score_many(hands=[map(int, "22233355777888")]) == [score]
    assert fields(score, "score sets pair") == [8, ["222", "333", "777", "888"], "55"]
    assert score.conditions[0] == mahjong.Condition(id="flush", points=5)
    waits = mahjong.waits(hand="1113335557779")
    assert isinstance(waits, mahjong.Waits)
    assert mahjong.waits_many(hands=["1113335557779"]) == [waits]
    assert waits.waits[-1] == mahjong.Wait(tile="9", left=3, score=7)


def test_riichi_scores():
    options = {"win": "8s", "tsumo": False, "pao": False, "riichi": True}
    score = riichi.score(hand=WIN, **options, **PLAY, **NO_FLAGS)
    assert isinstance(score, riichi.Score)
    assert riichi.score_many(hands=[{"hand": WIN, **PLAY}], **options) == [score]
    assert fields(score, "win wait") == ["8s", "ryanmen"]
    assert score.reading == ["234m", "567m", "345p", "678s", "22p"]
    assert score.yaku[0] == riichi.Yaku(id="riichi", han=1, yakuman=None)
    assert score.fu_items[0] == riichi.FuItem(id="base", fu=20, tiles=None)

    table = {name: PLAY[name] for name in ["seat", "round", "honba", "sticks", "rules"]}
    points = riichi.points(han=4, fu=30, tsumo=False, **table)
    assert isinstance(points, riichi.Points)
    for value in score, points:
        assert fields(value, "points han fu yakuman limit") == [10000, 4, 30, 0, None]
        assert fields(value, "payments tsumo") == [{"ron": 8000}, False]
        assert fields(value, "seat round rules") == ["west", "south", "majsoul"]


def test_riichi_advice():
    assert riichi.shanten(hand="123456789m1111p", rules="tenhou") == 1
    assert riichi.shanten_many(hands=["1z", [2] + [0] * 33], rules=None) == [0, -1]
    answers = riichi.shanten_many(np.array([[2] * 7 + [0] * 27]))
    assert (answers.dtype, list(answers)) == (np.int8, [-1])
    each = riichi.shanten_by_shape(hand=DRAWN, rules=riichi.Rules())
    assert isinstance(each, riichi.Shanten)
    assert fields(each, "shanten regular seven_pairs thirteen_orphans") == [0, 0, 5, 12]

    waits = riichi.waits(hand=READY, seen="66s", river="9s", riichi=False, **NO_FLAGS)
    assert isinstance(waits, riichi.Waits)
    assert riichi.waits_many(hands=[READY], seen="66s", river="9s") == [waits]
    assert fields(waits, "shanten left good furiten") == [0, 5, None, True]
    draw = waits.tiles[0]
    assert isinstance(draw, riichi.Draw)
    assert fields(draw, "tile left ron tsumo") == ["6s", 2, 1000, 1100]

    choices = riichi.discards(hand=DRAWN, seen="", river=None, **PLAY)
    assert isinstance(choices, riichi.Discards)
    assert riichi.discards_many(hands=[DRAWN], **PLAY) == [choices]
    best = choices.discards[0]
    assert isinstance(best, riichi.Discard)
    assert fields(best, "tile shanten left good furiten") == ["9s", 0, 8, None, None]
    assert (choices.shanten, [draw.tile for draw in best.tiles]) == (0, ["5s", "8s"])


def test_riichi_rules(tmp_path):
    keys = {"format": 1, "red_fives": [1, 2, 0], "round_up_mangan": True}
    keys |= {"counted_yakuman": False, "double_yakuman": True, "yakuman_add_up": False}
    keys |= {"double_wind_fu": 2, "renhou": "mangan", "pao_for_four_kans": True}
    keys |= {"pao_covers": "yakuman", "open_tanyao": False, "honba_points": 1500}
    rules = riichi.Rules(base="tenhou", **keys)
    assert fields(rules, "name players") == ["custom", 4]
    assert {key: rules.to_dict()[key] for key in keys} == keys
    file = tmp_path / "club.toml"
    file.write_text(rules.to_toml())
    copies = {
        riichi.Rules.load(path=file),
        riichi.Rules.from_toml(text=rules.to_toml()),
    }
    assert copies == {rules, riichi.Rules(**rules.to_dict())} == {rules}


def test_errors():
    with pytest.raises(ValueError) as raised:
        bowling.score_many(["X", "X 78"])
    error = raised.value
    assert isinstance(error, scorekeep.Error)
    assert fields(error, "code span index") == ["illegal", (2, 4), 1]
    assert error.message in str(error) and error.help in str(error)
    assert scorekeep.Error(message="m", code="c", help=None, span=None).code == "c"
    assert isinstance(scorekeep.__version__, str)
    with pytest.raises(TypeError):
        riichi.score(WIN, honba=1.0)

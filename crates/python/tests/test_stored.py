"""What a release stored must open in every later one: add samples, and never change one."""

import pickle
from pathlib import Path

from scorekeep import bowling, mahjong, riichi, shelf

WIN = "234567m22345p678s"
READY = "234567m22p78s (345p)"
DRAWN = "234567m22345p679s"
PLAY = {"seat": "west", "round": "s", "dora": "1m", "ura": "1z", "honba": 1}
PLAY |= {"sticks": 2, "kita": 0, "rules": "majsoul", "flags": ["riichi"]}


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


def test_the_pickles_of_902c5f8_load():
    stored = Path(__file__).parent / "stored" / "902c5f8.pickle"
    assert pickle.loads(stored.read_bytes()) == results()

"""The peer `mahjong`, for `bench/run python`."""

from collections.abc import Callable
from functools import partial
from typing import TypedDict

from mahjong.constants import EAST
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.hand_response import HandResponse
from mahjong.meld import Meld

RULES = OptionalRules(has_open_tanyao=True, has_aka_dora=True)


class Win(TypedDict):
    """Tiles are numbered 0 to 135, and winds 0 to 3."""

    closed: list[int]
    winning: int
    calls: list[tuple[list[int], bool]]
    dora: list[int]
    ura: list[int]
    flags: list[str]
    tsumo: bool
    seat: int
    round: int
    honba: int


def meld(tiles: list[int], is_open: bool) -> Meld:
    if len(tiles) == 4:
        return Meld(Meld.KAN, tiles, is_open)
    return Meld(Meld.PON if tiles[0] // 4 == tiles[1] // 4 else Meld.CHI, tiles)


def prepare(win: Win) -> Callable[[], HandResponse]:
    flags = win["flags"]
    config = HandConfig(
        is_tsumo=win["tsumo"],
        is_riichi="riichi" in flags,
        is_daburu_riichi="double_riichi" in flags,
        is_ippatsu="ippatsu" in flags,
        is_rinshan="rinshan" in flags,
        is_chankan="chankan" in flags,
        is_haitei="haitei" in flags,
        is_houtei="houtei" in flags,
        is_tenhou="tenhou" in flags,
        is_chiihou="chiihou" in flags,
        player_wind=EAST + win["seat"],
        round_wind=EAST + win["round"],
        tsumi_number=win["honba"],
        options=RULES,
    )
    return partial(
        HandCalculator.estimate_hand_value,
        win["closed"] + [tile for tiles, _ in win["calls"] for tile in tiles],
        win["winning"],
        melds=[meld(*call) for call in win["calls"]],
        dora_indicators=win["dora"],
        ura_dora_indicators=win["ura"],
        config=config,
    )

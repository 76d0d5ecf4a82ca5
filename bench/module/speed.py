"""Times scorekeep's module and its peers on a JSON file of hands, for `bench/run python`.

Prints three lists of `Timing`: for scoring, for shanten call for call, and for shanten in
batches. Every argument is made before the clock starts.
"""

import gc
import json
import sys
import time
from collections.abc import Callable, Iterable
from importlib.metadata import version
from operator import itemgetter
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import numpy as np
import riichienv  # type: ignore[import-not-found]
from mahjong_peer import Win, prepare

from scorekeep import riichi

ROUNDS = 15

OURS = "scorekeep"
RIICHIENV = f"riichienv {version('riichienv')}"
MAHJONG = f"mahjong {version('mahjong')}"


class Way(NamedTuple):
    """One way to ask a question of every hand."""

    library: str
    call: str
    starts_from: str
    ask_all: Callable[[], Iterable[Any]]
    read_answer: Callable[[Any], int] = int


class Timing(NamedTuple):
    library: str
    call: str
    starts_from: str
    median_nanoseconds_a_hand: float
    answers: list[int]


def race(ways: list[Way]) -> list[Timing]:
    """The ways take turns, so that a slow spell of the machine falls on them all."""
    passes: dict[Way, list[int]] = {way: [] for way in ways}
    for _ in range(ROUNDS):
        for way in ways:
            start = time.perf_counter_ns()
            way.ask_all()
            passes[way].append(time.perf_counter_ns() - start)

    def timing(way: Way) -> Timing:
        answers = [way.read_answer(result) for result in way.ask_all()]
        each = median(passes[way]) / len(answers)
        return Timing(way.library, way.call, way.starts_from, each, answers)

    return [timing(way) for way in ways]


def meld(tiles: list[int], is_open: bool) -> riichienv.Meld:
    kinds = riichienv.MeldType
    if len(tiles) == 4:
        kind = kinds.Daiminkan if is_open else kinds.Ankan
    else:
        kind = kinds.Pon if tiles[0] // 4 == tiles[1] // 4 else kinds.Chi
    return riichienv.Meld(kind, tiles, is_open)


def for_riichienv(win: Win) -> tuple[riichienv.HandEvaluator, tuple[Any, ...]]:
    conditions = riichienv.Conditions(
        tsumo=win["tsumo"],
        player_wind=win["seat"],
        round_wind=win["round"],
        honba=win["honba"],
        **dict.fromkeys(win["flags"], True),
    )
    melds = [meld(*call) for call in win["calls"]]
    hand = riichienv.HandEvaluator(win["closed"], melds)
    return hand, (win["winning"], win["dora"], conditions, win["ura"])


def riichienv_points(result: riichienv.WinResult, win: Win) -> int:
    each = result.tsumo_agari_ko
    dealer = each if win["seat"] == 0 else result.tsumo_agari_oya
    return int(result.ron_agari + dealer + 2 * each)


def scoring(wins: list[Win], requests: list[dict[str, Any]]) -> list[Timing]:
    score = riichi.score
    fields = itemgetter(
        "hand", "tsumo", "seat", "round", "dora", "ura", "honba", "flags", "rules"
    )
    rows = [fields(request) for request in requests]

    def one_by_one() -> list[riichi.Score]:
        return [
            score(
                hand,
                tsumo=tsumo,
                seat=seat,
                round=wind,
                dora=dora,
                ura=ura,
                honba=honba,
                flags=flags,
                rules=rules,
            )
            for hand, tsumo, seat, wind, dora, ura, honba, flags, rules in rows
        ]

    ready = [for_riichienv(win) for win in wins]
    scorers = [prepare(win) for win in wins]
    return race(
        [
            Way(
                OURS,
                "`riichi.score`",
                "Text and keywords",
                one_by_one,
                lambda result: result.points,
            ),
            Way(
                OURS,
                "`riichi.score(**request)`",
                "Text in a dict",
                lambda: [score(**request) for request in requests],
                lambda result: result.points,
            ),
            Way(
                OURS,
                "`riichi.score_many`, one batch",
                "Text in a dict",
                lambda: riichi.score_many(requests),
                lambda result: result.points,
            ),
            Way(
                RIICHIENV,
                "`HandEvaluator.calc`",
                "Ready-made objects",
                lambda: zip(
                    [hand.calc(*rest) for hand, rest in ready], wins, strict=True
                ),
                lambda pair: riichienv_points(*pair),
            ),
            Way(
                MAHJONG,
                "`estimate_hand_value`",
                "Tile numbers and ready-made objects",
                lambda: [scorer() for scorer in scorers],
                lambda result: result.cost["total"],
            ),
        ]
    )


def shanten(counts: list[list[int]]) -> tuple[list[Timing], list[Timing]]:
    """The loops of calls, and the batches."""
    tiles = [
        [4 * kind + copy for kind, count in enumerate(hand) for copy in range(count)]
        for hand in counts
    ]
    ours = riichi.shanten
    theirs = riichienv.calculate_shanten
    loops = [
        Way(
            OURS,
            "`riichi.shanten`",
            "A list of 34 counts",
            lambda: [ours(hand) for hand in counts],
        ),
        Way(
            RIICHIENV,
            "`calculate_shanten`",
            "A list of 14 tile numbers",
            lambda: [theirs(hand) for hand in tiles],
        ),
    ]

    def batch(starts_from: str, hands: Any) -> Way:
        call = "`riichi.shanten_many`"
        return Way(OURS, call, starts_from, lambda: riichi.shanten_many(hands))

    batches = [
        batch("A NumPy array of `uint8`", np.array(counts, np.uint8)),
        batch("A NumPy array of `int64`", np.array(counts, np.int64)),
        batch("Lists of 34 counts", counts),
    ]
    timings = race(loops + batches)
    return timings[: len(loops)], timings[len(loops) :]


def main() -> None:
    hands = json.loads(Path(sys.argv[1]).read_text())
    # As in `timeit`: a collection would walk all the inputs, at the cost of whoever runs.
    gc.disable()
    scores = scoring(hands["wins"], hands["requests"])
    loops, batches = shanten(hands["counts"])
    print(json.dumps([scores, loops, batches]))


if __name__ == "__main__":
    main()

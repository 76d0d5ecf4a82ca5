"""Writes mjai logs of games that bots play against themselves under the package `riichienv`.

Usage: riichienv_games.py FOLDER FIRST_SEED COUNT

A seed decides the whole game. One game in five has three players. In half of the games the bots
are casual, and throw any tile that keeps their shanten, though mostly an honour. In the rest they
are careful: they keep the most tiles that help, and fold a distant hand against a riichi.
"""

import json
import random
import sys
from dataclasses import dataclass
from pathlib import Path

from riichienv import (
    Action,
    ActionType,
    RiichiEnv,
    calculate_shanten,
    calculate_shanten_3p,
)

COPIES = 4
RANKS = 9
FIRST_HONOUR = 27
KINDS = 34
ALWAYS_TAKEN = (ActionType.TSUMO, ActionType.RON, ActionType.RIICHI, ActionType.KITA)
KANS = (ActionType.ANKAN, ActionType.KAKAN, ActionType.DAIMINKAN)
CALLS = (ActionType.PON, ActionType.CHI)
KAN_RATE = 0.4
CALL_RATE = 0.1
HONOUR_RATE = 0.7
FOLDING_SHANTEN = 2
COUNTING_SHANTEN = 2


def kind_of(tile: int) -> int:
    """Tiles are numbered 0 to 135, with the copies of a kind side by side."""
    return tile // COPIES


def kinds_near(kind: int) -> list[int]:
    """Those that could share a set with it."""
    if kind >= FIRST_HONOUR:
        return [kind]
    return [
        other for other in range(kind - 2, kind + 3) if other // RANKS == kind // RANKS
    ]


NEAR = [kinds_near(kind) for kind in range(KINDS)]


def without(hand: list[int], *tiles: int) -> list[int]:
    return [tile for tile in hand if tile not in tiles]


def inwardness(kind: int) -> int:
    return -1 if kind >= FIRST_HONOUR else min(kind % RANKS, RANKS - 1 - kind % RANKS)


@dataclass
class Bot:
    table: RiichiEnv
    chance: random.Random
    has_three_players: bool
    is_careful: bool

    def shanten(self, hand: list[int]) -> int:
        return int(
            (calculate_shanten_3p if self.has_three_players else calculate_shanten)(
                hand
            )
        )

    def act(self, seat: int, hand: list[int], actions: list[Action]) -> Action:
        for wanted in ALWAYS_TAKEN:
            for action in actions:
                if action.action_type == wanted:
                    return action
        for action in actions:
            if action.action_type in KANS and self.chance.random() < KAN_RATE:
                return action
            if action.action_type in CALLS and self.wants_call(hand, action):
                return action
        discards = [
            action for action in actions if action.action_type == ActionType.DISCARD
        ]
        if discards:
            return self.discard(seat, hand, discards)
        return next(
            action for action in actions if action.action_type == ActionType.PASS
        )

    def wants_call(self, hand: list[int], call: Action) -> bool:
        if self.chance.random() >= CALL_RATE:
            return False
        return self.shanten(without(hand, *call.consume_tiles)) < self.shanten(hand)

    def discard(self, seat: int, hand: list[int], discards: list[Action]) -> Action:
        self.chance.shuffle(discards)
        after = {
            action.tile: self.shanten(without(hand, action.tile)) for action in discards
        }
        best = min(after.values())
        keeping = [action for action in discards if after[action.tile] == best]
        if not self.is_careful:
            return self.any_but_mostly_an_honour(keeping)
        if best >= FOLDING_SHANTEN and (safe := self.safe_among(seat, discards)):
            return min(safe, key=lambda action: after[action.tile])

        def usefulness(action: Action) -> tuple[int, int]:
            kind = kind_of(action.tile)
            return sum(kind_of(tile) in NEAR[kind] for tile in hand), inwardness(kind)

        keeping.sort(key=usefulness)
        if best > COUNTING_SHANTEN:
            return keeping[0]
        return max(
            keeping, key=lambda action: self.helping(without(hand, action.tile), best)
        )

    def any_but_mostly_an_honour(self, discards: list[Action]) -> Action:
        if self.chance.random() >= HONOUR_RATE:
            return discards[0]
        return max(discards, key=lambda action: kind_of(action.tile) >= FIRST_HONOUR)

    def helping(self, hand: list[int], shanten: int) -> int:
        """How many tiles outside the hand would bring it closer."""
        near = {other for tile in hand for other in NEAR[kind_of(tile)]}
        if self.has_three_players:
            near -= set(range(1, RANKS - 1))
        copies = (
            without([*range(kind * COPIES, (kind + 1) * COPIES)], *hand)
            for kind in near
        )
        return sum(
            len(left)
            for left in copies
            if left and self.shanten([*hand, left[0]]) < shanten
        )

    def safe_among(self, seat: int, discards: list[Action]) -> list[Action]:
        """The discards that are in the river of an opponent in riichi."""
        players = enumerate(zip(self.table.riichi_declared, self.table.discards))
        rivers = (
            river for other, (is_ready, river) in players if is_ready and other != seat
        )
        safe = {kind_of(tile) for river in rivers for tile in river}
        return [action for action in discards if kind_of(action.tile) in safe]


def play(seed: int) -> str:
    has_three_players = seed % 5 == 0
    chance = random.Random(seed)
    mode = "3p-red-half" if has_three_players else "4p-red-half"
    # riichienv deals the same walls again under neighbouring seeds.
    table = RiichiEnv(game_mode=mode, seed=chance.getrandbits(60))
    bot = Bot(table, chance, has_three_players, is_careful=seed % 2 == 1)
    views = table.reset()
    while not table.done():
        actions = {
            seat: bot.act(seat, list(view.hand), view.legal_actions())
            for seat, view in views.items()
        }
        views = table.step(actions)
    return "".join(
        json.dumps(event, separators=(",", ":")) + "\n" for event in table.mjai_log
    )


def main(folder: Path, first_seed: int, count: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(first_seed, first_seed + count):
        players = "three" if seed % 5 == 0 else "four"
        style = "careful" if seed % 2 == 1 else "casual"
        (folder / f"{style}-{players}-{seed}.log").write_text(play(seed))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))

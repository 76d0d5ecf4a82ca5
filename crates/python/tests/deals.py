"""Seeded hands in the players' notation. Some are illegal, as chance has it."""

import random

TILES = [f"{rank}{suit}" for suit in "mpsz" for rank in range(1, 10)][:34]
FLAGS = [
    "double_riichi",
    "ippatsu",
    "rinshan",
    "chankan",
    "haitei",
    "houtei",
    "tenhou",
    "chiihou",
    "renhou",
]
PRESETS = ["tenhou", "majsoul", "ema-2025", "wrc-2025", "m-league", "tenhou-3p"]


def counts(hand):
    """The 34 counts of closed tiles that are written as in 123m77z."""
    held, digits = [0] * 34, ""
    for symbol in hand:
        if symbol.isdigit():
            digits += symbol
            continue
        for digit in digits:
            held[TILES.index(digit + symbol)] += 1
        digits = ""
    return held


def closed_hands(number, size, kinds=TILES):
    deal = random.Random(size)
    return ["".join(deal.sample(kinds * 4, size)) for _ in range(number)]


def complete_hand(deal, is_liable):
    kinds = deal.choice([TILES, TILES, TILES[9:18] + TILES[27:], TILES[27:]])
    called = []
    if is_liable:
        kinds = TILES[:31]
        called = ["(555z)", "(666z)", "(777z)"]
    closed = [deal.choice(kinds)] * 2
    for _ in range(4 - len(called)):
        tile = deal.choice(kinds)
        rank, suit = int(tile[0]), tile[1]
        if suit != "z" and rank < 8 and deal.random() < 0.8:
            group = [f"{rank + step}{suit}" for step in range(3)]
        else:
            group = [tile] * deal.choice([3, 3, 3, 4])
        if len(group) == 4 or deal.random() < 0.15:
            brackets = deal.choice(["()", "[]"]) if len(group) == 4 else "()"
            called.append("".join(group).join(brackets))
        else:
            closed += group
    deal.shuffle(closed)
    return closed, called


def requests(number, dealt="whole"):
    """JSON requests for complete hands. They are `dealt` in one of these ways:

    - "whole"
    - "liable": with the three dragons, which pao covers
    - "ready": without the winning tile
    - "win apart": the same, with that tile as "win"
    """
    deal = random.Random(300)
    for _ in range(number):
        closed, called = complete_hand(deal, is_liable=dealt == "liable")
        win = closed.pop() if dealt in ("ready", "win apart") else None
        hand = " ".join(["".join(closed), *called])
        request = {
            "hand": hand.replace("5p", "0p", deal.random() < 0.2),
            "seat": deal.choice(["east", "s", "west", "north"]),
            "round": deal.choice(["east", "south"]),
            "dora": "".join(deal.sample(TILES, deal.randrange(3))),
            "ura": deal.choice(TILES),
            "honba": deal.randrange(3),
            "sticks": deal.randrange(3),
            "rules": deal.choice(PRESETS),
            "flags": [flag for flag in FLAGS if deal.random() < 0.03],
        }
        if dealt == "win apart":
            request["win"] = win
        if deal.random() < 0.6 and "(" not in hand:
            request["flags"].append("riichi")
        if request["rules"].endswith("3p"):
            request["kita"] = deal.randrange(3)
        yield request

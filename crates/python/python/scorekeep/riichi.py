"""Riichi mahjong: what a winning hand is worth, and how far any other hand is.

Tiles are digits and then their suit: m, p, s, or z for east, south, west, north, white,
green and red. 0 is a red five, (123m) an open set and [1111m] a closed kan.
"""

import dataclasses as _dataclasses

from scorekeep._native.riichi import (
    Danger,
    Discards,
    Odds,
    Points,
    Review,
    Rules,
    Score,
    Seating,
    Shanten,
    Standings,
    Table,
    Waits,
    danger,
    danger_many,
    discards,
    discards_many,
    odds,
    odds_many,
    points,
    review,
    score,
    score_many,
    seating,
    shanten,
    shanten_by_shape,
    shanten_many,
    standings,
    waits,
    waits_many,
)

__all__ = [
    "Choice",
    "Danger",
    "Deal",
    "Discard",
    "Discards",
    "Draw",
    "FuItem",
    "Odds",
    "PlayedHand",
    "Points",
    "RedFive",
    "Review",
    "Risk",
    "Rules",
    "Score",
    "Seating",
    "Shanten",
    "Slip",
    "Standing",
    "Standings",
    "Table",
    "Threat",
    "Waits",
    "Yaku",
    "danger",
    "danger_many",
    "discards",
    "discards_many",
    "odds",
    "odds_many",
    "points",
    "review",
    "score",
    "score_many",
    "seating",
    "shanten",
    "shanten_by_shape",
    "shanten_many",
    "standings",
    "waits",
    "waits_many",
]


@_dataclasses.dataclass(frozen=True, slots=True)
class Yaku:
    """A yaku or a kind of dora, with its `han`, or else the `yakuman` it counts as."""

    id: str
    han: int | None
    yakuman: int | None


@_dataclasses.dataclass(frozen=True, slots=True)
class FuItem:
    """A source of fu. A set or a pair has its `tiles`."""

    id: str
    fu: int
    tiles: str | None


@_dataclasses.dataclass(frozen=True, slots=True)
class Slip:
    """A discard for which another was better. Its `kind` is the unit of its `cost`."""

    round: str
    honba: int
    turn: int
    hand: str
    tile: str
    better: str
    kind: str
    cost: float


@_dataclasses.dataclass(frozen=True, slots=True)
class RedFive:
    """The red copies among those left of a winning five, and what they score."""

    left: int
    ron: int | None
    tsumo: int | None


@_dataclasses.dataclass(frozen=True, slots=True)
class Draw:
    """A tile that helps. `ron` and `tsumo` are its points, if it wins with a yaku."""

    tile: str
    left: int
    ron: int | None
    tsumo: int | None
    red: RedFive | None = _dataclasses.field(default=None, compare=False)


@_dataclasses.dataclass(frozen=True, slots=True)
class Discard:
    """A tile to throw, with the fields of the `Waits` that it leaves, and its han as `dora`."""

    tile: str
    shanten: int
    left: int
    good: int | None
    furiten: bool | None
    tiles: list[Draw]
    dora: int | None = _dataclasses.field(default=None, compare=False)
    danger: float | None = None
    why: str | None = None


@_dataclasses.dataclass(frozen=True, slots=True)
class Choice:
    """A tile to throw, with its han as `dora`, and the odds of the hand that it leaves."""

    tile: str
    dora: int | None
    shanten: int
    left: int
    ready: float
    win: float
    points: float
    furiten: bool | None = None
    danger: float | None = None
    why: str | None = None


@_dataclasses.dataclass(frozen=True, slots=True)
class Threat:
    """The chance that a tile deals in to one player in riichi, and why."""

    danger: float
    why: str


@_dataclasses.dataclass(frozen=True, slots=True)
class Risk:
    """A tile's chance of dealing in. With several in riichi, `against` has each one's."""

    tile: str
    danger: float
    why: str
    against: list[Threat] | None


@_dataclasses.dataclass(frozen=True, slots=True)
class Deal:
    """How a table stands at the start of a hand. A `round` is written as in "E2"."""

    round: str
    honba: int
    sticks: int
    dealer: str


@_dataclasses.dataclass(frozen=True, slots=True)
class PlayedHand:
    """A hand's deal, each player's gain and score after it, and its line in a sheet.

    `notes` remark on what was paid as written, but is seldom meant.
    """

    round: str
    honba: int
    sticks: int
    dealer: str
    deltas: list[int]
    scores: list[int]
    outcome: str
    notes: list[str]


@_dataclasses.dataclass(frozen=True, slots=True)
class Standing:
    """A player at a table. Until the game is over, the result is as it stands."""

    name: str
    score: int
    place: int
    result: float

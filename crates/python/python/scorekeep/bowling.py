"""Ten-pin and other bowling: games, finished or not, leaves and spreadsheets."""

import dataclasses as _dataclasses
import typing as _typing

from scorekeep._native.bowling import (
    Game,
    Leave,
    leave,
    score,
    score_many,
    sheet,
    stats,
)

__all__ = [
    "Frame",
    "Game",
    "Leave",
    "Note",
    "Table",
    "leave",
    "score",
    "score_many",
    "sheet",
    "stats",
]


@_dataclasses.dataclass(frozen=True, slots=True)
class Frame:
    """One frame. `score` is the running total, or None while it waits for a ball."""

    balls: list[int]
    marks: str
    score: int | None


@_dataclasses.dataclass(frozen=True, slots=True)
class Note:
    """Something that was assumed or skipped, with its sheet and row if it has them."""

    message: str
    sheet: str | None
    row: int | None


@_dataclasses.dataclass(frozen=True, slots=True)
class Table:
    """What a spreadsheet gave. `pandas.DataFrame(table.rows)` takes the rows as they are."""

    rows: list[dict[str, _typing.Any]]
    notes: list[Note]

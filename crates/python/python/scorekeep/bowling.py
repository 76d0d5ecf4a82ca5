"""Ten-pin and other bowling: games, finished or not, leaves, spreadsheets and leagues."""

import dataclasses as _dataclasses
import typing as _typing

from scorekeep._native.bowling import (
    Game,
    Leave,
    Season,
    league,
    league_rules,
    leave,
    schedule,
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
    "Season",
    "Table",
    "league",
    "league_rules",
    "leave",
    "schedule",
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
    """Something that was assumed or skipped, with its place. It has a `file` where several can be read."""

    message: str
    sheet: str | None
    row: int | None
    file: str | None = None


@_dataclasses.dataclass(frozen=True, slots=True)
class Table:
    """What a spreadsheet gave. `pandas.DataFrame(table.rows)` takes the rows as they are."""

    rows: list[dict[str, _typing.Any]]
    notes: list[Note]

from collections.abc import Iterable
from os import PathLike
from typing import Any, Final, Literal, SupportsIndex, TypeAlias, final

from scorekeep._native import _Result, _Written
from scorekeep.bowling import Frame, Note, Table

__all__ = [
    "Game",
    "Leave",
    "Season",
    "league",
    "league_rules",
    "leave",
    "schedule",
    "score",
    "score_many",
    "sheet",
    "stats",
]

@final
class Game(_Result):
    @property
    def total(self) -> int: ...
    @property
    def complete(self) -> bool: ...
    @property
    def max(self) -> int: ...
    @property
    def frames(self) -> list[Frame]: ...

@final
class Leave(_Result):
    pins: Final[list[int]]
    split: Final[bool]
    name: Final[str | None]

_SheetKind: TypeAlias = Literal["standings", "recaps", "record", "season_end"]

@final
class Season:
    name: Final[str | None]
    week: Final[int]
    teams: Final[list[dict[str, Any]]]
    results: Final[list[dict[str, Any]]]
    bowlers: Final[list[dict[str, Any]]]
    next: Final[dict[str, Any]]
    halves: Final[list[dict[str, Any]]]
    week_highs: Final[dict[str, Any]]
    season_highs: Final[dict[str, Any]]
    most_improved: Final[list[dict[str, Any]]]
    missing_weeks: Final[list[int]]
    adjustments: Final[list[dict[str, Any]]]
    @property
    def notes(self) -> list[Note]: ...
    def to_dict(self) -> dict[str, Any]: ...
    def sheet(
        self, kind: _SheetKind = "standings", *, bowler: str | None = None
    ) -> str: ...
    def html(
        self, kind: _SheetKind = "standings", *, bowler: str | None = None
    ) -> str: ...
    def csv(
        self, kind: _SheetKind = "standings", *, bowler: str | None = None
    ) -> str: ...
    def xlsx(
        self, kind: _SheetKind = "standings", *, bowler: str | None = None
    ) -> bytes: ...
    def explain(self, name: str | None = None) -> str: ...

def score(
    game: _Written,
    *,
    variant: str = "tenpin",
    no_tap: SupportsIndex | None = None,
    notation: Literal["counted", "pins", "marks"] | None = None,
    strict: bool = False,
) -> Game: ...
def score_many(
    games: Iterable[_Written],
    *,
    variant: str = "tenpin",
    no_tap: SupportsIndex | None = None,
    notation: Literal["counted", "pins", "marks"] | None = None,
    strict: bool = False,
) -> list[Game]: ...
def leave(pins: _Written) -> Leave: ...
def sheet(
    file: str | PathLike[str] | bytes,
    *,
    variant: str = "tenpin",
    no_tap: SupportsIndex | None = None,
    columns: str | None = None,
    sheets: list[str] | None = None,
    encoding: str | None = None,
    strict: bool = False,
) -> Table: ...
def stats(
    file: str | PathLike[str] | bytes,
    *,
    handicap: str | None = None,
    variant: str = "tenpin",
    no_tap: SupportsIndex | None = None,
    columns: str | None = None,
    sheets: list[str] | None = None,
    encoding: str | None = None,
    strict: bool = False,
) -> Table: ...
def league(
    files: str | PathLike[str] | bytes | Iterable[str | PathLike[str] | bytes],
    *,
    rules: str | PathLike[str] | dict[str, Any] | None = None,
    week: SupportsIndex | None = None,
    columns: str | None = None,
    sheets: list[str] | None = None,
    encoding: str | None = None,
    strict: bool = False,
) -> Season: ...
def league_rules(rules: str | PathLike[str] | dict[str, Any] | None = None) -> str: ...
def schedule(
    teams: SupportsIndex, weeks: SupportsIndex | None = None
) -> list[dict[str, Any]]: ...

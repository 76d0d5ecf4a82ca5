from collections.abc import Iterable
from os import PathLike
from typing import Final, Literal, SupportsIndex, final

from scorekeep._native import _Result, _Written
from scorekeep.bowling import Frame, Table

__all__ = ["Game", "Leave", "leave", "score", "score_many", "sheet", "stats"]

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

from collections.abc import Iterable
from typing import Final, Literal, SupportsIndex, final

from scorekeep._native import _Result, _Written
from scorekeep.bowling import Frame

__all__ = ["Game", "Leave", "leave", "score", "score_many"]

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

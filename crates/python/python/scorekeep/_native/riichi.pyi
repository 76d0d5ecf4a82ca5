from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import (
    Any,
    ClassVar,
    Final,
    Protocol,
    SupportsIndex,
    TypeAlias,
    TypedDict,
    final,
    overload,
    type_check_only,
)

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self, Unpack

from scorekeep._native import _Result, _Written
from scorekeep.bowling import Note
from scorekeep.riichi import (
    Choice,
    Deal,
    Discard,
    Draw,
    FuItem,
    PlayedHand,
    Risk,
    Slip,
    Standing,
    Yaku,
)

__all__ = [
    "Danger",
    "Discards",
    "Odds",
    "Points",
    "Review",
    "Rules",
    "Score",
    "Seating",
    "Shanten",
    "Standings",
    "Table",
    "Waits",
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

_Request: TypeAlias = Mapping[str, object]
_Tiles: TypeAlias = str | list[str] | tuple[str, ...]
_Hand: TypeAlias = _Written | _Tiles

@type_check_only
class _Array(Protocol):
    def __array__(self) -> object: ...

@type_check_only
class _Table(TypedDict, total=False):
    seat: str | None
    round: str | None
    honba: SupportsIndex | None
    sticks: SupportsIndex | None
    rules: str | Rules | None

@type_check_only
class _Payment(_Table, total=False):
    tsumo: bool | None
    pao: bool | None

@type_check_only
class _Dora(_Table, total=False):
    dora: _Tiles | None
    ura: _Tiles | None
    kita: SupportsIndex | None

@type_check_only
class _Play(_Dora, total=False):
    flags: Iterable[str] | None
    riichi: bool | None
    double_riichi: bool | None
    ippatsu: bool | None
    rinshan: bool | None
    chankan: bool | None
    haitei: bool | None
    houtei: bool | None
    tenhou: bool | None
    chiihou: bool | None
    renhou: bool | None

@type_check_only
class _Win(_Play, _Payment, total=False):
    win: _Tiles | None

@type_check_only
class _InSight(_Dora, total=False):
    seen: _Tiles | None
    river: _Tiles | None

@type_check_only
class _Position(_Play, _InSight, total=False): ...

@type_check_only
class _Opponents(TypedDict, total=False):
    against: str | Sequence[_Tiles] | None
    passed: str | Sequence[_Tiles] | None

@type_check_only
class _Turn(_Position, _Opponents, total=False): ...

@type_check_only
class _Defence(_Opponents, total=False):
    dora: _Tiles | None
    kita: SupportsIndex | None
    seen: _Tiles | None
    river: _Tiles | None
    rules: str | Rules | None

@type_check_only
class _Outlook(_InSight, _Opponents, total=False):
    draws: SupportsIndex | None
    detours: SupportsIndex | None

@final
class Rules:
    def __new__(
        cls,
        base: str = "tenhou",
        *,
        table: dict[str, Any] | None = None,
        **changes: object,
    ) -> Self: ...
    @staticmethod
    def from_toml(text: str) -> Rules: ...
    @staticmethod
    def load(path: str | PathLike[str]) -> Rules: ...
    @property
    def name(self) -> str: ...
    @property
    def players(self) -> int: ...
    def to_toml(self) -> str: ...
    def to_dict(self) -> dict[str, Any]: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@type_check_only
class _Value(_Result):
    @property
    def points(self) -> int: ...
    @property
    def han(self) -> int | None: ...
    @property
    def fu(self) -> int | None: ...
    @property
    def yakuman(self) -> int: ...
    @property
    def limit(self) -> str | None: ...
    @property
    def payments(self) -> dict[str, int]: ...
    @property
    def tsumo(self) -> bool: ...
    @property
    def seat(self) -> str: ...
    @property
    def round(self) -> str: ...
    @property
    def rules(self) -> str: ...

@final
class Points(_Value): ...

@final
class Score(_Value):
    @property
    def win(self) -> str: ...
    @property
    def wait(self) -> str: ...
    @property
    def reading(self) -> list[str]: ...
    @property
    def yaku(self) -> list[Yaku]: ...
    @property
    def fu_items(self) -> list[FuItem]: ...

@final
class Shanten(_Result):
    @property
    def shanten(self) -> int: ...
    @property
    def regular(self) -> int: ...
    @property
    def seven_pairs(self) -> int | None: ...
    @property
    def thirteen_orphans(self) -> int | None: ...

@final
class Waits(_Result):
    @property
    def shanten(self) -> int: ...
    @property
    def left(self) -> int: ...
    @property
    def good(self) -> int | None: ...
    @property
    def furiten(self) -> bool | None: ...
    @property
    def tiles(self) -> list[Draw]: ...

@final
class Discards(_Result):
    @property
    def shanten(self) -> int: ...
    @property
    def discards(self) -> list[Discard]: ...

@final
class Danger(_Result):
    @property
    def tiles(self) -> list[Risk]: ...

_Player: TypeAlias = str | SupportsIndex
_Players: TypeAlias = Iterable[_Player] | None
_Claim: TypeAlias = str | int | tuple[SupportsIndex, SupportsIndex | None] | Score

@final
class Table:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls, players: Iterable[str], rules: str | Rules | None = None
    ) -> Self: ...
    @staticmethod
    def from_sheet(text: str, rules: str | Rules | None = None) -> Table: ...
    @staticmethod
    def read(text: str, rules: str | Rules | None = None) -> list[Table]: ...
    def play(self, line: str) -> PlayedHand | None: ...
    def tsumo(
        self,
        winner: _Player,
        value: _Claim,
        *,
        riichi: _Players = None,
        pao: _Player | None = None,
    ) -> PlayedHand: ...
    def ron(
        self,
        winner: _Player,
        discarder: _Player,
        value: _Claim,
        *,
        riichi: _Players = None,
        pao: _Player | None = None,
    ) -> PlayedHand: ...
    def rons(
        self,
        wins: Iterable[tuple[_Player, _Claim] | tuple[_Player, _Claim, _Player | None]],
        discarder: _Player,
        *,
        riichi: _Players = None,
    ) -> PlayedHand: ...
    def draw(
        self,
        ready: _Players = None,
        *,
        riichi: _Players = None,
        nagashi: _Players = None,
    ) -> PlayedHand: ...
    def abort(self, *, riichi: _Players = None) -> PlayedHand: ...
    def chombo(self, player: _Player) -> PlayedHand: ...
    def end(self) -> None: ...
    def penalty(self, player: _Player, amount: float) -> None: ...
    def final_scores(self, scores: Iterable[SupportsIndex]) -> None: ...
    def undo(self) -> PlayedHand | None: ...
    @property
    def finished(self) -> bool: ...
    @property
    def next(self) -> Deal | None: ...
    @property
    def players(self) -> list[Standing]: ...
    @property
    def hands(self) -> list[PlayedHand]: ...
    @property
    def rules(self) -> Rules: ...
    def seat(self, player: _Player) -> str | None: ...
    def needs(self, *, riichi: _Players = None) -> list[dict[str, Any]]: ...
    def outlook(self, *, riichi: _Players = None) -> dict[str, Any]: ...
    def to_dict(self) -> dict[str, Any]: ...
    def to_sheet(self) -> str: ...
    def explain(self) -> str: ...
    def __copy__(self) -> Table: ...
    def __eq__(self, value: object, /) -> bool: ...

@final
class Odds(_Result):
    @property
    def shanten(self) -> int: ...
    @property
    def draws(self) -> int: ...
    @property
    def detours(self) -> int: ...
    @property
    def left(self) -> int | None: ...
    @property
    def furiten(self) -> bool | None: ...
    @property
    def lacks_yaku(self) -> bool | None: ...
    @property
    def ready(self) -> float | None: ...
    @property
    def win(self) -> float | None: ...
    @property
    def points(self) -> float | None: ...
    @property
    def discards(self) -> list[Choice] | None: ...

@final
class Review:
    @property
    def player(self) -> str: ...
    @property
    def discards(self) -> int: ...
    @property
    def judged(self) -> int: ...
    @property
    def slips(self) -> list[Slip]: ...
    def to_dict(self) -> dict[str, Any]: ...
    def explain(self) -> str: ...
    def html(self) -> str: ...

@overload
def review(log: str, player: str, *, rules: str | Rules | None = None) -> Review: ...
@overload
def review(
    log: str, player: None = None, *, rules: str | Rules | None = None
) -> list[Review]: ...
def score(hand: _Tiles, **options: Unpack[_Win]) -> Score: ...
def score_many(
    hands: Iterable[_Tiles | _Request], **options: Unpack[_Win]
) -> list[Score]: ...
def points(
    han: SupportsIndex | str,
    fu: SupportsIndex | None = None,
    **options: Unpack[_Payment],
) -> Points: ...
def shanten(hand: _Hand, *, rules: str | Rules | None = None) -> int: ...
@overload
def shanten_many(
    hands: _Array, *, rules: str | Rules | None = None
) -> NDArray[np.int8]: ...
@overload
def shanten_many(
    hands: Iterable[_Hand], *, rules: str | Rules | None = None
) -> list[int]: ...
def shanten_by_shape(hand: _Hand, *, rules: str | Rules | None = None) -> Shanten: ...
def waits(hand: _Hand, **options: Unpack[_Position]) -> Waits: ...
def waits_many(
    hands: Iterable[_Hand | _Request], **options: Unpack[_Position]
) -> list[Waits]: ...
def discards(hand: _Hand, **options: Unpack[_Turn]) -> Discards: ...
def discards_many(
    hands: Iterable[_Hand | _Request], **options: Unpack[_Turn]
) -> list[Discards]: ...
def danger(hand: _Hand, **options: Unpack[_Defence]) -> Danger: ...
def danger_many(
    hands: Iterable[_Hand | _Request], **options: Unpack[_Defence]
) -> list[Danger]: ...
def odds(hand: _Hand, **options: Unpack[_Outlook]) -> Odds: ...
def odds_many(
    hands: Iterable[_Hand | _Request], **options: Unpack[_Outlook]
) -> list[Odds]: ...

_File: TypeAlias = str | PathLike[str] | bytes

@final
class Standings:
    games: Final[int]
    players: Final[list[dict[str, Any]]]
    @property
    def notes(self) -> list[Note]: ...
    def to_dict(self) -> dict[str, Any]: ...
    def sheet(self, title: str = "") -> str: ...
    def html(self, title: str = "") -> str: ...
    def csv(self) -> str: ...
    def explain(self, name: str | None = None) -> str: ...

@final
class Seating:
    @property
    def rounds(self) -> list[dict[str, Any]]: ...
    @property
    def repeats(self) -> int: ...
    def sheet(self, title: str = "") -> str: ...
    def html(self, title: str = "") -> str: ...
    def csv(self) -> str: ...

def standings(
    files: _File | Iterable[_File],
    *,
    rules: str | Rules | None = None,
    best: SupportsIndex | None = None,
    min_games: SupportsIndex | None = None,
    sheets: list[str] | None = None,
    encoding: str | None = None,
    strict: bool = False,
) -> Standings: ...
def seating(
    players: SupportsIndex | _File | Iterable[str] | None = None,
    rounds: SupportsIndex | None = None,
    *,
    after: Standings | None = None,
    rules: str | Rules | None = None,
) -> Seating: ...

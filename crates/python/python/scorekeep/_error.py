class Error(ValueError):
    """Input that is refused. Act on `code`: the wording may improve in any release.

    Attributes:
        message: What is wrong, in the game's own words.
        code: "syntax", "illegal", "unfinished", "not_winning", "no_yaku" or "too_far".
        help: What would be right, where that can be told.
        span: The start and end of the slice of the text or list that is at fault.
        index: In a batch, the position of the item at fault.
    """

    __module__ = "scorekeep"

    def __init__(
        self,
        message: str,
        code: str,
        help: str | None = None,
        span: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(message, code, help, span)
        self.message = message
        self.code = code
        self.help = help
        self.span = span
        self.index: int | None = None

    def __str__(self) -> str:
        item = "" if self.index is None else f"item {self.index}: "
        help = "" if self.help is None else f"\nhelp: {self.help}"
        return f"{item}{self.message}{help}"

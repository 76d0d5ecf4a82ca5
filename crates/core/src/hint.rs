/// Another question that the input of an [`Error`](crate::Error) might suit.
///
/// The error's help says so in the game's words. How to ask that question is for each program to
/// say, with [`Error::help_with`](crate::Error::help_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// Read the bowling game as marks, and not as a count and its balls.
    BowlingAsMarks,
    /// Take the shelf's first number as the count of its commands.
    ShelfWithCount,
    /// Take the shelf's first number as a command.
    ShelfWithoutCount,
    /// Ask for the one-suit hand's score.
    OneSuitScore,
    /// Ask for the one-suit hand's waits.
    OneSuitWaits,
    /// Ask for the riichi hand's waits.
    RiichiWaits,
    /// Ask for the riichi hand's discards.
    RiichiDiscards,
}

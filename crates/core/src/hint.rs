/// What might be done about an [`Error`](crate::Error): ask another question, or mend the input.
///
/// The error's help says so in the game's words. How to do it is for each program to
/// say, with [`Error::help_with`](crate::Error::help_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// Read the bowling game as marks, and not as numbers.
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
    /// Ask for the riichi hand's odds.
    RiichiOdds,
    /// Take away a fifth copy of the error's tile.
    RiichiFewerCopies,
    /// Make the error's tile, which is a red five, a plain one.
    RiichiPlainFive,
    /// Choose rules for four players, which have every tile and allow a called sequence.
    RiichiFourPlayers,
    /// Give up the hand's open sets, or its riichi.
    RiichiClosedHand,
    /// Give up all the hand's calls, or its win in the first turn.
    RiichiNoCalls,
    /// Give the hand a kan, or give up its win on a replacement tile.
    RiichiKan,
    /// Choose another winning tile.
    RiichiOtherWinningTile,
    /// Give the rules file that the game was played under.
    RiichiRulesFile,
    /// Say what each column of the sheet holds.
    SheetColumns,
    /// Say which encoding the text is in.
    SheetEncoding,
    /// Say which of the workbook's sheets to read.
    SheetNames,
}

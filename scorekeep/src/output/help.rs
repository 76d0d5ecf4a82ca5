use scorekeep_core::{Error, Hint};

/// An error's help, with its hint in the words of the command line.
pub fn help(error: &Error) -> Option<String> {
    error.help_with(|hint| match hint {
        Hint::BowlingAsMarks => Some("use --notation marks"),
        Hint::ShelfWithCount => Some("leave out --no-count"),
        Hint::ShelfWithoutCount => Some("use --no-count"),
        Hint::OneSuitScore => Some("use `mahjong`"),
        Hint::OneSuitWaits => Some("use `mahjong waits`"),
        Hint::RiichiWaits => Some("use `riichi waits`"),
        Hint::RiichiDiscards => Some("use `riichi discard`"),
        _ => None,
    })
}

use scorekeep_core::{Error, Hint};

/// An error's help, with its hint in the words of the command line.
pub fn help(error: &Error) -> Option<String> {
    error.help_with(how)
}

/// How to take up a hint on the command line.
pub fn how(hint: Hint) -> Option<&'static str> {
    match hint {
        Hint::BowlingAsMarks => Some("use --notation marks"),
        Hint::ShelfWithCount => Some("leave out --no-count"),
        Hint::ShelfWithoutCount => Some("use --no-count"),
        Hint::OneSuitScore => Some("use `mahjong`"),
        Hint::OneSuitWaits => Some("use `mahjong waits`"),
        Hint::RiichiWaits => Some("use `riichi waits`"),
        Hint::RiichiDiscards => Some("use `riichi discard`"),
        Hint::RiichiRulesFile => Some("use --rules FILE"),
        Hint::RiichiOdds => Some("use `riichi odds`"),
        Hint::SheetColumns => Some("use --columns, as in --columns bowler,-,game1,game2"),
        Hint::SheetEncoding => Some("use --encoding, as in --encoding shift_jis"),
        Hint::SheetNames => Some("use --sheet NAME"),
        _ => None,
    }
}

/// An error with its help, where it has no place to show.
pub fn in_one_line(error: &Error) -> String {
    match help(error) {
        Some(help) => format!("{error}; {help}"),
        None => error.to_string(),
    }
}

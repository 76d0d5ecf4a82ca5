//! The arguments of `scorekeep riichi standings` and `seating`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

#[derive(Args)]
pub struct Standings {
    /// Spreadsheets, tables' sheets or logs; without any, standard input is read
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub club: Club,
    /// Explain only this player
    #[arg(long, value_name = "NAME")]
    pub only: Option<String>,
}

#[derive(Args)]
pub struct Seating {
    /// How many there are, or a file of their names; else standard input is read
    #[arg(value_name = "PLAYERS")]
    pub players: Option<PathBuf>,
    /// How many rounds
    #[arg(long, value_name = "N", required_unless_present = "after")]
    pub rounds: Option<usize>,
    /// Seat one more round, by the standings of the games in these files
    #[arg(long, value_name = "FILE", num_args = 0..)]
    pub after: Option<Vec<PathBuf>>,
    #[command(flatten)]
    pub club: Club,
}

// The options that both take.
#[derive(Args)]
pub struct Club {
    /// Count only each player's best N games
    #[arg(long, value_name = "N")]
    pub best: Option<NonZeroUsize>,
    /// Put those with fewer games last, without a place
    #[arg(long, value_name = "N")]
    pub min_games: Option<u64>,
    /// Read only this sheet of a workbook, hidden or not; may be repeated
    #[arg(long, value_name = "NAME")]
    pub sheet: Vec<String>,
    /// The heading of the sheet, such as the tournament's name
    #[arg(long, value_name = "TEXT", conflicts_with = "csv")]
    pub title: Option<String>,
    /// Print a table for a spreadsheet
    #[arg(long)]
    pub csv: bool,
    /// Print one web page, for printing
    #[arg(long)]
    pub html: bool,
}

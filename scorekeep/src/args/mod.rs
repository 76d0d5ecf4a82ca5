//! The command line, with its help.

mod bowling;
mod club;
mod request;
mod riichi;
mod wildcards;

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser, Subcommand, ValueEnum};
use scorekeep_core::Error;
use scorekeep_core::decoding::Encoding;
use scorekeep_shelf::Idle;

pub use self::bowling::{Bowling, BowlingQuestion, League, Sheets};
pub use self::club::{Club, Seating, Standings};
pub use self::request::{Discarding, Forecasting, Scope, is_for_danger};
pub use self::riichi::{Position, Review, Riichi, RiichiQuestion, Table};
pub use self::wildcards::expand_wildcards;
use crate::output::Mode;

/// Scores bowling games, mahjong hands and the two-ended shelf, and shows its working.
#[derive(Parser)]
#[command(
    name = "scorekeep",
    bin_name = "scorekeep",
    version,
    max_term_width = 80,
    after_help = "\
Examples:
  scorekeep bowling X 7/ 9- --explain
  scorekeep shelf 5 1 3 2 1 4
  scorekeep mahjong -f hands.txt
  scorekeep riichi 234567m22345p678s --riichi --dora 1m

Exit status: 0 when all is answered, 1 for a bad record, 2 for wrong usage or
a file that can't be read or written."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Write the answers to a new FILE, and not to standard output
    // A `PathBuf` would take wildcards.
    #[arg(long, global = true, value_name = "FILE")]
    pub output: Option<OsString>,
}

// Only the arguments of the command that is run are built.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// The total of each bowling game; score sheets, statistics and leagues
    #[command(after_help = "\
Examples:
  scorekeep bowling X 7/ 9- X -8 8/ -6 X X X81     a score sheet's marks
  scorekeep bowling 10 7 3 9 0 --explain           pin counts, drawn as a sheet
  scorekeep bowling -f games.txt --keep-going      a game on each line
  scorekeep bowling --variant candlepin 73 531 X   another way to bowl
  scorekeep bowling stats league.xlsx              averages from a spreadsheet
  scorekeep bowling league week*.csv               a league's standings sheet

Marks: X strike, / spare, - miss, G gutter, F foul, (8) or S8 split.")]
    Bowling(Box<Bowling>),

    /// The books taken from a two-ended shelf
    #[command(after_help = "\
Commands, each of which places the next book:
  1 at the left end     3 in place of the leftmost book, which is taken
  2 at the right end    4 in place of the rightmost book, which is taken

Examples:
  scorekeep shelf 5 1 3 2 1 4                      five commands; prints 1 3
  scorekeep shelf --no-count 1 3 2 1 4 --explain   the same, step by step
  scorekeep shelf -f commands.txt")]
    Shelf(Shelf),

    /// The score of each one-suit mahjong hand, or its waits
    #[command(after_help = "\
Examples:
  scorekeep mahjong 22233355777888                 prints 8
  scorekeep mahjong 123 456 456 789 88 --explain   the sets and what they score
  scorekeep mahjong waits 1223334455678            prints 2 5 8")]
    Mahjong(Mahjong),

    /// What each riichi mahjong hand is worth, and who pays
    #[command(after_help = "\
Tiles are digits and then a suit: m, p, s, or z for east, south, west, north,
white, green and red. 0 is a red five. (123m) is an open set, and [1111m] a
closed kan. The last closed tile is the winning one.

Examples:
  scorekeep riichi 234567m22345p678s --riichi --dora 1m
  scorekeep riichi '11m 234567p 406s (777z)' --win 0s --tsumo --explain
  scorekeep riichi points 3 30 --seat east
  scorekeep riichi discard 245568m245568p77s --explain")]
    Riichi(Box<Riichi>),

    /// A script that completes scorekeep's commands in a shell
    #[command(after_help = "\
Examples:
  source <(scorekeep completions bash)
  scorekeep completions fish > ~/.config/fish/completions/scorekeep.fish")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

// The options that every game takes. Clap would show a doc comment as each command's help.
#[derive(Args)]
pub struct Common {
    /// Read from FILE; `-` is standard input
    #[arg(short, long, global = true)]
    pub file: Option<PathBuf>,
    /// How text without a byte order mark is stored, as in shift_jis
    #[arg(long, global = true, value_name = "LABEL", value_parser = with_help::<Encoding>)]
    pub encoding: Option<Encoding>,
    /// Draw how each answer comes about
    #[arg(long, global = true)]
    pub explain: bool,
    /// Print a JSON object for each record
    #[arg(long, global = true)]
    pub json: bool,
    /// Answer a bad record with `error`, and go on
    #[arg(long, global = true)]
    pub keep_going: bool,
    /// Refuse an unfinished game, a wrong written score or a guess
    #[arg(long, global = true)]
    pub strict: bool,
}

fn with_help<T: FromStr<Err = Error>>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|error| crate::output::in_one_line(&error))
}

impl Common {
    pub fn mode(&self) -> Mode {
        match (self.explain, self.json) {
            (true, _) => Mode::Explain,
            (_, true) => Mode::Json,
            _ => Mode::Bare,
        }
    }
}

#[derive(Args)]
pub struct Shelf {
    /// The count, then the commands; else read from standard input
    #[arg(value_name = "N COMMANDS", allow_negative_numbers = true)]
    pub record: Vec<OsString>,
    /// Read commands without the leading count
    #[arg(long)]
    pub no_count: bool,
    /// What a 3 or 4 at an empty shelf does with its book
    #[arg(long, value_name = "WHAT", default_value = "use")]
    pub idle: IdleName,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum IdleName {
    Use,
    Keep,
}

impl From<IdleName> for Idle {
    fn from(name: IdleName) -> Self {
        match name {
            IdleName::Use => Self::UseUp,
            IdleName::Keep => Self::Keep,
        }
    }
}

#[derive(Args)]
pub struct Mahjong {
    #[command(subcommand)]
    pub question: Option<MahjongQuestion>,
    /// One hand of 14 tiles; without it, hands are read from standard input
    #[arg(value_name = "HAND", allow_negative_numbers = true)]
    pub record: Vec<OsString>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum MahjongQuestion {
    /// The tiles that would complete each hand of 13
    #[command(after_help = "\
Examples:
  scorekeep mahjong waits 1223334455678            prints 2 5 8
  scorekeep mahjong waits 11123m 555p 78999s       prints 1m 4m 6s 9s")]
    Waits {
        /// One hand of 13 tiles; without it, hands are read from standard input
        #[arg(value_name = "HAND", allow_negative_numbers = true)]
        record: Vec<OsString>,
    },
}

impl Cli {
    pub fn read(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let mut arguments: Vec<OsString> = arguments.into_iter().collect();
        if arguments.get(1).is_some_and(|command| command == "bowling") {
            bowling::shield_frames(&mut arguments[1..]);
        }
        Self::try_parse_from(arguments)
    }
}

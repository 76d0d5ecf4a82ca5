//! The arguments of `scorekeep bowling`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, ValueEnum, value_parser};
use scorekeep_bowling::league::Series;
use scorekeep_bowling::{Handicap, Notation, Rules};
use scorekeep_sheets::Columns;

use super::{Common, with_help};

#[derive(Args)]
pub struct Bowling {
    #[command(subcommand)]
    pub question: Option<BowlingQuestion>,
    /// One game; without it, games are read from standard input
    #[arg(value_name = "GAME")]
    pub record: Vec<OsString>,
    /// Read every game in this form
    #[arg(long, value_name = "FORM")]
    pub notation: Option<NotationName>,
    /// The way to bowl [default: tenpin]
    #[arg(long, global = true, value_name = "NAME", value_parser = variant())]
    pub variant: Option<Rules>,
    /// Ten-pin in which N pins, 7 to 9, with the first ball are a strike
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u8).try_map(Rules::no_tap))]
    pub no_tap: Option<Rules>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum BowlingQuestion {
    /// The total of each game in a spreadsheet, checked against what is written
    #[command(after_help = "\
Examples:
  scorekeep bowling sheet league.xlsx --explain
  scorekeep bowling sheet week1.csv week2.csv --strict --json")]
    Sheet(Sheets),

    /// Each bowler's average, handicap and other figures, from spreadsheets
    #[command(after_help = "\
Examples:
  scorekeep bowling stats league.xlsx --handicap 90%230
  scorekeep bowling stats week*.csv --csv > standings.csv")]
    Stats {
        #[command(flatten)]
        sheets: Sheets,
        /// A percentage of what the average lacks of a basis, as in 90%230
        #[arg(long, value_name = "RULE", value_parser = with_help::<Handicap>)]
        handicap: Option<Handicap>,
        /// Print the figures as CSV
        #[arg(long)]
        csv: bool,
    },

    /// What each table, column and skipped row of a spreadsheet is taken for
    #[command(after_help = "\
Examples:
  scorekeep bowling layout league.xlsx
  scorekeep bowling layout league.xlsx --sheet 'Week 1' --json")]
    Layout {
        #[command(flatten)]
        sheets: Sheets,
        /// Read the files as `league` does, which also takes rosters
        #[arg(long)]
        league: bool,
    },

    /// A league's standings sheet, from each week's scores
    #[command(after_help = "\
The scores need a team, and a week or date; a file without one is the week in
its name. A Lane or an Opponent column says who meets whom.

Examples:
  scorekeep bowling league --print-rules > league.toml
  scorekeep bowling league --rules league.toml week*.csv
  scorekeep bowling league --rules league.toml week*.csv --html > sheet.html
  scorekeep bowling league --rules league.toml scores.xlsx --recaps
  scorekeep bowling league --rules league.toml scores.xlsx --only 'Ana Reyes'")]
    League(Box<League>),

    /// Who meets whom on which lanes, week by week
    #[command(after_help = "\
Examples:
  scorekeep bowling schedule 8
  scorekeep bowling schedule 11 --weeks 33 --json")]
    Schedule {
        /// How many teams there are
        teams: usize,
        /// How many weeks [default: until all have met]
        #[arg(long, value_name = "N", value_parser = week())]
        weeks: Option<u16>,
    },

    /// The pin deck with some pins standing, and whether they are a split
    #[command(after_help = "\
Examples:
  scorekeep bowling leave 7-10
  scorekeep bowling leave 3 6 10 --json")]
    Leave {
        /// The pins standing; without them, leaves are read from standard input
        #[arg(value_name = "PINS")]
        record: Vec<OsString>,
    },
}

#[derive(Args)]
pub struct Sheets {
    /// CSV, TSV, xlsx, xls, ods or plain text; without any, standard input is read
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// What each column holds, with - for one to ignore, as in bowler,-,score
    #[arg(long, value_name = "NAMES", allow_hyphen_values = true, value_parser = with_help::<Columns>)]
    pub columns: Option<Columns>,
    /// Read only this sheet of a workbook, hidden or not; may be repeated
    #[arg(long, value_name = "NAME")]
    pub sheet: Vec<String>,
}

#[derive(Args)]
pub struct League {
    #[command(flatten)]
    pub sheets: Sheets,
    /// The league's rules, as a TOML file
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Stop after this week
    #[arg(long, value_name = "N", value_parser = week())]
    pub week: Option<u16>,
    /// Explain only this bowler or team
    #[arg(long, value_name = "NAME")]
    pub only: Option<String>,
    /// Print next week's recap forms; with --csv, that week's file to fill in
    #[arg(long, group = "other_sheet")]
    pub recaps: bool,
    /// Print this bowler's games and average, week by week
    #[arg(long, value_name = "NAME", group = "other_sheet")]
    pub record: Option<String>,
    /// Print the winners, prizes and final averages; with --csv, next season's roster
    #[arg(long, group = "other_sheet")]
    pub season_end: bool,
    /// Print the sheet's figures as CSV
    #[arg(long)]
    pub csv: bool,
    /// Print the sheet as one web page, for printing
    #[arg(long)]
    pub html: bool,
    /// Write the sheet as an Excel workbook, as in --xlsx --output sheet.xlsx
    #[arg(long)]
    pub xlsx: bool,
    /// Print the rules as a file that explains every key
    #[arg(long, conflicts_with_all = ["files", "columns", "sheet", "week", "no_tap", "other_sheet"])]
    pub print_rules: bool,
}

fn week() -> impl TypedValueParser<Value = u16> {
    value_parser!(u16).range(1..=i64::from(Series::LAST_WEEK))
}

fn variant() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::VARIANTS.iter().map(|&(name, _)| name))
        .try_map(|name| name.parse::<Rules>())
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NotationName {
    Counted,
    Pins,
    Marks,
}

impl From<NotationName> for Notation {
    fn from(name: NotationName) -> Self {
        match name {
            NotationName::Counted => Self::Counted,
            NotationName::Pins => Self::Pins,
            NotationName::Marks => Self::Marks,
        }
    }
}

/// Whether these arguments are for a command that reads spreadsheets.
fn names_sheets(arguments: &[OsString]) -> bool {
    let is_command = |argument: &OsString| {
        ["sheet", "stats", "layout", "league"]
            .iter()
            .any(|command| argument == command)
    };
    arguments.iter().any(is_command)
}

/// Puts a space before frames such as `-8` and `--`, which clap would take for options.
pub fn shield_frames(arguments: &mut [OsString]) {
    if names_sheets(arguments) {
        return;
    }
    for at in 1..arguments.len() {
        let is_file_name = arguments[at - 1] == "-f" || arguments[at - 1] == "--file";
        if let Some(argument) = arguments[at].to_str()
            && !is_file_name
            && starts_with_a_miss(argument)
        {
            arguments[at] = format!(" {argument}").into();
        }
    }
}

fn starts_with_a_miss(argument: &str) -> bool {
    let could_be_option = argument
        .trim_start_matches('-')
        .starts_with(|first: char| first.is_ascii_alphabetic());
    let is_mark = |symbol: char| {
        !symbol.is_ascii_alphabetic() && symbol != '.' || "XxFfGgSs".contains(symbol)
    };
    let before_comment = argument.split('#').next().unwrap_or_default();
    argument.starts_with('-')
        && argument != "-f"
        && (!could_be_option || before_comment.chars().all(is_mark))
}

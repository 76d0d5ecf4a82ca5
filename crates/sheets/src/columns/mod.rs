//! The third stage: from a table's columns to their meanings.

mod layout;
pub mod words;

use std::fmt;
use std::str::FromStr;

pub use layout::{ByBall, Games, Layout, NoLayout, Numbering};
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error, Hint};

/// What a column holds. Numbers count from 0, and a frame comes before a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Bowler,
    FirstName,
    LastName,
    Team,
    Week,
    Date,
    Lane,
    /// One game's score.
    Score,
    /// One game's score, or a sum.
    Total,
    Series,
    /// A game's balls, its score or its number.
    Game,
    /// Which frame a row is about.
    FrameNumber,
    Handicap,
    Blind,
    Average,
    /// A figure that only standings have.
    Standing,
    NumberedGame(usize),
    NumberedWeek(usize),
    /// A frame or a game.
    Number(usize),
    Frame(usize),
    Running(usize),
    /// In the lower of two header rows.
    BallOfAnyFrame(usize),
    Ball(usize, usize),
    Leave(usize, usize),
    BallBowler(usize, usize),
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Bowler => "the bowler".into(),
            Self::FirstName => "the first name".into(),
            Self::LastName => "the last name".into(),
            Self::Team => "the team".into(),
            Self::Week => "the week".into(),
            Self::Date => "the date".into(),
            Self::Lane => "the lane".into(),
            Self::Score | Self::Total => "the game's total".into(),
            Self::Series => "the sum of the games".into(),
            Self::Game => "the game, or its number".into(),
            Self::Handicap => "the handicap, which a sum may include".into(),
            Self::Blind => "whether the bowler was absent".into(),
            Self::NumberedGame(game) | Self::Number(game) => format!("game {}", game + 1),
            Self::NumberedWeek(week) => format!("the game of week {}", week + 1),
            Self::Frame(frame) => format!("frame {}", frame + 1),
            Self::Running(frame) => format!("the running total in frame {}", frame + 1),
            Self::Ball(frame, ball) => format!("frame {}, ball {}", frame + 1, ball + 1),
            Self::Leave(frame, ball) => {
                format!("the pins left by frame {}, ball {}", frame + 1, ball + 1)
            }
            Self::BallBowler(frame, ball) => {
                format!("the bowler of frame {}, ball {}", frame + 1, ball + 1)
            }
            Self::Average | Self::FrameNumber | Self::Standing | Self::BallOfAnyFrame(_) => {
                "ignored".into()
            }
        })
    }
}

/// A column whose header is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heading {
    pub meaning: Meaning,
    pub rank: usize,
    pub column: usize,
}

pub fn headings<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<Heading> {
    let heading = |(column, cell)| {
        words::heading(cell).map(|(meaning, rank)| Heading {
            meaning,
            rank,
            column,
        })
    };
    cells
        .enumerate()
        .filter(|(_, cell)| !cell.is_empty())
        .filter_map(heading)
        .collect()
}

/// A doubt that [`Columns`] would settle.
pub fn unclear_columns(message: String) -> Error {
    Error::new(Code::Syntax, message)
        .with_help("name each column")
        .with_hint(Hint::SheetColumns)
}

/// What each column holds, parsed from a header's names with `-` for a column to ignore, as in
/// `bowler,-,game1,game2`. The columns after those named are ignored too.
#[derive(Clone, Debug)]
pub struct Columns(pub(crate) Layout);

impl FromStr for Columns {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self, Error> {
        let fault = |message| Error::new(Code::Syntax, message);
        let names = list.split(',').map(str::trim);
        if let Some(name) = names
            .clone()
            .find(|name| !matches!(*name, "" | "-") && words::heading(name).is_none())
        {
            return Err(fault(format!(
                "{} is not a column's name, such as bowler, date, game, score, game1, f1 or f1b1",
                Piece::new(name).quoted()
            )));
        }
        match Layout::of(&headings(names), 0..0) {
            Ok(layout) => Ok(Self(layout)),
            Err(NoLayout::Unclear(doubt)) => Err(fault(doubt)),
            Err(_) => Err(fault("no column holds a game or a score".into())),
        }
    }
}

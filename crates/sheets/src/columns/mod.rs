//! The third stage: from a table's columns to their meanings.

pub mod header;
mod layout;
mod roster;
pub mod words;

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

pub use layout::{ByBall, Flag, Games, Layout, NoLayout, Numbering};
pub use roster::Roster;
use scorekeep_core::text::{Piece, harmless};
use scorekeep_core::{Code, Error, Hint};

use crate::cells::{Row, letters};
use crate::{Column, Kind};

/// What a column holds. Numbers count from 0, and a frame comes before a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Bowler,
    FirstName,
    LastName,
    Team,
    Week,
    Date,
    Season,
    /// A league, a tournament or a part of one.
    Event,
    Lane,
    Opponent,
    /// The average that a bowler starts a season with.
    Entering,
    /// Whether the row's team gave up its night.
    Forfeit,
    /// The week after which a late or early match was bowled.
    Bowled,
    Division,
    /// A bowler's list for prizes.
    Group,
    /// The week after which a bowler left the league.
    LeftAfter,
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
    GameNumber,
    /// Whether the row's scores are of this kind.
    Flag(Kind),
    /// Whether the bowler was there.
    Present,
    /// Whether one of the row's games is an absentee's.
    AbsentIn(usize),
    /// A word for what kind of scores the row has.
    Status,
    /// Whether the name is somebody's, even if it is Blind or Total.
    InPerson,
    Average,
    /// A figure that only standings have.
    Standing,
    /// How many games a bowler has, in standings or a roster.
    GameCount,
    /// Such a count beside a game, by which a summary is known.
    GamesInRow,
    /// The pins of those games.
    Pins,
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
            Self::Opponent => "the opponent".into(),
            Self::Entering => "the entering average".into(),
            Self::Forfeit => "whether the team forfeits".into(),
            Self::Bowled => "the week after which the match was bowled".into(),
            Self::Division => "the team's division".into(),
            Self::Group => "the bowler's group".into(),
            Self::LeftAfter => "the week after which the bowler left".into(),
            Self::GameCount => "the games carried in".into(),
            Self::Pins => "the pins carried in".into(),
            Self::Score | Self::Total => "the game's total".into(),
            Self::Series => "the sum of the games".into(),
            Self::Game => "the game, or its number".into(),
            Self::Handicap => "the handicap, which a sum may include".into(),
            Self::Season => "the season".into(),
            Self::Event => "the event".into(),
            Self::InPerson => "whether the name is a real bowler's".into(),
            Self::GameNumber => "the game's number".into(),
            Self::GamesInRow => "how many games the row is for".into(),
            Self::Flag(Kind::Baker) => "whether it was a Baker game".into(),
            Self::Flag(Kind::Vacant) => "whether the place was vacant".into(),
            Self::Present => "whether the bowler was present".into(),
            Self::Flag(_) | Self::Status => "whether the bowler was absent".into(),
            Self::AbsentIn(game) => format!("whether the bowler was absent in game {}", game + 1),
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

impl Meaning {
    /// A header that has this meaning, for [`Columns`].
    pub fn name(self) -> String {
        let ball = |frame: usize, ball: usize, end| format!("f{}b{}{end}", frame + 1, ball + 1);
        match self {
            Self::NumberedGame(game) | Self::Number(game) => format!("game{}", game + 1),
            Self::NumberedWeek(week) => format!("week{}", week + 1),
            Self::Frame(frame) => format!("f{}", frame + 1),
            Self::Running(frame) => format!("f{}score", frame + 1),
            Self::Ball(frame, nth) => ball(frame, nth, ""),
            Self::Leave(frame, nth) => ball(frame, nth, "pins"),
            Self::BallBowler(frame, nth) => ball(frame, nth, "bowler"),
            Self::Game => "game".into(),
            Self::Team => "team".into(),
            Self::Series => "series".into(),
            Self::GamesInRow => Self::GameCount.name(),
            Self::AbsentIn(game) => format!("blind{}", game + 1),
            _ => words::spelling(self, 0).into(),
        }
    }

    /// Whether its words are rare outside a header. `Absent` is as often a score, and `Baker` a name.
    pub fn is_sign_of_header(self) -> bool {
        use Meaning::*;
        !matches!(
            self,
            Number(_) | Flag(_) | Present | AbsentIn(_) | Status | Season | Event | GameNumber
        ) && !self.is_a_leagues_extra()
    }

    /// Whether it is one that few tables have, and only a league reads.
    pub fn is_a_leagues_extra(self) -> bool {
        use Meaning::*;
        matches!(self, Forfeit | Bowled | Division | Group | LeftAfter)
    }
}

/// What each of these `columns` was taken for, leaving out those with no header and no use.
pub fn described(meanings: &[(usize, Meaning)], columns: Range<usize>, header: Row) -> Vec<Column> {
    let describe = |column| {
        let meaning = meanings.iter().find(|&&(known, _)| known == column);
        let meaning = meaning.map(|&(_, meaning)| meaning);
        (meaning.is_some() || !header.cell(column).is_empty()).then(|| Column {
            column: letters(column),
            header: harmless(header.cell(column)),
            meaning: meaning.map_or("ignored".into(), |meaning| meaning.to_string()),
            index: column,
            name: meaning.map_or("-".into(), Meaning::name),
        })
    };
    columns.filter_map(describe).collect()
}

/// A column whose header is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heading {
    pub meaning: Meaning,
    pub rank: usize,
    pub column: usize,
}

pub fn headings<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Vec<Heading> {
    use Meaning::*;
    let found_by = |meaning_of: &dyn Fn(&str) -> Option<(Meaning, usize)>| {
        let filled = cells
            .clone()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty());
        Vec::from_iter(filled.filter_map(|(column, cell)| {
            meaning_of(cell).map(|(meaning, rank)| Heading {
                meaning,
                rank,
                column,
            })
        }))
    };
    let mut known = found_by(&words::heading);
    let lettered = found_by(&|cell| Some((NumberedGame(words::lettered_game(cell)?), 0)));
    // `L1, L2` and `P1, P2` are games only in a header that names no others.
    let meanings = || known.iter().map(|heading| heading.meaning);
    let names_games = |meaning| {
        matches!(
            meaning,
            Score | Game | NumberedGame(_) | Number(_) | Frame(_) | Ball(..)
        )
    };
    if lettered.len() > 1
        && meanings().any(Meaning::is_sign_of_header)
        && !meanings().any(names_games)
    {
        known.extend(lettered);
        known.sort_by_key(|heading| heading.column);
    }
    known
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
pub struct Columns(pub(crate) Given);

#[derive(Clone, Debug)]
pub enum Given {
    Games(Box<Layout>),
    Roster(Roster),
}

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
        let headings = headings(names);
        match Layout::of(&headings, 0..0) {
            Ok(layout) => Ok(Self(Given::Games(layout.into()))),
            Err(NoLayout::Unclear(doubt)) => Err(fault(doubt)),
            Err(_) => match Roster::of(&headings) {
                Some(roster) => Ok(Self(Given::Roster(roster.map_err(fault)?))),
                None => Err(fault("no column holds a game or a score".into())),
            },
        }
    }
}

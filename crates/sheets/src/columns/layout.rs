//! Where a table keeps its games, and what goes with them.

use std::ops::Range;

use super::{Heading, Meaning, words};
use crate::Kind;
use crate::cells::letters;

pub type ByBall = [[Option<usize>; 3]; 10];

#[derive(Clone, Debug)]
pub enum Games {
    Balls(Box<ByBall>),
    Frames([usize; 10]),
    OneCell,
    /// Each column comes with its number, as text.
    Several(Vec<(usize, String)>, Numbering),
    OnlyTotals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Games,
    Weeks,
    /// Numbers alone, which could also be of frames or balls.
    Bare,
}

/// A column of yes and no.
#[derive(Clone, Debug)]
pub struct Flag {
    pub column: usize,
    /// What a yes makes of the scores.
    pub kind: Kind,
    /// The column of the game, if it is about only one.
    pub game: Option<usize>,
    /// Whether the header leaves no doubt that this is what the column holds.
    pub is_certain: bool,
    /// Whether it asks for presence, so that it is a no which makes `kind`.
    pub is_reversed: bool,
}

/// The columns that only a league reads. To all else they are still among the ignored ones.
#[derive(Clone, Debug, Default)]
pub struct LeagueColumns {
    pub forfeit: Option<usize>,
    pub bowled: Option<usize>,
    pub division: Option<usize>,
    pub group: Option<usize>,
}

/// Why a header gives no games.
pub enum NoLayout {
    NoGames,
    Standings,
    Unclear(String),
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub games: Games,
    /// The columns that make up the name.
    pub name: Vec<usize>,
    pub ball_bowlers: Vec<usize>,
    pub team: Option<usize>,
    pub week: Option<usize>,
    pub date: Option<usize>,
    pub lane: Option<usize>,
    pub opponent: Option<usize>,
    pub entering: Option<usize>,
    pub league: LeagueColumns,
    /// A `Game` column, which may number the games.
    pub game_number: Option<usize>,
    pub handicap: Option<usize>,
    pub in_person: Option<usize>,
    pub flags: Vec<Flag>,
    pub statuses: Vec<usize>,
    /// The season and the event.
    pub occasions: Vec<usize>,
    pub game_count: Option<usize>,
    /// The sum of a row's games, where the header says that it has no handicap in it.
    pub scratch_series: Option<usize>,
    /// One game's total or, beside several games, their sum.
    pub total: Option<usize>,
    /// Whether the header says that `total` is one game's, and so no sum.
    pub is_total_a_score: bool,
    pub running: Option<Box<[Option<usize>; 10]>>,
    pub leaves: Option<Box<ByBall>>,
    /// The columns that hold balls or games.
    pub game_columns: Vec<usize>,
    pub ignored: Vec<usize>,
    /// The columns, in order, in which a word such as `absent` or `total` may yet be about the row.
    pub asides: Vec<usize>,
    pub meanings: Vec<(usize, Meaning)>,
}

/// The headings, best first, with a record of those that have been put to use.
pub(super) struct Choice {
    headings: Vec<Heading>,
    pub taken: Vec<(usize, Meaning)>,
}

impl Choice {
    pub fn among(headings: &[Heading]) -> Self {
        let mut headings = headings.to_vec();
        headings.sort();
        Self {
            headings,
            taken: Vec::new(),
        }
    }

    pub fn find(&self, meaning: Meaning) -> Option<usize> {
        self.headings
            .iter()
            .find(|heading| heading.meaning == meaning)
            .map(|heading| heading.column)
    }

    pub fn take(&mut self, meaning: Meaning) -> Option<usize> {
        self.take_as(meaning, meaning)
    }

    pub fn take_as(&mut self, meaning: Meaning, taken_for: Meaning) -> Option<usize> {
        let column = self.find(meaning)?;
        self.taken.push((column, taken_for));
        Some(column)
    }

    fn take_all(&mut self, is_wanted: impl Fn(Meaning) -> bool) -> Vec<Heading> {
        let mut wanted = self.headings.clone();
        wanted.retain(|heading| is_wanted(heading.meaning));
        self.taken.extend(
            wanted
                .iter()
                .map(|heading| (heading.column, heading.meaning)),
        );
        wanted
    }

    fn take_columns(&mut self, is_wanted: impl Fn(Meaning) -> bool) -> Vec<usize> {
        self.take_all(is_wanted)
            .iter()
            .map(|heading| heading.column)
            .collect()
    }

    /// A column of this meaning whose header has `word` in it.
    fn find_with(&self, meaning: Meaning, word: &str) -> Option<usize> {
        let mut headings = self
            .headings
            .iter()
            .filter(|heading| heading.meaning == meaning);
        let heading =
            headings.find(|heading| words::spelling(meaning, heading.rank).contains(word));
        heading.map(|heading| heading.column)
    }

    fn flags(&mut self, games: &Games) -> Vec<Flag> {
        let column_of = |game: usize| match games {
            Games::Several(columns, _) => {
                let found = columns
                    .iter()
                    .find(|(_, number)| number.parse() == Ok(game + 1));
                found.map(|&(column, _)| column)
            }
            _ => None,
        };
        let kind_and_game = |meaning| match meaning {
            Meaning::Flag(kind) => Some((kind, None)),
            Meaning::Present => Some((Kind::Absent, None)),
            Meaning::AbsentIn(game) => Some((Kind::Absent, Some(column_of(game)?))),
            _ => None,
        };
        let flag = |Heading {
                        meaning,
                        rank,
                        column,
                    }| {
            let (kind, game) = kind_and_game(meaning)?;
            let is_reversed = meaning == Meaning::Present;
            let is_certain = kind == Kind::Absent && rank != words::LOOSE && !is_reversed;
            Some(Flag {
                column,
                kind,
                game,
                is_certain,
                is_reversed,
            })
        };
        let headings = self.take_all(|meaning| kind_and_game(meaning).is_some());
        headings.into_iter().filter_map(flag).collect()
    }

    /// A column that numbers the games, or a `Game` column, which may.
    fn game_number(&mut self) -> Option<usize> {
        let may_number = |heading: &&Heading| {
            heading.meaning == Meaning::Game && words::may_number_games(heading.rank)
        };
        self.take(Meaning::GameNumber).or_else(|| {
            let column = self.headings.iter().find(may_number)?.column;
            if self.taken.iter().all(|&(taken, _)| taken != column) {
                self.taken.push((column, Meaning::GameNumber));
            }
            Some(column)
        })
    }

    fn count(&self, is_wanted: fn(Meaning) -> bool) -> usize {
        self.headings
            .iter()
            .filter(|heading| is_wanted(heading.meaning))
            .count()
    }

    fn by_ball(&mut self, meaning: fn(usize, usize) -> Meaning) -> ByBall {
        std::array::from_fn(|frame| std::array::from_fn(|ball| self.take(meaning(frame, ball))))
    }

    fn several(&mut self, meaning: fn(usize) -> Meaning, numbering: Numbering) -> Games {
        let games =
            (0..99).filter_map(|index| Some((self.take(meaning(index))?, (index + 1).to_string())));
        Games::Several(games.collect(), numbering)
    }

    fn games(&mut self) -> Result<Games, NoLayout> {
        use Meaning::*;
        let numbers = self.count(|meaning| matches!(meaning, Number(_)));
        let is_frame = |frame| {
            self.find(Frame(frame))
                .or(self.find(Number(frame)))
                .is_some()
        };
        let frames = (0..10).take_while(|&frame| is_frame(frame)).count();
        if self.count(|meaning| matches!(meaning, Ball(..))) > 2 {
            let balls = self.by_ball(Ball);
            match balls
                .iter()
                .position(|frame| frame[0].is_none() || frame[1].is_none())
            {
                Some(frame) => Err(NoLayout::Unclear(format!(
                    "frame {} lacks a column for a ball",
                    frame + 1
                ))),
                None => Ok(Games::Balls(Box::new(balls))),
            }
        } else if frames == 10 && numbers <= 10 {
            Ok(Games::Frames(std::array::from_fn(|frame| {
                self.take(Frame(frame))
                    .or_else(|| self.take_as(Number(frame), Frame(frame)))
                    .unwrap_or_default()
            })))
        } else if self.find(GameCount).is_some() && self.find(Pins).or(self.find(Average)).is_some()
        {
            // Standings often show the last night's games, which another table has too.
            Err(NoLayout::Standings)
        } else if self.count(|meaning| matches!(meaning, NumberedGame(_))) > 0 {
            Ok(self.several(NumberedGame, Numbering::Games))
        } else if self.count(|meaning| matches!(meaning, Frame(_))) > 2 {
            Err(NoLayout::Unclear(format!(
                "frame {} has no column",
                frames + 1
            )))
        } else if self.find(GameCount).is_some()
            && self
                .find(Total)
                .or(self.find_with(Score, "total"))
                .is_some()
        {
            Err(NoLayout::Standings)
        } else if numbers > 1 {
            Ok(self.several(Number, Numbering::Bare))
        } else if self.count(|meaning| matches!(meaning, NumberedWeek(_)))
            > usize::from(self.find(Bowler).is_none())
            && self.find(Score).or(self.find(Game)).is_none()
        {
            Ok(self.several(NumberedWeek, Numbering::Weeks))
        } else if self.find(FrameNumber).is_some()
            && self.find(Score).or(self.find(Total)).is_some()
        {
            Err(NoLayout::Unclear(
                "each row seems to hold one frame, and not a game".into(),
            ))
        } else if self.take(Game).is_some() {
            Ok(Games::OneCell)
        } else if self.find(Score).is_some() {
            Ok(Games::OnlyTotals)
        } else if self.find(Standing).or(self.find(GameCount)).is_some()
            || self.find(Entering).is_some() && self.find(Total).is_none()
            || self.find(Average).is_some() && self.find(Date).or(self.find(Week)).is_none()
        {
            Err(NoLayout::Standings)
        } else {
            self.find(Total)
                .or(self.find(Running(9)))
                .map(|_| Games::OnlyTotals)
                .ok_or(NoLayout::NoGames)
        }
    }

    pub fn name(&mut self) -> Vec<usize> {
        use Meaning::*;
        // Beside one half of a name, `Name`, `Nombre` or `Nom` is the other half.
        let parts: &[Meaning] = match (self.find(FirstName), self.find(LastName), self.find(Bowler))
        {
            (Some(_), None, Some(_)) => &[FirstName, Bowler],
            (None, Some(_), Some(_)) => &[Bowler, LastName],
            (Some(_), Some(_), _) | (_, _, None) => &[FirstName, LastName],
            _ => &[Bowler],
        };
        parts.iter().filter_map(|&part| self.take(part)).collect()
    }

    /// Refuses two columns with one header, of which only one would be read.
    pub fn check_for_rivals(&self) -> Result<(), String> {
        let are_rivals = |two: &&[Heading]| {
            (two[0].meaning, two[0].rank) == (two[1].meaning, two[1].rank)
                && !matches!(
                    two[0].meaning,
                    Meaning::Date
                        | Meaning::Week
                        | Meaning::Team
                        | Meaning::Lane
                        | Meaning::Opponent
                        | Meaning::Handicap
                        | Meaning::Status
                        | Meaning::Present
                        | Meaning::Season
                        | Meaning::Event
                        | Meaning::GameNumber
                        | Meaning::GameCount
                )
                && two[0].rank != words::LOOSE
                && self
                    .taken
                    .iter()
                    .any(|&(column, _)| column == two[0].column)
        };
        match self.headings.windows(2).find(are_rivals) {
            Some(two) => Err(format!(
                "columns {} and {} have the same meaning",
                letters(two[0].column),
                letters(two[1].column)
            )),
            None => Ok(()),
        }
    }
}

impl Layout {
    /// The layout of a table with these headings, which lies in `columns`.
    pub fn of(headings: &[Heading], columns: Range<usize>) -> Result<Self, NoLayout> {
        use Meaning::*;
        let mut choice = Choice::among(headings);
        let games = choice.games()?;
        let game_columns: Vec<usize> = choice.taken.iter().map(|&(column, _)| column).collect();
        let running: [_; 10] = std::array::from_fn(|frame| choice.take(Running(frame)));
        let leaves = choice.by_ball(Leave);
        let total = match games {
            Games::Several(..) => [Score, Total, Series]
                .into_iter()
                .find_map(|meaning| choice.take_as(meaning, Series)),
            _ => choice
                .take(Score)
                .or_else(|| choice.take(Total))
                .or(running[9]),
        };
        let has_several = matches!(games, Games::Several(..));
        let scratch_series = [(Series, ""), (Score, "scratch"), (Total, "scratch")];
        let scratch_series = scratch_series.into_iter().filter(|_| has_several);
        let mut scratch_series =
            scratch_series.filter_map(|(meaning, word)| choice.find_with(meaning, word));
        let scratch_series = scratch_series.next();
        let mut layout = Self {
            name: choice.name(),
            ball_bowlers: choice
                .by_ball(BallBowler)
                .into_iter()
                .flatten()
                .flatten()
                .collect(),
            team: choice.take(Team),
            week: choice.take(Week),
            date: choice.take(Date),
            lane: choice.take(Lane),
            opponent: choice.take(Opponent),
            entering: choice.take(Entering),
            league: LeagueColumns::default(),
            game_number: (!has_several).then(|| choice.game_number()).flatten(),
            handicap: choice.take(Handicap),
            in_person: choice.take(InPerson),
            flags: choice.flags(&games),
            statuses: choice.take_columns(|meaning| meaning == Status),
            occasions: choice.take_columns(|meaning| matches!(meaning, Season | Event)),
            game_count: (!has_several)
                .then(|| choice.take_as(GameCount, GamesInRow))
                .flatten(),
            scratch_series,
            total,
            is_total_a_score: choice.find(Total) != total,
            running: running.iter().any(Option::is_some).then(|| running.into()),
            leaves: leaves
                .as_flattened()
                .iter()
                .any(Option::is_some)
                .then(|| leaves.into()),
            game_columns: if game_columns.is_empty() {
                total.into_iter().collect()
            } else {
                game_columns
            },
            games,
            ignored: Vec::new(),
            asides: Vec::new(),
            meanings: Vec::new(),
        };
        choice.check_for_rivals().map_err(NoLayout::Unclear)?;
        layout.ignored = columns
            .filter(|&column| choice.taken.iter().all(|&(taken, _)| taken != column))
            .collect();
        layout.asides.clone_from(&layout.ignored);
        layout.league = LeagueColumns {
            forfeit: choice.take(Forfeit),
            bowled: choice.take(Bowled),
            division: choice.take(Division),
            group: choice.take(Group),
        };
        layout.meanings = choice.taken;
        Ok(layout)
    }

    /// The column in which each of a row's games starts.
    pub fn first_columns(&self) -> &[usize] {
        match self.games {
            Games::Several(..) => &self.game_columns,
            _ => &self.game_columns[..1],
        }
    }

    pub fn has_a_column_for_each_ball_or_frame(&self) -> bool {
        matches!(self.games, Games::Balls(_) | Games::Frames(_))
    }

    pub fn in_words(&self) -> &'static str {
        match self.games {
            Games::Balls(_) => "a column for each ball",
            Games::Frames(_) => "a column for each frame",
            Games::OneCell => "a game in each row",
            Games::Several(..) => "several games in each row",
            Games::OnlyTotals => "a total in each row",
        }
    }
}

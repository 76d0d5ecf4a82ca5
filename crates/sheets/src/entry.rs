//! One score of a sheet, with whose it is and when it was made.

use scorekeep_bowling::{Card, Game};
use scorekeep_core::text::harmless;
use serde::{Serialize, Serializer};

use crate::cells::Row;
use crate::columns::Layout;
use crate::columns::words::Role;
use crate::names::Label;

/// What a score stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// The bowler's own game. No other kind counts in an average.
    Bowled,
    /// A game that several bowlers shared.
    Baker,
    /// A game that counts for the team only, written as in `i173`.
    TeamOnly,
    /// What a team gets for a member who is away.
    Absent,
    /// What a team gets for a place that nobody fills.
    Vacant,
    /// A dash or a zero where a game would be.
    NotBowled,
}

/// A score and what its row says about it. Text that the sheet does not give is empty.
///
/// As JSON it is the game's object, with `row`, `bowler`, `date`, `written`, `team`, `week` and `lane`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// Counted from 1, as a spreadsheet does.
    pub row: u64,
    /// Which of the row's scores this is, counted from 1.
    pub number: usize,
    /// The name, without stray spaces.
    pub bowler: &'a str,
    /// The team.
    pub team: &'a str,
    /// From the row, from the game's header, or from a title such as `Week 3`.
    pub week: &'a str,
    /// As written, without any time of day or weekday.
    pub date: &'a str,
    /// The lane or the pair of lanes.
    pub lane: &'a str,
    /// What the score stands for.
    pub kind: Kind,
    /// What the balls make or, without balls, the number written. A bare `absent` has none.
    pub total: Option<u16>,
    /// The total that the sheet gives.
    pub written: Option<u32>,
    /// The balls, if the sheet has them.
    pub card: Option<&'a Card>,
    /// Whether its row repeats another of the same night, balls and all. Statistics leave it out.
    pub is_repeat: bool,
    pub(crate) label: &'a Label,
    /// Three games in a row are a series only within one of these: a sheet, or a row of several.
    pub(crate) block: u64,
    /// The same for the scores of one season, week and date, in any file.
    pub(crate) night: u64,
    /// The team of this row or, within a night, of the rows above.
    pub(crate) side: &'a Label,
    /// From a column that numbers the games.
    pub(crate) game_number: Option<u32>,
    /// For what only a league needs of the row.
    pub(crate) role: Role,
    pub(crate) cells: Row<'a>,
    pub(crate) layout: Option<&'a Layout>,
}

impl Entry<'_> {
    /// Whether it is a game that was bowled: one bowler's, or a Baker game.
    pub fn is_game(&self) -> bool {
        matches!(self.kind, Kind::Bowled | Kind::Baker)
    }
}

/// A bowler's row in a roster. Text that the sheet does not give is empty.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RosterEntry<'a> {
    /// Counted from 1, as a spreadsheet does.
    pub row: u64,
    /// The name, without stray spaces. A row that only gives a team's division has none.
    pub bowler: &'a str,
    /// The team.
    pub team: &'a str,
    /// The entering average.
    pub entering: Option<u16>,
    /// The games carried in.
    pub games: u32,
    /// Their pins.
    pub pins: u32,
    /// The team's division.
    pub division: &'a str,
    /// The bowler's list for prizes.
    pub group: &'a str,
    /// The week after which the bowler left the league.
    pub left: Option<u16>,
}

#[derive(Serialize)]
struct Json<'a> {
    row: u64,
    bowler: Option<String>,
    date: Option<String>,
    written: Option<u32>,
    #[serde(flatten)]
    game: GameJson<'a>,
    team: Option<String>,
    week: Option<String>,
    lane: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GameJson<'a> {
    Balls(&'a Game),
    OnlyTotal {
        total: Option<u16>,
        complete: bool,
        max: Option<u16>,
        frames: [(); 0],
    },
}

impl Serialize for Entry<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |text: &str| (!text.is_empty()).then(|| harmless(text));
        let game = match self.card {
            Some(card) => GameJson::Balls(card.game()),
            None => GameJson::OnlyTotal {
                total: self.total,
                complete: true,
                max: self.total,
                frames: [],
            },
        };
        let json = Json {
            row: self.row,
            bowler: text(self.bowler),
            // Programs that know no `week` find it here.
            date: text(self.date).or_else(|| text(self.week)),
            written: self.written,
            game,
            team: text(self.team),
            week: text(self.week),
            lane: text(self.lane),
        };
        json.serialize(serializer)
    }
}

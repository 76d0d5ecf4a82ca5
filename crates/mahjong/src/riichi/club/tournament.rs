//! A seating with its players' names.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;

use scorekeep_core::{Code, Error, Name};

use super::season::Season;
use super::seating::{History, Round, Seating};
use crate::riichi::table::TableRules;

/// A player in a [`Tournament`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
pub enum Entrant {
    /// From 1.
    Number(usize),
    /// As it is shown.
    Name(String),
}

impl Entrant {
    /// So many players, if they can be seated under the `rules`.
    pub fn numbered(players: usize, rules: &TableRules) -> Result<Vec<Self>, Error> {
        History::new(players, [], rules)?;
        Ok((1..=players).map(Self::Number).collect())
    }

    fn name(&self) -> Name {
        Name::new(&self.to_string())
    }
}

impl From<&Name> for Entrant {
    fn from(name: &Name) -> Self {
        Self::Name(name.to_string())
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// Some rounds, and who is in them.
///
/// ```
/// use scorekeep_mahjong::riichi::club::{Entrant, Tournament};
/// use scorekeep_mahjong::riichi::table::TableRules;
///
/// let rules = TableRules::TENHOU;
/// let tournament = Tournament::new(Entrant::numbered(17, &rules)?, 4, &rules)?;
/// let first = tournament.named_rounds().next().unwrap();
/// assert_eq!((first.round, first.out), (1, vec![&Entrant::Number(17)]));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// By the numbers that the `rounds` use.
    pub players: Vec<Entrant>,
    /// The number of the first of the `rounds`.
    pub first_round: u64,
    /// In the order of play.
    pub rounds: Vec<Round>,
    /// How many times in them two players meet who have met before.
    pub repeats: usize,
}

/// One of a [`Tournament`]'s rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct NamedRound<'a> {
    /// Its number.
    pub round: u64,
    /// Each from east to north.
    pub tables: Vec<Vec<&'a Entrant>>,
    /// Those who sit out.
    pub out: Vec<&'a Entrant>,
}

impl Tournament {
    /// Seats `players` as [`Seating::new`] does.
    pub fn new(players: Vec<Entrant>, rounds: usize, rules: &TableRules) -> Result<Self, Error> {
        check_differ(&players)?;
        let seating = Seating::new(players.len(), rounds, rules)?;
        Ok(Self::of(players, 1, &seating))
    }

    /// Seats one more round by the standings of a `season` that has kept its games.
    ///
    /// Without `players`, they are all of the season's. A newcomer stands where a sum of 0 would.
    /// Numbers stand for the season's players, if those have names and are as many.
    pub fn after(
        season: &Season,
        players: Option<Vec<Entrant>>,
        rules: &TableRules,
    ) -> Result<Self, Error> {
        let mut players = entrants(season, players)?;
        let number = |player: &Entrant| season.find(&player.name());
        players.sort_by_cached_key(|player| {
            let has_too_few =
                |number: usize| season.records[number].games() < season.counting.min_games;
            let sum = number(player).map_or(0, |number| season.sum_in_parts(number));
            (
                number(player).is_some_and(has_too_few),
                Reverse(sum),
                number(player),
            )
        });
        let mut ranks = vec![None; season.records.len()];
        for (rank, player) in players.iter().enumerate() {
            if let Some(number) = number(player) {
                ranks[number] = Some(rank);
            }
        }
        let tables = season.games().iter().map(|game| &game.seats);
        let tables = tables.map(|seats| seats.iter().map(|seat| ranks[seat.0]).collect());
        let seating = Seating::by_standings(&History::new(players.len(), tables, rules)?, rules);
        let most_games = season.players().map(|(_, games)| games).max();
        Ok(Self::of(players, most_games.unwrap_or(0) + 1, &seating))
    }

    fn of(players: Vec<Entrant>, first_round: u64, seating: &Seating) -> Self {
        Self {
            players,
            first_round,
            rounds: seating.rounds().to_vec(),
            repeats: seating.repeats(),
        }
    }

    /// The players who have no game in `season`, as one whose name is misspelt has not.
    pub fn newcomers(&self, season: &Season) -> Vec<Name> {
        let names = self.players.iter().map(Entrant::name);
        names.filter(|name| season.find(name).is_none()).collect()
    }

    /// Those who have a game in `season`, and are not among the players.
    pub fn left_out<'a>(&self, season: &'a Season) -> Vec<&'a Name> {
        let names = HashSet::<Name>::from_iter(self.players.iter().map(Entrant::name));
        let played = season.players().map(|(name, _)| name);
        played.filter(|name| !names.contains(name)).collect()
    }

    /// Each round with its number, and its players in place of theirs.
    pub fn named_rounds(&self) -> impl Iterator<Item = NamedRound<'_>> {
        let named = |numbers: &Vec<usize>| numbers.iter().map(|&at| &self.players[at]).collect();
        let rounds = (self.first_round..).zip(&self.rounds);
        rounds.map(move |(round, Round { tables, out })| NamedRound {
            round,
            tables: tables.iter().map(named).collect(),
            out: named(out),
        })
    }
}

fn entrants(season: &Season, given: Option<Vec<Entrant>>) -> Result<Vec<Entrant>, Error> {
    let everyone = || Vec::from_iter(season.players().map(|(name, _)| name.into()));
    let Some(given) = given else {
        return Ok(everyone());
    };
    check_differ(&given)?;
    let are_numbers = matches!(given[..], [Entrant::Number(_), ..]);
    let is_given = |name: &Name| {
        let number = name.as_str().parse::<usize>();
        number.is_ok_and(|number| given.contains(&Entrant::Number(number)))
    };
    if !are_numbers || season.players().all(|(name, _)| is_given(name)) {
        return Ok(given);
    }
    let (known, wanted) = (season.records.len(), given.len());
    match known == wanted {
        true => Ok(everyone()),
        false => Err(Error::new(
            Code::Mismatch,
            format!("the games so far have {known} players, but the seating is for {wanted}"),
        )
        .with_help("give the names of those who play this round")),
    }
}

fn check_differ(players: &[Entrant]) -> Result<(), Error> {
    let mut names = HashSet::new();
    for name in players.iter().map(Entrant::name) {
        if name.is_empty() {
            return Err(Error::new(Code::Syntax, "a player has no name"));
        }
        if let Some(twin) = names.replace(name) {
            let message = format!("two players are called {}", twin.quoted());
            return Err(Error::new(Code::Illegal, message)
                .with_help("names match in any case, so add an initial to one"));
        }
    }
    Ok(())
}

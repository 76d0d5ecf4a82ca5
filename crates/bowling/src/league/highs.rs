//! The lists of the best averages, games and series, with one place for each team or bowler.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::bests::{Best, Bests};
use super::{Bowler, Season};

const PLACES: usize = 3;
/// A sheet has no room for more ties.
const LONGEST: usize = 10;

/// The high scores of a week or a season.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct HighScores {
    /// A team's games count as in the standings, and its series only without a forfeit.
    pub teams: Highs,
    /// Only a bowler's own games count, and only a series of them.
    pub bowlers: Highs,
    /// In a season, the bowlers of each group by themselves, in the order of the groups' names.
    pub groups: Vec<GroupHighs>,
}

/// The lists of one group of bowlers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GroupHighs {
    /// The group's name.
    pub name: Arc<str>,
    /// Its lists.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub highs: Highs,
}

/// Each list has the best three, best first, and any that tie with the third.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Highs {
    /// Only a season's bowlers have this list. An average's fraction decides its place.
    pub average: Vec<HighAverage>,
    /// Games without handicap.
    pub scratch_game: Vec<High>,
    /// Series without handicap.
    pub scratch_series: Vec<High>,
    /// Games with handicap.
    pub handicap_game: Vec<High>,
    /// Series with handicap.
    pub handicap_series: Vec<High>,
}

/// A team's or a bowler's best score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct High {
    /// Whose it is.
    pub name: Arc<str>,
    /// The score.
    pub pins: i64,
    /// When they first made it.
    pub week: u16,
}

/// A bowler's average in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct HighAverage {
    /// Whose it is.
    pub name: Arc<str>,
    /// Without its fraction.
    pub average: u16,
    /// The games that it is of.
    pub games: u64,
    /// Their pins.
    pub pins: u64,
}

impl Season {
    /// The last week's high scores, which anyone may have.
    pub fn week_highs(&self) -> HighScores {
        let week = self.last_week();
        let (mut teams, mut bowlers) = (Vec::new(), Vec::new());
        for team in week.matches.iter().flat_map(|played| &played.teams) {
            let mut bests = Bests::default();
            bests.add_team(team, (week.week, 0));
            teams.push(Entrant::new(&team.team, bests));
            for starter in &team.starters {
                let mut bests = Bests::default();
                bests.add_bowler(starter, (week.week, 0));
                bowlers.extend(starter.bowler.iter().map(|name| Entrant::new(name, bests)));
            }
        }
        HighScores {
            teams: Highs::among(teams, false),
            bowlers: Highs::among(bowlers, false),
            groups: Vec::new(),
        }
    }

    /// The lists for the season's prizes, which take [so many games](Self::games_for_a_prize).
    pub fn season_highs(&self) -> HighScores {
        let one_each = self.rules.prizes.one_each;
        let teams = self.teams.iter();
        let teams = teams.map(|row| Entrant::new(&row.team, row.bests));
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for bowler in self.eligible() {
            if let Some(group) = &bowler.group {
                groups.entry(group).or_default().push(Entrant::of(bowler));
            }
        }
        let group = |(name, bowlers): (&Arc<str>, _)| GroupHighs {
            name: name.clone(),
            highs: Highs::among(bowlers, one_each),
        };
        HighScores {
            teams: Highs::among(teams.collect(), one_each),
            bowlers: Highs::among(self.eligible().map(Entrant::of).collect(), one_each),
            groups: groups.into_iter().map(group).collect(),
        }
    }

    /// The three bowlers with the greatest [`improvement`](Bowler::improvement), if it is a gain,
    /// and any that tie with the third. They need [the games](Self::games_for_a_prize) too.
    pub fn most_improved(&self) -> Vec<&Bowler> {
        let gain = |bowler: &&Bowler| bowler.improvement().filter(|&gain| gain > 0);
        let bowlers = Vec::from_iter(self.eligible());
        let leaders = leaders(&bowlers, gain, |gain| gain).into_iter();
        leaders.map(|(at, _)| bowlers[at]).collect()
    }

    fn eligible(&self) -> impl Iterator<Item = &Bowler> {
        let bowlers = self.bowlers.iter();
        bowlers.filter(|bowler| bowler.games >= self.games_for_a_prize)
    }
}

struct Entrant<'a> {
    name: &'a Arc<str>,
    bests: Bests,
    /// Where their average is in the running too.
    bowler: Option<&'a Bowler>,
}

impl<'a> Entrant<'a> {
    fn new(name: &'a Arc<str>, bests: Bests) -> Self {
        let bowler = None;
        Self {
            name,
            bests,
            bowler,
        }
    }

    fn of(bowler: &'a Bowler) -> Self {
        Self {
            bowler: Some(bowler),
            ..Self::new(&bowler.bowler, bowler.bests)
        }
    }
}

impl Highs {
    /// With `one_each`, whoever reaches a list stands in no later one.
    fn among(mut entrants: Vec<Entrant>, one_each: bool) -> Self {
        let with_average = |entrant: &Entrant| {
            let bowler = entrant.bowler?;
            Some((
                bowler.exact_average()?,
                bowler.average?,
                bowler.games,
                bowler.pins,
            ))
        };
        let by_average = leaders(&entrants, with_average, |(exact, ..)| exact);
        let line = |entrant: &Entrant, (_, average, games, pins)| HighAverage {
            name: entrant.name.clone(),
            average,
            games,
            pins,
        };
        let average = award(&mut entrants, &by_average, one_each, line);
        let mut list = |best: fn(&Entrant) -> Option<Best>| {
            let by_pins = leaders(&entrants, best, |best| best.pins);
            award(&mut entrants, &by_pins, one_each, |entrant, best| {
                let Reverse((week, _)) = best.when;
                let (name, pins) = (entrant.name.clone(), best.pins.into());
                High { name, pins, week }
            })
        };
        // The order of these is that of the prizes.
        Self {
            average,
            scratch_series: list(|entrant| entrant.bests.series[0]),
            scratch_game: list(|entrant| entrant.bests.game[0]),
            handicap_series: list(|entrant| entrant.bests.series[1]),
            handicap_game: list(|entrant| entrant.bests.game[1]),
        }
    }
}

/// The positions of the best three by `merit`, and of any whose `score` ties with the third.
fn leaders<T, Merit: Ord + Copy, Score: PartialEq>(
    entrants: &[T],
    merit: impl Fn(&T) -> Option<Merit>,
    score: impl Fn(Merit) -> Score,
) -> Vec<(usize, Merit)> {
    let merits = entrants.iter().enumerate();
    let mut ranked = Vec::from_iter(merits.filter_map(|(at, each)| Some((at, merit(each)?))));
    let rank = |&(at, merit): &(usize, Merit)| (Reverse(merit), at);
    if ranked.len() > LONGEST {
        ranked.select_nth_unstable_by_key(LONGEST, rank);
        ranked.truncate(LONGEST);
    }
    ranked.sort_unstable_by_key(rank);
    if let Some(&(_, third)) = ranked.get(PLACES - 1) {
        let ties = ranked[PLACES..].iter();
        let ties = ties.take_while(|&&(_, merit)| score(merit) == score(third));
        ranked.truncate(PLACES + ties.count());
    }
    ranked
}

/// The list of these `leaders`, who then leave the `entrants` if there is only `one_each`.
fn award<Merit: Copy, Line>(
    entrants: &mut Vec<Entrant>,
    leaders: &[(usize, Merit)],
    one_each: bool,
    line: impl Fn(&Entrant, Merit) -> Line,
) -> Vec<Line> {
    let list = leaders
        .iter()
        .map(|&(at, merit)| line(&entrants[at], merit));
    let list = list.collect();
    if one_each {
        let winners = Vec::from_iter(leaders.iter().map(|&(at, _)| entrants[at].name));
        entrants.retain(|entrant| !winners.contains(&entrant.name));
    }
    list
}

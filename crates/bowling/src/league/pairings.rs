//! Who met whom in a week, and who meets next.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::line_ups::{Entered, LineUps};
use super::remarks::in_words;
use super::scorebook::Row;
use super::{Fault, Note, Place, Rules, Schedule, Scorebook};

/// The matches of the week after the last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextWeek {
    /// Its number.
    pub week: u16,
    /// Where they come from.
    pub pairing: Pairing,
    /// In the order of their lanes.
    pub meetings: Vec<Meeting>,
    /// The team without an opponent.
    pub bye: Option<Arc<str>>,
}

/// Where a [`NextWeek`]'s matches come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pairing {
    /// The [`Schedule`], as did those of all weeks so far.
    Schedule,
    /// The [`Schedule`], which the league has not kept to. It may have one of its own.
    Suggested,
    /// The standings.
    Positions,
}

/// A match to come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting {
    /// An odd lane and the next.
    pub lanes: [usize; 2],
    /// In the order of the lanes.
    pub teams: [Arc<str>; 2],
}

/// A team of a week, with what its rows say of its match.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub entered: &'a Entered,
    pub lane: Option<u16>,
    opponent: Option<usize>,
}

/// A team, and its opponent if it has one.
pub(super) type Paired<'a> = (Side<'a>, Option<Side<'a>>);

pub(super) struct Pairer<'a> {
    book: &'a Scorebook,
    rules: &'a Rules,
    teams: &'a [usize],
    schedule: OnceCell<Option<Schedule>>,
    keeps_to_schedule: bool,
    /// The pairs of lanes in the last week that gave any.
    last_pairs: Vec<u16>,
    scheduled_weeks: Vec<u16>,
    notes: Vec<Note>,
}

impl<'a> Pairer<'a> {
    pub fn new(book: &'a Scorebook, rules: &'a Rules, line_ups: &'a LineUps) -> Self {
        Self {
            book,
            rules,
            teams: &line_ups.teams,
            schedule: OnceCell::new(),
            keeps_to_schedule: true,
            last_pairs: Vec::new(),
            scheduled_weeks: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// `places` gives the teams as they stood before the week.
    pub fn pair(
        &mut self,
        week: u16,
        teams: &'a [Entered],
        places: impl FnOnce() -> Vec<usize>,
    ) -> Result<Vec<Paired<'a>>, Fault> {
        let sides: Vec<Side> = teams
            .iter()
            .map(|entered| self.side(entered))
            .collect::<Result<_, _>>()?;
        let is_position_round = self.rules.position_rounds.contains(&week);
        let mut by_team = vec![None; self.book.teams.len()];
        for &side in &sides {
            by_team[side.entered.team] = Some(side);
        }
        let on_lanes = self.by_lanes(week, &sides)?;
        let mut paired = if sides.iter().any(|side| side.opponent.is_some()) {
            self.by_opponents(week, &sides, &by_team)?
        } else if !on_lanes.is_empty() {
            on_lanes
        } else {
            let planned = match is_position_round {
                true => places().as_chunks().0.into(),
                false => self.scheduled(week).ok_or_else(|| self.too_many_teams())?,
            };
            self.scheduled_weeks.push(week);
            let both = |[one, other]: [usize; 2]| Some((by_team[one]?, Some(by_team[other]?)));
            planned.into_iter().filter_map(both).collect()
        };

        for side in paired
            .iter()
            .flat_map(|&(one, other)| [Some(one), other])
            .flatten()
        {
            by_team[side.entered.team] = None;
        }
        let left_over = sides
            .iter()
            .filter(|side| by_team[side.entered.team].is_some());
        paired.extend(left_over.map(|&side| (side, None)));
        self.note_byes(week, &paired);
        if self.keeps_to_schedule && !is_position_round {
            self.keeps_to_schedule = self.is_as_scheduled(week, &paired);
        }
        Ok(paired)
    }

    fn side(&self, entered: &'a Entered) -> Result<Side<'a>, Fault> {
        let book = self.book;
        let lane = |row: &Row| row.lane;
        let opponent = |row: &Row| row.opponent;
        let at_odds = |at: usize, what: String| {
            let (team, week) = (book.teams.quoted(entered.team), book.rows[at].week);
            let help = "give all of a team's rows the same, or leave the others empty";
            Place::of_series(at).fault(format!("{team} {what} in week {week}"), help)
        };
        Ok(Side {
            entered,
            lane: agreed(book, entered, lane, pair_of).map_err(|(at, [one, other])| {
                at_odds(at, format!("is on both lane {one} and lane {other}"))
            })?,
            opponent: agreed(book, entered, opponent, |team| team).map_err(|(at, teams)| {
                let [one, other] = teams.map(|team| self.opponent_in_words(Some(team)));
                at_odds(at, format!("meets both {one} and {other}"))
            })?,
        })
    }

    fn by_lanes(&mut self, week: u16, sides: &[Side<'a>]) -> Result<Vec<Paired<'a>>, Fault> {
        let mut pairs = BTreeMap::<u16, Paired>::new();
        for &side in sides {
            let Some(pair) = side.lane.map(pair_of) else {
                continue;
            };
            let paired = match pairs.get(&pair) {
                None => (side, None),
                Some(&(first, None)) if first.lane <= side.lane => (first, Some(side)),
                Some(&(first, None)) => (side, Some(first)),
                Some(&(first, Some(second))) => {
                    let [first, second, third] = [first, second, side].map(|side| self.name(side));
                    let [left, right] = lanes_of(pair);
                    let message = format!(
                        "{third} is a third team on lanes {left} and {right} in week {week}, with {first} and {second}"
                    );
                    return Err(side
                        .place()
                        .fault(message, "check the lane, and how the team is spelt"));
                }
            };
            pairs.insert(pair, paired);
        }
        if !pairs.is_empty() {
            self.last_pairs = pairs.keys().copied().collect();
        }
        Ok(pairs.into_values().collect())
    }

    fn by_opponents(
        &self,
        week: u16,
        sides: &[Side<'a>],
        by_team: &[Option<Side<'a>>],
    ) -> Result<Vec<Paired<'a>>, Fault> {
        let mut paired = Vec::new();
        for &side in sides {
            let Some(team) = side.opponent.filter(|&team| !self.is_bye(team)) else {
                continue;
            };
            let doubt = match by_team[team] {
                None => "that team has no scores in that week".into(),
                Some(_) if team == side.entered.team => "a team can't meet itself".into(),
                Some(other) if other.opponent != Some(side.entered.team) => {
                    format!("that team names {}", self.opponent_in_words(other.opponent))
                }
                Some(other) => match side.lane.zip(other.lane) {
                    Some((own, theirs)) if pair_of(own) != pair_of(theirs) => {
                        format!("they are on lanes {own} and {theirs}")
                    }
                    _ => {
                        let is_first =
                            (side.lane, side.entered.rows[0]) < (other.lane, other.entered.rows[0]);
                        paired.extend(is_first.then_some((side, Some(other))));
                        continue;
                    }
                },
            };
            let (name, other) = (self.name(side), self.book.teams.quoted(team));
            let message =
                format!("{name} names {other} as its opponent in week {week}, but {doubt}");
            let help = "opponents must name each other; for a team that stayed away, enter its bowlers as `a`";
            return Err(side.place().fault(message, help));
        }
        Ok(paired)
    }

    /// One bye is usual, but several look like a slip.
    fn note_byes(&mut self, week: u16, paired: &[Paired]) {
        let alone = paired.iter().filter(|(_, other)| other.is_none());
        let unexplained =
            alone.filter(|(side, _)| !side.opponent.is_some_and(|team| self.is_bye(team)));
        let byes = Vec::from_iter(unexplained.map(|&(side, _)| side));
        if let [first, _, ..] = byes[..] {
            let names = Vec::from_iter(byes.iter().map(|&side| self.name(side))).join(", ");
            let message = format!("{names} have no opponent in week {week}, so each has a bye");
            self.notes.push(first.place().note(message));
        }
    }

    fn is_as_scheduled(&self, week: u16, paired: &[Paired]) -> bool {
        let mut opponents = vec![None; self.book.teams.len()];
        for [one, other] in self.scheduled(week).unwrap_or_default() {
            (opponents[one], opponents[other]) = (Some(other), Some(one));
        }
        paired.iter().all(|(one, other)| {
            other.is_none_or(|other| opponents[one.entered.team] == Some(other.entered.team))
        })
    }

    fn scheduled(&self, week: u16) -> Option<Vec<[usize; 2]>> {
        if self.teams.len() == 1 {
            return Some(Vec::new());
        }
        let schedule = self
            .schedule
            .get_or_init(|| Schedule::new(self.teams.len()).ok());
        let pairs = schedule.as_ref()?.round(week).pairs.into_iter();
        Some(
            pairs
                .map(|pair| pair.teams.map(|number| self.teams[number - 1]))
                .collect(),
        )
    }

    fn too_many_teams(&self) -> Fault {
        let message = format!("there is no schedule for {} teams", self.teams.len());
        Place::Whole.fault(message, "give each team's lane or opponent")
    }

    pub fn next_week(&self, week: u16, places: &[usize]) -> NextWeek {
        let (pairing, matches) = match self.rules.position_rounds.contains(&week) {
            true => (Pairing::Positions, places.as_chunks().0.into()),
            false if self.keeps_to_schedule => {
                (Pairing::Schedule, self.scheduled(week).unwrap_or_default())
            }
            false => (Pairing::Suggested, self.scheduled(week).unwrap_or_default()),
        };
        // A league keeps its part of the house, which need not start at lane 1.
        let has_room = self.last_pairs.len() >= matches.len();
        let pair_at = |at: usize| {
            if has_room {
                self.last_pairs[at]
            } else {
                at as u16 + 1
            }
        };
        let name = |team| self.book.teams.name(team).clone();
        let meetings = matches.iter().enumerate().map(|(at, teams)| Meeting {
            lanes: lanes_of(pair_at(at)),
            teams: teams.map(name),
        });
        let is_idle = |team: &&usize| !matches.as_flattened().contains(team);
        let has_bye = self.teams.len() == 2 * matches.len() + 1;
        NextWeek {
            week,
            pairing,
            meetings: meetings.collect(),
            bye: has_bye
                .then(|| self.teams.iter().find(is_idle))
                .flatten()
                .copied()
                .map(name),
        }
    }

    pub fn into_notes(mut self) -> Vec<Note> {
        // Two teams can only meet each other.
        if !self.scheduled_weeks.is_empty() && self.teams.len() > 2 {
            self.notes.push(Place::Whole.note(format!(
                "no lane or opponent is given in {}, so the teams meet as the schedule for {} teams says, numbered as they first appear",
                in_words(&self.scheduled_weeks),
                self.teams.len()
            )));
        }
        self.notes
    }

    fn is_bye(&self, opponent: usize) -> bool {
        self.book.teams.name(opponent).is_empty()
    }

    fn name(&self, side: Side) -> String {
        self.book.teams.quoted(side.entered.team)
    }

    fn opponent_in_words(&self, opponent: Option<usize>) -> String {
        let team = opponent.filter(|&team| !self.is_bye(team));
        team.map_or("no opponent".into(), |team| self.book.teams.quoted(team))
    }
}

impl Side<'_> {
    fn place(self) -> Place {
        Place::of_series(self.entered.rows[0])
    }
}

/// Counted from 1.
fn pair_of(lane: u16) -> u16 {
    lane.div_ceil(2).max(1)
}

fn lanes_of(pair: u16) -> [usize; 2] {
    [2 * usize::from(pair) - 1, 2 * usize::from(pair)]
}

/// The first value in a team's rows, or the row whose value `means` something else, with both.
fn agreed<T: Copy + PartialEq>(
    book: &Scorebook,
    entered: &Entered,
    value: impl Fn(&Row) -> Option<T>,
    means: impl Fn(T) -> T,
) -> Result<Option<T>, (usize, [T; 2])> {
    let mut given = entered
        .rows
        .iter()
        .filter_map(|&at| Some((at, value(&book.rows[at])?)));
    let Some((_, first)) = given.next() else {
        return Ok(None);
    };
    match given.find(|&(_, other)| means(other) != means(first)) {
        Some((at, other)) => Err((at, [first, other])),
        None => Ok(Some(first)),
    }
}

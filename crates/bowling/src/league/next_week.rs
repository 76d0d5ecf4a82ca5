//! Who meets whom in the week after the last, and on which lanes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::pairings::{Pairer, by_places};
use super::standings::Standings;
use super::{Pair, Scorebook, Standing};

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
    /// The odd team out, and any whose opponent has left the league.
    pub byes: Vec<Arc<str>>,
}

/// Where a [`NextWeek`]'s matches come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pairing {
    /// The [`Schedule`](super::Schedule), as did those of all weeks so far.
    Schedule,
    /// The [`Schedule`](super::Schedule), which the league has not kept to. It may have one of its own.
    Suggested,
    /// The standings.
    Positions,
    /// The winners of the halves or the divisions, or else the first and the second.
    RollOff,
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

impl NextWeek {
    pub(super) fn of(week: u16, pairer: &mut Pairer, standings: &Standings) -> Self {
        let (book, rules, attendance) = (pairer.book, pairer.rules, pairer.attendance);
        let is_due = |team| attendance.is_coming(team) || attendance.was_there_before(team, week);
        let due = Vec::from_iter(
            attendance
                .teams
                .iter()
                .copied()
                .filter(|&team| is_due(team)),
        );
        due.iter().for_each(|&team| pairer.admit(team));
        let (pairing, mut matches) = if rules.roll_offs.contains(&week) {
            let teams = contenders(standings, week, pairer);
            (Pairing::RollOff, teams.as_chunks().0.into())
        } else if rules.position_rounds.contains(&week) {
            let matches = by_places(standings.order_before(week), is_due);
            (Pairing::Positions, matches)
        } else {
            let kept = [Pairing::Suggested, Pairing::Schedule];
            let matches = pairer.scheduled(week).unwrap_or_default();
            (kept[usize::from(pairer.keeps_to_schedule)], matches)
        };
        let has_byes = pairing != Pairing::RollOff && (!matches.is_empty() || due.len() == 1);
        for pair in early_pairs(book, week) {
            keep_together(pair, matches.as_flattened_mut());
        }
        matches.retain(|teams| teams.iter().all(|&team| is_due(team)));

        let name = |team| book.teams.name(team).clone();
        let mut is_idle = vec![has_byes; book.teams.len()];
        matches
            .iter()
            .flatten()
            .for_each(|&team| is_idle[team] = false);
        let meetings = own_lanes(&pairer.lanes, matches.len()).zip(matches);
        let meetings = meetings.map(|(lanes, teams)| Meeting {
            lanes,
            teams: teams.map(name),
        });
        Self {
            week,
            pairing,
            meetings: meetings.collect(),
            byes: due
                .into_iter()
                .filter(|&team| is_idle[team])
                .map(name)
                .collect(),
        }
    }
}

/// Who is likely to bowl a roll-off: the winners of the halves and divisions, or else the first two.
fn contenders(standings: &Standings, week: u16, pairer: &Pairer) -> Vec<usize> {
    let order = standings.order_before(week);
    let halves = standings.halves.iter().flat_map(|half| &half.teams);
    let earlier = halves.filter(|row| row.place == 1);
    let number = |row: &Standing| pairer.attendance.teams[row.number - 1];
    let leaders = order.iter().map(|division| division[0]);
    let mut is_in = vec![false; pairer.book.teams.len()];
    let mut is_new = |team: &usize| !std::mem::replace(&mut is_in[*team], true);
    let mut teams = Vec::from_iter(earlier.map(number).chain(leaders).filter(&mut is_new));
    if teams.len() == 1 {
        teams.extend(order.concat().into_iter().find(is_new));
    }
    teams
}

/// The teams that have met ahead of this week, by their lanes or opponents.
fn early_pairs(book: &Scorebook, week: u16) -> Vec<[usize; 2]> {
    let rows = book.rows.iter().filter(|row| row.week == week);
    let mut matches = BTreeMap::<_, BTreeSet<usize>>::new();
    for row in rows.filter(|row| row.bowled.is_some_and(|after| after < week)) {
        let first_team = row.opponent().map(|other| other.min(row.team()));
        let lanes = row.lane.map(Pair::lanes_around);
        if first_team.is_some() || lanes.is_some() {
            let key = (row.bowled, row.turn, first_team, lanes);
            matches.entry(key).or_default().insert(row.team());
        }
    }
    let pair = |teams: BTreeSet<usize>| Vec::from_iter(teams).try_into().ok();
    matches.into_values().filter_map(pair).collect()
}

/// Makes a `pair` meet among these `teams`, which go two by two. Their opponents then meet instead.
fn keep_together(pair: [usize; 2], teams: &mut [usize]) {
    match pair.map(|team| teams.iter().position(|&other| other == team)) {
        [Some(one), Some(other)] => teams.swap(one ^ 1, other),
        [Some(one), None] => teams[one ^ 1] = pair[1],
        [None, Some(other)] => teams[other ^ 1] = pair[0],
        [None, None] => {}
    }
}

/// A league keeps its part of the house, which need not start at lane 1. These are the pairs of the
/// latest of the `weeks` that had enough, or else of the fullest and the pairs after them.
fn own_lanes(weeks: &[Vec<[usize; 2]>], wanted: usize) -> impl Iterator<Item = [usize; 2]> {
    let best = weeks.iter().max_by_key(|pairs| pairs.len().min(wanted));
    let pairs = best.map_or(&[][..], Vec::as_slice);
    let after = pairs.last().map_or(0, |[_, even]| even / 2);
    pairs.iter().copied().chain((after..).map(Pair::nth_lanes))
}

//! Who meets whom in the week after the last, and on which lanes.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashSet;

use super::moments::Moments;
use super::pairings::{Pairer, by_places};
use super::standings::Standings;
use super::{Pair, Standing};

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
    /// The odd team out, or any whose opponent has left a league without lanes.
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
    /// Whether they have bowled it already, ahead of its week.
    pub is_bowled: bool,
}

impl NextWeek {
    pub(super) fn of(
        week: u16,
        pairer: &mut Pairer,
        standings: &Standings,
        moments: &Moments,
    ) -> Self {
        let (book, attendance) = (pairer.book, pairer.attendance);
        let is_due =
            |team: &usize| attendance.is_coming(*team) || attendance.was_there_before(*team, week);
        let due = Vec::from_iter(attendance.teams.iter().copied().filter(is_due));
        let mut plan = Plan::of(week, due, pairer, standings);
        let early_pairs = moments.early_pairs(book, week);
        for &pair in &early_pairs {
            keep_together(pair, plan.matches.as_flattened_mut());
        }
        plan.matches.retain(|teams| teams.iter().all(is_due));
        let mut byes = plan.idle_teams();
        // A week without lanes is paired by the schedule, whatever was suggested.
        if byes.len() > 1 && pairer.lanes.iter().any(|pairs| !pairs.is_empty()) {
            let (pairs, odd) = byes.as_chunks();
            plan.matches.extend(pairs);
            byes = odd.into();
            if plan.pairing == Pairing::Schedule {
                plan.pairing = Pairing::Suggested;
            }
        }

        let name = |team| book.teams.name(team).clone();
        let meetings = own_lanes(&pairer.lanes, plan.matches.len()).zip(plan.matches);
        let meetings = meetings.map(|(lanes, teams)| Meeting {
            lanes,
            teams: teams.map(name),
            is_bowled: early_pairs.iter().any(|pair| pair.contains(&teams[0])),
        });
        Self {
            week,
            pairing: plan.pairing,
            meetings: meetings.collect(),
            byes: byes.into_iter().map(name).collect(),
        }
    }
}

/// A week's matches, among the `teams` that are to bowl in it.
struct Plan {
    pairing: Pairing,
    teams: Vec<usize>,
    matches: Vec<[usize; 2]>,
}

impl Plan {
    fn of(week: u16, due: Vec<usize>, pairer: &mut Pairer, standings: &Standings) -> Self {
        let by_places = |pairing, teams: Vec<usize>| {
            let is_in = HashSet::from_iter(teams.iter().copied());
            let matches = by_places(standings.order_before(week), |team| is_in.contains(&team));
            Self {
                pairing,
                teams,
                matches,
            }
        };
        if pairer.rules.roll_offs.contains(&week) {
            return by_places(Pairing::RollOff, contenders(standings, week, &due, pairer));
        }
        if pairer.rules.position_rounds.contains(&week) {
            return by_places(Pairing::Positions, due);
        }
        due.iter().for_each(|&team| pairer.admit(team));
        let matches = pairer.scheduled(week);
        Self {
            pairing: match pairer.keeps_to_schedule {
                true => Pairing::Schedule,
                false => Pairing::Suggested,
            },
            // Too many teams for a schedule have no byes either.
            teams: if matches.is_some() { due } else { Vec::new() },
            matches: matches.unwrap_or_default(),
        }
    }

    fn idle_teams(&self) -> Vec<usize> {
        let playing = HashSet::from_iter(self.matches.as_flattened());
        let idle = self.teams.iter().filter(|team| !playing.contains(team));
        idle.copied().collect()
    }
}

/// Who is likely to bowl a roll-off: the winners of the halves and divisions, or else the first two.
/// Only a team that is still `due` can.
fn contenders(standings: &Standings, week: u16, due: &[usize], pairer: &Pairer) -> Vec<usize> {
    let order = standings.order_before(week);
    let halves = standings.halves.iter().flat_map(|half| &half.teams);
    let earlier = halves.filter(|row| row.place == 1);
    let number = |row: &Standing| pairer.attendance.teams[row.number - 1];
    let leaders = order.iter().map(|division| division[0]);
    let mut left = HashSet::from_iter(due.iter().copied());
    let mut is_new = |team: &usize| left.remove(team);
    let mut teams = Vec::from_iter(earlier.map(number).chain(leaders).filter(&mut is_new));
    if teams.len() == 1 {
        teams.extend(order.concat().into_iter().find(is_new));
    }
    teams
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
/// latest of the `weeks` that had enough, or else of the fullest, with those between them and then
/// those after them.
pub(super) fn own_lanes(
    weeks: &[Vec<[usize; 2]>],
    wanted: usize,
) -> impl Iterator<Item = [usize; 2]> + use<> {
    let best = weeks.iter().max_by_key(|pairs| pairs.len().min(wanted));
    let mut pairs = BTreeSet::from_iter(best.into_iter().flatten().copied());
    let mut onward = (pairs.first().map_or(0, |[odd, _]| odd / 2)..).map(Pair::nth_lanes);
    while pairs.len() < wanted {
        pairs.extend(onward.next());
    }
    pairs.into_iter()
}

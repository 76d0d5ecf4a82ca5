//! Which team is on which lane, in a week that is still to be bowled.

use std::collections::BTreeSet;

use super::{Audit, Id, Ledger, LedgerError, WrittenWeek};
use crate::league::next_week::own_lanes;
use crate::league::{Pair, Schedule, Season};

/// A week's matches in the order of their lanes, and its byes.
#[derive(Default)]
pub(super) struct Seats {
    /// Two for each pair of lanes, and then those with a bye.
    teams: Vec<Id>,
    pairs: Vec<[usize; 2]>,
}

impl Seats {
    /// Each team and its lane. With a bye it has none.
    pub fn all(&self) -> impl Iterator<Item = (Id, Option<usize>)> {
        let lanes = self.pairs.as_flattened();
        let teams = self.teams.iter().enumerate();
        teams.map(|(at, &team)| (team, lanes.get(at).copied()))
    }

    /// Seats two teams together. Those whom they would have met then meet each other.
    pub fn bring_together(&mut self, teams: [Id; 2]) {
        let places = teams.map(|team| self.teams.iter().position(|&each| each == team));
        if let [Some(one), Some(other)] = places
            && one.min(other) < 2 * self.pairs.len()
        {
            self.teams.swap(one.min(other) ^ 1, one.max(other));
        }
    }
}

impl Audit<'_> {
    /// As the last sheet says, if that is for this week, and otherwise as the schedule does.
    pub(super) fn seats_in(&self, week: u16) -> Result<Seats, LedgerError> {
        let season = self.last_week().map(|last| self.season(last)).transpose()?;
        let mut seats = match season.filter(|season| season.next_week.week == week) {
            Some(season) => self.announced(&season),
            None => return self.scheduled(week),
        };
        // A sheet knows nothing of a postponed match's lanes.
        let last = self.ledger.started_weeks().last();
        if last.is_some_and(|last| last.line_ups.iter().any(|line_up| line_up.postponed)) {
            seats.pairs = self
                .ledger
                .own_lanes(seats.pairs.len())
                .take(seats.pairs.len())
                .collect();
        }
        Ok(seats)
    }

    fn announced(&self, season: &Season) -> Seats {
        let next = &season.next_week;
        let meeting = next.meetings.iter().flat_map(|met| &met.teams);
        let names = meeting.chain(&next.byes);
        Seats {
            teams: names.filter_map(|name| self.team_named(name)).collect(),
            pairs: next.meetings.iter().map(|met| met.lanes).collect(),
        }
    }

    fn scheduled(&self, week: u16) -> Result<Seats, LedgerError> {
        let teams = self.ledger.teams_in(week);
        let schedule = Schedule::new(teams.len());
        let schedule = schedule.map_err(|error| LedgerError { error, spot: None })?;
        let round = schedule.round(week);
        let numbers = round.pairs.iter().flat_map(|pair| pair.teams);
        let numbers = numbers.chain(round.bye);
        Ok(Seats {
            teams: numbers.map(|number| teams[number - 1]).collect(),
            pairs: self
                .ledger
                .own_lanes(round.pairs.len())
                .take(round.pairs.len())
                .collect(),
        })
    }
}

impl Ledger {
    /// The league's pairs of lanes: at least so many, in order.
    pub(super) fn own_lanes(&self, wanted: usize) -> impl Iterator<Item = [usize; 2]> + use<> {
        let first = vec![Pair::lanes_around(self.first_lane.unwrap_or(1))];
        let weeks = self
            .weeks
            .iter()
            .map(|week| Vec::from_iter(week.usual_lanes()));
        own_lanes(&Vec::from_iter(std::iter::once(first).chain(weeks)), wanted)
    }
}

impl WrittenWeek {
    /// A late or early match may have been bowled anywhere.
    fn usual_lanes(&self) -> BTreeSet<[usize; 2]> {
        let on_the_night = self.line_ups.iter().filter(|each| each.bowled.is_none());
        on_the_night.filter_map(|line_up| line_up.pair()).collect()
    }
}

//! A week that is ready for its scores: who is on which lane, and who is likely to bowl.

use super::{Audit, Id, LedgerError, WrittenLineUp, WrittenSeries, WrittenWeek};
use crate::league::{Schedule, Score, Series};

/// Why a ledger can't go on to another week.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoNextWeek {
    /// Something must be mended first.
    #[error(transparent)]
    Mistaken(#[from] LedgerError),
    /// The week of this number has scores to come.
    #[error("week {0} is not finished")]
    Unfinished(u16),
    /// The last week has the highest number that there is.
    #[error("no week comes later")]
    LastWeek,
    /// A league starts with two teams that have bowlers.
    #[error("fewer than two teams have bowlers")]
    TooFewTeams,
}

/// A team and its lane. With a bye it has none.
type Seat = (Id, Option<usize>);

impl Audit<'_> {
    /// Whether there can be a [`next_week`](Self::next_week), as far as single fields show.
    pub fn check_next_week(&self) -> Result<(), NoNextWeek> {
        if let Some(error) = self.errors().first() {
            return Err(error.clone().into());
        }
        if let Some(unfinished) = self.unfinished() {
            return Err(NoNextWeek::Unfinished(unfinished.week));
        }
        match self.last_week() {
            Some(Series::LAST_WEEK..) => Err(NoNextWeek::LastWeek),
            None if self.ledger.teams_with_bowlers().len() < 2 => Err(NoNextWeek::TooFewTeams),
            _ => Ok(()),
        }
    }

    /// The week after the last, with each team's lane and [likely line-up](Self::likely_line_up).
    pub fn next_week(&self) -> Result<WrittenWeek, NoNextWeek> {
        self.check_next_week()?;
        let (number, seats) = match self.last_week() {
            None => (1, self.first_seats()?),
            Some(last) => (last + 1, self.seats_after(last)?),
        };
        let line_ups = seats.into_iter().map(|(team, lane)| WrittenLineUp {
            lane: lane.map(|lane| lane.to_string()).unwrap_or_default(),
            ..self.likely_line_up(number, team)
        });
        let line_ups = line_ups.collect();
        Ok(WrittenWeek { number, line_ups })
    }

    /// A line-up without a lane or scores. The team's own bowlers keep the places that they had
    /// before that week, and its others fill the rest, so no substitute is carried on unnoticed.
    pub fn likely_line_up(&self, week: u16, team: Id) -> WrittenLineUp {
        let roster = Vec::from_iter(self.ledger.roster(Some(team)).map(|bowler| bowler.id));
        let mut earlier = self.ledger.line_ups().filter(|&(number, _)| number < week);
        let last = earlier.rfind(|(_, line_up)| line_up.team == team);
        let last_series = last.iter().flat_map(|(_, line_up)| &line_up.series);
        let own_bowler = |series: &WrittenSeries| series.bowler.filter(|id| roster.contains(id));
        let mut places = Vec::from_iter(last_series.map(own_bowler));
        places.resize(self.team_size(), None);

        let mut others = roster.iter().filter(|&&id| !places.contains(&Some(id)));
        let series = places.iter().map(|place| {
            let bowler = place.or_else(|| others.next().copied());
            let score = bowler.map_or(Score::Vacant(None), |_| Score::Empty);
            let scores = vec![score.to_string(); self.games()];
            WrittenSeries { bowler, scores }
        });
        WrittenLineUp {
            team,
            series: series.collect(),
            ..WrittenLineUp::default()
        }
    }

    /// Before any scores there is no season to ask, so the schedule says.
    fn first_seats(&self) -> Result<Vec<Seat>, LedgerError> {
        let teams = self.ledger.teams_with_bowlers();
        let schedule = Schedule::new(teams.len());
        let round = schedule
            .map_err(|error| LedgerError { error, spot: None })?
            .round(1);
        let pairs = round.pairs.iter().map(|pair| (pair.teams, pair.lanes));
        Ok(seats(pairs, round.bye, |number| Some(teams[number - 1])))
    }

    fn seats_after(&self, week: u16) -> Result<Vec<Seat>, LedgerError> {
        let next = self.season(week)?.next_week;
        let pairs = next.meetings.into_iter().map(|met| (met.teams, met.lanes));
        Ok(seats(pairs, next.byes, |name| self.team_named(&name)))
    }

    /// As the rules say, or else as the largest line-up has, or else the largest roster.
    fn team_size(&self) -> usize {
        let ledger = self.ledger;
        let line_ups = ledger.line_ups().map(|(_, line_up)| line_up.series.len());
        let teams = ledger.teams.iter();
        let rosters = teams.map(|team| ledger.roster(Some(team.id)).count());
        let ruled = self.rules().team_size.map(|size| size.get().into());
        let size = ruled.or_else(|| line_ups.max()).or_else(|| rosters.max());
        size.unwrap_or(0).max(1)
    }
}

/// In the order of the lanes, and then the teams with `byes`.
fn seats<Team>(
    pairs: impl Iterator<Item = ([Team; 2], [usize; 2])>,
    byes: impl IntoIterator<Item = Team>,
    id_of: impl Fn(Team) -> Option<Id>,
) -> Vec<Seat> {
    pairs
        .flat_map(|(teams, lanes)| teams.into_iter().zip(lanes.map(Some)))
        .chain(byes.into_iter().map(|team| (team, None)))
        .filter_map(|(team, lane)| Some((id_of(team)?, lane)))
        .collect()
}

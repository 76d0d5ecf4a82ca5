//! A week that is ready for its scores: who is on which lane, and who is likely to bowl.

use super::{Audit, Id, LedgerError, WrittenLineUp, WrittenSeries, WrittenWeek};
use crate::league::{Score, Series};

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

impl Audit<'_> {
    /// The number of the [`next_week`](Self::next_week), if there can be one as far as single
    /// fields show.
    pub fn check_next_week(&self) -> Result<u16, NoNextWeek> {
        if let Some(error) = self.errors().first() {
            return Err(error.clone().into());
        }
        if let Some(unfinished) = self.unfinished() {
            return Err(NoNextWeek::Unfinished(unfinished.week));
        }
        match self.latest_week().unwrap_or(0) {
            Series::LAST_WEEK.. => Err(NoNextWeek::LastWeek),
            last if self.ledger.teams_in(last + 1).len() < 2 => Err(NoNextWeek::TooFewTeams),
            last => Ok(last + 1),
        }
    }

    /// The week after the latest, with each team's lane and [likely line-up](Self::likely_line_up),
    /// and any of its matches that were bowled early.
    pub fn next_week(&self) -> Result<WrittenWeek, NoNextWeek> {
        let number = self.check_next_week()?;
        let mut seats = self.seats_in(number)?;
        let mut early = self.ledger.week(number).cloned().unwrap_or_default();
        for (line_up, against) in early.line_ups.iter().zip(early.opponents()) {
            if let Some(other) = against.line_up() {
                seats.bring_together([line_up.team, early.line_ups[other].team]);
            }
        }
        let mut line_ups = Vec::new();
        for (team, lane) in seats.all() {
            let bowled = early.line_ups.iter().position(|each| each.team == team);
            let bowled = bowled.map(|at| early.line_ups.remove(at));
            line_ups.push(WrittenLineUp {
                lane: lane.map(|lane| lane.to_string()).unwrap_or_default(),
                opponent: None,
                ..bowled.unwrap_or_else(|| self.likely_line_up(number, team))
            });
        }
        let mut week = WrittenWeek { number, line_ups };
        // A roll-off has seats for only two teams.
        for pair in early.line_ups.chunks(2) {
            self.seat(&mut week, pair.to_vec());
        }
        Ok(week)
    }

    /// The week of this number, which may be a new one, with a fresh match of two `teams` or a bye
    /// of one. Any line-up that they had there gives way.
    pub fn with_match(&self, number: u16, teams: &[Id], bowled: Option<u16>) -> WrittenWeek {
        let mut week = self.ledger.week(number).cloned().unwrap_or_default();
        week.number = number;
        week.line_ups.retain(|each| !teams.contains(&each.team));
        let fresh = |&team: &Id| WrittenLineUp {
            bowled,
            ..self.likely_line_up(number, team)
        };
        self.seat(&mut week, teams.iter().map(fresh).collect());
        week
    }

    /// Pairs the `sides` in the way that the week pairs its others, on the league's first free lanes.
    fn seat(&self, week: &mut WrittenWeek, mut sides: Vec<WrittenLineUp>) {
        let has_lanes =
            week.line_ups.is_empty() || !week.leaves_pairs_open() && !week.names_opponents();
        let is_free = |&pair: &_| week.line_ups.iter().all(|each| each.pair() != Some(pair));
        let lanes = self
            .ledger
            .own_lanes(self.ledger.teams.len())
            .find(is_free)
            .unwrap_or_default();
        match &mut sides[..] {
            [one, other] if has_lanes => {
                [one.lane, other.lane] = lanes.map(|lane| lane.to_string());
                (one.opponent, other.opponent) = (None, None);
            }
            [one, other] => (one.opponent, other.opponent) = (Some(other.team), Some(one.team)),
            _ => {}
        }
        week.line_ups.extend(sides);
    }

    /// A line-up without a lane or scores. The team's own bowlers keep the places that they had
    /// before that week, and its others fill the rest, so no substitute is carried on unnoticed.
    pub fn likely_line_up(&self, week: u16, team: Id) -> WrittenLineUp {
        let roster = self.ledger.roster(Some(team));
        let roster = Vec::from_iter(roster.filter(|it| it.is_there_in(week)).map(|it| it.id));
        let mut earlier = self.ledger.line_ups().filter(|&(number, _)| number < week);
        let last = earlier.rfind(|(_, line_up)| line_up.team == team);
        let last_series = last.iter().flat_map(|(_, line_up)| line_up.starters());
        let own_bowler = |series: &WrittenSeries| series.bowler.filter(|id| roster.contains(id));
        let mut places = Vec::from_iter(last_series.map(own_bowler));
        places.resize(self.team_size(), None);

        let mut others = roster.iter().filter(|&&id| !places.contains(&Some(id)));
        let series = places.iter().map(|place| {
            let bowler = place.or_else(|| others.next().copied());
            let score = bowler.map_or(Score::Vacant(None), |_| Score::Empty);
            WrittenSeries {
                bowler,
                scores: vec![score.to_string(); self.games()],
                ..WrittenSeries::default()
            }
        });
        WrittenLineUp {
            team,
            series: series.collect(),
            ..WrittenLineUp::default()
        }
    }

    /// As the rules say, or else as the largest line-up has, or else the largest roster.
    fn team_size(&self) -> usize {
        let ledger = self.ledger;
        let line_ups = ledger
            .line_ups()
            .map(|(_, line_up)| line_up.starters().count());
        let teams = ledger.teams.iter();
        let rosters = teams.map(|team| ledger.roster(Some(team.id)).count());
        let ruled = self.rules().team_size.map(|size| size.get().into());
        let size = ruled.or_else(|| line_ups.max()).or_else(|| rosters.max());
        size.unwrap_or(0).max(1)
    }
}

//! Who met whom in a week.

use super::attendance::Attendance;
use super::entered::Entered;
use super::sides::{self, Paired, Side};
use super::standings::Standings;
use super::{Note, Pair, Place, Rules, Schedule, Scorebook, ScorebookError, weeks_in_words};

/// Pairs each week's teams by their rows, or else by the standings or the schedule.
pub(super) struct Pairer<'a> {
    pub book: &'a Scorebook,
    pub rules: &'a Rules,
    pub attendance: &'a Attendance,
    /// For each name in the book, its number in the schedule.
    numbers: Vec<usize>,
    /// The highest number so far. A team that joins later must not pair earlier weeks anew.
    teams_so_far: usize,
    /// The last that was made, with its number of teams.
    schedule: Option<(usize, Option<Schedule>)>,
    pub keeps_to_schedule: bool,
    /// The week's sides by their teams' numbers. It is emptied, and not made anew, for each week.
    by_team: Vec<Option<Side<'a>>>,
    /// For each week, the pairs of lanes that were bowled on its own night.
    pub lanes: Vec<Vec<[usize; 2]>>,
    scheduled_weeks: Vec<u16>,
    notes: Vec<Note>,
}

impl<'a> Pairer<'a> {
    pub fn new(book: &'a Scorebook, rules: &'a Rules, attendance: &'a Attendance) -> Self {
        let mut numbers = vec![0; book.teams.len()];
        for (at, &team) in attendance.teams.iter().enumerate() {
            numbers[team] = at + 1;
        }
        Self {
            book,
            rules,
            attendance,
            numbers,
            teams_so_far: 0,
            schedule: None,
            keeps_to_schedule: true,
            by_team: vec![None; book.teams.len()],
            lanes: Vec::new(),
            scheduled_weeks: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Counts a team in the schedule from now on.
    pub fn admit(&mut self, team: usize) {
        self.teams_so_far = self.teams_so_far.max(self.numbers[team]);
    }

    /// The `standings` are those before the week.
    pub fn pair(
        &mut self,
        week: u16,
        teams: &'a [Entered],
        standings: &Standings,
    ) -> Result<Vec<Paired<'a>>, ScorebookError> {
        let mut sides = Vec::with_capacity(teams.len());
        for entered in teams {
            let side = Side::of(self.book, entered)?;
            self.admit(entered.team);
            self.by_team[entered.team] = Some(side);
            sides.push(side);
        }
        let on_lanes = sides::by_lanes(self.book, week, &sides)?;
        self.remember_lanes(&on_lanes);
        let mut paired = if sides.iter().any(|side| side.opponent.is_some()) {
            sides::by_opponents(self.book, week, &sides, &self.by_team)?
        } else if !on_lanes.is_empty() {
            on_lanes
        } else {
            self.as_planned(week, standings)?
        };
        self.add_byes(&sides, &mut paired);
        self.note_byes(week, &paired);
        self.note_matches_bowled_apart(week, &paired);
        if self.keeps_to_schedule && !self.goes_by_places(week) {
            self.keeps_to_schedule = self.is_as_scheduled(week, &paired);
        }
        Ok(paired)
    }

    fn goes_by_places(&self, week: u16) -> bool {
        self.rules.position_rounds.contains(&week) || self.rules.roll_offs.contains(&week)
    }

    fn remember_lanes(&mut self, on_lanes: &[Paired]) {
        let sides = on_lanes.iter().map(|(side, _)| side);
        let on_the_night = sides.filter(|side| side.entered.moment.bowled().is_none());
        let lanes = on_the_night.filter_map(|side| side.lane.map(Pair::lanes_around));
        self.lanes.push(lanes.collect());
    }

    /// The matches of a week whose rows don't say who met whom.
    fn as_planned(
        &mut self,
        week: u16,
        standings: &Standings,
    ) -> Result<Vec<Paired<'a>>, ScorebookError> {
        let planned = if self.goes_by_places(week) {
            let is_roll_off = self.rules.roll_offs.contains(&week);
            by_places(standings.order_before(week), |team| {
                self.by_team[team].is_some()
                    || !is_roll_off && self.attendance.was_there_before(team, week)
            })
        } else {
            self.scheduled_weeks.push(week);
            self.scheduled(week).ok_or_else(|| self.too_many_teams())?
        };
        let both =
            |[one, other]: [usize; 2]| Some((self.by_team[one]?, Some(self.by_team[other]?)));
        Ok(planned.into_iter().filter_map(both).collect())
    }

    /// Whoever is not `paired` has a bye. This empties `by_team`.
    fn add_byes(&mut self, sides: &[Side<'a>], paired: &mut Vec<Paired<'a>>) {
        for &(one, other) in &*paired {
            for side in std::iter::once(one).chain(other) {
                self.by_team[side.entered.team] = None;
            }
        }
        let left_over = sides.iter();
        let left_over = left_over.filter_map(|side| self.by_team[side.entered.team].take());
        paired.extend(left_over.map(|side| (side, None)));
    }

    /// One bye is usual, but several look like a slip.
    fn note_byes(&mut self, week: u16, paired: &[Paired]) {
        let alone = paired.iter().filter(|(_, other)| other.is_none());
        let unexplained = alone.filter(|(side, _)| !side.declares_bye(self.book));
        let byes = Vec::from_iter(unexplained.map(|&(side, _)| side));
        if let [first, _, ..] = byes[..] {
            let names = Vec::from_iter(byes.iter().map(|&side| side.name(self.book))).join(", ");
            let message = format!("{names} have no opponent in week {week}, so each has a bye");
            self.notes.push(first.entered.place().note(message));
        }
    }

    /// One team may bowl ahead or catch up alone, but a slip is as likely.
    fn note_matches_bowled_apart(&mut self, week: u16, paired: &[Paired]) {
        for &(one, other) in paired {
            let bowled = |side: Side| side.entered.moment.bowled();
            if let Some(other) = other.filter(|&other| bowled(other) != bowled(one)) {
                let [first, second] = [one, other].map(|side| side.name(self.book));
                self.notes.push(one.entered.place().note(format!(
                    "{first} and {second} are taken to have bowled their match of week {week} at different times; if they met, write the same under Bowled for both"
                )));
            }
        }
    }

    fn is_as_scheduled(&mut self, week: u16, paired: &[Paired]) -> bool {
        if paired.iter().all(|(_, other)| other.is_none()) {
            return true;
        }
        let mut opponents = vec![None; self.book.teams.len()];
        for [one, other] in self.scheduled(week).unwrap_or_default() {
            (opponents[one], opponents[other]) = (Some(other), Some(one));
        }
        paired.iter().all(|(one, other)| {
            other.is_none_or(|other| opponents[one.entered.team] == Some(other.entered.team))
        })
    }

    /// None if there are too many teams for a schedule.
    pub fn scheduled(&mut self, week: u16) -> Option<Vec<[usize; 2]>> {
        let teams = &self.attendance.teams[..self.teams_so_far];
        if teams.len() == 1 {
            return Some(Vec::new());
        }
        self.schedule.take_if(|(count, _)| *count != teams.len());
        let made = || (teams.len(), Schedule::new(teams.len()).ok());
        let (_, schedule) = self.schedule.get_or_insert_with(made);
        let pairs = schedule.as_ref()?.round(week).pairs.into_iter();
        let pairs = pairs.map(|pair| pair.teams.map(|number| teams[number - 1]));
        Some(pairs.collect())
    }

    fn too_many_teams(&self) -> ScorebookError {
        let message = format!("there is no schedule for {} teams", self.teams_so_far);
        Place::Whole.fault(message, "give each team's lane or opponent")
    }

    /// What was assumed in the weeks so far.
    pub fn take_notes(&mut self) -> Vec<Note> {
        // Two teams can only meet each other.
        if !self.scheduled_weeks.is_empty() && self.teams_so_far > 2 {
            self.notes.push(Place::Whole.note(format!(
                "no lane or opponent is given in {}, so the teams meet as the schedule for those so far says, numbered as they first appear",
                weeks_in_words(&self.scheduled_weeks)
            )));
        }
        std::mem::take(&mut self.notes)
    }
}

/// First meets second and so on in each of the `divisions`, and their odd teams meet one another.
pub(super) fn by_places(
    divisions: Vec<Vec<usize>>,
    is_due: impl Fn(usize) -> bool,
) -> Vec<[usize; 2]> {
    let (mut pairs, mut odd_teams) = (Vec::new(), Vec::new());
    for mut teams in divisions {
        teams.retain(|&team| is_due(team));
        let (paired, odd) = teams.as_chunks();
        pairs.extend(paired);
        odd_teams.extend(odd);
    }
    pairs.extend(odd_teams.as_chunks().0);
    pairs
}

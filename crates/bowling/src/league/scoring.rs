//! Works out a season, week by week.

use scorekeep_core::Name;

use super::attendance::Attendance;
use super::averages::{Averages, Record};
use super::bests::{Bests, When};
use super::bowlers::{self, Career};
use super::entered::Entered;
use super::labels::Classes;
use super::line_up::ByGame;
use super::line_ups::LineUps;
use super::pairings::Pairer;
use super::rows::SeriesRow;
use super::sides::{Paired, Side};
use super::standings::Standings;
use super::{
    Adjustment, Average, LineUp, Match, NextWeek, Note, Place, Points, Rules, Score, Scorebook,
    ScorebookError, Season, Starter, TeamGame, Week, odd_averages, slips, spelling,
    written_handicaps,
};

impl Scorebook {
    /// The season after its last week, or after week `until`. A late match counts in its own week,
    /// with the averages that it was bowled with.
    pub fn season(&self, rules: &Rules, until: Option<u16>) -> Result<Season, ScorebookError> {
        let mut notes = Vec::new();
        let line_ups = LineUps::of(self, rules, until, &mut notes)?;
        let rules = &written_handicaps::settled(self, &line_ups, rules, &mut notes);
        let attendance = Attendance::of(self, &line_ups, rules);
        notes.extend(attendance.notes(self));
        let records = Record::all(self, &line_ups, rules, &mut notes)?;
        let averages = Averages::of(self, &line_ups, &records, rules);
        let classes = Classes::of(self, &line_ups, &mut notes);
        let adjustments = self.adjustments(rules, &line_ups, &attendance, until, &mut notes)?;
        let counted = Vec::from_iter(adjustments.iter().map(|(_, each)| each.clone()));
        let lacks_start = self.lacks_start(&adjustments, &line_ups, &mut notes);

        let mut pairer = Pairer::new(self, rules, &attendance);
        let mut scorer = Scorer {
            book: self,
            rules,
            line_ups: &line_ups,
            averages: &averages.of_rows,
            careers: careers(&records, &averages, &classes),
            standings: Standings::new(
                self,
                rules,
                &attendance.teams,
                &classes.divisions,
                adjustments,
            ),
            when: (0, 0),
        };
        let weeks = scorer.weeks(&mut pairer)?;
        notes.extend(pairer.take_notes());
        notes.extend(written_handicaps::mismatches(
            self,
            &line_ups,
            &averages.of_rows,
            rules,
        ));
        notes.extend(spelling::notes(self, &line_ups));
        notes.extend(slips::notes(self, &line_ups));
        notes.extend(odd_averages::notes(
            self,
            &line_ups,
            &averages.of_rows,
            rules,
        ));
        Ok(Season {
            rules: rules.clone(),
            teams: scorer.standings.table(),
            bowlers: bowlers::all(self, &line_ups, &attendance, &scorer.careers, rules)?,
            weeks,
            missing_weeks: line_ups.missing_weeks(),
            next_week: NextWeek::of(
                line_ups.last_week() + 1,
                &mut pairer,
                &scorer.standings,
                &line_ups.moments,
            ),
            halves: scorer.standings.halves,
            adjustments: counted,
            lacks_start,
            games_for_a_prize: rules
                .prizes
                .min_games
                .among(league_games(&line_ups, &records, rules)),
            notes,
        })
    }

    /// Those up to the last week, in the order of their weeks, each with its team.
    fn adjustments(
        &self,
        rules: &Rules,
        line_ups: &LineUps,
        attendance: &Attendance,
        until: Option<u16>,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<(usize, Adjustment)>, ScorebookError> {
        let mut counted = Vec::new();
        for (at, adjustment) in rules.adjustments.iter().enumerate() {
            let (name, week) = (Name::new(&adjustment.team), adjustment.week);
            let which = || format!("the adjustment for {} in week {week}", name.quoted());
            if week > line_ups.last_week() {
                let message = format!("{} counts once the scores reach that week", which());
                let is_reached = |row: &SeriesRow| row.is_in_line_up() && row.week >= week;
                let is_left_out_on_purpose = until.is_some() && self.rows.iter().any(is_reached);
                notes
                    .extend((!is_left_out_on_purpose).then(|| Place::Adjustment(at).note(message)));
                continue;
            }
            let is_in_league = |team: &usize| attendance.teams.contains(team);
            let bowls = |team: &usize| self.rows.iter().any(|row| row.team() == *team);
            let team = self.teams.find(&name);
            let Some(team) = team.filter(|team| is_in_league(team) || bowls(team)) else {
                let help = "spell the team as the scores do, or list it in a roster";
                let message = format!("{} is for no team of the league", which());
                return Err(Place::Adjustment(at).fault(message, help));
            };
            // A team that first bowls after `until` is not in the standings yet.
            if is_in_league(&team) {
                let mut adjustment = adjustment.clone();
                adjustment.team = self.teams.name(team).to_string();
                counted.push((team, adjustment));
            }
        }
        counted.sort_by_key(|(_, adjustment)| adjustment.week);
        Ok(counted)
    }

    /// Whether the scores start after week 1 with no points carried in. Where only some teams
    /// have none, those get a note.
    fn lacks_start(
        &self,
        adjustments: &[(usize, Adjustment)],
        line_ups: &LineUps,
        notes: &mut Vec<Note>,
    ) -> bool {
        let (first, teams) = &line_ups.weeks[0];
        if *first == 1 {
            return false;
        }
        let carried = adjustments.iter().filter(|(_, each)| each.week < *first);
        let carried = Vec::from_iter(carried.map(|&(team, _)| team));
        let lacking = teams.iter().filter(|each| !carried.contains(&each.team));
        let lacking = Vec::from_iter(lacking.map(|each| self.teams.quoted(each.team)));
        if lacking.is_empty() {
            return false;
        }
        let whom = match carried.is_empty() {
            true => "any team".into(),
            false => lacking.join(", "),
        };
        let before = first - 1;
        let mut message = format!(
            "the scores start in week {first}, and no points are carried in for {whom}; give the earlier ones in the rules, as `adjustments` for week {before}"
        );
        if carried.is_empty() && adjustments.iter().any(|(_, each)| each.week == *first) {
            message += &format!(", or change the week of any that you gave for week {first}");
        }
        notes.push(Place::Whole.note(message));
        carried.is_empty()
    }
}

/// The games that a bowler could have by now. Of the weeks before the first, only what is carried
/// in can count for anyone.
fn league_games(line_ups: &LineUps, start: &[Record], rules: &Rules) -> u64 {
    let weeks = line_ups.weeks.iter();
    let weeks = weeks.filter(|(week, _)| !rules.roll_offs.contains(week));
    let carried = start.iter().map(|record| record.games).max();
    (weeks.count() * line_ups.games) as u64 + carried.unwrap_or(0)
}

pub(super) fn careers(start: &[Record], averages: &Averages, classes: &Classes) -> Vec<Career> {
    let career = |bowler: usize| Career {
        record: start[bowler],
        bests: Bests::default(),
        group: classes.groups[bowler].clone(),
        next_average: averages.next_week[bowler],
        last_written_handicap: 0,
    };
    (0..start.len()).map(career).collect()
}

/// Plays the matches, and adds them to the bowlers' careers and the standings.
struct Scorer<'a> {
    book: &'a Scorebook,
    rules: &'a Rules,
    line_ups: &'a LineUps,
    /// For each of the book's series.
    averages: &'a [Average],
    careers: Vec<Career>,
    standings: Standings<'a>,
    /// It counts on with each series, so that of equal scores the first is listed first.
    when: When,
}

impl<'a> Scorer<'a> {
    fn weeks(&mut self, pairer: &mut Pairer<'a>) -> Result<Vec<Week>, ScorebookError> {
        let mut weeks = Vec::new();
        for &(week, ref teams) in &self.line_ups.weeks {
            self.standings.adjust_before(week);
            // Only the very first week of a half is paired by the places of the half before.
            self.standings.end_half_before(week - 1);
            let paired = pairer.pair(week, teams, &self.standings)?;
            self.standings.go_on_to(week);
            self.when = (week, 0);
            let matches = paired.into_iter().map(|sides| self.play(sides)).collect();
            weeks.push(Week { week, matches });
        }
        self.standings.adjust_before(self.line_ups.last_week() + 1);
        if let [_] = weeks[..] {
            // A team that comes in the second week is there from the start: it had the bye.
            let teams = pairer.attendance.teams.iter();
            let coming = teams.filter(|&&team| pairer.attendance.is_coming(team));
            coming.for_each(|&team| self.standings.admit(team));
        }
        Ok(weeks)
    }

    fn play(&mut self, (one, other): Paired) -> Match {
        let sides = || std::iter::once(one).chain(other);
        let played = Match::played(sides().map(|side| self.line_up(side)).collect(), self.rules);
        for (side, night) in sides().zip(&played.teams) {
            self.standings.add(side.entered.team, night, self.when);
            for (&at, starter) in side.entered.rows.iter().zip(&night.starters) {
                self.when.1 += 1;
                let row = &self.book.rows[at];
                if let Some(career) = row.bowler().map(|bowler| &mut self.careers[bowler]) {
                    career.record.add(starter.scores());
                    career.bests.add_bowler(starter, self.when);
                    let written = row.handicap.map(i32::from);
                    career.last_written_handicap = written.unwrap_or(career.last_written_handicap);
                }
            }
        }
        played
    }

    fn line_up(&self, Side { entered, lane, .. }: Side) -> LineUp {
        let (rules, places, rows) = (self.rules, self.line_ups.team_size, entered.rows.len());
        let filled = entered.seats.as_ref().map_or(rows, |seats| seats.places());
        let vacancy = |_| {
            let scores = ByGame::from_elem(Score::Vacant(None), self.line_ups.games);
            Starter::new(None, Average::of_vacancy(rules), None, scores, rules)
        };
        let starters = (0..rows).map(|nth| self.starter(entered, nth));
        let starters = Vec::from_iter(starters.chain((filled..places).map(vacancy)));
        let mut games = TeamGame::all(&starters, rules.legal_lineup_of(places), rules);
        games
            .iter_mut()
            .for_each(|game| game.is_forfeit |= entered.has_conceded);
        LineUp {
            team: self.book.teams.name(entered.team).clone(),
            lane,
            bowled: entered.moment.bowled(),
            has_conceded: entered.has_conceded,
            starters,
            games,
            won: Points::ZERO,
            lost: Points::ZERO,
            places,
            seats: entered.seats.clone(),
        }
    }

    #[inline]
    fn starter(&self, entered: &Entered, nth: usize) -> Starter {
        let (book, at) = (self.book, entered.rows[nth]);
        let row = &book.rows[at];
        let written = book.scores_of(row);
        let in_game = |game: usize| match &entered.seats {
            Some(seats) if !seats.rows_in(game).contains(&nth) => Score::Empty,
            _ => entered.score(written, game),
        };
        let scores = match entered.seats.is_some() || entered.has_conceded {
            true => (0..self.line_ups.games).map(in_game).collect(),
            false => ByGame::from_slice(written),
        };
        let bowler = row.bowler().map(|bowler| book.bowlers.name(bowler).clone());
        Starter::new(bowler, self.averages[at], row.handicap, scores, self.rules)
    }
}

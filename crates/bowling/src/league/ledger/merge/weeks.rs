//! From a scorebook's series to line-ups, and those into a ledger's weeks.

use std::collections::BTreeMap;

use super::Merger;
use crate::league::Series;
use crate::league::ledger::{Id, WrittenLineUp, WrittenSeries, WrittenWeek};

impl Merger<'_> {
    pub(super) fn line_ups(&mut self, all: &[Series]) -> BTreeMap<u16, Vec<WrittenLineUp>> {
        let scored = || all.iter().filter(|it| !it.scores.is_empty() || it.forfeit);
        let games = all.iter().map(|series| series.scores.len()).max();
        let mut weeks = BTreeMap::<u16, Vec<WrittenLineUp>>::new();
        for series in scored() {
            let team = self.team(series.team).id;
            self.add_series(
                series,
                line_up_of(team, weeks.entry(series.week).or_default()),
            );
        }
        for line_up in weeks.values_mut().flatten() {
            fill_out(line_up, games.unwrap_or(0));
        }
        // Opponents come last, so that new teams are in the order of their own first rows.
        for series in scored() {
            if let Some(opponent) = series.opponent.filter(|name| !name.is_empty()) {
                let (team, opponent) = (self.team(series.team).id, self.team(opponent).id);
                let line_up = line_up_of(team, weeks.entry(series.week).or_default());
                self.changes.has_conflicts |= *line_up.opponent.get_or_insert(opponent) != opponent;
            }
        }
        weeks
    }

    fn add_series(&mut self, series: &Series, line_up: &mut WrittenLineUp) {
        match series.lane.map(|lane| lane.to_string()) {
            Some(lane) if line_up.lane.is_empty() => line_up.lane = lane,
            Some(lane) => self.changes.has_conflicts |= lane != line_up.lane,
            None => {}
        }
        if let Some(bowled) = series.bowled {
            self.changes.has_conflicts |= *line_up.bowled.get_or_insert(bowled) != bowled;
        }
        line_up.forfeit |= series.forfeit;
        if series.bowler.is_some() || !series.scores.is_empty() {
            line_up.series.push(WrittenSeries {
                bowler: series.bowler.map(|name| self.bowler(name).id),
                scores: series.scores.iter().map(ToString::to_string).collect(),
                handicap: series.handicap.map(|it| it.to_string()).unwrap_or_default(),
            });
        }
    }

    /// The week's other line-ups stay, ahead of the new ones. It keeps its pairs if those have none.
    pub(super) fn put(&mut self, mut new: WrittenWeek) {
        let number = new.number;
        let old_week = self.ledger.week(number).cloned().unwrap_or_default();
        let mut others = old_week.line_ups.clone();
        let (keeps_pairs, mut is_lost, mut is_made_up) = (new.leaves_pairs_open(), false, false);
        for line_up in &mut new.line_ups {
            let Some(at) = others.iter().position(|old| old.team == line_up.team) else {
                continue;
            };
            let old = others.remove(at);
            if keeps_pairs {
                (line_up.lane, line_up.opponent) = (old.lane.clone(), old.opponent);
            }
            let late = old.postponed.then_some(self.last_week.max(number));
            line_up.bowled = line_up.bowled.or(late).or(old.bowled);
            is_made_up |= old.postponed;
            is_lost |= (old.has_scores() || old.forfeit) && old != *line_up;
        }
        self.changes.weeks.push(number);
        self.changes
            .replaced_weeks
            .extend(is_lost.then_some(number));
        self.changes
            .made_up_weeks
            .extend(is_made_up.then_some(number));
        if !new.line_ups.iter().all(|it| old_week.line_ups.contains(it)) {
            new.line_ups.splice(..0, others);
            self.ledger.put_week(new);
        }
    }
}

/// Adds an empty one if the team has none.
fn line_up_of(team: Id, line_ups: &mut Vec<WrittenLineUp>) -> &mut WrittenLineUp {
    let known = line_ups.iter().rposition(|line_up| line_up.team == team);
    let at = known.unwrap_or_else(|| {
        line_ups.push(WrittenLineUp {
            team,
            ..WrittenLineUp::default()
        });
        line_ups.len() - 1
    });
    &mut line_ups[at]
}

/// In a file, a bowler's empty game is one that they did not bowl. It is still to come only if the
/// whole line-up lacks it. A forfeit's stay empty, up to the book's `most_games`.
fn fill_out(line_up: &mut WrittenLineUp, most_games: usize) {
    let own_games = line_up.series.iter().map(|it| it.scores.len()).max();
    let (games, filler) = match line_up.forfeit {
        true => (most_games, ""),
        false => (own_games.unwrap_or(0), WrittenSeries::NOT_BOWLED),
    };
    for series in &mut line_up.series {
        series.scores.resize(games, String::new());
        for score in series.scores.iter_mut().filter(|score| score.is_empty()) {
            *score = filler.into();
        }
    }
}

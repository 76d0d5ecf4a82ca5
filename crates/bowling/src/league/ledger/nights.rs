//! From a ledger's line-ups to a scorebook's series, and what they still wait for.

use scorekeep_core::text::fold;
use scorekeep_core::{Code, Error};

use super::{Against, Audit, Outstanding, Spot, Unfinished, WrittenLineUp, WrittenWeek, fields};
use crate::league::{Score, Series};

/// A line-up with its fields read.
#[derive(Default)]
struct ReadLineUp {
    lane: Option<u16>,
    /// Series after series.
    scores: Vec<Score>,
    handicaps: Vec<Option<i16>>,
    /// The fields that are still to be filled.
    awaited: Vec<Spot>,
}

impl Audit<'_> {
    pub(super) fn add_week(&mut self, written: &WrittenWeek) {
        let (week, line_ups) = (written.number, &written.line_ups);
        if line_ups.is_empty() {
            let error = Error::new(Code::Illegal, "the week has no team")
                .with_help("add a match, or delete the week");
            self.errors.push(Spot::Week { week }.with(error));
        }
        let read = Vec::from_iter(line_ups.iter().map(|each| self.read_line_up(week, each)));
        let is_waiting = |at: usize| line_ups[at].postponed || !read[at].awaited.is_empty();
        let is_apart =
            |at: usize| line_ups[at].postponed || line_ups[at].bowled.is_some() && is_waiting(at);
        for (at, against) in written.opponents().into_iter().enumerate() {
            let (line_up, other) = (&line_ups[at], against.line_up());
            let sides = || std::iter::once(at).chain(other);
            if sides().any(is_apart) {
                if other.is_none_or(|other| at < other) {
                    self.set_apart(week, sides().map(|at| (&line_ups[at], &read[at])));
                }
            } else if is_waiting(at) {
                // A team with a bye need not bowl.
                if against != Against::Nobody || line_up.has_scores() {
                    self.wait_for(week, &read[at].awaited);
                }
            // The scorebook would refuse a named opponent that has no scores.
            } else if line_up.opponent.is_none() || !other.is_some_and(is_waiting) {
                self.add_line_up(week, line_up, &read[at]);
            }
        }
    }

    fn read_line_up(&mut self, week: u16, line_up: &WrittenLineUp) -> ReadLineUp {
        let team = line_up.team;
        let mut read = ReadLineUp {
            lane: self.read_number(Spot::LineUp { week, team }, &line_up.lane, "a lane"),
            scores: Vec::with_capacity(line_up.series.len() * self.games),
            ..ReadLineUp::default()
        };
        if line_up.series.is_empty() && !line_up.forfeit {
            let error = Error::new(Code::Illegal, "the line-up has nobody in it")
                .with_help("add a bowler, or take the team out");
            self.errors.push(Spot::LineUp { week, team }.with(error));
        }
        // In an earlier week, a row without a handicap only gets the season's note.
        let is_recent = Some(week) >= self.latest_week() || line_up.bowled.is_some();
        let needs_handicaps = self.has_written_handicaps && is_recent;
        for (row, series) in line_up.series.iter().enumerate() {
            let spot = Spot::Handicap { week, team, row };
            let handicap = fields::handicap(&series.handicap).unwrap_or_else(|error| {
                self.errors.push(spot.with(error));
                Some(0)
            });
            if handicap.is_none() && needs_handicaps && series.bowler.is_some() {
                read.awaited.push(spot);
            }
            read.handicaps.push(handicap);
            for game in 0..self.games.max(series.scores.len()) {
                let typed = series.scores.get(game).map_or("", String::as_str);
                let spot = Spot::Score {
                    week,
                    team,
                    row,
                    game,
                };
                self.read_score(typed, game, spot, &mut read);
            }
        }
        if line_up.forfeit {
            read.awaited.clear();
        }
        read
    }

    fn read_score(&mut self, typed: &str, game: usize, spot: Spot, read: &mut ReadLineUp) {
        let score = fields::score(typed, game, self.games, &self.rules);
        let is_awaited = score == Ok(Score::Empty) && !typed.contains(|sign| fold(sign) != ' ');
        let score = score.unwrap_or_else(|error| {
            self.errors.push(spot.with(error));
            Score::Empty
        });
        if game < self.games {
            read.scores.push(score);
            read.awaited.extend(is_awaited.then_some(spot));
        }
    }

    fn wait_for(&mut self, week: u16, awaited: &[Spot]) {
        let unfinished = self.unfinished.get_or_insert(Unfinished {
            week,
            empty: 0,
            first: awaited[0],
        });
        if unfinished.week == week {
            unfinished.empty += awaited.len();
        }
    }

    fn set_apart<'a>(
        &mut self,
        week: u16,
        sides: impl Iterator<Item = (&'a WrittenLineUp, &'a ReadLineUp)> + Clone,
    ) {
        let is_postponed = sides.clone().any(|(line_up, _)| line_up.postponed);
        let awaited = Vec::from_iter(sides.clone().flat_map(|(_, read)| &read.awaited));
        let first = awaited.first().filter(|_| !is_postponed);
        self.outstanding.push(Outstanding {
            week,
            teams: sides.map(|(line_up, _)| line_up.team).collect(),
            unfinished: first.map(|&&first| Unfinished {
                week,
                empty: awaited.len(),
                first,
            }),
        });
    }

    fn add_line_up(&mut self, week: u16, line_up: &WrittenLineUp, read: &ReadLineUp) {
        if !self.errors.is_empty() {
            return;
        }
        let team = self.teams[&line_up.team].as_str();
        let mut scores = read.scores.chunks(self.games);
        // A forfeit needs a row to stand on, even if nobody came.
        for row in 0..line_up.series.len().max(1) {
            let bowler = line_up.series.get(row).and_then(|series| series.bowler);
            let bowler = bowler.map_or("", |bowler| self.bowlers[&bowler].as_str());
            self.scorebook.add(Series {
                lane: read.lane,
                opponent: line_up.opponent.map(|team| self.teams[&team].as_str()),
                handicap: read.handicaps.get(row).copied().flatten(),
                forfeit: line_up.forfeit,
                bowled: line_up.bowled,
                ..Series::new(week, team, bowler, scores.next().unwrap_or_default())
            });
            self.series.push((week, line_up.team, row));
        }
    }
}

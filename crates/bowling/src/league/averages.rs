//! Each bowler's games so far, and the average that they give for a week.

use scorekeep_core::text::counted;

use super::line_ups::LineUps;
use super::moments::Moment;
use super::{Note, Place, Rules, Score, Scorebook, ScorebookError};

/// The average that a week's handicap and absentee's score come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Average {
    /// Without its fraction.
    pub value: u16,
    /// Which rule gave it.
    pub basis: Basis,
    /// The games before that week or, for a newcomer, that night's.
    pub games: u64,
    /// Their pins.
    pub pins: u64,
}

/// Where an [`Average`] comes from. The first that applies counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The entering average, which still stands.
    Entering,
    /// The games before that week.
    EarlierGames,
    /// A newcomer's games of that night.
    FirstNight,
    /// The vacancy's score, for a vacancy or a bowler who has nothing else.
    Vacancy,
}

/// What is known of one bowler.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    pub entering: Option<u16>,
    pub games: u64,
    pub pins: u64,
}

/// The averages that count, which go by the order of bowling.
pub(super) struct Averages {
    /// For each of the book's series. A vacancy has the rules' own.
    pub of_rows: Vec<Average>,
    /// For each bowler.
    pub next_week: Vec<Average>,
}

impl Averages {
    /// It takes every series in the book, since a late match follows weeks that a sheet stops short of.
    pub fn of(book: &Scorebook, line_ups: &LineUps, start: &[Record], rules: &Rules) -> Self {
        let mut records = start.to_vec();
        let mut of_rows = vec![Average::of_vacancy(rules); book.rows.len()];
        let mut bowl = |rows: &[usize], records: &mut [Record]| {
            for &at in rows {
                let row = &book.rows[at];
                if let Some(bowler) = row.bowler() {
                    of_rows[at] = records[bowler].average(book.scores_of(row), rules);
                    records[bowler].add(book.scores_of(row));
                }
            }
        };
        let moment = |&at: &usize| line_ups.moments.of(&book.rows[at]);
        let mut in_turn = Vec::from_iter(0..book.rows.len());
        if !in_turn.is_sorted_by_key(moment) {
            in_turn.sort_by_cached_key(moment);
        }
        let next = Moment::of_week(line_ups.last_week() + 1);
        let (before, after) = in_turn.split_at(in_turn.partition_point(|at| moment(at) < next));
        bowl(before, &mut records);
        let next_week = Vec::from_iter(records.iter().map(|record| record.average(&[], rules)));
        bowl(after, &mut records);
        Self { of_rows, next_week }
    }
}

impl Average {
    pub(super) fn of_vacancy(rules: &Rules) -> Self {
        Record::default().average(&[], rules)
    }
}

impl Record {
    /// Each bowler's record before the first week.
    pub fn all(
        book: &Scorebook,
        line_ups: &LineUps,
        rules: &Rules,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<Self>, ScorebookError> {
        let best = rules.variant.best_game();
        let mut records = vec![Self::default(); book.bowlers.len()];
        for (at, member) in book.members.iter().enumerate() {
            let (games, pins) = (u64::from(member.games), u64::from(member.pins));
            let record = &mut records[member.bowler];
            let (name, carried) = (|| book.bowlers.quoted(member.bowler), (games, pins));
            if pins > games * u64::from(best) || pins < games {
                let message = format!(
                    "{} can't have {pins} pins in {}",
                    name(),
                    counted(games, "game")
                );
                return Err(Place::Member(at)
                    .fault(message, "give both the games and the pins to carry in"));
            }
            if games > 0 && record.games > 0 && carried != (record.games, record.pins) {
                let message = format!("{} has games carried in twice, and they differ", name());
                return Err(Place::Member(at).fault(message, "keep one of the rows"));
            }
            (record.games, record.pins) = carried.max((record.games, record.pins));
        }

        let last_week = line_ups.last_week();
        let mut rows = Vec::from_iter(
            book.rows
                .iter()
                .enumerate()
                .filter(|(_, row)| row.entering.is_some() && row.week <= last_week),
        );
        rows.sort_by_key(|(_, row)| row.week);
        let in_scores = rows.into_iter();
        let in_scores = in_scores
            .filter_map(|(at, row)| Some((row.bowler()?, row.entering?, Place::of_series(at))));
        let in_roster = book.members.iter().enumerate();
        let in_roster =
            in_roster.filter_map(|(at, row)| Some((row.bowler, row.entering?, Place::Member(at))));
        let mut is_noted = vec![false; records.len()];
        for (bowler, entering, place) in in_roster.chain(in_scores) {
            let name = || book.bowlers.quoted(bowler);
            if entering > best {
                let message = format!("{} can't have an entering average of {entering}", name());
                return Err(place.fault(message, &format!("a perfect game is {best}")));
            }
            let first = *records[bowler].entering.get_or_insert(entering);
            if first != entering && !std::mem::replace(&mut is_noted[bowler], true) {
                notes.push(place.note(format!(
                    "the entering average of {} is {entering} here, but the {first} that came first counts",
                    name()
                )));
            }
        }
        Ok(records)
    }

    pub fn add(&mut self, scores: &[Score]) {
        for pins in scores.iter().filter_map(|score| score.bowled()) {
            self.games += 1;
            self.pins += u64::from(pins);
        }
    }

    pub fn mean(self) -> Option<u16> {
        self.pins.checked_div(self.games).map(|mean| mean as u16)
    }

    /// The average for a week in which the bowler has these `scores`.
    pub fn average(mut self, scores: &[Score], rules: &Rules) -> Average {
        let stands = self.games < u64::from(rules.keep_entering_for);
        let (value, basis) = match (self.entering.filter(|_| stands), self.mean()) {
            (Some(entering), _) => (entering, Basis::Entering),
            (None, Some(mean)) => (mean, Basis::EarlierGames),
            (None, None) => {
                self.add(scores);
                let that_night = self.mean().map(|mean| (mean, Basis::FirstNight));
                that_night.unwrap_or((rules.vacancy, Basis::Vacancy))
            }
        };
        Average {
            value,
            basis,
            games: self.games,
            pins: self.pins,
        }
    }
}

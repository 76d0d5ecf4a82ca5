//! When and for whom each row was bowled. A cell that is left empty or has a ditto mark
//! means the same as the one above.

use std::rc::Rc;

use crate::cells::Row;
use crate::columns::{Layout, header, words};
use crate::games::dates;
use crate::hash::hash;
use crate::names::{Label, Names};

/// What a sheet's titles have said so far.
#[derive(Default)]
pub struct Titled {
    pub week: String,
    /// The last that named a season, a year or a date.
    period: String,
    /// A number for the sheet, which is one night where nothing else is said.
    sheet: u64,
    changes: u64,
}

impl Titled {
    pub fn in_sheet(sheet: u64) -> Self {
        Self {
            sheet,
            ..Self::default()
        }
    }

    /// Returns whether the title names a week.
    pub fn follow(&mut self, title: &str) -> bool {
        let week = header::week_in(title);
        let has_year = || {
            dates::Parts::of(title)
                .numbers
                .iter()
                .any(|year| (1900..2100).contains(year))
        };
        if words::names_season(title)
            || week.is_none() && (has_year() || dates::numbers_in(title).is_some())
        {
            title.clone_into(&mut self.period);
        }
        self.changes += 1;
        week.map(|week| self.week = week).is_some()
    }
}

#[derive(Default)]
pub struct Night {
    /// The same for the rows of one night, in any file.
    pub id: u64,
    /// Whether a week or a date says which night it is.
    pub is_dated: bool,
    /// The last date, without its time of day and its weekday.
    pub day: String,
    /// The last week, likewise, since it may be given as a date.
    pub week: String,
    /// Whether each of those holds for the last row, which it does not if its cell is empty.
    pub has_own_date: bool,
    pub has_own_week: bool,
    pub team: Rc<Label>,
    written_team: String,
    written_date: String,
    written_week: String,
    occasions: Vec<String>,
    titles_seen: Option<u64>,
}

/// Keeps `cell` unless it is empty or a ditto mark, and returns whether it is new.
#[inline(always)]
fn keep(last: &mut String, cell: &str) -> bool {
    let is_new = !cell.is_empty() && last != cell && !words::is_ditto(cell);
    if is_new {
        cell.clone_into(last);
    }
    is_new
}

impl Night {
    #[inline(always)]
    pub fn follow(&mut self, row: &Row, layout: &Layout, titled: &Titled, names: &mut Names) {
        let has_occasion = layout.week.is_some() || !layout.occasions.is_empty();
        let has_changed = has_occasion && self.follow_occasion(row, layout);
        let (last, date) = (self.id, row.cell_in(layout.date));
        self.follow_date(date, has_changed, titled);
        self.has_own_date = !date.is_empty();
        if let Some(column) = layout.team {
            self.follow_team(row.cell(column), self.id != last, names);
        }
    }

    /// Returns whether the week, the season or the event has changed.
    #[inline(never)]
    fn follow_occasion(&mut self, row: &Row, layout: &Layout) -> bool {
        let week = row.cell_in(layout.week);
        self.has_own_week = !week.is_empty();
        let mut has_changed =
            keep(&mut self.written_week, week) && keep(&mut self.week, dates::day_of(week));
        for (at, &column) in layout.occasions.iter().enumerate() {
            self.occasions.resize(layout.occasions.len(), String::new());
            has_changed |= keep(&mut self.occasions[at], row.cell(column));
        }
        has_changed
    }

    #[inline(never)]
    fn follow_team(&mut self, team: &str, is_new_night: bool, names: &mut Names) {
        if keep(&mut self.written_team, team) {
            self.team = names.get(team);
        } else if team.is_empty() && is_new_night && !self.written_team.is_empty() {
            (self.team, self.written_team) = Default::default();
        }
    }

    /// For a row that says nothing but its date, or in which something else `has_changed`.
    #[inline(always)]
    pub fn follow_date(&mut self, date: &str, mut has_changed: bool, titled: &Titled) {
        self.has_own_date = true;
        if keep(&mut self.written_date, date) {
            has_changed |= keep(&mut self.day, dates::day_of(date));
        }
        if has_changed || self.titles_seen != Some(titled.changes) {
            self.identify(titled);
        }
    }

    #[inline(never)]
    fn identify(&mut self, titled: &Titled) {
        self.titles_seen = Some(titled.changes);
        let week = if self.week.is_empty() {
            &titled.week
        } else {
            &self.week
        };
        self.is_dated = !week.is_empty() || !self.day.is_empty();
        // Two exports of the same dates may well have different titles.
        let period = self.day.is_empty().then_some(&titled.period);
        let sheet = (!self.is_dated).then_some(titled.sheet);
        self.id = hash((week, &self.day, &self.occasions, period, sheet));
    }
}

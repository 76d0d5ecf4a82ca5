//! Which week a row is of: by its number, its date, or the name of its sheet or file.

use foldhash::HashMap;
use scorekeep_bowling::league::Series;
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::days::{self, Order, numbers_in};
use super::{At, Origin};
use crate::Entry;
use crate::cells::CellError;
use crate::columns::{Layout, words};
use crate::games::written::{as_number, has_minus};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    Week(u16),
    /// Its place among the calendar's dates.
    Date(u32),
    /// Nothing says.
    Unknown,
}

struct Date {
    written: String,
    first_row: At,
    /// The week that stands beside it in some row.
    week: Option<u16>,
    /// The week that its first sheet or file is called, as `week3.csv` is.
    week_of_source: Option<u16>,
    /// A date without games, such as one to come, is no week.
    has_games: bool,
}

#[derive(Default)]
pub struct Calendar {
    dates: Vec<Date>,
    places: HashMap<String, u32>,
    has_numbers: bool,
    /// The last sheet whose name was asked for, and what that gave.
    named: Option<(usize, When)>,
}

/// The week of each of a calendar's dates, and what had to be assumed to put them in order.
pub struct Weeks {
    of_dates: Vec<Option<u16>>,
    /// The day of each week, where nothing but dates gives the weeks.
    pub days: Vec<u32>,
    pub assumptions: Vec<(String, At)>,
}

impl Weeks {
    pub fn of(&self, when: When) -> Option<u16> {
        match when {
            When::Week(week) => Some(week),
            When::Date(date) => self.of_dates[date as usize],
            When::Unknown => None,
        }
    }
}

impl Calendar {
    /// What the row itself says, if anything.
    #[inline]
    pub fn of(
        &mut self,
        entry: &Entry,
        layout: &Layout,
        source: &Origin,
        at: At,
    ) -> Result<Option<When>, CellError> {
        let date = (!entry.date.is_empty()).then(|| self.date(entry.date, source, at));
        let week = match entry.week {
            "" => return Ok(date.map(When::Date)),
            week if let Some(number) = as_number(week).and_then(as_week) => number,
            week if is_only_a_date(week) => {
                return Ok(Some(When::Date(self.date(week, source, at))));
            }
            week => number_in(week)
                .filter(|_| !has_minus(week))
                .ok_or_else(|| {
                    let message = format!("{} is not a week", Piece::new(week).quoted());
                    let help = "write its number, counting from 1, or its date";
                    CellError::new(layout.week.unwrap_or_default(), Code::Syntax, message, help)
                })?,
        };
        if let Some(date) = date {
            self.dates[date as usize].week.get_or_insert(week);
        }
        Ok(Some(When::Week(week)))
    }

    /// What the name of the row's sheet or file says.
    pub fn of_source(&mut self, source: &Origin, at: At) -> When {
        if let Some((_, when)) = self.named.filter(|&(named, _)| named == at.source) {
            return when;
        }
        let mut names = names_of(source).into_iter();
        let when = names.find_map(|name| match is_only_a_date(name) {
            true => Some(When::Date(self.date(name, source, at))),
            false => number_in(name).map(When::Week),
        });
        let when = when.unwrap_or(When::Unknown);
        self.named = Some((at.source, when));
        when
    }

    pub fn use_for_games(&mut self, when: When) {
        match when {
            When::Week(_) => self.has_numbers = true,
            When::Date(date) => self.dates[date as usize].has_games = true,
            When::Unknown => {}
        }
    }

    fn date(&mut self, written: &str, source: &Origin, first_row: At) -> u32 {
        if let Some(&place) = self.places.get(written) {
            return place;
        }
        let place = self.dates.len() as u32;
        self.places.insert(written.into(), place);
        self.dates.push(Date {
            written: written.into(),
            first_row,
            week: None,
            week_of_source: week_in_name(source),
            has_games: false,
        });
        place
    }

    /// A date as it is written, for a message.
    pub fn quoted(&self, when: When) -> String {
        match when {
            When::Date(date) => Piece::new(&self.dates[date as usize].written).quoted(),
            When::Week(_) | When::Unknown => String::new(),
        }
    }

    /// A note on the first date that stands beside an earlier week than the date before it does.
    pub fn date_out_of_turn(&self) -> Option<(String, At)> {
        let dates = Vec::from_iter(self.dates.iter().filter(|date| date.week.is_some()));
        let written = Vec::from_iter(dates.iter().map(|date| &*date.written));
        let turns = days::in_order(&written).ok()?.weeks;
        let mut in_turn = Vec::from_iter(turns.into_iter().zip(dates));
        in_turn.sort_by_key(|&(turn, date)| (turn, date.week));
        let two = in_turn
            .windows(2)
            .find(|two| two[0].1.week > two[1].1.week)?;
        let (earlier, later) = (two[0].1, two[1].1);
        let note = format!(
            "week {} has the date {}, after one of week {}; averages go by the weeks, unless a Bowled column says which match was late or early",
            later.week?,
            Piece::new(&later.written).quoted(),
            earlier.week?
        );
        Some((note, later.first_row))
    }

    pub fn weeks(&self) -> Result<Weeks, (Error, At)> {
        let fault = |date: &Date, what: &str, help: &str| {
            let message = format!("the date {} {what}", Piece::new(&date.written).quoted());
            (
                Error::new(Code::Syntax, message).with_help(help),
                date.first_row,
            )
        };
        let dates = Vec::from_iter(self.dates.iter().filter(|date| date.has_games));
        let Order {
            weeks,
            days,
            assumptions,
        } = if self.has_numbers {
            let help = "give every row a week, or every row a date alone";
            let week = |date: &&Date| {
                date.week
                    .ok_or_else(|| fault(date, "has no week, where other rows have one", help))
            };
            Order {
                weeks: dates.iter().map(week).collect::<Result<_, _>>()?,
                days: Vec::new(),
                assumptions: Vec::new(),
            }
        } else if let Some(date) = dates.get(usize::from(Series::LAST_WEEK)) {
            return Err(fault(
                date,
                "is one too many",
                "each date is a week of its own",
            ));
        } else {
            let help = "write every date as 2026-09-24, or give each row a week";
            let order = days::in_order(&Vec::from_iter(dates.iter().map(|date| &*date.written)));
            match by_sources(&dates, order.as_ref().ok()) {
                Some(order) => order,
                None => order.map_err(|at| {
                    fault(dates[at], "can't be put in order with the others", help)
                })?,
            }
        };
        let mut weeks = weeks.into_iter();
        let of_dates = self
            .dates
            .iter()
            .map(|date| date.has_games.then(|| weeks.next()).flatten());
        let placed = |(assumption, at): (String, usize)| (assumption, dates[at].first_row);
        Ok(Weeks {
            of_dates: of_dates.collect(),
            days,
            assumptions: assumptions.into_iter().map(placed).collect(),
        })
    }
}

/// The weeks in the names of the dates' sheets or files, if each date has one to itself.
fn by_sources(dates: &[&Date], by_days: Option<&Order>) -> Option<Order> {
    let weeks = Option::<Vec<u16>>::from_iter(dates.iter().map(|date| date.week_of_source))?;
    let mut in_turn = Vec::from_iter(0..weeks.len());
    in_turn.sort_by_key(|&at| weeks[at]);
    let pairs = || in_turn.windows(2).map(|two| (two[0], two[1]));
    if pairs().any(|(one, next)| weeks[one] == weeks[next]) {
        return None;
    }
    let backwards =
        by_days.and_then(|days| pairs().find(|&(one, next)| days.weeks[one] >= days.weeks[next]));
    let doubt = backwards.map(|(one, next)| {
        let [one, next] = [one, next].map(|at| {
            let date = Piece::new(&dates[at].written).quoted();
            format!("week {}, on {date}", weeks[at])
        });
        format!("{next}, is dated no later than {one}; the weeks in the names count")
    });
    Some(Order {
        weeks,
        days: Vec::new(),
        assumptions: Vec::from_iter(doubt.map(|doubt| (doubt, 0))),
    })
}

/// The names of a sheet and of its file, the more telling first.
fn names_of(source: &Origin) -> [&str; 2] {
    let file = source.file.rsplit(['/', '\\']).next().unwrap_or_default();
    let file = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    match source.sheet.as_deref() {
        Some(sheet) if words::is_unnamed_sheet(sheet) => [file, sheet],
        sheet => [sheet.unwrap_or_default(), file],
    }
}

/// The week that a sheet or file is called, as `week3.csv` is.
pub fn week_in_name(source: &Origin) -> Option<u16> {
    let mut names = names_of(source).into_iter();
    names.find_map(number_after_week).and_then(as_week)
}

fn is_only_a_date(text: &str) -> bool {
    days::is_date(text) && number_after_week(text).is_none()
}

fn number_after_week(name: &str) -> Option<u32> {
    let mut numbers = numbers_in(name);
    numbers
        .find(|(word, _)| words::ends_with_week(word))
        .map(|(_, number)| number)
}

/// The week in a name: the number after a word for `week`, or else the only one that is no year.
/// A large one, such as `0915`, is more likely a date.
fn number_in(name: &str) -> Option<u16> {
    let only = || {
        let mut numbers = numbers_in(name)
            .map(|(_, number)| number)
            .filter(|&number| number < 1000);
        numbers
            .next()
            .filter(|&only| only < 100 && numbers.next().is_none())
    };
    number_after_week(name).or_else(only).and_then(as_week)
}

fn as_week(number: u32) -> Option<u16> {
    u16::try_from(number)
        .ok()
        .filter(|week| (1..=Series::LAST_WEEK).contains(week))
}

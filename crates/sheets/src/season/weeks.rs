//! Which week a row is of: by its number, its date, or the name of its sheet or file.

use std::collections::BTreeSet;

use foldhash::HashMap;
use scorekeep_bowling::league::Series;
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::{At, Origin};
use crate::Entry;
use crate::cells::CellError;
use crate::columns::{Layout, words};
use crate::games::dates;
use crate::games::written::as_number;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    Week(u16),
    /// Its place among the calendar's dates.
    Date(usize),
    /// Nothing says.
    Unknown,
}

struct Date {
    written: String,
    first_row: At,
    /// The week that stands beside it in some row.
    week: Option<u16>,
    /// A date without games, such as one to come, is no week.
    has_games: bool,
}

#[derive(Default)]
pub struct Calendar {
    dates: Vec<Date>,
    places: HashMap<String, usize>,
    has_numbers: bool,
    /// The last sheet whose name was asked for, and what that gave.
    named: Option<(usize, When)>,
}

/// The week of each of a calendar's dates, and what had to be assumed to put them in order.
pub struct Weeks {
    of_dates: Vec<Option<u16>>,
    pub assumption: Option<(String, At)>,
}

impl Weeks {
    pub fn of(&self, when: When) -> Option<u16> {
        match when {
            When::Week(week) => Some(week),
            When::Date(date) => self.of_dates[date],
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
        at: At,
    ) -> Result<Option<When>, CellError> {
        let date = (!entry.date.is_empty()).then(|| self.date(entry.date, at));
        let week = match entry.week {
            "" => return Ok(date.map(When::Date)),
            week if let Some(number) = as_number(week).and_then(as_week) => number,
            week if readings(dates::day_of(week)).is_some() => {
                return Ok(Some(When::Date(self.date(dates::day_of(week), at))));
            }
            week => number_in(week).ok_or_else(|| {
                let message = format!("{} is not a week", Piece::new(week).quoted());
                let help = "write its number, counting from 1, or its date";
                CellError::new(layout.week.unwrap_or_default(), Code::Syntax, message, help)
            })?,
        };
        if let Some(date) = date {
            self.dates[date].week.get_or_insert(week);
        }
        Ok(Some(When::Week(week)))
    }

    /// What the name of the row's sheet or file says.
    pub fn of_source(&mut self, source: &Origin, at: At) -> When {
        if let Some((_, when)) = self.named.filter(|&(named, _)| named == at.source) {
            return when;
        }
        let file = source.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let file = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let names = match source.sheet.as_deref() {
            Some(sheet) if words::is_unnamed_sheet(sheet) => [file, sheet],
            sheet => [sheet.unwrap_or_default(), file],
        };
        let when = names.into_iter().find_map(|name| match readings(name) {
            Some(_) if number_after_week(name).is_none() => Some(When::Date(self.date(name, at))),
            _ => number_in(name).map(When::Week),
        });
        let when = when.unwrap_or(When::Unknown);
        self.named = Some((at.source, when));
        when
    }

    pub fn use_for_games(&mut self, when: When) {
        match when {
            When::Week(_) => self.has_numbers = true,
            When::Date(date) => self.dates[date].has_games = true,
            When::Unknown => {}
        }
    }

    fn date(&mut self, written: &str, first_row: At) -> usize {
        if let Some(&place) = self.places.get(written) {
            return place;
        }
        self.places.insert(written.into(), self.dates.len());
        self.dates.push(Date {
            written: written.into(),
            first_row,
            week: None,
            has_games: false,
        });
        self.dates.len() - 1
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
        let (weeks, assumption) = if self.has_numbers {
            let help = "give every row a week, or every row a date alone";
            let week = |date: &&Date| {
                date.week
                    .ok_or_else(|| fault(date, "has no week, where other rows have one", help))
            };
            (dates.iter().map(week).collect::<Result<_, _>>()?, None)
        } else if let Some(date) = dates.get(usize::from(Series::LAST_WEEK)) {
            return Err(fault(
                date,
                "is one too many",
                "each date is a week of its own",
            ));
        } else {
            let help = "write every date as 2026-09-24, or give each row a week";
            let (days, assumption) = days(&dates)
                .map_err(|date| fault(date, "can't be put in order with the others", help))?;
            (ranks(&days), assumption)
        };
        let mut weeks = weeks.into_iter();
        let of_dates = self
            .dates
            .iter()
            .map(|date| date.has_games.then(|| weeks.next()).flatten());
        Ok(Weeks {
            of_dates: of_dates.collect(),
            assumption: assumption.map(|assumption| (assumption.into(), dates[0].first_row)),
        })
    }
}

/// A number for each date that grows with it, and what that assumes; or the date that has none.
fn days<'a>(dates: &[&'a Date]) -> Result<(Vec<u32>, Option<&'static str>), &'a Date> {
    let all = Vec::from_iter(dates.iter().map(|date| readings(&date.written)));
    if all.iter().all(Option::is_none) {
        let assumption =
            "the dates have no year that can be read, so the weeks go in the order of their rows";
        return Ok((
            (0..all.len() as u32).collect(),
            (all.len() > 1).then_some(assumption),
        ));
    }
    let read_as = |order: usize| -> Result<Vec<u32>, &Date> {
        let days = all.iter().zip(dates);
        days.map(|(days, &date)| days.and_then(|days| days[order]).ok_or(date))
            .collect()
    };
    let span = |days: &[u32]| days.iter().max().unwrap_or(&0) - days.iter().min().unwrap_or(&0);
    match (read_as(0), read_as(1)) {
        (Ok(one), Ok(other)) if ranks(&one) == ranks(&other) => Ok((one, None)),
        // A league bowls every week or so, and the wrong reading scatters it over the year.
        (Ok(one), Ok(other)) if span(&one) <= span(&other) => Ok((
            one,
            Some("the dates are taken to have the month before the day"),
        )),
        (Ok(_), Ok(other)) => Ok((
            other,
            Some("the dates are taken to have the day before the month"),
        )),
        (Ok(days), Err(_)) | (Err(_), Ok(days)) => Ok((days, None)),
        (Err(date), Err(_)) => Err(date),
    }
}

/// From 1 for the earliest day.
fn ranks(days: &[u32]) -> Vec<u16> {
    let sorted = Vec::from_iter(BTreeSet::from_iter(days.iter().copied()));
    let rank = |day: &u32| sorted.partition_point(|earlier| earlier < day) as u16 + 1;
    days.iter().map(rank).collect()
}

/// A date with its year as a number of days, roughly: with the month first, and with the day first.
fn readings(date: &str) -> Option<[Option<u32>; 2]> {
    let numbers = Vec::from_iter(numbers_in(date).map(|(_, number)| number));
    let words = date.split(|symbol: char| !symbol.is_alphabetic());
    let month = words.filter_map(|word| dates::month(word.get(..3)?)).next();
    let day_number = |year: u32, month: u32, day: u32| {
        let year = if year < 100 { year + 2000 } else { year };
        let is_date = year < 10_000 && (1..=12).contains(&month) && (1..=31).contains(&day);
        is_date.then(|| (12 * year + month) * 31 + day)
    };
    let days = match (&numbers[..], month.map(u32::from)) {
        (&[year @ (1000..), month, day], _) => [day_number(year, month, day); 2],
        (&[year @ (1000..), day] | &[day, year], Some(month)) => [day_number(year, month, day); 2],
        (&[one, other, year], None) => [day_number(year, one, other), day_number(year, other, one)],
        _ => return None,
    };
    days.iter().any(Option::is_some).then_some(days)
}

/// Each number, with the letters just before it.
fn numbers_in(text: &str) -> impl Iterator<Item = (&str, u32)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (before, from) = rest.split_at(rest.find(char::is_numeric)?);
        let end = from
            .find(|symbol: char| !symbol.is_numeric())
            .unwrap_or(from.len());
        rest = &from[end..];
        let mut words = before.rsplit(|symbol: char| !symbol.is_alphabetic());
        let word = words.find(|word| !word.is_empty()).unwrap_or_default();
        Some((word, as_number(&from[..end]).unwrap_or(u32::MAX)))
    })
}

fn number_after_week(name: &str) -> Option<u32> {
    let mut numbers = numbers_in(name);
    numbers
        .find(|(word, _)| words::ends_with_week(word))
        .map(|(_, number)| number)
}

/// The week in a name: the number after a word for `week`, or else the only one that is no year.
fn number_in(name: &str) -> Option<u16> {
    let only = || {
        let mut numbers = numbers_in(name)
            .map(|(_, number)| number)
            .filter(|&number| number < 1000);
        numbers.next().filter(|_| numbers.next().is_none())
    };
    number_after_week(name).or_else(only).and_then(as_week)
}

fn as_week(number: u32) -> Option<u16> {
    u16::try_from(number)
        .ok()
        .filter(|week| (1..=Series::LAST_WEEK).contains(week))
}

//! Puts written dates in order, where they may lack a year or have day and month either way round.

use std::collections::BTreeSet;

use scorekeep_core::text::Piece;

use crate::games::dates::Parts;
use crate::games::written::as_number;

/// A date without a year may be 29 February, so it is taken for one of a leap year.
const YEAR: u32 = 366;
const DAYS_BEFORE_MONTH: [u32; 12] = [0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335];

/// The ways to read a date of three numbers, or of two.
const ORDERS: [&str; 3] = ["month before the day", "day before the month", "year first"];
const YEAR_FIRST: usize = 2;

/// A date as a number of days, in each of those orders.
type Readings = [Option<u32>; ORDERS.len()];

/// A week for each date, from 1 for the earliest, and what that assumes.
pub struct Order {
    pub weeks: Vec<u16>,
    /// The day of each of those weeks, unless they are not from dates alone.
    pub days: Vec<u32>,
    /// Each with the index of the date that it is about.
    pub assumptions: Vec<(String, usize)>,
}

/// Fails with the index of a date that can't be read as the others are.
pub fn in_order(dates: &[&str]) -> Result<Order, usize> {
    let mut all = Vec::from_iter(dates.iter().map(|date| with_year(date)));
    let has_years = all.iter().any(Option::is_some);
    if !has_years {
        all = Vec::from_iter(dates.iter().map(|date| without_year(date)));
    }
    if all.iter().all(Option::is_none) {
        let assumption = "the dates can't be read, so the weeks go in the order of their rows";
        return Ok(Order {
            weeks: (1..=all.len() as u16).collect(),
            days: (0..all.len() as u32).collect(),
            assumptions: Vec::from_iter((all.len() > 1).then(|| (assumption.into(), 0))),
        });
    }
    let read_as = |order: usize| -> Result<Vec<u32>, usize> {
        let day = |at: usize| all[at].and_then(|days| days[order]).ok_or(at);
        let days = Result::<Vec<u32>, _>::from_iter((0..all.len()).map(day))?;
        Ok(if has_years { days } else { in_season(days) })
    };
    let span = |days: &[u32]| days.iter().max().unwrap_or(&0) - days.iter().min().unwrap_or(&0);
    let readable = (0..ORDERS.len()).filter_map(|order| Some((order, read_as(order).ok()?)));
    let mut readable = Vec::from_iter(readable);
    // Most dates can be read with a short year first, but then lie years apart.
    readable.retain(|(order, days)| *order != YEAR_FIRST || span(days) < YEAR);
    // A league bowls every week or so, and the wrong reading scatters it over the year.
    let Some((order, days)) = readable.iter().min_by_key(|(_, days)| span(days)) else {
        return Err(read_as(0).err().unwrap_or_default());
    };
    let has_rival = readable
        .iter()
        .any(|(_, other)| ranks(other) != ranks(days));
    let first = has_rival.then_some(ORDERS[*order]);
    let weeks = ranks(days);
    let first = first.map(|first| format!("the dates are taken to have the {first}"));
    let start = weeks.iter().position(|&week| week == 1);
    let start = start.filter(|_| !has_years && dates.len() > 1).map(|at| {
        let date = Piece::new(dates[at]).quoted();
        format!("the dates have no year, so the season is taken to start on {date}")
    });
    let strays = strays(days).into_iter().map(|at| {
        let (date, week) = (Piece::new(dates[at]).quoted(), weeks[at]);
        let note =
            format!("the date {date} is months away from the others, and is taken for week {week}");
        (note, at)
    });
    let general = first.into_iter().chain(start).map(|note| (note, 0));
    let assumptions = general.chain(strays).collect();
    Ok(Order {
        weeks,
        days: BTreeSet::from_iter(days.iter().copied())
            .into_iter()
            .collect(),
        assumptions,
    })
}

/// The index of the first of each group of days that lies far from most, as a wrong year does.
fn strays(days: &[u32]) -> Vec<usize> {
    let sorted = Vec::from_iter(BTreeSet::from_iter(days.iter().copied()));
    let groups = Vec::from_iter(sorted.chunk_by(|day, next| next - day <= YEAR / 4));
    let most = groups.iter().max_by_key(|group| group.len());
    // Where all the dates are far apart, none stands out.
    let Some(most) = most.filter(|most| most.len() > 1 || groups.len() == 2) else {
        return Vec::new();
    };
    let is_stray = |group: &&&[u32]| {
        let before = most[0].saturating_sub(group[group.len() - 1]);
        let gap = before.max(group[0].saturating_sub(most[most.len() - 1]));
        // Several weeks after a shorter gap are those after a summer's break.
        gap > YEAR / 2 || gap > 0 && group.len() == 1
    };
    let strays = groups.iter().filter(is_stray);
    strays
        .filter_map(|group| days.iter().position(|&day| day == group[0]))
        .collect()
}

/// Whether a name or a cell of weeks is a date. Two bare numbers could be anything.
pub fn is_date(text: &str) -> bool {
    with_year(text).is_some()
        || Parts::of(text).named_month.is_some() && without_year(text).is_some()
}

/// Days of the year, counted from the end of their longest break. A season may pass New Year.
fn in_season(days: Vec<u32>) -> Vec<u32> {
    let sorted = Vec::from_iter(BTreeSet::from_iter(days.iter().copied()));
    let earlier = sorted.iter().cycle().skip(sorted.len() - 1);
    let breaks = sorted.iter().zip(earlier);
    let longest = breaks.max_by_key(|&(day, earlier)| (YEAR + day - earlier) % YEAR);
    let start = longest.map_or(0, |(&day, _)| day);
    days.iter().map(|day| (YEAR + day - start) % YEAR).collect()
}

fn ranks(days: &[u32]) -> Vec<u16> {
    let sorted = Vec::from_iter(BTreeSet::from_iter(days.iter().copied()));
    let rank = |day: &u32| sorted.partition_point(|earlier| earlier < day) as u16 + 1;
    days.iter().map(rank).collect()
}

fn with_year(date: &str) -> Option<Readings> {
    let parts = Parts::of(date);
    let day_number = |year: u32, month: u32, day: u32| {
        let year = if year < 100 { year + 2000 } else { year };
        let day = day_of_year(month, day).filter(|_| year < 10_000)?;
        let lacks_leap_day = month > 2 && !year.is_multiple_of(4);
        Some((YEAR - 1) * year + year.div_ceil(4) + day - u32::from(lacks_leap_day))
    };
    let days = match (
        &parts.numbers[..],
        parts.named_month,
        parts.starts_with_year,
    ) {
        (&[year, month, day], None, true) => [day_number(year, month, day); 3],
        (&[year, day], Some(month), true) | (&[day, year], Some(month), false) => {
            [day_number(year, month, day); 3]
        }
        (&[first, second, third], None, false) => [
            day_number(third, first, second),
            day_number(third, second, first),
            day_number(first, second, third),
        ],
        _ => return None,
    };
    days.iter().any(Option::is_some).then_some(days)
}

fn without_year(date: &str) -> Option<Readings> {
    let parts = Parts::of(date);
    let days = match (&parts.numbers[..], parts.named_month) {
        (&[day], Some(month)) => [day_of_year(month, day); 3],
        (&[one, other], None) => [day_of_year(one, other), day_of_year(other, one), None],
        _ => return None,
    };
    days.iter().any(Option::is_some).then_some(days)
}

fn day_of_year(month: u32, day: u32) -> Option<u32> {
    ((1..=12).contains(&month) && (1..=31).contains(&day))
        .then(|| DAYS_BEFORE_MONTH[month as usize - 1] + day - 1)
}

/// Each number, with the letters just before it.
pub fn numbers_in(text: &str) -> impl Iterator<Item = (&str, u32)> {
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

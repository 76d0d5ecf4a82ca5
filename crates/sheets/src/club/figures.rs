//! Scores as people write them: in points or in thousands, in all or counted from the start.

use std::borrow::Cow;

use scorekeep_core::text::{Piece, folded};
use scorekeep_core::{Code, Error};
use scorekeep_mahjong::riichi::table::{Ruling, TableRules};

use crate::columns::words::yes_or_no;
use crate::games::written::is_dash;

const THOUSAND: i64 = 1000;
/// Every payment is a multiple of this.
const SMALLEST_STICK: i64 = 100;
const MOST_DIGITS: usize = 10;

/// A number in a cell. By itself, `32` may be points or thousands; `32.100` is the same either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    as_points: Option<i64>,
    /// In points too.
    as_thousands: Option<i64>,
}

/// A game's scores in points.
#[derive(Debug, PartialEq, Eq)]
pub struct Scores {
    pub points: Vec<i64>,
    were_thousands: bool,
    were_from_the_start: bool,
}

impl Scores {
    /// Results that have their uma are written so too.
    pub fn look_like_results(&self) -> bool {
        self.were_thousands && self.were_from_the_start
    }

    /// The `error` of scores that don't add up, with how they were read, or the rules that they fit.
    pub fn explain(&self, error: Error) -> Error {
        let Some(help) = error.help().filter(|_| error.code() == Code::Mismatch) else {
            return error;
        };
        let sum: i64 = self.points.iter().sum();
        let fits = |rules: &&TableRules| {
            rules.total() == sum && usize::from(rules.players()) == self.points.len()
        };
        let fitting = TableRules::PRESETS.iter().find(fits);
        let help = match (self.were_from_the_start, self.were_thousands, fitting) {
            (true, ..) => format!("counted from the start, {help}"),
            (_, _, Some(rules)) => format!(
                "if each player starts with {}, choose such rules, as {} are",
                rules.start,
                rules.name()
            ),
            (_, true, _) => format!("read as thousands, {help}"),
            _ => return error,
        };
        error.with_help(help)
    }
}

impl Figure {
    /// Reads `32100`, `32,100`, `32 100`, `32.1`, `32,1`, `32.1k`, `+7100`, `▲2.5` and the like.
    pub fn of(cell: &str) -> Option<Self> {
        if let Ok(whole) = cell.parse::<i32>() {
            return Some(Self::whole(whole.into()));
        }
        let text = match cell.is_ascii() {
            true => as_a_person_writes(cell),
            false => Cow::Owned(folded(cell)),
        };
        let (sign, text) = without_sign(text.trim_end_matches('点').trim());
        let in_thousands = text.strip_suffix(['k', 'K']);
        let figure = Self::unsigned(in_thousands.unwrap_or(text).trim())?;
        let signed = |points: Option<i64>| points.map(|points| sign * points);
        let (as_points, as_thousands) = (signed(figure.as_points), signed(figure.as_thousands));
        Some(Self {
            as_points: if in_thousands.is_some() {
                as_thousands
            } else {
                as_points
            },
            as_thousands,
        })
    }

    fn whole(number: i64) -> Self {
        Self {
            as_points: Some(number),
            as_thousands: (number.abs() < THOUSAND).then_some(number * THOUSAND),
        }
    }

    fn unsigned(text: &str) -> Option<Self> {
        let Some((whole, fraction)) = text.rsplit_once(['.', ',']) else {
            return grouped(text).map(Self::whole);
        };
        let number = if whole.is_empty() { 0 } else { grouped(whole)? };
        let significant = fraction.trim_end_matches('0');
        let thousandths = match significant.len() {
            0 if !fraction.is_empty() => 0,
            length @ 1..=3 => digits(significant)? * 10_i64.pow(3 - length as u32),
            _ => return None,
        };
        let in_points = number * THOUSAND + thousandths;
        let as_points = match (fraction.len(), thousandths) {
            (3, _) if number < THOUSAND => Some(in_points),
            (_, 0) => Some(number),
            _ => None,
        };
        let as_thousands = (number < THOUSAND).then_some(in_points);
        as_points.or(as_thousands).map(|_| Self {
            as_points,
            as_thousands,
        })
    }

    pub fn is_zero(self) -> bool {
        self.as_points == Some(0)
    }

    pub fn may_be(self, points: i64) -> bool {
        [self.as_points, self.as_thousands].contains(&Some(points))
    }

    /// In thousandths of what is written, so that a column can be summed before its unit is known.
    pub fn as_written(self) -> i64 {
        let in_points = self.as_points.unwrap_or(0) * THOUSAND;
        self.as_thousands.unwrap_or(in_points)
    }
}

/// A program may write `3.21E+04`, or `32.099999999` for what its arithmetic made of 32.1.
fn as_a_person_writes(cell: &str) -> Cow<'_, str> {
    let is_by_a_program = cell.contains(['E', 'e']) || cell.len() > MOST_DIGITS;
    match is_by_a_program.then(|| cell.parse::<f64>()) {
        Some(Ok(number)) => format!("{number:.6}").into(),
        _ => cell.into(),
    }
}

fn without_sign(text: &str) -> (i64, &str) {
    let bracketed = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    match text.strip_prefix(['-', '▲', '△']).or(bracketed) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix(['+', '±']).unwrap_or(text)),
    }
}

fn digits(text: &str) -> Option<i64> {
    let is_plain = text.len() <= MOST_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain)
}

/// A whole number, whose thousands may stand apart.
fn grouped(text: &str) -> Option<i64> {
    match text.split_once([',', '.', ' ', '\'', '’']) {
        Some((thousands, rest)) if rest.len() == 3 && thousands.len() <= 3 => {
            Some(digits(thousands)? * THOUSAND + digits(rest)?)
        }
        _ => digits(text),
    }
}

/// The reading of a game's `figures` that comes nearest to adding up. Whether it does is for the
/// rules to say, so that a wrong game's error has the sums that its writer meant.
pub fn scores(figures: &[Figure], rules: &TableRules) -> Result<Scores, Error> {
    let in_points: Option<Vec<i64>> = figures.iter().map(|each| each.as_points).collect();
    let in_thousands: Option<Vec<i64>> = figures.iter().map(|each| each.as_thousands).collect();
    // `40` is no score in points, though `100` may be one in either unit.
    let are_sticks = |points: &Vec<i64>| points.iter().all(|each| each % SMALLEST_STICK == 0);
    let in_points = in_points.filter(|points| in_thousands.is_none() || are_sticks(points));
    let units = [(in_points, false), (in_thousands, true)].into_iter();
    let units = units.filter_map(|(points, are_thousands)| Some((points?, are_thousands)));
    let readings = units.flat_map(|(points, are_thousands)| {
        let from_the_start = Scores {
            points: points
                .iter()
                .map(|gain| gain + i64::from(rules.start))
                .collect(),
            were_thousands: are_thousands,
            were_from_the_start: true,
        };
        let in_all = Scores {
            points,
            were_thousands: are_thousands,
            were_from_the_start: false,
        };
        [in_all, from_the_start]
    });
    let miss = |scores: &Scores| (scores.points.iter().sum::<i64>() - rules.total()).abs();
    readings.min_by_key(miss).ok_or_else(mixed_units)
}

fn mixed_units() -> Error {
    let message = "some scores are in thousands and some in points, so they don't add up";
    Error::new(Code::Mismatch, message).with_help("write all of a game's scores the same way")
}

/// One game's final scores in points, from what was typed for each of its players.
///
/// ```
/// use scorekeep_mahjong::riichi::table::TableRules;
///
/// let scores = scorekeep_sheets::club::read_scores(&["+7,1", "-2.1", "0", "▲5"], &TableRules::TENHOU)?;
/// assert_eq!(scores, [32_100, 22_900, 25_000, 20_000]);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub fn read_scores(typed: &[&str], rules: &TableRules) -> Result<Vec<i64>, Error> {
    let figures = typed
        .iter()
        .map(|cell| Figure::of(cell).ok_or_else(|| not_a_score(cell)));
    Ok(scores(&figures.collect::<Result<Vec<_>, _>>()?, rules)?.points)
}

pub fn not_a_score(cell: &str) -> Error {
    Error::new(
        Code::Syntax,
        format!("{} is not a score", Piece::new(cell).quoted()),
    )
    .with_help("write the final score, as in 32100 or 32.1")
}

/// A penalty in points. It is typed as a result is, in thousands, with or without a minus.
pub fn read_penalty(typed: &str) -> Result<u32, Error> {
    let help = "write what comes off the result, which is in thousands: for 8000 points, write 8";
    if typed.is_empty() {
        return Ok(0);
    }
    let Some(figure) = Figure::of(typed) else {
        let message = format!("{} is not a penalty", Piece::new(typed).quoted());
        return match is_dash(typed) || yes_or_no(typed) == Some(false) {
            true => Ok(0),
            false => Err(Error::new(Code::Syntax, message).with_help(help)),
        };
    };
    let points = u32::try_from(figure.as_written().abs()).ok();
    let points = points.filter(|&points| points <= Ruling::GREATEST_PENALTY);
    points.ok_or_else(|| Error::new(Code::Illegal, "a penalty is 1000 at most").with_help(help))
}

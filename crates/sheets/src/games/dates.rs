//! Dates as people write them, and cells that a spreadsheet has turned into dates.

use std::ops::Range;

use super::written::as_number;
use crate::columns::words;

/// The signs for year, month and day that follow the numbers of a Japanese date.
const UNITS: [char; 3] = ['年', '月', '日'];
/// In bytes, with a weekday and a time of day.
const LONGEST_DATE: usize = 100;
const GAPS: [char; 9] = [' ', '\u{3000}', '\u{A0}', ',', '、', '(', ')', '（', '）'];

/// Where each run of digits and each run of letters lies.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let mut tokens: Vec<Range<usize>> = Vec::new();
    let mut was_digit = None;
    for (at, symbol) in text.char_indices() {
        let is_accent = ('\u{300}'..='\u{36F}').contains(&symbol);
        let is_digit = (symbol.is_alphanumeric() || is_accent).then(|| symbol.is_numeric());
        let end = at + symbol.len_utf8();
        match tokens.last_mut() {
            _ if is_digit.is_none() => {}
            Some(last) if is_digit == was_digit => last.end = end,
            _ => tokens.push(at..end),
        }
        was_digit = is_digit;
    }
    tokens
}

/// What a date is made of, without its time of day and its weekday.
pub struct Parts {
    /// In the order in which they are written, without the month's if that is named.
    pub numbers: Vec<u32>,
    pub named_month: Option<u32>,
    pub starts_with_year: bool,
    has_other_words: bool,
}

impl Parts {
    pub fn of(date: &str) -> Self {
        Self::as_written(day_of(date))
    }

    fn as_written(text: &str) -> Self {
        let (mut numbers, mut named_month, mut has_other_words) = (Vec::new(), None, false);
        for token in tokens(text).into_iter().map(|token| &text[token]) {
            if token.starts_with(char::is_numeric) {
                numbers.push(as_number(token).unwrap_or(u32::MAX));
            } else if token == "月" {
                named_month = numbers.pop();
            } else if let Some(month) = words::month(token) {
                named_month = Some(month);
            } else {
                has_other_words |= !token.starts_with(UNITS);
            }
        }
        let is_year = |first: &u32| *first >= 1000;
        Self {
            starts_with_year: numbers.first().is_some_and(is_year) || text.contains(UNITS[0]),
            numbers,
            named_month,
            has_other_words,
        }
    }

    /// Those of a cell that a spreadsheet shows as `2026-03-10`, `3/10/2026` or `10-Mar`.
    fn of_made_date(cell: &str) -> Option<Self> {
        if cell.len() < "3-Oct".len() || !cell.contains(char::is_numeric) {
            return None;
        }
        let day = day_of(cell);
        let parts = Self::as_written(day);
        let is_date = match (parts.named_month, &parts.numbers[..]) {
            (Some(_), numbers) => matches!(numbers.len(), 1 | 2),
            // Marks such as `9- 81 72` have more signs between their numbers.
            (None, &[first, _, last]) => {
                (first > 1900 || last > 10)
                    && day
                        .split(['-', '/', '.', ' '])
                        .all(|part| part.parse::<u16>().is_ok())
            }
            _ => false,
        };
        (is_date && !parts.has_other_words).then_some(parts)
    }
}

/// The numbers that may have been typed to make `cell`, if it is a date. A year counts only if it
/// could be a pin's number.
pub fn numbers_in(cell: &str) -> Option<Vec<u8>> {
    let parts = Parts::of_made_date(cell)?;
    let typed = parts.numbers.into_iter().chain(parts.named_month);
    let typed = typed.map(|number| number.checked_sub(2000).unwrap_or(number));
    let pins = typed.filter(|number| (1..=10).contains(number));
    Some(pins.map(|number| number as u8).collect())
}

/// The lanes, such as `3-4`, that were typed to make `cell`, if it is such a date.
pub fn lanes_in(cell: &str) -> Option<String> {
    let parts = Parts::of_made_date(cell)?;
    let numbers = match (parts.starts_with_year, &parts.numbers[..]) {
        (_, only @ [_]) => only,
        (true, [_, rest @ ..]) | (false, [rest @ .., _]) => rest,
        _ => return None,
    };
    match Vec::from_iter(numbers.iter().copied().chain(parts.named_month))[..] {
        [one, other] if one.abs_diff(other) == 1 => {
            Some(format!("{}-{}", one.min(other), one.max(other)))
        }
        _ => None,
    }
}

/// A date without its time of day and its weekday.
#[inline]
pub fn day_of(cell: &str) -> &str {
    let is_plain = |byte: u8| byte.is_ascii_digit() || b"-/.".contains(&byte);
    match cell.bytes().all(is_plain) || cell.len() > LONGEST_DATE {
        true => cell,
        false => without_weekday(without_time(cell)),
    }
}

fn without_time(cell: &str) -> &str {
    let tokens = tokens(cell);
    let text = |at: usize| tokens.get(at).map_or("", |token| &cell[token.clone()]);
    let is_number = |at: usize| text(at).starts_with(char::is_numeric);
    let is_hour = |&at: &usize| {
        let after = &cell[tokens[at].end..];
        let has_minutes = |signs: &[char]| after.starts_with(signs) && is_number(at + 1);
        let stands_alone = cell[..tokens[at].start].ends_with(GAPS);
        let is_before_word = words::is_hour(text(at + 1))
            || stands_alone && has_minutes(&['.']) && words::is_hour(text(at + 2));
        as_number(text(at)).is_some_and(|hour| hour <= 24)
            && (has_minutes(&[':', '：']) || is_before_word)
    };
    let Some(hour) = (0..tokens.len()).find(is_hour) else {
        return cell;
    };
    let (before, from) = cell.split_at(tokens[hour].start);
    match from.split_once(GAPS) {
        _ if before.contains(char::is_numeric) => before
            .trim_end_matches(['-', '@', ' '])
            .trim_end_matches(GAPS),
        Some((_, after)) if after.contains(char::is_numeric) => after,
        _ => cell,
    }
}

fn without_weekday(mut date: &str) -> &str {
    while let Some(shorter) = without_first_word(date).or_else(|| without_last_word(date)) {
        date = shorter;
    }
    date
}

fn without_first_word(date: &str) -> Option<&str> {
    let word = tokens(date).first()?.clone();
    let rest = date[word.end..].trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
    is_no_part_of_date(&date[word], rest).then_some(rest)
}

fn without_last_word(date: &str) -> Option<&str> {
    // In `6日火曜日`, the day's unit and the weekday run together.
    if let Some((before, _)) = date.rsplit_once('曜') {
        let rest = &before[..before.char_indices().next_back()?.0];
        return rest
            .contains(char::is_numeric)
            .then(|| rest.trim_end_matches(GAPS));
    }
    let word = tokens(date).pop()?;
    let (before, word) = (&date[..word.start], &date[word]);
    let is_unit = word.starts_with(UNITS) && before.ends_with(char::is_numeric);
    let rest = before.trim_end_matches(GAPS);
    (!is_unit && is_no_part_of_date(word, rest)).then_some(rest)
}

fn is_no_part_of_date(word: &str, rest: &str) -> bool {
    if !word.starts_with(char::is_alphabetic) || !words::stands_beside_a_date(word) {
        return false;
    }
    let parts = Parts::as_written(rest);
    match (parts.named_month, parts.numbers.len()) {
        (Some(_), 1..) | (None, 3..) => true,
        // `mar` is March, unless the rest has its own month: then it is mardi or martes.
        (None, 2) => words::month(word).is_none() || rest.contains('/') && !rest.ends_with('/'),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_of_day_and_the_weekday_are_dropped() {
        for (written, day) in [
            ("2026-10-06T19:30:00", "2026-10-06"),
            ("3/4 7:30", "3/4"),
            ("7:30 PM 10/6/2026", "10/6/2026"),
            ("Tuesday, October 6, 2026 at 7pm", "October 6, 2026"),
            ("Tue 3 Mar", "3 Mar"),
            ("Mar 3, 2026", "Mar 3, 2026"),
            ("3-Mar", "3-Mar"),
            ("mar. 6 oct. 2026 à 19h30", "6 oct. 2026"),
            ("mar 6/10", "6/10"),
            (
                "martes, 3 de marzo de 2026 a las 19:00",
                "3 de marzo de 2026",
            ),
            ("Dienstag, den 06.10.2026 um 19.30 Uhr", "06.10.2026"),
            ("06.10.26 19 Uhr", "06.10.26"),
            ("2026/10/06（火） 19:30", "2026/10/06"),
            ("2026年10月4日(日) 午後7時30分", "2026年10月4日"),
            ("10月6日火曜日", "10月6日"),
            ("Tuesday", "Tuesday"),
            ("3 A", "3 A"),
            ("19:30", "19:30"),
        ] {
            assert_eq!(day_of(written), day);
        }
    }

    #[test]
    fn lanes_are_restored_from_a_date_in_any_form() {
        for date in [
            "2026-03-04",
            "2026-04-03",
            "3/4/2026",
            "04.03.26",
            "4-Mar",
            "03. Apr",
            "4-mars",
            "3月4日",
        ] {
            assert_eq!(lanes_in(date).as_deref(), Some("3-4"), "{date}");
        }
        for cell in ["11-12", "Lane 12", "2026-03-14"] {
            assert_eq!(lanes_in(cell), None);
        }
    }
}

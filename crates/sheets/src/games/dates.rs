//! Cells that a spreadsheet has turned into dates.

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// From 1, for a month's name or three or more of its first letters.
pub fn month(letters: &str) -> Option<u16> {
    let is_start = |month: &str| {
        let start = month.get(..letters.len().max(3));
        start.is_some_and(|start| start.eq_ignore_ascii_case(letters))
    };
    let month = MONTHS.into_iter().position(is_start);
    month.map(|month| month as u16 + 1)
}

/// The numbers that may have been typed to make `cell`, if it is a date such as `2026-03-10`,
/// `3/10/2026` or `10-Mar`. A year counts only if it could be a pin's number.
pub fn numbers_in(cell: &str) -> Option<Vec<u8>> {
    let parts: Vec<&str> = day_of(cell).split(['-', '/', '.', ' ']).collect();
    let numbers: Vec<u16> = parts
        .iter()
        .map(|part| month(part).or(part.parse().ok()))
        .collect::<Option<_>>()?;
    let is_named = parts.iter().any(|part| month(part).is_some());
    let has_year = numbers.len() == 3 && (numbers[0] > 1900 || numbers[2] > 10);
    ((2..=3).contains(&numbers.len()) && (is_named || has_year)).then(|| {
        let typed = numbers.iter().map(|&number| {
            if number >= 2000 {
                number - 2000
            } else {
                number
            }
        });
        typed
            .filter(|number| (1..=10).contains(number))
            .map(|number| number as u8)
            .collect()
    })
}

/// A date without its time of day.
#[inline]
pub fn day_of(cell: &str) -> &str {
    // No time fits beside a date in so few characters.
    if cell.len() <= "2026-03-14".len() {
        return cell;
    }
    match cell.find(':') {
        Some(colon) => cell[..colon]
            .trim_end_matches(|digit: char| digit.is_ascii_digit())
            .trim_end_matches(['T', ' ', ',']),
        None => cell,
    }
}

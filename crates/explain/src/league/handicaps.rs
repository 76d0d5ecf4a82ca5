//! How an average, a handicap and an absentee's score come about.

use scorekeep_bowling::league::{Average, Basis, Rules, Score};
use scorekeep_core::text::counted;

use crate::document::{Cell, Column, Table, Text};

/// A figure's name, the figure, and its reason.
pub type Step = (String, i32, String);

/// A table of each week's steps.
pub fn table(weeks: impl IntoIterator<Item = (u16, Vec<Step>)>) -> Table {
    let columns = [
        Column::words(""),
        Column::words(""),
        Column::figures("").at_least(3),
        Column::words(""),
    ];
    let rows = weeks.into_iter().flat_map(|(week, steps)| {
        steps
            .into_iter()
            .enumerate()
            .map(move |(at, (name, figure, reason))| {
                let week = Cell::maybe((at == 0).then(|| format!("Week {week}")));
                vec![
                    week,
                    name.into(),
                    Text::strong(figure).into(),
                    reason.into(),
                ]
            })
    });
    Table::new(columns, rows)
}

/// The average, its handicap, and each of the `scores` that is not the bowler's own game.
pub fn steps(average: Average, scores: &[Score], rules: &Rules) -> Vec<Step> {
    let value = average.value;
    let mut steps = vec![("Average".into(), value.into(), reason(average, rules))];
    steps.extend(handicap(value, rules));
    let mut first = 1;
    for run in scores.chunk_by(|one, next| one == next) {
        let games = match run.len() {
            1 => format!("Game {first}"),
            length => format!("Games {first} to {}", first + length - 1),
        };
        first += run.len();
        let (pins, reason) = match run[0] {
            Score::Absent(Some(pins)) if pins == value.saturating_sub(rules.absentee_less) => {
                (pins, format!("absent: {value} − {}", rules.absentee_less))
            }
            Score::Absent(Some(pins)) => (pins, "absent, with the score as written".into()),
            Score::Vacant(Some(pins)) => (pins, "a vacancy, with the vacancy's handicap".into()),
            Score::TeamOnly(pins) => (pins, "for the team, and not for the average".into()),
            _ => continue,
        };
        steps.push((games, pins.into(), reason));
    }
    steps
}

fn reason(average: Average, rules: &Rules) -> String {
    let Average {
        value, games, pins, ..
    } = average;
    let quotient = format!("{pins} pins ÷ {}", counted(games, "game"));
    match average.basis {
        Basis::Entering => format!(
            "the entering one, which stands for {}",
            counted(rules.keep_entering_for, "game")
        ),
        Basis::EarlierGames if pins == u64::from(value) * games => quotient,
        Basis::EarlierGames => quotient + ", without the fraction",
        Basis::FirstNight => format!("a newcomer's own night: {quotient}"),
        _ => "the vacancy's, for want of any game".into(),
    }
}

fn handicap(average: u16, rules: &Rules) -> Option<Step> {
    let (handicap, given) = (rules.handicap?, rules.handicap_of(average));
    let (percent, basis) = (handicap.percent(), handicap.basis());
    let hundredths = (i32::from(basis) - i32::from(average)) * i32::from(percent);
    let change = match given {
        _ if hundredths < 0 && !rules.negative_handicap => ", but never below 0".into(),
        _ if hundredths / 100 > given => format!(", but {given} at most"),
        _ if hundredths % 100 != 0 => ", without the fraction".into(),
        _ => String::new(),
    };
    let exact = f64::from(hundredths) / 100.0;
    Some((
        "Handicap".into(),
        given,
        format!("{percent}% of ({basis} − {average}) = {exact}{change}"),
    ))
}

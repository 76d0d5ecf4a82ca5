//! How an average, a handicap and an absentee's score come about.

use scorekeep_bowling::Percent;
use scorekeep_bowling::league::{Average, Basis, Match, Penalty, Rules, Score, TeamHandicap};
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
pub fn steps(average: Average, given: i32, scores: &[Score], rules: &Rules) -> Vec<Step> {
    let value = average.value;
    let mut steps = vec![("Average".into(), value.into(), reason(average, rules))];
    steps.extend(handicap(value, given, rules));
    let mut first = 1;
    for run in scores.chunk_by(|one, next| one == next) {
        let games = match run.len() {
            1 => format!("Game {first}"),
            length => format!("Games {first} to {}", first + length - 1),
        };
        first += run.len();
        let (pins, reason) = match run[0] {
            Score::Absent(Some(pins)) if pins == rules.absentee_less.score_for(value) => {
                (pins, absence(value, rules.absentee_less))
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

fn absence(average: u16, penalty: Penalty) -> String {
    match penalty {
        Penalty::Pins(pins) => format!("absent: {average} − {pins}"),
        Penalty::Share(_) => format!("absent: {average} less {penalty}, without the fraction"),
    }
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

fn handicap(average: u16, given: i32, rules: &Rules) -> Option<Step> {
    let reason = match rules.formula() {
        Some(formula) => share(
            formula.percent(),
            formula.basis().into(),
            average.into(),
            given,
        ),
        None if rules.has_written_handicap() => "as written".into(),
        None => return None,
    };
    Some(("Handicap".into(), given, reason))
}

/// How the `percent` of what an `average` lacks of a `basis` comes to be the handicap `given`.
fn share(percent: Percent, basis: i32, average: i32, given: i32) -> String {
    let (whole, exact) = (
        percent.of(basis - average),
        percent.exactly_of(basis - average),
    );
    let change = match given {
        0 if whole < 0 => ", but never below 0".into(),
        _ if whole > given => format!(", but {given} at most"),
        _ if exact != f64::from(whole) => ", without the fraction".into(),
        _ => String::new(),
    };
    format!("{percent}% of ({basis} − {average}) = {exact}{change}")
}

/// The team's own handicap in each game, from the sum of its averages. Without one, there are none.
pub fn team_steps(played: &Match, side: usize, rules: &Rules) -> Vec<Step> {
    let team = &played.teams[side];
    let step = |game: usize| {
        let (own, given) = (team.games[game].averages, team.games[game].handicap);
        let others = played.opposing_averages(side, game);
        let reason = match (rules.team_handicap?, others) {
            (TeamHandicap::Basis(formula), _) => {
                share(formula.percent(), formula.basis().into(), own, given)
            }
            (TeamHandicap::Difference(percent), Some(others)) if others > own => {
                share(percent, others, own, given)
            }
            (_, Some(others)) => format!("its averages make {own}, and the opponents' {others}"),
            (_, None) => "there is no line-up against it".into(),
        };
        Some((format!("Game {}", game + 1), given, reason))
    };
    (0..team.games.len()).filter_map(step).collect()
}

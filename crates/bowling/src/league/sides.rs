//! Who met whom, as far as the rows' own lanes and opponents say.

use super::entered::Entered;
use super::rows::SeriesRow;
use super::{Pair, Place, Scorebook, ScorebookError};

/// A team of a week, with what its rows say of its match.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub entered: &'a Entered,
    pub lane: Option<u16>,
    pub opponent: Option<usize>,
}

/// A team, and its opponent if it has one.
pub(super) type Paired<'a> = (Side<'a>, Option<Side<'a>>);

impl<'a> Side<'a> {
    pub fn of(book: &Scorebook, entered: &'a Entered) -> Result<Self, ScorebookError> {
        let at_odds = |at: usize, what: String| {
            let (team, week) = (book.teams.quoted(entered.team), book.rows[at].week);
            let help = "give all of a team's rows the same, or leave the others empty";
            Place::of_series(at).fault(format!("{team} {what} in week {week}"), help)
        };
        let lane = agreed(book, entered, |row| row.lane, Pair::lanes_around);
        let opponent = agreed(book, entered, |row| row.opponent(), |team| team);
        Ok(Self {
            entered,
            lane: lane.map_err(|(at, [one, other])| {
                at_odds(at, format!("is on both lane {one} and lane {other}"))
            })?,
            opponent: opponent.map_err(|(at, teams)| {
                let [one, other] = teams.map(|team| opponent_in_words(book, Some(team)));
                at_odds(at, format!("meets both {one} and {other}"))
            })?,
        })
    }

    pub fn name(self, book: &Scorebook) -> String {
        book.teams.quoted(self.entered.team)
    }

    /// Whether its rows say that it has no opponent.
    pub fn declares_bye(self, book: &Scorebook) -> bool {
        self.opponent.is_some_and(|team| is_bye(book, team))
    }
}

/// The teams that have lanes, in the order of their pairs.
pub(super) fn by_lanes<'a>(
    book: &Scorebook,
    week: u16,
    sides: &[Side<'a>],
) -> Result<Vec<Paired<'a>>, ScorebookError> {
    let lanes = |side: &Side| side.lane.map(Pair::lanes_around);
    let mut sides = Vec::from_iter(sides.iter().copied().filter(|side| side.lane.is_some()));
    sides.sort_by_key(|side| (lanes(side), side.entered.moment));
    let mut paired = Vec::with_capacity(sides.len().div_ceil(2));
    for on_pair in sides.chunk_by(|one, next| lanes(one) == lanes(next)) {
        // A late match may have lanes that others had on the night. Two teams alone meet anyway.
        let have_met = |one: &Side, next: &Side| {
            on_pair.len() == 2 || one.entered.moment == next.entered.moment
        };
        for together in on_pair.chunk_by(have_met) {
            paired.push(match *together {
                [only] => (only, None),
                [first, second] if first.lane <= second.lane => (first, Some(second)),
                [first, second] => (second, Some(first)),
                _ => return Err(third_team(book, week, together)),
            });
        }
    }
    Ok(paired)
}

fn third_team(book: &Scorebook, week: u16, together: &[Side]) -> ScorebookError {
    let [left, right] = Pair::lanes_around(together[0].lane.unwrap_or_default());
    let [first, second, third] = [0, 1, 2].map(|at| together[at].name(book));
    let message = format!(
        "{third} is a third team on lanes {left} and {right} in week {week}, with {first} and {second}"
    );
    let help = "check the lane, and how the team is spelt; a late match needs a Bowled column";
    together[2].entered.place().fault(message, help)
}

/// `by_team` has the `sides` by their teams' numbers.
pub(super) fn by_opponents<'a>(
    book: &Scorebook,
    week: u16,
    sides: &[Side<'a>],
    by_team: &[Option<Side<'a>>],
) -> Result<Vec<Paired<'a>>, ScorebookError> {
    let mut paired = Vec::new();
    for &side in sides {
        let Some(team) = side.opponent.filter(|&team| !is_bye(book, team)) else {
            continue;
        };
        let doubt = match by_team[team] {
            None => "that team has no scores in that week".into(),
            Some(_) if team == side.entered.team => "a team can't meet itself".into(),
            Some(other) if other.opponent != Some(side.entered.team) => {
                format!(
                    "that team names {}",
                    opponent_in_words(book, other.opponent)
                )
            }
            Some(other) => match side.lane.zip(other.lane) {
                Some((own, theirs)) if Pair::lanes_around(own) != Pair::lanes_around(theirs) => {
                    format!("they are on lanes {own} and {theirs}")
                }
                _ => {
                    let is_first =
                        (side.lane, side.entered.rows[0]) < (other.lane, other.entered.rows[0]);
                    paired.extend(is_first.then_some((side, Some(other))));
                    continue;
                }
            },
        };
        let (name, other) = (side.name(book), book.teams.quoted(team));
        let message = format!("{name} names {other} as its opponent in week {week}, but {doubt}");
        let help = "opponents must name each other; for a team that stayed away, enter its bowlers as `a`, or its forfeit";
        return Err(side.entered.place().fault(message, help));
    }
    Ok(paired)
}

fn is_bye(book: &Scorebook, opponent: usize) -> bool {
    book.teams.name(opponent).is_empty()
}

fn opponent_in_words(book: &Scorebook, opponent: Option<usize>) -> String {
    let team = opponent.filter(|&team| !is_bye(book, team));
    team.map_or("no opponent".into(), |team| book.teams.quoted(team))
}

/// The first value in a team's rows, or the row whose value `means` something else, with both.
fn agreed<T: Copy, Meaning: PartialEq>(
    book: &Scorebook,
    entered: &Entered,
    value: impl Fn(&SeriesRow) -> Option<T>,
    means: impl Fn(T) -> Meaning,
) -> Result<Option<T>, (usize, [T; 2])> {
    let mut given = entered
        .rows
        .iter()
        .filter_map(|&at| Some((at, value(&book.rows[at])?)));
    let Some((_, first)) = given.next() else {
        return Ok(None);
    };
    match given.find(|&(_, other)| means(other) != means(first)) {
        Some((at, other)) => Err((at, [first, other])),
        None => Ok(Some(first)),
    }
}

//! Who met whom, as far as the rows' own lanes and opponents say.

use std::collections::BTreeMap;

use super::line_ups::Entered;
use super::scorebook::SeriesRow;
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
        let opponent = agreed(book, entered, |row| row.opponent, |team| team);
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

    pub fn place(self) -> Place {
        Place::of_series(self.entered.rows[0])
    }

    pub fn name(self, book: &Scorebook) -> String {
        book.teams.quoted(self.entered.team)
    }

    /// Whether its rows say that it has no opponent.
    pub fn declares_bye(self, book: &Scorebook) -> bool {
        self.opponent.is_some_and(|team| is_bye(book, team))
    }
}

/// The teams that have lanes, by their pairs of lanes.
pub(super) fn by_lanes<'a>(
    book: &Scorebook,
    week: u16,
    sides: &[Side<'a>],
) -> Result<BTreeMap<[usize; 2], Paired<'a>>, ScorebookError> {
    let mut pairs = BTreeMap::<_, Paired>::new();
    for &side in sides {
        let Some(lanes @ [left, right]) = side.lane.map(Pair::lanes_around) else {
            continue;
        };
        let paired = match pairs.get(&lanes) {
            None => (side, None),
            Some(&(first, None)) if first.lane <= side.lane => (first, Some(side)),
            Some(&(first, None)) => (side, Some(first)),
            Some(&(first, Some(second))) => {
                let [first, second, third] = [first, second, side].map(|side| side.name(book));
                let message = format!(
                    "{third} is a third team on lanes {left} and {right} in week {week}, with {first} and {second}"
                );
                let help = "check the lane, and how the team is spelt";
                return Err(side.place().fault(message, help));
            }
        };
        pairs.insert(lanes, paired);
    }
    Ok(pairs)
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
        let help =
            "opponents must name each other; for a team that stayed away, enter its bowlers as `a`";
        return Err(side.place().fault(message, help));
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

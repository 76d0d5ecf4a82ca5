//! The columns of a table that lists a league's bowlers, and has no games.

use super::Heading;
use super::Meaning::{self, *};
use super::layout::Choice;

#[derive(Clone, Debug)]
pub struct Roster {
    /// The columns that make up the name. A table of teams and their divisions has none.
    pub name: Vec<usize>,
    pub team: Option<usize>,
    pub entering: Option<usize>,
    pub games: Option<usize>,
    pub pins: Option<usize>,
    pub division: Option<usize>,
    pub group: Option<usize>,
    pub left: Option<usize>,
    pub in_person: Option<usize>,
    pub meanings: Vec<(usize, Meaning)>,
}

impl Roster {
    /// The roster that these headings make, if any, or why it can't be told.
    pub fn of(headings: &[Heading]) -> Option<Result<Self, String>> {
        let mut choice = Choice::among(headings);
        let has = |meaning| choice.find(meaning).is_some();
        let is_of_one_night = has(Week) || has(Date) || has(Lane);
        let is_standings = has(Standing) && !has(Entering);
        let has_pins = has(Pins) || has(Total);
        let carries_in = has(GameCount) && has_pins;
        let is_roster = has(Entering) || carries_in || (has(Team) || has(Group)) && !has_pins;
        let lists_teams = has(Team) && has(Division);
        if !is_roster || is_of_one_night || is_standings {
            return None;
        }
        let mut roster = Self {
            name: Some(choice.name()).filter(|name| !name.is_empty() || lists_teams)?,
            team: choice.take(Team),
            entering: choice.take(Entering),
            games: None,
            pins: None,
            division: choice.take(Division),
            group: choice.take(Group),
            left: choice.take(LeftAfter),
            in_person: choice.take(InPerson),
            meanings: Vec::new(),
        };
        if carries_in {
            roster.games = choice.take(GameCount);
            roster.pins = choice.take(Pins).or_else(|| choice.take_as(Total, Pins));
        }
        Some(choice.check_for_rivals().map(|()| Self {
            meanings: choice.taken,
            ..roster
        }))
    }
}

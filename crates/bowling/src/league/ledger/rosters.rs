//! From a ledger's teams and bowlers to a scorebook's roster.

use std::cell::LazyCell;

use foldhash::HashSet;
use scorekeep_core::{Code, Error, Name};

use super::fields::if_given;
use super::{Audit, BowlerField, Spot, WrittenBowler, WrittenTeam};
use crate::league::Member;

impl Audit<'_> {
    pub(super) fn read_rosters(&mut self) {
        self.read_team_names();
        self.read_bowler_names();
        // The roster's order numbers the teams for the schedule.
        let ledger = self.ledger;
        for team in ledger.teams.iter().map(Some).chain([None]) {
            let roster = ledger.roster(team.map(|team| team.id));
            roster.for_each(|bowler| self.enrol(bowler, team));
        }
    }

    fn read_team_names(&mut self) {
        let mut taken = HashSet::default();
        for team in &self.ledger.teams {
            let (name, spot) = (as_on_a_sheet(&team.name), Spot::Team { team: team.id });
            if name.is_empty() {
                let error = Error::new(Code::Syntax, "a team has no name");
                self.errors.push(spot.with(error));
            } else if !taken.insert(name.clone()) {
                self.errors.push(spot.with(namesakes("teams", &name)));
            }
            self.teams.insert(team.id, name);
        }
    }

    fn read_bowler_names(&mut self) {
        let ledger = self.ledger;
        let first_teams = LazyCell::new(|| ledger.first_teams());
        let mut taken = HashSet::default();
        for bowler in &self.ledger.bowlers {
            let name = as_on_a_sheet(&bowler.name);
            let spot = Spot::Bowler {
                bowler: bowler.id,
                field: BowlerField::Name,
            };
            if name.is_empty() && first_teams.contains_key(&bowler.id) {
                let error = Error::new(Code::Syntax, "a bowler in a line-up has no name");
                self.errors.push(spot.with(error));
            } else if !name.is_empty() && !taken.insert(name.clone()) {
                self.errors.push(spot.with(namesakes("bowlers", &name)));
            }
            self.bowlers.insert(bowler.id, name);
        }
    }

    fn enrol(&mut self, bowler: &WrittenBowler, team: Option<&WrittenTeam>) {
        let at = |field| Spot::Bowler {
            bowler: bowler.id,
            field,
        };
        let entering = self.read_number(at(BowlerField::Entering), &bowler.entering, "an average");
        let games = self.read_number(at(BowlerField::Games), &bowler.games, "a number of games");
        let pins = self.read_number(at(BowlerField::Pins), &bowler.pins, "a number of pins");
        self.scorebook.enrol(Member {
            team: team.map(|team| self.teams[&team.id].as_str()),
            division: team.and_then(|team| if_given(&team.division)),
            group: if_given(&bowler.group),
            left: bowler
                .left
                .into_iter()
                .chain(team.and_then(|team| team.left))
                .min(),
            entering,
            games: games.unwrap_or(0),
            pins: pins.unwrap_or(0),
            ..Member::new(self.bowlers[&bowler.id].as_str())
        });
        self.members.push(bowler.id);
    }
}

/// A sheet shows one sign for every character that it can't print, so only that is compared.
pub(super) fn as_on_a_sheet(typed: &str) -> Name {
    Name::new(Name::new(typed).as_str())
}

/// A ledger could tell them apart by their ids, but no sheet or file could.
fn namesakes(what: &str, name: &Name) -> Error {
    let message = format!("two {what} are called {}", name.quoted());
    Error::new(Code::Illegal, message).with_help("add an initial or a number to one")
}

//! From a ledger to a scorebook, and from the scorebook's errors back to the ledger's fields.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use foldhash::HashSet;
use scorekeep_core::{Code, Error, Name};

use super::{
    BowlerField, Id, Ledger, LedgerError, Spot, WrittenBowler, WrittenLineUp, WrittenWeek, fields,
};
use crate::league::{Member, Place, Rules, Score, Scorebook, ScorebookError, Season, Series};

/// A [`Ledger`] with its fields read: what is wrong in them, what is missing, and what counts.
#[derive(Clone, Debug)]
pub struct Audit<'a> {
    pub(super) ledger: &'a Ledger,
    rules: Rules,
    games: usize,
    errors: Vec<LedgerError>,
    unfinished: Option<Unfinished>,
    teams: BTreeMap<Id, Name>,
    bowlers: BTreeMap<Id, Name>,
    scorebook: Scorebook,
    /// The bowler of each of the scorebook's members.
    members: Vec<Id>,
    /// The week, the team and the place in its line-up of each of the scorebook's series.
    series: Vec<(u16, Id, usize)>,
}

/// The first week that has scores to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Unfinished {
    /// Its number.
    pub week: u16,
    /// How many of its scores are empty.
    pub empty: usize,
    /// The first of them.
    pub first: Spot,
}

/// A line-up that has all its scores.
struct Finished {
    lane: Option<u16>,
    /// Series after series.
    scores: Vec<Score>,
}

impl Ledger {
    /// Reads every field.
    pub fn audit(&self) -> Audit<'_> {
        let (rules, errors) = fields::rules(self);
        let mut audit = Audit {
            ledger: self,
            games: fields::games_in_a_series(self, &rules),
            rules,
            errors,
            unfinished: None,
            teams: BTreeMap::new(),
            bowlers: BTreeMap::new(),
            scorebook: Scorebook::default(),
            members: Vec::new(),
            series: Vec::new(),
        };
        if !self.holds_together() {
            let message = "an id is unknown or used twice, or the weeks are out of order";
            let error = Error::new(Code::Illegal, message);
            audit.errors.push(LedgerError { error, spot: None });
            return audit;
        }
        audit.read_team_names();
        audit.read_bowler_names();
        // The roster's order numbers the teams for the schedule.
        for team in self.teams.iter().map(|team| Some(team.id)).chain([None]) {
            self.roster(team).for_each(|bowler| audit.enrol(bowler));
        }
        self.weeks.iter().for_each(|week| audit.add_week(week));
        audit
    }
}

impl Audit<'_> {
    /// The slips in single fields. While there is one, no week counts.
    pub fn errors(&self) -> &[LedgerError] {
        &self.errors
    }

    /// An empty score is no error: it is still to come.
    pub fn unfinished(&self) -> Option<Unfinished> {
        self.unfinished
    }

    /// The rules, with the default for any that can't be read.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The games in a series.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The roster, and the line-ups that are finished.
    pub fn scorebook(&self) -> &Scorebook {
        &self.scorebook
    }

    /// The team's name, as the season has it.
    pub fn team_name(&self, team: Id) -> Option<&str> {
        self.teams.get(&team).map(Name::as_str)
    }

    /// The bowler's name, as the season has it.
    pub fn bowler_name(&self, bowler: Id) -> Option<&str> {
        self.bowlers.get(&bowler).map(Name::as_str)
    }

    /// The team that the season calls by this name.
    pub fn team_named(&self, name: &str) -> Option<Id> {
        let (&id, _) = self.teams.iter().find(|(_, own)| own.as_str() == name)?;
        Some(id)
    }

    /// The last week that counts. The latest does not while it is unfinished, and while an earlier
    /// one is unfinished, none does.
    pub fn last_week(&self) -> Option<u16> {
        let mut weeks = self.ledger.weeks.iter().rev().map(|week| week.number);
        let latest = weeks.next().filter(|_| self.errors.is_empty())?;
        match self.unfinished {
            None => Some(latest),
            Some(unfinished) if unfinished.week == latest => weeks.next(),
            Some(_) => None,
        }
    }

    /// The season after a week that [counts](Self::last_week).
    pub fn season(&self, week: u16) -> Result<Season, LedgerError> {
        if let Some(error) = self.errors.first() {
            return Err(error.clone());
        }
        if self.last_week() < Some(week) {
            return Err(LedgerError {
                error: Error::new(Code::Unfinished, format!("week {week} does not count yet")),
                spot: self.unfinished.map(|unfinished| unfinished.first),
            });
        }
        let season = self.scorebook.season(&self.rules, Some(week));
        season.map_err(|error| self.in_ledger(error))
    }

    /// The season as if the [`unfinished`](Self::unfinished) week had only its finished line-ups.
    /// A team whose opponent is still to come seems to have a bye.
    pub fn season_so_far(&self) -> Result<Option<Season>, LedgerError> {
        let Some(unfinished) = self.unfinished.filter(|_| self.errors.is_empty()) else {
            return Ok(None);
        };
        match self.scorebook.season(&self.rules, Some(unfinished.week)) {
            Ok(season) => Ok(Some(season)),
            // What is wrong with the whole, such as having no scores, may come right with the rest.
            Err(error) if error.place == Place::Whole => Ok(None),
            Err(error) => Err(self.in_ledger(error)),
        }
    }

    fn in_ledger(&self, ScorebookError { error, place }: ScorebookError) -> LedgerError {
        let spot = match place {
            Place::Whole | Place::Adjustment(_) => None,
            Place::Member(at) => Some(Spot::Bowler {
                bowler: self.members[at],
                field: BowlerField::Entering,
            }),
            Place::Series(at, game) => {
                let (week, team, row) = self.series[at];
                Some(Spot::Score {
                    week,
                    team,
                    row,
                    game,
                })
            }
        };
        LedgerError { error, spot }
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

    /// None for a field that is empty, or that can't be read and so is an error.
    fn read_number<T: TryFrom<u128>>(&mut self, spot: Spot, typed: &str, what: &str) -> Option<T> {
        fields::number(typed, what).unwrap_or_else(|error| {
            self.errors.push(spot.with(error));
            None
        })
    }

    fn enrol(&mut self, bowler: &WrittenBowler) {
        let at = |field| Spot::Bowler {
            bowler: bowler.id,
            field,
        };
        let entering = self.read_number(at(BowlerField::Entering), &bowler.entering, "an average");
        let games = self.read_number(at(BowlerField::Games), &bowler.games, "a number of games");
        let pins = self.read_number(at(BowlerField::Pins), &bowler.pins, "a number of pins");
        self.scorebook.enrol(Member {
            team: bowler.team.map(|team| self.teams[&team].as_str()),
            entering,
            games: games.unwrap_or(0),
            pins: pins.unwrap_or(0),
            ..Member::new(self.bowlers[&bowler.id].as_str())
        });
        self.members.push(bowler.id);
    }

    fn add_week(&mut self, written: &WrittenWeek) {
        let week = written.number;
        if written.line_ups.is_empty() {
            let error = Error::new(Code::Illegal, "the week has no team")
                .with_help("put one in, or delete the week");
            self.errors.push(Spot::Week { week }.with(error));
        }
        let (mut finished, mut waiting) = (Vec::new(), Vec::new());
        for line_up in &written.line_ups {
            match self.read_line_up(week, line_up) {
                Some(read) => finished.push((line_up, read)),
                None => waiting.push(line_up.team),
            }
        }
        for (line_up, read) in finished {
            // The scorebook would refuse an opponent that has no scores.
            if line_up.opponent.is_none_or(|team| !waiting.contains(&team)) {
                self.add_line_up(week, line_up, &read);
            }
        }
    }

    fn read_line_up(&mut self, week: u16, line_up: &WrittenLineUp) -> Option<Finished> {
        let team = line_up.team;
        let lane = self.read_number(Spot::LineUp { week, team }, &line_up.lane, "a lane");
        if line_up.series.is_empty() {
            let error = Error::new(Code::Illegal, "the line-up has nobody in it")
                .with_help("add a bowler, or take the team out");
            self.errors.push(Spot::LineUp { week, team }.with(error));
        }
        let wanted = line_up.series.len() * self.games;
        let mut scores = Vec::with_capacity(wanted);
        for (row, series) in line_up.series.iter().enumerate() {
            for game in 0..self.games.max(series.scores.len()) {
                let typed = series.scores.get(game).map_or("", String::as_str);
                let spot = Spot::Score {
                    week,
                    team,
                    row,
                    game,
                };
                match fields::score(typed, game, self.games, &self.rules) {
                    Ok(Score::Empty) if game >= self.games => {}
                    Ok(Score::Empty) => self.await_score(week, spot),
                    Ok(score) => scores.push(score),
                    Err(error) => self.errors.push(spot.with(error)),
                }
            }
        }
        (scores.len() == wanted && self.errors.is_empty()).then_some(Finished { lane, scores })
    }

    fn await_score(&mut self, week: u16, spot: Spot) {
        let unfinished = self.unfinished.get_or_insert(Unfinished {
            week,
            empty: 0,
            first: spot,
        });
        unfinished.empty += usize::from(unfinished.week == week);
    }

    fn add_line_up(&mut self, week: u16, line_up: &WrittenLineUp, read: &Finished) {
        let team = self.teams[&line_up.team].as_str();
        for (row, scores) in read.scores.chunks(self.games).enumerate() {
            let bowler = line_up.series[row].bowler;
            let bowler = bowler.map_or("", |bowler| self.bowlers[&bowler].as_str());
            self.scorebook.add(Series {
                lane: read.lane,
                opponent: line_up.opponent.map(|team| self.teams[&team].as_str()),
                ..Series::new(week, team, bowler, scores)
            });
            self.series.push((week, line_up.team, row));
        }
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

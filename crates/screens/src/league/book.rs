//! From a league's fields to a scorebook, and from the scorebook's faults back to the fields.

use std::collections::{BTreeMap, BTreeSet};

use scorekeep_bowling::league::{Fault, Member, Place, Rules, Score, Scorebook, Season, Series};
use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};
use scorekeep_sheets::shown_and_identity;

use super::league::{Bowler, Id, League, Lineup, Row, Week};
use super::mistake::{BowlerField, Mistake, Spot};
use super::{notation, rules};

/// The columns of a grid, until the rules or a week say otherwise.
const USUAL_GAMES: usize = 3;

/// A league with its fields read. Only finished line-ups are in its scorebook.
pub struct Book<'a> {
    pub league: &'a League,
    pub rules: Rules,
    pub scorebook: Scorebook,
    /// In a series.
    pub games: usize,
    /// In single fields. The scorebook has a season only if there are none.
    pub mistakes: Vec<Mistake>,
    /// The scores that are still to come, in order.
    pub gaps: Vec<(u16, Spot)>,
    teams: BTreeMap<Id, String>,
    bowlers: BTreeMap<Id, String>,
    /// Where the scorebook's members and series came from.
    members: Vec<Id>,
    series: Vec<(u16, Id, usize)>,
}

impl<'a> Book<'a> {
    pub fn of(league: &'a League) -> Self {
        let (rules, mistakes) = rules::checked(league);
        let games = rules
            .games
            .map_or_else(|| usual_games(league), |games| games.get().into());
        let mut book = Self {
            league,
            rules,
            scorebook: Scorebook::default(),
            games,
            mistakes,
            gaps: Vec::new(),
            teams: BTreeMap::new(),
            bowlers: BTreeMap::new(),
            members: Vec::new(),
            series: Vec::new(),
        };
        book.read_names();
        // The roster's order numbers the teams for the schedule.
        for team in league.teams.iter().map(|team| Some(team.id)).chain([None]) {
            league.roster(team).for_each(|bowler| book.enrol(bowler));
        }
        league.weeks.iter().for_each(|week| book.add_week(week));
        book
    }

    pub fn team_name(&self, team: Id) -> Option<&str> {
        self.teams.get(&team).map(String::as_str)
    }

    pub fn bowler_name(&self, bowler: Id) -> Option<&str> {
        self.bowlers.get(&bowler).map(String::as_str)
    }

    pub fn team_named(&self, name: &str) -> Option<Id> {
        self.teams
            .iter()
            .find(|(_, own)| *own == name)
            .map(|(&id, _)| id)
    }

    /// The last week that counts. A night that is still being entered does not, and while an
    /// earlier one has a gap, none does.
    pub fn last_week(&self) -> Option<u16> {
        let mut weeks = self.league.weeks.iter().rev().map(|week| week.number);
        let latest = weeks.next().filter(|_| self.mistakes.is_empty())?;
        match self.gaps.first() {
            None => Some(latest),
            Some(&(week, _)) if week == latest => weeks.next(),
            Some(_) => None,
        }
    }

    pub fn season(&self, until: u16) -> Result<Season, Fault> {
        self.scorebook.season(&self.rules, Some(until))
    }

    /// For a week that a review has found whole.
    pub fn whole_season(&self, until: u16) -> Result<Season, Error> {
        match self.last_week() >= Some(until) {
            true => self.season(until).map_err(|fault| fault.error),
            false => Err(Error::new(
                Code::Unfinished,
                format!("week {until} does not count yet"),
            )),
        }
    }

    pub fn placed(&self, Fault { error, place, .. }: &Fault) -> Mistake {
        let spot = match *place {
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
            _ => None,
        };
        Mistake::new(
            spot.map(|spot| self.in_words(spot)).unwrap_or_default(),
            error,
            spot,
        )
    }

    fn in_words(&self, spot: Spot) -> String {
        match spot {
            Spot::Rule { .. } => "Rules".into(),
            Spot::Team { .. } => "Teams".into(),
            Spot::Bowler { bowler, .. } => match self.bowlers[&bowler].as_str() {
                "" => "Teams".into(),
                name => format!("Teams, {name}"),
            },
            Spot::Week { week } => format!("Week {week}"),
            Spot::Lineup { week, team } | Spot::Score { week, team, .. } => {
                format!("Week {week}, {}", self.teams[&team])
            }
        }
    }

    fn refuse(&mut self, spot: Spot, error: &Error) {
        self.mistakes
            .push(Mistake::new(self.in_words(spot), error, Some(spot)));
    }

    /// The field's value, or its type's default after noting the mistake.
    fn read<T: Default>(&mut self, spot: Spot, value: Result<T, Error>) -> T {
        value
            .inspect_err(|error| self.refuse(spot, error))
            .unwrap_or_default()
    }

    /// Two names that a file could not tell apart are a mistake here too.
    fn read_names(&mut self) {
        let league = self.league;
        let twice = |what: &str, name: &str| {
            let message = format!("two {what} are called {}", Piece::new(name).quoted());
            Error::new(Code::Illegal, message).with_help("add an initial or a number to one")
        };
        let mut seen = BTreeSet::new();
        for team in &league.teams {
            let (shown, identity) = shown_and_identity(&team.name);
            let spot = Spot::Team { team: team.id };
            if shown.is_empty() {
                self.refuse(spot, &Error::new(Code::Syntax, "a team has no name"));
            } else if !seen.insert(identity) {
                self.refuse(spot, &twice("teams", &shown));
            }
            self.teams.insert(team.id, shown);
        }
        seen.clear();
        for &Bowler { id, ref name, .. } in &league.bowlers {
            let (shown, identity) = shown_and_identity(name);
            let spot = Spot::Bowler {
                bowler: id,
                field: BowlerField::Name,
            };
            let has_scores = || {
                league
                    .lineups()
                    .any(|(_, lineup)| lineup.rows.iter().any(|row| row.0 == Some(id)))
            };
            self.bowlers.insert(id, shown.clone());
            if shown.is_empty() && has_scores() {
                self.refuse(
                    spot,
                    &Error::new(Code::Syntax, "a bowler in a line-up has no name"),
                );
            } else if !shown.is_empty() && !seen.insert(identity) {
                self.refuse(spot, &twice("bowlers", &shown));
            }
        }
    }

    fn enrol(&mut self, bowler: &Bowler) {
        let at = |field| Spot::Bowler {
            bowler: bowler.id,
            field,
        };
        let entering = self.read(
            at(BowlerField::Entering),
            notation::number(&bowler.entering, "an average"),
        );
        let games = self.read(
            at(BowlerField::Games),
            notation::number(&bowler.games, "a number of games"),
        );
        let pins = self.read(
            at(BowlerField::Pins),
            notation::number(&bowler.pins, "a number of pins"),
        );
        let mut member = Member::new(&self.bowlers[&bowler.id]);
        member.team = bowler.team.map(|team| self.teams[&team].as_str());
        member.entering = entering;
        member.games = games.unwrap_or(0);
        member.pins = pins.unwrap_or(0);
        self.scorebook.enrol(member);
        self.members.push(bowler.id);
    }

    fn add_week(
        &mut self,
        Week {
            number: week,
            lineups,
        }: &Week,
    ) {
        if lineups.is_empty() {
            let error = Error::new(Code::Illegal, "the week has no team");
            self.refuse(
                Spot::Week { week: *week },
                &error.with_help("put one in, or delete the week"),
            );
        }
        let read = Vec::from_iter(lineups.iter().map(|lineup| self.read_lineup(*week, lineup)));
        let is_unfinished = |team| {
            let mut all = lineups.iter().zip(&read);
            all.any(|(lineup, read)| lineup.team == team && read.is_none())
        };
        for (lineup, read) in lineups.iter().zip(&read) {
            // To name an opponent without scores would be a fault.
            if let Some((lane, scores)) = read
                && !lineup.opponent.is_some_and(is_unfinished)
            {
                self.add_lineup(*week, lineup, *lane, scores);
            }
        }
    }

    /// Its lane and its scores, row after row, if it is finished.
    fn read_lineup(&mut self, week: u16, lineup: &Lineup) -> Option<(Option<u16>, Vec<Score>)> {
        let (team, gaps) = (lineup.team, self.gaps.len());
        let lane = self.read(
            Spot::Lineup { week, team },
            notation::number(&lineup.lane, "a lane"),
        );
        if lineup.rows.is_empty() {
            let error = Error::new(Code::Illegal, "the line-up has nobody in it");
            self.refuse(
                Spot::Lineup { week, team },
                &error.with_help("add a bowler, or take the team out"),
            );
        }
        let mut scores = Vec::with_capacity(lineup.rows.len() * self.games);
        for (row, Row(_, typed)) in lineup.rows.iter().enumerate() {
            for game in 0..self.games.max(typed.len()) {
                let spot = Spot::Score {
                    week,
                    team,
                    row,
                    game,
                };
                match self.score(typed.get(game).map_or("", String::as_str), game) {
                    Ok(Score::Empty) if game >= self.games => {}
                    Ok(Score::Empty) => self.gaps.push((week, spot)),
                    Ok(score) => scores.push(score),
                    Err(error) => self.refuse(spot, &error),
                }
            }
        }
        let is_finished = self.gaps.len() == gaps && self.mistakes.is_empty();
        is_finished.then_some((lane, scores))
    }

    /// These slips show at once, where the season would find them only in a finished line-up.
    fn score(&self, typed: &str, game: usize) -> Result<Score, Error> {
        let (score, best) = (notation::score(typed)?, self.rules.variant.best_game());
        if score.pins() > Some(best) {
            let message = format!("{score} is more than the {best} of a perfect game");
            return Err(Error::new(Code::Illegal, message));
        }
        if game >= self.games && score != Score::Empty {
            let message = format!(
                "there is a game {}, but a series has {}",
                game + 1,
                self.games
            );
            return Err(Error::new(Code::Illegal, message)
                .with_help("empty it, or set `games` in the rules"));
        }
        Ok(score)
    }

    fn add_lineup(&mut self, week: u16, lineup: &Lineup, lane: Option<u16>, scores: &[Score]) {
        let team = &self.teams[&lineup.team];
        for (at, (Row(bowler, _), scores)) in lineup
            .rows
            .iter()
            .zip(scores.chunks(self.games))
            .enumerate()
        {
            let bowler = bowler.map_or("", |bowler| &self.bowlers[&bowler]);
            let mut series = Series::new(week, team, bowler, scores);
            series.lane = lane;
            series.opponent = lineup.opponent.map(|team| self.teams[&team].as_str());
            self.scorebook.add(series);
            self.series.push((week, lineup.team, at));
        }
    }
}

/// The most common width of a row, with its empty fields. A tie goes to the wider.
fn usual_games(league: &League) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    for row in league.lineups().flat_map(|(_, lineup)| &lineup.rows) {
        *counts.entry(row.1.len().max(1)).or_default() += 1;
    }
    let usual = counts.into_iter().max_by_key(|&(_, count)| count);
    usual.map_or(USUAL_GAMES, |(games, _)| games)
}

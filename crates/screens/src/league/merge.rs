//! Adds what files hold to a league. A team's line-up in a week replaces the one that was there.

use std::collections::{BTreeMap, BTreeSet};

use scorekeep_bowling::league::{Member, Scorebook, Series};
use scorekeep_core::text::counted;
use scorekeep_sheets::shown_and_identity;

use super::book::Book;
use super::league::{Bowler, Id, League, Lineup, Row, Team, Week};

/// A league with files added, and what that did to it, in words.
pub struct Merged {
    pub league: League,
    pub changes: Vec<String>,
    /// What was there, and is now different.
    pub replaced: Vec<String>,
    /// Whether rows disagreed about something of which a league keeps only one value.
    pub has_chosen: bool,
}

struct Merger {
    league: League,
    /// By the identity of their names, as indices.
    teams: BTreeMap<String, usize>,
    bowlers: BTreeMap<String, usize>,
    /// For each bowler to whom the scores give another entering average, words that say so.
    kept_averages: BTreeMap<Id, String>,
    has_chosen: bool,
}

/// Each week of `files` is moved by `shift`.
pub fn merged(old: &League, files: &Scorebook, shift: i16) -> Merged {
    let identities = |names: Vec<&String>| {
        let identities = names.into_iter().map(|name| identity(name));
        identities.zip(0..).collect()
    };
    let mut merger = Merger {
        teams: identities(old.teams.iter().map(|team| &team.name).collect()),
        bowlers: identities(old.bowlers.iter().map(|bowler| &bowler.name).collect()),
        league: old.clone(),
        kept_averages: BTreeMap::new(),
        has_chosen: false,
    };
    let mut listed = BTreeSet::new();
    for member in files.members() {
        merger.enrol(member, &mut listed);
    }
    let weeks = merger.weeks(files, shift);
    let replaced_weeks = merger.put(&weeks);
    merger.find_teams(old.bowlers.len().., &listed);

    let Merger {
        league,
        kept_averages,
        has_chosen,
        ..
    } = merger;
    let mut changes = Vec::new();
    if !weeks.is_empty() {
        changes.push(format!(
            "the files have the scores of {}",
            in_words(weeks.keys())
        ));
    }
    let new_teams = Vec::from_iter(
        league.teams[old.teams.len()..]
            .iter()
            .map(|team| &*team.name),
    );
    let new_bowlers = Vec::from_iter(
        league.bowlers[old.bowlers.len()..]
            .iter()
            .map(|bowler| &*bowler.name),
    );
    changes.extend(newcomers(&new_teams, "new team"));
    changes.extend(newcomers(&new_bowlers, "new bowler"));
    changes.extend(kept_averages.into_values());

    let mut replaced = Vec::new();
    if !replaced_weeks.is_empty() {
        replaced.push(format!("scores in {}", in_words(replaced_weeks.iter())));
    }
    let changed = old
        .bowlers
        .iter()
        .zip(&league.bowlers)
        .filter(|(old, new)| old != new);
    if let count @ 1.. = changed.count() {
        replaced.push(format!(
            "the roster's entry for {}",
            counted(count as u64, "bowler")
        ));
    }
    Merged {
        league,
        changes,
        replaced,
        has_chosen,
    }
}

impl Merger {
    fn team(&mut self, name: &str) -> Id {
        let teams = &mut self.league.teams;
        let at = *self.teams.entry(identity(name)).or_insert_with(|| {
            let id = next_id(teams.iter().map(|team| team.id));
            teams.push(Team {
                id,
                name: name.into(),
            });
            teams.len() - 1
        });
        teams[at].id
    }

    fn bowler(&mut self, name: &str) -> &mut Bowler {
        let bowlers = &mut self.league.bowlers;
        let at = *self.bowlers.entry(identity(name)).or_insert_with(|| {
            let id = next_id(bowlers.iter().map(|bowler| bowler.id));
            bowlers.push(Bowler {
                id,
                name: name.into(),
                ..Bowler::default()
            });
            bowlers.len() - 1
        });
        &mut bowlers[at]
    }

    /// A roster overrides the league. `listed` gathers those whose team it gives.
    fn enrol(&mut self, member: Member, listed: &mut BTreeSet<Id>) {
        let own_team = member.team.filter(|_| !member.is_substitute);
        let team = own_team.map(|team| self.team(team));
        let bowler = self.bowler(member.bowler);
        if member.team.is_some() && !listed.insert(bowler.id) {
            self.has_chosen = true;
        } else if member.team.is_some() {
            bowler.team = team;
        }
        let bowler = self.bowler(member.bowler);
        if let Some(entering) = member.entering {
            bowler.entering = entering.to_string();
        }
        if member.games > 0 || member.pins > 0 {
            bowler.games = member.games.to_string();
            bowler.pins = member.pins.to_string();
        }
    }

    fn weeks(&mut self, files: &Scorebook, shift: i16) -> BTreeMap<u16, Vec<Lineup>> {
        let mut all = Vec::from_iter(files.series());
        all.sort_by_key(|series| series.week);
        for series in &mut all {
            series.week = series.week.saturating_add_signed(shift);
        }
        let mut weeks = BTreeMap::<u16, Vec<Lineup>>::new();
        for series in all.iter().filter(|series| !series.scores.is_empty()) {
            self.add(series, weeks.entry(series.week).or_default());
        }
        // Opponents come last, so that the teams are in the order of their own first rows.
        for series in all.iter().filter(|series| !series.scores.is_empty()) {
            let Some(opponent) = series.opponent.filter(|name| !name.is_empty()) else {
                continue;
            };
            let (team, opponent) = (self.team(series.team), self.team(opponent));
            let lineups = weeks.entry(series.week).or_default().iter_mut();
            for lineup in lineups.filter(|lineup| lineup.team == team) {
                self.has_chosen |= *lineup.opponent.get_or_insert(opponent) != opponent;
            }
        }
        for series in &all {
            if let (Some(name), Some(entering)) = (series.bowler, series.entering) {
                let bowler = self.bowler(name);
                let (id, own) = (bowler.id, bowler.entering.trim());
                if own.is_empty() {
                    bowler.entering = entering.to_string();
                } else if own != entering.to_string() {
                    let kept = format!(
                        "{name} keeps the entering average {own}, and not the files' {entering}"
                    );
                    self.kept_averages.entry(id).or_insert(kept);
                }
            }
        }
        weeks
    }

    fn add(&mut self, series: &Series, lineups: &mut Vec<Lineup>) {
        let team = self.team(series.team);
        let at = lineups
            .iter()
            .rposition(|lineup| lineup.team == team)
            .unwrap_or_else(|| {
                lineups.push(Lineup {
                    team,
                    lane: String::new(),
                    opponent: None,
                    rows: Vec::new(),
                });
                lineups.len() - 1
            });
        let lineup = &mut lineups[at];
        match series.lane.map(|lane| lane.to_string()) {
            Some(lane) if lineup.lane.is_empty() => lineup.lane = lane,
            Some(lane) => self.has_chosen |= lane != lineup.lane,
            None => {}
        }
        let bowler = series.bowler.map(|name| self.bowler(name).id);
        lineup.rows.push(Row(
            bowler,
            series.scores.iter().map(ToString::to_string).collect(),
        ));
    }

    /// Returns the weeks in which a line-up that had scores is now another.
    fn put(&mut self, new: &BTreeMap<u16, Vec<Lineup>>) -> BTreeSet<u16> {
        let mut replaced = BTreeSet::new();
        let weeks = &mut self.league.weeks;
        for (&number, lineups) in new {
            let at = weeks
                .binary_search_by_key(&number, |week| week.number)
                .unwrap_or_else(|at| {
                    weeks.insert(
                        at,
                        Week {
                            number,
                            lineups: Vec::new(),
                        },
                    );
                    at
                });
            weeks[at].lineups.retain(|old| {
                let new = lineups.iter().find(|new| new.team == old.team);
                if new.is_some_and(|new| new != old) && has_scores(old) {
                    replaced.insert(number);
                }
                new.is_none()
            });
            weeks[at].lineups.extend(lineups.iter().cloned());
        }
        replaced
    }

    /// Puts each newcomer whom no roster lists on their team, unless the season has them as a
    /// substitute. Without a season, a team that has no roster takes all who first bowled for it.
    fn find_teams(&mut self, new: std::ops::RangeFrom<usize>, listed: &BTreeSet<Id>) {
        let league = &self.league;
        let book = Book::of(league);
        let season = book.whole_season(book.last_week().unwrap_or(1)).ok();
        let first_team = |bowler: Id| {
            let mut lineups = league.lineups().map(|(_, lineup)| lineup);
            Some(
                lineups
                    .find(|lineup| lineup.rows.iter().any(|row| row.0 == Some(bowler)))?
                    .team,
            )
        };
        let team = |bowler: &Bowler| {
            if listed.contains(&bowler.id) {
                return bowler.team;
            }
            let team = first_team(bowler.id)?;
            let is_regular = match season
                .as_ref()
                .and_then(|season| season.bowler(&bowler.name))
            {
                Some(known) => !known.is_substitute,
                None => league.roster(Some(team)).next().is_none(),
            };
            is_regular.then_some(team)
        };
        let teams = Vec::from_iter(league.bowlers[new.clone()].iter().map(team));
        for (bowler, team) in self.league.bowlers[new].iter_mut().zip(teams) {
            bowler.team = team;
        }
    }
}

/// A fresh night has only its vacancies filled in.
fn has_scores(lineup: &Lineup) -> bool {
    let is_filled = |Row(bowler, scores): &Row| {
        bowler.is_some() && scores.iter().any(|score| !score.is_empty())
    };
    lineup.rows.iter().any(is_filled)
}

fn identity(name: &str) -> String {
    let (_, identity) = shown_and_identity(name);
    identity
}

fn next_id(ids: impl Iterator<Item = Id>) -> Id {
    ids.max().unwrap_or(0) + 1
}

fn in_words<'a>(weeks: impl Iterator<Item = &'a u16>) -> String {
    scorekeep_bowling::league::weeks_in_words(&Vec::from_iter(weeks.copied()))
}

/// A few are named, since in a league under way a new name may be a misspelt one.
fn newcomers(names: &[&str], noun: &str) -> Option<String> {
    const MOST_NAMED: usize = 8;
    let count = counted(names.len() as u64, noun);
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(format!("{count}: {}", names.join(", "))),
        _ => Some(count),
    }
}

//! Adds a scorebook's roster and scores to a ledger.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use scorekeep_core::Name;

use super::audit::as_on_a_sheet;
use super::{Id, Ledger, WrittenBowler, WrittenLineUp, WrittenSeries, WrittenWeek};
use crate::league::{Member, Scorebook, Series};

/// What a [merge](Ledger::merge) did to a ledger.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// The weeks that got line-ups, in order.
    pub weeks: Vec<u16>,
    /// Those of them in which a line-up that had scores is now another.
    pub replaced_weeks: Vec<u16>,
    /// The names of the teams that the ledger lacked.
    pub new_teams: Vec<String>,
    /// The names of the bowlers whom it lacked.
    pub new_bowlers: Vec<String>,
    /// The bowlers whom it had, and whose team or figures are now others.
    pub changed_bowlers: Vec<Id>,
    /// The entering averages that stay, although the scores give others.
    pub kept_averages: Vec<KeptAverage>,
    /// Whether the scorebook gave a bowler's team twice, or two lanes or opponents for a line-up.
    /// A ledger has room for one, and took the first.
    pub has_conflicts: bool,
}

/// An entering average that a [merge](Ledger::merge) left as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeptAverage {
    /// The bowler's name.
    pub bowler: String,
    /// The ledger's.
    pub kept: String,
    /// The one beside the scores.
    pub offered: u16,
}

impl Ledger {
    /// Adds what `book` holds, matching teams and bowlers by [`Name`]. Its roster overrides the
    /// ledger's, and each of its line-ups replaces that team's in that week.
    ///
    /// With `first_week`, its weeks are all moved so that they start there.
    pub fn merge(&mut self, book: &Scorebook, first_week: Option<u16>) -> Changes {
        let (old_teams, old_bowlers) = (self.teams.len(), self.bowlers.clone());
        let all_series = renumbered(book, first_week);
        let mut merger = Merger {
            teams: Directory::of(self.teams.iter().map(|team| &*team.name)),
            bowlers: Directory::of(self.bowlers.iter().map(|bowler| &*bowler.name)),
            ledger: self,
            listed: HashSet::default(),
            changes: Changes::default(),
        };
        book.members().for_each(|member| merger.enrol(member));
        for (number, line_ups) in merger.line_ups(&all_series) {
            merger.put(WrittenWeek { number, line_ups });
        }
        merger.take_averages(&all_series);
        merger.find_teams_from(old_bowlers.len());

        let changes = merger.changes;
        let (known, new_bowlers) = self.bowlers.split_at(old_bowlers.len());
        let changed = known
            .iter()
            .zip(&old_bowlers)
            .filter(|(new, old)| new != old);
        let new_teams = self.teams[old_teams..].iter();
        Changes {
            new_teams: new_teams.map(|team| team.name.clone()).collect(),
            new_bowlers: new_bowlers.iter().map(|new| new.name.clone()).collect(),
            changed_bowlers: changed.map(|(bowler, _)| bowler.id).collect(),
            ..changes
        }
    }
}

/// The book's series, week by week.
fn renumbered(book: &Scorebook, first_week: Option<u16>) -> Vec<Series<'_>> {
    let mut all = Vec::from_iter(book.series());
    all.sort_by_key(|series| series.week);
    if let Some((wanted, own)) = first_week.zip(book.first_week()) {
        for series in &mut all {
            let since_first = series.week.saturating_sub(own);
            series.week = since_first.saturating_add(wanted.min(Series::LAST_WEEK));
        }
    }
    all
}

struct Merger<'a> {
    ledger: &'a mut Ledger,
    teams: Directory,
    bowlers: Directory,
    /// The bowlers whose team the book's roster gives.
    listed: HashSet<Id>,
    changes: Changes,
}

impl Merger<'_> {
    /// Adds the team if it is new.
    fn team(&mut self, name: &str) -> Id {
        let at = self.teams.find(name).unwrap_or_else(|| {
            self.ledger.add_team(name);
            self.teams.push(name)
        });
        self.ledger.teams[at].id
    }

    /// Adds the bowler if they are new.
    fn bowler(&mut self, name: &str) -> &mut WrittenBowler {
        let at = self.bowlers.find(name).unwrap_or_else(|| {
            self.ledger.add_bowler(name, None);
            self.bowlers.push(name)
        });
        &mut self.ledger.bowlers[at]
    }

    fn enrol(&mut self, member: Member) {
        let bowler = self.bowler(member.bowler);
        if let Some(entering) = member.entering {
            bowler.entering = entering.to_string();
        }
        if member.games > 0 || member.pins > 0 {
            bowler.games = member.games.to_string();
            bowler.pins = member.pins.to_string();
        }
        let id = bowler.id;
        let Some(team) = member.team else { return };
        let own_team = (!member.is_substitute).then(|| self.team(team));
        match self.listed.insert(id) {
            true => self.bowler(member.bowler).team = own_team,
            false => self.changes.has_conflicts = true,
        }
    }

    fn line_ups(&mut self, all: &[Series]) -> BTreeMap<u16, Vec<WrittenLineUp>> {
        let scored = || all.iter().filter(|series| !series.scores.is_empty());
        let mut weeks = BTreeMap::<u16, Vec<WrittenLineUp>>::new();
        for series in scored() {
            let line_up = line_up_of(
                self.team(series.team),
                weeks.entry(series.week).or_default(),
            );
            match series.lane.map(|lane| lane.to_string()) {
                Some(lane) if line_up.lane.is_empty() => line_up.lane = lane,
                Some(lane) => self.changes.has_conflicts |= lane != line_up.lane,
                None => {}
            }
            line_up.series.push(WrittenSeries {
                bowler: series.bowler.map(|name| self.bowler(name).id),
                scores: series.scores.iter().map(ToString::to_string).collect(),
            });
        }
        // Opponents come last, so that new teams are in the order of their own first rows.
        for series in scored() {
            if let Some(opponent) = series.opponent.filter(|name| !name.is_empty()) {
                let (team, opponent) = (self.team(series.team), self.team(opponent));
                let line_up = line_up_of(team, weeks.entry(series.week).or_default());
                self.changes.has_conflicts |= *line_up.opponent.get_or_insert(opponent) != opponent;
            }
        }
        weeks
    }

    /// The week's other line-ups stay, ahead of the new ones.
    fn put(&mut self, new: WrittenWeek) {
        self.changes.weeks.push(new.number);
        let weeks = &mut self.ledger.weeks;
        let old = match weeks.binary_search_by_key(&new.number, |week| week.number) {
            Ok(at) => &mut weeks[at].line_ups,
            Err(at) => return weeks.insert(at, new),
        };
        let successor = |old: &WrittenLineUp| new.line_ups.iter().find(|new| new.team == old.team);
        let is_lost = |old| has_scores(old) && successor(old).is_some_and(|new| new != old);
        if old.iter().any(is_lost) {
            self.changes.replaced_weeks.push(new.number);
        }
        old.retain(|old| successor(old).is_none());
        old.extend(new.line_ups);
    }

    /// An entering average beside the scores only fills an empty field.
    fn take_averages(&mut self, all: &[Series]) {
        let mut kept_averages = BTreeMap::new();
        for series in all {
            let Some((name, offered)) = series.bowler.zip(series.entering) else {
                continue;
            };
            let bowler = self.bowler(name);
            let own = bowler.entering.trim();
            if own.is_empty() {
                bowler.entering = offered.to_string();
            } else if own != offered.to_string() {
                kept_averages.entry(bowler.id).or_insert(KeptAverage {
                    bowler: name.into(),
                    kept: own.into(),
                    offered,
                });
            }
        }
        self.changes.kept_averages = kept_averages.into_values().collect();
    }

    /// Puts each newcomer whom no roster lists on their first team, unless the season has them as a
    /// substitute. Without a season, a team that has no roster takes all who first bowled for it.
    fn find_teams_from(&mut self, first_newcomer: usize) {
        let ledger = &*self.ledger;
        let audit = ledger.audit();
        let season = audit.last_week().and_then(|week| audit.season(week).ok());
        let in_season = season.iter().flat_map(|season| &season.bowlers);
        let is_substitute =
            HashMap::from_iter(in_season.map(|row| (&*row.bowler, row.is_substitute)));
        let first_teams = ledger.first_teams();
        let with_roster = ledger.teams_with_bowlers();
        let team_of = |bowler: &WrittenBowler| {
            if self.listed.contains(&bowler.id) {
                return bowler.team;
            }
            let team = *first_teams.get(&bowler.id)?;
            let is_regular = match is_substitute.get(&*bowler.name) {
                Some(is_substitute) => !is_substitute,
                None => !with_roster.contains(&team),
            };
            is_regular.then_some(team)
        };
        let teams = Vec::from_iter(ledger.bowlers[first_newcomer..].iter().map(team_of));
        for (bowler, team) in self.ledger.bowlers[first_newcomer..].iter_mut().zip(teams) {
            bowler.team = team;
        }
    }
}

/// Adds an empty one if the team has none.
fn line_up_of(team: Id, line_ups: &mut Vec<WrittenLineUp>) -> &mut WrittenLineUp {
    let known = line_ups.iter().rposition(|line_up| line_up.team == team);
    let at = known.unwrap_or_else(|| {
        line_ups.push(WrittenLineUp {
            team,
            ..WrittenLineUp::default()
        });
        line_ups.len() - 1
    });
    &mut line_ups[at]
}

/// A fresh line-up has only its vacancies filled in.
fn has_scores(line_up: &WrittenLineUp) -> bool {
    let bowlers_series = line_up.series.iter().filter(|each| each.bowler.is_some());
    let mut scores = bowlers_series.flat_map(|series| &series.scores);
    scores.any(|score| !score.is_empty())
}

/// Where each name stands among a ledger's teams, or its bowlers. A ledger may hold two spellings
/// of one name, as two people, so the very same spelling comes first.
#[derive(Default)]
struct Directory {
    by_spelling: HashMap<String, usize>,
    by_name: HashMap<Name, usize>,
    len: usize,
}

impl Directory {
    fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut directory = Self::default();
        for name in names {
            directory.push(name);
        }
        directory
    }

    fn push(&mut self, written: &str) -> usize {
        let (name, at) = (as_on_a_sheet(written), self.len);
        self.by_spelling.entry(name.as_str().into()).or_insert(at);
        self.by_name.entry(name).or_insert(at);
        self.len += 1;
        at
    }

    fn find(&self, name: &str) -> Option<usize> {
        let exact = self.by_spelling.get(name);
        exact
            .or_else(|| self.by_name.get(&Name::new(name)))
            .copied()
    }
}

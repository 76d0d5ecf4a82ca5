//! Adds a scorebook's roster and scores to a ledger.

mod changes;
mod directory;
mod strangers;
mod weeks;

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

pub use self::changes::{Changes, KeptAverage};
use self::directory::Directory;
pub use self::strangers::{Alias, Stranger, Subject};
use super::{Id, Ledger, WrittenBowler, WrittenTeam, WrittenWeek};
use crate::league::{Member, Scorebook, Series};

impl Ledger {
    /// Adds what `book` holds, matching teams and bowlers by [`Name`](scorekeep_core::Name). Its roster overrides the
    /// ledger's, and each of its line-ups replaces that team's in that week.
    ///
    /// With `first_week`, its weeks are all moved so that they start there.
    pub fn merge(&mut self, book: &Scorebook, first_week: Option<u16>) -> Changes {
        self.merge_knowing(book, first_week, &[])
    }

    /// Likewise, where some of the book's [strangers](Self::strangers) are the ledger's own.
    pub fn merge_knowing(
        &mut self,
        book: &Scorebook,
        first_week: Option<u16>,
        aliases: &[Alias],
    ) -> Changes {
        self.keep_pairs();
        let (old_teams, old_bowlers) = (self.teams.len(), self.bowlers.clone());
        let all_series = renumbered(book, first_week);
        let mut merger = Merger {
            teams: Directory::of(self.teams.iter().map(|team| &*team.name)),
            bowlers: Directory::of(self.bowlers.iter().map(|bowler| &*bowler.name)),
            last_week: self.audit().last_week().unwrap_or(0),
            ledger: self,
            listed: HashSet::default(),
            changes: Changes::default(),
        };
        aliases.iter().for_each(|alias| merger.learn(alias));
        book.members().for_each(|member| merger.enrol(member));
        for (number, line_ups) in merger.line_ups(&all_series) {
            merger.put(WrittenWeek { number, line_ups });
        }
        merger.take_averages(&all_series);
        merger.take_lists(&all_series);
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
        let wanted = wanted.min(Series::LAST_WEEK);
        let moved = |week: u16| week.saturating_add(wanted).saturating_sub(own);
        for series in &mut all {
            (series.week, series.bowled) = (moved(series.week), series.bowled.map(moved));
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
    /// The last that counted before the merge. A postponed match is taken to be bowled after it.
    last_week: u16,
    changes: Changes,
}

impl Merger<'_> {
    fn learn(&mut self, alias: &Alias) {
        let Ledger { teams, bowlers, .. } = &mut *self.ledger;
        let (directory, mut all): (_, Vec<_>) = match alias.kind {
            Subject::Team => (
                &mut self.teams,
                teams.iter_mut().map(|it| (it.id, &mut it.name)).collect(),
            ),
            Subject::Bowler => (
                &mut self.bowlers,
                bowlers.iter_mut().map(|it| (it.id, &mut it.name)).collect(),
            ),
        };
        if let Some(at) = all.iter().position(|&(id, _)| id == alias.id) {
            directory.alias(&alias.name, at);
            if alias.renames {
                all[at].1.clone_from(&alias.name);
            }
        }
    }

    /// Adds the team if it is new.
    fn team(&mut self, name: &str) -> &mut WrittenTeam {
        let at = self.teams.find(name).unwrap_or_else(|| {
            self.ledger.add_team(name);
            self.teams.push(name)
        });
        &mut self.ledger.teams[at]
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
        if let Some(group) = member.group {
            bowler.group = group.into();
        }
        bowler.left = member.left.or(bowler.left);
        let id = bowler.id;
        let Some(team) = member.team else { return };
        let mut own_team = (!member.is_substitute).then(|| self.team(team));
        if let Some((team, division)) = own_team.as_mut().zip(member.division) {
            team.division = division.into();
        }
        let (own_team, folded) = own_team.map(|team| (team.id, team.left)).unzip();
        // A roster says that a team has folded by saying that each of its bowlers has left.
        self.bowler(member.bowler)
            .left
            .take_if(|last| Some(*last) == folded.flatten());
        match self.listed.insert(id) {
            true => self.bowler(member.bowler).team = own_team,
            false => self.changes.has_conflicts = true,
        }
    }

    /// A division or a group beside the scores only fills an empty field.
    fn take_lists(&mut self, all: &[Series]) {
        let fill = |own: &mut String, offered: &str| {
            if own.trim().is_empty() {
                *own = offered.into();
            }
        };
        for series in all {
            if let Some(division) = series.division {
                fill(&mut self.team(series.team).division, division);
            }
            if let Some((name, group)) = series.bowler.zip(series.group) {
                fill(&mut self.bowler(name).group, group);
            }
        }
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
        let with_roster = ledger.teams_in(0);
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

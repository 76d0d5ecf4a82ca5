//! Names in a scorebook that a ledger lacks, and whom of its own they may stand for.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use foldhash::HashMap;
use scorekeep_core::Name;
use scorekeep_core::spelling::doubts;

use super::{Id, Ledger};
use crate::league::Scorebook;
use crate::league::ledger::rosters::as_on_a_sheet;

/// With more new names than this, the book is another league's.
const MOST_STRANGERS: usize = 100;
/// Stands among a name's weeks for the book's roster.
const ROSTER: u16 = 0;

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Subject {
    /// A bowler.
    Bowler,
    /// A team.
    Team,
}

/// A name that a [merge](Ledger::merge) would add, though it may be another for someone known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stranger {
    /// A team or a bowler.
    pub kind: Subject,
    /// As the book has it.
    pub name: String,
    /// The ledger's teams or bowlers that the book never has beside it, the likeliest first.
    pub candidates: Vec<(Id, String)>,
    /// Whether the first of them is so likely that someone must say.
    pub is_doubtful: bool,
}

/// Says that a name in a scorebook is one of a ledger's teams or bowlers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Alias {
    /// A team or a bowler.
    pub kind: Subject,
    /// As the book has it.
    pub name: String,
    /// Whose it is.
    pub id: Id,
    /// Whether the ledger takes the book's name in place of its own.
    pub renames: bool,
}

/// Where a name stands in a book.
#[derive(Default)]
struct Sightings {
    weeks: BTreeSet<u16>,
    /// The ledger's teams that a bowler is with, or that a team's bowlers belong to.
    company: Vec<Option<Id>>,
}

/// A book's teams or bowlers, as they first appear.
#[derive(Default)]
struct Seen<'a> {
    names: Vec<&'a str>,
    sightings: HashMap<&'a str, Sightings>,
}

/// One of a ledger's teams or bowlers.
struct Known<'a> {
    id: Id,
    name: Name,
    team: Option<Id>,
    sightings: Option<&'a Sightings>,
}

impl Ledger {
    /// The book's new teams and then its new bowlers, if any of the ledger's own could be meant.
    pub fn strangers(&self, book: &Scorebook) -> Vec<Stranger> {
        let entry = |id, name: &str, team| (id, as_on_a_sheet(name), team);
        let teams = Vec::from_iter(
            self.teams
                .iter()
                .map(|it| entry(it.id, &it.name, Some(it.id))),
        );
        let bowlers = Vec::from_iter(
            self.bowlers
                .iter()
                .map(|it| entry(it.id, &it.name, it.team)),
        );
        let [mut team_ids, own_teams] = [&teams, &bowlers]
            .map(|all| HashMap::from_iter(all.iter().map(|(_, name, team)| (name.clone(), *team))));

        let mut seen = Seen::default();
        for (week, team, bowler) in rows(book) {
            seen.add(
                team,
                week,
                bowler.and_then(|name| *own_teams.get(&Name::new(name))?),
            );
        }
        let mut strangers = seen.strangers(Subject::Team, teams);
        // A bowler may have a new name in a team that has one too.
        let renamed = strangers.iter().filter(|team| team.is_doubtful);
        team_ids.extend(renamed.map(|it| (Name::new(&it.name), Some(it.candidates[0].0))));

        let mut seen = Seen::default();
        for (week, team, bowler) in rows(book) {
            seen.add(
                bowler,
                week,
                team.and_then(|name| *team_ids.get(&Name::new(name))?),
            );
        }
        strangers.extend(seen.strangers(Subject::Bowler, bowlers));
        strangers
    }
}

/// The week, the team and the bowler of each of the book's members and series.
fn rows(book: &Scorebook) -> impl Iterator<Item = (u16, Option<&str>, Option<&str>)> {
    let listed = book.members().map(|member| {
        let team = member.team.filter(|_| !member.is_substitute);
        (ROSTER, team, Some(member.bowler))
    });
    listed.chain(book.series().map(|it| (it.week, Some(it.team), it.bowler)))
}

impl<'a> Seen<'a> {
    fn add(&mut self, name: Option<&'a str>, week: u16, company: Option<Id>) {
        let Some(name) = name else { return };
        let sightings = self.sightings.entry(name).or_insert_with(|| {
            self.names.push(name);
            Sightings::default()
        });
        sightings.weeks.insert(week);
        sightings.company.push(company);
    }

    fn strangers(&self, kind: Subject, ledgers: Vec<(Id, Name, Option<Id>)>) -> Vec<Stranger> {
        let mut unknown = HashMap::from_iter(self.names.iter().map(|&it| (Name::new(it), it)));
        let known = ledgers.into_iter().filter(|(_, name, _)| !name.is_empty());
        let known = Vec::from_iter(known.map(|(id, name, team)| Known {
            sightings: unknown.remove(&name).map(|seen| &self.sightings[seen]),
            id,
            name,
            team,
        }));
        if unknown.len() > MOST_STRANGERS {
            return Vec::new();
        }
        let new = self
            .names
            .iter()
            .filter(|name| unknown.contains_key(&Name::new(name)));
        new.filter_map(|name| stranger(kind, name, &self.sightings[name], &known))
            .collect()
    }
}

fn stranger(kind: Subject, name: &str, seen: &Sightings, known: &[Known]) -> Option<Stranger> {
    let own = Name::new(name);
    let is_elsewhere = |it: &&Known| {
        it.sightings
            .is_none_or(|it| it.weeks.is_disjoint(&seen.weeks))
    };
    let likeness = |other: &Known| {
        let together = seen
            .company
            .iter()
            .filter(|&&team| team.is_some() && team == other.team);
        let is_in_its_place = 2 * together.count() >= seen.company.len();
        let has_a_word = || share_a_word(&own, &other.name);
        // A team is known by its bowlers, but anyone may take a bowler's place.
        let is_likely = are_alike(&own, &other.name)
            || match kind {
                Subject::Team => is_in_its_place || has_a_word(),
                Subject::Bowler => is_in_its_place && has_a_word(),
            };
        (is_likely, is_in_its_place)
    };
    let candidates = known.iter().filter(is_elsewhere);
    let mut candidates = Vec::from_iter(candidates.map(|other| (likeness(other), other)));
    candidates.sort_by_key(|&(likeness, _)| Reverse(likeness));
    let ((is_doubtful, _), _) = *candidates.first()?;
    let named = |(_, other): (_, &Known)| (other.id, other.name.as_str().into());
    Some(Stranger {
        kind,
        name: name.into(),
        candidates: candidates.into_iter().map(named).collect(),
        is_doubtful,
    })
}

fn words(name: &Name) -> BTreeSet<&str> {
    let words = name.key().split(|sign: char| !sign.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect()
}

/// Numbers tell `Bowler 1` from `Bowler 2` on purpose.
fn share_a_word(one: &Name, other: &Name) -> bool {
    let [own, others] = [one, other].map(|name| name.key().matches(char::is_numeric));
    own.eq(others) && !words(one).is_disjoint(&words(other))
}

/// Such as `Reyes, Ana`, `Ana Reyes (sub)`, `Ana Reyés` or `Anna Reyes` for `Ana Reyes`.
fn are_alike(one: &Name, other: &Name) -> bool {
    let [own_words, other_words] = [words(one), words(other)];
    own_words.is_subset(&other_words)
        || own_words.is_superset(&other_words)
        || !doubts([one, other].map(|name| (name.as_str(), 1)), "names").is_empty()
}

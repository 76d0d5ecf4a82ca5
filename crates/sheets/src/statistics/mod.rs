//! Each bowler's figures, gathered from entries.

mod bowler;
mod series;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use scorekeep_core::Name;
use scorekeep_core::spelling::look_alikes;
use scorekeep_core::text::{Piece, counted};

pub use self::bowler::{Bowler, Figures, MissedLeave};
use crate::finding::some_of;
use crate::{Entry, Kind};

/// The bowlers of one [`Reader`](crate::Reader)'s files, in the order in which they first bowl.
#[derive(Clone, Debug, Default)]
pub struct League {
    /// One for each name.
    bowlers: Vec<Bowler>,
    /// By each name's hash.
    places: HashMap<u64, usize>,
    /// For the places of names that have bowled for several teams, their games for each.
    by_team: BTreeMap<usize, HashMap<u64, Bowler>>,
    teams: HashMap<u64, Name>,
    /// All the bowlers, if any name turns out to be several people's. Only the last game can show that.
    told_apart: OnceLock<Option<Vec<Bowler>>>,
    games: u64,
    baker_games: u64,
    repeated_games: u64,
}

impl League {
    /// Counts the entry if it is a bowler's own game.
    pub fn add(&mut self, entry: &Entry) {
        self.baker_games += u64::from(entry.kind == Kind::Baker);
        let (Kind::Bowled, Some(total)) = (entry.kind, entry.total) else {
            return;
        };
        if entry.is_repeat {
            self.repeated_games += 1;
            return;
        }
        let place = match self.places.get(&entry.label.id) {
            Some(&place) => place,
            None => self.add_name(entry),
        };
        let is_other_team = self.bowlers[place].team != entry.side.id && !entry.bowler.is_empty();
        if is_other_team || self.by_team.contains_key(&place) {
            self.add_for_team(place, entry, total);
        }
        self.bowlers[place].add(entry, total);
        self.games += 1;
        self.told_apart.take();
    }

    /// Returns its place.
    #[cold]
    fn add_name(&mut self, entry: &Entry) -> usize {
        let place = self.bowlers.len();
        self.places.insert(entry.label.id, place);
        self.bowlers.push(Bowler::new(entry, self.games));
        self.teams
            .entry(entry.side.id)
            .or_insert_with(|| entry.side.name.clone());
        place
    }

    #[inline(never)]
    fn add_for_team(&mut self, place: usize, entry: &Entry, total: u16) {
        let so_far = &self.bowlers[place];
        let first = || HashMap::from_iter([(so_far.team, so_far.clone())]);
        let own = self.by_team.entry(place).or_insert_with(first);
        let bowler = own.entry(entry.side.id).or_insert_with(|| {
            self.teams
                .entry(entry.side.id)
                .or_insert_with(|| entry.side.name.clone());
            Bowler::new(entry, self.games)
        });
        bowler.add(entry, total);
    }

    /// Everyone who has bowled. One name on two teams in one night is two bowlers.
    pub fn bowlers(&self) -> &[Bowler] {
        let told_apart = self.told_apart.get_or_init(|| self.tell_apart());
        told_apart.as_ref().unwrap_or(&self.bowlers)
    }

    /// The places of the names that were on two teams in one night.
    fn shared_names(&self) -> Vec<usize> {
        let have_met = |own: &HashMap<u64, Bowler>| {
            let mut seen = HashSet::default();
            let mut nights = own
                .values()
                .flat_map(|bowler| HashSet::from_iter(&bowler.nights));
            nights.any(|night| !seen.insert(night))
        };
        let shared = self.by_team.iter().filter(|(_, own)| have_met(own));
        shared.map(|(&place, _)| place).collect()
    }

    fn tell_apart(&self) -> Option<Vec<Bowler>> {
        let shared = Some(self.shared_names()).filter(|shared| !shared.is_empty())?;
        let mut all = Vec::new();
        for (place, whole) in self.bowlers.iter().enumerate() {
            if shared.binary_search(&place).is_err() {
                all.push(whole.clone());
                continue;
            }
            for mut bowler in self.by_team[&place].values().cloned() {
                bowler.name = match self.teams[&bowler.team].as_str() {
                    "" => whole.name.clone(),
                    team => format!("{} ({team})", whole.name).into(),
                };
                all.push(bowler);
            }
        }
        all.sort_by_key(|bowler| bowler.first_game);
        Some(all)
    }

    /// On names that several bowlers share or that look alike, and on the games that are in nobody's figures.
    pub fn notes(&self) -> Vec<String> {
        let shared = self.shared_names().into_iter();
        let names = some_of(shared.map(|place| Piece::new(self.bowlers[place].name()).quoted()));
        let shared = (!names.is_empty()).then(|| {
            format!("a name that is on two teams in one night is taken for a bowler of each team: {names}")
        });
        let alike = look_alikes(self.bowlers.iter().map(Bowler::name));
        let alike = alike.iter().map(|pair| pair.note("bowlers"));
        shared
            .into_iter()
            .chain(alike)
            .chain(self.left_out())
            .collect()
    }

    fn left_out(&self) -> Option<String> {
        let unfinished = self
            .bowlers
            .iter()
            .map(|bowler| bowler.stats().unfinished())
            .sum();
        let kinds = [
            (unfinished, "unfinished game"),
            (self.baker_games, "Baker game"),
            (self.repeated_games, "repeated game"),
        ];
        let games = kinds.into_iter().filter(|&(count, _)| count > 0);
        let games = Vec::from_iter(games.map(|(count, kind)| counted(count, kind)));
        (!games.is_empty()).then(|| format!("the figures leave out {}", games.join(" and ")))
    }
}

//! The sums of several games.

use std::cmp::Reverse;
use std::collections::HashMap;

use scorekeep_core::{Name, spelling};

use super::game::Game;
use super::standings::Standing;
use super::table_rules::TableRules;

/// Each player's sum over any number of games, which it does not keep. The spellings of a
/// name are one player.
///
/// ```
/// use scorekeep_mahjong::riichi::table::{Game, Night, TableRules};
///
/// let mut night = Night::default();
/// for sheet in ["players Ana, Ben, Cy, Dee\nend", "players Eve, ANA, Ben, Cy\nend"] {
///     night.add(&Game::from_sheet(sheet, &TableRules::TENHOU)?);
/// }
/// let best = night.sums()[0];
/// assert_eq!((best.name(), best.games(), best.result()), ("Ana", 2, 40.0));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Night {
    sums: Vec<Sum>,
    index_by_name: HashMap<Name, usize>,
    games: u64,
    unfinished: u64,
    /// Those of the first game that counts.
    rules: Option<TableRules>,
    has_other_rules: bool,
}

/// One player's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    name: String,
    places: [u64; 4],
    result_in_parts: i64,
}

impl Night {
    /// Counts a game. An unfinished one is in no sum.
    pub fn add(&mut self, game: &Game) {
        if game.end().is_none() {
            self.unfinished += 1;
            return;
        }
        self.games += 1;
        self.has_other_rules |= self.rules.get_or_insert(*game.rules()) != game.rules();
        for standing in game.standings() {
            let name = game.name(standing.player());
            let index = *self
                .index_by_name
                .entry(Name::new(name))
                .or_insert_with(|| {
                    self.sums.push(Sum {
                        name: name.into(),
                        places: [0; 4],
                        result_in_parts: 0,
                    });
                    self.sums.len() - 1
                });
            let sum = &mut self.sums[index];
            sum.places[usize::from(standing.place()) - 1] += 1;
            sum.result_in_parts += standing.result_in_parts();
        }
    }

    /// How many games are in the sums.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many more were not over.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// A note for each name that may be a slip for another, and on games whose rules differ.
    pub fn doubts(&self) -> Vec<String> {
        let names = self
            .sums
            .iter()
            .map(|sum| (sum.name(), sum.games() as usize));
        let doubts = spelling::doubts(names, "players").into_iter();
        let mixed = (self.has_other_rules)
            .then(|| "the sums are of games that were played under different rules".into());
        doubts.map(|(_, note)| note).chain(mixed).collect()
    }

    /// From the best result down.
    pub fn sums(&self) -> Vec<&Sum> {
        let mut sums = Vec::from_iter(&self.sums);
        sums.sort_by_key(|sum| Reverse(sum.result_in_parts));
        sums
    }
}

impl Sum {
    /// As it was first written.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many games they played.
    pub fn games(&self) -> u64 {
        self.places.iter().sum()
    }

    /// How often they came first, second, third and fourth.
    pub fn places(&self) -> [u64; 4] {
        self.places
    }

    /// The sum of their results.
    pub fn result(&self) -> f64 {
        Standing::in_units(self.result_in_parts)
    }
}

//! Each bowler's figures over the games that an export would hold.

use std::collections::BTreeMap;

use scorekeep_bowling::{Rules, Stats};
use scorekeep_core::{Error, Name};
use scorekeep_explain::bowling::figures_table;
use scorekeep_explain::document::Block;
use serde::Serialize;

use super::export::{Export, ExportedGame};
use super::played::replay;
use super::series::{self, Place};
use super::variant;
use crate::Fault;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BowlerStatistics {
    name: String,
    /// The other ways in which it was written, whose games are counted here too.
    other_spellings: Vec<String>,
    /// The oldest first.
    totals: Vec<u16>,
    average: Option<u16>,
    figures: Block,
}

/// In the order of the alphabet, each under the spelling of their first game.
pub fn statistics(Export { variant, games }: Export) -> Result<Vec<BowlerStatistics>, Fault> {
    let rules = variant::named(&variant)?.rules;
    let mut games_by_bowler = BTreeMap::<String, Vec<Placed>>::new();
    for (game, place) in games.iter().zip(series::places(&games)) {
        let bowler = Name::new(&game.name).key().into();
        games_by_bowler
            .entry(bowler)
            .or_default()
            .push((game, place));
    }
    let of_bowler = |games: &Vec<_>| Ok(BowlerStatistics::new(rules, games)?);
    games_by_bowler.values().map(of_bowler).collect()
}

/// A game, with its place in a series.
type Placed<'a> = (&'a ExportedGame, Place<'a>);

impl BowlerStatistics {
    fn new(rules: Rules, games: &[Placed]) -> Result<Self, Error> {
        let mut stats = Stats::default();
        let mut totals = Vec::new();
        let mut spellings = Vec::new();
        for series in games.chunk_by(|_, (_, next)| next.game > 1) {
            for (game, _) in series {
                if !spellings.contains(&game.name) {
                    spellings.push(game.name.clone());
                }
                let card = replay(rules, &game.balls)?;
                stats.add_card(&card);
                totals.push(card.game().total());
            }
            stats.end_series();
        }
        Ok(Self {
            name: spellings.remove(0),
            other_spellings: spellings,
            totals,
            average: stats.average(),
            figures: figures_table(&stats).into(),
        })
    }
}

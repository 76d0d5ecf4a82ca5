//! Each bowler's figures over the games that an export would hold.

use scorekeep_bowling::Stats;
use scorekeep_explain::bowling::figures_table;
use scorekeep_explain::document::Block;
use serde::Serialize;

use super::export::{Export, ExportedGame};
use super::played::replay;
use super::variant;
use crate::Fault;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BowlerStatistics {
    name: String,
    /// The oldest first.
    totals: Vec<u16>,
    average: Option<u16>,
    figures: Block,
}

pub fn statistics(Export { variant, mut games }: Export) -> Result<Vec<BowlerStatistics>, Fault> {
    let rules = variant::named(&variant)?.rules;
    let bowler = |game: &ExportedGame| game.name.to_lowercase();
    games.sort_by_cached_key(bowler);

    let mut bowlers = Vec::new();
    for own_games in games.chunk_by(|one, next| bowler(one) == bowler(next)) {
        let mut stats = Stats::default();
        let mut totals = Vec::new();
        for series in own_games.chunk_by(|one, next| one.date == next.date) {
            for game in series {
                let card = replay(rules, &game.balls)?;
                stats.add_card(&card);
                totals.push(card.game().total());
            }
            stats.end_series();
        }
        bowlers.push(BowlerStatistics {
            name: own_games[0].name.clone(),
            totals,
            average: stats.average(),
            figures: figures_table(&stats).into(),
        });
    }
    Ok(bowlers)
}

//! A review as the command's JSON.

use serde::{Serialize, Serializer, ser};

use super::field::Context;
use crate::riichi::log::{Turn, View};
use crate::riichi::review::{Loss, Review, horizon};
use crate::riichi::rules::Rules;

#[derive(Serialize)]
struct ReviewJson<'a> {
    player: &'a str,
    discards: usize,
    judged: usize,
    slips: Vec<SlipJson>,
}

#[derive(Serialize)]
struct SlipJson {
    round: String,
    honba: u64,
    turn: usize,
    hand: String,
    tile: String,
    better: String,
    kind: &'static str,
    cost: f64,
}

impl View {
    /// All that the advice takes beside the [hand](Self::hand), as a review gives it.
    pub fn context(&self, rules: &Rules) -> Context {
        Context {
            situation: self.situation(),
            seen: self.seen(),
            horizon: horizon(self),
            rules: *rules,
        }
    }
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let slip = |(turn, loss): (&Turn, &Loss)| {
            Ok(SlipJson {
                round: turn.view.deal.to_string(),
                honba: turn.view.deal.honba(),
                turn: turn.number(),
                hand: turn.view.hand().map_err(ser::Error::custom)?.to_string(),
                tile: turn.tile.to_string(),
                better: loss.better.to_string(),
                kind: loss.kind(),
                cost: loss.cost(),
            })
        };
        let json = ReviewJson {
            player: self.name(),
            discards: self.discards().len(),
            judged: self.judged(),
            slips: self
                .slips()
                .into_iter()
                .map(slip)
                .collect::<Result<_, S::Error>>()?,
        };
        json.serialize(serializer)
    }
}

//! The opponents in riichi, and what each discard risks against them.

use scorekeep_explain::Answer;
use scorekeep_explain::document::Document;
use scorekeep_explain::riichi::{Advice, chance, danger_in_words, reasons, safest};
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{self, Danger, Hand, Risk};
use serde::Serialize;

use super::entered::Entered;
use crate::verdict::Verdict;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DangerView {
    /// The safest first.
    tiles: Vec<TileDanger>,
    working: Document,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TileDanger {
    tile: String,
    chance: String,
    why: String,
    is_safe: bool,
}

impl TileDanger {
    pub fn of(risk: &Risk) -> Self {
        Self {
            tile: risk.tile().to_string(),
            chance: chance(risk.chance()),
            why: reasons(risk),
            is_safe: risk.chance() == 0.0,
        }
    }
}

/// The danger of a whole hand's tiles.
pub struct Defence(Advice<Danger>);

impl Defence {
    /// There is none with nobody in riichi. Any other fault is the verdict's to tell.
    pub fn of(entered: &Entered, context: &Context) -> Option<Self> {
        let hand = Hand::new(&entered.hand.closed, &entered.hand.calls).ok()?;
        Advice::ask(riichi::danger, hand, context).ok().map(Self)
    }

    pub fn view(&self) -> DangerView {
        DangerView {
            tiles: self.0.found.tiles().iter().map(TileDanger::of).collect(),
            working: self.0.working(),
        }
    }

    /// Puts each discard's danger beside its gain, and that of the first in the headline.
    pub fn mark(&self, verdict: &mut Verdict) {
        for (at, offer) in verdict.discards.iter_mut().enumerate() {
            let tile = offer.discard.tile.parse::<Tile>().ok();
            let Some(risk) = tile.and_then(|tile| self.0.risk(tile)) else {
                continue;
            };
            offer.danger = danger_in_words(risk);
            if at == 0 {
                verdict.headline.detail += &self.in_a_headline(risk);
            }
        }
    }

    /// `. Danger 3.1%. Safest: 4p, at 0%`, or the first part alone if no tile is safer.
    fn in_a_headline(&self, risk: &Risk) -> String {
        let danger = &self.0.found;
        let mut words = format!(". Danger {}", chance(risk.chance()));
        if risk.chance() > danger.tiles()[0].chance() {
            words += &format!(". {}", safest(danger));
        }
        words.trim_end_matches('.').into()
    }
}

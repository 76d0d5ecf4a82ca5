//! Riichi wins, and hands that are still in play.

mod comment;
mod discards;
mod groups;
mod in_force;
mod line;
mod odds;
mod points;
mod score;
mod shanten;
pub mod table;
mod waits;

use scorekeep_core::Error;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{Hand, Rules, Seen, Situation, Yaku};
use serde::Serialize;

pub use comment::comment_note;
pub use discards::discard_headline;
pub use in_force::{in_force, rules_in_brief, setting};
pub use odds::{MODEL, chance, odds_headline};
pub use points::Points;
pub use waits::discard_outlook;

/// One of the library's questions about a hand in play, such as `riichi::waits`.
pub type Advisor<T> = fn(&Hand, &Situation, &Seen, &Rules) -> Result<T, Error>;

/// What the library says of a hand in play, with what it takes to draw that.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Advice<T> {
    /// The library's answer.
    pub found: T,
    /// The hand that was asked about.
    #[serde(skip)]
    pub hand: Hand,
    /// The rules that it was asked under.
    #[serde(skip)]
    pub rules: Rules,
}

impl<T> Advice<T> {
    /// Puts the question to the library.
    #[inline]
    pub fn ask(advisor: Advisor<T>, hand: Hand, context: &Context) -> Result<Self, Error> {
        Ok(Self {
            found: advisor(&hand, &context.situation, &context.seen, &context.rules)?,
            hand,
            rules: context.rules,
        })
    }
}

/// Such as `menzen tsumo`.
fn yaku_name(yaku: Yaku) -> String {
    yaku.id().replace('_', " ")
}

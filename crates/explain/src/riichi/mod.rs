//! Riichi wins, and hands that are still in play.

pub mod club;
mod comment;
mod danger;
mod discards;
mod groups;
mod in_force;
mod line;
mod odds;
mod points;
pub mod review;
mod score;
mod shanten;
pub mod table;
mod waits;

use scorekeep_core::Error;
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{
    self, Danger, Discards, Hand, Odds, Risk, Rules, Seen, Shanten, Situation, Waits, WithDanger,
    Yaku,
};
use serde::{Serialize, Serializer};

pub use comment::comment_note;
pub use danger::{danger_in_words, reason, reasons, safest};
pub use discards::discard_headline;
pub use in_force::{in_force, rules_in_brief, setting};
pub use odds::{MODEL, chance, odds_headline};
pub use points::Points;
pub use waits::discard_outlook;

/// One of the library's questions about a hand in play, such as `riichi::waits`.
pub type Advisor<T> = fn(&Hand, &Situation, &Seen, &Rules) -> Result<T, Error>;

/// What the library says of a hand in play, with what it takes to draw that.
pub struct Advice<T> {
    /// The library's answer.
    pub found: T,
    /// The hand that was asked about.
    pub hand: Hand,
    /// The rules that it was asked under.
    pub rules: Rules,
    /// That of the hand's tiles, if an opponent is in riichi.
    pub danger: Option<Danger>,
}

impl<T> Advice<T> {
    /// Puts the question to the library.
    #[inline]
    pub fn ask(
        advisor: impl FnOnce(&Hand, &Situation, &Seen, &Rules) -> Result<T, Error>,
        hand: Hand,
        context: &Context,
    ) -> Result<Self, Error> {
        let Context {
            situation,
            seen,
            rules,
            ..
        } = context;
        Ok(Self {
            found: advisor(&hand, situation, seen, rules)?,
            danger: match seen.against.is_empty() {
                true => None,
                false => Some(riichi::danger(&hand, situation, seen, rules)?),
            },
            hand,
            rules: *rules,
        })
    }

    /// The danger of throwing `tile`, if an opponent is in riichi.
    pub fn risk(&self, tile: Tile) -> Option<&Risk> {
        self.danger.as_ref()?.of(tile)
    }
}

/// Gives each kind of advice the library's JSON.
macro_rules! serialize_as {
    ($($($found:ty),+ => |$advice:ident| $json:expr;)*) => {$($(
        impl Serialize for Advice<$found> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $advice = self;
                $json.serialize(serializer)
            }
        }
    )+)*};
}

serialize_as! {
    Shanten, Waits, Danger => |advice| advice.found;
    Discards, Odds => |advice| WithDanger(&advice.found, advice.danger.as_ref());
}

/// Such as `menzen tsumo`.
fn yaku_name(yaku: Yaku) -> String {
    yaku.id().replace('_', " ")
}

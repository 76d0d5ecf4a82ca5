//! Riichi mahjong: what a winning hand is worth and who pays, and how far any other hand is.
//!
//! ```
//! use scorekeep_mahjong::riichi::{self, Flag, Rules, Situation};
//!
//! let mut situation = Situation::default();
//! situation.flags.insert(Flag::Riichi);
//! situation.dora = "1m".parse()?;
//!
//! let score = riichi::score(&"234567m22345p678s".parse()?, &situation, &Rules::TENHOU)?;
//! let value = score.value();
//! assert_eq!((value.points(), value.han(), value.fu()), (7700, Some(4), Some(30)));
//! assert!(score.yaku().map(|(yaku, _)| yaku.id()).eq(["riichi", "pinfu", "tanyao", "dora"]));
//! # Ok::<(), scorekeep_mahjong::Error>(())
//! ```

mod ahead;
mod call;
mod draft;
mod format;
mod fu;
mod hand;
mod hints;
mod indicators;
mod judge;
mod legality;
mod parse;
mod payments;
mod pile;
mod reading;
mod rules;
mod score;
mod sets;
mod situation;
mod value;
mod yaku;

pub use ahead::{
    Discard, Discards, Draw, Prospect, Seen, Shanten, Tally, TileSet, Waits, discards, shanten,
    shapes, waits,
};
pub use call::Call;
#[doc(hidden)]
pub use draft::Draft;
#[cfg(feature = "serde")]
pub use format::Request;
pub use fu::{FuItem, FuSource};
pub use hand::Hand;
pub use indicators::Indicators;
pub use payments::{Payer, Payment};
pub use reading::{Group, GroupKind, Reading, Wait};
pub use rules::{PaoCovers, Renhou, Rules};
pub use score::{Score, score, scores};
pub use situation::{Flag, Flags, Situation, Wind};
pub use value::{Limit, Value, points};
pub use yaku::Yaku;

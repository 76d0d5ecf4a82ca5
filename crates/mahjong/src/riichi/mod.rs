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

// A folder imports only from the rows below its own:
//
//     format
//     review
//     club    log
//     danger  odds    table
//     advice
//     score   shanten
//     hand    rules
//     tiles
mod advice;
pub mod club;
mod danger;
mod format;
mod hand;
#[cfg(feature = "serde")]
pub mod log;
mod odds;
#[cfg(feature = "serde")]
pub mod review;
mod rules;
mod score;
mod shanten;
pub mod table;
mod tiles;

pub use advice::{
    Discard, Discards, Draw, RedFive, Seen, Waits, check_furiten, discards, shanten, waits,
};
pub use danger::{Danger, Reason, Risk, Shape, Threat, Weights, danger};
pub use format::fields;
#[cfg(feature = "serde")]
pub use format::{GameFile, Request, SheetReader, Told, WithDanger, Written};
pub use hand::{Call, Draft, Group, GroupKind, Hand, Reading, Wait};
pub use odds::{Choice, Figures, Horizon, Odds, Plan, odds, odds_with_plan};
pub use rules::{Flag, Flags, PaoCovers, PaoHonba, Renhou, Rules, Situation, Yaku};
pub use score::{
    FuItem, FuSource, Limit, Payer, Payment, Score, Size, Value, points, score, scores,
};
#[cfg(feature = "toml")]
/// A rules file as it is stored, which gives [`Rules`] or [`table::TableRules`].
///
/// ```
/// use scorekeep_mahjong::riichi::{Rules, RulesFile};
///
/// let file = RulesFile::decode(b"base = \x93majsoul\x94\r\n")?;
/// assert_eq!((file.text(), file.rules()?), ("base = “majsoul”\n", Rules::MAJSOUL));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub use scorekeep_core::rules_file::RulesFile;
pub use shanten::{Prospect, Shanten, Tally, shapes};
pub use tiles::{Indicators, TileSet, Wind};

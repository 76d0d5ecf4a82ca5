//! What is settled before a hand is looked at: the rule book, the yaku and the situation.

mod flags;
pub(crate) mod legality;
mod options;
mod situation;
mod tiles_in_play;
mod yaku;
mod yaku_set;

pub use flags::{Flag, Flags};
pub use options::{PaoCovers, PaoHonba, Renhou, Rules};
pub use situation::Situation;
pub(crate) use tiles_in_play::{check_in_play, tiles_in_play};
pub use yaku::Yaku;
pub(crate) use yaku_set::YakuSet;

//! One-suit mahjong: 14 tiles numbered 1 to 9 win as four sets and a pair, and score 5 to 8.

mod condition;
mod draft;
mod hand;
#[cfg(feature = "serde")]
mod json;
mod reading;
mod tiles;
mod waits;

pub use condition::Condition;
pub use draft::{Discard, Draft};
pub use hand::Hand;
pub use reading::Reading;
pub use waits::{Wait, WaitingHand};

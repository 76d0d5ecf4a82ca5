//! How likely a tile is to deal in to a riichi.
//!
//! `waits` lists what the unseen tiles still allow, `weights` makes a chance of their counts, and
//! `reason` names it as a player would.

mod answer;
mod reason;
mod waits;
mod weights;

pub use answer::{Danger, Risk, Threat, danger};
pub use reason::Reason;
pub use waits::Shape;
pub use weights::Weights;

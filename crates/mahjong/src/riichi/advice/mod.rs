//! What a hand in play needs, given the tiles in sight: its waits and its discards.

mod discards;
mod furiten;
mod position;
mod waits;

pub use discards::{Discard, Discards, discards};
pub use furiten::check_furiten;
pub(crate) use position::{Position, dora_han};
pub use position::{Seen, shanten};
pub use waits::{Draw, RedFive, Waits, waits};

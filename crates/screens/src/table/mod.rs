//! The Table screen, which keeps the score of a game of riichi.
//!
//! The page keeps a game's hands and rulings as lines of a sheet, in which the players are called 1 to 4. It
//! sends them all with each question, so a correction needs no code of its own.

mod adjust;
mod draft;
mod entry;
mod night;
mod replay;
mod ruling;
mod sizes;
mod view;

pub use adjust::adjust;
pub use draft::draft;
pub use night::night;
pub(crate) use replay::{Replay, StoredGame};
pub use ruling::ruling;
pub use view::{view, working};

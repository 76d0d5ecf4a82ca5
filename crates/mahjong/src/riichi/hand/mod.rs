//! A player's tiles, how they are written, and how they fall into sets. No rule set matters here.

mod call;
mod checked;
mod draft;
mod group;
mod parse;
mod quick;
mod reading;
mod shape;
pub(crate) mod split;

pub use call::Call;
pub use checked::Hand;
pub(crate) use checked::WINNING_SIZE;
pub use draft::Draft;
pub(crate) use group::triplet_fu;
pub use group::{Group, GroupKind};
pub use reading::Reading;
pub(crate) use shape::Shape;
pub use shape::Wait;

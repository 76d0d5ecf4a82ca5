//! Sets and piles of tiles, as types.

mod ascii;
mod few;
mod indicators;
mod pile;
mod red_fives;
mod tile_set;
mod wind;

pub(crate) use ascii::quick_tiles;
pub(crate) use few::Few;
pub use indicators::Indicators;
pub(crate) use pile::Pile;
pub(crate) use red_fives::RedFives;
pub use tile_set::TileSet;
pub use wind::Wind;

//! The riichi odds: how fast they are, and how near they come to real play.

pub mod speed;
pub mod walls;

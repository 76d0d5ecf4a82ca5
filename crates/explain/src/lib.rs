//! How each answer comes about, worded once for the command, the Python module and the page.
//!
//! This crate has no API: its items serve scorekeep's own crates and may change in any release.
//! Its text has ANSI styles, which the caller strips where they are not wanted.
#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod bowling;
pub mod lane;
#[doc(hidden)]
pub mod leave;
#[doc(hidden)]
pub mod one_suit;
#[doc(hidden)]
pub mod riichi;
#[doc(hidden)]
pub mod shelf;
#[doc(hidden)]
pub mod style;
mod tiles;

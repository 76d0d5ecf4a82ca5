//! Every answer in words, written once for the command, the Python module and the page.
//!
//! An [`Answer`] gives its working as a [`Document`](document::Document), which [`terminal`] draws
//! as text and the page as HTML.
//!
//! This crate has no API: its items serve scorekeep's own crates and may change in any release.
#![doc(hidden)]
#![forbid(unsafe_code)]

mod answer;
pub mod bowling;
mod buffer;
mod csv;
pub mod document;
mod html;
pub mod league;
pub mod one_suit;
pub mod riichi;
pub mod sheets;
pub mod shelf;
pub mod terminal;

pub use answer::{Answer, Headline};
pub use buffer::Buffer;

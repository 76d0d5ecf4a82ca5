//! Every answer in words, written once for the command, the Python module and the page.
//!
//! An [`Answer`] gives its working as a [`Document`](document::Document), which [`terminal`] draws
//! as text and the page as HTML. A sheet to print or save is a [`Report`](document::Report), which
//! is drawn as text, HTML, CSV or, with the `xlsx` feature, a workbook. No drawing knows a game.
//!
//! The crate serves scorekeep's own front ends, and may change in any release.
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
mod words;
#[cfg(feature = "xlsx")]
mod xlsx;

pub use answer::{Answer, Headline};
pub use buffer::Buffer;

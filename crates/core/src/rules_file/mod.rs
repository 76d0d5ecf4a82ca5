//! Rules files, for a league and for riichi alike. Users keep them, so every later release must
//! read each format.
//!
//! A game declares its [`Key`]s and says what their values mean. All else is here: the TOML as
//! people type it, the format's version, unknown keys, and writing a file or changing one.

#[cfg(feature = "rules-file")]
mod file;
mod key;
#[cfg(feature = "rules-file")]
mod typed;
#[cfg(feature = "rules-file")]
mod write;

#[cfg(feature = "rules-file")]
pub use file::{FromRulesFile, RulesFile, Setting};
pub use key::Key;
#[cfg(feature = "rules-file")]
pub use write::{Entry, write};

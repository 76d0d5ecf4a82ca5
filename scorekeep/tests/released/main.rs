//! Programs written against each release, which every later one must still run.
//!
//! Never edit a release's folder: `SHA256SUMS` holds it still. A new release gets a new folder.

mod command;
#[path = "902c5f8/library.rs"]
#[rustfmt::skip]
#[allow(warnings, reason = "it can't be changed to suit a later lint")]
mod library_902c5f8;

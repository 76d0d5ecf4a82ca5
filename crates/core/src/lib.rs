//! What scorekeep's rule crates share: one [`Error`] type, with its [`Code`] and [`Hint`].
//!
//! Each rule crate exports them, so programs need not depend on this one. Its hidden module
//! serves scorekeep's own crates and may change in any release.
#![forbid(unsafe_code)]

mod error;
mod hint;
#[doc(hidden)]
pub mod text;

pub use error::{Code, Error};
pub use hint::Hint;

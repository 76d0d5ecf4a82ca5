//! What each screen of the page shows, and what each tap does.
//!
//! A screen is a module of questions. A question is a function from a request to a value or a
//! [`Fault`], and keeps nothing between calls. Its value says what may be tapped next and what that
//! would write, so that the page itself knows no rule and no notation.
//!
//! `web/engines` lists the questions that the page may ask. TypeScript sees all of this crate's
//! requests and values in one namespace, so no two of them may share a name.

#![forbid(unsafe_code)]

pub mod bowling;
pub mod club;
mod fault;
mod house_rules;
pub mod league;
pub mod one_suit;
mod question;
pub mod review;
pub mod riichi;
pub mod shelf;
pub mod table;
mod tap;
mod verdict;

pub use fault::Fault;
pub use question::ask;

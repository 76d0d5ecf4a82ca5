//! The Club screen, which runs a riichi tournament or a season.
//!
//! The page keeps a club as JSON, and sends that text with each question. Each change is a question
//! too, whose answer is the new text.

mod arrivals;
mod edit;
mod members;
mod papers;
mod rounds;
mod stored;
mod tally;
mod view;

use scorekeep_core::Error;

pub use self::arrivals::import;
pub use self::edit::edit;
pub use self::papers::{paper, record};
use self::stored::Club;
pub use self::view::view;
use crate::Fault;

/// Makes a question of `respond`, whose request comes after the club's stored text.
pub fn about<Q, A>(
    respond: fn(Club, Q) -> Result<A, Error>,
) -> impl Fn((String, Q)) -> Result<A, Fault> {
    move |(text, request)| Ok(respond(Club::from_json(&text)?, request)?)
}

/// The stored text of a club that has nothing in it.
pub fn blank((): ()) -> Result<String, Fault> {
    Ok(Club::default().to_json())
}

//! The League screen.
//!
//! The page keeps a [`Ledger`] as JSON, edits its fields, and sends that text with each question.
//! A question fails only if the text can't be read, or if it needs a week that [`review`] has not
//! promised.

mod cards;
mod export;
mod import;
mod line_ups;
mod mistake;
mod notation;
mod reading;
mod results;
mod review;
mod rules;
mod sheet;

use scorekeep_bowling::league::ledger::Ledger;
use scorekeep_core::Error;

use crate::Fault;
pub use export::export_files;
pub use import::{Importer, example};
pub use line_ups::{find_bowlers, next_week, with_match};
pub use review::review;
pub use rules::{adjustment_fields, rule_fields};
pub use sheet::{next_season, sheet, sheet_file, working};

/// Makes a question of `respond`, whose request comes after the ledger's stored text.
pub fn about<Q, A>(
    respond: fn(&Ledger, Q) -> Result<A, Error>,
) -> impl Fn((String, Q)) -> Result<A, Fault> {
    move |(text, request)| Ok(respond(&Ledger::from_json(&text)?, request)?)
}

/// The stored text of a league that has nothing in it.
pub fn blank((): ()) -> Result<String, Fault> {
    Ok(Ledger::default().to_json())
}

/// The league as its next edit must start from: in today's format, and with the pairs of its bowled
/// weeks written down.
pub fn editable(ledger: &Ledger, (): ()) -> Result<Ledger, Error> {
    let mut ledger = ledger.clone();
    ledger.keep_pairs();
    Ok(ledger)
}

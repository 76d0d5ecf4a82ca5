//! The League screen.
//!
//! The page keeps a `League` as JSON, with every field as it was typed, and sends that text with
//! each question. A question fails only if the text can't be read, or if it needs a sheet that
//! `review` has not promised.

mod book;
mod export;
mod import;
#[expect(clippy::module_inception)]
mod league;
mod merge;
mod mistake;
mod next_week;
mod notation;
mod reading;
mod review;
mod rules;
mod sheet;

use scorekeep_core::{Code, Error};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Fault;
pub use export::files as export_files;
pub use import::{Importer, example};
use league::League;
pub use next_week::{fresh_lineup, next_week};
pub use review::review;
pub use rules::fields as rule_fields;
pub use sheet::{file as sheet_file, view as sheet, working};

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|cause| Error::new(Code::Syntax, cause.to_string()))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an answer has only strings as keys")
}

/// Makes a question of `respond`, whose request comes after the league's stored text.
pub fn about<Q, A>(
    respond: fn(&League, Q) -> Result<A, Error>,
) -> impl Fn((String, Q)) -> Result<A, Fault> {
    move |(league, request)| Ok(respond(&League::read(&league)?, request)?)
}

pub fn blank((): ()) -> Result<String, Fault> {
    Ok(to_json(&League::default()))
}

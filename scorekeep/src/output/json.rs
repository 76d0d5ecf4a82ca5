//! The JSON that is the command's own, and no answer's.

use scorekeep_core::Error;
use serde::Serialize;
use serde_json::value::RawValue;

use super::Place;

/// An answer or an error, with the `"id"` of its request.
#[derive(Serialize)]
pub struct Identified<'a, T> {
    pub id: &'a RawValue,
    #[serde(flatten)]
    pub value: &'a T,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum JsonError {
    Error {
        code: &'static str,
        line: u64,
        column: u64,
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        help: Option<String>,
    },
}

impl JsonError {
    pub fn new(error: &Error, place: &Place) -> Self {
        Self::Error {
            code: error.code().as_str(),
            line: place.line,
            column: place.column,
            message: error.to_string(),
            help: super::help(error),
        }
    }
}

//! What the page's League screen asks of the rule crates.
//!
//! The page keeps a `League` as JSON, with every field as it was typed, and sends that text with
//! each question. A question throws only if the text can't be read, or if it needs a sheet that
//! `review` has not promised.

mod book;
mod export;
mod import;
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
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use league::League;

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|cause| Error::new(Code::Syntax, cause.to_string()))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an answer has only strings as keys")
}

macro_rules! questions {
    ($($name:ident => $respond:path,)*) => {$(
        #[wasm_bindgen]
        pub fn $name(league: &str, request: &str) -> Result<String, JsError> {
            Ok(to_json(&$respond(&League::read(league)?, from_json(request)?)?))
        }
    )*};
}

questions! {
    review => review::review,
    rule_fields => rules::fields,
    next_week => next_week::next_week,
    fresh_lineup => next_week::fresh_lineup,
    sheet => sheet::view,
    sheet_file => sheet::file,
    working => sheet::working,
    export_files => export::files,
}

#[wasm_bindgen]
pub fn blank() -> String {
    to_json(&League::default())
}

#[wasm_bindgen]
pub fn example() -> String {
    import::example()
}

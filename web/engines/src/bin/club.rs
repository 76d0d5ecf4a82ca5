use scorekeep_screens::club::{self, about};
use scorekeep_screens::{ask, table};
use wasm_bindgen::prelude::wasm_bindgen;

scorekeep_engines::questions! {
    blank => club::blank,
    view => about(club::view),
    edit => about(club::edit),
    paper => about(club::paper),
    record => about(club::record),
    adjust => table::adjust,
}

/// As a question about a club and a file's name, but a file's bytes don't travel as JSON.
#[wasm_bindgen]
pub fn import_file(request: &str, bytes: &[u8]) -> String {
    let question = |(text, name): (String, String)| about(club::import)((text, (&*name, bytes)));
    ask(question, request)
}

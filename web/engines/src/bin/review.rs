use scorekeep_screens::{ask, review};
use wasm_bindgen::prelude::wasm_bindgen;

scorekeep_engines::questions! {
    log_choices => review::choices,
}

/// Its questions share the log, whose bytes don't travel as JSON.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reviewer(review::Reviewer);

#[wasm_bindgen]
impl Reviewer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn open(&mut self, bytes: &[u8], rules: &str) -> String {
        ask(|rules| self.0.open(bytes, rules), rules)
    }

    pub fn advance(&mut self, player: &str) -> String {
        ask(|player| self.0.advance(player), player)
    }
}

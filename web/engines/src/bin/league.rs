use scorekeep_screens::league::{self, about};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

scorekeep_engines::questions! {
    blank => league::blank,
    example => league::example,
    adjustment_fields => league::adjustment_fields,
    editable => about(league::editable),
    review => about(league::review),
    rule_fields => about(league::rule_fields),
    next_week => about(league::next_week),
    with_match => about(league::with_match),
    find_bowlers => about(league::find_bowlers),
    sheet => about(league::sheet),
    sheet_file => about(league::sheet_file),
    next_season => about(league::next_season),
    working => about(league::working),
    export_files => about(league::export_files),
}

/// No question can take its place, since a file's bytes don't travel as JSON.
#[wasm_bindgen]
pub struct Importer(league::Importer);

#[wasm_bindgen]
impl Importer {
    #[wasm_bindgen(constructor)]
    pub fn new(league: Option<String>) -> Result<Self, JsError> {
        Ok(Self(league::Importer::new(league)?))
    }

    pub fn is_rules_file(name: &str) -> bool {
        league::Importer::is_rules_file(name)
    }

    pub fn read(&mut self, name: &str, bytes: &[u8], choices: &str) -> Result<(), JsError> {
        Ok(self.0.read(name, bytes, choices)?)
    }

    pub fn identify(&mut self, alias: &str) -> Result<(), JsError> {
        Ok(self.0.identify(alias)?)
    }

    pub fn finish(self, first_week: Option<u16>) -> String {
        self.0.finish(first_week)
    }
}

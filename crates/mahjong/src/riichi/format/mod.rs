//! What programs and people write: requests, rules files, a table's sheet and JSON.

#[cfg(feature = "serde")]
mod advice_json;
#[cfg(feature = "serde")]
mod danger_json;
#[cfg(feature = "serde")]
mod field;
#[cfg(feature = "serde")]
mod game_file;
#[cfg(feature = "serde")]
mod json_values;
#[cfg(feature = "serde")]
mod log_file;
#[cfg(feature = "serde")]
mod log_json;
#[cfg(feature = "serde")]
mod mjai;
#[cfg(feature = "serde")]
mod odds_json;
#[cfg(feature = "serde")]
mod request;
#[cfg(feature = "serde")]
mod request_json;
#[cfg(feature = "serde")]
mod review_json;
#[cfg(any(feature = "serde", feature = "toml"))]
mod rule_keys;
#[cfg(feature = "toml")]
mod rules_file;
#[cfg(feature = "serde")]
mod score_json;
#[cfg(feature = "serde")]
mod sheet;
#[cfg(feature = "serde")]
mod sheet_claim;
#[cfg(feature = "serde")]
mod sheet_hand;
#[cfg(feature = "serde")]
mod sheet_label;
#[cfg(feature = "serde")]
mod sheet_numbers;
#[cfg(feature = "serde")]
mod sheet_players;
#[cfg(feature = "serde")]
mod sheet_reader;
#[cfg(feature = "serde")]
mod sheet_rules;
#[cfg(feature = "serde")]
mod sheet_ruling;
#[cfg(feature = "serde")]
mod sheet_words;
#[cfg(feature = "serde")]
mod table_json;
#[cfg(any(feature = "serde", feature = "toml"))]
mod table_keys;
#[cfg(feature = "serde")]
mod table_outlook_json;
#[cfg(feature = "serde")]
mod tenhou;
#[cfg(feature = "serde")]
mod tenhou_links;
#[cfg(feature = "serde")]
mod tenhou_moves;
#[cfg(feature = "serde")]
mod tenhou_order;

#[cfg(feature = "serde")]
pub use danger_json::WithDanger;
#[cfg(feature = "serde")]
pub use request::Request;
#[cfg(feature = "serde")]
pub use {game_file::GameFile, game_file::Written, sheet::Told, sheet_reader::SheetReader};

/// The fields of a request and the keys of a rules file, for a program that offers them all.
pub mod fields {
    pub use scorekeep_core::Given;

    #[cfg(feature = "serde")]
    pub use super::field::{Context, Field, Kind, Question};
    #[cfg(feature = "serde")]
    pub use super::json_values::{id_in, joined_tiles};
    #[cfg(any(feature = "serde", feature = "toml"))]
    pub use super::rule_keys::RuleKey;
    #[cfg(feature = "serde")]
    pub use super::sheet::SheetLine;
}

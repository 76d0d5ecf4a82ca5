//! What programs and people write: requests, rules files and JSON.

#[cfg(feature = "serde")]
mod advice_json;
#[cfg(feature = "serde")]
mod request;
#[cfg(feature = "toml")]
mod rules_file;
#[cfg(feature = "serde")]
mod score_json;

#[cfg(any(feature = "serde", feature = "toml"))]
use scorekeep_core::{Code, Error};

#[cfg(feature = "serde")]
pub use request::Request;

/// A message of serde's, which may quote any length of any text, as a fault and its help.
#[cfg(any(feature = "serde", feature = "toml"))]
fn from_serde(message: &str) -> Error {
    let tamed = |text: &str| {
        let escaped = text.chars().take(240).map(|written| match written {
            ' '..='~' => written.to_string(),
            _ => written.escape_debug().to_string(),
        });
        escaped.collect::<String>()
    };
    match message.rsplit_once(", expected one of ") {
        Some((fault, fields)) => Error::new(Code::Syntax, tamed(fault))
            .with_help(format!("use {}", tamed(&fields.replace('`', "")))),
        None => Error::new(Code::Syntax, tamed(message)),
    }
}

//! What programs and people write: requests, rules files and JSON.

#[cfg(feature = "serde")]
mod json;
#[cfg(feature = "serde")]
mod request;
#[cfg(feature = "toml")]
mod rules_file;

#[cfg(feature = "serde")]
pub use request::Request;

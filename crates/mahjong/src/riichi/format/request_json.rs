//! Reads a request from one line of JSON, and places its faults in that line.

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::request::Request;

impl Request {
    /// Reads one JSON object, which a comment may follow. An unknown field is an error.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let whole = Piece::new(text);
        let Some(('{', brace)) = whole.symbols().find(|&(symbol, _)| symbol != ' ') else {
            return Err(Error::new(Code::Syntax, "a request is a JSON object"));
        };
        let json = &text[brace.start..];
        let mut values = serde_json::Deserializer::from_str(json).into_iter::<Self>();
        let request = values.next().transpose().map_err(|cause| {
            let end = brace.start + bytes_read(json, &cause);
            let start = text.floor_char_boundary(end.saturating_sub(1));
            unreadable(&cause).at(start..text.ceil_char_boundary(start + 1))
        })?;
        let rest = whole.part(brace.start + values.byte_offset()..text.len());
        if let Some(word) = rest.words(&[]).next() {
            let message = format!("{} follows the request", word.quoted());
            return Err(Error::new(Code::Syntax, message)
                .with_help("give each request a line of its own")
                .at(word.span()));
        }
        Ok(request.unwrap_or_default())
    }
}

fn bytes_read(json: &str, cause: &serde_json::Error) -> usize {
    let earlier_lines = json
        .split_inclusive('\n')
        .take(cause.line().saturating_sub(1));
    earlier_lines.map(str::len).sum::<usize>() + cause.column()
}

/// serde's message without its place, and with any list of fields as the help.
fn unreadable(cause: &serde_json::Error) -> Error {
    let message = format!("the request can't be read: {cause}");
    let (message, _place) = message.rsplit_once(" at line ").unwrap_or((&message, ""));
    match message.rsplit_once(", expected one of ") {
        Some((fault, fields)) => Error::new(Code::Syntax, tamed(fault))
            .with_help(format!("use {}", tamed(&fields.replace('`', "")))),
        None => Error::new(Code::Syntax, tamed(message)),
    }
}

/// serde's messages may quote any length of any text.
fn tamed(text: &str) -> String {
    const LONGEST: usize = 240;
    let escaped = text.chars().take(LONGEST).map(|written| match written {
        ' '..='~' => written.to_string(),
        _ => written.escape_debug().to_string(),
    });
    escaped.collect()
}

//! The kinds of file that can't be read, each called what it is.

use std::io;

use scorekeep_core::decoding;

/// How much of a file's start tells which markup it is in.
pub const START_OF_MARKUP: usize = 4096;

const BY_SIGNATURE: [(&[u8], &str); 8] = [
    (b"%PDF", "a PDF document; export the sheet as .xlsx or .csv"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"\x1F\x8B", "compressed with gzip; unpack it first"),
    (b"{\\rt", TEXT_DOCUMENT),
    (b"\x09\x00\x04\x00", ANCIENT_EXCEL),
    (b"\x09\x02\x06\x00", ANCIENT_EXCEL),
    (b"\x09\x04\x06\x00", ANCIENT_EXCEL),
];
pub const TEXT_DOCUMENT: &str = "a text document; put its table in a spreadsheet";
const ANCIENT_EXCEL: &str = "a sheet from Excel 4 or earlier; open it and save it as .xlsx";

/// The first kind with one of its signs in the text is the file's.
const BY_MARKUP: [(&[&str], &str); 4] = [
    (
        &["<office:document", "opendocument:xmlns"],
        "a flat ods file (.fods)",
    ),
    (&["<workbook", "<ss:workbook"], "an Excel 2003 XML file"),
    (
        &[
            "<html",
            "<!doctype html",
            "<head",
            "<meta",
            "<body",
            "<table>",
            "<table ",
            "<div",
            "<style>",
            "mime-version:",
        ],
        "a web page, whatever its name says",
    ),
    (&["<?xml"], "an XML file"),
];

/// A kind of file that a spreadsheet program can open.
pub fn to_be_saved_again(kind: &str) -> io::Error {
    io::Error::other(format!(
        "it is {kind}; open it in a spreadsheet program, and save it as .xlsx, .ods or .csv"
    ))
}

/// Whether a file that starts with these few bytes may go on in markup, in any encoding.
pub fn may_be_markup(head: &[u8]) -> bool {
    let first = head.iter().find(|byte| byte.is_ascii_graphic());
    matches!(first, None | Some(b'<')) || head.starts_with(b"MIME")
}

/// Refuses a file whose `head` shows that it is no text of rows.
pub fn refuse_other_kinds(head: &[u8]) -> io::Result<()> {
    if let Some((_, kind)) = BY_SIGNATURE
        .iter()
        .find(|(start, _)| head.starts_with(start))
    {
        return Err(io::Error::other(format!("it is {kind}")));
    }
    if !may_be_markup(head) {
        return Ok(());
    }
    let text = decoding::decode(head, None).0.to_lowercase();
    let mut kinds = BY_MARKUP
        .iter()
        .filter(|(signs, _)| signs.iter().any(|sign| text.contains(sign)));
    kinds
        .next()
        .map_or(Ok(()), |(_, kind)| Err(to_be_saved_again(kind)))
}

//! The first stage: from bytes to the cells that a person sees.

#[cfg(any(feature = "ods", feature = "xlsx"))]
mod archive;
#[cfg_attr(
    not(all(feature = "ods", feature = "xls", feature = "xlsx")),
    allow(dead_code)
)]
mod book;
mod delimiter;
#[cfg(any(feature = "xls", feature = "xlsx"))]
mod excel;
#[cfg(feature = "ods")]
mod ods;
mod quotes;
mod row;
mod text;
#[cfg(feature = "xls")]
mod xls;
#[cfg(feature = "xlsx")]
mod xlsx;

use std::io::{self, Cursor, Read};
use std::panic;

pub use book::{Book, Sheet};
pub use delimiter::Progress;
pub use row::{CellError, Cells, Row, letters};
use scorekeep_core::decoding::Encoding;
pub use text::Text;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
const OTHER_KINDS: [(&[u8], &str); 4] = [
    (b"%PDF", "a PDF document; export the sheet as .xlsx or .csv"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"\x1F\x8B", "compressed with gzip; unpack it first"),
];

pub enum File<'a> {
    Text(Box<Text<'a>>),
    Book(Book),
}

/// Tells the kind of file by its contents, whatever its name says.
pub fn open<'a>(mut file: Box<dyn Read + 'a>, encoding: Option<Encoding>) -> io::Result<File<'a>> {
    let mut head = Vec::new();
    file.by_ref()
        .take(ZIP.len() as u64)
        .read_to_end(&mut head)?;
    if head == ZIP || head == COMPOUND_FILE {
        file.take(book::LARGEST).read_to_end(&mut head)?;
        // calamine panics on some damaged records.
        let book = panic::catch_unwind(|| workbook(&head));
        return book
            .unwrap_or_else(|_| Err(book::damaged("a record makes no sense")))
            .map(File::Book);
    }
    if let Some((_, kind)) = OTHER_KINDS
        .iter()
        .find(|(start, _)| head.starts_with(start))
    {
        return Err(io::Error::other(format!("it is {kind}")));
    }
    let bytes = Box::new(Cursor::new(head).chain(file));
    Ok(File::Text(Box::new(Text::new(bytes, encoding))))
}

fn workbook(bytes: &[u8]) -> io::Result<Book> {
    match bytes {
        _ if bytes.len() as u64 > book::LARGEST => Err(book::too_large()),
        #[cfg(any(feature = "ods", feature = "xlsx"))]
        _ if bytes.starts_with(ZIP) => archive::read(bytes),
        #[cfg(feature = "xls")]
        _ if bytes.starts_with(COMPOUND_FILE) => xls::read(bytes),
        _ => Err(io::Error::other(
            "this build does not read that kind of workbook",
        )),
    }
}

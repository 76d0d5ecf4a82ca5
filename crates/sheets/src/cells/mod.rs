//! The first stage: from bytes to the cells that a person sees.

#[cfg(any(feature = "ods", feature = "xlsx"))]
mod archive;
#[cfg_attr(
    not(all(feature = "ods", feature = "xls", feature = "xlsx")),
    allow(dead_code)
)]
mod book;
mod delimiter;
mod error_values;
#[cfg(any(feature = "xls", feature = "xlsx"))]
mod excel;
mod kinds;
#[cfg(feature = "ods")]
mod ods;
mod quotes;
mod row;
#[cfg_attr(
    not(all(feature = "ods", feature = "xls", feature = "xlsx")),
    allow(dead_code)
)]
mod sheet;
mod simple_line;
mod text;
#[cfg(feature = "xls")]
mod xls;
#[cfg(feature = "xlsx")]
mod xlsx;
#[cfg(any(feature = "ods", feature = "xlsx"))]
#[cfg_attr(not(feature = "ods"), allow(dead_code))]
mod xml;

use std::io::{self, Cursor, Read};
use std::panic;

pub use book::Book;
pub use delimiter::Progress;
pub use error_values::refuse_error_values;
pub use row::{CellError, Cells, Row, letters};
use scorekeep_core::decoding::Encoding;
pub use sheet::Sheet;
pub use text::Text;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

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
    if head.len() == ZIP.len() && kinds::may_be_markup(&head) {
        // One read, since someone who is typing has not sent the rest.
        let mut more = [0; kinds::START_OF_MARKUP];
        let length = file.read(&mut more)?;
        head.extend(&more[..length]);
    }
    kinds::refuse_other_kinds(&head)?;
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

//! The zip archive around an xlsx or ods workbook.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::book::{self, Book, LARGEST, damaged};

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8]) -> io::Result<Book> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_size(&mut archive)?;
    let mut mentions = |part, word: &str| {
        let mut text = Vec::new();
        let is_read = archive
            .by_name(part)
            .is_ok_and(|mut part| part.read_to_end(&mut text).is_ok());
        is_read && memchr::memmem::find(&text, word.as_bytes()).is_some()
    };
    if mentions("META-INF/manifest.xml", "encryption-data") {
        return Err(book::protected());
    }
    let mut book = Book::default();
    book.is_by_libreoffice = ["meta.xml", "docProps/app.xml"].into_iter().any(|part| {
        ["LibreOffice", "OpenOffice", "Collabora"]
            .into_iter()
            .any(|maker| mentions(part, maker))
    });
    #[cfg(feature = "xlsx")]
    if mentions("_rels/.rels", "xl/") {
        return super::xlsx::read(bytes, book);
    }
    #[cfg(feature = "ods")]
    if archive.index_for_name("content.xml").is_some() {
        return super::ods::read(&mut archive, book);
    }
    Err(io::Error::other(
        "it is a zip file, but no .xlsx or .ods workbook",
    ))
}

/// Unpacks every part and keeps none, since the sizes that an archive declares may be false.
fn check_size(archive: &mut Archive) -> io::Result<()> {
    let mut room = LARGEST;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            size if size > room => size,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or_else(book::too_large)?;
    }
    Ok(())
}

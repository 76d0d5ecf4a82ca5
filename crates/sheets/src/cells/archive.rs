//! The zip archive around an xlsx or ods workbook.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::book::{self, Book, LARGEST, damaged};
use super::kinds;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// A part that shows what an archive is, if it is no workbook that can be read.
const OTHER_KINDS: [(&str, &str); 2] = [
    ("xl/workbook.bin", "an Excel binary workbook (.xlsb)"),
    ("Index/Document.iwa", "a document of Apple's Numbers"),
];

pub fn read(bytes: &[u8]) -> io::Result<Book> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |name| archive.index_for_name(name).is_some();
    if let Some((_, kind)) = OTHER_KINDS.into_iter().find(|&(name, _)| has(name)) {
        return Err(kinds::to_be_saved_again(kind));
    }
    check_size(&mut archive)?;
    let mut mentions = |name, word: &str| {
        memchr::memmem::find(&part(&mut archive, name), word.as_bytes()).is_some()
    };
    // LibreOffice encrypts each part, or else packs them all into one.
    if mentions("META-INF/manifest.xml", "encryption-data") {
        return Err(book::protected());
    }
    if mentions("mimetype", "opendocument.text") || mentions("_rels/.rels", "word/") {
        return Err(io::Error::other(format!("it is {}", kinds::TEXT_DOCUMENT)));
    }
    let mut book = Book::default();
    book.is_by_libreoffice = ["meta.xml", "docProps/app.xml"].into_iter().any(|name| {
        ["LibreOffice", "OpenOffice", "Collabora"]
            .into_iter()
            .any(|maker| mentions(name, maker))
    });
    #[cfg(feature = "xlsx")]
    if mentions("_rels/.rels", "xl/") {
        return super::xlsx::read(bytes, &mut archive, book);
    }
    #[cfg(feature = "ods")]
    if archive.index_for_name("content.xml").is_some() {
        return super::ods::read(&mut archive, book);
    }
    Err(io::Error::other(
        "it is a zip file, but no .xlsx or .ods workbook",
    ))
}

/// All of the part at `path`, or nothing if there is none.
pub fn part(archive: &mut Archive, path: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Ok(mut part) = archive.by_name(path.trim_start_matches('/'))
        && part.read_to_end(&mut bytes).is_err()
    {
        bytes.clear();
    }
    bytes
}

/// Unpacks every part and keeps none, since the sizes that an archive declares may be false.
fn check_size(archive: &mut Archive) -> io::Result<()> {
    let mut room = LARGEST;
    for index in 0..archive.len() {
        if archive
            .by_index_raw(index)
            .is_ok_and(|part| part.encrypted())
        {
            return Err(book::protected());
        }
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            size if size > room => size,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or_else(book::too_large)?;
    }
    Ok(())
}

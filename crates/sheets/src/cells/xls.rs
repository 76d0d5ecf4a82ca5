//! Excel's old workbooks.

use std::io::{self, Cursor, Read};

use calamine::{Reader, Xls, XlsError};

use super::book::{self, Book, LARGEST, MOST_CELLS, damaged};
use super::excel;

/// The kinds of record that matter before calamine starts.
const START_OF_SHEET: u16 = 0x0809;
const DIMENSIONS: u16 = 0x0200;
const WRITER: u16 = 0x005C;
const CELLS: [u16; 8] = [
    0x0006, 0x00BD, 0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E,
];

pub fn read(bytes: &[u8]) -> io::Result<Book> {
    let mut book = Book::default();
    book.is_by_libreoffice = survey(&records(bytes)?)?;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|cause| match cause {
        XlsError::Password => book::protected(),
        cause => damaged(cause),
    })?;
    for mut sheet in excel::worksheets(workbook.sheets_metadata()) {
        let cells = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, data) in cells.used_cells() {
            excel::put(
                &mut book,
                &mut sheet,
                (top + row as u32, left + column as u32),
                data,
            )?;
        }
        let merges = workbook
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(damaged)?;
        book.add(sheet, merges.into_iter().map(excel::rows_and_column))?;
    }
    Ok(book)
}

fn records(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // This is how Excel wraps an xlsx workbook that has a password.
    if file.is_stream("EncryptedPackage") {
        return Err(book::protected());
    }
    let name = ["Workbook", "Book"]
        .into_iter()
        .find(|name| file.is_stream(name));
    let name = name.ok_or_else(|| io::Error::other("it is an Office file, but no workbook"))?;
    let mut records = Vec::new();
    file.open_stream(name)
        .and_then(|stream| stream.take(LARGEST).read_to_end(&mut records))
        .map_err(damaged)?;
    Ok(records)
}

/// Refuses sheets that would fill the memory, since calamine lays each out whole, empty cells too.
/// Returns whether LibreOffice saved them.
fn survey(mut records: &[u8]) -> io::Result<bool> {
    let number = |bytes: &[u8], at: usize| {
        bytes
            .get(at..at + 2)
            .map_or(0, |two| u16::from_le_bytes([two[0], two[1]]))
    };
    let (mut earlier_area, mut rows, mut columns, mut is_by_libreoffice) = (0, 0, 0, false);
    while let Some(body) = records.get(4..4 + usize::from(number(records, 2))) {
        match number(records, 0) {
            START_OF_SHEET => (earlier_area, rows, columns) = (earlier_area + rows * columns, 0, 0),
            WRITER => {
                is_by_libreoffice = body.get(3..).is_some_and(|name| name.starts_with(b"Calc "))
            }
            // The last row has four bytes in this record, but no sheet has more than 65,536.
            DIMENSIONS if body.len() == 14 && (number(body, 6) > 1 || number(body, 10) > 256) => {
                return Err(damaged("a sheet is larger than the format allows"));
            }
            kind if CELLS.contains(&kind) => {
                // A record may hold a run of cells, of six bytes each.
                let last_column = u64::from(number(body, 2)) + body.len() as u64 / 6;
                (rows, columns) = (
                    rows.max(u64::from(number(body, 0)) + 1),
                    columns.max(last_column + 1),
                );
            }
            _ => {}
        }
        if earlier_area + rows * columns > MOST_CELLS {
            return Err(book::too_many_cells());
        }
        records = &records[4 + body.len()..];
    }
    Ok(is_by_libreoffice)
}

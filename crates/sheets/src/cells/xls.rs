//! Excel's old workbooks.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use calamine::{Reader, Xls, XlsError, XlsOptions};

use super::book::{self, Book, LARGEST, MOST_CELLS, damaged};
use super::excel;
use super::sheet::Hidden;

/// The kinds of record that calamine passes over, or trusts too far.
const START_OF_PART: u16 = 0x0809;
const END_OF_PART: u16 = 0x000A;
const PASSWORD: u16 = 0x002F;
const WRITER: u16 = 0x005C;
const SHEET: u16 = 0x0085;
const COLUMNS: u16 = 0x007D;
const ROW: u16 = 0x0208;
const MERGES: u16 = 0x00E5;
const HIDDEN_COLUMNS: u64 = 0x01;
const HIDDEN_ROW: u64 = 0x20;

pub fn read(bytes: &[u8]) -> io::Result<Book> {
    let mut survey = Survey::of(&records(bytes)?)?;
    let mut book = Book::default();
    book.is_by_libreoffice = survey.is_by_libreoffice;
    // calamine lays each sheet out whole, empty cells too.
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS as usize;
    let workbook = Xls::new_with_options(Cursor::new(bytes), options);
    let mut workbook = workbook.map_err(|cause| match cause {
        XlsError::CellLimitExceeded { .. } => book::too_many_cells(),
        cause => damaged(cause),
    })?;
    for (place, mut sheet) in excel::worksheets(workbook.sheets_metadata()) {
        let cells = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let formulas = workbook.worksheet_formula(&sheet.name).map_err(damaged)?;
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, data) in cells.used_cells() {
            let at = (top + row as u32, left + column as u32);
            let is_formula = formulas
                .get_value(at)
                .is_some_and(|formula| !formula.is_empty());
            excel::put(&mut book, &mut sheet, at, data, is_formula)?;
        }
        let merges = workbook
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(damaged)?;
        sheet.merges = merges.into_iter().map(excel::merge).collect();
        let start = survey.starts_of_sheets.get(place);
        sheet.hidden = start
            .and_then(|start| survey.hidden.remove(start))
            .unwrap_or_default();
        book.add(sheet)?;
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

/// What the records say that calamine does not.
#[derive(Default)]
struct Survey {
    is_by_libreoffice: bool,
    /// Where each sheet's records start, in the order of the sheets.
    starts_of_sheets: Vec<usize>,
    /// By where its sheet's records start.
    hidden: HashMap<usize, Hidden>,
}

impl Survey {
    fn of(records: &[u8]) -> io::Result<Self> {
        let (mut survey, mut at) = (Self::default(), 0);
        // A chart's part lies within its sheet's.
        let mut starts_of_parts = Vec::new();
        while let Some(body) = records.get(at + 4..at + 4 + number(records, at + 2) as usize) {
            let field = |at| number(body, at);
            let sheet = starts_of_parts.first().copied().unwrap_or_default();
            match number(records, at) as u16 {
                START_OF_PART => starts_of_parts.push(at),
                END_OF_PART => drop(starts_of_parts.pop()),
                PASSWORD => return Err(book::protected()),
                WRITER => {
                    let name = body.get(3..).unwrap_or_default();
                    survey.is_by_libreoffice = name.starts_with(b"Calc ");
                }
                SHEET => survey
                    .starts_of_sheets
                    .push((field(0) | field(2) << 16) as usize),
                COLUMNS if field(8) & HIDDEN_COLUMNS != 0 => {
                    survey
                        .hidden
                        .entry(sheet)
                        .or_default()
                        .columns
                        .push(field(0)..field(2) + 1);
                }
                ROW if field(12) & HIDDEN_ROW != 0 => {
                    survey
                        .hidden
                        .entry(sheet)
                        .or_default()
                        .rows
                        .push(field(0)..field(0) + 1);
                }
                MERGES if (body.len() as u64) < 2 + 8 * field(0) => {
                    return Err(damaged("its list of merged cells is cut short"));
                }
                _ => {}
            }
            at += 4 + body.len();
        }
        Ok(survey)
    }
}

/// The number in two bytes, or 0 if they are not there.
fn number(bytes: &[u8], at: usize) -> u64 {
    let two = bytes.get(at..at + 2);
    two.map_or(0, |two| u16::from_le_bytes([two[0], two[1]]).into())
}

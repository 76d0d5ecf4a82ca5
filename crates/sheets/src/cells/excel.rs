//! What Excel's two formats share, as calamine gives them.

use std::io;
use std::ops::RangeInclusive;

use calamine::{Data, Dimensions, SheetType, SheetVisible};

use super::book::{Book, Sheet, Value};

/// An empty sheet for each worksheet. Charts have no cells.
pub fn worksheets(sheets: &[calamine::Sheet]) -> Vec<Sheet> {
    let worksheets = sheets
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet);
    worksheets
        .map(|sheet| Sheet::new(sheet.name.clone(), sheet.visible != SheetVisible::Visible))
        .collect()
}

pub fn put(
    book: &mut Book,
    sheet: &mut Sheet,
    (row, column): (u32, u32),
    data: &Data,
) -> io::Result<()> {
    let text = match data {
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        data => data.to_string(),
    };
    let is_number = matches!(data, Data::Int(_) | Data::Float(_));
    let (row, column) = (u64::from(row), u64::from(column));
    book.fill(
        sheet,
        row..row + 1,
        column..column + 1,
        Value {
            text: &text,
            is_number,
        },
    )
}

pub fn rows_and_column(merge: Dimensions) -> (RangeInclusive<u32>, u32) {
    (merge.start.0..=merge.end.0, merge.start.1)
}

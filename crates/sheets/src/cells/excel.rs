//! What Excel's two formats share, as calamine gives them.

use std::io;

use calamine::{Data, Dimensions, SheetType, SheetVisible};

use super::book::{Book, Value};
use super::sheet::{Merge, Sheet};

/// An empty sheet for each worksheet, with its place among all the sheets. Charts have no cells.
pub fn worksheets(sheets: &[calamine::Sheet]) -> Vec<(usize, Sheet)> {
    let empty = |sheet: &calamine::Sheet| {
        Sheet::new(sheet.name.clone(), sheet.visible != SheetVisible::Visible)
    };
    let sheets = sheets.iter().enumerate();
    let worksheets = sheets.filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet);
    worksheets.map(|(at, sheet)| (at, empty(sheet))).collect()
}

pub fn put(
    book: &mut Book,
    sheet: &mut Sheet,
    (row, column): (u32, u32),
    data: &Data,
    is_formula: bool,
) -> io::Result<()> {
    let text;
    let value = match data {
        Data::Empty => Value::Nothing,
        Data::Int(number) => Value::Number(*number as f64),
        Data::Float(number) => Value::Number(*number),
        Data::Bool(truth) => Value::Truth(*truth),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => Value::Text(text),
        Data::Error(error) => {
            text = error.to_string();
            Value::Error(&text)
        }
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            text = match moment.as_f64() {
                ..1.0 => format!("{hour:02}:{minute:02}"),
                days if days.fract() == 0.0 => date,
                _ => format!("{date}T{hour:02}:{minute:02}"),
            };
            Value::Text(&text)
        }
    };
    let only = |index: u32| u64::from(index)..u64::from(index) + 1;
    book.fill(sheet, (only(row), only(column)), value, is_formula)
}

pub fn merge(Dimensions { start, end }: Dimensions) -> Merge {
    Merge {
        rows: start.0.into()..u64::from(end.0) + 1,
        columns: start.1.into()..u64::from(end.1) + 1,
    }
}

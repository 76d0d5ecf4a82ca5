//! Excel's workbooks, read cell by cell, so that the distance between cells costs nothing.

use std::io::{self, Cursor};

use calamine::{Data, Reader, Xlsx};

use super::book::{Book, damaged};
use super::excel;

pub fn read(bytes: &[u8], mut book: Book) -> io::Result<Book> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for mut sheet in excel::worksheets(workbook.sheets_metadata()) {
        let merges = workbook
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(damaged)?;
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .map_err(damaged)?;
        // A program that does not work formulas out saves every one of them as 0.
        let (mut zeros, mut are_formulas_worked_out) = (Vec::new(), false);
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let data = Data::from(cell.value);
            if cell.formula.is_some() && matches!(data, Data::Int(0) | Data::Float(0.0)) {
                zeros.push(cell.pos);
            } else {
                are_formulas_worked_out |= cell.formula.is_some() && data != Data::Empty;
                excel::put(&mut book, &mut sheet, cell.pos, &data)?;
            }
        }
        for place in zeros.into_iter().filter(|_| are_formulas_worked_out) {
            excel::put(&mut book, &mut sheet, place, &Data::Int(0))?;
        }
        book.add(sheet, merges.into_iter().map(excel::rows_and_column))?;
    }
    Ok(book)
}

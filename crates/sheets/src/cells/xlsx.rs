//! Excel's workbooks, read cell by cell, so that the distance between cells costs nothing.

use std::collections::HashMap;
use std::io::{self, Cursor};

use calamine::{Reader, Xlsx};

use super::archive::{self, Archive};
use super::book::{Book, damaged};
use super::excel;
use super::sheet::Hidden;
use super::xml::{Element, Part, Xml};

pub fn read(bytes: &[u8], archive: &mut Archive, mut book: Book) -> io::Result<Book> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let parts = parts_of_sheets(archive)?;
    for (_, mut sheet) in excel::worksheets(workbook.sheets_metadata()) {
        let merges = workbook
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(damaged)?;
        sheet.merges = merges.into_iter().map(excel::merge).collect();
        if let Some(part) = parts.get(&sheet.name) {
            sheet.hidden = hidden_in(&archive::part(archive, part))?;
        }
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let is_formula = cell.formula.is_some();
            excel::put(
                &mut book,
                &mut sheet,
                cell.pos,
                &cell.value.into(),
                is_formula,
            )?;
        }
        book.add(sheet)?;
    }
    Ok(book)
}

fn each_element(document: &[u8], mut take: impl FnMut(Element)) -> io::Result<()> {
    let mut xml = Xml::new(document);
    while let Some(part) = xml.next()? {
        if let Part::Open(element) = part {
            take(element);
        }
    }
    Ok(())
}

/// The path of each sheet's part of the archive, by the sheet's name. calamine keeps them to itself.
fn parts_of_sheets(archive: &mut Archive) -> io::Result<HashMap<String, String>> {
    let mut main = String::new();
    each_element(&archive::part(archive, "_rels/.rels"), |link| {
        if link
            .value("Type")
            .is_some_and(|kind| kind.ends_with("/officeDocument"))
        {
            main = link.value("Target").unwrap_or_default();
        }
    })?;
    let (folder, file) = main.rsplit_once('/').unwrap_or(("", &main));
    let (mut targets, mut parts) = (HashMap::new(), HashMap::new());
    let links = archive::part(archive, &format!("{folder}/_rels/{file}.rels"));
    each_element(&links, |link| {
        targets.extend(link.value("Id").zip(link.value("Target")))
    })?;
    each_element(&archive::part(archive, &main), |sheet| {
        let target = sheet.value("id").and_then(|id| targets.get(&id));
        let path = target.map(|target| match target.starts_with('/') {
            true => target.clone(),
            false => format!("{folder}/{target}"),
        });
        parts.extend(
            sheet
                .value("name")
                .zip(path)
                .filter(|_| sheet.name() == "sheet"),
        );
    })?;
    Ok(parts)
}

fn hidden_in(sheet: &[u8]) -> io::Result<Hidden> {
    let mut hidden = Hidden::default();
    // Most sheets hide nothing, and need not be gone through again.
    let is_set = |at: usize| {
        let value = sheet[at + "hidden".len()..]
            .iter()
            .find(|byte| byte.is_ascii_alphanumeric());
        matches!(value, Some(b'1' | b't'))
    };
    if !memchr::memmem::find_iter(sheet, "hidden").any(is_set) {
        return Ok(hidden);
    }
    let mut row = 0;
    each_element(sheet, |element| {
        let number = |name| element.value(name)?.parse::<u32>().ok().map(u64::from);
        let is_hidden = || element.truth("hidden") == Some(true);
        match element.name() {
            "row" => {
                row = number("r").unwrap_or(row + 1);
                hidden
                    .rows
                    .extend(is_hidden().then(|| row.saturating_sub(1)..row));
            }
            "col" if is_hidden() => {
                let span = number("min").zip(number("max"));
                hidden
                    .columns
                    .extend(span.map(|(first, last)| first.saturating_sub(1)..last));
            }
            _ => {}
        }
    })?;
    Ok(hidden)
}

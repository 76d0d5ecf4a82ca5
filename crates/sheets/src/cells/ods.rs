//! OpenDocument sheets. calamine would lay a whole sheet out in memory, with its repeated rows.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader};
use std::ops::Range;

use super::archive::Archive;
use super::book::{Book, Value, damaged};
use super::error_values::is_error_value;
use super::sheet::{Merge, Sheet};
use super::xml::{Element, Part, Xml};

/// What holds rows or columns. Anything else in a table, such as a drawing, has no cells.
const GROUPS: [&str; 6] = [
    "table-row-group",
    "table-rows",
    "table-header-rows",
    "table-column-group",
    "table-columns",
    "table-header-columns",
];
/// What a paragraph may have beside its own text.
const ASIDES: [&str; 6] = [
    "ruby-text",
    "annotation",
    "note",
    "frame",
    "custom-shape",
    "g",
];

pub fn read(archive: &mut Archive, mut book: Book) -> io::Result<Book> {
    let content = archive.by_name("content.xml").map_err(damaged)?;
    let mut xml = Xml::new(BufReader::new(content));
    let (mut style, mut hiding_styles, mut depth) = (None, HashSet::new(), 0);
    while let Some(part) = xml.next()? {
        let Part::Open(element) = part else {
            depth -= i64::from(matches!(part, Part::Close));
            continue;
        };
        match element.name() {
            "table" => {
                let style = element.value("style-name");
                let is_hidden = style.is_some_and(|style| hiding_styles.contains(&style));
                let sheet = Sheet::new(element.value("name").unwrap_or_default(), is_hidden);
                read_sheet(&mut xml, sheet, &mut book)?;
                continue;
            }
            "dde-links" | "tracked-changes" => {
                xml.skip(&element)?;
                continue;
            }
            "style" => style = element.value("name"),
            "table-properties" if element.truth("display") == Some(false) => {
                hiding_styles.extend(style.take());
            }
            _ => {}
        }
        depth += 1;
    }
    match depth {
        0 => Ok(book),
        _ => Err(damaged("it is cut short")),
    }
}

fn read_sheet(xml: &mut Xml<impl BufRead>, mut sheet: Sheet, book: &mut Book) -> io::Result<()> {
    let (mut rows, mut columns, mut is_cache) = (0..0, 0..0, false);
    // For the table and each group that is open within it, whether it is folded away.
    let mut groups = vec![false];
    while let Some(&is_folded) = groups.last() {
        let element = match xml.inner()? {
            Part::Open(element) => element,
            Part::Close => {
                groups.pop();
                continue;
            }
            Part::Text(_) => continue,
        };
        let is_hidden = || {
            is_folded
                || element
                    .value("visibility")
                    .is_some_and(|how| how != "visible")
        };
        match element.name() {
            name if GROUPS.contains(&name) => {
                groups.push(is_folded || element.truth("display") == Some(false));
            }
            "table-row" if !is_cache => {
                rows = span(rows.end, &element, "number-rows-repeated")?;
                sheet.hidden.rows.extend(is_hidden().then(|| rows.clone()));
                read_row(xml, &rows, &mut sheet, book)?;
            }
            "table-column" => {
                columns = span(columns.end, &element, "number-columns-repeated")?;
                sheet
                    .hidden
                    .columns
                    .extend(is_hidden().then(|| columns.clone()));
                xml.skip(&element)?;
            }
            name => {
                // Another workbook's sheet is kept under a name such as `'file:///a.ods'#Sheet1`.
                is_cache |= name == "table-source" && sheet.name.contains("'#");
                xml.skip(&element)?;
            }
        }
    }
    if is_cache { Ok(()) } else { book.add(sheet) }
}

/// The rows or columns from `start`, as many as the element's attribute `count` says.
fn span(start: u64, element: &Element, count: &str) -> io::Result<Range<u64>> {
    match element
        .value(count)
        .map_or(Ok(1), |count| count.parse::<u32>())
    {
        Ok(count @ 1..) => Ok(start..start + u64::from(count)),
        _ => Err(damaged(
            "a row or a cell is repeated an impossible number of times",
        )),
    }
}

fn read_row(
    xml: &mut Xml<impl BufRead>,
    rows: &Range<u64>,
    sheet: &mut Sheet,
    book: &mut Book,
) -> io::Result<()> {
    let mut columns = 0..0;
    loop {
        let cell = match xml.inner()? {
            Part::Open(cell) => cell,
            Part::Close => return Ok(()),
            Part::Text(_) => continue,
        };
        if cell.name().ends_with("table-cell") {
            columns = span(columns.end, &cell, "number-columns-repeated")?;
        }
        // A covered cell lies under a merged one.
        if cell.name() != "table-cell" {
            xml.skip(&cell)?;
            continue;
        }
        let mut shown = shown_text(xml)?;
        let (value, is_formula) = (value_of(&cell, &mut shown), cell.value("formula").is_some());
        book.fill(sheet, (rows.clone(), columns.clone()), value, is_formula)?;
        let merge = Merge {
            rows: span(rows.start, &cell, "number-rows-spanned")?,
            columns: span(columns.start, &cell, "number-columns-spanned")?,
        };
        if merge.rows.end > rows.start + 1 || merge.columns.end > columns.start + 1 {
            sheet.merges.push(merge);
        }
    }
}

/// The value that the cell's type calls for. What it shows may be rounded, or in any language.
fn value_of<'a>(cell: &Element, shown: &'a mut String) -> Value<'a> {
    // LibreOffice gives an error the type of a text, and its true type in an attribute of its own.
    let types = Vec::from_iter(cell.values("value-type"));
    if types.iter().any(|each| each == "error") || is_error_value(shown.trim()) {
        return Value::Error(shown.trim());
    }
    let stored = match types.first().map(String::as_str) {
        None | Some("void") if shown.is_empty() => return Value::Nothing,
        Some("boolean") if let Some(truth) = cell.truth("boolean-value") => {
            return Value::Truth(truth);
        }
        Some("float" | "percentage" | "currency")
            if let Some(Ok(number)) = cell.value("value").map(|value| value.trim().parse()) =>
        {
            return Value::Number(number);
        }
        Some("date") => cell.value("date-value"),
        _ => cell.value("string-value"),
    };
    if let Some(stored) = stored {
        *shown = stored;
    }
    Value::Text(shown)
}

/// The text of the cell that has just opened.
fn shown_text(xml: &mut Xml<impl BufRead>) -> io::Result<String> {
    let (mut text, mut depth) = (String::new(), 0);
    loop {
        match xml.inner()? {
            Part::Open(element) => {
                let name = element.name();
                let is_paragraph = matches!(name, "p" | "h" | "list");
                if depth == 0 && !is_paragraph || ASIDES.contains(&name) {
                    xml.skip(&element)?;
                    continue;
                }
                depth += 1;
                let is_space = is_paragraph || matches!(name, "s" | "tab" | "line-break");
                text.extend((is_space && !text.is_empty()).then_some(' '));
            }
            Part::Close if depth == 0 => return Ok(text),
            Part::Close => depth -= 1,
            Part::Text(part) if depth > 0 => text += &part,
            Part::Text(_) => {}
        }
    }
}

//! OpenDocument sheets. calamine would lay a whole sheet out in memory, with its repeated rows.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader};

use quick_xml::events::{BytesStart, Event};

use super::archive::Archive;
use super::book::{Book, Sheet, Value, damaged};

/// The document, as elements that open and close.
struct Xml<R>(quick_xml::Reader<R>, Vec<u8>);

enum Part {
    Open(BytesStart<'static>),
    Text(String),
    Close,
}

impl<R: BufRead> Xml<R> {
    /// The next part, or `None` at the end. Drawings, comments and links to other programs are left out.
    fn next(&mut self) -> io::Result<Option<Part>> {
        loop {
            self.1.clear();
            return Ok(Some(
                match self.0.read_event_into(&mut self.1).map_err(damaged)? {
                    Event::Start(tag) if is_no_cell(tag.name().as_ref()) => {
                        self.0
                            .read_to_end_into(tag.name(), &mut Vec::new())
                            .map_err(damaged)?;
                        continue;
                    }
                    Event::Start(tag) => Part::Open(tag.into_owned()),
                    Event::End(_) => Part::Close,
                    Event::Text(text) => Part::Text(text.to_string()),
                    Event::GeneralRef(name) => Part::Text(
                        quick_xml::escape::unescape(&format!("&{};", &*name))
                            .map_err(damaged)?
                            .into(),
                    ),
                    Event::Eof => return Ok(None),
                    _ => continue,
                },
            ));
        }
    }

    /// The next part within an element.
    fn inner(&mut self) -> io::Result<Part> {
        self.next()?
            .ok_or_else(|| damaged("it ends within a sheet"))
    }
}

fn is_no_cell(element: &str) -> bool {
    element.starts_with("draw:")
        || matches!(
            element,
            "office:annotation" | "table:shapes" | "table:dde-links" | "table:tracked-changes"
        )
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.value;
    Some(quick_xml::escape::unescape(&value).ok()?.into_owned())
}

fn count(tag: &BytesStart, name: &str) -> io::Result<u64> {
    match attribute(tag, name).map(|count| count.parse::<u32>()) {
        None => Ok(1),
        Some(Ok(count @ 1..)) => Ok(count.into()),
        Some(_) => Err(damaged(
            "a row or a cell is repeated an impossible number of times",
        )),
    }
}

pub fn read(archive: &mut Archive, mut book: Book) -> io::Result<Book> {
    let content = BufReader::new(archive.by_name("content.xml").map_err(damaged)?);
    let mut xml = Xml(quick_xml::Reader::from_reader(content), Vec::new());
    xml.0.config_mut().expand_empty_elements = true;
    let (mut style, mut hiding_styles, mut depth) = (None, HashSet::new(), 0);
    while let Some(part) = xml.next()? {
        match part {
            Part::Open(tag) if tag.name().as_ref() == "table:table" => {
                let is_hidden = attribute(&tag, "table:style-name")
                    .is_some_and(|style| hiding_styles.contains(&style));
                let name = attribute(&tag, "table:name").unwrap_or_default();
                read_sheet(&mut xml, Sheet::new(name, is_hidden), &mut book)?;
            }
            Part::Open(tag) => {
                depth += 1;
                if tag.name().as_ref() == "style:style" {
                    style = attribute(&tag, "style:name");
                } else if attribute(&tag, "table:display").is_some_and(|display| display == "false")
                {
                    hiding_styles.extend(style.take());
                }
            }
            Part::Close => depth -= 1,
            Part::Text(_) => {}
        }
    }
    match depth {
        0 => Ok(book),
        _ => Err(damaged("it is cut short")),
    }
}

fn read_sheet(xml: &mut Xml<impl BufRead>, mut sheet: Sheet, book: &mut Book) -> io::Result<()> {
    let (mut rows, mut columns, mut depth) = (0..0, 0..0, 1);
    let (mut merges, mut is_cache) = (Vec::new(), false);
    while depth > 0 {
        match xml.inner()? {
            Part::Open(tag)
                if matches!(
                    tag.name().as_ref(),
                    "table:table-cell" | "table:covered-table-cell"
                ) =>
            {
                columns = columns.end..columns.end + count(&tag, "table:number-columns-repeated")?;
                let shown = text(xml)?;
                let number = attribute(&tag, "office:value");
                let is_number = number.is_some();
                let text = attribute(&tag, "office:date-value")
                    .or(number)
                    .or(attribute(&tag, "office:string-value"))
                    .unwrap_or(shown);
                // A covered cell lies under a merged one.
                if tag.name().as_ref() == "table:table-cell" && !is_cache {
                    book.fill(
                        &mut sheet,
                        rows.clone(),
                        columns.clone(),
                        Value {
                            text: &text,
                            is_number,
                        },
                    )?;
                }
                let height = count(&tag, "table:number-rows-spanned")?;
                if let (2.., Ok(last), Ok(column)) = (
                    height,
                    u32::try_from(rows.start + height - 1),
                    u32::try_from(columns.start),
                ) {
                    merges.push((rows.start as u32..=last, column));
                }
            }
            Part::Open(tag) => {
                depth += 1;
                match tag.name().as_ref() {
                    "table:table-row" => {
                        (rows, columns) = (
                            rows.end..rows.end + count(&tag, "table:number-rows-repeated")?,
                            0..0,
                        )
                    }
                    // Another workbook's sheet is kept under a name such as `'file:///a.ods'#Sheet1`.
                    "table:table-source" => is_cache = sheet.name.contains("'#"),
                    _ => {}
                }
            }
            Part::Close => depth -= 1,
            Part::Text(_) => {}
        }
    }
    if is_cache {
        Ok(())
    } else {
        book.add(sheet, merges)
    }
}

/// The text of the cell that has just opened.
fn text(xml: &mut Xml<impl BufRead>) -> io::Result<String> {
    let (mut text, mut depth) = (String::new(), 1);
    while depth > 0 {
        match xml.inner()? {
            Part::Open(tag) => {
                depth += 1;
                let is_space = matches!(
                    tag.name().as_ref(),
                    "text:p" | "text:s" | "text:tab" | "text:line-break"
                );
                text.extend(is_space.then_some(' '));
            }
            Part::Close => depth -= 1,
            Part::Text(part) => text += &part,
        }
    }
    Ok(text)
}

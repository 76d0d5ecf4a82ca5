//! The elements of an XML document, by their names without a prefix, which each file may choose.

use std::io::{self, BufRead};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::book::damaged;

pub struct Xml<R> {
    reader: quick_xml::Reader<R>,
    buffer: Vec<u8>,
}

pub enum Part {
    Open(Element),
    Text(String),
    Close,
}

pub struct Element(BytesStart<'static>);

impl Element {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// The values of the attributes of this name, of which each prefix may have one.
    pub fn values(&self, name: &str) -> impl Iterator<Item = String> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        let attributes = attributes.map_while(Result::ok);
        let named = attributes.filter(move |each| each.key.local_name().as_ref() == name);
        named.filter_map(|each| Some(unescape(&each.value).ok()?.into_owned()))
    }

    pub fn value(&self, name: &str) -> Option<String> {
        self.values(name).next()
    }

    pub fn truth(&self, name: &str) -> Option<bool> {
        self.value(name)
            .map(|value| matches!(value.trim(), "true" | "1"))
    }
}

impl<R: BufRead> Xml<R> {
    pub fn new(document: R) -> Self {
        let mut reader = quick_xml::Reader::from_reader(document);
        reader.config_mut().expand_empty_elements = true;
        let buffer = Vec::new();
        Self { reader, buffer }
    }

    /// The next part, or `None` at the end.
    pub fn next(&mut self) -> io::Result<Option<Part>> {
        loop {
            self.buffer.clear();
            let part = match self
                .reader
                .read_event_into(&mut self.buffer)
                .map_err(damaged)?
            {
                Event::Start(tag) => Part::Open(Element(tag.into_owned())),
                Event::End(_) => Part::Close,
                Event::Text(text) => Part::Text(text.to_string()),
                Event::CData(text) => Part::Text(text.to_string()),
                Event::GeneralRef(name) => {
                    Part::Text(unescape(&format!("&{};", &*name)).map_err(damaged)?.into())
                }
                Event::Eof => return Ok(None),
                _ => continue,
            };
            return Ok(Some(part));
        }
    }

    /// The next part within an element.
    pub fn inner(&mut self) -> io::Result<Part> {
        self.next()?.ok_or_else(|| damaged("it is cut short"))
    }

    /// Passes over all that is in an element which has just opened.
    pub fn skip(&mut self, element: &Element) -> io::Result<()> {
        let end = self
            .reader
            .read_to_end_into(element.0.name(), &mut self.buffer);
        end.map(drop).map_err(damaged)
    }
}

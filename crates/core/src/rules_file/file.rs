//! Reads a file's settings, and changes one of them.

use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, Table, TableLike, TomlError, Value};

use super::{Key, typed};
use crate::decoding::{self, Encoding};
use crate::text::with_lf;
use crate::{Code, Error, Given};

/// The text of a rules file, in which the span of an error lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesFile {
    text: String,
    guess: Option<Encoding>,
}

/// Rules that a file can hold.
pub trait FromRulesFile: Sized {
    /// The sections that a file may have any number of, each under `[[name]]`.
    const LISTS: &[&str] = &[];

    /// Every key that its file may have, beside [`Key::FORMAT`].
    fn keys() -> Vec<Key>;

    /// The rules that these settings make. They come in the order of the file.
    fn from_settings(settings: &[Setting]) -> Result<Self, Error>;

    /// Reads a file's text. Outside its strings, curly quotes, full-width characters and any kind of
    /// space count as plain ones. An error has a span in `text`, where it is in one place.
    fn read(text: &str) -> Result<Self, Error> {
        let toml = typed::as_toml(text);
        let keys = [vec![Key::FORMAT], Self::keys()].concat();
        let read =
            settings(&toml, &keys, Self::LISTS).and_then(|settings| Self::from_settings(&settings));
        read.map_err(|error| match error.span() {
            Some(span) => error.at(typed::span_as_typed(span, &toml, text)),
            None => error,
        })
    }
}

/// The value that a file gives to a key.
pub struct Setting {
    /// One of [`FromRulesFile::keys`].
    pub key: Key,
    /// As it is written.
    pub value: Given<'static>,
    /// Where the value is, for an error.
    pub span: Range<usize>,
    /// In one of the [lists](FromRulesFile::LISTS), where its table is. That tells them apart.
    pub table: Option<Range<usize>>,
}

impl RulesFile {
    /// No more of a file need be read: in any encoding, so many bytes are too much text.
    pub const ENOUGH_BYTES: u64 = 4 * Self::LONGEST as u64;
    /// Many times the text of a file that sets and explains every key.
    const LONGEST: usize = 64 << 10;

    /// Takes a file of up to 64 KiB, [decoded](decoding) as any other is.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let (text, guess) = decoding::decode(bytes, None);
        Ok(Self {
            guess,
            ..Self::new(&text)?
        })
    }

    /// Takes a file that is text already. A program that calls only this needs no decoders.
    pub fn new(text: &str) -> Result<Self, Error> {
        if text.len() > Self::LONGEST {
            let message = format!("a rules file is {} KiB at most", Self::LONGEST >> 10);
            return Err(Error::new(Code::Syntax, message));
        }
        Ok(Self {
            text: with_lf(text),
            guess: None,
        })
    }

    /// The text, with each line ended by LF.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The encoding, if it had to be guessed. The user should be told.
    pub fn guess(&self) -> Option<Encoding> {
        self.guess
    }

    /// The rules that it gives. An error leaves it to the caller to name the file and the line.
    pub fn rules<R: FromRulesFile>(&self) -> Result<R, Error> {
        R::read(&self.text)
    }

    /// This file with one key set. Its other keys, their order and all its comments stay.
    pub fn with(&self, key: Key, value: &Given) -> Result<Self, Error> {
        let not_toml = |cause: TomlError| Error::new(Code::Syntax, cause.message());
        let mut document: DocumentMut = typed::as_toml(&self.text).parse().map_err(not_toml)?;
        let mut value: Value = value.to_string().parse().map_err(not_toml)?;
        let table = match key.section {
            Some(name) => {
                let section = document.entry(name).or_insert_with(toml_edit::table);
                section
                    .as_table_like_mut()
                    .ok_or_else(|| no_section(name))?
            }
            None => document.as_table_mut(),
        };
        let item = table.entry(key.name).or_insert(Item::None);
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = value.into();
        Self::new(&document.to_string())
    }
}

fn settings(toml: &str, keys: &[Key], lists: &[&str]) -> Result<Vec<Setting>, Error> {
    let document = Document::parse(toml).map_err(|cause| unreadable(toml, &cause, keys))?;
    // The format comes first, since a later one may have keys that this one refuses.
    if let Some(format) = document.get(Key::FORMAT.name)
        && ![Given::Number(1), Given::text("1")].contains(&given(format.as_value(), toml))
    {
        let error = Key::FORMAT
            .refusal()
            .with_help("a later scorekeep may read it");
        return Err(error.at(format.span().unwrap_or_default()));
    }
    let mut written = Vec::new();
    for (name, name_span, item) in entries(document.as_table()) {
        if lists.contains(&name) {
            let tables = tables(item).ok_or_else(|| no_list(name).at(name_span))?;
            for (span, table) in tables {
                let span = Some(span.unwrap_or_default());
                written.extend(entries(table).map(|entry| (Some(name), span.clone(), entry)));
            }
        } else if keys.iter().any(|key| key.section == Some(name)) {
            let section = item.as_table_like();
            let section = section.ok_or_else(|| no_section(name).at(name_span))?;
            written.extend(entries(section).map(|entry| (Some(name), None, entry)));
        } else if name != Key::FORMAT.name {
            written.push((None, None, (name, name_span, item)));
        }
    }
    written.sort_by_key(|(_, _, (_, name_span, _))| name_span.start);
    let mut settings = Vec::new();
    for (section, table, (name, name_span, item)) in written {
        let found = Key::find(keys, section, name).map_err(|error| error.at(name_span.clone()))?;
        settings.push(Setting {
            key: keys[found],
            value: given(item.as_value(), toml),
            span: item.span().unwrap_or(name_span),
            table,
        });
    }
    Ok(settings)
}

type PlacedTable<'a> = (Option<Range<usize>>, &'a dyn TableLike);

/// The tables of a list, whether each has a heading or all stand between brackets.
fn tables<'a>(list: &'a Item) -> Option<Vec<PlacedTable<'a>>> {
    let headed = |table: &'a Table| (table.span(), table as &dyn TableLike);
    let inline = |item: &'a Value| Some((item.span(), item.as_inline_table()? as &dyn TableLike));
    match list {
        Item::ArrayOfTables(tables) => Some(tables.iter().map(headed).collect()),
        Item::Table(only) => Some(vec![headed(only)]),
        _ => list.as_array()?.iter().map(inline).collect(),
    }
}

/// Each name in `table`, with its place and what it is set to.
fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&str, Range<usize>, &Item)> {
    table.iter().map(|(name, item)| {
        let span = table.key(name).and_then(toml_edit::Key::span);
        (name, span.unwrap_or_default(), item)
    })
}

fn given(value: Option<&Value>, toml: &str) -> Given<'static> {
    match value {
        Some(Value::Boolean(is_on)) => Given::Switch(*is_on.value()),
        Some(Value::Integer(number)) => Given::Number(*number.value()),
        Some(Value::Float(number)) => {
            Given::Decimal(toml[number.span().unwrap_or_default()].into())
        }
        Some(Value::String(text)) => Given::text(text.value()),
        Some(Value::Array(items)) => {
            Given::List(items.iter().map(|item| given(Some(item), toml)).collect())
        }
        _ => Given::Other,
    }
}

fn no_section(name: &str) -> Error {
    Error::new(Code::Syntax, format!("`{name}` is a section")).with_help(format!(
        "write `[{name}]` on a line, and its keys below that"
    ))
}

fn no_list(name: &str) -> Error {
    Error::new(Code::Syntax, format!("`{name}` is a list of sections")).with_help(format!(
        "for each, write `[[{name}]]` on a line, and its keys below that"
    ))
}

/// TOML's own words for a bad value, such as "invalid float", would not help a player.
fn unreadable(toml: &str, cause: &TomlError, keys: &[Key]) -> Error {
    const HELP: &str = r#"write each key once, with any text in quotes, as in key = "text", and a fraction as in 1.5"#;
    let in_tomls_words = Error::new(Code::Syntax, cause.message()).with_help(HELP);
    let Some(span) = cause.span() else {
        return in_tomls_words;
    };
    let before = toml.get(..span.start).unwrap_or_default();
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    let is_in_value = before[line_start..].contains('=');
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || "_-".contains(symbol);
    let mut words = toml[line_start..]
        .trim_start()
        .split(|symbol| !is_in_name(symbol));
    let name = words.next().unwrap_or_default();
    let error = match keys.iter().find(|key| key.name == name) {
        Some(key) if is_in_value => key.refusal().with_help(HELP),
        Some(_) => in_tomls_words.within(format_args!("`{name}`")),
        None if is_in_value => Key::find(keys, None, name).err().unwrap_or(in_tomls_words),
        None => in_tomls_words,
    };
    error.at(span)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(file: &str, section: Option<&'static str>, name: &'static str) -> String {
        let key = Key {
            section,
            name,
            ..Key::FORMAT
        };
        RulesFile::new(file)
            .unwrap()
            .with(key, &Given::Number(7))
            .unwrap()
            .text
    }

    #[test]
    fn a_change_keeps_every_comment() {
        let file = "# Our “club”\nbase = “tenhou” # voted\n\n[table] # games\n# short\nrounds = 2 # or 1\n";
        let plain = file.replace("“tenhou”", "\"tenhou\"");
        assert_eq!(
            with(file, Some("table"), "rounds"),
            plain.replace("= 2", "= 7")
        );
        assert_eq!(
            with(file, Some("table"), "rons"),
            plain.clone() + "rons = 7\n"
        );
        assert_eq!(
            with(file, None, "honba"),
            plain.replace("voted\n", "voted\nhonba = 7\n")
        );
    }

    #[test]
    fn a_section_is_added_where_there_is_none() {
        assert_eq!(
            with("a = 1", Some("table"), "rons"),
            "a = 1\n\n[table]\nrons = 7\n"
        );
        assert_eq!(
            with("table.a = 1\n", Some("table"), "rons"),
            "table.a = 1\ntable.rons = 7\n"
        );
    }
}

//! Rules as TOML. Users keep these files, so every later release must read each format.

use encoding_rs::{UTF_8, WINDOWS_1252};
use scorekeep_core::text::{read_as_typed, with_lf};
use scorekeep_core::{Code, Error};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::given::Given;
use super::rule_keys::RuleKey;
use crate::riichi::rules::Rules;
use crate::riichi::table::TableRules;

/// The text of a rules file, in which the span of an error lies.
///
/// ```
/// use scorekeep_mahjong::riichi::{Rules, RulesFile};
///
/// let file = RulesFile::decode(b"base = \x93majsoul\x94\r\n")?;
/// assert_eq!((file.text(), file.rules()?), ("base = “majsoul”\n", Rules::MAJSOUL));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesFile {
    text: String,
}

impl RulesFile {
    /// No more of a file need be read: in any encoding, so many bytes are too much text.
    pub const ENOUGH_BYTES: u64 = 4 * Self::LONGEST as u64;
    /// Many times the text of a file that sets and explains every key.
    const LONGEST: usize = 64 << 10;

    /// Takes a file of up to 64 KiB in UTF-8, in Windows-1252, or as its byte order mark says.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let encoding = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
        Self::new(&encoding.decode(bytes).0)
    }

    /// Takes a file that is text already. A program that calls only this needs no decoders.
    pub fn new(text: &str) -> Result<Self, Error> {
        if text.len() > Self::LONGEST {
            let message = format!("a rules file is {} KiB at most", Self::LONGEST >> 10);
            return Err(Error::new(Code::Syntax, message));
        }
        Ok(Self {
            text: with_lf(text),
        })
    }

    /// The text, with each line ended by LF.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The rules that it gives, as [`Rules::from_toml`] reads them. An error has a span, and leaves
    /// it to the caller to name the file and the line.
    pub fn rules(&self) -> Result<Rules, Error> {
        Ok(self.table_rules()?.scoring)
    }

    /// The same, with the rules of a whole game.
    pub fn table_rules(&self) -> Result<TableRules, Error> {
        read_as_typed(&self.text, read)
    }
}

impl Rules {
    /// Reads a rules file: a preset as its `base`, and the fields that differ from that.
    /// Curly double quotes, full-width characters and any kind of space count as plain ones.
    /// An error names its line and its key.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::Rules;
    ///
    /// let rules = Rules::from_toml("base = 'tenhou'\nred_fives = [1, 2, 1]")?;
    /// assert_eq!(Rules::from_toml(&rules.to_toml())?, rules);
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Ok(TableRules::from_toml(text)?.scoring)
    }

    /// These rules as a file that sets and explains every key but those of `[table]`.
    pub fn to_toml(&self) -> String {
        lines(RuleKey::ALL, self)
    }
}

impl TableRules {
    /// Reads a rules file as [`Rules::from_toml`] does, with its `[table]` section.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::table::TableRules;
    ///
    /// let rules = TableRules::from_toml("base = 'ema-2025'\n[table]\nrounds = 1")?;
    /// assert_eq!((rules.rounds, rules.start), (1, 30_000));
    /// assert_eq!(TableRules::from_toml(&rules.to_toml())?, rules);
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        read_as_typed(text, read).map_err(|error| error.with_line_in(text))
    }

    /// These rules as a file that sets and explains every key.
    pub fn to_toml(&self) -> String {
        let table = lines(RuleKey::OF_TABLE, self);
        format!(
            "{}\n[{}]\n{table}",
            self.scoring.to_toml(),
            RuleKey::SECTION
        )
    }
}

fn lines<R>(keys: &[RuleKey<R>], rules: &R) -> String {
    let line = |key: &RuleKey<R>| {
        let setting = format!("{} = {}", key.name, key.value(rules));
        format!("{setting:<26} # {}\n", key.remark)
    };
    keys.iter().map(line).collect()
}

fn read(text: &str) -> Result<TableRules, Error> {
    let table = DeTable::parse(text)
        .map_err(|cause| unreadable(text, &cause))?
        .into_inner();
    // The format comes first, since a later one may have keys that this one refuses.
    if let Some(format) = table.get(RuleKey::FORMAT.name) {
        change(Rules::default(), &RuleKey::FORMAT, format)?;
    }
    let mut top = table.clone();
    let section = top.remove(RuleKey::SECTION);
    let changes = keyed(&top, key_at_top)?;
    let mut rules = TableRules::from(base(&table)?);
    rules.scoring = change_all(rules.scoring, changes)?;
    let Some(section) = section else {
        return Ok(rules);
    };
    let DeValue::Table(keys) = section.get_ref() else {
        let error = Error::new(Code::Syntax, "`table` is a section");
        let help = "write `[table]` on a line, and its keys below that";
        return Err(error.with_help(help).at(section.span()));
    };
    change_all(rules, keyed(keys, key_in_table)?)
}

type Changes<'a, R> = Vec<(&'static RuleKey<R>, &'a Spanned<DeValue<'a>>)>;

/// In the order of the file, so that its first fault is the one reported.
fn keyed<'a, R>(
    table: &'a DeTable<'a>,
    key_named: fn(&str) -> Result<&'static RuleKey<R>, Error>,
) -> Result<Changes<'a, R>, Error> {
    let mut entries = Vec::from_iter(table);
    entries.sort_by_key(|(name, _)| name.span().start);
    let mut changes = Vec::new();
    for (name, value) in entries {
        let key = key_named(name.get_ref()).map_err(|error| error.at(name.span()))?;
        changes.push((key, value));
    }
    Ok(changes)
}

fn key_at_top(name: &str) -> Result<&'static RuleKey, Error> {
    RuleKey::named(name).map_err(|error| match RuleKey::named_in_table(name) {
        Ok(_) => error.with_help("put it below a line that says `[table]`"),
        Err(_) => error,
    })
}

fn key_in_table(name: &str) -> Result<&'static RuleKey<TableRules>, Error> {
    RuleKey::named_in_table(name).map_err(|error| match RuleKey::named(name) {
        Ok(_) => error.with_help("move it above the line that says `[table]`"),
        Err(_) => error,
    })
}

fn change_all<R>(rules: R, changes: Changes<R>) -> Result<R, Error> {
    let mut changes = changes.into_iter();
    changes.try_fold(rules, |rules, (key, value)| change(rules, key, value))
}

fn base(table: &DeTable) -> Result<Rules, Error> {
    let Some(base) = table.get(RuleKey::BASE.name) else {
        let error = Error::new(Code::Syntax, "the rules have no `base`");
        return Err(error.with_help(r#"name the preset that they change, as in base = "tenhou""#));
    };
    match base.get_ref().as_str() {
        Some(name) => name
            .parse()
            .map_err(|error: Error| error.within("`base`").at(base.span())),
        None => change(Rules::default(), &RuleKey::BASE, base),
    }
}

fn change<R>(rules: R, key: &RuleKey<R>, value: &Spanned<DeValue>) -> Result<R, Error> {
    key.change(rules, &given(value))
        .map_err(|error| error.at(value.span()))
}

fn given<'a>(value: &'a Spanned<DeValue>) -> Given<'a> {
    match value.get_ref() {
        DeValue::Boolean(is_on) => Given::Switch(*is_on),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).map_or(Given::Other, Given::Number)
        }
        DeValue::String(text) => Given::Text(text.as_ref().into()),
        DeValue::Array(items) => Given::List(items.iter().map(given).collect()),
        _ => Given::Other,
    }
}

/// TOML's own words for a bad value, such as "invalid float", would not help a player.
fn unreadable(text: &str, cause: &toml::de::Error) -> Error {
    let error = Error::new(Code::Syntax, cause.message());
    let Some(span) = cause.span() else {
        return error;
    };
    let before = text.get(..span.start).unwrap_or_default();
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    let is_in_value = before[line_start..].contains('=');
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || "_-".contains(symbol);
    let mut words = text[line_start..]
        .trim_start()
        .split(|symbol| !is_in_name(symbol));
    let name = words.next().unwrap_or_default();
    let refusal = match RuleKey::named_in_table(name) {
        Ok(key) => Ok(key.refusal()),
        Err(_) => RuleKey::named(name).map(RuleKey::refusal),
    };
    let error = match refusal {
        Ok(refusal) if is_in_value => refusal,
        Ok(_) => error.within(format_args!("`{name}`")),
        Err(unknown) if is_in_value => unknown,
        Err(_) => error,
    };
    error.at(span)
}

use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};
use serde::Deserialize;

use crate::Tile;
use crate::riichi::advice::Seen;
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Rules, Situation, legality};
use crate::riichi::score::{Score, score};

/// A hand and its situation as text, which is how JSON and the command's options give them.
///
/// A field that is `None` keeps its default.
///
/// ```
/// use scorekeep_mahjong::riichi::{Request, Rules};
///
/// let request = Request::from_json(r#"{"hand": "234567m22345p678s", "tsumo": true, "seat": "e"}"#)?;
/// assert_eq!(request.score(&Rules::TENHOU)?.value().points(), 3900);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of `Situation`")]
pub struct Request {
    pub hand: Option<String>,
    pub win: Option<String>,
    pub tsumo: Option<bool>,
    pub seat: Option<String>,
    pub round: Option<String>,
    pub dora: Option<String>,
    pub ura: Option<String>,
    pub flags: Option<Vec<String>>,
    pub honba: Option<i64>,
    pub sticks: Option<i64>,
    pub kita: Option<i64>,
    pub pao: Option<bool>,
    /// A preset's name.
    pub rules: Option<String>,
    /// For looking ahead: see [`Seen`].
    pub seen: Option<String>,
    /// For looking ahead: see [`Seen`].
    pub river: Option<String>,
}

impl Request {
    /// Reads one JSON object, which a comment may follow. An unknown field is an error.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let Some(('{', brace)) = Piece::new(text)
            .symbols()
            .find(|&(symbol, _)| symbol != ' ')
        else {
            return Err(Error::new(Code::Syntax, "a request is a JSON object"));
        };
        let json = &text[brace.start..];
        let mut values = serde_json::Deserializer::from_str(json).into_iter::<Self>();
        let request = values.next().transpose().map_err(|cause| {
            let line_start: usize = json
                .split_inclusive('\n')
                .take(cause.line().saturating_sub(1))
                .map(str::len)
                .sum();
            let at = text
                .floor_char_boundary((brace.start + line_start + cause.column()).saturating_sub(1));
            let message = cause.to_string();
            let message = message
                .rsplit_once(" at line ")
                .map_or(&*message, |(message, _)| message);
            super::from_serde(&format!("the request can't be read: {message}"))
                .at(at..text.ceil_char_boundary(at + 1))
        })?;
        let rest = Piece::new(text).part(brace.start + values.byte_offset()..text.len());
        match rest.words(&[]).next() {
            Some(word) => Err(Error::new(
                Code::Syntax,
                format!("{} follows the request", word.quoted()),
            )
            .with_help("give each request a line of its own")
            .at(word.span())),
            None => Ok(request.unwrap_or_default()),
        }
    }

    /// This request, with each field that it lacks taken from `defaults`.
    pub fn or(self, defaults: &Self) -> Self {
        let text =
            |given: Option<String>, default: &Option<String>| given.or_else(|| default.clone());
        Self {
            hand: text(self.hand, &defaults.hand),
            win: text(self.win, &defaults.win),
            tsumo: self.tsumo.or(defaults.tsumo),
            seat: text(self.seat, &defaults.seat),
            round: text(self.round, &defaults.round),
            dora: text(self.dora, &defaults.dora),
            ura: text(self.ura, &defaults.ura),
            flags: self.flags.or_else(|| defaults.flags.clone()),
            honba: self.honba.or(defaults.honba),
            sticks: self.sticks.or(defaults.sticks),
            kita: self.kita.or(defaults.kita),
            pao: self.pao.or(defaults.pao),
            rules: text(self.rules, &defaults.rules),
            seen: text(self.seen, &defaults.seen),
            river: text(self.river, &defaults.river),
        }
    }

    /// The situation that the fields describe. An error names its field, and has no span.
    pub fn situation(&self) -> Result<Situation, Error> {
        let default = Situation::default();
        let count = |name, given: Option<i64>, most| {
            let count = given.unwrap_or(0);
            u8::try_from(count).map_err(|_| legality::out_of_range(name, count, most))
        };
        Ok(Situation {
            win: field("win", &self.win)?,
            tsumo: self.tsumo.unwrap_or(default.tsumo),
            seat: field("seat", &self.seat)?.unwrap_or(default.seat),
            round: field("round", &self.round)?.unwrap_or(default.round),
            flags: self
                .flags
                .iter()
                .flatten()
                .map(|flag| flag.parse())
                .collect::<Result<_, _>>()?,
            dora: field("dora", &self.dora)?.unwrap_or_default(),
            ura: field("ura", &self.ura)?.unwrap_or_default(),
            honba: count("honba", self.honba, legality::MOST_COUNTERS)?,
            sticks: count("sticks", self.sticks, legality::MOST_COUNTERS)?,
            kita: count("kita", self.kita, crate::tile::COPIES)?,
            pao: self.pao.unwrap_or(default.pao),
        })
    }

    /// What the fields say has been seen.
    pub fn seen(&self) -> Result<Seen, Error> {
        let tiles = field_with("seen", &self.seen, Tile::parse_all)?.unwrap_or_default();
        Ok(Seen {
            tiles,
            river: field_with("river", &self.river, Tile::parse_all)?,
        })
    }

    /// The hand, which a request must have.
    pub fn hand(&self) -> Result<Hand, Error> {
        field("hand", &self.hand)?.ok_or_else(|| {
            Error::new(Code::Syntax, "the request has no hand")
                .with_help(r#"add one, as in "hand": "234567m22345p678s""#)
        })
    }

    /// The preset that it names, or else `default`.
    pub fn rules(&self, default: &Rules) -> Result<Rules, Error> {
        Ok(field("rules", &self.rules)?.unwrap_or(*default))
    }

    /// Scores the hand, under `rules` unless the request names a preset.
    pub fn score(&self, rules: &Rules) -> Result<Score, Error> {
        if self.seen.is_some() || self.river.is_some() {
            let error = Error::new(Code::Syntax, "`seen` and `river` have no part in a score");
            return Err(error.with_help("they are for `riichi waits` and `riichi discard`"));
        }
        let rules = self.rules(rules)?;
        score(&self.hand()?, &self.situation()?, &rules)
    }
}

fn field<T: FromStr<Err = Error>>(name: &str, text: &Option<String>) -> Result<Option<T>, Error> {
    field_with(name, text, str::parse)
}

fn field_with<T>(
    name: &str,
    text: &Option<String>,
    parse: fn(&str) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    text.as_deref()
        .map(parse)
        .transpose()
        .map_err(|error| error.reworded(|fault| format!("{name}: {fault}")))
}

//! A request's fields. Each is declared here once, for JSON, the command and Python.

use scorekeep_core::{Code, Error, Hint};
use serde::Deserialize;

use super::field::Question::{Advice, Points, Score};
use super::field::{Context, Field, Kind, Setting};
use super::given::Given;
use crate::riichi::advice::Seen;
use crate::riichi::hand::Hand;
use crate::riichi::rules::legality::MOST_COUNTERS;
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::score;
use crate::tile::COPIES;

/// Declares [`Request`] and [`Field::ALL`]. Each field has its type in JSON, its kind, the value
/// in a [`Context`] that it sets, and the questions that take it.
macro_rules! fields {
    ($(
        #[doc = $doc:literal]
        $name:ident: $json:ty, $kind:expr => $part:ident $(.$value:ident)?, for $($question:ident)|+;
    )*) => {
        /// A hand and its situation, as JSON gives them. A field that is `None` keeps its default.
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
        pub struct Request {
            /// The tiles, in the players' notation.
            pub hand: Option<String>,
            $(#[doc = $doc] pub $name: Option<$json>,)*
        }

        impl Request {
            /// This request, with each field that it lacks taken from `defaults`.
            pub fn or(self, defaults: &Self) -> Self {
                Self {
                    hand: self.hand.or_else(|| defaults.hand.clone()),
                    $($name: self.$name.or_else(|| defaults.$name.clone()),)*
                }
            }

            /// The fields that it has, with their values.
            fn given(&self) -> impl Iterator<Item = (&'static Field, &dyn Json)> {
                let values = [$(self.$name.as_ref().map(|value| value as &dyn Json)),*];
                let fields = Field::ALL.iter().zip(values);
                fields.filter_map(|(field, value)| Some((field, value?)))
            }
        }

        impl Field {
            /// Every field but the hand.
            pub const ALL: &[Self] = &[$(Self {
                name: stringify!($name),
                kind: $kind,
                questions: &[$($question),+],
                doc: $doc,
                part: stringify!($part),
                read: |context, given| {
                    context.$part $(.$value)? = Setting::read(given)?;
                    Ok(())
                },
                write: |context| context.$part $(.$value)?.written(),
            }),*];
        }
    };
}

fields! {
    /// The winning tile; by default, the last closed tile written.
    win: String, Kind::Tile => situation.win, for Score;
    /// The winner drew the tile, and did not take a discard.
    tsumo: bool, Kind::Switch => situation.tsumo, for Score | Points;
    /// The winner's wind, where east is the dealer; by default, south.
    seat: String, Kind::Wind => situation.seat, for Score | Points | Advice;
    /// The round's wind; by default, east.
    round: String, Kind::Wind => situation.round, for Score | Points | Advice;
    /// The yaku that come from the play, such as `riichi`.
    flags: Vec<String>, Kind::Flags => situation.flags, for Score | Advice;
    /// The dora indicators: 1m makes 2m dora.
    dora: String, Kind::Tiles => situation.dora, for Score | Advice;
    /// The ura dora indicators, which count with riichi.
    ura: String, Kind::Tiles => situation.ura, for Score | Advice;
    /// Repeat counters, up to 99.
    honba: i64, Kind::Count { most: MOST_COUNTERS } => situation.honba, for Score | Points | Advice;
    /// Riichi sticks on the table, up to 99.
    sticks: i64, Kind::Count { most: MOST_COUNTERS } => situation.sticks, for Score | Points | Advice;
    /// Norths set aside in a game of three, up to 4.
    kita: i64, Kind::Count { most: COPIES } => situation.kita, for Score | Advice;
    /// A third player is liable for the yakuman.
    pao: bool, Kind::Switch => situation.pao, for Score;
    /// Other players' discards and called sets.
    seen: String, Kind::Tiles => seen.tiles, for Advice;
    /// The player's own discards, which can make it furiten.
    river: String, Kind::Tiles => seen.river, for Advice;
    /// A preset's name.
    rules: String, Kind::Rules => rules, for Score | Points | Advice;
}

impl Request {
    /// The hand, which a request must have.
    pub fn hand(&self) -> Result<Hand, Error> {
        let Some(hand) = &self.hand else {
            return Err(Error::new(Code::Syntax, "the request has no hand")
                .with_help(r#"add one, as in "hand": "234567m22345p678s""#));
        };
        hand.parse().map_err(|error: Error| error.within("hand"))
    }

    /// The situation that the fields describe. An error names its field, and has no span.
    pub fn situation(&self) -> Result<Situation, Error> {
        Ok(self.read_part("situation", &Rules::default())?.situation)
    }

    /// What the fields say has been seen.
    pub fn seen(&self) -> Result<Seen, Error> {
        Ok(self.read_part("seen", &Rules::default())?.seen)
    }

    /// The preset that it names, or else `default`.
    pub fn rules(&self, default: &Rules) -> Result<Rules, Error> {
        Ok(self.read_part("rules", default)?.rules)
    }

    /// Scores the hand, under `rules` unless the request names a preset.
    pub fn score(&self, rules: &Rules) -> Result<score::Score, Error> {
        let mut fields = self.given().map(|(field, _)| field);
        if let Some(stray) = fields.find(|field| !field.questions.contains(&Score)) {
            let message = format!("`{}` has no part in a score", stray.name);
            return Err(Error::new(Code::Syntax, message)
                .with_help("leave it out, or ask about a hand in play")
                .with_hint(Hint::RiichiWaits));
        }
        let rules = self.rules(rules)?;
        score::score(&self.hand()?, &self.situation()?, &rules)
    }

    fn read_part(&self, part: &str, rules: &Rules) -> Result<Context, Error> {
        Context::from_fields(self.given().filter(|(field, _)| field.part == part), rules)
    }
}

impl Context {
    /// What `request` describes, under `rules` unless it names a preset.
    pub fn of(request: &Request, rules: &Rules) -> Result<Self, Error> {
        Self::from_fields(request.given(), rules)
    }

    fn from_fields<'a>(
        fields: impl Iterator<Item = (&'static Field, &'a dyn Json)>,
        rules: &Rules,
    ) -> Result<Self, Error> {
        let mut context = Self {
            rules: *rules,
            ..Self::default()
        };
        for (field, value) in fields {
            field.set(&mut context, &value.as_given())?;
        }
        Ok(context)
    }
}

/// The type of a field in JSON.
trait Json {
    fn as_given(&self) -> Given<'_>;
}

impl Json for bool {
    fn as_given(&self) -> Given<'_> {
        Given::Switch(*self)
    }
}

impl Json for i64 {
    fn as_given(&self) -> Given<'_> {
        Given::Number(*self)
    }
}

impl Json for String {
    fn as_given(&self) -> Given<'_> {
        Given::Text(self.into())
    }
}

impl Json for Vec<String> {
    fn as_given(&self) -> Given<'_> {
        Given::List(self.iter().map(Json::as_given).collect())
    }
}

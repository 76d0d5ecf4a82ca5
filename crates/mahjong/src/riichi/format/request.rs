//! A request's fields. Each is declared here once, for JSON, the command and Python.

use scorekeep_core::{Code, Error, Hint};
use serde::Deserialize;

use super::field::Question::{self, Advice, Danger, Discards, Odds, Points, Score};
use super::field::{Context, Field, Kind, Setting};
use super::json_values::{any_value, by_player, text_or_list};
use crate::riichi::hand::Hand;
use crate::riichi::odds::MOST_DRAWS;
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::score;
use crate::tile::COPIES;
use scorekeep_core::Given;

/// Declares [`Request`] and [`Field::ALL`]. Each field has its type in JSON, its kind, the value
/// in a [`Context`] that it sets, and the questions that take it.
macro_rules! fields {
    ($(
        #[doc = $doc:literal]
        $(#[serde $serde:tt])?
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
        #[allow(clippy::manual_non_exhaustive, reason = "the empty field accepts an id")]
        pub struct Request {
            /// The tiles, in the players' notation.
            #[serde(default, deserialize_with = "text_or_list")]
            pub hand: Option<String>,
            $(#[doc = $doc] $(#[serde $serde])? pub $name: Option<$json>,)*
            /// It is for whoever answers the request to give back: see `id_in`.
            #[serde(default, deserialize_with = "any_value")]
            id: (),
        }

        impl Request {
            /// This request, with each field that it lacks taken from `defaults`.
            pub fn or(self, defaults: &Self) -> Self {
                Self {
                    hand: self.hand.or_else(|| defaults.hand.clone()),
                    $($name: self.$name.or_else(|| defaults.$name.clone()),)*
                    id: (),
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
    #[serde(default, deserialize_with = "text_or_list")]
    win: String, Kind::Tile => situation.win, for Score;
    /// The winner drew the tile, and did not take a discard.
    tsumo: bool, Kind::Switch => situation.tsumo, for Score | Points;
    /// The winner's wind, where east is the dealer; by default, south.
    seat: String, Kind::Wind => situation.seat, for Score | Points | Advice | Discards | Odds;
    /// The round's wind; by default, east.
    round: String, Kind::Wind => situation.round, for Score | Points | Advice | Discards | Odds;
    /// The yaku that come from the play, such as `riichi`.
    flags: Vec<String>, Kind::Flags => situation.flags, for Score | Advice | Discards;
    /// The dora indicators: 1m makes 2m dora.
    #[serde(default, deserialize_with = "text_or_list")]
    dora: String, Kind::Tiles => situation.dora, for Score | Advice | Discards | Odds | Danger;
    /// The ura dora indicators, which count with riichi.
    #[serde(default, deserialize_with = "text_or_list")]
    ura: String, Kind::Tiles => situation.ura, for Score | Advice | Discards | Odds;
    /// Repeat counters, up to 99.
    honba: i64, Kind::Count { least: 0, most: Situation::MOST_COUNTERS } => situation.honba, for Score | Points | Advice | Discards | Odds;
    /// Riichi sticks on the table, up to 99.
    sticks: i64, Kind::Count { least: 0, most: Situation::MOST_COUNTERS } => situation.sticks, for Score | Points | Advice | Discards | Odds;
    /// Norths set aside in a game of three, up to 4.
    kita: i64, Kind::Count { least: 0, most: COPIES } => situation.kita, for Score | Advice | Discards | Odds | Danger;
    /// A third player is liable for the yakuman.
    pao: bool, Kind::Switch => situation.pao, for Score | Points;
    /// Other players' discards and called sets.
    #[serde(default, deserialize_with = "text_or_list")]
    seen: String, Kind::Tiles => seen.tiles, for Advice | Discards | Odds | Danger;
    /// The player's own discards, which can make it furiten.
    #[serde(default, deserialize_with = "text_or_list")]
    river: String, Kind::Tiles => seen.river, for Advice | Discards | Odds | Danger;
    /// The discards of a player in riichi, up to the one that declared it; another adds a player.
    #[serde(default, deserialize_with = "by_player")]
    against: Vec<String>, Kind::TilesByPlayer => seen.against, for Discards | Odds | Danger;
    /// The kinds that anyone has discarded since that riichi; one for each player in riichi.
    #[serde(default, deserialize_with = "by_player")]
    passed: Vec<String>, Kind::TilesByPlayer => seen.passed, for Discards | Odds | Danger;
    /// The draws to come: up to 18, or 27 with three players; by default, 12.
    draws: i64, Kind::Count { least: 1, most: MOST_DRAWS } => horizon.draws, for Odds;
    /// How many tiles the play may take in that bring it no closer; by default 1, where that is within the limit.
    detours: i64, Kind::Count { least: 0, most: u8::MAX } => horizon.detours, for Odds;
    /// A preset's name.
    rules: String, Kind::Rules => rules, for Score | Points | Advice | Discards | Odds | Danger;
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

    /// The preset that it names, or else `default`.
    pub fn rules(&self, default: &Rules) -> Result<Rules, Error> {
        self.rules
            .as_deref()
            .map_or(Ok(*default), str::parse)
            .map_err(|error| error.within("rules"))
    }

    /// Scores the hand, under `rules` unless the request names a preset.
    pub fn score(&self, rules: &Rules) -> Result<score::Score, Error> {
        self.check_fields(Score)?;
        let hand = self.hand()?;
        let context = Context::of(self, rules)?;
        score::score(&hand, &context.situation, &context.rules)
    }

    /// Refuses a field that has no part in `question`. Those of a score are let pass, so that one
    /// request can follow a hand to its win.
    pub fn check_fields(&self, question: Question) -> Result<(), Error> {
        let has_a_part =
            |field: &Field| field.questions.contains(&question) || field.questions.contains(&Score);
        let strays = self.given().filter(|(field, _)| !has_a_part(field));
        let Some((stray, _)) = strays.last() else {
            return Ok(());
        };
        let (fault, advice, hint) = match stray.questions {
            [Odds] => ("a part only in the odds", "ask for those", Hint::RiichiOdds),
            [Advice, ..] => (
                "no part in a score",
                "ask about a hand in play",
                Hint::RiichiWaits,
            ),
            _ => (
                "a part only in choosing a discard",
                "ask for the discards",
                Hint::RiichiDiscards,
            ),
        };
        Err(
            Error::new(Code::Syntax, format!("`{}` has {fault}", stray.name))
                .with_help(format!("leave it out, or {advice}"))
                .with_hint(hint),
        )
    }
}

impl Context {
    /// What `request` describes, under `rules` unless it names a preset.
    pub fn of(request: &Request, rules: &Rules) -> Result<Self, Error> {
        let mut context = Self {
            rules: *rules,
            ..Self::default()
        };
        for (field, value) in request.given() {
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

//! An mjai log: an event on each line, or one array of them.

use std::borrow::Cow;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};
use serde::{Deserialize, Deserializer, de};

use super::log_json::{next_value_start, second_game, value_at};
use crate::Tile;
use crate::riichi::log::record::{Close, Deed, HandRecord, Label, LoggedWin, Move, Place, Record};
use crate::riichi::tiles::Wind;

/// The `reason`s for which a hand may be given up on its very last discard.
const ABORTS_AT_THE_END: [&str; 3] = ["sanchaho", "suukansansen", "sukaikan"];

/// The fields of every type of event.
#[derive(Deserialize)]
#[serde(expecting = "an event")]
struct Event<'a> {
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
    actor: Option<usize>,
    target: Option<usize>,
    pai: Option<Pai>,
    consumed: Option<Vec<Pai>>,
    names: Option<Vec<Option<String>>>,
    bakaze: Option<String>,
    kyoku: Option<usize>,
    oya: Option<usize>,
    honba: Option<u64>,
    kyotaku: Option<u64>,
    scores: Option<Vec<i32>>,
    tehais: Option<Vec<Vec<Pai>>>,
    dora_marker: Option<Pai>,
    #[serde(alias = "uradora_markers")]
    ura_markers: Option<Vec<Pai>>,
    deltas: Option<Vec<i32>>,
    tenpais: Option<Vec<bool>>,
    reason: Option<String>,
}

/// A tile, or `None` for one that is hidden.
#[derive(Clone, Copy)]
struct Pai(Option<Tile>);

impl<'de> Deserialize<'de> for Pai {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match &*String::deserialize(deserializer)? {
            "?" => Ok(Self(None)),
            text => text
                .parse()
                .map(|tile| Self(Some(tile)))
                .map_err(|_: Error| {
                    de::Error::custom(format_args!("{} is not a tile", Piece::new(text).quoted()))
                }),
        }
    }
}

impl Pai {
    fn tile(self) -> Result<Tile, Error> {
        self.0.ok_or_else(|| {
            Error::new(
                Code::Syntax,
                "a tile is hidden, as it is while a game is played",
            )
            .with_help("give the finished game's log, which shows every player's tiles")
        })
    }
}

fn tiles(written: &[Pai]) -> Result<Vec<Tile>, Error> {
    written.iter().map(|pai| pai.tile()).collect()
}

fn needed<T>(field: Option<T>, name: &str) -> Result<T, Error> {
    field.ok_or_else(|| Error::new(Code::Syntax, format!("the event has no `{name}`")))
}

pub(super) fn read(text: &str) -> Result<Record, Error> {
    let mut record = Record::default();
    let mut at = 0;
    for number in 1.. {
        let Some(start) = next_value_start(text, at) else {
            break;
        };
        let blame = |error: Error, record: &Record, span| {
            let hand = record.hands.last().map(|hand| hand.label.to_string());
            let event = Some(number);
            Place { event, span }.blame(hand.as_deref().unwrap_or("before the first hand"), error)
        };
        let (event, span) = value_at::<Event>(text, start).map_err(|error| {
            let span = error.span().unwrap_or_default();
            blame(error, &record, span)
        })?;
        at = span.end;
        let place = Place {
            event: Some(number),
            span: span.clone(),
        };
        add(event, place, &mut record).map_err(|error| blame(error, &record, span))?;
    }
    match record.starts_within_a_hand && record.hands.is_empty() {
        true => Err(Error::new(
            Code::Syntax,
            "the log has no `start_kyoku`, so no hand can be replayed",
        )),
        false => Ok(record),
    }
}

fn add(event: Event, place: Place, record: &mut Record) -> Result<(), Error> {
    let is_before_a_deal =
        record.hands.is_empty() && (record.starts_within_a_hand || place.event == Some(1));
    match &*event.kind {
        "start_game" if !record.hands.is_empty() => return Err(second_game()),
        "start_game" => {
            let names = event.names.into_iter().flatten();
            record.names = names.map(Option::unwrap_or_default).collect();
        }
        "end_game" => record.may_end_after_east = true,
        "start_kyoku" => record.hands.push(event.hand(place)?),
        _ if is_before_a_deal => record.starts_within_a_hand = true,
        // A riichi is accepted unless its discard is won on, which the replay sees for itself.
        "end_kyoku" | "reach_accepted" | "none" => {}
        _ => {
            let no_hand = || Error::new(Code::Syntax, "no `start_kyoku` comes before this event");
            event.add_to(record.hands.last_mut().ok_or_else(no_hand)?, place)?;
        }
    }
    Ok(())
}

impl Event<'_> {
    fn hand(self, place: Place) -> Result<HandRecord, Error> {
        let label = Label {
            round: needed(self.bakaze, "bakaze")?.parse()?,
            number: needed(self.kyoku, "kyoku")?,
            honba: needed(self.honba, "honba")?,
        };
        if let Some(dealer) = self
            .oya
            .filter(|&oya| Some(oya) != label.number.checked_sub(1))
        {
            let message = format!("the log has seat {dealer} deal {label}, but seat 0 deals E1");
            return Err(Error::new(Code::Mismatch, message));
        }
        let dealt = needed(self.tehais, "tehais")?;
        if dealt.len() > Wind::ALL.len() {
            let message = format!("the hand is dealt to {} players", dealt.len());
            return Err(Error::new(Code::Illegal, message));
        }
        let mut hand = HandRecord {
            label,
            place,
            sticks: self.kyotaku,
            scores: self.scores,
            dealt: dealt
                .iter()
                .map(|each| tiles(each))
                .collect::<Result<_, _>>()?,
            indicators: vec![needed(self.dora_marker, "dora_marker")?.tile()?],
            moves: Vec::new(),
            close: None,
        };
        hand.drop_empty_seat();
        Ok(hand)
    }

    fn add_to(self, hand: &mut HandRecord, place: Place) -> Result<(), Error> {
        let is_won = |close: &Close| !close.wins.is_empty();
        match (&*self.kind, &mut hand.close) {
            ("dora", _) => {
                let indicator = needed(self.dora_marker, "dora_marker")?;
                hand.indicators.push(indicator.tile()?);
            }
            ("hora", close) if close.as_ref().is_none_or(is_won) => {
                self.add_win(close.get_or_insert(Close::at(place)))?;
            }
            (_, Some(_)) => return Err(Error::new(Code::Illegal, "the hand is already over")),
            ("ryukyoku", close) => *close = Some(self.draw(place)),
            _ => hand.moves.push(Move {
                deed: self.deed()?,
                player: needed(self.actor, "actor")?,
                place,
            }),
        }
        Ok(())
    }

    fn deed(&self) -> Result<Deed, Error> {
        let tile = || needed(self.pai, "pai")?.tile();
        let own = || tiles(needed(self.consumed.as_ref(), "consumed")?);
        Ok(match &*self.kind {
            "tsumo" => Deed::Draw(tile()?),
            "reach" => Deed::Riichi,
            "dahai" => Deed::Discard(Some(tile()?)),
            "chi" | "pon" | "daiminkan" => Deed::Call {
                from: self.target,
                tile: tile()?,
                own: own()?,
            },
            "ankan" => Deed::ClosedKan(own()?),
            "kakan" => Deed::AddedKan(tile()?),
            "kita" | "nukidora" => Deed::Kita,
            other => {
                let message = format!("{} is not a type of event", Piece::new(other).quoted());
                return Err(Error::new(Code::Syntax, message));
            }
        })
    }

    fn add_win(&self, close: &mut Close) -> Result<(), Error> {
        close.wins.push(LoggedWin {
            winner: needed(self.actor, "actor")?,
            from: needed(self.target, "target")?,
            tile: self.pai.and_then(|pai| pai.0),
        });
        if let Some(ura) = self.ura_markers.as_ref().filter(|ura| !ura.is_empty()) {
            close.ura = tiles(ura)?;
        }
        if let Some(deltas) = &self.deltas {
            close.add_deltas(deltas);
        }
        Ok(())
    }

    fn draw(self, place: Place) -> Close {
        let mut close = Close::at(place);
        close.is_abortive = self
            .reason
            .is_some_and(|why| ABORTS_AT_THE_END.contains(&&*why));
        close.shown = self.tenpais;
        if let Some(deltas) = &self.deltas {
            close.add_deltas(deltas);
        }
        close
    }
}

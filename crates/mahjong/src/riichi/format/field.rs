//! What a front end needs to know of a request's field to offer it, read it and write it.

use scorekeep_core::{Code, Error};

use crate::Tile;
use crate::riichi::advice::Seen;
use crate::riichi::odds::Horizon;
use crate::riichi::rules::{Flag, Flags, Rules, Situation, legality};
use crate::riichi::tiles::{Indicators, Wind};
use scorekeep_core::Given;

/// All that a question takes beside the hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Context {
    /// What a win's value depends on.
    pub situation: Situation,
    /// What is left to draw depends on this.
    pub seen: Seen,
    /// How far the odds look.
    pub horizon: Horizon,
    /// The rules in force.
    pub rules: Rules,
}

/// Something that a request can ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// What a winning hand is worth.
    Score,
    /// What so many han and fu are worth.
    Points,
    /// The shanten or the waits of a hand in play.
    Advice,
    /// Its discards.
    Discards,
    /// The chances and mean points of a hand in play.
    Odds,
    /// How likely each of its tiles is to deal in.
    Danger,
}

impl Question {
    /// Every question.
    pub const ALL: &[Self] = &[
        Self::Score,
        Self::Points,
        Self::Advice,
        Self::Discards,
        Self::Odds,
        Self::Danger,
    ];
}

/// What a field's value is, which decides how a front end asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// On or off.
    Switch,
    /// A whole number.
    Count {
        /// The smallest that is legal.
        least: u8,
        /// The largest that is legal.
        most: u8,
    },
    /// One tile, as text.
    Tile,
    /// Any number of tiles, as text.
    Tiles,
    /// Such tiles for each of some players, as one text or a list.
    TilesByPlayer,
    /// A wind's name.
    Wind,
    /// A list of [`Flag`]s, each of which a front end may also offer as a switch.
    Flags,
    /// A preset's name. A front end may also offer rules of the user's own.
    Rules,
}

/// One of the fields that `request.rs` declares.
pub struct Field {
    /// Its name in JSON and in Python.
    pub name: &'static str,
    /// What its value is.
    pub kind: Kind,
    /// Those that it has a part in.
    pub questions: &'static [Question],
    pub(super) doc: &'static str,
    pub(super) read: fn(&mut Context, &Given) -> Result<(), Error>,
    pub(super) write: fn(&Context) -> Given<'static>,
}

impl Field {
    /// What it means, without a full stop.
    pub fn about(&self) -> &'static str {
        self.doc.trim().trim_end_matches('.')
    }

    /// Changes `context`, or gives an error that names this field.
    #[inline(always)]
    pub fn set(&self, context: &mut Context, given: &Given) -> Result<(), Error> {
        (self.read)(context, given).map_err(|error| match (self.kind, given) {
            (Kind::Count { least, most }, &Given::Number(count)) => {
                legality::out_of_range(self.name, count, least..=most)
            }
            _ => error.within(self.name),
        })
    }

    /// Reads `text` only to find its fault, for a caller who will name the field.
    pub fn check(&self, text: &str) -> Result<(), Error> {
        (self.read)(&mut Context::default(), &Given::Text(text.into()))
    }

    /// What would [`set`](Self::set) it as `context` has it, unless that is its default.
    pub fn written(&self, context: &Context) -> Option<Given<'static>> {
        let given = (self.write)(context);
        (given != (self.write)(&Context::default())).then_some(given)
    }
}

/// The type of a value in a [`Context`].
pub(super) trait Setting: Sized {
    fn read(given: &Given) -> Result<Self, Error>;
    fn written(&self) -> Given<'static>;
}

#[cold]
fn wrong_kind() -> Error {
    Error::new(Code::Syntax, "the value is of the wrong kind")
}

fn text<'a>(given: &'a Given) -> Result<&'a str, Error> {
    match given {
        Given::Text(text) => Ok(text),
        _ => Err(wrong_kind()),
    }
}

macro_rules! text_settings {
    ($($setting:ty: $read:expr, $written:expr;)*) => {$(
        impl Setting for $setting {
            #[inline]
            fn read(given: &Given) -> Result<Self, Error> {
                $read(text(given)?)
            }

            fn written(&self) -> Given<'static> {
                Given::text($written(self))
            }
        }
    )*};
}

text_settings! {
    Tile: str::parse, Tile::to_string;
    Vec<Tile>: Tile::parse_all, |tiles: &[Tile]| String::from_iter(tiles.iter().map(Tile::to_string));
    Indicators: str::parse, Indicators::to_string;
    Wind: str::parse, |wind: &Wind| wind.name();
    Rules: str::parse, Rules::name;
}

impl Setting for bool {
    #[inline]
    fn read(given: &Given) -> Result<Self, Error> {
        match *given {
            Given::Switch(is_on) => Ok(is_on),
            _ => Err(wrong_kind()),
        }
    }

    fn written(&self) -> Given<'static> {
        Given::Switch(*self)
    }
}

impl Setting for u8 {
    #[inline]
    fn read(given: &Given) -> Result<Self, Error> {
        match *given {
            Given::Number(count) => count.try_into().map_err(|_| wrong_kind()),
            _ => Err(wrong_kind()),
        }
    }

    fn written(&self) -> Given<'static> {
        Given::Number((*self).into())
    }
}

impl Setting for Flags {
    fn read(given: &Given) -> Result<Self, Error> {
        match given {
            Given::List(ids) => ids.iter().map(|id| text(id)?.parse::<Flag>()).collect(),
            _ => Err(wrong_kind()),
        }
    }

    fn written(&self) -> Given<'static> {
        let flags = Flag::ALL.iter().filter(|&&flag| self.contains(flag));
        Given::List(flags.map(|flag| Given::text(flag.yaku().id())).collect())
    }
}

impl Setting for Vec<Vec<Tile>> {
    fn read(given: &Given) -> Result<Self, Error> {
        match given {
            Given::List(players) => players.iter().map(Setting::read).collect(),
            one_player => Ok(vec![Setting::read(one_player)?]),
        }
    }

    fn written(&self) -> Given<'static> {
        Given::List(self.iter().map(Setting::written).collect())
    }
}

impl<T: Setting> Setting for Option<T> {
    #[inline]
    fn read(given: &Given) -> Result<Self, Error> {
        T::read(given).map(Some)
    }

    fn written(&self) -> Given<'static> {
        self.as_ref().map_or(Given::Other, T::written)
    }
}

//! A game as its log tells it, whatever the format, and as yet unchecked.
//!
//! Players are numbered by their first seats, from 0.

use std::fmt::{self, Display};
use std::ops::Range;

use scorekeep_core::Error;

use crate::Tile;
use crate::riichi::tiles::Wind;

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    /// They may be missing, empty or the same.
    pub(crate) names: Vec<String>,
    pub(crate) hands: Vec<HandRecord>,
    /// Whether it was cut at the front, and has moves before its first deal.
    pub(crate) starts_within_a_hand: bool,
    /// Whether the log says that it is whole, or is of an East-only game.
    pub(crate) may_end_after_east: bool,
    /// Whether it may come from a converter that keeps only the last of two rons.
    pub(crate) may_omit_a_ron: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct HandRecord {
    pub(crate) label: Label,
    pub(crate) place: Place,
    pub(crate) sticks: Option<u64>,
    pub(crate) scores: Option<Vec<i32>>,
    /// Each player's first 13 tiles.
    pub(crate) dealt: Vec<Vec<Tile>>,
    /// All that were turned over by the end.
    pub(crate) indicators: Vec<Tile>,
    pub(crate) moves: Vec<Move>,
    /// A log that stops short has none for its last hand.
    pub(crate) close: Option<Close>,
}

/// Which hand it is. It prints as `E2` or `E2 (1 honba)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) round: Wind,
    pub(crate) number: usize,
    pub(crate) honba: u64,
}

/// Where an event is in the log.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) event: Option<usize>,
    pub(crate) span: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub(crate) player: usize,
    pub(crate) deed: Deed,
    pub(crate) place: Place,
}

#[derive(Clone, Debug)]
pub(crate) enum Deed {
    Draw(Tile),
    /// The next discard declares it.
    Riichi,
    /// The tile, or `None` for whichever was just drawn.
    Discard(Option<Tile>),
    /// A chi, a pon or an open kan. Some logs don't say whose discard it is.
    Call {
        from: Option<usize>,
        tile: Tile,
        own: Vec<Tile>,
    },
    ClosedKan(Vec<Tile>),
    AddedKan(Tile),
    Kita,
}

/// How a hand ends.
#[derive(Clone, Debug)]
pub(crate) struct Close {
    pub(crate) place: Place,
    /// With none, it is a draw.
    pub(crate) wins: Vec<LoggedWin>,
    pub(crate) ura: Vec<Tile>,
    /// Whether the log calls the draw an abortive one.
    pub(crate) is_abortive: bool,
    /// Whether each player showed a ready hand at the draw.
    pub(crate) shown: Option<Vec<bool>>,
    /// What each player gains, with or without the riichi stick that they paid.
    deltas: Option<Vec<i64>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LoggedWin {
    pub(crate) winner: usize,
    /// The winner again, for a tsumo.
    pub(crate) from: usize,
    pub(crate) tile: Option<Tile>,
}

impl Label {
    pub(crate) const FIRST: Self = Self {
        round: Wind::East,
        number: 1,
        honba: 0,
    };
}

impl HandRecord {
    /// Each player's points at its start, if the log says.
    pub(super) fn scores(&self) -> Option<Vec<i64>> {
        Some(
            self.scores
                .as_ref()?
                .iter()
                .copied()
                .map(i64::from)
                .collect(),
        )
    }

    /// A game of three is often written with a fourth player, who has no tiles and no points.
    pub(crate) fn drop_empty_seat(&mut self) {
        if matches!(&self.dealt[..], [_, _, _, fourth] if fourth.is_empty()) {
            self.dealt.pop();
            self.scores.iter_mut().for_each(|scores| scores.truncate(3));
        }
    }
}

impl Close {
    /// What each of so many `players` gains, if the log says. An empty seat's 0 is left out.
    pub(super) fn deltas(&self, players: usize) -> Option<&[i64]> {
        let deltas = self.deltas.as_deref()?;
        Some(match deltas.split_at_checked(players) {
            Some((seated, [0])) => seated,
            _ => deltas,
        })
    }

    /// A draw of which nothing is said.
    pub(crate) fn at(place: Place) -> Self {
        Self {
            place,
            wins: Vec::new(),
            ura: Vec::new(),
            is_abortive: false,
            shown: None,
            deltas: None,
        }
    }

    /// Adds the payments of one more winner.
    pub(crate) fn add_deltas(&mut self, deltas: &[i32]) {
        let sums = self.deltas.get_or_insert_default();
        sums.resize(sums.len().max(deltas.len()), 0);
        for (sum, &delta) in sums.iter_mut().zip(deltas) {
            *sum += i64::from(delta);
        }
    }
}

impl Place {
    /// `error`, led by this event and its `hand`.
    pub(crate) fn blame(&self, hand: impl Display, error: Error) -> Error {
        let placed = match self.event {
            Some(event) => error.within(format_args!("{hand}, event {event}")),
            None => error.within(hand),
        };
        placed.at(self.span.clone())
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let initial = self.round.name()[..1].to_ascii_uppercase();
        write!(f, "{initial}{}", self.number)?;
        match self.honba {
            0 => Ok(()),
            honba => write!(f, " ({honba} honba)"),
        }
    }
}

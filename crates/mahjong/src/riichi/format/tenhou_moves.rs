//! The items in a player's lists of takes and of discards, in Tenhou's JSON.

use std::ops::Range;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::log_json::value_at;
use crate::riichi::log::record::{Deed, Move, Place};
use crate::{Suit, Tile};

/// As a discard: the tile that was just drawn.
const DRAWN_TILE: &str = "60";
/// As a discard: none, since the take was an open kan.
const NO_DISCARD: &str = "0";
const TILE_DIGITS: usize = 2;

/// A log's whole text, in which its parts have their places.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub(super) &'a str);

/// A suit from 1 to 4 and then a rank, or 5 and then the suit of a red five.
pub(super) fn tile_of(digits: &str) -> Option<Tile> {
    let suit = |digit: u8| Suit::ALL[usize::from(digit - b'1')];
    match *digits.as_bytes() {
        [b'5', of @ b'1'..=b'3'] => Tile::new(0, suit(of)),
        [of @ b'1'..=b'4', rank @ b'1'..=b'9'] => Tile::new(rank - b'0', suit(of)),
        _ => None,
    }
}

/// Tiles with a letter before one of them, as in `45p4545`.
struct Set {
    letter: char,
    tiles: Vec<Tile>,
    marked: usize,
}

impl Set {
    fn read(text: &str) -> Option<Self> {
        let (at, letter) = text
            .char_indices()
            .find(|(_, each)| !each.is_ascii_digit())?;
        let digits = text.replacen(letter, "", 1);
        let tile = |start| tile_of(digits.get(start..start + TILE_DIGITS)?);
        let tiles: Option<Vec<_>> = (0..digits.len()).step_by(TILE_DIGITS).map(tile).collect();
        (at.is_multiple_of(TILE_DIGITS) && at < digits.len()).then_some(Self {
            letter,
            tiles: tiles?,
            marked: at / TILE_DIGITS,
        })
    }

    /// The called tile stands on the side that it came from: left, opposite or right.
    fn call(mut self, player: usize, seats: usize) -> Deed {
        let tile = self.tiles.remove(self.marked);
        let turns_before = match self.marked {
            0 => 1,
            marked if marked < self.tiles.len() => 2,
            _ => 3,
        };
        Deed::Call {
            // Converters differ over who is opposite in a game of three.
            from: (seats == 4).then(|| (player + seats - turns_before) % seats),
            tile,
            own: self.tiles,
        }
    }
}

impl<'a> Source<'a> {
    pub(super) fn span(self, part: &RawValue) -> Range<usize> {
        let start = part.get().as_ptr().addr() - self.0.as_ptr().addr();
        start..start + part.get().len()
    }

    pub(super) fn read<T: Deserialize<'a>>(self, part: &RawValue) -> Result<T, Error> {
        Ok(value_at(self.0, self.span(part).start)?.0)
    }

    pub(super) fn is_not(self, part: &RawValue, what: &str) -> Error {
        let message = format!("{} is not {what}", Piece::new(part.get()).quoted());
        Error::new(Code::Syntax, message).at(self.span(part))
    }

    pub(super) fn takes(
        self,
        list: &RawValue,
        player: usize,
        seats: usize,
    ) -> Result<Vec<Move>, Error> {
        self.moves(list, player, "a tile or a call", |text| {
            let call = || Set::read(text).filter(|set| "cpm".contains(set.letter));
            let take = tile_of(text).map(Deed::Draw);
            Some(vec![take.or_else(|| Some(call()?.call(player, seats)))?])
        })
    }

    pub(super) fn discards(self, list: &RawValue, player: usize) -> Result<Vec<Move>, Error> {
        let discard = |text: &str| match text {
            DRAWN_TILE => Some(Deed::Discard(None)),
            _ => tile_of(text).map(|tile| Deed::Discard(Some(tile))),
        };
        let declared = |set: Set| match set.letter {
            'a' => Some(Deed::ClosedKan(set.tiles)),
            'k' => Some(Deed::AddedKan(set.tiles[set.marked])),
            'f' if set.tiles == [Tile::NORTH] => Some(Deed::Kita),
            _ => None,
        };
        self.moves(list, player, "a discard or a kan", |text| {
            match text.strip_prefix('r') {
                Some(tile) => Some(vec![Deed::Riichi, discard(tile)?]),
                None if text == NO_DISCARD => Some(Vec::new()),
                None => Some(vec![discard(text).or_else(|| declared(Set::read(text)?))?]),
            }
        })
    }

    fn moves(
        self,
        list: &RawValue,
        player: usize,
        what: &str,
        deeds: impl Fn(&str) -> Option<Vec<Deed>>,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        for item in self.read::<Vec<&RawValue>>(list)? {
            let deeds =
                deeds(item.get().trim_matches('"')).ok_or_else(|| self.is_not(item, what))?;
            moves.extend(deeds.into_iter().map(|deed| Move {
                player,
                deed,
                place: Place {
                    event: None,
                    span: self.span(item),
                },
            }));
        }
        Ok(moves)
    }
}

//! The quick way to read a hand in its common spelling. The plain reader words the errors.

use std::hint::select_unpredictable;

use super::call::Call;
use super::checked::{Hand, WINNING_SIZE};
use crate::riichi::tiles::{TileSet, quick_tiles};
use crate::{Suit, Tile};

/// A legal hand in ASCII, with any called sets at its end.
#[inline]
pub(super) fn quick(text: &[u8]) -> Option<Hand> {
    if !matches!(text.last(), Some(b')' | b']')) {
        return quick_closed(text);
    }
    let (closed, mut rest) =
        text.split_at(text.iter().position(|byte| matches!(byte, b'(' | b'['))?);
    let mut hand = quick_closed(closed.strip_suffix(b" ").unwrap_or(closed))?;
    while let [open, inside @ ..] = rest {
        let end = inside.iter().position(|byte| matches!(byte, b')' | b']'))?;
        let tiles = quick_tiles::<4>(&inside[..end])?;
        let call = match (open, inside[end]) {
            (b'(', b')') => Call::open(&tiles),
            (b'[', b']') => Call::closed_kan(&tiles),
            _ => return None,
        };
        hand.size += 3;
        if usize::from(hand.size) > WINNING_SIZE {
            return None;
        }
        hand.lay_down(call.ok()?).ok()?;
        rest = &inside[end + 1..];
        rest = rest.strip_prefix(b" ").unwrap_or(rest);
    }
    Some(hand)
}

/// What a byte is to [`quick_closed`].
#[derive(Clone, Copy)]
struct Meaning {
    /// The bit of a digit's rank.
    rank: u16,
    reds: u8,
    /// The place at which a letter's suit starts, or else [`SAME_SUIT`].
    suit_place: u8,
}

const SAME_SUIT: u8 = Tile::PLACES as u8;
/// An unknown byte is read as a rank that no suit has, which is refused at the end.
const NO_RANK: u16 = 1 << 9;

impl Meaning {
    const SPACE: Self = Self {
        rank: 0,
        reds: 0,
        suit_place: SAME_SUIT,
    };

    const fn of(byte: u8) -> Self {
        match byte {
            b' ' => Self::SPACE,
            b'0' => Self {
                reds: 1,
                ..Self::of(b'5')
            },
            b'1'..=b'9' => Self {
                rank: 1 << (byte - b'1'),
                ..Self::SPACE
            },
            b'm' => Self::letter(Suit::Characters),
            b'p' => Self::letter(Suit::Circles),
            b's' => Self::letter(Suit::Bamboo),
            b'z' => Self::letter(Suit::Honours),
            _ => Self {
                rank: NO_RANK,
                ..Self::SPACE
            },
        }
    }

    const fn letter(suit: Suit) -> Self {
        Self {
            suit_place: Tile::at(suit as usize, 0).place() as u8,
            ..Self::SPACE
        }
    }
}

static MEANINGS: [Meaning; 256] = {
    let mut meanings = [Meaning::SPACE; 256];
    let mut byte = 0;
    while byte < meanings.len() {
        meanings[byte] = Meaning::of(byte as u8);
        byte += 1;
    }
    meanings
};

/// Closed tiles, read backwards so that each digit's suit is known, and without a branch on any byte.
fn quick_closed(text: &[u8]) -> Option<Hand> {
    // Longer text could overflow the counts.
    const LONGEST: usize = 64;
    let &[.., digit @ b'0'..=b'9', letter] = Some(text).filter(|text| text.len() <= LONGEST)?
    else {
        return None;
    };
    let mut hand = Hand::empty(Tile::new(digit - b'0', Suit::from_letter(letter.into())?)?);
    let mut suit_place = 0;
    let mut fifth_copies = TileSet::EMPTY;
    let mut has_bare_letter = false;
    let mut awaits_digit = false;
    for &byte in text.iter().rev() {
        let meaning = MEANINGS[usize::from(byte)];
        let is_digit = meaning.rank != 0;
        let is_letter = meaning.suit_place < SAME_SUIT;
        suit_place = select_unpredictable(is_letter, meaning.suit_place, suit_place);
        let tile = TileSet::from_places(u64::from(meaning.rank) << suit_place);
        fifth_copies = fifth_copies.union(hand.closed.add_each(tile));
        has_bare_letter |= awaits_digit & !is_digit;
        hand.closed_reds
            .add_in_suit_at(suit_place.into(), meaning.reds);
        hand.size += u8::from(is_digit);
        awaits_digit = is_letter;
    }
    hand.all = hand.closed;
    hand.all_reds = hand.closed_reds;
    let is_well_spelt = !has_bare_letter & !awaits_digit;
    // Beside unknown bytes, this refuses 8z, 9z and 0z.
    let has_real_tiles = hand.closed.kinds().has_only(TileSet::ALL)
        & (hand.closed_reds.by_suit()[Suit::Honours as usize] == 0);
    let has_legal_size = usize::from(hand.size) <= WINNING_SIZE && !hand.size.is_multiple_of(3);
    (is_well_spelt & has_real_tiles & fifth_copies.is_empty() && has_legal_size).then_some(hand)
}

//! The quick way to read a few tiles. Whatever it refuses is left to [`Tile::parse_all`].

use arrayvec::ArrayVec;

use crate::{Suit, Tile};

/// Up to `N` tiles in ASCII, with nothing between them.
#[inline]
pub(crate) fn quick_tiles<const N: usize>(text: &[u8]) -> Option<ArrayVec<Tile, N>> {
    let mut tiles = ArrayVec::new();
    for run in text.split_inclusive(|byte| !byte.is_ascii_digit()) {
        let (&letter, digits) = run.split_last().filter(|(_, digits)| !digits.is_empty())?;
        let suit = Suit::from_letter(letter.into())?;
        for digit in digits {
            tiles.try_push(Tile::new(digit - b'0', suit)?).ok()?;
        }
    }
    Some(tiles)
}

//! Reads tiles as they are written, before any game's rules are applied to them.

mod pasted;

use std::fmt;
use std::ops::Range;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};
use smallvec::SmallVec;

use crate::{Suit, Tile};

/// A digit, with the suit that the next letter gives it.
pub(crate) struct WrittenTile {
    pub(crate) digit: u8,
    pub(crate) suit: Option<Suit>,
    pub(crate) span: Range<usize>,
}

/// A hand's tiles need no allocation.
pub(crate) type WrittenTiles = SmallVec<[WrittenTile; 14]>;

const HOW_TO_WRITE: &str =
    "write tiles as digits and then their suit letter, as in `123m 456p 789s`";

/// Tiles in scorekeep's own notation.
#[inline]
pub(crate) fn tiles(text: Piece) -> Result<WrittenTiles, Error> {
    let mut read = Reader::new(text);
    for (symbol, span) in text.symbols() {
        read.symbol(symbol, span)?;
    }
    Ok(read.tiles)
}

struct Reader<'a> {
    text: Piece<'a>,
    tiles: WrittenTiles,
    /// How many of the last tiles are digits whose suit letter has yet to come.
    awaiting_suit: usize,
}

impl<'a> Reader<'a> {
    fn new(text: Piece<'a>) -> Self {
        Self {
            text,
            tiles: WrittenTiles::new(),
            awaiting_suit: 0,
        }
    }

    #[inline(always)]
    fn symbol(&mut self, symbol: char, span: Range<usize>) -> Result<(), Error> {
        const VARIATION_SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];
        if let Some(digit) = symbol.to_digit(10) {
            self.digit(digit as u8, span);
        } else if let Some(suit) = Suit::from_letter(symbol) {
            if self.awaiting_suit == 0 {
                let help = "a suit letter follows its tiles, as in `123m`";
                return Err(unreadable(
                    self.text.part(span),
                    "has no tiles before it",
                    help,
                ));
            }
            for tile in self.tiles.iter_mut().rev().take(self.awaiting_suit) {
                tile.suit = Some(suit);
            }
            self.awaiting_suit = 0;
        } else if let Some((digit, suit)) = picture(symbol) {
            self.whole_tile(digit, suit, span);
        } else if !matches!(symbol, ' ' | ',') && !VARIATION_SELECTORS.contains(&symbol) {
            return Err(unreadable(
                self.text.part(span),
                "is not a tile",
                HOW_TO_WRITE,
            ));
        }
        Ok(())
    }

    #[inline(always)]
    fn digit(&mut self, digit: u8, span: Range<usize>) {
        self.tiles.push(WrittenTile {
            digit,
            suit: None,
            span,
        });
        self.awaiting_suit += 1;
    }

    fn whole_tile(&mut self, digit: u8, suit: Suit, span: Range<usize>) {
        self.tiles.push(WrittenTile {
            digit,
            suit: Some(suit),
            span,
        });
        self.awaiting_suit = 0;
    }
}

/// Tiles that must all have a suit, each with its place.
pub(crate) fn suited_tiles(text: Piece) -> Result<Vec<(Tile, Range<usize>)>, Error> {
    let written = pasted::tiles(text)?;
    let suited = |(at, tile): (usize, &WrittenTile)| {
        let Some(suit) = tile.suit else {
            let last = written[at..]
                .iter()
                .take_while(|tile| tile.suit.is_none())
                .last()
                .unwrap_or(tile);
            let digits = text.part(tile.span.start..last.span.end);
            return Err(unreadable(
                digits,
                "has no suit letter",
                "put m, p, s or z after each suit's digits, as in `123m 77z`",
            ));
        };
        let found = Tile::new(tile.digit, suit).ok_or_else(|| {
            Error::new(
                Code::Syntax,
                format!("there is no tile {}{suit}", tile.digit),
            )
            .with_help(
                "1z to 4z are east, south, west and north; 5z to 7z are white, green and red",
            )
            .at(tile.span.clone())
        })?;
        Ok((found, tile.span.clone()))
    };
    written.iter().enumerate().map(suited).collect()
}

/// Writes tiles with one letter for each run of a suit, as in `123m77z`.
pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    tiles: impl IntoIterator<Item = Tile>,
) -> fmt::Result {
    let mut tiles = tiles.into_iter().peekable();
    while let Some(tile) = tiles.next() {
        match tiles.peek() {
            Some(next) if next.suit() == tile.suit() => write!(f, "{}", tile.digit())?,
            _ => write!(f, "{tile}")?,
        }
    }
    Ok(())
}

pub(crate) fn unreadable(written: Piece, what: &str, help: &str) -> Error {
    Error::new(Code::Syntax, format!("{} {what}", written.quoted()))
        .with_help(help)
        .at(written.span())
}

/// The tile that a character of Unicode's mahjong block shows.
fn picture(symbol: char) -> Option<(u8, Suit)> {
    let counting_from = |first: char| (symbol as u32 - first as u32) as u8 + 1;
    match symbol {
        '🀀'..='🀃' => Some((counting_from('🀀'), Suit::Honours)),
        // Unicode has the dragons as red, green, white: the reverse of 5z, 6z, 7z.
        '🀄'..='🀆' => Some((8 - counting_from('🀄'), Suit::Honours)),
        '🀇'..='🀏' => Some((counting_from('🀇'), Suit::Characters)),
        '🀐'..='🀘' => Some((counting_from('🀐'), Suit::Bamboo)),
        '🀙'..='🀡' => Some((counting_from('🀙'), Suit::Circles)),
        _ => None,
    }
}

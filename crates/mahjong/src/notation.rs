//! Reads tiles as they are written, before any game's rules are applied to them.

use std::fmt;
use std::ops::Range;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use crate::{Suit, Tile};

/// A digit, with the suit that the next letter gives it.
pub(crate) struct WrittenTile {
    pub(crate) digit: u8,
    pub(crate) suit: Option<Suit>,
    pub(crate) span: Range<usize>,
}

pub(crate) fn tiles(text: Piece) -> Result<Vec<WrittenTile>, Error> {
    const VARIATION_SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];
    let mut tiles: Vec<WrittenTile> = Vec::with_capacity(14);
    let mut awaiting_suit = 0;
    for (symbol, span) in text.symbols() {
        if let Some(digit) = symbol.to_digit(10) {
            tiles.push(WrittenTile {
                digit: digit as u8,
                suit: None,
                span,
            });
            awaiting_suit += 1;
        } else if let Some(suit) = Suit::from_letter(symbol) {
            if awaiting_suit == 0 {
                let help = "a suit letter follows its tiles, as in `123m`";
                return Err(unreadable(text.part(span), "has no tiles before it", help));
            }
            for tile in tiles.iter_mut().rev().take(awaiting_suit) {
                tile.suit = Some(suit);
            }
            awaiting_suit = 0;
        } else if let Some((digit, suit)) = picture(symbol) {
            tiles.push(WrittenTile {
                digit,
                suit: Some(suit),
                span,
            });
            awaiting_suit = 0;
        } else if !matches!(symbol, ' ' | ',') && !VARIATION_SELECTORS.contains(&symbol) {
            let help = "write tiles as digits and then their suit letter, as in `123m 456p 789s`";
            return Err(unreadable(text.part(span), "is not a tile", help));
        }
    }
    Ok(tiles)
}

/// Tiles that must all have a suit, each with its place.
pub(crate) fn suited_tiles(text: Piece) -> Result<Vec<(Tile, Range<usize>)>, Error> {
    let written = tiles(text)?;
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

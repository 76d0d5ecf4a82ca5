//! Tiles as other programs write them: mjai, Japanese, and the address of Tenhou's analyser.

use std::ops::Range;

use scorekeep_core::Error;
use scorekeep_core::text::Piece;

use super::{Reader, WrittenTiles, unreadable};
use crate::Suit;

const RED_FIVE: u8 = 0;

/// Tiles in scorekeep's notation, or in one of those.
pub(super) fn tiles(text: Piece) -> Result<WrittenTiles, Error> {
    let text = without_address(text);
    let mut read = Reader::new(text);
    let mut symbols = text.symbols().peekable();
    // How many digits the symbol before this one gave a suit.
    let mut suited = 0;
    while let Some((symbol, span)) = symbols.next() {
        let five = symbols.peek().filter(|(next, _)| *next == '5');
        let awaiting_suit = read.awaiting_suit;
        let is_suit_letter = awaiting_suit > 0 && Suit::from_letter(symbol).is_some();
        match (symbol, five) {
            ('赤', Some((_, five))) => {
                read.digit(RED_FIVE, span.start..five.end);
                symbols.next();
            }
            // In `345mr5p` the r may be meant for the five after it. mjai gives each tile a letter.
            ('r' | 'R', _) if suited == 1 || suited > 1 && five.is_none() => {
                match read.tiles.last_mut() {
                    Some(tile) if tile.digit == 5 => tile.digit = RED_FIVE,
                    _ => return Err(stray_red(text.part(span))),
                }
            }
            _ if !is_suit_letter && let Some(digit) = honour(symbol) => {
                read.whole_tile(digit, Suit::Honours, span);
            }
            _ => {
                refuse_other_notations(text, symbol, span.clone())?;
                read.symbol(symbol, span)?;
            }
        }
        suited = if is_suit_letter { awaiting_suit } else { 0 };
    }
    Ok(read.tiles)
}

/// What follows the address of Tenhou's analyser, or else all of `text`.
fn without_address(text: Piece) -> Piece {
    let start = text.as_str().trim_start();
    let host = ["https://", "http://", ""]
        .iter()
        .find_map(|scheme| start.strip_prefix(scheme)?.strip_prefix("tenhou.net/2/?"));
    // Its two kinds of analysis have a key each.
    let hand = host.and_then(|query| query.strip_prefix("q=").or(query.strip_prefix("p=")));
    let end = text.span().end;
    hand.map_or(text, |hand| text.part(end - hand.len()..end))
}

/// The digit of an honour that is written as mjai's letter or in Japanese.
fn honour(symbol: char) -> Option<u8> {
    Some(match symbol {
        'E' | '東' => 1,
        'S' | '南' => 2,
        'W' | '西' => 3,
        'N' | '北' => 4,
        'P' | '白' => 5,
        'F' | '發' | '発' => 6,
        'C' | '中' => 7,
        _ => return None,
    })
}

fn stray_red(written: Piece) -> Error {
    let help = "write a red five as 0, as in `0m` or `340m`";
    unreadable(written, "is not a tile", help)
}

/// Shows how to write what `symbol` means in a notation that is not read.
fn refuse_other_notations(text: Piece, symbol: char, span: Range<usize>) -> Result<(), Error> {
    let help = match symbol {
        'r' | 'R' | '赤' => return Err(stray_red(text.part(span))),
        'o' | 'O' | 'k' | 'K' | '-' | '=' | '<' | '{' => {
            "write an open set as `(345p)`, and a closed kan as `[1111m]`"
        }
        'e' | 'w' | 'n' | 'f' | 'c' | 'd' | 'h' | 'j' => {
            "write the winds as `1234z`, and the white, green and red dragons as `567z`"
        }
        '+' => "only a hand's winning tile follows it, as in `234567m22345p67s + 8s`",
        _ => return Ok(()),
    };
    Err(unreadable(text.part(span), "is not a tile", help))
}

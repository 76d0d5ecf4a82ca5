//! The checks that winning and waiting hands have in common.

use std::fmt;

use scorekeep_core::text::{Piece, counted};
use scorekeep_core::{Code, Error, Hint};

use crate::notation::{self, WrittenTile, WrittenTiles};
use crate::shape::Counts;
use crate::tile::COPIES;
use crate::{Rank, Suit};

pub(super) const WINNING_SIZE: usize = 14;
pub(super) const WAITING_SIZE: usize = 13;

pub(super) fn read(text: &str) -> Result<WrittenTiles, Error> {
    notation::tiles(Piece::new(text).unbracketed())
}

/// Tiles given as bare numbers.
pub(super) fn unwritten(numbers: &[u8]) -> WrittenTiles {
    let tile = |&digit| WrittenTile {
        digit,
        suit: None,
        span: 0..0,
    };
    numbers.iter().map(tile).collect()
}

/// An error at `tile`, which has a place only if it came from text.
#[cold]
pub(super) fn fault(tile: &WrittenTile, code: Code, message: String, help: &str) -> Error {
    let error = Error::new(code, message).with_help(help);
    match tile.span.is_empty() {
        true => error,
        false => error.at(tile.span.clone()),
    }
}

pub(super) fn check_kinds(tiles: &[WrittenTile]) -> Result<(), Error> {
    let help = "tiles are numbered 1 to 9, in the suits m, p and s";
    for tile in tiles {
        if tile.suit == Some(Suit::Honours) {
            return Err(fault(
                tile,
                Code::Illegal,
                "this game has no winds or dragons".into(),
                help,
            ));
        }
        if Rank::new(tile.digit).is_none() {
            return Err(fault(
                tile,
                Code::Illegal,
                format!("there is no tile {}", tile.digit),
                help,
            ));
        }
    }
    Ok(())
}

/// Refuses tiles that the game does not have, and any number of them but `size`.
pub(super) fn check(tiles: &[WrittenTile], size: usize) -> Result<(), Error> {
    check_kinds(tiles)?;
    if tiles.len() == size {
        return Ok(());
    }
    let kind = if size == WINNING_SIZE {
        "winning"
    } else {
        "waiting"
    };
    let message = format!(
        "the hand has {}, but a {kind} hand has {size}",
        counted(tiles.len() as u64, "tile")
    );
    Err(match tiles.len() {
        0 => Error::new(Code::Syntax, message),
        WAITING_SIZE => Error::new(Code::Illegal, message)
            .with_help("add a tile, or find those that would complete it")
            .with_hint(Hint::OneSuitWaits),
        WINNING_SIZE => Error::new(Code::Illegal, message)
            .with_help("leave out one tile, or score all 14")
            .with_hint(Hint::OneSuitScore),
        _ => Error::new(Code::Illegal, message),
    })
}

/// Counts checked tiles that all belong to `suit`, and refuses a fifth copy.
pub(super) fn count<'a>(
    tiles: impl IntoIterator<Item = &'a WrittenTile>,
    suit: Option<Suit>,
) -> Result<Counts, Error> {
    let mut counts = Counts::default();
    for tile in tiles {
        let Some(rank) = Rank::new(tile.digit) else {
            continue;
        };
        if counts[rank] == COPIES {
            let message = format!("the hand has a fifth {rank}{}", Letter(suit));
            return Err(fault(
                tile,
                Code::Illegal,
                message,
                "there are four of each tile",
            ));
        }
        counts[rank] += 1;
    }
    Ok(counts)
}

/// Prints a suit's letter, or nothing for tiles that were written without one.
pub(super) struct Letter(pub(super) Option<Suit>);

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |suit| suit.fmt(f))
    }
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, counts: Counts, suit: Option<Suit>) -> fmt::Result {
    counts.ranks().try_for_each(|rank| write!(f, "{rank}"))?;
    write!(f, "{}", Letter(suit))
}

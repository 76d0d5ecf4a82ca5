//! Hands given as 34 counts, from 1m to 7z.

use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyTuple};
use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error};
use scorekeep_mahjong::riichi::{Hand, Rules, Tally};
use scorekeep_mahjong::{Suit, Tile};

use super::pasted;
use crate::argument::{self, Written};
use crate::fault::Fault;

pub const KINDS: usize = 34;

/// A hand in play, in any of its forms.
pub fn written(hand: &Bound<'_, PyAny>) -> PyResult<Written> {
    Written::new(&pasted::hand(hand)?, "a hand")
}

/// The counts of a list or a tuple of 34 small ints. Anything else is left to [`written`], which
/// words the errors.
#[inline]
pub fn quick(hand: &Bound<'_, PyAny>) -> Option<[u8; KINDS]> {
    match hand.cast_exact::<PyList>() {
        Ok(list) => small_ints(list.len(), |at| list.get_item(at)),
        Err(_) => {
            let tuple = hand.cast_exact::<PyTuple>().ok()?;
            small_ints(tuple.len(), |at| tuple.get_item(at))
        }
    }
}

#[inline]
fn small_ints<'py>(
    length: usize,
    item: impl Fn(usize) -> PyResult<Bound<'py, PyAny>>,
) -> Option<[u8; KINDS]> {
    if length != KINDS {
        return None;
    }
    let mut counts = [0; KINDS];
    for (at, count) in counts.iter_mut().enumerate() {
        // The cast is exact, since a bool would pass for an int.
        let number: i64 = item(at).ok()?.cast_exact::<PyInt>().ok()?.extract().ok()?;
        *count = number.try_into().ok()?;
    }
    Some(counts)
}

pub fn wrong_length(length: usize) -> Error {
    let message = format!(
        "the hand has {}, but there are {KINDS} kinds of tile",
        counted(length as u64, "count")
    );
    Error::new(Code::Illegal, message).with_help("give the number of copies of each, from 1m to 7z")
}

pub fn counts(numbers: &[i64]) -> Result<[u8; KINDS], Fault> {
    let counts = argument::bytes(numbers, "a number of copies")?;
    Ok(counts.try_into().map_err(|_| wrong_length(numbers.len()))?)
}

/// The hand that is written, or that the counts describe.
pub fn hand(hand: &Written, rules: &Rules) -> Result<Hand, Fault> {
    let counts = match hand {
        Written::Text(text) => return argument::parse(text),
        Written::Numbers(numbers) => counts(numbers)?,
    };
    // Bad counts get the same words here as from `shanten`.
    Tally::from_counts(&counts, rules)?;
    let suits = [Suit::Characters, Suit::Circles, Suit::Bamboo, Suit::Honours];
    let kinds = suits
        .into_iter()
        .flat_map(|suit| (1..=9).filter_map(move |rank| Tile::new(rank, suit)));
    let tiles = kinds
        .zip(counts)
        .flat_map(|(tile, count)| std::iter::repeat_n(tile, count.into()));
    Ok(Hand::new(&tiles.collect::<Vec<_>>(), &[])?)
}

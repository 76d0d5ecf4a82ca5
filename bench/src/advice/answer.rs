//! Our answers and xiangting's, in one form.

use std::fmt;

use anyhow::Result;
use scorekeep_bench::wins::kind_of;
use scorekeep_mahjong::riichi::{Prospect, Tally};
use xiangting::{PlayerCount, calculate_necessary_tiles, calculate_replacement_number};

use super::counts::{Counts, KINDS, after_each_discard, tile_of};

/// Where a hand stands before a draw, in the terms that scorekeep and xiangting share.
#[derive(Clone, Copy, PartialEq)]
pub struct CommonProspect {
    shanten: i8,
    /// A bit for each kind, from 1m up.
    helping: u64,
}

impl From<Prospect> for CommonProspect {
    fn from(prospect: Prospect) -> Self {
        Self {
            shanten: prospect.shanten(),
            helping: prospect.tiles().iter().map(|tile| 1 << kind_of(tile)).sum(),
        }
    }
}

impl fmt::Display for CommonProspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "shanten {}, helped by", self.shanten)?;
        (0..KINDS)
            .filter(|kind| self.helping >> kind & 1 == 1)
            .try_for_each(|kind| write!(f, " {}", tile_of(kind)))
    }
}

/// xiangting counts the tiles to replace until the hand is complete, not until it is ready.
fn shanten_of(replacement_number: u8) -> i8 {
    replacement_number as i8 - 1
}

pub fn xiangting_shanten(counts: &Counts, players: PlayerCount) -> Result<i8> {
    Ok(shanten_of(calculate_replacement_number(counts, players)?))
}

pub fn xiangting_prospect(counts: &Counts, players: PlayerCount) -> Result<CommonProspect> {
    let (replacement_number, helping) = calculate_necessary_tiles(counts, players)?;
    Ok(CommonProspect {
        shanten: shanten_of(replacement_number),
        helping,
    })
}

/// The kind of each different discard, with what it leaves.
#[derive(PartialEq)]
pub struct Discards(Vec<(usize, CommonProspect)>);

impl Discards {
    pub fn ours(tally: &Tally) -> Result<Self> {
        let each = tally
            .discards()?
            .map(|(tile, then)| (kind_of(tile).into(), then.into()));
        Ok(Self(each.collect()))
    }

    pub fn xiangting(counts: &Counts, players: PlayerCount) -> Result<Self> {
        after_each_discard(counts)
            .map(|(kind, rest)| Ok((kind, xiangting_prospect(&rest, players)?)))
            .collect::<Result<_>>()
            .map(Self)
    }
}

impl fmt::Display for Discards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&(kind, then)| write!(f, "\n        {} leaves {then}", tile_of(kind)))
    }
}

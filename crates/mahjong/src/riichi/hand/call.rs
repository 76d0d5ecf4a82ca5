use std::fmt;

use scorekeep_core::{Code, Error};

use super::group::{Group, GroupKind};
use crate::riichi::tiles::TileSet;
use crate::{Tile, notation};

/// A set that lies on the table. It prints as `(123m)` if it is open, or as `[1111m]`.
///
/// ```
/// use scorekeep_mahjong::riichi::Call;
///
/// let call = Call::open(&["6p".parse()?, "4p".parse()?, "0p".parse()?])?;
/// assert_eq!(call.to_string(), "(406p)");
/// assert!(Call::closed_kan(call.tiles()).is_err());
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// In order. A set of three has its last tile twice.
    tiles: [Tile; 4],
    kind: GroupKind,
    is_open: bool,
}

impl Call {
    pub(super) const FILLER: Self = Self {
        tiles: [Tile::NORTH; 4],
        kind: GroupKind::Kan,
        is_open: false,
    };

    /// A sequence, triplet or kan that was made with another player's discard.
    pub fn open(tiles: &[Tile]) -> Result<Self, Error> {
        Self::new(tiles, true).ok_or_else(|| {
            Error::new(Code::Illegal, "the called tiles are no set")
                .with_help("an open set is three or four of a kind, or three in a row in m, p or s")
        })
    }

    /// Four of a kind that were declared without a discard. The hand stays closed.
    pub fn closed_kan(tiles: &[Tile]) -> Result<Self, Error> {
        Self::new(tiles, false)
            .filter(|call| call.kind == GroupKind::Kan)
            .ok_or_else(|| {
                Error::new(
                    Code::Illegal,
                    "the tiles of a closed kan are not four of a kind",
                )
                .with_help(
                    "write an open set in round brackets, and other closed tiles without any",
                )
            })
    }

    fn new(written: &[Tile], is_open: bool) -> Option<Self> {
        let mut tiles = match *written {
            [a, b, c] => [a, b, c, c],
            _ => written.try_into().ok()?,
        };
        tiles[..written.len()].sort_by_key(|tile| (tile.place(), !tile.is_red()));
        tiles[3] = tiles[written.len() - 1];
        let lowest = TileSet::of(tiles[0]);
        let kinds = TileSet::of_all(tiles);
        let kind = match written.len() {
            4 if kinds == lowest => GroupKind::Kan,
            3 if kinds == lowest => GroupKind::Triplet,
            3 if kinds == lowest.sequence() && kinds.has_only(TileSet::NUMBERED) => {
                GroupKind::Sequence
            }
            _ => return None,
        };
        Some(Self {
            tiles,
            kind,
            is_open,
        })
    }

    /// Its three or four tiles, in order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles[..if self.kind == GroupKind::Kan { 4 } else { 3 }]
    }

    /// Whether it is a sequence, a triplet or a kan.
    pub fn kind(&self) -> GroupKind {
        self.kind
    }

    /// Whether it opens the hand, as all but a closed kan do.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub(crate) fn group(&self) -> Group {
        Group::new(self.kind, self.tiles().iter().copied(), self.is_open)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (open, close) = if self.is_open { ("(", ")") } else { ("[", "]") };
        f.write_str(open)?;
        notation::write(f, self.tiles().iter().copied())?;
        f.write_str(close)
    }
}

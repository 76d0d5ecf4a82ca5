//! The tiles that are not yet dealt.

use fastrand::Rng;
use scorekeep_mahjong::{Suit, Tile};

/// A tile's place among the 34: nine for each of m, p and s, then the honours.
pub type Kind = u8;

pub const KINDS: Kind = 34;
pub const EAST: Kind = 27;
pub const NORTH: Kind = 30;

const SUITS: [Suit; 4] = [Suit::Characters, Suit::Circles, Suit::Bamboo, Suit::Honours];

pub fn kind_of(tile: Tile) -> Kind {
    9 * tile.suit() as u8 + tile.rank().get() - 1
}

pub struct Wall {
    pub players: u8,
    copies: [u8; KINDS as usize],
    has_red_five: [bool; 4],
    rng: Rng,
}

impl Wall {
    pub fn new(rng: Rng, players: u8) -> Self {
        let mut copies = [4; KINDS as usize];
        if players == 3 {
            // A game of three has no 2m to 8m.
            copies[1..8].fill(0);
        }
        Self {
            players,
            copies,
            has_red_five: [true, true, true, false],
            rng,
        }
    }

    pub fn copies(&self, kind: Kind) -> u8 {
        self.copies[usize::from(kind)]
    }

    /// Any of the copies that are left, so a five may be red.
    pub fn take(&mut self, kind: Kind) -> Option<Tile> {
        let copies = self.copies(kind);
        let suit = usize::from(kind / 9);
        let number = kind % 9 + 1;
        self.copies[usize::from(kind)] = copies.checked_sub(1)?;
        let is_red = number == 5 && self.has_red_five[suit] && self.rng.u8(..copies) == 0;
        self.has_red_five[suit] &= !is_red;
        Tile::new(if is_red { 0 } else { number }, SUITS[suit])
    }

    pub fn take_all(&mut self, kinds: impl IntoIterator<Item = Kind>) -> Option<Vec<Tile>> {
        kinds.into_iter().map(|kind| self.take(kind)).collect()
    }

    pub fn draw(&mut self) -> Option<Tile> {
        loop {
            let kind = self.rng.u8(..KINDS);
            if self.rng.u8(..4) < self.copies(kind) {
                return self.take(kind);
            }
        }
    }
}

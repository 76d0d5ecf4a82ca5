//! Which tiles a game has, and which follows which as dora.

use scorekeep_core::{Error, Hint};

use super::legality::illegal;
use super::options::Rules;
use crate::riichi::tiles::TileSet;
use crate::{Suit, Tile};

#[inline(always)]
pub(crate) fn tiles_in_play(three_players: bool) -> TileSet {
    TileSet::ALL.without(TileSet::INNER_CHARACTERS.only_if(three_players))
}

/// Refuses any of `tiles` that the game does without.
#[inline(always)]
pub(crate) fn check_in_play(tiles: TileSet, three_players: bool) -> Result<(), Error> {
    if three_players && let Some(absent) = tiles.intersection(TileSet::INNER_CHARACTERS).lowest() {
        return Err(not_for_three(absent));
    }
    Ok(())
}

#[cold]
fn not_for_three(tile: Tile) -> Error {
    illegal(
        format!("a game of three has no {tile}"),
        "its only characters are 1m and 9m",
    )
    .with_hint(Hint::RiichiFourPlayers)
    .with_tile(tile)
}

/// The next tile of the suit, where the numbers, the winds and the dragons each go round.
const fn dora_after(indicator: Tile, three_players: bool) -> Tile {
    let suit = indicator.suit_index();
    let number = match (Suit::ALL[suit], indicator.rank_index() + 1) {
        (Suit::Characters, 1) if three_players => 9,
        (Suit::Honours, 4) | (_, 9..) => 1,
        (Suit::Honours, 7) => 5,
        (_, number) => number + 1,
    };
    Tile::at(suit, number - 1)
}

const fn dora_by_place(three_players: bool) -> [Tile; Tile::PLACES] {
    let mut dora = [Tile::NORTH; Tile::PLACES];
    let mut place = 0;
    while place < Tile::PLACES {
        dora[place] = dora_after(Tile::at_place(place), three_players);
        place += 1;
    }
    dora
}

impl Rules {
    /// The tile that `indicator` makes dora.
    #[inline]
    pub fn dora_of(&self, indicator: Tile) -> Tile {
        static DORA: [[Tile; Tile::PLACES]; 2] = [dora_by_place(false), dora_by_place(true)];
        DORA[usize::from(self.three_players)][indicator.place()]
    }

    /// The tile that makes `dora` dora, if the game has one.
    pub(crate) fn indicator_of(&self, dora: Tile) -> Option<Tile> {
        let mut tiles = tiles_in_play(self.three_players).iter();
        tiles.find(|&tile| self.dora_of(tile) == dora)
    }
}

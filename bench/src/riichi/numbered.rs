//! A win with its tiles numbered 0 to 135, as riichienv-core and the Python package take them.

use scorekeep_bench::wins::{Win, kind_of};
use scorekeep_mahjong::Tile;

pub struct Numbered {
    pub closed: Vec<u8>,
    pub winning: u8,
    pub calls: Vec<Vec<u8>>,
    pub dora: Vec<u8>,
    pub ura: Vec<u8>,
}

impl Numbered {
    pub fn new(Win { hand, situation }: &Win) -> Self {
        // A red five is the first of its four copies, so plain tiles are numbered from the last.
        let mut plain_copies = [4; 34];
        let mut number = |tile: &Tile| {
            let kind = kind_of(*tile);
            if tile.is_red() {
                return 4 * kind;
            }
            let copy = &mut plain_copies[usize::from(kind)];
            *copy -= 1;
            4 * kind + *copy
        };
        let mut numbers = |tiles: &[Tile]| tiles.iter().map(&mut number).collect::<Vec<_>>();
        let tiles: Vec<_> = hand.closed_tiles().collect();
        let last = tiles.iter().position(|&tile| tile == hand.last_tile());
        let closed = numbers(&tiles);
        Self {
            winning: closed[last.expect("the last tile is a closed one")],
            closed,
            calls: hand
                .calls()
                .iter()
                .map(|call| numbers(call.tiles()))
                .collect(),
            dora: numbers(situation.dora.tiles()),
            ura: numbers(situation.ura.tiles()),
        }
    }
}

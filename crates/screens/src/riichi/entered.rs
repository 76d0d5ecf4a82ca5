//! All the tiles that have been given, and their fields' text.

use scorekeep_core::Error;
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::{Draft, GroupKind, Request, Rules};

use crate::Fault;

pub const TILES_IN_A_SET: usize = 136;

#[derive(Clone)]
pub struct Entered {
    pub hand: Draft,
    pub dora: Vec<Tile>,
    pub ura: Vec<Tile>,
    pub seen: Vec<Tile>,
    pub river: Vec<Tile>,
}

impl Entered {
    pub fn read(request: &Request) -> Result<Self, Fault> {
        let list = |name: &str, text: &Option<String>| {
            let text = text.as_deref().unwrap_or_default();
            Tile::parse_all(text).map_err(|error| error.within(name))
        };
        let hand = request.hand.as_deref().unwrap_or_default();
        Ok(Self {
            hand: hand.parse().map_err(Fault::within(hand))?,
            dora: list("dora", &request.dora)?,
            ura: list("ura", &request.ura)?,
            seen: list("seen", &request.seen)?,
            river: list("river", &request.river)?,
        })
    }

    /// Its tiles, with each called set as three.
    pub fn size(&self) -> usize {
        let lists = [&self.dora, &self.ura, &self.seen, &self.river];
        self.hand.size() + lists.map(Vec::len).iter().sum::<usize>()
    }

    pub fn kans(&self) -> usize {
        let calls = self.hand.calls.iter();
        calls.filter(|call| call.kind() == GroupKind::Kan).count()
    }

    pub fn river_with(&self, discard: Tile) -> String {
        write(&[&self.river[..], &[discard]].concat())
    }

    pub fn check(&self, rules: &Rules) -> Result<(), Error> {
        let others = [&self.dora[..], &self.ura, &self.seen, &self.river];
        self.hand.check(&others.concat(), rules)
    }
}

pub fn write(tiles: &[Tile]) -> String {
    let closed = tiles.to_vec();
    let calls = Vec::new();
    Draft { closed, calls }.to_string()
}

/// The hand's text with other closed tiles.
pub fn rewritten(hand: &Draft, closed: Vec<Tile>) -> String {
    let calls = hand.calls.clone();
    Draft { closed, calls }.to_string()
}

/// `items` without the one at `index`.
pub fn without<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

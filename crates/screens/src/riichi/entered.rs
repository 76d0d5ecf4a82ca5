//! All the tiles that have been given, and their fields' text.

use scorekeep_core::Error;
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{Draft, GroupKind, Request, Rules};

use crate::Fault;

pub const TILES_IN_A_SET: usize = 136;
pub const MOST_OPPONENTS: usize = 3;

#[derive(Clone)]
pub struct Entered {
    pub hand: Draft,
    pub dora: Vec<Tile>,
    pub ura: Vec<Tile>,
    pub seen: Vec<Tile>,
    pub river: Vec<Tile>,
    /// The screen has a place for each, whether or not they are in riichi.
    pub opponents: [Opponent; MOST_OPPONENTS],
}

#[derive(Clone, Default)]
pub struct Opponent {
    pub against: Vec<Tile>,
    pub passed: Vec<Tile>,
}

impl Opponent {
    pub fn is_in_riichi(&self) -> bool {
        !self.against.is_empty() || !self.passed.is_empty()
    }
}

impl Entered {
    pub fn read(request: &Request) -> Result<Self, Fault> {
        let list = |name: &str, text: Option<&String>| {
            let text = text.map_or("", String::as_str);
            Tile::parse_all(text).map_err(|error| error.within(name))
        };
        let mut opponents = <[Opponent; MOST_OPPONENTS]>::default();
        for (at, opponent) in opponents.iter_mut().enumerate() {
            opponent.against = list("against", request.against.iter().flatten().nth(at))?;
            opponent.passed = list("passed", request.passed.iter().flatten().nth(at))?;
        }
        let hand = request.hand.as_deref().unwrap_or_default();
        Ok(Self {
            hand: hand.parse().map_err(Fault::within(hand))?,
            dora: list("dora", request.dora.as_ref())?,
            ura: list("ura", request.ura.as_ref())?,
            seen: list("seen", request.seen.as_ref())?,
            river: list("river", request.river.as_ref())?,
            opponents,
        })
    }

    /// What the request describes, with only those opponents who are in riichi.
    pub fn context(&self, request: &Request, rules: &Rules) -> Result<Context, Error> {
        let mut context = Context::of(request, rules)?;
        let declared = self.opponents.iter().filter(|each| each.is_in_riichi());
        let lists = declared.map(|each| (each.against.clone(), each.passed.clone()));
        (context.seen.against, context.seen.passed) = lists.unzip();
        Ok(context)
    }

    fn beside_the_hand(&self) -> Vec<Tile> {
        let rivers = self.opponents.iter().map(|opponent| &opponent.against);
        let lists = [&self.dora, &self.ura, &self.seen, &self.river].into_iter();
        lists.chain(rivers).flatten().copied().collect()
    }

    /// Its tiles, with each called set as three.
    pub fn size(&self) -> usize {
        self.hand.size() + self.beside_the_hand().len()
    }

    pub fn kans(&self) -> usize {
        let calls = self.hand.calls.iter();
        calls.filter(|call| call.kind() == GroupKind::Kan).count()
    }

    pub fn river_with(&self, discard: Tile) -> String {
        write(&[&self.river[..], &[discard]].concat())
    }

    /// Each opponent's passed tiles, once `discard` has gone by those in riichi.
    pub fn passed_with(&self, discard: Tile) -> Vec<String> {
        let passed = |opponent: &Opponent| {
            let is_new = opponent.is_in_riichi() && !opponent.passed.contains(&discard.plain());
            let added = is_new.then_some(discard.plain());
            write(&[&opponent.passed, added.as_slice()].concat())
        };
        self.opponents.iter().map(passed).collect()
    }

    pub fn check(&self, rules: &Rules) -> Result<(), Error> {
        self.hand.check(&self.beside_the_hand(), rules)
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

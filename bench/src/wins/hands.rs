//! Complete hands. Each follows a theme, since most yaku hardly occur among random sets.

use fastrand::Rng;
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::{Call, Hand};

use super::wall::{EAST, KINDS, Kind, Wall};

#[derive(Clone, Copy, PartialEq)]
pub enum Mix {
    /// Nothing aims at a yakuman, so they are as rare as chance makes them.
    Everyday,
    /// Every yaku and flag occurs often.
    Thorough,
}

#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Any,
    Simples,
    HalfFlush,
    FullFlush,
    Outside,
    Triplets,
    Straight,
    ThreeSuits,
    Honours,
    Terminals,
    Green,
    Kans,
    NineGates,
    Orphans,
}

/// With their weights in the everyday mix and in the thorough one, out of 100.
const THEMES: [(Theme, [u8; 2]); 14] = [
    (Theme::Any, [58, 24]),
    (Theme::Simples, [18, 6]),
    (Theme::HalfFlush, [7, 10]),
    (Theme::FullFlush, [3, 16]),
    (Theme::Outside, [4, 8]),
    (Theme::Triplets, [2, 6]),
    (Theme::Straight, [3, 5]),
    (Theme::ThreeSuits, [5, 8]),
    (Theme::Honours, [0, 8]),
    (Theme::Terminals, [0, 2]),
    (Theme::Green, [0, 2]),
    (Theme::Kans, [0, 3]),
    (Theme::NineGates, [0, 1]),
    (Theme::Orphans, [0, 1]),
];

/// 2s, 3s, 4s, 6s, 8s and the green dragon.
const GREEN: [Kind; 6] = [19, 20, 21, 23, 25, 32];

fn is_orphan(kind: Kind) -> bool {
    kind >= EAST || matches!(kind % 9, 0 | 8)
}

fn can_start_a_sequence(kind: Kind) -> bool {
    kind < EAST && kind % 9 < 7
}

fn is_one_kind(set: &[Kind]) -> bool {
    set.iter().all(|&kind| kind == set[0])
}

pub fn deal(mix: Mix, wall: &mut Wall, rng: &mut Rng) -> Option<Hand> {
    let mut weighted = THEMES
        .iter()
        .flat_map(|&(theme, weights)| std::iter::repeat_n(theme, weights[mix as usize].into()));
    let theme = weighted.nth(rng.usize(..100))?;
    let mut dealer = Dealer {
        theme,
        suit: rng.u8(..3),
        wall,
        rng,
    };
    let (mut closed, calls) = match theme {
        Theme::NineGates => (dealer.nine_gates()?, vec![]),
        Theme::Orphans => (dealer.thirteen_orphans()?, vec![]),
        _ if dealer.rng.u8(..25) == 0 => (dealer.seven_pairs()?, vec![]),
        _ => dealer.four_sets_and_a_pair()?,
    };
    rng.shuffle(&mut closed);
    Some(Hand::new(&closed, &calls).expect("the wall has no fifth copy"))
}

struct Dealer<'a> {
    theme: Theme,
    suit: u8,
    wall: &'a mut Wall,
    rng: &'a mut Rng,
}

impl Dealer<'_> {
    fn suits_theme(&self, set: &[Kind]) -> bool {
        let all = |test: &dyn Fn(Kind) -> bool| set.iter().all(|&kind| test(kind));
        match self.theme {
            Theme::Simples => all(&|kind| !is_orphan(kind)),
            Theme::HalfFlush => all(&|kind| kind / 9 == self.suit || kind >= EAST),
            Theme::FullFlush => all(&|kind| kind / 9 == self.suit),
            Theme::Outside => set.iter().copied().any(is_orphan),
            Theme::Honours => all(&|kind| kind >= EAST || kind == 9 * self.suit),
            Theme::Terminals => all(&|kind| kind < EAST && is_orphan(kind)),
            Theme::Green => all(&|kind| GREEN.contains(&kind)),
            _ => true,
        }
    }

    /// A set or pair that suits the theme, and of which the wall has the tiles.
    fn pick<const N: usize>(
        &mut self,
        from_lowest: impl Fn(Kind) -> [Kind; N],
    ) -> Option<[Kind; N]> {
        let sets: Vec<_> = (0..KINDS)
            .map(from_lowest)
            .filter(|set| is_one_kind(set) || can_start_a_sequence(set[0]))
            .filter(|set| {
                let needed = if is_one_kind(set) { N as u8 } else { 1 };
                self.suits_theme(set) && set.iter().all(|&kind| self.wall.copies(kind) >= needed)
            })
            .collect();
        self.rng.choice(sets)
    }

    /// The three sets that make a yaku together.
    fn planned_sets(&mut self) -> Vec<[Kind; 3]> {
        let number = self.rng.u8(..9);
        let are_triplets = self.rng.u8(..8) == 0;
        let plan = |at: u8| match self.theme {
            Theme::Straight => Some(sequence(9 * self.suit + 3 * at)),
            Theme::ThreeSuits if are_triplets => Some([9 * at + number; 3]),
            Theme::ThreeSuits => Some(sequence(9 * at + number % 7)),
            _ => None,
        };
        (0..3).filter_map(plan).collect()
    }

    fn any_set(&mut self) -> Option<[Kind; 3]> {
        let triplet_chance = match self.theme {
            Theme::Triplets | Theme::Honours | Theme::Terminals | Theme::Kans => 1.0,
            Theme::HalfFlush | Theme::Green => 0.45,
            _ => 0.25,
        };
        if self.rng.f32() < triplet_chance {
            self.pick(|kind| [kind; 3])
        } else {
            self.pick(sequence)
        }
    }

    fn four_sets_and_a_pair(&mut self) -> Option<(Vec<Tile>, Vec<Call>)> {
        let mut planned = self.planned_sets();
        let mut closed = vec![];
        let mut calls = vec![];
        // Four triplets that all stay closed would be a yakuman.
        let call_chance = if self.theme == Theme::Triplets || self.rng.u8(..3) > 0 {
            0.5
        } else {
            0.0
        };
        let kan_chance = if self.theme == Theme::Kans {
            0.75
        } else {
            0.08
        };
        for _ in 0..4 {
            let set = planned.pop().or_else(|| self.any_set())?;
            let is_triplet = is_one_kind(&set);
            let is_called = self.rng.f32() < call_chance && (is_triplet || self.wall.players == 4);
            let mut tiles = self.wall.take_all(set)?;
            if is_triplet && self.rng.f32() < kan_chance {
                tiles.extend(self.wall.take(set[0]));
            }
            match (is_called, tiles.len()) {
                (true, _) => calls.push(Call::open(&tiles).expect("it is a set")),
                (false, 4) => calls.push(Call::closed_kan(&tiles).expect("it is a kan")),
                (false, _) => closed.extend(tiles),
            }
        }
        let pair = self.pick(|kind| [kind; 2])?;
        closed.extend(self.wall.take_all(pair)?);
        Some((closed, calls))
    }

    fn seven_pairs(&mut self) -> Option<Vec<Tile>> {
        let mut kinds: Vec<Kind> = (0..KINDS)
            .filter(|&kind| self.suits_theme(&[kind]) && self.wall.copies(kind) > 0)
            .collect();
        self.rng.shuffle(&mut kinds);
        self.wall.take_all(kinds.get(..7)?.repeat(2))
    }

    fn nine_gates(&mut self) -> Option<Vec<Tile>> {
        let numbers = (0..9).chain([0, 0, 8, 8, self.rng.u8(..9)]);
        self.wall
            .take_all(numbers.map(|number| 9 * self.suit + number))
    }

    fn thirteen_orphans(&mut self) -> Option<Vec<Tile>> {
        let mut kinds: Vec<Kind> = (0..KINDS).filter(|&kind| is_orphan(kind)).collect();
        kinds.push(kinds[self.rng.usize(..kinds.len())]);
        self.wall.take_all(kinds)
    }
}

fn sequence(lowest: Kind) -> [Kind; 3] {
    [lowest, lowest + 1, lowest + 2]
}

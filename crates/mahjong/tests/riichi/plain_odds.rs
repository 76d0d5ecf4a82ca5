//! The model of docs/riichi-advice.md, written the plain way. The tests hold the fast search to it,
//! and `bench/run odds` times it over the first release, so it uses only what that has.

use std::collections::HashMap;

use scorekeep_mahjong::riichi::{self, Flag, Hand, Rules, Seen, Situation, Tally};
use scorekeep_mahjong::{Suit, Tile};

/// The 34 tiles from 1m to 7z, and then the three red fives.
const KINDS: usize = 37;
type Counts = [u8; KINDS];

const READY: usize = 0;
const WIN: usize = 1;
const POINTS: usize = 2;
pub type Odds = [f64; 3];

fn tile(kind: usize) -> Tile {
    let suits = [Suit::Characters, Suit::Circles, Suit::Bamboo, Suit::Honours];
    match kind {
        0..34 => Tile::new(kind as u8 % 9 + 1, suits[kind / 9]),
        _ => Tile::new(0, suits[kind - 34]),
    }
    .unwrap()
}

fn counts(tiles: impl IntoIterator<Item = Tile>) -> Counts {
    let mut counts = [0; KINDS];
    for tile in tiles {
        let suit = tile.suit() as usize;
        counts[if tile.is_red() {
            34 + suit
        } else {
            9 * suit + usize::from(tile.rank().get()) - 1
        }] += 1;
    }
    counts
}

fn changed(mut counts: Counts, kind: usize, by: i8) -> Counts {
    counts[kind] = counts[kind].wrapping_add_signed(by);
    counts
}

fn plain(kind: usize) -> usize {
    if kind < 34 { kind } else { 9 * (kind - 34) + 4 }
}

fn choose(n: u32, k: u32) -> f64 {
    (0..k)
        .map(|i| (f64::from(n) - f64::from(i)).max(0.0) / f64::from(i + 1))
        .product()
}

/// The mean points of a winning draw.
#[derive(Clone, Copy)]
struct Prize {
    quiet: f64,
    riichi: f64,
    ippatsu: f64,
}

enum Outcome {
    Wins(Prize),
    /// The other hands in reach that a discard can leave.
    Leads(Vec<usize>),
}

struct Node {
    is_ready: bool,
    draws: Vec<(f64, Outcome)>,
}

pub type Position = (Hand, Situation, Seen, Rules);

struct Search {
    given: Hand,
    start: Counts,
    unseen: Counts,
    situation: Situation,
    rules: Rules,
    reach: i8,
    places: HashMap<Counts, usize>,
    hands: Vec<Counts>,
}

impl Search {
    fn new((given, situation, seen, rules): Position, detours: i8) -> Self {
        let called = given.calls().iter().flat_map(|call| call.tiles().to_vec());
        let mut visible = counts(
            given
                .closed_tiles()
                .chain(called)
                .chain(situation.dora.tiles().to_vec())
                .chain(seen.tiles)
                .chain(seen.river.unwrap_or_default()),
        );
        visible[30] += situation.kita;
        let mut unseen = [0; KINDS];
        for kind in (0..34).filter(|kind| rules.players() == 4 || !(1..8).contains(kind)) {
            unseen[kind] = 4 - visible[kind];
        }
        for red in (34..KINDS).filter(|&red| rules.players() == 4 || red != 34) {
            let fives = unseen[plain(red)] - visible[red];
            unseen[red] = fives.min(rules.red_fives[red - 34] - visible[red]);
            unseen[plain(red)] = fives - unseen[red];
        }
        let reach = riichi_shanten(&given, &rules).max(0) + detours;
        let start = counts(given.closed_tiles());
        Self {
            given,
            start,
            unseen,
            situation,
            rules,
            reach,
            places: HashMap::new(),
            hands: Vec::new(),
        }
    }

    fn hand(&self, counts: &Counts) -> Hand {
        let tiles: Vec<Tile> = (0..KINDS)
            .flat_map(|kind| vec![tile(kind); counts[kind].into()])
            .collect();
        Hand::new(&tiles, self.given.calls()).unwrap()
    }

    fn shanten(&self, counts: &Counts) -> i8 {
        if !self.given.calls().is_empty() {
            return riichi_shanten(&self.hand(counts), &self.rules);
        }
        let mut merged = [0; 34];
        (0..KINDS).for_each(|kind| merged[plain(kind)] += counts[kind]);
        Tally::from_counts(&merged, &self.rules)
            .unwrap()
            .shanten()
            .best()
    }

    fn new_copies(&self, counts: &Counts, kind: usize) -> u8 {
        counts[kind].saturating_sub(self.start[kind])
    }

    fn left(&self, counts: &Counts, kind: usize) -> u8 {
        self.unseen[kind] - self.new_copies(counts, kind)
    }

    /// The number of a hand that is in reach.
    fn place(&mut self, counts: Counts) -> Option<usize> {
        let new: u8 = (0..KINDS).map(|kind| self.new_copies(&counts, kind)).sum();
        if let Some(&place) = self.places.get(&counts) {
            return Some(place);
        }
        if new as i8 + self.shanten(&counts) > self.reach {
            return None;
        }
        self.hands.push(counts);
        self.places.insert(counts, self.hands.len() - 1);
        Some(self.hands.len() - 1)
    }

    /// The chance of each number of ura dora.
    fn ura(&self, won: &Counts) -> Vec<f64> {
        let called = counts(
            self.given
                .calls()
                .iter()
                .flat_map(|call| call.tiles().to_vec()),
        );
        let (mut held, mut left) = ([0; 34], [0; 34]);
        for kind in 0..KINDS {
            held[plain(kind)] += usize::from(won[kind] + called[kind]);
            left[plain(kind)] += u32::from(self.left(won, kind));
        }
        held[30] += usize::from(self.situation.kita);
        let mut by_gain = [0; 5];
        for (indicator, copies) in left.into_iter().enumerate() {
            let dora = match indicator {
                0 if self.rules.players() == 3 => 8,
                8 | 17 | 26 => indicator - 8,
                30 => 27,
                33 => 31,
                _ => indicator + 1,
            };
            by_gain[held[dora]] += copies;
        }
        let turned = self.situation.dora.tiles().len().max(1);
        let mut ways = vec![vec![0.0; 4 * turned + 1]; turned + 1];
        ways[0][0] = 1.0;
        for (gain, &copies) in by_gain.iter().enumerate() {
            for all in (1..=turned).rev() {
                for taken in 1..=all {
                    for sum in gain * taken..=4 * turned {
                        ways[all][sum] +=
                            ways[all - taken][sum - gain * taken] * choose(copies, taken as u32);
                    }
                }
            }
        }
        let total: f64 = ways[turned].iter().sum();
        ways[turned].iter().map(|ways| ways / total).collect()
    }

    fn prize(&self, won: &Counts, last: usize) -> Option<Prize> {
        let (hand, mut situation) = (self.hand(won), self.situation.clone());
        (situation.tsumo, situation.win) = (true, Some(tile(last)));
        let quiet = f64::from(
            riichi::score(&hand, &situation, &self.rules)
                .ok()?
                .value()
                .points(),
        );
        if hand.is_open() {
            return Some(Prize {
                quiet,
                riichi: 0.0,
                ippatsu: 0.0,
            });
        }
        let bare = situation.clone();
        situation.flags.insert(Flag::Riichi);
        let readings = riichi::scores(&hand, &situation, &self.rules).unwrap();
        let with = |extra: usize| {
            let points =
                readings
                    .iter()
                    .map(|score| match (score.value().han(), score.value().fu()) {
                        (Some(han), fu) => {
                            let han = (u32::from(han) + extra as u32).min(13);
                            riichi::points(
                                han,
                                fu.filter(|_| han < 5).map(u32::from),
                                &bare,
                                &self.rules,
                            )
                            .unwrap()
                            .points()
                        }
                        _ => score.value().points(),
                    });
            f64::from(points.max().unwrap())
        };
        let ura = self.ura(won);
        let mean = |bonus: usize| {
            ura.iter()
                .enumerate()
                .map(|(han, chance)| chance * with(han + bonus))
                .sum()
        };
        Some(Prize {
            quiet,
            riichi: mean(0),
            ippatsu: mean(1),
        })
    }

    fn node(&mut self, counts: Counts) -> Node {
        let is_ready = self.shanten(&counts) == 0;
        let mut draws = Vec::new();
        for kind in 0..KINDS {
            let copies = f64::from(self.left(&counts, kind));
            if copies == 0.0 {
                continue;
            }
            let drawn = changed(counts, kind, 1);
            if is_ready
                && self.shanten(&drawn) < 0
                && let Some(prize) = self.prize(&drawn, kind)
            {
                draws.push((copies, Outcome::Wins(prize)));
                continue;
            }
            let others = (0..KINDS).filter(|&other| other != kind && drawn[other] > 0);
            let next: Vec<usize> = others
                .filter_map(|other| self.place(changed(drawn, other, -1)))
                .collect();
            if !next.is_empty() {
                draws.push((copies, Outcome::Leads(next)));
            }
        }
        Node { is_ready, draws }
    }
}

fn riichi_shanten(hand: &Hand, rules: &Rules) -> i8 {
    Tally::new(hand, rules).unwrap().shanten().best()
}

/// The mean points of declaring riichi with the draws from `first` to `draws` to come.
fn riichi_points(node: &Node, unseen: f64, first: usize, draws: usize) -> f64 {
    let (mut points, mut waiting) = (0.0, 1.0);
    for made in first..draws {
        let (pool, mut winners) = (unseen - made as f64, 0.0);
        let mut worth = 0.0;
        for (copies, outcome) in &node.draws {
            if let Outcome::Wins(prize) = outcome {
                worth += copies
                    * if made == first {
                        prize.ippatsu
                    } else {
                        prize.riichi
                    };
                winners += copies;
            }
        }
        points += waiting * worth / pool.max(winners);
        waiting *= 1.0 - winners / pool.max(winners);
    }
    points
}

fn solve(nodes: &[Node], unseen: f64, draws: usize) -> Vec<Odds> {
    let mut later: Vec<Odds> = nodes
        .iter()
        .map(|node| [f64::from(u8::from(node.is_ready)), 0.0, 0.0])
        .collect();
    for made in (0..draws).rev() {
        let step = |(node, &stay): (&Node, &Odds)| {
            let pool =
                (unseen - made as f64).max(node.draws.iter().map(|(copies, _)| copies).sum());
            let mut odds = stay;
            for (copies, outcome) in &node.draws {
                for aim in [READY, WIN, POINTS] {
                    let best = match outcome {
                        Outcome::Wins(prize) => [1.0, 1.0, prize.quiet][aim],
                        Outcome::Leads(next) => next
                            .iter()
                            .map(|&next| later[next][aim])
                            .fold(stay[aim], f64::max),
                    };
                    odds[aim] += copies / pool * (best - stay[aim]);
                }
            }
            (
                odds,
                if node.is_ready {
                    riichi_points(node, unseen, made, draws)
                } else {
                    0.0
                },
            )
        };
        later = nodes
            .iter()
            .zip(&later)
            .map(step)
            .map(|(mut odds, declared)| {
                odds[POINTS] = odds[POINTS].max(declared);
                odds
            })
            .collect();
    }
    later
}

/// The odds after each discard in reach, or those of a hand of 13.
pub fn odds(position: Position, draws: u8, detours: u8) -> Vec<(Option<Tile>, Odds)> {
    let mut search = Search::new(position, detours as i8);
    let start = search.start;
    let roots: Vec<(Option<usize>, usize)> = match start.iter().sum::<u8>() % 3 {
        1 => vec![(None, search.place(start).unwrap())],
        _ => (0..KINDS)
            .filter(|&kind| start[kind] > 0)
            .filter_map(|kind| Some((Some(kind), search.place(changed(start, kind, -1))?)))
            .collect(),
    };
    let mut nodes = Vec::new();
    while let Some(&counts) = search.hands.get(nodes.len()) {
        nodes.push(search.node(counts));
    }
    let odds = solve(
        &nodes,
        search.unseen.iter().map(|&copies| f64::from(copies)).sum(),
        draws.into(),
    );
    roots
        .into_iter()
        .map(|(kind, at)| (kind.map(tile), odds[at]))
        .collect()
}

//! The tables and the look-ups, held to the plain definition.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::answers::Regular;
use super::plain::distances_of;
use super::profile::{Copies, Profile, Supply, goal, splits};
use super::shapes::shapes;
use super::tables::Key;
use super::tally::Tally;
use crate::Tile;
use crate::riichi::hand::{Call, GroupKind, Hand};
use crate::riichi::rules::Rules;
use crate::riichi::tiles::{Pile, TileSet};

/// Checks every `step`th entry against all the targets, and counts all the entries.
fn check_entries(step: usize) -> usize {
    let kinds = [
        (Supply::NUMBERED, Key::NUMBERED),
        (Supply::HONOURS, Key::HONOURS),
        (Supply::ONES_AND_NINES, Key::ONES_AND_NINES),
    ];
    let check_kind = |(supply, empty): (Supply, Key)| {
        let mut targets = BTreeSet::new();
        supply.for_each_target(4, &mut |target| {
            targets.insert((target.goal(), target.copies));
        });
        let targets = Vec::from_iter(targets);
        let counts = (0..5u32.pow(9))
            .map(|key| std::array::from_fn(|rank| (key / 5u32.pow(rank as u32) % 5) as u8));
        let suits: Vec<[u8; 9]> = counts
            .filter(|&counts: &[u8; 9]| counts.iter().sum::<u8>() <= 14 && supply.has(counts))
            .collect();
        let check = |&counts: &[u8; 9]| {
            let held = Copies::from_counts(counts);
            let mut expected = Profile::WITHOUT_TARGETS;
            for &(goal, target) in &targets {
                expected.consider(held, goal, target);
            }
            if counts.iter().sum::<u8>() == 14 {
                expected.helps = Profile::WITHOUT_TARGETS.helps;
            }
            let key = (0..9).fold(empty, |key, rank| key.plus(rank, counts[rank].into()));
            assert_eq!(key.entry().profile(), expected, "{counts:?}");
            assert_eq!(key.derived_entry().profile(), expected, "{counts:?}");
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| {
            for share in suits.chunks(suits.len().div_ceil(cores)) {
                scope.spawn(move || share.iter().step_by(step).for_each(check));
            }
        });
        suits.len()
    };
    kinds.into_iter().map(check_kind).sum()
}

const ENTRIES: usize = 405_350 + 43_130 + 25;

#[test]
fn a_sample_of_the_entries_is_by_the_definition() {
    assert_eq!(check_entries(211), ENTRIES);
}

#[test]
#[ignore = "slow without --release; .ci/run runs it"]
fn every_entry_is_by_the_definition() {
    assert_eq!(check_entries(1), ENTRIES);
}

fn of_profiles(profiles: &[Profile; 4], sets: usize) -> Regular {
    let whole = goal(sets, true);
    let distance = distances_of(profiles.iter())[whole];
    let mut helping = TileSet::EMPTY;
    for (suit, own) in profiles.iter().enumerate() {
        let others = distances_of(profiles[..suit].iter().chain(&profiles[suit + 1..]));
        for (part, rest) in splits(whole) {
            if own.distances[part] + others[rest] == distance {
                helping = helping.union(TileSet::from_ranks(suit, own.helps[part]));
            }
        }
    }
    Regular { distance, helping }
}

/// Hands drawn from a few tiles, so that the calls and the closed tiles compete for copies.
fn hands() -> impl Strategy<Value = (Hand, Rules)> {
    let pools = [
        "123456789m123456789p123456789s1234567z",
        "123456789s",
        "12345p1z",
        "19m123p12z",
        "19m19p19s1234567z",
        "1234z",
    ];
    let tiles = select(pools.map(|pool| Tile::parse_all(pool).unwrap()).to_vec())
        .prop_flat_map(|pool| prop::collection::vec(select(pool), 40));
    (
        tiles,
        prop::collection::vec(0..8u8, 0..=4),
        1..=2usize,
        any::<bool>(),
    )
        .prop_map(|(tiles, call_kinds, beyond_sets, three_players)| {
            deal(tiles, &call_kinds, beyond_sets, three_players)
        })
}

/// The last four `tiles` start the calls, and the others fill the hand as far as their copies last.
fn deal(
    mut tiles: Vec<Tile>,
    call_kinds: &[u8],
    beyond_sets: usize,
    three_players: bool,
) -> (Hand, Rules) {
    let three_players =
        three_players && !TileSet::of_all(tiles.clone()).overlaps(TileSet::INNER_CHARACTERS);
    let mut held = Pile::default();
    let mut take = |tiles: &[Tile]| {
        let mut more = held;
        let fits = tiles
            .iter()
            .all(|&tile| more.add_each(TileSet::of(tile)).is_empty());
        if fits {
            held = more;
        }
        fits
    };
    let mut calls = Vec::new();
    for (kind, lowest) in call_kinds.iter().zip(tiles.split_off(36)) {
        let above = |step| Tile::new(lowest.rank().get() + step, lowest.suit());
        let set = match kind {
            0..3 if !three_players => (0..3).filter_map(above).collect(),
            3..6 => vec![lowest; 3],
            6 => vec![lowest; 4],
            _ => continue,
        };
        calls.extend(Call::open(&set).ok().filter(|_| take(&set)));
    }
    tiles.extend(Tile::parse_all("1234567z19p19s19m2468s").unwrap());
    let available = tiles.into_iter().filter(|&tile| take(&[tile]));
    let closed: Vec<Tile> = available.take(12 + beyond_sets - 3 * calls.len()).collect();
    let rules = if three_players {
        Rules::TENHOU_3P
    } else {
        Rules::TENHOU
    };
    (Hand::new(&closed, &calls).unwrap(), rules)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_look_ups_agree_with_the_definition((hand, rules) in hands()) {
        let tally = Tally::new(&hand, &rules)?;
        let search = tally.search();
        let profiles = std::array::from_fn(|suit| search.profile_by_definition(suit));
        let regular = of_profiles(&profiles, search.sets);
        prop_assert_eq!(tally.shanten().regular(), regular.distance as i8 - 1, "{}", hand);
        if let Ok(prospect) = tally.prospect() && search.sets < 4 {
            prop_assert_eq!(prospect.tiles(), regular.helping, "{}", hand);
        }
    }

    #[test]
    fn a_tile_helps_when_drawing_it_lowers_the_shanten((hand, rules) in hands()) {
        let tally = Tally::new(&hand, &rules)?;
        let before_draw: Vec<_> = match tally.discards() {
            Ok(discards) => discards.map(|(tile, prospect)| (tally_after(tally, |tally| tally.discard(tile)).unwrap(), prospect)).collect(),
            Err(_) => vec![(tally, tally.prospect()?)],
        };
        for (tally, prospect) in before_draw {
            prop_assert_eq!(tally.shanten().best(), prospect.shanten());
            for tile in Tile::parse_all("123456789m123456789p123456789s1234567z")? {
                let helps = tally_after(tally, |tally| tally.draw(tile)).is_some_and(|tally| tally.shanten().best() < prospect.shanten());
                prop_assert_eq!(prospect.tiles().contains(tile), helps, "{} {}", hand, tile);
            }
        }
    }

    #[test]
    fn a_tally_is_the_same_built_or_updated((hand, rules) in hands()) {
        let tally = Tally::new(&hand, &rules)?;
        let closed = Vec::from_iter(hand.closed_tiles());
        if closed.len() % 3 == 2 {
            let smaller = Tally::new(&Hand::new(&closed[1..], hand.calls())?, &rules)?;
            prop_assert_eq!(tally_after(tally, |tally| tally.discard(closed[0])), Some(smaller));
            prop_assert_eq!(tally_after(smaller, |tally| tally.draw(closed[0])), Some(tally));
        }
    }

    #[test]
    fn the_shapes_hold_every_tile_and_account_for_the_shanten((hand, rules) in hands()) {
        let groups = shapes(&hand, &rules)?;
        let size = hand.closed_tiles().count();
        let closed = &groups[..groups.len() - hand.calls().len()];
        let mut tiles: Vec<Tile> = closed.iter().flat_map(|group| group.tiles()).copied().collect();
        tiles.sort_by_key(|tile| tile.place());
        prop_assert_eq!(tiles, Vec::from_iter(hand.closed_tiles()));
        let used: usize = closed.iter().filter(|group| group.kind() != GroupKind::Spare).map(|group| group.tiles().len()).sum();
        prop_assert_eq!((size / 3 * 3 + 2 - used) as i8 - 1, Tally::new(&hand, &rules)?.shanten().best(), "{}", hand);
    }
}

fn tally_after(
    mut tally: Tally,
    change: impl Fn(&mut Tally) -> Result<(), crate::Error>,
) -> Option<Tally> {
    change(&mut tally).ok().map(|()| tally)
}

//! Computes the shanten tables from the targets of `src/riichi/shanten/profile.rs`.

use std::collections::HashMap;
use std::hash::Hash;
use std::path::PathBuf;
use std::{env, fs, io};

#[path = "src/riichi/shanten/layout.rs"]
mod layout;
#[path = "src/riichi/shanten/profile.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod profile;

use layout::{COLUMNS, LANES, MOST_CLASSES, ROWS_OF_A_KIND};
use profile::{GOALS, Profile, Supply, UNREACHABLE};

const MOST_TILES: u8 = 14;
const KEYS: usize = COLUMNS * ROWS_OF_A_KIND;
const WEIGHTS: [usize; 9] = [1, 5, 25, 125, 625, 3125, 15625, 78125, 390_625];

fn counts(key: usize) -> [u8; 9] {
    WEIGHTS.map(|weight| (key / weight % 5) as u8)
}

fn size(key: usize) -> u8 {
    if key == 0 {
        0
    } else {
        (key % 5) as u8 + size(key / 5)
    }
}

/// Each rank that the suit `key` holds, with the key of the suit that has one less of it.
fn smaller_suits(key: usize) -> impl Iterator<Item = (usize, usize)> {
    let counts = counts(key);
    let held = (0..9).filter(move |&rank| counts[rank] > 0);
    held.map(move |rank| (rank, key - WEIGHTS[rank]))
}

fn tiles_in_goal(goal: usize) -> u8 {
    let sets = goal % 5;
    let pairs = goal / 5;
    (3 * sets + 2 * pairs) as u8
}

/// By key, a bit for each goal that has a target of which the suit is a part.
fn goals_containing(suits: &[usize], supply: Supply) -> Vec<u16> {
    let mut goals = vec![0; KEYS];
    supply.for_each_target(4, &mut |target| {
        let weight = |rank| WEIGHTS[rank] * usize::from(target.copies.count(rank));
        let key: usize = (0..9).map(weight).sum();
        goals[key] |= 1 << target.goal();
    });
    for &key in suits.iter().rev() {
        for (_, smaller) in smaller_suits(key) {
            goals[smaller] |= goals[key];
        }
    }
    goals
}

/// The profile of every suit of up to 14 tiles. Trying each target on each suit would take
/// minutes, so each is derived from those of one tile more or less.
fn profiles(supply: Supply) -> Vec<Profile> {
    let exists = |&key: &usize| size(key) <= MOST_TILES && supply.has(counts(key));
    let suits: Vec<usize> = (0..KEYS).filter(exists).collect();
    let goals_containing = goals_containing(&suits, supply);

    let mut profiles = vec![Profile::WITHOUT_TARGETS; KEYS];
    for &key in &suits {
        let mut distances = [UNREACHABLE; GOALS];
        for (goal, distance) in distances.iter_mut().enumerate() {
            let is_part_of_a_target = goals_containing[key] & (1 << goal) != 0;
            if is_part_of_a_target {
                *distance = tiles_in_goal(goal) - size(key);
            }
        }
        // A suit that is part of no target has a tile to spare.
        for (_, smaller) in smaller_suits(key) {
            for (distance, without) in distances.iter_mut().zip(profiles[smaller].distances) {
                *distance = without.min(*distance);
            }
        }
        for (rank, smaller) in smaller_suits(key) {
            let smaller = &mut profiles[smaller];
            for (goal, &distance) in distances.iter().enumerate() {
                smaller.helps[goal] |= u16::from(distance < smaller.distances[goal]) << rank;
            }
        }
        profiles[key].distances = distances;
    }
    profiles
}

/// Gives equal values the same number.
struct Numbered<T> {
    values: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Copy + Eq + Hash> Numbered<T> {
    fn new() -> Self {
        Self {
            values: Vec::new(),
            numbers: HashMap::new(),
        }
    }

    fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() - 1
        })
    }
}

fn lanes<T: Into<u16>>(goals: [T; GOALS]) -> impl Iterator<Item = u8> {
    let lanes = goals.into_iter().skip(GOALS - LANES);
    lanes.flat_map(|value| value.into().to_le_bytes())
}

/// For each goal of another suit, the distance from what it leaves of `sets` and a pair.
fn remainders(distances: [u8; GOALS], sets: usize) -> [u8; GOALS] {
    let mut remainders = [UNREACHABLE; GOALS];
    for (part, rest) in profile::splits(profile::goal(sets, true)) {
        remainders[part] = distances[rest];
    }
    remainders
}

/// A class is a suit's distance from each goal.
type Classes = Numbered<[u8; GOALS]>;

fn write_table(name: &str, bytes: impl IntoIterator<Item = u8>) -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join(name), Vec::from_iter(bytes))
}

/// Writes the column of each low half of a key, and returns those halves in that order.
fn write_columns() -> io::Result<Vec<usize>> {
    let mut columns: Vec<usize> = (0..COLUMNS).collect();
    columns.sort_by_key(|&low| size(low));
    let mut column_of = vec![0u16; COLUMNS];
    for (column, &low) in (0..).zip(&columns) {
        column_of[low] = column;
    }
    write_table("columns", column_of.into_iter().flat_map(u16::to_le_bytes))?;
    Ok(columns)
}

/// Writes each suit's class and helping ranks, and returns the classes.
fn write_suits(columns: &[usize]) -> io::Result<Classes> {
    let mut classes = Classes::new();
    // Profiles are numbered within their class, so that a number fits in two bytes.
    let mut of_class: Vec<_> = (0..MOST_CLASSES).map(|_| Numbered::new()).collect();
    let mut row_starts = Vec::new();
    let mut class_of = Vec::new();
    let mut profile_of = Vec::new();
    for supply in Supply::ALL {
        for (high, row) in profiles(supply).chunks(COLUMNS).enumerate() {
            row_starts.extend((class_of.len() as u32).to_le_bytes());
            if row[0] == Profile::WITHOUT_TARGETS {
                continue;
            }
            let fits = |&&low: &&usize| size(low) + size(high) <= MOST_TILES;
            for &low in columns.iter().take_while(fits) {
                let Profile { distances, helps } = row[low];
                let class = classes.number(distances);
                let number =
                    u16::try_from(of_class[class].number(helps)).expect("the profiles are few");
                class_of.push(class as u8);
                profile_of.extend(number.to_le_bytes());
            }
        }
    }
    let mut class_starts = Vec::new();
    let mut helps = Vec::new();
    for profiles in of_class {
        class_starts.extend((helps.len() as u32).to_le_bytes());
        helps.extend(profiles.values);
    }
    write_table("row_starts", row_starts)?;
    write_table("class_of", class_of)?;
    write_table("profile_of", profile_of)?;
    write_table("class_starts", class_starts)?;
    write_table("profiles", helps.into_iter().flat_map(lanes))?;
    Ok(classes)
}

/// Writes the class of each two classes together, and adds those that no single suit has.
fn write_together(classes: &mut Classes) -> io::Result<()> {
    let mut together = vec![0; MOST_CLASSES * MOST_CLASSES];
    let mut one = 0;
    while one < classes.values.len() {
        for other in 0..=one {
            let distances = profile::together(classes.values[one], classes.values[other]);
            let class = u8::try_from(classes.number(distances)).expect("the classes are few");
            together[one * MOST_CLASSES + other] = class;
            together[other * MOST_CLASSES + one] = class;
        }
        one += 1;
    }
    write_table("together", together)
}

fn write_distances(classes: Classes) -> io::Result<()> {
    let mut distances = classes.values;
    distances.resize(MOST_CLASSES, [0; GOALS]);
    write_table("distances", distances.iter().copied().flat_map(lanes))?;
    let with_sets = |sets| distances.iter().map(move |&class| remainders(class, sets));
    write_table("remainders", (0..=4).flat_map(with_sets).flat_map(lanes))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let columns = write_columns()?;
    let mut classes = write_suits(&columns)?;
    write_together(&mut classes)?;
    write_distances(classes)
}

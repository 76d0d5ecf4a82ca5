//! Computes the one-suit score table from the library's plain scorer.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{env, fs, io};

use scorekeep_mahjong::one_suit::Hand;

#[path = "src/mahjong/bulk/key.rs"]
mod key;

/// Every choice of four sets and a pair, some of which need a fifth copy of a tile.
fn candidates() -> BTreeSet<Vec<u8>> {
    let triplets = (1..=9).map(|tile| [tile; 3]);
    let sequences = (1..=7).map(|tile| [tile, tile + 1, tile + 2]);
    let sets: Vec<[u8; 3]> = triplets.chain(sequences).collect();
    let mut hands: BTreeSet<Vec<u8>> = (1..=9).map(|tile| vec![tile; 2]).collect();
    for _ in 0..4 {
        let grown = hands
            .iter()
            .flat_map(|hand| sets.iter().map(move |set| [hand, &set[..]].concat()));
        hands = grown
            .map(|mut hand| {
                hand.sort();
                hand
            })
            .collect();
    }
    hands
}

fn main() -> io::Result<()> {
    let mut rows = vec![[0; key::COLUMNS]; key::ROWS];
    for tiles in candidates() {
        if let Ok(hand) = Hand::from_numbers(&tiles) {
            let (row, column) = key::place(tiles.iter().map(|&tile| key::weight(tile)).sum());
            rows[usize::from(row)][usize::from(column)] = b'0' + hand.score();
        }
    }
    // Most rows are alike, so each is stored once and the table stays in the cache.
    let mut row_starts = Vec::new();
    let mut scores = Vec::new();
    let mut start_of_row = BTreeMap::new();
    for row in rows {
        let start = *start_of_row.entry(row).or_insert_with(|| {
            scores.extend(row);
            u16::try_from(scores.len() - row.len()).expect("the distinct rows fit in 64 KiB")
        });
        row_starts.extend(start.to_le_bytes());
    }
    // With room for any start and any column, a look-up needs no bounds check.
    scores.resize(key::SCORES, 0);
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed=src/mahjong/bulk/key.rs");
    fs::write(folder.join("row_starts"), row_starts)?;
    fs::write(folder.join("scores"), scores)
}

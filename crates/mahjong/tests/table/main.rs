//! Whole games of riichi, written as their sheets.
#![cfg(all(feature = "serde", feature = "toml"))]

mod as_written;
mod needs;
mod payments;
mod progress;
mod properties;
mod results;
mod rules_files;
mod sheets;

use scorekeep_mahjong::Error;
use scorekeep_mahjong::riichi::table::{Game, TableRules};

/// `rules` is a preset's name, perhaps with lines of `[table]` after it. `hands` are parted by `|`,
/// and `7 draws` stands for so many with nobody ready.
fn try_play(rules: &str, hands: &str) -> Result<Game, Error> {
    let (base, keys) = rules.split_once(' ').unwrap_or((rules, ""));
    let rules = TableRules::from_toml(&format!("base = '{base}'\n[table]\n{keys}"))?;
    let names = ["Ana", "Ben", "Cy", "Dee"];
    let mut game = Game::new(&names[..rules.players().into()], &rules)?;
    for hand in hands
        .split('|')
        .map(str::trim)
        .filter(|hand| !hand.is_empty())
    {
        match hand.strip_suffix(" draws") {
            Some(count) => (0..count.parse().unwrap()).try_for_each(|_| game.follow("draw"))?,
            None => game.follow(hand)?,
        }
    }
    Ok(game)
}

#[track_caller]
fn play(rules: &str, hands: &str) -> Game {
    try_play(rules, hands).unwrap_or_else(|error| panic!("{hands}: {error}"))
}

fn last_deltas(game: &Game) -> Vec<i64> {
    let last = game.hands().last().unwrap();
    game.players().map(|player| last.delta(player)).collect()
}

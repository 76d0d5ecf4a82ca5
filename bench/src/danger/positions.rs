//! The discards that were made against a riichi, with what that riichi really waited on.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::log::{Log, Turn};
use scorekeep_mahjong::riichi::{self, Danger, Hand, Rules, Seen, Situation, TileSet, Weights};

/// The games of one kind of player. Their files' names differ only in a last number.
#[derive(Default)]
pub struct Games {
    pub name: String,
    pub for_fitting: Vec<Position>,
    pub kept_back: Vec<Position>,
    pub games_kept_back: usize,
}

/// What a player saw as they discarded, with somebody in riichi.
pub struct Position {
    pub hand: Hand,
    pub situation: Situation,
    pub seen: Seen,
    rules: Rules,
    pub thrown: Tile,
    /// Which of the player's discards in the hand it is, from 1.
    pub turn: usize,
    /// For each of `seen.against`, the tiles on which they could win by ron.
    pub winners: Vec<TileSet>,
}

impl Position {
    pub fn danger(&self, weights: &Weights) -> Danger {
        let danger = weights.danger(&self.hand, &self.situation, &self.seen, &self.rules);
        danger.expect("an audited log has only legal positions")
    }

    /// Whether an opponent has discarded or passed `tile`.
    pub fn has_let_go(&self, opponent: usize, tile: Tile) -> bool {
        let_go(&self.seen, opponent).any(|each| each.plain() == tile.plain())
    }
}

fn let_go(seen: &Seen, opponent: usize) -> impl Iterator<Item = Tile> {
    (seen.against[opponent].iter().chain(&seen.passed[opponent])).copied()
}

/// Every second game of each kind is kept back.
pub fn read(folder: &str) -> Result<Vec<Games>> {
    let mut files = BTreeMap::<String, BTreeMap<u32, _>>::new();
    for entry in fs::read_dir(folder).context(folder.to_owned())? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let (kind, number) = stem
            .rsplit_once('-')
            .context("a log is named KIND-NUMBER")?;
        (files.entry(kind.into()).or_default()).insert(number.parse()?, path.clone());
    }
    ensure!(!files.is_empty(), "{folder} has no logs");
    let mut kinds = Vec::new();
    for (name, paths) in files {
        let mut games = Games {
            name,
            ..Games::default()
        };
        for (at, path) in paths.values().enumerate() {
            let log = Log::read(&fs::read_to_string(path)?, None);
            let found = positions(&log.with_context(|| path.display().to_string())?)?;
            if at % 2 == 0 {
                games.for_fitting.extend(found);
            } else {
                games.kept_back.extend(found);
                games.games_kept_back += 1;
            }
        }
        kinds.push(games);
    }
    Ok(kinds)
}

fn positions(log: &Log) -> Result<Vec<Position>> {
    let rules = log.game().rules().scoring;
    let turns = Vec::from_iter(log.game().players().flat_map(|player| log.turns(player)));
    let mut waits = BTreeMap::new();
    for turn in turns.iter().filter(|turn| turn.is_riichi) {
        waits.insert(
            (turn.hand, turn.view.player.index()),
            waits_after(turn, &rules)?,
        );
    }
    let mut positions = Vec::new();
    for turn in &turns {
        let seen = turn.view.seen();
        let in_riichi = turn
            .view
            .others()
            .filter(|(_, seat)| seat.riichi().is_some());
        let winners = Vec::from_iter(in_riichi.enumerate().map(|(opponent, (player, _))| {
            let waits: TileSet = waits[&(turn.hand, player)];
            let is_furiten = let_go(&seen, opponent).any(|tile| waits.contains(tile));
            if is_furiten {
                TileSet::default()
            } else {
                waits
            }
        }));
        if !winners.is_empty() {
            positions.push(Position {
                hand: turn.view.hand()?,
                situation: turn.view.situation(),
                seen,
                rules,
                thrown: turn.tile,
                turn: turn.number(),
                winners,
            });
        }
    }
    Ok(positions)
}

fn waits_after(turn: &Turn, rules: &Rules) -> Result<TileSet> {
    let hand = turn.view.hand()?;
    let choices = riichi::discards(&hand, &Situation::default(), &Seen::default(), rules)?;
    let mut discards = choices.discards().iter();
    let made = discards.find(|discard| discard.tile().plain() == turn.tile.plain());
    Ok(made.context("the discard is in the hand")?.waits().tiles())
}

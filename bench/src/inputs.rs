//! Seeded input for the three tasks.

use std::fs::File;
use std::io::{BufWriter, Result, Write};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use scorekeep_bowling::Game;
use scorekeep_mahjong::one_suit::Hand;

use crate::SCRATCH;

const SEED: u64 = 300;

/// Makes a scratch file, and gives its path.
pub fn write_file(
    name: &str,
    contents: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> anyhow::Result<PathBuf> {
    let path = Path::new(SCRATCH).join(name);
    let mut file = BufWriter::with_capacity(1 << 20, File::create(&path)?);
    contents(&mut file)?;
    // Otherwise the kernel would write the file out while it is being timed.
    file.into_inner()?.sync_all()?;
    Ok(path)
}

/// The shelf's commands, each as likely as any other.
pub fn commands(records: usize) -> impl Iterator<Item = u8> {
    let mut rng = Rng::with_seed(SEED);
    (0..records).map(move |_| rng.u8(1..=4))
}

pub fn shelf(records: usize, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{records}")?;
    (1..).zip(commands(records)).try_for_each(|(at, command)| {
        out.write_all(&[b'0' + command, if at == records { b'\n' } else { b' ' }])
    })
}

/// Each bowler clears the pins with a chance of their own, and else hits any number of them.
pub fn games(records: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(SEED);
    (0..records).map(move |_| {
        let skill = 0.7 * rng.f32();
        let mut game = Game::new();
        while let Some(turn) = game.turn() {
            let pins = if rng.f32() < skill {
                turn.standing()
            } else {
                rng.u8(0..=turn.standing())
            };
            game.roll(pins).expect("the pins are standing");
        }
        game
    })
}

pub fn counted_games(records: usize, out: &mut dyn Write) -> Result<()> {
    games(records).try_for_each(|game| {
        write!(out, "{}", game.balls().len())?;
        for (at, ball) in game.balls().iter().enumerate() {
            write!(out, "{}{}", if at == 0 { '\n' } else { ' ' }, ball.pins())?;
        }
        writeln!(out)
    })
}

/// The same games as [`counted_games`].
pub fn marked_games(records: usize, out: &mut dyn Write) -> Result<()> {
    games(records).try_for_each(|game| writeln!(out, "{game}"))
}

/// The tiles of a one-suit hand whose nine counts are the digits of `counts` in base 5.
fn tiles_of(counts: u32) -> impl Iterator<Item = u8> + Clone {
    (1..=9).flat_map(move |tile| {
        let copies = counts / 5u32.pow(u32::from(tile) - 1) % 5;
        std::iter::repeat_n(tile, copies as usize)
    })
}

/// Each winning one-suit hand is as likely as any other.
pub fn winning_hands(records: usize) -> impl Iterator<Item = String> {
    let winning: Vec<String> = (0..5u32.pow(9))
        .map(tiles_of)
        .filter(|tiles| tiles.clone().count() == 14)
        .filter_map(|tiles| Hand::from_numbers(&tiles.collect::<Vec<u8>>()).ok())
        .map(|hand| hand.to_string())
        .collect();
    let mut rng = Rng::with_seed(SEED);
    (0..records).map(move |_| winning[rng.usize(..winning.len())].clone())
}

pub fn hands(records: usize, out: &mut dyn Write) -> Result<()> {
    winning_hands(records).try_for_each(|hand| writeln!(out, "{hand}"))
}

//! `bench/run danger`: fits the weights of `riichi danger` on half of some self-played games, and
//! measures those that are checked in on the other half.

mod fit;
mod measure;
mod positions;

use anyhow::Result;

use crate::report::Report;

/// Where `bench/run` has the programs in `bench/games` write their logs.
pub const GAMES: &str = "target/bench/games";

pub fn run(folder: &str, report: &mut Report) -> Result<()> {
    let kinds = positions::read(folder)?;
    fit::run(&kinds, report);
    measure::run(&kinds, report);
    Ok(())
}

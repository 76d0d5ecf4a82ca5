//! All of one player's discards in a game.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use scorekeep_core::Error;

use super::judging::judge;
use super::verdict::{Loss, Verdict};
use crate::riichi::log::{Log, Turn};
use crate::riichi::rules::Rules;
use crate::riichi::table::Player;

/// A search may take 100 MB, and more threads gain little over a game's few long ones.
const MOST_THREADS: usize = 4;

/// A discard, and what is said of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judged {
    /// What was seen, and what was thrown.
    pub turn: Turn,
    /// What is said of it.
    pub verdict: Verdict,
}

/// One player's discards in a game, each with its verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    player: Player,
    name: String,
    discards: Vec<Judged>,
}

impl Review {
    /// Judges each of `player`'s discards, on several cores where there are any.
    pub fn new(log: &Log, player: Player) -> Result<Self, Error> {
        Self::with_progress(log, player, || ())
    }

    /// The same, calling `advance` once for each of the player's [turns](Log::turns).
    pub fn with_progress(
        log: &Log,
        player: Player,
        advance: impl Fn() + Sync,
    ) -> Result<Self, Error> {
        let verdicts = judge_all(&log.turns(player), &log.game().rules().scoring, &advance)?;
        Ok(Self::from_verdicts(log, player, verdicts))
    }

    /// For a program that has called [`judge`] on each of the player's turns itself, in order.
    pub fn from_verdicts(log: &Log, player: Player, verdicts: Vec<Verdict>) -> Self {
        let judged = log.turns(player).into_iter().zip(verdicts);
        Self {
            player,
            name: log.game().name(player).into(),
            discards: judged
                .map(|(turn, verdict)| Judged { turn, verdict })
                .collect(),
        }
    }

    /// Whose review it is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// Their name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// All their discards, in order.
    pub fn discards(&self) -> &[Judged] {
        &self.discards
    }

    /// How many of those were their own choice.
    pub fn judged(&self) -> usize {
        let chosen = self
            .discards
            .iter()
            .filter(|each| each.verdict != Verdict::Forced);
        chosen.count()
    }

    /// The discards for which another was clearly better, the costliest first.
    pub fn slips(&self) -> Vec<(&Turn, &Loss)> {
        let mut slips =
            Vec::from_iter(self.discards.iter().filter_map(|each| match &each.verdict {
                Verdict::Slip(loss) => Some((&each.turn, loss)),
                _ => None,
            }));
        slips.sort_by(|(_, one), (_, other)| other.weight().total_cmp(&one.weight()));
        slips
    }
}

/// Each thread takes the next turn, since one may cost a thousand times what another does.
fn judge_all(
    turns: &[Turn],
    rules: &Rules,
    advance: &(impl Fn() + Sync),
) -> Result<Vec<Verdict>, Error> {
    let next = AtomicUsize::new(0);
    let verdicts = Vec::from_iter(turns.iter().map(|_| OnceLock::new()));
    let work = || {
        let untaken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for at in untaken.take_while(|&at| at < turns.len()) {
            verdicts[at].get_or_init(|| judge(&turns[at], rules));
            advance();
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 1..threads.min(MOST_THREADS) {
            // If no thread can be started, this one does the work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    verdicts
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}

//! What each win is worth at this table.

use scorekeep_core::Error;

use super::called::Called;
use super::deal::Deal;
use super::legality::{Part, Refusal};
use super::outcome::{Claim, Outcome, Win};
use super::player::Player;
use crate::riichi::rules::legality::illegal;
use crate::riichi::rules::{Flag, Rules, Situation};
use crate::riichi::score::{self, Score, Value};

/// A win with its value, which leaves out the honba and the sticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PricedWin {
    winner: Player,
    liable: Option<Player>,
    value: Value,
    score: Option<Box<Score>>,
    is_called: bool,
}

impl PricedWin {
    /// Who won.
    pub fn winner(&self) -> Player {
        self.winner
    }

    /// Who is liable under pao.
    pub fn liable(&self) -> Option<Player> {
        self.liable
    }

    /// What the hand itself is worth.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// Its points, if it was given as those and is below a limit. Its han and fu are then only
    /// the most usual that are paid so.
    pub fn called(&self) -> Option<Called> {
        (self.is_called && self.value.limit().is_none()).then(|| Called::of(&self.value))
    }

    /// Its yaku and fu, if it was given as tiles.
    pub fn score(&self) -> Option<&Score> {
        self.score.as_deref()
    }
}

/// The outcome's wins, from the one nearest after the discarder.
pub(super) fn price_wins(
    outcome: &Outcome,
    deal: &Deal,
    rules: &Rules,
) -> Result<Vec<PricedWin>, Refusal> {
    let priced = |win: &Win| {
        price(win, outcome, deal, rules).map_err(|error| (error, Part::Claim(win.winner)))
    };
    let wins = outcome.ending.wins().iter().map(priced);
    let mut wins = wins.collect::<Result<Vec<_>, _>>()?;
    if let Some(discarder) = outcome.ending.discarder() {
        wins.sort_by_key(|win| win.winner.turns_after(discarder, rules.players()));
    }
    Ok(wins)
}

/// The situation of a plain win by `winner`.
pub(super) fn situation_of(winner: Player, tsumo: bool, deal: &Deal) -> Situation {
    Situation {
        tsumo,
        seat: deal.seat(winner),
        round: deal.round(),
        ..Situation::default()
    }
}

fn price(win: &Win, outcome: &Outcome, deal: &Deal, rules: &Rules) -> Result<PricedWin, Error> {
    let mut situation = situation_of(win.winner, outcome.ending.discarder().is_none(), deal);
    situation.pao = win.liable.is_some();
    let (value, score) = match &win.claim {
        Claim::Size(size) => (size.value(&situation, rules)?, None),
        Claim::Called(called) => {
            let size = called.size(deal.honba(), &situation, rules)?;
            (size.value(&situation, rules)?, None)
        }
        Claim::Tiles(hand, told) => {
            let has_riichi = outcome.riichi.contains(&win.winner);
            let score = score::score(hand, &merged(told, &situation, has_riichi)?, rules)?;
            (*score.value(), Some(Box::new(score)))
        }
    };
    Ok(PricedWin {
        winner: win.winner,
        liable: win.liable,
        value,
        score,
        is_called: matches!(win.claim, Claim::Called(_)),
    })
}

/// What was `told` with the tiles, and what the table knows, unless they disagree.
fn merged(told: &Situation, known: &Situation, has_riichi: bool) -> Result<Situation, Error> {
    if told.has_riichi() && !has_riichi {
        let message = "the hand has riichi, but the winner paid no stick";
        return Err(illegal(
            message,
            "name them among those who declared riichi",
        ));
    }
    if told.tsumo && !known.tsumo {
        let message = "the hand is won both by ron and by tsumo";
        return Err(illegal(message, "leave out one of them"));
    }
    if told.pao && !known.pao {
        let message = "the hand has pao, but nobody is liable";
        return Err(illegal(message, "name the liable player, as in `pao Cy`"));
    }
    let mut situation = Situation {
        tsumo: known.tsumo,
        seat: known.seat,
        round: known.round,
        honba: known.honba,
        sticks: known.sticks,
        pao: known.pao,
        ..told.clone()
    };
    if has_riichi && !told.has_riichi() {
        situation.flags.insert(Flag::Riichi);
    }
    Ok(situation)
}

//! Looks for a discard that was clearly better than the one that was made.

use scorekeep_core::{Code, Error};

use super::excuses::Circumstances;
use super::verdict::{Gap, Loss, Verdict};
use crate::Tile;
use crate::riichi::advice::{Discard, Seen, discards, dora_han};
use crate::riichi::danger::{Risk, danger};
use crate::riichi::hand::{Call, GroupKind, Hand};
use crate::riichi::log::{Turn, View};
use crate::riichi::odds::{Choice, Horizon, Odds, odds};
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::shanten::Tally;
use crate::riichi::tiles::TileSet;

/// The odds let nobody else win, so with more draws they favour hands too slow for a real table.
const MOST_DRAWS: u8 = 12;
/// A loss is clear if it is so many points, and so great a share of the better discard's. The share
/// is for a hand that is ready, one away, and further, where calls and defence weigh ever more.
const LEAST_POINTS: f64 = 200.0;
const LEAST_SHARE: [f64; 3] = [0.1, 0.15, 0.2];
/// Going back from ready takes turns that a real table may not give, so it must win this much more.
const WINS_FOR_A_STEP_BACK: f64 = 1.25;
/// From this shanten on, to keep the most tiles and the dora is sound, whatever the odds say.
const FAR_FROM_READY: i8 = 3;
const LEAST_TILES: u8 = 12;
const LEAST_DANGER: f64 = 0.03;

/// How far a review looks from `view`: the player's own draws that the wall has left, up to 12.
pub(crate) fn horizon(view: &View) -> Horizon {
    Horizon {
        draws: Some(view.draws_left().clamp(1, MOST_DRAWS)),
        detours: None,
    }
}

/// Weighs one discard, by what its player could see. It takes as long as their [`odds`] do.
pub fn judge(turn: &Turn, rules: &Rules) -> Result<Verdict, Error> {
    if turn.view.own().riichi().is_some() {
        return Ok(Verdict::Forced);
    }
    let case = Case::new(turn, rules)?;
    let losses = match case.seen.against.is_empty() {
        true => case.attack()?,
        false => case.defence()?,
    };
    let circumstances = Circumstances::new(turn, &case.hand, rules)?;
    let mut verdict = Verdict::Sound;
    for loss in losses {
        let [thrown, better] = [turn.tile, loss.better].map(|tile| case.discard(tile));
        match circumstances.excuse(&loss, thrown, better) {
            None => return Ok(Verdict::Slip(loss)),
            Some(excuse) if verdict == Verdict::Sound => verdict = Verdict::Excused(loss, excuse),
            Some(_) => {}
        }
    }
    Ok(verdict)
}

/// A turn, as the advice takes it.
struct Case<'a> {
    turn: &'a Turn,
    rules: &'a Rules,
    hand: Hand,
    situation: Situation,
    seen: Seen,
    /// One for each kind in the hand, the best first.
    discards: Vec<Discard>,
}

impl<'a> Case<'a> {
    fn new(turn: &'a Turn, rules: &'a Rules) -> Result<Self, Error> {
        let view = &turn.view;
        let (hand, situation, seen) = (view.hand()?, view.situation(), view.seen());
        let discards = discards(&hand, &situation, &seen, rules)?;
        Ok(Self {
            discards: discards.discards().to_vec(),
            turn,
            rules,
            hand,
            situation,
            seen,
        })
    }

    fn discard(&self, tile: Tile) -> &Discard {
        let mut all = self.discards.iter();
        let found = all.find(|discard| discard.tile().plain() == tile.plain());
        found.expect("the tile is in the hand")
    }

    /// `None` past their limit.
    fn odds(&self) -> Result<Option<Odds>, Error> {
        let horizon = horizon(&self.turn.view);
        match odds(&self.hand, &self.situation, &self.seen, self.rules, horizon) {
            Err(error) if error.code() == Code::TooFar => Ok(None),
            found => found.map(Some),
        }
    }

    fn shanten_without(&self, tile: Tile) -> i8 {
        self.discard(tile).waits().shanten()
    }

    /// With three players, a north is set aside and not thrown.
    fn can_throw(&self, tile: Tile) -> bool {
        let is_for_kita = tile == Tile::NORTH && self.rules.players() == 3;
        !is_for_kita && !swaps(self.turn).contains(tile)
    }

    /// Whether `tile` leaves the hand as near, with as many tiles that help, and as many dora.
    fn keeps_as_much(&self, tile: Tile, other: Tile) -> bool {
        let dora = |tile| dora_han(tile, &self.situation, self.rules);
        let progress = |tile| {
            (
                -self.shanten_without(tile),
                self.discard(tile).waits().left(),
            )
        };
        progress(tile) >= progress(other) && dora(tile) <= dora(other)
    }

    /// With nobody in riichi: the discards that were clearly better, the best first.
    fn attack(&self) -> Result<Vec<Loss>, Error> {
        let widest = self.discards[0].tile();
        let is_plain_play = self.shanten_without(widest) >= FAR_FROM_READY
            && self.keeps_as_much(self.turn.tile, widest);
        if is_plain_play || self.turn.view.draws_left() == 0 {
            return Ok(Vec::new());
        }
        let odds = self.odds()?;
        let thrown = odds
            .as_ref()
            .and_then(|odds| choice_of(self.turn.tile, odds));
        Ok(match odds.as_ref().zip(thrown) {
            Some((odds, thrown)) => self.with_more_points(thrown, odds),
            None => self.with_more_tiles(),
        })
    }

    /// One that wins less often is left out: to prefer speed to value is a matter of judgement.
    fn with_more_points(&self, thrown: &Choice, odds: &Odds) -> Vec<Loss> {
        let shanten = thrown.shanten();
        let share = LEAST_SHARE[(shanten as usize).min(LEAST_SHARE.len() - 1)];
        let (thrown, draws) = (thrown.figures(), odds.draws());
        let loss = |choice: &Choice| {
            let (tile, better) = (choice.discard()?, choice.figures());
            let least_win = match choice.shanten() > shanten {
                true => WINS_FOR_A_STEP_BACK * thrown.win(),
                false => thrown.win(),
            };
            let least_gain = LEAST_POINTS.max(share * better.points());
            let is_clear =
                better.points() - thrown.points() >= least_gain && better.win() >= least_win;
            (is_clear && self.can_throw(tile)).then_some(Loss {
                better: tile,
                gap: Gap::Points {
                    thrown,
                    better,
                    draws,
                },
            })
        };
        odds.choices().iter().filter_map(loss).collect()
    }

    fn with_more_tiles(&self) -> Vec<Loss> {
        let thrown = self.discard(self.turn.tile);
        let loss = |other: &Discard| {
            let is_as_near = thrown.waits().shanten() == other.waits().shanten();
            let kept = if is_as_near { thrown.waits().left() } else { 0 };
            let is_clear = other.waits().left() >= kept + LEAST_TILES
                && self.keeps_as_much(other.tile(), self.turn.tile)
                && self.is_nearest_as_sets(other);
            (is_clear && self.can_throw(other.tile())).then_some(Loss {
                better: other.tile(),
                gap: Gap::Tiles {
                    thrown: kept,
                    better: other.waits().left(),
                },
            })
        };
        self.discards.iter().filter_map(loss).collect()
    }

    /// So far from ready, another shape may be as near by chance, though nobody would play for it.
    fn is_nearest_as_sets(&self, discard: &Discard) -> bool {
        let nearest = discard.waits().shanten();
        let shapes = Tally::new(discard.hand(), self.rules).map(|tally| tally.shanten());
        shapes.is_ok_and(|all| all.regular() == nearest && all.thirteen_orphans() != Some(nearest))
    }

    /// Against a riichi: the discards that were clearly safer and no worse, the safest first.
    fn defence(&self) -> Result<Vec<Loss>, Error> {
        let danger = danger(&self.hand, &self.situation, &self.seen, self.rules)?;
        let thrown = danger.of(self.turn.tile).expect("the tile is in the hand");
        let mut safer = Vec::from_iter(danger.tiles().iter().filter(|risk| {
            thrown.chance() - risk.chance() >= LEAST_DANGER
                && self.can_throw(risk.tile())
                && self.keeps_as_much(risk.tile(), self.turn.tile)
        }));
        if !safer.is_empty()
            && let Some(odds) = self.odds()?
        {
            let points = |tile| choice_of(tile, &odds).map(|choice| choice.figures().points());
            safer.retain(|risk| points(risk.tile()) >= points(self.turn.tile));
        }
        let loss = |risk: &Risk| Loss {
            better: risk.tile(),
            gap: Gap::Danger {
                thrown: thrown.clone(),
                better: risk.clone(),
            },
        };
        Ok(safer.into_iter().map(loss).collect())
    }
}

/// `None` if the discard takes the hand out of the odds' reach.
fn choice_of(tile: Tile, odds: &Odds) -> Option<&Choice> {
    let mut choices = odds.choices().iter();
    choices.find(|choice| choice.discard() == Some(tile))
}

/// The tiles that may not be thrown straight after a call, since they would have made the same set.
fn swaps(turn: &Turn) -> TileSet {
    let Some((called, set)) = turn.called.zip(turn.view.own().calls.last()) else {
        return TileSet::EMPTY;
    };
    let own = Vec::from_iter(set.tiles().iter().copied().filter(|&tile| tile != called));
    let makes_a_set = |&tile: &Tile| Call::open(&[&own[..], &[tile]].concat()).is_ok();
    match set.kind() {
        GroupKind::Sequence => TileSet::of_all(TileSet::NUMBERED.iter().filter(makes_a_set)),
        _ => TileSet::of(called),
    }
}

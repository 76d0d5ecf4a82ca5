//! The reasons for a discard that the odds know nothing of: other players, rons, calls and the draw.

use scorekeep_core::Error;

use super::plans::plans;
use super::verdict::{Excuse, Gap, Loss};
use crate::riichi::advice::{Discard, Draw, Waits};
use crate::riichi::danger::{Danger, danger};
use crate::riichi::hand::Hand;
use crate::riichi::log::{Seat, Turn};
use crate::riichi::rules::Rules;
use crate::riichi::tiles::TileSet;
use crate::{Suit, Tile};

/// After how many discards a player looks ready, with no open set, one, two and three.
const LOOKS_READY_AFTER: [usize; 4] = [13, 9, 5, 0];
/// A tile is safer if it is less likely to deal in by this much.
const SAFER_BY: f64 = 0.01;
/// With so few draws left, being ready at the draw is worth more than the chance of a win.
const LAST_DRAWS: u8 = 4;

pub(super) struct Circumstances<'a> {
    turn: &'a Turn,
    rules: &'a Rules,
    /// Against the players who are in riichi or look ready, if there are any.
    danger: Option<Danger>,
}

impl<'a> Circumstances<'a> {
    pub(super) fn new(turn: &'a Turn, hand: &Hand, rules: &'a Rules) -> Result<Self, Error> {
        let seen = turn
            .view
            .seen_against(|seat| looks_ready(seat).then_some(seat.river.len()));
        let danger =
            (!seen.against.is_empty()).then(|| danger(hand, &turn.view.situation(), &seen, rules));
        Ok(Self {
            turn,
            rules,
            danger: danger.transpose()?,
        })
    }

    /// Why a good player might prefer the discard that was `thrown` to the `better` one.
    pub(super) fn excuse(&self, loss: &Loss, thrown: &Discard, better: &Discard) -> Option<Excuse> {
        let excuses = [
            (Excuse::Fold, self.is_safer(thrown.tile(), better.tile())),
            (
                Excuse::Ron,
                self.is_better_for_ron(thrown.waits(), better.waits()),
            ),
            (Excuse::Calls, self.keeps_a_yaku(thrown, better)),
            (
                Excuse::SafeTile,
                self.keeps_a_safe_tile(loss, thrown, better),
            ),
            (Excuse::ReadyAtTheDraw, self.plays_for_the_draw(loss)),
        ];
        let mut applying = excuses.into_iter().filter(|&(_, applies)| applies);
        applying.next().map(|(excuse, _)| excuse)
    }

    fn is_safer(&self, thrown: Tile, other: Tile) -> bool {
        let chance = |tile| Some(self.danger.as_ref()?.of(tile)?.chance());
        let chances = chance(thrown).zip(chance(other));
        chances.is_some_and(|(thrown, other)| other - thrown >= SAFER_BY)
    }

    fn is_better_for_ron(&self, kept: &Waits, other: &Waits) -> bool {
        if kept.shanten() > 0 || kept.furiten() == Some(true) {
            return false;
        }
        let left = |waits: &Waits, counts: &dyn Fn(&Draw) -> bool| -> u8 {
            let draws = waits.draws().iter().filter(|draw| counts(draw));
            draws.map(Draw::left).sum()
        };
        let has_yaku = |draw: &Draw| self.turn.is_riichi || draw.ron().is_some();
        let is_honour = |draw: &Draw| has_yaku(draw) && draw.tile().suit() == Suit::Honours;
        other.furiten() == Some(true)
            || left(kept, &has_yaku) > left(other, &has_yaku)
            || left(kept, &is_honour) > left(other, &is_honour)
    }

    /// Whether the other discard would give up a tile of a yaku that the hand can call for.
    fn keeps_a_yaku(&self, thrown: &Discard, other: &Discard) -> bool {
        let plans = plans(thrown.hand(), &self.turn.view.situation(), self.rules);
        let is_for = |plan: TileSet| plan.contains(other.tile()) && !plan.contains(thrown.tile());
        thrown.waits().shanten() > 0 && plans.into_iter().any(is_for)
    }

    /// Whether it keeps a spare honour that is already in a river, at no cost in tiles.
    fn keeps_a_safe_tile(&self, loss: &Loss, thrown: &Discard, other: &Discard) -> bool {
        let mut rivers = self.turn.view.seats.iter().flat_map(|seat| &seat.river);
        let [kept, lost] =
            [thrown, other].map(|discard| (discard.waits().shanten(), discard.waits().left()));
        !matches!(loss.gap, Gap::Danger { .. })
            && other.tile().suit() == Suit::Honours
            && kept == lost
            && thrown.dora() == 0
            && rivers.any(|each| each.tile == other.tile())
    }

    fn plays_for_the_draw(&self, loss: &Loss) -> bool {
        self.turn.view.draws_left() <= LAST_DRAWS
            && matches!(loss.gap, Gap::Points { thrown, better, .. } if thrown.ready() > better.ready())
    }
}

fn looks_ready(seat: &Seat) -> bool {
    let open = seat.calls.iter().filter(|call| call.is_open()).count();
    let after = LOOKS_READY_AFTER[open.min(LOOKS_READY_AFTER.len() - 1)];
    seat.riichi().is_some() || seat.river.len() >= after
}

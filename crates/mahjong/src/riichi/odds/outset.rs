//! A question about the odds, checked: the hand, what is left to draw, and how far to look.

use scorekeep_core::{Code, Error, Hint};

use super::horizon::Horizon;
use super::kinds::{ByKind, Kind, KindSet};
use crate::riichi::advice::{Position, Seen};
use crate::riichi::hand::{Hand, WINNING_SIZE};
use crate::riichi::rules::legality::illegal;
use crate::riichi::rules::{Flags, Rules, Situation};
use crate::riichi::shanten::{Aim, Tally};
use crate::riichi::tiles::Indicators;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Outset {
    pub(super) hand: Hand,
    /// That of a win by tsumo, without riichi.
    pub(super) situation: Situation,
    pub(super) rules: Rules,
    /// The closed tiles.
    pub(super) given: ByKind<u8>,
    pub(super) unseen: ByKind<u8>,
    pub(super) all_unseen: u8,
    /// That of the given hand, or 0 if it is complete.
    pub(super) shanten: u8,
    pub(super) draws: u8,
    pub(super) detours: u8,
}

impl Outset {
    pub(super) fn new(
        hand: &Hand,
        situation: &Situation,
        seen: &Seen,
        rules: &Rules,
        horizon: Horizon,
    ) -> Result<(Self, Tally), Error> {
        if situation.flags != Flags::default() {
            return Err(
                Error::new(Code::Syntax, "the odds take no yaku from the play")
                    .with_help("leave it out: they choose for themselves when to declare riichi"),
            );
        }
        let position = Position::new(hand, situation, seen, rules)?;
        let size = usize::from(hand.size);
        if size < WINNING_SIZE - 1 {
            return Err(illegal(
                format!("the odds need a whole hand of 13 or 14 tiles, but this has {size}"),
                "write the called sets too, as in `(123m)` or `[1111m]`",
            ));
        }

        let mut given = ByKind::default();
        for tile in hand.closed_tiles() {
            given[Kind::of(tile)] += 1;
        }
        let mut unseen = ByKind::default();
        for kind in KindSet::ALL {
            unseen[kind] = position.left_of_kind(kind.tile());
        }
        let all_unseen = KindSet::ALL.map(|kind| unseen[kind]).sum();
        let shanten = position.tally.shanten().best().max(0) as u8;
        let counting = match size {
            WINNING_SIZE => Hint::RiichiDiscards,
            _ => Hint::RiichiWaits,
        };
        let outset = Self {
            hand: hand.clone(),
            situation: Situation {
                tsumo: true,
                win: None,
                pao: false,
                ura: Indicators::default(),
                ..situation.clone()
            },
            rules: *rules,
            given,
            unseen,
            all_unseen,
            shanten,
            draws: horizon.checked_draws(all_unseen, rules)?,
            detours: horizon.checked_detours(shanten, counting)?,
        };
        Ok((outset, position.tally))
    }

    /// The most that a hand's new tiles and its shanten may come to.
    pub(super) fn reach(&self) -> i8 {
        (self.shanten + self.detours) as i8
    }

    pub(super) fn aim(&self) -> Aim {
        Aim {
            sets: 4 - self.hand.calls().len(),
            three_players: self.rules.players() == 3,
        }
    }
}

//! The minor points that each part of a hand earns.

use crate::Tile;
use crate::riichi::hand::{Wait, triplet_fu};
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::tiles::TileSet;

pub(super) const BASE: u8 = 20;
pub(super) const SEVEN_PAIRS: u8 = 25;
pub(super) const CLOSED_RON: u8 = 10;
pub(super) const TSUMO: u8 = 2;
pub(super) const LEAST_IF_OPEN: u8 = 30;

/// The fu of the `triplets` among the closed tiles.
#[inline(always)]
pub(super) fn of_closed_triplets(triplets: TileSet) -> u8 {
    // A triplet of 1s, 9s or honours earns as much as two others.
    let weight = triplets.len() + triplets.intersection(TileSet::ORPHANS).len();
    weight as u8 * triplet_fu(false, true, false)
}

/// What the triplet that a ron has `opened` loses, if there is one: half of its fu.
#[inline(always)]
pub(super) fn lost_by(opened: TileSet) -> u8 {
    u8::from(!opened.is_empty()) * triplet_fu(opened.overlaps(TileSet::ORPHANS), false, false)
}

#[inline(always)]
pub(super) fn of_pair(pair: Tile, situation: &Situation, rules: &Rules) -> u8 {
    let is_seat_wind = pair == situation.seat.tile();
    let is_round_wind = pair == situation.round.tile();
    let is_valued = is_seat_wind | is_round_wind | TileSet::DRAGONS.contains(pair);
    // The cap keeps a wild setting from overflowing the total.
    let double_wind = rules.double_wind_fu.min(4);
    std::hint::select_unpredictable(
        is_seat_wind & is_round_wind,
        double_wind,
        2 * u8::from(is_valued),
    )
}

#[inline(always)]
pub(super) fn of_wait(wait: Wait) -> u8 {
    2 * u8::from((wait != Wait::TwoSided) & (wait != Wait::TwoPairs))
}

#[inline(always)]
pub(super) fn rounded(fu: u8) -> u8 {
    (u32::from(fu).div_ceil(10) * 10) as u8
}

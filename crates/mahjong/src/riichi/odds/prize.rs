//! What each winning draw is worth.

use std::array;

use rustc_hash::FxHashMap;

use super::graph::Prize;
use super::kinds::{ByKind, Kind};
use super::outset::Outset;
use super::suits::{Closed, Suits};
use super::ura::{self, ByGain};
use crate::Tile;
use crate::riichi::hand::Hand;
use crate::riichi::rules::tiles_in_play;
use crate::riichi::score::{HanAndFu, readings_if_won};
use crate::riichi::tiles::{Pile, TileSet};

/// The points of a reading with each number of han more, up to riichi, ippatsu and all the ura.
type Ladder = [f64; 23];

pub(super) struct Prizes<'a> {
    outset: &'a Outset,
    /// The tile that makes each tile dora.
    indicators: ByKind<Option<Tile>>,
    /// The few values that the wins of one search have.
    ladders: Vec<Ladder>,
    numbers: FxHashMap<HanAndFu, usize>,
}

impl<'a> Prizes<'a> {
    pub(super) fn new(outset: &'a Outset) -> Self {
        let mut indicators = ByKind::default();
        for tile in tiles_in_play(outset.aim().three_players).iter() {
            indicators[Kind::of(outset.rules.dora_of(tile))] = Some(tile);
        }
        Self {
            outset,
            indicators,
            ladders: Vec::new(),
            numbers: FxHashMap::default(),
        }
    }

    /// The prize if a draw of `last`, which completes the hand, wins.
    pub(super) fn of(&mut self, suits: &Suits, closed: Closed, last: Kind) -> Option<Prize> {
        let Outset {
            situation, rules, ..
        } = self.outset;
        let mut hand = suits.hand(closed);
        hand.draw(last.tile()).ok()?;

        let mut best: Option<usize> = None;
        readings_if_won(&hand, situation, rules, |reading| {
            let ladder = self.ladder_of(reading);
            best = Some(best.map_or(ladder, |best| self.higher(best, ladder)));
        });
        let points = &self.ladders[best?];
        if hand.is_open() {
            return Some(Prize {
                quiet: points[0],
                ..Prize::default()
            });
        }
        let copies = self.ura_indicators(suits, closed, last, &hand);
        let turned = situation.dora.tiles().len().max(1);
        let [riichi, ippatsu] = ura::mean(copies, turned, |ura| [points[ura + 1], points[ura + 2]]);
        Some(Prize {
            quiet: points[0],
            riichi,
            ippatsu,
        })
    }

    #[inline(always)]
    fn ladder_of(&mut self, reading: HanAndFu) -> usize {
        let Outset {
            situation, rules, ..
        } = self.outset;
        *self.numbers.entry(reading).or_insert_with(|| {
            let points = |han| f64::from(reading.points_with(han as u8, situation, rules));
            self.ladders.push(array::from_fn(points));
            self.ladders.len() - 1
        })
    }

    /// A ladder with the greater points of two at each step, since more han can change the lead.
    fn higher(&mut self, one: usize, other: usize) -> usize {
        let higher: Ladder =
            array::from_fn(|han| self.ladders[one][han].max(self.ladders[other][han]));
        let known = [one, other]
            .into_iter()
            .find(|&ladder| self.ladders[ladder] == higher);
        known.unwrap_or_else(|| {
            self.ladders.push(higher);
            self.ladders.len() - 1
        })
    }

    /// The copies left after `won` has drawn its `last` tile.
    #[inline(always)]
    fn ura_indicators(&self, suits: &Suits, closed: Closed, last: Kind, won: &Hand) -> ByGain {
        let mut held: Pile = won.all;
        for _ in 0..self.outset.situation.kita {
            held.add(Tile::NORTH);
        }
        let is_last_new = !suits.standing(closed).gone.contains(last);
        let spent = TileSet::of(last.tile()).only_if(is_last_new);
        let mut copies = ByGain::default();
        copies[0] = self.outset.all_unseen - suits.new_tiles(closed) as u8 - u8::from(is_last_new);
        for dora in held.kinds().iter() {
            if let Some(indicator) = self.indicators[Kind::of(dora)] {
                let left = suits.left_of_any_colour(closed, indicator)
                    - u8::from(spent.contains(indicator));
                copies[0] -= left;
                copies[usize::from(held.count(dora))] += left;
            }
        }
        copies
    }
}

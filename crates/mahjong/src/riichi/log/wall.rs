//! The tiles that have come out of the wall, and how many are left.

use scorekeep_core::{Code, Error};

use crate::Tile;
use crate::riichi::hand::{Call, WINNING_SIZE};
use crate::riichi::rules::{Rules, tiles_in_play};
use crate::riichi::tiles::{Indicators, Pile, RedFives};
use crate::tile::COPIES;

/// The tiles at the wall's end that are never drawn.
const DEAD_WALL: u8 = 14;
pub(super) const MOST_KANS: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Wall {
    rules: Rules,
    out: Pile,
    reds_out: RedFives,
    left: u8,
    /// All that the hand will turn over.
    indicators: Indicators,
    kans: usize,
    /// An open kan's indicator is turned over only once its player has chosen a discard.
    has_late_indicator: bool,
}

fn refuse<T>(message: String) -> Result<T, Error> {
    Err(Error::new(Code::Illegal, message))
}

impl Wall {
    /// As it stands after the deal, whose tiles must still be [revealed](Self::reveal).
    pub(super) fn new(indicators: &[Tile], rules: &Rules) -> Result<Self, Error> {
        let all = tiles_in_play(rules.three_players).len() as u8 * COPIES;
        let mut wall = Self {
            rules: *rules,
            out: Pile::default(),
            reds_out: RedFives::default(),
            left: all - DEAD_WALL - rules.players() * (WINNING_SIZE as u8 - 1),
            indicators: Indicators::new(indicators)?,
            kans: 0,
            has_late_indicator: false,
        };
        wall.reveal(indicators)?;
        Ok(wall)
    }

    pub(super) fn left(&self) -> u8 {
        self.left
    }

    pub(super) fn kans(&self) -> usize {
        self.kans
    }

    /// Counts tiles that the log shows for the first time.
    pub(super) fn reveal(&mut self, tiles: &[Tile]) -> Result<(), Error> {
        for &tile in tiles {
            if !tiles_in_play(self.rules.three_players).contains(tile) {
                return refuse(format!("a game of three has no {tile}"));
            }
            if self.out.has_all_four(tile) {
                return refuse(format!("there is a fifth {}", tile.plain()));
            }
            self.out.add(tile);
            self.reds_out.add(tile);
            if tile.is_red() && self.reds_out.of(tile) > self.rules.red_fives[tile.suit_index()] {
                let rules = self.rules.name();
                return refuse(format!(
                    "there is one more {tile} than the {rules} rules have"
                ));
            }
        }
        Ok(())
    }

    pub(super) fn draw(&mut self, tile: Tile) -> Result<(), Error> {
        let Some(left) = self.left.checked_sub(1) else {
            return refuse(format!("{tile} is drawn from an empty wall"));
        };
        self.left = left;
        self.reveal(&[tile])
    }

    pub(super) fn count_kan(&mut self, kan: &Call) -> Result<(), Error> {
        if self.kans == MOST_KANS {
            return refuse("there is a fifth kan".into());
        }
        self.kans += 1;
        self.has_late_indicator = kan.is_open();
        Ok(())
    }

    pub(super) fn turn_over_late_indicator(&mut self) {
        self.has_late_indicator = false;
    }

    /// The indicators that the players can see by now.
    pub(super) fn indicators_in_sight(&self) -> Indicators {
        let all = self.indicators.tiles();
        let count = 1 + self.kans - usize::from(self.has_late_indicator);
        Indicators::new(&all[..count.min(all.len())]).unwrap_or_default()
    }

    /// The dora and the `ura` indicators at the end of the hand.
    pub(super) fn last_indicators(&mut self, ura: &[Tile]) -> Result<[Indicators; 2], Error> {
        let (count, most) = (self.indicators.tiles().len().max(ura.len()), 1 + self.kans);
        if count > most {
            return refuse(format!(
                "there are {count} indicators, but the kans allow {most}"
            ));
        }
        self.reveal(ura)?;
        Ok([self.indicators.clone(), Indicators::new(ura)?])
    }
}

//! The peer agari.

use agari::context::{GameContext, WinType};
use agari::hand::{Meld, decompose_hand, decompose_hand_with_melds};
use agari::parse::{TileCounts, parse_hand, parse_hand_with_aka, to_counts};
use agari::scoring::calculate_score;
use agari::tile::{Honor, Tile};
use agari::yaku::detect_yaku_with_context;
use anyhow::{Error, Result};
use scorekeep_bench::wins::{RULES, Win};
use scorekeep_mahjong::riichi::Flag;

const WINDS: [Honor; 4] = [Honor::East, Honor::South, Honor::West, Honor::North];

/// A win that is parsed and counted, so that only the scoring is left.
pub struct Prepared {
    closed: TileCounts,
    all: TileCounts,
    melds: Vec<Meld>,
    context: GameContext,
    /// agari leaves these to its caller.
    honba_points: u32,
}

fn tiles(notation: &impl ToString) -> Result<Vec<Tile>> {
    parse_hand(&notation.to_string()).map_err(Error::msg)
}

impl Prepared {
    pub fn new(win: &Win) -> Result<Self> {
        let Win { hand, situation } = win;
        let parsed = parse_hand_with_aka(&hand.to_string()).map_err(Error::msg)?;
        let way = if situation.tsumo {
            WinType::Tsumo
        } else {
            WinType::Ron
        };
        let context = GameContext {
            winning_tile: tiles(&hand.last_tile())?.pop(),
            is_open: hand.is_open(),
            is_riichi: situation.has_riichi(),
            is_double_riichi: win.has(Flag::DoubleRiichi),
            is_ippatsu: win.has(Flag::Ippatsu),
            is_rinshan: win.has(Flag::Rinshan),
            is_chankan: win.has(Flag::Chankan),
            is_last_tile: win.has(Flag::Haitei) || win.has(Flag::Houtei),
            is_tenhou: win.has(Flag::Tenhou),
            is_chiihou: win.has(Flag::Chiihou),
            dora_indicators: tiles(&situation.dora)?,
            ura_dora_indicators: tiles(&situation.ura)?,
            aka_count: parsed.aka_count,
            ..GameContext::new(
                way,
                WINDS[situation.round as usize],
                WINDS[situation.seat as usize],
            )
        };
        Ok(Self {
            closed: to_counts(&parsed.tiles),
            all: to_counts(&tiles(hand)?),
            melds: parsed
                .called_melds
                .into_iter()
                .map(|called| called.meld)
                .collect(),
            context,
            honba_points: u32::from(situation.honba) * u32::from(RULES.honba_points),
        })
    }

    /// It has no one call for this: each reading is scored, and the best is kept.
    pub fn points(&self) -> Option<u32> {
        let readings = if self.melds.is_empty() {
            decompose_hand(&self.closed)
        } else {
            decompose_hand_with_melds(&self.closed, &self.melds)
        };
        let points = readings.iter().map(|reading| {
            let yaku = detect_yaku_with_context(reading, &self.all, &self.context);
            calculate_score(reading, &yaku, &self.context).payment.total
        });
        Some(points.max()? + self.honba_points)
    }
}

use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use super::yaku::Yaku;

/// The points on which rule books differ. Start from a preset, which also parses from its name.
///
/// ```
/// use scorekeep_mahjong::riichi::Rules;
///
/// let mut rules: Rules = "m-league".parse()?;
/// assert_eq!(rules, Rules::M_LEAGUE);
/// rules.open_tanyao = false;
/// assert_eq!(rules.name(), "custom");
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The red fives in characters, circles and bamboo.
    pub red_fives: [u8; 3],
    /// Whether 4 han 30 fu and 3 han 60 fu are mangan.
    pub round_up_mangan: bool,
    /// Whether 13 han or more is a yakuman, and not sanbaiman.
    pub counted_yakuman: bool,
    /// Whether the four hands of [`Yaku::can_be_double`] count as two yakuman.
    pub double_yakuman: bool,
    /// Whether different yakuman add up.
    pub yakuman_add_up: bool,
    /// The fu for a pair of the wind that is both seat and round.
    pub double_wind_fu: u8,
    /// What renhou is worth.
    pub renhou: Renhou,
    /// Whether pao applies to four kans, beside three dragons and four winds.
    pub pao_for_four_kans: bool,
    /// What a liable player answers for.
    pub pao_covers: PaoCovers,
    /// Who pays the honba of a ron under pao.
    pub pao_honba: PaoHonba,
    /// Whether an open hand can have tanyao.
    pub open_tanyao: bool,
    /// What each honba adds to the hand. On a tsumo the payers share it.
    pub honba_points: u16,
    pub(crate) three_players: bool,
}

/// What a ron before the winner's first draw is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Renhou {
    /// It is no yaku.
    Nothing,
    /// The hand scores the greater of mangan and its value without renhou.
    Mangan,
}

/// What a liable player answers for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PaoCovers {
    /// All of the hand's yakuman.
    Hand,
    /// Only those to which pao applies. The rest are paid as usual.
    Yakuman,
}

/// Who pays the honba of a ron under pao. On a tsumo it is always the liable player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PaoHonba {
    /// The liable player.
    Liable,
    /// The player who discarded the winning tile.
    Discarder,
}

impl Rules {
    /// `tenhou`, the default.
    pub const TENHOU: Self = Self {
        red_fives: [1; 3],
        round_up_mangan: false,
        counted_yakuman: true,
        double_yakuman: false,
        yakuman_add_up: true,
        double_wind_fu: 4,
        renhou: Renhou::Nothing,
        pao_for_four_kans: false,
        pao_covers: PaoCovers::Hand,
        pao_honba: PaoHonba::Liable,
        open_tanyao: true,
        honba_points: 300,
        three_players: false,
    };
    /// `majsoul`: Mahjong Soul.
    pub const MAJSOUL: Self = Self {
        double_yakuman: true,
        pao_covers: PaoCovers::Yakuman,
        ..Self::TENHOU
    };
    /// `ema-2025`: the European Mahjong Association.
    pub const EMA_2025: Self = Self {
        counted_yakuman: false,
        yakuman_add_up: false,
        pao_for_four_kans: false,
        pao_covers: PaoCovers::Hand,
        pao_honba: PaoHonba::Discarder,
        ..Self::WRC_2025
    };
    /// `wrc-2025`: the World Riichi Championship.
    pub const WRC_2025: Self = Self {
        red_fives: [0; 3],
        counted_yakuman: true,
        renhou: Renhou::Mangan,
        ..Self::M_LEAGUE
    };
    /// `m-league`.
    pub const M_LEAGUE: Self = Self {
        round_up_mangan: true,
        counted_yakuman: false,
        double_wind_fu: 2,
        pao_for_four_kans: true,
        pao_covers: PaoCovers::Yakuman,
        ..Self::TENHOU
    };
    /// `tenhou-3p`: Tenhou for three players.
    pub const TENHOU_3P: Self = Self::TENHOU.for_three();
    /// `majsoul-3p`: Mahjong Soul for three players.
    pub const MAJSOUL_3P: Self = Self::MAJSOUL.for_three();

    /// The presets, with their names.
    pub const PRESETS: &[(&str, Self)] = &[
        ("tenhou", Self::TENHOU),
        ("majsoul", Self::MAJSOUL),
        ("ema-2025", Self::EMA_2025),
        ("wrc-2025", Self::WRC_2025),
        ("m-league", Self::M_LEAGUE),
        ("tenhou-3p", Self::TENHOU_3P),
        ("majsoul-3p", Self::MAJSOUL_3P),
    ];

    const fn for_three(self) -> Self {
        Self {
            three_players: true,
            honba_points: 200,
            ..self
        }
    }

    /// The name of the preset that these rules equal, or else `custom`.
    pub fn name(&self) -> &'static str {
        Self::PRESETS
            .iter()
            .find(|(_, rules)| rules == self)
            .map_or("custom", |(name, _)| name)
    }

    /// 4, or 3 for a game with kita, without 2m to 8m, and with one share of each tsumo lost.
    pub fn players(&self) -> u8 {
        4 - u8::from(self.three_players)
    }

    pub(crate) fn yakuman_of(&self, yaku: Yaku) -> u8 {
        1 + u8::from(self.double_yakuman && yaku.can_be_double())
    }

    pub(crate) fn has_pao_for(&self, yaku: Yaku) -> bool {
        matches!(yaku, Yaku::Daisangen | Yaku::Daisuushii)
            || yaku == Yaku::Suukantsu && self.pao_for_four_kans
    }

    /// What these yakuman are worth together.
    pub(crate) fn yakuman_total(&self, yaku: impl Iterator<Item = Yaku>) -> u8 {
        let each = yaku.map(|yaku| self.yakuman_of(yaku));
        if self.yakuman_add_up {
            each.sum()
        } else {
            each.max().unwrap_or(0)
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TENHOU
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let preset = Self::PRESETS
            .iter()
            .find(|(preset, _)| preset.eq_ignore_ascii_case(name));
        preset.map(|&(_, rules)| rules).ok_or_else(|| {
            let names: Vec<_> = Self::PRESETS.iter().map(|&(name, _)| name).collect();
            Error::new(
                Code::Syntax,
                format!("{} is not a preset", Piece::new(name).quoted()),
            )
            .with_help(format!("the presets are {}", names.join(", ")))
        })
    }
}

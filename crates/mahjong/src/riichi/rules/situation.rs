use super::flags::{Flag, Flags};
use crate::Tile;
use crate::riichi::tiles::{Indicators, Wind};

/// All that a hand's value depends on, beside its tiles and the rules.
///
/// The default is a ron by the south player in the east round, with nothing else.
///
/// ```
/// use scorekeep_mahjong::riichi::{Situation, Wind};
///
/// let mut situation = Situation::default();
/// situation.seat = Wind::East;
/// situation.win = Some("4s".parse()?);
/// assert!(situation.is_dealer());
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Situation {
    /// The winning tile, if it is not the hand's last. The hand may be given without it.
    pub win: Option<Tile>,
    /// Whether the winner drew that tile, and did not take a discard (ron).
    pub tsumo: bool,
    /// The winner's wind. East is the dealer.
    pub seat: Wind,
    /// The round's wind.
    pub round: Wind,
    /// The dora indicators.
    pub dora: Indicators,
    /// The indicators beneath those, which count only with riichi or double riichi.
    pub ura: Indicators,
    /// The yaku that can't be seen in the tiles.
    pub flags: Flags,
    /// The repeat counters, up to 99.
    pub honba: u8,
    /// The riichi sticks on the table, up to 99.
    pub sticks: u8,
    /// The north tiles set aside in a game of three, up to 4.
    pub kita: u8,
    /// Whether a third player is liable for the yakuman.
    pub pao: bool,
}

impl Default for Situation {
    fn default() -> Self {
        Self {
            win: None,
            tsumo: false,
            seat: Wind::South,
            round: Wind::East,
            dora: Indicators::default(),
            ura: Indicators::default(),
            flags: Flags::default(),
            honba: 0,
            sticks: 0,
            kita: 0,
            pao: false,
        }
    }
}

impl Situation {
    /// The most honba, and the most sticks, that there can be.
    pub const MOST_COUNTERS: u8 = 99;

    /// Whether the winner sits east.
    pub fn is_dealer(&self) -> bool {
        self.seat == Wind::East
    }

    /// Whether the winner declared riichi or double riichi.
    pub fn has_riichi(&self) -> bool {
        self.flags.has_any(&[Flag::Riichi, Flag::DoubleRiichi])
    }
}

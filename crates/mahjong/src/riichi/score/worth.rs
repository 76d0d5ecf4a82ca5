//! From han and fu to basic points.

use super::fu;
use crate::riichi::rules::Rules;

/// A cap on a hand's basic points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// 2,000 basic points: 5 han, or fewer with enough fu.
    Mangan,
    /// 3,000: 6 or 7 han.
    Haneman,
    /// 4,000: 8 to 10 han.
    Baiman,
    /// 6,000: 11 or 12 han.
    Sanbaiman,
    /// 8,000 for each yakuman.
    Yakuman,
}

impl Limit {
    /// From the least to the greatest.
    pub const ALL: [Self; 5] = [
        Self::Mangan,
        Self::Haneman,
        Self::Baiman,
        Self::Sanbaiman,
        Self::Yakuman,
    ];

    /// Its name in lower case.
    pub fn id(self) -> &'static str {
        ["mangan", "haneman", "baiman", "sanbaiman", "yakuman"][self as usize]
    }

    pub(super) const fn basic_points(self) -> u32 {
        [2000, 3000, 4000, 6000, 8000][self as usize]
    }
}

/// The fields are in the order that decides which reading is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Worth {
    pub(super) basic_points: u32,
    pub(super) yakuman: u8,
    pub(super) han: u8,
    pub(super) fu: u8,
}

impl Worth {
    #[inline(always)]
    pub(super) fn new(han: u8, fu: u8, rules: &Rules) -> Self {
        // 4 han 30 fu, and 3 han 60 fu.
        const ROUNDED_UP: u32 = 1920;
        const MANGAN: u32 = Limit::Mangan.basic_points();
        const LIMITS: [u32; 14] = {
            let mut limits = [0; 14];
            let mut han = 1;
            while han < limits.len() {
                limits[han] = match han {
                    ..=5 => Limit::Mangan,
                    6..=7 => Limit::Haneman,
                    8..=10 => Limit::Baiman,
                    11..=12 => Limit::Sanbaiman,
                    _ => Limit::Yakuman,
                }
                .basic_points();
                han += 1;
            }
            limits
        };
        // From 5 han on, even the least fu pass every limit that applies.
        let counted_han = han.min(12 + u8::from(rules.counted_yakuman));
        let points = (u32::from(fu.max(fu::BASE)) << (2 + counted_han))
            .min(LIMITS[usize::from(counted_han)]);
        let basic_points = if rules.round_up_mangan && points == ROUNDED_UP {
            MANGAN
        } else {
            points
        };
        Self {
            basic_points,
            yakuman: 0,
            han,
            fu,
        }
    }

    pub(super) fn of_yakuman(yakuman: u8) -> Self {
        Self {
            basic_points: Limit::Yakuman.basic_points() * u32::from(yakuman),
            yakuman,
            han: 0,
            fu: 0,
        }
    }
}

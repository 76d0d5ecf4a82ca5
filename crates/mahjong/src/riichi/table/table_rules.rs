use std::ops::Range;
use std::str::FromStr;

use scorekeep_core::Error;

use crate::riichi::rules::Rules;

/// The rules of a whole game. Start from a preset, which also parses from its name.
///
/// ```
/// use scorekeep_mahjong::riichi::table::TableRules;
///
/// let mut rules: TableRules = "m-league".parse()?;
/// rules.rounds = 1;
/// assert_eq!((rules.name(), rules.scoring.name()), ("custom", "m-league"));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TableRules {
    /// How each win is scored, and how many play.
    pub scoring: Rules,
    /// The points that each player starts with.
    pub start: u32,
    /// The points that a result is counted from. First place takes what this is above `start`.
    pub return_points: u32,
    /// What each place adds to its result. They sum to zero, and with three players the last is 0.
    pub uma: [i32; 4],
    /// How players with equal scores are placed.
    pub ties: Ties,
    /// What becomes of the sticks that are on the table at the end.
    pub last_sticks: LastSticks,
    /// How many players may win on one discard, from 1 to 3.
    pub rons: u8,
    /// Which of several winners get the honba.
    pub honba_to: HonbaTo,
    /// Whether the game ends when someone is below 0.
    pub busting: bool,
    /// Whether there are abortive draws.
    pub abortive_draws: bool,
    /// Whether there is nagashi mangan.
    pub nagashi: bool,
    /// The score that someone needs for the game to end without an extra round.
    pub goal: Option<u32>,
    /// What a chombo costs.
    pub chombo: Chombo,
    /// How many times each player deals, from 1 to 4.
    pub rounds: u8,
    /// What those who are not ready pay in all at an exhaustive draw. It must divide evenly.
    pub noten: u32,
    /// What comes off the result of each player who won no hand, and is shared among those who did.
    pub yakitori: u16,
    /// What takes the place of `uma`, by how many players end at or above `return_points`. If there
    /// is any, only the first and the last may be left out, and the last only with the first.
    pub floating_uma: [Option<[i32; 4]>; 5],
}

/// How players with equal scores are placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// Whoever sat nearer after the first dealer is ahead.
    BySeat,
    /// They share a place, with its uma, oka and last sticks.
    Shared,
}

/// What becomes of the sticks that are on the table at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LastSticks {
    /// First place takes them.
    ToFirst,
    /// Nobody does.
    Lost,
}

/// Which of several winners get the honba.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HonbaTo {
    /// The one nearest after the discarder.
    Nearest,
    /// All of them. Each also gets their own stick back.
    EachWinner,
}

/// What a chombo costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Chombo {
    /// So much off the result. The scores stay as they are.
    Penalty(u16),
    /// A mangan, paid to the others as they would pay a tsumo.
    Mangan,
}

impl TableRules {
    /// `tenhou`, the default.
    pub const TENHOU: Self = Self {
        scoring: Rules::TENHOU,
        start: 25_000,
        return_points: 30_000,
        uma: [20, 10, -10, -20],
        ties: Ties::BySeat,
        last_sticks: LastSticks::ToFirst,
        rons: 2,
        honba_to: HonbaTo::Nearest,
        busting: true,
        abortive_draws: true,
        nagashi: true,
        goal: Some(30_000),
        chombo: Chombo::Penalty(20),
        rounds: 2,
        noten: 3000,
        yakitori: 0,
        floating_uma: [None; 5],
    };
    /// `majsoul`: Mahjong Soul.
    pub const MAJSOUL: Self = Self {
        scoring: Rules::MAJSOUL,
        return_points: 25_000,
        uma: [15, 5, -5, -15],
        rons: 3,
        ..Self::TENHOU
    };
    /// `ema-2025`: the European Mahjong Association.
    pub const EMA_2025: Self = Self {
        scoring: Rules::EMA_2025,
        start: 30_000,
        uma: [15, 5, -5, -15],
        rons: 3,
        honba_to: HonbaTo::EachWinner,
        ..Self::M_LEAGUE
    };
    /// `wrc-2025`: the World Riichi Championship.
    pub const WRC_2025: Self = Self {
        scoring: Rules::WRC_2025,
        start: 30_000,
        uma: [15, 5, -5, -15],
        last_sticks: LastSticks::Lost,
        chombo: Chombo::Penalty(30),
        ..Self::M_LEAGUE
    };
    /// `m-league`.
    pub const M_LEAGUE: Self = Self {
        scoring: Rules::M_LEAGUE,
        uma: [30, 10, -10, -30],
        ties: Ties::Shared,
        rons: 1,
        busting: false,
        abortive_draws: false,
        nagashi: false,
        goal: None,
        ..Self::TENHOU
    };
    /// `tenhou-3p`: Tenhou for three players.
    pub const TENHOU_3P: Self = Self {
        scoring: Rules::TENHOU_3P,
        return_points: 40_000,
        uma: [20, 0, -20, 0],
        ..Self::TENHOU.for_three()
    };
    /// `majsoul-3p`: Mahjong Soul for three players.
    pub const MAJSOUL_3P: Self = Self {
        scoring: Rules::MAJSOUL_3P,
        return_points: 35_000,
        uma: [15, 0, -15, 0],
        ..Self::MAJSOUL.for_three()
    };

    /// The presets. Each has the name of its [`scoring`](Self::scoring).
    pub const PRESETS: &[Self] = &[
        Self::TENHOU,
        Self::MAJSOUL,
        Self::EMA_2025,
        Self::WRC_2025,
        Self::M_LEAGUE,
        Self::TENHOU_3P,
        Self::MAJSOUL_3P,
    ];

    const fn for_three(self) -> Self {
        Self {
            start: 35_000,
            goal: Some(40_000),
            noten: 2000,
            ..self
        }
    }

    /// The name of the preset that these rules equal, or else `custom`.
    pub fn name(&self) -> &'static str {
        match Self::PRESETS.contains(self) {
            true => self.scoring.name(),
            false => "custom",
        }
    }

    /// 4 or 3.
    pub fn players(&self) -> u8 {
        self.scoring.players()
    }

    /// The points that all the players start with.
    pub fn total(&self) -> i64 {
        i64::from(self.start) * i64::from(self.players())
    }

    /// The first field whose value no game can be played under.
    pub(crate) fn unsound_field(&self) -> Option<&'static str> {
        let mut ways_to_share = 1..u32::from(self.players());
        let checks = [
            ("uma", self.is_sound_uma(&self.uma)),
            ("floating_uma", self.has_sound_floating_uma()),
            ("rons", (1..=3).contains(&self.rons)),
            ("rounds", (1..=4).contains(&self.rounds)),
            (
                "noten",
                ways_to_share.all(|ways| self.noten.is_multiple_of(ways)),
            ),
        ];
        let mut failed = checks.into_iter().filter(|&(_, is_sound)| !is_sound);
        failed.next().map(|(field, _)| field)
    }

    fn is_sound_uma(&self, uma: &[i32; 4]) -> bool {
        let (uma, unused) = uma.split_at(self.players().into());
        uma.iter().copied().map(i64::from).sum::<i64>() == 0 && unused.iter().all(|&uma| uma == 0)
    }

    fn has_sound_floating_uma(&self) -> bool {
        let players = usize::from(self.players());
        let covers = |counts: Range<usize>| {
            let mut umas = self.floating_uma.iter().enumerate();
            umas.all(|(count, uma)| uma.is_some() == counts.contains(&count))
        };
        let ranges = [0..0, 1..players, 1..players + 1, 0..players + 1];
        let mut umas = self.floating_uma.iter().flatten();
        ranges.into_iter().any(covers) && umas.all(|uma| self.is_sound_uma(uma))
    }
}

impl Default for TableRules {
    fn default() -> Self {
        Self::TENHOU
    }
}

/// The table of the preset that `scoring` equals, or else Tenhou's for as many players.
impl From<Rules> for TableRules {
    fn from(scoring: Rules) -> Self {
        let preset = Self::PRESETS.iter().find(|each| each.scoring == scoring);
        let tenhou = match scoring.players() {
            3 => &Self::TENHOU_3P,
            _ => &Self::TENHOU,
        };
        Self {
            scoring,
            ..*preset.unwrap_or(tenhou)
        }
    }
}

impl FromStr for TableRules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        name.parse::<Rules>().map(Self::from)
    }
}

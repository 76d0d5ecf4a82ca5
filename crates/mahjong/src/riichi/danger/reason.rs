use super::waits::{PossibleWait, Shape};
use crate::riichi::tiles::TileSet;

/// What a player would say of a tile against one riichi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The player in riichi has discarded it.
    River,
    /// It has been discarded since the riichi, and did not deal in.
    Passed,
    /// A number on which no wait is left.
    NoWait,
    /// An honour of which no copy is unseen. Only thirteen orphans can wait on it.
    LastHonour,
    /// Any other honour. No sequence waits on it.
    Honour,
    /// No two-sided wait on it is left, and one would be furiten at its other end.
    Suji,
    /// Each two-sided wait on it needs a tile of which no copy is unseen.
    Wall,
    /// Each two-sided wait that is left needs a tile of which only one copy is unseen.
    OneChance,
    /// One of its two two-sided waits would be furiten.
    HalfSuji,
    /// One of its two two-sided waits is behind a wall.
    HalfWall,
    /// No two-sided wait on it is ruled out.
    NoSuji,
}

impl Reason {
    /// Its name in JSON, such as `half_suji`.
    pub fn id(self) -> &'static str {
        match self {
            Self::River => "river",
            Self::Passed => "passed",
            Self::NoWait => "no_wait",
            Self::LastHonour => "last_honour",
            Self::Honour => "honour",
            Self::Suji => "suji",
            Self::Wall => "wall",
            Self::OneChance => "one_chance",
            Self::HalfSuji => "half_suji",
            Self::HalfWall => "half_wall",
            Self::NoSuji => "no_suji",
        }
    }

    /// For a number that is not among the `safe` tiles, given all the `waits` on it.
    pub(super) fn of_a_number(waits: &[&PossibleWait], safe: TileSet) -> Self {
        if !waits.iter().any(|wait| wait.can_ron(safe)) {
            return Self::NoWait;
        }
        let two_sided = waits.iter().filter(|wait| wait.shape == Shape::TwoSided);
        let (left, ruled_out): (Vec<&PossibleWait>, Vec<_>) =
            two_sided.partition(|wait| wait.can_ron(safe));
        let has_suji = ruled_out.iter().any(|wait| wait.winners.overlaps(safe));
        match (left.is_empty(), has_suji) {
            (true, true) => Self::Suji,
            (true, false) => Self::Wall,
            _ if left.iter().all(|wait| wait.scarcest == 1) => Self::OneChance,
            (false, true) => Self::HalfSuji,
            _ if ruled_out.is_empty() => Self::NoSuji,
            _ => Self::HalfWall,
        }
    }
}

use scorekeep_core::{Code, Error};

use super::reason::Reason;
use super::waits::{PossibleWait, Ways, all_waits};
use super::weights::Weights;
use crate::Tile;
use crate::riichi::advice::{Position, Seen};
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::tiles::TileSet;

/// What one player in riichi means for one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Threat {
    why: Reason,
    on_tile: Ways,
    in_all: Ways,
}

impl Threat {
    /// The chance that the tile deals in to this player.
    pub fn chance(&self) -> f64 {
        Weights::FITTED.chance(&self.on_tile, &self.in_all)
    }

    /// What a player would say of it.
    pub fn why(&self) -> Reason {
        self.why
    }

    /// The waits with which this player could win on the tile.
    pub fn on_tile(&self) -> &Ways {
        &self.on_tile
    }

    /// The waits with which they could win on any tile.
    pub fn in_all(&self) -> &Ways {
        &self.in_all
    }
}

/// The danger of throwing one tile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Risk {
    tile: Tile,
    threats: Vec<Threat>,
}

impl Risk {
    /// The tile.
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// The chance that it deals in to any of the players, whose waits are taken as independent.
    /// It is 0 exactly where the rules make the tile safe.
    pub fn chance(&self) -> f64 {
        let chances = self.threats.iter().map(Threat::chance);
        chances.fold(0.0, |earlier, chance| earlier + (1.0 - earlier) * chance)
    }

    /// The reason for the player who threatens it most, or for the first of those.
    pub fn why(&self) -> Reason {
        let threats = self.threats.iter().rev();
        let worst = threats.max_by(|one, other| one.chance().total_cmp(&other.chance()));
        worst.expect("somebody is in riichi").why
    }

    /// One for each of [`Seen::against`].
    pub fn threats(&self) -> &[Threat] {
        &self.threats
    }
}

/// The danger of each tile in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Danger(Vec<Risk>);

impl Danger {
    /// Each different closed tile, the safest first and then in order. A red five is listed apart.
    pub fn tiles(&self) -> &[Risk] {
        &self.0
    }

    /// That of `tile`, red or not, if the hand has it closed.
    pub fn of(&self, tile: Tile) -> Option<&Risk> {
        self.0.iter().find(|risk| risk.tile.plain() == tile.plain())
    }
}

/// The chance that each closed tile of `hand` deals in to the players in riichi, who are given in
/// [`Seen::against`]. It knows nothing of hands that are ready without riichi.
///
/// ```
/// use scorekeep_mahjong::Tile;
/// use scorekeep_mahjong::riichi::{self, Reason, Rules, Seen, Situation};
///
/// let mut seen = Seen::default();
/// seen.against = vec![Tile::parse_all("9m 1z 4p 8s 5m")?];
/// let hand = "2367m 13458p 22679s".parse()?;
/// let danger = riichi::danger(&hand, &Situation::default(), &seen, &Rules::TENHOU)?;
/// let [safest, next, ..] = danger.tiles() else { unreachable!() };
/// assert_eq!((safest.tile(), safest.chance()), ("4p".parse()?, 0.0));
/// assert_eq!((next.tile(), next.why()), ("1p".parse()?, Reason::Suji));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub fn danger(
    hand: &Hand,
    situation: &Situation,
    seen: &Seen,
    rules: &Rules,
) -> Result<Danger, Error> {
    let position = Position::new(hand, situation, seen, rules)?;
    if seen.against.is_empty() {
        return Err(Error::new(Code::Syntax, "nobody is said to be in riichi")
            .with_help("give that player's discards as `against`"));
    }
    let waits = all_waits(&position);
    let opponents = (0..seen.against.len()).map(|at| Opponent::new(seen, at, &waits));
    let opponents = Vec::from_iter(opponents);
    let mut tiles = Vec::from_iter(hand.closed_tiles());
    tiles.dedup();
    let risk = |tile| {
        let on_tile = Vec::from_iter(waits.iter().filter(|wait| wait.winners.contains(tile)));
        let threat = |opponent: &Opponent| opponent.threat(tile, &on_tile, &position);
        let threats = opponents.iter().map(threat).collect();
        Risk { tile, threats }
    };
    let mut risks = Vec::from_iter(tiles.into_iter().map(risk));
    // The bits of numbers that are not negative are in their order.
    risks.sort_by_cached_key(|risk| risk.chance().to_bits());
    Ok(Danger(risks))
}

/// A player in riichi.
struct Opponent {
    river: TileSet,
    /// The river, and what has passed since.
    safe: TileSet,
    in_all: Ways,
}

impl Opponent {
    fn new(seen: &Seen, at: usize, waits: &[PossibleWait]) -> Self {
        let river = TileSet::of_all(seen.against[at].iter().copied());
        let passed = seen.passed.get(at).into_iter().flatten();
        let safe = river.union(TileSet::of_all(passed.copied()));
        Self {
            river,
            safe,
            in_all: Ways::count(waits.iter().filter(|wait| wait.can_ron(safe))),
        }
    }

    /// For a `tile` that has these `waits` on it.
    fn threat(&self, tile: Tile, waits: &[&PossibleWait], position: &Position) -> Threat {
        let why = match tile {
            _ if self.river.contains(tile) => Reason::River,
            _ if self.safe.contains(tile) => Reason::Passed,
            _ if TileSet::NUMBERED.contains(tile) => Reason::of_a_number(waits, self.safe),
            _ if position.unseen(tile) == 0 => Reason::LastHonour,
            _ => Reason::Honour,
        };
        let left = waits.iter().copied().filter(|wait| wait.can_ron(self.safe));
        Threat {
            why,
            on_tile: Ways::count(left),
            in_all: self.in_all,
        }
    }
}

use scorekeep_core::{Code, Error};

use super::reason::Reason;
use super::waits::{PossibleWait, Shape, all_waits};
use super::weights::Weights;
use crate::Tile;
use crate::riichi::advice::{Position, Seen};
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::tiles::TileSet;

/// What one player in riichi means for one tile.
#[derive(Clone, Debug, PartialEq)]
pub struct Threat {
    chance: f64,
    why: Reason,
    waits: Vec<(Shape, u8)>,
}

impl Threat {
    /// The chance that the tile deals in to this player.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// What a player would say of it.
    pub fn why(&self) -> Reason {
        self.why
    }

    /// In how many ways the unseen tiles make a wait of this `shape` that wins on the tile.
    pub fn ways(&self, shape: Shape) -> u8 {
        let waits = self.waits.iter().filter(|&&(each, _)| each == shape);
        waits.map(|(_, ways)| ways).sum()
    }
}

/// The danger of throwing one tile.
#[derive(Clone, Debug, PartialEq)]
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
#[derive(Clone, Debug, PartialEq)]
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
    Weights::FITTED.danger(hand, situation, seen, rules)
}

impl Weights {
    /// What [`danger`] would say with these weights, for a program that fits them.
    pub fn danger(
        &self,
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
        let opponent = |at| Opponent::new(seen, at, &waits, self);
        let opponents = Vec::from_iter((0..seen.against.len()).map(opponent));
        let risk = |tile| {
            let on_tile = Vec::from_iter(waits.iter().filter(|wait| wait.winners.contains(tile)));
            let threat = |opponent: &Opponent| opponent.threat(tile, &on_tile, &position);
            let threats = opponents.iter().map(threat).collect();
            Risk { tile, threats }
        };
        let mut tiles = Vec::from_iter(hand.closed_tiles());
        tiles.dedup();
        let mut risks = Vec::from_iter(tiles.into_iter().map(risk));
        risks.sort_by(|one, other| one.chance().total_cmp(&other.chance()));
        Ok(Danger(risks))
    }
}

/// A player in riichi.
struct Opponent<'a> {
    river: TileSet,
    /// The river, and what has passed since.
    safe: TileSet,
    weights: &'a Weights,
    /// That of every wait with which they could win by ron.
    whole_weight: f64,
}

impl<'a> Opponent<'a> {
    fn new(seen: &Seen, at: usize, waits: &[PossibleWait], weights: &'a Weights) -> Self {
        let river = TileSet::of_all(seen.against[at].iter().copied());
        let passed = seen.passed.get(at).into_iter().flatten();
        let safe = river.union(TileSet::of_all(passed.copied()));
        let left = waits.iter().filter(|wait| wait.can_ron(safe));
        Self {
            river,
            safe,
            weights,
            whole_weight: left.map(|wait| weights.of(wait, river)).sum(),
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
        let left = waits.iter().filter(|wait| wait.can_ron(self.safe));
        let weights = left.clone().map(|wait| self.weights.of(wait, self.river));
        let weight = weights.reduce(|sum, weight| sum + weight);
        Threat {
            chance: weight.map_or(0.0, |weight| {
                self.weights.chance(weight / self.whole_weight)
            }),
            why,
            waits: left.map(|wait| (wait.shape, wait.ways)).collect(),
        }
    }
}

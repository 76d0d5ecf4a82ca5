//! What it takes to move up. Every size of hand is tried, through the payments of a real win.

use super::game::Game;
use super::outcome::{Ending, Outcome, Win};
use super::player::Player;
use super::standings::place_of;
use crate::riichi::score::{Limit, Size};

/// The cheapest wins that would bring one player up to one place, or higher.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Need {
    /// Who would win.
    pub player: Player,
    /// The place that they would reach.
    pub place: u8,
    /// Who holds it now. Of several, it is the first by seat.
    pub rival: Player,
    /// By tsumo, or `None` if no hand is enough.
    pub tsumo: Option<Enough>,
    /// By ron from the rival, and then from each other player.
    pub rons: Vec<(Player, Option<Enough>)>,
}

/// The cheapest win of one kind that gains a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enough {
    /// Its han and fu, or its limit.
    pub size: Size,
    /// What it is worth, without honba and sticks.
    pub points: u32,
    /// Whether no win of this kind is cheaper, so that any will do.
    pub is_any: bool,
}

/// A win that could end the next hand, and the place that it would give.
type Trial = (Enough, u8);

impl Game {
    /// What it takes in the next hand, for each player from the second down and each place above
    /// theirs. The honba and sticks count, with those of the players who have declared `riichi`.
    ///
    /// ```
    /// use scorekeep_mahjong::riichi::table::{Game, TableRules};
    ///
    /// let game = Game::new(["Ana", "Ben", "Cy", "Dee"], &TableRules::TENHOU)?;
    /// let needs = game.needs(&[]);
    /// assert_eq!((game.name(needs[0].player), needs[0].place), ("Ben", 1));
    /// assert_eq!(needs[0].tsumo.map(|enough| enough.points), Some(1100));
    /// # Ok::<(), scorekeep_mahjong::Error>(())
    /// ```
    pub fn needs(&self, riichi: &[Player]) -> Vec<Need> {
        if self.check_riichi(riichi).is_err() {
            return Vec::new();
        }
        let scores = self.scores_after_riichi(riichi);
        let placed = |player| (place_of(player, &scores, self.rules()), player);
        let mut ranking = Vec::from_iter(self.players().map(placed));
        ranking.sort();
        let mut holders = ranking.clone();
        holders.dedup_by_key(|&mut (place, _)| place);

        let mut needs = Vec::new();
        for &(own_place, player) in ranking.iter().filter(|&&(place, _)| place > 1) {
            let by_tsumo = self.trials(player, None, riichi);
            let others = self.players().filter(|&other| other != player);
            let by_ron = others.map(|other| (other, self.trials(player, Some(other), riichi)));
            let by_ron = Vec::from_iter(by_ron);
            for &(place, rival) in holders.iter().rev().filter(|&&(at, _)| at < own_place) {
                let cheapest = |trials: &[Trial]| {
                    let found = trials.iter().find(|&&(_, reached)| reached <= place);
                    found.map(|&(enough, _)| enough)
                };
                let rons = by_ron
                    .iter()
                    .map(|(from, trials)| (*from, cheapest(trials)));
                let mut rons = Vec::from_iter(rons);
                rons.sort_by_key(|&(from, _)| from != rival);
                needs.push(Need {
                    player,
                    place,
                    rival,
                    tsumo: cheapest(&by_tsumo),
                    rons,
                });
            }
        }
        needs
    }

    /// Every win that `winner` could have in this way, from the cheapest.
    fn trials(&self, winner: Player, discarder: Option<Player>, riichi: &[Player]) -> Vec<Trial> {
        let tried = |size| {
            let win = Win::new(winner, size);
            let ending = match discarder {
                None => Ending::Tsumo(win),
                Some(discarder) => Ending::Ron {
                    discarder,
                    wins: vec![win],
                },
            };
            let riichi = riichi.to_vec();
            let played = self.preview(Outcome { riichi, ending }).ok()?;
            let enough = Enough {
                size,
                points: played.wins[0].value().points(),
                is_any: false,
            };
            Some((enough, place_of(winner, &played.scores, self.rules())))
        };
        let mut trials = Vec::from_iter(sizes().filter_map(tried));
        trials.sort_by_key(|(enough, _)| enough.points);
        trials[0].0.is_any = true;
        trials
    }
}

/// Of those that are worth the same, the most usual comes first. Not every win can have each.
fn sizes() -> impl Iterator<Item = Size> {
    const FU: [u32; 11] = [30, 40, 20, 25, 50, 60, 70, 80, 90, 100, 110];
    const MOST_YAKUMAN: u8 = 6;
    let limits = [
        Limit::Mangan,
        Limit::Haneman,
        Limit::Baiman,
        Limit::Sanbaiman,
    ];
    let counted = |fu| (1..=4).map(move |han| Size::counted(han, Some(fu)));
    (limits.into_iter().map(Size::from))
        .chain((1..=MOST_YAKUMAN).map(Size::yakuman))
        .chain(FU.into_iter().flat_map(counted))
}

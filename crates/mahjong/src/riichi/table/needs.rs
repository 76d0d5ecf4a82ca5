//! What it takes to move up. Every size of hand is tried, through the payments of a real win.

use super::called::{Called, values};
use super::game::Game;
use super::outcome::{Ending, Outcome, Win};
use super::player::Player;
use super::pricing::situation_of;
use super::standings::place_of;
use crate::riichi::score::Size;

/// Hands with more fu take kans or luck, and nobody aims for them.
pub(super) const MOST_USUAL_FU: u32 = 50;

/// The cheapest wins that would bring one player to one place, or higher.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Need {
    /// Who would win.
    pub player: Player,
    /// The place that they would have, without sharing it.
    pub place: u8,
    /// Who holds it now, or is nearest behind a leader. Of several, it is the first by seat.
    pub rival: Player,
    /// By tsumo, or `None` if no hand is enough.
    pub tsumo: Option<Enough>,
    /// By ron from the rival, and then from each other player.
    pub rons: Vec<(Player, Option<Enough>)>,
}

/// The cheapest win of one kind that gains a place, of those with up to 50 fu. Any dearer one does too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enough {
    /// Its han and fu, or its limit.
    pub size: Size,
    /// What it is worth, without honba and sticks.
    pub points: u32,
    /// The same, as it is called out.
    pub payment: Called,
    /// Whether no win of this kind is cheaper, so that any will do.
    pub is_any: bool,
    /// Whether it only ties with another player, and has the place by seat.
    pub is_by_seat: bool,
    /// Whether it ends the game.
    pub ends: bool,
    /// The cheapest such win that ends the game, as every dearer one does, if there is one.
    pub ends_from: Option<Called>,
    /// A cheaper win with more fu that gains the place too.
    pub rarer: Option<(Called, Size)>,
    /// A cheaper win that shares the place, where equal scores do.
    pub tie: Option<Called>,
}

/// A win that could end the next hand, and what would come of it.
struct Trial {
    size: Size,
    points: u32,
    payment: Called,
    place: u8,
    /// The last of the places that the winner would share, or else their own.
    lowest_place: u8,
    /// The same, if every tie went against them.
    lowest_by_points: u8,
    ends: bool,
}

impl Trial {
    fn is_usual(&self) -> bool {
        !matches!(self.size.han_and_fu(), Some((_, Some(fu))) if fu > MOST_USUAL_FU)
    }
}

/// A player's possible wins, each kind from the cheapest.
struct Trials {
    player: Player,
    by_tsumo: Vec<Trial>,
    by_ron: Vec<(Player, Vec<Trial>)>,
}

impl Trials {
    fn need(&self, place: u8, rival: Player, must_end: bool) -> Need {
        let by_ron = self.by_ron.iter();
        let rons = by_ron.map(|(from, trials)| (*from, enough(trials, place, must_end)));
        let mut rons = Vec::from_iter(rons);
        rons.sort_by_key(|&(from, _)| from != rival);
        Need {
            player: self.player,
            place,
            rival,
            tsumo: enough(&self.by_tsumo, place, must_end),
            rons,
        }
    }
}

fn enough(trials: &[Trial], place: u8, must_end: bool) -> Option<Enough> {
    let counts = |trial: &Trial| trial.ends || !must_end;
    let gains = |trial: &Trial| trial.lowest_place <= place && counts(trial);
    let sufficient = from_which_on(trials, gains);
    let usual = sufficient.iter().find(|trial| trial.is_usual())?;
    let cheapest = &sufficient[0];
    let mut ending = from_which_on(sufficient, |trial| trial.ends).iter();
    let mut too_cheap = trials[..trials.len() - sufficient.len()].iter();
    let tie = too_cheap.find(|trial| trial.place <= place && !gains(trial) && counts(trial));
    Some(Enough {
        size: usual.size,
        points: usual.points,
        payment: usual.payment,
        is_any: sufficient.len() == trials.len(),
        is_by_seat: usual.lowest_by_points > place,
        ends: usual.ends,
        ends_from: ending
            .find(|trial| trial.is_usual())
            .map(|trial| trial.payment),
        rarer: (!cheapest.is_usual()).then_some((cheapest.payment, cheapest.size)),
        tie: tie.map(|trial| trial.payment),
    })
}

/// The dearest `trials`, down to the first that is not `good`.
fn from_which_on(trials: &[Trial], good: impl Fn(&Trial) -> bool) -> &[Trial] {
    let last_bad = trials.iter().rposition(|trial| !good(trial));
    &trials[last_bad.map_or(0, |at| at + 1)..]
}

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
        let ranking = self.ranking(riichi);
        let mut holders = ranking.clone();
        holders.dedup_by_key(|&mut (place, _)| place);
        let mut needs = Vec::new();
        for &(own_place, player) in ranking.iter().filter(|&&(place, _)| place > 1) {
            let trials = self.trials(player, riichi);
            let above = holders
                .iter()
                .rev()
                .filter(|&&(place, _)| place < own_place);
            needs.extend(above.map(|&(place, rival)| trials.need(place, rival, false)));
        }
        needs
    }

    pub(super) fn leads(&self, riichi: &[Player]) -> Vec<Need> {
        let ranking = self.ranking(riichi);
        let leads = |&&(place, _): &&(u8, Player)| place == 1 && self.is_in_last_hand();
        let need = |&(_, leader): &(u8, Player)| {
            let (_, rival) = ranking[usize::from(ranking[0].1 == leader)];
            self.trials(leader, riichi).need(1, rival, true)
        };
        ranking.iter().filter(leads).map(need).collect()
    }

    /// Each place with its player, from the first.
    fn ranking(&self, riichi: &[Player]) -> Vec<(u8, Player)> {
        let scores = self.scores_after_riichi(riichi);
        let placed = |player| (place_of(player, &scores, self.rules()), player);
        let mut ranking = Vec::from_iter(self.players().map(placed));
        ranking.sort();
        ranking
    }

    fn trials(&self, player: Player, riichi: &[Player]) -> Trials {
        let others = self.players().filter(|&other| other != player);
        let by_ron = others.map(|other| (other, self.wins(player, Some(other), riichi)));
        Trials {
            player,
            by_tsumo: self.wins(player, None, riichi),
            by_ron: by_ron.collect(),
        }
    }

    /// A win for each payment that `winner` could have in this way, from the cheapest.
    fn wins(&self, winner: Player, discarder: Option<Player>, riichi: &[Player]) -> Vec<Trial> {
        let Some(deal) = self.next_deal() else {
            return Vec::new();
        };
        let situation = situation_of(winner, discarder.is_none(), &deal);
        let mut values = Vec::from_iter(values(&situation, &self.rules().scoring));
        values.sort_by_key(|(_, value)| value.points());
        values.dedup_by_key(|(_, value)| Called::of(value));
        let tried = |&(size, _): &(Size, _)| self.tried(winner, size, discarder, riichi);
        values.iter().filter_map(tried).collect()
    }

    fn tried(
        &self,
        winner: Player,
        size: Size,
        discarder: Option<Player>,
        riichi: &[Player],
    ) -> Option<Trial> {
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
        let others = self.players().filter(|&other| other != winner);
        let count = |holds: &dyn Fn(Player) -> bool| {
            others.clone().filter(|&each| holds(each)).count() as u8
        };
        let place_of = |player| place_of(player, &played.scores, self.rules());
        let (place, value) = (place_of(winner), played.wins[0].value());
        Some(Trial {
            size,
            points: value.points(),
            payment: Called::of(value),
            place,
            lowest_place: place + count(&|other| place_of(other) == place),
            lowest_by_points: 1 + count(&|other| played.score(other) >= played.score(winner)),
            ends: played.end.is_some(),
        })
    }
}

use std::cmp::Reverse;

use scorekeep_core::Error;

use super::horizon::Horizon;
use super::kinds::{Kind, KindSet};
use super::open_hand;
use super::outset::Outset;
use super::plan::{Decisions, Plan};
use super::search::Search;
use super::solve::{Figures, Solver};
use crate::Tile;
use crate::riichi::advice::{Seen, dora_han};
use crate::riichi::hand::Hand;
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::shanten::{Prospect, Tally};
use crate::riichi::tiles::TileSet;

/// A hand of 13 to play on with, and how it will fare.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    discard: Option<Tile>,
    dora: u8,
    shanten: i8,
    left: u8,
    furiten: Option<bool>,
    /// With no draw to come, with one, and so on.
    course: Vec<Figures>,
    /// The number of its hand in the search. They rise in tile order.
    start: usize,
}

impl Choice {
    /// The tile to throw, unless the given hand has only 13.
    pub fn discard(&self) -> Option<Tile> {
        self.discard
    }

    /// The han that the discard is worth as dora and as a red five.
    pub fn dora(&self) -> u8 {
        self.dora
    }

    /// The shanten of the 13 tiles.
    pub fn shanten(&self) -> i8 {
        self.shanten
    }

    /// How many copies are left of the tiles that lower it.
    pub fn left(&self) -> u8 {
        self.left
    }

    /// If the 13 tiles are ready: whether one of their waits is this discard or is in the river.
    /// The figures don't suffer for it, since the model's wins are all by tsumo.
    pub fn furiten(&self) -> Option<bool> {
        self.furiten
    }

    /// The figures with all the draws to come.
    pub fn figures(&self) -> Figures {
        self.course[self.course.len() - 1]
    }

    /// The figures if the hand is still the same with no draw left, with one left, and so on.
    /// The last are its [`figures`](Self::figures).
    pub fn course(&self) -> &[Figures] {
        &self.course
    }
}

/// How each way to play a hand will fare.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    outset: Box<Outset>,
    is_complete: bool,
    choices: Vec<Choice>,
    plan: Option<Plan>,
}

impl Odds {
    fn new((outset, tally): (Outset, Tally), seen: &Seen, with_plan: bool) -> Result<Self, Error> {
        let mut choices = in_reach(&outset, &tally, seen)?;
        Ok(Self {
            plan: weigh(&outset, &mut choices, with_plan),
            is_complete: tally.shanten().best() < 0,
            outset: Box::new(outset),
            choices,
        })
    }

    /// The shanten of the given hand, where a complete one counts as 0.
    pub fn shanten(&self) -> i8 {
        self.outset.shanten as i8
    }

    /// Whether the given hand is complete already. Its discards are weighed all the same.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The draws to come.
    pub fn draws(&self) -> u8 {
        self.outset.draws
    }

    /// The detours that the play may take.
    pub fn detours(&self) -> u8 {
        self.outset.detours
    }

    /// Each discard in reach, with the most points first. A hand of 13 has one choice, itself.
    ///
    /// Equal points go by the chance of winning, that of being ready, the shanten, the tiles left,
    /// the fewest dora thrown, and then tile order.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The first of the [`choices`](Self::choices).
    pub fn best(&self) -> &Choice {
        &self.choices[0]
    }

    /// Whether the hand is open and has no yaku yet. A player would call for one, which the model
    /// never does, so its figures are too low.
    pub fn lacks_a_yaku(&self) -> bool {
        open_hand::lacks_a_yaku(&self.outset, self.best().discard)
    }

    /// What the best choice plays for. Unless these are [`odds_with_plan`], it searches again.
    pub fn plan(&self) -> Plan {
        let search_again = || {
            let mut choices = self.choices.clone();
            choices.sort_by_key(|choice| choice.start);
            weigh(&self.outset, &mut choices, true)
        };
        self.plan
            .clone()
            .or_else(search_again)
            .expect("a plan was asked for")
    }
}

/// The chances and the mean points of a whole hand of 13 tiles, or of each discard from one of 14.
///
/// They are exact for the one-player model: nobody else wins or deals in, and the player makes no
/// call. The model chooses when to declare riichi, so `situation` must have no flags. A hand past
/// the [`Horizon`]'s limit is [`TooFar`](crate::Code::TooFar).
///
/// ```
/// use scorekeep_mahjong::riichi::{self, Horizon, Rules, Seen, Situation};
///
/// let mut horizon = Horizon::default();
/// horizon.draws = Some(1);
/// let hand = "234567m 22345p 679s".parse()?;
/// let odds = riichi::odds(&hand, &Situation::default(), &Seen::default(), &Rules::TENHOU, horizon)?;
/// assert_eq!(odds.best().discard(), Some("9s".parse()?));
/// assert_eq!(odds.best().figures().win(), 8.0 / 122.0);
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub fn odds(
    hand: &Hand,
    situation: &Situation,
    seen: &Seen,
    rules: &Rules,
    horizon: Horizon,
) -> Result<Odds, Error> {
    Odds::new(
        Outset::new(hand, situation, seen, rules, horizon)?,
        seen,
        false,
    )
}

/// Like [`odds`], for a caller who will ask for the [`plan`](Odds::plan). One search serves both.
pub fn odds_with_plan(
    hand: &Hand,
    situation: &Situation,
    seen: &Seen,
    rules: &Rules,
    horizon: Horizon,
) -> Result<Odds, Error> {
    Odds::new(
        Outset::new(hand, situation, seen, rules, horizon)?,
        seen,
        true,
    )
}

/// Gives each of the `choices` its figures, and ranks them.
fn weigh(outset: &Outset, choices: &mut [Choice], with_plan: bool) -> Option<Plan> {
    let mut search = Search::new(outset);
    for choice in choices.iter_mut() {
        choice.start = search.start(choice.discard.map(Kind::of), choice.shanten);
    }
    search.run();

    let mut solver = Solver::new(&search.graph, outset);
    let mut decisions = with_plan.then(Vec::new);
    for made in (0..=outset.draws).rev() {
        match &mut decisions {
            _ if made == outset.draws => {}
            Some(decisions) => decisions.push(Decisions::on_stepping_back(
                &mut solver,
                &search.graph,
                made,
            )),
            None => solver.step_back_to(made),
        }
        for choice in choices.iter_mut() {
            choice.course.push(solver.figures(choice.start));
        }
    }
    drop(solver);
    rank(choices);
    Some(Plan::new(&search, outset, choices[0].start, decisions?))
}

/// The choices, in tile order and as yet without figures.
fn in_reach(outset: &Outset, tally: &Tally, seen: &Seen) -> Result<Vec<Choice>, Error> {
    let river = seen.river.iter().flatten().copied();
    let choice = |discard: Option<Tile>, then: Prospect| Choice {
        discard,
        dora: discard.map_or(0, |tile| dora_han(tile, &outset.situation, &outset.rules)),
        shanten: then.shanten(),
        left: KindSet::from_tiles(then.tiles())
            .map(|kind| outset.unseen[kind])
            .sum(),
        furiten: (then.shanten() == 0).then(|| {
            then.tiles().overlaps(TileSet::of_all(
                river.clone().chain(discard).map(Tile::plain),
            ))
        }),
        course: Vec::with_capacity(usize::from(outset.draws) + 1),
        start: 0,
    };
    if outset.hand.size % 3 == 1 {
        return Ok(vec![choice(None, tally.prospect()?)]);
    }
    let mut choices = Vec::new();
    for (tile, then) in tally
        .discards()?
        .filter(|(_, then)| then.shanten() <= outset.reach())
    {
        let colours = KindSet::from_tiles(TileSet::of(tile));
        let held = colours.filter(|&kind| outset.given[kind] > 0);
        choices.extend(held.map(|kind| choice(Some(kind.tile()), then)));
    }
    Ok(choices)
}

fn rank(choices: &mut [Choice]) {
    level(choices, |figures| &mut figures.points);
    level(choices, |figures| &mut figures.win);
    level(choices, |figures| &mut figures.ready);
    choices.sort_by_key(|choice| {
        let Figures { ready, win, points } = choice.figures();
        // The bits of numbers that are not negative are in their order.
        let figures = Reverse([points, win, ready].map(f64::to_bits));
        (figures, choice.shanten, Reverse(choice.left), choice.dora)
    });
}

/// Makes equal those values of one figure that differ only by the order in which they were summed.
fn level(choices: &mut [Choice], figure: fn(&mut Figures) -> &mut f64) {
    const NOISE: f64 = 1e-13;
    let mut earlier: Vec<f64> = Vec::with_capacity(choices.len());
    for figures in choices
        .iter_mut()
        .filter_map(|choice| choice.course.last_mut())
    {
        let value = figure(figures);
        match earlier
            .iter()
            .find(|&&other| (other - *value).abs() <= NOISE * other)
        {
            Some(&same) => *value = same,
            None => earlier.push(*value),
        }
    }
}

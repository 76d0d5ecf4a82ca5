//! What the play for points comes to: follows it forwards, and sees which yaku it wins with.

use super::graph::Graph;
use super::kinds::KindSet;
use super::outset::Outset;
use super::search::Search;
use super::solve::{Solver, chance_of_each};
use crate::riichi::rules::{Flag, Yaku};
use crate::riichi::score::score;

/// How a hand wins when it is played for points.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The chance of winning, which is no more than when the hand is played for that.
    pub win: f64,
    /// Whether the hand declares riichi at once.
    pub declares: bool,
    /// Each yaku with its share of those wins, the largest first. Ippatsu and ura are left out.
    pub yaku: Vec<(Yaku, f64)>,
}

/// What decides the play at one draw.
pub(super) struct Decisions {
    /// Each hand's points after the draw. They only choose a discard, so few digits will do.
    points: Vec<f32>,
    /// Whether each waiting hand declares riichi before it.
    declares: Vec<bool>,
}

impl Decisions {
    /// Takes the `solver` back to when so many draws are `made`.
    pub(super) fn on_stepping_back(solver: &mut Solver, graph: &Graph, made: u8) -> Self {
        let points = (0..graph.hands.len()).map(|hand| solver.figures(hand).points as f32);
        let points = points.collect();
        solver.step_back_to(made);
        let declares = (0..graph.extent(made).waiting).map(|waiting| solver.declares(waiting));
        Self {
            points,
            declares: declares.collect(),
        }
    }
}

/// For a waiting hand, the chance of winning on each copy.
#[derive(Clone, Copy, Default)]
struct Wins {
    quiet: f64,
    riichi: f64,
}

impl Plan {
    /// For the hand `start`, by the `decisions` at each draw from the last back to the first.
    pub(super) fn new(
        search: &Search,
        outset: &Outset,
        start: usize,
        decisions: Vec<Decisions>,
    ) -> Self {
        let graph = &search.graph;
        let wins = play(graph, outset, start, decisions);
        let (win, chances) = chances_of_yaku(search, outset, &wins);
        let shares = Yaku::ALL
            .iter()
            .zip(chances)
            .filter(|&(_, chance)| chance > 0.0);
        let mut yaku: Vec<_> = shares.map(|(&yaku, chance)| (yaku, chance / win)).collect();
        yaku.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        // A hand that declares at once has no quiet win.
        let mut waiting_at_once = graph.waiting[..graph.extent(0).waiting].iter().zip(&wins);
        let declares =
            waiting_at_once.any(|(waiting, wins)| waiting.hand == start && wins.quiet == 0.0);
        Self {
            win,
            declares,
            yaku,
        }
    }
}

/// The chance of any of the `wins`, and that of one with each yaku.
fn chances_of_yaku(
    search: &Search,
    outset: &Outset,
    wins: &[Wins],
) -> (f64, [f64; Yaku::ALL.len()]) {
    let mut win = 0.0;
    let mut chances = [0.0; Yaku::ALL.len()];
    let mut declared = outset.situation.clone();
    declared.flags.insert(Flag::Riichi);
    for (waiting, wins) in search.graph.waiting.iter().zip(wins) {
        let closed = search.graph.hands[waiting.hand].closed;
        let ways = [(wins.quiet, &outset.situation), (wins.riichi, &declared)];
        for (chance, situation) in ways.into_iter().filter(|&(chance, _)| chance > 0.0) {
            let waits = KindSet::from_tiles(search.suits.prospect(closed).tiles());
            for kind in waits & search.suits.standing(closed).drawable {
                let mut hand = search.suits.hand(closed);
                let won = hand
                    .draw(kind.tile())
                    .and_then(|()| score(&hand, situation, &outset.rules));
                let Ok(won) = won else { continue };
                let chance = chance * f64::from(search.suits.left(closed, kind));
                win += chance;
                for (yaku, _) in won.yaku() {
                    chances[yaku as usize] += chance;
                }
            }
        }
    }
    (win, chances)
}

/// For each hand, the copies left that matter.
fn mattering(graph: &Graph) -> Vec<f64> {
    let mut copies = vec![0.0; graph.hands.len()];
    for link in graph.forks.iter().flatten() {
        copies[link.hand()] += f64::from(link.copies());
    }
    for waiting in &graph.waiting {
        copies[waiting.hand] += f64::from(waiting.winners);
    }
    copies
}

/// Plays for points from the hand `start`, and gives the wins of each waiting hand.
fn play(graph: &Graph, outset: &Outset, start: usize, decisions: Vec<Decisions>) -> Vec<Wins> {
    let mattering = mattering(graph);
    let mut wins = vec![Wins::default(); graph.waiting.len()];
    // The chance of holding each hand, and each waiting hand under riichi.
    let mut holding = vec![0.0; graph.hands.len()];
    let mut under_riichi = vec![0.0; graph.waiting.len()];
    holding[start] = 1.0;
    for (made, Decisions { points, declares }) in (0..).zip(decisions.into_iter().rev()) {
        let pool = f64::from(outset.all_unseen - made);
        let each_copy =
            |holding: &[f64], hand: usize| holding[hand] * chance_of_each(mattering[hand], pool);
        for (at, (waiting, declares)) in graph.waiting.iter().zip(declares).enumerate() {
            if declares {
                under_riichi[at] += std::mem::take(&mut holding[waiting.hand]);
            }
            let by_riichi = under_riichi[at] * chance_of_each(waiting.winners.into(), pool);
            under_riichi[at] -= by_riichi * f64::from(waiting.winners);
            wins[at].riichi += by_riichi;
            wins[at].quiet += each_copy(&holding, waiting.hand);
        }
        let drawing = Vec::from_iter((0..holding.len()).map(|hand| each_copy(&holding, hand)));
        for (hand, holding) in holding.iter_mut().enumerate() {
            *holding -= drawing[hand] * mattering[hand];
        }
        keep_the_best(graph, made, &drawing, &points, &mut holding);
    }
    wins
}

/// Adds the chance of each draw to that of `holding` the hand with the most `points` after it.
/// `drawing` is each hand's chance of being held and drawing any one copy.
fn keep_the_best(graph: &Graph, made: u8, drawing: &[f64], points: &[f32], holding: &mut [f64]) {
    // The play comes to few of the hands, and this tells which without leaving the cache.
    let is_held = Vec::from_iter(drawing.iter().map(|&chance| chance > 0.0));
    for (size, links) in graph.forks_within(graph.extent(made)) {
        let mut rest = 0;
        while let Some(at) = links[rest..].iter().position(|link| is_held[link.hand()]) {
            let start = (rest + at) / size * size;
            rest = start + size;
            let fork = &links[start..rest];
            let drawn = fork
                .iter()
                .map(|link| drawing[link.hand()] * f64::from(link.copies()));
            let hands = fork.iter().map(|link| link.hand());
            if let Some(kept) = hands.max_by(|&one, &other| points[one].total_cmp(&points[other])) {
                holding[kept] += drawn.sum::<f64>();
            }
        }
    }
}

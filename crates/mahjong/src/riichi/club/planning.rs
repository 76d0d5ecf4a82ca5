//! Who meets whom: by construction where there is one, and else by search.

use super::designs::constructed;
use super::search::{Dice, Found, Meetings, Search, least_cost};
use super::symmetry::cyclic;

/// The swaps that each of a seating's few searches may weigh.
const MOST_WORK: usize = 4_000_000;
/// Enough for a seating that has room to spare.
const FIRST_GLANCE: usize = 200_000;

/// The rounds of a whole tournament. Each lists its players table by table, and then those who sit out.
pub(super) fn from_the_start(players: usize, seats: usize, rounds: usize) -> Vec<Vec<usize>> {
    let seated = players - players % seats;
    let turns = Vec::from_iter((0..players).rev());
    let least_cost = least_cost(players, seated * (seats - 1) / 2 * rounds);
    let search = |start, most_work| {
        let search = Search::new(start, seats, Meetings::none(players));
        Some(
            search
                .choosing_who_sits_out(&turns)
                .run(least_cost, most_work),
        )
    };
    let from_design = |design: &[Vec<usize>]| {
        let start = (!design.is_empty()).then(|| repeated(design, rounds))?;
        search(with_turns_out(start, &turns, seats), MOST_WORK)
    };
    let design = constructed(seated, seats, rounds);
    // One in which all meet can't be bettered by going through another.
    let suffices = design.len() == rounds || design.len() * (seats - 1) == players - 1;
    let ways: [&dyn Fn() -> Option<Found>; 5] = [
        &|| suffices.then(|| from_design(&design))?,
        &|| search(at_random(&turns, seats, rounds), FIRST_GLANCE),
        &|| (!suffices).then(|| from_design(&cyclic(seated, seats, rounds, 4 * MOST_WORK)?))?,
        &|| (!suffices).then(|| from_design(&design))?,
        &|| search(at_random(&turns, seats, rounds), MOST_WORK),
    ];
    let mut best: Option<Found> = None;
    for found in ways.into_iter().filter_map(|way| way()) {
        let is_best_possible = found.cost <= least_cost;
        best = best
            .into_iter()
            .chain([found])
            .min_by_key(|found| found.cost);
        if is_best_possible {
            break;
        }
    }
    best.expect("a search always finds something").rounds
}

/// Further rounds, after these `meetings`. The players sit out in the order of `turns`, of which
/// the first so many are equally `due`.
pub(super) fn going_on(
    meetings: Meetings,
    (turns, due): (&[usize], usize),
    seats: usize,
    rounds: usize,
) -> Vec<Vec<usize>> {
    let search = Search::new(at_random(turns, seats, rounds), seats, meetings);
    let search = search.choosing_who_sits_out(&turns[..due]);
    search.run(0, 2 * MOST_WORK).rounds
}

fn at_random(turns: &[usize], seats: usize, rounds: usize) -> Vec<Vec<usize>> {
    let in_order = Vec::from_iter(0..turns.len() - turns.len() % seats);
    with_turns_out(repeated(&[in_order], rounds), turns, seats)
}

/// Goes through `design` as often as it takes, with the players in other roles each time.
fn repeated(design: &[Vec<usize>], rounds: usize) -> Vec<Vec<usize>> {
    let (mut roles, mut dice) = (Vec::from_iter(0..design[0].len()), Dice::default());
    let round = |round: usize| {
        if round > 0 && round.is_multiple_of(design.len()) {
            dice.shuffle(&mut roles);
        }
        let players = design[round % design.len()].iter();
        Vec::from_iter(players.map(|&player| roles[player]))
    };
    (0..rounds).map(round).collect()
}

/// Adds the players who are over, each in place of one whose turn it is to sit out.
fn with_turns_out(mut rounds: Vec<Vec<usize>>, turns: &[usize], seats: usize) -> Vec<Vec<usize>> {
    let players = turns.len();
    let mut turns = turns.iter().cycle();
    for round in &mut rounds {
        round.extend(round.len()..players);
        for (bench, out) in (players - players % seats..players).zip(&mut turns) {
            let place = round.iter().position(|player| player == out);
            round.swap(bench, place.unwrap_or(bench));
        }
    }
    rounds
}

//! Rounds in which nobody meets twice, by construction. A round lists its players table by table.

use super::finite_field::FiniteField;

/// As many as there are, up to `wanted`, for `players` who fill tables of so many `seats`.
pub(super) fn constructed(players: usize, seats: usize, wanted: usize) -> Vec<Vec<usize>> {
    if players == seats {
        return vec![Vec::from_iter(0..players)];
    }
    let complete = (seats == 4).then(|| moore(players, wanted)).flatten();
    let rounds = complete.or_else(|| transversal(players, seats, wanted));
    rounds.unwrap_or_default()
}

/// A transversal design, for a number of tables that is a field's size. The players are in a group
/// for each seat, and each group moves among the tables at its own pace.
fn transversal(players: usize, seats: usize, wanted: usize) -> Option<Vec<Vec<usize>>> {
    let tables = players / seats;
    let field = FiniteField::of_size(tables).filter(|_| tables >= seats)?;
    // The product of the `group`th element and the `round`th, where the 0th is 0.
    let shift = |group: usize, round: usize| match group.min(round) {
        0 => 0,
        _ => field.power(group + round),
    };
    let round = |round| {
        let places = (0..tables).flat_map(|table| (0..seats).map(move |group| (table, group)));
        let player = |(table, group)| group * tables + field.add(table, shift(group, round));
        Vec::from_iter(places.map(player))
    };
    let mut rounds = Vec::from_iter((0..tables.min(wanted)).map(round));
    if tables < wanted && tables.is_multiple_of(seats) {
        // Those of one group have yet to meet.
        let within = |round: Vec<usize>| {
            let of_group = |group| round.iter().map(move |player| group * tables + player);
            Vec::from_iter((0..seats).flat_map(of_group))
        };
        let mut more = constructed(tables, seats, wanted - tables);
        if more.is_empty() {
            more.push(Vec::from_iter(0..tables));
        }
        rounds.extend(more.into_iter().map(within));
    }
    Some(rounds)
}

/// E. H. Moore's design, in which all of 3q + 1 players meet in q rounds, for a field of q = 4t + 1.
///
/// One player stays put, and the others are three copies of the field. The first round has each
/// difference once, within a copy and between two, and each other round adds one element to it.
fn moore(players: usize, wanted: usize) -> Option<Vec<Vec<usize>>> {
    const COPIES: usize = 3;
    let size = players / COPIES;
    let field = FiniteField::of_size(size).filter(|_| players % 12 == 4)?;
    let quarter = size / 4;
    let round = |added: usize| {
        let player = |copy: usize, element| copy % COPIES * size + field.add(element, added);
        let mut round = vec![players - 1];
        round.extend((0..COPIES).map(|copy| player(copy, 0)));
        for (copy, exponent) in (0..COPIES).flat_map(|copy| (0..quarter).map(move |at| (copy, at)))
        {
            let seated = |turn| player(copy + turn % 2, field.power(exponent + turn * quarter));
            round.extend((0..4).map(seated));
        }
        round
    };
    Some((0..size.min(wanted)).map(round).collect())
}

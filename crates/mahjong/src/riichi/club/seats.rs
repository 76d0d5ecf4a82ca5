//! Who takes which seat of their table.

/// How often a player has started in each seat, from east.
pub(super) type SeatCounts = [usize; 4];

/// Orders each table so that each player's counts of the seats differ by one at most.
///
/// This colours the edges of a graph between tables and players, with a colour for each seat. A
/// player is a new vertex after every `seats` games, and so has each seat once in those. By Kőnig's
/// theorem there always is such a colouring.
pub(super) fn balance(tables: &mut [&mut [usize]], players: usize, seats: usize) {
    // For each vertex, the one at the other end of each seat's edge. The tables come first.
    let mut edges: Vec<[Option<usize>; 4]> = vec![[None; 4]; tables.len()];
    let (mut games, mut vertex_of) = (vec![0_usize; players], vec![0; players]);
    let mut player_at = vec![0; tables.len()];
    for (table, seated) in tables.iter().enumerate() {
        for &player in seated.iter() {
            if games[player].is_multiple_of(seats) {
                vertex_of[player] = edges.len();
                edges.push([None; 4]);
                player_at.push(player);
            }
            games[player] += 1;
            connect(&mut edges, table, vertex_of[player]);
        }
    }
    for (table, ends) in tables.iter_mut().zip(&edges) {
        for (seat, &vertex) in table.iter_mut().zip(ends.iter().flatten()) {
            *seat = player_at[vertex];
        }
    }
}

/// Gives `player` the table's first free seat. If they have had it, they swap it for one that they
/// have not, and so does everyone along the path that this disturbs.
fn connect(edges: &mut [[Option<usize>; 4]], table: usize, player: usize) {
    let free = |vertex: usize| edges[vertex].iter().take_while(|end| end.is_some()).count();
    let (seat, spare) = (free(table), free(player));
    let (mut next, mut along) = (edges[player][seat].map(|_| player), [seat, spare]);
    while let Some(vertex) = next {
        next = edges[vertex][along[0]];
        edges[vertex].swap(seat, spare);
        along.reverse();
    }
    edges[table][seat] = Some(player);
    edges[player][seat] = Some(table);
}

/// Evens out the seats at `tables` against those that were `taken` in rounds that can't be changed.
pub(super) fn even_out(tables: &mut [&mut [usize]], mut taken: Vec<SeatCounts>) {
    for table in tables.iter() {
        count(table, &mut taken, 1);
    }
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for table in tables.iter_mut() {
            count(table, &mut taken, -1);
            let best = freshest_order(table, &taken);
            has_changed |= best != **table;
            table.copy_from_slice(&best);
            count(table, &mut taken, 1);
        }
    }
}

fn count(table: &[usize], taken: &mut [SeatCounts], games: isize) {
    for (seat, &player) in table.iter().enumerate() {
        taken[player][seat] = taken[player][seat].strict_add_signed(games);
    }
}

/// The order in which the players have had their seats least. Of equals, it is the one that they are in.
fn freshest_order(table: &[usize], taken: &[SeatCounts]) -> Vec<usize> {
    let had = |(seat, &player): (usize, &usize)| taken[player][seat];
    let orders = orders_of(table).into_iter();
    let best = orders.min_by_key(|order| order.iter().enumerate().map(had).sum::<usize>());
    best.unwrap_or_default()
}

fn orders_of(players: &[usize]) -> Vec<Vec<usize>> {
    if players.is_empty() {
        return vec![Vec::new()];
    }
    let led_by = |at: usize| {
        let rests = orders_of(&[&players[..at], &players[at + 1..]].concat());
        let led = move |rest: Vec<usize>| [&players[at..=at], &rest].concat();
        rests.into_iter().map(led)
    };
    (0..players.len()).flat_map(led_by).collect()
}

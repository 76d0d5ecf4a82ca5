//! One round in which those who are near one another in the standings meet.

use super::search::{Meetings, Search};

/// The swaps that the search may weigh, and the seats that the backtracking may try.
const MOST_WORK: usize = 2_000_000;

/// Seats players who are numbered from the leader down, with as few repeats as can be found.
/// The leader has the next best who allow that, then the best of the rest has, and so on.
pub(super) fn round(players: usize, seats: usize, meetings: &Meetings) -> Vec<usize> {
    let in_order = vec![Vec::from_iter(0..players)];
    let mut found = Search::new(in_order, seats, meetings.clone()).run(0, MOST_WORK);
    let found = found.rounds.swap_remove(0);
    let mut after = meetings.clone();
    let repeats = found.chunks(seats).map(|table| after.add_table(table));
    let mut backtracking = Backtracking {
        meetings,
        seats,
        seated: Vec::new(),
        is_seated: vec![false; players],
        work: 0,
    };
    if backtracking.completes(repeats.sum()) {
        return backtracking.seated;
    }
    let mut tables = Vec::from_iter(found.chunks(seats));
    tables.sort_by_key(|table| table.iter().min());
    tables.concat()
}

struct Backtracking<'a> {
    meetings: &'a Meetings,
    seats: usize,
    seated: Vec<usize>,
    is_seated: Vec<bool>,
    work: usize,
}

impl Backtracking<'_> {
    /// Whether it can seat everyone else with so many repeats at most.
    fn completes(&mut self, repeats_left: usize) -> bool {
        let Some(best_left) = self.is_seated.iter().position(|is_seated| !is_seated) else {
            return true;
        };
        let table_start = self.seated.len() - self.seated.len() % self.seats;
        let candidates = match self.seated[table_start..].last() {
            None => best_left..best_left + 1,
            Some(last) => last + 1..self.is_seated.len(),
        };
        for player in candidates {
            self.work += 1;
            if self.work > MOST_WORK {
                return false;
            }
            let table = self.seated[table_start..].iter();
            let repeats = table.filter(|&&other| self.meetings.have_met(player, other));
            let repeats = repeats.count();
            if self.is_seated[player] || repeats > repeats_left {
                continue;
            }
            self.seated.push(player);
            self.is_seated[player] = true;
            if self.completes(repeats_left - repeats) {
                return true;
            }
            self.seated.pop();
            self.is_seated[player] = false;
        }
        false
    }
}

//! A search with a cyclic symmetry imposed, which reaches tighter seatings than a free one.
//!
//! Most players stand in circles of one size, and the rest stay put. From each round to the next,
//! everyone in a circle takes their neighbour's place. Then nobody meets twice if no two pairs of
//! the first rounds lie alike, so only those rounds are sought.

use super::search::{Dice, Meetings, Search};

/// With more first rounds than this, the symmetry is too slight to help.
const MOST_FIRST_ROUNDS: usize = 3;
const MOST_TRIED: usize = 3;
/// A search that goes astray seldom finds its way back, so it starts afresh so many times.
const ATTEMPTS: usize = 60;

#[derive(Clone, Copy)]
struct Circles {
    /// It is odd, or else two who stand opposite would meet twice.
    size: usize,
    count: usize,
    first_rounds: usize,
}

/// At least `rounds` rounds without a repeat, for `players` who fill their tables.
pub(super) fn cyclic(
    players: usize,
    seats: usize,
    rounds: usize,
    most_work: usize,
) -> Option<Vec<Vec<usize>>> {
    let of_size = |size: usize| {
        (1..=players / size).rev().map(move |count| Circles {
            size,
            count,
            first_rounds: rounds.div_ceil(size),
        })
    };
    let all = (3..players).step_by(2).flat_map(of_size);
    let mut likeliest = Vec::from_iter(all.filter(|circles| circles.has_room(players, seats)));
    likeliest.sort_by_key(|circles| (circles.first_rounds * circles.size, circles.first_rounds));
    likeliest.truncate(MOST_TRIED);
    let mut dice = Dice::default();
    let mut attempts = likeliest.iter().cycle().take(ATTEMPTS);
    attempts.find_map(|circles| circles.search(players, seats, most_work / ATTEMPTS, &mut dice))
}

impl Circles {
    fn moving(self) -> usize {
        self.size * self.count
    }

    /// One who stays put needs a table of their own, and meets a whole circle for each seat at it.
    fn has_room(self, players: usize, seats: usize) -> bool {
        let (staying, met_by_each) = (players - self.moving(), self.first_rounds * (seats - 1));
        let meetings = players * met_by_each / 2;
        let ways_to_lie = self.count * (self.moving() - 1) / 2;
        self.first_rounds <= MOST_FIRST_ROUNDS
            && staying <= players / seats
            && (staying == 0 || met_by_each <= self.count)
            && meetings - staying * met_by_each <= ways_to_lie
    }

    /// The player who takes this one's place after so many `steps`.
    fn turned(self, player: usize, steps: usize) -> usize {
        match player < self.moving() {
            true => player - player % self.size + (player + steps) % self.size,
            false => player,
        }
    }

    fn search(
        self,
        players: usize,
        seats: usize,
        most_work: usize,
        dice: &mut Dice,
    ) -> Option<Vec<Vec<usize>>> {
        let mut first_rounds = vec![Vec::from_iter(0..players); self.first_rounds];
        first_rounds
            .iter_mut()
            .for_each(|round| dice.shuffle(round));
        let found = Search::new(first_rounds, seats, self.meetings(players)).run(0, most_work);
        let turned = |round: &[usize], steps| {
            Vec::from_iter(round.iter().map(|&player| self.turned(player, steps)))
        };
        let rounds = found.rounds.iter();
        let rounds = rounds.flat_map(|round| (0..self.size).map(|steps| turned(round, steps)));
        (found.cost == 0).then(|| rounds.collect())
    }

    /// Two pairs are of one class if a turn of the circles makes the one into the other.
    fn meetings(self, players: usize) -> Meetings {
        let from_start = |one: usize, other: usize| {
            let steps = self.size - one % self.size;
            self.turned(one, steps) * players + self.turned(other, steps)
        };
        let mut meetings =
            Meetings::in_classes(players, |one, other| match other < self.moving() {
                true => from_start(one, other).min(from_start(other, one)),
                false => from_start(one, other),
            });
        // Two who stay put would meet in every round, so even their first meeting is a repeat.
        meetings.add_table(&Vec::from_iter(self.moving()..players));
        meetings
    }
}

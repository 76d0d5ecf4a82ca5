//! A tabu search, which swaps two players of one round until nobody meets twice.
//!
//! Its work is counted and its dice are its own, so that it ends alike on every machine.

/// What the first repeat of a meeting costs. Each further one of the same pair costs 1 more, so
/// that of two seatings with as many repeats, the one that spreads them is cheaper.
const REPEAT: i64 = 1 << 20;
/// Where no swap gains anything, the best for so many seats is made all the same.
const MOST_SEATS_WEIGHED: usize = 32;
/// For so many swaps, and up to as many more, a player who has moved stays where they are.
const SHORTEST_STAY: usize = 2;

/// SplitMix64.
#[derive(Default)]
pub(super) struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        (((mixed >> 32) * limit as u64) >> 32) as usize
    }

    pub(super) fn shuffle(&mut self, players: &mut [usize]) {
        for last in 1..players.len() {
            players.swap(last, self.below(last + 1));
        }
    }
}

/// How often each pair of players has met.
#[derive(Clone)]
pub(super) struct Meetings {
    players: usize,
    /// For each two players, the index of their count. Under a symmetry, pairs share one.
    classes: Vec<u32>,
    counts: Vec<u32>,
}

impl Meetings {
    pub(super) fn none(players: usize) -> Self {
        Self::in_classes(players, |one, other| one * players + other)
    }

    /// `class` is asked with the lower player first, and must be below the square of `players`.
    pub(super) fn in_classes(players: usize, class: impl Fn(usize, usize) -> usize) -> Self {
        let pairs = (0..players).flat_map(|one| (0..players).map(move |other| (one, other)));
        let classes = pairs.map(|(one, other)| class(one.min(other), one.max(other)) as u32);
        Self {
            players,
            classes: classes.collect(),
            counts: vec![0; players * players],
        }
    }

    pub(super) fn have_met(&self, one: usize, other: usize) -> bool {
        self.counts[self.class(one, other)] > 0
    }

    fn class(&self, one: usize, other: usize) -> usize {
        self.classes[one * self.players + other] as usize
    }

    /// Counts the meetings at a table, and returns how many of them are repeats.
    pub(super) fn add_table(&mut self, table: &[usize]) -> usize {
        let mut repeats = 0;
        for (seat, &player) in table.iter().enumerate() {
            for &other in &table[..seat] {
                repeats += usize::from(self.join(player, &[other]) > 0);
            }
        }
        repeats
    }

    /// Returns what the meetings add to the cost.
    fn join(&mut self, player: usize, others: &[usize]) -> i64 {
        let meet = |&other: &usize| {
            let class = self.class(player, other);
            self.counts[class] += 1;
            cost_after(self.counts[class] - 1)
        };
        others.iter().map(meet).sum()
    }

    /// Takes those meetings back, and returns what that saves.
    fn leave(&mut self, player: usize, others: &[usize]) -> i64 {
        let part = |&other: &usize| {
            let class = self.class(player, other);
            self.counts[class] -= 1;
            cost_after(self.counts[class])
        };
        others.iter().map(part).sum()
    }
}

fn cost_after(earlier_meetings: u32) -> i64 {
    i64::from(earlier_meetings > 0) * REPEAT + i64::from(earlier_meetings)
}

/// What so many `meetings` cost if they are spread evenly over all pairs of the `players`.
pub(super) fn least_cost(players: usize, meetings: usize) -> i64 {
    let pairs = players * (players - 1) / 2;
    let costs = (0..meetings).map(|meeting| cost_after((meeting / pairs) as u32));
    costs.sum()
}

/// Rounds that are still to be played. Each lists its players table by table, and then those who
/// sit out.
pub(super) struct Search {
    rounds: Vec<Vec<usize>>,
    seats: usize,
    /// How many of a round's players are at its tables.
    seated: usize,
    meetings: Meetings,
    cost: i64,
    /// Who may sit out in place of another, since their turn would not come otherwise.
    is_spare: Vec<bool>,
    /// For each round and player, the count of swaps until which they stay.
    stays_until: Vec<Vec<usize>>,
    swaps: usize,
    work: usize,
    dice: Dice,
}

#[derive(Clone, Copy)]
struct Swap {
    round: usize,
    places: [usize; 2],
    added_cost: i64,
}

/// The best rounds that a search came by.
pub(super) struct Found {
    pub(super) cost: i64,
    pub(super) rounds: Vec<Vec<usize>>,
}

impl Search {
    /// `meetings` are those from before these `rounds`.
    pub(super) fn new(rounds: Vec<Vec<usize>>, seats: usize, mut meetings: Meetings) -> Self {
        let players = meetings.players;
        let seated = players - players % seats;
        let mut cost = 0;
        for table in rounds.iter().flat_map(|round| round.chunks_exact(seats)) {
            for (seat, &player) in table.iter().enumerate() {
                cost += meetings.join(player, &table[..seat]);
            }
        }
        Self {
            stays_until: vec![vec![0; players]; rounds.len()],
            is_spare: vec![false; players],
            rounds,
            seats,
            seated,
            meetings,
            cost,
            swaps: 0,
            work: 0,
            dice: Dice::default(),
        }
    }

    /// Lets it choose who sits out among those whose turn it could as well be, as long as some of
    /// them need not.
    pub(super) fn choosing_who_sits_out(mut self, due: &[usize]) -> Self {
        for &player in due {
            self.is_spare[player] = true;
        }
        for &player in self.rounds.iter().flat_map(|round| &round[self.seated..]) {
            self.is_spare[player] = false;
        }
        self
    }

    /// Stops at the `least_cost` that there can be, or once it has weighed about `most_work` swaps.
    pub(super) fn run(mut self, least_cost: i64, most_work: usize) -> Found {
        let mut best = self.found();
        while self.cost > least_cost && self.work < most_work {
            if let Some(swap) = self.choose(best.cost.min(self.cost)) {
                if swap.added_cost > 0 && self.cost < best.cost {
                    best = self.found();
                }
                self.make(swap);
            }
            self.swaps += 1;
        }
        match self.cost < best.cost {
            true => self.found(),
            false => best,
        }
    }

    fn found(&self) -> Found {
        Found {
            cost: self.cost,
            rounds: self.rounds.clone(),
        }
    }

    /// The first swap that gains, or else the least bad. One that beats the `record` is never tabu.
    fn choose(&mut self, record: i64) -> Option<Swap> {
        let all_seats = self.rounds.len() * self.seated;
        let start = self.dice.below(all_seats);
        let (mut best, mut weighed) = (None::<Swap>, 0);
        for seat in (start..all_seats).chain(0..start) {
            let (round, place) = (seat / self.seated, seat % self.seated);
            self.work += 1;
            if !self.meets_someone_again(round, place) {
                continue;
            }
            let swaps = self.best_swap_from(round, place, record).into_iter();
            best = best
                .into_iter()
                .chain(swaps)
                .min_by_key(|swap| swap.added_cost);
            weighed += 1;
            if weighed == MOST_SEATS_WEIGHED || best.is_some_and(|swap| swap.added_cost < 0) {
                break;
            }
        }
        best
    }

    fn meets_someone_again(&self, round: usize, place: usize) -> bool {
        let player = self.rounds[round][place];
        let count = |&other| self.meetings.counts[self.meetings.class(player, other)];
        self.table_mates(round, place).iter().map(count).max() > Some(1)
    }

    fn best_swap_from(&mut self, round: usize, place: usize, record: i64) -> Option<Swap> {
        let (player, mates) = (self.rounds[round][place], self.table_mates(round, place));
        let saved = self.meetings.leave(player, &mates);
        let last = match self.is_spare[player] {
            true => self.meetings.players,
            false => self.seated,
        };
        let own_table = self.table_of(place);
        let start = self.dice.below(last);
        let mut best = None::<Swap>;
        for other_place in (start..last).chain(0..start) {
            if own_table.contains(&other_place) {
                continue;
            }
            let added_cost = self.cost_of_swap(player, &mates, round, other_place) - saved;
            let stays = |player: usize| self.stays_until[round][player] > self.swaps;
            let is_tabu = stays(player) || stays(self.rounds[round][other_place]);
            if best.is_none_or(|best| added_cost < best.added_cost)
                && (!is_tabu || self.cost + added_cost < record)
            {
                let places = [place, other_place];
                best = Some(Swap {
                    round,
                    places,
                    added_cost,
                });
            }
        }
        self.meetings.join(player, &mates);
        self.work += last;
        best
    }

    /// What it would cost for `player`, who has left their `mates`, to swap with the one at `place`.
    /// The swap is made and taken back, since under a symmetry its meetings may repeat each other.
    fn cost_of_swap(&mut self, player: usize, mates: &[usize], round: usize, place: usize) -> i64 {
        let (other, others_mates) = (self.rounds[round][place], self.table_mates(round, place));
        let meetings = &mut self.meetings;
        let saved = meetings.leave(other, &others_mates);
        let added = meetings.join(other, mates) + meetings.join(player, &others_mates);
        meetings.leave(player, &others_mates);
        meetings.leave(other, mates);
        meetings.join(other, &others_mates);
        added - saved
    }

    fn make(&mut self, swap: Swap) {
        let Swap { round, places, .. } = swap;
        let players = places.map(|place| self.rounds[round][place]);
        for side in 0..2 {
            let mates = self.table_mates(round, places[side]);
            self.meetings.leave(players[side], &mates);
            self.meetings.join(players[1 - side], &mates);
            let stay = SHORTEST_STAY + self.dice.below(SHORTEST_STAY + 1);
            self.stays_until[round][players[side]] = self.swaps + stay;
        }
        if places[1] >= self.seated {
            self.is_spare.swap(players[0], players[1]);
        }
        self.rounds[round].swap(places[0], places[1]);
        self.cost += swap.added_cost;
    }

    /// The places at the same table, which are none for one who sits out.
    fn table_of(&self, place: usize) -> std::ops::Range<usize> {
        let first = place - place % self.seats;
        first..self.seated.min(first + self.seats)
    }

    fn table_mates(&self, round: usize, place: usize) -> arrayvec::ArrayVec<usize, 3> {
        let others = self.table_of(place).filter(|&other| other != place);
        others.map(|other| self.rounds[round][other]).collect()
    }
}

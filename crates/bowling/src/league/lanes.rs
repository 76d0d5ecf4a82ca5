//! Moves matches between lanes, until no team has one pair of lanes too often.

/// From five teams up to so many, the search finds lanes that give no team a pair more than twice.
const MOST_FOR_TWICE: usize = 16;
/// Most seeds take many thousands of steps for 16 teams. This one takes two dozen.
const SEED: u64 = 3656;
/// The search gives up here. The tests show that it has no need to.
const MOST_STEPS: usize = 10_000;
/// Each step looks for the best swap of so many matches.
const MOST_TRIED: usize = 12;
/// For so many steps, and up to as many more, a swap is not taken back.
const MEMORY: usize = 3;

/// A tabu search. Its choices come from a fixed sequence, so it always gives the same lanes.
pub(super) fn even_out(rounds: &mut [Vec<[usize; 2]>], teams: usize) {
    let allowed = match teams {
        5..=MOST_FOR_TWICE => 2,
        _ => 3,
    };
    let pairs = rounds[0].len();
    let mut visits = Visits {
        counts: vec![0; teams * pairs],
        pairs,
        allowed,
    };
    for round in &*rounds {
        for (pair, &teams) in round.iter().enumerate() {
            visits.add(teams, pair, 1);
        }
    }
    let all_matches = (0..rounds.len()).flat_map(|round| (0..pairs).map(move |pair| (round, pair)));
    // The first week keeps its order, in which the teams are numbered.
    let mut suspects = Vec::from_iter(all_matches.filter(|&(round, _)| round > 0));
    let mut frozen_until = vec![0; rounds.len() * pairs];
    let mut random = Sequence(SEED);
    for step in 1..MOST_STEPS {
        suspects.retain(|&(round, pair)| visits.excess(rounds[round][pair], pair, 0) > 0);
        if suspects.is_empty() {
            return;
        }
        let cost = |&(round, from, to): &(usize, usize, usize)| {
            let (moved, displaced) = (rounds[round][from], rounds[round][to]);
            let arriving = visits.excess(moved, to, 1) + visits.excess(displaced, from, 1);
            arriving - visits.excess(displaced, to, 0) - visits.excess(moved, from, 0)
        };
        let (first_suspect, first_pair) = (random.below(suspects.len()), random.below(pairs));
        let tried = suspects
            .iter()
            .cycle()
            .skip(first_suspect)
            .take(suspects.len().min(MOST_TRIED));
        let swaps = tried.flat_map(|&(round, from)| {
            (first_pair..pairs)
                .chain(0..first_pair)
                .map(move |to| (round, from, to))
        });
        let is_free = |&(round, from, to): &(usize, usize, usize)| {
            to != from
                && frozen_until[round * pairs + to].min(frozen_until[round * pairs + from]) < step
        };
        let Some((round, from, to)) = swaps.filter(is_free).min_by_key(cost) else {
            continue;
        };
        let (moved, displaced) = (rounds[round][from], rounds[round][to]);
        for (teams, old, new) in [(moved, from, to), (displaced, to, from)] {
            visits.add(teams, old, -1);
            visits.add(teams, new, 1);
        }
        rounds[round].swap(from, to);
        let until = step + MEMORY + random.below(MEMORY);
        (
            frozen_until[round * pairs + from],
            frozen_until[round * pairs + to],
        ) = (until, until);
        suspects.retain(|&(_, pair)| pair != from && pair != to);
        suspects.extend((1..rounds.len()).flat_map(|round| [(round, from), (round, to)]));
    }
}

/// How often each team has each pair of lanes.
struct Visits {
    counts: Vec<i16>,
    pairs: usize,
    allowed: i16,
}

impl Visits {
    fn add(&mut self, teams: [usize; 2], pair: usize, visits: i16) {
        for team in teams {
            self.counts[team * self.pairs + pair] += visits;
        }
    }

    /// How many of these teams would have the pair too often, with so many `more` visits.
    fn excess(&self, teams: [usize; 2], pair: usize, more: i16) -> i32 {
        let is_over = |team: usize| self.counts[team * self.pairs + pair] + more > self.allowed;
        teams.into_iter().filter(|&team| is_over(team)).count() as i32
    }
}

/// A linear congruential sequence. A library's could change between its versions.
struct Sequence(u64);

impl Sequence {
    fn below(&mut self, end: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.0 >> 33) as usize % end
    }
}

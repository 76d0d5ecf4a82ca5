//! Moves matches between lanes, until no team has one pair of lanes too often.

/// Up to so many teams, the search soon finds lanes that give no team a pair more than twice.
const MOST_FOR_TWICE: usize = 16;
/// Four teams have no such lanes, so the search must be able to give up.
const MOST_STEPS: usize = 200_000;
/// For so many steps, and up to as many more, a swap is not taken back.
const MEMORY: usize = 4;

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
    let mut random = Sequence(1);
    for step in 1..MOST_STEPS {
        suspects.retain(|&(round, pair)| visits.excess(rounds[round][pair], pair, 0) > 0);
        if suspects.is_empty() {
            return;
        }
        let (round, from) = suspects[random.below(suspects.len())];
        let (moved, matches) = (rounds[round][from], &rounds[round]);
        let cost = |to: usize| {
            let arriving = visits.excess(moved, to, 1) + visits.excess(matches[to], from, 1);
            arriving - visits.excess(matches[to], to, 0) - visits.excess(moved, from, 0)
        };
        let start = random.below(pairs);
        let others = (0..pairs).map(|offset| (start + offset) % pairs);
        let free = others.filter(|&to| to != from && frozen_until[round * pairs + to] < step);
        let Some(to) = free.min_by_key(|&to| cost(to)) else {
            continue;
        };
        // A step uphill now and then leads out of a dead end.
        if cost(to) > 0 && random.below(200) > 0 {
            continue;
        }
        let displaced = matches[to];
        for (teams, old, new) in [(moved, from, to), (displaced, to, from)] {
            visits.add(teams, old, -1);
            visits.add(teams, new, 1);
        }
        rounds[round].swap(from, to);
        frozen_until[round * pairs + from] = step + MEMORY + random.below(MEMORY);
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

use std::collections::{HashMap, HashSet};

use scorekeep_bowling::league::Schedule;

#[test]
fn every_team_meets_every_other_once_before_it_meets_any_again() {
    for teams in 2..=48 {
        let schedule = Schedule::new(teams).unwrap();
        for cycle in 0..3 {
            let (mut met, mut byes) = (HashSet::new(), HashSet::new());
            for week in 1..=schedule.weeks() {
                let round = schedule.round(cycle * schedule.weeks() + week);
                let mut there = Vec::from_iter(
                    round
                        .pairs
                        .iter()
                        .flat_map(|pair| pair.teams)
                        .chain(round.bye),
                );
                there.sort();
                assert_eq!(there, Vec::from_iter(1..=teams));
                for [one, other] in round.pairs.iter().map(|pair| pair.teams) {
                    assert!(met.insert((one.min(other), one.max(other))));
                }
                byes.extend(round.bye);
            }
            assert_eq!(
                (met.len(), byes.len()),
                (teams * (teams - 1) / 2, teams * (teams % 2))
            );
        }
    }
}

#[test]
fn no_team_has_a_pair_of_lanes_more_than_twice_or_in_a_few_leagues_three_times() {
    for teams in (3..=100).chain([478, 1000]) {
        let schedule = Schedule::new(teams).unwrap();
        let mut visits = HashMap::<_, u32>::new();
        for pair in (1..=schedule.weeks()).flat_map(|week| schedule.round(week).pairs) {
            for team in pair.teams {
                *visits.entry((team, pair.lanes)).or_default() += 1;
            }
        }
        let allowed = if teams == 4 || teams > 16 && teams % 6 == 4 {
            3
        } else {
            2
        };
        assert!(
            visits.values().all(|&times| times <= allowed),
            "{teams} teams"
        );
    }
}

/// Leagues without lanes in their scores are scored by these pairs.
#[test]
fn the_pairs_never_change() {
    let pairs = |teams| {
        let schedule = Schedule::new(teams).unwrap();
        let week = |week| {
            let pairs = schedule
                .round(week)
                .pairs
                .into_iter()
                .map(|pair| pair.teams);
            let mut pairs = Vec::from_iter(
                pairs.map(|[one, other]| format!("{}{}", one.min(other), one.max(other))),
            );
            pairs.sort();
            pairs.join(" ")
        };
        Vec::from_iter((1..=schedule.weeks()).map(week)).join(", ")
    };
    assert_eq!(pairs(4), "12 34, 13 24, 14 23");
    assert_eq!(
        pairs(7),
        "12 34 56, 25 37 46, 15 24 67, 14 27 36, 17 23 45, 13 26 57, 16 35 47"
    );
}

#[test]
fn a_schedule_needs_two_teams() {
    assert!(
        [0, 1, 1001]
            .into_iter()
            .all(|teams| Schedule::new(teams).is_err())
    );
}

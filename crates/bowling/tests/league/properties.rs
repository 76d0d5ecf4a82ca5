use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use scorekeep_bowling::league::{Points, Season};

use crate::{book, rules};

/// A few scores, so that there are ties.
fn score() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&["140", "150", "150", "160", "205", "a", "a145", "i150", "v"][..])
}

/// The lines of each week, for up to five teams of up to three, who change lanes.
fn weeks() -> impl Strategy<Value = Vec<String>> {
    let team = prop::collection::vec([score(), score()], 1..=3);
    let week = (prop::collection::vec(team, 2..=5), 0..5usize);
    prop::collection::vec(week, 1..=5).prop_map(|weeks| {
        let lines = (1..).zip(weeks).map(|(week, (teams, shift))| {
            let mut lines = String::new();
            for (team, bowlers) in teams.iter().enumerate() {
                let lane = (team + shift) % teams.len() + 1;
                for (place, [one, other]) in bowlers.iter().enumerate() {
                    lines +=
                        &format!("{week} {lane} Team{team} Bowler{team}{place} {one} {other}\n");
                }
            }
            lines
        });
        lines.collect()
    })
}

const RULES: &str = "team_size 3; handicap 90%200; negative_handicap true; halves 2; points.game 1.5; points.series 2; points.bowler_game 0.25; points.bowler_series 1";

fn season(lines: &str, until: Option<u16>) -> Season {
    book(lines).season(&rules(RULES), until).unwrap()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_contested_match_gives_out_exactly_the_points_at_stake(weeks in weeks()) {
        for played in season(&weeks.concat(), None).weeks.iter().flat_map(|week| &week.matches) {
            let at_stake = 2.0 * 1.5 + 2.0 + played.teams[0].places as f64 * (2.0 * 0.25 + 1.0);
            for team in &played.teams {
                prop_assert_eq!((team.won + team.lost).to_f64(), at_stake);
            }
            let won: Points = played.teams.iter().map(|team| team.won).sum();
            let has_forfeit = played.teams.iter().any(|team| team.games.iter().any(|game| game.is_forfeit));
            match played.teams.len() == 2 && !has_forfeit {
                true => prop_assert_eq!(won.to_f64(), at_stake),
                false => prop_assert!(won.to_f64() <= at_stake),
            }
        }
    }

    #[test]
    fn stopping_after_a_week_equals_a_book_that_ends_there(weeks in weeks(), last in 1..=5usize) {
        let cut = weeks[..last.min(weeks.len())].concat();
        prop_assert_eq!(season(&weeks.concat(), Some(last as u16)), season(&cut, None));
    }

    #[test]
    fn the_order_of_the_weeks_changes_nothing(weeks in weeks()) {
        let backwards: String = weeks.iter().rev().cloned().collect();
        let (one, other) = (season(&weeks.concat(), None), season(&backwards, None));
        prop_assert_eq!((one.teams, one.bowlers, one.weeks), (other.teams, other.bowlers, other.weeks));
    }
}

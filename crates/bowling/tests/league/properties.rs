use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use scorekeep_bowling::league::{Points, Season};

use crate::{book, rules};

/// A few scores, so that there are ties.
fn score() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&["140", "150", "150", "160", "205", "a", "a145", "i150", "v"][..])
}

/// The lines of each week, for up to five teams of up to three, who change lanes. In some
/// places another bowler comes in for the second game.
fn weeks() -> impl Strategy<Value = Vec<String>> {
    let team = prop::collection::vec(([score(), score()], prop::bool::weighted(0.3)), 1..=3);
    let week = (prop::collection::vec(team, 2..=5), 0..5usize);
    prop::collection::vec(week, 1..=5).prop_map(|weeks| {
        let lines = (1..).zip(weeks).map(|(week, (teams, shift))| {
            let mut lines = String::new();
            for (team, bowlers) in teams.iter().enumerate() {
                let lane = (team + shift) % teams.len() + 1;
                let mut substitutes = String::new();
                for (place, &([one, other], changes)) in bowlers.iter().enumerate() {
                    let night = format!("{week} {lane} Team{team}");
                    let own = if changes { "_" } else { other };
                    lines += &format!("{night} Bowler{team}{place} {one} {own}\n");
                    if changes {
                        substitutes += &format!("{night} Sub{team}{place} _ {other}\n");
                    }
                }
                lines += &substitutes;
            }
            lines
        });
        lines.collect()
    })
}

const RULES: &str = "team_size 3; handicap 90%200; negative_handicap true; halves 2; position_rounds 4; points.game 1.5; points.series 2; points.bowler_game 0.25; points.bowler_series 1";

/// The same lines, for the schedule and the standings to pair.
fn without_lanes(lines: &str) -> String {
    let words = lines
        .lines()
        .map(|line| Vec::from_iter(line.splitn(3, ' ')));
    words
        .map(|words| format!("{} - {}\n", words[0], words[2]))
        .collect()
}

fn season(lines: &str, until: Option<u16>) -> Season {
    book(lines).season(&rules(RULES), until).unwrap()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 128, failure_persistence: None, ..Config::default() })]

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
    fn a_later_week_with_a_new_team_changes_no_earlier_result(weeks in weeks(), has_lanes: bool) {
        let roster = String::from_iter((0..2).map(|team| format!("roster Team{team} Bowler{team}0 150\n")));
        let lines = if has_lanes { weeks.concat() } else { without_lanes(&weeks.concat()) };
        let later = format!("{0} - Team0 Bowler00 300 300\n{0} - Team9 Bowler90 300 300", weeks.len() + 1);
        let (before, after) = (season(&(roster.clone() + &lines), None), season(&(roster + &lines + &later), None));
        prop_assert_eq!(&before.weeks[..], &after.weeks[..weeks.len()]);
    }

    #[test]
    fn a_late_match_changes_no_result_that_was_bowled_before_it(weeks in weeks(), own in 1..=3usize) {
        prop_assume!(own < weeks.len());
        // All teams are there from the first week, and two of them then put off a match.
        let first = String::from_iter((0..5).map(|team| format!("1 - Team{team} Bowler{team}0 150 150\n")));
        let (earlier, later) = (without_lanes(&weeks[1..own].concat()), without_lanes(&weeks[own + 1..].concat()));
        let (late, others): (Vec<_>, Vec<_>) = weeks[own].lines().partition(|line| line.contains("Team0") || line.contains("Team1"));
        let on_time = first + &earlier + &later + &others.join("\n");
        let rest = late.iter().filter_map(|line| line.splitn(3, ' ').last());
        let late = String::from_iter(rest.map(|rest| format!("\n{} 11 {rest} bowled={}", own + 1, weeks.len())));
        let before = season(&on_time, None);
        let after = season(&(on_time + &late), None);
        let other_weeks = |season: &Season| {
            Vec::from_iter(season.weeks.iter().filter(|week| usize::from(week.week) != own + 1).cloned())
        };
        prop_assert_eq!(other_weeks(&before), other_weeks(&after));
    }

    #[test]
    fn the_order_of_the_weeks_changes_nothing(weeks in weeks()) {
        let backwards: String = weeks.iter().rev().cloned().collect();
        let (one, other) = (season(&weeks.concat(), None), season(&backwards, None));
        prop_assert_eq!((one.teams, one.bowlers, one.weeks), (other.teams, other.bowlers, other.weeks));
    }
}

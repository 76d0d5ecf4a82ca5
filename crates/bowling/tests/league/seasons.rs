use scorekeep_bowling::league::{Basis, High, Pairing};

use crate::{notes, season, standings};

fn list(highs: &[High]) -> String {
    Vec::from_iter(
        highs
            .iter()
            .map(|high| format!("{} {}", high.name, high.pins)),
    )
    .join(", ")
}

#[test]
fn a_weeks_average_is_the_first_that_applies() {
    let season = season(
        "handicap 100%200; keep_entering_for 3",
        "roster Owls Ana 180
         1 1 Owls Ana 100 101
         1 2 Bats Ben a a
         2 1 Owls Ana 100 100
         2 2 Bats Ben 150 153
         3 1 Owls Ana a a
         3 2 Bats Ben a130 i290",
    );
    let averages = |name| {
        let nights = season.history(name).into_iter();
        Vec::from_iter(
            nights.map(|night| (night.average.value, night.average.basis, night.handicap)),
        )
    };
    use Basis::*;
    assert_eq!(
        averages("Ana"),
        [
            (180, Entering, 20),
            (180, Entering, 20),
            (100, EarlierGames, 100)
        ]
    );
    assert_eq!(
        averages("Ben"),
        [
            (120, Vacancy, 80),
            (151, FirstNight, 49),
            (151, EarlierGames, 49)
        ]
    );
    assert_eq!(season.history("Ana")[2].scores[0].to_string(), "a90");
    let ben = season.bowler("Ben").unwrap();
    assert_eq!((ben.games, ben.pins), (2, 303));
}

#[test]
fn carried_games_count_in_the_average_and_end_the_entering_one() {
    let season = season(
        "handicap 90%220; keep_entering_for 9",
        "roster Owls Ana 200 9 1350\n7 1 Owls Ana 190",
    );
    assert_eq!(season.history("Ana")[0].handicap, 63);
    assert_eq!(season.bowlers[0].average, Some(154));
    assert_eq!(standings(&season), ["1 Owls 2-0 253"]);
}

#[test]
fn a_tie_shares_the_points_and_a_whole_tie_the_place() {
    let season = season(
        "points.game 0.1; points.series 0.25",
        "1 1 Owls Ana 150 160\n1 2 Bats Ben 160 150",
    );
    assert_eq!(
        standings(&season),
        ["1 Owls 0.225-0.225 310", "1 Bats 0.225-0.225 310"]
    );
}

#[test]
fn a_bye_must_be_earned_game_by_game() {
    let lines =
        "roster Owls Ana 150\nroster Owls Ben 160\n1 1 Owls Ana 140 139\n1 1 Owls Ben 150 150";
    assert_eq!(standings(&season("", lines)), ["1 Owls 1-2 579"]);
    assert_eq!(
        standings(&season("earn_within 11", lines)),
        ["1 Owls 3-0 579"]
    );
    let with_bowlers_points = season("points.bowler_game 1; points.bowler_series 1", lines);
    assert_eq!(standings(&with_bowlers_points), ["1 Owls 5-4 579"]);
}

#[test]
fn a_forfeited_game_wins_nothing_but_its_bowlers_keep_their_scores() {
    let season = season(
        "legal_lineup 2; points.bowler_game 1",
        "roster Bats Cleo 150
         roster Bats Dev 150
         1 1 Owls Ana 300 200
         1 1 Owls Ben a 200
         1 2 Bats Cleo 145 100
         1 2 Bats Dev 130 100",
    );
    // Bats miss the first game's 280, though Cleo earns hers; 475 beats 400 in the series.
    assert_eq!(standings(&season), ["1 Owls 3-4 400", "2 Bats 2-5 475"]);
    assert_eq!(season.bowler("Ana").unwrap().pins, 500);
    assert_eq!(
        list(&season.week_highs().bowlers.scratch_game[..1]),
        "Ana 300"
    );
    assert_eq!(list(&season.week_highs().teams.scratch_series), "Bats 475");
}

#[test]
fn against_a_team_that_forfeits_every_game_the_series_must_be_earned_too() {
    let season = season(
        "",
        "roster Bats Ben 200\n1 1 Owls Ana a a\n1 2 Bats Ben 190 100",
    );
    assert_eq!(standings(&season), ["1 Bats 1-2 290", "2 Owls 0-3 0"]);
}

#[test]
fn a_place_without_a_row_is_a_vacancy_with_a_note() {
    let season = season(
        "handicap 50%200; team_size 2",
        "1 1 Owls Ana 200\n1 1 Owls Ben 200\n1 2 Bats Cleo 200",
    );
    assert_eq!(standings(&season), ["1 Owls 2-0 400", "2 Bats 0-2 360"]);
    assert_eq!(
        notes(&season),
        "`Bats` has fewer than 2 bowlers in week 1; a place without a row is a vacancy"
    );
}

#[test]
fn a_half_starts_the_points_again_even_if_its_last_week_is_missing() {
    let season = season(
        "halves 2",
        "1 1 Owls Ana 200\n1 2 Bats Ben 100\n3 1 Owls Ana 100\n3 2 Bats Ben 110",
    );
    assert_eq!(standings(&season), ["1 Bats 2-0 210", "2 Owls 0-2 300"]);
    assert_eq!(&*season.halves[0].teams[0].team, "Owls");
    assert_eq!(
        (notes(&season), &season.missing_weeks),
        ("there are no scores for week 2".into(), &vec![2])
    );
}

const FOUR_TEAMS: &str =
    "1 - Owls Ana 100\n1 - Bats Ben 190\n1 - Foxes Cleo 110\n1 - Herons Dev 180\n";

#[test]
fn in_a_position_round_first_meets_second() {
    let next = season("position_rounds 2", FOUR_TEAMS).next_week;
    assert_eq!(next.pairing, Pairing::Positions);
    assert_eq!(next.meetings[0].teams, ["Bats", "Herons"].map(Into::into));
    let lines = format!("{FOUR_TEAMS}{}", FOUR_TEAMS.replace("1 -", "2 -"));
    let season = season("position_rounds 2", &lines);
    assert_eq!(
        standings(&season),
        [
            "1 Bats 4-0 380",
            "2 Herons 2-2 360",
            "3 Foxes 2-2 220",
            "4 Owls 0-4 200"
        ]
    );
    assert!(notes(&season).contains("as the schedule for those so far says"));
}

#[test]
fn next_weeks_lanes_are_only_suggested_to_a_league_with_its_own_schedule() {
    let on_lanes = |[a, b, c, d]: [u8; 4]| {
        let lines = format!(
            "roster Owls Ana -\nroster Bats Ben -\n1 {a} Owls Ana 9\n1 {b} Bats Ben 9\n1 {c} Foxes Cleo 9\n1 {d} Herons Dev 9"
        );
        let next = season("", &lines).next_week;
        (next.pairing, next.meetings[0].lanes)
    };
    assert_eq!(on_lanes([13, 14, 15, 16]), (Pairing::Schedule, [13, 14]));
    assert_eq!(on_lanes([1, 3, 2, 4]), (Pairing::Suggested, [1, 2]));
}

#[test]
fn a_bowler_is_one_whichever_team_they_bowl_for() {
    let season = season(
        "",
        "roster Subs Kofi 170
         1 1 Owls Sam 100
         1 2 Bats Kofi 100
         2 1 Owls Ana 100
         2 2 Bats Sam 200
         3 1 Owls Ana 100
         3 2 Bats Ben 100",
    );
    let rows = season.bowlers.iter();
    let rows = rows.map(|row| {
        (
            &*row.bowler,
            row.team.as_deref().unwrap(),
            row.is_substitute,
            row.games,
        )
    });
    assert_eq!(
        Vec::from_iter(rows),
        [
            ("Kofi", "Subs", true, 1),
            ("Sam", "Owls", true, 2),
            ("Ana", "Owls", false, 2),
            ("Ben", "Bats", false, 1)
        ]
    );
    assert_eq!(season.teams.len(), 2);
}

#[test]
fn a_list_of_high_scores_has_each_bowler_once_and_only_their_own_games() {
    let season = season(
        "handicap 100%200; prizes.min_games 0",
        "roster Owls Ana 150
         roster Bats Dev 100
         1 1 Owls Ana 250 240
         1 1 Owls Ben i299 200
         1 2 Bats Cleo a280 190
         1 2 Bats Dev 190 180",
    );
    let highs = season.season_highs().bowlers;
    assert_eq!(
        list(&highs.scratch_game),
        "Ana 250, Ben 200, Cleo 190, Dev 190"
    );
    assert_eq!(list(&highs.handicap_series), "Ana 590, Dev 570");
    let improved = season
        .most_improved()
        .into_iter()
        .map(|row| (&*row.bowler, row.improvement()));
    assert_eq!(
        Vec::from_iter(improved),
        [("Ana", Some(95)), ("Dev", Some(85))]
    );
}

#[test]
fn a_name_that_appears_once_and_is_a_letter_from_another_gets_a_note() {
    let with = |name: &str| {
        let lines =
            format!("1 1 Team1 Maria 9\n2 1 Team1 Maria 9\n3 1 Team1 {name} 9\n3 2 Team2 Ben 9");
        season("", &lines)
            .notes
            .iter()
            .filter(|note| note.message.contains("one letter"))
            .count()
    };
    assert_eq!(
        ["Marie", "Mara", "Mariah", "Maira", "María"].map(with),
        [1; 5]
    );
    assert_eq!(["Marco", "Aria2", "Ariam"].map(with), [0; 3]);
}

#[test]
fn what_looks_like_a_slip_gets_a_note() {
    let notes = |lines: &str| notes(&season("", lines));
    let night = "1 1 Owls Ana 150 160\n1 1 Owls Ben 140 141\n";
    let next = night.replace("1 1 O", "2 1 O");
    assert!(notes(&format!("{night}{next}")).contains("the same scores in weeks 1 and 2"));
    assert_eq!(notes(&format!("{night}{}", next.replace("141", "142"))), "");
    assert!(notes("1 1 Owls Ana 150 160 150 160\n1 1 Owls Ben 99 98 99 98").contains("repeats"));
    assert!(notes("1 1 Owls Ana 150 17 160").contains("game 2 of `Ana` in week 1 is only 17"));
    assert_eq!(notes("1 1 Owls Ana 50 17 60"), "");
    for (one, other, is_noted) in [
        ("Ana,Reyes", "Reyes,Ana", true),
        ("Reyes", "Reyes(sub)", true),
        ("Reyes(junior)", "Reyes(the-elder)", false),
    ] {
        let notes = notes(&format!("1 1 Owls {one} 150\n2 1 Owls {other} 160"));
        assert_eq!(notes.contains("much like"), is_noted, "{notes}");
    }
}

#[test]
fn a_note_names_a_teams_missed_weeks_up_to_fifty_runs() {
    let note = |owls: &[u16], bats: &[u16]| {
        let owls = owls.iter().map(|week| format!("{week} 1 Owls Ana 100\n"));
        let bats = bats.iter().map(|week| format!("{week} 2 Bats Ben 100\n"));
        let notes = season("", &String::from_iter(owls.chain(bats))).notes;
        notes.last().unwrap().message.clone()
    };
    let few = note(&[1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 13, 14], &[2, 6, 13]);
    assert!(few.contains("in weeks 3 to 5, 7, 9 to 11, and"), "{few}");
    let many = note(&Vec::from_iter((1..200).step_by(2)), &[1, 199]);
    assert!(many.contains(" 99, 101 and 48 more, and"), "{many}");
}

//! Changes during a series, and the ways to give a handicap.

use scorekeep_bowling::league::{Place, Season, Stake};

use crate::{fault, notes, season, standings};

/// Each team's games with handicap in the last week.
fn games(season: &Season) -> Vec<Vec<i64>> {
    let teams = season
        .last_week()
        .matches
        .iter()
        .flat_map(|played| &played.teams);
    let games = teams.map(|team| {
        (0..team.games.len())
            .map(|game| team.pins(Stake::game(game)))
            .collect()
    });
    games.collect()
}

/// The first team's places in each game, such as `Ana Ben`.
fn places(season: &Season) -> Vec<String> {
    let team = &season.last_week().matches[0].teams[0];
    let name = |place, game| {
        team.starters[team.starter_in(place, game)]
            .bowler
            .as_deref()
    };
    let in_game = |game| {
        Vec::from_iter((0..team.places).map(|place| name(place, game).unwrap_or("-"))).join(" ")
    };
    (0..team.games.len()).map(in_game).collect()
}

#[test]
fn whoever_comes_in_takes_the_first_free_place_with_their_own_handicap() {
    let season = season(
        "handicap 100%200",
        "roster Owls Ana 190; roster Owls Ben 180; roster Owls Cy 170; roster Subs Dev 100; roster Subs Edda 200
         1 1 Owls Ana 100 _ _; 1 1 Owls Ben 100 100 100; 1 1 Owls Cy 100 100 _
         1 1 Owls Dev _ _ 100; 1 1 Owls Edda _ 100 100",
    );
    assert_eq!(
        places(&season),
        ["Ana Ben Cy", "Edda Ben Cy", "Edda Ben Dev"]
    );
    assert_eq!(games(&season), [[360, 350, 420]]);
    assert_eq!(season.bowler("Dev").unwrap().games, 1);
    assert_eq!(notes(&season), "");
}

#[test]
fn absentees_give_way_and_an_a_beside_bowled_games_does_so_first() {
    let seated = |lines| places(&season("team_size 3", lines));
    assert_eq!(
        seated("1 1 Owls Ana 9 9 a; 1 1 Owls Cy a a 9; 1 1 Owls Dev 9 9 9; 1 1 Owls Ben a a a"),
        ["Ana Dev Ben", "Ana Dev Ben", "Cy Dev Ben"]
    );
    assert_eq!(
        seated("1 1 Owls Ana 9 9; 1 1 Owls Ben a a; 1 1 Owls Cy 9 9; 1 1 Owls Dev _ 9"),
        ["Ana Ben Cy", "Ana Dev Cy"]
    );
    assert_eq!(
        seated("1 1 Owls Ana 9 _; 1 1 Owls Ben _ 9"),
        ["Ana - -", "Ben - -"]
    );
}

#[test]
fn of_two_who_are_still_to_come_the_absence_is_the_next_ones() {
    let season = season("team_size 1", "1 1 Owls Sam a a 200; 1 1 Owls Bob a 181 a");
    assert_eq!(places(&season), ["Bob", "Bob", "Sam"]);
}

#[test]
fn a_places_series_is_its_games_whoever_bowled_them() {
    let season = season(
        "points.game 0; points.series 0; points.bowler_series 1",
        "1 1 Owls Ana 150 _; 1 1 Owls Ben 100 100; 1 1 Owls Cy _ 151; 1 2 Bats Dev 150 150; 1 2 Bats Edda 100 101",
    );
    assert_eq!(standings(&season), ["1 Owls 1-1 501", "1 Bats 1-1 501"]);
}

#[test]
fn a_line_up_whose_places_do_not_add_up_is_refused_at_its_row() {
    for (settings, lines, place, words) in [
        (
            "",
            "1 1 Owls Ana 9 _; 1 1 Owls Ben 9 _; 1 1 Owls Cy _ 9",
            Place::Series(1, 1),
            "nobody takes",
        ),
        (
            "",
            "1 1 Owls Ana 9 9; 1 1 Owls Ben _ 9",
            Place::Series(1, 0),
            "nobody takes",
        ),
        (
            "team_size 1",
            "1 1 Owls Ana 9 9; 1 1 Owls Ben _ 9",
            Place::Series(1, 1),
            "too many for `Owls` in game 2",
        ),
        (
            "",
            "1 1 Owls Ana 9; 1 2 Bats Ben 9; 1 2 Bats Cy 9",
            Place::Series(2, 0),
            "1 of the 2 line-ups never fill",
        ),
    ] {
        let fault = fault(settings, lines);
        assert_eq!(fault.place, place, "{}", fault.error);
        assert!(fault.error.to_string().contains(words), "{}", fault.error);
    }
    let one_is_short =
        "1 1 Owls Ana 9; 1 2 Bats Ben 9; 1 2 Bats Cy 9; 1 3 Foxes Dev 9; 1 3 Foxes Edda 9";
    assert_eq!(places(&season("", one_is_short)), ["Ana -"]);
}

#[test]
fn an_absentee_or_a_vacancy_earns_no_match_point() {
    let season = season(
        "team_size 3; legal_lineup 1; earn_within 100; points.game 0; points.series 0; points.bowler_game 1; points.bowler_series 10",
        "1 1 Owls Ana 150 150; 1 1 Owls Ben a 150",
    );
    assert_eq!(standings(&season), ["1 Owls 13-23 830"]);
}

#[test]
fn written_handicaps_count_unless_the_rules_say_otherwise() {
    let lines = "1 1 Owls Ana 120 hdcp=60; 1 2 Bats Ben 160 hdcp=-4";
    for (settings, pins, words) in [
        ("", [[180], [156]], "counts as it is written"),
        ("handicap none", [[120], [160]], "are not counted"),
        (
            "handicap 100%180",
            [[180], [180]],
            "written as -4, but an average of 160 gives 20",
        ),
    ] {
        let season = season(settings, lines);
        assert_eq!(games(&season), pins);
        assert!(
            season.notes.len() == 1 && notes(&season).contains(words),
            "{}",
            notes(&season)
        );
    }
    let as_asked = season("handicap written", lines);
    assert_eq!(
        (as_asked.bowlers[0].next_handicap, &*notes(&as_asked)),
        (60, "")
    );
    assert!(notes(&season("", "1 1 Owls Ana 160 hdcp=162")).contains("past a perfect game"));
    let lacking = season(
        "handicap written",
        "1 1 Owls Ana 120 hdcp=60; 1 2 Bats Ben 160",
    );
    assert!(notes(&lacking).contains("`Ben` has no handicap written"));
}

#[test]
fn a_teams_handicap_comes_from_each_games_averages() {
    let lines = "roster Owls Ana 151; roster Owls Ben 150; roster Subs Cy 200; roster Bats Dev 160; roster Bats Edda 160
                 1 1 Owls Ana 100 100; 1 1 Owls Ben 100 _; 1 1 Owls Cy _ 100; 1 2 Bats Dev 100 100; 1 2 Bats Edda 100 100";
    for (settings, pins) in [
        ("team_handicap 90%", [[217, 200], [200, 227]]),
        (
            "team_handicap 90%; max_handicap 20",
            [[217, 200], [200, 220]],
        ),
        (
            "team_handicap 80%340; handicap 100%300",
            [[231, 200], [216, 216]],
        ),
        (
            "team_handicap 80%340; negative_handicap true",
            [[231, 192], [216, 216]],
        ),
    ] {
        assert_eq!(games(&season(settings, lines)), pins, "{settings}");
    }
    let against = |bats: &str| {
        games(&season(
            "team_handicap 90%",
            &format!("roster Bats Cy 300; 1 1 Owls Ana 100; 1 1 Owls Ben 100; {bats}"),
        ))
    };
    assert_eq!(against("1 2 Bats Cy forfeit"), [[200], [0]]);
    assert_eq!(
        against("1 2 Bats Cy forfeit; 1 2 Bats Dev 100"),
        [[380], [0]]
    );
    assert_eq!(
        games(&season("team_handicap 90%", "1 1 Owls Ana 100")),
        [[100]]
    );
}

#[test]
fn percentages_are_exact_and_drop_their_fractions() {
    let lines = "roster Owls Ana 155; 1 1 Owls Ana a";
    let season = season("handicap 66.67%200; absentee_less 10%", lines);
    let night = &season.history("Ana")[0];
    assert_eq!(
        (night.handicap, &*night.scores[0].to_string()),
        (30, "a139")
    );
    assert_eq!(crate::rules("handicap 66.66%200").handicap_of(155), 29);
}

//! What befalls a season: late matches, forfeits, adjustments, comings and goings, and prizes.

use scorekeep_bowling::league::{Adjustment, Highs, Pairing, Place, Rules, Season};

use crate::{book, fault, notes, rules, season, standings};

/// Each is `WEEK TEAM WON LOST PINS`.
fn adjusted(settings: &str, adjustments: &[&str]) -> Rules {
    let keys = ["week", "team", "won", "lost", "pins"];
    let read =
        |words: &&str| Adjustment::from_texts(keys.into_iter().zip(words.split(' '))).unwrap();
    let mut rules = rules(settings);
    rules.adjustments = adjustments.iter().map(read).collect();
    rules
}

/// Such as `11 Owls Bats, bye Foxes`.
fn next(season: &Season) -> String {
    let meetings = season.next_week.meetings.iter();
    let meetings = meetings.map(|each| format!("{} {}", each.lanes[0], each.teams.join(" ")));
    let byes = season
        .next_week
        .byes
        .iter()
        .map(|team| format!("bye {team}"));
    Vec::from_iter(meetings.chain(byes)).join(", ")
}

/// A week in which these teams, of one bowler each, take the lanes from 11 and the first bowls best.
fn week(number: u16, teams: &str) -> String {
    let line = |(at, team)| {
        format!(
            "{number} {} {team} {team}1 {}\n",
            11 + at,
            200 - 10 * at - number
        )
    };
    (0u16..).zip(teams.split(' ')).map(line).collect()
}

#[test]
fn a_late_match_counts_in_its_own_week_with_the_averages_of_its_day() {
    let lines = "1 1 Owls Ana 100; 2 1 Owls Ana 190 bowled=3; 3 1 Owls Ana 120; 4 1 Owls Ana 100";
    let averages = |season: &Season| {
        Vec::from_iter(
            season
                .history("Ana")
                .iter()
                .map(|night| night.average.value),
        )
    };
    assert_eq!(averages(&season("", lines)), [100, 110, 100, 136]);
    let second = book(lines).season(&rules(""), Some(2)).unwrap();
    assert_eq!(
        (averages(&second), second.teams[0].pins),
        (vec![100, 110], 290)
    );
    assert_eq!(second.bowlers[0].next_average.value, 100);
    let at_odds = fault("", "2 1 Owls Ana 9 bowled=3; 2 1 Owls Ben 9 bowled=4");
    assert_eq!(at_odds.place, Place::Series(1, 0));
}

#[test]
fn a_late_match_may_have_lanes_that_others_had() {
    let lines =
        "1 1 Owls Ana 9; 1 1 Foxes Cy 9 bowled=1; 1 2 Bats Ben 8; 1 2 Herons Dev 7 bowled=1";
    let season = season("", lines);
    let met = season.weeks[0].matches.iter();
    let met = met.map(|played| format!("{} {}", played.teams[0].team, played.teams[1].team));
    assert_eq!(Vec::from_iter(met), ["Owls Bats", "Foxes Herons"]);
}

#[test]
fn one_teams_rows_may_say_when_a_match_was_bowled() {
    let with = |owls: &str| {
        let season = season(
            "",
            &format!("1 1 Owls Ana 9 {owls}; 1 2 Bats Ben 8 bowled=2; 2 1 Owls Ana 7"),
        );
        (season.weeks[0].matches[0].teams[0].bowled, notes(&season))
    };
    let (followed, apart) = (with(""), with("bowled=1"));
    assert!(followed.0 == Some(2) && followed.1.contains("as its opponent did"));
    assert!(apart.0 == Some(1) && apart.1.contains("at different times"));
    assert!(notes(&season("", "1 1 Owls Ana 9 bowled=33")).contains("only go up to week 1"));
}

#[test]
fn teams_that_are_left_without_opponents_meet_each_other() {
    let lines = week(1, "Owls Bats Foxes Herons Otters")
        + "roster Owls Owls1 -; roster Bats Bats1 - left=1";
    let next = season("", &lines).next_week;
    assert_eq!(
        (next.meetings.len(), next.byes.len(), next.pairing),
        (2, 0, Pairing::Suggested)
    );
}

#[test]
fn a_roll_off_pairs_each_divisions_winners() {
    let first = "1 1 Owls Ana 9 division=N; 1 2 Bats Ben 8 division=N; 1 3 Foxes Cy 9 division=S; 1 4 Herons Di 8 division=S";
    let second = "2 1 Owls Ana 9; 2 2 Bats Ben 7; 2 3 Foxes Cy 7; 2 4 Herons Di 9";
    let season = season("halves 1; roll_offs 3", &format!("{first}; {second}"));
    assert_eq!(next(&season), "1 Herons Foxes, bye Owls");
}

#[test]
fn an_early_match_waits_for_its_week() {
    let early = "3 1 Owls Owls1 101 bowled=1; 3 2 Bats Bats1 100 bowled=1";
    let lines = week(1, "Owls Bats Foxes Herons") + early;
    let season = season("", &lines);
    assert_eq!(
        (
            season.last_week().week,
            season.bowlers[0].next_average.value
        ),
        (1, 150)
    );
    assert!(notes(&season).contains("bowled early for week 3"));
    let asked = book(&lines).season(&rules(""), Some(3)).unwrap();
    assert_eq!(standings(&asked)[0], "1 Owls 4-0 300");
    for meets in [["3", "4"], ["Bats", "Owls"]] {
        let ahead = format!(
            "2 {} Owls Owls1 9 bowled=1; 2 {} Bats Bats1 9 bowled=1",
            meets[0], meets[1]
        );
        let next = next(&crate::season(
            "",
            &(week(1, "Owls Bats Foxes Herons") + &ahead),
        ));
        assert!(
            next.contains("Owls Bats") || next.contains("Bats Owls"),
            "{next}"
        );
    }
}

#[test]
fn a_declared_forfeit_wins_nothing_and_needs_no_scores() {
    for (bats, games) in [
        ("1 2 Bats Cy 300 300 forfeit; 1 2 Bats Dev 300 _", 2),
        ("1 2 Bats Cy forfeit", 0),
    ] {
        let lines = format!(
            "roster Owls Ana 150; roster Owls Ben 150; 1 1 Owls Ana 150 100; 1 1 Owls Ben 150 150; {bats}"
        );
        let season = season("", &lines);
        assert_eq!(standings(&season), ["1 Owls 1-2 550", "2 Bats 0-3 0"]);
        assert_eq!(
            (season.bowler("Cy").unwrap().games, &*notes(&season)),
            (games, "")
        );
    }
}

#[test]
fn an_adjustment_counts_in_its_week_and_its_half() {
    let rules = adjusted(
        "halves 4",
        &["5 owls -2.5 2.5 -9", "3 Bats 6 0 600", "9 Bats 50"],
    );
    let book = book(&(week(4, "Owls Bats") + &week(5, "Owls Bats")));
    let fourth = book.season(&rules, Some(4)).unwrap();
    assert_eq!(standings(&fourth), ["1 Bats 6-2 786", "2 Owls 2-0 196"]);
    assert!(!fourth.lacks_start && notes(&fourth).contains("no points are carried in for `Owls`;"));
    let fifth = book.season(&rules, None).unwrap();
    assert_eq!(standings(&fifth), ["1 Bats 0-2 971", "2 Owls -0.5-2.5 382"]);
    assert_eq!(fifth.teams[1].season_won.to_string(), "1.5");
    assert_eq!(&*fifth.adjustments[1].team, "Owls");
    assert!(notes(&fifth).contains("in week 9 counts once the scores reach"));

    let misspelt = book.season(&adjusted("", &["4 Owls 1", "4 Owl 1"]), None);
    assert_eq!(misspelt.unwrap_err().place, Place::Adjustment(1));
    let bare = book.season(&adjusted("", &["4 Owls 1"]), None).unwrap();
    assert!(
        bare.lacks_start && notes(&bare).contains("`adjustments` for week 3, or change the week")
    );
}

#[test]
fn a_roll_off_counts_in_averages_alone() {
    let settings = "halves 1; roll_offs 3";
    let before = week(1, "Owls Bats Foxes Herons") + &week(2, "Foxes Herons Owls Bats");
    let second = season(settings, &before);
    assert_eq!(
        (second.next_week.pairing, &*next(&second)),
        (Pairing::RollOff, "11 Owls Foxes")
    );
    let third = season(
        settings,
        &(before + "3 - Owls Owls1 100; 3 - Foxes Foxes1 110"),
    );
    assert_eq!(standings(&third), standings(&second));
    assert_eq!(third.last_week().matches[0].teams[1].won, 2.into());
    assert_eq!((third.bowlers[0].games, &*notes(&third)), (3, ""));
}

#[test]
fn an_adjustment_on_the_night_of_a_roll_off_counts_in_the_half_before() {
    let rules = adjusted("halves 1; roll_offs 2", &["2 Owls -1 1"]);
    let weeks = week(1, "Owls Bats") + &week(2, "Owls Bats");
    let season = book(&weeks).season(&rules, None).unwrap();
    let [half] = &season.halves[..] else {
        panic!("one half is over");
    };
    let owls = half.teams.iter().find(|row| &*row.team == "Owls").unwrap();
    assert_eq!((owls.won, owls.lost), (1.into(), 1.into()));
}

#[test]
fn an_adjustment_for_a_week_that_no_scores_reach_is_noted_on_every_sheet() {
    let book = book(&(week(1, "Owls Bats") + &week(2, "Owls Bats")));
    let said = |adjustment| notes(&book.season(&adjusted("", &[adjustment]), Some(1)).unwrap());
    assert!(said("61 Owls -1").contains("in week 61 counts once"));
    assert_eq!(said("2 Owls -1"), "");
}

#[test]
fn a_team_that_has_folded_is_in_no_roll_off() {
    let weeks = week(1, "Owls Bats Foxes Herons") + &week(2, "Foxes Herons Bats Otters");
    let season = season(
        "halves 1; roll_offs 3",
        &format!("roster Owls Owls1 - left=1\n{weeks}"),
    );
    let next = &season.next_week;
    assert_eq!((next.meetings.len(), next.byes.len()), (1, 0));
    assert!(next.meetings[0].teams.iter().all(|team| &**team != "Owls"));
}

#[test]
fn a_team_is_missed_only_between_its_first_week_and_its_last() {
    let weeks = [
        "Owls Bats Foxes Herons",
        "Owls Otters",
        "Owls Otters Foxes Wolves",
    ];
    let season = season(
        "",
        &String::from_iter((1..).zip(weeks).map(|(at, teams)| week(at, teams))),
    );
    assert_eq!(
        notes(&season),
        "`Foxes` has no scores in week 2, and neither wins nor loses there"
    );
}

#[test]
fn a_team_that_joins_later_is_on_no_earlier_sheet() {
    let roster = "roster Owls Owls1 -; roster Bats Bats1 -\n";
    let weeks = String::from_iter((1..=3).map(|at| week(at, "Owls Bats")));
    let with = book(&format!(
        "{roster}roster Foxes Foxes1 -\n{weeks}{}",
        week(4, "Owls Bats Foxes")
    ));
    let without = book(&format!("{roster}{weeks}"));
    assert_eq!(
        with.season(&rules(""), Some(2)),
        without.season(&rules(""), Some(2))
    );
    let third = with.season(&rules(""), Some(3)).unwrap();
    assert_eq!(
        (third.teams.len(), &*next(&third)),
        (2, "11 Bats Owls, bye Foxes")
    );
}

#[test]
fn next_weeks_lanes_are_the_leagues_own_and_for_the_teams_that_remain() {
    let first = week(1, "Owls Bats Foxes Herons");
    let after = |later: u16, roster: &str| {
        let weeks = String::from_iter((2..2 + later).map(|at| week(at, "Owls Bats Foxes")));
        next(&season("", &format!("{first}{weeks}{roster}")))
    };
    let postponed = next(&season("", &(first.clone() + &week(2, "Owls Bats"))));
    assert!(
        postponed.starts_with("11 ") && postponed.contains(", 13 "),
        "{postponed}"
    );
    assert!(after(2, "").contains("Herons"));
    for folded in [after(3, ""), after(0, "roster Herons Herons1 - left=1")] {
        assert!(
            !folded.contains("Herons") && folded.contains("bye"),
            "{folded}"
        );
    }
    assert!(after(0, "roster Otters Uma -; roster Wolves Vic -").contains(", 15 "));
}

#[test]
fn each_division_has_its_own_places_and_position_round() {
    let season = season(
        "position_rounds 2",
        "1 1 Owls Ana 100 division=N; 1 2 Foxes Cy 190 division=S; 1 3 Bats Ben 150 division=n; 1 4 Herons Dev 120 division=S",
    );
    assert_eq!(
        standings(&season),
        [
            "1 Bats 2-0 150",
            "2 Owls 0-2 100",
            "1 Foxes 2-0 190",
            "2 Herons 0-2 120"
        ]
    );
    assert_eq!(next(&season), "1 Bats Owls, 3 Foxes Herons");
    let doubtful = crate::season(
        "",
        "1 1 Owls Ana 9 division=N; 1 2 Bats Ben 9; 2 1 Owls Ana 9 division=S",
    );
    assert!(
        notes(&doubtful).contains("`N`, which came first")
            && notes(&doubtful).contains("`Bats` has no division")
    );
}

/// The names in each list, in the order of the prizes.
fn lists(highs: &Highs) -> Vec<String> {
    let averages = Vec::from_iter(highs.average.iter().map(|high| &*high.name)).join(" ");
    let others = [&highs.scratch_series, &highs.scratch_game];
    let others = others.map(|list| Vec::from_iter(list.iter().map(|high| &*high.name)).join(" "));
    [averages].into_iter().chain(others).collect()
}

#[test]
fn a_prize_takes_enough_games_but_a_weeks_list_holds_everyone() {
    let lines = "roster Subs Sam 100; 1 1 Owls Ana 150; 2 1 Owls Ana 150; 3 1 Owls Sam 290";
    for (settings, names) in [
        ("", "Ana"),
        ("prizes.min_games 1", "Sam Ana"),
        ("prizes.min_games 3/4", ""),
    ] {
        let season = season(settings, lines);
        assert_eq!(lists(&season.season_highs().bowlers), [names; 3]);
        assert_eq!(
            season.most_improved().len(),
            usize::from(names.contains("Sam"))
        );
        assert_eq!(lists(&season.week_highs().bowlers), ["", "Sam", "Sam"]);
    }
    assert_eq!(
        season("", "roster Owls Ana - 24 3600; 9 1 Owls Ana 9 9 9").games_for_a_prize,
        18
    );
}

#[test]
fn with_one_prize_each_the_next_best_move_up_in_each_group_too() {
    let lines = "1 1 Owls A 200 200 group=F; 1 1 Owls B 200 201 group=M; 1 1 Owls C 190 190 group=F; 1 1 Owls D 180 180 group=F
                 1 2 Bats E 170 170 group=F; 1 2 Bats F 160 160; 1 2 Bats G 100 210; 1 2 Bats H 150 150";
    assert_eq!(
        lists(&season("", lines).season_highs().bowlers),
        ["B A C", "B A C", "G B A"]
    );
    let highs = season("prizes.one_each true", lines).season_highs();
    assert_eq!(lists(&highs.bowlers), ["B A C", "D E F", "G H"]);
    assert_eq!(lists(&highs.teams), ["", "Owls Bats", ""]);
    assert_eq!(&*highs.groups[0].name, "F");
    assert_eq!(lists(&highs.groups[0].highs), ["A C D", "E", ""]);
}

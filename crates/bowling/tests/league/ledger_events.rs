//! Ledgers of untidy seasons: matches out of turn, byes, forfeits, and teams that come and go.

use scorekeep_bowling::league::ledger::{Id, Ledger, Spot, WrittenWeek};

use crate::book;
use crate::ledgers::{adjustment, ledger, shown};

/// The teams are numbered as they are listed. The league has lanes 11 to 14.
const FOUR_TEAMS: &str = "
    roster Owls Ana 150
    roster Bats Ben 150
    roster Foxes Cleo 150
    roster Moles Dev 150
    1 11 Owls Ana 160
    1 12 Bats Ben 150
    1 13 Foxes Cleo 140
    1 14 Moles Dev 130";

fn four_teams() -> Ledger {
    let mut ledger = ledger(FOUR_TEAMS);
    ledger.rules.insert("handicap".into(), "100%200".into());
    ledger
}

fn start_week(ledger: &mut Ledger) -> &mut WrittenWeek {
    let week = ledger.audit().next_week().unwrap();
    let number = week.number;
    ledger.put_week(week);
    let mut weeks = ledger.weeks.iter_mut();
    weeks.find(|week| week.number == number).unwrap()
}

/// Gives each of these teams' empty scores the same pins.
fn bowl(week: &mut WrittenWeek, teams: &[Id], pins: &str) {
    for line_up in week
        .line_ups
        .iter_mut()
        .filter(|it| teams.contains(&it.team))
    {
        let scores = line_up.series.iter_mut().flat_map(|it| &mut it.scores);
        scores
            .filter(|it| it.is_empty())
            .for_each(|it| *it = pins.into());
    }
}

/// Such as `Owls 2 Bats 0`.
fn results(ledger: &Ledger, week: u16) -> Vec<String> {
    let season = ledger.audit().season(week).unwrap();
    let matches = season.last_week().matches.iter().map(|played| {
        let teams = played
            .teams
            .iter()
            .map(|it| format!("{} {}", it.team, it.won));
        Vec::from_iter(teams).join(" ")
    });
    matches.collect()
}

fn lanes(week: &WrittenWeek) -> String {
    Vec::from_iter(week.line_ups.iter().map(|it| &*it.lane)).join(" ")
}

#[test]
fn a_postponed_match_holds_nothing_up_and_its_scores_change_no_week_since() {
    let mut ledger = four_teams();
    let week = start_week(&mut ledger);
    let [late, others] = [[0, 1], [2, 3]].map(|pair| pair.map(|at| week.line_ups[at].team));
    week.line_ups[..2]
        .iter_mut()
        .for_each(|it| it.postponed = true);
    bowl(week, &others, "150");
    assert_eq!(ledger.audit().outstanding()[0].teams, late);

    let week = start_week(&mut ledger);
    assert_eq!(lanes(week), "11 12 13 14");
    bowl(week, &[1, 2, 3, 4], "150");
    let third = results(&ledger, 3);

    for line_up in &mut ledger.weeks[1].line_ups[..2] {
        (line_up.postponed, line_up.bowled) = (false, Some(3));
    }
    bowl(&mut ledger.weeks[1], &late[..1], "300");
    let audit = ledger.audit();
    assert_eq!((audit.last_week(), audit.unfinished()), (Some(3), None));
    assert_eq!(audit.outstanding()[0].unfinished.unwrap().empty, 1);
    assert_eq!(results(&ledger, 2).len(), 1, "half a match is no bye");

    bowl(&mut ledger.weeks[1], &late, "20");
    assert_eq!((results(&ledger, 2).len(), results(&ledger, 3)), (2, third));
}

#[test]
fn lanes_that_stood_empty_between_the_others_are_used_before_any_beyond_them() {
    let mut ledger = ledger(&FOUR_TEAMS.replace(" 13 ", " 15 ").replace(" 14 ", " 16 "));
    assert_eq!(lanes(&ledger.audit().next_week().unwrap()), "11 12 15 16");
    ledger.merge(&book("roster Herons Edda -\nroster Otters Femi -"), None);
    assert_eq!(
        lanes(&ledger.audit().next_week().unwrap()),
        "11 12 13 14 15 16"
    );
}

#[test]
fn a_week_that_is_all_postponed_is_passed_over() {
    let mut ledger = four_teams();
    let line_ups = &mut start_week(&mut ledger).line_ups;
    line_ups.iter_mut().for_each(|it| it.postponed = true);
    assert_eq!(ledger.audit().last_week(), Some(1));
    let week = start_week(&mut ledger);
    assert_eq!((week.number, &*lanes(week)), (3, "11 12 13 14"));
}

#[test]
fn a_match_that_is_bowled_early_waits_for_its_week_and_keeps_its_pair() {
    let mut ledger = four_teams();
    let mut early = ledger.audit().with_match(3, &[1, 2], Some(1));
    bowl(&mut early, &[1, 2], "200");
    ledger.put_week(early);
    assert_eq!(ledger.audit().last_week(), Some(1));

    bowl(start_week(&mut ledger), &[1, 2, 3, 4], "150");
    let season = ledger.audit().season(2).unwrap();
    assert_eq!(season.history("Ana")[1].average.value, 180);

    let week = start_week(&mut ledger);
    assert_eq!((week.number, &*lanes(week)), (3, "11 12 13 14"));
    bowl(week, &[3, 4], "150");
    let mut results = results(&ledger, 3).into_iter();
    assert!(results.any(|it| it.contains("Owls") && it.contains("Bats")));
}

#[test]
fn a_match_that_is_added_gets_the_free_lanes_or_else_names_its_opponents() {
    let mut ledger = four_teams();
    let week = start_week(&mut ledger);
    let teams = Vec::from_iter(week.line_ups.drain(..2).map(|it| it.team));
    assert_eq!(
        lanes(&ledger.audit().with_match(2, &teams, None)),
        "13 14 11 12"
    );

    let named = crate::ledgers::ledger(
        "roster Foxes Cleo -\nroster Moles Dev -\n1 Bats Owls Ana 150\n1 Owls Bats Ben 160",
    );
    let week = named.audit().with_match(1, &[1, 2], None);
    let opponents = Vec::from_iter(week.line_ups.iter().filter_map(|it| it.opponent));
    assert_eq!(opponents, [4, 3, 2, 1]);
}

#[test]
fn a_bye_waits_for_no_scores_until_it_has_one() {
    let mut ledger = ledger("1 1 Owls Ana 150 150\n1 2 Bats Ben 160 160\n1 - Foxes Cleo 170 170");
    ledger.weeks[0].line_ups[2].series[0].scores[1].clear();
    assert_eq!(ledger.audit().unfinished().unwrap().empty, 1);
    ledger.weeks[0].line_ups[2].series[0].scores[0].clear();
    assert_eq!(results(&ledger, 1), ["Owls 0 Bats 3"]);
}

#[test]
fn a_forfeit_needs_no_scores_and_no_bowlers() {
    let mut ledger = four_teams();
    let line_ups = &mut ledger.weeks[0].line_ups;
    (line_ups[0].forfeit, line_ups[2].forfeit) = (true, true);
    line_ups[0].series[0].scores[0].clear();
    line_ups[2].series.clear();
    assert_eq!(results(&ledger, 1), ["Owls 0 Bats 2", "Foxes 0 Moles 0"]);
}

#[test]
fn a_change_in_mid_series_is_marked_and_the_starter_is_back_next_week() {
    let ledger = ledger(
        "roster Owls Ana -\nroster Owls Ben -\n1 1 Owls Ana 150 _\n1 1 Owls Ben _ 170\n1 2 Bats Cleo 160 160",
    );
    assert_eq!(
        shown(&ledger, &ledger.weeks[0])[0],
        "1 Owls: Ana 150 -, Ben - 170"
    );
    assert_eq!(results(&ledger, 1), ["Owls 1.5 Bats 1.5"]);
    let next = shown(&ledger, &ledger.audit().next_week().unwrap());
    assert!(
        next.iter().any(|line| line.ends_with("Owls: Ana _ _")),
        "{next:?}"
    );
}

#[test]
fn a_written_handicap_is_waited_for() {
    let mut ledger = ledger("1 1 Owls Ana 120\n1 2 Bats Ben 160");
    ledger.weeks[0].line_ups[0].series[0].handicap = "60".into();
    let first = ledger.audit().unfinished().unwrap().first;
    assert_eq!(
        first,
        Spot::Handicap {
            week: 1,
            team: 2,
            row: 0
        }
    );
    ledger.weeks[0].line_ups[1].series[0].handicap = "-1".into();
    assert_eq!(results(&ledger, 1), ["Owls 2 Bats 0"]);
}

#[test]
fn weeks_without_lanes_keep_their_pairs_whatever_becomes_of_the_teams() {
    let without_lanes = "1 - Owls Ana 160\n1 - Bats Ben 150\n1 - Foxes Cleo 140\n1 - Moles Dev 130";
    let mut ledger = ledger(&format!(
        "{without_lanes}\n{}",
        without_lanes.replace("1 -", "2 -")
    ));
    let before = ledger.audit().season(2).unwrap().weeks;
    ledger.merge(&book("roster Herons Edda 150"), None);
    ledger.teams.rotate_left(2);
    ledger.rules.insert("position_rounds".into(), "2".into());
    assert_eq!(ledger.audit().season(2).unwrap().weeks, before);
}

#[test]
fn a_file_without_lanes_leaves_a_week_its_own_and_makes_up_what_was_postponed() {
    let mut ledger = four_teams();
    for line_up in &mut ledger.weeks[0].line_ups[..2] {
        line_up.postponed = true;
        line_up.series[0].scores[0].clear();
    }
    bowl(start_week(&mut ledger), &[1, 2, 3, 4], "150");
    let second = results(&ledger, 2);
    let changes = ledger.merge(&book("1 - Owls Ana 100\n1 - Bats Ben 250"), None);
    assert_eq!(
        (changes.made_up_weeks, changes.replaced_weeks),
        (vec![1], vec![])
    );
    assert_eq!(results(&ledger, 1), ["Owls 0 Bats 2", "Foxes 2 Moles 0"]);
    assert_eq!(results(&ledger, 2), second);
}

#[test]
fn whoever_has_left_is_in_no_new_week_and_not_in_the_next_season() {
    let mut ledger = four_teams();
    ledger.add_bowler("Edda", Some(1));
    (ledger.bowlers[0].left, ledger.teams[3].left) = (Some(1), Some(1));
    let week = ledger.audit().next_week().unwrap();
    let lines = shown(&ledger, &week).join("; ");
    assert!(
        lines.contains("Owls: Edda _") && !lines.contains("Moles"),
        "{lines}"
    );
    assert_eq!(lanes(&week), "11 12 ");

    ledger.bowlers[4].entering = "111".into();
    ledger
        .adjustments
        .push(adjustment(&[("week", "1"), ("won", "1")]));
    let next = ledger.audit().next_season(1).unwrap();
    let bowlers = next
        .bowlers
        .iter()
        .map(|it| (&*it.name, it.team, &*it.entering));
    assert_eq!(
        Vec::from_iter(bowlers),
        [
            ("Ben", Some(2), "150"),
            ("Cleo", Some(3), "140"),
            ("Dev", None, "130"),
            ("Edda", Some(1), "111")
        ]
    );
    assert_eq!(
        (next.teams.len(), next.weeks.len(), next.adjustments.len()),
        (3, 0, 0)
    );
    assert_eq!(next.rules, ledger.rules);
    assert_eq!(lanes(&next.audit().next_week().unwrap()), "11 12 ");
}

#[test]
fn an_adjustment_follows_its_team_to_a_new_name_and_an_empty_one_is_left_out() {
    let mut ledger = four_teams();
    ledger.adjustments = vec![
        adjustment(&[("week", "1")]),
        adjustment(&[("week", "1"), ("won", "-0.5")]),
    ];
    ledger.teams[0].name = "Night Owls".into();
    let season = ledger.audit().season(1).unwrap();
    let owls = season.teams.iter().find(|it| &*it.team == "Night Owls");
    assert_eq!(
        (owls.unwrap().won.to_f64(), season.adjustments.len()),
        (1.5, 1)
    );
}

//! Ledgers: their slips, their next weeks, and what a merge does to them.

use scorekeep_bowling::league::Score;
use scorekeep_bowling::league::ledger::{
    BowlerField, Ledger, NoNextWeek, Spot, WrittenAdjustment, WrittenLineUp, WrittenWeek,
};

use crate::{book, rules};

/// The Owls are team 1 and the Bats team 2. The bowlers are numbered as they are listed.
const TWO_WEEKS: &str = "
    roster Owls Ana 150
    roster Owls Ben 160
    roster Bats Cleo 170
    roster Bats Dev -
    roster Subs Kofi 140
    1 11 Owls Ana 150 160
    1 11 Owls Ben 170 180
    1 12 Bats Cleo 190 200
    1 12 Bats Dev a i110
    2 11 Bats Dev 120 130
    2 11 Bats Kofi 140 150
    2 12 Owls Ben 160 170
    2 12 Owls Ana 180 190";

pub fn ledger(lines: &str) -> Ledger {
    let mut ledger = Ledger::default();
    ledger.merge(&book(lines), None);
    ledger
}

fn bowler_name(ledger: &Ledger, id: Option<u32>) -> &str {
    let bowler = ledger.bowlers.iter().find(|bowler| Some(bowler.id) == id);
    bowler.map_or("Vacant", |bowler| &bowler.name)
}

/// Such as `11 Owls: Ana 150 _, Vacant v v`.
pub fn shown(ledger: &Ledger, week: &WrittenWeek) -> Vec<String> {
    let line = |line_up: &WrittenLineUp| {
        let series = line_up.series.iter().map(|series| {
            let scores = series.scores.iter();
            let scores = scores.map(|score| if score.is_empty() { "_" } else { score });
            let scores = Vec::from_iter(scores).join(" ");
            format!("{} {scores}", bowler_name(ledger, series.bowler))
        });
        let team = ledger.teams.iter().find(|team| team.id == line_up.team);
        let (team, series) = (&team.unwrap().name, Vec::from_iter(series).join(", "));
        format!("{} {team}: {series}", line_up.lane)
    };
    week.line_ups.iter().map(line).collect()
}

/// The first team's.
pub fn adjustment(values: &[(&str, &str)]) -> WrittenAdjustment {
    let mut adjustment = WrittenAdjustment::default();
    adjustment.team = 1;
    let values = values
        .iter()
        .map(|&(key, value)| (key.into(), value.into()));
    adjustment.values = values.collect();
    adjustment
}

fn score_spot(week: u16, team: u32, row: usize, game: usize) -> Option<Spot> {
    Some(Spot::Score {
        week,
        team,
        row,
        game,
    })
}

#[test]
fn a_score_is_read_however_it_is_typed() {
    for (typed, read) in [
        (" 173 ", "173"),
        ("１７３", "173"),
        ("I 173", "i173"),
        ("Ａ", "a"),
        ("a150", "a150"),
        ("V0", "v0"),
        ("\u{FEFF}", ""),
    ] {
        assert_eq!(typed.parse::<Score>().unwrap().to_string(), read);
    }
    for typed in [
        "i", "+173", "-1", "1 7", "17.0", "aa", "a-", "x150", "65536", "é",
    ] {
        assert!(typed.parse::<Score>().is_err(), "{typed}");
    }
}

#[test]
fn a_ledger_reads_a_score_as_anything_else_does() {
    for typed in ["0", "007", "300", "+173", " 173", "１７３", "65536", "1e2"] {
        let mut ledger = ledger("1 1 Owls Ana 150");
        ledger.weeks[0].line_ups[0].series[0].scores[0] = typed.into();
        let audit = ledger.audit();
        let read = audit.scorebook().series().next().map(|it| it.scores[0]);
        assert_eq!(read, typed.parse().ok(), "{typed}");
    }
}

#[test]
fn a_ledger_has_the_season_of_the_book_that_it_came_from() {
    let rules = rules("handicap 90%220; points.bowler_game 1");
    let mut ledger = ledger(TWO_WEEKS);
    ledger.set_rules(&rules);
    assert_eq!(
        Vec::from_iter(ledger.rules.keys()),
        ["handicap", "points.bowler_game"]
    );
    for week in [1, 2] {
        let own = ledger.audit().season(week).unwrap();
        let books = book(TWO_WEEKS).season(&rules, Some(week)).unwrap();
        assert_eq!((own.teams, own.weeks), (books.teams, books.weeks));
    }
}

#[test]
fn each_slip_has_its_spot() {
    let bowler = |bowler, field| Some(Spot::Bowler { bowler, field });
    type Slip = fn(&mut Ledger);
    #[rustfmt::skip]
    let slips: [(Slip, &str, Option<Spot>); _] = [
        (|it| _ = it.rules.insert("vacancy".into(), "ten".into()), "whole number", Some(Spot::Rule { key: "vacancy" })),
        (|it| it.teams[1].name = " ".into(), "a team has no name", Some(Spot::Team { team: 2 })),
        (|it| it.teams[1].name = "OWLS".into(), "two teams are called `OWLS`", Some(Spot::Team { team: 2 })),
        (|it| it.bowlers[1].name.clear(), "a bowler in a line-up has no name", bowler(2, BowlerField::Name)),
        (|it| it.bowlers[4].name = " ana".into(), "two bowlers are called `ana`", bowler(5, BowlerField::Name)),
        (|it| it.bowlers[0].entering = "15o".into(), "`15o` is not an average", bowler(1, BowlerField::Entering)),
        (|it| it.bowlers[4].entering = "301".into(), "entering average of 301", bowler(5, BowlerField::Entering)),
        (|it| it.bowlers[0].games = "+3".into(), "not a number of games", bowler(1, BowlerField::Games)),
        (|it| it.bowlers[0].pins = "9".repeat(11), "not a number of pins", bowler(1, BowlerField::Pins)),
        (|it| it.weeks[0].line_ups.clear(), "the week has no team", Some(Spot::Week { week: 1 })),
        (|it| it.weeks[0].line_ups[1].lane = "x".into(), "`x` is not a lane", Some(Spot::LineUp { week: 1, team: 2 })),
        (|it| it.weeks[0].line_ups[1].series.clear(), "nobody in it", Some(Spot::LineUp { week: 1, team: 2 })),
        (|it| it.weeks[1].line_ups[1].series[0].scores[1] = "301".into(), "more than the 300", score_spot(2, 1, 0, 1)),
        (|it| it.weeks[0].line_ups[0].series[1].scores.push("99".into()), "there is a game 3", score_spot(1, 1, 1, 2)),
        (|it| it.weeks[1].line_ups[0].series[1].bowler = Some(1), "`Ana` bowls for both", score_spot(2, 1, 1, 0)),
        (|it| _ = it.rules.insert("legal_lineup".into(), "3".into()), "a legal line-up is 3", None),
        (|it| it.weeks[0].line_ups[0].series[1].scores[1] = "-".into(), "`Ben`", score_spot(1, 1, 1, 1)),
        (|it| it.weeks[0].line_ups[0].series[1].handicap = "4o".into(), "`4o` is not a handicap", Some(Spot::Handicap { week: 1, team: 1, row: 1 })),
        (|it| it.adjustments.push(adjustment(&[("week", "1"), ("won", "x")])), "not a number of points", Some(Spot::Adjustment { index: 0, key: "won" })),
        (|it| it.adjustments.push(adjustment(&[("won", "1")])), "has no week", Some(Spot::Adjustment { index: 0, key: "week" })),
        (|it| _ = it.bowlers.pop(), "an id is unknown", None),
        (|it| it.weeks.reverse(), "out of order", None),
    ];
    for (slip, words, spot) in slips {
        let mut ledger = ledger(TWO_WEEKS);
        slip(&mut ledger);
        let audit = ledger.audit();
        let mistake = audit.season(2).unwrap_err();
        assert!(mistake.to_string().contains(words), "{mistake}");
        assert_eq!(mistake.spot, spot, "{mistake}");
        assert_eq!(audit.next_week(), Err(NoNextWeek::Mistaken(mistake)));
    }
}

#[test]
fn a_week_counts_once_it_and_all_before_it_are_finished() {
    let mut ledger = ledger(TWO_WEEKS);
    ledger.weeks[1].line_ups[1].series[1].scores = Vec::new();
    let audit = ledger.audit();
    let open = audit.unfinished().unwrap();
    assert_eq!(
        (open.week, open.empty, Some(open.first)),
        (2, 2, score_spot(2, 1, 1, 0))
    );
    assert_eq!((audit.errors(), audit.last_week()), (&[][..], Some(1)));
    assert_eq!(
        audit.season(2).unwrap_err().to_string(),
        "week 2 does not count yet"
    );
    assert_eq!(audit.next_week(), Err(NoNextWeek::Unfinished(2)));
    let so_far = audit.season_so_far().unwrap().unwrap();
    assert_eq!(so_far.last_week().matches[0].teams.len(), 1);

    ledger.weeks[0].line_ups[0].series[0].scores[1].clear();
    let audit = ledger.audit();
    assert_eq!(
        (audit.unfinished().unwrap().empty, audit.last_week()),
        (1, None)
    );
}

#[test]
fn a_line_up_waits_for_the_opponent_that_it_names() {
    let mut ledger = ledger("1 Bats Owls Ana 150\n1 Owls Bats Ben 160");
    ledger.weeks[0].line_ups[1].series[0].scores[0].clear();
    assert_eq!(ledger.audit().season_so_far(), Ok(None));
}

#[test]
fn the_first_week_follows_the_schedule_of_the_teams_that_have_bowlers() {
    let mut ledger = ledger("roster Owls Ana -\nroster Owls Ben -");
    ledger.add_team("Nobody yet");
    assert_eq!(ledger.audit().next_week(), Err(NoNextWeek::TooFewTeams));
    ledger.merge(&book("roster Bats Cleo -\nroster Foxes Dev -"), None);
    assert_eq!(
        shown(&ledger, &ledger.audit().next_week().unwrap()),
        [
            "1 Owls: Ana _ _ _, Ben _ _ _",
            "2 Bats: Cleo _ _ _, Vacant v v v",
            " Foxes: Dev _ _ _, Vacant v v v",
        ]
    );
}

#[test]
fn next_week_keeps_the_lanes_and_the_places_but_no_substitute() {
    let mut ledger = ledger(TWO_WEEKS);
    let week = ledger.audit().next_week().unwrap();
    assert_eq!(week.number, 3);
    assert_eq!(
        shown(&ledger, &week),
        ["11 Owls: Ben _ _, Ana _ _", "12 Bats: Dev _ _, Cleo _ _"]
    );
    assert_eq!(
        ledger.audit().likely_line_up(2, 1).series[0].bowler,
        Some(1)
    );

    ledger.weeks[1].number = 9999;
    assert_eq!(ledger.audit().next_week(), Err(NoNextWeek::LastWeek));
}

#[test]
fn a_merge_replaces_only_the_line_ups_that_it_has() {
    let mut ledger = ledger(TWO_WEEKS);
    let changes = ledger.merge(&book("2 11 BATS dev 121 131\n2 11 BATS Edda 141 151"), None);
    assert_eq!(
        shown(&ledger, &ledger.weeks[1]),
        [
            "12 Owls: Ben 160 170, Ana 180 190",
            "11 Bats: Dev 121 131, Edda 141 151"
        ]
    );
    assert_eq!((changes.weeks, changes.replaced_weeks), (vec![2], vec![2]));
    assert_eq!(
        (changes.new_teams, changes.new_bowlers),
        (vec![], vec!["Edda".into()])
    );
    assert_eq!(ledger.bowlers[5].team, None, "the Bats' roster lacks Edda");
}

#[test]
fn a_merge_of_what_is_there_or_over_a_fresh_week_replaces_nothing() {
    let mut ledger = ledger(TWO_WEEKS);
    let before = ledger.clone();
    let changes = ledger.merge(&book(TWO_WEEKS), None);
    assert_eq!(
        (changes.replaced_weeks, changes.changed_bowlers),
        (vec![], vec![])
    );
    assert_eq!(ledger, before);

    ledger.weeks.push(before.audit().next_week().unwrap());
    let changes = ledger.merge(&book(TWO_WEEKS), Some(3));
    assert_eq!(
        (changes.weeks, changes.replaced_weeks),
        (vec![3, 4], vec![])
    );
    assert_eq!(ledger.weeks[3].line_ups, before.weeks[1].line_ups);
}

#[test]
fn a_roster_overrides_the_ledgers() {
    let mut ledger = ledger(TWO_WEEKS);
    let changes = ledger.merge(&book("roster Bats Kofi - 3 450\nroster Subs Dev 99"), None);
    assert_eq!(
        (changes.changed_bowlers, changes.has_conflicts),
        (vec![4, 5], false)
    );
    let [.., dev, kofi] = &ledger.bowlers[..] else {
        panic!()
    };
    assert_eq!((dev.team, &*dev.entering), (None, "99"));
    assert_eq!(
        (kofi.team, &*kofi.entering, &*kofi.pins),
        (Some(2), "140", "450")
    );
}

#[test]
fn a_merge_tells_of_what_a_ledger_has_no_room_for() {
    for lines in [
        "roster Owls Ana -\nroster Bats Ana -",
        "1 1 Owls Ana 150\n1 3 Owls Ben 150",
        "1 Bats Owls Ana 150\n1 Foxes Owls Ben 150",
    ] {
        assert!(
            Ledger::default().merge(&book(lines), None).has_conflicts,
            "{lines}"
        );
    }
}

#[test]
fn a_new_id_is_free_even_beside_the_highest() {
    let mut ledger = ledger("roster Owls Ana -");
    ledger.bowlers[0].id = u32::MAX;
    ledger.add_bowler("Ben", None);
    ledger.add_bowler("Cleo", None);
    assert_eq!(ledger.audit().errors(), []);
}

#[test]
fn spellings_of_a_name_are_one_bowler_or_team() {
    let lines = "
        1 1 Zoë's O'Neil 100
        1 2 Bats Zoë 150
        2 1 ZOE\u{308}’S o’neil 120
        2 2 Bats Zoe\u{308} 170";
    let season = crate::season("", lines);
    assert_eq!((season.teams.len(), season.bowlers.len()), (2, 2));
    assert_eq!(season.bowler("O’NEIL").unwrap().pins, 220);
    assert_eq!(season.history("zoe\u{308}").len(), 2);
    assert_eq!(season.notes, []);

    let mut ledger = ledger(lines);
    let changes = ledger.merge(&book("3 1 zoë’s O’Neil 100\n3 2 Bats ZOE\u{308} 99"), None);
    assert_eq!((changes.new_teams, changes.new_bowlers), (vec![], vec![]));
}

//! New names in a book that is merged, which may be old ones in another form.

use scorekeep_bowling::league::ledger::{Alias, Ledger, Subject};
use scorekeep_bowling::league::{Score, Scorebook, Series};

/// Each is a team and its bowlers.
fn night(week: u16, line_ups: &[(&str, &[&str])]) -> Scorebook {
    let mut book = Scorebook::default();
    for (lane, (team, bowlers)) in (1..).zip(line_ups) {
        for bowler in *bowlers {
            book.add(Series::new(week, team, bowler, &[Score::Bowled(150)]).on_lane(lane));
        }
    }
    book
}

const BATS: (&str, &[&str]) = ("Bats", &["Cleo Brandt", "Bowler 1"]);

fn league() -> Ledger {
    let mut ledger = Ledger::default();
    ledger.merge(
        &night(1, &[("Owls", &["Ana Reyes", "Ben Okafor"]), BATS]),
        None,
    );
    ledger
}

/// Each as its name, its first candidate, and `?` if it is doubtful.
fn offers(book: &Scorebook) -> Vec<String> {
    let strangers = league().strangers(book).into_iter();
    let offer = strangers.map(|it| {
        let mark = if it.is_doubtful { "?" } else { "" };
        format!("{} = {}{mark}", it.name, it.candidates[0].1)
    });
    offer.collect()
}

#[test]
fn a_name_like_that_of_someone_missing_is_doubtful() {
    for name in [
        "Ana Ruiz",
        "Reyes, Ana",
        "Anna Reyes",
        "Ana Reyés",
        "A. Reyes",
        "Ana",
        "AnaReyes",
    ] {
        let book = night(2, &[("Owls", &[name, "Ben Okafor"]), BATS]);
        assert_eq!(offers(&book), [format!("{name} = Ana Reyes?")]);
    }
}

#[test]
fn a_substitute_is_not_doubtful_and_nobody_is_taken_for_one_who_bowled_beside_them() {
    let owls: [&[&str]; 2] = [
        &["Kofi Mensah", "Ben Okafor"],
        &["Ana Reyes", "Anna Reyes", "Ben Okafor"],
    ];
    let [substitute, sisters] = owls.map(|owls| offers(&night(2, &[("Owls", owls), BATS])));
    assert_eq!(
        (substitute, sisters),
        (vec!["Kofi Mensah = Ana Reyes".into()], vec![])
    );
    assert_eq!(
        offers(&night(2, &[("Owls", &["Bowler 2"])])),
        ["Bowler 2 = Ana Reyes"]
    );
}

#[test]
fn a_team_is_known_by_its_bowlers() {
    let renamed = night(2, &[("Pin Pals", &["Ana Reyes", "Ben Okafor"])]);
    assert_eq!(offers(&renamed), ["Pin Pals = Owls?"]);
    let both = night(2, &[("Pin Pals", &["Ana Ruiz", "Ben Okafor"])]);
    assert_eq!(offers(&both), ["Pin Pals = Owls?", "Ana Ruiz = Ana Reyes?"]);
    assert_eq!(offers(&night(2, &[("Moles", &["Xu"])]))[0], "Moles = Owls");
}

#[test]
fn an_alias_doubles_nobody_and_may_rename() {
    let mut ledger = league();
    let alias = |kind, name: &str, renames| Alias {
        kind,
        name: name.into(),
        id: 1,
        renames,
    };
    let aliases = [
        alias(Subject::Team, "Pin Pals", false),
        alias(Subject::Bowler, "Ana Ruiz", true),
    ];
    let book = night(2, &[("Pin Pals", &["Ana Ruiz", "Ben Okafor"]), BATS]);
    let changes = ledger.merge_knowing(&book, None, &aliases);
    assert_eq!((changes.new_teams, changes.new_bowlers), (vec![], vec![]));
    let season = ledger.audit().season(2).unwrap();
    let ana = season.bowler("Ana Ruiz").unwrap();
    assert_eq!((ana.games, ana.team.as_deref()), (2, Some("Owls")));
}

#[test]
fn a_respelt_team_is_doubtful_though_its_bowlers_are_respelt_too() {
    let mut ledger = Ledger::default();
    ledger.merge(&night(1, &[("Mike's Auto & Tire", &["Ana"]), BATS]), None);
    let book = night(2, &[("Mikes Auto and Tire", &["A. Reyes"]), BATS]);
    let team = ledger.strangers(&book).remove(0);
    assert!(team.is_doubtful && team.candidates[0].1 == "Mike's Auto & Tire");
}

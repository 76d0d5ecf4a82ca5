use scorekeep_bowling::league::Place;

use crate::{book, fault, notes, rules, season};

#[track_caller]
fn assert_fault(settings: &str, lines: &str, place: Place, words: &str) {
    let fault = fault(settings, lines);
    assert_eq!(fault.place, place, "{}", fault.error);
    assert!(fault.error.to_string().contains(words), "{}", fault.error);
}

#[test]
fn a_line_up_that_cannot_be_is_refused_at_its_row() {
    use Place::Series;
    assert_fault(
        "",
        "1 1 Owls Ana 9; 1 2 Bats Ana 9",
        Series(1, 0),
        "both `Owls` and `Bats`",
    );
    assert_fault(
        "",
        "1 1 Owls Ana 9; 1 1 Owls Ana 9",
        Series(1, 0),
        "more games than a series",
    );
    assert_fault(
        "games 2",
        "1 1 Owls Ana 9 9 9",
        Series(0, 2),
        "a series has 2",
    );
    assert_fault(
        "",
        "1 1 Owls Ana 9; 1 1 Owls Ben 9 9; 1 2 Bats Cy 9",
        Series(1, 1),
        "a series has 1",
    );
    assert_fault(
        "team_size 1",
        "1 1 Owls Ana 9; 1 1 Owls Ben 9",
        Series(1, 0),
        "one too many",
    );
    assert_fault(
        "",
        "1 1 Owls Ana 9 _ 9",
        Series(0, 1),
        "game 2 of `Ana` in week 1 is empty",
    );
    assert_fault(
        "",
        "1 1 Owls Ana 9 _; 1 2 Bats Ben 9 9",
        Series(0, 1),
        "is empty",
    );
    assert_fault("", "1 1 Owls Ana a301", Series(0, 0), "perfect game");
    assert_fault("", "0 1 Owls Ana 9", Series(0, 0), "no week 0");
}

#[test]
fn a_match_that_cannot_be_is_refused_at_its_row() {
    use Place::Series;
    assert_fault(
        "",
        "1 1 Owls Ana 9; 1 2 Bats Ben 9; 1 1 Foxes Cy 9",
        Series(2, 0),
        "third team on lanes 1 and 2",
    );
    assert_fault(
        "",
        "1 1 Owls Ana 9; 1 3 Owls Ben 9",
        Series(1, 0),
        "both lane 1 and lane 3",
    );
    assert_fault(
        "",
        "1 Bats Owls Ana 9; 1 Foxes Bats Ben 9; 1 Bats Foxes Cy 9",
        Series(0, 0),
        "names `Foxes`",
    );
    assert_fault(
        "",
        "1 Bats Owls Ana 9; 1 - Bats Ben 9",
        Series(0, 0),
        "names no opponent",
    );
    assert_fault("", "1 Bats Owls Ana 9", Series(0, 0), "has no scores");
    assert_fault("", "1 Owls Owls Ana 9", Series(0, 0), "can't meet itself");
}

#[test]
fn a_roster_that_cannot_be_is_refused_at_its_row() {
    use Place::Member;
    assert_fault(
        "",
        "roster Owls Ana 301; 1 1 Owls Ana 9",
        Member(0),
        "entering average of 301",
    );
    assert_fault(
        "",
        "roster Owls Ana - 0 450; 1 1 Owls Ana 9",
        Member(0),
        "450 pins in 0 games",
    );
    assert_fault(
        "",
        "roster Owls Ana - 3 0; 1 1 Owls Ana 9",
        Member(0),
        "0 pins in 3 games",
    );
    assert_fault(
        "",
        "roster Owls Ana -; roster Bats Ana -; 1 1 Owls Ana 9",
        Member(1),
        "both",
    );
    assert_fault(
        "legal_lineup 2",
        "1 1 Owls Ana 9",
        Place::Whole,
        "a team has 1",
    );
    assert_fault("", "roster Owls Ana 150", Place::Whole, "no scores");
}

#[test]
fn a_half_entered_week_does_not_spoil_the_weeks_before() {
    let book = book("1 1 Owls Ana 150 160\n2 1 Owls Ana 170 _");
    assert!(book.season(&rules(""), None).is_err());
    assert_eq!(book.season(&rules(""), Some(1)).unwrap().teams[0].pins, 310);
}

#[test]
fn a_team_s_totals_are_no_bowler() {
    let doubles = "1 1 Ana Ben 150 160; 1 1 Ana Cy 130 130";
    let totals = fault("", &format!("{doubles}; 1 1 Ana Ana 280 290"));
    assert!(totals.error.to_string().starts_with("the totals of `Ana`"));
    let captain = season("", &format!("{doubles}; 1 1 Ana Ana 180 190"));
    assert_eq!(captain.bowlers.len(), 3);
}

#[test]
fn an_average_that_rests_on_a_guess_or_a_slip_is_noted() {
    let said = |lines| notes(&season("handicap 90%220", lines));
    assert!(
        said("1 1 Owls Ana 150; 1 1 Owls Ben a")
            .contains("`Ben` is absent in week 1 and has no average")
    );
    assert!(said("roster Owls Ana 20; 1 1 Owls Ana 195 210").contains("an average of only 20"));
    assert!(said("roster Owls Ana - 6 145; 1 1 Owls Ana 150").contains("an average of only 24"));
    assert!(
        said("roster Owls Ana 150 6 145; 1 1 Owls Ana 70").contains("only 145 pins for 6 games")
    );
    assert_eq!(said("roster Owls Ana 110; 1 1 Owls Ana 280"), "");

    let renamed = "1 1 Owls Hill 150; 2 1 Owls Baxter 160";
    assert!(said(renamed).contains("`Baxter` is new in week 2"));
    let later = format!("{renamed}; 3 1 Owls Baxter 170");
    assert_eq!(notes(&season("handicap 90%220", &later)), "");
}

#[test]
fn a_new_team_with_another_s_bowlers_is_noted() {
    let first = "1 1 Owls Ana 150; 1 1 Owls Ben 140";
    let said = |second: &str| notes(&season("", &format!("{first}; {second}")));
    assert!(said("2 1 Hoots Ana 160; 2 1 Hoots Ben 130").contains("with the bowlers of `Owls`"));
    assert_eq!(said("2 1 Hoots Ana 160; 2 1 Hoots Cleo 130"), "");
}

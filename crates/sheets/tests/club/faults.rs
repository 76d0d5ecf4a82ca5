use crate::{read, read_with, under};

/// Each file has one fault, which starts so, and no game of its row is counted.
#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    for (file, start) in cases {
        let found = read(&file.replace(" | ", "\n"));
        assert!(
            found.faults.starts_with(start) && found.faults.lines().count() == 1,
            "{file}: {}",
            found.faults
        );
    }
}

#[test]
fn scores_that_do_not_add_up_give_both_sums() {
    let both = "the scores add up to 99000, but the game started with 100000";
    assert_refused(&[
        (
            "Game,Player,Score | 1,Ana,40000 | 1,Ben,30000 | 1,Cy,20000 | 1,Dee,9000",
            &format!("2: mismatch the game from row 2 to row 5: {both}"),
        ),
        (
            "Ana,Ben,Cy,Dee | 40,30,20,10 | 40,30,20,9",
            &format!("3: mismatch {both}"),
        ),
        (
            "Ana,Ben,Cy,Dee | 15000,5000,-5000,-16000",
            &format!("2: mismatch {both}"),
        ),
        (
            "Ana,Ben,Cy,Dee | 40.5,30000,20000,9500",
            "2: mismatch some scores are in thousands",
        ),
        (
            "players Ana, Ben, Cy, Dee | scores 40000 30000 20000 9000",
            &format!("2: mismatch {both}"),
        ),
    ]);
}

#[test]
fn a_player_is_once_in_a_game_and_in_a_round() {
    assert_refused(&[
        (
            "Game,Player,Score | 1,Ana,40 | 1,Ben,30 | 1,ANA,20 | 1,Dee,10",
            "4: illegal `ANA` is twice in one game: here, and in row 2",
        ),
        (
            "Round,Table,Player,Score | 1,1,Ana,40 | 1,1,Ben,30 | 1,1,Cy,20 | 1,1,Dee,10 | 1,2,Eve,40 | 1,2,Fay,30 | 1,2,Ben,20 | 1,2,Gus,10",
            "8: illegal `Ben` is twice in one round: here, and in row 3",
        ),
        (
            "Round,Ana,Ben,Cy,Dee | 1,40,30,20,10 | 2,40,30,20,10 | 1,10,20,30,40",
            "4: illegal `Ana` is twice in one round",
        ),
        (
            "Game,Ana,Ben,Cy,ana | 1,40,30,20,10",
            "1: illegal cell E1: `ana` has two columns",
        ),
    ]);
}

#[test]
fn a_game_has_as_many_players_as_the_rules() {
    assert_refused(&[
        (
            "Ana,Ben,Cy,Dee | 50,35,20,",
            "2: illegal the game has 3 players, but the tenhou rules are for 4",
        ),
        (
            "Game,Player,Score | 1,Ana,40 | 1,Ben,30 | 1,Cy,20 | 1,Dee,10 | 1,Eve,5",
            "2: illegal the game from row 2 to row 6: the game has 5 players",
        ),
        (
            "Game,Player,Score | 1,Ana,40 | 1,Ben, | 1,Cy,20 | 1,Dee,10",
            "3: syntax cell C3: `Ben` has no score",
        ),
    ]);
}

#[test]
fn a_cell_that_cannot_be_read_is_named() {
    assert_refused(&[
        (
            "Game,Ana,Ben,Cy,Dee | Penalty,-20,,,",
            "2: illegal cell A2: a row of penalties",
        ),
        (
            "Ana,Ben,Cy,Dee | 40,30,20,ten",
            "2: syntax cell D2: `ten` is not a score",
        ),
        (
            "Player,Score,Penalty | Eve,,8",
            "2: illegal cell C2: the penalty is in no game",
        ),
        (
            "Game,Player,Score | 1,Ana,4O | 1,Ben,30 | 1,Cy,20 | 1,Dee,10",
            "2: syntax cell C2: `4O` is not a score",
        ),
        (
            "Game,Player,Score | 1,Ana,40 | 1,,30 | 1,Cy,20 | 1,Dee,10",
            "3: syntax cell B3: the score has no player's name",
        ),
        (
            "Ana,Ben,Cy,Dee,Eve | 40,30,20,10,#N/A",
            "2: syntax cell E2: `#N/A` is the error of a formula",
        ),
        (
            "Player,Score,Penalty | Ana,40,8000 | Ben,30 | Cy,20 | Dee,10",
            "2: illegal cell C2: a penalty is 1000 at most",
        ),
        (
            "Player,Score,Penalty | Ana,40,yes | Ben,30 | Cy,20 | Dee,10",
            "2: syntax cell C2: `yes` is not a penalty",
        ),
        (
            "Player,Score,Seat | Ana,40,E | Ben,30,E | Cy,20,W | Dee,10,N",
            "3: illegal `Ben` has another player's seat",
        ),
        (
            "Ana,Ben,Cy,Dee | 99999999999999999999,30,20,10",
            "2: syntax cell A2",
        ),
    ]);
}

#[test]
fn a_file_without_games_is_refused() {
    let none = "1: syntax no games were found";
    assert_refused(&[
        ("", none),
        ("Hello, dear, world", none),
        ("Player,Games,Sum | Ana,4,61.3", none),
        ("Round,Table,Player,Score", none),
    ]);
}

#[test]
fn a_slip_that_still_adds_up_is_noted_in_a_spreadsheet_and_in_a_sheet() {
    let rows = "Player,Score,Penalty\nAna,36200\nBen,30000,500\nCy,23800\nDee,20000\n";
    let sheet = "players Ana, Ben, Cy, Dee\nscores 36200 30000 23800 20000\npenalty Ben 500\n";
    for file in [rows, sheet] {
        let notes = read_with(under("wrc-2025"), &[file.as_bytes()]).notes;
        assert!(notes.contains("2: 10000 points are missing"), "{notes}");
        assert!(notes.contains("3: a penalty of 500"), "{notes}");
        let strict = read_with(under("wrc-2025").strict(true), &[file.as_bytes()]);
        assert!(strict.faults.contains("10000 points are missing"));
    }
}

#[test]
fn a_copy_is_noted_under_another_number_and_in_another_layout() {
    let columns = "Game,Ana,Ben,Cy,Dee\n1,41200,30000,20100,8700\n";
    let pasted = read(&format!("{columns}2,41200,30000,20100,8700\n"));
    assert!(pasted.notes.contains("3: the game repeats"));
    let sheet = "players Ben, Ana, Cy, Dee\nscores 30000 41200 20100 8700\n";
    let both = read_with(under("tenhou"), &[columns.as_bytes(), sheet.as_bytes()]);
    assert!(both.notes.contains("1: the game repeats"));
}

#[test]
fn games_under_different_rules_are_noted() {
    let found = read("players A, B, C, D; rules majsoul\nend\nplayers A, B, C, E\nend\n");
    assert!(found.notes.contains("3: the game is under other rules"));
}

#[test]
fn a_tie_that_only_the_order_of_writing_breaks_is_noted() {
    let tie = |header| {
        read(&format!(
            "{header}\nAna,30000,2\nBen,30000,1\nCy,25000,3\nDee,15000,4\n"
        ))
    };
    assert!(tie("Player,Score,Rank").notes.contains("a tie goes to"));
    assert!(!tie("Player,Score,Seat").notes.contains("a tie goes to"));
}

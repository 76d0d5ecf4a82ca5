use crate::{assert_answers, assert_fits_a_terminal, assert_refuses, run};

fn strikes(count: usize, gap: &str) -> String {
    vec!["10"; count].join(gap) + "\n"
}

#[test]
fn forms_alternate_in_one_stream() {
    let input = [
        "12\n",
        &strikes(12, " "),
        "X 5/ 9-\n3\n1 2 3\n12 10 10\n",
        &strikes(10, "\n"),
        "[7]\n2\n[4, 5]\n",
    ];
    assert_answers("bowling", input.concat(), "300\n48\n6\n300\n7\n9\n");
}

#[test]
fn a_count_and_its_balls_may_each_have_brackets() {
    let input = format!("[12]\n[{}]\n", ["10"; 12].join(","));
    assert_answers("bowling", input, "300\n");
}

#[test]
fn lines_are_counted_however_they_end() {
    for ending in ["\n", "\r\n", "\r"] {
        let game = format!("(8)/ X X X X X X X X XXX # Zoë{ending}{ending}");
        let input = game.repeat(3000) + "X 78";
        assert_refuses("bowling", input, &"290\n".repeat(3000), &["line 6001"]);
    }
}

#[test]
fn frames_that_look_like_options() {
    assert_answers("bowling -- -8 --notation marks -F -/ -g", "", "18\n");
    assert_answers("bowling --x7/", "", "30\n");
}

#[test]
fn a_column_of_balls_is_one_game() {
    assert_answers("bowling", strikes(12, "\n"), "300\n");
    assert_answers("bowling", strikes(24, "\n"), "300\n300\n");
    assert_answers("bowling", "1\n".repeat(20), "20\n");
    assert_answers("bowling", "1\n4\n4\n5\nX\n", "14\n10\n");
    assert_refuses(
        "bowling",
        strikes(13, "\n"),
        "300\n",
        &["line 13", "over at line 12"],
    );
    assert_refuses(
        "bowling --keep-going",
        "3\n4\n7\n8\n1\n1\nX\n",
        "error\n10\n",
        &["line 4", "frame 2"],
    );
}

#[test]
fn a_lone_number_is_a_count_when_its_balls_follow() {
    assert_answers("bowling", "1\n7\n", "7\n");
    assert_answers("bowling", "1\n10\n1\n7\n2\n3 4\n", "10\n7\n7\n");
    assert_answers("bowling", "3\n4\n2\n5 3\n", "7\n8\n");
    assert_answers("bowling --notation pins", "1\n7\n", "8\n");
    assert_answers("bowling --notation counted", "3 1\n2\n3\n", "6\n");
}

#[test]
fn a_wrong_count_costs_one_record() {
    let short = ["12\n", &strikes(11, " ")].concat();
    assert_refuses(
        "bowling --keep-going",
        short.clone() + "X\n",
        "error\n10\n",
        &["12 balls", "has 11"],
    );
    assert_refuses(
        "bowling --keep-going",
        short + "12\n" + &strikes(12, " "),
        "error\n300\n",
        &["only 11 balls"],
    );
    assert_refuses(
        "bowling --keep-going",
        "5\n1 2 3\nX\n",
        "error\n10\n",
        &["5 balls", "has 3"],
    );
    assert_refuses(
        "bowling --notation counted",
        "22\n".to_owned() + &strikes(22, " "),
        "",
        &["1 to 21"],
    );
}

#[test]
fn an_unfinished_game_gets_a_note_or_is_refused() {
    assert!(run("bowling X X", "").errors.contains("unfinished"));
    assert_eq!(run("bowling XXXXXXXXXXXX", "").errors, "");
    assert_refuses(
        "bowling --strict",
        "XXXXXXXXXXXX\nX X\n",
        "300\n",
        &["line 2", "unfinished"],
    );
}

#[test]
fn every_stage_of_a_game_is_drawn_within_the_screen() {
    for marks in [
        "X X X X X X X X X X X X",
        "(8) / 7 2 X - / X X 9 - F G X X (7) /",
        "X X X X X X X X X (8) / (7)",
    ] {
        let balls: Vec<_> = marks.split(' ').collect();
        let stages: String = (1..=balls.len())
            .map(|thrown| balls[..thrown].join(" ") + "\n")
            .collect();
        assert_fits_a_terminal("bowling --explain", &stages);
    }
}

#[test]
fn numbers_that_are_read_as_marks_get_a_note() {
    let note = |input: &str| {
        run("bowling", input)
            .errors
            .contains("is no pin count, so the game is read as the marks")
    };
    assert!(note("3 4 -1 3 4") && note("22"));
    assert!(
        !note("90 90 90 90 90 90 90 90 90 73 5")
            && !note("3 4 10")
            && !note("3\n1 2 3")
            && !note("72 81 9")
    );
}

#[test]
fn a_slip_among_counted_balls_is_named() {
    assert_refuses(
        "bowling",
        "12\n10 10 1O\n",
        "",
        &["line 2", "`1O` is no pin count"],
    );
}

#[test]
fn each_variant_brings_its_own_ranges() {
    assert_answers(
        "bowling --variant duckpin",
        format!("30\n{}", "3 ".repeat(30)),
        "90\n",
    );
    assert_answers(
        "bowling --variant fivepin",
        format!("12\n{}", "15 ".repeat(12)),
        "450\n",
    );
    assert_answers(
        "bowling --variant current-frame",
        "10\n".to_owned() + &strikes(10, " "),
        "300\n",
    );
    assert_eq!(run("bowling --variant duckpin --no-tap 9 X", "").status, 2);
}

#[test]
fn other_variants_are_drawn_within_the_screen() {
    assert_fits_a_terminal(
        "bowling --explain --variant fivepin",
        "13/ 1023 -123 --X 2103 X X X A22 13/13",
    );
    assert_fits_a_terminal(
        "bowling --explain --variant candlepin",
        "(8)11 73 531 X --X (7)/ X X X (8)/(7)",
    );
    assert!(
        run("bowling --explain --variant fivepin -123", "")
            .output
            .contains("│- 12 3│")
    );
}

#[test]
fn a_leave_is_drawn_or_given_a_line() {
    assert!(
        run("bowling leave 7-10", "")
            .output
            .starts_with(" (7)    ·     ·   (10)\n")
    );
    assert_answers(
        "bowling leave",
        "7-10\n2 8\n",
        "●··● ··· ·· ·  7-10 is a split: the bedposts\n·●·· ··· ●· ·  2-8 is no split: the sleeper\n",
    );
}

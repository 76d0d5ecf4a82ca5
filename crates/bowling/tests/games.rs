//! Games as bowlers write them.

use scorekeep_bowling::{Code, Game, Notation};

fn game(text: &str) -> Game {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn assert_refused(text: &str, code: Code, words: &str, at_fault: &str) {
    let error = text.parse::<Game>().expect_err(text);
    assert_eq!(error.code(), code, "{text}: {error}");
    assert!(error.to_string().contains(words), "{text}: {error}");
    assert_eq!(&text[error.span().unwrap()], at_fault, "{text}: {error}");
}

#[test]
fn totals() {
    for (text, total) in [
        ("X X X X X X X X X XXX", 300),
        ("5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/5", 150),
        ("9- 9- 9- 9- 9- 9- 9- 9- 9- 9-", 90),
        ("-- -- -- -- -- -- -- -- -- --", 0),
        ("-- -- -- -- -- -- -- -- X X72", 46),
        ("-- -- -- -- -- -- -- -- -- X-/", 20),
        ("9/ 5F 5- F/ X -/ 81 X F/ X-/", 152),
        ("11 11 11 11 11 11 11 11 11 11", 20),
    ] {
        assert_eq!(
            (game(text).total(), game(text).is_complete()),
            (total, true),
            "{text}"
        );
    }
}

#[test]
fn every_spelling_is_the_same_game() {
    for text in [
        "17\n10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1",
        "17 10 7 3 9 0 10 0 8 8\n2 0 6 10 10 10 8 1",
        "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1",
        "[10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1]",
        "X|7/|9-|X|-8|8/|-6|X|X|X||81",
        "| X | 7 / | 9 - | X | - 8 | 8 / | - 6 | X | X | X | 8 | 1 |",
        "x7/9-x-88/-6xxx81",
        "x7/9-x-88/-6xxx 81",
        "X,7,/,9,-,X,-,8,8,/,-,6,X,X,X,8,1",
        "X_ 73 90 _X 08 82 06 X _ X_ X81 # league night",
        "Ｘ\u{A0}７／\t9– × −8 8/ -6 X X X8 1",
    ] {
        assert_eq!(
            game(text).to_string(),
            "X 7/ 9- X -8 8/ -6 X X X81",
            "{text}"
        );
    }
}

#[test]
fn splits_fouls_and_gutters_are_kept() {
    assert_eq!(game("s8/ ⑦2 (6)g f/").to_string(), "(8)/ (7)2 (6)G F/");
}

#[test]
fn an_unfinished_game_counts_the_bonuses_thrown() {
    for (text, total, best, running) in [
        ("X X", 30, 300, vec![None, None]),
        ("X 5/ 9-", 48, 258, vec![Some(20), Some(39), Some(48)]),
        ("X X 7", 51, 277, vec![Some(27), None, None]),
        ("3\n4 5 6", 15, 269, vec![Some(9), None]),
    ] {
        let game = game(text);
        let totals: Vec<_> = game.frames().map(|frame| frame.running_total()).collect();
        assert_eq!(
            (game.total(), game.best_possible(), totals),
            (total, best, running),
            "{text}"
        );
        assert_eq!(
            game.require_complete().unwrap_err().code(),
            Code::Unfinished
        );
    }
}

#[test]
fn the_tenth_frame_resets_its_pins() {
    for (tenth, next) in [
        ("X", Some((2, 10))),
        ("X7", Some((3, 3))),
        ("XX", Some((3, 10))),
        ("7/", Some((3, 10))),
        ("72", None),
        ("X7/", None),
    ] {
        let turn = game(&format!("X X X X X X X X X {tenth}")).turn();
        assert_eq!(
            turn.map(|turn| (turn.ball(), turn.standing())),
            next,
            "{tenth}"
        );
    }
}

#[test]
fn a_refused_ball_changes_nothing() {
    let mut played = game("X 7");
    assert!(played.roll(4).is_err());
    assert_eq!(played, game("X 7"));
}

#[test]
fn impossible_balls() {
    for (text, words, at_fault) in [
        (
            "X 78 9-",
            "frame 2: 7 then 8 is more than the 10 pins standing",
            "78",
        ),
        ("9 9", "frame 1: 9 then 9", "9"),
        ("X /5", "frame 2: `/` is a spare", "/"),
        ("X -X", "frame 2: `X` is a strike", "X"),
        ("X X X X X X X X X X56", "frame 10: 5 then 6", "56"),
        ("X X X X X X X X X XX/", "frame 10: `/`", "/"),
        ("X X X X X X X X X 54X", "the game is over", "X"),
        ("XXXXXXXXXXXX5", "the game is over", "5"),
        ("XXXXX78XXXX 81", "frame 6: 7 then 8", "78"),
        (
            "12\n10 10 10 10 10 10 10 10 10 10 10 266",
            "266 is more than",
            "266",
        ),
        (
            "12 10 10 10 10 10 10 10 10 10 10 10 11",
            "11 is more than",
            "11",
        ),
    ] {
        assert_refused(text, Code::Illegal, words, at_fault);
    }
}

#[test]
fn a_slip_does_not_shift_the_frames_after_it() {
    for (text, at_fault) in [
        ("X 7 81 9-", "81"),
        ("X|7|2|9-", "7|"),
        ("X 729 -", "729"),
        ("X X- 9-", "X-"),
        ("X XX 9-", "XX"),
        ("X||9-", "||"),
    ] {
        assert_refused(text, Code::Illegal, "frame 2:", at_fault);
    }
    assert_refused("XX 9-", Code::Illegal, "frame 1:", "XX");
    assert_refused("X|X|X|X|X|X|X|X|X|7|2", Code::Illegal, "frame 10:", "7|");
}

#[test]
fn a_count_must_hold_exactly() {
    assert_refused(
        "12\n10 10 10",
        Code::Illegal,
        "12 balls, but the game has 3",
        "12",
    );
    assert_refused(
        "2\n1 2 3",
        Code::Illegal,
        "2 balls, but the game has 3",
        "2",
    );
    assert_refused("12", Code::Illegal, "12 balls, but the game has 0", "12");
}

#[test]
fn unreadable_marks() {
    for (text, words, at_fault) in [
        ("X 7? 9-", "frame 2: `?` is not a mark", "?"),
        ("X 72? 9-", "`?` is not a mark", "?"),
        ("X (8 /", "`(8` is not a mark", "(8"),
        ("X 7_", "can only pad a strike", "_"),
        ("X 10 9-", "frame 2: among marks, `10`", "10"),
        (
            "X X X X X X X X X X 10",
            "frame 10: among marks, `10`",
            "10",
        ),
        ("XXXXXXXXXXXX!", "frame 10: `!` is not a mark", "!"),
    ] {
        assert_refused(text, Code::Syntax, words, at_fault);
    }
    for empty in ["", "[]", "| |", "# nothing"] {
        assert_eq!(empty.parse::<Game>().unwrap_err().code(), Code::Syntax);
    }
}

#[test]
fn a_negative_pin_count_is_illegal() {
    assert_eq!(
        Game::parse("3 -1", Notation::Pins).unwrap_err().code(),
        Code::Illegal
    );
    assert_eq!(
        Game::parse("3 X", Notation::Pins).unwrap_err().code(),
        Code::Syntax
    );
}

#[test]
fn a_slip_among_pin_counts_is_no_frame() {
    for (text, slip) in [
        ("3 4 12 3 4", "12"),
        ("3 4 07 3 4", "07"),
        ("81 7 2 63", "81"),
        ("[3, 4, 72]", "72"),
    ] {
        let error = text.parse::<Game>().unwrap_err();
        assert_eq!(&text[error.span().unwrap()], slip, "{error}");
    }
    for (marks, total) in [
        ("81 72 63 5", 32),
        ("81 81 81 81 81 81 81 81 81 9 1 9", 100),
    ] {
        assert_eq!(marks.parse::<Game>().unwrap().total(), total);
    }
}

use scorekeep_bowling::league::Rules;

use crate::rules;

/// The sample is never changed: users keep such files.
#[test]
fn format_1_opens_whole_and_prints_as_it_reads() {
    let expected = rules(
        "name Thursday \"Mixed\" Fours; variant duckpin; games 3; team_size 4; handicap 80%170; max_handicap 45; \
         negative_handicap true; keep_entering_for 9; absentee_less 5; vacancy 90; legal_lineup 3; earn_within 7; \
         halves 11, 22; position_rounds 11, 33; points.game 2; points.series 1.5; points.bowler_game 0.5; points.bowler_series 1",
    );
    assert_eq!(
        Rules::from_toml(include_str!("format-1.toml")).unwrap(),
        expected
    );
    for rules in [
        expected,
        Rules::default(),
        rules("name “Ｔｕｅｓ”、– \\ #1"),
    ] {
        assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), rules);
    }
}

#[test]
fn a_file_reads_as_people_type_it() {
    let typed =
        "\u{FEFF}handicap\u{A0}=\u{A0}“90% of 220”\rgames = ３ # a night\r\n[points]\rgame = 2.0";
    assert_eq!(
        Rules::from_toml(typed).unwrap(),
        rules("handicap 90%220; games 3; points.game 2")
    );
    assert_eq!(Rules::from_toml("").unwrap(), Rules::default());
}

#[test]
fn a_name_stays_as_it_is_written() {
    let name = "Tuesday “A” League（夜）、2026–27 👩\u{200D}🔧";
    for file in [
        format!("name = \"{name}\""),
        format!("name = “{name}” # ours"),
    ] {
        assert_eq!(Rules::from_toml(&file).unwrap().name.unwrap(), name);
    }
}

#[test]
fn an_error_points_at_its_key_or_value_and_says_what_would_be_right() {
    for (file, at, words) in [
        (
            "games = 3\nhandicp = 'none'",
            "handicp",
            "`handicap` is a key",
        ),
        ("game = 2", "game", "below the line [points]"),
        (
            "[points]\nvacancy = 130",
            "vacancy",
            "above the line [points]",
        ),
        ("[scoring]\ngame = 2", "scoring", "the keys are"),
        ("games = 0", "0", "from 1 to 99"),
        ("vacancy = -5", "-5", "from 0 to 450"),
        ("handicap = 90", "90", "as in `90%230`"),
        ("handicap = 90%220", "90%220", "in quotes"),
        ("halves = [16, 0]", "[16, 0]", "`0` is not"),
        (
            "negative_handicap = 'yes'",
            "'yes'",
            "neither true nor false",
        ),
        ("points.game = 0.333", "0.333", "two decimals"),
        ("lanes = 2\nformat = 2", "2", "a later scorekeep"),
    ] {
        let error = Rules::from_toml(file).unwrap_err();
        assert_eq!(&file[error.span().unwrap()], at, "{error}");
        let said = format!("{error}; {}", error.help().unwrap_or_default());
        assert!(said.contains(words), "{said}");
    }
}

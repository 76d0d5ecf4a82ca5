use scorekeep_bowling::league::{Adjustment, Rules};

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

/// This sample is never changed either.
#[test]
fn adjustments_and_prizes_open_whole_and_print_as_they_read() {
    let mut expected = rules(
        "handicap 66.67%200; team_handicap 80%600; absentee_less 10%; roll_offs 33; prizes.min_games 1/2; prizes.one_each true",
    );
    let keys = Adjustment::KEYS.iter().map(|key| key.name);
    let adjustment =
        |values: &'static str| Adjustment::from_texts(keys.clone().zip(values.split(','))).unwrap();
    expected.adjustments = [
        "8,Owls,17.5,14.5,15810,12420",
        "12,Bats,-1,,,,Dues \"unpaid\"",
    ]
    .map(adjustment)
    .into();
    assert_eq!(
        Rules::from_toml(include_str!("format-1-adjusted.toml")).unwrap(),
        expected
    );
    assert_eq!(Rules::from_toml(&expected.to_toml()).unwrap(), expected);
    let inline = Rules::from_toml(
        "adjustments = [{week = 8, team = 'Owls'}, {team = 'Bats', week = 9, pins = −5}]",
    );
    assert_eq!(
        inline.unwrap().adjustments,
        ["8,Owls", "9,Bats,,,-5"].map(adjustment)
    );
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
        ("team_handicap = '90'", "'90'", "`90%` for the difference"),
        ("absentee_less = '101%'", "'101%'", "not a percentage"),
        ("prizes.min_games = '3/2'", "'3/2'", "such as `2/3`"),
        ("adjustments = 3", "adjustments", "`[[adjustments]]`"),
        (
            "[[adjustments]]\nweek = 1\nteam = ''",
            "[[adjustments]]",
            "has no `team`",
        ),
        (
            "[[adjustments]]\nweek = 1\nwin = 1",
            "win",
            "`won` is a key",
        ),
        ("[[adjustments]]\npins = 1.5", "1.5", "not a number of pins"),
        (
            "[[adjustments]]\nweek = 1\nhalves = [9]",
            "halves",
            "above the line",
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

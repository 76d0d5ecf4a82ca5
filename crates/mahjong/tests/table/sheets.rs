use scorekeep_mahjong::Code;
use scorekeep_mahjong::riichi::table::{Game, TableRules};

fn read(sheet: &str) -> Result<Game, scorekeep_mahjong::Error> {
    Game::from_sheet(sheet, &TableRules::TENHOU)
}

#[test]
fn a_sheet_reads_the_same_however_it_is_typed() {
    let clean = "players \"Ana Reyes\", Ben, Zoë, \"Ron\"; rules majsoul\n\
        riichi Ben, Zoë; Ben ron \"Ana Reyes\" 3 30\n\
        \"Ron\" tsumo 234567m22p678s (345p) --dora 1m7z\n";
    for typed in [
        "\u{FEFF}# Thursday\r\nPLAYERS “Ana  Reyes”,Ben,\tZoë, \"Ron\",;Rules Majsoul;\r\n\r\n\
            ben RON „ana reyes“ 3 han 30 fu ; riichi BEN zoë # a quick one\r\
            \"ron\" tsumo --dora=1m '234567m 22p 678s (345p)' —dora 7z",
        "rules majsoul； players \"Ana Reyes\" Ben Zoë \"Ron\"\ndraw\nundo\n\
            riichi Ｂｅｎ； riichi ZOË； Ben　ron　\"Ana Reyes\"　３　３０\n\
            \"Ron\" tsumo 234567m, 22p, 678s (345p) --dora 1m, 7z",
    ] {
        assert_eq!(read(typed).unwrap().to_sheet(), clean);
    }
}

#[test]
fn a_fault_has_its_line_its_words_and_a_way_out() {
    #[rustfmt::skip]
    let cases = [
        ("Bem ron Cy 3 30", "Bem", "did you mean `Ben`?"),
        ("Ben ron Ana 3 30", "Ana", "`Ana Reyes`? That name goes in double quotes"),
        ("draw Ben, Xavier", "Xavier", "the players are `Ana Reyes`, `Ben`"),
        ("Ben rno Cy 3 30", "rno", "did you mean `ron`?"),
        ("richi Ben; draw Ben", "richi", "did you mean `riichi`?"),
        ("riichi Ben Ben ron Cy 3 30", "ron", "semicolon"),
        ("Ben ron Cy 3 30 Dee ron Cy 1 30", "ron", "semicolon"),
        ("riichi Ben # and then?", "riichi Ben", "a hand is one line"),
        ("riichi; draw", "riichi", "add the player's name"),
        ("Ben ron Cy", "Ben ron Cy", "add han and fu"),
        ("Ben tsumo 20/40", "20/40", "write 2000/4000"),
        ("Ben riichi, Ben ron Cy 3900", "riichi", "semicolon"),
        ("1. Ben ron Cy 3900", "1.", "label the hand"),
        ("Ben ron Cy hanemann", "hanemann", "did you mean `haneman`?"),
        ("Ben ron Cy 3 30 --dora 1m", "--dora", "leave it out"),
        ("Ben ron Cy 234567m22345p678x", "x", "suit letter"),
        ("Ben ron Cy 234567m22345p678s --seat east", "--seat", "leave it out"),
        ("Ben ron Cy 234567m22345p678s --dorra 1m", "--dorra", "did you mean --dora?"),
        ("Ben ron Cy 234567m22345p678s --dora", "--dora", "indicators"),
        ("Ben ron Cy yakuman pao", "pao", "liable"),
        ("chombo Ben, Cy", "Cy", "a line of its own"),
        ("abort four winds", "four", "after a #"),
        ("draw \"Ana Reyes", "\"Ana Reyes", "each end"),
        ("rules majsoul", "rules", "players Ana"),
    ];
    for (line, at_fault, help) in cases {
        let sheet = format!("players \"Ana Reyes\", Ben, Cy, Dee\r\n\r\n{line}\n");
        let error = read(&sheet).unwrap_err();
        assert_eq!(
            (error.code(), &sheet[error.span().unwrap()]),
            (Code::Syntax, at_fault),
            "{line}"
        );
        assert!(error.to_string().starts_with("line 3: "), "{error}");
        assert!(
            error.help().unwrap().contains(help),
            "{line}: {:?}",
            error.help()
        );
    }
}

#[test]
fn what_the_rules_refuse_is_placed_in_its_clause() {
    for (line, at_fault) in [
        ("riichi Ana, Cy; draw Ana", "Cy"),
        ("Cy ron Ana 1 30; Ana ron Ana 2 30", "Ana ron Ana 2 30"),
        ("Cy ron Ana 1 30; Dee ron Ana 1 25", "1 25"),
    ] {
        let sheet = format!("players Ana, Ben, Cy, Dee\n{line}");
        assert_eq!(&sheet[read(&sheet).unwrap_err().span().unwrap()], at_fault);
    }
}

#[test]
fn the_players_are_never_guessed() {
    for (line, code, words) in [
        (
            "players Ana Reyes, Ben, Cy",
            Code::Syntax,
            "one name or two",
        ),
        (
            "players Ana, Ben, Cy",
            Code::Illegal,
            "3 players, but the tenhou rules are for 4",
        ),
        (
            "players Ana, Ben, Cy, Dee; rules tenhou-3p",
            Code::Illegal,
            "4 players",
        ),
        (
            "players Ana, Ben, Cy, ANA",
            Code::Illegal,
            "two players are called",
        ),
        (
            "players Ana, Ben, Cy, \"\"",
            Code::Syntax,
            "player 4 has no name",
        ),
        ("players Ana, Ben, Cy, Ron", Code::Syntax, "own words"),
        (
            "players Ana, Ben, Cy, Dee; rules ema",
            Code::Syntax,
            "not a preset",
        ),
        (
            "players Ana, Ben, Cy, Dee; rules custom",
            Code::Syntax,
            "rules of its own",
        ),
        ("players Ana, Ben, Cy, Dee; draw", Code::Syntax, "no place"),
        ("draw", Code::Syntax, "must start with its players"),
    ] {
        let error = read(line).unwrap_err();
        assert_eq!(error.code(), code, "{line}");
        assert!(error.to_string().contains(words), "{line}: {error}");
    }
}

#[test]
fn a_second_line_is_not_lost_in_a_hand() {
    let mut game = read("players Ana, Ben, Cy, Dee").unwrap();
    assert!(game.play_line("draw Ana # first\ndraw Ben").is_err());
    assert!(game.play_line("# first\ndraw Ana\n").is_ok());
}

#[test]
fn every_spelling_of_a_name_is_one_player_at_a_table_and_in_a_nights_sums() {
    let mut night = scorekeep_mahjong::riichi::table::Night::default();
    for sheet in [
        "players Zoë, O'Neil, Cy, Dee\nZOE\u{308} ron O’Neil 3 30\nend",
        "players Zoe\u{308}, o’neil, Cy, Dee\nZoë ron O'Neil 3 30\nend",
    ] {
        night.add(&Game::from_sheet(sheet, &TableRules::TENHOU).unwrap());
    }
    let games = Vec::from_iter(night.sums().iter().map(|sum| (sum.name(), sum.games())));
    assert_eq!(games, [("Zoë", 2), ("Cy", 2), ("Dee", 2), ("O'Neil", 2)]);
}

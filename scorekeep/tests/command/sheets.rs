use crate::{assert_answers, assert_fits_a_terminal, assert_refuses, run};

const FRAMES: &str = "Name,1,2,3,4,5,6,7,8,9,10,Total\n";

/// The same two games, of 167 and 137, in each layout. `|` stands for the separator.
fn layouts() -> [String; 6] {
    let balls = (1..=10)
        .flat_map(|frame| (1..=2 + frame / 10).map(move |ball| format!("Frame{frame}Ball{ball}")));
    [
        "Bowler|Game\nZoë|X 7/ 9- X -8 8/ -6 X X X81\nBen|07 X X 9/ 8- 72 7/ 9- 81 81".into(),
        "Name|1|2|3|4|5|6|7|8|9|10|Total\nZoë|X|7/|9-|X|8|8/|-6|X|X|X81|167\nBen|7|X|X|9/|80|72|7/|90|81|81|137".into(),
        format!("Player|{}\nZoë|10||7|3|9|0|10|0|0|8|8|2|0|6|X|-|10||10|8|1\nBen|0|7|X||X||9|/|8|0|7|2|7.0|3|9|-|8|1|8|1|0", balls.collect::<Vec<_>>().join("|")),
        "Game|Name|Opponent Score|Score\n1|Zoë|200|167\n2|Ben|90|137".into(),
        "Zoë|10|7|3|9|0|10|0|8|8|2|0|6|10|10|10|8|1\nBen|0|7|10|10|9|1|8|0|7|2|7|3|9|0|8|1|8|1".into(),
        "Zoë: X 7/ 9- X -8 8/ -6 X X X81\nBen 07 X X 9/ 8- 72 7/ 9- 81 81 # by hand".into(),
    ]
}

#[track_caller]
fn assert_is_the_two_games(input: &[u8]) {
    let ran = run("bowling stats --csv --strict", input);
    let rows: Vec<String> = ran
        .output
        .lines()
        .skip(1)
        .map(|row| {
            row.to_lowercase()
                .split(',')
                .take(3)
                .collect::<Vec<_>>()
                .join(" ")
        })
        .collect();
    assert_eq!(
        rows,
        ["zoë 1 167", "ben 1 137"],
        "{}\n{}",
        String::from_utf8_lossy(input),
        ran.errors
    );
    assert_answers("bowling sheet --strict", input, "167\n137\n");
}

#[test]
fn each_layout_reads_the_same_however_it_is_saved() {
    for layout in layouts() {
        let csv = layout.replace('|', ",");
        let utf16 = format!("\u{FEFF}{}", layout.replace('|', "\t"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let saved: [Vec<u8>; 7] = [
            csv.clone().into(),
            layout
                .replace('|', ";")
                .replace('\n', "\r\n")
                .chars()
                .map(|latin| latin as u8)
                .collect(),
            utf16,
            csv.to_uppercase().into(),
            csv.to_lowercase().replace('\n', "\r").into(),
            format!(
                "Tuesday league, week 4\n\n{}\n,,\n",
                csv.replace('\n', "\n\n")
            )
            .into(),
            layout.replace('|', " , ").into(),
        ];
        saved
            .iter()
            .for_each(|input| assert_is_the_two_games(input));
    }
}

#[test]
fn under_a_header_the_columns_may_be_quoted_and_in_any_order() {
    for layout in &layouts()[..4] {
        let reversed = |row: &str| {
            row.rsplit('|')
                .map(|cell| format!("\"{cell}\""))
                .collect::<Vec<_>>()
                .join(",")
                + "\n"
        };
        assert_is_the_two_games(layout.lines().map(reversed).collect::<String>().as_bytes());
    }
}

#[test]
fn rows_are_counted_as_a_spreadsheet_does() {
    let ran = run(
        "bowling sheet --json",
        "\nName,Note,Score\nAna,\"two\nlines\",150\n\nBen,,160\n",
    );
    assert!(
        ran.output.starts_with(r#"{"row":3,"bowler":"Ana""#)
            && ran.output.contains(r#"{"row":5,"bowler":"Ben""#),
        "{ran:?}"
    );
}

#[test]
fn every_skipped_row_is_accounted_for() {
    let ran = run(
        "bowling sheet",
        "League\nName,Game 1,Game 2,Total\nAna,100,110,210\n\nBen,,,\nName,Game 1,Game 2,Total\nTeam total,100,110,210\n",
    );
    assert_eq!(ran.output, "100\n110\n");
    assert!(ran.errors.contains("skipped 6 rows: row 4 (empty); row 1 (title); row 2, 6 (header); row 7 (summary); row 5 (no game)"), "{ran:?}");
}

#[test]
fn a_written_score_restores_what_a_spreadsheet_changed() {
    let row = |second, total| format!("{FRAMES}Ana,9/,{second},9-,9-,9-,9-,9-,9-,9-,9-,{total}");
    assert_answers("bowling sheet --strict", row("10", "111"), "111\n");
    assert_answers("bowling sheet --strict", row("10", "84"), "84\n");
    assert_answers("bowling sheet --strict", row("2026-07-01", "108"), "108\n");
    assert_refuses(
        "bowling sheet",
        row("10", ""),
        "",
        &["cell C2", "row 2", "`X` or `1-`"],
    );
    assert_refuses(
        "bowling sheet",
        row("01-Jul", "200"),
        "",
        &["cell C2", "is a date"],
    );
}

#[test]
fn what_is_written_is_held_to_the_balls() {
    let balls = (1..=10)
        .flat_map(|frame| (1..=2).map(move |ball| format!("f{frame}b{ball}")))
        .collect::<Vec<_>>()
        .join(",");
    let sheet = |written| {
        format!(
            "Name,Frame2Score,Frame1Ball1Pins,Score,{balls}\nAna,{written},{}",
            ["8,1"; 10].join(",")
        )
    };
    assert_answers("bowling sheet --strict", sheet("18,10-Mar,90"), "90\n");
    assert_answers("bowling sheet", sheet("19,3-10,91"), "90\n");
    assert_refuses(
        "bowling sheet --strict",
        sheet("19,3-10,91"),
        "",
        &["row 2", "total is 91", "make 90", "frame 2"],
    );
    assert_refuses(
        "bowling sheet --strict",
        sheet("18,3-6-10,90"),
        "",
        &["cell C2", "leaves 2 pins"],
    );
    assert!(
        run("bowling sheet --strict --json", sheet(",,91"))
            .output
            .starts_with(r#"{"error":{"code":"mismatch","line":2"#)
    );
}

#[test]
fn bad_rows_name_their_cell() {
    for (row, words) in [
        ("X,78,X,X,X,X,X,X,X,XXX,", "cell C2: frame 2: 7 then 8"),
        ("X,,X,X,X,X,X,X,X,XXX,", "cell C2: frame 2 is empty"),
        (
            "X,X X,X,X,X,X,X,X,XXX,,",
            "cell C2: frame 2: the cell holds more",
        ),
        ("X,#N/A,X,X,X,X,X,X,X,XXX,", "cell C2: `#N/A`"),
        (",,,,,,,,,,301", "cell L2: 301 is more than the 300"),
    ] {
        assert_refuses(
            "bowling sheet --keep-going",
            format!("{FRAMES}Ana,{row}\nBen,,,,,,,,,,,150"),
            "error\n150\n",
            &[words],
        );
    }
}

#[test]
fn a_layout_that_cannot_be_told_names_the_option_that_settles_it() {
    assert_refuses(
        "bowling sheet",
        "Who,Lane,Pts\nAna,7,150\n",
        "",
        &["`Who`, `Lane`, `Pts`", "--columns"],
    );
    assert_answers(
        "bowling sheet --columns bowler,-,score",
        "Who,Lane,Pts\nAna,7,150\n",
        "150\n",
    );
    assert_refuses(
        "bowling sheet",
        "Name,1,2,3\nAna,7,9,10\n",
        "",
        &["frames or games", "--columns"],
    );
    assert_answers(
        "bowling sheet",
        "Name,1,2,3\nAna,150,160,170\n",
        "150\n160\n170\n",
    );
    assert_refuses("bowling sheet", "", "", &["empty"]);
}

#[test]
fn statistics_join_spellings_and_leave_out_unfinished_games() {
    let ran = run(
        "bowling stats --json --handicap 90%230",
        "Name,Game,Score\nAna,,201\n ana ,,120\nANA,X X,\nANA,,149\n",
    );
    assert!(ran.output.starts_with(r#"{"bowler":"Ana","games":3,"pins":470,"average":156,"high":201,"low":120,"handicap":66,"best_series":470,"#), "{ran:?}");
    assert!(ran.errors.contains("leave out 1 unfinished game"));
}

#[test]
fn names_stay_text() {
    let sheet = "Name,Game\n=1+1,XXXXXXXXXXXX\n\x1b[2J,XXXXXXXXXXXX\n山田太郎と愉快な仲間たちのチーム,XXXXXXXXXXXX\n";
    assert!(
        run("bowling stats --csv", sheet)
            .output
            .contains("\n'=1+1,")
    );
    assert_fits_a_terminal("bowling stats --handicap 90%230", sheet);
    assert_fits_a_terminal("bowling sheet --explain", sheet);
}

#[test]
fn without_a_header_a_short_game_is_still_a_game() {
    let first = "Ana: X 7/ 9- X -8 8/ -6 X X X81\n";
    assert_answers(
        "bowling sheet",
        format!("{first}Bo: 9- 8-\nLane 17\nCy: 180\nDi,10,10\n"),
        "167\n17\n180\n30\n",
    );
    assert_refuses(
        "bowling sheet",
        format!("{first}Cy,10,9,5,3\n"),
        "167\n",
        &["row 2", "frame 2"],
    );
    assert_refuses(
        "bowling sheet",
        format!("Bo: X 77 9-\n{first}"),
        "",
        &["row 1", "frame 2"],
    );
}

#[test]
fn what_sums_up_games_is_no_game() {
    let rows = "Ana,1,100\nAna,Total,100\nTotal Pins,,100\nHandicap (90%),,30\nSubtotal,,100\nAverage Joe,1,110\n";
    assert_answers(
        "bowling sheet",
        format!("Name,Game,Score\n{rows}"),
        "100\n110\n",
    );
    assert_refuses(
        "bowling sheet",
        "Name,Games,Total,Average\nAna,2,280,140\n",
        "",
        &["can't be told"],
    );
}

#[test]
fn a_series_total_may_include_the_handicap() {
    let sheet = |row| format!("Name,Game 1,Game 2,Handicap,Total\nAna,{row}\n");
    assert_answers(
        "bowling sheet --strict",
        sheet("100,110,20,230"),
        "100\n110\n",
    );
    assert_answers(
        "bowling sheet --strict",
        sheet("100,110,20,250"),
        "100\n110\n",
    );
    assert_refuses(
        "bowling sheet --strict",
        sheet("100,110,20,240"),
        "",
        &["the games make 210"],
    );
    assert_refuses(
        "bowling sheet --strict",
        sheet(",,,250"),
        "",
        &["cell E2", "the games make 0"],
    );
}

#[test]
fn a_cell_beyond_the_header_gets_a_note() {
    assert!(
        run("bowling sheet", "Name,Score\nAna,150\nBo,1,50\n")
            .errors
            .contains("row 3: `50` lies beyond")
    );
}

#[test]
fn a_name_is_the_same_however_its_letters_are_stored() {
    let ran = run(
        "bowling stats --json",
        "Name,Score\nZoë,100\nZoe\u{308},110\nＺｏë,120\n",
    );
    assert!(
        ran.output.starts_with(r#"{"bowler":"Zoë","games":3,"#),
        "{ran:?}"
    );
}

#[test]
fn a_name_is_the_same_with_either_apostrophe() {
    let ran = run(
        "bowling stats --json",
        "Name,Score\nO'Neil,150\nO’Neil,160\n",
    );
    assert!(
        ran.output.starts_with(r#"{"bowler":"O'Neil","games":2,"#),
        "{ran:?}"
    );
}

#[test]
fn accents_in_csv_come_after_a_byte_order_mark() {
    let csv = |name| run("bowling stats --csv", format!("Name,Score\n{name},150\n")).output;
    assert!(csv("Zoë").starts_with("\u{FEFF}bowler,"));
    assert!(csv("Ana").starts_with("bowler,"));
}

#[test]
fn a_file_that_is_given_twice_is_read_once() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("games.csv"), "Name,Score\nAna,150\n").unwrap();
    let folder = folder.path().display();
    let ran = run(
        &format!("bowling sheet {folder}/games.csv {folder}/./games.csv"),
        "",
    );
    assert!(
        ran.output == "150\n" && ran.errors.contains("given twice"),
        "{ran:?}"
    );
}

#[test]
fn a_long_list_of_bowlers_has_each_once() {
    let rows = String::from_iter((0..2500).map(|number| format!("Ana{number},150\n")));
    for (option, headers) in [("", 3), (" --csv", 1)] {
        let output = run(
            &format!("bowling stats{option}"),
            format!("Name,Score\n{rows}"),
        )
        .output;
        assert_eq!(
            (
                output.matches("Ana").count(),
                output.matches("owler").count()
            ),
            (2500, headers)
        );
    }
}

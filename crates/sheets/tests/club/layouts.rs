use std::io::{Cursor, Write};

use crate::{read, read_with, under};

const ONE_GAME: &str = "Ana 50, Ben 10, Cy -20, Dee -40";
const TWO_GAMES: &str = "Eve 55, Ana 28, Ben 10, Dee -35, Cy -58";

#[track_caller]
fn assert_each_gives(sums: &str, files: &[&str]) {
    for file in files {
        assert_eq!(read(&file.replace(" | ", "\n")).sums(), sums, "{file}");
    }
}

#[test]
fn a_row_for_each_player() {
    assert_each_gives(
        TWO_GAMES,
        &[
            "Game,Name,Score | 1,Ana,40 | 1,Ben,30 | 1,Cy,20 | 1,Dee,10 | 2,Eve,45 | 2,Dee,25 | 2,Ana,18 | 2,Cy,12",
            "Date,Table,Name,Score | 6/10,1,Ana,40 | ,,Ben,30 | ,,Cy,20 | ,,Dee,10 | ,,Eve,45 | ,,Dee,25 | ,,Ana,18 | ,,Cy,12 | Total,2,,200",
            "Player,Score | Ana,40 | Ben,30 | Cy,20 | Dee,10 | Eve,45 | Dee,25 | Ana,18 | Cy,12",
            // In the order of the names.
            "Player,Round,Table,Points | Ana,1,A,40 | Ana,2,a,18 | Ben,01,A,30 | Cy,1,A,20 | Cy,2,A,12 | Dee,1,A,10 | Dee,2,A,25 | Eve,2,A,45",
            // With keys on first rows only, sums, one who sat out, and a round to come.
            "Autumn Open |  | Round,Table,Player,Score,Place | 1,1,Ana,40 | ,,Ben,30 | ,,Cy,20 | ,,Dee,10 | ,,Total,100 | 1,-,Eve, \
         | 2,1,Eve,45 | ,,Dee,25 | ,,Ana,18 | ,,Cy,12 | 2,1,,100 | 3,1,Ana, | 3,1,Ben, | Thanks for coming",
            "回戦,卓,名前,素点 | 1,1,Ana,４００００ | 1,1,Ben,30000点 | 1,1,Cy,20000 | 1,1,Dee,10000 | 2,1,Eve,45000 | 2,1,Dee,25000 | 2,1,Ana,18000 | 2,1,Cy,12000",
            "Game,Player,Score,,Game,Player,Score | 1,Ana,40,,2,Eve,45 | 1,Ben,30,,2,Dee,25 | 1,Cy,20,,2,Ana,18 | 1,Dee,10,,2,Cy,12",
            // Rounds start again under a title.
            "Week 1 | Round,Table,Player,Score | 1,1,Ana,40 | 1,1,Ben,30 | 1,1,Cy,20 | 1,1,Dee,10 \
         | Week 2 | 1,1,Eve,45 | 1,1,Dee,25 | 1,1,Ana,18 | 1,1,Cy,12 | Standings | Rank,Player,Score | 1,Eve,55",
        ],
    );
}

#[test]
fn a_row_for_each_game() {
    assert_each_gives(
        TWO_GAMES,
        &[
            "Date,East,Score,South,Score,West,Score,North,Score | 6 Oct,Ana,40,Ben,30,Cy,20,Dee,10 | ,Eve,45,Dee,25,Ana,18,Cy,12 | Total,,85,,55,,38,,22",
            "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4 | Ana,40,Ben,30,Cy,20,Dee,10 | Eve,45,Dee,25,Ana,18,Cy,12 | ,85,,55,,38,,22",
            "P1,P2,P3,P4,P1 score,P2 score,P3 score,P4 score | Ana,Ben,Cy,Dee,40,30,20,10 | Eve,Dee,Ana,Cy,45,25,18,12 | Ana,Ben,Cy,Eve,,,,",
            "East player,East score,East result,South player,South score,West player,West score,North player,North score \
         | Ana,40,50,Ben,30,Cy,20,Dee,10 | Eve,45,55,Dee,25,Ana,18,Cy,12",
            "日付,東家,点数,南家,点数,西家,点数,北家,点数 | 10月6日,Ana,40,Ben,30,Cy,20,Dee,10 | 10月6日,Eve,45,Dee,25,Ana,18,Cy,12",
        ],
    );
}

#[test]
fn a_column_for_each_player() {
    assert_each_gives(
        TWO_GAMES,
        &[
            "Game,Ana,Ben,Cy,Dee,Eve,Total,Notes | 1,40,30,20,10,,100 | 2,18,-,12,25,45,100,late | 3,,,,,,0 | Total,58,30,32,35,45",
            "Ana,Ben,Cy,Dee,Eve,Who paid | 40,30,20,10,x,Cy | 18,,12,25,45 | 58,30,32,35,45",
            "Leeds, Tuesday, club night | Game;Ana;Ben;Cy;Dee | 1;40;30;20;10 | Game;Eve;Dee;Ana;Cy | 2;45;25;18;12",
            "Players' cup | Game,Ana,Ben,Cy,Dee,Eve | 1,+15000,+5000,-5000,-15000, | 2,-7000,,-13000,0,20000 | ,8000,5000,-18000,-15000,20000",
        ],
    );
}

#[test]
fn scores_are_read_however_they_are_written() {
    for scores in [
        "40100;30000;29000;900",
        "40,100;30,000;29,000;900",
        "40.100;30.000;29.000;900",
        "40 100;30'000;29000.0;900,00",
        "40.1;30;29.0;.9",
        "40,1;30;29;0,9",
        "4.01E+04;3e4;28999.9999999999;900",
        "40.1k;30k;29000;900",
        "+15100;5000;4000;(24100)",
        "15.1;+5;4;▲24.1",
    ] {
        let found = read(&format!("Ana;Ben;Cy;Dee\n{scores}"));
        assert_eq!(
            found.sums(),
            "Ana 50.1, Ben 10, Cy -11, Dee -49.1",
            "{scores}"
        );
        assert_eq!(
            found.notes.contains("results already"),
            scores.contains('▲')
        );
    }
}

#[test]
fn lost_sticks_may_be_missing_in_any_unit() {
    for scores in [
        "40000,30000,29000,20000",
        "40,30,29,20",
        "10000,0,-1000,-10000",
    ] {
        let file = format!("Ana,Ben,Cy,Dee\n{scores}");
        let found = read_with(under("wrc-2025"), &[file.as_bytes()]);
        assert_eq!(found.sums(), "Ana 25, Ben 5, Cy -6, Dee -25");
    }
}

#[test]
fn the_seat_breaks_a_tie_and_a_penalty_comes_off_the_result() {
    let file = "Game,Seat,Player,Score,Penalty\n1,N,Dee,25,\n1,west,Cy,25,-2.5\n1,2,Ben,25,0\n1,東,Ana,25,8";
    assert_eq!(read(file).sums(), "Ana 27, Ben 5, Cy -17.5, Dee -25");
    let file = "South,Score,Penalty,East,Score,Penalty,West,Score,Penalty,North,Score,Penalty\nBen,25,,Ana,25,8,Cy,25,2.5,Dee,25,";
    assert_eq!(read(file).sums(), "Ana 27, Ben 5, Cy -17.5, Dee -25");
}

#[test]
fn three_play_under_rules_for_three() {
    for file in [
        "Round,Table,Player,Score\n1,1,Ana,50\n1,1,Ben,35\n1,1,Cy,20",
        "East,Score,South,Score,West,Score,North,Score\nAna,50,Ben,35,Cy,20,,",
        "Game,Ana,Ben,Cy\n1,+15000,0,-15000",
    ] {
        let found = read_with(under("tenhou-3p"), &[file.as_bytes()]);
        assert_eq!(found.sums(), "Ana 45, Ben -5, Cy -40");
        assert_eq!(found.standings.players[0].places, [1, 0, 0]);
    }
}

#[test]
fn sheets_and_spreadsheets_make_one_season() {
    let sheet = "# Tuesday\nplayers Ana, Ben, Cy, Dee\nscores 40000 30000 20000 10000\n\nplayers Ana, Ben, Cy, Fay\ndraw";
    let found = read_with(
        under("tenhou"),
        &[sheet.as_bytes(), b"Eve,Dee,ana,Cy\n45,25,18,12"],
    );
    assert_eq!(found.sums(), TWO_GAMES);
    assert!(
        found.notes.starts_with("5: the game is unfinished"),
        "{}",
        found.notes
    );
}

#[test]
fn what_is_assumed_or_left_out_gets_a_note() {
    for (file, note) in [
        (
            "Cup\nGame,Ana,Ben,Cy,Dee\n1,40,30,20,10\nTotal,40,30,20,10",
            "row 1 (title); row 2 (header); row 4 (summary)",
        ),
        (
            "Game,Ana,Ben,Cy,Dee,Eve\n1,40,30,20,10,0",
            "2: those with a score of 0",
        ),
        (
            "Player,Score,Pnealty\nAna,40\nBen,30\nCy,20\nDee,10",
            "1: column C (`Pnealty`) is not read",
        ),
        (
            "1,40,30,20,10\nGame,Ana,Ben,Cy,Dee\n1,40,30,20,10",
            "1: figures that stand above",
        ),
    ] {
        let found = read(file);
        assert_eq!(found.sums(), ONE_GAME);
        assert!(found.notes.contains(note), "{}", found.notes);
        let strictly = read_with(under("tenhou").strict(true), &[file.as_bytes()]);
        assert_eq!(strictly.faults.is_empty(), note.starts_with("row"));
    }
}

#[test]
fn a_slip_in_a_name_and_a_copy_of_a_game_get_a_note() {
    let game = "Ana,40,Ben,30,Cy,20,Dee,10\n";
    let found = read(&format!(
        "East,Score,South,Score,West,Score,North,Score\n{game}{game}Ben,40,Anna,30,Cy,20,Dee,10"
    ));
    assert!(
        found
            .notes
            .starts_with("3: the game repeats an earlier one"),
        "{}",
        found.notes
    );
    assert!(
        found
            .notes
            .contains("row 4: `Anna` appears once and is one letter from `Ana`")
    );
}

/// A workbook of sheets, each with its name and its rows as CSV.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!(r#"<table:table-cell office:value-type="float" office:value="{text}"/>"#),
        Err(_) => format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        ),
    };
    let row = |row: &str| {
        format!(
            "<table:table-row>{}</table:table-row>",
            String::from_iter(row.split(',').map(cell))
        )
    };
    let sheet = |&(name, rows): &(&str, &str)| {
        format!(
            r#"<table:table table:name="{name}">{}</table:table>"#,
            String::from_iter(rows.lines().map(row))
        )
    };
    let content = format!(
        "<office:spreadsheet>{}</office:spreadsheet>",
        String::from_iter(sheets.iter().map(sheet))
    );
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_gives_the_games_of_each_sheet() {
    let book = workbook(&[
        ("October", "Round,Ana,Ben,Cy,Dee\n1,40,30,20,10"),
        ("November", "Round,Eve,Dee,Ana,Cy\n1,45,25,18,12"),
        ("Table", "Player,Games,Score\nEve,1,55"),
    ]);
    let found = read_with(under("tenhou"), &[&book]);
    assert_eq!(found.sums(), TWO_GAMES);
    assert!(
        found
            .notes
            .contains("read 1 game from `October`, 1 game from `November`")
    );
    assert_eq!(
        read_with(under("tenhou").sheets(vec!["october".into()]), &[&book]).sums(),
        ONE_GAME
    );
}

#[test]
fn a_subtotal_is_no_game_whatever_it_is_called() {
    let found = read(
        "Game,Ana,Ben,Cy,Dee
1,+3000,+1000,-1500,-2500
2,+2000,+4000,-500,-5500
January,+5000,+5000,-2000,-8000
3,-100,+200,+300,-400
4,+700,-200,+100,-600
February,+600,0,+400,-1000
So far,+5600,+5000,-1600,-9000
Final,+100,+200,+300,-600
",
    );
    assert_eq!((found.standings.games, &*found.faults), (5, ""));
}

#[test]
fn a_player_may_be_called_uma() {
    let found = read("Game,Ana,Uma,Oka,Dee\n1,40000,30000,20000,10000\n");
    assert_eq!(found.sums(), "Ana 50, Uma 10, Oka -20, Dee -40");
}

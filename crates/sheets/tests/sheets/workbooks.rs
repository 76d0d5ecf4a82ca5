//! Workbooks that LibreOffice saved, from the typing in `libreoffice/save.py`.

use std::io::Cursor;
use std::ops::ControlFlow;

use scorekeep_sheets::{Finding, Reader};

use crate::{Found, read};

const TYPED: [&[u8]; 3] = [
    include_bytes!("libreoffice/typed.ods"),
    include_bytes!("libreoffice/typed.xlsx"),
    include_bytes!("libreoffice/typed.xls"),
];

const ODD: [&[u8]; 3] = [
    include_bytes!("libreoffice/odd.ods"),
    include_bytes!("libreoffice/odd.xlsx"),
    include_bytes!("libreoffice/odd.xls"),
];

fn odd_sheet(name: &str) -> [Found; 3] {
    ODD.map(|file| read(Reader::default().sheets(vec![name.into()]), file))
}

#[test]
fn an_error_value_is_named_where_it_would_be_read() {
    for found in odd_sheet("Errors") {
        assert_eq!(found.games, ["Cy 180", "Cy 190"]);
        let faults = Vec::from_iter(found.faults.lines().map(|fault| &fault[..13]));
        assert_eq!(faults, ["cell C2: `#DI", "cell A3: `#N/"]);
    }
}

#[test]
fn a_truth_value_is_a_yes_or_no_and_a_number_what_is_seen() {
    for found in odd_sheet("Truth") {
        assert_eq!([found.games, found.others], [["Ana 160"], ["Ana Absent"]]);
    }
}

#[test]
fn hidden_rows_and_columns_count_with_a_note() {
    for found in odd_sheet("Hidden") {
        assert_eq!(found.games.len(), 6);
        assert!(
            found.notes.contains("others: row 3\n") && found.notes.contains("others: column C\n"),
            "{found:?}"
        );
    }
}

#[test]
fn a_merged_word_stands_in_each_of_its_games() {
    for found in odd_sheet("Merged") {
        assert_eq!(found.games, ["Ben 150", "Cy 140"], "{found:?}");
        assert_eq!(
            found.others,
            [&["Ana Absent"; 3][..], &["Ben Absent"; 2]].concat()
        );
        assert!(found.notes.contains("merged over several games"));
    }
}

#[test]
fn lanes_that_became_a_date_are_restored() {
    for file in ODD {
        let mut lanes = Vec::new();
        let read = Reader::default()
            .sheets(vec!["Merged".into()])
            .read(file, |finding| {
                if let Finding::Score(entry) = finding {
                    lanes.push(entry.lane.to_string());
                }
                ControlFlow::Continue(())
            });
        read.unwrap();
        lanes.dedup();
        assert_eq!(lanes, ["3-4", "5"]);
    }
}

#[test]
fn a_protected_workbook_is_called_so() {
    // Excel wraps a protected xlsx workbook in a file of its older kind.
    let mut wrapped = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    wrapped.create_stream("EncryptedPackage").unwrap();
    for file in [
        &include_bytes!("libreoffice/protected.ods")[..],
        &wrapped.into_inner().into_inner(),
        include_bytes!("libreoffice/protected.xls"),
    ] {
        let faults = read(Reader::default(), file).faults;
        assert!(faults.contains("protected"), "{faults}");
    }
}

#[test]
fn a_written_total_restores_typed_frames() {
    for file in TYPED {
        let found = read(Reader::default().strict(true), file);
        assert_eq!(
            found.games,
            ["Ana 167", "Ben 137", "Cy 150", "Cy 160"],
            "{found:?}"
        );
        assert!(found.notes.contains("hidden sheet `No total`"), "{found:?}");
        assert!(
            found
                .notes
                .contains("2 games from `Typed`, 2 games from `Merged`"),
            "{found:?}"
        );
    }
}

#[test]
fn without_a_total_the_cell_that_matters_is_named() {
    for file in TYPED {
        let found = read(Reader::default().sheets(vec!["no total".into()]), file);
        assert!(
            found.games.is_empty()
                && found
                    .faults
                    .starts_with("cell D2: frame 3: `-9` could be `-9` or `9-`"),
            "{found:?}"
        );
    }
}

#[test]
fn a_cut_workbook_gives_no_games() {
    for file in TYPED {
        for length in (8..file.len() - 600).step_by(211) {
            let found = read(Reader::default(), &file[..length]);
            assert!(
                found.games.is_empty() && found.faults.contains("damaged"),
                "{length}: {found:?}"
            );
        }
    }
}

#[test]
fn a_record_without_its_body_is_damage() {
    let mut file = TYPED[2].to_vec();
    file[5482..][..2].fill(0);
    assert!(read(Reader::default(), file).faults.contains("damaged"));
}

//! Workbooks that LibreOffice saved, from the typing in `libreoffice/save.py`.

use scorekeep_sheets::Reader;

use crate::read;

const TYPED: [&[u8]; 3] = [
    include_bytes!("libreoffice/typed.ods"),
    include_bytes!("libreoffice/typed.xlsx"),
    include_bytes!("libreoffice/typed.xls"),
];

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
    assert!(
        read(Reader::default(), file)
            .faults
            .contains("a record makes no sense")
    );
}

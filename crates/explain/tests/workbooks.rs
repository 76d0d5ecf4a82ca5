//! A report as an Excel workbook.
#![cfg(feature = "xlsx")]

use std::io::{Cursor, Read};

use scorekeep_explain::document::{Cell, Column, Part, Report, Table};

#[test]
fn each_part_is_a_sheet_in_which_figures_are_numbers_and_names_are_text() {
    let part = |heading| {
        let rows = [
            vec![Cell::of("=1+1"), Cell::of(-12.5)],
            vec![Cell::of("007"), Cell::of("a150")],
        ];
        Part::new(
            "",
            heading,
            [Table::new(
                [Column::words("Name"), Column::figures("Sum")],
                rows,
            )],
        )
    };
    let report = Report::new("Club", "")
        .with(part("Sums: 1/2"))
        .with(part("sums 12"));
    let mut workbook = zip::ZipArchive::new(Cursor::new(report.xlsx().unwrap())).unwrap();
    let mut file = |name: &str| {
        let mut text = String::new();
        workbook
            .by_name(name)
            .unwrap()
            .read_to_string(&mut text)
            .unwrap();
        text
    };
    let names = file("xl/workbook.xml");
    assert!(names.contains(r#""Sums 12""#) && names.contains(r#""sums 12 (2)""#));
    let (sheet, texts) = (
        file("xl/worksheets/sheet2.xml"),
        file("xl/sharedStrings.xml"),
    );
    assert!(sheet.contains("<v>-12.5</v>") && !sheet.contains("<f>"));
    assert!(
        ["Club", "=1+1", "007", "a150"]
            .iter()
            .all(|text| texts.contains(&format!(">{text}<")))
    );
}

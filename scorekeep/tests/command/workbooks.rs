use std::io::{Cursor, Write};

use crate::{assert_answers, run};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(contents.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook of these cells, each with its name.
fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    let cell = |&(name, text): &(&str, &str)| match text.parse::<u32>() {
        Ok(_) => format!(r#"<row><c r="{name}"><v>{text}</v></c></row>"#),
        Err(_) => format!(r#"<row><c r="{name}" t="inlineStr"><is><t>{text}</t></is></c></row>"#),
    };
    let link = |kind, target| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="rId1" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="Week 1" sheetId="1" r:id="rId1"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "worksheets/sheet1.xml"),
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!(
                "<worksheet><sheetData>{}</sheetData></worksheet>",
                cells.iter().map(cell).collect::<String>()
            ),
        ),
    ])
}

/// A workbook of sheets of rows, each with its repeats and its cells.
fn ods(sheets: &[&[(u32, &[&str])]]) -> Vec<u8> {
    let cell = |text: &&str| {
        format!(
            "<table:table-cell><office:annotation><text:p>a comment</text:p></office:annotation><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let row = |(repeats, cells): &(u32, &[&str])| {
        let cells: String = cells.iter().map(cell).collect();
        format!(
            r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>"#
        )
    };
    let sheet = |rows: &&[(u32, &[&str])]| {
        format!(
            r#"<table:table table:name="Games">{}</table:table>"#,
            rows.iter().map(row).collect::<String>()
        )
    };
    zipped(&[(
        "content.xml",
        &format!(
            "<office:spreadsheet>{}</office:spreadsheet>",
            sheets.iter().map(sheet).collect::<String>()
        ),
    )])
}

#[test]
fn cells_a_million_rows_apart() {
    let far = xlsx(&[
        ("A1", "Name"),
        ("XFD1", "Score"),
        ("A1048576", "Ana"),
        ("XFD1048576", "150"),
    ]);
    assert!(
        run("bowling sheet --json", far)
            .output
            .starts_with(r#"{"row":1048576,"bowler":"Ana""#)
    );
    let far = ods(&[&[
        (1, &["Name", "Game"]),
        (1_000_000, &[]),
        (1, &["A &amp; B", "X X<text:s/>X"]),
    ]]);
    assert!(
        run("bowling sheet --json", far).output.starts_with(
            r#"{"row":1000002,"bowler":"A & B","date":null,"written":null,"total":60"#
        )
    );
}

#[test]
fn every_sheet_is_read_or_accounted_for() {
    let book = ods(&[
        &[(1, &["Notes"])],
        &[(1, &["Name", "Score"]), (2, &["Ana", "150"])],
        &[(1, &["Score"]), (1, &["160"])],
    ]);
    assert_answers("bowling sheet", &book, "150\n150\n160\n");
    assert!(
        run("bowling sheet", book)
            .errors
            .contains("skipped the sheet")
    );
}

#[test]
fn a_sheet_is_chosen_by_its_name() {
    let book = include_bytes!("../../../crates/sheets/tests/sheets/libreoffice/typed.xlsx");
    assert_answers("bowling sheet --sheet merged", book, "150\n160\n");
    let ran = run("bowling sheet --sheet Finals", book);
    assert!(
        ran.status == 2 && ran.errors.contains("only `Typed`"),
        "{ran:?}"
    );
}

#[test]
fn a_file_that_is_no_sheet_gets_its_cause() {
    let whole = xlsx(&[("A1", "Score"), ("A2", "150")]);
    for (file, cause) in [
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (zipped(&[("notes.txt", "")]), "no .xlsx or .ods"),
        (b"%PDF-1.7".into(), "a PDF"),
        (b"\xD0\xCF\x11\xE0".into(), "damaged"),
        (b"\x7FELF\0".into(), "not text"),
        (
            zipped(&[("content.xml", &" ".repeat((128 << 20) + 1))]),
            "more than 128 MiB",
        ),
        (
            ods(&[&[(1, &["Score"]), (4_000_000_000, &["150"])]]),
            "filled cells",
        ),
    ] {
        let ran = run("bowling sheet", file);
        assert!(
            ran.status == 2 && ran.errors.contains(cause),
            "{cause}: {ran:?}"
        );
    }
}

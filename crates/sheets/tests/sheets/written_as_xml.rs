//! Workbooks as their formats allow them, and as no spreadsheet program saves them.

use std::io::{Cursor, Write};

use scorekeep_sheets::Reader;

use crate::{Found, read};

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

/// A sheet with the header `Name,Score`, then `rows`, and then the elements `after` its cells.
fn xlsx(rows: &str, after: &str) -> Found {
    let link = |kind, target| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let header = r#"<row><c t="str"><v>Name</v></c><c t="str"><v>Score</v></c></row>"#;
    let book = zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A &amp; B" r:id="a"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "/xl/worksheets/games.xml"),
        ),
        (
            "xl/worksheets/games.xml",
            &format!("<worksheet><sheetData>{header}{rows}</sheetData>{after}</worksheet>"),
        ),
    ]);
    read(Reader::default(), book)
}

/// A sheet with the header `Name,Score` and then `rows`, with prefixes of its own choosing.
fn ods(rows: &str) -> Found {
    let header =
        "<t:table-cell><x:p>Name</x:p></t:table-cell><t:table-cell><x:p>Score</x:p></t:table-cell>";
    let table = format!(
        "<o:spreadsheet><t:table><t:table-row>{header}</t:table-row>{rows}</t:table></o:spreadsheet>"
    );
    read(Reader::default(), zipped(&[("content.xml", &table)]))
}

fn ods_row(name: &str, score: &str) -> String {
    format!(
        "<t:table-row><t:table-cell>\n <x:p>{name}</x:p></t:table-cell><t:table-cell {score}/></t:table-row>"
    )
}

const ANA: &str = r#"<c t="str"><v>Ana</v></c>"#;
const SCORE: &str = r#"o:value-type="float" o:value="1.6E2""#;

#[test]
fn a_name_has_its_cdata_and_no_reading_aid() {
    let name = "<x:ruby><x:ruby-base>前</x:ruby-base><x:ruby-text>まえ</x:ruby-text></x:ruby><![CDATA[田]]>";
    assert_eq!(ods(&ods_row(name, SCORE)).games, ["前田 160"]);
    let name = r#"<is><r><t>前</t></r><r><t><![CDATA[田]]></t></r><rPh sb="0" eb="1"><t>まえ</t></rPh></is>"#;
    let row = format!(r#"<row><c t="inlineStr">{name}</c><c><v>1.6E2</v></c></row>"#);
    assert_eq!(xlsx(&row, "").games, ["前田 160"]);
}

#[test]
fn a_formula_without_a_real_value_is_empty_with_a_note() {
    let in_xlsx = ["", "<v/>", "<v>0</v>"].map(|value| {
        xlsx(
            &format!("<row>{ANA}<c><v>160</v></c></row><row>{ANA}<c><f>1+1</f>{value}</c></row>"),
            "",
        )
    });
    let in_ods = ["", r#"o:value-type="float" o:value="0""#].map(|value| {
        ods(&(ods_row("Ana", SCORE) + &ods_row("Ana", &format!(r#"t:formula="of:=1+1" {value}"#))))
    });
    for found in in_xlsx.into_iter().chain(in_ods) {
        assert_eq!(
            (&*found.games.join(", "), found.others.len()),
            ("Ana 160", 0)
        );
        assert!(
            found
                .notes
                .contains("formulas saved without a value are taken for empty: cell B3"),
            "{found:?}"
        );
    }
}

#[test]
fn an_error_that_has_no_known_name_is_still_one() {
    let row = r#"<row><c t="e"><v>#NEW!</v></c><c><v>160</v></c></row>"#;
    assert!(xlsx(row, "").faults.starts_with("cell A2"));
    let error = r#"o:value-type="string" o:string-value="" c:value-type="error""#;
    assert!(ods(&ods_row("Ana", error)).faults.starts_with("cell B2"));
}

#[test]
fn a_row_is_hidden_in_any_way_that_its_format_has() {
    let folded = format!(
        r#"<t:table-row-group t:display="false">{}</t:table-row-group>"#,
        ods_row("Ana", SCORE)
    );
    let filtered = ods_row("Ana", SCORE).replacen("row", r#"row t:visibility="filter""#, 1);
    let unnumbered = format!("<row hidden = 'true'>{ANA}<c><v>160</v></c></row>");
    for found in [ods(&folded), ods(&filtered), xlsx(&unnumbered, "")] {
        assert_eq!(found.games, ["Ana 160"]);
        assert!(
            found
                .notes
                .contains("hidden rows are read like the others: row 2"),
            "{found:?}"
        );
    }
}

#[test]
fn a_merged_range_makes_no_rows_of_its_own() {
    let merges = r#"<mergeCells><mergeCell ref="A2:A1048576"/><mergeCell ref="B2:XFD1048576"/></mergeCells>"#;
    let found = xlsx(
        &format!("<row>{ANA}<c><v>160</v></c></row><row><c/><c><v>99</v></c></row>"),
        merges,
    );
    assert_eq!(found.games, ["Ana 160"]);
}

#[test]
fn a_word_merged_over_rows_stands_in_each_of_them() {
    let merges = r#"<mergeCells><mergeCell ref="A2:A4"/><mergeCell ref="B2:B4"/></mergeCells>"#;
    let found = xlsx(
        &format!(r#"<row>{ANA}<c t="str"><v>absent</v></c></row>"#),
        merges,
    );
    assert_eq!(found.others, ["Ana Absent"; 3]);
}

#[test]
fn a_file_that_cannot_be_read_is_called_what_it_is() {
    let page = "\u{FEFF}\r\n<!DOCTYPE HTML>\n<table><tr><td>Name</td>";
    let xml = |root| format!("<?xml version=\"1.0\"?>\n<{root}><table:table ><Table>").into_bytes();
    for (file, kind) in [
        (
            zipped(&[("_rels/.rels", "xl/workbook.bin"), ("xl/workbook.bin", "")]),
            ".xlsb",
        ),
        (page.into(), "a web page"),
        (
            page.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "a web page",
        ),
        ("<TABLE border=1><TR><TD>Name".into(), "a web page"),
        (
            "MIME-Version: 1.0\nX-Document-Type: Workbook".into(),
            "a web page",
        ),
        (xml("office:document"), "flat ods"),
        (xml("Workbook"), "Excel 2003 XML"),
        (b"\x09\x04\x06\x00\x00\x00".into(), "Excel 4"),
    ] {
        let faults = read(Reader::default(), file).faults;
        assert!(
            faults.contains(kind) && faults.contains("save it as .xlsx"),
            "{kind}: {faults}"
        );
    }
    assert_eq!(
        read(Reader::default(), "<Name>,<Score>\nAna,150").games,
        ["Ana 150"]
    );
}

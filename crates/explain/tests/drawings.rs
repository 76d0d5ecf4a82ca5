//! Every kind of block in every drawing, and names that try to be more than text.

use scorekeep_explain::document::{
    Block, Cell, Column, Document, Layout, Part, Report, Section, Table, Text, TileGroup, Tone,
    Wanted,
};

fn alone(block: impl Into<Block>) -> Report {
    Document::default().with(block.into()).into()
}

/// What lies between the first `<tag>` and the last `</tag>`.
fn within(tag: &str, report: &Report) -> String {
    let html = report.html();
    let (_, rest) = html.split_once(&format!("<{tag}>")).unwrap();
    rest.rsplit_once(&format!("</{tag}>")).unwrap().0.into()
}

fn assert_drawn(block: impl Into<Block>, text: &[&str], html: &str, csv: &str) {
    let report = alone(block);
    assert_eq!(within("article", &report), html);
    assert_eq!(report.csv(), csv);
    assert_eq!(Vec::from_iter(report.into_text(false).lines()), text);
}

#[test]
fn a_paragraph() {
    let won = Text::plain("Won on ").then(Text::tile("5m"));
    assert_drawn(won, &["Won on 5m"], "<p>Won on 5m</p>", "");
}

#[test]
fn a_table_with_notes_and_a_total() {
    let rows = [vec![Cell::of("Ana").noted("absent"), Cell::of(-4)]];
    let mut table = Table::new([Column::words("Bowler"), Column::figures("Hdcp")], rows);
    table.total = Some(vec!["In all".into(), Text::strong(-4).into()]);
    assert_drawn(
        table,
        &["Bowler  Hdcp", "Ana       -4", "absent", "In all    -4"],
        concat!(
            r#"<table><colgroup><col><col style="width:5ch"></colgroup>"#,
            r#"<thead><tr><th class="words">Bowler</th><th>Hdcp</th></tr></thead>"#,
            r#"<tbody><tr><td class="words">Ana<div class="note"><small>absent</small></div></td>"#,
            r#"<td>-4</td></tr></tbody>"#,
            r#"<tfoot><tr><td class="words">In all</td><td><b>-4</b></td></tr></tfoot></table>"#,
        ),
        "Bowler,Hdcp\nAna,-4\nIn all,-4\n",
    );
}

#[test]
fn a_table_without_headings() {
    assert_drawn(
        Table::of_amounts([(20, "for any hand")]),
        &["     20  for any hand"],
        concat!(
            r#"<table><colgroup><col style="width:8ch"><col></colgroup>"#,
            r#"<tbody><tr><td>20</td><td class="words">for any hand</td></tr></tbody></table>"#,
        ),
        "20,for any hand\n",
    );
}

#[test]
fn tiles_with_a_winning_one() {
    let pair = TileGroup {
        tiles: vec!["5m".into(), "0m".into()],
        winning: Some(1),
        caption: vec!["pair"],
    };
    assert_drawn(
        Block::Tiles(vec![pair]),
        &["╭───┬───╮", "│ 5m│ 0m│", "╰───┴─▲─╯", "  pair"],
        concat!(
            r#"<div class="tiles"><figure><span class="tile" data-tile="5m">5m</span>"#,
            r#"<span class="tile winning" data-tile="0m">0m</span>"#,
            r#"<figcaption>pair</figcaption></figure></div>"#,
        ),
        "",
    );
}

#[test]
fn wanted_tiles() {
    let wanted = |tile: &str, worth: Option<&str>| Wanted {
        tile: tile.into(),
        left: 3,
        worth: worth.map(Text::from),
    };
    assert_drawn(
        Block::Wanted(vec![wanted("6s", Some("ron 1000")), wanted("9s", None)]),
        &["  6s ×3  ron 1000", "  9s ×3"],
        concat!(
            r#"<ul class="wanted"><li><span class="tile">6s</span> ×3 "#,
            r#"<span class="worth">ron 1000</span></li><li><span class="tile">9s</span> ×3</li></ul>"#,
        ),
        "",
    );
}

#[test]
fn a_drawing() {
    let deck = Block::Drawing(vec!["(7)  ·".into(), Text::faint("  ·")]);
    let html = "<pre>(7)  ·\n<small>  ·</small>\n</pre>";
    assert_drawn(deck, &["(7)  ·", "  ·"], html, "");
}

#[test]
fn no_two_tones_look_alike() {
    use Tone::*;
    let tones = [Plain, Faint, Strong, Good, Notable, Bad];
    for (at, one) in tones.into_iter().enumerate() {
        for other in tones.into_iter().skip(at + 1) {
            let [one, other] = [one, other].map(|tone| alone(Text::new(tone, "7")));
            assert_ne!(one.html(), other.html());
            assert_ne!(one.into_text(true), other.into_text(true));
        }
    }
}

fn club_night() -> Report {
    let table = |sum| Table::new([Column::figures("Sum")], [vec![Cell::of(sum)]]);
    let section = Section::titled("Table 1", ", east", table("+1.5")).and(table("-1.5"));
    let sums = Part::new("sums", "Sums", [section])
        .with_layout(Layout::BlocksInPairs)
        .with_legend("sums won")
        .with_remark(["Uma is 15.".into(), "No oka.".into()]);
    Report::new("Club night", "Round 1")
        .with_warning(Some("Table 2 is missing.".into()))
        .with(Part::new("empty", "Penalties", None::<Table>))
        .with(sums)
}

#[test]
fn a_report_as_text() {
    assert_eq!(
        club_night().into_text(false),
        "Club night\nRound 1\n\nTable 2 is missing.\n\nSUMS\n\n\
         Table 1, east\n Sum\n+1.5\n Sum\n-1.5\n\nUma is 15. No oka.\n"
    );
}

#[test]
fn a_report_as_a_page_that_needs_no_other_file() {
    let report = club_night();
    assert_eq!(within("title", &report), "Club night · Round 1");
    let body = within("body", &report);
    assert!(body.starts_with(concat!(
        r#"<header><h1>Club night</h1><p>Round 1</p></header><p class="warning">Table 2 is missing.</p>"#,
        r#"<main><section class="blocks-in-pairs"><h2>Sums <small><mark>Underlined</mark> sums won</small></h2>"#,
        r#"<div><article><h3><b>Table 1</b>, east</h3><table>"#,
    )));
    assert!(body.ends_with(r#"<p class="remark">Uma is 15. No oka.</p></section></main>"#));
    for reference in ["src=", "href=", "url(", "@import"] {
        assert!(!report.html().contains(reference), "{reference}");
    }
}

#[test]
fn a_report_as_csv() {
    assert_eq!(club_night().csv(), "Sum\n+1.5\n\"\"\nSum\n-1.5\n");
}

#[test]
fn a_table_too_wide_for_half_the_page_has_all_of_it() {
    let is_in_pairs = |columns| {
        let table = Table::new(vec![Column::figures("1"); columns], []);
        let part = Part::new("games", "Games", [table]).with_layout(Layout::SectionsInPairs);
        within("main", &Report::default().with(part)).contains("sections-in-pairs")
    };
    assert!(is_in_pairs(9) && !is_in_pairs(10));
}

/// `name` in each of the 16 places that take text, of which CSV has 6.
fn full_of(name: &str) -> Report {
    let row = || vec![Cell::of(name), Cell::from(name)];
    let mut table = Table::new([Column::words(name), Column::figures(name)], [row()]);
    table.rows[0][0].notes.push(name.to_owned().into());
    table.total = Some(row());
    let wanted = Wanted {
        tile: "1m".into(),
        left: 1,
        worth: Some(Text::tiles(name, &["1m"])),
    };
    let section = Section::titled(name, "", table)
        .and(name)
        .and(Block::Wanted(vec![wanted]))
        .and(Block::Drawing(vec![Text::faint(name)]));
    Report::new(name, name)
        .with_warning(Some(name.into()))
        .with(Part::new("names", name, [section]).with_remark([name.into()]))
}

#[test]
fn a_name_is_no_markup() {
    let body = within("body", &full_of(r#"<i a="">&"#));
    assert_eq!(body.matches("&lt;i a=&quot;&quot;&gt;&amp;").count(), 16);
    assert!(!full_of("</title><script>").html().contains("<script"));
}

#[test]
fn a_name_cannot_drive_a_terminal() {
    let report = full_of("A\x1b[2J\r\n\u{9B}\u{202E}Z");
    let (html, csv) = (within("body", &report), report.csv());
    for (drawn, times) in [(html, 16), (csv, 6), (report.into_text(false), 16)] {
        assert_eq!(drawn.matches("A�[2J  ��Z").count(), times, "{drawn}");
    }
}

#[test]
fn a_name_is_no_formula_even_among_figures() {
    for name in ["=1+1", "+A1", "-1+1", "-inf", "@Bats"] {
        assert_eq!(full_of(name).csv(), format!("'{name},'{name}\n").repeat(3));
    }
}

#[test]
fn long_names_are_cut_for_a_terminal_and_whole_elsewhere() {
    let name = "Rolling".repeat(20);
    let report = full_of(&name);
    assert_eq!(within("body", &report).matches(&name).count(), 16);
    assert_eq!(report.csv().matches(&name).count(), 6);
    let table = Table::of_amounts([(7, name.as_str())]);
    let text = alone(table).into_text(false);
    assert!(text.ends_with("…\n") && text.trim_end().chars().count() == 80);
}
